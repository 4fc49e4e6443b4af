/** The order in which a person reads a form. Toolkits list controls in the order of their creation, or its reverse. */
import { encloses, hasArea, type Rect } from "../geometry.ts";
import type { Element } from "./element.ts";
import { roles } from "./roles.ts";

/** Containers that lay out controls freely. The order in a menu, a toolbar or a collection is meant. */
const LAYOUTS = roles("window", "pane", "group", "custom", "tabitem");

/** Pixels by which neighbours can overlap and still stand on different lines, or in different columns. */
const OVERLAP = 3;

/** A child and its position among the children. */
interface Placed {
  readonly index: number;
  readonly bounds: Rect;
}

/** Splits wherever a straight cut across this axis passes between all of the children. */
function bands(children: readonly Placed[], start: "x" | "y", size: "width" | "height"): Placed[][] {
  const found: Placed[][] = [];
  let end = -Infinity;
  for (const child of children.toSorted((a, b) => a.bounds[start] - b.bounds[start])) {
    if (child.bounds[start] >= end - OVERLAP) found.push([]);
    found.at(-1)?.push(child);
    end = Math.max(end, child.bounds[start] + child.bounds[size]);
  }
  return found;
}

/** Lines from the top, and each from the left. A frame comes before what it surrounds. */
function ordered(children: readonly Placed[]): Placed[] {
  if (children.length < 2) return [...children];
  const lines = bands(children, "y", "height");
  const parts = lines.length > 1 ? lines : bands(children, "x", "width");
  if (parts.length > 1) return parts.flatMap(ordered);
  const asGiven = children.toSorted((a, b) => a.index - b.index);
  const size = ({ bounds }: Placed): number => bounds.width * bounds.height;
  const largest = asGiven.reduce((best, child) => size(child) > size(best) ? child : best);
  const rest = asGiven.filter((child) => child !== largest);
  const isFrame = rest.some((child) => size(child) < size(largest) && encloses(largest.bounds, child.bounds));
  return isFrame ? [largest, ...ordered(rest)] : asGiven;
}

/** The positions of the element's children, in reading order. One without a place follows the one before it. */
export function readingOrder({ source, role, cell, children }: Element): number[] {
  // A web page's order is its author's.
  if (source === "cdp" || cell || !LAYOUTS.has(role)) return children.map((_, index) => index);
  const placed: Placed[] = [];
  const followers = new Map<number, number[]>([[-1, []]]);
  for (const [index, { bounds }] of children.entries()) {
    if (!hasArea(bounds)) followers.get(placed.at(-1)?.index ?? -1)?.push(index);
    else {
      placed.push({ index, bounds });
      followers.set(index, [index]);
    }
  }
  return [-1, ...ordered(placed).map(({ index }) => index)].flatMap((index) => followers.get(index) ?? []);
}
