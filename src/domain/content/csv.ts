/** CSV that a spreadsheet opens without running any of it. */
import { stringify } from "csv-stringify/sync";

/** What a spreadsheet takes for a formula. Apostrophes in front count too, so that guarding can be undone. */
const FORMULA = /^'*\s*[=+\-@]/;

/** A signed number or sum of money, such as `-$7.00` or `-1 234,50 kr`. It can name no cell and call no function. */
const AMOUNT = new RegExp(
  String
    .raw`^[-+] ?(\p{Sc} ?|[A-Z]{1,3}\p{Sc}?\s)?(\d+([.,]\d+|['\s]\d{3})*|[.,]\d+)([eE][-+]?\d+)?(\s?[%\p{Sc}]|\s\p{L}{1,3}\.?)?$`,
  "u",
);

function guarded(cell: string): string {
  return FORMULA.test(cell) && !AMOUNT.test(cell) ? `'${cell}` : cell;
}

/** A cell as it was before {@link csvLines} wrote it. */
export function unguarded(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}

/** The rows, each ending in CRLF. A cell with any separator is quoted, since Excel splits by its own region's. */
export function csvLines(rows: readonly (readonly string[])[], separator = ","): string {
  return stringify(rows.map((row) => row.map(guarded)), {
    delimiter: separator,
    record_delimiter: "windows",
    quoted_match: /[,;\t\r\n]/,
    // A lone empty cell would be an empty line, which readers skip.
    quoted_empty: rows[0]?.length === 1,
  });
}
