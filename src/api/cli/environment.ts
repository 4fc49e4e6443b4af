import { valueOf } from "../../domain/apps/variables.ts";
import { log } from "../log.ts";
import type { Host } from "./host.ts";
import { checkSpelling, type Environment } from "./setting_flags.ts";

export type { Environment };

/** The variables of this process. Throws if one of them is a misspelt limit. */
export function environmentOf(host: Pick<Host, "variables">): Environment {
  const variables = host.variables?.() ?? Deno.env.toObject();
  checkSpelling(Object.keys(variables)).forEach((line) => log.warn(line));
  return (name) => valueOf(variables, name);
}
