import { type Echo, echoOf, isUnreadableTerminal, linesMissingFrom } from "../../domain/input/echo.ts";
import { entered, PASTE } from "../../domain/input/entered_text.ts";
import type { Input } from "../../domain/ports/input.ts";
import type { Surface } from "../../domain/ports/surface.ts";
import type { Tree } from "../../domain/ports/tree.ts";
import { poll } from "../../domain/time.ts";
import type { Locator } from "../../domain/tree/element.ts";
import type { Window } from "../../domain/windows/window.ts";
import type { Call } from "../../services/call.ts";
import { intercept } from "./intercept.ts";

/** How long a terminal gets to show a key, over a slow link too. */
const ECHO_WAIT = { milliseconds: 1_500, tries: 3 };

const WHOLE = { offset: 0, limit: Number.MAX_SAFE_INTEGER };

/** Hears of the text of a call that a terminal was not seen to show. */
export interface EchoListener {
  readonly call: Pick<Call, "signal" | "trace">;
  /** What a paste would bring. */
  readonly pasted: string;
  /** A line that the terminal did not show, or showed as stars. */
  unechoed(line: string): void;
  /** Text went to a terminal that cannot be read. */
  unseen(): void;
}

/** What has been typed since the last Enter. */
interface Line {
  text: string;
  silent: boolean;
  /** The terminal's lines in view, after the last piece of `text`. */
  shown?: readonly string[];
}

/** Follows the text that a call sends to a terminal, piece by piece, and looks for each piece on its screen. */
export class EchoWatch {
  /** The input to give the services. */
  readonly input: Input;
  readonly #tree: Tree;
  #listener?: EchoListener;
  #line: Line = { text: "", silent: false };

  constructor({ input, tree }: Surface) {
    this.#tree = tree;
    this.input = intercept(input, {
      type: (window, text) => this.#enter(window, text, () => input.type(window, text)),
      press: (window, chord, ...rest) => {
        const send = (): Promise<void> => input.press(window, chord, ...rest);
        const text = entered(chord);
        if (window && text !== undefined) {
          return this.#enter(window, text === PASTE ? this.#listener?.pasted ?? "" : text, send);
        }
        if (chord.key === "enter") this.#endLine();
        else this.#line.shown = undefined;
        return send();
      },
    });
  }

  /** Watches until the result is disposed of. Calls that give input take turns, so there is one listener at most. */
  listen(listener: EchoListener): Disposable {
    this.#listener = listener;
    return {
      [Symbol.dispose]: () => {
        if (this.#listener !== listener) return;
        this.#endLine();
        this.#listener = undefined;
      },
    };
  }

  #endLine(): void {
    if (this.#line.silent) this.#listener?.unechoed(this.#line.text);
    this.#line = { text: "", silent: false };
  }

  async #enter(window: Window, text: string, send: () => Promise<void>): Promise<void> {
    const listener = this.#listener;
    const terminal = listener && await this.#terminalIn(window, listener);
    if (!listener || !terminal) return await send();
    const { signal } = listener.call;
    const look = async (): Promise<readonly string[]> =>
      (await this.#tree.inspect(terminal, signal).catch(() => undefined))?.lines ?? [];
    const line = this.#line;
    if (line.silent) return await send().finally(() => line.text += text);
    const before = line.shown ?? await look();
    signal.throwIfAborted();
    // Until it has been seen, the text counts as a password: the call may be cancelled at any moment.
    line.text += text;
    line.silent = true;
    await send();
    const pieces = text.split(/[\r\n]+/).filter(Boolean);
    const echoes = await poll(async (): Promise<Echo[] | undefined> => {
      const after = line.shown = await look();
      const found = pieces.map((piece) => echoOf(piece, before, after));
      return found.includes("none") ? undefined : found;
    }, { ...ECHO_WAIT, signal });
    line.silent = echoes?.includes("masked") ?? true;
    if (!line.silent || pieces.length < 2) return;
    // The first lines of a long paste scroll out of view.
    const buffer = await this.#tree.readText(terminal, WHOLE, signal).catch(() => undefined);
    line.text = linesMissingFrom(buffer?.text ?? "", pieces).join("\n");
    line.silent = line.text !== "";
  }

  /** The terminal that keys for the window go to, if they go to one. */
  async #terminalIn(window: Window, listener: EchoListener): Promise<Locator | undefined> {
    const { trace, signal } = listener.call;
    const view = trace.snapshot?.views.find((view) => view.window.handle === window.handle);
    const terminals = view?.nodes.filter(({ element }) => element.lines).map(({ locator }) => locator) ?? [];
    if (terminals.length === 0) return void (isUnreadableTerminal(window.className) && listener.unseen());
    const focused = await this.#tree.focused(window, signal).catch(() => undefined);
    const own = terminals.find(({ id }) => id === focused?.locator.id);
    return own ?? (focused?.element.role === "edit" ? undefined : terminals[0]);
  }
}
