/**
 * A `DataGridView` through MSAA, as a flat list of its headers and cells. .NET Framework works out where a row is by
 * recursion from the rows in view, so a row that is far from them is never asked: that can overflow the program's stack.
 */
import * as acc from "../../../../../ffi/generated/oleacc.ts";
import { contains, NO_AREA, type Point, pointIn, type Rect } from "../../../../domain/geometry.ts";
import { LIMITS } from "../../../../domain/limits.ts";
import type { Action } from "../../../../domain/ports/tree.ts";
import { head } from "../../../../domain/text.ts";
import type { Element } from "../../../../domain/tree/element.ts";
import {
  type ActionResult,
  type ChildItems,
  type Control,
  type Describe,
  partId,
} from "../../core/control.ts";
import type { MessageSender } from "../../core/message_sender.ts";
import { withoutNullText } from "../../core/null_text.ts";
import { scrollOfBars } from "../../core/scroll_bars.ts";
import { windowElement } from "../../messages/facts.ts";
import {
  type Accessible,
  accessibleIn,
  boundsOf,
  clientOf,
  optional,
  stateOf,
} from "../../msaa/accessible.ts";
import { perform } from "../../msaa/actions.ts";
import { statesOf } from "../../msaa/decode.ts";
import { GridObjects, isOffscreen, tickOfText } from "../../msaa/grid_objects.ts";
import type { CellKind } from "../../uia/client/cell_kinds.ts";
import { columnKinds } from "./column_kinds.ts";
import { GridTable } from "./grid_table.ts";

/** Rows between a frozen row and the rows in view, beyond which the frozen one is not asked where it is. */
const SAFE_DISTANCE = 1_000;

/** The grid's parts. Part 0 is the first column's header, and each row's cells follow in turn. */
class Cells implements ChildItems {
  readonly count: number;
  readonly kinds: () => CellKind[];
  readonly #grid: GridObjects;
  readonly #holder: Element;
  readonly #sender: MessageSender;

  constructor(grid: GridObjects, holder: Element, window: number, sender: MessageSender) {
    this.kinds = columnKinds(grid, window, sender);
    this.count = (grid.rows + 1) * grid.columns;
    this.#grid = grid;
    this.#holder = holder;
    this.#sender = sender;
  }

  at(index: number): Control | undefined {
    const [row, column] = [Math.floor(index / this.#grid.columns) - 1, index % this.#grid.columns];
    return row < 0 ? this.#header(column) : this.cell(row, column);
  }

  indexOf(name: string): number | undefined {
    const [, header = name, number = 0] = /^(.+) row (\d+)$/i.exec(name.trim()) ?? [];
    const { columns, rows } = this.#grid;
    const column = Array.from({ length: columns }, (_, at) => this.#title(at).toLowerCase()).indexOf(
      header.toLowerCase(),
    );
    return column >= 0 && Number(number) <= rows ? Number(number) * columns + column : undefined;
  }

  /** It takes a few calls for each row and each column, and none for a cell. So it does not tell which are read-only. */
  inView(): Control[] {
    const grid = this.#grid;
    const rows = this.#rowsInView();
    const [first = 0, last = 0] = [rows[0], rows.at(-1)];
    if (rows.length > 0 && rows.length < grid.rows) {
      this.#holder.rows = { first: first + 1, last: last + 1, total: grid.rows };
    }
    const columns = Array.from({ length: grid.columns }).flatMap((_, column) => {
      const part = grid.header(column) ?? (rows.length > 0 ? grid.cell(first, column) : undefined);
      return part && !isOffscreen(part) ? [{ column, across: boundsOf(part) }] : [];
    });
    const shown = grid.headers.length === 0
      ? []
      : columns.map(({ column, across }) => this.#headerElement(column, across));
    const current = this.#currentBounds();
    for (const row of rows) {
      if (this.#sender.late) break;
      const [{ y, height }, texts] = [boundsOf(grid.row(row)), grid.texts(row)];
      for (const { column, across } of columns) {
        const bounds = { ...across, y, height };
        const focused = contains(current, pointIn(bounds)) || undefined;
        shown.push({ ...this.#cellElement({ row, column }, texts[column]), bounds, focused });
      }
    }
    return shown.map((element) => ({ element }));
  }

  cell(row: number, column: number): Control | undefined {
    const part = this.#grid.cell(row, column);
    if (!part) return undefined;
    const { offscreen, focused, readOnly } = statesOf("dataitem", stateOf(part));
    const text = withoutNullText(optional(() => part.object.get_accValue(part.child)) ?? "");
    // A frozen row is in view however far the others have scrolled.
    const isNear = !offscreen && this.#estimatedTop - row < SAFE_DISTANCE + this.#grid.rows / 10;
    const element: Element = {
      ...this.#cellElement({ row, column }, text),
      ...{ offscreen, readOnly },
      bounds: isNear ? boundsOf(part) : NO_AREA,
      // The current cell says that it has the focus wherever the keyboard is.
      focused: this.#holder.focused && focused,
    };
    return {
      element,
      text: () => text,
      isAt: (point) => this.#isAt(part, point),
      perform: (action) => performOnCell(part, element, action),
    };
  }

  #cellElement({ row, column }: { row: number; column: number }, text: string | undefined): Element {
    const role = this.kinds()[column] ?? "dataitem";
    const showsText = role !== "checkbox" && role !== "image";
    return {
      source: "msaa",
      id: partId(this.#holder, (row + 1) * this.#grid.columns + column),
      role,
      name: `${this.#title(column)} row ${row + 1}`,
      bounds: NO_AREA,
      cell: { row, column },
      value: showsText ? text && head(text, LIMITS.shownText + 2) : undefined,
      toggle: role === "checkbox" ? tickOfText(text) : undefined,
      abilities: ["value"],
      children: [],
    };
  }

  #headerElement(column: number, bounds: Rect): Element {
    const [id, name] = [partId(this.#holder, column), this.#grid.headers[column] ?? ""];
    return { source: "msaa", id, role: "headeritem", name, bounds, children: [] };
  }

  /** Where the current cell is, if the grid has the keyboard and that cell is in view. */
  #currentBounds(): Rect {
    const { object } = this.#grid;
    const current = this.#holder.focused &&
      accessibleIn(optional(() => object.get_accFocus()), object, this.#sender);
    return current && current.object !== object && !isOffscreen(current) ? boundsOf(current) : NO_AREA;
  }

  #title(column: number): string {
    return this.#grid.headers[column] || String(column + 1);
  }

  #header(column: number): Control | undefined {
    const part = this.#grid.header(column);
    if (!part) return undefined;
    const offscreen = isOffscreen(part) || undefined;
    const element = { ...this.#headerElement(column, offscreen ? NO_AREA : boundsOf(part)), offscreen };
    return { element, isAt: (point) => this.#isAt(part, point) };
  }

  /** The row at about the top of the view, by the scroll bar. */
  get #estimatedTop(): number {
    const { position = 0, view = 100 } = this.#holder.scroll?.vertical ?? {};
    return Math.round(this.#grid.rows * (100 - view) * position / 100 ** 2);
  }

  /** The run of rows that are in view. Frozen rows are left out once the others have scrolled away from them. */
  #rowsInView(): number[] {
    const grid = this.#grid;
    const shows = (row: number): boolean => row >= 0 && row < grid.rows && !isOffscreen(grid.row(row));
    const start = this.#estimatedTop;
    for (let distance = 0; distance < grid.rows && !this.#sender.late; distance++) {
      const anchor = [start + distance, start - distance - 1].find(shows);
      if (anchor === undefined) continue;
      const rows = [anchor];
      for (let row = anchor - 1; shows(row); row--) rows.unshift(row);
      for (let row = anchor + 1; shows(row); row++) rows.push(row);
      return rows;
    }
    return [];
  }

  /** A frozen column's bounds are wrong once the others have scrolled, so the grid is asked what lies there. */
  #isAt({ object, child }: Accessible, { x, y }: Point): boolean {
    const grid = this.#grid.object;
    const hit = accessibleIn(optional(() => grid.accHitTest(x, y)), grid, this.#sender);
    // A name takes seconds far down a long grid. It is needed only where a shared row makes its cells anew.
    const own = accessibleIn(optional(() => object.get_accChild(child)) ?? undefined, object, this.#sender);
    if (hit && own?.child === hit.child && hit.object.isSameObject(own.object)) return true;
    return !!hit &&
      optional(() => hit.object.get_accName(hit.child)) === optional(() => object.get_accName(child));
  }
}

/** A cell's value is not set directly: that would raise no validation, and never add the new row. */
function performOnCell(part: Accessible, element: Element, { kind }: Action): ActionResult {
  const { object, child } = part;
  if (kind === "invoke" || (kind === "toggle" && element.toggle)) object.accDoDefaultAction(child);
  else if (kind === "focus") object.accSelect(acc.SELFLAG_TAKEFOCUS | acc.SELFLAG_TAKESELECTION, child);
  else if (kind !== "reveal") return undefined;
  // The grid scrolls to its current cell.
  else if (element.offscreen) object.accSelect(acc.SELFLAG_TAKESELECTION, child);
  return "done";
}

export const dataGridView: Describe = (window, sender) => {
  const client = clientOf(window, sender);
  if (!client) return undefined;
  const grid = new GridObjects(client.object, sender);
  const element = windowElement(window, sender, {
    source: "msaa",
    role: "datagrid",
    name: optional(() => client.object.get_accName(acc.CHILDID_SELF)) ?? "",
    entry: "cells",
    scroll: scrollOfBars(window),
    abilities: ["grid"],
  });
  const cells = new Cells(grid, element, window, sender);
  return {
    element,
    parts: cells,
    table: (locator) => new GridTable(grid, locator, cells),
    perform: (action) => action.kind === "focus" ? perform(client, element, action) : undefined,
  };
};
