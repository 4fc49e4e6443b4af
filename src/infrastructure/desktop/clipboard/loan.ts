import { hasCode } from "../../../domain/errors.ts";
import { LATE_PASTE_MS, type Loan } from "../../../domain/ports/clipboard.ts";
import { poll } from "../../../domain/time.ts";
import type { Window } from "../../../domain/windows/window.ts";
import type { ChildProcess } from "../../system/processes/child_process.ts";
import type { ReaderPool } from "../../system/readers/pool.ts";
import type { clipboardHandlers, LoanRecord, Saved } from "./handlers.ts";
import type { PendingPaste } from "./loan_keeper.ts";
import { PromisedText } from "./promised_text.ts";

/** Windows itself waits 30 s for a promised format, and all that time no other program can use the clipboard. */
export const TIMEOUT_MS = 8_000;
const RESTORE_ATTEMPTS = 3;

/** How long a call waits for the keeper, which needs a moment to find that a program has ignored the paste. */
const KEEPER_MS = 4_000;

/** What a loan is made with. */
export interface Lender {
  readonly pool: Pick<ReaderPool<typeof clipboardHandlers>, "call">;
  /** Starts the process of `loan_keeper.ts`. */
  readonly startKeeper: (paste: PendingPaste) => Promise<ChildProcess>;
  /** Aborts when the machine is disposed of. */
  readonly closing: AbortSignal;
}

/** Text of ours on the clipboard. The saved contents are kept here, since a reader can be killed at any time. */
export class ClipboardLoan implements Loan {
  readonly #lender: Lender;
  readonly #record: LoanRecord;
  readonly #promised: PromisedText;
  #pending?: PendingPaste;

  private constructor(lender: Lender, record: LoanRecord) {
    this.#lender = lender;
    this.#record = record;
    this.#promised = new PromisedText(record.text);
  }

  /** Puts `text` in place of what was `saved`, unless that has changed since. It cannot be cancelled. */
  static async make(lender: Lender, { entries, sequence }: Saved, text: string): Promise<Loan | undefined> {
    const [id = 0] = crypto.getRandomValues(new Uint32Array(1));
    const loan = new ClipboardLoan(lender, { entries, id, text });
    const lent = await lender.pool
      .call("lendClipboard", { owner: loan.#promised.window, id, sequence }, {
        timeout: TIMEOUT_MS,
        acts: true,
      })
      .catch(async (error) => void (hasCode(error, "blocked") || await loan.restore()));
    return lent ? loan : void loan.#promised[Symbol.dispose]();
  }

  expectRead({ handle }: Window): void {
    this.#promised.expectRead(handle);
    this.#pending = { ...this.#record, window: handle, lateUntil: Date.now() + LATE_PASTE_MS };
  }

  get wasRead(): boolean {
    return this.#promised.read;
  }

  async restore(): Promise<void> {
    using _promised = this.#promised;
    for (let attempt = 1;; attempt++) {
      try {
        return await this.#lender.pool.call("restoreClipboard", this.#record, { timeout: TIMEOUT_MS });
      } catch (error) {
        if (attempt === RESTORE_ATTEMPTS || !hasCode(error, "blocked")) throw error;
      }
    }
  }

  async restoreAfterRead(signal: AbortSignal): Promise<void> {
    if (!this.#pending || this.#promised.done) return await this.restore();
    let ended = false;
    // Whatever fails here, our text stays, which is the safe side.
    this.#handOver(this.#pending).catch(() => {}).finally(() => ended = true);
    await poll(() => Promise.resolve(ended), { milliseconds: KEEPER_MS, signal }).catch(() => {});
  }

  /** Answers for the text until the keeper does. A read in that time is one that the keeper never learns of. */
  async #handOver(paste: PendingPaste): Promise<void> {
    const { startKeeper, closing } = this.#lender;
    using promised = this.#promised;
    // The process may exit before this function goes on.
    closing.addEventListener("abort", () => promised[Symbol.dispose]());
    const keeper = await startKeeper(paste);
    const waiting = { milliseconds: Infinity, signal: closing };
    await poll(() => Promise.resolve(promised.done || !keeper.running), waiting);
    if (keeper.running) await this.restore();
    await poll(() => Promise.resolve(!keeper.running), waiting);
    keeper[Symbol.dispose]();
  }
}
