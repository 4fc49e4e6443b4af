/** A fake table that is edited as a `DataGridView` is: a click, F2, an editor, and Ctrl+Enter for the cell and its row. */
import { formatChord } from "../../src/domain/input/keys.ts";
import { type Cell, tickCell, tickOf } from "../../src/domain/table/cell.ts";
import type { Element } from "../../src/domain/tree/element.ts";
import { FakeTable, type TableData } from "./fake_table.ts";

/** What the program does with what it is given. */
export interface GridRules {
  /** What a cell makes of a text. With nothing, its editor stays open. */
  parse?(text: string, old: Cell): Cell | undefined;
  /** Whether a row may be stored, and the current cell leave it. */
  accepts?(row: Cell[]): boolean;
  /** Is called after each click and key, with the name of the key. */
  after?(input: string): void;
}

export class FakeGrid extends FakeTable {
  /** The rows as they were last accepted, by the rows on show. */
  readonly stored = new Map<Cell[], Cell[]>();
  /** The editor, while it is open. */
  editor?: Element;
  readonly #rules: GridRules;
  #isDirty = false;
  #isNew = false;

  constructor(data: TableData, rules: GridRules = {}) {
    super(data, { entry: "cells", handle: 7 });
    this.#rules = rules;
    for (const row of data.rows) this.stored.set(row, [...row]);
    this.dress = (cell) => {
      if (!cell.focused || !this.editor) return;
      cell.children = [Object.assign(this.editor, { bounds: cell.bounds, focused: true })];
      cell.focused = undefined;
    };
    const { input } = this.machine.surface;
    const { click, press, type } = input;
    input.click = async (window, point, how) => {
      const { current } = this;
      const mayLeave = this.#commitCell() && this.#commitRow();
      await click(window, point, how);
      if (!mayLeave) this.current = current;
      rules.after?.("click");
    };
    input.type = async (window, text) => {
      this.draw();
      await type(window, text);
      rules.after?.("text");
    };
    input.press = async (window, chord) => {
      await press(window, chord);
      if (this.current) this.#press(formatChord(chord), this.current);
      rules.after?.(formatChord(chord));
    };
  }

  /** Puts the rows in another order, or adds some. The current cell stays with its record. */
  rearrange(change: (rows: Cell[][]) => void): void {
    const own = this.current && this.data.rows[this.current.row];
    change(this.data.rows);
    if (own) this.current.row = this.data.rows.indexOf(own);
  }

  #press(key: string, current: { row: number; column: number }): void {
    const held = this.data.rows[current.row]?.[current.column] ?? "";
    if (key === "f2") {
      this.editor ??= {
        source: "uia",
        id: "editor",
        role: "edit",
        name: "",
        handle: 8,
        abilities: ["value"],
        value: held,
        children: [],
      };
    } else if (key === "backspace" && this.editor) this.editor.value = "";
    else if (key === "space" && tickOf(held)) {
      this.#put(tickCell(tickOf(held) === "checked" ? "unchecked" : "checked"));
    } else if (key === "escape" && this.#isNew) {
      this.data.rows.splice(current.row, 1);
      this.#isNew = this.#isDirty = false;
    } else if (!this.#commitCell()) return;
    else if (key === "tab" || key === "shift+tab") current.column += key === "tab" ? 1 : -1;
    else if (this.#commitRow()) current.row += { up: -1, down: 1 }[key] ?? 0;
  }

  #put(cell: Cell): void {
    const { rows, headers } = this.data;
    this.#isNew ||= this.current.row === rows.length;
    (rows[this.current.row] ??= headers.map(() => ""))[this.current.column] = cell;
    this.#isDirty = true;
  }

  #commitCell(): boolean {
    if (!this.editor) return true;
    const old = this.data.rows[this.current.row]?.[this.current.column] ?? "";
    const { value } = this.editor;
    const cell = value === old ? old : this.#rules.parse ? this.#rules.parse(value, old) : value;
    if (cell === undefined) return false;
    this.editor = undefined;
    if (value !== old) this.#put(cell);
    return true;
  }

  #commitRow(): boolean {
    if (!this.#isDirty) return true;
    const row = this.data.rows[this.current.row];
    if (this.#rules.accepts?.(row) === false) return false;
    this.stored.set(row, [...row]);
    this.#isNew = this.#isDirty = false;
    return true;
  }
}
