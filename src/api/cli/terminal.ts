import { type Style, styled } from "./std.ts";

/** How the process ends. */
export const EXIT = { ok: 0, failed: 1, usage: 2, interrupted: 130 } as const;

/** Standard output or standard error. */
export class Output {
  readonly #stream: typeof Deno.stdout;
  /** The length of the status line. */
  #shown = 0;

  constructor(stream: typeof Deno.stdout) {
    this.#stream = stream;
  }

  /** The text in a style on a terminal, unless `NO_COLOR` is set; elsewhere as it is. */
  paint(style: Style, text: string): string {
    return this.#stream.isTerminal() && !Deno.noColor ? styled(style, text) : text;
  }

  /** Writes a line. A reader that has gone, as after `| more`, is no reason to stop halfway through an action. */
  print(text: string): void {
    this.#write(`${text}\n`);
  }

  /** Writes a question, and leaves the line open. */
  ask(question: string): void {
    this.#write(question);
  }

  /** On a terminal, shows a line that the next replaces. An empty one clears it. */
  status(text: string): void {
    if (!this.#stream.isTerminal() || (text === "" && this.#shown === 0)) return;
    this.#write(`\r${" ".repeat(this.#shown)}\r${text}`);
    this.#shown = text.length;
  }

  #write(text: string): void {
    const bytes = new TextEncoder().encode(text);
    try {
      for (let sent = 0; sent < bytes.length;) sent += this.#stream.writeSync(bytes.subarray(sent));
    } catch (thrown) {
      if (!(thrown instanceof Deno.errors.BrokenPipe)) throw thrown;
    }
  }
}

/** Where results go. */
export const out: Output = new Output(Deno.stdout);

/** Where errors go. */
export const err: Output = new Output(Deno.stderr);
