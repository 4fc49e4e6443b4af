/**
 * A WPF `DataGrid`. Even a row that is not built has a cell for each column, with a value from the column's binding,
 * and reading those takes no scrolling. But that value need not be what is shown: a template column has none, and a
 * combo column has the key. So rows are built until each column has been seen to show its value.
 */
import type { IUIAutomationElement } from "../../../../../ffi/generated/uia.ts";
import * as id from "../../../../../ffi/generated/uia_ids.ts";
import { GridPattern } from "../../../../../ffi/generated/uia_patterns.ts";
import { hasArea } from "../../../../domain/geometry.ts";
import { type Cell, cellOf, textOf, tickCell, tickOf, UNKNOWN } from "../../../../domain/table/cell.ts";
import type { TablePlace, TableShape } from "../../../../domain/table/source.ts";
import type { Element } from "../../../../domain/tree/element.ts";
import { ExpiringMap } from "../../core/expiring_map.ts";
import { attempt, needed } from "../../core/failures.ts";
import { Cached } from "../client/cached.ts";
import type { UiaContext } from "../client/context.ts";
import type { NativeElement } from "../client/decode.ts";
import { itemsOf } from "../collections/items.ts";
import { cachedRole, type PlacedContent } from "./contents.ts";
import type { NativeTable } from "./native_table.ts";
import { type BuiltRow, BuiltRows, lacksChoice } from "./wpf_built_rows.ts";
import { type Column, shownColumns } from "./wpf_columns.ts";
import { wpfElementAt } from "./wpf_grid_view.ts";

/** What the item of the new row is called, in every language. */
const PLACEHOLDERS = ["{NewItemPlaceholder}", "{DataGrid.NewItemPlaceholder}"];

/** Rows among which the grid is asked to find that item. In more, it is quicker to scroll to the last. */
const MOST_SEARCHED = 10_000;

/** Cells that come along with their row for what it costs the program to build one. */
const CELLS_PER_BUILD = 12;

/** How a column's value relates to what it shows: it is the text, it spells the tick, or it says nothing. */
type Binding = "text" | "tick" | "other";

/** What has been learnt of a grid. */
interface Known {
  readonly bindings: Map<string, Binding>;
  /** Whether it had a new row, when it had so many rows. */
  newRow?: { readonly rows: number; readonly has: boolean };
}

const knownGrids = new ExpiringMap<Map<string, Known>>(60_000);

function tickSpelt(value: string): Cell {
  return value === ""
    ? tickCell("mixed")
    : value === "True"
    ? tickCell("checked")
    : value === "False"
    ? tickCell("unchecked")
    : UNKNOWN;
}

function keyOf({ index, header }: Column): string {
  return `${index} ${header}`;
}

/** A row that fails its validation has a "!" in its header, with the message as its tooltip. Only the raw view has it. */
function errorMarkOf(uia: UiaContext, row: NativeElement): Element["invalid"] {
  const childrenOf = (native: IUIAutomationElement): IUIAutomationElement[] => {
    using filled = attempt(() => native.BuildUpdatedCache(uia.client.texts));
    return uia.members(filled?.GetCachedChildren() ?? null);
  };
  const header = childrenOf(row.native).find((child) => cachedRole(new Cached(child)) === "headeritem");
  const mark = header &&
    childrenOf(header).find((child) => new Cached(child).string(id.UIA_NamePropertyId) === "!");
  const { offscreen, bounds, hint } = (mark && attempt(() => uia.read(mark)))?.element ?? {};
  return bounds && hasArea(bounds) && !offscreen ? { text: hint?.text ?? "" } : undefined;
}

export class WpfDataGrid implements NativeTable {
  readonly #uia: UiaContext;
  readonly #node: NativeElement;
  readonly #pattern: GridPattern;
  readonly #columns: Column[];
  readonly #known: Known;

  constructor(uia: UiaContext, node: NativeElement) {
    this.#uia = uia;
    this.#node = node;
    this.#pattern = needed(uia.pattern(node, GridPattern));
    this.#columns = shownColumns(uia, node);
    const grids = knownGrids.get(uia.window) ?? new Map<string, Known>();
    this.#known = grids.getOrInsertComputed(node.element.id, () => ({ bindings: new Map() }));
    if (!knownGrids.get(uia.window)) knownGrids.set(uia.window, grids);
  }

  shape(): TableShape {
    const rows = this.#node.grid?.rows ?? 0;
    const hasNewRow = rows > 0 && this.#hasNewRow(rows);
    return {
      rows: rows - Number(hasNewRow),
      width: this.#columns.length,
      headers: this.#columns.map(({ header }) => header),
      hasNewRow,
      numbering: { columns: this.#columns.map(({ index }) => index) },
    };
  }

  *rows(from: number, picked: readonly number[], count: number): Generator<Cell[]> {
    const wanted = picked.flatMap((column) => this.#columns[column] ?? []);
    const columns = wanted.map(({ index }) => index);
    const built = new BuiltRows(this.#uia, this.#node);
    const [end, width] = [from + count, this.#node.grid?.columns ?? 0];
    if (this.#uia.readOnly) {
      const inView = new Map(
        [...built.inView(columns)].map(([row, cells]) => [row, this.#shown(cells, wanted)]),
      );
      let row = from;
      for (const cells of this.#unbuilt(from, wanted)) {
        const seen = inView.get(row++);
        yield cells.map((cell, at) => cell === UNKNOWN ? seen?.[at] ?? cell : cell);
      }
      return;
    }
    let mayLeaveUnbuilt = width <= CELLS_PER_BUILD * columns.length || Math.max(...columns) < CELLS_PER_BUILD;
    for (let row = from; row < end;) {
      if (mayLeaveUnbuilt && wanted.every((column) => this.#isBound(column))) {
        mayLeaveUnbuilt = false;
        for (const cells of this.#unbuilt(row, wanted)) {
          if (cells.includes(UNKNOWN)) break;
          yield cells;
          row++;
        }
      } else {
        // One row is often enough to learn from.
        const last = row === from ? row : end - 1;
        const cells = built.read(row, { columns, last });
        const other = row + 1 < (this.#node.grid?.rows ?? 0) ? row + 1 : row - 1;
        if (row === from && other >= 0 && this.#isInDoubt(cells, wanted)) {
          this.#shown(built.read(other, { columns, last: other }), wanted);
        }
        yield this.#shown(cells, wanted);
        row++;
      }
    }
  }

  at({ row, column }: TablePlace): NativeElement[] | undefined {
    const own = this.#columns[column ?? 0]?.index;
    if (own === undefined) return undefined;
    const place = { row, column: column === undefined ? undefined : own, anchor: own };
    const path = wpfElementAt(this.#uia, this.#node, place);
    const [item] = column === undefined ? path ?? [] : [];
    if (item) item.element.invalid ??= errorMarkOf(this.#uia, item);
    return path;
  }

  #hasNewRow(rows: number): boolean {
    const known = this.#known;
    if (known.newRow?.rows === rows) return known.newRow.has;
    const uia = this.#uia;
    const has = rows <= MOST_SEARCHED || uia.readOnly
      ? PLACEHOLDERS.some((name) => itemsOf(uia, this.#node, { name }).some(() => true))
      : PLACEHOLDERS.includes(attempt(() => this.#rowAt(rows - 1)?.native.get_CurrentName()) ?? "");
    known.newRow = { rows, has };
    return has;
  }

  #isBound(column: Column): boolean {
    return (this.#known.bindings.get(keyOf(column)) ?? "other") !== "other";
  }

  /** Whether a cell lists no control in a column of which nothing is known. WPF can fail to list one that is there. */
  #isInDoubt(cells: BuiltRow, wanted: readonly Column[]): boolean {
    return wanted.some((column) => {
      const cell = cells.get(column.index);
      return !!cell?.value && cell.children.length === 0 && !this.#known.bindings.has(keyOf(column));
    });
  }

  /** What the cells of a built row show. Each teaches how far its column's value can be trusted. */
  #shown(cells: BuiltRow, wanted: readonly Column[]): Cell[] {
    return wanted.map((column) => {
      const cell = cells.get(column.index);
      return cell ? this.#learnFrom(cell, column) : UNKNOWN;
    });
  }

  #learnFrom(cell: PlacedContent, column: Column): Cell {
    const { value = "" } = cell;
    // A cell's name is made up from its row's object where it has no text.
    const shown = cellOf({ ...cell, name: "", value: "" });
    const { bindings } = this.#known;
    // Where no control shows the value, the cell draws it, unless other cells of the column show something else.
    if (shown === "" && value !== "" && cell.children.length === 0) {
      const known = bindings.get(keyOf(column));
      // After a sort, no cell of a column may list its check box.
      const isTick = known === "tick" || (known === undefined && tickSpelt(value) !== UNKNOWN);
      return known === "other" ? UNKNOWN : isTick ? tickSpelt(value) : value;
    }
    if (lacksChoice(cell)) return bindings.get(keyOf(column)) === "text" ? value : UNKNOWN;
    const isTick = tickOf(shown) !== undefined && tickOf(shown) === tickOf(tickSpelt(value));
    const binding = isTick ? "tick" : textOf(shown) === value ? "text" : "other";
    // An empty value that matches says nothing, for a template's is always empty.
    if (bindings.get(keyOf(column)) !== "other" && (value !== "" || binding === "other")) {
      bindings.set(keyOf(column), binding);
    }
    return shown;
  }

  #rowAt(row: number): NativeElement | undefined {
    const { walker, nameless } = this.#uia.client;
    using cell = this.#pattern.GetItem(row, this.#columns[0]?.index ?? 0);
    const native = cell && walker.GetParentElementBuildCache(cell, nameless.native);
    return native ? this.#uia.adopt(native, nameless) : undefined;
  }

  /** Rows through the ItemContainer pattern, which does not build them. It ends at one that is not where it should be. */
  *#unbuilt(from: number, wanted: readonly Column[]): Generator<Cell[]> {
    const uia = this.#uia;
    // Asking for a row by its position scrolls to it.
    const jumps = from > 0 && !uia.readOnly;
    const after = jumps ? attempt(() => this.#rowAt(from - 1)) : undefined;
    if (jumps && !after) return;
    const columns = wanted.map(({ index }) => index);
    let row = from;
    for (const item of itemsOf(uia, this.#node, { after }).drop(jumps ? 0 : from)) {
      using cells = new DisposableStack();
      const values = this.#valuesOf(item, { row: row++, columns }, cells);
      if (!values) return;
      yield wanted.map((column) => {
        const value = values.get(column.index);
        if (value === undefined || !this.#isBound(column)) return UNKNOWN;
        return this.#known.bindings.get(keyOf(column)) === "tick" ? tickSpelt(value) : value;
      });
    }
  }

  /** A row's values by column, unless it is not that `row`: a grid takes equal items for one another. */
  #valuesOf(
    item: IUIAutomationElement,
    { row, columns }: { row: number; columns: readonly number[] },
    owned: DisposableStack,
  ): Map<number, string | undefined> | undefined {
    const { automation, placedValue, placedValues } = this.#uia.client;
    const cells: (IUIAutomationElement | null | undefined)[] = [];
    if (columns.length === 1) {
      using isWanted = automation.CreatePropertyCondition(id.UIA_GridItemColumnPropertyId, columns[0] ?? 0);
      cells.push(
        owned.use(attempt(() => item.FindFirstBuildCache(id.TreeScope_Children, isWanted, placedValue))),
      );
    } else {
      using filled = attempt(() => item.BuildUpdatedCache(placedValues));
      using children = filled?.GetCachedChildren();
      for (let at = 0, length = children?.get_Length() ?? 0; at < length; at++) {
        cells.push(owned.use(children?.GetElement(at)));
      }
    }
    const values = new Map<number, string | undefined>();
    let claimed: number | undefined;
    const add = (cell: IUIAutomationElement | null | undefined): void => {
      const cached = cell && new Cached(cell);
      const column = cached?.number(id.UIA_GridItemColumnPropertyId) ?? -1;
      if (!columns.includes(column)) return;
      claimed ??= cached?.number(id.UIA_GridItemRowPropertyId);
      values.set(column, cached?.string(id.UIA_ValueValuePropertyId));
    };
    cells.forEach(add);
    // A row that is built lists only the columns in view as its children.
    const lacking = columns.filter((column) => !values.has(column));
    let column = 0;
    for (
      const cell of lacking.length > 0
        ? itemsOf(this.#uia, { native: item }).take(Math.max(...lacking) + 1)
        : []
    ) {
      if (lacking.includes(column++)) add(owned.use(attempt(() => cell.BuildUpdatedCache(placedValue))));
    }
    return claimed === row ? values : undefined;
  }
}
