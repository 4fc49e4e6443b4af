/** A list, or a table whose rows hold their cells, as MSAA or window messages show it. */
import { type Cell, SECRET, tickCell, UNKNOWN } from "../../../domain/table/cell.ts";
import { joinedHeaders } from "../../../domain/table/columns.ts";
import {
  listShape,
  type TablePlace,
  type TableShape,
  type TableSource,
  withTickColumn,
} from "../../../domain/table/source.ts";
import { type Located, type Locator, locatorOf } from "../../../domain/tree/element.ts";
import type { ChildItems, Control } from "../core/control.ts";
import { withoutNullText } from "../core/null_text.ts";

/** Rows of headers that a table is taken to have at most. */
const MOST_HEADER_ROWS = 4;

function partsOf(row: Control | undefined): Control[] {
  const parts = row?.element.role === "listitem" ? undefined : row?.parts;
  if (!parts?.count) return row ? [row] : [];
  return Array.from({ length: parts.count }).flatMap((_, index) => parts.at(index) ?? []);
}

function isHeader({ element }: Control): boolean {
  return element.role === "headeritem";
}

/** A row's cells, without its own header. */
function cellsOf(row: Control | undefined): Control[] {
  return partsOf(row).filter((part) => !isHeader(part));
}

/** A cell's name is often only its address. */
function contentOf({ element: { role, name, value, password, toggle }, text }: Control): Cell {
  if (password) return SECRET;
  if (toggle) return tickCell(toggle);
  return role === "dataitem" && value ? withoutNullText(text?.() ?? value) : name;
}

/** The table or list that has these parts, and that `locator` stands for. */
export class ControlTable implements TableSource {
  readonly #parts: ChildItems;
  readonly #locator: Locator;
  readonly #headerRows: string[][] = [];
  readonly #first?: Control;
  readonly #width: number;

  constructor(parts: ChildItems, locator: Locator) {
    this.#parts = parts;
    this.#locator = locator;
    for (let index = 0; index < parts.count && index <= MOST_HEADER_ROWS && !this.#first; index++) {
      const row = parts.at(index);
      const own = partsOf(row);
      if (own.length > 0 && own.every(isHeader)) {
        this.#headerRows.push(own.map(({ element }) => element.name));
      } else this.#first = row;
    }
    this.#width = cellsOf(this.#first).length || (this.#headerRows.at(-1)?.length ?? 1);
  }

  shape(): TableShape {
    const rows = this.#parts.count - this.#headerRows.length;
    const hasTicks = this.#first?.element.toggle !== undefined;
    if (this.#width === 1 && this.#headerRows.length === 0) return listShape(rows, { hasTicks });
    // Where rows have headers, the corner comes before the first column's.
    const headers = joinedHeaders(this.#headerRows.map((level) => level.slice(-this.#width)));
    if (!hasTicks) return { rows, width: this.#width, headers };
    return withTickColumn({ rows, width: this.#width, headers });
  }

  *rows(from: number, columns: readonly number[]): Generator<Cell[]> {
    for (let index = from + this.#headerRows.length; index < this.#parts.count; index++) {
      const row = this.#parts.at(index);
      const cells = cellsOf(row);
      yield columns.map((column) => {
        const [cell, tick] = [cells[column], row?.element.toggle];
        if (!row) return UNKNOWN;
        if (column === this.#width) return tick ? tickCell(tick) : "";
        return cell === row && tick ? row.element.name : cell ? contentOf(cell) : "";
      });
    }
  }

  at({ row, column }: TablePlace): Located | undefined {
    const index = row + this.#headerRows.length;
    const item = index < this.#parts.count ? this.#parts.at(index) : undefined;
    const cell = column === undefined || column === this.#width ? item : cellsOf(item)[column];
    if (!item || !cell) return undefined;
    const own = locatorOf(item.element, this.#locator);
    return { element: cell.element, locator: cell === item ? own : locatorOf(cell.element, own) };
  }
}
