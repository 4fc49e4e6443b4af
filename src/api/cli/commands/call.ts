import type { Tool } from "../../../tools/tool.ts";
import { assemble } from "../../assemble.ts";
import { Lifetime } from "../../lifetime.ts";
import type { Router } from "../../router.ts";
import type { Request } from "../command.ts";
import { switched } from "../flags.ts";
import { openMachine } from "../host.ts";
import { requireLastingNames } from "../../replay/fleeting_names.ts";
import { exitCodeOf, report } from "../report.ts";
import { EXIT } from "../terminal.ts";
import { argumentsOf } from "../tool_flags.ts";

function passes(router: Router, name: string, args: unknown): boolean {
  try {
    router.check(name, args);
    return true;
  } catch {
    return false;
  }
}

/** `deskhand TOOL --argument value` */
export async function callOnce(tool: Tool, request: Request): Promise<number> {
  const { host, settings, values } = request;
  const args = argumentsOf(tool, request);
  using machine = openMachine(host, settings);
  machine.warm();
  const router = assemble(machine, settings, { keep: ["write"], files: [values.get("out")?.[0] ?? "."] });
  // A call that the router will refuse is still made, so that the audit has it.
  if (passes(router, tool.name, args)) requireLastingNames(tool.name, args);
  await using lifetime = new Lifetime(router);
  const result = await lifetime.call(tool.name, args);
  await report(result, { json: switched(request, "json"), picture: values.get("out")?.[0] });
  return lifetime.over ? EXIT.interrupted : result.fellShort ? EXIT.failed : exitCodeOf(result.code);
}
