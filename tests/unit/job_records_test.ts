import { Buffer } from "node:buffer";
import { parseJob } from "../../src/api/replay/steps/read.ts";
import { commitSteps } from "../../src/api/replay/steps/roles.ts";
import { formatJob } from "../../src/api/replay/steps/write.ts";
import { assert, excludes, includes } from "../support/assert.ts";
import { EXAMPLE } from "../support/automation.ts";
import { office, STEP } from "../support/fake_books.ts";

const { set, click, posted } = STEP;
const steps = [set("No"), set("Customer"), set("Note"), click("Post"), posted()];
const HEADER = "No,Customer,Note,Remark\n";
const ROWS = `${HEADER}007,Ann,"8,400.00",\n40817810099910004312,Ben,06/25/2022,\n`;
const read = (text) => parseJob(Buffer.from(text));

/** What a spreadsheet makes of those cells. */
const respelt = (text) =>
  text.replace(/^007/m, "7").replace('"8,400.00"', "8400").replace("40817810099910004312", "4.08178E+19")
    .replace("06/25", "6/25");

Deno.test("a done row is not entered again", async (t) => {
  for (const key of [["No"], undefined]) {
    for (
      const [name, edit, editResults = (text) => text, changed = []] of [
        ["after a note in a column that no step uses", (text) => text.replace(",\n", ",called\n")],
        [
          "after the columns are moved and the rows sorted",
          () => "Note;No;Customer\n06/25/2022;40817810099910004312;Ben\n8,400.00;007;Ann",
        ],
        ["after a spreadsheet has saved the results", (text) => text, respelt],
        ["after a spreadsheet has saved the sheet", respelt, undefined, [2, 3]],
      ]
    ) {
      await t.step(`${name}, ${key ? "with" : "without"} a key`, async () => {
        await using job = await office({ key, steps }, ROWS);
        await job.run();
        job.setRows(edit(ROWS));
        Deno.writeTextFileSync(job.resultsPath, editResults(Deno.readTextFileSync(job.resultsPath)));
        for (const _ of [1, 2]) assert.deepEqual((await job.run({ retry: true })).changed, changed);
        assert.deepEqual([job.books.ledger.length, job.statuses()], [2, ["ok", "ok"]]);
      });
    }
  }
});

Deno.test("a done record that was corrected is reported until a person accepts that", async () => {
  for (const [from, to] of [["Ann", "Anne"], ["007", "008"]]) {
    await using job = await office({ key: ["No"], steps }, ROWS);
    await job.run();
    job.setRows(`${ROWS.replace(from, to)}9,Cy,,\n`);
    const report = await job.run();
    assert.deepEqual([report.ok, report.changed, job.stored("Customer")], [false, [2], ["Ann", "Ben", "Cy"]]);
    const text = Deno.readTextFileSync(job.resultsPath);
    Deno.writeTextFileSync(job.resultsPath, text.replace(job.results()[0].fingerprint, ""));
    assert.deepEqual([(await job.run()).ok, (await job.run()).ok, job.books.ledger.length], [true, true, 3]);
  }
});

Deno.test("without a key an edited row stops the run, and with one the same results go on", async () => {
  await using job = await office({ steps }, ROWS);
  await job.run();
  job.setRows(`${ROWS.replace("Ann", "Anne")}9,Cy,,\n`);
  await assert.rejects(job.run(), /Give the job a "key"/);
  job.setJob({ key: ["No"], steps });
  assert.deepEqual([(await job.run()).changed, job.stored("Customer")], [[2], ["Ann", "Ben", "Cy"]]);
  assert.deepEqual((await job.run()).changed, [2]);
});

Deno.test("results can serve next month's sheet, whose keys look like this month's", async () => {
  await using job = await office({ key: ["No"], steps }, `${HEADER}202603000001,Ann,,\n2026-03-04,Ben,,\n`);
  await job.run();
  job.setRows(`${HEADER}202604000001,Ann,,\n2026-04-03,Ben,,\n`);
  assert.deepEqual([(await job.run()).ok, job.books.ledger.length], [true, 4]);
});

Deno.test("another job on the same sheet does not take the first one's results for its own", async () => {
  await using job = await office({ key: ["No"], steps }, ROWS);
  await job.run();
  const { path } = job.folder.file("other.json", Deno.readTextFileSync(job.request.path));
  await assert.rejects(job.run({ path }), /results of "job.json", and this is "other.json"/);
  assert.equal((await job.run({ path, results: job.resultsPath })).before.ok, 2);
  assert.deepEqual([(await job.run({ path })).ok, job.books.ledger.length], [true, 2]);
});

Deno.test("two equal rows are two records without a key, and are refused with one", async () => {
  await using job = await office({ steps }, `${HEADER}1,Ann,,\n1,Ann,,\n`);
  await job.run({ limit: 1 });
  await job.run();
  await job.run();
  assert.equal(job.books.ledger.length, 2);
  job.setJob({ key: ["No"], steps });
  await assert.rejects(job.run(), /Rows 2, 3 have the same "No"/);
  job.setRows(`${HEADER},Cy,,\n`);
  await assert.rejects(job.run(), /Row 2: the key "No" is blank/);
});

Deno.test("a record whose rows disagree outside its lines fails untouched", async () => {
  const job3 = { key: ["No"], steps: [set("Customer"), { lines: [set("Note")] }, click("Post")] };
  await using job = await office(job3, `${HEADER}1,Ann,a,\n1,Ben,b,\n`);
  includes((await job.run()).failures[0].message, 'Rows 2 and 3 are one record, but differ in "Customer"');
  assert.deepEqual(job.books.machine.events, []);
});

Deno.test("results of version 1 that a spreadsheet has saved go on, and keep a person's own column", async () => {
  await using job = await office({ steps }, `${ROWS.replace("Remark", "ID")}9,Cy,,\n`);
  const lines = ROWS.replace("Remark", "ID,Said,Checked,status,message").replaceAll(
    ",\n",
    ",x,Posted,yes,OK,\n",
  );
  Deno.writeTextFileSync(job.resultsPath, respelt(lines));
  assert.ok((await job.run()).ok);
  assert.deepEqual(job.stored("Customer"), ["Cy"]);
  assert.deepEqual(job.results().map((line) => line.Checked + line["ID (input)"]), ["yesx", "yesx", ""]);
  assert.deepEqual([(await job.run()).ok, job.books.ledger.length], [true, 1]);
});

Deno.test("results that are briefly in use are tried again", async () => {
  await using job = await office({ steps }, ROWS);
  const rename = Deno.renameSync;
  let refusals = 3;
  Deno.renameSync = (...args) => {
    if (refusals-- > 0) throw new Deno.errors.PermissionDenied("Access is denied. (os error 5)");
    rename(...args);
  };
  assert.ok((await job.run().finally(() => Deno.renameSync = rename)).ok);
});

Deno.test("a dry run touches no program and writes nothing, and shows how the sheet is understood", async () => {
  await using job = await office(
    { key: ["No"], steps: [set("PIN"), ...steps] },
    "No,Customer,Note,PIN,Remark\n1,Ann,25.06.2022,hunter2,\n",
  );
  const { preview } = await job.run({ dryRun: true });
  assert.deepEqual([job.books.machine.events, [...Deno.readDirSync(job.folder.path)].length], [[], 2]);
  assert.deepEqual(preview.unused, ["Remark"]);
  includes(preview.columns.Note, 'day, month, year ("25.06.2022" is 2022-06-25)');
  includes(preview.commits.join(), "step 5 (click)");
  excludes(JSON.stringify(preview), "hunter2");
  await job.run();
  job.setRows("No,Customer,Note,PIN\n1,Anne,,\n2,Ben,,\n");
  assert.deepEqual((await job.run({ dryRun: true })).preview.records.map(({ state }) => state), [
    "changed",
    "new",
  ]);
});

Deno.test("the commit is the first command after the last value, unless the job says otherwise", () => {
  const enter = { tool: "type", arguments: { text: "a", enter: true } };
  for (
    const [steps, expected, commits] of [
      [[click("New"), set("No"), click("Post"), click("Close")], ["Post"]],
      [[posted(), click("Post"), click("Close")], ["Post"]],
      [[click("New"), enter, click("Close")], ["type"]],
      [[click("New"), set("No")], ["New", "set"]],
      [[set("No"), click("Check", { commits: false }), click("Post")], ["Post"]],
      [[set("No"), click("Check"), click("Post", { commits: true }), set("Note"), click("Find")], ["Post"]],
      [[set("No"), click("Find"), {
        if: { text: "a" },
        then: [set("Note"), click("Save")],
        else: [set("Note"), click("Post")],
      }], ["Save", "Post"]],
      [[set("No"), click("Find")], [], false],
    ]
  ) {
    const names = commitSteps({ steps, commits }).map(({ tool, arguments: args }) =>
      /"(\w+)"/.exec(tool === "click" ? args.target : "")?.[1] ?? tool
    );
    assert.deepEqual(names, expected);
  }
});

Deno.test("a job that is written out reads back the same", () => {
  const plain = (job) => JSON.parse(JSON.stringify(job));
  for (
    const text of [EXAMPLE.steps, EXAMPLE.branching, '[{"tool": "a", "arguments": {"b": "\\n\\u2028"}}]']
  ) {
    assert.deepEqual(plain(read(formatJob(read(text)))), plain(read(text)));
  }
});

Deno.test("a job that cannot mean what it says is invalid, with its line", () => {
  for (
    const [text, expected] of [
      ["[".repeat(5_000) + "]".repeat(5_000), /nested more than 100 deep/],
      ["[}".repeat(5_000), /nested more than 100 deep/],
      ['{"version": 2, "steps": [],\n"key": ["a"]}', /Line 2 has key, which needs version 3/],
      ['{"version": 3, "steps": [{"lines": []}]}', /has lines but no key/],
      ['{"version": 3, "key": "a", "steps": [{"lines": [\n{"lines": []}]}]}', /Line 2 has lines/],
      ['{"version": 3, "steps": [{"if": {}, "then": []}]}', /needs a window, a target or a text/],
      ['{"version": 3, "steps": [], "on": [{"window": "a"}]}', /has nothing to do/],
      ['{"version": 3, "commits": false, "steps": [{"tool": "a", "commits": true}]}', /but a step does/],
      ['{"version": 3, "steps": [{"tool": "a", "commits": "false"}]}', /needs true or false/],
    ]
  ) {
    assert.throws(
      () => read(text),
      ({ code, message }) => code === "invalid" && expected.test(message),
      text.slice(0, 80),
    );
  }
});
