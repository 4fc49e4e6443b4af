import { GetClipboardSequenceNumber } from "../../../../ffi/generated/user32.ts";
import type { PictureLimit } from "../../../domain/content/picture.ts";
import { DeskError, ignoring } from "../../../domain/errors.ts";
import type { Clipboard, ClipboardContents, Loan } from "../../../domain/ports/clipboard.ts";
import { mayBeConcealed } from "./formats.ts";
import { ClipboardLoan, type Lender, TIMEOUT_MS } from "./loan.ts";

/** Past this, typing the keys is the quicker way. */
const SAVE_TIMEOUT_MS = 3_000;

/** The system clipboard, used from a reader. */
export class WindowsClipboard implements Clipboard, Disposable {
  readonly #pool: Lender["pool"];
  readonly #startKeeper: Lender["startKeeper"];
  readonly #closing = new AbortController();
  /** What `privateText` found, while the contents keep that sequence number. */
  #private?: { readonly sequence: number; readonly text?: string };

  constructor(pool: Lender["pool"], startKeeper: Lender["startKeeper"]) {
    this.#pool = pool;
    this.#startKeeper = startKeeper;
  }

  async get(signal: AbortSignal, limit?: PictureLimit): Promise<ClipboardContents> {
    const contents = await this.#pool.call("readClipboard", { limit }, { timeout: TIMEOUT_MS, signal })
      .catch(ignoring("not_responding"));
    if (contents) return contents;
    throw new DeskError(
      "not_responding",
      "The program that filled the clipboard does not hand it over. Copy again.",
    );
  }

  set(contents: { text: string } | { files: readonly string[] }, signal: AbortSignal): Promise<void> {
    return this.#pool.call("writeClipboard", contents, { timeout: TIMEOUT_MS, signal, acts: true });
  }

  async privateText(signal: AbortSignal): Promise<string | undefined> {
    if (!mayBeConcealed()) return undefined;
    const sequence = GetClipboardSequenceNumber();
    if (this.#private?.sequence !== sequence) {
      const text = await this.#pool.call("readPrivateText", undefined, { timeout: SAVE_TIMEOUT_MS, signal })
        .catch((error) => ignoring("not_responding", "blocked", "failed")(error) ?? "");
      this.#private = { sequence, text };
    }
    return this.#private.text;
  }

  async borrow(text: string, signal: AbortSignal): Promise<Loan | undefined> {
    const saved = await this.#pool.call("saveClipboard", undefined, { timeout: SAVE_TIMEOUT_MS, signal })
      .catch(ignoring("not_responding", "blocked", "failed"));
    const lender = { pool: this.#pool, startKeeper: this.#startKeeper, closing: this.#closing.signal };
    return saved && await ClipboardLoan.make(lender, saved, text);
  }

  [Symbol.dispose](): void {
    this.#closing.abort();
  }
}
