/** The rows of `--each`, whichever kind of file they came from. */
import { DeskError } from "../../../domain/errors.ts";
import { LIMITS } from "../../../domain/limits.ts";
import { isBlank } from "../../../domain/values/cells.ts";
import type { DecimalMark } from "../../../domain/values/written_numbers.ts";

/** Rows, empty ones included, that a worksheet has. */
export const WORKSHEET_ROWS = 1_048_576;

/** One row. `number` is the spreadsheet's. */
export interface SheetRow {
  readonly number: number;
  readonly cells: readonly string[];
  /** In a workbook, the value of each cell that is a number. */
  readonly numbers?: readonly (number | undefined)[];
}

/** A row as the file has it, before the header is known. */
export interface GridRow extends SheetRow {
  readonly hidden?: boolean;
  /** Whether a formula in it adds up the cells above. */
  readonly sums?: boolean;
  /** What is wrong with the cells that have no value, as a clause that starts with the cell's name. */
  readonly faults?: ReadonlyMap<number, string>;
}

/** The rows of a file that hold anything. */
export interface Grid {
  readonly rows: readonly GridRow[];
  /** The name of a workbook's sheet. */
  readonly name?: string;
  /** What stands between the cells of a CSV file. */
  readonly separator?: string;
  /** The mark with which a workbook's numbers were written out. */
  readonly decimalMark?: DecimalMark;
}

/** A table of texts. Its columns' names differ in more than letter case and spaces. */
export interface Sheet extends Omit<Grid, "rows"> {
  readonly columns: readonly string[];
  readonly rows: readonly SheetRow[];
  /** The lines under the header that were left out, and why. */
  readonly notes: readonly string[];
}

/** Knows the headers that a job's steps name, which tell the header from a title. */
export type IsWanted = (header: string) => boolean;

/** Whether any cell holds something. */
export function isFilled(cells: readonly string[]): boolean {
  return cells.some((cell) => !isBlank(cell));
}

/** What is wrong with a file. */
export function fileFault(path: string, complaint: string): DeskError {
  return new DeskError("invalid", `${path}: ${complaint}`);
}

/** The fault of a file that is past the limit on rows. */
export function tooManyRows(path: string): DeskError {
  return fileFault(
    path,
    `It has over ${LIMITS.fileRows.toLocaleString("en")} rows. Split it into several files.`,
  );
}

/** Throws unless a file of this size can be taken. */
export function requireSize(path: string, bytes: number, { unpacked = false } = {}): void {
  if (bytes <= LIMITS.fileBytes) return;
  throw fileFault(
    path,
    `It is over ${LIMITS.fileBytes / 1e6} MB${
      unpacked ? " once unpacked" : ""
    }. Split it into several files.`,
  );
}

/** `Row 5`, or `Rows 5, 7 and 12 more` */
export function rowsCalled(numbers: readonly number[], most = 10): string {
  const more = numbers.length > most ? ` and ${numbers.length - most} more` : "";
  return `${numbers.length === 1 ? "Row" : "Rows"} ${numbers.slice(0, most).join(", ")}${more}`;
}

/** The note that says why these rows are no records, if there are any. */
export function leftOut(numbers: readonly number[], what: string): string[] {
  const verb = numbers.length === 1 ? "is" : "are each";
  return numbers.length === 0 ? [] : [`${rowsCalled(numbers)} ${verb} left out as ${what}.`];
}
