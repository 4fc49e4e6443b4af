import type { IUIAutomationCacheRequest, IUIAutomationElement } from "../../../../../ffi/generated/uia.ts";
import { UIA_GridItemColumnPropertyId } from "../../../../../ffi/generated/uia_ids.ts";
import type { GridPattern } from "../../../../../ffi/generated/uia_patterns.ts";
import { hasArea } from "../../../../domain/geometry.ts";
import { noteAnswer } from "../../../system/readers/progress.ts";
import { attempt } from "../../core/failures.ts";
import { Cached } from "../client/cached.ts";
import type { UiaContext } from "../client/context.ts";
import type { NativeElement } from "../client/decode.ts";

/** Cells that come with their row for the price of one that is asked for by itself. */
const CELLS_PER_REQUEST = 4;

/** A parent this many times as wide as it is high, or more, holds one line of cells. */
const FLATTEST = 3;

/** Whether fetching whole rows of `total` cells costs less than fetching the `wanted` ones singly. */
export function isCheaperByRow({ wanted, total }: { wanted: number; total: number }): boolean {
  return wanted > 1 && total <= wanted * CELLS_PER_REQUEST;
}

function idOf(native: IUIAutomationElement): string {
  return native.GetRuntimeId().join(".");
}

/** Whether a cell's parent is a row. Some grids hold their cells directly, and must never be asked for them all. */
function liesInRow(uia: UiaContext, cell: IUIAutomationElement): boolean {
  const { walker, nameless } = uia.client;
  const native = walker.GetParentElementBuildCache(cell, nameless.native);
  if (!native) return false;
  const { grid, element: { role, bounds } } = uia.adopt(native, nameless);
  if (grid) return false;
  return role === "dataitem" || role === "listitem" || role === "header" ||
    (role === "custom" && (!hasArea(bounds) || bounds.width >= bounds.height * FLATTEST));
}

function siblingsOf(
  uia: UiaContext,
  cell: IUIAutomationElement,
  request: IUIAutomationCacheRequest,
): IUIAutomationElement[] {
  using row = uia.client.walker.GetParentElementBuildCache(cell, request);
  noteAnswer();
  return uia.members(row?.GetCachedChildren() ?? null);
}

/** Reads elements that probably share a row, such as a grid's headers: in one request if they do. */
export function readSiblings(uia: UiaContext, natives: readonly IUIAutomationElement[]): NativeElement[] {
  const { children } = uia.client;
  const [first] = natives;
  const row = first && natives.length > 2 &&
    attempt(() => liesInRow(uia, first) && siblingsOf(uia, first, children.native));
  const byId = new Map((row || []).map((native) => [idOf(native), native]));
  return natives.map((native) => {
    const id = byId.size > 0 ? idOf(native) : "";
    const cached = id && byId.get(id);
    return cached ? uia.adopt(cached.retain(), children) : uia.read(native);
  });
}

/** A grid's cells, fetched a row at a time: one cell by its position, then its parent with all its children. */
export class RowCache {
  readonly #uia: UiaContext;
  readonly #grid: GridPattern;
  readonly #request: IUIAutomationCacheRequest;
  /** For each column, whether the cell that claims it is the one at that position. Hidden columns can shift them. */
  readonly #agrees = new Map<number, boolean>();
  #hasRows?: boolean;
  /** Each row's children by the column that they claim. */
  readonly #rows = new Map<number, Map<number | undefined, IUIAutomationElement[]>>();

  /** `request` is for an element's children, and includes their column. */
  constructor(uia: UiaContext, grid: GridPattern, request: IUIAutomationCacheRequest) {
    this.#uia = uia;
    this.#grid = grid;
    this.#request = request;
  }

  /** The cell, borrowed, with its cache filled. Nothing if it has to be asked for by itself. */
  cell(row: number, column: number): IUIAutomationElement | undefined {
    if (this.#hasRows === false || this.#agrees.get(column) === false) return undefined;
    return attempt(() => {
      using placed = !this.#rows.has(row) || !this.#agrees.has(column)
        ? this.#grid.GetItem(row, column)
        : null;
      if (!this.#rows.has(row)) this.#rows.set(row, this.#rowOf(placed));
      // A row's header can claim the first column too, and comes before it.
      const claimant = this.#rows.get(row)?.get(column)?.at(-1);
      if (placed && !this.#agrees.has(column)) {
        const id = idOf(placed);
        this.#agrees.set(column, id !== "" && claimant !== undefined && idOf(claimant) === id);
      }
      return this.#agrees.get(column) ? claimant : undefined;
    });
  }

  #rowOf(cell: IUIAutomationElement | null): Map<number | undefined, IUIAutomationElement[]> {
    if (!cell || !(this.#hasRows ??= liesInRow(this.#uia, cell))) return new Map();
    return Map.groupBy(
      siblingsOf(this.#uia, cell, this.#request),
      (native) => new Cached(native).number(UIA_GridItemColumnPropertyId),
    );
  }
}
