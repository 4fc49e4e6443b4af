import { type Change, changesBetween, substance } from "../domain/changes/changes.ts";
import { type Snapshot, widened } from "../domain/tree/view.ts";
import { type Window, withHandle } from "../domain/windows/window.ts";

/** What came of input that nothing answered at once: nothing at all, or nothing that can be told from later steps. */
export type Silence = "lasting" | "at_first";

function differ(before: Snapshot, after: Snapshot): boolean {
  return changesBetween(before, after).some((change) =>
    change.kind !== "changed" || substance(change.was) !== substance(change.node)
  );
}

/** The first and last state of every window that a run of steps touched, and the dialogs between. */
export class StepHistory {
  /** The number of the step that is running. */
  step = 0;
  #first?: Snapshot;
  #last?: Snapshot;
  readonly #dialogs = new Map<number, Window>();
  /** For each step that nothing answered at once, how things stood before it and when they were next looked at. */
  readonly #unanswered = new Map<number, { before: Snapshot; next?: Snapshot }>();
  readonly #told: ((change: Change) => boolean)[] = [];

  /** Takes note of the changes that a step's own line tells. */
  cover(covers: (change: Change) => boolean): void {
    this.#told.push(covers);
  }

  /** Whether a step's own line tells this change. */
  covers(change: Change): boolean {
    return this.#told.some((covers) => covers(change));
  }

  /** Takes note of one action, or of a look with no action between. */
  add(before: Snapshot, after: Snapshot): void {
    this.#first = widened(this.#first ?? before, before.views);
    this.#last = widened(after, this.#last?.views);
    for (const silent of this.#unanswered.values()) silent.next ??= before;
    for (const window of [...before.windows, ...after.windows]) {
      if (window.kind === "window" && window.owner !== undefined) this.#dialogs.set(window.handle, window);
    }
  }

  /** Takes note that nothing was seen to answer the running step, which began at `before`. */
  markUnanswered(before: Snapshot): void {
    this.#unanswered.set(this.step, { before });
  }

  /** Whether the last action is such a one. */
  get awaitsAnswer(): boolean {
    return this.#unanswered.values().some(({ next }) => !next);
  }

  /** What is known by now of a step that nothing answered at once. Nothing if it was answered after all. */
  silenceOf(step: number): Silence | undefined {
    const { before, next } = this.#unanswered.get(step) ?? {};
    if (!before || (next && differ(before, next))) return undefined;
    return this.#last && differ(before, this.#last) ? "at_first" : "lasting";
  }

  /** The states before and after all of the actions, if there was any, and the dialogs that are in neither. */
  get span(): { before: Snapshot; after: Snapshot; passed: Window[] } | undefined {
    const [before, after] = [this.#first, this.#last];
    if (!before || !after) return undefined;
    const known = [...before.windows, ...after.windows];
    return {
      before,
      after,
      passed: [...this.#dialogs.values()].filter(({ handle }) => !withHandle(known, handle)),
    };
  }
}
