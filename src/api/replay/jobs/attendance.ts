import type { PersonWatch } from "../../../domain/ports/person.ts";
import { delay } from "../../../domain/time.ts";
import type { Window } from "../../../domain/windows/window.ts";

/** For how long the person must have been still before a job goes on. */
const STILL_MS = 5_000;
const POLL_MS = 100;

/** For how long after a window has been seen to open a move of the pointer may still be the system's. */
const SNAP_MS = 100;

/** Keeps a job out of the way of the person at the desktop. */
export class Attendance {
  readonly #watch?: PersonWatch;
  readonly #onHold: (holds: boolean) => void;
  #open?: ReadonlySet<number>;
  #snapsUntil = -Infinity;

  /** `onHold` hears when the job starts to hold, and when it goes on. */
  constructor(watch: PersonWatch | undefined, onHold: (holds: boolean) => void) {
    this.#watch = watch;
    this.#onHold = onHold;
  }

  /** Takes note of the open windows. Windows can snap the pointer to a new dialog's button, which is no hand's doing. */
  observe(windows: readonly Window[]): void {
    const open = new Set(windows.flatMap(({ kind, handle }) => kind === "window" ? [handle] : []));
    if (this.#open && !open.isSubsetOf(this.#open)) this.#snapsUntil = performance.now() + SNAP_MS;
    this.#open = open;
  }

  /** Whether they have used the mouse or keys since this time, by `performance.now()`. */
  hasActedSince(time: number): boolean {
    const moved = this.#watch?.lastInput(["move"]) ?? -Infinity;
    return moved > Math.max(time, this.#snapsUntil) || this.hasPressedSince(time);
  }

  /** Whether they have pressed a key or a button since then. Only moving the pointer changes no data. */
  hasPressedSince(time: number): boolean {
    return (this.#watch?.lastInput(["key", "button", "modifier"]) ?? -Infinity) > time;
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
