/** Watches a person work in one program. It only reads, so their input is never held up. */
import { ignoring } from "../../domain/errors.ts";
import type { Gesture } from "../../domain/input/gesture.ts";
import { isTyping } from "../../domain/input/entered_text.ts";
import { type Look, Timeline } from "../../domain/teaching/timeline.ts";
import { delay } from "../../domain/time.ts";
import type { Snapshot } from "../../domain/tree/view.ts";
import { familyOf, type Window, withHandle } from "../../domain/windows/window.ts";
import type { Session } from "../session.ts";
import { readWindows } from "../tree_service.ts";
import { listWindows } from "../window_list.ts";

/** For this long after a character or Tab only the focused field is read, so that the next key finds it known. */
const TYPING_MS = 250;

/** For this long after a gesture the program is read without a rest. */
const ALERT_MS = 1_500;

const REST_MS = { alert: 10, idle: 100 };

/** The program's windows, each after its owner. */
function windowsOf(program: Window, all: readonly Window[]): Window[] {
  const roots = all.filter(({ pid, owner }) => pid === program.pid && !withHandle(all, owner));
  return roots.flatMap((root) => familyOf(root, all));
}

async function lookAtAll(session: Session, program: Window, signal: AbortSignal): Promise<Look> {
  const start = performance.now();
  const all = await listWindows(session);
  const snapshot = await readWindows(session, windowsOf(program, all), { all, signal });
  const open = snapshot.views.filter(({ window }) => !window.disabled).flatMap(({ nodes }) => nodes);
  const focused = open.filter(({ element }) => element.focused);
  const focus = focused.findLast(({ element }) => element.role === "menuitem") ?? focused.at(-1);
  return { start, end: performance.now(), snapshot, focus };
}

async function lookAtFocus(
  { tree }: Session,
  { window, snapshot }: { window: Window; snapshot: Snapshot },
  signal: AbortSignal,
): Promise<Look | undefined> {
  const start = performance.now();
  const focus = await tree.focused(window, signal).catch(
    ignoring("not_responding", "stale", "failed", "unsupported"),
  );
  return focus && { start, end: performance.now(), snapshot, focus, focusOnly: true };
}

function isAtFields(gesture: Gesture): boolean {
  return gesture.kind === "key" && (isTyping(gesture.chord) || gesture.chord.key === "tab");
}

/**
 * Follows the program of `window` until `stop` aborts. Gestures that go to any other program are dropped as they come.
 * `onReady` is called once nothing can be missed.
 */
export async function watchProgram(
  session: Session,
  program: Window,
  { stop, signal, onReady }: { stop: AbortSignal; signal: AbortSignal; onReady(): void },
): Promise<Timeline> {
  const timeline = new Timeline();
  let whole = await lookAtAll(session, program, signal);
  timeline.addLook(whole);
  using _listening = await session.person.listen((gesture) => {
    const isOwn = gesture.pid === program.pid ||
      whole.snapshot.views.some(({ window }) => window.handle === gesture.window);
    if (isOwn) timeline.gestures.push(gesture);
  });
  onReady();
  while (!stop.aborted) {
    const last = timeline.gestures.findLast((gesture) => gesture.kind !== "key" || gesture.chord.key);
    const age = performance.now() - (last?.time ?? -Infinity);
    const window = last && age < TYPING_MS && isAtFields(last) &&
      withHandle(whole.snapshot.windows, last.window);
    const quick = window && await lookAtFocus(session, { window, snapshot: whole.snapshot }, signal);
    timeline.addLook(quick || (whole = await lookAtAll(session, program, signal)));
    await delay(age < ALERT_MS ? REST_MS.alert : REST_MS.idle, signal);
  }
  timeline.addLook(await lookAtAll(session, program, signal));
  return timeline;
}
