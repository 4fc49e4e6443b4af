/** A run of a job that outlives the call which started it. */
import { toDeskError } from "../../domain/errors.ts";
import { head, listed, quote } from "../../domain/text.ts";
import { poll } from "../../domain/time.ts";
import type { Call } from "../../services/call.ts";
import type { JobStatus } from "../../services/results/job.ts";
import type { JobReport, JobRequest, JobStage, Progress, RecordEnd } from "../replay/jobs/contract.ts";

/** A reply shows this many records, and this much of each one's message. The results have the rest. */
const SHOWN_RECORDS = 5;
const SHOWN_MESSAGE = 300;

function failuresOf(ends: readonly Pick<RecordEnd, "row" | "status" | "message">[]): JobStatus["failures"] {
  return ends.slice(0, SHOWN_RECORDS).map(({ row, status, message }) => ({
    row,
    status,
    message: head(message, SHOWN_MESSAGE),
  }));
}

function statusOf({ summary, results, failures, stopped, notes }: JobReport): JobStatus {
  return { state: "ended", message: summary, results, failures: failuresOf(failures), stopped, news: notes };
}

/** What a run would do. No program is touched. */
export async function previewJob(stage: JobStage, request: JobRequest): Promise<JobStatus> {
  const report = await (await import("../replay/jobs/run_job.ts")).runJob(stage, {
    ...request,
    dryRun: true,
  });
  const { records = [], columns = {}, unused = [] } = report.preview ?? {};
  const faults = records.flatMap(({ rows: [row], fault }) =>
    fault ? [`Row ${row} would fail: ${head(fault, SHOWN_MESSAGE)}`] : []
  );
  const news = [
    ...faults.slice(0, SHOWN_RECORDS),
    ...faults.length > SHOWN_RECORDS ? [`So would ${faults.length - SHOWN_RECORDS} more.`] : [],
    ...Object.entries(columns).map(([column, reading]) => `${quote(column)}: ${reading}`),
    ...unused.length > 0 ? [`Unused columns: ${listed(unused)}`] : [],
  ];
  return { ...statusOf(report), news: [...news, ...report.notes] };
}

export class BackgroundRun {
  readonly #interrupt = new AbortController();
  readonly #stop = new AbortController();
  readonly #failures: RecordEnd[] = [];
  readonly #ended: Promise<void>;
  #progress?: Progress;
  #outcome?: JobReport | Error;

  /** It starts at once. `held` is disposed of when it ends. */
  constructor(stage: JobStage, request: JobRequest, held: Disposable) {
    const onProgress = (progress: Progress): void => {
      const { ended } = this.#progress = progress;
      const isFailure = ended?.status === "failed" || ended?.status === "unknown";
      if (isFailure && this.#failures.length < SHOWN_RECORDS) this.#failures.push(ended);
    };
    const control = { signal: this.#interrupt.signal, stop: this.#stop.signal, onProgress };
    this.#ended = import("../replay/jobs/run_job.ts").then(({ runJob }) => runJob(stage, request, control))
      .catch(toDeskError).then((outcome) => {
        held[Symbol.dispose]();
        this.#outcome = outcome;
      });
  }

  get isRunning(): boolean {
    return !this.#outcome;
  }

  stop(): void {
    this.#stop.abort();
  }

  interrupt(): Promise<void> {
    this.#interrupt.abort();
    return this.#ended;
  }

  /** If the call is cancelled, only its waiting ends. */
  async status(seconds: number, { signal, trace }: Call): Promise<JobStatus> {
    const line = (): string => trace.progress = this.#progress?.message ?? "reading the sheet";
    const outcome = await poll(() => Promise.resolve((line(), this.#outcome)), {
      milliseconds: seconds * 1_000,
      signal,
    });
    if (outcome instanceof Error) throw outcome;
    if (outcome) return statusOf(outcome);
    const state = this.#stop.signal.aborted ? "stopping" : "running";
    return { state, message: line(), failures: failuresOf(this.#failures), news: [] };
  }
}
