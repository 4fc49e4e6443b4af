/** What is told of making a job, and of running one. */
import type { ErrorCode } from "../../domain/errors.ts";

/** The record to enter first, if a sheet was named. */
export interface Begun {
  readonly records?: number;
  readonly row?: number;
  readonly columns?: readonly string[];
  readonly rows?: readonly (readonly string[])[];
}

/** A job that was written, and what its author should check. */
export interface SavedJob {
  readonly path: string;
  readonly stepCount: number;
  /** The sheet's rows that the demonstration entered, which are marked as done. */
  readonly entered: readonly number[];
  /** Each column that a step takes, with the `name` of what it goes into. */
  readonly bound: readonly { readonly column: string; readonly name: string }[];
  readonly unused: readonly string[];
  /** The values that every row gets. */
  readonly fixed: readonly { readonly name: string; readonly value: string }[];
  /** Whether a step confirms each row, and the texts of the waits that were added for that. */
  readonly confirmed: boolean;
  readonly awaited: readonly { readonly text: string }[];
  /** The passwords that the job names, and that the person has yet to store. */
  readonly secrets: readonly { readonly secret: string; readonly app: string }[];
  /** What each step stands for that could not be made. While there is one, the job does not run. */
  readonly unfinished: readonly { readonly message: string }[];
  /** What else to know, as sentences. */
  readonly news: readonly string[];
}

/** How a run stands. */
export interface JobStatus {
  readonly state: "running" | "stopping" | "ended";
  /** The counts, in one line. */
  readonly message: string;
  /** The name of the results, once it has ended. */
  readonly results?: string;
  /** The first records of this run that are `failed` or `unknown`. */
  readonly failures: readonly { readonly row: number; readonly status: string; readonly message: string }[];
  /** Why it ended before its last record. */
  readonly stopped?: { readonly code: ErrorCode; readonly message: string };
  readonly news: readonly string[];
}
