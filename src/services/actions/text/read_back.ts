import {
  type Arrival,
  indentAdded,
  judgeArrival,
  type Typing,
  type Verdict,
} from "../../../domain/input/arrival.ts";
import { withNewlines } from "../../../domain/text.ts";
import { delay } from "../../../domain/time.ts";

/** Milliseconds for which a field must stay as it is before its text counts as formatted, or as lost. */
export const STILL: Readonly<Record<Arrival, number>> = { exact: 0, formatted: 60, lost: 700 };

/** How long a field gets for a key whose character it shows already. */
const SHOWN_AHEAD_MS = 40;

/** Whether the field shows the text before its last key, or that key is a separator, which a mask can skip. */
function showsAhead({ text }: Typing, holds: string): boolean {
  return /[^\p{L}\p{N}]$/u.test(text) || holds.toLowerCase().startsWith(text.toLowerCase());
}

/** Watches a field while text goes into it. */
export class ReadBack {
  readonly #typing: Typing;
  readonly #read: () => Promise<string | undefined>;
  readonly #signal: AbortSignal;
  #holds: string;

  /** `read` gives all of the field's text, or nothing once that cannot be had. */
  constructor(typing: Typing, read: () => Promise<string | undefined>, signal: AbortSignal) {
    this.#typing = typing;
    this.#read = read;
    this.#signal = signal;
    this.#holds = withNewlines(typing.before);
  }

  /** Waits for the field to show the first `length` code units. `indent` is what it added after a line break. */
  async reached(length: number): Promise<{ indent: number } | undefined> {
    const typing = { ...this.#typing, text: this.#typing.text.slice(0, length) };
    const was = this.#holds;
    const shows = (holds: string): boolean => holds !== was && judgeArrival(typing, holds) !== "lost";
    const holds = await this.#once((holds) => shows(holds) ? 0 : STILL.lost);
    return holds !== undefined && shows(holds) ? { indent: indentAdded(was, holds) } : undefined;
  }

  /**
   * Waits for the field to take the keys up to `length`, and resolves to whether it has. A mask or a completion can
   * show a character before it is typed, and then has no change to wait for.
   */
  async took(length: number): Promise<boolean> {
    const typing = { ...this.#typing, text: this.#typing.text.slice(0, length) };
    const was = this.#holds;
    const wait = showsAhead(typing, was) ? SHOWN_AHEAD_MS : STILL.lost;
    const holds = await this.#once((holds) => holds === was ? wait : 0);
    return holds !== undefined && (holds !== was || wait === SHOWN_AHEAD_MS);
  }

  /** Waits for the field to differ from when it was last read. */
  async changed(): Promise<void> {
    const was = this.#holds;
    await this.#once((holds) => holds === was ? STILL.lost : 0);
  }

  /** Waits until all of the text is there or the field has stopped changing. Nothing if there is no telling. */
  async verdict(): Promise<Verdict | undefined> {
    const typing = this.#typing;
    const before = withNewlines(typing.before);
    // A field that is given what it had looks right before the program has so much as seen the input.
    const holds = await this.#once((holds) =>
      holds === before && typing.text !== "" ? STILL.lost : STILL[judgeArrival(typing, holds)]
    );
    if (holds === undefined) return undefined;
    const overItself = typing.placement === "caret" && holds === before && before.includes(typing.text);
    return overItself ? undefined : { arrival: judgeArrival(typing, holds), holds };
  }

  /** Reads until the text has stood for as many milliseconds as `needs` gives for it. */
  async #once(needs: (holds: string) => number): Promise<string | undefined> {
    let since: number | undefined;
    for (let round = 0;; round++) {
      const asked = performance.now();
      const read = await this.#read();
      if (read === undefined) return undefined;
      const holds = withNewlines(read);
      if (since === undefined || holds !== this.#holds) since = performance.now();
      this.#holds = holds;
      if (Math.max(0, asked - since) >= needs(holds)) return holds;
      await delay(Math.min(2 + round * 5, 60), this.#signal);
    }
  }
}
