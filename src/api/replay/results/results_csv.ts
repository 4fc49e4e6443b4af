/** The lines of a results file, which a person may have edited and a spreadsheet may have saved again. */
import { csvLines, unguarded } from "../../../domain/content/csv.ts";
import { quote } from "../../../domain/text.ts";
import { columnKey } from "../columns.ts";
import { csvGrid } from "../sheets/csv.ts";
import { fileFault } from "../sheets/sheet.ts";
import { isId } from "./identity.ts";
import { cellOf, type Entry, type Layout, STATUSES } from "./store.ts";

/** The columns that end every line. Version 1 has the first two. */
const OWN_COLUMNS = ["status", "message", "row", "time", "id", "fingerprint", "job"];
const OWN_COLUMNS_1 = OWN_COLUMNS.slice(0, 2);

/** A results file. `columns` are the job's, then any that it had before or that a person has added. */
export interface Results {
  readonly columns: readonly string[];
  readonly entries: readonly Entry[];
  readonly separator?: string;
}

/** The header of a column whose name may be one of the results' own. */
function headerOf(column: string, { saved }: Layout): string {
  if (!OWN_COLUMNS.includes(columnKey(column))) return column;
  return `${column} (${saved.includes(column) ? "saved" : "input"})`;
}

function columnOf(header: string): string {
  const column = header.replace(/ \((input|saved)\)$/, "");
  return OWN_COLUMNS.includes(columnKey(column)) ? column : header;
}

/** Reads either version. A line with no status is as good as none, and one of version 1 has no id yet. */
export function parseResults(path: string, text: string, layout: Layout): Results {
  const known = [...layout.input, ...layout.saved];
  const { rows: [top, ...lines], separator } = csvGrid(
    path,
    text,
    (name) => OWN_COLUMNS_1.includes(columnKey(name)),
  );
  if (!top) return { columns: known, entries: [] };
  const header = top.cells.map((name) => unguarded(name).trim());
  const placeOf = (name: string): number => header.findIndex((one) => columnKey(one) === name);
  if (OWN_COLUMNS_1.some((name) => placeOf(name) < 0)) {
    throw fileFault(path, "This is no results file, and was left as it is. Give --results another name.");
  }
  const hasIds = lines.some(({ cells }) => isId(cells[placeOf("id")] ?? "")) ||
    OWN_COLUMNS.every((name) => placeOf(name) >= placeOf("status"));
  const own = (hasIds ? OWN_COLUMNS : OWN_COLUMNS_1).map(placeOf);
  const others = [...header.entries()].filter(([at, name]) =>
    !own.includes(at) && (name || lines.some(({ cells }) => cells[at]))
  ).map(([at, name]) => {
    const column = columnOf(name || `Column ${at + 1}`);
    return { at, column: known.find((one) => columnKey(one) === columnKey(column)) ?? column };
  });
  const entries = lines.flatMap(({ number, cells }): Entry[] => {
    const cell = (at: number): string => unguarded(cells[at] ?? "");
    const [said = "", message = "", row, time = "", id = "", fingerprint = "", job] = own.map((at) =>
      cell(at).trim()
    );
    if (!said) return [];
    const status = STATUSES.find((one) => one === said.toLowerCase());
    if (!status) {
      throw fileFault(
        path,
        `Row ${number} has the status ${
          quote(said, 20)
        }. Write ok, sent, failed or unknown, or leave it empty.`,
      );
    }
    return [{
      id: isId(id) ? id : "",
      fingerprint,
      job,
      row: Number(row) || undefined,
      time,
      status,
      message,
      cells: Object.fromEntries(others.map(({ at, column }) => [column, cell(at)])),
    }];
  });
  return { columns: [...new Set([...known, ...others.map(({ column }) => column)])], entries, separator };
}

/** The first line of a results file, with the byte-order mark by which Excel knows its encoding. */
export function headerLine({ columns, separator }: Omit<Results, "entries">, layout: Layout): string {
  return `\ufeff${
    csvLines([[...columns.map((column) => headerOf(column, layout)), ...OWN_COLUMNS]], separator)
  }`;
}

/** A line for each entry. */
export function entryLines({ columns, entries, separator }: Results): string {
  return csvLines(
    entries.map(({ cells, status, message, row, time, id, fingerprint, job = "" }) => [
      ...columns.map((column) => cellOf(cells, column)),
      ...[status, message, `${row ?? ""}`, time, id, fingerprint, job],
    ]),
    separator,
  );
}
