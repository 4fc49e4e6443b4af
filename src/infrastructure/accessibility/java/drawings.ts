/**
 * Finds what a program draws itself. The bridge lists such a component as an empty panel, or leaves it out, so only the
 * pixels tell it from a spacer.
 */
import { intersection, type Rect, withoutAll } from "../../../domain/geometry.ts";
import type { Element } from "../../../domain/tree/element.ts";
import type { WindowPixels } from "../../desktop/screen/window_pixels.ts";
import { type Component, unscrolled } from "./component.ts";

/** Java's roles for a component that paints nothing of its own unless its program does. */
const SURFACES = new Set(["panel", "viewport", "split pane", "swing component", "awt component", "unknown"]);

/** Pixels that a drawing must measure each way to be worth a row. */
const LEAST_SIZE = 40;

/** Pixels at a panel's edge that its border may take, and at its top that the border's title may. */
const BORDER = 4;
const TITLE = 32;

/** The corners of about three letters. A frame has fewer. */
const LEAST_CORNERS = 16;

/** The share of its window from which an area that cannot be seen is taken to hold a drawing. */
const LARGE = 0.25;

/** The last part of the id of a drawing that lies beside other components. */
export const DRAWING = "drawing";

/** What can be seen of a window. */
export interface Sight {
  readonly pixels: WindowPixels;
  /** The popups and inner windows that lie in front. */
  readonly inFront: readonly Rect[];
}

function sizeOf(...rects: Rect[]): number {
  return rects.reduce((sum, { width, height }) => sum + width * height, 0);
}

/** Whether the area shows more than a background. Nothing if too much of it is hidden to tell. */
function showsDetail(area: Rect, { pixels, inFront }: Sight): boolean | undefined {
  const seen = withoutAll(area, [...inFront, ...pixels.unseen(area)]);
  if (seen.reduce((sum, part) => sum + pixels.corners(part), 0) >= LEAST_CORNERS) return true;
  return sizeOf(...seen) === sizeOf(area) ? false : undefined;
}

/** The element for a drawing that lies in a component, beside its children. */
export function drawingIn({ id }: Component, bounds: Rect): Element {
  return {
    source: "java",
    id: `${id}/${DRAWING}`,
    role: "pane",
    name: "",
    bounds,
    opaque: true,
    children: [],
  };
}

/** The largest area of the component that shows something which none of its `children` accounts for. */
export function drawnArea(
  component: Component,
  { children, sight, wasDrawn }: { children: readonly Rect[]; sight: Sight; wasDrawn?: boolean },
): Rect | undefined {
  const { info, parent, bridge } = component;
  const isCanvas = info.role === "canvas";
  // A root pane's panel is its glass pane, through which everything else shows.
  if ((!SURFACES.has(info.role) && !isCanvas) || parent?.info.role === "root pane") return undefined;
  const { x, y, width, height } = info.bounds;
  const top = info.name ? TITLE : BORDER;
  const inner = { x: x + BORDER, y: y + top, width: width - 2 * BORDER, height: height - top - BORDER };
  const isMeantToDraw = children.length === 0 && (isCanvas || (info.name !== "" && info.role !== "viewport"));
  return withoutAll(unscrolled(component), children)
    .filter((area) => Math.min(area.width, area.height) >= LEAST_SIZE)
    .sort((a, b) => sizeOf(b) - sizeOf(a))
    .find((area) =>
      isMeantToDraw || (showsDetail(intersection(area, inner), sight) ?? wasDrawn ??
        (children.length === 0 && sizeOf(area) >= sizeOf(bridge.root.info.bounds) * LARGE))
    );
}
