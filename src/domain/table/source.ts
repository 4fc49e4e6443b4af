/** What a technology has to tell about a table. Paging, searching, exporting and editing are written once, over this. */
import type { Located } from "../tree/element.ts";
import type { Cell } from "./cell.ts";

/** A table's size and columns. Hidden columns are left out, and the others are in the order in which they are shown. */
export interface TableShape {
  /** How many records it has, if it knows. Headers and the new row do not count. */
  readonly rows?: number;
  /** How many columns it has. */
  readonly width: number;
  /** The whole header of each column, empty where there is none. There can be fewer than columns. */
  readonly headers: readonly string[];
  /** Whether a row for a new record follows the last one. Its index is `rows`. */
  readonly hasNewRow?: boolean;
  /** Whether a cell can give another's text while the table is being painted, so that only two reads that agree count. */
  readonly mayMisread?: boolean;
  /** What `Element.cell` calls the first row and each column, where that is not their index here. */
  readonly numbering?: { readonly firstRow?: number; readonly columns?: readonly number[] };
}

/** A row or, with a column, a cell. Both count from 0, as {@link TableShape} does. */
export interface TablePlace {
  readonly row: number;
  readonly column?: number;
}

/** One table during one request. It is synchronous, because a reader process has no event loop. */
export interface TableSource<Found = Located> {
  shape(): TableShape;
  /**
   * The cells in these columns, row by row from `from` on. At most `count` rows will be taken. Where it cannot go on,
   * it throws `denied` or `blocked` with the reason.
   */
  rows(from: number, columns: readonly number[], count: number): Iterable<Cell[]>;
  /** The element of a row or a cell. A row that has none is stood for by its first cell. */
  at(place: TablePlace): Found | undefined;
}

/** The shape with the column that a list with check boxes gets for them, after its own. */
export function withTickColumn({ width, headers, ...shape }: TableShape): TableShape {
  const own = Array.from({ length: width }, (_, column) => headers[column] ?? "");
  return { ...shape, width: width + 1, headers: [...own, "checked"] };
}

/** The shape of a plain list. */
export function listShape(rows: number | undefined, { hasTicks }: { hasTicks: boolean }): TableShape {
  const shape = { rows, width: 1, headers: ["item"] };
  return hasTicks ? withTickColumn(shape) : shape;
}
