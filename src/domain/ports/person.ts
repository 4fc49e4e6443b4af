/** A key going down; a mouse button going down or the wheel turning; the pointer moving by more than a bump. */
export type InputKind = "key" | "button" | "move";

/** What the person has done since a watch began. Input that a program injects, ours included, does not count. */
export interface PersonWatch extends Disposable {
  /** When they last gave input of these kinds (by default, of any), by `performance.now()`. It only reads memory. */
  lastInput(kinds?: readonly InputKind[]): number | undefined;
}

/** The person at the keys and the mouse. Nothing here holds up their input. */
export interface Person {
  /** Resolves once no input can be missed. Watches may overlap; while there is none, nothing is observed. */
  watch(): Promise<PersonWatch>;
}
