import { DeskError } from "../../domain/errors.ts";
import {
  type Chord,
  formatChord,
  isNavigation,
  isStopChord,
  isSystemChord,
} from "../../domain/input/keys.ts";
import { delay } from "../../domain/time.ts";
import type { Window } from "../../domain/windows/window.ts";
import type { Call } from "../call.ts";
import { act, type Baseline } from "../act.ts";
import { KeyboardLost } from "../input_checks.ts";
import type { Outcome } from "../results/outcome.ts";
import type { Session } from "../session.ts";
import { toWindow } from "../targeting/approach.ts";
import { checkAllowed, holdsKeyboard } from "../targeting/focus.ts";
import { listWindows } from "../window_list.ts";
import { checkPaste } from "./text/private_paste.ts";

/** Keys to press, and how often. */
export interface Presses {
  readonly chords: readonly Chord[];
  readonly repeat: number;
  readonly window?: string;
}

/** The keys that were pressed, as they are written. */
export interface Pressed {
  readonly keys: string;
}

/** System chords that act on the window in front, which therefore has to be the right one. */
function needsWindow(chord: Chord): boolean {
  const arranges = chord.modifiers.includes("win") && /^(left|right|up|down|home)$/.test(String(chord.key));
  return arranges || !isSystemChord(chord);
}

/** Throws if any of the chords is one that no call may press. */
export function checkChords({ systemChords }: Session, chords: readonly Chord[]): void {
  if (chords.some(isStopChord)) {
    throw new DeskError("denied", "ctrl+alt+shift+backspace belongs to the person at the machine. Ask them.");
  }
  const barred = systemChords ? undefined : chords.find(isSystemChord);
  if (barred) {
    throw new DeskError(
      "denied",
      `${formatChord(barred)} reaches beyond the allowed programs. Use window or launch.`,
    );
  }
  if (chords.some((chord) => formatChord(chord) === "ctrl+alt+delete")) {
    throw new DeskError(
      "unsupported",
      "Windows takes ctrl+alt+delete only from a real keyboard. For Task Manager, press ctrl+shift+escape.",
    );
  }
}

function isOnDesktop({ window, chords }: Presses): boolean {
  return window === undefined && !chords.slice(0, 1).some(needsWindow);
}

/** The window that the first chord is for, or none if Windows itself answers it. */
async function toReceiver(session: Session, presses: Presses, call: Call): Promise<Baseline> {
  if (!isOnDesktop(presses)) return await toWindow(session, presses, call);
  session.windows.checkReachable();
  const snapshot = { views: [], windows: await listWindows(session) };
  return { snapshot, origin: snapshot };
}

/**
 * The window that keys would reach now, if it is `home` or another of its program's. With no `home`, a system
 * chord has chosen the window, and any allowed one will do.
 */
async function receiver(session: Session, home: Window | undefined): Promise<Window | undefined> {
  if (home && await session.windows.hasFocus(home)) return home;
  const all = await listWindows(session);
  if (home?.kind === "popup" && await holdsKeyboard(session, home, all)) return home;
  const front = all.find(({ focused, kind }) => focused && kind !== "tab");
  const related = front && (!home || (front.pid === home.pid && (front.owner ?? home.owner) !== undefined));
  if (!related) return undefined;
  checkAllowed(session, front);
  return front;
}

/** Presses the chords in order, stopping if the keys would no longer go where they were meant to. */
export function pressKeys(session: Session, place: Presses, call: Call): Promise<Outcome & Pressed> {
  const { chords, repeat } = place;
  const navigates = chords.every(isNavigation);
  const action = {
    verb: "shortcut",
    place,
    approach: toReceiver,
    aim: navigates ? "focus" : undefined,
    intent: navigates ? "view" : "command",
    onDesktop: isOnDesktop(place),
  } as const;
  return act(session, call, action, async ({ window, snapshot, origin }) => {
    let home = window;
    session.input.checkChords(home, chords);
    if (chords.some(({ key }) => key !== "tab")) call.steps?.values.forgetFocused(snapshot);
    const all = Array.from({ length: repeat }, () => chords).flat();
    for (const [done, chord] of all.entries()) {
      const previous = all[done - 1];
      // A menu or dialog that one chord opens has to be there for the next.
      if (previous) await delay(previous === chord ? 5 : isSystemChord(previous) ? 400 : 60, call.signal);
      home = needsWindow(chord) ? await receiver(session, home) : undefined;
      const focusLeft = (): DeskError =>
        new DeskError(
          "blocked",
          `The focus left the window after ${done} of ${all.length} chords; the rest were not pressed. Call state.`,
        );
      if (!home && needsWindow(chord)) throw focusLeft();
      if (home) await checkPaste(session, home, chord, call.signal);
      // The chords were written to go on in whatever they open.
      if (previous) call.input.expect(await listWindows(session));
      await call.input.press(home && { window: home, snapshot, origin }, chord).catch((error: unknown) => {
        throw error instanceof KeyboardLost ? focusLeft() : error;
      });
    }
    return { result: { keys: chords.map(formatChord).join(" ") } };
  });
}
