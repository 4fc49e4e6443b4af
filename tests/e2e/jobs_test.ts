import { parse } from "csv-parse/sync";
import { assert, includes } from "../support/assert.ts";
import { openFixture, runDeskhand, tempFolder } from "../support/mod.ts";
import { number, row, workbook } from "../support/workbook.ts";

const set = (name) => ({ tool: "set", arguments: { target: `#${name}`, value: { column: name } } });
const click = (name) => ({ tool: "click", arguments: { target: `button "${name}"` } });

const JOB = {
  version: 3,
  key: ["No"],
  steps: [{
    if: { window: "Invoices", target: { template: "'Posted' > row 'No' = '{No}'" } },
    else: [
      ...["No", "Note", "Due", "Amount", "Paid"].map(set),
      { lines: [set("Item"), click("Add line")] },
      { ...click("Post"), commits: true },
      { tool: "wait", arguments: { target: "statusbar", text: "Posted" } },
    ],
  }],
  on: [
    { window: "Possible duplicate", steps: [click("OK")] },
    { target: "statusbar", text: "Refused", refuses: true },
  ],
  recover: [click("Discard")],
};

Deno.test("a workbook's invoices go into a real form with their lines, and only those that it took are ok", async () => {
  await using program = await openFixture("invoices");
  await using folder = await tempFolder();
  folder.file("job.json", JSON.stringify(JOB));
  const rows = [
    ["Invoices of March"],
    ["No", "Note", "Due", "Amount", "Paid", "Item"],
    ["1", "rush", number(44717, 1), number(8400, 2), "x", "Nut"],
    ["1", "", "", "", "", "Bolt"],
    ["Old 25", "", "", "", "", "Tap"],
    ["2R", "", "", "", "", "Pin"],
    ["3W", "", "25-Jun-22", "(250.00)", "", "Cog"],
    ["Total", "", "", number(8150, 2)],
  ];
  Deno.writeFileSync(
    folder.file("march.xlsx").path,
    workbook([{ rows: rows.map((cells) => row(cells)) }], { formats: [14, 4] }),
  );

  const { code, stdout, stderr } = await runDeskhand(["run", "job.json", "--each", "march.xlsx"], {
    cwd: folder.path,
  });
  assert.deepEqual([code, stdout], [1, "3 ok, 1 failed, 0 unknown in this run.\n"], stderr);
  assert.deepEqual(await program.ask(",@($state.Ledger)"), [
    { no: "1", note: "rush", due: "2022-06-05", amount: 8400, paid: true, lines: "Nut+Bolt" },
    { no: "3W", note: "", due: "2022-06-25", amount: -250, paid: false, lines: "Cog" },
  ]);
  const results = parse(Deno.readTextFileSync(folder.file("march.results.csv").path), {
    bom: true,
    columns: true,
  });
  assert.match(results[2].message, /^Refused: the period is closed \|/);
  includes(stderr, "Row 8 is left out as a line of totals");
  const kept = [...Deno.readDirSync(folder.file("march.results.evidence").path)].map(({ name }) =>
    name.slice(-4)
  );
  assert.deepEqual(kept.sort(), [".png", ".txt"]);
});
