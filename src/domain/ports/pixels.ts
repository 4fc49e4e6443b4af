import type { Reds } from "../changes/alarms.ts";
import type { Tiles } from "../changes/pixels.ts";
import type { Rect } from "../geometry.ts";

/** Enough of the screen to tell where it changes and what is red, and too little to tell what it shows. */
export interface Pixels {
  tiles(area: Rect, signal: AbortSignal): Promise<Tiles>;
  reds(area: Rect, signal: AbortSignal): Promise<Reds>;
}
