import type { PersonWatch } from "../../../domain/ports/person.ts";
import { delay } from "../../../domain/time.ts";

/** For how long the person must have been still before a job goes on. */
const STILL_MS = 5_000;
const POLL_MS = 100;

/** Keeps a job out of the way of the person at the desktop. */
export class Attendance {
  readonly #watch?: PersonWatch;
  readonly #onHold: (holds: boolean) => void;

  /** `onHold` hears when the job starts to hold, and when it goes on. */
  constructor(watch: PersonWatch | undefined, onHold: (holds: boolean) => void) {
    this.#watch = watch;
    this.#onHold = onHold;
  }

  /** Whether they have used the mouse or keys since this time, by `performance.now()`. */
  hasActedSince(time: number): boolean {
    return (this.#watch?.lastInput() ?? -Infinity) > time;
  }

  /** Whether they have pressed a key or a button since then. Only moving the pointer changes no data. */
  hasPressedSince(time: number): boolean {
    return (this.#watch?.lastInput(["key", "button"]) ?? -Infinity) > time;
  }

  /** Waits until they have been still for five seconds, or until the run `isOver`. Resolves to whether it had to. */
  async hold(signal: AbortSignal, isOver: () => boolean): Promise<boolean> {
    const isActive = (): boolean => this.hasActedSince(performance.now() - STILL_MS) && !isOver();
    if (!isActive()) return false;
    this.#onHold(true);
    while (isActive()) await delay(POLL_MS, signal);
    this.#onHold(false);
    return true;
  }
}
