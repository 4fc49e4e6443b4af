import type { Variables } from "../domain/apps/variables.ts";
import type { PictureLimit } from "../domain/content/picture.ts";
import type { Point } from "../domain/geometry.ts";
import type { Node, Snapshot } from "../domain/tree/view.ts";
import type { Window } from "../domain/windows/window.ts";
import type { GuardedInput } from "./guarded_input.ts";
import type { StepHistory } from "./step_history.ts";
import type { StepRunner } from "./step_runner.ts";

/** What services learn about a call as it runs, for its error message and its records. */
export interface Trace {
  /** The window read or acted on, and the snapshot in which its elements were found. */
  window?: Window;
  snapshot?: Snapshot;
  /** What `target` and `to_target` turned out to be. */
  target?: Node;
  destination?: Node;
  /** Whether the call's text went to a password field. Absent if it never came to a field. */
  secret?: boolean;
  /** Whether it went to an area that cannot be read, where nothing would tell a password field. */
  blind?: boolean;
  /** The text of the stored secret that the call named. */
  stored?: string;
  /** What a plain field holds after part of a password strayed into it. */
  strayed?: string;
  /** How far it has come, as a line for progress notifications. */
  progress?: string;
}

/** One call of a tool, or one step of a batch. */
export interface Call {
  /** Aborts, with a `DeskError` as its reason, on cancellation, at the deadline and on the stop chord. */
  readonly signal: AbortSignal;
  /** Puts the deadline off, for work that is getting on and will end. Absent if the caller chose the deadline. */
  readonly postpone?: (milliseconds: number) => void;
  readonly trace: Trace;
  /** Sends all of its input. */
  readonly input: GuardedInput;
  /** Present if it is a step of a batch, a steps file or a job. */
  readonly steps?: StepRunner;
  /** The cells of the row that it is a step of, for a script. */
  readonly variables?: Variables;
  /** In a batch, where actions leave their changes to be reported once. */
  readonly history?: StepHistory;
  readonly pictureLimit?: PictureLimit;
}

/** The arguments that name a window and an element. */
export interface Where {
  readonly window?: string;
  readonly target?: string;
}

/** The arguments that say where to act: a target, a point, or only a window. */
export interface Place extends Where, Partial<Point> {
  readonly picture?: string;
}
