import type { Locator } from "../tree/element.ts";

/** What has gone wrong in a page that its elements do not show. */
export interface Trouble {
  /** The errors that its scripts logged and its requests that failed, the oldest first. */
  readonly errors: readonly { readonly kind: "script" | "request"; readonly text: string }[];
  /** The field for which the browser would not send a form, and the browser's message. */
  readonly refusal?: { readonly name: string; readonly text: string };
}

/** While it lasts, a page drops any input that comes after a row has moved or has been given another record. */
export interface RowHold {
  /** Ends it, and tells how much of the input that was sent meanwhile reached the page. */
  release(): Promise<"all" | "some" | "none">;
}

/** A browser that speaks the DevTools Protocol. Its tabs are windows of a `Surface`, named here by handle. */
export interface Browser {
  /** Throws, saying how to get one, unless a browser is attached. */
  checkAttached(signal: AbortSignal): Promise<void>;
  /** Opens a tab, first starting a browser if none is attached, and waits for the page. Resolves to its handle. */
  open(url: string | undefined, signal: AbortSignal): Promise<number>;
  goto(tab: number, url: string, signal: AbortSignal): Promise<void>;
  back(tab: number, signal: AbortSignal): Promise<void>;
  /** Runs JavaScript in the page. Resolves to its value as JSON. */
  evaluate(tab: number, script: string, signal: AbortSignal): Promise<string>;
  /** Lines on what has happened outside the pages since it was last asked, such as a finished download. */
  takeNews(): string[];
  /** What has gone wrong in a window since a moment of `performance.now()`. Only a tab has anything to tell. */
  troubleSince(window: number, start: number): Trouble;
  /** Holds the row whose record the `key` names. Only a row in a tab can be held. */
  holdRow(key: Locator, signal: AbortSignal): Promise<RowHold | undefined>;
}

/** A page fetched from the web. */
export interface Article {
  /** Where the redirects ended. */
  readonly url: string;
  readonly markdown: string;
}

/** Fetches pages without a browser. */
export interface Scraper {
  fetch(url: string, signal: AbortSignal): Promise<Article>;
}
