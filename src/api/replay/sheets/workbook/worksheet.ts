/** The cells of one worksheet (ECMA-376, part 1, 18.3). */
import { withNewlines } from "../../../../domain/text.ts";
import { type GridRow, isFilled, WORKSHEET_ROWS } from "../sheet.ts";
import type { Formats, Shown } from "./formats.ts";
import type { Attributes, Package, Visitor } from "./package.ts";

/** A formula that adds up cells. Its groups are the column of the first, and of the last if that is another. */
const SUM = /^(?:SUM\(|SUBTOTAL\(\d+,)(?:\$?([A-Z]+)\$?\d+:\$?([A-Z]+)\$?\d+|[^[]*\[[^@[\]]+\])\)$/;

/** What a worksheet's cells refer to. */
export interface Shared {
  readonly strings: readonly string[];
  readonly formats: Formats;
}

interface OpenRow {
  readonly number: number;
  readonly hidden: boolean;
  /** Both are sparse. */
  readonly cells: string[];
  readonly numbers: (number | undefined)[];
  faults?: Map<number, string>;
  sums?: boolean;
}

interface OpenCell {
  readonly attributes: Attributes;
  readonly column: number;
  formula?: string;
  value?: string;
}

/** Whether an attribute says yes. */
export function isSet(attribute: string | undefined): boolean {
  return attribute === "1" || attribute === "true";
}

/** Gathers the runs of each rich text in an element called `holder`, without their phonetic guides. */
export function richTexts(holder: string, take: (text: string) => void): Required<Visitor> {
  let [runs, phonetic] = ["", false];
  return {
    open(name) {
      if (name === holder) runs = "";
      if (name === "rPh") phonetic = true;
    },
    close(name, text) {
      if (name === "t" && !phonetic) runs += text;
      if (name === "rPh") phonetic = false;
      if (name === holder) take(unescaped(runs));
    },
  };
}

/** A character that XML cannot hold is written as `_x000D_`. */
function unescaped(text: string): string {
  return withNewlines(
    text.replace(/_x([\da-f]{4})_/gi, (_, code) => String.fromCharCode(parseInt(code, 16))),
  );
}

/** The place of `B7`: its column counted from 0, and its row's number. */
function placeOf(reference: string): { column: number; row: number } {
  const [, letters = "A", digits] = /^([A-Z]{1,3})(\d*)/.exec(reference) ?? [];
  const column = [...letters].reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0) - 1;
  return { column, row: Number(digits) };
}

function shownIn(
  { attributes: { t: type, s: style }, value = "" }: OpenCell,
  shared: Shared,
): Shown | undefined {
  if (type === "s" && value !== "") {
    const text = shared.strings[Number(value)];
    return text === undefined ? undefined : { text };
  }
  if (type === "str") return { text: unescaped(value) };
  if (type === "inlineStr" || type === "e" || value === "") return { text: value };
  if (type === "b") return { text: isSet(value) ? "TRUE" : "FALSE" };
  if (type === "d") {
    return { text: value.replace(/T00:00(:00(\.0+)?)?Z?$|(\.\d+)?Z?$/, "").replace("T", " ") };
  }
  return Number.isFinite(Number(value)) ? shared.formats.show(value.trim(), Number(style ?? 0)) : undefined;
}

function faultOf({ attributes: { r, t: type }, formula, value }: OpenCell, row: number): string | undefined {
  const called = r ? `Cell ${r}` : `A cell of row ${row}`;
  if (type === "e") return `${called} holds the error ${value}. Correct it in Excel.`;
  if (formula === undefined || value || (value === "" && type === "str")) return undefined;
  return `${called} has a formula that was never calculated. Open the workbook in Excel, and save it.`;
}

/** Cells that are merged downwards show their value beside each of their rows. */
function fillDown(rows: ReadonlyMap<number, OpenRow>, range: string): void {
  const [first, last] = range.split(":").map(placeOf);
  const top = first && rows.get(first.row);
  if (!top || !last) return;
  const { column } = first;
  for (let number = first.row + 1; number <= Math.min(last.row, WORKSHEET_ROWS); number++) {
    const row = rows.get(number);
    if (!row) continue;
    row.cells[column] = top.cells[column] ?? "";
    row.numbers[column] = top.numbers[column];
    const fault = top.faults?.get(column);
    if (fault) (row.faults ??= new Map()).set(column, fault);
  }
}

/** The rows of a worksheet that hold anything. */
export function worksheetRows(book: Package, part: string, shared: Shared): GridRow[] {
  const rows = new Map<number, OpenRow>();
  let row: OpenRow = { number: 0, hidden: false, cells: [], numbers: [] };
  let cell: OpenCell = { attributes: {}, column: -1 };
  const inline = richTexts("is", (text) => cell.value = text);
  const closeCell = (): void => {
    const [shown, fault] = [shownIn(cell, shared), faultOf(cell, row.number)];
    if (!shown) throw book.damaged();
    const text = shown.text || (fault ? `=${cell.formula}` : "");
    if (text) row.cells[cell.column] = text;
    if (shown.number !== undefined) row.numbers[cell.column] = shown.number;
    if (fault) (row.faults ??= new Map()).set(cell.column, fault);
    const [sum, from, to] = SUM.exec(cell.formula ?? "") ?? [];
    row.sums ||= sum !== undefined && from === to;
  };
  book.visit(part, {
    open(name, attributes) {
      const { r, hidden, ht, ref } = attributes;
      inline.open(name, attributes);
      if (name === "row") {
        row = {
          number: Number(r ?? row.number + 1),
          hidden: isSet(hidden) || ht === "0",
          cells: [],
          numbers: [],
        };
        cell = { attributes: {}, column: -1 };
      }
      if (name === "c") cell = { attributes, column: r ? placeOf(r).column : cell.column + 1 };
      if (name === "mergeCell" && ref) fillDown(rows, ref);
    },
    close(name, text) {
      inline.close(name, text);
      if (name === "v") cell.value = text;
      if (name === "f") cell.formula = text;
      if (name === "c") closeCell();
      if (name === "row" && isFilled(row.cells)) rows.set(row.number, row);
    },
  });
  return [...rows.values()];
}
