/** Builds a page of any table. */
import type { Coverage } from "../coverage.ts";
import { DeskError, hasCode } from "../errors.ts";
import { type Cell, textOf } from "./cell.ts";
import { pickColumns } from "./columns.ts";
import type { TableShape, TableSource } from "./source.ts";

/** Characters that a page holds at most, unless fewer are asked for. */
const MOST_CHARACTERS = 1_000_000;

/** Which rows and columns to read. A `limit` of 0 asks only for the shape. */
export interface PageRequest {
  /** The first row, counted from 0. */
  readonly offset: number;
  readonly limit: number;
  /** Indexes, or a list as `pickColumns` takes it. */
  readonly columns?: string | readonly number[];
  /** The page ends with the row that brings it past so many characters. */
  readonly characters?: number;
}

/** Part of a table or list. */
export interface TablePage {
  readonly shape: TableShape;
  /** The indexes of the columns that were read. */
  readonly columns: readonly number[];
  readonly rows: readonly (readonly Cell[])[];
  /** Whole if it has all the rows that were asked for and exist. */
  readonly coverage: Coverage;
}

/** The error for a row that there was no time to reach. */
export function outOfTime(row: number): DeskError {
  return new DeskError("timeout", `Time ran out on the way to row ${row + 1}. Scroll there, and read again.`);
}

/** Takes rows until there are enough, they fill the page, or it `isLate`. Throws if it cannot give even the first. */
export function readPage(
  source: TableSource<unknown>,
  request: PageRequest,
  isLate: () => boolean,
): TablePage {
  const { offset, limit, columns: wanted, characters = MOST_CHARACTERS } = request;
  const shape = source.shape();
  if (shape.width === 0 && shape.rows) {
    throw new DeskError("blocked", "The table has rows, but shows none of its columns. Take a screenshot.");
  }
  const columns = typeof wanted === "object" ? wanted : pickColumns(wanted, shape);
  if (columns.some((column) => column >= shape.width)) {
    throw new DeskError("stale", "The table's columns changed while it was read. Try again.");
  }
  const count = Math.min(limit, (shape.rows ?? Infinity) - offset);
  const rows: Cell[][] = [];
  const cutShort = (partial: string): TablePage => ({
    shape,
    columns,
    rows,
    coverage: { partial, next: offset + rows.length },
  });
  if (count <= 0) return { shape, columns, rows, coverage: "whole" };
  let size = 0;
  try {
    for (const row of source.rows(offset, columns, count)) {
      if (rows.push(row) >= count) return { shape, columns, rows, coverage: "whole" };
      size += row.reduce((sum: number, cell) => sum + (textOf(cell)?.length ?? 0) + 1, 0);
      if (size > characters) return cutShort("the page is full");
      if (isLate()) break;
    }
  } catch (error) {
    if (rows.length === 0 || !hasCode(error, "denied", "blocked", "timeout")) throw error;
    return cutShort(
      error.code === "timeout" ? "time ran out" : "the next rows cannot be read without scrolling",
    );
  }
  if (isLate()) {
    if (rows.length > 0) return cutShort("time ran out");
    throw outOfTime(offset);
  }
  if (shape.rows !== undefined) return cutShort("the table gave fewer rows than it counts");
  const total = rows.length > 0 || offset === 0 ? offset + rows.length : undefined;
  return { shape: { ...shape, rows: total }, columns, rows, coverage: "whole" };
}
