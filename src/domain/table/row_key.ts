/** How a selector names a row, and which rows answer to a text. */
import { asShown, folded } from "../data_text.ts";
import { type Cell, namesOf } from "./cell.ts";
import type { ColumnKey } from "./columns.ts";

/** The text that a row has in that column or, without one, in any. */
export interface RowText {
  readonly text: string;
  readonly column?: ColumnKey;
}

/** A row by its number from 1, by a text, or as the one that takes a new record. */
export type RowKey = number | RowText | "new";

/** How well a cell has a text: as it is written, but for letter case, or only as a part. */
export type Fit = "exact" | "case" | "part";

/** A test of cells for the text. A part of a cell counts only if it is `loose`. */
export function fitOf(text: string, loose = false): (cell: Cell) => Fit | undefined {
  const [exact, lower] = [asShown(text), folded(text)];
  return (cell) => {
    const names = namesOf(cell).map(asShown);
    if (names.includes(exact)) return "exact";
    if (names.some((name) => folded(name) === lower)) return "case";
    return loose && names.some((name) => folded(name).includes(lower)) ? "part" : undefined;
  };
}

/** Those that have the text as it is written, if any does; else all. */
export function bestFitting<T extends { readonly fit?: Fit }>(found: readonly T[]): T[] {
  const exact = found.filter(({ fit }) => fit === "exact");
  return exact.length > 0 ? exact : [...found];
}
