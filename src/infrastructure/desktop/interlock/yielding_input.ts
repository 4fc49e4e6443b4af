import { DeskError } from "../../../domain/errors.ts";
import type { Point } from "../../../domain/geometry.ts";
import { type Chord, isStopChord, type Modifier } from "../../../domain/input/keys.ts";
import type { Button, ButtonPress } from "../../../domain/input/pointer.ts";
import type { Input } from "../../../domain/ports/input.ts";
import { type Interlock, pausedError } from "../../../domain/ports/interlock.ts";
import { delay } from "../../../domain/time.ts";
import type { Window } from "../../../domain/windows/window.ts";

/** How long the person gets to finish a chord. A modifier that stays down for longer is taken to be stuck. */
const CHORD_END_MS = 2_000;

/** What a {@link YieldingInput} works with. */
interface YieldingOptions {
  readonly input: Input;
  readonly interlock: Pick<Interlock, "paused">;
  readonly held: () => readonly Modifier[];
  /** The handle of the window in front. */
  readonly foreground: () => number;
}

/**
 * Input that gives way to the person. Windows keeps one state for each key, so our release of Ctrl would undo their
 * press of it and spoil the stop chord, and our Backspace would complete a chord that they had only begun.
 */
export class YieldingInput implements Input {
  readonly #options: YieldingOptions;
  #stuck: readonly Modifier[] = [];
  #waiting = new AbortController();

  constructor(options: YieldingOptions) {
    this.#options = options;
  }

  move(window: Window, point: Point): Promise<void> {
    return this.#whenFree((input) => input.move(window, point));
  }

  click(window: Window, point: Point, how: ButtonPress & { readonly count: number }): Promise<void> {
    return this.#whenFree((input) => input.click(window, point, how));
  }

  pressDelay(window: Window, point: Point, button: Button): number {
    return this.#options.input.pressDelay?.(window, point, button) ?? 0;
  }

  drag(
    window: Window,
    path: readonly Point[],
    how: ButtonPress & { readonly signal: AbortSignal },
  ): Promise<void> {
    return this.#whenFree((input) => input.drag(window, path, how));
  }

  wheel(window: Window, point: Point, notches: Point): Promise<void> {
    return this.#whenFree((input) => input.wheel(window, point, notches));
  }

  checkChords(window: Window | undefined, chords: readonly Chord[]): void {
    this.#options.input.checkChords(window, chords);
  }

  press(window: Window | undefined, chord: Chord): Promise<void> {
    return this.#whenFree((input) => {
      const { modifiers, key } = chord;
      if (!isStopChord({ key, modifiers: [...modifiers, ...this.#stuck] })) return input.press(window, chord);
      throw new DeskError(
        "denied",
        "With the keys that are down, that would be the person's stop chord. Ask them to let go.",
      );
    });
  }

  type(window: Window, text: string): Promise<void> {
    return this.#whenFree((input) => input.type(window, text));
  }

  releaseAll(): void {
    this.#options.input.releaseAll();
    this.#waiting.abort();
    this.#waiting = new AbortController();
  }

  async #whenFree(send: (input: Input) => Promise<void>): Promise<void> {
    const { input, interlock, held, foreground } = this.#options;
    const { signal } = this.#waiting;
    const start = performance.now();
    const front = foreground();
    while (!interlock.paused()) {
      // The caller checked where the input would go, and what the person pressed may have been Alt+Tab.
      if (foreground() !== front) {
        throw new DeskError("blocked", "The person switched windows, so no more input was sent. Call state.");
      }
      const down = held();
      if (down.every((key) => this.#stuck.includes(key)) || performance.now() - start > CHORD_END_MS) {
        this.#stuck = down;
        return await send(input);
      }
      await delay(10, signal);
    }
    throw pausedError();
  }
}
