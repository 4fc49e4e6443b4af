import { contains, hasArea, overlaps, type Point, pointIn, type Rect } from "../geometry.ts";
import { COMPOUNDS } from "./roles.ts";
import type { Node } from "./view.ts";

/** The height of a line of text and the width of a check box, in pixels, without scaling. */
const LINE = 16;

/** How far inside a button's edge its arrow is certain to be. */
const ARROW_INSET = 5;

/** How far inside a window's edge its border is certain to be. */
const BORDER_INSET = 2;

/**
 * Where a click selects a row. Some rows take none between their cells, and some only on the text of the first, and no
 * hit test tells of either. The start of the first text always does.
 */
function cellToClick({ element, visible: row, children }: Node): Rect {
  const parts = children.filter(({ visible }) => hasArea(visible));
  const isPlainCell = ({ element, children }: Node): boolean =>
    element.role === "custom" && !!element.cell && children.every((child) => child.element.role === "text");
  const first = parts.find((part) =>
    (part.element.role === "text" && part.children.length === 0) || isPlainCell(part)
  );
  if (parts.length < 2 || !first || element.source === "cdp") return row;
  return startOf(first, { pastBox: element.toggle !== undefined && first === parts[0] });
}

/** A square at the start of a cell, where its icon or its first letters are. A branch has its handle there. */
function startOf({ element, visible }: Node, { pastBox }: { pastBox: boolean }): Rect {
  const side = Math.min(element.bounds.height, LINE * 1.5);
  const x = visible.x + (pastBox ? LINE : 0);
  const fits = x + side * 1.5 <= visible.x + visible.width && element.expanded === undefined;
  return fits ? { ...visible, x, width: Math.round(side * 1.5) } : visible;
}

/** The area where a click means the node itself. */
function ownArea(node: Node): Rect {
  const { element, visible, children } = node;
  if (element.role === "listitem" || element.role === "dataitem") return cellToClick(node);
  // A cell that is a link follows it only from its text, which starts at its left.
  if (element.role === "hyperlink" && element.cell) {
    return { ...visible, width: Math.min(visible.width, visible.height) };
  }
  if (element.role !== "treeitem") return visible;
  // A tree item's bounds can take in its children and the empty space right of its caption.
  const caption = children.find((child) => child.element.role === "text" && hasArea(child.visible));
  if (caption) return caption.visible;
  const below = children.find((child) =>
    child.element.role === "treeitem" && overlaps(child.visible, visible)
  );
  return below && below.visible.y > visible.y ? { ...visible, height: below.visible.y - visible.y } : visible;
}

/** Where a click on a visible node lands. */
export function clickPoint(node: Node): Point {
  return pointIn(ownArea(node));
}

/** Points to try in turn when something may cover part of the node: its click point, then towards its edges. */
export function clickPoints(node: Node): Point[] {
  const area = ownArea(node);
  const spots = [[0.5, 0.5], [0.25, 0.5], [0.75, 0.5], [0.08, 0.5], [0.92, 0.5], [0.5, 0.15], [0.5, 0.85]];
  return spots.map(([across, down]) => pointIn(area, across, down));
}

/** Whether a toolbar is laid out from right to left, which puts its arrows on the left. */
function runsLeftwards(toolbar: Node | undefined): boolean {
  const starts =
    toolbar?.children.filter(({ visible }) => hasArea(visible)).map(({ visible }) => visible.x) ?? [];
  return starts.length > 1 && starts.every((x, at) => x < (starts[at - 1] ?? Infinity));
}

/** Where a click opens what is behind the node. The rest of a split button runs its command, and many say only "button" or "menu item". */
export function openingPoints(node: Node): Point[] {
  const { element: { role, expanded, bounds, source }, children, parent } = node;
  const isButton = role === "button" || (role === "menuitem" && parent?.element.role === "toolbar");
  const maySplit = role === "splitbutton" || (isButton && expanded !== undefined && source !== "cdp");
  if (!maySplit) return clickPoints(node);
  const arrow = children.find(({ element, visible }) => element.expanded !== undefined && hasArea(visible));
  if (arrow) return [pointIn(arrow.visible)];
  const { x, y } = pointIn(bounds);
  // A ribbon's large buttons have the arrow at the bottom.
  return bounds.height > LINE * 3 && parent?.element.role !== "toolbar"
    ? [{ x, y: bounds.y + bounds.height - ARROW_INSET }]
    : [{ x: runsLeftwards(parent) ? bounds.x + ARROW_INSET : bounds.x + bounds.width - ARROW_INSET, y }];
}

/** Points on a window's border, where a click raises it and can press nothing. */
export function borderPoints({ x, y, width, height }: Rect): Point[] {
  const inner = {
    x: x + BORDER_INSET,
    y: y + BORDER_INSET,
    width: width - 2 * BORDER_INSET - 1,
    height: height - 2 * BORDER_INSET - 1,
  };
  const spots = [0.5, 0.25, 0.75, 0, 1].flatMap((along) => [[along, 1], [0, along], [1, along], [along, 0]]);
  return spots.map(([across, down]) => pointIn(inner, across, down));
}

/** Which side of its destination something is dropped at. */
export type Drop = "before" | "after" | "on";

/** Where a drag ends. Items that stand side by side have their edges left and right. */
export function dropPoints(node: Node, drop: Drop): Point[] {
  if (drop === "on") return clickPoints(node);
  const area = node.element.role === "treeitem" ? ownArea(node) : node.visible;
  const { y } = pointIn(area);
  const isInRow =
    node.parent?.children.some(({ element, visible }) =>
      element !== node.element && element.role === node.element.role && contains(visible, { x: visible.x, y })
    ) && !node.element.cell;
  const edge = drop === "before" ? 0.12 : 0.88;
  return [0.5, 0.25, 0.75].map((along) => isInRow ? pointIn(area, edge, along) : pointIn(area, along, edge));
}

/** Where a drag takes hold of the node: a slider or scroll bar by its thumb. */
export function dragPoints(node: Node): Point[] {
  const thumb = COMPOUNDS.has(node.element.role) &&
    node.element.children.find(({ role, bounds }) => role === "thumb" && hasArea(bounds));
  return thumb ? [pointIn(thumb.bounds)] : clickPoints(node);
}
