import type { Image } from "../../domain/content/picture.ts";
import type { FleetingText, Silence } from "../step_history.ts";
import type { Changes } from "./changes.ts";
import type { WindowRef } from "./rows.ts";

/** What a tool answers. */
export interface Reply {
  readonly text: string;
  readonly images?: readonly Image[];
  /** The text with a notice in it, if a line after it would spoil its format. */
  readonly withNotice?: (notice: string) => string;
  /** What the call read, for a step's `save`. */
  readonly yielded?: () => string | undefined;
  /** Whether it answered without having done what it was for. A model can read that; as a step, it fails. */
  readonly fellShort?: boolean;
}

/** A step of a batch that has run. Its data and its reply have been through redaction. */
export interface StepResult {
  readonly tool: string;
  readonly data: unknown;
  readonly reply: Reply;
  /** Present if it gave input that nothing was seen to answer. */
  readonly silence?: Silence;
}

/** The steps of a batch that ran, and what they changed between them. */
export interface BatchResult {
  readonly steps: readonly StepResult[];
  readonly changes?: Changes;
  readonly fleeting?: readonly FleetingText[];
  /** The dialogs that opened and closed again meanwhile. */
  readonly passed?: readonly WindowRef[];
}
