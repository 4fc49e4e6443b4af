import { DeskError, toDeskError } from "../../../domain/errors.ts";
import type { Sought } from "../../../domain/jobs/scene.ts";
import { programWords } from "../../../domain/jobs/words.ts";
import { quote } from "../../../domain/text.ts";
import {
  type Answer,
  awaitRest,
  type Interruption,
  type Rest,
  type Watching,
} from "../../../services/jobs/awaiting.ts";
import { holds } from "../../../services/jobs/conditions.ts";
import { Triggers } from "../../../services/jobs/triggers.ts";
import type { Session } from "../../../services/session.ts";
import { type StepPlace, StepRunner } from "../../../services/step_runner.ts";
import { resolveWindow } from "../../../services/targeting/windows.ts";
import { listWindows } from "../../../services/window_list.ts";
import type { Result } from "../../router.ts";
import type { Cells } from "../columns.ts";
import { flattened, type Handler, type IfStep, type Step, type ToolStep } from "../steps/format.ts";
import { roleOf } from "../steps/roles.ts";
import { isHarmless, Refusal, StepFault } from "./fault.ts";
import type { Run } from "./run.ts";
import { type Arguments, type Part, soughtIn } from "./script.ts";

/** For how long a program must show no change before an `if` looks at it: a list may filter once typing has paused. */
const QUIET_MS = 400;

/** Seconds that an `if` gets to search a long table. */
const SEARCH_SECONDS = 600;

/** How often entries of `on` may apply at one step before they are taken not to help. */
const MOST_HANDLINGS = 10;

/** A call of a tool that is due. */
export interface Turn {
  readonly step: ToolStep;
  readonly cells: Cells;
  readonly args: Arguments;
  /** Whether it is a step of an entry of `on`. */
  readonly isHandling: boolean;
  /** The steps that come after it. */
  following(): Iterable<Step>;
  /** Sends it to the router, and keeps what it saves. Throws a {@link StepFault} if it fails. */
  call(args: Arguments): Promise<Result>;
}

/** How to play. */
export interface PlaybackOptions {
  readonly cells: Cells;
  /** The rows for `lines`. */
  readonly lines?: readonly Cells[];
  readonly runner?: StepRunner;
  /** Whether it puts the program back: a step whose window or target is absent is skipped, and nothing refuses. */
  readonly recovers?: boolean;
  /** Whether a branch may not conclude anything from the program's not being there. */
  readonly needsProgram?: boolean;
  /** Takes each turn, in place of simply calling it. */
  take?(turn: Turn): Promise<void>;
  /** Hears each answer of the router. */
  onResult?(step: ToolStep, result: Result, cells: Cells): Promise<void>;
  /** Whether an entry of `on` that refuses can be about these steps yet. */
  canBeRefused?(): boolean;
  /** Hears of a refusal while it is still on show. */
  onRefusal?(): Promise<void>;
}

function yieldOf({ yielded, text }: Result, column: string): string {
  const value = yielded?.();
  if (value !== undefined) return value;
  throw new DeskError("not_found", `It read nothing to save as ${quote(column)}. ${text}`);
}

/** One pass through a list of steps, with its branches and lines, and the entries of `on` as they apply. */
export class Playback {
  readonly runner: StepRunner;
  readonly #run: Run;
  readonly #options: PlaybackOptions;
  /** The entries of `on` whose conditions can be told from the cells, and what watches for them. */
  readonly #handlers: readonly Handler[];
  readonly #triggers: Triggers;
  #isHandling = false;
  /** The window of the entry of `on` whose first step is yet to run. */
  #handlerWindow?: string;
  /** Whether any step has found what it names, and the first branch whose window was not open. */
  #hasMetProgram = false;
  #missed?: { readonly step: IfStep; readonly window?: string };

  constructor(run: Run, options: PlaybackOptions) {
    this.#run = run;
    this.#options = options;
    this.runner = options.runner ?? new StepRunner();
    const told = (run.script.job.on ?? []).flatMap((handler) => {
      const args = this.#tryArguments(handler, options.cells);
      return args ? [{ handler, sought: soughtIn(args) }] : [];
    });
    this.#handlers = told.map(({ handler }) => handler);
    this.#triggers = new Triggers(run.watch, told.map(({ sought }) => sought));
  }

  /** The refusal that has been on show since before these steps began, if one has. */
  get standingRefusal(): Refusal | undefined {
    return this.#triggers.standing().flatMap(({ index, text }) => {
      const handler = this.#handlers[index];
      return handler?.refuses ? [new Refusal(handler, text)] : [];
    })[0];
  }

  /** Runs the steps, and then what `finish` adds. Throws a {@link StepFault} at the first that fails. */
  async play(steps: readonly Step[], finish?: () => Promise<void>): Promise<void> {
    const { watch } = this.#run;
    watch.reaction = undefined;
    watch.listeners.add(this.#triggers.observe);
    try {
      await this.#run.look((session, { signal }) => this.#triggers.start(session, { signal }));
      await this.#playList(steps, this.#options.cells, () => []);
      await this.handle();
      if (this.#options.needsProgram) await this.#requireProgram();
      if (!this.#options.recovers) {
        await this.#run.look((session, { signal }) => this.runner.finish(session, signal));
      }
      await finish?.();
    } catch (thrown) {
      throw StepFault.of(undefined, thrown);
    } finally {
      watch.listeners.delete(this.#triggers.observe);
    }
  }

  /** Runs the entries of `on` that apply now, and resolves to whether any did. Throws a {@link Refusal}. */
  async handle({ anew = false } = {}): Promise<boolean> {
    if (this.#isHandling || this.#handlers.length === 0) return false;
    for (let count = 0;; count++) {
      const trigger = await this.#run.look((session, { signal }) =>
        this.#triggers.take(session, { anew, signal })
      );
      const handler = trigger && this.#handlers[trigger.index];
      if (!handler) return count > 0;
      if (count === MOST_HANDLINGS) {
        throw new StepFault(handler, "failed", "What it is for keeps coming back.");
      }
      const { recovers, canBeRefused } = this.#options;
      const refuses = handler.refuses && !recovers && (canBeRefused?.() ?? true);
      if (!refuses) await this.#answer(handler, trigger.index);
      else {
        const words = await this.#wordsOf(trigger.window) || trigger.text;
        await this.#options.onRefusal?.();
        // The record was refused, however the steps that follow that fare.
        await this.#answer(handler, trigger.index).catch(() => {});
        throw new Refusal(handler, words);
      }
    }
  }

  /** Waits, and runs the entries of `on` whenever one interrupts that. */
  async watching<T extends string | Answer>(
    wait: (session: Session, watching: Watching) => Promise<T | "trigger">,
    seconds?: number,
  ): Promise<T> {
    const { watch } = this.#run;
    for (let count = 0; count <= MOST_HANDLINGS; count++) {
      const triggers = this.#isHandling ? undefined : this.#triggers;
      const result = await this.#run.look(
        (session, { signal }) => wait(session, { watch, triggers, signal }),
        seconds,
      );
      if (result !== "trigger") return result;
      await this.handle();
    }
    throw new DeskError("failed", 'What an entry of "on" is for keeps coming back.');
  }

  /** Waits until the program is at rest after the last command. */
  rest(step: object, options: Pick<Rest, "quietMs" | "needsWords">): Promise<"rest" | "busy" | Interruption> {
    const pace = this.#run.paceOf(step);
    return this.watching((session, watching) => awaitRest(session, { ...watching, ...options, pace }));
  }

  /** Takes note of how things stand before a step that acts, for the steps that will look at what came of it. */
  mark({ step, args }: Pick<Turn, "step" | "args">, { starts }: { starts: boolean }): Promise<void> {
    const { script, watch } = this.#run;
    const looks = flattened(script.job.steps).flatMap((look): Sought[] => {
      if (!("tool" in look) || !["wait", "read"].includes(look.tool)) return [];
      const given = this.#tryArguments(look, this.#options.cells);
      return given ? [{ ...soughtIn(given), ...look.tool === "read" && { until: "read" } }] : [];
    });
    const sought = [...this.#triggers.conditions, ...looks];
    const { place } = script.stage.router.placeOf(step.tool, args) ?? {};
    return this.#run.look((session, { signal }) => watch.mark(session, { place, starts, sought, signal }));
  }

  async #playList(steps: readonly Step[], cells: Cells, outer: () => Iterable<Step>): Promise<void> {
    for (const [at, step] of steps.entries()) {
      const following = function* (): Iterable<Step> {
        for (let next = at + 1; next < steps.length; next++) yield* steps.slice(next, next + 1);
        yield* outer();
      };
      if ("tool" in step) await this.#playCall(step, cells, following);
      else if ("if" in step) {
        await this.#playList(await this.#test(step, cells) ? step.then : step.else ?? [], cells, following);
      } else {
        for (const line of this.#options.lines ?? [cells]) await this.#playList(step.lines, line, following);
      }
    }
  }

  /** A step that something got in the way of is run again once an entry of `on` has dealt with that, if that is safe. */
  async #playCall(step: ToolStep, cells: Cells, following: () => Iterable<Step>): Promise<void> {
    const { script } = this.#run;
    const { take = (turn) => this.#take(turn), recovers } = this.#options;
    for (let tries = 1;; tries++) {
      await this.handle();
      try {
        const args = { ...this.#defaultPlace(step), ...script.argumentsFor(step, cells) };
        const call = (given: Arguments): Promise<Result> => this.#call(step, given, { cells, following });
        return await take({ step, cells, args, following, call, isHandling: this.#isHandling });
      } catch (thrown) {
        const fault = StepFault.of(step, thrown);
        if (fault instanceof Refusal || this.#run.signal.aborted) throw fault;
        const mayHaveActed = !isHarmless(script, step, fault);
        if (recovers && !mayHaveActed && (fault.code === "not_found" || fault.lacksWindow)) return;
        const isIdempotent = script.stage.router.tools.some(({ name, idempotent }) =>
          name === step.tool && idempotent
        );
        const wasHandled = await this.handle({ anew: true });
        if (!wasHandled || tries === MOST_HANDLINGS || (mayHaveActed && !isIdempotent)) throw fault;
      }
    }
  }

  async #take({ step, args, following, call }: Turn): Promise<void> {
    if (roleOf(step) !== "look") {
      const [next] = following();
      if (next && "if" in next) await this.mark({ step, args }, { starts: true });
      else this.#run.watch.reaction = undefined;
    }
    await call(args);
  }

  async #call(
    step: ToolStep,
    args: Arguments,
    { cells, following }: Pick<Turn, "cells" | "following">,
  ): Promise<Result> {
    const { script: { stage }, watch, signal } = this.#run;
    const options = {
      steps: this.runner,
      next: this.#placeOf(following, cells),
      variables: cells.variables,
      signal,
    };
    const result = await (stage.toolbox ?? stage.router).call(step.tool, args, options);
    await stage.router.look((session) => watch.afterStep(session));
    try {
      await this.#options.onResult?.(step, result, cells);
      if (result.code) throw new DeskError(result.code, result.failure?.message ?? result.text);
      this.#hasMetProgram = true;
      if (step.save !== undefined) cells.save(step.save, yieldOf(result, step.save));
      return result;
    } catch (thrown) {
      const { code, message } = toDeskError(thrown);
      throw new StepFault(step, code, message, result);
    }
  }

  async #test(step: IfStep, cells: Cells): Promise<boolean> {
    const { script, watch } = this.#run;
    try {
      await this.handle();
      const ending = watch.reaction && await this.rest(step, { quietMs: QUIET_MS });
      if (ending === "busy") {
        throw new DeskError(
          "not_responding",
          "The program did not come to rest, so nothing can be told from it.",
        );
      }
      if (ending === "gone" && this.#options.needsProgram) {
        throw new DeskError("not_found", "The program has gone.");
      }
      const sought = soughtIn(script.argumentsFor(step, cells));
      const answer = await this.#run.look((session, call) => holds(session, sought, call), SEARCH_SECONDS);
      if (answer === "no window") this.#missed ??= { step, window: sought.window };
      else this.#hasMetProgram = true;
      return answer === true;
    } catch (thrown) {
      throw StepFault.of(step, thrown);
    }
  }

  /** Throws if the steps have had nothing to do only because their program is closed. */
  async #requireProgram(): Promise<void> {
    const missed = this.#missed;
    if (!missed || this.#hasMetProgram) return;
    await this.#run.look(async (session) =>
      void resolveWindow(session, missed.window, await listWindows(session))
    )
      .catch((thrown) => Promise.reject(StepFault.of(missed.step, thrown)));
  }

  /** Runs the steps of an entry of `on`, and goes back to the window that was in use. */
  async #answer(handler: Handler, index: number): Promise<void> {
    const inUse = await this.#run.look(({ lastUsed }) => lastUsed);
    this.#isHandling = true;
    this.#handlerWindow = this.#triggers.conditions[index]?.window;
    try {
      await this.#playList(handler.steps, this.#options.cells, () => []);
    } finally {
      this.#isHandling = false;
      this.#handlerWindow = undefined;
      await this.#run.script.stage.router.look((session) => void (session.lastUsed = inUse));
    }
  }

  /** The first step of an entry of `on` is in the entry's window, unless it names another. */
  #defaultPlace(step: ToolStep): Arguments {
    const window = this.#handlerWindow;
    this.#handlerWindow = undefined;
    const tool = this.#run.script.stage.router.tools.find(({ name }) => name === step.tool);
    return window !== undefined && tool?.schema.properties?.window ? { window } : {};
  }

  /** What a dialog says. Nothing for a main window. */
  async #wordsOf(handle: number | undefined): Promise<string> {
    const { watch } = this.#run;
    const { text } = await this.#run.look(async (session, { signal }) => {
      const now = await watch.scene(session, { sought: this.#triggers.conditions, signal });
      return {
        text: programWords({ views: [], windows: now.windows.filter((one) => one.handle !== handle) }, now),
      };
    });
    return text;
  }

  /** Where the next step goes, if that can be told already. */
  #placeOf(following: () => Iterable<Step>, cells: Cells): StepPlace | undefined {
    const [next] = following();
    const part = next && "lines" in next ? next.lines[0] : next;
    const args = part && this.#tryArguments(part, cells);
    return part && args && this.#run.script.stage.router.placeOf("tool" in part ? part.tool : "wait", args);
  }

  #tryArguments(part: Part, cells: Cells): Arguments | undefined {
    try {
      return this.#run.script.argumentsFor(part, cells);
    } catch {
      return undefined;
    }
  }
}
