import type { Rect } from "../geometry.ts";
import type { Image, Mark, PictureLimit } from "../content/picture.ts";
import type { Window } from "../windows/window.ts";

/** What to put in a picture. All rectangles are in screen pixels, or for a tab in page pixels. */
export interface Shot {
  readonly area: Rect;
  /** If given, the picture shows these (the last on top) even where other windows cover them. */
  readonly windows?: readonly Window[];
  /** Whether something else covers part of `windows`, so that the screen alone will not do. */
  readonly covered?: boolean;
  /** Areas to paint over wherever the pixels come from the screen. */
  readonly blank: readonly Rect[];
  /** Fields that show a password, to paint over wherever the pixels come from. */
  readonly passwords?: readonly Rect[];
  readonly marks: readonly Mark[];
  readonly limit?: PictureLimit;
}

/** A picture of exactly the area asked for, scaled down as far as its limit and `LIMITS` demand. */
export interface Capture extends Image {
  /** Whether covered windows would not draw themselves, so that the picture shows what lies over them. */
  readonly obscured?: boolean;
}

/** Pictures of the desktop. */
export interface Screen {
  capture(shot: Shot, signal: AbortSignal): Promise<Capture>;
}
