/** What `read` gives for an element that is neither a document nor a table: its value, its words, or its outline. */
import { EVERYWHERE, hasArea, overlaps, type Rect } from "../geometry.ts";
import { textOf, tickIn, UNKNOWN_TEXT } from "../table/cell.ts";
import { cellShown, holdsRecords } from "../table/rows_in_view.ts";
import type { Element, Located } from "../tree/element.ts";
import { ITEMS, roles } from "../tree/roles.ts";
import { type Node, subtree, viewOf } from "../tree/view.ts";
import type { Window } from "../windows/window.ts";

const CONTAINERS = roles("pane", "group", "custom", "toolbar", "tab");

const ONE_VALUE = roles("edit", "spinner", "slider");

/** The place of an item that has none until it is built. */
const SOMEWHERE: Rect = { x: 0, y: 0, width: 1, height: 1 };

/** What the control holds, where that is not a text of its own: a tick, a number, a choice. */
export function controlValue(node: Node): string | undefined {
  const { role, range, value, chosen } = node.element;
  const tick = role === "combobox" || ITEMS.has(role) && !node.element.cell
    ? undefined
    : tickIn(node.element);
  // A date picker can have a check box besides its date.
  if (tick && !(tick === "checked" && node.element.entry === "dateParts")) return tick;
  if (range) return String(range.value);
  // The text of a combo box whose list no source can see is its options, which are wanted while it is open.
  const isClosedList = role === "combobox" && node.element.entry === "whole" && !node.element.expanded;
  return chosen?.join(", ") ?? (role === "spinner" || isClosedList ? value : undefined);
}

/** What a control that has no text to page through shows. A field's name is never that. */
export function shownText(node: Node): string | undefined {
  const { role, cell, value } = node.element;
  if (cell) return textOf(cellShown(node)) ?? UNKNOWN_TEXT;
  const isBare = ONE_VALUE.has(role) && node.children.length === 0;
  return role === "combobox" || isBare ? value ?? UNKNOWN_TEXT : undefined;
}

function lineOf(node: Node): string {
  const { name, value, password } = node.element;
  const held = password ? undefined : controlValue(node) ?? value;
  return [name, held === name ? "" : held].filter(Boolean).join(": ");
}

/** The words in the node, uncut, a line for each thing that has any. */
export function wordsIn(node: Node): string {
  return subtree(node).filter((inner) =>
    inner === node || (inner.depth !== undefined && hasArea(inner.visible))
  )
    .map(lineOf).filter(Boolean).join("\n");
}

/** A tree's items, each indented under its branch. */
export function outlineOf(node: Node, level = 0): string[] {
  const { role, name, toggle, expanded } = node.element;
  if (role !== "treeitem") return node.children.flatMap((child) => outlineOf(child, level));
  const tick = toggle ?? node.children.find(({ element }) => element.role === "checkbox")?.element.toggle;
  const states = [tick, expanded === false && "collapsed"].filter(Boolean).join(", ");
  const line = `${"  ".repeat(level)}- ${name.replace(/\s+/g, " ")}${states && ` (${states})`}`;
  return [line, ...expanded === false ? [] : node.children.flatMap((child) => outlineOf(child, level + 1))];
}

/** Whether some of what the node holds is scrolled out of view, or was not read. */
export function hasMoreThanShown(node: Node): boolean {
  const { element: { bounds, role }, visible } = node;
  const isCut = role !== "window" && node.children.length > 0 &&
    (visible.height < bounds.height || visible.width < bounds.width);
  // A container that is in no view comes without its children.
  const isUnseen = !node.parent && CONTAINERS.has(role);
  return isCut || isUnseen ||
    subtree(node).some(({ element }) =>
      element.scroll?.vertical || element.scroll?.horizontal || element.unread
    );
}

/** The node as if nothing clipped it, from everything that a search has found under it. Tables are left empty. */
export function unclipped(node: Node, found: readonly Located[], window: Window): Node {
  const byParent = Map.groupBy(found, ({ locator }) => locator.parent?.id);
  const rebuilt = (element: Element, id: string, depth: number): Element => {
    const isLeft = depth > 0 && holdsRecords({ ...node, element }) && element.role !== "list";
    const children = isLeft
      ? []
      : (byParent.get(id) ?? []).filter(({ element: { role, offscreen, bounds, virtual } }) =>
        // What is off screen though its place is in view, or has no place, is hidden.
        !offscreen || virtual || ITEMS.has(role) || (hasArea(bounds) && !overlaps(bounds, node.visible))
      );
    byParent.delete(id);
    return {
      ...element,
      bounds: hasArea(element.bounds) ? element.bounds : SOMEWHERE,
      offscreen: undefined,
      overflows: true,
      children: children.map((child) => rebuilt(child.element, child.locator.id, depth + 1)),
    };
  };
  const scan = { root: rebuilt(node.element, node.locator.id, 0), coverage: "whole" } as const;
  return viewOf({ ...window, bounds: EVERYWHERE }, scan, { screens: [EVERYWHERE], taken: new Set() })
    .nodes[0] ?? node;
}

/** Whether {@link unclipped} leaves out something with a name that may be scrolled away and not hidden. */
export function hasPlaceless(found: readonly Located[]): boolean {
  return found.some(({ element: { role, name, offscreen, virtual, bounds } }) =>
    offscreen && !virtual && !ITEMS.has(role) && name !== "" && !hasArea(bounds)
  );
}
