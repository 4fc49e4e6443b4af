/** Reads the table in a CSV file or a workbook. */
import { LIMITS } from "../../../domain/limits.ts";
import { quote } from "../../../domain/text.ts";
import { isBlank } from "../../../domain/values/cells.ts";
import { readFile } from "../../files.ts";
import { columnKey } from "../columns.ts";
import { csvGrid, textOfCsv } from "./csv.ts";
import { headerIndex, TOP_ROWS } from "./header.ts";
import {
  fileFault,
  type Grid,
  type GridRow,
  isFilled,
  type IsWanted,
  leftOut,
  requireSize,
  rowsCalled,
  type Sheet,
  tooManyRows,
} from "./sheet.ts";
import { withoutTotals } from "./totals.ts";
import { workbookGrid } from "./workbook/workbook.ts";

/** How a ZIP file starts, and a compound file, which an `.xls` or an encrypted workbook is. */
const ZIP = "504b0304";
const COMPOUND = "d0cf11e0";

/** Where the rows are. */
export interface SheetSource {
  readonly each: string;
  readonly sheet?: string;
  readonly encoding?: string;
}

function gridOf({ each: path, sheet, encoding }: SheetSource, bytes: Uint8Array, isWanted: IsWanted): Grid {
  const start = bytes.subarray(0, 4).toHex();
  if (start === ZIP) return workbookGrid(path, bytes, sheet);
  if (start === COMPOUND) {
    throw fileFault(
      path,
      "This workbook has a password, or is in the old .xls format. In Excel, use Save As and choose .xlsx, with no password.",
    );
  }
  if (sheet !== undefined) {
    throw fileFault(path, "This is a text file, which has no sheets. Leave --sheet out.");
  }
  return csvGrid(path, textOfCsv(path, bytes, encoding), isWanted);
}

function namesOf(path: string, header: readonly string[], isWanted: IsWanted): string[] {
  const taken = new Set<string>();
  return header.map((cell, at) => {
    let name = cell.trim() || `Column ${at + 1}`;
    if (taken.has(columnKey(name)) && isWanted(name)) {
      throw fileFault(path, `Two columns are called ${quote(name)}. Rename one.`);
    }
    while (taken.has(columnKey(name))) name += ` (${at + 1})`;
    taken.add(columnKey(name));
    return name;
  });
}

/** Throws unless the rows are all of the table, and the table is all of the rows. */
function requireWhole(path: string, rows: readonly GridRow[], header: GridRow, { separator }: Grid): void {
  if (rows.length > LIMITS.fileRows) throw tooManyRows(path);
  const hidden = rows.filter((row) => row.hidden).map(({ number }) => number);
  if (hidden.length > 0) {
    throw fileFault(
      path,
      `${rowsCalled(hidden)} ${hidden.length === 1 ? "is" : "are"} hidden or filtered out, so it is not ` +
        "clear what is to be entered. Show all rows, or copy the visible ones to a sheet of their own.",
    );
  }
  const wide = separator && rows.find(({ cells }) => isFilled(cells.slice(header.cells.length)));
  if (!wide) return;
  throw fileFault(
    path,
    `Row ${wide.number} has more cells than the header. Put quotes around a cell that holds ${
      quote(separator)
    }.`,
  );
}

/** The table in a file's bytes. Throws `invalid` with the cause. */
export function parseSheet(source: SheetSource, bytes: Uint8Array, isWanted: IsWanted): Sheet {
  const path = source.each;
  const grid = gridOf(source, bytes, isWanted);
  const headerAt = headerIndex(grid.rows.slice(0, TOP_ROWS).map(({ cells }) => cells), isWanted);
  const header = grid.rows[headerAt];
  if (!header || /^[\s,;"]*$/.test(header.cells.join(""))) {
    throw fileFault(path, "It is empty. Give it a row of headers, and rows under that.");
  }
  const under = grid.rows.slice(headerAt + 1);
  requireWhole(path, under, header, grid);
  const filled = new Set<number>();
  for (const { cells } of [header, ...under]) cells.forEach((cell, at) => isBlank(cell) || filled.add(at));
  const places = [...filled].sort((a, b) => a - b);
  requireSize(path, places.length * under.length, { unpacked: true });
  const pick = ({ cells }: GridRow): string[] => places.map((at) => cells[at] ?? "");
  const titles = pick(header);
  const columns = namesOf(path, titles, isWanted);
  const rows = under.map((row) => ({
    ...row,
    cells: pick(row),
    numbers: row.numbers && places.map((at) => row.numbers?.[at]),
  }));
  const isHeader = ({ cells }: GridRow): boolean =>
    titles.length > 1 && cells.every((cell, at) => cell === titles[at]);
  const { records, notes } = withoutTotals(path, rows.filter((row) => !isHeader(row)));
  const used = places.filter((_, at) => isWanted(columns[at] ?? ""));
  for (const { faults } of records) {
    const fault = faults && used.map((at) => faults.get(at)).find(Boolean);
    if (fault) throw fileFault(path, fault);
  }
  const repeats = leftOut(rows.filter(isHeader).map(({ number }) => number), "a repeat of the header");
  return { ...grid, columns, rows: records, notes: [...repeats, ...notes] };
}

/** The table in a file. Throws `invalid` with the cause. */
export async function readSheet(source: SheetSource, isWanted: IsWanted = () => false): Promise<Sheet> {
  return parseSheet(source, await readFile(source.each, (size) => requireSize(source.each, size)), isWanted);
}
