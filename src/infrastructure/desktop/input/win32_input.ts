import type { Point } from "../../../domain/geometry.ts";
import type { Chord, Modifier } from "../../../domain/input/keys.ts";
import type { Button, ButtonPress } from "../../../domain/input/pointer.ts";
import type { Input } from "../../../domain/ports/input.ts";
import { delay } from "../../../domain/time.ts";
import type { Window } from "../../../domain/windows/window.ts";
import { becomeDpiAware } from "../../system/dpi.ts";
import { DoubleClickGuard } from "./double_click_guard.ts";
import { dragSteps } from "./drag_path.ts";
import { buttonEvents, type InputEvent, keyEvent, moveEvent, send, trySend, wheelEvents } from "./events.ts";
import { MODIFIER_CODES, NO_NAME_CODE, UNASSIGNED_CODE } from "./key_codes.ts";
import { type KeyEvent, planChord, planText, together } from "./key_plan.ts";
import { layoutFrom, layoutHandleOf } from "./layout.ts";
import { movePointer, pressAt } from "./pointer.ts";

/** Milliseconds for a program to see a press or a release. Some ask what is down now, not what was down then. */
const HOLD = 50;

/** Milliseconds between the moves of a drag. Windows merges moves that a program has not yet read. */
const STEP = 10;

/** Milliseconds over the target before a drop. OLE asks a target for its consent every 50. */
const DWELL = 120;

/** The wheel turns in up to this many bursts, as a program that rebuilds its view loses what comes meanwhile. */
const WHEEL_BURSTS = 20;

/** Notches in a burst. Windows adds up the turns that a program has not yet read, in 16 bits. */
const MOST_NOTCHES = 100;

/** Runs `work` now, and gives its outcome as a promise. */
function promised(work: () => void): Promise<void> {
  return new Promise((resolve) => resolve(work()));
}

/**
 * WPF raises no key event for a character that is sent as itself, so a program that takes a field's text in `KeyUp`
 * would never see it. The release of a key that WPF knows raises one.
 */
function keyUpFor({ className }: Window): KeyEvent[] {
  return className.startsWith("HwndWrapper[") ? [{ code: NO_NAME_CODE, down: false }] : [];
}

/** Pointer and keyboard input by `SendInput`. */
export class Win32Input implements Input {
  readonly #guard = new DoubleClickGuard();
  /** What undoes everything that is held, in the order to send it. */
  #releases: InputEvent[] = [];
  /** Ends the gesture in progress when its keys are released under it. */
  #gesture = new AbortController();

  constructor() {
    addEventListener("unload", () => this.releaseAll());
  }

  move(_window: Window, point: Point): Promise<void> {
    return promised(() => this.#moveTo(point));
  }

  async click(_window: Window, point: Point, how: ButtonPress & { readonly count: number }): Promise<void> {
    const { signal } = this.#gesture;
    becomeDpiAware();
    await this.#guard.outlast(point, how.button, signal);
    const isExact = movePointer(point);
    try {
      this.#hold(how.modifiers);
      this.#guard.note(point, how.button);
      pressAt(point, Array.from({ length: how.count }, () => buttonEvents(how.button)).flat(), { isExact });
      if (how.modifiers.length > 0) await delay(HOLD, signal);
    } finally {
      this.#release();
    }
  }

  pressDelay(_window: Window, point: Point, button: Button): number {
    return this.#guard.remaining(point, button);
  }

  async drag(
    _window: Window,
    path: readonly Point[],
    how: ButtonPress & { readonly signal: AbortSignal },
  ): Promise<void> {
    const signal = AbortSignal.any([how.signal, this.#gesture.signal]);
    const [start] = path;
    if (!start) return;
    becomeDpiAware();
    await this.#guard.outlast(start, how.button, signal);
    signal.throwIfAborted();
    const isExact = movePointer(start);
    try {
      this.#hold(how.modifiers);
      const modifiersUp = this.#releases;
      const [down, up] = buttonEvents(how.button);
      // A drag that is cut short goes back to its start, so as not to drop its load wherever it had got to.
      this.#releases = [moveEvent(start), up, ...modifiersUp];
      pressAt(start, [down], { isExact });
      this.#guard.note(start, how.button);
      await delay(HOLD, signal);
      for (const point of dragSteps(path)) {
        send([moveEvent(point)]);
        await delay(STEP, signal);
      }
      await delay(DWELL, signal);
      const end = path.at(-1) ?? start;
      const endsExactly = movePointer(end);
      this.#releases = modifiersUp;
      pressAt(end, [up], { isExact: endsExactly });
      if (how.modifiers.length > 0) await delay(DWELL, signal);
    } finally {
      this.#release();
    }
  }

  async wheel(_window: Window, point: Point, notches: Point): Promise<void> {
    const { signal } = this.#gesture;
    this.#moveTo(point);
    const events = wheelEvents(notches);
    const size = Math.min(Math.ceil(events.length / WHEEL_BURSTS), MOST_NOTCHES);
    for (let done = 0; done < events.length; done += size) {
      if (done > 0) await delay(STEP, signal);
      send(events.slice(done, done + size));
    }
  }

  checkChords(window: Window | undefined, chords: readonly Chord[]): void {
    const layout = layoutFrom(layoutHandleOf(window?.handle));
    for (const chord of chords) planChord(chord, layout);
  }

  press(window: Window | undefined, chord: Chord): Promise<void> {
    return promised(() => {
      const layout = layoutHandleOf(window?.handle);
      send(planChord(chord, layoutFrom(layout)).map((event) => keyEvent(event, layout)));
    });
  }

  type(window: Window, text: string): Promise<void> {
    return promised(() => {
      const layout = layoutHandleOf(window.handle);
      send([...planText(text), ...keyUpFor(window)].map((event) => keyEvent(event, layout)));
    });
  }

  releaseAll(): void {
    this.#release();
    this.#gesture.abort();
    this.#gesture = new AbortController();
  }

  #moveTo(point: Point): void {
    becomeDpiAware();
    movePointer(point);
  }

  #hold(modifiers: readonly Modifier[]): void {
    if (modifiers.length === 0) return;
    const layout = layoutHandleOf();
    const native = (event: KeyEvent): InputEvent => keyEvent(event, layout);
    const events = together(modifiers.map((held) => ({ code: MODIFIER_CODES[held] })));
    // Alt or Win released with no key in between would open the menu bar or Start.
    const mask = modifiers.includes("alt") || modifiers.includes("win")
      ? together([{ code: UNASSIGNED_CODE }])
      : [];
    this.#releases = [...mask, ...events.filter(({ down }) => !down)].map(native);
    send(events.filter(({ down }) => down).map(native));
  }

  #release(): void {
    trySend(this.#releases);
    this.#releases = [];
  }
}
