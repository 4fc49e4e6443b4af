import { GridPattern, TablePattern } from "../../../../../ffi/generated/uia_patterns.ts";
import type { Element } from "../../../../domain/tree/element.ts";
import { withoutNullText } from "../../core/null_text.ts";
import type { NativeElement } from "../client/decode.ts";
import { attempt } from "../../core/failures.ts";
import type { UiaContext } from "../client/context.ts";
import { placeOfReference } from "../client/spreadsheet.ts";
import { hasQuirk } from "../quirks.ts";
import { isCheaperByRow, readSiblings, RowCache } from "./row_cache.ts";

/** Headers are not asked for where there are more columns than this: they come all at once. */
const MOST_HEADERS = 256;

/** A place in a grid, counted from 0. */
export type Cell = NonNullable<Element["cell"]>;

/** Whether the id is that of a cell which was fetched by its position. */
export function isPositionId(id: string): boolean {
  return /@\d+,\d+$/.test(id);
}

/** A grid, read by position. */
export class Grid {
  readonly rows: number;
  readonly columns: number;
  /** The item of the Grid pattern that is the first cell. */
  readonly origin: Cell;
  readonly #uia: UiaContext;
  readonly #node: NativeElement;
  readonly #pattern: GridPattern | null;
  #headers?: NativeElement[];
  #rows?: RowCache;

  constructor(uia: UiaContext, node: NativeElement) {
    this.#uia = uia;
    this.#node = node;
    this.#pattern = uia.pattern(node, GridPattern);
    this.rows = node.grid?.rows ?? 0;
    this.columns = node.grid?.columns ?? 0;
    this.origin = node.grid?.origin ?? { row: 0, column: 0 };
  }

  /** The column headers, if it has any. */
  get headers(): NativeElement[] {
    const uia = this.#uia;
    return this.#headers ??= attempt(() => {
      const table = this.columns <= MOST_HEADERS && !this.#node.grid?.origin
        ? uia.pattern(this.#node, TablePattern)
        : null;
      return readSiblings(uia, uia.members(table?.GetCurrentColumnHeaders() ?? null));
    }) ?? [];
  }

  /** Says that about so many cells of each row will be asked for, so that whole rows are fetched if that is cheaper. */
  expectPerRow(cells: number): void {
    const { row, namelessRow } = this.#uia.client;
    if (!this.#pattern || !isCheaperByRow({ wanted: cells, total: this.columns })) return;
    this.#rows = new RowCache(
      this.#uia,
      this.#pattern,
      (hasQuirk(this.#node, "slowRowNames") ? namelessRow : row).native,
    );
  }

  /** The cell, with its value, or nothing if it is not there. Its id is its position. */
  cell({ row, column }: Cell): NativeElement | undefined {
    if (row < 0 || column < 0 || row >= this.rows || column >= this.columns) return undefined;
    const { client, readOnly } = this.#uia;
    if (readOnly && hasQuirk(this.#node, "scrollsWhenAsked")) return undefined;
    const nameless = hasQuirk(this.#node, "slowRowNames");
    const node = attempt(() => {
      const cached = this.#rows?.cell(row, column);
      if (cached) {
        return this.#uia.adopt(cached.retain(), nameless ? client.namelessRow : client.row, this.#node);
      }
      using native = this.#pattern?.GetItem(row + this.origin.row, column + this.origin.column);
      return native ? this.#uia.read(native, nameless ? client.namelessCell : client.cell) : undefined;
    });
    if (!node) return undefined;
    Object.assign(node.element, { id: `${this.#node.element.id}@${row},${column}`, cell: { row, column } });
    // A cell that has only just been built is not yet named by its text.
    if (hasQuirk(this.#node, "scrollsWhenAsked")) node.element.name = node.element.value || node.element.name;
    if (nameless) {
      node.element.name = `${this.headers[column]?.element.name || column + 1} row ${row + 1}`;
      node.element.value &&= withoutNullText(node.element.value);
    }
    return node;
  }

  /** The place that a cell's name spells: `B12` in a spreadsheet, or as {@link cell} names one. */
  placeNamed(name: string): Cell | undefined {
    const [, header, number] = /^(.+) row (\d+)$/i.exec(name.trim()) ?? [];
    if (!header) return placeOfReference(name);
    const column = this.headers.findIndex(({ element }) =>
      element.name.toLowerCase() === header.toLowerCase()
    );
    return { row: Number(number) - 1, column };
  }
}
