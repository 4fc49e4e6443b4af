/** Which of a component's children are worth reading. */
import { hasArea, type Rect } from "../../../domain/geometry.ts";
import { roles } from "../../../domain/tree/roles.ts";
import { childAt, childrenOf, type Component, unscrolled } from "./component.ts";

/** Components whose children are their own parts, or a menu's items, which are read where they pop up. */
const LEAVES = roles(
  "button",
  "checkbox",
  "radiobutton",
  "text",
  "edit",
  "document",
  "listitem",
  "menuitem",
  "scrollbar",
  "slider",
  "spinner",
  "progressbar",
  "separator",
);

/** The children of a container that are on show, scrolled away or not. */
export function shownChildren(component: Component): Component[] {
  const { role, info } = component;
  if (LEAVES.has(role) || (role === "tabitem" && !info.states.has("selected"))) return [];
  if (role === "combobox") return info.states.has("expanded") ? [childAt(component, 0) ?? []].flat() : [];
  const shown = childrenOf(component).filter(({ info }) => info.states.has("showing"));
  if (info.role !== "scroll pane") return shown;
  // A table describes its own header, which Swing keeps in a viewport above it.
  const [main, ...others] = shown;
  const isHeader = ({ info }: Component): boolean =>
    info.role === "viewport" && info.bounds.y < (main?.info.bounds.y ?? 0);
  const hasTable = main && others.some(isHeader) && childAt(main, 0)?.role === "table";
  return hasTable ? shown.filter((child) => !isHeader(child)) : shown;
}

/** The items of a list or a tree's branch that are in view, found by halving, and a branch that leads into view. */
export function itemsInView(holder: Component): Component[] {
  let top = holder;
  while (top.role === "treeitem" && top.parent) top = top.parent;
  const view = unscrolled(top);
  // A list can wrap into columns; a tree only indents.
  const wraps = holder.role === "list";
  const isBefore = ({ x, y, width, height }: Rect): boolean =>
    y + height <= view.y || (wraps && x + width <= view.x);
  const isAfter = ({ x, y }: Rect): boolean =>
    y >= view.y + view.height || (wraps && x >= view.x + view.width);
  let first = 0;
  for (
    let end = isBefore({ ...holder.info.bounds, width: 1, height: 1 }) ? holder.info.childCount : 0;
    first < end;
  ) {
    const middle = (first + end) >> 1;
    if (isBefore(childAt(holder, middle)?.info.bounds ?? view)) first = middle + 1;
    else end = middle;
  }
  const items: Component[] = [];
  for (
    let index = Math.max(0, first - Number(!wraps));
    index < holder.info.childCount && !holder.bridge.late;
    index++
  ) {
    const item = childAt(holder, index);
    if (!item || !hasArea(item.info.bounds) || isAfter(item.info.bounds)) break;
    items.push(item);
  }
  return items;
}
