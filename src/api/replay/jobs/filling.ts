import { DeskError, hasCode } from "../../../domain/errors.ts";
import { type Control, controlOf, isEmpty } from "../../../domain/jobs/form.ts";
import { parseTarget } from "../../../domain/selectors/selector.ts";
import { quote } from "../../../domain/text.ts";
import { isBlank } from "../../../domain/values/cells.ts";
import { lookAt } from "../../../services/targeting/resolve.ts";
import { isRecord } from "../../../tools/arguments.ts";
import { type Cells, columnKey } from "../columns.ts";
import type { Turn } from "../play/playback.ts";
import type { Run } from "../play/run.ts";
import { type Arguments, soughtIn } from "../play/script.ts";
import { flattened, type ToolStep } from "../steps/format.ts";
import { argumentsOf, referencesIn, soleColumn } from "../steps/references.ts";
import { roleOf } from "../steps/roles.ts";
import type { ColumnFormats } from "./column_formats.ts";
import { Field, showsRecord, type Spot } from "./leftovers.ts";

const KEYS = /[\t\r\n]/;

/** A step that enters one cell: the argument that takes the cell, and its column. */
function entryOf(step: ToolStep): { argument: "value" | "text"; column: string } | undefined {
  const { value, state, text } = argumentsOf(step.arguments);
  const column = roleOf(step) === "value" ? soleColumn(value ?? state ?? text) : undefined;
  return column === undefined ? undefined : { argument: step.tool === "set" ? "value" : "text", column };
}

function spotOf(args: Arguments): Spot {
  const { window, target = "" } = soughtIn(args);
  return { window, target };
}

function isTrue(value: unknown): boolean {
  return /^true$/i.test(`${value}`);
}

/** `type` presses Tab and Enter for those characters, which in a cell are only text. A paste presses neither. */
function withoutKeys({ step, cells, args }: Turn): Arguments {
  const written = step.tool === "type" ? argumentsOf(step.arguments).text : undefined;
  const column = referencesIn({ written }).columns.find((name) => KEYS.test(cells.get(name)));
  if (column === undefined) return args;
  const hasOwnKeys = isRecord(written) && KEYS.test(`${written.template ?? ""}`);
  if (!hasOwnKeys) return { ...args, method: "paste" };
  throw new DeskError(
    "invalid",
    `${quote(column)} holds a tab or a line break, which would be pressed as a key.`,
  );
}

/** What a filling needs to know besides the steps. */
export interface FillingOptions {
  readonly formats: ColumnFormats;
  /** The cells of the column that earlier runs may have entered last. */
  lastEntered(column: string): string[];
  /** The cells that only this record has, such as its key. */
  marksOf(cells: Cells): string[];
}

/** Gives each control a cell in the form that it takes, and sees that a blank leaves nothing of an earlier row. */
export class Filling {
  readonly #run: Run;
  readonly #options: FillingOptions;
  /** By the last step of their selector, since the earlier ones may name another row each time. */
  readonly #fields = new Map<string, Field>();
  /** The cell of each column that this run entered last. */
  readonly #entered = new Map<string, string>();

  constructor(run: Run, options: FillingOptions) {
    this.#run = run;
    this.#options = options;
    run.watch.listeners.add((scene) => this.#fields.forEach((field) => field.observe(scene)));
  }

  /** Throws the doubt about any column whose control is on show already. */
  async requireSettled(cells: Cells): Promise<void> {
    const { formats } = this.#options;
    let window: unknown;
    for (const step of flattened(this.#run.script.job.steps).filter((one) => "tool" in one)) {
      const written = argumentsOf(step.arguments);
      window = written.window ?? window;
      const column = step.tool === "set" ? entryOf(step)?.column : undefined;
      if (column === undefined || typeof window !== "string" || typeof written.target !== "string") continue;
      if (!cells.has(column) || !(formats.doubt(column, "date") ?? formats.doubt(column, "number"))) continue;
      const control = await this.#look({ window, target: written.target }).catch(() => undefined);
      const doubt = control && formats.doubt(column, control.kind);
      if (doubt) throw doubt;
    }
  }

  /** Throws if the step's cell is unfit for its control, as far as that is known from earlier rows. */
  check(step: ToolStep, cells: Cells): void {
    const column = step.tool === "set" ? entryOf(step)?.column : undefined;
    if (column === undefined || Object.hasOwn(cells.saved, column) || isBlank(cells.get(column))) return;
    const args = this.#run.script.argumentsFor(step, cells);
    const field = this.#fields.get(this.#keyOf(column, args));
    if (field && args.state === undefined) this.#options.formats.valueFor(field.first, column, cells);
  }

  /** The arguments with which to call the step, or nothing if its control is to be left alone. */
  async argumentsFor(turn: Turn): Promise<Arguments | undefined> {
    const { step, cells } = turn;
    const args = withoutKeys(turn);
    const entry = entryOf(step);
    if (!entry) return args;
    const { argument, column } = entry;
    const isBlankCell = isBlank(cells.get(column));
    const replaces = argument === "value" || isTrue(args.clear);
    if (args.target === undefined || !replaces) {
      if (!isBlankCell) {
        return { ...args, text: this.#options.formats.valueFor({ kind: "text" }, column, cells) };
      }
      return replaces || isTrue(args.enter) ? { ...args, text: "" } : undefined;
    }
    const key = this.#keyOf(column, args);
    const control = isBlankCell || !this.#fields.has(key) ? await this.#lookIfThere(args) : undefined;
    if (control && !this.#fields.has(key)) this.#fields.set(key, this.#fieldFor(control, turn, column));
    const field = this.#fields.get(key);
    if (isBlankCell) {
      const value = this.#forBlank(turn, column, control);
      if (value === undefined) return isTrue(args.enter) ? { ...args, clear: false, text: "" } : undefined;
      field?.begin();
      return { ...args, [argument]: value };
    }
    field?.begin();
    if (args.state !== undefined) return args;
    // Keys go in as they are written, since the cell may be spelt as the control expects them.
    const taker = argument === "value" ? field?.first : undefined;
    return { ...args, [argument]: this.#options.formats.valueFor(taker ?? { kind: "text" }, column, cells) };
  }

  /** Takes note that the step has run, or has failed and may have left its cell there. */
  noteEntered({ step, cells, args }: Turn): void {
    const column = entryOf(step)?.column;
    if (column === undefined || args.target === undefined) return;
    const isCell = !isBlank(cells.get(column));
    this.#fields.get(this.#keyOf(column, args))?.end(spotOf(args), this.#run.watch.last, { isCell });
    if (isCell) this.#entered.set(columnKey(column), cells.get(column));
  }

  /** A target that has a cell in it is another control for each row, so nothing is left in it. */
  #fieldFor(control: Control, { step, args }: Turn, column: string): Field {
    const isFixed = typeof argumentsOf(step.arguments).target === "string";
    const entered = this.#entered.get(columnKey(column));
    const earlier = entered === undefined ? this.#options.lastEntered(column) : [entered];
    return new Field(control, spotOf(args), isFixed ? earlier : []);
  }

  /** What to give a control whose cell is blank, if anything. `control` is absent if it cannot be seen yet. */
  #forBlank({ step, cells, args }: Turn, column: string, control: Control | undefined): string | undefined {
    const field = this.#fields.get(this.#keyOf(column, args));
    const rule = step.blank ?? this.#run.script.job.blank;
    const kind = (control ?? field?.first)?.kind ?? "text";
    if (control?.value !== undefined && isEmpty(control.value)) return undefined;
    if (rule === "clear" || (rule === "clear text" && kind === "text")) {
      return kind === "tick" ? "unchecked" : "";
    }
    if (!control || !field?.hasLeftover(control, spotOf(args))) return undefined;
    const { last } = this.#run.watch;
    const isOwn = last && showsRecord(last, this.#options.marksOf(cells), this.#fields.values());
    return isOwn ? undefined : field.restoring(column);
  }

  #keyOf(column: string, args: Arguments): string {
    const selector = parseTarget(`${args.target}`);
    const [last, outer] = typeof selector === "number" ? [] : selector.toReversed();
    return JSON.stringify([columnKey(column), last, outer?.part ? undefined : outer]);
  }

  #look(where: Spot): Promise<Control | undefined> {
    return this.#run.look(async (session, call) => {
      const { node } = await lookAt(session, where, call);
      this.#run.watch.afterStep(session);
      return node && controlOf(node);
    });
  }

  /** `set` follows a chain through collapsed items and into a grid's new row, where there is nothing to see yet. */
  #lookIfThere(args: Arguments): Promise<Control | undefined> {
    const selector = parseTarget(spotOf(args).target);
    return this.#look(spotOf(args)).catch((error) => {
      if (typeof selector === "number" || selector.length < 2 || !hasCode(error, "not_found")) throw error;
      return undefined;
    });
  }
}
