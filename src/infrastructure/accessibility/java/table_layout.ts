import * as jab from "../../../../ffi/generated/access_bridge.ts";
import { hasArea, NO_AREA, type Point, type Rect } from "../../../domain/geometry.ts";
import type { Element } from "../../../domain/tree/element.ts";
import type { Bridge, Info, JavaObject } from "./bridge/bridge.ts";
import { type Component, unscrolled } from "./component.ts";

/** Levels below the table at which an editor's field can lie: many are wrapped in a panel. */
const EDITOR_DEPTH = 3;

/** A row's extent down the screen, or a column's across it. */
interface Band {
  readonly index: number;
  readonly start: number;
  readonly size: number;
}

/** A cell's place, counted from 0. */
export type Cell = NonNullable<Element["cell"]>;

/** What the bridge says of a table or of its header. Its objects last until the call ends. */
export function tableInfo(
  { bridge, object }: Component,
  read: typeof jab.getAccessibleTableInfo,
): jab.AccessibleTableInfo {
  const buffer = jab.AccessibleTableInfo.create();
  const info = jab.AccessibleTableInfo.read(read(bridge.vm, object, buffer) ? buffer : buffer.fill(0));
  for (const part of [info.caption, info.summary, info.accessibleContext, info.accessibleTable]) {
    bridge.own(part);
  }
  return info;
}

/** The bands that cover `length` pixels from `start`, each found by a position in it. */
function bandsOver(start: number, length: number, bandAt: (position: number) => Band | undefined): Band[] {
  const bands: Band[] = [];
  for (let position = start; position < start + length;) {
    const band = bandAt(position);
    if (!band) break;
    if (band.index !== bands.at(-1)?.index) bands.push(band);
    // A cell's bounds leave out the grid line.
    position = Math.max(position, band.start + band.size) + 1;
  }
  return bands;
}

/**
 * Where the rows and columns of a `JTable` lie. Asked for a cell, the bridge gives the renderer that drew it, which has
 * the words but no place. Only a hit test gives the cell itself, so places come from hit tests, the header, and arithmetic.
 */
export class TableLayout {
  readonly #component: Component;
  readonly #rowCount: number;
  readonly #columnCount: number;
  readonly #bridge: Bridge;
  /** The part of the cells that is in view. */
  readonly view: Rect;
  readonly #headers = new Map<number, Info | undefined>();
  #header?: JavaObject;
  #rows?: Band[];
  #columns?: Band[];

  constructor(component: Component, rowCount: number, columnCount: number) {
    this.#component = component;
    this.#rowCount = rowCount;
    this.#columnCount = columnCount;
    this.#bridge = component.bridge;
    // A table without rows has no height, but its header still has columns.
    const { parent } = component;
    this.view = unscrolled(rowCount === 0 && parent?.info.role === "viewport" ? parent : component);
  }

  /** Where a cell is, or about where it would be if the table were not scrolled away from it. */
  boundsOf({ row, column }: Cell): Rect {
    const down = this.#bandAmong(this.rowsInView(), this.#evenRow(row));
    const across = this.columnsInView().find(({ index }) => index === column) ??
      this.#estimatedColumn(column);
    return { x: across.start, y: down.start, width: across.size, height: down.size };
  }

  /** The cell that Java has at a point; nothing if it does not say. */
  cellAt(point: Point): Cell | undefined {
    return this.#measure(point)?.cell;
  }

  headerInfo(column: number): Info | undefined {
    const bridge = this.#bridge;
    const header = this.#header ??=
      tableInfo(this.#component, jab.getAccessibleTableColumnHeader).accessibleTable;
    if (!header || this.#headers.has(column)) return this.#headers.get(column);
    const buffer = jab.AccessibleTableCellInfo.create();
    jab.getAccessibleTableCellInfo(bridge.vm, header, 0, column, buffer);
    const cell = bridge.own(jab.AccessibleTableCellInfo.read(buffer).accessibleContext);
    this.#headers.set(column, cell ? bridge.info(cell) : undefined);
    return this.#headers.get(column);
  }

  /** The table's own cell or editor at a point. Another of the program's windows or frames may lie over it. */
  childAt(point: Point): { object: JavaObject; info: Info } | undefined {
    const object = this.#bridge.at(point);
    const isOwn = object !== 0 && this.#bridge.isUnder(object, this.#component.object, EDITOR_DEPTH);
    const info = isOwn ? this.#bridge.info(object) : undefined;
    if (info?.role !== "popup menu") return info && { object, info };
    // While a combo box is open, Java finds its drop-down in its place.
    const combo = this.#bridge.parent(object);
    return { object: combo, info: this.#bridge.info(combo) };
  }

  #measure(point: Point): { cell: Cell; bounds: Rect } | undefined {
    const info = this.#bridge.briefly(() => this.childAt(point)?.info);
    if (!info?.states.has("transient")) return undefined;
    const cell = { row: Math.floor(info.index / this.#columnCount), column: info.index % this.#columnCount };
    return { cell, bounds: info.bounds };
  }

  /** Where a row would lie if all were of one height. */
  #evenRow(index: number): Band {
    const { y, height } = this.#component.info.bounds;
    return {
      index,
      start: y + Math.round(index * height / this.#rowCount),
      size: Math.round(height / this.#rowCount),
    };
  }

  /** The band of that index among those in view, else the estimate, moved to lie on the right side of them. */
  #bandAmong(inView: readonly Band[], { index, start, size }: Band): Band {
    const nearest = inView.findLast((band) => band.index <= index) ?? inView[0];
    if (!nearest || nearest.index === index) return nearest ?? { index, start, size };
    const from = index > nearest.index ? nearest.start + nearest.size - size : nearest.start;
    return { index, start: from + (index - nearest.index) * size, size };
  }

  rowsInView(): Band[] {
    const view = this.view;
    const { y, height } = this.#component.info.bounds;
    let isEven: boolean | undefined;
    let last: Band | undefined;
    return this.#rows ??= this.#rowCount === 0 ? [] : bandsOver(view.y, view.height, (position) => {
      if (last?.index === this.#rowCount - 1) return undefined;
      const even = this.#evenRow(Math.floor((position - y) * this.#rowCount / height));
      const found = isEven ? undefined : this.#measure({ x: view.x, y: position });
      if (!found) {
        return last = last ? { ...last, index: last.index + 1, start: last.start + last.size } : even;
      }
      const { cell, bounds } = found;
      isEven ??= cell.row === even.index && Math.abs(bounds.y - even.start) <= 1 &&
        Math.abs(bounds.height - even.size) <= 1 && height % this.#rowCount === 0;
      return last = isEven ? even : { index: cell.row, start: bounds.y, size: bounds.height };
    });
  }

  #estimatedColumn(index: number): Band {
    const header = this.headerInfo(index)?.bounds;
    if (header && hasArea(header)) return { index, start: header.x, size: header.width };
    const { x, width } = this.#component.info.bounds;
    return {
      index,
      start: x + Math.round(index * width / this.#columnCount),
      size: Math.round(width / this.#columnCount),
    };
  }

  columnsInView(): Band[] {
    const view = this.view;
    let next = 0;
    return this.#columns ??= bandsOver(view.x, view.width, (position) => {
      const hasHeader = hasArea(this.headerInfo(0)?.bounds ?? NO_AREA);
      const found = hasHeader ? undefined : this.#measure({ x: position, y: view.y });
      if (found) {
        next = found.cell.column + 1;
        return { index: found.cell.column, start: found.bounds.x, size: found.bounds.width };
      }
      while (next < this.#columnCount) {
        const band = this.#estimatedColumn(next++);
        if (band.start + band.size > position) return band;
      }
    });
  }
}
