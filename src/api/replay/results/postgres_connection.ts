/** One connection to PostgreSQL that outlasts a restart of the server. */
// @ts-types="@types/pg"
import pg from "pg";
import { DeskError, reasonOf } from "../../../domain/errors.ts";
import { HIDDEN } from "../../../domain/text.ts";
import { delay } from "../../../domain/time.ts";
import type { DatabaseAddress } from "./database_address.ts";

/** How long the server may take over one answer, and how long it may stay away once it has been reached. */
const ANSWER_MS = 20_000;
const OUTAGE_MS = 120_000;
const RETRY_EVERY_MS = 250;

/** SQLSTATEs of a connection that broke, a server that is stopping or starting, or one with no room just now. */
const PASSING = /^(08|57P0[123]|53300|40001|40P01)/;

/** A claim that a crash of the server could undo would let a record be entered twice. */
const DURABLE = "SELECT set_config('synchronous_commit', 'on', false) " +
  "WHERE current_setting('synchronous_commit') = 'off'";

/** A statement. One with a `name` is planned once for each connection. */
export type Statement = pg.QueryConfig;

/** Sends a statement again until it is answered, so each must be safe to repeat. */
export class PostgresConnection implements AsyncDisposable {
  readonly #address: DatabaseAddress;
  readonly #signal: AbortSignal;
  #client?: pg.Client;
  #wasReached = false;

  /** Once `signal` has aborted, a statement gets only one try. */
  constructor(address: DatabaseAddress, signal: AbortSignal = new AbortController().signal) {
    this.#address = address;
    this.#signal = signal;
  }

  async query<Row extends pg.QueryResultRow>(statement: Statement): Promise<Row[]> {
    const start = performance.now();
    while (true) {
      try {
        return (await (this.#client ?? await this.#connect()).query<Row>(statement)).rows;
      } catch (thrown) {
        this.#drop();
        const mayPass = !(thrown instanceof pg.DatabaseError) || PASSING.test(thrown.code ?? "");
        const hasTime = performance.now() - start < OUTAGE_MS && !this.#signal.aborted;
        if (!this.#wasReached || !mayPass || !hasTime) throw this.#failure(thrown);
        await delay(RETRY_EVERY_MS, this.#signal).catch(() => {});
      }
    }
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#client?.end().catch(() => {});
  }

  async #connect(): Promise<pg.Client> {
    const client = this.#client = new pg.Client({
      connectionString: this.#address.url,
      fallback_application_name: "deskhand",
      connectionTimeoutMillis: ANSWER_MS,
      query_timeout: ANSWER_MS,
      keepAlive: true,
    });
    // An idle connection that breaks is found by the next statement.
    client.on("error", () => {});
    await client.connect();
    await client.query(DURABLE);
    this.#wasReached = true;
    return client;
  }

  #drop(): void {
    this.#client?.end().catch(() => {});
    this.#client = undefined;
  }

  #failure(thrown: unknown): DeskError {
    const { name, passwords } = this.#address;
    const cause = thrown instanceof AggregateError ? thrown.errors[0] : thrown;
    const reason = passwords.reduce((text, password) => text.replaceAll(password, HIDDEN), reasonOf(cause));
    const advice = this.#wasReached
      ? "Run the same command again once that is mended."
      : "Check the address, and that the server is running.";
    return new DeskError("failed", `Cannot keep the results in ${name}: ${reason}. ${advice}`);
  }
}
