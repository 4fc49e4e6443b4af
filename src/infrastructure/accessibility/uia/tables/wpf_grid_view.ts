/** A WPF `ListView` with a `GridView`. Its cells exist only while their row is built, and have no value of their own. */
import { type Cell, cellOf, UNKNOWN } from "../../../../domain/table/cell.ts";
import type { TablePlace, TableShape } from "../../../../domain/table/source.ts";
import type { UiaContext } from "../client/context.ts";
import type { NativeElement } from "../client/decode.ts";
import { Grid } from "../collections/grid.ts";
import { itemRole, itemsOf, readItem } from "../collections/items.ts";
import { type NativeTable, needsScrolling } from "./native_table.ts";
import { BuiltRows } from "./wpf_built_rows.ts";

/** The row or cell of a WPF grid, by the grid's own index of its column. `anchor` is any column that is not hidden. */
export function wpfElementAt(
  uia: UiaContext,
  node: NativeElement,
  { row, column, anchor }: TablePlace & { anchor: number },
): NativeElement[] | undefined {
  if (uia.readOnly) {
    if (column !== undefined) throw needsScrolling(row);
    for (const native of itemsOf(uia, node).drop(row)) {
      const item = readItem(uia, native, itemRole(node));
      item.element.virtual ||= item.element.bound;
      return [item];
    }
    return undefined;
  }
  const cell = new Grid(uia, node).cell({ row, column: column ?? anchor });
  const found = cell && column === undefined ? uia.step(cell, "Parent") : cell;
  if (!found) return undefined;
  if (found !== cell) found.element.cell = undefined;
  found.element.virtual = found === cell || found.element.bound;
  return [found];
}

export class WpfGridView implements NativeTable {
  readonly #uia: UiaContext;
  readonly #node: NativeElement;

  constructor(uia: UiaContext, node: NativeElement) {
    this.#uia = uia;
    this.#node = node;
  }

  shape(): TableShape {
    const { rows, columns, headers } = new Grid(this.#uia, this.#node);
    return { rows, width: columns, headers: headers.map(({ element }) => element.name) };
  }

  *rows(from: number, columns: readonly number[], count: number): Generator<Cell[]> {
    const built = new BuiltRows(this.#uia, this.#node);
    const inView = this.#uia.readOnly ? built.inView(columns) : undefined;
    for (let row = from; row < from + count; row++) {
      const cells = inView ? inView.get(row) : built.read(row, { columns, last: from + count - 1 });
      if (!cells) throw needsScrolling(row);
      yield columns.map((column) => {
        const cell = cells.get(column);
        return cell ? cellOf(cell) : UNKNOWN;
      });
    }
  }

  at(place: TablePlace): NativeElement[] | undefined {
    return wpfElementAt(this.#uia, this.#node, { ...place, anchor: 0 });
  }
}
