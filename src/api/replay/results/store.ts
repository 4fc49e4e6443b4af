/** Where a job keeps what became of each record. */
import { HIDDEN } from "../../../domain/text.ts";

/** What can have become of a record. Only after `failed` is it known not to be in the program. */
export const STATUSES = ["ok", "sent", "failed", "unknown"] as const;

/** One of {@link STATUSES}. */
export type Status = typeof STATUSES[number];

/** What became of one record. */
export interface Entry {
  /** Says who the record is, and is unique in a store. Empty if it was stored before records had ids. */
  readonly id: string;
  /** Stands for the cells that the steps used, so that a later change to one is seen. */
  readonly fingerprint: string;
  /** The number of its first row in the sheet. */
  readonly row?: number;
  /** When it was written, in ISO 8601. */
  readonly time: string;
  readonly status: Status;
  readonly message: string;
  /** The steps file, and the workbook's sheet, of the run that last went by it. A store that is always named needs none. */
  readonly job?: string;
  /** The cells of its first row and the saved values, by column. A password is `•••`. */
  readonly cells: Readonly<Record<string, string>>;
}

/** The columns of a job's entries. */
export interface Layout {
  readonly input: readonly string[];
  readonly saved: readonly string[];
}

/**
 * The results of one job. A write is durable when it resolves. If one rejects with a `DeskError`, the run stops with
 * that error. A run has one record in hand at a time: `claim`, any number of `update`, perhaps `release`.
 */
export interface ResultsStore extends AsyncDisposable {
  /** What messages call it. It holds no password. */
  readonly name: string;
  /** Whether other runs can use it at the same time. A record in hand is then `unknown` until it ends. */
  readonly shared: boolean;
  /** Every entry, as it stands now. A dry run calls nothing else. */
  load(): Promise<readonly Entry[]>;
  /**
   * Stores the entry in one atomic step, if no entry has its id or if `replacing` is still the one that has (the same
   * status and time). Resolves to whether it did. No step of the record runs otherwise.
   */
  claim(entry: Entry, replacing?: Entry): Promise<boolean>;
  /** Replaces the entry that this run claimed last. */
  update(entry: Entry): Promise<void>;
  /** Undoes the last claim, of whose record nothing was done. `replaced` is the entry to put back. */
  release(id: string, replaced?: Entry): Promise<void>;
  /** Puts `•••` in place of each filled cell of a column that has turned out to hold passwords. */
  conceal(column: string): Promise<void>;
  /** Replaces every entry, to give them new ids. A shared store cannot, since other runs go by the old ones. */
  rewrite?(entries: readonly Entry[]): Promise<void>;
}

/** How to open a store. */
export interface StoreOptions extends Layout {
  /** Whether it is to create and change nothing. */
  readonly readOnly: boolean;
  /** Once it has aborted, a store that cannot be reached is not waited for. */
  readonly signal?: AbortSignal;
  /** For a file: the sheet's separator, and the legacy code page in which a spreadsheet may have saved it. */
  readonly separator?: string;
  readonly encoding?: string;
}

/** Opens the store that `--results` names. */
export type OpenStore = (results: string, options: StoreOptions) => Promise<ResultsStore>;

/** An entry's cell in a column, which it may lack. */
export function cellOf(cells: Entry["cells"], column: string): string {
  return Object.hasOwn(cells, column) ? cells[column] ?? "" : "";
}

/** The entry with `•••` in place of what it has in these columns. */
export function concealed(entry: Entry, columns: Iterable<string>): Entry {
  const hidden = [...columns].filter((column) => cellOf(entry.cells, column) !== "");
  return { ...entry, cells: { ...entry.cells, ...Object.fromEntries(hidden.map((name) => [name, HIDDEN])) } };
}
