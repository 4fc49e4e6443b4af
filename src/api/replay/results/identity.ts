/** Ids and fingerprints: hashes of cells, in a form that no spreadsheet takes for a number or a date. */
import { columnKey } from "../columns.ts";
import { trimmed } from "./records.ts";
import { canonical } from "./respelling.ts";

/** `r`, a hash of the columns that it is made from, one of their cells, and a count for the second of two equal rows. */
const ID = /^(r[\da-f]{4}-[\da-f]{20})(?:-(\d+))?$/;

/** A row's cell in a column. */
export type CellReader = (column: string) => string;

/** Gives a text's SHA-256 in hexadecimal digits. */
export type Hash = (text: string) => string;

/** The hash that ids are made with. Stored results depend on it, and on all else in this file. */
export async function loadHash(): Promise<Hash> {
  const { createHash } = await import("node:crypto");
  return (text) => createHash("sha256").update(text).digest("hex");
}

/** Whether the text has the form of an id. */
export function isId(text: string): boolean {
  return ID.test(text);
}

/** The part of an id that equal rows share. */
export function stemOf(id: string): string {
  return ID.exec(id)?.[1] ?? "";
}

/** The id of one of several equal rows, counted from 0. */
export function numberedId(stem: string, at: number): string {
  return at === 0 ? stem : `${stem}-${at + 1}`;
}

/** The columns that tell records apart, and the others that steps use. */
export interface Basis {
  readonly identifying: readonly string[];
  readonly describing: readonly string[];
  readonly isKey: boolean;
}

/** Makes the ids and fingerprints of one job's records. Neither depends on the order of the sheet's columns. */
export class Identity {
  readonly basis: Basis;
  readonly #hash: Hash;
  readonly #idTag: string;
  readonly #fingerprintTag: string;

  constructor(hash: Hash, { identifying, describing, isKey }: Basis) {
    const sorted = (columns: readonly string[]): string[] =>
      columns.toSorted((a, b) => columnKey(a) < columnKey(b) ? -1 : 1);
    this.basis = { identifying: sorted(identifying), describing: sorted(describing), isKey };
    this.#hash = hash;
    this.#idTag = `r${this.#digest([isKey, this.basis.identifying.map(columnKey)], 4)}-`;
    this.#fingerprintTag = `f${this.#digest(this.basis.describing.map(columnKey), 4)}-`;
  }

  stem(cell: CellReader): string {
    const { identifying, isKey } = this.basis;
    return this.#idTag + this.#digest(identifying.map(cell).map(isKey ? trimmed : canonical), 20);
  }

  /** The order of a record's rows plays no part, since the sheet may be sorted. */
  fingerprint(rows: readonly CellReader[]): string {
    const lines = rows.map((cell) => JSON.stringify(this.basis.describing.map(cell).map(canonical)));
    return this.#fingerprintTag + this.#digest(lines.sort(), 12);
  }

  /** Whether an id or a fingerprint was made from the same columns as this would use. */
  isComparable(hash: string): boolean {
    return hash.startsWith(this.#idTag) || hash.startsWith(this.#fingerprintTag);
  }

  #digest(value: unknown, digits: number): string {
    return this.#hash(JSON.stringify(value)).slice(0, digits);
  }
}
