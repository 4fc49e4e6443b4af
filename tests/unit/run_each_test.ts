import { join } from "node:path";
import { parse } from "csv-parse/sync";
import * as fc from "fast-check";
import { checkout } from "../rig/paths.ts";
import { assert, excludes, includes } from "../support/assert.ts";
import { tempFolder } from "../support/temp.ts";

const sample = (name) => Deno.readTextFileSync(join(checkout, "tests/fixtures/records", name));
const script = (command) => ({ tool: "shell", arguments: { command } });
const ENTER = JSON.stringify([script("enter"), script("check")]);

/** A folder with these steps and rows, and the fake CRM's ledger. */
async function job(steps: string, rows: string) {
  const folder = await tempFolder();
  folder.file("steps.json", steps);
  const setRows = (text) => folder.file("rows.csv", text);
  setRows(rows);
  const [book, done] = [folder.file("ledger", "").path, folder.file("done.csv").path];
  const text = () => Deno.readTextFileSync(done);
  return {
    ...folder,
    setRows,
    done,
    text,
    results: (delimiter = ",") =>
      parse(text(), {
        bom: true,
        columns: true,
        delimiter,
        skip_empty_lines: true,
        record_delimiter: ["\r\n", "\n"],
      }),
    ledger: () => Deno.readTextFileSync(book).split("\n").filter(Boolean).map((line) => JSON.parse(line)),
    async run(flags = [], env = {}) {
      const { code, stdout, stderr } = await new Deno.Command(Deno.execPath(), {
        args: [
          "run",
          "-A",
          join(checkout, "tests/support/ledger_main.ts"),
          "run",
          "steps.json",
          "--each",
          "rows.csv",
          "--results",
          "done.csv",
          ...flags,
        ],
        cwd: folder.path,
        env: { LEDGER: book, ...env },
      }).output();
      return { code, stdout: new TextDecoder().decode(stdout), stderr: new TextDecoder().decode(stderr) };
    },
  };
}

Deno.test("steps of version 2 run, and keep their passwords out of the output, the audit and the results", async () => {
  await using crm = await job(sample("steps_v2.json"), sample("rows.csv"));
  const first = await crm.run(["--audit", "audit.jsonl"]);
  assert.deepEqual([first.code, first.stdout], [1, "2 ok, 0 failed, 1 unknown in this run.\n"], first.stderr);
  assert.deepEqual(crm.ledger(), [["Zoë", "first-secret"], ["=1+1", "third-secret"]]);
  const untimed = (text) => text.replace(/\d{4}-\d\d-\d\dT[\d:+-]+/g, "");
  assert.equal(untimed(crm.text()), untimed(sample("results_v2.csv")));
  excludes(first.stderr + Deno.readTextFileSync(crm.file("audit.jsonl").path), "-secret");
});

Deno.test("--dry-run prints each record as it is understood, and enters none", async () => {
  await using crm = await job(sample("steps_v2.json"), sample("rows.csv"));
  const { code, stdout } = await crm.run(["--dry-run"]);
  assert.equal(code, 0);
  assert.match(stdout, /^Row 2: new\. .*="Zoë"/m);
  assert.deepEqual(crm.ledger(), []);
});

Deno.test("results of version 1 go on from where they were, and --retry does only the row that failed", async () => {
  await using crm = await job(sample("steps_v2.json"), sample("rows.csv"));
  crm.file("done.csv", sample("results_v1.csv"));
  assert.deepEqual([(await crm.run([], { LENIENT: "1" })).code, crm.ledger()], [1, []]);
  const { code, stdout } = await crm.run(["--retry"], { LENIENT: "1" });
  assert.deepEqual([code, stdout], [0, "1 ok, 0 failed, 0 unknown in this run; 2 ok before.\n"]);
  assert.deepEqual(crm.ledger(), [["bad one", "second-secret"]]);
  assert.deepEqual(
    crm.results(";").map(({ Account, PIN, Number, status }) => `${Account} ${PIN} ${Number} ${status}`),
    [
      "007 ••• C-1 ok",
      "1,10 ••• C-1 ok",
      "40817810099910004312 ••• C-2 ok",
    ],
  );
});

Deno.test("killed at 50 seeded moments, with the input shuffled in between, no row is entered twice", async () => {
  const names = Array.from({ length: 70 }, (_, at) => `n${at % 60}`);
  await using crm = await job(ENTER, "");
  const orders = await fc.sample(fc.shuffledSubarray(names, { minLength: names.length }), {
    seed: 1,
    numRuns: 50,
  });
  const moments = await fc.sample(fc.noBias(fc.integer({ min: 1, max: 24 })), { seed: 1, numRuns: 50 });
  for (const [at, moment] of moments.entries()) {
    crm.setRows(["Name", ...orders[at]].join("\n"));
    const { stdout, stderr } = await crm.run([], { KILL_AT: `${moment}` });
    assert.equal(stdout + stderr, "", "the run was not killed");
    for (const { status } of crm.results()) assert.match(status, /^(sent|failed|unknown)$/);
  }
  await crm.run();
  const [results, ledger] = [crm.results(), crm.ledger().flat()];
  assert.deepEqual(results.map(({ Name }) => Name).sort(), names.toSorted());
  for (const name of names) {
    const statuses = results.filter(({ Name }) => Name === name).map(({ status }) => status);
    const entered = ledger.filter((one) => one === name).length;
    assert.ok(entered <= statuses.filter((one) => one !== "failed").length, name);
    assert.ok(entered >= statuses.filter((one) => one === "sent").length, name);
  }
  const unknown = results.filter(({ status }) => status === "unknown").map(({ Name }) =>
    ledger.includes(Name)
  );
  assert.deepEqual(new Set(unknown), new Set([true, false]), "kills fell both before and after an entry");
});

Deno.test("a run stops cleanly, and the next goes on from there", async (t) => {
  for (
    const [name, code, said, status] of [
      ["chord", 1, "The stop chord", "unknown"],
      ...Deno.build.os === "windows" ? [] : [["ctrl+c", 130, "interrupted", "unknown"]],
      ["excel", 1, "If Excel has it open", "sent"],
      ["exit", 1, 'no "recover"', "unknown"],
    ]
  ) {
    await t.step(name, async () => {
      await using crm = await job(ENTER, `Name\na\n${name}\nb\n`);
      const first = await crm.run();
      assert.equal(first.code, code, first.stderr);
      includes(first.stderr, said);
      includes(first.stdout, "1 not begun");
      assert.deepEqual(crm.results().map(({ status }) => status), ["sent", status]);
      await crm.run();
      assert.deepEqual(crm.ledger().flat(), ["a", name, "b"]);
    });
  }
});

Deno.test("no row runs", async (t) => {
  await using crm = await job(ENTER, "Name,Status\n007,new\n");
  await crm.run();
  const refused = async (code, said) => {
    const outcome = await crm.run();
    assert.deepEqual([outcome.code, crm.ledger().length], [code, 1], outcome.stderr);
    assert.match(outcome.stderr, said);
  };

  await t.step("if a row that is done has gone, and another has come", async () => {
    crm.setRows("Name,Status\n008,new\nb,new\n");
    await refused(2, /done as row 2 is no longer in the sheet.*"key"/);
    crm.setRows("Name,Status\n007,new\nb,new\n");
  });

  await t.step("while another run has the results", async () => {
    using lock = Deno.openSync(`${crm.done}.lock`, { write: true, create: true });
    lock.lockSync(true);
    await refused(1, /Another run/);
  });

  await t.step("if a later step names a column that there is not", async () => {
    crm.file(
      "steps.json",
      JSON.stringify([script("enter"), { tool: "type", arguments: { text: { column: "Town" } } }]),
    );
    await refused(2, /step 2 .* no column "Town".* "Name", "Status"/);
    crm.file("steps.json", JSON.stringify([script("enter"), script("$env:DESKHAND_COLUMN_TOWN")]));
    await refused(2, /step 2 .* DESKHAND_COLUMN_NAME, DESKHAND_COLUMN_STATUS/);
    crm.file("steps.json", ENTER);
  });

  await t.step("if the results would replace another file", async () => {
    crm.file("done.csv", "Name,Total\na,1\n");
    await refused(2, /no results file/);
    assert.equal(crm.text(), "Name,Total\na,1\n");
  });

  await t.step("if the input is over 200 MB", async () => {
    Deno.truncateSync(crm.file("rows.csv").path, 200_000_001);
    await refused(2, /over 200 MB/);
  });
});
