/** Groups a container's children into rows. Some toolkits give each row an element, and some list only the cells. */
import { ITEMS, roles } from "./roles.ts";
import type { Node } from "./view.ts";

/** What a table or a row holds besides data. */
const FRAME = roles("header", "headeritem", "scrollbar", "thumb", "image", "separator");

/** A row among the children of a container. */
export interface RowGroup {
  /** Its own element, if it has one. */
  readonly item?: Node;
  readonly cells: readonly Node[];
}

/** Whether the node is a row or a cell, or may hold some. */
export function isData({ element }: Node): boolean {
  return !FRAME.has(element.role) || (element.role === "image" && element.cell !== undefined);
}

function isRow({ element, children }: Node): boolean {
  if (element.role === "listitem") return true;
  const holdsCells = children.some((child) => isData(child) && child.element.cell && !isRow(child));
  return (holdsCells && element.role !== "group") || (ITEMS.has(element.role) && !element.cell);
}

/** The rows that `parts` are, then the rows that its loose cells make up. */
export function groupRows(parts: readonly Node[]): RowGroup[] {
  const { items = [], loose = [] } = Object.groupBy(
    parts.filter(isData),
    (part) => isRow(part) ? "items" : part.element.cell ? "loose" : "others",
  );
  const withItems = items.map((item): RowGroup => {
    const all = item.children.filter(isData);
    const placed = all.filter(({ element }) => element.cell);
    return { item, cells: placed.length > 0 ? placed : all };
  });
  const byRow = Map.groupBy(loose, ({ element }) => element.cell?.row);
  return [...withItems, ...byRow.values().map((cells) => ({ cells }))];
}
