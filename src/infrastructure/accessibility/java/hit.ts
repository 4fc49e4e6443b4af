import { DeskError } from "../../../domain/errors.ts";
import { contains, encloses, intersection, NO_AREA, type Point } from "../../../domain/geometry.ts";
import type { Hit } from "../../../domain/ports/tree.ts";
import { borderPoints } from "../../../domain/tree/click_points.ts";
import type { Element } from "../../../domain/tree/element.ts";
import { WindowPixels } from "../../desktop/screen/window_pixels.ts";
import { ancestry, childrenOf, type Component, isLayered, unscrolled } from "./component.ts";
import { elementOf } from "./describe.ts";
import type { Found } from "./locate.ts";

const UNPLACED =
  "The cell draws several buttons, and Java does not say where. Take a screenshot, and click a point.";

/** The popups and inner windows that lie in front of the component's. */
function layersOver(component: Component): Component[] {
  const around = ancestry(component);
  // A drop-down is in front of everything, and is one of the layers itself.
  if (around.some(({ role }) => role === "menu")) return [];
  return around.flatMap(({ parent, index }) =>
    parent && index > 0 && isLayered(parent)
      ? childrenOf(parent).filter((layer) => layer.index < index && layer.info.states.has("showing"))
      : []
  );
}

/** A row's place may have been worked out, so Java is asked what is really there. */
function otherCellAt({ part }: Found, point: Point): Element | undefined {
  if (part?.row === undefined) return undefined;
  const cell = part.table.layout.cellAt(point);
  const isOther = cell && (cell.row !== part.row || cell.column !== (part.column ?? cell.column));
  return isOther ? part.table.cell(cell) : undefined;
}

/** Whether the buttons of a cell lie where they are taken to: an upright edge is drawn at every boundary between them. */
function isEvenlyDivided({ component, part }: Found): boolean {
  if (!part?.shares || part.shares === 1) return true;
  const { table, row = 0, column = 0, shares } = part;
  const cell = table.layout.boundsOf({ row, column });
  using pixels = new WindowPixels(component.bridge.window);
  const width = cell.width / shares;
  const isEdgeNear = (x: number): boolean =>
    pixels.hasUprightEdge(
      intersection(cell, { ...cell, x: Math.round(x - width / 5), width: Math.round(width * 2 / 5) }),
    );
  return encloses(table.layout.view, cell) &&
    Array.from({ length: shares + 1 }, (_, at) => cell.x + at * width).every(isEdgeNear);
}

/** A point on the border of the component's inner window that no layer covers. The bridge does not list its title's buttons. */
function exposedBorder(component: Component, layers: readonly Component[]): Point | undefined {
  const frame = ancestry(component).findLast(({ role, parent }) => role === "window" && parent);
  if (!frame) return undefined;
  const shown = unscrolled(frame, intersection(frame.info.bounds, frame.parent?.info.bounds ?? NO_AREA));
  return borderPoints(frame.info.bounds).find((point) =>
    contains(shown, point) && !layers.some(({ info }) => contains(info.bounds, point))
  );
}

/** The first of `points` at which a click reaches what was found. */
export function hit(found: Found, points: readonly Point[]): Hit {
  const { element, component, part } = found;
  const area = part ? element.bounds : unscrolled(component, element.bounds);
  const layers = layersOver(component);
  if (!isEvenlyDivided(found)) throw new DeskError("unsupported", UNPLACED);
  let first: Element | undefined;
  for (const point of points.filter((point) => contains(area, point))) {
    const layer = layers.findLast(({ info }) => contains(info.bounds, point));
    const obstacle = layer ? elementOf(layer) : otherCellAt(found, point);
    if (!obstacle) return { point };
    first ??= obstacle;
  }
  return {
    obstacle: first,
    raiseAt: first?.role === "window" ? exposedBorder(component, layers) : undefined,
  };
}
