import { DwmGetWindowAttribute, DWMWA_CLOAKED } from "../../../../ffi/generated/dwmapi.ts";
import { BitBlt, SRCCOPY } from "../../../../ffi/generated/gdi32.ts";
import * as win from "../../../../ffi/generated/user32.ts";
import { cornersIn, hasUprightEdge, type Tiles, tilesIn, tilesOf } from "../../../domain/changes/pixels.ts";
import {
  encloses,
  formatRect,
  hasArea,
  intersection,
  overlaps,
  type Rect,
  withoutAll,
} from "../../../domain/geometry.ts";
import { listMonitors, outerBounds, visibleBounds } from "../windows/bounds.ts";
import { Canvas } from "./canvas.ts";

/** The order of windows can change while it is walked, so the walk has an end. */
const MOST_WINDOWS = 10_000;

/** The constants of the FNV-1a hash. */
const FNV = { start: 0x811c9dc5, prime: 0x01000193 };

/** A window that lies over another. */
export interface Cover {
  readonly handle: number;
  readonly bounds: Rect;
}

function coversOf(window: number): Cover[] | undefined {
  const covers: Cover[] = [];
  let other = win.GetWindow(win.GetDesktopWindow(), win.GW_CHILD);
  for (let count = 0; other && count < MOST_WINDOWS; count++, other = win.GetWindow(other, win.GW_HWNDNEXT)) {
    if (other === window) return covers;
    if (!win.IsWindowVisible(other)) continue;
    const cloak = new Uint32Array(1);
    DwmGetWindowAttribute(other, DWMWA_CLOAKED, cloak, cloak.byteLength);
    if (!cloak[0]) covers.push({ handle: other, bounds: outerBounds(other) });
  }
}

/** How a window looks on the screen at one moment, for telling whether a part of it looks the same at another. */
export class WindowPixels implements Disposable {
  readonly #window: number;
  readonly #bounds: Rect;
  readonly #canvas: Canvas;
  readonly #monitors = listMonitors().map(({ bounds }) => bounds);
  /** Absent if the screen does not show the window's own pixels anywhere. */
  #covers?: Cover[];

  constructor(window: number) {
    this.#window = window;
    const { width, height } = this.#bounds = visibleBounds(window);
    this.#canvas = new Canvas({ width: Math.max(1, width), height: Math.max(1, height) });
    this.update(this.#bounds);
  }

  /** Takes the pixels within `rect` from the screen again. The time goes with its size. */
  update(rect: Rect): void {
    const { x, y, width, height } = intersection(rect, this.#bounds);
    const [left, top] = [x - this.#bounds.x, y - this.#bounds.y];
    const screen = win.GetDC(0);
    const copied = BitBlt(this.#canvas.dc, left, top, width, height, screen, x, y, SRCCOPY);
    win.ReleaseDC(0, screen);
    // A window that is kept out of captures leaves black, or what is behind it.
    this.#covers = copied && !win.GetWindowDisplayAffinity(this.#window) ? coversOf(this.#window) : undefined;
  }

  /** A digest of the window's pixels within `rect`. Nothing if any of them cannot be seen, or all are of one colour. */
  digest(rect: Rect): string | undefined {
    const area = intersection(rect, this.#bounds);
    const isOnScreen = this.#monitors.some((monitor) =>
      formatRect(intersection(monitor, area)) === formatRect(area)
    );
    if (!hasArea(area) || !isOnScreen || !this.#covers?.every((cover) => !overlaps(cover.bounds, area))) {
      return undefined;
    }
    const pixels = this.#canvas.pixels();
    const { x, y, width } = this.#bounds;
    const corner = (area.y - y) * width + area.x - x;
    const first = pixels[corner] ?? 0;
    let [hash, variety] = [FNV.start, 0];
    for (let row = 0; row < area.height; row++) {
      for (let at = corner + row * width, end = at + area.width; at < end; at++) {
        const pixel = (pixels[at] ?? 0) & 0xffffff;
        hash = Math.imul(hash ^ pixel, FNV.prime);
        hash ^= hash >>> 15;
        variety |= pixel ^ first;
      }
    }
    return variety & 0xffffff ? `${formatRect(area)} ${hash}` : undefined;
  }

  /** The windows that lie over this one. */
  get covers(): readonly Cover[] {
    return this.#covers ?? [];
  }

  /** The parts of `rect` in which the screen does not show the window. */
  unseen(rect: Rect): Rect[] {
    if (!this.#covers) return [rect];
    const covered = this.#covers.map(({ bounds }) => intersection(bounds, rect)).filter(hasArea);
    return [...covered, ...withoutAll(rect, this.#monitors)];
  }

  /** The window's tiles. One that cannot be seen is `NaN`, and so are all if the capture is of one colour. */
  tiles(): Tiles {
    const area = this.#bounds;
    const pixels = this.#canvas.pixels();
    const hashes = [...tilesOf(area, pixels).hashes];
    const unseen = pixels.some((pixel) => pixel !== pixels[0]) ? this.unseen(area) : [area];
    for (const tile of unseen.flatMap((rect) => tilesIn(area, rect))) hashes[tile] = NaN;
    return { area, hashes };
  }

  /** The pixels of `rect`, row by row. None if any of them cannot be seen. */
  within(rect: Rect): number[] {
    if (!encloses(this.#bounds, rect) || this.unseen(rect).length > 0) return [];
    const { x, y, width } = this.#bounds;
    const pixels = this.#canvas.pixels();
    return Array.from({ length: rect.height }, (_, row) => {
      const first = (rect.y - y + row) * width + rect.x - x;
      return [...pixels.subarray(first, first + rect.width)];
    }).flat();
  }

  /** How much detail `rect` shows, as `cornersIn` counts it. */
  corners(rect: Rect): number {
    return cornersIn(this.#bounds, this.#canvas.pixels(), rect);
  }

  /** Whether `rect` shows the side of a box. */
  hasUprightEdge(rect: Rect): boolean {
    return hasUprightEdge(this.#bounds, this.#canvas.pixels(), rect);
  }

  [Symbol.dispose](): void {
    this.#canvas[Symbol.dispose]();
  }
}
