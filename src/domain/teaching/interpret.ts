/** From gestures to what they meant. */
import { isTyping } from "../input/entered_text.ts";
import type { ButtonGesture, Gesture } from "../input/gesture.ts";
import { readClick } from "./clicks.ts";
import { type Deed, Deeds } from "./deeds.ts";
import { isAside, readKey } from "./key_presses.ts";
import type { Timeline } from "./timeline.ts";

/** Whether the focus, or what lies under the pointer, may be something else afterwards. */
function movesThings(gesture: Gesture): boolean {
  return gesture.kind === "key"
    ? gesture.chord.key !== undefined && !isTyping(gesture.chord)
    : gesture.kind !== "release";
}

function isButton(gesture: Gesture, kind: ButtonGesture["kind"]): gesture is ButtonGesture {
  return gesture.kind === kind;
}

/** Whether it opened a menu from which nothing was chosen. */
function leadsNowhere({ arguments: { opens, keys } }: Deed): boolean {
  return opens === true || keys === "alt";
}

/** What the person did, in order. */
export function interpret(timeline: Timeline): Deed[] {
  const deeds = new Deeds(timeline);
  const gestures = timeline.gestures.filter((gesture) => gesture.kind !== "key" || !isAside(gesture.chord));
  for (const [at, gesture] of gestures.entries()) {
    const [earlier, later] = [gestures.slice(0, at), gestures.slice(at + 1)];
    const since = earlier.findLast(movesThings)?.time ?? -Infinity;
    const moment = { timeline, deeds, since, until: later.find(movesThings)?.time ?? Infinity };
    if (gesture.kind === "key") readKey(gesture, moment);
    else if (gesture.kind === "press") {
      const release = later.find((other) => isButton(other, "release")) ?? gesture;
      const last = earlier.findLast(({ kind }) => kind !== "release");
      readClick(
        { ...gesture, release, previous: last && isButton(last, "press") ? last : undefined },
        moment,
      );
    }
  }
  return deeds.finish().filter((deed) => !leadsNowhere(deed));
}
