import { pictureLimit } from "../domain/content/picture.ts";
import { DeskError, type ErrorCode, toDeskError } from "../domain/errors.ts";
import { LIMITS } from "../domain/limits.ts";
import { type Interlock, pausedError } from "../domain/ports/interlock.ts";
import { head } from "../domain/text.ts";
import { Deadline, unlessAborted } from "../domain/time.ts";
import type { Step } from "../services/actions/batch.ts";
import type { Call } from "../services/call.ts";
import { GuardedInput, type InputPorts } from "../services/guarded_input.ts";
import { type Obstacle, obstacleOf } from "../services/obstacle.ts";
import type { Reply, StepResult } from "../services/results/batch.ts";
import { DetailedError, type Failure, failureOf } from "../services/results/errors.ts";
import { forkSession, type Session } from "../services/session.ts";
import type { PlannedStep, StepRunner } from "../services/step_runner.ts";
import { type StrayDialog, strayDialog } from "../services/stray_dialog.ts";
import type { Jobs } from "../tools/jobs.ts";
import { presentFailure } from "../tools/present/failure.ts";
import { presentObstacle } from "../tools/present/obstacle.ts";
import { type Context, type Effect, type Invocation, stepOf, type Tool } from "../tools/tool.ts";
import type { CallLog, OpenCall, Witness } from "./call_log.ts";
import { ClientSessions } from "./client_sessions.ts";
import type { ToolPolicy } from "./policy/tool_policy.ts";
import type { Redactor, Running } from "./redaction/redactor.ts";
import { type CallOptions, supervise } from "./supervision.ts";
import { QueueFull, Turns } from "./turns.ts";

export type { CallOptions };

/** Milliseconds for work that has been told to stop to give its own, better account of itself. */
const WIND_DOWN = 50;

/** How a call ended. An error's text starts with its code. */
export interface Result extends Reply {
  /** What the text was made from, if the call succeeded and if it did not. */
  readonly data?: unknown;
  readonly failure?: Failure;
  readonly code?: ErrorCode;
  /** A window that is off limits and that the text tells of. */
  readonly obstacle?: Obstacle;
  /** Whether it was turned away because too many calls are waiting. */
  readonly busy?: boolean;
}

/** What a {@link Router} works with. */
export interface RouterOptions {
  readonly policy: ToolPolicy;
  readonly session: Session;
  readonly inputPorts: InputPorts;
  readonly interlock: Interlock;
  readonly callLog: CallLog;
  readonly redactor: Redactor;
  readonly pictureSize?: number;
  readonly readTimeout?: number;
  /** Makes what stands behind the tool `job`, for a router that outlasts its calls. */
  readonly jobs?: (router: Router) => Jobs;
}

/** The one place that every call and every step of a batch passes, whichever way it came in. */
export class Router {
  readonly #options: RouterOptions;
  readonly #turns: Turns;
  readonly #sessions: ClientSessions;
  readonly #jobs?: Jobs;
  /** What calls that give input fail with, while a job has the desktop. */
  #refusal?: DeskError;

  constructor(options: RouterOptions, turns: Turns = new Turns(options.interlock)) {
    this.#options = options;
    this.#sessions = new ClientSessions(options.session);
    this.#turns = turns;
    this.#jobs = options.jobs?.(this);
  }

  /** A router for a job's steps. Its default window is its own, so no read through this one can redirect them. */
  fork(): Router {
    return new Router(
      { ...this.#options, session: forkSession(this.session), jobs: undefined },
      this.#turns,
    );
  }

  /** Fails each call that would give input, until the result is disposed of. A fork is not affected. */
  refuseInput(refusal: DeskError): Disposable {
    this.#refusal = refusal;
    return { [Symbol.dispose]: () => this.#refusal = undefined };
  }

  /** Shows `witness` each call that a recording would hold, until the result is disposed of. */
  witness(witness: Witness): Disposable {
    return this.#options.callLog.witness(witness);
  }

  /** Ends a running job as Ctrl+C does, and resolves when its results are written. */
  async close(): Promise<void> {
    await this.#jobs?.close();
  }

  /** For commands that only watch, within the same limits as a call. */
  get session(): Session {
    return this.#options.session;
  }

  /** The tools that can be called. */
  get tools(): readonly Tool[] {
    return this.#options.policy.tools;
  }

  idle(): Promise<void> {
    return this.#turns.idle();
  }

  /** Throws what a call would fail with for its arguments or for the limits. Runs nothing and records nothing. */
  check(name: string, args: unknown): Effect {
    try {
      return this.#admit(name, args, 0).effect;
    } catch (thrown) {
      const { code, message } = this.#options.redactor.redact(failureOf(thrown));
      throw new DeskError(code, message);
    }
  }

  /** What a runner is to know of a step that comes next. Nothing if the call would be refused. */
  placeOf(name: string, args: unknown): PlannedStep | undefined {
    try {
      return stepOf(this.#admit(name, args, 0));
    } catch {
      return undefined;
    }
  }

  /** Keeps the text out of replies and records from now on, as if it had been typed into a password field. */
  conceal(text: string): void {
    this.#options.redactor.conceal(text);
  }

  /** Undoes {@link conceal}. */
  forget(text: string): void {
    this.#options.redactor.forget(text);
  }

  /** Tells `listener` of each text that goes into a password field, until the result is disposed of. */
  onPassword(listener: (text: string) => void): Disposable {
    return this.#options.redactor.onPassword(listener);
  }

  /** A dialog that the steps have left open. */
  async strayDialog(steps: StepRunner): Promise<StrayDialog | undefined> {
    return this.#options.redactor.redact(await strayDialog(this.#options.session, steps));
  }

  /** Runs a service that only reads, for the decisions between a job's steps. It has `seconds` more than a call. */
  async look<T>(
    work: (session: Session, call: Call) => T | Promise<T>,
    { signal: cancelled, seconds = 0 }: { signal?: AbortSignal; seconds?: number } = {},
  ): Promise<T> {
    const { session, inputPorts, redactor } = this.#options;
    const late = new AbortController();
    const allowed = LIMITS.defaultSeconds + seconds;
    using _deadline = new Deadline(
      allowed * 1_000,
      () => late.abort(new DeskError("timeout", `The program gave no answer within ${allowed} s.`)),
    );
    const signal = cancelled ? AbortSignal.any([cancelled, late.signal]) : late.signal;
    const call = { signal, trace: {}, input: new GuardedInput(session, inputPorts, signal) };
    try {
      signal.throwIfAborted();
      return redactor.redact(await unlessAborted(Promise.try(work, session, call), signal));
    } catch (thrown) {
      if (cancelled?.aborted) throw new DeskError("failed", "The call was cancelled.");
      const { code, message, ...details } = redactor.redact(failureOf(thrown));
      throw new DetailedError(code, message, details);
    }
  }

  /** Runs a tool. Always answers, and by the call's deadline. */
  async call(name: string, args: unknown, options?: CallOptions): Promise<Result> {
    const session = this.#sessions.of(options?.client);
    const result = await this.#answer(session, name, args, options);
    const obstacle = await obstacleOf(session, result.failure).catch(() => undefined);
    if (!obstacle) return result;
    const notice = presentObstacle(obstacle);
    const text = result.withNotice?.(notice) ?? `${bounded(result.text, notice.length + 1)}\n${notice}`;
    return { ...result, text, obstacle };
  }

  async #answer(
    session: Session,
    name: string,
    args: unknown,
    { steps, next, variables, ...options }: CallOptions = {},
  ): Promise<Result> {
    const { callLog, redactor, interlock, inputPorts, readTimeout } = this.#options;
    const open = callLog.open(name, args);
    try {
      const { data, reply } = await this.#logged(open, async () => {
        const invocation = this.#admit(name, args, open.call, session);
        const stop = new AbortController();
        const limit = pictureLimit(this.#options.pictureSize);
        const trace = {};
        using watch = supervise(invocation, { ...options, interlock, stop, trace, readTimeout });
        const [{ signal }, { postpone }] = [stop, watch];
        using input = new GuardedInput(session, inputPorts, signal);
        const call = { signal, postpone, trace, input, steps, variables, pictureLimit: limit };
        const running = open.running = { invocation, call };
        this.#checkAllowed(invocation.effect);
        const work = (): Promise<StepResult> => this.#inTurn(running);
        return await (steps?.run(session, { step: stepOf(invocation), next }, work) ?? work());
      });
      return { ...reply, text: bounded(reply.text), data };
    } catch (thrown) {
      const failure = redactor.redact(failureOf(thrown, open.running?.call.input), open.running);
      const { code } = failure;
      const text = bounded(`${code}: ${presentFailure(failure)}`);
      return { text, code, failure, busy: thrown instanceof QueueFull };
    }
  }

  /** `number` is the call's in the audit, which the steps of a batch share. */
  #admit(name: string, args: unknown, number: number, session = this.#options.session): Invocation {
    const { policy, callLog, redactor } = this.#options;
    let reached = 0;
    const plan = (tool: string, raw: unknown): Step => {
      const invocation = policy.admit(tool, raw, context);
      return {
        ...stepOf(invocation),
        run: (call) => {
          const open = callLog.open(tool, raw, { call: number, step: ++reached });
          return this.#logged(open, () => this.#run(open.running = { invocation, call }));
        },
      };
    };
    const context: Context = { session, plan, redact: (data) => redactor.redact(data) };
    return policy.admit(name, args, { ...context, jobs: this.#jobs });
  }

  async #logged(open: OpenCall, work: () => Promise<StepResult>): Promise<StepResult> {
    const { callLog } = this.#options;
    try {
      const result = await work();
      callLog.close(open, "ok");
      return result;
    } catch (thrown) {
      callLog.close(open, toDeskError(thrown).code);
      throw thrown;
    }
  }

  #checkAllowed(effect: Effect): void {
    if (effect !== "read" && this.#options.interlock.paused()) throw pausedError();
    if (effect === "input" && this.#refusal) throw this.#refusal;
  }

  /** Runs a call when its turn comes, and answers soon after its signal whether or not the work heeds it. */
  #inTurn(running: Running): Promise<StepResult> {
    const { invocation, call: { signal } } = running;
    const run = (): Promise<StepResult> => this.#run(running);
    const abandoned = new AbortController();
    signal.addEventListener("abort", () => setTimeout(() => abandoned.abort(signal.reason), WIND_DOWN));
    signal.throwIfAborted();
    return unlessAborted(
      invocation.effect === "input" ? this.#turns.take(run, signal) : run(),
      abandoned.signal,
    );
  }

  /** Runs a call, or a step of a batch. */
  async #run(running: Running): Promise<StepResult> {
    const { inputPorts, callLog } = this.#options;
    const { invocation: { effect }, call: { signal } } = running;
    const release = (): void => effect === "input" ? inputPorts.input.releaseAll() : undefined;
    signal.throwIfAborted();
    this.#checkAllowed(effect);
    signal.addEventListener("abort", release);
    try {
      return await callLog.record(running);
    } catch (thrown) {
      // A gesture whose keys were released under it knows only that it was cut short.
      throw signal.aborted && !(thrown instanceof DeskError) ? signal.reason : thrown;
    } finally {
      signal.removeEventListener("abort", release);
      release();
    }
  }
}

/** Every tool bounds its own reply; this is the last guard of the clients' limits. */
function bounded(text: string, keptFree = 0): string {
  const [note, room] = ["\n(cut)", LIMITS.reply - keptFree];
  return (text.length > room ? head(text, room - note.length) + note : text).toWellFormed();
}
