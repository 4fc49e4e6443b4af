/** Reads rows so that each record comes once, though the program may add, drop or move rows meanwhile. */
import type { Coverage } from "../../domain/coverage.ts";
import { DeskError } from "../../domain/errors.ts";
import { LIMITS } from "../../domain/limits.ts";
import { type Cell, textOf } from "../../domain/table/cell.ts";
import { mention } from "../results/rows.ts";
import type { Session } from "../session.ts";
import { type OpenTable, type RowRange, walkRows } from "./reading.ts";
import { isConclusive } from "./search.ts";

/** Times that a table is read before it is given up as one that will not hold still. */
const EXPORT_TRIES = 3;

/** Times that one read goes on to rows that have arrived since it began. */
const MOST_ROUNDS = 10;

/** Rows as they were read. */
export type Rows = readonly (readonly Cell[])[];

/**
 * The places of the columns that tell the rows apart: one in which every cell differs, else all. A column that counts
 * up by one may only number the rows, and would then stay as it is while they move.
 */
function tellingColumns(rows: Rows, width: number): number[] {
  const all = Array.from({ length: width }, (_, at) => at);
  const key = all.find((at) => {
    const texts = rows.map((cells) => textOf(cells[at] ?? ""));
    const counts = texts.every((text, row) => parseInt(text ?? "") === parseInt(texts[0] ?? "") + row);
    return !counts && new Set(texts).size === rows.length;
  });
  return key === undefined ? all : [key];
}

/** Whether a second read finds the same records in the same places. Rows that have been added after them do not count. */
async function standStill(
  session: Session,
  { table, columns, from = 0, rows }: RowRange & { table: OpenTable; rows: Rows },
  signal: AbortSignal,
): Promise<boolean> {
  const places = table.shape.mayMisread ? [...columns.keys()] : tellingColumns(rows, columns.length);
  let same = 0;
  await walkRows(
    session,
    { table, columns: places.flatMap((at) => columns[at] ?? []), from, limit: rows.length },
    (cells, row) => {
      const first = rows[row - from] ?? [];
      if (places.some((at, own) => textOf(first[at] ?? "") !== textOf(cells[own] ?? ""))) return true;
      same++;
    },
    { signal },
  );
  return same === rows.length;
}

/** The error for more than one file may hold. */
export function tooLarge(called: string): DeskError {
  return new DeskError(
    "unsupported",
    `${called} is too large for one file, so nothing was saved. Save it in parts, with offset and limit.`,
  );
}

/** Goes through the range, and on through the rows that the table has gained meanwhile. */
async function readToEnd(
  session: Session,
  { from = 0, limit = Infinity, ...range }: RowRange & { table: OpenTable },
  signal: AbortSignal,
): Promise<{ rows: Rows; coverage: Coverage }> {
  const rows: (readonly Cell[])[] = [];
  let size = 0;
  const add = (cells: readonly Cell[]): void => {
    size += cells.reduce((sum: number, cell) => sum + (textOf(cell)?.length ?? 0) + 1, 0);
    if (rows.push(cells) > LIMITS.fileRows || size > LIMITS.fileBytes) {
      throw tooLarge(mention(session, range.table.node));
    }
  };
  for (let rounds = 0; rounds < MOST_ROUNDS; rounds++) {
    const rest = { ...range, from: from + rows.length, limit: limit - rows.length };
    const coverage = await walkRows(session, rest, add, { signal });
    if (coverage !== "whole" || rows.length === limit) return { rows, coverage };
    // A row that arrives ahead of the read pushes the last record past the end that was counted.
    const { shape } = await session.tree.readTable(range.table.node.locator, { offset: 0, limit: 0 }, signal);
    if ((shape.rows ?? 0) <= from + rows.length) return { rows, coverage };
  }
  return { rows, coverage: { partial: `rows kept arriving after the first ${rows.length}` } };
}

/** Every record in the range, once. Throws if some cannot be read, or the table keeps changing. */
export async function allRows(
  session: Session,
  range: RowRange & { table: OpenTable },
  signal: AbortSignal,
): Promise<{ rows: Rows; coverage: Coverage }> {
  const called = mention(session, range.table.node);
  for (let tries = 0; tries < EXPORT_TRIES; tries++) {
    const { rows, coverage } = await readToEnd(session, range, signal);
    if (!await standStill(session, { ...range, rows }, signal)) continue;
    if (coverage === "whole" || isConclusive(coverage)) return { rows, coverage };
    throw new DeskError(
      "failed",
      `Nothing was saved, for ${coverage.partial}. Try again, or give that limit.`,
    );
  }
  throw new DeskError(
    "failed",
    `The rows of ${called} kept changing while they were read, so nothing was saved. ` +
      "Pause what changes them, or save fewer with offset and limit.",
  );
}
