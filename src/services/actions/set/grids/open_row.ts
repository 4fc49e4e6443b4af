/** Lets a step of a list leave a grid's row open for the next, because a row may be valid only once it is whole. */
import { formatTarget, parseTarget } from "../../../../domain/selectors/selector.ts";
import type { Call } from "../../../call.ts";
import type { StepRunner } from "../../../step_runner.ts";

/** The lists of steps whose last step left a row uncommitted. */
const withOpenRow = new WeakSet<StepRunner>();

/** Whether the last step left a row uncommitted, for this one to go on in it. */
export function isRowOpen({ steps }: Call): boolean {
  return !!steps && withOpenRow.has(steps);
}

/** Takes note of whether this step leaves its row uncommitted. */
export function markRow({ steps }: Call, { open }: { open: boolean }): void {
  if (steps && open) withOpenRow.add(steps);
  else if (steps) withOpenRow.delete(steps);
}

/** What leads to the row, if the target is one of its cells. */
function rowNamedBy(target: string | undefined): string | undefined {
  const selector = target === undefined ? [] : parseTarget(target);
  const isCell = typeof selector !== "number" && selector.at(-1)?.part?.kind === "cell";
  return isCell ? formatTarget(selector.slice(0, -1)) : undefined;
}

/** Whether the next step uses the same tool on a cell of the same row. */
export function staysInRow({ steps }: Call): boolean {
  const { step: { tool, place } = {}, next } = steps ?? {};
  const { window = place?.window, target } = next?.place ?? {};
  if (next?.tool !== tool || window !== place?.window) return false;
  const row = rowNamedBy(place?.target);
  return row !== undefined && row === rowNamedBy(target);
}
