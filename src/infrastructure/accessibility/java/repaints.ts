/** Which parts of a Java window look different from how they did when it was last read. */
import * as win from "../../../../ffi/generated/user32.ts";
import { tileAt, type Tiles, tilesIn } from "../../../domain/changes/pixels.ts";
import { formatRect, overlaps, type Rect } from "../../../domain/geometry.ts";
import type { Cover, WindowPixels } from "../../desktop/screen/window_pixels.ts";
import { programOf, styleOf } from "../messages/facts.ts";

/** How a window looked when it was read. A tile that could not be seen is `NaN`, which equals nothing. */
export interface Appearance {
  readonly area: Rect;
  /** With its popups. */
  readonly top: readonly number[];
  /** Without them: where one lay, as it looked before that came. */
  readonly beneath: readonly number[];
}

/** Whether the cover is the window's own menu or modal dialog, behind which the window takes no input. */
function isOwn(cover: Cover, window: number): boolean {
  const isFramed = (styleOf(cover.handle) & win.WS_CAPTION) === win.WS_CAPTION;
  return programOf(cover.handle) === programOf(window) && (!isFramed || !win.IsWindowEnabled(window));
}

/** Compares a window's pixels with those of its last read. What its own popups hide counts as unchanged. */
export class Repaints {
  readonly #now: Tiles;
  readonly #last?: Appearance;
  readonly #hidden = new Set<number>();
  readonly #changed: Partial<Record<"top" | "beneath", (Rect & { tile: number })[]>> = {};

  constructor(window: number, pixels: WindowPixels, last?: Appearance) {
    this.#now = pixels.tiles();
    this.#last = last && formatRect(last.area) === formatRect(this.#now.area) ? last : undefined;
    for (const cover of pixels.covers) if (isOwn(cover, window)) this.hide(cover.bounds);
  }

  /** Whether there is a last read to compare with. A window that has moved has none. */
  get canCompare(): boolean {
    return this.#last !== undefined;
  }

  /** Notes that a popup lies there. */
  hide(rect: Rect): void {
    for (const tile of tilesIn(this.#now.area, rect)) this.#hidden.add(tile);
  }

  /** The tiles of `rect` that have changed, in a popup or else in what lies beneath the popups. */
  within(rect: Rect, { inPopup }: { inPopup: boolean }): Rect[] {
    const { area, hashes } = this.#now;
    const layer = inPopup ? "top" : "beneath";
    const before = this.#last?.[layer] ?? [];
    const changed = this.#changed[layer] ??= [...hashes.keys()].filter((tile) =>
      hashes[tile] !== before[tile]
    )
      .map((tile) => ({ tile, ...tileAt(area, tile) }));
    return changed.filter((place) => overlaps(place, rect) && (inPopup || !this.#hidden.has(place.tile)));
  }

  /** Whether the window still looks as it did when this read began. */
  isSameAs({ hashes }: Tiles): boolean {
    return this.#now.hashes.every((hash, tile) => Object.is(hash, hashes[tile]));
  }

  /** What the next read compares with. `after` is how the window looked once this one had ended. */
  appearance(after: Tiles = this.#now): Appearance {
    const { area, hashes } = this.#now;
    // What was painted during the read may have been read in either state.
    const top = hashes.map((hash, tile) => hash === after.hashes[tile] ? hash : NaN);
    const beneath = top.map((hash, tile) => this.#hidden.has(tile) ? this.#last?.beneath[tile] ?? NaN : hash);
    return { area, top, beneath };
  }
}
