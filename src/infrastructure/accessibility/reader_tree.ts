import type { PageRequest, TablePage } from "../../domain/table/page.ts";
import type { TablePlace } from "../../domain/table/source.ts";
import type { Element, Located, Locator, Scan } from "../../domain/tree/element.ts";
import type { ScanScope } from "../../domain/tree/scan_scope.ts";
import type { Point } from "../../domain/geometry.ts";
import { LIMITS } from "../../domain/limits.ts";
import type * as port from "../../domain/ports/tree.ts";
import type { Span, TextPage } from "../../domain/content/pages.ts";
import type { Window } from "../../domain/windows/window.ts";
import type { CallOptions } from "../system/readers/call.ts";
import { MARGIN, type ReaderPool } from "../system/readers/pool.ts";
import type { treeHandlers } from "./handlers.ts";

/** Milliseconds that a reader has for each kind of request. For a read of the tree they count from the last answer. */
const TIME = { quick: 2_200, search: 8_000, act: 6_000, page: 16_000 };

/** Milliseconds more for a table to be scrolled back to where it stood. */
const SCROLLING_BACK = 4_000;

/** The accessibility tree, read in reader processes. */
export class ReaderTree implements port.Tree {
  readonly #pool: Pick<ReaderPool<typeof treeHandlers>, "call">;
  readonly #limit: number;
  readonly #readOnly?: boolean;

  constructor(
    pool: Pick<ReaderPool<typeof treeHandlers>, "call">,
    { readTimeout = LIMITS.readSeconds, readOnly }: { readTimeout?: number; readOnly?: boolean } = {},
  ) {
    this.#pool = pool;
    this.#limit = readTimeout * 1000;
    this.#readOnly = readOnly;
  }

  scan({ handle: window }: Window, signal: AbortSignal, scope?: ScanScope): Promise<Scan> {
    const options = { ...this.#reading(window, TIME.quick, signal), shared: true };
    return this.#pool.call("scan", { window, time: TIME.quick, scope }, options);
  }

  focused({ handle: window }: Window, signal: AbortSignal): Promise<Located | undefined> {
    return this.#pool.call(
      "focused",
      { window, time: TIME.quick },
      this.#reading(window, TIME.quick, signal),
    );
  }

  /** Has UI Automation give the window the focus, which works where `SetForegroundWindow` is refused. */
  focusWindow({ handle: window }: Window): Promise<void> {
    return this.#pool.call("focusWindow", { window, time: TIME.quick }, bounds(window, TIME.quick));
  }

  menuBar(
    { handle: window }: Window,
    signal: AbortSignal,
    options?: { anyToolkit: boolean },
  ): Promise<port.MenuEntry[] | undefined> {
    const request = { window, time: TIME.quick, ...options };
    return this.#pool.call("menuBar", request, this.#reading(window, TIME.quick, signal));
  }

  inspect(locator: Locator, signal: AbortSignal): Promise<Element> {
    return this.#pool.call(
      "inspect",
      { locator, time: TIME.quick, readOnly: this.#readOnly },
      this.#reading(locator.window, TIME.quick, signal),
    );
  }

  search(
    locator: Locator,
    what: port.SearchRequest,
    signal: AbortSignal,
  ): Promise<port.Findings> {
    const time = TIME.search;
    // A search is the way to what a scan did not reach, so a short limit does not shorten it. One for a whole name
    // cannot be taken up again at an offset, as that of `find` can, and gets twice as long.
    const limit = Math.max(time, this.#limit) * (what.query.loose ? 1 : 2);
    const options = { ...bounds(locator.window, time, signal), limit };
    return this.#pool.call("search", { locator, time, readOnly: this.#readOnly, ...what }, options);
  }

  hit(locator: Locator, points: readonly Point[], signal: AbortSignal): Promise<port.Hit> {
    const request = { locator, time: TIME.quick, points: [...points] };
    return this.#pool.call("hit", request, this.#reading(locator.window, TIME.quick, signal));
  }

  perform(locator: Locator, action: port.Action, signal: AbortSignal): Promise<"done" | "pending"> {
    const options = { ...bounds(locator.window, TIME.act, signal), acts: true };
    return this.#pool.call("perform", { locator, time: TIME.act, action }, options);
  }

  readText(locator: Locator, span: Span, signal: AbortSignal): Promise<TextPage> {
    return this.#pool.call(
      "readText",
      { locator, time: TIME.act, readOnly: this.#readOnly, ...span },
      bounds(locator.window, TIME.act, signal),
    );
  }

  readTable(locator: Locator, request: PageRequest, signal: AbortSignal): Promise<TablePage> {
    return this.#pool.call(
      "readTable",
      { locator, time: TIME.page, readOnly: this.#readOnly, ...request },
      bounds(locator.window, TIME.page + SCROLLING_BACK, signal),
    );
  }

  tableElement(locator: Locator, place: TablePlace, signal: AbortSignal): Promise<Located | undefined> {
    return this.#pool.call(
      "tableElement",
      { locator, time: TIME.page, readOnly: this.#readOnly, ...place },
      bounds(locator.window, TIME.page + SCROLLING_BACK, signal),
    );
  }

  #reading(window: number, time: number, signal: AbortSignal): CallOptions {
    return { ...bounds(window, time, signal), limit: this.#limit };
  }
}

function bounds(window: number, time: number, signal?: AbortSignal): CallOptions {
  return { timeout: time + MARGIN, signal, window };
}
