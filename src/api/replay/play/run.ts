import { Pace } from "../../../services/jobs/pace.ts";
import { ProgramWatch } from "../../../services/jobs/program_watch.ts";
import type { Call } from "../../../services/call.ts";
import type { Session } from "../../../services/session.ts";
import type { Script } from "./script.ts";

/** What lasts from one list of steps to the next. */
export class Run {
  readonly script: Script;
  readonly signal: AbortSignal;
  readonly watch: ProgramWatch = new ProgramWatch();
  readonly #paces = new Map<object, Pace>();

  constructor(script: Script, signal: AbortSignal) {
    this.script = script;
    this.signal = signal;
  }

  /** How late the program's answers to this step have come. */
  paceOf(step: object): Pace {
    return this.#paces.getOrInsertComputed(step, () => new Pace());
  }

  /** Runs a service that only reads. It has `seconds` on top of the usual time. */
  look<T>(work: (session: Session, call: Call) => T | Promise<T>, seconds = 0): Promise<T> {
    return this.script.stage.router.look(work, { signal: this.signal, seconds });
  }
}
