import type { Image, PictureLimit } from "../content/picture.ts";
import type { Window } from "../windows/window.ts";

/** What is on the clipboard, in the forms that a model can use. */
export interface ClipboardContents {
  readonly text?: string;
  readonly files?: readonly string[];
  readonly image?: Image;
  /** Whether its owner marked it as not for monitors, as password managers do. Nothing else is then read. */
  readonly concealed?: boolean;
}

/** Milliseconds after which a program that answers, and has not pasted, is taken to have ignored the keys. */
export const LATE_PASTE_MS = 10_000;

/** The clipboard while it holds text of ours in place of the person's contents. */
export interface Loan {
  /** Says that the keys which paste are about to go to the window. A read before then is a clipboard monitor's. */
  expectRead(window: Window): void;
  /** Whether that window's program is known to have read the text. */
  readonly wasRead: boolean;
  /** Puts back what was there, unless someone has copied something else since. */
  restore(): Promise<void>;
  /**
   * Restores once the window has read the text or no longer can, even if this process has ended by then. It waits
   * for that only briefly, and not at all once `signal` has aborted.
   */
  restoreAfterRead(signal: AbortSignal): Promise<void>;
}

/** The system clipboard. */
export interface Clipboard {
  get(signal: AbortSignal, limit?: PictureLimit): Promise<ClipboardContents>;
  /** The text of contents that another program has marked as private, empty if they have none. Else nothing. */
  privateText(signal: AbortSignal): Promise<string | undefined>;
  /** Throws `not_found` for a file that does not exist. */
  set(contents: { text: string } | { files: readonly string[] }, signal: AbortSignal): Promise<void>;
  /** Puts `text` there, hidden from history. Resolves to nothing, changing nothing, if the contents cannot be saved or are on loan. */
  borrow(text: string, signal: AbortSignal): Promise<Loan | undefined>;
}
