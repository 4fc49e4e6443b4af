/** The row in which a grid takes a new record. It has no texts to be known by, and rows that arrive can take its place. */
import { DeskError } from "../../domain/errors.ts";
import { type Cell, textOf } from "../../domain/table/cell.ts";
import type { RowTexts } from "../../domain/table/edited_record.ts";
import type { GridCell } from "../../domain/table/editing.ts";
import { cellText, rowHolding, type TableRow, tableRows } from "../../domain/table/rows_in_view.ts";
import { type Node, subtree } from "../../domain/tree/view.ts";
import { showsValue } from "../../domain/values/same_value.ts";
import { RecordMoved } from "../record_moved.ts";
import { placeOf } from "../results/cell_place.ts";
import { mention } from "../results/rows.ts";
import type { Session } from "../session.ts";
import { openTable, walkRows } from "./reading.ts";

/** How many records the grid has, if the cell is in its new row. Throws if it was, and a row has arrived since. */
export async function recordsBeforeNewRow(
  session: Session,
  { cell, grid, editing }: GridCell,
  signal: AbortSignal,
): Promise<number | undefined> {
  const row = cell.element.cell?.row;
  if (!editing.hasOpenRows || row === undefined) return undefined;
  const isLast = grid.element.rows === undefined || grid.element.rows.last === grid.element.rows.total;
  const hasLater = subtree(grid).some(({ element }) => (element.cell?.row ?? -1) > row);
  const shape = isLast && !hasLater ? (await openTable(session, grid, signal)).shape : undefined;
  const records = shape?.hasNewRow ? shape.rows : undefined;
  if (placeOf(cell)?.row === "new" && (hasLater || (records ?? 0) > row)) throw RecordMoved.of(session, cell);
  return records === row ? row : undefined;
}

/** Whether the `current` cell of a later read is in a record that was in view beside the new row. */
export function isInOldRecord({ cell, grid }: GridCell, current: Node | undefined): boolean {
  const texts = (row?: TableRow): string => JSON.stringify(row?.cells.map(cellText));
  const now = texts(current && rowHolding(current));
  return now !== texts(rowHolding(cell)) &&
    tableRows(grid).some((row) => row.cells.some(cellText) && texts(row) === now);
}

/**
 * Throws if the grid has gained a record that has only some of the texts that the new one was `given`, or none. A bound
 * grid stores its new row as it stands whenever another row arrives. Sorting takes an empty cell to one of the grid's ends.
 */
export async function checkStoredWhole(
  session: Session,
  { grid, recordsBefore, given }: { grid: Node; recordsBefore: number; given: RowTexts },
  signal: AbortSignal,
): Promise<void> {
  const table = await openTable(session, grid, signal);
  const { rows = 0, numbering } = table.shape;
  const givenIn = (column: number): string => given.get(numbering?.columns?.[column] ?? column) ?? "";
  const columns = table.columns.filter(givenIn);
  const gained = rows - recordsBefore;
  if (gained <= 1 || columns.length === 0) return;
  const check = (cells: readonly Cell[], row: number): void => {
    const isOthers = (column: number, at: number): boolean => {
      const text = textOf(cells[at] ?? "");
      return !!text && !showsValue(text, givenIn(column));
    };
    if (!cells.includes("") || columns.some(isOthers)) return;
    const how = cells.every((cell) => cell === "") ? "empty" : "with only a part of it";
    throw new DeskError(
      "failed",
      `Rows arrived in ${mention(session, grid)} while the record was entered, and row ${row + 1} seems to ` +
        `have been stored ${how}.`,
    );
  };
  for (const from of [recordsBefore, 0]) {
    await walkRows(session, { table, columns, from, limit: gained }, check, { signal });
  }
}
