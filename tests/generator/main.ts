/** `deno task fuzz`: plays generated programs, and holds every reply against their data. See docs/generator.md. */
import { mkdirSync } from "node:fs";
import { basename, join } from "node:path";
import { bundle } from "../../scripts/bundle.ts";
import { checkout, ensureDesktop } from "../support/platform.ts";
import { tempFolder } from "../support/temp.ts";
import { type Case, generate, KEPT, readCase } from "./generate.ts";
import { GUARDS, withoutGuard } from "./guards.ts";
import { parseOptions } from "./options.ts";
import { formatFault, formatIncident, formatTotal, LEAST_SUCCESS, successRate, total } from "./report.ts";
import { type Fault, HostError, type Result } from "./run.ts";
import { shrink } from "./shrink.ts";
import { Stage } from "./stage.ts";

const options = parseOptions(Deno.args);
const FAILURES = join(checkout, "dist/fuzz");
const cases: [name: string, Case][] = options.files.length > 0
  ? options.files.map((file) => [basename(file, ".json"), readCase(file)])
  : options.seeds.map((seed) => [
    [options.host, options.only, seed].filter((part) => part !== undefined).join("-"),
    generate(options.host, seed, options.only),
  ]);

/** Writes the case, up to the step that failed and as small as it can be made. */
async function keep(stage: Stage, name: string, subject: Case, { kind, step }: Fault): Promise<string> {
  const fails = async (smaller: Case): Promise<boolean> => {
    const result = await stage.play(smaller).catch((error) =>
      error instanceof HostError ? undefined : Promise.reject(error)
    );
    return result?.faults.some((fault) => fault.kind === kind && fault.step === smaller.steps.length - 1) ??
      false;
  };
  const smallest = await shrink(
    { ...subject, steps: subject.steps.slice(0, step + 1) },
    fails,
    options.shrink,
  );
  const path = join(FAILURES, `${name}.json`);
  Deno.writeTextFileSync(path, `${JSON.stringify(smallest)}\n`);
  return path;
}

async function bundleToTest(path: string): Promise<string> {
  await (options.bundle ? Deno.copyFile(options.bundle, path) : bundle(path));
  if (options.without) {
    Deno.writeTextFileSync(path, withoutGuard(Deno.readTextFileSync(path), options.without));
  }
  return path;
}

async function playAll(): Promise<boolean> {
  const isBundled = options.bundle || options.without || cases.some(([, { host }]) => host !== "web");
  await using _desktop = isBundled ? await ensureDesktop() : undefined;
  await using folder = await tempFolder();
  const server = isBundled ? await bundleToTest(folder.file("deskhand.js").path) : undefined;
  mkdirSync(FAILURES, { recursive: true });
  const deadline = Date.now() + options.minutes * 60_000;
  const results: Result[] = [];
  let hostErrors = 0;
  for (const [host, group] of Map.groupBy(cases, ([, { host }]) => host)) {
    await using stage = await Stage.open(host, server);
    for (const [name, subject] of group) {
      if (Date.now() > deadline) break;
      try {
        const result = await stage.play(subject);
        results.push(result);
        for (const refusal of result.refusals) {
          console.log(`${name} refused ${formatIncident(subject, refusal)}`);
        }
        for (const fault of result.faults) console.log(`${name} FAULT ${formatFault(subject, fault)}`);
        if (options.picture) await stage.picture(join(FAILURES, `${name}.png`));
        if (result.faults[0]) console.log(`  saved as ${await keep(stage, name, subject, result.faults[0])}`);
      } catch (error) {
        if (!(error instanceof HostError)) throw new Error(`${name} could not be played.`, { cause: error });
        hostErrors++;
        console.log(`${name} threw in its host: ${error.message.slice(0, 900)}`);
      }
    }
  }
  const sum = total(results);
  console.log(`${results.length} programs, ${formatTotal(sum)}`);
  return sum.faults.length === 0 && hostErrors === 0 && successRate(sum) >= LEAST_SUCCESS;
}

async function missEachGuard(): Promise<boolean> {
  await using _desktop = await ensureDesktop();
  await using folder = await tempFolder();
  const whole = Deno.readTextFileSync(await bundleToTest(folder.file("deskhand.js").path));
  let isEachMissed = true;
  for (const [guard, { witness }] of Object.entries(GUARDS)) {
    if (!witness) continue;
    const subject = readCase(join(KEPT, `${witness}.json`));
    await using stage = await Stage.open(
      subject.host,
      folder.file(`${guard}.js`, withoutGuard(whole, guard)).path,
    );
    const [fault] = (await stage.play(subject)).faults;
    console.log(`without ${guard}: ${fault ? `${fault.kind}: ${fault.detail}` : "NO FAULT"}`);
    isEachMissed &&= fault !== undefined;
  }
  return isEachMissed;
}

Deno.exit(await (options.guards ? missEachGuard() : playAll()) ? 0 : 1);
