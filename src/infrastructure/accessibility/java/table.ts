import * as jab from "../../../../ffi/generated/access_bridge.ts";
import { enclosing, hasArea, intersection, NO_AREA } from "../../../domain/geometry.ts";
import { type Cell as TableCell, tickCell, UNKNOWN } from "../../../domain/table/cell.ts";
import type { Element } from "../../../domain/tree/element.ts";
import { noteAnswer } from "../../system/readers/progress.ts";
import type { Bridge, JavaObject } from "./bridge/bridge.ts";
import { itemsInView, shownChildren } from "./children.ts";
import { type Component, roleNamedByJava } from "./component.ts";
import { elementOf } from "./describe.ts";
import { partsOf, rendered, type Renderer, toggleOf, type TreeRow, treeRows, wordsOf } from "./renderers.ts";
import { type Cell, tableInfo, TableLayout } from "./table_layout.ts";

/** Java's roles for what a cell can be edited in. */
const EDITORS = ["text", "password text", "combo box"];

/** Rows that tell what kind of column it is. */
const SAMPLED_ROWS = 8;

/** What the quick request for a name gives for a label that has only an image. */
const IMAGE_ADDRESS = /^(file|jar|jrt|https?):/;

/** A cell's editor with what is in view in its drop-down, whose items only a click can choose. */
function withDropDown(component: Component): Element {
  const element = elementOf(component);
  const parts = component.role === "list" ? itemsInView(component) : shownChildren(component);
  return { ...element, children: [...element.children, ...parts.map(withDropDown)] };
}

/** A `JTable` during one call. */
export class Table {
  readonly component: Component;
  readonly rowCount: number;
  readonly columnCount: number;
  readonly layout: TableLayout;
  readonly #bridge: Bridge;
  readonly #table: JavaObject;
  /** For each column, the label that drew its last cell. */
  readonly #labels = new Map<number, JavaObject>();
  readonly #iconColumns = new Map<number, boolean>();
  /** For each column that a tree draws, its nodes. */
  readonly #trees = new Map<number, TreeRow[]>();

  constructor(component: Component) {
    const { rowCount, columnCount, accessibleTable } = tableInfo(component, jab.getAccessibleTableInfo);
    this.component = component;
    this.rowCount = columnCount > 0 ? Math.max(0, rowCount) : 0;
    this.columnCount = Math.max(0, columnCount);
    this.#bridge = component.bridge;
    this.#table = accessibleTable;
    this.layout = new TableLayout(component, this.rowCount, this.columnCount);
  }

  /** The table with its header, and the rows in view. `known` gives a row that need not be read again. */
  whole(known: (id: string) => Element | undefined = () => undefined): Element {
    const own = elementOf(this.component);
    const items = this.layout.columnsInView().map(({ index }) => this.header(index)).filter(({ bounds }) =>
      hasArea(bounds)
    );
    const header = this.#part("h", { role: "header", bounds: enclosing(items.map(({ bounds }) => bounds)) });
    const rows = this.layout.rowsInView().flatMap(({ index }) =>
      this.#bridge.late ? [] : [known(`${own.id}/${index}`) ?? this.row(index)]
    );
    const [first, last] = [this.layout.rowsInView().at(0), this.layout.rowsInView().at(-1)];
    const isCut = first && last && last.index - first.index + 1 < this.rowCount;
    return {
      ...own,
      bounds: enclosing([own.bounds, header.bounds]),
      focused: own.focused && !rows.some(({ children }) => children.some(({ focused }) => focused)) ||
        undefined,
      rows: isCut ? { first: first.index + 1, last: last.index + 1, total: this.rowCount } : undefined,
      children: [...items.length > 0 ? [{ ...header, children: items }] : [], ...rows],
    };
  }

  header(column: number): Element {
    const { name = "", bounds = NO_AREA } = this.layout.headerInfo(column) ?? {};
    const { x, width } = this.layout.view;
    const shown = this.component.parent?.info.role === "viewport" ? { ...bounds, x, width } : bounds;
    return this.#part(`h/${column}`, { role: "headeritem", name, bounds: intersection(bounds, shown) });
  }

  /** A row, named by its first cell, with the cells of the columns in view. */
  row(row: number): Element {
    const selected = jab.isAccessibleTableRowSelected(this.#bridge.vm, this.#table, row);
    const children = this.layout.columnsInView().map(({ index }) =>
      this.cell({ row, column: index }, selected)
    );
    noteAnswer();
    const first = children[0]?.cell?.column === 0 ? children[0] : this.cell({ row, column: 0 }, false);
    const bounds = enclosing(children.map(({ bounds }) => bounds));
    const name = first.toggle ? children.find(({ toggle }) => !toggle)?.name ?? "" : first.name;
    return this.#part(`${row}`, { role: "dataitem", name, bounds, selected, children });
  }

  cell(cell: Cell, inSelectedRow = true): Element {
    const bridge = this.#bridge;
    const bounds = intersection(this.layout.boundsOf(cell), this.layout.view);
    const id = `${cell.row}/${cell.column}`;
    const shown = bridge.briefly((): Partial<Element> => {
      const object = this.#renderer(cell);
      const renderer = { bridge, object, info: bridge.info(object) };
      const { info } = renderer;
      if (info.role === "check box") {
        return { role: "checkbox", name: info.name || this.header(cell.column).name, toggle: toggleOf(info) };
      }
      const content = this.#rendered(renderer, cell);
      const buttons = info.role === "panel" ? this.#buttonsIn(renderer, { id, bounds }) : [];
      return {
        role: info.role === "push button" ? "button" : "text",
        name: wordsOf(content),
        password: info.role === "password text" || undefined,
        opaque: content === UNKNOWN || undefined,
        expanded: this.#trees.get(cell.column)?.[cell.row]?.expanded,
        children: buttons,
      };
    });
    const element = this.#part(id, {
      role: "text",
      bounds,
      cell,
      opensByKey: true,
      ...shown,
    });
    if (!inSelectedRow || !jab.isAccessibleTableColumnSelected(bridge.vm, this.#table, cell.column)) {
      return element;
    }
    const editor = this.editor(cell);
    const inner = editor && withDropDown(editor);
    // The table keeps the focus while it passes keys on to an editor that was opened by typing.
    const focused = inner?.focused || this.component.info.states.has("focused") || undefined;
    return { ...element, focused, children: inner ? [{ ...inner, focused }] : element.children };
  }

  /** The control in which the cell is being edited. */
  editor(cell: Cell): Component | undefined {
    const bounds = intersection(this.layout.boundsOf(cell), this.layout.view);
    const found = hasArea(bounds)
      ? this.layout.childAt({ x: bounds.x + (bounds.width >> 2), y: bounds.y + (bounds.height >> 1) })
      : undefined;
    if (
      !found || !EDITORS.includes(found.info.role) || found.info.states.has("transient")
    ) return;
    const id = `${this.component.id}/${cell.row}/${cell.column}/editor`;
    return {
      bridge: this.#bridge,
      ...found,
      id,
      role: roleNamedByJava(found.info.role),
      index: 0,
      parent: this.component,
    };
  }

  /** What a cell shows. */
  content(cell: Cell): TableCell {
    const bridge = this.#bridge;
    const label = this.#labels.get(cell.column);
    // Most cells of a column are drawn by one label, whose name takes a twentieth of the work of all that it can tell.
    const quick = label && bridge.briefly(() => {
      const object = this.#renderer(cell);
      return object !== 0 && jab.isSameObject(bridge.vm, object, label) && bridge.quickName(object);
    });
    if (quick && !IMAGE_ADDRESS.test(quick)) return quick;
    const read = (): TableCell => {
      const object = this.#renderer(cell);
      const info = bridge.info(object);
      // The quick request gives the tooltip of an empty label, as if that were its text.
      const isPlain = info.role === "label" && (info.description === "" || info.description === info.name);
      if (label === undefined && isPlain) this.#labels.set(cell.column, object);
      return info.role === "check box"
        ? tickCell(toggleOf(info))
        : this.#rendered({ bridge, object, info }, cell);
    };
    if (this.#labels.has(cell.column)) return bridge.briefly(read);
    this.#labels.set(cell.column, 0);
    return read();
  }

  /** Whether none of a column's first cells has a text. Only then does a tooltip stand for an icon that Java does not tell of. */
  #showsOnlyIcons(column: number): boolean {
    const bridge = this.#bridge;
    const hasText = (row: number): boolean =>
      bridge.briefly(() => bridge.info(this.#renderer({ row, column })).name !== "");
    return this.#iconColumns.getOrInsertComputed(
      column,
      () => !Array.from({ length: Math.min(this.rowCount, SAMPLED_ROWS) }, (_, row) => row).some(hasText),
    );
  }

  #rendered(renderer: Renderer, { row, column }: Cell): TableCell {
    const { bridge, object, info } = renderer;
    const isOnlyTooltip = info.role === "label" && !info.name && info.description && !bridge.hasIcon(object);
    if (isOnlyTooltip && !this.#showsOnlyIcons(column)) return "";
    return rendered(renderer, (tree) => {
      const rows = this.#trees.getOrInsertComputed(column, () => treeRows(tree, this.rowCount));
      return rows.length === this.rowCount ? rows[row]?.name || UNKNOWN : UNKNOWN;
    });
  }

  /**
   * The buttons of a cell that has nothing else. Java does not say where a renderer's parts lie, so each is given an
   * equal share of the cell, and a click is refused unless the pixels agree.
   */
  #buttonsIn(panel: Renderer, { id, bounds }: Pick<Element, "id" | "bounds">): Element[] {
    const parts = partsOf(panel).map(({ info }) => info).filter(({ states }) => states.has("visible"));
    if (!parts.every(({ role }) => role === "push button")) return [];
    const width = bounds.width / parts.length;
    return parts.map(({ name, description, states }, at) => {
      const share = { ...bounds, x: Math.round(bounds.x + at * width), width: Math.round(width) };
      const button = this.#part(`${id}/${at}`, { role: "button", name: name || description, bounds: share });
      return { ...button, disabled: button.disabled || !states.has("enabled") || undefined };
    });
  }

  #part(key: string, own: Pick<Element, "role" | "bounds"> & Partial<Element>): Element {
    const { id, info } = this.component;
    const flags = {
      disabled: !info.states.has("enabled") || undefined,
      offscreen: !hasArea(own.bounds) || undefined,
    };
    return { source: "java", id: `${id}/${key}`, name: "", children: [], ...flags, ...own };
  }

  #renderer({ row, column }: Cell): JavaObject {
    return this.#bridge.child(this.component.object, row * this.columnCount + column);
  }
}
