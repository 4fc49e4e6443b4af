import type { Call } from "../services/call.ts";
import type { Begun, JobStatus, SavedJob } from "../services/results/job.ts";
import type { Session } from "../services/session.ts";

/** The files of a job, and how to use them. */
export interface JobFiles {
  readonly path: string;
  readonly each: string;
  readonly sheet?: string;
  readonly results?: string;
  readonly key?: readonly string[];
  /** To the questions of an earlier `save`, in their order. */
  readonly answers?: readonly string[];
  readonly limit?: number;
  readonly retry?: boolean;
}

/** A server's jobs: the actions that it is remembering, and its one run. A run's steps are calls, so the router's side has it. */
export interface Jobs {
  /** Takes note of a call's `results` before it runs, since an address can hold a password. */
  admit(results: string | undefined): void;
  /** Remembers the actions of the client whose session that is, and only it can save them. */
  begin(rows: Partial<JobFiles>, session: Session): Promise<Begun>;
  save(files: JobFiles, session: Session, call: Call): Promise<SavedJob>;
  preview(files: JobFiles): Promise<JobStatus>;
  /** Starts a run, which belongs to no call. */
  start(files: JobFiles): void;
  /** Ends the run after the record in hand. */
  stop(): void;
  /** Resolves when the run has ended, or after `seconds`. Throws what kept it from beginning. */
  status(seconds: number, call: Call): Promise<JobStatus>;
  /** Ends the run at once, as Ctrl+C does, and resolves when its results are written. */
  close(): Promise<void>;
}
