import { DeskError } from "../../../domain/errors.ts";
import { interference } from "../../../domain/jobs/form.ts";
import type { Scene } from "../../../domain/jobs/scene.ts";
import { programWords } from "../../../domain/jobs/words.ts";
import { quote } from "../../../domain/text.ts";
import { awaitWindow } from "../../../services/jobs/awaiting.ts";
import type { StepRunner } from "../../../services/step_runner.ts";
import { listWindows } from "../../../services/window_list.ts";
import { isHarmless, Refusal, StepFault } from "../play/fault.ts";
import { Playback, type PlaybackOptions, type Turn } from "../play/playback.ts";
import type { Run } from "../play/run.ts";
import { soughtIn } from "../play/script.ts";
import type { Status } from "../results/store.ts";
import type { ToolStep } from "../steps/format.ts";
import { CommitPoints, isCommand, isLookedAt, possibly, roleOf } from "../steps/roles.ts";
import type { Attendance } from "./attendance.ts";
import { Checks } from "./checks.ts";
import type { Filling } from "./filling.ts";
import { Proof } from "./proof.ts";

/** What one record is entered with. */
export interface RecordOptions extends Pick<PlaybackOptions, "cells" | "lines" | "onResult" | "onRefusal"> {
  readonly runner: StepRunner;
  readonly filling: Filling;
  readonly attendance: Attendance;
  /** Whether the person has stopped the run. */
  isHalted(): boolean;
  /** Makes it known that the program may hold the record. If this rejects, the step does not run. */
  beforeCommit(): Promise<void>;
}

/** How a record's steps ended. */
export interface Ending {
  readonly status: Status;
  /** What the program said last, if it is not `ok`. */
  readonly words: string;
  readonly fault?: StepFault;
  /** What the steps saved. After a fault, that is without any value that may be an earlier record's. */
  readonly saved: Readonly<Record<string, string>>;
  /** Whether no step has changed anything. */
  readonly isUntouched: boolean;
  /** Whether the program may yet answer the commit, and that be taken for its answer to the next record. */
  readonly isUnanswered: boolean;
}

/** Whether a step has anything to enter or to check, as opposed to closing what is done with. */
function isEssential(step: ToolStep): boolean {
  return ["wait", "read"].includes(step.tool) || roleOf(step) === "value" || !!step.commits;
}

/** Enters one record, and claims no more of it than the program has shown. */
export class RecordRun {
  readonly #run: Run;
  readonly #options: RecordOptions;
  readonly #playback: Playback;
  readonly #points: CommitPoints;
  readonly #checks: Checks;
  readonly #proof = new Proof();
  /** Whether the next command asks something new of the program, and is no answer to a question of its. */
  #startsAnew = true;
  #lastAction?: ToolStep;
  /** The job's step that is running. */
  #turn?: Turn;
  #start: Scene = { views: [], windows: [] };
  #stepEndedAt = performance.now();

  constructor(run: Run, options: RecordOptions) {
    this.#run = run;
    this.#options = options;
    this.#points = new CommitPoints(run.script.job);
    this.#playback = new Playback(run, {
      ...options,
      needsProgram: true,
      take: (turn) => this.#take(turn),
      canBeRefused: () => this.#proof.hasActed,
    });
    this.#checks = new Checks(run, this.#playback, this.#proof);
  }

  async enter(): Promise<Ending> {
    const { script, watch } = this.#run;
    await script.stage.router.look(async (session) => {
      this.#start = { views: watch.last?.views ?? [], windows: await listWindows(session) };
    });
    try {
      await this.#playback.play(script.job.steps, () => this.#finish());
    } catch (thrown) {
      return await this.#endWith(StepFault.of(undefined, thrown));
    }
    const status = this.#proof.status("done");
    const words = status === "sent" ? await this.#words({ anew: false }) : "";
    const { saved } = this.#options.cells;
    return { status, words, saved, isUntouched: !this.#proof.hasActed, isUnanswered: false };
  }

  async #take(turn: Turn): Promise<void> {
    const looks = roleOf(turn.step) === "look";
    if (!turn.isHandling) this.#turn = turn;
    this.#startsAnew ||= looks;
    await (looks ? this.#checks.take(turn) : this.#act(turn));
    this.#stepEndedAt = performance.now();
  }

  async #act(turn: Turn): Promise<void> {
    const { step, following, isHandling } = turn;
    const { filling, attendance, isHalted, beforeCommit } = this.#options;
    await this.#yieldToPerson(turn);
    const isInNewDialog = await this.#awaitDialog(turn);
    const args = await filling.argumentsFor(turn);
    if (!args) return this.#points.passed(step, { committed: false });
    const commits = isHandling ? !!step.commits : this.#points.commits(step, following);
    await this.#mark(turn, commits);
    if (commits && !this.#proof.isCommitted) await beforeCommit();
    const began = performance.now();
    const fault = await turn.call(args).then(() => undefined, (thrown) => StepFault.of(step, thrown));
    if (fault?.result && isHarmless(this.#run.script, step, fault)) {
      // The person's hand may be what got in its way.
      if (attendance.hasActedSince(began) && !isHalted()) return await this.#act(turn);
      throw fault;
    }
    this.#lastAction = step;
    filling.noteEntered(turn);
    if (!isHandling) {
      this.#proof.hasActed = true;
      this.#points.passed(step, { committed: commits });
    }
    if (commits) this.#proof.commit({ isMarked: !!step.commits });
    if (fault) throw fault;
    if (isInNewDialog && !commits) this.#proof.confirm("dialog");
  }

  /** Keeps how things stand, if anything is going to ask what came of the step. */
  async #mark(turn: Turn, commits: boolean): Promise<void> {
    const { step, following, isHandling } = turn;
    const { isCommitted } = this.#proof;
    const isValue = roleOf(step) === "value" && !isCommand(step);
    const isAskedAbout = commits || this.#needsRest ||
      (isHandling && this.#run.watch.reaction !== undefined) ||
      isLookedAt(following(), (next) => isValue || roleOf(next) === "value");
    const starts = commits || (!isCommitted && !isHandling && (isValue || this.#startsAnew));
    if (isAskedAbout) await this.#playback.mark(turn, { starts });
    else if (!isCommitted) this.#run.watch.reaction = undefined;
    this.#startsAnew = isValue;
  }

  /** Whether nothing has shown yet that the program is done with the commit. A dialog may only have been a question. */
  get #needsRest(): boolean {
    const { isCommitted, confirmation = "dialog" } = this.#proof;
    return isCommitted && confirmation === "dialog";
  }

  /** After the commit, a step waits for the window that it names. Resolves to whether that is a new dialog. */
  async #awaitDialog({ args, isHandling }: Turn): Promise<boolean> {
    const { window: name } = soughtIn(args);
    if (!this.#proof.isCommitted || isHandling || name === undefined) return false;
    return await this.#playback.watching((session, watching) =>
      awaitWindow(session, { ...watching, name })
    ) === "new";
  }

  /** Holds while the person is at work, and then throws unless the form is as they found it. */
  async #yieldToPerson({ args }: Turn): Promise<void> {
    const { attendance, isHalted } = this.#options;
    const { watch, signal, script } = this.#run;
    const before = watch.last;
    if (!await attendance.hold(signal, isHalted) || !before) return;
    const { hasActed, isCommitted } = this.#proof;
    if (!hasActed || isCommitted || !attendance.hasPressedSince(this.#stepEndedAt)) return;
    const done = await this.#run.look(async (session, { signal }) =>
      interference(before, await watch.scene(session, { anew: true, signal }))
    );
    if (done === "used") {
      if (script.job.commits !== false) this.#proof.commit({ isMarked: true });
      throw new DeskError("blocked", "The person used the form while the job held, and may have saved it.");
    }
    if (done === "edited") throw new DeskError("blocked", "The person changed the form while the job held.");
    if (done === "moved" && (args.target ?? args.path ?? args.x) === undefined) {
      throw new DeskError("blocked", "The person moved the keyboard elsewhere while the job held.");
    }
  }

  /** With no step to confirm the commit, the program must at least be seen alive, at rest and with no objection. */
  async #finish(): Promise<void> {
    const { script, watch } = this.#run;
    this.#turn = undefined;
    if (this.#needsRest && watch.reaction?.origin.views.length) {
      // A refusal that came during the next record would be taken for that one's.
      const needsWords = !this.#proof.confirmation && script.job.on?.some(({ refuses }) => refuses);
      const ending = await this.#playback.rest(script.job, { needsWords });
      if (ending === "busy") throw new DeskError("not_responding", "The program did not come to rest.");
      if (ending === "gone" && this.#lastAction?.tool !== "window") {
        throw new DeskError("not_found", "The program has gone.");
      }
      if (this.#playback.standingRefusal && !this.#proof.confirmation) {
        throw new DeskError("failed", "An earlier refusal is still on show, and may be about this row too.");
      }
      await this.#checks.requireNoComplaint();
    }
    const dialog = await script.stage.router.strayDialog(this.#playback.runner);
    if (dialog) throw new DeskError("blocked", `No step dealt with the dialog ${quote(dialog.title)}.`);
  }

  async #endWith(first: StepFault): Promise<Ending> {
    const { cells, isHalted } = this.#options;
    const late = first instanceof Refusal || isHalted() ||
      await this.#checks.awaitOverdue().catch((thrown) => thrown instanceof Refusal && thrown);
    const fault = late instanceof Refusal ? late : first;
    const turn = this.#turn;
    const isTidying = turn && !possibly([turn.step, ...turn.following()], isEssential);
    return {
      status: this.#proof.status(fault instanceof Refusal ? "refused" : isTidying ? "tidying" : "fault"),
      words: fault instanceof Refusal ? fault.words ?? "" : await this.#words({ anew: true }),
      saved: Object.fromEntries(
        Object.entries(cells.saved).filter(([name]) => !this.#checks.unproven.has(name)),
      ),
      fault,
      isUntouched: !this.#proof.hasActed,
      isUnanswered: !late,
    };
  }

  /** What the program has said since the commit, or since the record began. */
  async #words({ anew }: { anew: boolean }): Promise<string> {
    const { watch } = this.#run;
    const before = (this.#proof.isCommitted ? watch.reaction?.origin : undefined) ?? this.#start;
    const said = await this.#run.look(async (session, { signal }) => ({
      text: programWords(before, await watch.scene(session, { anew, signal })),
    })).catch(() => undefined);
    return said?.text ?? "";
  }
}
