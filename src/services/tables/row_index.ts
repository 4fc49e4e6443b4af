/**
 * Remembers the columns that a search has read, so that a job which looks up row after row reads its table once. What
 * is remembered only says where to look: the caller reads a row again before it uses it.
 */
import { asShown } from "../../domain/data_text.ts";
import { LIMITS } from "../../domain/limits.ts";
import type { Cell } from "../../domain/table/cell.ts";
import { cellShown, columnOf, tableRows } from "../../domain/table/rows_in_view.ts";
import type { Session } from "../session.ts";
import { type OpenTable, readRow } from "./reading.ts";

/** A shorter table is quick to read, so its index lasts only for one call or batch. */
const LONG_TABLE = 1_000;

/** An index ends after so many uses, or so many milliseconds without one, since a row out of view can change unseen. */
const MOST_USES = 100;
const IDLE_MS = 30_000;

/** Cells in an index, and indexes that are kept. */
export const MOST_INDEXED = 500_000;
const MOST_INDEXES = 4;

interface RowIndex {
  readonly table: string;
  readonly columns: readonly number[];
  readonly rows: (readonly Cell[])[];
  /** The table's size and headers when it was read. */
  readonly shape: string;
  /** The rows that have been handed out since the last use, and so may have been edited. */
  readonly touched: Set<number>;
  readonly call: WeakRef<AbortSignal>;
  uses: number;
  usedAt: number;
}

const indexes = new WeakMap<Session["tree"], RowIndex[]>();

function idOf({ node: { locator } }: OpenTable): string {
  return `${locator.window} ${locator.id}`;
}

function isFor(index: RowIndex, table: OpenTable, columns: readonly number[]): boolean {
  return index.table === idOf(table) && index.columns.join() === columns.join();
}

/** Whether the rows on show have the texts that the index has for them. */
function agreesWithView({ rows, columns }: RowIndex, { node, shape: { numbering } }: OpenTable): boolean {
  const own = columns.map((column) => numbering?.columns?.[column] ?? column);
  return tableRows(node).every((row) =>
    row.cells.every((cell) => {
      const known = rows[(row.index ?? -1) - (numbering?.firstRow ?? 0)]?.[own.indexOf(columnOf(row, cell))];
      const shown = cellShown(cell);
      return typeof known !== "string" || typeof shown !== "string" || known.length > LIMITS.shownText ||
        asShown(known) === asShown(shown);
    })
  );
}

/** Keeps all the rows of a table, as they have just been read in those columns. */
export function remember(
  { tree }: Session,
  { table, columns, rows }: { table: OpenTable; columns: readonly number[]; rows: (readonly Cell[])[] },
  signal: AbortSignal,
): void {
  const others = (indexes.get(tree) ?? []).filter((index) => !isFor(index, table, columns));
  const [shape, call, usedAt] = [JSON.stringify(table.shape), new WeakRef(signal), performance.now()];
  const index = {
    table: idOf(table),
    columns,
    rows,
    shape,
    touched: new Set<number>(),
    call,
    uses: 0,
    usedAt,
  };
  indexes.set(tree, [index, ...others].slice(0, MOST_INDEXES));
}

/** Notes that a row may be about to be edited. */
export function touch({ tree }: Session, table: OpenTable, row: number): void {
  for (const index of indexes.get(tree) ?? []) if (index.table === idOf(table)) index.touched.add(row);
}

/** The rows as they were last read in those columns, unless anything suggests that the table has changed since. */
export async function recall(
  session: Session,
  { table, columns }: { table: OpenTable; columns: readonly number[] },
  signal: AbortSignal,
): Promise<readonly (readonly Cell[])[] | undefined> {
  const index = indexes.get(session.tree)?.find((index) => isFor(index, table, columns));
  if (!index || index.shape !== JSON.stringify(table.shape) || ++index.uses > MOST_USES) return undefined;
  const isLasting = index.rows.length >= LONG_TABLE && performance.now() - index.usedAt < IDLE_MS;
  if (!isLasting && index.call.deref() !== signal) return undefined;
  // A table that does not tell its length can have grown.
  if (
    table.shape.rows === undefined &&
    await readRow(session, table, { row: index.rows.length, columns }, signal)
  ) {
    return undefined;
  }
  for (const row of index.touched) {
    const cells = await readRow(session, table, { row, columns }, signal);
    if (cells) index.rows[row] = cells;
  }
  index.touched.clear();
  index.usedAt = performance.now();
  return agreesWithView(index, table) ? index.rows : undefined;
}
