import { type Change, changesBetween, isTooltip, substance } from "./changes.ts";
import { isTick } from "./clocks.ts";
import { COLLECTIONS } from "../tree/roles.ts";
import { outwards, rowsOf, type Snapshot } from "../tree/view.ts";
import { blockerOf, type Window, withHandle } from "../windows/window.ts";

/** Milliseconds to wait for a reaction, and for one that has begun to end. */
const REACTION_START_MS = 500;
const REACTION_END_MS = 2_000;

/** Milliseconds to wait for the dialog of a window that has been disabled. A file dialog can take seconds to build. */
const DIALOG_OPEN_MS = 10_000;

/** Milliseconds to wait for a tooltip, which Windows shows after half a second and WPF after a whole one. */
const TOOLTIP_OPEN_MS = 1_300;

/** A place that changes in this many reads is moving by itself. */
const RESTLESS_AFTER = 3;

/** Milliseconds of rest after which such a place was only an animation. */
const AT_REST_MS = 200;

/** Milliseconds to wait when rows have only gone: a view that is being rebuilt is empty for a moment. */
const REFILL_MS = 150;

/** What is known, besides the start, of the action that is being watched. */
export interface Circumstances {
  /** A read from before the start, with no action between: what differs there moves by itself. */
  readonly earlier?: Snapshot;
  /** What is otherwise incidental but is this action's very aim: a tooltip, or the focus moving or leaving a menu. */
  readonly aim?: "tooltip" | "focus";
}

/** Where a change happened: a row's own id, or for one that came or went, its parent's. */
function placeOf(change: Change): string {
  if ("window" in change) return `${change.kind} ${change.window.handle}`;
  const { id, parent, window } = change.node.locator;
  return change.kind === "added" || change.kind === "removed"
    ? `${window} in ${parent?.id}`
    : `${window} ${id}`;
}

/** Whether a change comes with almost any input, or with none, and so is no sign that the program reacted. */
function isIncidental(change: Change, ours: ReadonlySet<number>): boolean {
  if ("window" in change) {
    const { kind, pid } = change.window;
    return change.kind === "closed" && (kind === "popup" || !ours.has(pid));
  }
  const { role, expanded, focused } = change.node.element;
  if (role === "progressbar" || role === "tooltip") return true;
  if (role === "menuitem" && change.kind !== "added" && !(change.kind === "changed" && expanded)) return true;
  // A plain container has a row only while it has the focus.
  if (change.kind !== "changed") return focused === true && (role === "group" || role === "pane");
  if (substance(change.was) === substance(change.node)) return role !== "edit" && role !== "document";
  return isTick(change);
}

/** Whether a window is disabled and no dialog of it has been read. One that was so from the start is just so. */
function awaitsDialog(before: Snapshot, now: Snapshot): boolean {
  const lacksDialog = ({ windows }: Snapshot, window: Window | undefined): boolean =>
    window?.disabled === true && !blockerOf(window, windows);
  return now.views.some(({ window }) => {
    if (lacksDialog(before, withHandle(before.windows, window.handle))) return false;
    const dialog = blockerOf(window, now.windows);
    const view = now.views.find((other) => other.window === dialog);
    const isNew = !withHandle(before.windows, dialog?.handle);
    return !window.hung && (lacksDialog(now, window) || (isNew && view?.nodes.length === 0));
  });
}

/** Whether the snapshot catches a window that has opened and is not yet filled. */
function isMidway(now: Snapshot, changes: readonly Change[]): boolean {
  return now.views.some((view) =>
    view.window.kind !== "popup" && rowsOf(view).length === 0 &&
    changes.some((change) => change.kind === "opened" && change.window.handle === view.window.handle)
  );
}

function isInList(change: Change): boolean {
  return "node" in change && outwards(change.node).some(({ element }) => COLLECTIONS.has(element.role));
}

function movesFocus(change: Change): boolean {
  if (change.kind === "closed") return change.window.kind === "popup";
  if (change.kind === "added") return change.node.element.focused === true;
  return change.kind === "changed" && change.node.element.focused === true && !change.was.element.focused;
}

function opensTooltip(change: Change, { views }: Snapshot): boolean {
  return change.kind === "opened" &&
    views.some((view) => view.window.handle === change.window.handle && isTooltip(view));
}

/** Judges, read by read, whether a program has finished reacting to an action. */
export class Settling {
  readonly #before: Snapshot;
  readonly #aim: Circumstances["aim"];
  readonly #ours: ReadonlySet<number>;
  /** Places that were moving before the action. */
  readonly #alive: ReadonlySet<string>;
  /** In how many reads each place has changed, and when it last did. */
  readonly #stirs = new Map<string, { times: number; at: number }>();
  #previous?: Snapshot;
  #reacted = false;
  #reactedOutsideLists = false;
  #lastSign = 0;
  #deadline = REACTION_END_MS;

  constructor(before: Snapshot, { earlier, aim }: Circumstances = {}) {
    this.#before = before;
    this.#aim = aim;
    this.#ours = new Set(before.views.map(({ window }) => window.pid));
    const changes = earlier ? changesBetween(earlier, before) : [];
    // A window that was raised or a row that took the focus in between will not do so again by itself.
    const moving = changes.filter((change) =>
      "node" in change && (change.kind !== "changed" || substance(change.was) !== substance(change.node))
    );
    this.#alive = new Set(moving.map(placeOf));
  }

  /** Whether the last read differed from the start in a way that the action explains. */
  get reacted(): boolean {
    return this.#reacted;
  }

  /** Whether it did so in more than a list or a table, whose rows can come by themselves. */
  get reactedOutsideLists(): boolean {
    return this.#reactedOutsideLists;
  }

  /**
   * Takes the next read, begun `elapsed` milliseconds after the action, and says whether to stop. An action that
   * is `confirmed` has had its effect checked already, so no further sign of it is awaited. A read is `stuck`
   * if it took long and still got only a part.
   */
  isOver(
    now: Snapshot,
    { elapsed, confirmed, stuck }: { elapsed: number; confirmed: boolean; stuck?: boolean },
  ): boolean {
    const total = changesBetween(this.#before, now);
    const first = !this.#previous;
    const step = this.#previous ? changesBetween(this.#previous, now) : total;
    this.#previous = now;
    for (const place of new Set(step.map(placeOf))) {
      this.#stirs.set(place, { times: (this.#stirs.get(place)?.times ?? 0) + 1, at: elapsed });
    }
    const telling = (change: Change): boolean => {
      if (opensTooltip(change, now)) return this.#aim === "tooltip";
      if (this.#aim === "focus" && movesFocus(change)) return true;
      return !this.#isRestless(placeOf(change), elapsed) && !isIncidental(change, this.#ours);
    };
    this.#reacted = total.some(telling);
    this.#reactedOutsideLists = total.some((change) => !isInList(change) && telling(change));
    if (awaitsDialog(this.#before, now)) {
      this.#deadline = elapsed + REACTION_END_MS;
      return elapsed >= DIALOG_OPEN_MS;
    }
    if (stuck || elapsed >= this.#deadline) return true;
    if (step.some(telling)) this.#lastSign = elapsed;
    if (first || step.some(telling) || isMidway(now, total)) return false;
    const emptied = this.#reacted && total.filter(telling).every(({ kind }) => kind === "removed");
    if (emptied && elapsed - this.#lastSign < REFILL_MS) return false;
    return this.#reacted || confirmed ||
      elapsed >= (this.#aim === "tooltip" ? TOOLTIP_OPEN_MS : REACTION_START_MS);
  }

  #isRestless(place: string, elapsed: number): boolean {
    const { times = 0, at = 0 } = this.#stirs.get(place) ?? {};
    return this.#alive.has(place) || (times >= RESTLESS_AFTER && elapsed - at < AT_REST_MS);
  }
}
