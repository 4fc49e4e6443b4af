import { DeskError, hasCode } from "../../../domain/errors.ts";
import { type Control, controlOf, inputsOf, isEmpty } from "../../../domain/jobs/form.ts";
import { picked, type Scene, viewsFor } from "../../../domain/jobs/scene.ts";
import { parseTarget } from "../../../domain/selectors/selector.ts";
import { quote } from "../../../domain/text.ts";
import { cellMeans, isBlank } from "../../../domain/values/cells.ts";
import { momentOf, partsOf } from "../../../domain/values/dates.ts";
import { formatIso } from "../../../domain/values/written_dates.ts";
import { lookAt } from "../../../services/targeting/resolve.ts";
import { type Cells, columnKey } from "../columns.ts";
import type { Turn } from "../play/playback.ts";
import type { Run } from "../play/run.ts";
import { type Arguments, soughtIn } from "../play/script.ts";
import { flattened, type ToolStep } from "../steps/format.ts";
import { argumentsOf, soleColumn } from "../steps/references.ts";
import { roleOf } from "../steps/roles.ts";
import type { ColumnFormats } from "./column_formats.ts";

/** What is known of a control that cells go into. */
interface Field {
  /** How it was first seen. */
  readonly first: Control;
  /** What it holds when no row has touched it, if that is known. */
  untouched?: string;
  /** What a row has put into it, for as long as it has not been seen to hold anything else. */
  put?: { readonly value?: string; readonly window?: string; readonly target: string };
}

/** A step that enters one cell: the argument that takes the cell, and its column. */
function entryOf(step: ToolStep): { argument: "value" | "text"; column: string } | undefined {
  const { value, state, text } = argumentsOf(step.arguments);
  const column = roleOf(step) === "value" ? soleColumn(value ?? state ?? text) : undefined;
  return column === undefined ? undefined : { argument: step.tool === "set" ? "value" : "text", column };
}

function isTrue(value: unknown): boolean {
  return /^true$/i.test(`${value}`);
}

/** What a filling needs to know besides the steps. */
export interface FillingOptions {
  readonly formats: ColumnFormats;
  /** The last cell of the column that an earlier run may have entered. */
  lastEntered(column: string): string | undefined;
  /** The cells that only this record has, such as its key. */
  marksOf(cells: Cells): string[];
}

/** Gives each control a cell in the form that it takes, and sees that a blank leaves nothing of an earlier row. */
export class Filling {
  readonly #run: Run;
  readonly #options: FillingOptions;
  /** By the last step of their selector, since the earlier ones may name another row each time. */
  readonly #fields = new Map<string, Field>();

  constructor(run: Run, options: FillingOptions) {
    this.#run = run;
    this.#options = options;
    run.watch.listeners.add((scene) => this.#observe(scene));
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
  async argumentsFor({ step, cells, args }: Turn): Promise<Arguments | undefined> {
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
    if (control && !this.#fields.has(key)) this.#fields.set(key, this.#fieldOf(control, column, args));
    const field = this.#fields.get(key);
    if (isBlankCell) {
      const value = this.#forBlank(step, { control, field, cells, column });
      if (field && value !== undefined) field.put = undefined;
      if (value !== undefined) return { ...args, [argument]: value };
      return isTrue(args.enter) ? { ...args, clear: false, text: "" } : undefined;
    }
    if (args.state !== undefined) return args;
    // Keys go in as they are written, since the cell may be spelt as the control expects them.
    const taker = argument === "value" ? field?.first : undefined;
    return { ...args, [argument]: this.#options.formats.valueFor(taker ?? { kind: "text" }, column, cells) };
  }

  /** Takes note that the step has run with a cell, or has failed and may have left it there. */
  noteEntered({ step, cells, args }: Turn): void {
    const column = entryOf(step)?.column;
    const { window, target } = soughtIn(args);
    const field = column !== undefined && !isBlank(cells.get(column)) &&
      this.#fields.get(this.#keyOf(column, args));
    if (!field || target === undefined) return;
    const { last } = this.#run.watch;
    field.put = { value: last && valueIn(last, { window, target }), window, target };
  }

  #fieldOf(first: Control, column: string, args: Arguments): Field {
    const { window, target = "" } = soughtIn(args);
    const earlier = this.#options.lastEntered(column);
    const { value } = first;
    const isLeftOver = earlier !== undefined &&
      (value === undefined || (!isEmpty(value) && cellMeans(earlier, value)));
    return isLeftOver ? { first, put: { value, window, target } } : { first, untouched: value };
  }

  /** What to give a control whose cell is blank, if anything. */
  #forBlank(
    step: ToolStep,
    { control, field, cells, column }: { control?: Control; field?: Field; cells: Cells; column: string },
  ): string | undefined {
    const rule = step.blank ?? this.#run.script.job.blank;
    const { kind, value } = control ?? field?.first ?? { kind: "text" };
    const empty = kind === "tick" ? "unchecked" : "";
    if (control && value !== undefined && isEmpty(value)) return undefined;
    if (rule === "clear" || (rule === "clear text" && kind === "text")) return empty;
    if (!control || !field?.put || (field.put.value !== undefined && field.put.value !== value)) {
      return undefined;
    }
    const { untouched } = field;
    if ((untouched !== undefined && untouched === value) || this.#showsRecord(cells)) return undefined;
    if (untouched !== undefined && !isEmpty(untouched)) {
      return kind === "date" ? dateShown(untouched) : untouched;
    }
    if (untouched !== undefined || kind === "text" || kind === "tick") return empty;
    throw new DeskError(
      "failed",
      `${quote(column)} is blank, and its control may hold what an earlier row put there. Fill the cell in.`,
    );
  }

  /** Whether the program has itself filled the form with this record, so that what the form holds is the record's own. */
  #showsRecord(cells: Cells): boolean {
    const { last } = this.#run.watch;
    if (!last) return false;
    const marks = this.#options.marksOf(cells);
    const ours = [...this.#fields.values()].flatMap(({ put }) =>
      put ? picked(viewsFor(last, put.window), put.target) : []
    );
    return inputsOf(last).some((node) =>
      !ours.includes(node) && !ours.some((one) => node.parent === one) &&
      marks.includes(controlOf(node).value?.trim() ?? "")
    );
  }

  #observe(scene: Scene): void {
    for (const field of this.#fields.values()) {
      const value = field.put?.value === undefined ? undefined : valueIn(scene, field.put);
      if (value !== undefined && value !== field.put?.value) field.put = undefined;
    }
  }

  #keyOf(column: string, args: Arguments): string {
    const selector = parseTarget(`${args.target}`);
    const [last, outer] = typeof selector === "number" ? [] : selector.toReversed();
    return JSON.stringify([columnKey(column), last, outer?.part ? undefined : outer]);
  }

  #look(where: { window?: string; target?: string }): Promise<Control | undefined> {
    return this.#run.look(async (session, call) => {
      const { node } = await lookAt(session, where, call);
      this.#run.watch.afterStep(session);
      return node && controlOf(node);
    });
  }

  /** `set` follows a chain through collapsed items and into a grid's new row, where there is nothing to see yet. */
  #lookIfThere(args: Arguments): Promise<Control | undefined> {
    const { window, target = "" } = soughtIn(args);
    const selector = parseTarget(target);
    return this.#look({ window, target }).catch((error) => {
      if (typeof selector === "number" || selector.length < 2 || !hasCode(error, "not_found")) throw error;
      return undefined;
    });
  }
}

function valueIn(scene: Scene, { window, target }: { window?: string; target: string }): string | undefined {
  const [node, rival] = picked(viewsFor(scene, window), target);
  return node && !rival && !node.element.unread ? controlOf(node).value : undefined;
}

/** What a date control showed, as it is given again. It shows dates in the user's locale, and most start on today. */
function dateShown(text: string): string {
  const today = Temporal.Now.plainDateISO().toString();
  const readings = [undefined, true, false].map((dayFirst) => formatIso(momentOf(partsOf(text, dayFirst))));
  return readings.find((iso) => iso.startsWith(today)) ?? readings[0] ?? text;
}
