/** Runs a job: its steps once for each record of a sheet, and never twice. */
import { DeskError, toDeskError } from "../../../domain/errors.ts";
import { count } from "../../../domain/text.ts";
import { Run } from "../play/run.ts";
import { Script } from "../play/script.ts";
import type { Journal } from "../results/journal.ts";
import type { Match } from "../results/matching.ts";
import { resultsName } from "../results/open_store.ts";
import type { Status } from "../results/store.ts";
import { rowsCalled } from "../sheets/sheet.ts";
import { Attendance } from "./attendance.ts";
import type { JobControl, JobReport, JobRequest, JobStage, Preview, RecordEnd } from "./contract.ts";
import { evidenceFolder } from "./evidence.ts";
import { JobRunner } from "./job_runner.ts";
import { progressLine, summaryOf } from "./messages.ts";
import { openJournal, type Plan, readPlan } from "./plan.ts";
import { previewOf } from "./preview.ts";
import { vetJob } from "./vetting.ts";

/** Failures that a report lists. */
const MOST_FAILURES = 20;

const HOLDING = "holding until the mouse and keys are still";

/** What one run has done. */
interface Outcome {
  readonly now: Record<Status, number>;
  readonly ended: Set<Match>;
  readonly failures: RecordEnd[];
  stopped?: JobReport["stopped"];
}

function noCounts(): Record<Status, number> {
  return { ok: 0, sent: 0, failed: 0, unknown: 0 };
}

/** Enters the records that are due, until one gives a reason to stop. */
async function enterRecords(
  { script, plan, journal, stage }: { script: Script; plan: Plan; journal: Journal; stage: JobStage },
  request: JobRequest,
  { signal = new AbortController().signal, stop, onProgress }: JobControl,
): Promise<Outcome> {
  const outcome: Outcome = { now: noCounts(), ended: new Set(), failures: [] };
  const { limit = Infinity, retry } = request;
  const due = journal.matches.filter(({ entry }) => !entry || (retry && entry.status === "failed"));
  if (due.length === 0) return outcome;
  using person = await stage.person?.watch();
  using strip = stage.overlays?.strip();
  const start = performance.now();
  let takenByOthers = 0;
  let inHand: Match | undefined;
  const tell = ({ ended, holds }: { ended?: RecordEnd; holds?: boolean } = {}): void => {
    const total = Math.min(due.length, limit + takenByOthers);
    const counts = { total, done: outcome.ended.size + takenByOthers, now: { ...outcome.now } };
    const message = progressLine(counts, (performance.now() - start) / 1_000) + (holds ? `; ${HOLDING}` : "");
    strip?.show(message, counts.done / total);
    onProgress?.({ ...counts, message, ended });
  };
  using runner = new JobRunner(new Run(script, signal), {
    plan,
    journal,
    stage,
    attendance: new Attendance(person, (holds) => tell({ holds })),
    evidenceFolder: evidenceFolder(
      resultsName(journal.shared ? { ...request, results: undefined } : request),
    ),
    onEnd(ended) {
      const isFailure = ended.status === "failed" || ended.status === "unknown";
      if (isFailure && outcome.failures.length < MOST_FAILURES) outcome.failures.push(ended);
      if (inHand) outcome.ended.add(inHand);
      outcome.now[ended.status]++;
      tell({ ended });
    },
  });
  tell();
  try {
    for (inHand of due) {
      if (stop?.aborted || outcome.ended.size >= limit) break;
      if (runner.halt) throw runner.halt;
      if (!await runner.enter(inHand)) takenByOthers++;
    }
  } catch (thrown) {
    if (!(thrown instanceof DeskError) && !runner.halt) throw thrown;
    const { code, message } = runner.halt ?? toDeskError(thrown);
    outcome.stopped = { code, message };
  }
  return outcome;
}

function previewLine({ records }: Preview): string {
  const states = Map.groupBy(records, ({ state }) => state);
  const counts = (["new", "done", "changed", "failed", "unknown"] as const)
    .flatMap((state) => states.has(state) ? `${states.get(state)?.length} ${state}` : []);
  return `${count(records.length, "record")}${counts.length > 0 ? ": " : ""}${
    counts.join(", ")
  }. Nothing was entered.`;
}

function reportOf(
  { plan, journal, results }: { plan: Plan; journal: Journal; results: string },
  { now, ended, failures, stopped }: Outcome,
  { limit = Infinity }: JobRequest,
): JobReport {
  const before = noCounts();
  for (const match of journal.matches) if (match.entry && !ended.has(match)) before[match.entry.status]++;
  const left = journal.matches.filter(({ entry }) => !entry).length;
  const changed = journal.matches.filter((match) => match.changed).map(({ record }) => record.rows[0].number);
  const changes = changed.length === 0 ? [] : [
    `${rowsCalled(changed)} changed after being entered, and ${
      changed.length === 1 ? "was" : "were"
    } not entered again. ` +
    "Correct the program by hand, then empty the fingerprint in the results.",
  ];
  const unconfirmed = now.sent === 0 ? [] : [
    `${count(now.sent, "row")} got no confirmation from any step. The results have what the program said. ` +
    "End the job on a wait for what it shows when it has taken a row.",
  ];
  const troubles = now.failed + now.unknown + before.failed + before.unknown + changed.length;
  return {
    ok: troubles === 0 && !stopped && (left === 0 || ended.size >= limit),
    results,
    now,
    before,
    left,
    changed,
    failures,
    stopped,
    notes: [...plan.sheet.notes, ...changes, ...unconfirmed],
    summary: summaryOf({ now, before, left, changed }),
  };
}

/** Throws a `DeskError` if the job cannot begin. Whatever goes wrong after that is in the report. */
export async function runJob(
  stage: JobStage,
  request: JobRequest,
  control: JobControl = {},
): Promise<JobReport> {
  const { limit = 1 } = request;
  if (!Number.isInteger(limit) || limit < 1) {
    throw new DeskError("invalid", "limit must be a whole number, 1 or more.");
  }
  const plan = await readPlan(request);
  const script = new Script(stage, plan.job);
  vetJob(script, plan);
  const opened = await openJournal(request, plan, control.signal);
  await using store = opened.store;
  const { journal } = opened;
  const subject = { plan, journal, results: store.name };
  if (request.dryRun) {
    const preview = previewOf(script, plan, journal);
    const report = reportOf(subject, { now: noCounts(), ended: new Set(), failures: [] }, request);
    return { ...report, ok: true, preview, summary: previewLine(preview) };
  }
  await journal.renumber();
  const outcome = await enterRecords({ script, plan, journal, stage }, request, control);
  // If the store cannot be read now, the counts are those that this run knows of.
  await journal.refresh().catch(() => {});
  return reportOf(subject, outcome, request);
}

/**
 * Puts down as `ok` the record that has this row, which was entered by other means. `secretColumns` hold passwords.
 * Resolves to the name of the results.
 */
export async function markEntered(
  request: JobRequest,
  row: number,
  { saved, secretColumns = [] }: {
    saved?: Readonly<Record<string, string>>;
    secretColumns?: readonly string[];
  } = {},
): Promise<string> {
  const opened = await openJournal(request, await readPlan(request));
  await using store = opened.store;
  const { journal } = opened;
  const match = journal.matches.find(({ record }) => record.rows.some(({ number }) => number === row));
  if (!match) throw new DeskError("invalid", `${request.each} has no record in row ${row}.`);
  await journal.renumber();
  for (const column of secretColumns) await journal.conceal(column);
  if (match.entry?.status !== "ok") await journal.claim(match, { status: "ok", message: "", saved });
  return store.name;
}
