import type { Coverage } from "../coverage.ts";
import type { PageRequest, TablePage } from "../table/page.ts";
import type { TablePlace } from "../table/source.ts";
import type { Element, Located, Locator, Scan } from "../tree/element.ts";
import type { Point } from "../geometry.ts";
import type { Span, TextPage } from "../content/pages.ts";
import type { Query } from "../selectors/query.ts";
import type { Window } from "../windows/window.ts";
import type { ScanScope } from "../tree/scan_scope.ts";

/** What a search found, in reading order. The elements have no children. */
export interface Findings {
  matches: Located[];
  /** The tables and lists whose rows it has left to the caller, who searches them through `readTable`. */
  tables?: Located[];
  /** Of all but those tables. Its `next` is the row of the long lists at which to go on. */
  coverage: Coverage;
}

/** What to search for. */
export interface SearchRequest {
  /** With nothing but `loose`, it asks for everything under the root, with values, each after its parent. */
  query: Query;
  limit: number;
  /** Whether a long list need only be asked for the name as it is written, where it can be. */
  asWritten?: boolean;
  /** Goes on at this row of the long lists, counted from 0, and leaves out all else. */
  from?: number;
}

/** The first point that reaches an element, or what lies in the way. A click at `raiseAt` brings its inner window forward. */
export type Hit = { point: Point } | { obstacle?: Element; raiseAt?: Point };

/** Something done through a control's own interface, with no real input. */
export type Action =
  | { kind: "invoke" | "toggle" | "expand" | "collapse" | "focus" }
  | { kind: "select" | "addToSelection" | "removeFromSelection" }
  /** Builds the item if it is virtual, and scrolls it into view. */
  | { kind: "reveal" }
  /** Only for an element that has the ability. */
  | { kind: "leave" }
  /** Has the toolkit check and store a control that has lost the keyboard, if it puts that off until later. */
  | { kind: "validate" }
  /** Only for an `editor`: puts text in place of its selection. */
  | { kind: "paste"; text: string }
  | { kind: "setValue"; value: string }
  | { kind: "setRange"; value: number }
  /** Negative pages go up or left; they can be fractions. */
  | { kind: "scroll"; axis: "horizontal" | "vertical"; pages: number }
  /** Selects all of a field's text, or puts the caret at its end. */
  | { kind: "selectAll" | "caretToEnd" }
  /** `occurrence` counts from 1. Throws `not_found`, saying how many there are. */
  | { kind: "selectText"; text: string; occurrence: number; caret?: "before" | "after" };

/** An item of a classic menu bar, read without opening it. */
export interface MenuEntry {
  name: string;
  /** What an open menu's item goes by if it has no name: its place, counted from 1. */
  position?: number;
  disabled?: boolean;
  checked?: boolean;
  items?: MenuEntry[];
}

/**
 * The accessibility tree. Every method answers in bounded time, throwing `not_responding` if the program does
 * not. One that takes a locator throws `stale` if the element is gone or has another role or name.
 */
export interface Tree {
  /** Reads what is in view, going no further into a long container than its viewport. */
  scan(window: Window, signal: AbortSignal, scope?: ScanScope): Promise<Scan>;
  /** Reads one element as it is now, without children. A new name is no error here. */
  inspect(locator: Locator, signal: AbortSignal): Promise<Element>;
  /** The element of `window` that has the keyboard. */
  focused(window: Window, signal: AbortSignal): Promise<Located | undefined>;
  /** Looks under `root` everywhere, scrolled-away and virtual items included, and leaves the view as it was. */
  search(root: Locator, what: SearchRequest, signal: AbortSignal): Promise<Findings>;
  /** Tries `points` in order for one where a click would reach the element. */
  hit(locator: Locator, points: readonly Point[], signal: AbortSignal): Promise<Hit>;
  /**
   * Throws `unsupported`, having done nothing, if the control has no such interface. Resolves to `pending`
   * if the control took the action but has not returned, as when it shows a modal dialog.
   */
  perform(locator: Locator, action: Action, signal: AbortSignal): Promise<"done" | "pending">;
  /** Reads a field's or document's text; a web page comes as Markdown. Throws `unsupported` if it has none. */
  readText(locator: Locator, span: Span, signal: AbortSignal): Promise<TextPage>;
  /** Reads a page of a table or list, and leaves the view as it was. Throws `unsupported` if it is neither. */
  readTable(locator: Locator, request: PageRequest, signal: AbortSignal): Promise<TablePage>;
  /** The element of a row or cell of that table, in view or not. */
  tableElement(table: Locator, place: TablePlace, signal: AbortSignal): Promise<Located | undefined>;
  /** The window's classic menu bar, if it has one. With `anyToolkit`, also one that is slow to read while closed. */
  menuBar(
    window: Window,
    signal: AbortSignal,
    options?: { anyToolkit: boolean },
  ): Promise<MenuEntry[] | undefined>;
}
