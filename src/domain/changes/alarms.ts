/** The red by which programs mark a wrong value without telling UI Automation, and the green of a right one. */
import type { Rect } from "../geometry.ts";

/** How far from a control's edge a frame can lie, in pixels. */
const FRAME_REACH = 3;

/** A frame has so many sides of which this share is red. The edge of a scrolling panel can cut off the fourth. */
const FRAME_SIDES = 3;
const FRAME_SHARE = 0.7;

/** How much of its square a green tick takes, bare or on a disc. */
const GREEN_SHARE = { least: 0.1, most: 0.9 };

/** Which pixels of an area are red, row by row: 1 or 0. */
export interface Reds {
  readonly area: Rect;
  readonly mask: Uint8Array;
  /** A hash of all of its pixels. */
  readonly hash?: number;
}

/** The red around a control. */
export interface Alarm {
  /** Its own border is red. */
  readonly frame?: boolean;
  /** A red frame is drawn just outside it. */
  readonly outerFrame?: boolean;
  /** Something red stands right after it. */
  readonly icon?: boolean;
  /** The same while the control and its surroundings look the same. */
  readonly hash?: number;
}

/** Whether a colour, with channels from 0 to 255, is red. Orange and pink are not. */
export function isRed(red: number, green: number, blue: number): boolean {
  return red - Math.max(green, blue) >= 100 && Math.abs(green - blue) <= 50;
}

/** Whether an icon's pixels, as `0xRRGGBB`, show a green mark and no colour of warning. All green is only a background. */
export function isGreenMark(pixels: readonly number[]): boolean {
  const colours = pixels.map((pixel) => [pixel >> 16 & 0xff, pixel >> 8 & 0xff, pixel & 0xff] as const);
  const share = colours.filter(([red, green, blue]) => green - Math.max(red, blue) >= 40).length /
    pixels.length;
  // Red, orange and yellow all have much more red in them than blue.
  return share >= GREEN_SHARE.least && share <= GREEN_SHARE.most &&
    !colours.some(([red, green, blue]) => red >= green && red - blue >= 100);
}

/** The reds of `area`, from its pixels as `0xRRGGBB`. */
export function redsOf(area: Rect, pixels: Uint32Array): Reds {
  const mask = Uint8Array.from(
    pixels,
    (pixel) => Number(isRed(pixel >> 16 & 0xff, pixel >> 8 & 0xff, pixel & 0xff)),
  );
  return {
    area,
    mask,
    hash: pixels.reduce((hash, pixel) => Math.imul(hash + (pixel & 0xffffff), 0x01000193), 0),
  };
}

function grown({ x, y, width, height }: Rect, by: number): Rect {
  return { x: x - by, y: y - by, width: width + by * 2, height: height + by * 2 };
}

/** Where an error icon stands: a square of one line's height, after the control. */
function iconPlace({ x, y, width, height }: Rect): Rect {
  return { x: x + width, y, width: Math.min(height, 48) + FRAME_REACH, height };
}

/** The area that {@link alarmAround} needs. */
export function areaAround(control: Rect): Rect {
  const area = grown(control, FRAME_REACH);
  return { ...area, width: area.width + iconPlace(control).width };
}

function redCount({ area, mask }: Reds, { x, y, width, height }: Rect): number {
  let count = 0;
  for (let row = y - area.y; row < y - area.y + height; row++) {
    for (let column = x - area.x; column < x - area.x + width; column++) {
      count += mask[row * area.width + column] ?? 0;
    }
  }
  return count;
}

/** The red around the control, in the pixels of {@link areaAround}. */
export function alarmAround(control: Rect, reds: Reds): Alarm {
  const redSides = (distance: number): boolean[] => {
    const ring = grown(control, distance);
    return [
      ...[ring.y, ring.y + ring.height - 1].map((y) => ({ ...ring, y, height: 1 })),
      ...[ring.x, ring.x + ring.width - 1].map((x) => ({ ...ring, x, width: 1 })),
    ].map((side) => redCount(reds, side) >= side.width * side.height * FRAME_SHARE);
  };
  // A frame that is drawn around a cell need not be equally far from each side of the field in it.
  const isFrame = (...distances: number[]): boolean => {
    const rings = distances.map(redSides);
    return [0, 1, 2, 3].filter((side) => rings.some((ring) => ring[side])).length >= FRAME_SIDES;
  };
  // A control on a red background has no frame.
  const isOnRed = [1, 2, 3].every((distance) => isFrame(distance));
  const place = iconPlace(control);
  return {
    frame: !isOnRed && isFrame(0, -1),
    outerFrame: !isOnRed && isFrame(1, 2, 3),
    hash: reds.hash,
    icon: redCount(reds, place) >= place.width ** 2 / 10,
  };
}

/** Whether the text in the area is written in red. Smoothing gives black letters a few red pixels too. */
export function isRedText(reds: Reds): boolean {
  return redCount(reds, reds.area) >= reds.area.height * 2;
}
