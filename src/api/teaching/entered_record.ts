/** Finds the record of a sheet that some steps entered. */
import { DeskError } from "../../domain/errors.ts";
import { listed } from "../../domain/text.ts";
import { columnKey, noSuchColumn } from "../replay/columns.ts";
import { recordsOf } from "../replay/results/records.ts";
import type { Sheet, SheetRow } from "../replay/sheets/sheet.ts";
import { asWords, fits } from "./binding.ts";
import type { Questions } from "./questions.ts";
import type { Slot } from "./slots.ts";

/** The rows that are entered together. There is at least one. */
export type SheetRecord = readonly SheetRow[];

/** A tick agrees with half of all rows, so it only breaks ties. */
const TICK_WEIGHT = 0.01;

/** Records past which not every one is compared by meaning. */
const LONG_SHEET = 2_000;

/** The records of a sheet: its rows, or those that share the cells of `key`, in any letter case. */
export function recordsBy(sheet: Sheet, key: readonly string[]): SheetRecord[] {
  const own = key.map((name) => {
    const column = sheet.columns.find((column) => columnKey(column) === columnKey(name));
    if (column === undefined) throw noSuchColumn(name, sheet.columns).adding("Correct the key.");
    return column;
  });
  return recordsOf("The sheet", sheet, { key: own.length > 0 ? own : undefined, hasLines: true }).map((
    { rows },
  ) => rows);
}

function best(records: readonly SheetRecord[], score: (cells: string[]) => number, slack = 0): SheetRecord[] {
  const scores = records.map((record) => score(record.flatMap(({ cells }) => cells)));
  const top = scores.reduce((a, b) => Math.max(a, b), 0);
  return records.filter((_, at) => (scores[at] ?? 0) >= Math.max(1, top - slack));
}

/**
 * The record that most of the slots fit. Of records that are alike in every cell that fits, the first is as good as
 * any, unless a key tells them apart. Nothing if the choice is an open question.
 */
export function enteredRecord(
  slots: readonly Slot[],
  records: readonly SheetRecord[],
  { questions, done, hasKey }: { questions: Questions; done: ReadonlySet<number>; hasKey: boolean },
): SheetRecord | undefined {
  const telling = slots.filter(({ kind, step }) => kind !== "command" && !step.implied);
  // Comparing meanings is slow, so plain texts narrow a long sheet first.
  const sameTexts = (cells: string[]): number =>
    telling.filter(({ value }) => value && cells.includes(value)).length;
  const likely = records.length > LONG_SHEET ? best(records, sameTexts, 2) : [];
  const holds = (slot: Slot, cell: string): boolean =>
    fits(slot, cell) || (slot.kind === "value" && cell.trim().length > 2 && asWords(cell).test(slot.value));
  const fittest = best(
    likely.length > 0 ? likely : records,
    (cells) =>
      slots.filter((slot) => slot.kind !== "command" && cells.some((cell) => holds(slot, cell)))
        .reduce((sum, { kind, step }) => sum + (kind === "tick" || step.implied ? TICK_WEIGHT : 1), 0),
  );
  const due = fittest.filter((record) => !record.some(({ number }) => done.has(number)));
  const tied = due.length > 0 ? due : fittest;
  const [first] = tied;
  if (!first) {
    const values = telling.filter(({ kind }) => kind === "value").map(({ value }) => value);
    throw new DeskError(
      "not_found",
      `No row of the sheet holds what was entered${
        values.length > 0 ? `: ${listed(values, 5)}` : ""
      }. Check the sheet's path.`,
    );
  }
  const fitting = (record: SheetRecord): string =>
    JSON.stringify(
      record.map(({ cells }) => cells.map((cell) => telling.some((slot) => holds(slot, cell)) && cell)),
    );
  if (tied.length === 1 || (!hasKey && tied.every((record) => fitting(record) === fitting(first)))) {
    return first;
  }
  const numbers = tied.slice(0, 20).map(([row]) => String(row?.number));
  const answer = questions.ask("Several rows fit what was entered. Which was it?", numbers);
  return answer === undefined ? undefined : tied[numbers.indexOf(answer)];
}
