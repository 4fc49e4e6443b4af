/** The rows and cells of a table that are on show, whichever way its toolkit nests them. */
import { pointIn } from "../geometry.ts";
import { can, type Element } from "../tree/element.ts";
import { COLLECTIONS } from "../tree/roles.ts";
import { groupRows, isData, type RowGroup } from "../tree/row_groups.ts";
import { holdsFocus, type Node, subtree } from "../tree/view.ts";
import { type Cell, cellOf, type Content, textOf } from "./cell.ts";
import { joinedHeaders } from "./columns.ts";

/** A row on show. */
export interface TableRow extends RowGroup {
  readonly table: Node;
  /** What `Element.cell` calls it. Absent if its cells do not say, and in a group, where that is not its place. */
  readonly index?: number;
}

/** Whether `read` gives the element as rows. */
export function isTable(element: Element): boolean {
  return (COLLECTIONS.has(element.role) && element.role !== "tree") || can(element, "grid");
}

/** Whether the node is a table or list of records. A calendar and a group of rows only look like one. */
export function holdsRecords({ element }: Node): boolean {
  return isTable(element) && element.role !== "calendar" && element.role !== "group";
}

function rowsUnder(table: Node, holder: Node, isGrouped: boolean): TableRow[] {
  const parts = holder.children.filter((part) => isData(part) && !holdsRecords(part));
  const rowAt = new Map(groupRows(parts).map((row) => [row.item ?? row.cells[0], row]));
  const nested = parts.flatMap((part): TableRow[] => {
    const row = rowAt.get(part);
    if (row?.item) return [{ table, ...row, index: isGrouped ? undefined : row.cells[0]?.element.cell?.row }];
    return part.element.cell ? [] : rowsUnder(table, part, isGrouped || part.element.role === "group");
  });
  const loose = [...rowAt.values()].filter(({ item }) => !item);
  return [...nested, ...loose.map(({ cells }) => ({ table, cells, index: cells[0]?.element.cell?.row }))];
}

const known = new WeakMap<Node, TableRow[]>();

/** The rows of a table or list that its view holds. */
export function tableRows(table: Node): TableRow[] {
  return known.getOrInsertComputed(table, () => rowsUnder(table, table, false));
}

/** How many rows it has, in view or not. */
export function lengthOf(table: Node): number {
  return table.element.rows?.total ?? tableRows(table).length;
}

/** The nearest table or list that the node lies in. */
export function tableAround({ parent }: Node): Node | undefined {
  return parent && (holdsRecords(parent) ? parent : tableAround(parent));
}

/** The row that the node is, or lies in. */
export function rowHolding(node: Node): TableRow | undefined {
  const table = tableAround(node);
  const path = new Set<Node>();
  for (let inner: Node | undefined = node; inner && inner !== table; inner = inner.parent) path.add(inner);
  return table &&
    tableRows(table).find(({ item, cells }) => (item ? [item] : cells).some((own) => path.has(own)));
}

/** The cell of the row that the node is, or lies in. */
export function cellHolding({ cells }: TableRow, node: Node): Node | undefined {
  return cells.find((cell) => subtree(cell).includes(node));
}

/** The cell that has the keyboard, or whose editor has. */
export function currentCell(table: Node): Node | undefined {
  return subtree(table).find((node) => node.element.cell && holdsFocus(node));
}

/** What stands for a row as a target: its element, else its first cell. */
export function headOf({ item, cells }: TableRow): Node | undefined {
  return item ?? cells[0];
}

/** What `Element.cell` calls the cell's column, else its place in its row. */
export function columnOf({ cells }: TableRow, cell: Node): number {
  return cell.element.cell?.column ?? cells.indexOf(cell);
}

/** The column headers that the table's view holds. */
export function headersOf({ children }: Node): Node[] {
  return children.flatMap((child) => child.element.role === "header" ? child.children : [child])
    .filter(({ element }) => element.role === "headeritem");
}

/** The whole header that stands over the cell, if one does. */
export function headerOver({ table }: TableRow, { element }: Node): string | undefined {
  const { x } = pointIn(element.bounds);
  const above = headersOf(table).map((header) => header.element)
    .filter(({ bounds }) => x >= bounds.x && x < bounds.x + bounds.width);
  return joinedHeaders(above.map(({ name }) => [name]))[0];
}

/** The state of the check box that a cell is or holds. */
export function boxIn(cell: Node): Element["toggle"] {
  return subtree(cell).find(({ element }) => element.toggle)?.element.toggle;
}

function contentOf({ element, children }: Node): Content {
  return { ...element, children: children.map(contentOf) };
}

/** What a cell on show holds. */
export function cellShown(cell: Node): Cell {
  const { element, locator } = cell;
  // A DataGridView names a cell by its address, even one that is a button or a link. On a page, a link's value is its URL.
  const isAddressed = element.source !== "cdp" && element.cell && element.value !== undefined &&
    (element.role === "button" || element.role === "hyperlink");
  const shown = cellOf({ ...contentOf(cell), ...isAddressed && { name: "" } });
  // A cell with no text has borrowed its header for a name.
  return element.role === "custom" && element.name !== locator.name && shown === element.name &&
      !element.value
    ? ""
    : shown;
}

/** The same as a text. A cell that cannot be read goes by its own value. */
export function cellText(cell: Node): string {
  return cell.element.password ? "" : textOf(cellShown(cell)) ?? cell.element.value ?? "";
}
