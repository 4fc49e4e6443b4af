import { countTokens } from "gpt-tokenizer";
import { assert, includes } from "../../support/assert.ts";
import { EXAMPLE } from "../../support/automation.ts";
import { openFixture, psString, runDeskhand, startServer, tempFolder } from "../../support/mod.ts";
import type { Bench } from "../bench.ts";
import { judge, table } from "../report.ts";

/** Totals a column of 5,000 rows with `read` `save_to` and `shell`. */
export async function columnTotal({ deskhand }: Bench): Promise<void> {
  const rows = 5_000;
  await using grid = await openFixture("big_grid", { Rows: rows });
  await using folder = await tempFolder();
  await using server = await startServer(deskhand);
  const file = folder.file("records.csv").windowsPath;
  // The cell in row 12 holds "R12C3".
  const command = `(Import-Csv ${psString(file)} | % { $_.'Column 3' -replace '^R|C3$' } | measure -Sum).Sum`;
  const calls = [["read", { window: grid.title, target: "Records", save_to: file }], ["shell", {
    command,
  }]] as const;
  const begun = performance.now();
  let said = "";
  for (const [tool, args] of calls) {
    said += `${tool} ${JSON.stringify(args)}\n${
      (await server.call(tool, args, { timeout: 600_000 })).text
    }\n`;
  }
  includes(said, `${rows * (rows + 1) / 2}`);
  table(["Task", "Calls", "Tokens", "Seconds"], [[
    "Total a column of 5,000 rows",
    calls.length,
    countTokens(said),
    (performance.now() - begun) / 1000,
  ]]);
  judge("Tokens to total a column of 5,000 rows", countTokens(said), { most: 500 });
}

/** Enters rows into an MDI form that refuses every tenth as a duplicate: 200, or `DESKHAND_BENCH_ROWS`. */
export async function enterRows({ deskhand }: Bench): Promise<void> {
  const length = Number(Deno.env.get("DESKHAND_BENCH_ROWS") ?? 200);
  const names = Array.from({ length }, (_, at) => `Customer no. ${at % 10 === 9 ? at - 1 : at}`);
  await using crm = await openFixture("crm");
  await using folder = await tempFolder();
  folder.file("enter.json", EXAMPLE.steps);
  folder.file(
    "customers.csv",
    ["Account,Name,Country", ...names.map((name, at) => `${at},${name},Peru`)].join("\n"),
  );
  const begun = performance.now();
  const { stdout, stderr } = await runDeskhand(EXAMPLE.flags, { ...deskhand, cwd: folder.path });
  const seconds = (performance.now() - begun) / 1000;
  const distinct = [...new Set(names)];
  assert.deepEqual((await crm.events("saved")).map(({ name }) => name), distinct, stderr);
  assert.equal(stdout, `${distinct.length} ok, ${length - distinct.length} failed, 0 unknown in this run.\n`);
  table(["Rows", "Entered", "Refused", "Seconds", "Seconds a row"], [[
    length,
    distinct.length,
    length - distinct.length,
    seconds,
    seconds / length,
  ]]);
}
