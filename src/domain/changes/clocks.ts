import type { Snapshot } from "../tree/view.ts";
import { type Change, changesBetween } from "./changes.ts";

const TIME = /\d+[:.]\d\d[:.]\d\d(?:[.,]\d+)?|\d+:\d\d/g;

/** Clocks that are remembered at most. */
const MOST_CLOCKS = 100;

/** Whether a text has changed in nothing but a time. */
export function isTick(change: Change): boolean {
  if (change.kind !== "changed") return false;
  const [was, now] = [change.was.element, change.node.element];
  const timeless = ({ name, value }: typeof now): string => `${name}\0${value}`.replace(TIME, "\0");
  return (was.name !== now.name || (was.value !== now.value && now.readOnly === true)) &&
    timeless(was) === timeless(now);
}

function placeOf(change: Change): string {
  return "node" in change ? `${change.node.locator.window} ${change.node.locator.id}` : "";
}

/** Whether a text that is nothing but hours and minutes has gone from the last minute to this one. Such a clock is seldom seen to tick. */
function isNewMinute(change: Change, now: Date): boolean {
  const shows = (text: string, time: Date): boolean => {
    const [, hours = NaN, minutes = NaN] =
      /^\s*(\d\d?):(\d\d)\s*[\p{L}.]{0,4}\s*$/u.exec(text)?.map(Number) ?? [];
    return hours % 12 === time.getHours() % 12 && minutes === time.getMinutes();
  };
  return change.kind === "changed" && shows(change.node.element.name, now) &&
    shows(change.was.element.name, new Date(now.getTime() - 60_000));
}

/** The texts that have been seen to tick by themselves. A time that only an action changes is none of them. */
export class Clocks {
  readonly #places = new Set<string>();

  /** Takes note of what ticked between two reads that had no action between them. */
  learn(earlier: Snapshot, later: Snapshot): void {
    if (this.#places.size > MOST_CLOCKS) this.#places.clear();
    for (const change of changesBetween(earlier, later).filter(isTick)) this.#places.add(placeOf(change));
  }

  /** Whether the change is only a clock's. */
  explains(change: Change, now: Date = new Date()): boolean {
    return isTick(change) && (this.#places.has(placeOf(change)) || isNewMinute(change, now));
  }
}
