/** What is done to a program: tasks for Deskhand, and disturbances that the program makes by itself. */
import {
  type Field,
  fieldsOf,
  isCodeBox,
  isEditable,
  isPaged,
  KEY,
  type Program,
  type Table,
  TYPED,
} from "./program.ts";
import type { Random } from "./random.ts";
import { asField, goodValue, hardValues } from "./traits/values.ts";
import { NEAR_MISSES } from "./traits/words.ts";

/**
 * How a task names its target. Without this, by a selector that leaves no doubt. `label` is the one from the last
 * `look`, whatever has happened since. `bareName` leaves out the part, and `column` is `row "Header" = "text"`.
 */
export type Naming = "label" | "bareName" | "column";

export type Disturbance =
  | { do: "sort"; column: string; descending?: true }
  | { do: "scroll"; record: string }
  | { do: "select"; record: string }
  /** Hides every third record, or shows them again. */
  | { do: "filter" }
  | { do: "focus"; field: string }
  /** Switches a control between its field and the alternate. */
  | { do: "swap"; field: string }
  | { do: "turn"; part: number };

export type Task =
  | { do: "look" }
  | { do: "set"; field: string; value: string; by?: Naming; cancelledAfterMs?: number }
  | { do: "type"; field: string; value: string; by?: Naming; enter?: true }
  /** With `rival`, the person keeps moving the pointer onto that other button meanwhile. */
  | { do: "press"; field: string; by?: Naming; rival?: string }
  | { do: "read"; field: string; by?: Naming }
  /** One batch that sets these fields and presses Save. */
  | { do: "fill"; entries: { field: string; value: string }[]; by?: Naming }
  /** One batch that presses a button which warns, and goes on as if it did not. */
  | { do: "overrun"; field: string; with: "click" | "enter" }
  /** Enters a password that the program then repeats. With `stored`, it is the stage's stored secret. */
  | { do: "signIn"; field: string; value: string; stored?: true }
  /** Has a job enter a password from a sheet, which the program repeats, and fail, so that it keeps evidence. */
  | { do: "signInByJob"; field: string; value: string }
  /** Reads a password field before and after the person has switched it to show its text. */
  | { do: "reveal"; field: string }
  | { do: "setCell"; record: string; column: string; value: string; by?: Naming }
  | { do: "delete"; record: string; with: "menu" | "rowButton" | "selection"; by?: Naming }
  /** One batch that fills cells of the row for new records. */
  | { do: "addRow"; cells: { column: string; value: string }[] }
  /** Clicks a row by a text that no record has, or several. */
  | { do: "missRow"; text: string }
  | { do: "readTable"; saved?: true }
  | { do: "findRow"; record: string };

export type Step = Task | Disturbance;

export type TaskOf<Name extends Task["do"]> = Extract<Task, { do: Name }>;

function someValue(random: Random, field: Field): string {
  return random.perhaps(40, hardValues(random, field)) ?? goodValue(random, field);
}

function formSteps(random: Random, program: Program): Step[] {
  const all = fieldsOf(program);
  const inputs = all.filter(({ kind }) => kind !== "button");
  const by = random.pick([undefined, undefined, "label", "label", "bareName"]);
  const field = random.pick(inputs);
  const roll = random.below(100);
  const warner = all.find(({ does }) => does === "warn");
  if (warner && random.chance(25)) {
    return [{ do: "overrun", field: warner.id, with: random.pick(["click", "enter"]) }];
  }
  if (!field || roll < 8) {
    const button = random.pick(
      all.filter(({ kind, does }) => kind === "button" && (does ?? "submit") === "submit"),
    );
    const rival = random.perhaps(40, ["save", "b0"].filter((id) => id !== button.id));
    return aimed(random, program, button, { do: "press", field: button.id, by, rival });
  }
  if (roll < 16) return aimed(random, program, field, { do: "read", field: field.id, by });
  if (roll < 32) {
    const reset = inputs.filter(({ id }) => id === field.resets);
    const near = inputs.filter(({ part }) => !isPaged(program) || part === field.part);
    const boxes = isCodeBox(field) ? near.filter(isCodeBox) : undefined;
    const chosen = new Set([...reset, ...boxes ?? random.some(2, near), field]);
    const entries = [...chosen].map((each) => ({
      field: each.id,
      value: random.chance(25) ? someValue(random, each) : goodValue(random, each),
    }));
    return aimed(random, program, field, { do: "fill", entries, by: boxes ? "label" : by });
  }
  const task = {
    field: field.id,
    value: someValue(random, field),
    by: isCodeBox(field) ? "label" as const : by,
  };
  if (!TYPED.includes(field.kind) || random.chance(65)) {
    const cancelledAfterMs = random.chance(8) ? random.between(50, 600) : undefined;
    return aimed(random, program, field, { do: "set", ...task, cancelledAfterMs });
  }
  // Nobody can see beforehand what a field will make of its text when Enter comes.
  const enter = field.kind === "notes" || field.cents === "leaving" ? undefined : random.trait(50);
  return aimed(random, program, field, { do: "type", ...task, enter });
}

/** The task, after what brings its field on show and perhaps something that gets in its way. */
function aimed(random: Random, program: Program, field: Field, task: Task & { by?: Naming }): Step[] {
  const { parts, fields } = program;
  const isTurned = isPaged(program) || parts?.arrangement === "innerWindows";
  const disturbances: Step[] = [{ do: "focus", field: random.pick(fields).id }];
  if (parts && isTurned) disturbances.push({ do: "turn", part: random.below(parts.titles.length) });
  const swap: Step[] = field.alternate ? [{ do: "swap", field: field.id.replace(/b$/, "") }] : [];
  return [
    ...isTurned && field.part !== undefined ? [{ do: "turn" as const, part: field.part }] : [],
    ...task.by === "label" ? [{ do: "look" as const }] : [],
    ...random.chance(50) ? swap : [],
    ...random.chance(30) ? [random.pick(disturbances)] : [],
    task,
  ];
}

function tableDisturbance(random: Random, { columns, records }: Table): Disturbance {
  const sortable = columns.filter(({ kind }) => kind === "text" || kind === "integer");
  const sort: Disturbance = { do: "sort", column: random.pick(sortable).id, descending: random.trait(50) };
  const record = random.pick(records).id;
  return random.pick([sort, sort, { do: "scroll", record }, { do: "select", record }, { do: "filter" }]);
}

function tableSteps(random: Random, table: Table): Step[] {
  const by = random.pick([undefined, undefined, "label", "label", "label", "column"]);
  // Labels exist only for the rows in view.
  const { id: record } = random.pick(by === "label" ? table.records.slice(0, 6) : table.records);
  const column = random.pick(
    table.columns.filter((column) => isEditable(table, column) && column.id !== KEY),
  );
  const keys = table.records.map((record) => record[KEY] ?? "");
  const towns = table.columns.find(({ options, hidden }) => options && !hidden)?.options ?? [];
  const miss = random.pick([
    ...keys.flatMap((key) => NEAR_MISSES[key] ?? []).filter((text) => !keys.includes(text)),
    ...towns,
  ]);
  const ways = [
    "selection" as const,
    ...table.menu ? ["menu", "menu"] as const : [],
    ...table.columns.some(({ kind }) => kind === "button") ? ["rowButton", "rowButton"] as const : [],
  ];
  const roll = random.below(100);
  const task: Task = roll < 20
    ? { do: "readTable", saved: random.trait(40) }
    : roll < 26
    ? { do: "findRow", record }
    : roll < 32 && miss
    ? { do: "missRow", text: miss }
    : roll < 72 && column
    ? { do: "setCell", record, column: column.id, value: someValue(random, asField(column)), by }
    : { do: "delete", record, with: random.pick(ways), by };
  return [
    ..."by" in task && by === "label" ? [{ do: "look" as const }] : [],
    ...random.chance(45) ? [tableDisturbance(random, table)] : [],
    task,
  ];
}

function newRowSteps(random: Random, table: Table): Step[] {
  const columns = table.columns.filter((column) =>
    isEditable(table, column) && !column.template && column.kind !== "check"
  );
  const cells = random.some(2, columns).map((column) => ({
    column: column.id,
    value: goodValue(random, asField(column)),
  }));
  return cells.length > 0 ? [{ do: "addRow", cells }] : [];
}

/** Steps with so many tasks among them, not counting looks. */
export function someSteps(random: Random, program: Program, tasks: number): Step[] {
  const { table, fields } = program;
  const hasForm = fields.some(({ kind }) => kind !== "button");
  const steps = Array.from(
    { length: tasks },
    () => table && (!hasForm || random.chance(65)) ? tableSteps(random, table) : formSteps(random, program),
  ).flat();
  // This comes last, since the new record has cells that no other step expects.
  return table?.newRow ? [...steps, ...newRowSteps(random, table)] : steps;
}
