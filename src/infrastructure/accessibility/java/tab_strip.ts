/** A strip of tabs that scrolls. Java says that every tab shows, and gives the place that it would have. */
import { encloses, hasArea, intersection, NO_AREA, type Rect } from "../../../domain/geometry.ts";
import type { Element } from "../../../domain/tree/element.ts";
import { childAt, type Component } from "./component.ts";

/** The length of a scroll arrow, as a share of a tab's height. The bridge does not list the arrows. */
const ARROW = 1;

const areas = new WeakMap<Component, Rect>();

/** Where the tabs can be seen. Both arrows stand at the strip's end, or one at each end. */
function areaForTabs(strip: Component): Rect {
  const { bounds, childCount } = strip.info;
  const [first = NO_AREA, last = NO_AREA] = [0, childCount - 1].map((at) => childAt(strip, at)?.info.bounds);
  if (!hasArea(first) || !hasArea(last) || (encloses(bounds, first) && encloses(bounds, last))) return bounds;
  const arrow = last.height * ARROW;
  const [start, size] = Math.abs(last.x - first.x) >= Math.abs(last.y - first.y)
    ? ["x", "width"] as const
    : ["y", "height"] as const;
  const before = first[start] < bounds[start] ? arrow : 0;
  return { ...bounds, [start]: bounds[start] + before, [size]: bounds[size] - before - 2 * arrow };
}

/** The part of a tab that its strip shows. A sliver counts as none. */
export function placeInStrip({ parent, info }: Component): Partial<Element> {
  if (!parent) return {};
  const area = areas.get(parent) ?? areaForTabs(parent);
  areas.set(parent, area);
  const bounds = intersection(info.bounds, area);
  const isSliver =
    Math.min(bounds.width, bounds.height) < Math.min(info.bounds.width, info.bounds.height) / 2;
  return isSliver
    ? { bounds: NO_AREA, offscreen: true, showsWhenSelected: info.states.has("showing") }
    : { bounds };
}
