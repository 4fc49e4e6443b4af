import { DeskError, toDeskError } from "../../domain/errors.ts";
import { quote, word } from "../../domain/text.ts";
import { type StepPlace, StepRunner } from "../../services/step_runner.ts";
import type { Result, Router } from "../router.ts";
import type { Toolbox } from "../toolbox.ts";
import type { Cells } from "./columns.ts";
import { demandLastingNames } from "./fleeting_names.ts";
import { demandVariables, referencesIn, resolved } from "./references.ts";
import type { FileStep } from "./steps_file.ts";

/** What a saved column holds while steps are checked. Most arguments take it. */
export const STAND_IN = "1";

/** A step with its number in its list. */
export interface Numbered extends FileStep {
  readonly number: number;
}

/** A step that has run. `acts` is whether it was one that can change anything. */
export interface Played {
  readonly step: Numbered;
  readonly result: Result;
  readonly acts: boolean;
}

/** What steps are played on. */
export interface Stage {
  readonly router: Router;
  /** The router, or what stands in front of it to cancel its calls. */
  readonly toolbox: Pick<Toolbox, "call">;
  environment(name: string): string | undefined;
}

/** How messages name a step. */
export function called({ line, number, tool }: Numbered): string {
  return `Line ${line()}: step ${number} (${word(tool)})`;
}

function numbered(steps: readonly FileStep[]): Numbered[] {
  return steps.map((step, at) => ({ ...step, number: at + 1 }));
}

/** What `work` gives. If it throws, the error names the step. */
export function blaming<T>(step: Numbered, work: () => T): T {
  try {
    return work();
  } catch (thrown) {
    const { code, message } = toDeskError(thrown);
    throw new DeskError(code, `${called(step)} is at fault, so no step ran. ${message}`);
  }
}

/** Checks and runs a list of steps, on any row. Each step is a call of its own, so there can be any number. */
export class Player {
  readonly #stage: Stage;
  readonly #steps: readonly Numbered[];
  readonly #concealed = new Set<string>();

  constructor(stage: Stage, steps: readonly FileStep[]) {
    this.#stage = stage;
    this.#steps = numbered(steps);
  }

  /** Throws unless the router would take each step, with one of `rows` at least. The rows gain the saved columns. */
  check(rows: readonly Cells[]): void {
    for (const step of this.#steps) {
      blaming(step, () => {
        const faults: unknown[] = [];
        const passes = (cells: Cells): boolean => {
          try {
            demandVariables(referencesIn(step.args).variables, cells);
            this.#admit(step, cells);
            return true;
          } catch (thrown) {
            faults.push(thrown);
            return false;
          }
        };
        if (!rows.some(passes)) throw faults[0];
        if (step.save !== undefined) this.#checkSave(step.tool, step.save, rows);
      });
    }
  }

  /** Runs the steps, giving each result as it comes, up to and including the first that fails. */
  async *play(cells: Cells, steps: StepRunner = new StepRunner()): AsyncGenerator<Played> {
    for (const step of this.#steps) {
      const played = await this.#playOne(step, cells, steps);
      yield played;
      if (played.result.code) return;
    }
  }

  async #playOne(step: Numbered, cells: Cells, steps: StepRunner): Promise<Played> {
    let acts = false;
    try {
      const admitted = this.#admit(step, cells);
      acts = admitted.acts;
      const result = await this.#stage.toolbox.call(step.tool, admitted.args, {
        steps,
        next: this.#after(step, cells),
        variables: cells.variables,
      });
      if (step.save !== undefined && !result.code) {
        const text = result.yielded?.();
        if (text === undefined) {
          throw new DeskError("not_found", `It read nothing to save as ${quote(step.save)}. ${result.text}`);
        }
        cells.set(step.save, text);
      }
      return { step, result, acts };
    } catch (thrown) {
      const { code, message } = toDeskError(thrown);
      return { step, result: { code, text: `${code}: ${message}` }, acts };
    }
  }

  /** The step after this one, if it can be told already. */
  #after({ number }: Numbered, cells: Cells): StepPlace | undefined {
    const next = this.#steps[number];
    if (!next) return undefined;
    try {
      return this.#stage.router.placeOf(next.tool, this.#admit(next, cells).args);
    } catch {
      return undefined;
    }
  }

  #admit({ tool, args: written }: FileStep, cells: Cells): { args: unknown; acts: boolean } {
    const args = resolved(written, { cells, secret: (name) => this.#secret(name) });
    const effect = this.#stage.router.check(tool, args);
    demandLastingNames(tool, args);
    return { args, acts: effect !== "read" };
  }

  #checkSave(tool: string, column: string, rows: readonly Cells[]): void {
    const able = this.#stage.router.tools.filter(({ yields }) => yields).map(({ name }) => name);
    if (!able.includes(tool)) {
      throw new DeskError("invalid", `It reads nothing to save. These tools do: ${able.join(", ")}.`);
    }
    if (rows[0]?.has(column) || /^\s*(status|message)\s*$/i.test(column)) {
      throw new DeskError("invalid", `The column ${quote(column)} is taken. Save under another name.`);
    }
    for (const cells of rows) cells.set(column, STAND_IN);
  }

  #secret(name: string): string | undefined {
    const value = this.#stage.environment(name);
    if (value && !this.#concealed.has(name)) {
      this.#concealed.add(name);
      this.#stage.router.conceal(value);
    }
    return value;
  }
}
