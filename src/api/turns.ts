import { DeskError } from "../domain/errors.ts";
import { LIMITS } from "../domain/limits.ts";
import type { Interlock } from "../domain/ports/interlock.ts";
import { unlessAborted } from "../domain/time.ts";

/** Too many calls are waiting for the desktop. */
export class QueueFull extends DeskError {
  constructor() {
    super(
      "blocked",
      `${LIMITS.queue} calls are already waiting for the desktop. Try again when they are done.`,
    );
  }
}

/** Lets calls that give input run one at a time: in order within this process, and in turn with other processes. */
export class Turns {
  readonly #interlock: Interlock;
  #last: Promise<unknown> = Promise.resolve();
  #waiting = 0;

  constructor(interlock: Interlock) {
    this.#interlock = interlock;
  }

  /** Resolves when the turns that have been asked for so far are over. */
  async idle(): Promise<void> {
    await this.#last;
  }

  /** Runs `work` when its turn comes. The turn lasts until the work has really ended, even if it was aborted. */
  async take<T>(work: () => Promise<T>, signal: AbortSignal): Promise<T> {
    if (this.#waiting >= LIMITS.queue) throw new QueueFull();
    const previous = this.#last;
    const { promise: over, resolve: end } = Promise.withResolvers<void>();
    this.#last = previous.then(() => over);
    this.#waiting++;
    try {
      await unlessAborted(previous, signal).finally(() => this.#waiting--);
      using _turn = await this.#interlock.acquire(signal);
      return await work();
    } finally {
      end();
    }
  }
}
