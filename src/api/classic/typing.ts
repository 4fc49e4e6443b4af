import type { Point } from "../../domain/geometry.ts";
import type { Result } from "../router.ts";
import type { Forward, RealCall } from "./definition.ts";
import { readState } from "./reading.ts";

/** What `Type-Tool` is asked. */
export interface TypeArguments {
  readonly loc?: Point;
  readonly text: string;
  readonly clear?: boolean;
  readonly press_enter?: boolean;
}

/** The label of the document that has the keyboard, if one has. */
async function focusedDocument(forward: Forward): Promise<number | undefined> {
  const { state } = await readState(forward, { max_elements: 1 });
  return state?.windows.find(({ focus }) => focus?.row.role === "document")?.focus?.row.label;
}

/** Clicks at `loc` and types there. */
export async function typeAt(
  { loc, text, clear, press_enter }: TypeArguments,
  forward: Forward,
): Promise<Result> {
  const type: RealCall = { tool: "type", arguments: { text, clear, enter: press_enter } };
  if (!loc) return await forward(type);
  const result = await forward({ tool: "click", arguments: { ...loc } }, type);
  // `type` clears a document only if it is named, and here a point is the only way to name one.
  const refused = (result.failure?.batch?.failure ?? result.failure)?.needsTarget;
  const target = refused ? await focusedDocument(forward) : undefined;
  return target === undefined ? result : await forward({ ...type, arguments: { ...type.arguments, target } });
}
