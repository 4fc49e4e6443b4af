/** Finds the row that names the columns, under any title. */
import { isBlank } from "../../../domain/values/cells.ts";
import { columnKey } from "../columns.ts";
import type { IsWanted } from "./sheet.ts";

/** Rows in which the header is looked for. */
export const TOP_ROWS = 50;

/** The place of the first row with the most wanted names, or else of the first that is too full to be a title. */
export function headerIndex(rows: readonly (readonly string[])[], isWanted: IsWanted): number {
  const filled = rows.slice(0, TOP_ROWS).map((cells) => cells.filter((cell) => !isBlank(cell)));
  const fullest = Math.max(...filled.map(({ length }) => length));
  const scores = filled.map((cells) =>
    2 * new Set(cells.filter(isWanted).map(columnKey)).size + Number(cells.length > fullest / 2)
  );
  return scores.indexOf(Math.max(...scores));
}
