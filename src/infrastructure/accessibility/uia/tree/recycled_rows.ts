/** A grid whose cells go on listing the controls that they once had, which by now show other rows or none. */
import { encloses, hasArea, overlaps } from "../../../../domain/geometry.ts";
import type { Element } from "../../../../domain/tree/element.ts";
import { ExpiringMap } from "../../core/expiring_map.ts";

/** For each grid of a window, the empty cells that were last looked into. */
const lookedInto = new ExpiringMap<Map<string, string>>(60_000);

function cellsOf(element: Element): Element[] {
  if (element.offscreen || element.role === "headeritem") return [];
  // An item of a list holds its controls as a cell does.
  return element.cell || element.role === "listitem"
    ? hasArea(element.bounds) ? [element] : []
    : element.children.flatMap(cellsOf);
}

function straysIn(cell: Element): Element[] {
  return cell.children.filter(({ bounds, offscreen }) =>
    !offscreen && hasArea(bounds) && !overlaps(bounds, { ...cell.bounds, x: bounds.x })
  );
}

/** Whether the cell's own value tells all that its children would. */
function isPlain({ value, children }: Element): boolean {
  return !!value && children.every(({ role }) => role === "text");
}

/** Whether a cell is empty where others of its column hold something. That can be so, so it is said once for each view. */
function hasNewHoles(window: number, grid: Element, cells: readonly Element[]): boolean {
  const filled = new Set(
    cells.flatMap((cell) => cell.children.length > 0 && !isPlain(cell) ? [cell.cell?.column] : []),
  );
  const holes = cells.filter(({ cell, children, bounds }) =>
    children.length === 0 && filled.has(cell?.column) && encloses(grid.bounds, bounds)
  ).map(({ id }) => id).join();
  const known = lookedInto.get(window) ?? new Map<string, string>();
  const isNew = holes !== "" && known.get(grid.id) !== holes;
  lookedInto.set(window, known.set(grid.id, holes));
  return isNew;
}

/** Drops what a grid lists under a cell of another row. Returns whether another read could tell more. */
export function dropStrays(window: number, grid: Element): boolean {
  const cells = grid.children.flatMap(cellsOf);
  const misses = cells.some((cell) => !isPlain(cell) && straysIn(cell).length > 0);
  const hasHoles = hasNewHoles(window, grid, cells);
  for (const cell of cells) {
    const strays = straysIn(cell);
    if (strays.length > 0) cell.children = cell.children.filter((child) => !strays.includes(child));
  }
  return misses || hasHoles;
}
