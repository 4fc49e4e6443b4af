import { DeskError, toDeskError } from "../../../domain/errors.ts";
import type { Sought } from "../../../domain/jobs/scene.ts";
import { quote, word } from "../../../domain/text.ts";
import { isBlank, readTick } from "../../../domain/values/cells.ts";
import type { Router } from "../../router.ts";
import type { Toolbox } from "../../toolbox.ts";
import { Cells, columnKey } from "../columns.ts";
import { requireLastingNames } from "../fleeting_names.ts";
import {
  allSteps,
  type Condition,
  flattened,
  type Handler,
  type Job,
  type Step,
  type ToolStep,
} from "../steps/format.ts";
import { argumentsOf, referencesIn, requireVariables, resolved, soleColumn } from "../steps/references.ts";

/** What a saved column holds while steps are checked. Most arguments take it. */
export const STAND_IN = "1";

/** What steps are played on. */
export interface Stage {
  readonly router: Router;
  /** What stands in front of the router, if anything does. */
  readonly toolbox?: Pick<Toolbox, "call">;
  /** The value of a variable that holds a password. */
  environment(name: string): string | undefined;
}

/** A call's arguments, with every reference replaced by its value. */
export type Arguments = Readonly<Record<string, unknown>>;

/** What has arguments or a condition, and so can be at fault. */
export type Part = Step | Handler;

/** The arguments of a step, or the condition of a branch or of an entry of `on`, as they were written. */
export function writtenIn(part: Part): unknown {
  if ("tool" in part) return part.arguments;
  if ("lines" in part) return undefined;
  const { window, target, text }: Condition = "if" in part ? part.if : part;
  return { window, target, text };
}

/** The members of a call's arguments that say what to look for. */
export function soughtIn(args: Arguments): Sought {
  const [window, target, text, until] = [args.window, args.target, args.text, args.until].map((value) =>
    `${value ?? ""}`.trim() === "" ? undefined : `${value}`
  );
  const states = ["visible", "gone", "enabled", "focused"] as const;
  return { window, target, text, until: states.find((state) => state === until?.trim().toLowerCase()) };
}

/** A job's steps on a stage: what they are called, whether they can run, and their arguments for a row. */
export class Script {
  readonly job: Job;
  readonly stage: Stage;
  readonly #concealed = new Set<string>();
  readonly #numbers = new Map<Part, number>();

  constructor(stage: Stage, job: Job) {
    this.job = job;
    this.stage = stage;
    const inner = allSteps(job).flatMap((step) =>
      "tool" in step ? [] : "if" in step ? [step.then, step.else ?? []] : [step.lines]
    );
    const { before = [], steps, on = [], recover = [] } = job;
    for (const list of [before, steps, recover, ...on.map((handler) => handler.steps), ...inner]) {
      list.forEach((step, at) => this.#numbers.set(step, at + 1));
    }
  }

  /** A step's number in its own list. */
  numberOf(part: Part): number | undefined {
    return this.#numbers.get(part);
  }

  /** How messages name a step. */
  called(part: Part): string {
    const line = part.line ? `Line ${part.line()}: ` : "";
    if ("steps" in part) return `${line}the entry of "on"`;
    return `${line}step ${this.numberOf(part)} (${
      "tool" in part ? word(part.tool) : "if" in part ? "if" : "lines"
    })`;
  }

  /** What `work` gives. If it throws, the error names the step. */
  blaming<T>(part: Part, work: () => T): T {
    try {
      return work();
    } catch (thrown) {
      const { code, message } = toDeskError(thrown);
      throw new DeskError(code, `${this.called(part)} is at fault, so no step ran. ${message}`);
    }
  }

  /** Throws unless the router would take each step of the job, with one of `rows` at least. */
  check(rows: readonly Cells[]): void {
    const { before = [], steps, on = [], recover = [] } = this.job;
    const taken = new Set(rows[0]?.columns.map(columnKey));
    this.checkParts(flattened(before), [new Cells()]);
    this.checkParts([...flattened([...steps, ...on.flatMap((one) => one.steps), ...recover]), ...on], rows);
    for (const step of allSteps(this.job)) {
      if ("tool" in step) this.blaming(step, () => this.#checkSave(step, taken));
    }
  }

  /** The same for some steps. The rows gain the columns that those save. */
  checkParts(parts: readonly Part[], rows: readonly Cells[]): void {
    for (const part of parts.filter((one) => !("lines" in one))) {
      const faults: unknown[] = [];
      const passes = (cells: Cells): boolean => {
        try {
          requireVariables(referencesIn(writtenIn(part)).variables, cells);
          this.argumentsFor(part, cells);
          return true;
        } catch (thrown) {
          faults.push(thrown);
          return false;
        }
      };
      this.blaming(part, () => {
        if (!rows.some(passes)) throw faults[0];
      });
      if ("tool" in part && part.save !== undefined) {
        for (const cells of rows) cells.save(part.save, STAND_IN);
      }
    }
  }

  /** The arguments of a step, or a condition as those of `wait`. Throws unless the router would take them. */
  argumentsFor(part: Part, cells: Cells): Arguments {
    const tool = "tool" in part ? part.tool : "wait";
    const written = writtenIn(part);
    const args = withTick(written, resolved(written, { cells, secret: (name) => this.#secret(name) }));
    this.stage.router.check(tool, args);
    requireLastingNames(tool, args);
    return argumentsOf(args);
  }

  #checkSave({ tool, save }: ToolStep, taken: ReadonlySet<string>): void {
    if (save === undefined) return;
    const able = this.stage.router.tools.filter(({ yields }) => yields).map(({ name }) => name);
    if (!able.includes(tool)) {
      throw new DeskError("invalid", `It reads nothing to save. These tools do: ${able.join(", ")}.`);
    }
    if (taken.has(columnKey(save))) {
      throw new DeskError("invalid", `The column ${quote(save)} is taken. Save under another name.`);
    }
  }

  #secret(name: string): string | undefined {
    const value = this.stage.environment(name);
    if (value && !this.#concealed.has(name)) {
      this.#concealed.add(name);
      this.stage.router.conceal(value);
    }
    return value;
  }
}

/** A cell that is given as a `state` is a tick, or blank, as it would be as a `value`. */
function withTick(written: unknown, args: unknown): unknown {
  if (soleColumn(argumentsOf(written).state) === undefined) return args;
  const { state, ...rest } = argumentsOf(args);
  const cell = `${state}`;
  if (isBlank(cell)) return { ...rest, value: "" };
  const tick = /selected/i.test(cell) ? undefined : readTick(cell);
  return tick === undefined ? args : { ...rest, state: tick ? "checked" : "unchecked" };
}
