/** What a job is given, and what it tells. The command line, the library and the tool `job` all use these. */
import type { ErrorCode } from "../../../domain/errors.ts";
import type { Overlays } from "../../../domain/ports/overlays.ts";
import type { Person } from "../../../domain/ports/person.ts";
import type { Stage } from "../play/script.ts";
import type { Status } from "../results/store.ts";

/** What to run, and on what. */
export interface JobRequest {
  /** The steps file. */
  readonly path: string;
  /** The rows: CSV, or a workbook (`.xlsx`). */
  readonly each: string;
  /** The workbook's sheet, if several have data. */
  readonly sheet?: string;
  /** The legacy code page of a CSV file. */
  readonly encoding?: string;
  /** By default a file beside the rows: `march.results.csv` for `march.xlsx`. */
  readonly results?: string;
  /** Whether to do the records that failed, too. */
  readonly retry?: boolean;
  /** The most records to begin. */
  readonly limit?: number;
  /** Whether only to say what would be done. No program is touched, and no file written. */
  readonly dryRun?: boolean;
}

/** What became of a record in this run. */
export interface RecordEnd {
  readonly id: string;
  /** The number of its first row in the sheet. */
  readonly row: number;
  readonly status: Status;
  readonly message: string;
  /** What its steps saved, by column. */
  readonly saved: Readonly<Record<string, string>>;
  /** The files that show its window, if it is not `ok`. */
  readonly evidence: readonly string[];
}

/** How far a run has come. */
export interface Progress {
  /** The records that it is to do, and those that it has ended or that another run took. */
  readonly total: number;
  readonly done: number;
  /** How many of the records that it ended have each status. */
  readonly now: Readonly<Record<Status, number>>;
  /** One line for a person: `12 of 200 rows, 1 failed, about 4 min left`. */
  readonly message: string;
  /** The record that has just ended, if that is the news. */
  readonly ended?: RecordEnd;
}

/** How a caller follows and ends a run. */
export interface JobControl {
  /** Ends it at once, as Ctrl+C does. */
  readonly signal?: AbortSignal;
  /** Ends it after the record in hand. */
  readonly stop?: AbortSignal;
  /** Called before the first record, after each, and when the run holds for the person or goes on. */
  onProgress?(progress: Progress): void;
}

/** A record as it was understood, before the run. `changed` is one that is done, and has other cells now. */
export interface PlannedRecord {
  readonly id: string;
  readonly rows: readonly number[];
  readonly state: "new" | "done" | "changed" | "failed" | "unknown";
  /** The cells that the steps use, for each of its rows. */
  readonly cells: readonly Readonly<Record<string, string>>[];
  /** Why it cannot be entered as it is, if that is known already. */
  readonly fault?: string;
}

/** What a dry run shows. */
export interface Preview {
  readonly records: readonly PlannedRecord[];
  /** How each column that a step uses is read, in words. */
  readonly columns: Readonly<Record<string, string>>;
  readonly unused: readonly string[];
  /** The steps after which the program may hold a record, as messages name them. */
  readonly commits: readonly string[];
}

/** How a run ended. */
export interface JobReport {
  /** Whether every record is `ok` or `sent`, but for those past `limit`. For a dry run, whether it could start. */
  readonly ok: boolean;
  /** The name of the results. */
  readonly results: string;
  /** The statuses that this run gave, and those that the sheet's other records have. */
  readonly now: Readonly<Record<Status, number>>;
  readonly before: Readonly<Record<Status, number>>;
  /** Records that have no status yet. */
  readonly left: number;
  /** The first rows of the records that are done, and were changed afterwards. */
  readonly changed: readonly number[];
  /** The first 20 records of this run that are `failed` or `unknown`. */
  readonly failures: readonly RecordEnd[];
  /** What a person should know about the sheet, such as a line of totals that was left out. */
  readonly notes: readonly string[];
  /** Why it ended before its last record, unless `limit` or `stop` ended it. */
  readonly stopped?: { readonly code: ErrorCode; readonly message: string };
  /** The counts in one line. */
  readonly summary: string;
  readonly preview?: Preview;
}

/** What a job runs on. */
export interface JobStage extends Stage {
  /** Whether the stop chord has been pressed. */
  paused(): boolean;
  /** Without these, a run never holds for the person, and shows no strip. */
  readonly person?: Person;
  readonly overlays?: Overlays;
}
