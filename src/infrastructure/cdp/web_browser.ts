import { pageAddress } from "../../domain/content/address.ts";
import { DeskError, hasCode } from "../../domain/errors.ts";
import { LIMITS } from "../../domain/limits.ts";
import type { Locator } from "../../domain/tree/element.ts";
import type { WebTree } from "./elements/web_tree.ts";
import type { Browser, RowHold, Trouble } from "../../domain/ports/web.ts";
import { quote } from "../../domain/text.ts";
import { poll, unlessAborted } from "../../domain/time.ts";
import { ifRefused } from "./connect/connection.ts";
import type { Link } from "./tabs/link.ts";
import type { Tab } from "./tabs/tab.ts";
import type { Tabs } from "./tabs/tabs.ts";

/** How long to wait for a page. After that it is shown as it stands, marked as still loading. */
const LOAD_MS = 20_000;
const TAB_MS = 5_000;
const BLANK = "about:blank";

/** Turns `this` into JSON in the page, where nodes, maps and cycles can still be told apart. */
const TO_JSON = `function () {
  const path = [];
  return JSON.stringify(this, function (_, value) {
    if (typeof value === "bigint" || typeof value === "function" || value instanceof Error) return String(value);
    if (typeof value !== "object" || value === null) return value;
    if (value instanceof Node) return value.outerHTML ?? value.textContent ?? value.nodeName;
    while (path.length > 0 && path.at(-1).shown !== this) path.pop();
    if (path.some((it) => it.value === value)) return "[circular]";
    const shown = !Array.isArray(value) && Symbol.iterator in value ? [...value] : value;
    path.push({ value, shown });
    return shown;
  });
}`;

/** What a browser does beyond reading and operating its pages. */
export class WebBrowser implements Browser {
  readonly #link: Link;
  readonly #tree: WebTree;

  constructor(link: Link, tree: WebTree) {
    this.#link = link;
    this.#tree = tree;
  }

  async checkAttached(signal: AbortSignal): Promise<void> {
    await unlessAborted((await this.#link.require(signal)).refresh(), signal);
  }

  async open(url: string | undefined, signal: AbortSignal): Promise<number> {
    const address = pageAddress(url ?? BLANK);
    const { tabs, started } = await this.#link.requireOrStart(signal);
    const tab = await this.#blankTab(tabs, { started, signal });
    await tabs.activate(tab);
    if (address !== BLANK) await this.goto(tab.handle, address, signal);
    return tab.handle;
  }

  async goto(handle: number, url: string, signal: AbortSignal): Promise<void> {
    const address = pageAddress(url);
    const tab = this.#link.tab(handle);
    await this.#navigate(tab, async () => {
      const { errorText, isDownload } = await tab.session.send("Page.navigate", { url: address });
      // A page that the server sent with an error status has loaded like any other.
      if (!errorText || isDownload || errorText.includes("RESPONSE_CODE")) return;
      throw new DeskError("failed", `${quote(address)} did not load: ${errorText}. Check the address.`);
    }, signal);
  }

  async back(handle: number, signal: AbortSignal): Promise<void> {
    const tab = this.#link.tab(handle);
    await this.#navigate(tab, async () => {
      const { entries, currentIndex } = await tab.session.send("Page.getNavigationHistory");
      const entry = entries[currentIndex - 1];
      if (!entry) throw new DeskError("not_found", "The tab has no earlier page. Use browser goto.");
      await tab.session.send("Page.navigateToHistoryEntry", { entryId: entry.id });
    }, signal);
  }

  async evaluate(handle: number, script: string, signal: AbortSignal): Promise<string> {
    const tab = this.#link.tab(handle);
    const { session } = tab;
    const objectGroup = "evaluate";
    const run = async (): Promise<string> => {
      // As in the console: `await` works at the top, and a `const` can be declared again by the next script.
      const how = { expression: script, objectGroup, replMode: true, userGesture: true, awaitPromise: true };
      let answer = await session.send("Runtime.evaluate", how);
      const { subtype, objectId: promiseObjectId } = answer.result;
      if (subtype === "promise" && promiseObjectId) {
        answer = await session.send("Runtime.awaitPromise", { promiseObjectId });
      }
      const { result: { objectId, value, unserializableValue, description }, exceptionDetails } = answer;
      if (exceptionDetails) {
        const thrown = (description ?? String(value)).replace(/\n\s+at .*/s, "");
        throw new DeskError("failed", `The script threw ${quote(thrown, 1_000)}. Mend it and try again.`);
      }
      if (!objectId) return unserializableValue ?? JSON.stringify(value) ?? "undefined";
      const call = { objectId, functionDeclaration: TO_JSON, returnByValue: true };
      const json = await session.send("Runtime.callFunctionOn", call).catch(ifRefused);
      return typeof json?.result.value === "string" ? json.result.value : JSON.stringify(description);
    };
    try {
      return await tab.ask(run, signal, LIMITS.seconds * 1_000);
    } finally {
      // A script that never ends would hold the tab for good.
      if (signal.aborted) session.tell("Runtime.terminateExecution");
      session.tell("Runtime.releaseObjectGroup", { objectGroup });
      tab.touched = performance.now();
    }
  }

  takeNews(): string[] {
    return this.#link.news.take();
  }

  troubleSince(handle: number, start: number): Trouble {
    try {
      return this.#link.tab(handle).trouble.since(start);
    } catch (error) {
      if (hasCode(error, "stale", "not_found")) return { errors: [] };
      throw error;
    }
  }

  holdRow(key: Locator, signal: AbortSignal): Promise<RowHold | undefined> {
    return this.#tree.holdRow(key, signal);
  }

  /** A browser that has just started has a blank tab already. */
  async #blankTab(tabs: Tabs, { started, signal }: { started: boolean; signal: AbortSignal }): Promise<Tab> {
    const appearing = (test: (tab: Tab) => boolean): Promise<Tab | undefined> =>
      poll(() => Promise.resolve(tabs.all.find(test)), { milliseconds: TAB_MS, signal });
    const first = started ? await appearing(({ url }) => url === BLANK) : undefined;
    if (first) return first;
    const creating = tabs.browser.send("Target.createTarget", { url: BLANK }).catch(ifRefused);
    const created = await unlessAborted(creating, signal);
    const tab = created && await appearing(({ targetId }) => targetId === created.targetId);
    if (tab) return tab;
    throw new DeskError(
      "unsupported",
      "This browser does not open new tabs. Use browser goto on one that it has.",
    );
  }

  async #navigate(tab: Tab, start: () => Promise<void>, signal: AbortSignal): Promise<void> {
    // Chromium's new process can crash if it is sent elsewhere before it has answered its first commands.
    await unlessAborted(tab.frames.ready, AbortSignal.any([signal, AbortSignal.timeout(TAB_MS)]))
      .catch(() => signal.throwIfAborted());
    await tab.navigate(start, { milliseconds: LOAD_MS, signal });
    await this.checkAttached(signal);
  }
}
