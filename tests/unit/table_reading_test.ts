import { DeskError } from "../../src/domain/errors.ts";
import { UNKNOWN } from "../../src/domain/table/cell.ts";
import { assert, excludes, includes } from "../support/assert.ts";
import { FakeTable } from "../support/fake_table.ts";
import { guarded } from "../support/guarded.ts";

const guests = (count) =>
  Array.from({ length: count }, (_, at) => [`Guest ${at + 1}`, `Town ${at % 7}`, "1"]);

function shop(data) {
  const table = new FakeTable({ headers: ["Name", "City", "Qty"], ...data });
  const server = guarded({}, table.machine);
  const files = () =>
    table.machine.events.filter(({ kind }) => kind === "file").map(({ text }) => text.trim().split("\r\n"));
  return { table, rows: table.data.rows, files, ...server };
}

const SAVE = ["read", { target: "Orders", save_to: "a.csv" }];
const cityOf = (name) => ["read", { target: `"Orders" > row "Name" = "${name}" > cell "City"` }];

Deno.test("a file has all columns, however many", async () => {
  const headers = Array.from({ length: 26 }, (_, at) => `C${at}`);
  const { ok, files } = shop({ headers, rows: [headers] });
  await ok(...SAVE);
  assert.deepEqual(files()[0], [headers.join(), headers.join()]);
});

Deno.test("a row that comes and goes during a save is neither doubled nor lost", async () => {
  const rows = guests(500);
  const moves = [[120, () => rows.unshift(["Visitor", "", ""])], [130, () => rows.shift()]];
  const { ok, files } = shop({ rows, onRead: (row) => moves[0]?.[0] === row && moves.shift()[1]() });
  await ok(...SAVE);
  assert.deepEqual(files()[0].slice(1), guests(500).map((cells) => cells.join()));
});

Deno.test("a row that arrives ahead of a save does not push the last record out of it", async () => {
  const rows = guests(30);
  const arrive = (row) => row === 5 && rows.length === 30 && rows.splice(20, 0, ["New", "Town", "1"]);
  const { ok, files } = shop({ rows, onRead: arrive });
  await ok(...SAVE);
  assert.deepEqual(files()[0].slice(1), rows.map((cells) => cells.join()));
});

Deno.test("a row that arrives above the only one does not take its place in a page", async () => {
  const rows = guests(1);
  const { ok } = shop({ rows, onRead: () => rows.length === 1 && rows.unshift(["New", "Town", "1"]) });
  const page = await ok("read", { target: "Orders" });
  for (const [name] of rows) includes(page, name);
  assert.equal(rows.length, 2);
});

Deno.test("a cell that a paint has turned to another is read again, in a page and in a file", async () => {
  const rows = guests(5);
  let reads = 0;
  const { ok, files } = shop({
    rows,
    mayMisread: true,
    onRead: (row) => row === 2 && (rows[2][2] = reads++ ? "1" : "9"),
  });
  excludes(await ok("read", { target: "Orders" }), "9");
  reads = 0;
  await ok(...SAVE);
  assert.deepEqual(files()[0].slice(1), guests(5).map((cells) => cells.join()));
});

Deno.test("rows that never hold still are an error and no file, even under a column that numbers them", async () => {
  const rows = guests(300).map(([name], at) => [`${at + 1}`, name, "1"]);
  const turn = () =>
    rows.map((cells) => cells[1]).forEach((name, at) => rows[(at + 1) % rows.length][1] = name);
  const { fails, files, ok } = shop({ rows, onRead: (row) => row === 50 && turn() });
  includes(await fails(...SAVE, "failed"), "kept changing");
  assert.deepEqual(files(), []);
  includes(await ok("read", { target: "Orders" }), "the rows changed while they were read");
});

Deno.test("an unknown cell is not empty: in a page, in a file and in a search", async () => {
  const { ok, fails, files } = shop({ rows: [["Ada", UNKNOWN, "1"], ["Bob", "Lviv", "2"]] });
  includes(await ok("read", { target: "Orders" }), "|1|Ada|<unknown>|1|");
  includes(await ok(...SAVE), 'could not be read are <unknown>, in "City"');
  assert.equal(files()[0][1], "Ada,<unknown>,1");
  await fails("click", { target: 'row "Lviv"' }, "ambiguous");
  excludes(await fails("read", { target: 'row "Oslo"' }, "not_found"), "Nothing");
  await ok("click", { target: 'row "Bob"' });
});

Deno.test("two columns of one name are ambiguous", async () => {
  const { fails } = shop({ headers: ["Name", "Date", "Date"], rows: guests(2) });
  for (
    const args of [{ target: "Orders", columns: "Date" }, { target: 'row 1 > cell "Date"' }, {
      target: 'row "Date" = "1"',
    }]
  ) {
    includes(await fails("read", args, "ambiguous"), "2 or 3");
  }
});

Deno.test("a row by one column reads that column, and 200 look-ups read it at most three times", async () => {
  const { table, ok } = shop({ rows: guests(2_000) });
  await ok(...cityOf("Guest 1999"));
  assert.equal(table.cellsRead, 2_001);
  for (let number = 1; number < 200; number++) {
    includes(await ok(...cityOf(`Guest ${number * 10}`)), `Town ${(number * 10 - 1) % 7}`);
  }
  assert.ok(table.cellsRead <= 3 * 2_000, `${table.cellsRead} cells were read`);
});

Deno.test("what was remembered of a table is not used once the table has changed", async (t) => {
  const changes = {
    "it is sorted": [(rows) => rows.reverse(), "Guest 900"],
    "a row is added": [(rows) => rows.push(["Guest 900", "", ""]), "ambiguous"],
    "a row in view gets the same text": [(rows) => rows[3][0] = "Guest 900", "ambiguous"],
    "two rows out of view swap": [(rows) => [rows[899], rows[700]] = [rows[700], rows[899]], "Guest 900"],
  };
  for (const [how, [change, expected]] of Object.entries(changes)) {
    await t.step(how, async () => {
      const { rows, ok, router } = shop({ rows: guests(1_000) });
      await ok(...cityOf("Guest 5"));
      change(rows);
      includes(
        (await router.call("read", { target: 'row "Name" = "Guest 900" > cell "Name"' })).text,
        expected,
      );
    });
  }
});

Deno.test("a cell's text with a twin out of view is ambiguous, and a label that is scrolled away is not gone", async () => {
  const { table, rows, ok, fails } = shop({ rows: guests(40) });
  table.dress = (cell) => cell.name = cell.value;
  rows[30][0] = "Guest 2";
  await fails("click", { target: 'custom "Guest 2"' }, "ambiguous");
  const [, target] = /\[(\d+)\] custom "Guest 3"/.exec(await ok("state"));
  table.top = 25;
  includes(await fails("wait", { target, until: "gone", timeout: 0 }, "timeout"), "scrolled out of view");
  rows.splice(2, 1);
  includes(await ok("wait", { target, until: "gone", timeout: 0 }), "is gone");
});

Deno.test("a row that arrives between the read of a window and the search of its table misleads no call", async () => {
  for (const tool of ["find", "read", "click"]) {
    const rows = guests(8);
    const { table, ok } = shop({
      rows,
      onRead: () => rows.length === 8 && rows.unshift(["Visitor", "", ""]),
    });
    const reply = await ok(tool, { target: '"Orders" > row "Name" = "Guest 3" > cell "City"' });
    if (tool === "click") assert.equal(rows[table.current.row][0], "Guest 3");
    else includes(reply, "Town 2");
  }
});

Deno.test("nothing is said not to exist behind a closed branch, or in a table that is not there", async () => {
  const { fails, machine } = guarded();
  machine.element("Products").children = [{
    ...machine.element("Save"),
    id: "tools",
    role: "treeitem",
    name: "Tools",
    expanded: false,
  }];
  for (const target of ['"Hammer"', '"Stock" > row "Hammer"']) {
    includes(await fails("find", { target }, "not_found"), "the search was partial");
  }
  includes(await fails("find", { target: 'button "Hammer"' }, "not_found"), "Nothing");
});

Deno.test("a row that an arrival pushes past the end of a search is found all the same", async () => {
  const { table, rows, ok } = shop({ rows: guests(30) });
  table.data.onRead = (row) => row === 20 && rows.length === 30 && rows.unshift(["New", "Town", "1"]);
  includes(await ok("find", { target: '"Orders" > "Guest 30"' }), "Guest 30");
});

Deno.test("a table that shows none of its columns is not saved", async () => {
  const { files, fails } = shop({ headers: [], rows: [[], []] });
  includes(await fails(...SAVE, "blocked"), "none of its columns");
  assert.deepEqual(files(), []);
});

Deno.test("a row is not gone from a long table that cannot be read", async () => {
  const { table, fails } = shop({ rows: guests(50) });
  table.machine.surface.tree.readTable = () => Promise.reject(new DeskError("unsupported", "It refused."));
  await fails("wait", { target: '"Orders" > row "Guest 40"', until: "gone", timeout: 0 }, "timeout");
});

Deno.test("a column that cannot be read may have a row's choice too, but not its name", async () => {
  const rows = ["Faro", "Faro", "Turku", "Faro"].map((city, at) => [`Guest ${at}`, city, UNKNOWN]);
  const { ok, fails } = shop({ rows });
  includes(await fails("click", { target: 'row "Turku"' }, "ambiguous"), "column 3");
  await ok("click", { target: 'row "City" = "Turku"' });
  await ok("click", { target: 'row "Guest 1"' });
});
