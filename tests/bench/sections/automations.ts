import { countTokens } from "gpt-tokenizer";
import { parse } from "jsonc-parser";
import { assert, includes } from "../../support/assert.ts";
import { EXAMPLE } from "../../support/automation.ts";
import { counters, openFixture, psString, runDeskhand, startServer, tempFolder } from "../../support/mod.ts";
import { releasedBundle } from "../../support/released.ts";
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

/** What one more row costs now and in the release, with the manual's steps in the format that both read. */
export async function rowCost({ deskhand }: Bench): Promise<void> {
  const rows = Number(Deno.env.get("DESKHAND_BENCH_ROWS") ?? 20);
  const steps = parse(EXAMPLE.steps).steps.map(({ commits: _, ...step }) => step);
  await using crm = await openFixture("crm");
  await using folder = await tempFolder();
  folder.file("enter.json", JSON.stringify({ version: 2, steps }));
  let runs = 0;
  const enter = async (options: object, length: number): Promise<number[]> => {
    const names = Array.from({ length }, (_, at) => `Run ${runs} no. ${at},Peru`);
    const [sheet, results] = [`rows-${++runs}.csv`, `done-${runs}.csv`];
    folder.file(sheet, ["Name,Country", ...names].join("\n"));
    const before = await counters();
    const flags = ["run", "enter.json", "--each", sheet, "--results", results];
    const running = runDeskhand(flags, { ...options, cwd: folder.path });
    await crm.waitFor({ event: "saved", name: names[0].split(",")[0] }, { seconds: 120 });
    const begun = performance.now();
    await crm.waitFor({ event: "saved", name: names.at(-1).split(",")[0] }, { seconds: 60 * length });
    const milliseconds = (performance.now() - begun) / (length - 1);
    const { code, stderr } = await running;
    assert.equal(code, 0, stderr);
    const after = await counters();
    return [
      milliseconds,
      (after.requests - before.requests) / length,
      (after.nodesVisited - before.nodesVisited) / length,
    ];
  };
  const then = await enter({ ...deskhand, entry: await releasedBundle() }, rows);
  const now = await enter(deskhand, rows);
  table(["A row", "ms", "Requests", "Nodes"], [["Now", ...now], ["In the release", ...then]]);
  judge("Time for a row ÷ the release's", now[0] / then[0], { most: 1.25 });
  judge("Requests for a row ÷ the release's", now[1] / then[1], { most: 1.25 });
}
