/** A spreadsheet counts a million rows and thousands of columns, and does not say which are in use. */
import type { TableShape } from "./source.ts";

export const SHEET = {
  /** The rows at the top that show which columns are in use. */
  topRows: 10,
  /** So many empty columns in a row end those in use, and so many empty rows in a row end the data. */
  emptyColumns: 10,
  emptyRows: 50,
} as const;

/** Whether the table is a spreadsheet: at least the size of one from Excel 97, and without headers of its own. */
export function isSheet({ rows = 0, width, headers }: TableShape): boolean {
  return rows >= 65_535 && width >= 255 && !headers.some(Boolean);
}
