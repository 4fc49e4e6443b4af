import { count } from "../../../domain/text.ts";
import { assemble } from "../../assemble.ts";
import { readFile } from "../../files.ts";
import { Lifetime } from "../../lifetime.ts";
import { Cells } from "../../replay/columns.ts";
import { StepFault } from "../../replay/play/fault.ts";
import { Playback } from "../../replay/play/playback.ts";
import { Run } from "../../replay/play/run.ts";
import { Script } from "../../replay/play/script.ts";
import type { Step } from "../../replay/steps/format.ts";
import { parseJob } from "../../replay/steps/read.ts";
import type { Result } from "../../router.ts";
import type { Request } from "../command.ts";
import { switched, usage } from "../flags.ts";
import { openMachine } from "../host.ts";
import { report } from "../report.ts";
import { EXIT, out } from "../terminal.ts";

/** The flags that need `--each`. */
const FOR_ROWS = ["sheet", "results", "retry", "limit", "dry-run", "encoding"];

function resultOf(script: Script, { part, code, message, result }: StepFault): Result {
  const lead = `${code}:`;
  const failed = part ? ` ${script.called(part)} failed, and no later step ran.` : "";
  return { ...result, code, text: `${lead}${failed}${result?.text.slice(lead.length) ?? ` ${message}`}` };
}

/** `deskhand run FILE`. Each reply is printed whole, as it comes. */
export async function run(request: Request): Promise<number> {
  const { host, settings, values, words: [path] } = request;
  if (!path) throw usage("run needs a file. Write: deskhand run steps.json");
  if (values.has("each")) return await (await import("./run_each.ts")).runEach(request, path);
  const job = parseJob(await readFile(path));
  const stray = FOR_ROWS.find((name) => values.has(name));
  if (stray) throw usage(`--${stray} is for a run over rows. Add --each rows.csv.`);
  const json = switched(request, "json");
  using machine = openMachine(host, settings);
  machine.warm();
  const router = assemble(machine, settings, { keep: ["write"], files: [path, "."] });
  await using lifetime = new Lifetime(router);
  const script = new Script({ router, toolbox: lifetime, environment: request.variable }, job);
  script.check([new Cells()]);
  const [run, cells] = [new Run(script, lifetime.signal), new Cells()];
  let ran = 0;
  const onResult = async (step: Step, result: Result): Promise<void> => {
    if (result.code) return;
    ran++;
    await report(result, { json, step: script.numberOf(step) });
  };
  const succeeds = async (steps: readonly Step[], recovers = false): Promise<boolean> => {
    try {
      await new Playback(run, { cells, recovers, onResult }).play(steps);
      return !lifetime.over;
    } catch (thrown) {
      const fault = StepFault.of(undefined, thrown);
      await report(resultOf(script, fault), { json, step: fault.part && script.numberOf(fault.part) });
      return false;
    }
  };
  if (await succeeds([...job.before ?? [], ...job.steps])) {
    if (!json) out.print(`Ran ${count(ran, "step")}.`);
    return EXIT.ok;
  }
  if (job.recover && !lifetime.over && !machine.interlock.paused()) await succeeds(job.recover, true);
  return lifetime.over ? EXIT.interrupted : EXIT.failed;
}
