import { wholeUnless } from "../../../domain/coverage.ts";
import { hasCode } from "../../../domain/errors.ts";
import { formatRect, hasArea, type Rect } from "../../../domain/geometry.ts";
import { LIMITS } from "../../../domain/limits.ts";
import type { Element, Scan } from "../../../domain/tree/element.ts";
import { roles } from "../../../domain/tree/roles.ts";
import { childAt, childrenOf, type Component, unscrolled } from "./component.ts";
import { elementOf } from "./describe.ts";
import { Table } from "./table.ts";

/** Pixels that a drawing surface must measure each way to be worth a row. */
const LEAST_OPAQUE = 40;

/** Java's roles for a component that says nothing of what it paints. */
const SURFACES = new Set(["canvas", "panel", "swing component", "awt component", "unknown"]);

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

/** The items of a list or a tree's branch that lie in `view`, found by halving, and a branch that leads into it. */
function itemsIn(holder: Component, view: Rect): Component[] {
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

/** One read of what is in view in a Java window. */
class Walk {
  partial?: string;
  focused?: Component;
  readonly #wantsItems: (holder: Component) => boolean;
  /** A drop-down is both in its combo box and among the window's layers. */
  readonly #popups = new Set<string>();
  #count = 0;

  constructor(wantsItems: (holder: Component) => boolean) {
    this.#wantsItems = wantsItems;
  }

  /** The component with what is in it. A nameless wrapper gives way to its only child. */
  read(component: Component): Element[] {
    const { role, info, bridge } = component;
    if (role === "menu") {
      if (this.#popups.has(formatRect(info.bounds))) return [];
      this.#popups.add(formatRect(info.bounds));
    }
    if (++this.#count > LIMITS.scan) this.partial = "it has too many elements; use find";
    if (bridge.late || this.#count > LIMITS.scan) return [];
    if (info.states.has("focused") && role !== "tabitem") this.focused = component;
    try {
      if (role === "table" && this.#wantsItems(component)) return [new Table(component).whole()];
      const element = elementOf(component);
      element.children.push(...this.#inside(component, element));
      const isWrapper = role === "pane" && !element.name && !element.scroll && !element.opaque;
      return isWrapper && element.children.length <= 1 ? element.children : [element];
    } catch (error) {
      if (!hasCode(error, "stale")) throw error;
      this.partial ??= "it changed while it was read";
      return [];
    }
  }

  #inside(component: Component, element: Element): Element[] {
    const { role, info } = component;
    if (role === "table") return [];
    if (role === "list" || role === "tree" || role === "treeitem") return this.#items(component, element);
    if (!hasArea(unscrolled(component)) && role !== "tabitem") return [];
    if (info.childCount === 0 && SURFACES.has(info.role) && (info.name || info.role !== "panel")) {
      element.opaque = Math.min(info.bounds.width, info.bounds.height) >= LEAST_OPAQUE || undefined;
    }
    return shownChildren(component).flatMap((child) => this.read(child));
  }

  #items(holder: Component, element: Element): Element[] {
    if (element.expanded === false || !this.#wantsItems(holder)) return [];
    let top = holder;
    while (top.role === "treeitem" && top.parent) top = top.parent;
    const items = itemsIn(holder, unscrolled(top));
    const [first, last] = [items.at(0), items.at(-1)];
    if (holder.role === "list" && first && last && items.length < holder.info.childCount) {
      element.rows = { first: first.index + 1, last: last.index + 1, total: holder.info.childCount };
    }
    return items.flatMap((item) => this.read(item));
  }
}

/** What is in view under the window's component. `wantsItems` says which lists, trees and tables are read inside. */
export function scanFrom(
  root: Component,
  wantsItems: (holder: Component) => boolean = () => true,
): Scan & { focused?: Component } {
  const walk = new Walk(wantsItems);
  const [element = elementOf(root)] = walk.read(root);
  return {
    root: element,
    focused: walk.focused,
    coverage: wholeUnless(walk.partial ?? (root.bridge.late ? "it takes too long to read" : undefined)),
  };
}
