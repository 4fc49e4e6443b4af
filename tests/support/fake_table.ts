/** A grid made of plain data, in a window of the fake machine. Like a real one, it shows only some of its rows. */
import { NO_AREA } from "../../src/domain/geometry.ts";
import { type Cell, textOf, tickOf } from "../../src/domain/table/cell.ts";
import { readPage } from "../../src/domain/table/page.ts";
import type { TableSource } from "../../src/domain/table/source.ts";
import { type Element, type Locator, locatorOf } from "../../src/domain/tree/element.ts";
import { type FakeMachine, fakeMachine, fakeWindow } from "./fake_machine.ts";

const [IN_VIEW, WIDTH, HEIGHT] = [10, 60, 20];

/** What the table holds, and how it behaves. Tests can change any of it at any time. */
export interface TableData {
  headers: string[];
  rows: Cell[][];
  hasNewRow?: boolean;
  mayMisread?: boolean;
  /** Whether it does not tell how many rows it has. */
  isUncounted?: boolean;
  /** Is called before each row is read through the port. */
  onRead?(row: number): void;
}

/** The table "Orders" of the window "Shop". */
export class FakeTable {
  readonly machine: FakeMachine;
  readonly data: TableData;
  /** The first row in view. */
  top = 0;
  /** The cell that was last clicked. */
  current?: { row: number; column: number };
  /** How many cells have been read through the port. */
  cellsRead = 0;
  /** Has the last word on each cell's element. */
  dress?: (cell: Element) => void;
  readonly #grid: Element;

  constructor(data: TableData, grid: Partial<Element> = {}) {
    this.data = data;
    const bounds = { x: 0, y: 0, width: 1_800, height: 400 };
    this.machine = fakeMachine([
      fakeWindow({ handle: 1, title: "Shop", program: "shop.exe", focused: true, bounds }, [
        {
          role: "datagrid",
          name: "Orders",
          abilities: ["grid"],
          bounds: { ...bounds, height: 300 },
          ...grid,
        },
        {
          role: "edit",
          name: "PIN",
          password: true,
          abilities: ["value"],
          bounds: { ...bounds, y: 320, height: 20 },
        },
      ]),
    ]);
    this.#grid = this.machine.element("Orders");
    const { tree, input } = this.machine.surface;
    const { scan, inspect, focused, search, perform } = tree;
    const { click } = input;
    const drawn = (method) => (...args) => (this.draw(), method(...args));
    Object.assign(tree, { scan: drawn(scan), inspect: drawn(inspect), focused: drawn(focused) });
    tree.search = async (root, what, signal) => {
      const { matches } = await drawn(search)(root, what, signal);
      const locator = root.parent ? root : locatorOf(this.#grid, root);
      const isLeft = locator.id === this.#grid.id && what.query.loose;
      const tables = isLeft ? [{ element: { ...this.#grid, children: [] }, locator }] : [];
      return { matches: what.from ? [] : matches, tables, coverage: "whole" };
    };
    tree.readTable = (locator, request, signal) =>
      Promise.try(() => {
        const page = readPage(this.#source(locator), request, () => false);
        signal.throwIfAborted();
        return structuredClone(page);
      });
    tree.tableElement = (locator, place) => Promise.try(() => this.#source(locator).at(place));
    tree.perform = (locator, action, signal) => {
      const [, row] = /^r(\d+)/.exec(locator.id) ?? [];
      if (action.kind !== "reveal" || !row) return perform(locator, action, signal);
      this.top = Math.max(0, Math.min(Number(row), this.#length - IN_VIEW));
      return Promise.resolve("done");
    };
    input.click = async (window, point, how) => {
      await click(window, point, how);
      const [row, column] = [this.top + Math.floor(point.y / HEIGHT) - 1, Math.floor(point.x / WIDTH)];
      const isInside = row >= this.top && row < Math.min(this.top + IN_VIEW, this.#length);
      this.current = isInside ? { row, column } : undefined;
    };
    this.draw();
  }

  /** Brings the grid's elements up to date with its data. */
  draw(): void {
    const { headers } = this.data;
    const last = Math.min(this.top + IN_VIEW, this.#length);
    this.#grid.rows = { first: this.top + 1, last, total: this.#length };
    this.#grid.children = [
      ...headers.map((name, at) => this.#element(`h${at}`, "headeritem", name, [at, 1, -1])),
      ...Array.from({ length: last - this.top }, (_, at) => this.#row(this.top + at)),
    ];
  }

  get #length(): number {
    return this.data.rows.length + Number(this.data.hasNewRow ?? false);
  }

  #element(id, role, name, [column, columns, line], more = {}): Element {
    const bounds = line >= -1 && line < IN_VIEW && (line >= 0 || role === "headeritem")
      ? { x: column * WIDTH, y: (line + 1) * HEIGHT, width: columns * WIDTH, height: HEIGHT }
      : NO_AREA;
    return { source: "uia", id, role, name, bounds, children: [], ...more };
  }

  #row(row: number): Element {
    const { headers, rows } = this.data;
    const children = headers.map((header, column) => {
      const held = rows[row]?.[column] ?? "";
      const toggle = tickOf(held);
      const focused = this.current?.row === row && this.current.column === column || undefined;
      const more = {
        cell: { row, column },
        abilities: ["value"],
        toggle,
        value: toggle ? undefined : textOf(held) ?? undefined,
        focused,
      };
      const cell = this.#element(`r${row}c${column}`, "custom", header, [column, 1, row - this.top], more);
      this.dress?.(cell);
      return cell;
    });
    const more = { children, selected: this.current?.row === row };
    return this.#element(`r${row}`, "dataitem", "", [0, headers.length, row - this.top], more);
  }

  #source(locator: Locator): TableSource {
    const { data } = this;
    const { headers, hasNewRow, isUncounted, mayMisread } = data;
    const count = (cells: Cell[]) => (this.cellsRead += cells.length, cells);
    return {
      shape: () => ({
        rows: isUncounted ? undefined : data.rows.length,
        width: headers.length,
        headers,
        hasNewRow,
        mayMisread,
      }),
      *rows(from, columns) {
        for (let row = from; (data.onRead?.(row), row < data.rows.length); row++) {
          yield count(columns.map((column) => data.rows[row][column] ?? ""));
        }
      },
      at: ({ row, column }) => {
        if (row >= this.#length) return undefined;
        const item = this.#row(row);
        const own = locatorOf(item, locator);
        const element = column === undefined ? item : item.children[column];
        return {
          element: { ...element, children: [] },
          locator: element === item ? own : locatorOf(element, own),
        };
      },
    };
  }
}
