/** What the parts of `set` are given, and what they answer. A value that was not taken is an error. */
import type { Element } from "../../../../domain/tree/element.ts";
import type { Node } from "../../../../domain/tree/view.ts";
import type { Call } from "../../../call.ts";

/** A call of `set`. */
export interface SetCall extends Call {
  /** Whether the pointer and the focus are to be left alone. */
  readonly background?: boolean;
}

/** The control that was seen to show a value, and how to tell from a later read that it still does. */
export interface Proof {
  readonly node: Node;
  shows(element: Element): boolean | Promise<boolean>;
}

/** How a control came to have its value. */
export interface SetResult {
  /** Whether it had the value before. */
  readonly alreadySet?: boolean;
  /** Whether its value could not be read back. */
  readonly unverified?: boolean;
  /** Whether it was set through its interface alone, so that the program's handlers may not have run. */
  readonly unnoticed?: boolean;
  /** Whether the text is in the field and no further, because leaving the field would lose it. */
  readonly uncommitted?: boolean;
  /** Its text, if it shows the value in another form. */
  readonly holds?: string;
  /** Without one, a later read only must not show the old value. */
  readonly proof?: Proof;
}

/** The control was given the value, and shows it. */
export const CHANGED: SetResult = {};

/** Nothing had to be done. */
export const ALREADY_SET: SetResult = { alreadySet: true };

/** Whether the control is to be worked by real input. */
export function byHand({ background }: SetCall): boolean {
  return !background;
}
