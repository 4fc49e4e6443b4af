/** Turns a demonstration into a job. It reads and writes no file. */
import { UNFINISHED } from "../../domain/teaching/deeds.ts";
import type { SavedJob } from "../../services/results/job.ts";
import type { Sheet } from "../replay/sheets/sheet.ts";
import type { Job, Step, ToolStep } from "../replay/steps/format.ts";
import { type Binding, namesakes } from "./binding.ts";
import { withConfirmation } from "./confirmation.ts";
import { type Demonstration, fillsField, type ShownStep } from "./demonstration.ts";
import { type Match, matchSheet } from "./match_sheet.ts";
import type { Material } from "./material.ts";
import { type Question, Questions } from "./questions.ts";
import { withoutSlips } from "./repeats.ts";
import { beforeSteps, type NeededSecret, openingOf, secretFor } from "./sign_in.ts";
import { isSamePlace, selectorIn, type Slot, slotsOf, withReferences } from "./slots.ts";
import { withSteadyTexts } from "./steady_texts.ts";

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

/** Whether the sheet holds the step's value. A password that was never read goes by its field's name. */
function isFromSheet(step: ShownStep, { rows, columns }: Sheet): boolean {
  return slotsOf(step).some((slot) =>
    slot.value === ""
      ? slot.kind === "password" && namesakes(slot, columns).length > 0
      : rows.some(({ cells }) => cells.includes(slot.value))
  );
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

/**
 * Puts columns in place of the values that were entered, and gives the steps their places in a job. Without
 * `material`, every value stays. `answers` are to the questions of an earlier try, in their order.
 */
export function makeJob(
  { steps: shown, end, notes: given = [] }: Demonstration,
  material?: Material,
  answers: readonly string[] = [],
): MadeJob {
  const { sheet, key = [] } = material ?? {};
  const opening = openingOf(withoutSlips(shown), (step) => !!sheet && isFromSheet(step, sheet));
  const questions = new Questions(answers);
  const { rest } = opening;
  const { steps, slots, bound, lines, entered, notes }: Match = material
    ? matchSheet(rest, material, questions)
    : { steps: rest, slots: rest.flatMap(slotsOf), bound: new Map(), entered: [], notes: [] };

  const boundIn = (step: ShownStep): [Slot, Binding][] => [...bound].filter(([slot]) => slot.step === step);
  const values = [...bound.keys()].filter(({ kind, value }) => kind !== "tick" && value.trim() !== "").map((
    { value },
  ) => value);
  const secrets = new Map<string, NeededSecret>();
  const write = (step: ShownStep): ToolStep => {
    const args = boundIn(step).reduce(
      (args, [slot, { text }]) => slot.fill(args, text),
      withSteadyTexts(step, values),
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

  const uses = [...bound].flatMap(([{ called }, { columns }]) =>
    columns.map((column) => ({ column, name: called }))
  );
  const used = [...new Map(uses.map((use) => [JSON.stringify(use), use])).values()];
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
