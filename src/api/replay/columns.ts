/** The names of columns, and the cells of one row. */
import { DeskError } from "../../domain/errors.ts";
import { didYouMean } from "../../domain/near_names.ts";
import { listed, quote } from "../../domain/text.ts";

/** A column's name without what people vary: letter case and spaces. */
export function columnKey(name: string): string {
  return name.normalize("NFKC").replace(/\p{Cf}/gu, "").replace(/\s+/g, " ").trim().toLowerCase();
}

/** The variable in which a script finds a column's cell. */
export function columnVariable(name: string): string {
  return `DESKHAND_COLUMN_${
    columnKey(name).toUpperCase().replace(/[^\p{L}\p{Nd}]+/gu, "_").replace(/^_|_$/g, "")
  }`;
}

/** The variables of columns that a script mentions. */
export function variablesIn(script: string): string[] {
  return (script.match(/DESKHAND_COLUMN_[\p{L}\p{Nd}_]+/giu) ?? []).map((name) => name.toUpperCase());
}

interface Named {
  readonly name: string;
  readonly text: string;
}

/** A row's cells by column, and the values that steps have saved. */
export class Cells {
  /** In a workbook, the values of the cells that are numbers. */
  readonly #numbers: ReadonlyMap<string, number | undefined>;
  readonly #row: ReadonlyMap<string, Named>;
  #saved = new Map<string, Named>();

  constructor(
    columns: readonly string[] = [],
    texts: readonly string[] = [],
    numbers: readonly (number | undefined)[] = [],
  ) {
    this.#row = new Map(columns.map((name, at) => [columnKey(name), { name, text: texts[at] ?? "" }]));
    this.#numbers = new Map(columns.map((name, at) => [columnKey(name), numbers[at]]));
  }

  get columns(): string[] {
    return this.#all.map(({ name }) => name);
  }

  /** Every cell under the name of its variable. */
  get variables(): Record<string, string> {
    return Object.fromEntries(this.#all.map(({ name, text }) => [columnVariable(name), text]));
  }

  get saved(): Record<string, string> {
    return Object.fromEntries(this.#saved.values().map(({ name, text }) => [name, text]));
  }

  get #all(): Named[] {
    return [...this.#row.values(), ...this.#saved.values()];
  }

  /** Makes these the cells of a line of `record`, with which they share what is saved. */
  within(record: Cells): this {
    this.#saved = record.#saved;
    return this;
  }

  has(column: string): boolean {
    return this.#row.has(columnKey(column)) || this.#saved.has(columnKey(column));
  }

  save(name: string, text: string): void {
    this.#saved.set(columnKey(name), { name, text });
  }

  number(column: string): number | undefined {
    return this.#numbers.get(columnKey(column));
  }

  /** Throws `invalid`, listing the columns, if there is no such one. */
  get(column: string): string {
    const cell = this.#row.get(columnKey(column)) ?? this.#saved.get(columnKey(column));
    if (cell) return cell.text;
    throw noSuchColumn(column, this.columns);
  }
}

export function noSuchColumn(column: string, columns: readonly string[]): DeskError {
  const advice = columns.length === 0
    ? " Give the rows with --each, or save the column in an earlier step."
    : `${didYouMean(column, columns)} The columns are ${listed(columns, 100)}.`;
  return new DeskError("invalid", `There is no column ${quote(column)}.${advice}`);
}
