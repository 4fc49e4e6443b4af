import { overlaps, type Point, pointIn, type Rect } from "../../../domain/geometry.ts";
import { placeMarks } from "../../../domain/content/mark_layout.ts";
import type { Mark } from "../../../domain/content/picture.ts";
import type { Canvas } from "./canvas.ts";

/** Far apart in hue, so that neighbours differ, and all dark enough to carry white digits. */
const COLOURS = [0xd0101c, 0x0b57d0, 0x0a7a2f, 0x9c1ab1, 0xb35400, 0x00727d, 0xc2186b, 0x4a3fb5];
const WHITE = 0xffffff;
const FONT_PIXELS = 13;
const BADGE_HEIGHT = 13;
const BADGE_PADDING = 2;
const BORDER = 2;
/** The step in green, which is most of brightness, that makes an edge; and the share of edges in text. */
const EDGE = 48;
const EDGES_IN_TEXT = 0.15;

function colourOf(label: number): number {
  return COLOURS[label % COLOURS.length] ?? 0;
}

function outline(canvas: Canvas, box: Rect, rgb: number): void {
  const thickness = Math.min(box.width, box.height) < 10 * BORDER ? 1 : BORDER;
  canvas.fill({ ...box, height: thickness }, rgb);
  canvas.fill({ ...box, width: thickness }, rgb);
  canvas.fill({ ...box, y: box.y + box.height - thickness, height: thickness }, rgb);
  canvas.fill({ ...box, x: box.x + box.width - thickness, width: thickness }, rgb);
}

/** Counts the edges along each row. One a row is free, since a control's own border makes it. */
function detailIn(pixels: Uint32Array, stride: number, { x, y, width, height }: Rect): number {
  const green = (index: number): number => (pixels[index] ?? 0) >> 8 & 0xff;
  let edges = 0;
  for (let row = y; row < y + height; row++) {
    for (let at = row * stride + x + 1; at < row * stride + x + width; at++) {
      if (Math.abs(green(at) - green(at - 1)) > EDGE) edges++;
    }
  }
  return Math.min(1, Math.max(0, edges - height) / (width * height * EDGES_IN_TEXT));
}

function touches({ x, y, width, height }: Rect, other: Rect): boolean {
  return overlaps({ x: x - 1, y: y - 1, width: width + 2, height: height + 2 }, other);
}

function nearestIn(rect: Rect, { x, y }: Point): Point {
  return {
    x: Math.max(rect.x, Math.min(x, rect.x + rect.width - 1)),
    y: Math.max(rect.y, Math.min(y, rect.y + rect.height - 1)),
  };
}

/** Draws a box and a number for each mark on a canvas that shows `area`, at whatever scale. */
export function drawMarks(canvas: Canvas, area: Rect, marks: readonly Mark[]): void {
  if (marks.length === 0) return;
  using _font = canvas.useFont("Arial", FONT_PIXELS);
  const digit = canvas.measure("0");
  const pixels = canvas.pixels();
  const placed = placeMarks(marks, { area, width: canvas.width, height: canvas.height }, {
    badgeSize: (label) => ({
      width: String(label).length * digit.width + 2 * BADGE_PADDING,
      height: BADGE_HEIGHT,
    }),
    detailIn: (rect) => detailIn(pixels, canvas.width, rect),
  });
  for (const { label, box, badge } of placed.toReversed()) {
    outline(canvas, box, colourOf(label));
    if (!touches(badge, box)) canvas.line(pointIn(badge), nearestIn(box, pointIn(badge)), colourOf(label));
  }
  for (const { label, badge } of placed) {
    canvas.fill(badge, colourOf(label));
    const top = badge.y + Math.round((BADGE_HEIGHT - digit.height) / 2);
    canvas.write(String(label), { x: badge.x + BADGE_PADDING, y: top }, WHITE);
  }
}
