import type { Variables } from "../domain/apps/variables.ts";
import type { PictureLimit } from "../domain/content/picture.ts";
import type { Point } from "../domain/geometry.ts";
import type { Node, Snapshot } from "../domain/tree/view.ts";
import type { Window } from "../domain/windows/window.ts";
import type { Journal } from "./journal.ts";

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
  /** The text of the stored secret that the call named. */
  stored?: string;
  /** What a plain field holds after part of a password strayed into it. */
  strayed?: string;
  /** Whether input has been sent whose effect the reply or error has yet to account for. */
  sent?: boolean;
}

/** What the steps of a list know of each other. */
export interface Expected {
  /** The windows that their author has reckoned with. It is filled when the first step runs. */
  windows?: Set<number>;
  /** Until when, on the clock of `performance`, a button that has shown no effect may still open a dialog. */
  lateUntil?: number;
  /** Whether the step after this one does the same to another cell of its row. */
  staysInRow?: boolean;
  /** Whether the last step left a grid's row uncommitted, for this one to go on in it. */
  rowIsOpen?: boolean;
}

/** One call of a tool, or one step of a batch. */
export interface Call {
  /** Aborts, with a `DeskError` as its reason, on cancellation, at the deadline and on the stop chord. */
  readonly signal: AbortSignal;
  /** Puts the deadline off, for work that is getting on and will end. Absent if the caller chose the deadline. */
  readonly postpone?: (milliseconds: number) => void;
  readonly trace: Trace;
  /** Shared by the steps of a batch or a steps file, which were written before any of them ran. */
  readonly expected?: Expected;
  /** The cells of the row that it is a step of, for a script. */
  readonly variables?: Variables;
  /** In a batch, where actions leave their changes to be reported once. */
  readonly journal?: Journal;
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
