import { DeskError } from "../../domain/errors.ts";
import { quote } from "../../domain/text.ts";
import type { Sheet, SheetRow } from "../replay/sheets/sheet.ts";
import { type Binding, bindSlots, fits } from "./binding.ts";
import type { ShownStep } from "./demonstration.ts";
import { enteredRecord, recordsBy, type SheetRecord } from "./entered_record.ts";
import { withImplied } from "./implied_steps.ts";
import type { Material } from "./material.ts";
import type { Questions } from "./questions.ts";
import { type Repeat, repeatIn, splitRecords } from "./repeats.ts";
import { placeholder, type Slot, slotsOf } from "./slots.ts";

/** One record's steps, matched to a sheet. */
export interface Match {
  readonly steps: readonly ShownStep[];
  readonly slots: readonly Slot[];
  readonly bound: ReadonlyMap<Slot, Binding>;
  /** The steps that are done for each line. */
  readonly lines?: readonly ShownStep[];
  readonly entered: readonly number[];
  readonly notes: readonly string[];
}

/** Throws unless the later runs did for the later lines what the first did for the first. */
function checkLines(
  { runs }: Repeat,
  record: SheetRecord,
  { bound }: Pick<Match, "bound">,
  sheet: Sheet,
): void {
  const [first = [], ...later] = runs;
  for (const [slot, { columns: [column = ""], text }] of bound) {
    const place = first.indexOf(slot.step);
    if (place < 0 || slot.spare || text !== placeholder(column)) continue;
    for (const [at, run] of later.entries()) {
      const { number, cells = [] } = record[at + 1] ?? {};
      const cell = cells[sheet.columns.indexOf(column)] ?? "";
      const twins = run.slice(place, place + 1).flatMap(slotsOf).filter(({ kind }) => kind === slot.kind);
      if (cell.trim() === "" || twins.some((twin) => fits(twin, cell))) continue;
      throw new DeskError(
        "invalid",
        `${slot.called} did not get the ${
          quote(column)
        } of row ${number}. Enter a record's lines in their order.`,
      );
    }
  }
}

/** Throws if a control that takes a column was later given that column's cell of another row, which would stay fixed. */
function checkOneRow(
  slots: readonly Slot[],
  { bound }: Pick<Match, "bound">,
  { columns, rows }: Sheet,
  own: SheetRow,
): void {
  for (const [first, { columns: [column = ""] }] of bound) {
    const again = slots.find((slot) =>
      slot.kind === "value" && slot.called === first.called && !bound.has(slot)
    );
    const row = again &&
      rows.find((row) => row !== own && fits(again, row.cells[columns.indexOf(column)] ?? ""));
    if (!row) continue;
    throw new DeskError(
      "ambiguous",
      `${first.called} got the cells of both row ${own.number} and row ${row.number}. ` +
        "If those are lines of one record, give its key. Otherwise enter only one row.",
    );
  }
}

function linesOf(steps: readonly ShownStep[], record: SheetRecord): Repeat | undefined {
  if (record.length === 1) return undefined;
  const repeat = repeatIn(steps, record.length);
  if (repeat) return repeat;
  throw new DeskError(
    "invalid",
    `The record of row ${
      record[0]?.number
    } has ${record.length} lines, but no steps were done that many times over. ` +
      "Enter each line in the same way, with the same targets.",
  );
}

/** Finds the records that the steps entered, and binds the steps of the first to its columns. */
export function matchSheet(
  shown: readonly ShownStep[],
  { sheet, key, done }: Material,
  questions: Questions,
): Match {
  const records = recordsBy(sheet, key);
  const find = (steps: readonly ShownStep[]): SheetRecord | undefined =>
    enteredRecord(withImplied(steps).flatMap(slotsOf), records, { questions, done, hasKey: key.length > 0 });
  const runs = splitRecords(shown);
  const found = runs.map(find);
  const isOneRecord = found.every((record) => record === found[0]) && (found[0]?.length ?? 0) > 1;
  const [own, record] = [isOneRecord ? shown : runs[0] ?? [], found[0]];
  const row = record?.[0];
  if (!record || !row) return { steps: own, slots: [], bound: new Map(), entered: [], notes: [] };
  const repeat = linesOf(own, record);
  const repeated = new Set(repeat?.runs.slice(1).flat());
  const steps = withImplied(own.filter((step) => !repeated.has(step)));
  const slots = steps.flatMap(slotsOf);
  const { bound, notes } = bindSlots(slots, { sheet, row, questions });
  if (repeat) checkLines(repeat, record, { bound }, sheet);
  checkOneRow(slots, { bound }, sheet, row);
  const lacksLines = !repeat && records.some(({ length }) => length > 1);
  return {
    ...{ steps, slots, bound, lines: repeat?.runs[0] },
    entered: [...new Set(found.flatMap((one) => one?.[0]?.number ?? []))],
    notes: [
      ...notes,
      ...done.has(row.number)
        ? [`Row ${row.number} was done before, so the program may now have it twice.`]
        : [],
      ...lacksLines ? ["Other records have several lines. Show one of those to get steps for lines."] : [],
    ],
  };
}
