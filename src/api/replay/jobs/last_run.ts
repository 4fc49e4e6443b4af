/** What earlier runs may have left in the program. */
import { isBlank } from "../../../domain/values/cells.ts";
import { columnKey } from "../columns.ts";
import type { Journal } from "../results/journal.ts";
import type { SheetRecord } from "../results/records.ts";
import { cellOf, type Entry } from "../results/store.ts";
import type { Sheet } from "../sheets/sheet.ts";

/** An entry of an earlier run, and its record if the sheet still has that. */
export interface Past {
  readonly entry: Entry;
  readonly record?: SheetRecord;
  readonly time: number;
}

function isDone({ entry: { status } }: Past): boolean {
  return status === "ok" || status === "sent";
}

/** The journal's entries as they are now, the latest first. */
export function pastOf({ entries, matches }: Journal): Past[] {
  const records = new Map(matches.map(({ entry, record }) => [entry, record]));
  return entries.map((entry) => ({ entry, record: records.get(entry), time: Date.parse(entry.time) || 0 }))
    .reverse().sort((a, b) => b.time - a.time);
}

/** The record on which the last run ended badly, if it did. Times are whole seconds, so several can be the last. */
export function unfinished(past: readonly Past[]): Past | undefined {
  return past.find((one) => one.time === past[0]?.time && !isDone(one));
}

/** The column's cells from the last record that surely entered one, and from those that may have since. */
export function lastEntered(past: readonly Past[], { columns }: Sheet, column: string): string[] {
  const at = columns.findIndex((one) => columnKey(one) === columnKey(column));
  const cellsOf = ({ entry, record }: Past): string[] =>
    [
      cellOf(entry.cells, columns[at] ?? column),
      ...record?.rows.slice(1).map(({ cells }) => cells[at] ?? "") ?? [],
    ]
      .filter((cell) => !isBlank(cell));
  const since = past.find((one) => isDone(one) && cellsOf(one).length > 0)?.time ?? 0;
  return [...new Set(past.filter(({ time }) => time >= since).flatMap(cellsOf))];
}
