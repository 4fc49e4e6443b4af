/** `deno task programs [NAME…]`: everyday tasks in programs that others wrote, each checked by the program's own files. */
import { bundle } from "../../scripts/bundle.ts";
import { table } from "../bench/report.ts";
import { ensureDesktop, onRig, startServer, tempFolder } from "../support/mod.ts";
import { gpsprune } from "./gpsprune.ts";
import { hsqldb } from "./hsqldb.ts";
import { jedit } from "./jedit.ts";
import { jmeter } from "./jmeter.ts";
import { doTasks, untried } from "./run.ts";
import { sweethome3d } from "./sweethome3d.ts";

const PROGRAMS = Object.entries({ hsqldb, jmeter, jedit, gpsprune, sweethome3d });

async function main(names: string[]): Promise<number> {
  const known = PROGRAMS.map(([name]) => name);
  if (!onRig || names.some((name) => !known.includes(name))) {
    console.error(
      onRig ? `Name some of these programs: ${known.join(", ")}.` : "This needs the rig, and Debian's apt.",
    );
    return 2;
  }
  await using _desktop = await ensureDesktop();
  await using folder = await tempFolder();
  const entry = Deno.env.get("DESKHAND_TEST_BUNDLE") ?? folder.file("deskhand.js").path;
  if (!Deno.env.has("DESKHAND_TEST_BUNDLE")) await bundle(entry);
  const rows = [];
  let failures = 0;
  for (const [name, program] of PROGRAMS.filter(([name]) => names.length === 0 || names.includes(name))) {
    await using server = await startServer({ entry });
    const results = await doTasks(program, server).catch((
      error: unknown,
    ) => [untried("Start", String(error))]);
    for (const { task, calls, failedCalls, tokens, seconds, failure } of results) {
      rows.push([name, task, failure ? "**no**" : "yes", calls, failedCalls, tokens, seconds]);
      if (failure) console.error(`${name}, ${task}: ${failure}\n`);
      failures += Number(failure !== undefined);
    }
  }
  table(["Program", "Task", "Passed", "Calls", "Failed calls", "Tokens", "Seconds"], rows);
  return Number(failures > 0);
}

Deno.exit(await main(Deno.args));
