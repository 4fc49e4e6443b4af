import type { Span, TextPage } from "../../../domain/content/pages.ts";
import type { Point } from "../../../domain/geometry.ts";
import type { Action, Findings, Hit, SearchRequest } from "../../../domain/ports/tree.ts";
import type { PageRequest, TablePage } from "../../../domain/table/page.ts";
import type { TablePlace } from "../../../domain/table/source.ts";
import type { Element, Located, Locator, Scan } from "../../../domain/tree/element.ts";
import type { ScanScope } from "../../../domain/tree/scan_scope.ts";

/** A request about a window. `time` is how many milliseconds of silence end it, with a partial answer if need be. */
export interface WindowRequest {
  readonly window: number;
  readonly time: number;
}

/** A request to scan a window. Only UI Automation heeds the scope; the others read all that is in view. */
export interface ScanRequest extends WindowRequest {
  readonly scope?: ScanScope;
}

/** A request about an element. */
export interface ElementRequest {
  readonly locator: Locator;
  readonly time: number;
  /** Whether nothing may be scrolled in order to answer, not even there and back. */
  readonly readOnly?: boolean;
}

/** One technology's side of the `Tree` port. It runs in a reader, and may block. */
export interface Source {
  scan(request: ScanRequest): Scan;
  focused(request: WindowRequest): Located | undefined;
  inspect(request: ElementRequest): Element;
  search(request: ElementRequest & SearchRequest): Findings;
  hit(request: ElementRequest & { points: Point[] }): Hit;
  perform(request: ElementRequest & { action: Action }): "done" | "pending";
  readText(request: ElementRequest & Span): TextPage;
  readTable(request: ElementRequest & PageRequest): TablePage;
  tableElement(request: ElementRequest & TablePlace): Located | undefined;
}
