/** Which columns of a table a header, a number or a list means. */
import { asShown, folded } from "../data_text.ts";
import { DeskError } from "../errors.ts";
import { sameName } from "../plain_name.ts";
import { listed, quote } from "../text.ts";
import type { TableShape } from "./source.ts";

/** How many columns a reply has when none are named, and how many can be named. */
const DEFAULT_COLUMNS = 20;
const MOST_COLUMNS = 1_000;

/** A column's header, or its number from 1. */
export type ColumnKey = string | number;

type Columns = Pick<TableShape, "headers" | "width">;

/** The indexes from 0 up to `count`. */
export function firstColumns(count: number): number[] {
  return Array.from({ length: count }, (_, column) => column);
}

/** One header for each column, from the headers on several levels: "2024" above "Q1" is "2024 Q1". */
export function joinedHeaders(levels: readonly (readonly string[])[]): string[] {
  return firstColumns(Math.max(0, ...levels.map(({ length }) => length))).map((column) =>
    levels.map((level) => level[column] ?? "")
      .filter((text, at, all) => text.trim() !== "" && text !== all[at - 1]).join(" ")
  );
}

/** The indexes of the headers that are most like `name`: the same, else but for case, else as captions. */
export function headersNamed(name: string, headers: readonly string[]): number[] {
  const tests = [
    (header: string) => asShown(header) === asShown(name),
    (header: string) => folded(header) === folded(name),
    (header: string) => sameName(header, name),
  ];
  return tests.map((test) => headers.flatMap((header, column) => test(header) ? [column] : []))
    .find(({ length }) => length > 0) ?? [];
}

function byHeader(name: string, { headers }: Columns): number | undefined {
  const named = headersNamed(name, headers);
  if (named.length <= 1) return named[0];
  const numbers = named.map((column) => column + 1).join(" or ");
  throw new DeskError("ambiguous", `Several columns are called ${quote(name)}. Use its number: ${numbers}.`);
}

/** The index that a spreadsheet's letters spell. */
export function byLetters(letters: string): number | undefined {
  if (!/^[A-Z]{1,3}$/.test(letters)) return undefined;
  return [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

function within(index: number | undefined, { width }: Columns): number | undefined {
  return index !== undefined && index >= 0 && index < width ? index : undefined;
}

function noColumn(key: ColumnKey, { headers, width }: Columns, table = "The table"): DeskError {
  const names = headers.some(Boolean) ? `${listed(headers.filter(Boolean))}, or ` : "";
  const called = typeof key === "number" ? key : quote(key);
  return new DeskError(
    "not_found",
    `${table} has no column ${called}. Use ${names}a number from 1 to ${width}.`,
  );
}

/** The column that a selector names, in the table that errors call `called`. Letters count only where it `hasLetters`. */
export function findColumn(
  key: ColumnKey,
  columns: Columns,
  { called, hasLetters }: { called: string; hasLetters: boolean },
): number {
  const index = typeof key === "number"
    ? key - 1
    : byHeader(key, columns) ?? (hasLetters ? byLetters(key) : undefined);
  const found = within(index, columns);
  if (found === undefined) throw noColumn(key, columns, called);
  return found;
}

function listedColumn(name: string, columns: Columns): number | undefined {
  return byHeader(name, columns) ?? within(/^\d+$/.test(name) ? Number(name) - 1 : byLetters(name), columns);
}

function rangeOf(part: string, columns: Columns): number[] {
  const single = listedColumn(part, columns);
  if (single !== undefined) return [single];
  const [from, to, ...rest] = part.split(/[-:]/).map((end) => listedColumn(end.trim(), columns));
  if (from === undefined || to === undefined || from > to || rest.length > 0) throw noColumn(part, columns);
  return firstColumns(to - from + 1).map((step) => from + step);
}

/** The indexes that a list such as `Name, Total`, `2-5` or `A:D` picks; the first few if there is no list. */
export function pickColumns(list: string | undefined, columns: Columns): number[] {
  if (!list?.trim()) return firstColumns(Math.min(columns.width, DEFAULT_COLUMNS));
  const parts = listedColumn(list, columns) === undefined ? list.split(",") : [list];
  const picked = parts.flatMap((part) => rangeOf(part.trim(), columns));
  if (picked.length <= MOST_COLUMNS) return picked;
  throw new DeskError("invalid", `That is ${picked.length} columns. Ask for ${MOST_COLUMNS} at most.`);
}
