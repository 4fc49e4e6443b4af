/**
 * `deno task test [PART_OF_A_PATH...] [--filter NAME]`: runs the unit tests, then the end-to-end tests.
 * Each end-to-end file has a desktop and a process to itself, so whatever it started ends with it.
 */
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { RigError, textOrEmpty } from "../tests/rig/steps.ts";
import { ensureChromium } from "../tests/support/chromium.ts";
import { checkout, onRig } from "../tests/support/platform.ts";
import { summary, type Tally, tallyOf } from "../tests/support/tally.ts";
import { tempFolder } from "../tests/support/temp.ts";
import { bundle } from "./bundle.ts";
import { type Job, SPECIAL_RUNS } from "./test/special_runs.ts";
import { type Lane, prepareLanes } from "./test/lanes.ts";
import { chosenFramework } from "../tests/rig/framework.ts";

const MINUTES_PER_RUN = 8;

const firstFlag = Deno.args.findIndex((arg) => arg.startsWith("-"));
const flags = firstFlag < 0 ? [] : Deno.args.slice(firstFlag);
const parts = Deno.args.slice(0, Deno.args.length - flags.length).map(slashed);
const interrupted = new AbortController();
const results = new Map<string, Tally>();

/** Where a run takes place. The output of one that is `held` is printed at its end, so as not to mix with others'. */
type Setting = Partial<Pick<Lane, "prefix" | "env">> & { held?: boolean };

function slashed(path: string): string {
  return path.replaceAll("\\", "/").replace(/^\.\//, "");
}

function filesIn(folder: string): string[] {
  if (!existsSync(join(checkout, folder))) return [];
  return readdirSync(join(checkout, folder), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith("_test.ts"))
    .map((name) => slashed(join(folder, name)))
    .filter((file) =>
      parts.length === 0 || parts.some((part) => slashed(join(checkout, file)).includes(part))
    )
    .sort();
}

async function run(name: string, files: string[], { prefix = [], env, held }: Setting = {}): Promise<void> {
  if (files.length === 0 || interrupted.signal.aborted) return;
  await using folder = await tempFolder();
  const report = folder.file("report.xml").path;
  const late = AbortSignal.timeout(MINUTES_PER_RUN * 60_000);
  const [command = "", ...args] = [...prefix, Deno.execPath(), "test", "-A", "--no-check"];
  const child = new Deno.Command(command, {
    args: [...args, `--junit-path=${report}`, ...flags, ...files],
    cwd: checkout,
    env,
    stdin: "null",
    stdout: held ? "piped" : "inherit",
    signal: AbortSignal.any([late, interrupted.signal]),
  }).spawn();
  if (held) console.log(`${name}\n${await new Response(child.stdout).text()}`);
  const { success } = await child.status;
  if (late.aborted) console.error(`${name} was stopped after ${MINUTES_PER_RUN} minutes.`);
  results.set(name, tallyOf(textOrEmpty(report), success));
}

/** Sets up while `first` runs, then shares the files out among the desktops. */
async function runOnDesktops(files: string[], first: Promise<void>): Promise<void> {
  if (files.length === 0) return;
  await using folder = await tempFolder();
  // The bundle is what ships, and it starts in a fifth of the time.
  const server = folder.file("deskhand.js").path;
  const [lanes] = await Promise.all([
    prepareLanes(files.length),
    bundle(server),
    // A failure is for the tests that need it to report.
    files.some((file) => file.includes("web")) && ensureChromium().catch(() => {}),
    first,
  ]);
  const isWhole = onRig && parts.length === 0 && !Deno.env.get("DESKHAND_RIG_COST") && !chosenFramework();
  const special = isWhole ? SPECIAL_RUNS : [];
  const plain = files.filter((file) => !special.some((job) => job.file === file && !job.framework));
  const jobs: Job[] = [...special, ...plain.map((file) => ({ file }))];
  const queue = jobs.values();
  const outcomes = await Promise.allSettled(lanes.map(async (open) => {
    await using lane = await open();
    for (const { file, cost, framework } of queue) {
      const own = {
        ...cost && { DESKHAND_RIG_COST: cost },
        ...framework && { DESKHAND_RIG_FRAMEWORK: framework },
      };
      const env = { ...lane.env, DESKHAND_TEST_BUNDLE: server, ...own };
      const name = [file, ...Object.entries(own).map((variable) => variable.join("="))].join(" with ");
      await run(name, framework ? ["--filter", "Windows Forms", file] : [file], {
        ...lane,
        env,
        held: lanes.length > 1,
      });
    }
  }));
  for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
}

const [unit, endToEnd] = [filesIn("tests/unit"), filesIn("tests/e2e")];
if (unit.length + endToEnd.length === 0) {
  console.error(`No test file has ${parts.join(" or ")} in its path. Look in tests/unit and tests/e2e.`);
  Deno.exit(2);
}
Deno.addSignalListener("SIGINT", () => interrupted.abort());
// Most of their time is spent waiting for programs on the fake machine to settle.
const unitRun = run("tests/unit", unit.length > 0 ? ["--parallel", ...unit] : [], {
  env: { DENO_JOBS: "4" },
});
await runOnDesktops(endToEnd, unitRun).catch((error) => {
  console.error(error instanceof RigError ? error.message : error);
  results.set("setting up the desktop", { passed: 0, failed: 1, skipped: 0 });
});
await unitRun;

const failures = [...results].filter(([, tally]) => tally.failed > 0);
for (const [name] of failures) console.log(`Failed: ${name}`);
console.log(summary([...results.values()]));
Deno.exit(failures.length > 0 || interrupted.signal.aborted ? 1 : 0);
