/** The example of docs/automations.md, for the tests and the benchmark. */
import { join } from "node:path";
import { checkout } from "./platform.ts";

const PAGE = Deno.readTextFileSync(join(checkout, "docs/automations.md"));
const [steps, rows, command, results, branching] = [...PAGE.matchAll(/^```\w+\n(.*?)^```/gms)].map((
  [, block],
) => block);

/** Its blocks. `flags` are the words of its command. */
export const EXAMPLE = { steps, rows, results, branching, flags: command.trim().split(" ").slice(1) };
