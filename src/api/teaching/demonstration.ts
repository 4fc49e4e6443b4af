/** One row as it was entered, by a model or by a person. */
import type { Node, Snapshot } from "../../domain/tree/view.ts";
import type { Window } from "../../domain/windows/window.ts";

/** A step's arguments. */
export type Arguments = Readonly<Record<string, unknown>>;

/** A step as it was done. Its values are still those of the row, and its names last. */
export interface ShownStep {
  readonly tool: string;
  readonly arguments: Arguments;
  /** Its element and window, and how things stood before it, where those are known. */
  readonly target?: Node;
  readonly window?: Window;
  readonly before?: Snapshot;
  /** Present if it fills a password field. `text` serves only to find a column, and is never written. */
  readonly password?: { readonly text?: string };
  /** Whether its value may have been read too early, or in part. */
  readonly unsure?: boolean;
  /** Whether nobody did it: the field held that value already. It is kept only if a column turns out to be for it. */
  readonly implied?: boolean;
}

/** The steps, and how things stood after the last. */
export interface Demonstration {
  readonly steps: readonly ShownStep[];
  readonly end?: Snapshot;
  /** What to say of anything that was left out. */
  readonly notes?: readonly string[];
}

/** Whether the step gives a control a value, and does nothing else. */
export function fillsField({ tool, arguments: args }: ShownStep): boolean {
  return tool === "set" || (tool === "type" && !args.enter);
}
