import * as fc from "fast-check";
import { cellMeans } from "../../src/domain/values/cells.ts";
import { formatIso, readMoment } from "../../src/domain/values/written_dates.ts";
import { readNumber } from "../../src/domain/values/written_numbers.ts";
import { assert, includes } from "../support/assert.ts";
import { EXAMPLE } from "../support/automation.ts";
import { office, STEP } from "../support/fake_books.ts";
import { number, row, workbook } from "../support/workbook.ts";

const { set, click, posted } = STEP;
const jobFor = (columns, more = {}) => ({
  key: ["No"],
  steps: [set("No"), ...columns.map((column) => set(column)), click("Post"), posted()],
  recover: [click("Discard")],
  ...more,
});
const sheetOf = (column, cells) => `No;${column}\n${cells.map((cell, at) => `A${at};${cell}`).join("\n")}`;

Deno.test("a number is read as each locale writes it", () => {
  const locales = fc.constantFrom("en-US", "en-IN", "de", "de-CH", "fr", "sv", "pl", "nl", "pt-BR");
  const styles = fc.constantFrom({}, { style: "currency", currency: "EUR", currencySign: "accounting" });
  fc.assert(
    fc.property(fc.integer({ min: -1e11, max: 1e11 }), locales, styles, (cents, locale, style) => {
      const format = new Intl.NumberFormat(locale, style);
      const mark = format.formatToParts(0.5).find(({ type }) => type === "decimal").value;
      assert.equal(readNumber(format.format(cents / 100), mark), `${cents / 100}`);
    }),
    { seed: 1, numRuns: 300 },
  );
  assert.equal(readNumber("８，４００．５０", "."), "8400.5");
  for (const cell of ["5k", "1.23457E+15", "1,2,3", "12 apples", "-", "ABC 1", "--1"]) {
    assert.equal(readNumber(cell, "."), undefined, cell);
  }
});

Deno.test("a date is read whole or not at all", () => {
  const iso = (cell, order) => readMoment(cell, order) && formatIso(readMoment(cell, order));
  for (
    const cell of [
      "25-Jun-22",
      "June 25, 2022",
      "25. Juni 2022",
      "2022/6/25",
      "20220625",
      "25.6.22",
      "2022年6月25日",
    ]
  ) {
    assert.equal(iso(cell, "dmy"), "2022-06-25", cell);
  }
  assert.deepEqual([iso("6/25/2022 2:30 PM", "mdy"), iso("9:05", "mdy")], ["2022-06-25T14:30", "09:05"]);
  for (
    const cell of [
      "Jun-22",
      "25.06.",
      "31.02.2022",
      "1.1.35",
      "44737",
      "2022-06-25T10:00Z",
      "25.06.2022 10:00 CET",
    ]
  ) {
    assert.equal(iso(cell, "dmy"), undefined, cell);
  }
  assert.deepEqual([cellMeans("25.06.2022", "6/25/2022"), cellMeans("25.06.2022", "6/24/2022")], [
    true,
    false,
  ]);
});

Deno.test("a column is read in one way throughout", async (t) => {
  for (
    const [column, cells, expected, columns] of [
      ["Due", ["05.06.2022", "25.06.2022", "25-Jun-22"], ["2022-06-05", "2022-06-25", "2022-06-25"]],
      ["Due", ["6/5/2022 0:00", "6/25/2022 0:00"], ["2022-06-05", "2022-06-25"]],
      ["Due", ["05.06.2022"], ["2022-05-06"], { Due: "m.d.y" }],
      ["Amount", ["8.400 €", "2.150,75 €", "(250,00)"], ["8400", "2150.75", "-250"]],
      ["Amount", ["1,234"], ["1.234"], { Amount: "1.234,5" }],
      ["Paid", ["x", "", "WAHR", "no"], ["true", "false", "true", "false"]],
      ["Customer", ["05.06.2022", "1,234", "007"], ["05.06.2022", "1,234", "007"]],
    ]
  ) {
    await t.step(cells.join(" "), async () => {
      await using job = await office(jobFor([column], { columns }), sheetOf(column, cells));
      const { failures, stopped } = await job.run();
      assert.deepEqual(job.stored(column), expected, JSON.stringify({ failures, stopped }));
    });
  }
});

Deno.test("a doubt about a column stops the run before any input", async () => {
  for (
    const [column, cells, said] of [
      ["Due", ["01.01.2022", "05.06.2022"], '"05.06.2022" in row 3 can be read in two ways'],
      ["Due", ["25/06/2022", "06/25/2022"], "are written in different ways"],
      ["Amount", ["12", "8.400"], '"Amount": "1.234,5"'],
    ]
  ) {
    await using job = await office(jobFor([column]), sheetOf(column, cells));
    includes((await job.run()).stopped.message, said);
    assert.deepEqual([job.books.machine.events, job.statuses()], [[], []]);
  }
});

Deno.test("a cell that its control cannot take fails its row alone, with the reason", async () => {
  await using job = await office(
    jobFor(["Due"]),
    sheetOf("Due", ["Jun-22", "25.06.2022", "soon", "26.06.2022"]),
  );
  const { failures } = await job.run();
  assert.deepEqual(job.statuses(), ["failed", "ok", "failed", "ok"]);
  includes(failures[0].message, '"Jun-22" in "Due" is no whole date');
});

Deno.test("a line break in a cell is never pressed as Enter", async () => {
  const steps = [{
    tool: "type",
    arguments: { window: "Books", target: "Note", method: "keys", text: { template: "Re: {Note}" } },
  }];
  await using job = await office({ steps }, 'Note\n"two\nlines"\n');
  const { clipboard, events } = job.books.machine;
  const pasted = [];
  clipboard.borrow = (text) => Promise.resolve(void pasted.push(text));
  await job.run();
  assert.deepEqual([pasted, events.filter(({ keys }) => /enter/i.test(keys))], [["Re: two\r\nlines"], []]);
});

Deno.test("a workbook's date and number reach their controls, and a text field in the job's format", async () => {
  await using job = await office(jobFor(["Due", "Amount", "Note"], { columns: { Note: "d.m.y" } }), "");
  const rows = [
    row(["No", "Due", "Amount", "Note"]),
    row(["A", number(44717, 1), number(8400, 2), number(44717, 1)]),
  ];
  const each = job.folder.file("rows.xlsx").path;
  Deno.writeFileSync(each, workbook([{ rows }], { formats: [14, 3] }));
  await job.run({ each });
  assert.deepEqual(job.stored("Due", "Amount", "Note"), ["2022-06-05 8400 05.06.2022"]);
});

Deno.test("a blank leaves its control alone, but never holding what an earlier row put there", async (t) => {
  const ROWS = "No,Note,Amount,Paid\nA1,rush,5,x\nA2,,,\nA3,,,\n";
  const [columns, sticky] = [["Note", "Amount", "Paid"], ["Note", "Amount", "Paid"]];
  const defaults = { Note: "net 30", Amount: 1 };
  for (
    const [name, form, expected, blank] of [
      ["a form with defaults", { defaults }, "net 30 1 false"],
      ["a form that keeps its values", { sticky }, " 0 false"],
      ["a form with defaults that keeps its values", { sticky, defaults }, "net 30 1 false"],
      ["a default that an earlier row had too", { defaults: { Note: "rush", Paid: true } }, "rush 0 true"],
      ["clear text", { defaults }, " 1 false", "clear text"],
    ]
  ) {
    await t.step(name, async () => {
      await using job = await office(jobFor(columns, { blank }), ROWS);
      Object.assign(job.books, form).clear([]);
      await job.run();
      assert.deepEqual(job.stored(...columns), ["rush 5 true", expected, expected]);
    });
  }

  await t.step("a form that keeps what an earlier run put there", async () => {
    await using job = await office(jobFor(["Note", "Paid"]), ROWS);
    job.books.sticky = sticky;
    await job.run({ limit: 1 });
    await job.run();
    assert.deepEqual(job.stored("Note", "Paid"), ["rush true", " false", " false"]);
  });

  await t.step("a stored record that happens to have the last row's value", async () => {
    const steps = [set("No"), click("Find"), set("Note"), click("Post"), posted()];
    await using job = await office({ key: ["Customer"], steps }, "No,Customer,Note\nA1,Ann,rush\nA2,Ben,\n");
    const { books } = job;
    books.ledger.push({ No: "A1", Customer: "Ann", Note: "old" }, {
      No: "A2",
      Customer: "Ben",
      Note: "rush",
    });
    books.sticky = ["Customer", "Note"];
    await job.run();
    assert.deepEqual(job.stored("Customer", "Note").slice(2), ["Ann rush", "Ben rush"]);
  });
});

Deno.test("the manual's job with lines and a branch enters each invoice once, with its lines", async () => {
  await using job = await office(
    {},
    "No,Due,Item\nA1,05.06.2022,Nut\nA2,06.06.2022,Pin\nA1,,Bolt\nA0,07.06.2022,Tap\n",
  );
  job.folder.file("job.json", EXAMPLE.branching);
  const { books } = job;
  books.ledger.push({ No: "A0", Due: "", lines: [] });
  books.needsSignIn = true;
  books.machine.secretStore.save({ name: "books", app: "books", value: "48-27" });
  books.die();
  books.onFind = (invoice) => books.later(1, () => books.say(invoice ? "Found" : "Not found"));
  const { ok, failures } = await job.run();
  assert.ok(ok, JSON.stringify(failures));
  const pin = books.machine.events.filter(({ kind, on }) => kind === "type" && on === "PIN");
  assert.equal(pin.map(({ text }) => text).join(""), "48-27");
  assert.deepEqual(job.stored("No", "Due", "lines"), ["A0  ", "A1 2022-06-05 Nut,Bolt", "A2 2022-06-06 Pin"]);
  assert.deepEqual(job.results().map(({ No, Receipt }) => `${No} ${Receipt}`), [
    "A1 Posted 2",
    "A2 Posted 3",
    "A0 ",
  ]);
});

Deno.test("a branch fails rather than guess from a window that was read in part", async () => {
  const steps = [{ if: { window: "Books", text: "Exists" }, else: [set("No"), click("Post")] }];
  await using job = await office({ steps }, "No\nA1\n");
  const { tree } = job.books.machine.surface;
  const { scan } = tree;
  tree.scan = async (...args) => ({
    ...await scan(...args),
    coverage: { partial: "the window is too large" },
  });
  includes(
    (await job.run()).failures[0].message,
    "cannot be told whether that is so, because the window is too large",
  );
  assert.deepEqual(job.books.ledger, []);
});

Deno.test("save keeps the value that the form shows for this row, however late it fills", async (t) => {
  const read = (name) => ({ tool: "read", arguments: { target: `"${name}"` }, save: name });
  const steps = [set("No"), click("Find"), read("Customer"), read("Note")];
  for (
    const [name, onFind] of [
      ["late", (books, found) => books.later(3, () => books.fill(found))],
      ["emptied first", (books, found) => (books.clear(["No"]), books.later(3, () => books.fill(found)))],
      [
        "in two goes",
        (books, { Customer, Note }) => (books.fill({ Customer }), books.later(2, () => books.fill({ Note }))),
      ],
    ]
  ) {
    await t.step(name, async () => {
      await using job = await office({ commits: false, steps, recover: [] }, "No\nA1\nA2\nA3\nA4\nA9\n");
      const { books } = job;
      const notes = ["rush", "rush", "", "late"];
      books.ledger.push(
        ...["Ann", "Ben", "Cy", "Dee"].map((Customer, at) => ({
          No: `A${at + 1}`,
          Customer,
          Note: notes[at],
        })),
      );
      books.onFind = (found) => found && onFind(books, found);
      await job.run();
      assert.deepEqual(
        job.results().map(({ Customer, Note, status }) => `${Customer} ${Note} ${status}`),
        ["Ann rush ok", "Ben rush ok", "Cy  ok", "Dee late ok", "  failed"],
      );
    });
  }
});
