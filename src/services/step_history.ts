import { type Change, changesBetween, substance } from "../domain/changes/changes.ts";
import { isInteractive } from "../domain/tree/relevance.ts";
import { roles } from "../domain/tree/roles.ts";
import { type Node, type Snapshot, widened } from "../domain/tree/view.ts";
import { type Window, withHandle } from "../domain/windows/window.ts";

/** What came of input that nothing answered at once: nothing at all, or nothing that can be told from later steps. */
export type Silence = "lasting" | "at_first";

const MESSAGES = roles("text", "statusbar");

/** More texts than this, coming at once, are a new page and no message. */
const MOST_MESSAGES = 3;

/** A text that came with a step, counted from 0, and was gone by the end. */
export interface FleetingText {
  readonly step: number;
  readonly text: string;
}

/** The text without its figures. Texts that differ only in those are one counter or total, and no message. */
function wording({ element }: Node): string {
  return element.name.replace(/[\d\s.,:]+/g, " ").trim();
}

/** The texts that have appeared or been reworded in windows that were open before, unless controls came with them. */
function newMessages(before: Snapshot, after: Snapshot): Node[] {
  const changes = changesBetween(before, after).flatMap((change) =>
    change.kind === "added" || (change.kind === "changed" && wording(change.was) !== wording(change.node))
      ? change.node
      : []
  ).filter(({ locator }) => withHandle(before.windows, locator.window));
  const texts = changes.filter((node) => MESSAGES.has(node.element.role) && /\p{L}/u.test(wording(node)));
  const isNewPage = texts.length > MOST_MESSAGES ||
    changes.filter(({ element }) => isInteractive(element)).length > 1;
  return isNewPage ? [] : texts;
}

function differ(before: Snapshot, after: Snapshot): boolean {
  return changesBetween(before, after).some((change) =>
    change.kind !== "changed" || substance(change.was) !== substance(change.node)
  );
}

/** The first and last state of every window that a run of steps touched, and the dialogs and texts between. */
export class StepHistory {
  /** The number of the step that is running. */
  step = 0;
  #first?: Snapshot;
  #last?: Snapshot;
  readonly #dialogs = new Map<number, Window>();
  /** For each step that nothing answered at once, how things stood before it and when they were next looked at. */
  readonly #unanswered = new Map<number, { before: Snapshot; next?: Snapshot }>();
  readonly #messages: { step: number; node: Node }[] = [];
  #lastStep = 0;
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
    // What came while no step ran is the late answer to the one before.
    const late = this.#last ? newMessages(this.#last, before) : [];
    this.#messages.push(
      ...late.map((node) => ({ step: this.#lastStep, node })),
      ...newMessages(before, after).map((node) => ({ step: this.step, node })),
    );
    this.#lastStep = this.step;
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

  /** The messages that came with a step, and that the changes at the end would not show. */
  get fleetingTexts(): FleetingText[] {
    const last = new Set(this.#last?.views.flatMap(({ nodes }) => nodes).map(wording));
    const first = new Set(this.#first?.views.flatMap(({ nodes }) => nodes).map(wording));
    return this.#messages.filter(({ node }) => !last.has(wording(node)) && !first.has(wording(node)))
      .map(({ step, node }) => ({ step, text: node.element.name }));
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
