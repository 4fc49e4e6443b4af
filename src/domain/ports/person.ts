import type { Point } from "../geometry.ts";
import type { Gesture } from "../input/gesture.ts";

/**
 * `modifier` is Ctrl, Alt, Shift or Win going down, and `key` is any other key. `button` is a mouse button going down
 * or the wheel turning. `move` is the pointer moving by more than a bump.
 */
export type InputKind = "key" | "modifier" | "button" | "move";

/** What the person has done since a watch began. Input that a program injects, ours included, does not count. */
export interface PersonWatch extends Disposable {
  /** When they last gave input of these kinds (by default, of any), by `performance.now()`. It only reads memory. */
  lastInput(kinds?: readonly InputKind[]): number | undefined;
}

/** The person at the keys and the mouse. Nothing here holds up their input. */
export interface Person {
  /** Resolves once no input can be missed. Watches may overlap; while there is none, nothing is observed. */
  watch(): Promise<PersonWatch>;
  /**
   * Tells `listener` of each gesture as it is made, until the result is disposed of. Injected input counts here,
   * since that is how an on-screen keyboard or a remote viewer gives the person's.
   */
  listen(listener: (gesture: Gesture) => void): Promise<Disposable>;
  pointer(): Point | undefined;
}
