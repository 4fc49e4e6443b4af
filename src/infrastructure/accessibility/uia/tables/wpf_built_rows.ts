/**
 * The rows of a WPF grid as they are drawn. WPF builds a row only when it is scrolled to, from the controls of rows that
 * have left the view. A cell that has been read before can then go on listing the controls that it had, which by now
 * show another row, until a layout follows a read of its row.
 */
import type { IUIAutomationElement } from "../../../../../ffi/generated/uia.ts";
import * as id from "../../../../../ffi/generated/uia_ids.ts";
import { GridPattern } from "../../../../../ffi/generated/uia_patterns.ts";
import { hasArea, NO_AREA, pointIn } from "../../../../domain/geometry.ts";
import { outOfTime } from "../../../../domain/table/page.ts";
import { block, noteAnswer } from "../../../system/readers/progress.ts";
import { attempt, needed } from "../../core/failures.ts";
import { noteScrollAcross, provokeLayout } from "../actions/scrolling.ts";
import { Cached } from "../client/cached.ts";
import type { UiaContext } from "../client/context.ts";
import type { NativeElement } from "../client/decode.ts";
import { viewportOf } from "../collections/viewport.ts";
import { hasQuirk } from "../quirks.ts";
import { boundsOf, cachedRole, contentOf, hasStrays, type PlacedContent, RENEWAL_MS } from "./contents.ts";

/** Rows that are read ahead at most, and the milliseconds in which a grid finishes scrolling across. */
const MOST_AHEAD = 50;
const SCROLL_ACROSS_MS = 20;

/** A row's cells by the grid's own index of their columns. One that cannot be trusted is left out. */
export type BuiltRow = Map<number, PlacedContent>;

/** Whether the cell seems to show nothing. So does one that lists no controls yet, or those of a row that has left. */
function isBlank(cell: PlacedContent): boolean {
  return cell.role !== "text" && !cell.children.some(({ bounds }) => hasArea(bounds));
}

/** Whether the cell has a value and its list shows none. A list that has just been built gets its choice a little later. */
export function lacksChoice({ value, children }: PlacedContent): boolean {
  return !!value && children.some((child) => child.role === "combobox" && child.value === "");
}

export class BuiltRows {
  readonly #uia: UiaContext;
  readonly #node: NativeElement;
  readonly #pattern: GridPattern;
  /** The rows that have been read ahead. */
  readonly #screenful = new Map<number, BuiltRow>();

  constructor(uia: UiaContext, node: NativeElement) {
    this.#uia = uia;
    this.#node = node;
    this.#pattern = needed(uia.pattern(node, GridPattern));
  }

  /** The cells of a row, which is scrolled to. Rows up to `last` will follow, so a screenful is read at a time. */
  read(row: number, { columns, last }: { columns: readonly number[]; last: number }): BuiltRow {
    const rows = this.#screenful;
    const ahead = rows.get(row);
    if (ahead) return ahead;
    const { grid, element: { scroll } } = this.#node;
    const inView = Math.floor((grid?.rows ?? 0) * (scroll?.vertical?.view ?? 0) / 100);
    const end = Math.min(row + Math.max(0, Math.min(inView - 2, MOST_AHEAD)), last);
    rows.clear();
    for (let own = row; own <= end; own++) rows.set(own, new Map());
    // A grid that builds only the columns in view has to be scrolled across too.
    for (const column of columns) {
      if (rows.get(row)?.has(column)) continue;
      // What the grid has put off for the last column costs it nothing while that is still in view.
      if (scroll?.horizontal && rows.get(row)?.size) block(SCROLL_ACROSS_MS);
      this.#scrollTo(end, column);
      for (const [own, cells] of this.#readFresh([...rows.keys()], column, columns)) {
        for (const [index, cell] of cells) rows.get(own)?.set(index, cell);
      }
    }
    return rows.get(row) ?? new Map();
  }

  #scrollTo(row: number, column: number): void {
    noteScrollAcross(this.#node);
    using _cell = attempt(() => this.#pattern.GetItem(row, column));
    if (this.#node.element.scroll?.horizontal) block(SCROLL_ACROSS_MS);
  }

  /** The rows in view by their indexes, without any scrolling. */
  inView(columns: readonly number[]): Map<number, BuiltRow> {
    const uia = this.#uia;
    const rows = new Map<number, BuiltRow>();
    const add = (holder: NativeElement): void => {
      for (const { node } of viewportOf(uia, holder, this.#node.element.bounds).children) {
        if (node.element.role === "group") add(node);
        if (node.element.role !== "dataitem") continue;
        const placed = uia.own(attempt(() => node.native.BuildUpdatedCache(uia.client.placedValues)) ?? null);
        // A row's header and its details have no place in the grid.
        const index = uia.members(placed?.GetCachedChildren() ?? null)
          .map((child) => new Cached(child).number(id.UIA_GridItemRowPropertyId))
          .findLast((row) => row !== undefined);
        const cells = this.#cellsOf(
          uia.own(attempt(() => node.native.BuildUpdatedCache(uia.client.contents)) ?? null),
          columns,
        );
        if (index !== undefined) rows.set(index, new Map([...cells].filter(([, cell]) => !hasStrays(cell))));
      }
    };
    add(this.#node);
    return rows;
  }

  /** The cells of these rows that are built once that column is. Those in doubt are read again after a layout. */
  #readFresh(indexes: readonly number[], column: number, columns: readonly number[]): Map<number, BuiltRow> {
    const rows = new Map(indexes.map((row) => [row, this.#around(row, column, columns)]));
    for (const [tries, pause] of hasQuirk(this.#node, "staleCells") ? RENEWAL_MS.entries() : []) {
      const isDoubtful = (cell: PlacedContent): boolean =>
        hasStrays(cell) || lacksChoice(cell) || (isBlank(cell) && (tries === 0 || !!cell.value));
      const doubtful = [...rows].filter(([, cells]) => !cells.has(column) || cells.values().some(isDoubtful));
      if (doubtful.length === 0) break;
      attempt(() => provokeLayout(this.#uia, this.#node, pause));
      for (const [row] of doubtful) rows.set(row, this.#around(row, column, columns));
    }
    return new Map(
      [...rows].map(([row, cells]) => [row, new Map([...cells].filter(([, cell]) => !hasStrays(cell)))]),
    );
  }

  #around(row: number, column: number, columns: readonly number[]): BuiltRow {
    const uia = this.#uia;
    if (uia.late) throw outOfTime(row);
    using cell = attempt(() => this.#pattern.GetItem(row, column));
    using holder = cell &&
      attempt(() => uia.client.walker.GetParentElementBuildCache(cell, uia.client.contents));
    noteAnswer();
    return this.#cellsOf(holder ?? null, columns);
  }

  #cellsOf(row: IUIAutomationElement | null, columns: readonly number[]): BuiltRow {
    const cells: BuiltRow = new Map();
    const line = row ? boundsOf(new Cached(row)) : NO_AREA;
    for (const native of this.#uia.members(row?.GetCachedChildren() ?? null)) {
      const cached = new Cached(native);
      const column = cached.number(id.UIA_GridItemColumnPropertyId);
      if (column === undefined || !columns.includes(column) || cachedRole(cached) === "headeritem") continue;
      const cell = contentOf(this.#uia, native);
      const middle = pointIn(cell.bounds).y;
      // A list view's row can list the very cells of another.
      const isElsewhere = hasArea(line) && hasArea(cell.bounds) &&
        (middle < line.y || middle > line.y + line.height);
      if (!isElsewhere) cells.set(column, cell);
    }
    return cells;
  }
}
