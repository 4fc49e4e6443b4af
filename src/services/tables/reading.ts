/** Opens a table and goes through its rows, a page at a time, on any source. */
import type { Coverage, Gap } from "../../domain/coverage.ts";
import { hasCode } from "../../domain/errors.ts";
import type { Cell } from "../../domain/table/cell.ts";
import { textOf } from "../../domain/table/cell.ts";
import { type ColumnKey, findColumn, firstColumns } from "../../domain/table/columns.ts";
import { isSheet, SHEET } from "../../domain/table/sheet.ts";
import type { TableShape } from "../../domain/table/source.ts";
import type { Node } from "../../domain/tree/view.ts";
import { mention } from "../results/rows.ts";
import type { Session } from "../session.ts";

/** Rows in the first page and in the largest, and the milliseconds that later pages are sized to take. */
const FIRST_PAGE = 200;
const LARGEST_PAGE = 5_000;
const PAGE_MS = 4_000;

/** What a read of a spreadsheet leaves out. Nothing can tell whether anything is there. */
export const SHEET_END: Gap = {
  partial:
    `a sheet is read only down to ${SHEET.emptyRows} empty rows, in the columns that its first ${SHEET.topRows} rows use`,
};

/** A table whose shape has been read. */
export interface OpenTable {
  readonly node: Node;
  readonly shape: TableShape;
  /** The columns that can hold anything: all of them, but in a spreadsheet. */
  readonly columns: readonly number[];
}

/** Which rows and columns to go through. */
export interface RowRange {
  readonly columns: readonly number[];
  readonly from?: number;
  readonly limit?: number;
}

/** What may end a walk early. */
export interface WalkBounds {
  readonly signal: AbortSignal;
  /** Whether to read on from that row. */
  readonly hasTime?: (row: number) => boolean;
  /** Is told the milliseconds that each page took. */
  readonly postpone?: (milliseconds: number) => void;
}

/** Reads a table's size and headers. */
export async function openTable({ tree }: Session, node: Node, signal: AbortSignal): Promise<OpenTable> {
  const { shape } = await tree.readTable(node.locator, { offset: 0, limit: 0 }, signal);
  if (!isSheet(shape)) return { node, shape, columns: firstColumns(shape.width) };
  let used = 0;
  for (let read = 0; read < Math.min(used + SHEET.emptyColumns, shape.width);) {
    const columns = firstColumns(Math.min(used + SHEET.emptyColumns, shape.width)).slice(read);
    const { rows } = await tree.readTable(node.locator, { offset: 0, limit: SHEET.topRows, columns }, signal);
    used = Math.max(
      used,
      ...rows.map((cells) => (columns[cells.findLastIndex((cell) => cell !== "")] ?? -1) + 1),
    );
    read += columns.length;
  }
  return { node, shape, columns: firstColumns(used || SHEET.emptyColumns) };
}

/** The cells of one row, if the table has it. */
export async function readRow(
  { tree }: Session,
  { node }: OpenTable,
  { row, columns }: { row: number; columns: readonly number[] },
  signal: AbortSignal,
): Promise<readonly Cell[] | undefined> {
  return row < 0
    ? undefined
    : (await tree.readTable(node.locator, { offset: row, limit: 1, columns }, signal)).rows[0];
}

/** The index of the column that a selector names. A table without headers, such as a sheet, has them in its first row. */
export async function columnNamed(
  session: Session,
  table: OpenTable,
  key: ColumnKey,
  signal: AbortSignal,
): Promise<number> {
  const { node, shape, columns } = table;
  const hasLetters = !shape.headers.some(Boolean);
  const top = hasLetters && typeof key === "string"
    ? await readRow(session, table, { row: 0, columns }, signal)
    : undefined;
  const headers = top?.map((cell) => textOf(cell) ?? "") ?? shape.headers;
  return findColumn(key, { ...shape, headers }, { called: mention(session, node), hasLetters });
}

/** Gives each row to `visit`, until that returns true. The coverage is whole if it did, or if there are no more rows. */
export async function walkRows(
  session: Session,
  { table, columns, from = 0, limit = Infinity }: RowRange & { table: OpenTable },
  visit: (cells: readonly Cell[], row: number) => boolean | void,
  { signal, hasTime, postpone }: WalkBounds,
): Promise<Coverage> {
  const { node, shape } = table;
  const endsWhenEmpty = isSheet(shape) && limit === Infinity;
  const stopped = (row: number, why: string): Gap => ({
    partial: `only the first ${row} rows of ${mention(session, node)} were read${why}`,
    next: row,
  });
  // A sheet's empty rows are held back until it is known that data follows them.
  let held: (readonly Cell[])[] = [];
  let size = FIRST_PAGE;
  for (let offset = from; offset < from + limit;) {
    if (offset > from && hasTime?.(offset) === false) return stopped(offset, "");
    const asked = performance.now();
    const count = Math.min(endsWhenEmpty ? SHEET.emptyRows : size, from + limit - offset);
    const page = await session.tree.readTable(node.locator, { offset, limit: count, columns }, signal).catch(
      (error: unknown) => {
        signal.throwIfAborted();
        if (!hasCode(error, "blocked", "denied", "timeout")) throw error;
      },
    );
    const took = performance.now() - asked;
    postpone?.(took);
    if (!page) return { partial: stopped(offset, ", as the rest cannot be read without scrolling").partial };
    for (const cells of page.rows) {
      held.push(cells);
      offset++;
      if (endsWhenEmpty && cells.every((cell) => cell === "")) {
        if (held.length >= SHEET.emptyRows) return SHEET_END;
        continue;
      }
      if (held.some((own, at) => visit(own, offset - held.length + at))) return "whole";
      held = [];
    }
    if (page.coverage === "whole" && (page.rows.length < count || offset === page.shape.rows)) break;
    if (page.rows.length === 0) return stopped(offset, ", as it gave no more");
    size = Math.max(FIRST_PAGE, Math.min(LARGEST_PAGE, Math.floor(page.rows.length * PAGE_MS / (took + 1))));
  }
  return "whole";
}
