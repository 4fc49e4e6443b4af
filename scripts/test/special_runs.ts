/** The end-to-end files that a whole run takes at what UI Automation costs on Windows, or repeats for .NET Framework. */
import type { Framework } from "../../tests/rig/framework.ts";
import type { Cost } from "../../tests/rig/wine.ts";

/** One run of an end-to-end file, with the environment's cost and target unless it has its own. */
export interface Job {
  readonly file: string;
  readonly cost?: Cost;
  /** With a target, only the tests of Windows Forms run. */
  readonly framework?: Framework;
}

function at(cost: Cost | undefined, names: string[]): Job[] {
  return names.map((name) => ({ file: `tests/e2e/${name}_test.ts`, cost }));
}

/** The files that take longest. They come first, so that the desktops finish together. */
// deno-fmt-ignore
const LONGEST = [
  "web_libraries", "generated", "web", "web_adapter", "fallback", "stop_chord", "tasks", "capture", "permissions",
  "keyboard", "framework", "other_tables", "tables", "templates", "row_selectors", "set_oracle", "java",
];

/** The runs that a whole run begins with. A file is not run again, unless it is here only for a target. */
export const SPECIAL_RUNS: readonly Job[] = [
  ...at(undefined, LONGEST),
  ...at("slow", ["faults", "counts", "wait"]),
  { file: "tests/e2e/set_test.ts", framework: "4.5" },
  { file: "tests/e2e/menu_test.ts", framework: "4.5" },
  ...at("windows", ["menu", "state", "changes"]),
];
