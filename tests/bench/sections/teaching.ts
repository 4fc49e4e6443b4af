import { countTokens } from "gpt-tokenizer";
import { Stage } from "../../generator/stage.ts";
import { teachAndRun } from "../../generator/teaching.ts";
import { assert } from "../../support/assert.ts";
import { customerSteps } from "../../support/teaching.ts";
import { openFixture, startServer, tempFolder } from "../../support/mod.ts";
import type { Bench } from "../bench.ts";
import { judge, table } from "../report.ts";

/** What it costs a model to have 200 rows entered, or `DESKHAND_BENCH_ROWS`. It waits five minutes at a time. */
export async function jobFromChat({ deskhand }: Bench): Promise<void> {
  const length = Number(Deno.env.get("DESKHAND_BENCH_ROWS") ?? 200);
  const customers = Array.from(
    { length },
    (_, at) => ({ name: `Customer no. ${at}`, country: at % 2 ? "Peru" : "France", vip: at % 3 === 0 }),
  );
  await using crm = await openFixture("crm");
  await using folder = await tempFolder();
  await using server = await startServer(deskhand);
  const lines = customers.map(({ name, country, vip }) => `${name},${country},${vip ? "x" : ""}`);
  const each = folder.file("customers.csv", ["Name,Country,VIP", ...lines].join("\n")).windowsPath;
  const files = { path: folder.file("enter.json").windowsPath, each };
  const said: string[] = [];
  const call = async (tool: string, args: Record<string, unknown>): Promise<string> => {
    const { text, isError } = await server.call(tool, args, { timeout: 600_000 });
    assert.ok(!isError, text);
    said.push(`${tool} ${JSON.stringify(args)}\n${text}`);
    return text;
  };
  await call("job", { action: "begin", each });
  await call("menu", { window: crm.title, path: "Customer > New" });
  await call("batch", { steps: customerSteps(customers[0]) });
  await call("click", { target: 'button "OK"' });
  await call("job", { action: "save", ...files });
  for (
    let args = { action: "run", ...files };
    (await call("job", { ...args, timeout: 300 })).startsWith("Running");
  ) {
    args = { action: "status" };
  }
  assert.deepEqual(
    (await crm.events("saved")).map(({ name, country, vip }) => ({ name, country, vip })),
    customers,
  );
  const tokens = countTokens(said.join("\n"));
  table(["Rows", "Calls", "Tokens"], [[length, said.length, tokens]]);
  judge(`Calls to enter ${length} rows`, said.length, { most: 8 });
  judge(`Tokens to enter ${length} rows`, tokens, { most: 3_000 });
}

/** A scripted person teaches generated forms in each toolkit: the seeds from 1 to 5, or to `DESKHAND_BENCH_ROWS`. */
export async function taughtForms({ deskhand }: Bench): Promise<void> {
  const seeds = Number(Deno.env.get("DESKHAND_BENCH_ROWS") ?? 5);
  const rows = [];
  for (const host of ["wpf", "winforms", "swing"] as const) {
    await using stage = await Stage.open(host, deskhand.entry);
    let fields = 0;
    for (let seed = 1; seed <= seeds; seed++) fields += await teachAndRun(stage, host, seed);
    rows.push([host, seeds, fields]);
  }
  table(["Toolkit", "Forms whose job gave the right data", "Fields"], rows);
}
