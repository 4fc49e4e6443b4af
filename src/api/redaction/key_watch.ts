import { DeskError } from "../../domain/errors.ts";
import { entered, type PASTE } from "../../domain/input/entered_text.ts";
import type { Input } from "../../domain/ports/input.ts";
import type { Surface } from "../../domain/ports/surface.ts";
import type { Window } from "../../domain/windows/window.ts";
import { intercept } from "./intercept.ts";

type Field = "password" | "unknown" | "plain";

/** Hears what goes to a field that is, or may be, a password's. */
export interface Listener {
  readonly signal: AbortSignal;
  heard(text: string | typeof PASTE, field: Exclude<Field, "plain">): void;
}

/** Follows the keys of a call that can move from field to field, and asks where each run of text goes. */
export class KeyWatch {
  /** The input to give the services. */
  readonly input: Input;
  readonly #surface: Surface;
  #listener?: Listener;
  /** Where text goes, if that has been asked since the last key that could change it. */
  #field?: Field;
  /** Whether that key was Tab or Enter. */
  #stepped = false;

  constructor(surface: Surface) {
    const { input } = this.#surface = surface;
    this.input = intercept(input, {
      press: (window, chord) => {
        const text = entered(chord);
        if (window && text !== undefined) return this.#enter(window, text, () => input.press(window, chord));
        this.#field = undefined;
        this.#stepped = chord.key === "tab" || chord.key === "enter";
        return input.press(window, chord);
      },
      type: (window, text) => this.#enter(window, text, () => input.type(window, text)),
    });
  }

  /** Watches until the result is disposed of. Calls that give input take turns, so there is one listener at most. */
  listen(listener: Listener): Disposable {
    this.#listener = listener;
    this.#field = undefined;
    this.#stepped = false;
    return { [Symbol.dispose]: () => this.#listener = undefined };
  }

  async #enter(window: Window, text: string | typeof PASTE, send: () => Promise<void>): Promise<void> {
    const listener = this.#listener;
    if (!listener) return await send();
    const { signal } = listener;
    let field = this.#field ?? await this.#askFirst(window, signal);
    await send();
    // A program can answer a question before it has got to the key that was sent ahead of it.
    if (this.#stepped && field !== "password" && await this.#ask(window, signal) === "password") {
      field = "password";
    }
    this.#stepped = false;
    this.#field = field;
    if (field !== "plain") listener.heard(text, field);
  }

  /** The caller has just checked the focus, and asking takes time. */
  async #askFirst(window: Window, signal: AbortSignal): Promise<Field> {
    const { windows } = this.#surface;
    const held = await windows.hasFocus(window);
    const field = await this.#ask(window, signal);
    signal.throwIfAborted();
    if (!held || await windows.hasFocus(window)) return field;
    throw new DeskError(
      "blocked",
      "The focus left the window, so the rest of the keys were not pressed. Call state.",
    );
  }

  #ask(window: Window, signal: AbortSignal): Promise<Field> {
    return this.#surface.tree.focused(window, signal).then(
      (found) => found?.element.password ? "password" : "plain",
      () => "unknown",
    );
  }
}
