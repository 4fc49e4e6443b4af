import { count } from "../../../domain/text.ts";
import { assemble } from "../../assemble.ts";
import { Lifetime } from "../../lifetime.ts";
import { Cells } from "../../replay/columns.ts";
import { called, type Played, Player } from "../../replay/player.ts";
import { parseSteps } from "../../replay/steps_file.ts";
import type { Result } from "../../router.ts";
import type { Request } from "../command.ts";
import { readFile } from "../../files.ts";
import { switched, usage } from "../flags.ts";
import { openMachine } from "../host.ts";
import { report } from "../report.ts";
import { EXIT, out } from "../terminal.ts";

function withStepNamed({ step, result }: Played): Result {
  if (!result.code) return result;
  const lead = `${result.code}:`;
  return {
    ...result,
    text: `${lead} ${called(step)} failed, and no later step ran.${result.text.slice(lead.length)}`,
  };
}

/** `deskhand run FILE`. Each reply is printed whole, as it comes. */
export async function run(request: Request): Promise<number> {
  const { host, settings, values, words: [path] } = request;
  if (!path) throw usage("run needs a file. Write: deskhand run steps.json");
  const file = parseSteps(await readFile(path));
  if (values.has("each")) return await (await import("./run_each.ts")).runEach(request, file);
  const stray = ["results", "retry", "encoding"].find((name) => values.has(name));
  if (stray) throw usage(`--${stray} is for a run over rows. Add --each rows.csv.`);
  const json = switched(request, "json");
  using machine = openMachine(host, settings);
  machine.warm();
  const router = assemble(machine, settings, { keep: ["write"], files: [path, "."] });
  await using lifetime = new Lifetime(router);
  const stage = { router, toolbox: lifetime, environment: request.variable };
  const [steps, recover] = [new Player(stage, file.steps), new Player(stage, file.recover ?? [])];
  const sample = [new Cells()];
  steps.check(sample);
  recover.check(sample);
  const cells = new Cells();
  const succeeds = async (player: Player): Promise<boolean> => {
    for await (const played of player.play(cells)) {
      await report(withStepNamed(played), { json, step: played.step.number });
      if (played.result.code || lifetime.over) return false;
    }
    return true;
  };
  if (await succeeds(steps)) {
    if (!json) out.print(`Ran ${count(file.steps.length, "step")}.`);
    return EXIT.ok;
  }
  if (!lifetime.over && !machine.interlock.paused()) await succeeds(recover);
  return lifetime.over ? EXIT.interrupted : EXIT.failed;
}
