import { DeskError, type ErrorCode } from "../../../domain/errors.ts";
import { StepRunner } from "../../../services/step_runner.ts";
import { Cells } from "../columns.ts";
import { StepFault } from "../play/fault.ts";
import type { Run } from "../play/run.ts";
import { writtenIn } from "../play/script.ts";
import type { Journal, Verdict } from "../results/journal.ts";
import type { Match } from "../results/matching.ts";
import { cellOf } from "../results/store.ts";
import { argumentsOf, referencesIn } from "../steps/references.ts";
import type { Attendance } from "./attendance.ts";
import { Doubt } from "./column_formats.ts";
import type { JobStage, RecordEnd } from "./contract.ts";
import { type Exhibits, gatherEvidence, keepEvidence } from "./evidence.ts";
import { Filling } from "./filling.ts";
import { lastEntered, type Past, pastOf, unfinished } from "./last_run.ts";
import { CUT_OFF, messageOf, reasonFor, stopFor } from "./messages.ts";
import { PasswordWatch } from "./passwords.ts";
import { cellsOf, type Plan } from "./plan.ts";
import { Readiness } from "./readiness.ts";
import { type Ending, RecordRun } from "./record_run.ts";
import { faultIn } from "./vetting.ts";

/** So many like failures in a row mean that the job or the program is at fault, and not the rows. */
const MOST_LIKE_FAILURES = 3;

/** Failures that say that the program cannot be worked at all, whatever the row. */
const OUT_OF_REACH: readonly ErrorCode[] = [
  "not_responding",
  "locked",
  "elevated",
  "denied",
  "paused",
  "blocked",
];

/** What a runner works with. */
export interface RunnerOptions {
  readonly plan: Plan;
  readonly journal: Journal;
  readonly stage: JobStage;
  readonly attendance: Attendance;
  readonly evidenceFolder: string;
  /** Hears what became of a record, as soon as that is stored. */
  onEnd(end: RecordEnd): void;
}

/** Enters records one after another, and stores what became of each. It throws why the run must stop. */
export class JobRunner implements Disposable {
  readonly #run: Run;
  readonly #options: RunnerOptions;
  readonly #filling: Filling;
  readonly #passwords: PasswordWatch;
  readonly #readiness: Readiness;
  readonly #past: readonly Past[];
  #hasStarted = false;
  #failures = { likeness: "", count: 0 };
  /** What the program has said to records that were only sent. One picture of each is enough. */
  readonly #answers = new Set<string>();

  constructor(run: Run, options: RunnerOptions) {
    const { plan, journal } = options;
    this.#run = run;
    this.#options = options;
    this.#past = pastOf(journal);
    run.watch.listeners.add(({ windows }) => options.attendance.observe(windows));
    this.#readiness = new Readiness(run);
    this.#passwords = new PasswordWatch(run.script.stage.router);
    const telling = plan.key ?? plan.used.filter((column) => {
      const at = plan.sheet.columns.indexOf(column);
      return new Set(plan.sheet.rows.map(({ cells }) => cells[at])).size === plan.sheet.rows.length;
    });
    this.#filling = new Filling(run, {
      formats: plan.formats,
      marksOf: (cells) =>
        telling.map((column) => cells.get(column).trim()).filter(({ length }) => length > 1),
      lastEntered: (column) => lastEntered(this.#past, plan.sheet, column),
    });
  }

  /** Why the person has ended the run, if they have. */
  get halt(): DeskError | undefined {
    if (this.#run.signal.aborted) return new DeskError("failed", "The run was interrupted.");
    if (!this.#options.stage.paused()) return undefined;
    return new DeskError("paused", "The stop chord ended the run. Press it again before the next.");
  }

  /** Does one record. Resolves to `false` if another run has it. */
  async enter(match: Match, { isRepeat = false } = {}): Promise<boolean> {
    const { plan, journal } = this.#options;
    if (this.#failures.count >= MOST_LIKE_FAILURES) {
      throw new DeskError(
        "failed",
        "The run stopped after three like failures in a row. Mend their cause, and add --retry.",
      );
    }
    const { cells, lines } = cellsOf(plan, match.record);
    const secrets = [...journal.secretColumns].filter((column) => cells.has(column));
    this.#passwords.conceal(lines.flatMap((line) => secrets.map((column) => line.get(column))));
    const previous = match.entry;
    const unfit = faultIn(this.#run.script, plan, match.record, this.#filling);
    if (unfit) {
      const { message } = await this.#run.look(() => ({ message: unfit }));
      if (!await journal.claim(match, { status: "failed", message })) return false;
      this.#report(match, { status: "failed", message });
      return true;
    }
    await this.#prepare(cells);
    const atStart = new StepRunner();
    await this.#run.script.stage.router.strayDialog(atStart);
    // Another run must not take a record in hand for one that has failed.
    const status = journal.shared ? "unknown" : "failed";
    if (!await journal.claim(match, { status, message: CUT_OFF[status] })) return false;
    const { ending, exhibits } = await this.#play(match, { cells, lines, runner: atStart.fork() });
    if (this.#wasNotBegun(ending)) {
      await journal.release(match);
      const canStart = ending.fault?.lacksWindow && plan.job.before && !isRepeat && !this.halt;
      if (!canStart) throw await this.#notBegun(match, ending, { cells, atStart });
      this.#readiness.needsBefore = true;
      return await this.enter(match, { isRepeat: true });
    }
    const reason = this.halt && ending.fault
      ? this.halt.message
      : ending.fault && reasonFor(this.#run.script, ending.fault);
    const verdict = {
      status: ending.status,
      message: messageOf(ending.words, reason ?? ""),
      saved: ending.saved,
    };
    await journal.update(match, verdict);
    this.#report(match, verdict, exhibits ?? await this.#evidenceOf(ending));
    this.#count(ending, { isAsBefore: previous?.message === verdict.message });
    await this.#carryOn(ending, { cells, atStart });
    return true;
  }

  [Symbol.dispose](): void {
    this.#passwords[Symbol.dispose]();
  }

  async #play(
    match: Match,
    options: { cells: Cells; lines: Cells[]; runner: StepRunner },
  ): Promise<{ ending: Ending; exhibits?: Exhibits }> {
    const { journal, attendance } = this.#options;
    const named: string[] = [];
    let exhibits: Exhibits | undefined;
    const ending = await new RecordRun(this.#run, {
      ...options,
      attendance,
      filling: this.#filling,
      isHalted: () => this.halt !== undefined,
      beforeCommit: async () => {
        if (!journal.shared) await journal.update(match, { status: "unknown", message: CUT_OFF.unknown });
      },
      onRefusal: async () => void (exhibits = await gatherEvidence(this.#run)),
      onResult: async (step, _, cells) => {
        const { columns } = referencesIn(step.arguments);
        for (const column of this.#passwords.take(cells, columns, named)) await journal.conceal(column);
        named.push(...columns);
      },
    }).enter();
    return { ending, exhibits };
  }

  async #hold(): Promise<void> {
    await this.#options.attendance.hold(this.#run.signal, () => this.halt !== undefined);
    if (this.halt) throw this.halt;
  }

  /** Gets the program ready for a record. */
  async #prepare(cells: Cells): Promise<void> {
    const { plan, journal } = this.#options;
    await this.#hold();
    const isFirst = !this.#hasStarted;
    this.#hasStarted = true;
    const last = isFirst && !journal.shared && unfinished(this.#past);
    if (last) {
      await this.#readiness.recoverFromLastRun(last.record ? cellsOf(plan, last.record).cells : new Cells());
    }
    await this.#readiness.prepare();
    if (isFirst) await this.#filling.requireSettled(cells);
  }

  /** Whether nothing of the record was done, for a reason that is not the record's. */
  #wasNotBegun({ fault, isUntouched, status }: Ending): boolean {
    if (!fault || status !== "failed") return false;
    if (fault.cause instanceof Doubt) return true;
    const { window } = argumentsOf(fault.part && writtenIn(fault.part));
    const lacksProgram = fault.lacksWindow && (window === undefined || typeof window === "string");
    return isUntouched && (this.halt !== undefined || lacksProgram || OUT_OF_REACH.includes(fault.code));
  }

  async #notBegun(
    match: Match,
    ending: Ending,
    place: { cells: Cells; atStart: StepRunner },
  ): Promise<DeskError> {
    const fault = ending.fault ?? StepFault.of(undefined, this.halt);
    if (!(fault.cause instanceof Doubt)) {
      return stopFor(this.#run.script, `row ${match.record.rows[0].number} could not be begun`, fault);
    }
    if (!ending.isUntouched) await this.#recover(place).catch(() => {});
    return fault.cause;
  }

  async #evidenceOf({ status, words, fault }: Ending): Promise<Exhibits | undefined> {
    const answer = words.replace(/\d+/g, "0");
    if (this.halt || (!fault && (status === "ok" || this.#answers.has(answer)))) return undefined;
    if (!fault) this.#answers.add(answer);
    return await gatherEvidence(this.#run);
  }

  #report({ record, entry, id }: Match, { status, message }: Verdict, exhibits?: Exhibits): void {
    const { evidenceFolder, onEnd, plan } = this.#options;
    const row = record.rows[0].number;
    const evidence = exhibits ? keepEvidence(evidenceFolder, `row-${row}-${id.slice(6, 12)}`, exhibits) : [];
    const saved = Object.fromEntries(
      plan.saved.map((column) => [column, cellOf(entry?.cells ?? {}, column)]),
    );
    onEnd({ id: entry?.id ?? id, row, status, message, saved, evidence });
  }

  /** A record that fails as it did before is no news, or `--retry` could never get past three of them. */
  #count({ fault, status }: Ending, { isAsBefore }: { isAsBefore: boolean }): void {
    const likeness = fault
      ? `${status} ${fault.code} ${fault.part && this.#run.script.called(fault.part)}`
      : "";
    const count = likeness === this.#failures.likeness ? this.#failures.count : 0;
    this.#failures = { likeness, count: count + Number(!!fault && !isAsBefore) };
  }

  /** Puts the program back after a fault, or throws why the run cannot go on. */
  async #carryOn(
    { fault, isUntouched, isUnanswered }: Ending,
    place: { cells: Cells; atStart: StepRunner },
  ): Promise<void> {
    if (this.halt && fault) throw this.halt;
    // A job may end each record by closing its program, which is then no reason to run `before` again.
    if (await this.#readiness.hasProgramGone()) {
      return void (this.#readiness.needsBefore = fault !== undefined);
    }
    if (!fault) return;
    if (isUnanswered) {
      throw new DeskError(
        "timeout",
        "The run stopped, because the program has not answered this row, and a late answer would be taken for the next row's.",
      );
    }
    if (this.#options.plan.job.recover) return await this.#recover(place);
    if (!isUntouched) {
      throw new DeskError("failed", 'The run stopped at this row, because the job has no "recover".');
    }
  }

  async #recover({ cells, atStart }: { cells: Cells; atStart: StepRunner }): Promise<void> {
    await this.#hold();
    await this.#readiness.recover(cells, atStart);
  }
}
