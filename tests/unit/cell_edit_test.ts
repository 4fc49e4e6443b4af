import { tickCell } from "../../src/domain/table/cell.ts";
import { assert, excludes, includes } from "../support/assert.ts";
import { FakeGrid } from "../support/fake_grid.ts";
import { asBatch, guarded } from "../support/guarded.ts";
import { until } from "../support/until.ts";

const NAMES = [
  "Ada",
  "Bob",
  "Cy",
  "Dee",
  "Eve",
  "Fay",
  "Gus",
  "Hal",
  "Ian",
  "Jo",
  "Kim",
  "Lou",
  "Max",
  "Ned",
];

function shop(rules = {}) {
  const rows = NAMES.map((name) => [name, "Lviv", "1", tickCell("unchecked")]);
  const grid = new FakeGrid({ headers: ["Name", "City", "Qty", "Paid"], rows, hasNewRow: true }, rules);
  const stored = () => [...grid.stored.values()];
  const before = structuredClone(stored());
  const changed = () => stored().filter((row, at) => JSON.stringify(row) !== JSON.stringify(before[at]));
  return { grid, rows, changed, ...guarded({}, grid.machine) };
}

const set = (name, column, value) => ["set", { target: `row "Name" = "${name}" > cell "${column}"`, value }];
const setNew = (column, value) => ["set", { target: `row new > cell "${column}"`, value }];

Deno.test("a text and a tick are stored, and the reply names the row and the column", async () => {
  const { ok, changed } = shop();
  includes(await ok(...set("Max", "Qty", "3")), 'set cell "Qty" in row "Name" = "Max" to "3"');
  await ok(...set("Max", "Paid", "true"));
  includes(await ok(...set("Max", "Qty", "3")), "is already");
  assert.deepEqual(changed(), [["Max", "Lviv", "3", tickCell("checked")]]);
});

Deno.test("a value that is refused in any way is an error, and leaves the grid as it was", async (t) => {
  const refusals = {
    "its editor stays open": { parse: (text) => text === "9" ? undefined : text },
    "the old value comes back": { parse: (text, old) => text === "9" ? old : text },
    "it is made another": { parse: (text) => text === "9" ? "5" : text },
    "its row is not let go": { accepts: (row) => row[2] !== "9" },
  };
  for (const [how, rules] of Object.entries(refusals)) {
    await t.step(how, async () => {
      const { grid, rows, changed, fails } = shop(rules);
      const reply = await fails(...set("Cy", "Qty", "9"), "failed");
      includes(reply, "the old value is back");
      excludes(reply, "may have");
      assert.deepEqual([changed(), rows[2][2], grid.editor], [[], "1", undefined]);
    });
  }
});

Deno.test("another letter case that the program does not take is no success", async () => {
  await shop({ parse: (_text, old) => old }).fails(...set("Cy", "City", "LVIV"), "failed");
});

Deno.test("a row that is sorted away is followed", async () => {
  const { grid, changed, ok } = shop({
    after: (input) => input === "ctrl+enter" && grid.rearrange((rows) => rows.sort((a, b) => a[2] - b[2])),
  });
  excludes(await ok(...set("Bob", "Qty", "7")), "unverified");
  assert.deepEqual(changed().map((row) => row.slice(0, 3)), [["Bob", "Lviv", "7"]]);
});

Deno.test("a row with no key that is sorted away is never undone in the row that takes its place", async () => {
  const { grid, changed, fails } = shop({
    parse: (text) => text === "Zed" ? "Zed (new)" : text,
    after: (input) =>
      input === "ctrl+enter" && grid.rearrange((rows) => rows.sort(([a], [b]) => a.localeCompare(b))),
  });
  includes(await fails(...set("Bob", "Name", "Zed"), "failed"), "may have acted");
  assert.deepEqual(changed().map(([name]) => name), ["Zed (new)"]);
});

Deno.test("a record that is pushed down at any moment still gets the value, and no other does", async (t) => {
  for (const moment of ["click", "f2", "text", "ctrl+enter"]) {
    await t.step(moment, async () => {
      let pushes = 0;
      const { grid, changed, ok } = shop({
        after: (input) =>
          input === moment && pushes++ === 0 &&
          grid.rearrange((rows) => rows.unshift(["New", "Lviv", "1", ""])),
      });
      await ok(...set("Cy", "Qty", "4"));
      assert.deepEqual(changed().map((row) => row.slice(0, 3)), [["Cy", "Lviv", "4"]]);
    });
  }
});

Deno.test("text that has gone into another record is taken out of it again", async () => {
  for (const [step, code] of [[set("Cy", "Qty", "4"), "failed"], [setNew("Qty", "4"), "stale"]]) {
    let slips = 0;
    const { grid, changed, fails } = shop({
      after: (input) => input === "text" && slips++ === 0 && grid.current.row--,
    });
    await fails(...step, code);
    assert.deepEqual([changed(), grid.editor], [[], undefined]);
  }
});

Deno.test("a row is judged once its steps have filled it, and a column that comes again begins another", async () => {
  const { changed, ok } = shop({ accepts: ([name, city]) => name !== "" && city !== "" });
  await ok(
    "batch",
    asBatch(setNew("Name", "Olga"), setNew("City", "Oslo"), setNew("Name", "Pia"), setNew("City", "Pisa")),
  );
  assert.deepEqual(changed().map((row) => row.slice(0, 2)), [["Olga", "Oslo"], ["Pia", "Pisa"]]);
});

Deno.test("a step that is aimed again after a row has arrived goes on in the record that was begun", async () => {
  const { grid, changed, ok } = shop();
  grid.rearrange((rows) => rows.splice(3));
  const { tree } = grid.machine.surface;
  const { hit } = tree;
  let aims = 0;
  tree.hit = async (...args) => {
    const found = await hit(...args);
    if (++aims === 2) grid.rearrange((rows) => rows.unshift(["New", "Lviv", "1", ""]));
    return found;
  };
  await ok("batch", asBatch(setNew("Name", "Olga"), setNew("Qty", "4")));
  assert.deepEqual([aims > 2, changed()], [true, [["Olga", "", "4", ""]]]);
});

Deno.test("a new record is a success beside a row that has arrived, but not beside an empty one", async () => {
  for (const name of ["New", ""]) {
    const { grid, ok, fails } = shop({
      after: (input) => input === "ctrl+enter" && grid.rearrange((rows) => rows.push([name, "", "", ""])),
    });
    if (name) await ok(...setNew("Name", "Olga"));
    else includes(await fails(...setNew("Name", "Olga"), "failed"), "row 16 seems to have been stored empty");
  }
});

Deno.test("an empty record is found where sorting has put it first", async () => {
  const { grid, fails } = shop({
    after: (input) => input === "ctrl+enter" && grid.rearrange((rows) => rows.unshift(["", "", "", ""])),
  });
  includes(await fails(...setNew("Name", "Olga"), "failed"), "row 1 seems to have been stored empty");
});

Deno.test("a record that was stored in two parts is no success", async () => {
  const { grid, fails } = shop({
    after: (input) => input === "ctrl+enter" && grid.rearrange((rows) => rows.unshift(["Olga", "", "", ""])),
  });
  const text = await fails("batch", asBatch(setNew("Name", "Olga"), setNew("Qty", "4")), "failed");
  includes(text, "row 1 seems to have been stored with only a part of it");
});

Deno.test("a new row that is refused is dropped", async () => {
  const { rows, fails } = shop({ accepts: ([, city]) => city !== "" });
  includes(await fails(...setNew("Name", "Olga"), "failed"), "its row was refused");
  assert.equal(rows.length, NAMES.length);
});

Deno.test("a set that is cancelled leaves no half of a value to be committed", async () => {
  const cancel = new AbortController();
  const { grid, changed, router } = shop({ after: (input) => input === "text" && cancel.abort() });
  const { code } = await router.call(...set("Cy", "City", "A long name of a city"), {
    signal: cancel.signal,
  });
  await until(() => !grid.editor);
  assert.deepEqual([code !== undefined, grid.data.rows[2][1], changed()], [true, "Lviv", []]);
});

Deno.test("an edit that is dropped as its row is pushed out of view is no success", async () => {
  const { grid, rows, fails } = shop();
  const { tree } = grid.machine.surface;
  const { scan } = tree;
  const jo = rows[9];
  let isSeen = false;
  tree.scan = (...args) => {
    if (isSeen && jo[2] === "3") {
      jo[2] = "1";
      grid.rearrange((all) => all.unshift(["New", "Lviv", "1", ""]));
    }
    isSeen = jo[2] === "3";
    return scan(...args);
  };
  includes(await fails(...set("Jo", "Qty", "3"), "failed"), "its value is not known");
});
