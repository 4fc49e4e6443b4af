import type { Rect } from "../geometry.ts";

/** One line at the top of the screen. It is there from the first `show` until it is disposed of. */
export interface Strip extends Disposable {
  /** `done`, from 0 to 1, draws a bar. */
  show(text: string, done?: number): void;
}

/** A frame on the screen. */
export interface Outline extends Disposable {
  /** Moves it around `bounds`, or hides it. */
  show(bounds: Rect | undefined): void;
}

/** What is drawn for the person over all windows. It takes no input or focus, and is in no window list or picture. */
export interface Overlays {
  /** `hint` follows the text. By default it names the stop chord. */
  strip(hint?: string): Strip;
  outline(): Outline;
}
