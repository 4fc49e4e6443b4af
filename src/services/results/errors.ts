import { DeskError, type ErrorCode, followedBy, toDeskError } from "../../domain/errors.ts";
import type { BatchResult } from "./batch.ts";
import type { Row, WindowRow } from "./rows.ts";
import type { State } from "./state.ts";

/** What a script wrote. */
export interface Streams {
  readonly output: string;
  readonly errors: string;
}

/** Where and why a batch stopped. */
export interface BatchFailure extends BatchResult {
  readonly tool: string;
  readonly started: boolean;
  readonly total: number;
  readonly failure: Failure;
}

/** What follows the message of an error. */
export interface Details {
  readonly rows?: readonly Row[];
  readonly windows?: readonly WindowRow[];
  readonly state?: State;
  readonly streams?: Streams;
  readonly batch?: BatchFailure;
  /** Whether the call would be taken if it named its element as `target`. */
  readonly needsTarget?: boolean;
  /** Whether a whole search has shown that nothing matches. */
  readonly isAbsent?: boolean;
}

/** A failure that comes with data. */
export class DetailedError extends DeskError {
  readonly details: Details;

  constructor(code: ErrorCode, message: string, details: Details) {
    super(code, message);
    this.details = details;
  }

  override adding(note: string): DeskError {
    return new DetailedError(this.code, followedBy(this.message, note), this.details);
  }
}

/** A failed call as data. */
export interface Failure extends Details {
  readonly code: ErrorCode;
  readonly message: string;
  /** Whether input was sent that can have changed the program's data, and was not seen to be undone. */
  readonly mayHaveActed: boolean;
  /** Whether the message says so already. */
  readonly warns: boolean;
}

/** What was thrown in a call, with what its guard has counted. */
export function failureOf(thrown: unknown, input?: { readonly mayHaveActed: boolean }): Failure {
  const { code, message, mayHaveActed: warns } = toDeskError(thrown);
  const details = thrown instanceof DetailedError ? thrown.details : {};
  return { code, message, mayHaveActed: warns || !!input?.mayHaveActed, warns, ...details };
}
