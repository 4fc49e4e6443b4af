/**
 * A table that has no Grid pattern to speak of: its children are rows, and theirs are cells. Such are a Windows Forms
 * `ListView`, and a `DataGridView` before .NET Framework 4.7.2.
 */
import { required } from "../../../../../ffi/com.ts";
import { type Cell, cellOf, tickCell } from "../../../../domain/table/cell.ts";
import { type TablePlace, type TableShape, withTickColumn } from "../../../../domain/table/source.ts";
import type { UiaContext } from "../client/context.ts";
import type { NativeElement } from "../client/decode.ts";
import { Grid } from "../collections/grid.ts";
import { ownContent } from "./contents.ts";
import { dataGridViewCell, startsNewRow } from "./data_grid_view.ts";
import type { NativeTable } from "./native_table.ts";

/** Children at the start of a table that may be panels. */
const MOST_PANELS = 4;

/** Whether a child without a type holds rows and not cells, as the data panel of a DevExpress grid does. */
function isPanel(uia: UiaContext, child: NativeElement): boolean {
  if (child.element.role !== "custom" && child.element.role !== "pane") return false;
  const { nameless } = uia.client;
  const first = uia.step(child, "FirstChild", nameless);
  const mayBeRow = first?.element.role === "custom" || first?.element.role === "listitem";
  return mayBeRow && uia.step(first, "FirstChild", nameless) !== undefined;
}

/** The rows, unnamed. The table's scroll bars and the box in which a cell is edited are windows. */
function* rowsOf(uia: UiaContext, table: NativeElement, holder = table): Generator<NativeElement, undefined> {
  const { nameless } = uia.client;
  let row = uia.step(holder, "FirstChild", nameless);
  for (let index = 0; row && !uia.late; index++, row = uia.step(row, "NextSibling", nameless)) {
    const { handle, role } = row.element;
    const mayBePanel = holder === table && index < MOST_PANELS && handle === undefined;
    if (role === "group" || (mayBePanel && isPanel(uia, row))) yield* rowsOf(uia, table, row);
    else if (handle === undefined && role !== "scrollbar" && !(role === "header" && table.grid)) yield row;
  }
}

function partsOf(uia: UiaContext, row: NativeElement): NativeElement[] {
  const { row: request } = uia.client;
  const native = uia.own(required(row.native.BuildUpdatedCache(request.native)));
  return uia.cachedChildren({ ...row, native }, request);
}

function isCell({ element: { role } }: NativeElement): boolean {
  return role !== "header" && role !== "headeritem" && role !== "image";
}

export class RowChildren implements NativeTable {
  readonly #uia: UiaContext;
  readonly #table: NativeElement;
  /** The headers, where they are the first row. */
  readonly #headerRow?: NativeElement[];
  readonly #width: number;
  readonly #hasTicks: boolean;

  constructor(uia: UiaContext, table: NativeElement) {
    const rows = [...rowsOf(uia, table).take(table.grid ? 1 : 2)];
    const [top = [], below = []] = table.grid ? [] : rows.map((row) => partsOf(uia, row));
    this.#uia = uia;
    this.#table = table;
    this.#headerRow = table.grid || top.some(isCell) ? undefined : top;
    this.#width = table.grid?.columns || (this.#headerRow ? below : top).filter(isCell).length || top.length;
    this.#hasTicks = rows[0]?.element.toggle !== undefined;
  }

  shape(): TableShape {
    const width = this.#width;
    // Where rows have headers, the corner comes before the first column's.
    const own = this.#headerRow?.slice(-width) ?? new Grid(this.#uia, this.#table).headers;
    const shape = { rows: this.#table.grid?.rows, width, headers: own.map(({ element }) => element.name) };
    return this.#hasTicks ? withTickColumn(shape) : shape;
  }

  *rows(from: number, columns: readonly number[]): Generator<Cell[]> {
    const isListView = this.#table.grid !== undefined;
    for (const row of this.#rowsFrom(from)) {
      const cells = partsOf(this.#uia, row).filter(isCell);
      const contents = cells.map(({ native }) =>
        isListView ? cellOf(ownContent(native, { hasName: true })) : dataGridViewCell(native)
      );
      const [first] = cells;
      const isLast = (): boolean =>
        this.#uia.step(row, "NextSibling", this.#uia.client.nameless) === undefined;
      if (!isListView && first && isLast() && startsNewRow(this.#uia, first.native)) return;
      const { toggle } = row.element;
      yield columns.map((column) =>
        column === this.#width ? toggle ? tickCell(toggle) : "" : contents[column] ?? ""
      );
    }
  }

  at({ row: index, column }: TablePlace): NativeElement[] | undefined {
    const [found] = this.#rowsFrom(index);
    if (!found) return undefined;
    const row = this.#uia.read(found.native);
    if (column === undefined || column === this.#width) return [row];
    const cell = partsOf(this.#uia, found).filter(isCell)[column];
    return cell && [row, cell];
  }

  #rowsFrom(index: number): Iterable<NativeElement> {
    return rowsOf(this.#uia, this.#table).drop(index + (this.#headerRow ? 1 : 0));
  }
}
