/** The steps `row` and `cell`, among the rows that are on show. */
import { tickOf } from "../table/cell.ts";
import { type ColumnKey, headersNamed } from "../table/columns.ts";
import { bestFitting, type Fit, fitOf, type RowKey, type RowText } from "../table/row_key.ts";
import {
  cellHolding,
  cellShown,
  columnOf,
  headerOver,
  headOf,
  holdsRecords,
  rowHolding,
  type TableRow,
  tableRows,
} from "../table/rows_in_view.ts";
import { type Node, subtree } from "../tree/view.ts";
import type { Part, Query } from "./query.ts";
import type { Selector } from "./selector.ts";

/** Characters of a text that is still a handy name for its row. */
const LONGEST_KEY = 80;

/** The tables and lists that the nodes are or hold. */
export function tablesIn(nodes: readonly Node[]): Node[] {
  return [
    ...new Set(nodes.flatMap((node) => holdsRecords(node) ? [node] : subtree(node).filter(holdsRecords))),
  ];
}

/** The cell's column as `read` numbers it. Hidden columns have no number, so that is known only if all are in view. */
function numberOf(row: TableRow, cell: Node): number {
  return (row.table.element.scroll?.horizontal ? columnOf(row, cell) : row.cells.indexOf(cell)) + 1;
}

/** The row's cells under that header, or in the column of that number. */
export function cellsOf(row: TableRow, key: ColumnKey): Node[] {
  if (typeof key === "number") return row.cells.filter((cell) => numberOf(row, cell) === key);
  return headersNamed(key, row.cells.map((cell) => headerOver(row, cell) ?? "")).flatMap((at) =>
    row.cells[at] ?? []
  );
}

/** How well the row shows the text. */
export function fitOfRow(row: TableRow, { text, column }: RowText): Fit | undefined {
  const cells = column === undefined
    ? [...row.cells, ...row.item?.element.role === "listitem" ? [row.item] : []]
    : cellsOf(row, column);
  const fits = cells.map((cell) => cell === row.item ? cell.element.name : cellShown(cell)).map(fitOf(text));
  return fits.includes("exact") ? "exact" : fits.find(Boolean);
}

function rowsNamed(table: Node, key: RowKey): TableRow[] {
  const rows = tableRows(table);
  if (key === "new") return rows.filter(seemsNew);
  if (typeof key === "number") return rows.filter(({ index }) => index === key - 1);
  return bestFitting(rows.map((row) => ({ ...row, fit: fitOfRow(row, key) })).filter(({ fit }) => fit));
}

/** The rows that the nodes lie in or, failing that, hold. */
export function rowsAt(nodes: readonly Node[]): TableRow[] {
  return [...new Set(nodes.flatMap((node) => rowHolding(node) ?? tablesIn([node]).flatMap(tableRows)))];
}

/** What the step picks in the nodes of the step before it. */
export function selectPart({ kind, key }: Part, within: readonly Node[]): Node[] {
  if (kind === "cell") return rowsAt(within).flatMap((row) => cellsOf(row, key));
  return tablesIn(within).flatMap((table) => rowsNamed(table, key)).flatMap((row) => headOf(row) ?? []);
}

/** The cell's header, if no other cell of its row has the same. */
function ownHeader(row: TableRow, cell: Node): string | undefined {
  const header = headerOver(row, cell);
  return header?.trim() && cellsOf(row, header).length === 1 ? header : undefined;
}

/** Whether the row is the last of a grid that can be edited, and has no text. */
function seemsNew(row: TableRow): boolean {
  const { rows, entry } = row.table.element;
  const isBlank = (cell: Node): boolean => {
    const shown = cellShown(cell);
    // The cells of a bound grid's new row have no value at all.
    const isUnbound = entry === "boundCells" && cell.element.value === undefined;
    return isUnbound || shown === "" || tickOf(shown) !== undefined || cell.element.role === "button";
  };
  return entry !== undefined && row === tableRows(row.table).at(-1) && rows?.last === rows?.total &&
    row.cells.every(isBlank);
}

/** Whether the node seems to lie in a grid's new row, which is empty again once it has made a record. */
export function isInNewRow(node: Node): boolean {
  const row = rowHolding(node);
  return row !== undefined && seemsNew(row);
}

/**
 * What names the row among those on show: a text with its column, else its number. A column that only counts the rows
 * is passed over, and `last` is the last cell to be tried, since an action may be about to change it.
 */
export function keyOfRow(row: TableRow, last?: Node): RowKey | undefined {
  if (seemsNew(row)) return "new";
  const number = row.index === undefined ? undefined : row.index + 1;
  const keys = [...row.cells.filter((cell) => cell !== last), ...last ? [last] : []].flatMap(
    (cell): RowText[] => {
      const text = cellShown(cell);
      if (typeof text !== "string" || text.trim() === "" || text.length > LONGEST_KEY) return [];
      const column = ownHeader(row, cell);
      return text === String(number) ? [] : [column === undefined ? { text } : { text, column }];
    },
  );
  return keys.find((key) => rowsNamed(row.table, key).length === 1) ?? number;
}

/** What names the cell in its row. */
export function keyOfCell(row: TableRow, cell: Node): ColumnKey {
  return ownHeader(row, cell) ?? numberOf(row, cell);
}

/** Steps that lead from its table to a node in a row, by what the row holds. `own` is what picks the node among others. */
export function stepsInTable(node: Node, own: Selector): { table: Node; steps: Selector } | undefined {
  const row = rowHolding(node);
  if (!row || !row.cells.some((cell) => headerOver(row, cell) !== undefined)) return undefined;
  const cell = cellHolding(row, node);
  const key = keyOfRow(row, cell);
  if (key === undefined) return undefined;
  const steps: Query[] = [{ part: { kind: "row", key } }];
  if (cell) steps.push({ part: { kind: "cell", key: keyOfCell(row, cell) } });
  return { table: row.table, steps: node === cell || node === row.item ? steps : [...steps, ...own] };
}
