/**
 * The process that sees a paste through after its call has ended. Until the program has read our text, to put the
 * person's contents back would paste those instead; and the server may be gone before then.
 */
import { Sleep } from "../../../../ffi/generated/kernel32.ts";
import * as win from "../../../../ffi/generated/user32.ts";
import { hasCode } from "../../../domain/errors.ts";
import { isOnLoan } from "./formats.ts";
import { clipboardHandlers, type LoanRecord } from "./handlers.ts";
import { PromisedText, PUMP_MS } from "./promised_text.ts";

/** How long a window must go on answering before it is taken to have dealt with the keys in its queue. */
const AWAKE_MS = 1_000;
const ANSWER_MS = 200;

/** Milliseconds between two questions to the window. */
const ASKING_MS = 100;

/** A loan whose paste has been sent to `window`. */
export interface PendingPaste extends LoanRecord {
  readonly window: number;
  /** The time, as `Date.now()` gives it, until which even a program that answers may still paste. */
  readonly lateUntil: number;
}

function answers(window: number): boolean {
  return !!win.SendMessageTimeoutW(window, win.WM_NULL, 0, 0, 0, ANSWER_MS).result;
}

/** Tries for as long as another program holds the clipboard open, which the one that pastes may well do. */
function onceFree<T>(work: () => T): T {
  while (true) {
    try {
      return work();
    } catch (error) {
      if (!hasCode(error, "blocked")) throw error;
    }
  }
}

/** Returns once the window has pasted or no longer can, or someone has copied something else. */
function awaitPaste(promised: PromisedText, { window, lateUntil }: PendingPaste): void {
  let [asked, silent] = [0, Date.now()];
  while (!promised.done && win.IsWindow(window) && isOnLoan()) {
    promised.pump();
    Sleep(PUMP_MS);
    if (Date.now() - asked < ASKING_MS) continue;
    if (!answers(window)) silent = Date.now();
    asked = Date.now();
    if (asked > lateUntil && asked - silent > AWAKE_MS) return;
  }
}

/** Takes the loan over from the server, and ends it. */
export function keepLoan(paste: PendingPaste): void {
  using promised = new PromisedText(paste.text);
  promised.expectRead(paste.window);
  if (onceFree(() => clipboardHandlers.lendClipboard({ owner: promised.window, id: paste.id }))) {
    awaitPaste(promised, paste);
  }
  onceFree(() => clipboardHandlers.restoreClipboard(paste));
}
