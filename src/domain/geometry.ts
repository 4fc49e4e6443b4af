/** A position in physical pixels of the virtual screen; either coordinate can be negative. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** An area that includes its left and top edges and excludes the other two. */
export interface Rect extends Point {
  readonly width: number;
  readonly height: number;
}

/** The bounds of something that is nowhere. */
export const NO_AREA: Rect = { x: 0, y: 0, width: 0, height: 0 };

/** An area that holds every screen there could be. */
export const EVERYWHERE: Rect = { x: -1e6, y: -1e6, width: 2e6, height: 2e6 };

/** Whether the rectangle covers at least a pixel. */
export function hasArea(rect: Rect): boolean {
  return rect.width > 0 && rect.height > 0;
}

/** Whether the point lies in the rectangle. */
export function contains(rect: Rect, { x, y }: Point): boolean {
  return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

/** What two rectangles share, or {@link NO_AREA}. */
export function intersection(a: Rect, b: Rect): Rect {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  const height = Math.min(a.y + a.height, b.y + b.height) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : NO_AREA;
}

/** Whether two rectangles share a pixel. */
export function overlaps(a: Rect, b: Rect): boolean {
  return hasArea(intersection(a, b));
}

/** The smallest rectangle around all of `rects` that have an area. */
export function enclosing(rects: readonly Rect[]): Rect {
  return rects.filter(hasArea).reduce((a, b) => {
    if (!hasArea(a)) return b;
    const x = Math.min(a.x, b.x);
    const y = Math.min(a.y, b.y);
    const width = Math.max(a.x + a.width, b.x + b.width) - x;
    return { x, y, width, height: Math.max(a.y + a.height, b.y + b.height) - y };
  }, NO_AREA);
}

/** The pixel at the given fractions of the width and height; by default, the middle one. */
export function pointIn(rect: Rect, across = 0.5, down = 0.5): Point {
  return { x: Math.floor(rect.x + rect.width * across), y: Math.floor(rect.y + rect.height * down) };
}

/** `(x,y)` */
export function formatPoint({ x, y }: Point): string {
  return `(${x},${y})`;
}

/** `(x,y WxH)` */
export function formatRect({ x, y, width, height }: Rect): string {
  return `(${x},${y} ${width}x${height})`;
}

/** What is left of `rect` when `hole` is cut out of it. */
export function without(rect: Rect, hole: Rect): Rect[] {
  const cut = intersection(rect, hole);
  if (!hasArea(cut)) return [rect];
  const right = cut.x + cut.width;
  const bottom = cut.y + cut.height;
  return [
    { ...rect, height: cut.y - rect.y },
    { ...rect, y: bottom, height: rect.y + rect.height - bottom },
    { ...cut, x: rect.x, width: cut.x - rect.x },
    { ...cut, x: right, width: rect.x + rect.width - right },
  ].filter(hasArea);
}

/** What is left of `rect` outside all of the holes, as rectangles that do not overlap. */
export function withoutAll(rect: Rect, holes: readonly Rect[]): Rect[] {
  return holes.reduce((rest, hole) => rest.flatMap((part) => without(part, hole)), [rect]);
}

/** `outer`, moved as far into `area` as it fits, and further if `inner`, which moves with it, is still outside. */
export function shiftedToShow(outer: Rect, inner: Rect, area: Rect): Rect {
  const shift = (at: "x" | "y", size: "width" | "height"): number => {
    const into = (start: number, length: number): number =>
      Math.max(area[at], Math.min(start, area[at] + area[size] - length)) - start;
    const whole = into(outer[at], outer[size]);
    return whole + into(inner[at] + whole, inner[size]);
  };
  return { ...outer, x: outer.x + shift("x", "width"), y: outer.y + shift("y", "height") };
}

/** Whether all of `inner` lies within `outer`. */
export function encloses(outer: Rect, inner: Rect): boolean {
  return hasArea(inner) && formatRect(intersection(outer, inner)) === formatRect(inner);
}
