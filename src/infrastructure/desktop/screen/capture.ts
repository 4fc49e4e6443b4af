import { Win32Error } from "../../../../ffi/errors.ts";
import { BitBlt, CAPTUREBLT, SRCCOPY } from "../../../../ffi/generated/gdi32.ts";
import * as gdi from "../../../../ffi/generated/user32.ts";
import { type Reds, redsOf } from "../../../domain/changes/alarms.ts";
import { type Tiles, tilesOf } from "../../../domain/changes/pixels.ts";
import { hasArea, intersection, type Point, type Rect } from "../../../domain/geometry.ts";
import type { Capture, Shot } from "../../../domain/ports/screen.ts";
import type { Window } from "../../../domain/windows/window.ts";
import { Canvas } from "./canvas.ts";
import { finish } from "./finish.ts";

const BLANK_COLOUR = 0x606060;

function relative(rect: Rect, origin: Point): Rect {
  return { ...rect, x: rect.x - origin.x, y: rect.y - origin.y };
}

function copyScreen(canvas: Canvas, { x, y, width, height }: Rect): void {
  const screen = gdi.GetDC(0);
  try {
    // Without CAPTUREBLT, layered windows such as tooltips can be missing.
    if (!BitBlt(canvas.dc, 0, 0, width, height, screen, x, y, SRCCOPY | CAPTUREBLT)) {
      throw new Win32Error("Copying the screen");
    }
  } finally {
    gdi.ReleaseDC(0, screen);
  }
}

function isOneColour(canvas: Canvas): boolean {
  const pixels = canvas.pixels();
  const [first = 0] = pixels;
  return pixels.every((pixel) => ((pixel ^ first) & 0xffffff) === 0);
}

/** Has the window draw itself onto a canvas that shows `area`. Returns whether it did. */
function print(canvas: Canvas, area: Rect, window: Window): boolean {
  // This rectangle includes the invisible borders, which `bounds` leaves out.
  const outer = gdi.GetWindowRect(window.handle);
  if (!outer || gdi.IsHungAppWindow(window.handle)) return false;
  const frame = {
    x: outer.left,
    y: outer.top,
    width: outer.right - outer.left,
    height: outer.bottom - outer.top,
  };
  const shown = intersection(intersection(window.bounds, frame), area);
  if (!hasArea(shown)) return true;
  using own = new Canvas(frame);
  // Protected and some GPU-drawn windows report success and draw nothing.
  if (!gdi.PrintWindow(window.handle, own.dc, gdi.PW_RENDERFULLCONTENT) || isOneColour(own)) return false;
  canvas.copy(relative(shown, area), own, relative(shown, frame));
  return true;
}

/** Takes a picture. Blocks for as long as a covered window takes to draw itself. */
export function capture(shot: Shot): Capture {
  const { area, windows = [], covered, blank, passwords = [], marks, limit } = shot;
  using canvas = new Canvas(area);
  const finished = (): Capture => {
    for (const rect of passwords) canvas.fill(relative(rect, area), BLANK_COLOUR);
    return finish(canvas, { area, marks, limit });
  };
  copyScreen(canvas, area);
  for (const rect of blank) canvas.fill(relative(rect, area), BLANK_COLOUR);
  if (!covered) return finished();

  using screen = new Canvas(area);
  screen.pixels().set(canvas.pixels());
  let obscured = false;
  for (const window of windows) {
    if (print(canvas, area, window)) continue;
    // Its owner may have drawn over it just now.
    const place = relative(intersection(window.bounds, area), area);
    canvas.copy(place, screen, place);
    obscured = true;
  }
  return { ...finished(), obscured };
}

/** The tiles of an area as it is on the screen. */
export function readTiles(area: Rect): Tiles {
  using canvas = new Canvas(area);
  copyScreen(canvas, area);
  return tilesOf(area, canvas.pixels());
}

/** Which of the screen's pixels in the area are red. */
export function readReds(area: Rect): Reds {
  using canvas = new Canvas(area);
  copyScreen(canvas, area);
  return redsOf(area, canvas.pixels());
}
