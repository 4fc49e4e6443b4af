/** Results in one PostgreSQL table, which any number of desktops share. */
import { DeskError } from "../../../domain/errors.ts";
import { HIDDEN } from "../../../domain/text.ts";
import { parseDatabaseAddress } from "./database_address.ts";
import { PostgresConnection } from "./postgres_connection.ts";
import { type Entry, type ResultsStore, STATUSES, type StoreOptions } from "./store.ts";

/** Entries that one statement reads. */
const PAGE = 10_000;

const EXISTS = "SELECT FROM pg_class WHERE oid = to_regclass('deskhand_results')";

/** The lock lasts to the end of the transaction. Without it, two desktops that start together would collide here. */
const CREATE = `
  SELECT pg_advisory_xact_lock(hashtext('deskhand_results'));
  CREATE TABLE IF NOT EXISTS deskhand_results (
    results text NOT NULL,
    id text COLLATE "C" NOT NULL,
    fingerprint text NOT NULL,
    sheet_row integer,
    time timestamptz NOT NULL,
    status text NOT NULL CHECK (status IN (${STATUSES.map((status) => `'${status}'`).join(", ")})),
    message text NOT NULL,
    cells jsonb NOT NULL,
    claim uuid NOT NULL,
    PRIMARY KEY (results, id)
  )`;

const LOAD = `
  SELECT id, fingerprint, sheet_row AS row, to_json(time) #>> '{}' AS time, status, message, cells
  FROM deskhand_results WHERE results = $1 AND id > $2 ORDER BY id LIMIT ${PAGE}`;

/** Whether the stored entry is this claim's own, or still the one that the claim is to replace. */
const IS_FREE = "(stored.claim = $9 OR (stored.status = $10 AND stored.time = $11))";

/**
 * Writes an entry unless another claim has it. Repeating it after a lost answer gives the same answer. The first
 * condition spares a lost claim the lock and the flush to disk; the second decides between two that come together.
 */
const WRITE = `
  INSERT INTO deskhand_results AS stored (results, id, fingerprint, sheet_row, time, status, message, cells, claim)
  SELECT $1::text, $2::text, $3, $4, $5, $6, $7, $8, $9::uuid
  WHERE NOT EXISTS (SELECT FROM deskhand_results AS stored WHERE results = $1 AND id = $2 AND ${IS_FREE} IS NOT TRUE)
  ON CONFLICT (results, id) DO UPDATE
  SET (fingerprint, sheet_row, time, status, message, cells, claim) = ($3, $4, $5, $6, $7, $8, $9)
  WHERE ${IS_FREE}
  RETURNING id`;

const DELETE = "DELETE FROM deskhand_results WHERE results = $1 AND id = $2 AND claim = $3";

const CONCEAL = `
  UPDATE deskhand_results SET cells = jsonb_set(cells, ARRAY[$2::text], to_jsonb($3::text))
  WHERE results = $1 AND cells ->> $2 NOT IN ('', $3)`;

/** PostgreSQL's text holds neither a null character nor half of a surrogate pair. */
function storable(text: string): string {
  return text.toWellFormed().replaceAll("\0", "\ufffd");
}

/** A record belongs to the claim that wrote it first. Nothing expires, so a lost desktop's record is never given out again. */
export class PostgresStore implements ResultsStore {
  readonly name: string;
  readonly shared = true;
  readonly #connection: PostgresConnection;
  readonly #set: string;
  /** Marks the record in hand. */
  #claim = crypto.randomUUID();

  private constructor(results: string, signal?: AbortSignal) {
    const address = parseDatabaseAddress(results);
    this.name = address.name;
    this.#set = address.set;
    this.#connection = new PostgresConnection(address, signal);
  }

  /** Connects, and makes the table if it is not there and the store is to be written. */
  static async open(
    results: string,
    { readOnly, signal }: Pick<StoreOptions, "readOnly" | "signal">,
  ): Promise<PostgresStore> {
    const store = new PostgresStore(results, signal);
    if (!await store.#exists() && !readOnly) await store.#connection.query({ text: CREATE });
    return store;
  }

  async load(): Promise<Entry[]> {
    const entries: Entry[] = [];
    for (let more = await this.#exists(); more;) {
      const values = [this.#set, entries.at(-1)?.id ?? ""];
      const page = await this.#connection.query<Entry>({ text: LOAD, values });
      entries.push(...page.map((entry) => ({ ...entry, row: entry.row ?? undefined })));
      more = page.length === PAGE;
    }
    return entries;
  }

  async claim(entry: Entry, replacing?: Entry): Promise<boolean> {
    const claim = crypto.randomUUID();
    const isWon = await this.#write(entry, claim, replacing);
    if (isWon) this.#claim = claim;
    return isWon;
  }

  async update(entry: Entry): Promise<void> {
    if (await this.#write(entry, this.#claim)) return;
    throw new DeskError(
      "failed",
      `Row ${entry.row} ended as ${entry.status} here, but someone changed its entry in ${this.name} meanwhile and ` +
        "another run has taken it. Look in the program for a second copy.",
    );
  }

  async release(id: string, replaced?: Entry): Promise<void> {
    if (replaced) await this.#write(replaced, this.#claim);
    else await this.#connection.query({ text: DELETE, values: [this.#set, id, this.#claim] });
  }

  async conceal(column: string): Promise<void> {
    await this.#connection.query({ text: CONCEAL, values: [this.#set, storable(column), HIDDEN] });
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.#connection[Symbol.asyncDispose]();
  }

  async #exists(): Promise<boolean> {
    return (await this.#connection.query({ text: EXISTS })).length > 0;
  }

  async #write(entry: Entry, claim: string, replacing?: Entry): Promise<boolean> {
    const { id, fingerprint, row, time, status, message } = entry;
    const cells = JSON.stringify(
      Object.fromEntries(Object.entries(entry.cells).map((cell) => cell.map(storable))),
    );
    const own = [this.#set, id, fingerprint, row, time, status, storable(message), cells, claim];
    const values = [...own, replacing?.status, replacing?.time];
    return (await this.#connection.query({ name: "write", text: WRITE, values })).length > 0;
  }
}
