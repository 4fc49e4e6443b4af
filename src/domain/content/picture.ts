import type { Point, Rect } from "../geometry.ts";
import { LIMITS } from "../limits.ts";

/** An encoded image. */
export interface Image {
  readonly data: Uint8Array;
  readonly mimeType: "image/png" | "image/jpeg";
  readonly width: number;
  readonly height: number;
}

/** A numbered box to draw around a labelled element. */
export interface Mark {
  readonly label: number;
  readonly bounds: Rect;
}

/** What a picture shows and how large it came out. */
export interface Framing {
  readonly area: Rect;
  readonly width: number;
  readonly height: number;
}

/** The screen pixel under the middle of a picture's pixel. */
export function toScreen({ area, width, height }: Framing, { x, y }: Point): Point {
  return {
    x: area.x + Math.floor((x + 0.5) * area.width / width),
    y: area.y + Math.floor((y + 0.5) * area.height / height),
  };
}

const PATCH = 28;

/** How large a picture may be. */
export interface PictureLimit {
  /** Pixels along its longer side. */
  readonly side: number;
  /** Squares of {@link PATCH} pixels that it takes to cover it. */
  readonly patches?: number;
  /** How many times it is enlarged, as far as the rest allows. */
  readonly zoom?: number;
}

/**
 * The limit for a call, given `--picture-size`. A picture that is too large for a model is shrunk on its way there,
 * and the points that the model then gives fall short.
 */
export function pictureLimit(side?: number): PictureLimit {
  return side === undefined ? { side: LIMITS.pictureSide, patches: LIMITS.picturePatches } : { side };
}

/** Pixels along its longer side up to which a region is enlarged, and how many times at most. */
const REGION = { side: 640, zoom: 4 };

/** The limit for a picture of a region, which is enlarged if it is small, so that its print can be read. */
export function regionLimit({ width, height }: Rect, limit: PictureLimit = pictureLimit()): PictureLimit {
  const fits = Math.floor(REGION.side / Math.max(width, height));
  return { ...limit, zoom: Math.max(1, Math.min(REGION.zoom, fits)) };
}

/** The largest size of the same shape that is within the limit, and no larger than it was unless that zooms. */
export function fitted(
  { width, height }: Pick<Rect, "width" | "height">,
  { side, patches = Infinity, zoom = 1 }: PictureLimit = pictureLimit(),
): Pick<Rect, "width" | "height"> {
  const longer = Math.max(width, height);
  for (let length = Math.min(side, longer * zoom);; length--) {
    const scaled = (pixels: number): number => Math.max(1, Math.round(pixels * length / longer));
    const size = { width: scaled(width), height: scaled(height) };
    if (
      length <= 1 || Math.ceil(size.width / PATCH) * Math.ceil(size.height / PATCH) <= patches
    ) return size;
  }
}
