/** What a person did, and what their program showed meanwhile. All times are by `performance.now()`. */
import type { Gesture } from "../input/gesture.ts";
import type { Located } from "../tree/element.ts";
import type { Snapshot } from "../tree/view.ts";

/** Between two gestures, this many of the first looks are kept, and as many of the last. */
const KEPT_LOOKS = 5;

/** One of those in between is kept too: the first that began this long after the gesture. */
export const SLOW_MS = 1_000;

/** One read of the program, which shows it as it was at some moment between `start` and `end`. */
export interface Look {
  readonly start: number;
  readonly end: number;
  readonly snapshot: Snapshot;
  /** The element that had the keyboard. */
  readonly focus?: Located;
  /** Whether only `focus` was read, which is quick enough to follow typing. The snapshot is then an earlier look's. */
  readonly focusOnly?: boolean;
}

/** Gestures and looks, each in order of time. */
export class Timeline {
  readonly gestures: Gesture[] = [];
  readonly looks: Look[] = [];

  addLook(look: Look): void {
    const since = this.gestures.at(-1)?.time ?? -Infinity;
    const first = this.looks.findLastIndex(({ start }) => start < since) + 1;
    const late = this.looks.find(({ start }) => start >= since + SLOW_MS);
    const spare = this.looks.slice(first + KEPT_LOOKS, -KEPT_LOOKS).find((one) => one !== late);
    if (spare) this.looks.splice(this.looks.indexOf(spare), 1);
    this.looks.push(look);
  }

  /** The looks that lie wholly between two times. */
  between(from: number, to: number): Look[] {
    return this.looks.filter(({ start, end }) => start >= from && end <= to);
  }

  /** The last read of the windows that had ended by then, or the very first. */
  before(time: number): Look {
    const look = this.looks.findLast(({ end, focusOnly }) => !focusOnly && end <= time) ?? this.looks[0];
    if (!look) throw new Error("A timeline starts with a look");
    return look;
  }

  /** The read of the windows that was under way then. */
  during(time: number): Look | undefined {
    return this.looks.find(({ start, end, focusOnly }) => !focusOnly && start < time && end > time);
  }

  /** The first read of the windows that began after then. */
  after(time: number): Look | undefined {
    return this.looks.find(({ start, focusOnly }) => !focusOnly && start >= time);
  }
}
