/** A `DataGridView`'s MSAA objects as a table. */
import { type Cell, tickCell, UNKNOWN } from "../../../../domain/table/cell.ts";
import type { TablePlace, TableShape, TableSource } from "../../../../domain/table/source.ts";
import { type Element, type Located, type Locator, locatorOf } from "../../../../domain/tree/element.ts";
import { type GridObjects, tickOfText } from "../../msaa/grid_objects.ts";
import type { CellKind } from "../../uia/client/cell_kinds.ts";

/** What the table needs of the grid's flat list of cells. */
interface GridCells {
  kinds(): readonly CellKind[];
  cell(row: number, column: number): { readonly element: Element } | undefined;
}

export class GridTable implements TableSource {
  readonly #grid: GridObjects;
  readonly #locator: Locator;
  readonly #cells: GridCells;

  constructor(
    grid: GridObjects,
    locator: Locator,
    cells: GridCells,
  ) {
    this.#grid = grid;
    this.#locator = locator;
    this.#cells = cells;
  }

  shape(): TableShape {
    const { rows, columns, headers } = this.#grid;
    const hasNewRow = rows > 0 && this.#grid.isNewRow(rows - 1);
    return { rows: rows - Number(hasNewRow), width: columns, headers, hasNewRow };
  }

  *rows(from: number, columns: readonly number[]): Generator<Cell[]> {
    const [kinds, { rows }] = [this.#cells.kinds(), this.#grid];
    for (let row = from; row < rows; row++) {
      const texts = this.#grid.texts(row);
      yield columns.map((column) => {
        const text = texts[column];
        // An image's value is the name of its class.
        if (text === undefined || kinds[column] === "image") return UNKNOWN;
        return kinds[column] === "checkbox" ? tickCell(tickOfText(text)) : text;
      });
    }
  }

  at({ row, column = 0 }: TablePlace): Located | undefined {
    const element = row < this.#grid.rows && column < this.#grid.columns
      ? this.#cells.cell(row, column)?.element
      : undefined;
    return element && { element, locator: locatorOf(element, this.#locator) };
  }
}
