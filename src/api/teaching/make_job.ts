/** Turns a demonstration into a job. It reads and writes no file. */
import { DeskError } from "../../domain/errors.ts";
import { UNFINISHED } from "../../domain/teaching/deeds.ts";
import { quote } from "../../domain/text.ts";
import type { SavedJob } from "../../services/results/job.ts";
import type { Sheet, SheetRow } from "../replay/sheets/sheet.ts";
import type { Job, Step, ToolStep } from "../replay/steps/format.ts";
import { asWords, type Binding, bindSlots, fits, namesakes } from "./binding.ts";
import { steadyPart, withConfirmation } from "./confirmation.ts";
import { type Arguments, type Demonstration, fillsField, type ShownStep } from "./demonstration.ts";
import { enteredRecord, recordsBy, type SheetRecord } from "./entered_record.ts";
import { withImplied } from "./implied_steps.ts";
import { type Question, Questions } from "./questions.ts";
import { type Repeat, repeatIn, splitRecords, withoutSlips } from "./repeats.ts";
import { beforeSteps, type NeededSecret, openingOf, secretFor } from "./sign_in.ts";
import { isSamePlace, selectorIn, type Slot, slotsOf, withReferences } from "./slots.ts";

/** What a job is made against. Without a sheet, every value stays as it was entered. */
export interface Material {
  readonly sheet?: Sheet;
  readonly key?: readonly string[];
  /** To the questions of an earlier try, in their order. */
  readonly answers?: readonly string[];
}

/** A job, and what its author should check. */
export interface MadeJob {
  readonly job: Job;
  /** The first row of each record that the demonstration entered. */
  readonly entered: readonly number[];
  readonly summary: Omit<SavedJob, "path" | "stepCount" | "entered">;
  /** The columns that go into password fields. */
  readonly secretColumns: readonly string[];
  /** While any is open, the job is not to be used. */
  readonly questions: readonly Question[];
}

/** One record's steps, matched to a sheet. */
interface Match {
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
    if (place < 0 || slot.spare || /[^\ue001]$|^[^\ue000]/.test(text)) continue;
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

function matchSheet(
  shown: readonly ShownStep[],
  sheet: Sheet,
  key: readonly string[],
  questions: Questions,
): Match {
  const records = recordsBy(sheet, key);
  const find = (steps: readonly ShownStep[]): SheetRecord | undefined =>
    enteredRecord(withImplied(steps).flatMap(slotsOf), records, { questions, hasKey: key.length > 0 });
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
      ...lacksLines ? ["Other records have several lines. Show one of those to get steps for lines."] : [],
    ],
  };
}

/** Whether the sheet holds the step's value. A password that was never read goes by its field's name. */
function isFromSheet(step: ShownStep, { rows, columns }: Sheet): boolean {
  return slotsOf(step).some((slot) =>
    slot.value === ""
      ? slot.kind === "password" && namesakes(slot, columns).length > 0
      : rows.some(({ cells }) => cells.includes(slot.value))
  );
}

/** A dialog's title and a message can hold what was entered, or a number that the next row will not get. */
function withSteadyTexts({ tool, window }: ShownStep, args: Arguments, values: readonly string[]): Arguments {
  const steady = (name: string): Arguments => {
    const text = args[name];
    const varies = typeof text === "string" &&
      (/\d/.test(text) || values.some((value) => asWords(value).test(text)));
    return varies ? { [name]: steadyPart(text, values) ?? text } : {};
  };
  const isTitle = window?.owner !== undefined || window?.title === args.window;
  return { ...args, ...isTitle && steady("window"), ...tool === "wait" && steady("text") };
}

/** The steps with those from the first of `lines` to its last gathered into one. */
function gathered(
  steps: readonly ShownStep[],
  lines: readonly ShownStep[] = [],
  write: (step: ShownStep) => ToolStep,
): Step[] {
  const [start, end] = [
    steps.findIndex((step) => step === lines[0]),
    steps.findIndex((step) => step === lines.at(-1)) + 1,
  ];
  const written = steps.map(write);
  return start < 0
    ? written
    : [...written.slice(0, start), { lines: written.slice(start, end) }, ...written.slice(end)];
}

/** Puts columns in place of the values that were entered, and gives the steps their places in a job. */
export function makeJob(
  { steps: shown, end, notes: given = [] }: Demonstration,
  { sheet, key = [], answers = [] }: Material,
): MadeJob {
  const opening = openingOf(withoutSlips(shown), (step) => !!sheet && isFromSheet(step, sheet));
  const questions = new Questions(answers);
  const { rest } = opening;
  const { steps, slots, bound, lines, entered, notes }: Match = sheet
    ? matchSheet(rest, sheet, key, questions)
    : { steps: rest, slots: rest.flatMap(slotsOf), bound: new Map(), entered: [], notes: [] };

  const boundIn = (step: ShownStep): [Slot, Binding][] => [...bound].filter(([slot]) => slot.step === step);
  const values = [...bound.keys()].filter(({ kind, value }) => kind !== "tick" && value.trim() !== "").map((
    { value },
  ) => value);
  const secrets = new Map<string, NeededSecret>();
  const write = (step: ShownStep): ToolStep => {
    const args = boundIn(step).reduce(
      (args, [slot, { text }]) => slot.fill(args, text),
      withSteadyTexts(step, step.arguments, values),
    );
    if (!step.password || boundIn(step).some(([{ kind }]) => kind === "password")) {
      return { tool: step.tool, arguments: withReferences(args) };
    }
    const needed = secretFor(step);
    secrets.set(needed.secret, needed);
    return { tool: step.tool, arguments: withReferences({ ...args, secret: needed.secret }) };
  };
  const kept = steps.filter((step) => !step.implied || boundIn(step).length > 0);
  // What followed the steps of one record, if the demonstration went on to another.
  const next = entered.length > 1 ? rest[rest.length / entered.length]?.before : end;
  const confirmed = withConfirmation(kept, { end: next, values });
  const before = beforeSteps(opening, write);
  const job = {
    key: key.length > 0 ? key : undefined,
    before: before.length > 0 ? before : undefined,
    steps: gathered(confirmed, lines, write),
  };

  const used = [...bound].flatMap(([{ called }, { columns }]) =>
    columns.map((column) => ({ column, name: called }))
  );
  const isFixed = (slot: Slot): boolean =>
    !["command", "password"].includes(slot.kind) && !slot.spare && !slot.step.implied &&
    ![...bound.keys()].some((other) => isSamePlace(other, slot));
  const after = confirmed.slice(confirmed.findLastIndex(fillsField) + 2);
  const summary = {
    bound: used,
    unused: sheet?.columns.filter((name) => !used.some(({ column }) => column === name)) ?? [],
    fixed: slots.filter(isFixed).map(({ called, value }) => ({ name: called, value })),
    confirmed: after.some(({ tool, window }) => tool === "wait" || window?.owner !== undefined),
    awaited: confirmed.filter((step) => !kept.includes(step))
      .map(({ arguments: { text, target } }) => ({ text: `${text ?? selectorIn(target).at(-1)?.name}` })),
    secrets: [...secrets.values()],
    unfinished: shown.flatMap(({ tool, arguments: { what } }) =>
      tool === UNFINISHED ? [{ message: `${what}` }] : []
    ),
    news: [
      ...given,
      ...notes,
      ...slots.filter((slot) => slot.step.unsure && slot.kind === "value" && isFixed(slot)).map((
        { called },
      ) => `${called} may have held more than was read. Check its value.`),
    ],
  };
  const secretColumns = [...bound].flatMap(([{ kind }, { columns }]) => kind === "password" ? columns : []);
  return { job, entered, summary, secretColumns, questions: questions.open };
}
