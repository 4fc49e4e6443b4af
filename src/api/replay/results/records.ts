/** Gathers a sheet's rows into records. */
import { listed } from "../../../domain/text.ts";
import { isBlank } from "../../../domain/values/cells.ts";
import { fileFault, rowsCalled, type Sheet, type SheetRow } from "../sheets/sheet.ts";

/** What is entered once: a row, or the rows that share a key. */
export interface SheetRecord {
  readonly rows: readonly [SheetRow, ...SheetRow[]];
}

/** A cell without the differences that nobody can see. */
export function trimmed(cell: string): string {
  return cell.normalize().replace(/\p{Cf}/gu, "").replace(/\s+/g, " ").trim();
}

/** The records, in the order of their first rows. `key` has the sheet's own names for its columns. */
export function recordsOf(
  path: string,
  { columns, rows }: Sheet,
  { key, hasLines }: { key?: readonly string[]; hasLines: boolean },
): SheetRecord[] {
  if (!key) return rows.map((row) => ({ rows: [row] }));
  const places = key.map((column) => columns.indexOf(column));
  const keyOf = ({ cells }: SheetRow): string[] => places.map((at) => trimmed(cells[at] ?? ""));
  const keyless = rows.filter((row) => keyOf(row).every(isBlank)).map(({ number }) => number);
  if (keyless.length > 0) {
    throw fileFault(
      path,
      `${rowsCalled(keyless)}: the key ${
        listed(key)
      } is blank, so the record cannot be told. Fill it in on every row.`,
    );
  }
  return [...Map.groupBy(rows, (row) => JSON.stringify(keyOf(row))).values()].flatMap(([first, ...rest]) => {
    if (!first) return [];
    if (rest.length === 0 || hasLines) return [{ rows: [first, ...rest] }];
    throw fileFault(
      path,
      `${rowsCalled([first, ...rest].map(({ number }) => number))} have the same ${listed(key)}. ` +
        'If they are lines of one record, give the job "lines". Otherwise correct one, or add a column to the key.',
    );
  });
}
