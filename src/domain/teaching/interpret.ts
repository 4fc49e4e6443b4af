/** From gestures to what they meant. */
import { hasArea } from "../geometry.ts";
import { isTyping } from "../input/entered_text.ts";
import type { ButtonGesture, Gesture } from "../input/gesture.ts";
import { nodeAt } from "../tree/view.ts";
import { withHandle } from "../windows/window.ts";
import { readClick } from "./clicks.ts";
import { identityOf } from "./controls.ts";
import { type Deed, Deeds } from "./deeds.ts";
import { isAside, readKey } from "./key_presses.ts";
import { SLOW_MS, type Timeline } from "./timeline.ts";

/** Whether the focus, or what lies under the pointer, may be something else afterwards. */
function movesThings(gesture: Gesture): boolean {
  return gesture.kind === "key"
    ? gesture.chord.key !== undefined && !isTyping(gesture.chord)
    : gesture.kind !== "release";
}

function isButton(gesture: Gesture, kind: ButtonGesture["kind"]): gesture is ButtonGesture {
  return gesture.kind === kind;
}

/** Whether it opened a menu from which nothing was chosen, or only picked the cell that the next deed sets. */
function isNeedless({ tool, target, arguments: { opens, keys } }: Deed, next: Deed | undefined): boolean {
  const picks = tool === "click" && next?.tool === "set" && target && next.target &&
    identityOf(target) === identityOf(next.target);
  return !!picks || opens === true || keys === "alt";
}

/** A wait for what the deed needs, if the person had to sit and wait for that after the command at `since`. */
function waitBefore(
  { target, window, before, time }: Deed & { time: number },
  since: number,
  timeline: Timeline,
): Deed | undefined {
  const late = timeline.between(since + SLOW_MS, time).find(({ focusOnly }) => !focusOnly)?.snapshot;
  const meanwhile = timeline.gestures.filter((other) =>
    other.kind !== "release" && other.time > since && other.time <= time
  );
  if (!late || meanwhile.length > 1) return undefined;
  const wait = { tool: "wait", window, before };
  if (!withHandle(late.windows, window)) return { ...wait, arguments: {} };
  const node = target && nodeAt(late, target.locator);
  const isReady = !target || (node && hasArea(node.visible) && !node.element.disabled);
  return isReady ? undefined : { ...wait, arguments: { until: "enabled" }, target };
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
  return deeds.finish().filter((deed, at, all) => !isNeedless(deed, all[at + 1])).flatMap((deed, at, all) => {
    const command = all[at - 1];
    const wait = command && command.tool !== "set" && waitBefore(deed, command.time, timeline);
    return wait ? [wait, deed] : [deed];
  });
}
