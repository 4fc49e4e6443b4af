/** A steps file as data, in the shape of version 3. Earlier versions are migrated to it as they are read. */

/** The version that is written. */
export const VERSION = 3;

/** A text, or where it comes from. */
export type Text = string | { readonly column: string } | { readonly template: string };

/** What a blank cell does to its control. `clear text` empties a text field, and keeps any other control. */
export const BLANK_RULES = ["keep", "clear", "clear text"] as const;

/** One of {@link BLANK_RULES}. */
export type BlankRule = typeof BLANK_RULES[number];

interface InFile {
  /** The line on which it starts, if it was read from a file. Counted only when an error needs it. */
  line?(): number;
}

/** A call of a tool. */
export interface ToolStep extends InFile {
  readonly tool: string;
  /** As written: an object, JSON text, or nothing. Any value can be a {@link Text} or `{"env": …}`. */
  readonly arguments?: unknown;
  /** The column that keeps what it read. */
  readonly save?: string;
  /** Whether the program may hold the record after this step. By default, its place in the job decides. */
  readonly commits?: boolean;
  readonly blank?: BlankRule;
}

/** Something on the screen, in the words of the `wait` tool. It has at least one member. */
export interface Condition {
  readonly window?: Text;
  readonly target?: Text;
  readonly text?: Text;
}

/** Steps that depend on what the program shows. */
export interface IfStep extends InFile {
  readonly if: Condition;
  readonly then: readonly Step[];
  readonly else?: readonly Step[];
}

/** Steps that run once for each of a record's rows. */
export interface LinesStep extends InFile {
  readonly lines: readonly Step[];
}

/** Any step. Tell them apart with `"tool" in step`, `"if" in step` and `"lines" in step`. */
export type Step = ToolStep | IfStep | LinesStep;

/** An entry of `on`: what to do whenever something shows. */
export interface Handler extends Condition, InFile {
  /** Whether it means that the program has not taken the record. */
  readonly refuses?: boolean;
  readonly steps: readonly Step[];
}

/** A steps file. */
export interface Job {
  /** The columns that say who a record is. */
  readonly key?: readonly string[];
  /** How a column writes dates (`d.m.y`) or numbers (`1.234,5`). */
  readonly columns?: Readonly<Record<string, string>>;
  /** `false` says that the job changes nothing. */
  readonly commits?: boolean;
  /** The rule for steps that have none of their own. The default is `keep`. */
  readonly blank?: BlankRule;
  /** Runs once, and again after the program has gone. */
  readonly before?: readonly Step[];
  readonly steps: readonly Step[];
  readonly on?: readonly Handler[];
  /** Puts the program back after a failure. If it is empty, the program needs nothing. */
  readonly recover?: readonly Step[];
}

/** The steps, each followed by those inside it. */
export function flattened(steps: readonly Step[]): Step[] {
  return steps.flatMap((step) => {
    if ("tool" in step) return [step];
    return [step, ...flattened("if" in step ? [...step.then, ...step.else ?? []] : step.lines)];
  });
}

/** Every step of a job, in any of its lists. */
export function allSteps({ before = [], steps, on = [], recover = [] }: Job): Step[] {
  return flattened([...before, ...steps, ...on.flatMap((handler) => handler.steps), ...recover]);
}
