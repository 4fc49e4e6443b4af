import { HIDDEN } from "../../../domain/text.ts";
import { columnKey } from "../columns.ts";
import type { Sheet, SheetRow } from "../sheets/sheet.ts";
import { type CellReader, type Hash, Identity, loadHash } from "./identity.ts";
import { identified, type Match, matchEntries } from "./matching.ts";
import type { SheetRecord } from "./records.ts";
import { cellOf, concealed, type Entry, type ResultsStore, type Status } from "./store.ts";

/** The fingerprint of a record that had changed before it got one. It is compared by its cells. */
const NO_FINGERPRINT = "none";

/** What a journal is about. Columns have the sheet's own names. */
export interface Subject {
  /** What entries call the job. */
  readonly name: string;
  readonly sheet: Sheet;
  readonly records: readonly SheetRecord[];
  readonly key?: readonly string[];
  /** The columns that steps use, and those that they save. */
  readonly used: readonly string[];
  readonly saved: readonly string[];
}

/** What to write of a record. */
export interface Verdict {
  readonly status: Status;
  readonly message: string;
  readonly saved?: Readonly<Record<string, string>>;
}

function now(): string {
  return Temporal.Now.zonedDateTimeISO().toString({ smallestUnit: "second", timeZoneName: "never" });
}

/** The columns that earlier runs masked. */
function maskedColumns({ sheet, saved }: Subject, entries: readonly Entry[]): string[] {
  return [...sheet.columns, ...saved].filter((column, at) =>
    entries.some(({ cells }) => cellOf(cells, column) === HIDDEN) &&
    !sheet.rows.some(({ cells }) => cells[at] === HIDDEN)
  );
}

/** What has become of each record of a sheet, in whichever store. A record's entry is stored before its first step. */
export class Journal {
  /** Every record, in the sheet's order. */
  readonly matches: readonly Match[];
  readonly #store: ResultsStore;
  readonly #subject: Subject;
  readonly #hash: Hash;
  readonly #secret: Set<string>;
  readonly #places: ReadonlyMap<string, number>;
  #orphans: readonly Entry[];
  /** The entry that the record in hand had before. */
  #replaced?: Entry;

  private constructor(store: ResultsStore, subject: Subject, hash: Hash, entries: readonly Entry[]) {
    this.#store = store;
    this.#subject = subject;
    this.#hash = hash;
    this.#secret = new Set(maskedColumns(subject, entries));
    this.#places = new Map(subject.sheet.columns.map((column, at) => [column, at]));
    const { matches, orphans } = matchEntries({ ...this.#identifying(), results: store.name, entries });
    this.matches = matches;
    this.#orphans = orphans;
  }

  /** Reads the store, and writes nothing. Throws if it cannot be told which records are done. */
  static async read(store: ResultsStore, subject: Subject): Promise<Journal> {
    return new Journal(store, subject, await loadHash(), await store.load());
  }

  get shared(): boolean {
    return this.#store.shared;
  }

  /** The columns that hold passwords. */
  get secretColumns(): ReadonlySet<string> {
    return this.#secret;
  }

  /** Every entry that was read or written. */
  get entries(): Entry[] {
    return [...this.#orphans, ...this.matches.flatMap(({ entry }) => entry ?? [])];
  }

  /** Gives each entry the id, fingerprint and row that its record has now. This migrates results of version 1. */
  async renumber(): Promise<void> {
    if (!this.#store.rewrite) return;
    const ids = new Set<string>();
    for (const match of this.matches) {
      const { entry, id, fingerprint, changed, record } = match;
      ids.add(id);
      if (!entry) continue;
      const place = { row: record.rows[0].number, job: this.#subject.name };
      // A record that has changed keeps the marks of what was entered.
      match.entry = changed
        ? { ...entry, ...place, id: entry.id || id, fingerprint: entry.fingerprint || NO_FINGERPRINT }
        : {
          ...entry,
          ...place,
          id,
          fingerprint: entry.status === "unknown" && entry.fingerprint || fingerprint,
        };
    }
    this.#orphans = this.#orphans.filter(({ id, status }) => status !== "failed" || !ids.has(id));
    await this.#store.rewrite(this.entries);
  }

  /** Takes a record for this run. If this resolves to `false` or rejects, no step of it may run. */
  async claim(match: Match, verdict: Verdict): Promise<boolean> {
    const entry = this.#entryOf(match, verdict);
    if (!await this.#store.claim(entry, match.entry)) return false;
    [this.#replaced, match.entry] = [match.entry, entry];
    return true;
  }

  /** Says what has become of the record that was claimed last. */
  async update(match: Match, verdict: Verdict): Promise<void> {
    const entry = this.#entryOf(match, verdict);
    await this.#store.update(entry);
    match.entry = entry;
  }

  /** Takes back the last claim. */
  async release(match: Match): Promise<void> {
    const id = match.entry?.id ?? match.id;
    match.entry = this.#replaced && concealed({ ...this.#replaced, id }, this.#secret);
    await this.#store.release(id, match.entry);
  }

  /** Masks a column from now on, and in the entries that there are. No hash is made of it any longer. */
  async conceal(name: string): Promise<void> {
    const { sheet, saved } = this.#subject;
    const column = [...sheet.columns, ...saved].find((one) => columnKey(one) === columnKey(name));
    if (column === undefined || this.#secret.has(column)) return;
    this.#secret.add(column);
    const fresh = identified(this.#identifying());
    this.matches.forEach((match, at) => {
      const { id, fingerprint } = fresh[at] ?? match;
      Object.assign(match, { id, fingerprint, entry: match.entry && concealed(match.entry, [column]) });
    });
    this.#orphans = this.#orphans.map((entry) => concealed(entry, [column]));
    await (this.#store.rewrite ? this.renumber() : this.#store.conceal(column));
  }

  /** Takes in what other runs have done meanwhile. */
  async refresh(): Promise<void> {
    if (!this.shared) return;
    const stored = new Map((await this.#store.load()).map((entry) => [entry.id, entry]));
    for (const match of this.matches) match.entry = stored.get(match.entry?.id ?? match.id);
  }

  /** Other runs go by the ids in a shared store, so there those stay as they are when a password is found. */
  #identifying(): { identity: Identity; records: readonly SheetRecord[]; reader(row: SheetRow): CellReader } {
    const { sheet, records, key, used } = this.#subject;
    const open = (columns: readonly string[]): string[] =>
      columns.filter((column) => !this.#secret.has(column));
    const [telling, all] = this.shared ? [used, sheet.columns] : [open(used), open(sheet.columns)];
    const identity = new Identity(this.#hash, {
      identifying: key ?? (telling.length > 0 ? telling : all),
      describing: key ? open(used).filter((column) => !key.includes(column)) : [],
      isKey: key !== undefined,
    });
    return {
      identity,
      records,
      reader: ({ cells }) => (column) => cells[this.#places.get(column) ?? -1] ?? "",
    };
  }

  /** It keeps what a person wrote in columns of their own. */
  #entryOf({ record, id, fingerprint, entry }: Match, { status, message, saved }: Verdict): Entry {
    const [{ number, cells }] = record.rows;
    const { sheet, saved: savedColumns } = this.#subject;
    const own = [
      ...sheet.columns.map((column, at) => [column, cells[at] ?? ""]),
      ...savedColumns.map((column) => [column, cellOf(saved ?? {}, column)]),
    ];
    return concealed({
      id: entry?.id || id,
      fingerprint,
      row: number,
      time: now(),
      job: this.#subject.name,
      status,
      message,
      cells: { ...entry?.cells, ...Object.fromEntries(own) },
    }, this.#secret);
  }
}
