/** Where the screen changed, for areas of which nothing else can be known. */
import { enclosing, hasArea, intersection, overlaps, type Rect } from "../geometry.ts";

/** Pixels along a tile's side. */
export const TILE = 8;

/** Changed tiles that lie this close belong together, as the letters of a line do. */
const NEAR = TILE * 2;

/** Past this many separate areas, one around them all is given. */
const MOST_AREAS = 4;

/** The difference in brightness, of 765, at which two pixels make an edge. */
const CONTRAST = 100;

/** A hash of each tile of an area, row by row. */
export interface Tiles {
  readonly area: Rect;
  readonly hashes: readonly number[];
}

/** The tiles of `area`, from its pixels row by row. */
export function tilesOf(area: Rect, pixels: Uint32Array): Tiles {
  const across = Math.ceil(area.width / TILE);
  const hashes = new Int32Array(across * Math.ceil(area.height / TILE));
  for (let y = 0; y < area.height; y++) {
    const first = Math.floor(y / TILE) * across;
    const lineEnd = (y + 1) * area.width;
    for (let tile = first, at = y * area.width; at < lineEnd; tile++) {
      let hash = hashes[tile] ?? 0;
      for (const end = Math.min(at + TILE, lineEnd); at < end; at++) {
        hash = Math.imul(hash + ((pixels[at] ?? 0) & 0xffffff), 0x01000193);
      }
      hashes[tile] = hash;
    }
  }
  return { area, hashes: [...hashes] };
}

function grown({ x, y, width, height }: Rect): Rect {
  return { x: x - NEAR, y: y - NEAR, width: width + NEAR * 2, height: height + NEAR * 2 };
}

/** The areas in which two readings of the same tiles differ, as far as they lie `within` those given. */
export function changedAreas({ area, hashes }: Tiles, after: Tiles, within: readonly Rect[]): Rect[] {
  let areas: Rect[] = [];
  for (const [index, hash] of hashes.entries()) {
    if (hash === after.hashes[index]) continue;
    const changed = enclosing(within.map((rect) => intersection(rect, tileAt(area, index))));
    if (!hasArea(changed)) continue;
    const near = areas.filter((other) => overlaps(other, grown(changed)));
    areas = [...areas.filter((other) => !near.includes(other)), enclosing([...near, changed])];
  }
  return areas.length > MOST_AREAS ? [enclosing(areas)] : areas.toSorted((a, b) => a.y - b.y || a.x - b.x);
}

/** The numbers of the tiles of `area` that `rect` touches. */
export function tilesIn(area: Rect, rect: Rect): number[] {
  const part = intersection(area, rect);
  if (!hasArea(part)) return [];
  const across = Math.ceil(area.width / TILE);
  const [x, y] = [part.x - area.x, part.y - area.y];
  const tiles: number[] = [];
  for (let row = Math.floor(y / TILE); row * TILE < y + part.height; row++) {
    for (let column = Math.floor(x / TILE); column * TILE < x + part.width; column++) {
      tiles.push(row * across + column);
    }
  }
  return tiles;
}

/** Where the tile of that number lies. */
export function tileAt(area: Rect, tile: number): Rect {
  const across = Math.ceil(area.width / TILE);
  const [column, row] = [tile % across, Math.floor(tile / across)];
  return { x: area.x + column * TILE, y: area.y + row * TILE, width: TILE, height: TILE };
}

function contrast(pixels: Uint32Array, one: number, other: number): number {
  const brightness = (pixel = 0): number => (pixel & 0xff) + (pixel >> 8 & 0xff) + (pixel >> 16 & 0xff);
  return Math.abs(brightness(pixels[one]) - brightness(pixels[other]));
}

/**
 * How many pixels of `rect` stand out from both their left and their upper neighbour. Letters and drawings have many
 * such corners; a plain or shaded background has none, and a frame has a few.
 */
export function cornersIn(area: Rect, pixels: Uint32Array, rect: Rect): number {
  const part = intersection(area, rect);
  let corners = 0;
  for (let row = 1; row < part.height; row++) {
    const first = (part.y - area.y + row) * area.width + part.x - area.x;
    for (let at = first + 1; at < first + part.width; at++) {
      if (pixels[at] === pixels[at - 1]) continue;
      if (Math.min(contrast(pixels, at, at - 1), contrast(pixels, at, at - area.width)) > CONTRAST) corners++;
    }
  }
  return corners;
}

/** Whether, somewhere in `rect`, most of a column of pixels differs from the column before it. */
export function hasUprightEdge(area: Rect, pixels: Uint32Array, rect: Rect): boolean {
  const part = intersection(area, rect);
  for (let column = 1; column < part.width; column++) {
    const top = (part.y - area.y) * area.width + part.x - area.x + column;
    let differing = 0;
    for (let at = top; at < top + part.height * area.width; at += area.width) {
      differing += Number(contrast(pixels, at, at - 1) > CONTRAST / 2);
    }
    if (differing > part.height * 0.6) return true;
  }
  return false;
}
