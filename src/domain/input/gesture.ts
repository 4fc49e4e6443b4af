import type { Point } from "../geometry.ts";
import type { Chord, Modifier } from "./keys.ts";
import type { Button } from "./pointer.ts";

interface Addressed {
  /** By `performance.now()`, before the program could react. */
  readonly time: number;
  /** The handle of the top-level window that it went to, and that window's process. */
  readonly window: number;
  readonly pid: number;
}

/** A key that went down. A modifier by itself is a chord with no key. */
export interface KeyGesture extends Addressed {
  readonly kind: "key";
  readonly chord: Chord;
}

/** A mouse button that went down or up. */
export interface ButtonGesture extends Addressed {
  readonly kind: "press" | "release";
  readonly button: Button;
  readonly point: Point;
  readonly modifiers: readonly Modifier[];
}

/** One thing that the person did with the keys or the mouse. */
export type Gesture = KeyGesture | ButtonGesture | Addressed & { readonly kind: "wheel" };
