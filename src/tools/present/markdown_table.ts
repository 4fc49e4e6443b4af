import { UNKNOWN_TEXT } from "../../domain/table/cell.ts";
import { head } from "../../domain/text.ts";
import type { Table } from "../../services/queries/read.ts";

/** Characters of one cell. */
const CELL = 2_000;

/** Text that cannot end its cell or row, nor turn into a tag, link or image. */
function cell(text: string | null = ""): string {
  if (text === null) return UNKNOWN_TEXT;
  const escaped = head(text, CELL).toWellFormed()
    .replace(/\\(?=[!-/:-@[-`{-~\r\n]|$)|\||<(?=[A-Za-z/!?])|\](?=[([])|[`*]|&(?=#?\w+;)/g, "\\$&")
    .replace(/\r\n|[\r\n\u0085\u2028\u2029]/g, "<br>");
  return text.length > CELL ? `${escaped}…` : escaped;
}

/** The two lines of a table's head, then one for each row. Rows are numbered from `offset + 1`. */
export function markdownTable(
  { columns, rows, offset }: Pick<Table, "columns" | "rows" | "offset">,
): string[] {
  const line = (cells: readonly string[]): string => `|${cells.join("|")}|`;
  return [
    line(["#", ...columns.map(cell)]),
    line(["-", ...columns.map(() => "-")]),
    ...rows.map((row, at) => line([String(offset + at + 1), ...columns.map((_, index) => cell(row[index]))])),
  ];
}
