/** A `JTable` or a `JList` as a table. */
import { tickCell, UNKNOWN } from "../../../domain/table/cell.ts";
import { firstColumns } from "../../../domain/table/columns.ts";
import { listShape, type TableSource } from "../../../domain/table/source.ts";
import { type Element, type Located, type Locator, locatorOf } from "../../../domain/tree/element.ts";
import { needed } from "../core/failures.ts";
import { childAt, type Component } from "./component.ts";
import { elementOf } from "./describe.ts";
import { Table } from "./table.ts";

function under(element: Element, parent: Locator): Located {
  return { element: { ...element, children: [] }, locator: locatorOf(element, parent) };
}

function ofTable(table: Table, locator: Locator): TableSource {
  const { rowCount, columnCount, layout } = table;
  return {
    shape: () => ({
      rows: rowCount,
      width: columnCount,
      headers: firstColumns(columnCount).map((column) => layout.headerInfo(column)?.name ?? ""),
      // The bridge hands out the renderer, which a paint can turn to another cell before it is asked.
      mayMisread: true,
    }),
    *rows(from, columns) {
      for (let row = from; row < rowCount; row++) {
        yield columns.map((column) => table.content({ row, column }));
      }
    },
    at({ row, column }) {
      if (row >= rowCount || (column ?? 0) >= columnCount) return undefined;
      const own = under(table.row(row), locator);
      return column === undefined ? own : under(table.cell({ row, column }), own.locator);
    },
  };
}

function ofList(list: Component, locator: Locator): TableSource {
  const { bridge, info: { childCount } } = list;
  const itemAt = (row: number): Element | undefined => {
    const item = row < childCount ? childAt(list, row) : undefined;
    return item && elementOf(item);
  };
  const hasTicks = bridge.briefly(() => itemAt(0)?.toggle !== undefined);
  return {
    shape: () => listShape(childCount, { hasTicks }),
    *rows(from, columns) {
      for (let row = from; row < childCount; row++) {
        const item = bridge.briefly(() => itemAt(row));
        yield columns.map((column) =>
          !item ? UNKNOWN : column === 0 ? item.name : item.toggle ? tickCell(item.toggle) : ""
        );
      }
    },
    at({ row }) {
      const item = itemAt(row);
      return item && under(item, locator);
    },
  };
}

/** The component that `locator` stands for, as a table. Throws `unsupported` if it is neither a table nor a list. */
export function tableSourceOf(component: Component, locator: Locator): TableSource {
  if (component.role === "table") return ofTable(new Table(component), locator);
  return ofList(needed(component.role === "list" ? component : null), locator);
}
