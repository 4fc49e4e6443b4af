import { DeskError } from "../../../domain/errors.ts";
import { interference } from "../../../domain/jobs/form.ts";
import { complaints, type Reaction } from "../../../domain/jobs/reaction.ts";
import { needsElements, type Scene, type Sought } from "../../../domain/jobs/scene.ts";
import { programWords } from "../../../domain/jobs/words.ts";
import { quote } from "../../../domain/text.ts";
import {
  type Answer,
  awaitCondition,
  awaitLateAnswer,
  awaitReading,
  awaitWindow,
  type Watching,
} from "../../../services/jobs/awaiting.ts";
import { formatWanted, WAIT_SECONDS } from "../../../services/queries/wait.ts";
import type { Session } from "../../../services/session.ts";
import type { StepRunner } from "../../../services/step_runner.ts";
import { listWindows } from "../../../services/window_list.ts";
import { isHarmless, Refusal, StepFault } from "../play/fault.ts";
import { Playback, type PlaybackOptions, type Turn } from "../play/playback.ts";
import type { Run } from "../play/run.ts";
import { type Arguments, soughtIn } from "../play/script.ts";
import type { Status } from "../results/store.ts";
import type { ToolStep } from "../steps/format.ts";
import { CommitPoints, isCommand, isLookedAt, possibly, roleOf } from "../steps/roles.ts";
import type { Attendance } from "./attendance.ts";
import type { Filling } from "./filling.ts";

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

/** The person has done something to the form that may have saved it. */
class FormUsed extends DeskError {
  constructor() {
    super("blocked", "The person used the form while the job held, and may have saved it.");
  }
}

function isCheck({ tool }: ToolStep): boolean {
  return tool === "wait" || tool === "read";
}

/** What a `wait` or a `read` looks for. Nothing if it only lets time pass. */
function soughtBy({ step, args }: Turn): Sought | undefined {
  const sought = soughtIn(args);
  if (step.tool === "read") return { ...sought, until: "read" };
  const isForWindow = sought.window !== undefined &&
    (sought.until !== undefined || args.seconds === undefined);
  return step.tool === "wait" && (needsElements(sought) || isForWindow) ? sought : undefined;
}

function unanswered({ ending }: Answer, sought: Sought, seconds: number): DeskError {
  const wanted = needsElements(sought)
    ? formatWanted(sought) || "the window"
    : `the window ${quote(sought.window ?? "")}`;
  if (ending === "dialog") return new DeskError("failed", `A dialog opened before ${wanted} was there.`);
  if (ending === "gone") return new DeskError("not_found", "The program has gone.");
  if (ending === "absent") {
    return new DeskError("timeout", `Within ${seconds} s, ${wanted} was not ${sought.until ?? "visible"}.`);
  }
  return new DeskError(
    "timeout",
    `What ${wanted} shows stood there before, and nothing shows that it is about this row.`,
  );
}

/** Enters one record, and claims no more of it than the program has shown. */
export class RecordRun {
  readonly #run: Run;
  readonly #options: RecordOptions;
  readonly #playback: Playback;
  readonly #points: CommitPoints;
  #hasActed = false;
  #isCommitted = false;
  /** Whether an earlier commit of this record stands, whatever becomes of the last. */
  #isPartlyIn = false;
  #wasMarked = false;
  /** How a step has confirmed the last commit. Only a `message` outside any dialog cannot be a question. */
  #confirmation?: "message" | "sign";
  /** Whether the next command asks something new of the program, and is no answer to a question of its. */
  #startsAnew = true;
  #lastAction?: ToolStep;
  #turn?: Turn;
  /** The condition that a step has given up on. */
  #overdue?: Sought;
  /** The columns that were saved with nothing to show that they are about this record. */
  readonly #unproven = new Set<string>();
  /** How things stood at the start, and when the last step ended. */
  #start: Scene = { views: [], windows: [] };
  #stepEndedAt = performance.now();

  constructor(run: Run, options: RecordOptions) {
    this.#run = run;
    this.#options = options;
    this.#points = new CommitPoints(run.script.job);
    this.#playback = new Playback(run, {
      ...options,
      take: (turn) => this.#take(turn),
      canBeRefused: () => this.#hasActed,
    });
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
    const isSent = this.#isCommitted && !this.#confirmation;
    const words = isSent ? await this.#words({ anew: false }) : "";
    const { saved } = this.#options.cells;
    return {
      status: isSent ? "sent" : "ok",
      words,
      saved,
      isUntouched: !this.#hasActed,
      isUnanswered: false,
    };
  }

  async #take(turn: Turn): Promise<void> {
    this.#turn = turn;
    await (roleOf(turn.step) === "look" ? this.#look(turn) : this.#act(turn));
    this.#stepEndedAt = performance.now();
  }

  async #act(turn: Turn): Promise<void> {
    const { step, following, isHandling } = turn;
    const { filling, attendance } = this.#options;
    await this.#yieldToPerson(turn);
    const isInNewDialog = await this.#awaitDialog(turn);
    const args = await filling.argumentsFor(turn);
    const commits = isHandling ? !!step.commits : this.#points.commits(step, following);
    const passed = (committed: boolean): void =>
      isHandling ? undefined : this.#points.passed(step, { committed });
    if (!args) return passed(false);
    await this.#mark(turn, commits);
    if (commits && !this.#isCommitted) await this.#options.beforeCommit();
    const began = performance.now();
    const fault = await turn.call(args).then(() => undefined, (thrown) => StepFault.of(step, thrown));
    const isSent = !fault || !fault.result || !isHarmless(this.#run.script, step, fault);
    if (isSent) {
      this.#hasActed ||= !isHandling;
      this.#lastAction = step;
      filling.noteEntered(turn);
      if (commits) this.#commit(step);
      passed(commits);
    }
    if (fault && !isSent && attendance.hasActedSince(began) && !this.#options.isHalted()) {
      return await this.#act(turn);
    }
    if (fault) throw fault;
    if (isInNewDialog && !commits) this.#confirmation ??= "sign";
  }

  #commit(step: ToolStep): void {
    this.#isPartlyIn ||= this.#wasMarked || this.#confirmation !== undefined;
    this.#wasMarked ||= !!step.commits;
    this.#isCommitted = true;
    this.#confirmation = undefined;
  }

  /** Keeps how things stand, if anything is going to ask what came of the step. */
  async #mark({ step, following, isHandling }: Turn, commits: boolean): Promise<void> {
    const isValue = roleOf(step) === "value" && !isCommand(step);
    const isAskedAbout = commits || (this.#isCommitted && !this.#confirmation) ||
      (isHandling && this.#run.watch.reaction !== undefined) ||
      isLookedAt(following(), (next) => isValue || roleOf(next) === "value");
    const starts = commits || (!this.#isCommitted && !isHandling && (isValue || this.#startsAnew));
    if (isAskedAbout) await this.#playback.mark({ starts });
    else if (!this.#isCommitted) this.#run.watch.reaction = undefined;
    this.#startsAnew = isValue;
  }

  /** After the commit, a step waits for the window that it names. Resolves to whether that is a new dialog. */
  async #awaitDialog({ args, isHandling }: Turn): Promise<boolean> {
    const { window: name } = soughtIn(args);
    if (!this.#isCommitted || isHandling || name === undefined) return false;
    return await this.#watching(
      (session, watching) => awaitWindow(session, { ...watching, name }),
      (ending) => ending,
    ) === "new";
  }

  async #look(turn: Turn): Promise<void> {
    const { step, args, cells, isHandling } = turn;
    const sought = soughtBy(turn);
    const { reaction } = this.#run.watch;
    this.#startsAnew = true;
    if (!sought || !reaction || isHandling || !(this.#isCommitted || step.save !== undefined)) {
      return void await turn.call(args);
    }
    const answer = await this.#awaitAnswer(turn, sought, reaction);
    await turn.call(args);
    // Of several texts that match, the step itself would take the first, which may be an earlier record's.
    if (step.save !== undefined && step.tool === "wait" && answer.text) cells.save(step.save, answer.text);
    if (step.save !== undefined && answer.ending !== "fresh") this.#unproven.add(step.save);
    const counts = answer.ending === "fresh" || (answer.ending === "standing" && step.tool === "wait");
    if (!counts || !this.#isCommitted) return;
    if (answer.ending === "standing") await this.#requireNoComplaint();
    if (sought.text !== undefined && sought.until !== "gone" && !answer.inDialog) {
      this.#confirmation = "message";
    } else this.#confirmation ??= "sign";
  }

  /** Throws unless the step can run and find the program's answer to this record, or fail in its own words. */
  async #awaitAnswer({ step, args }: Turn, sought: Sought, reaction: Reaction): Promise<Answer> {
    const seconds = Number(args.timeout ?? args.seconds ?? WAIT_SECONDS);
    const pace = this.#run.paceOf(step);
    const awaiting = step.tool === "read" ? awaitReading : awaitCondition;
    const answer = await this.#watching(
      (session, watching) => awaiting(session, { ...watching, sought, seconds, pace }, reaction),
      ({ ending }) => ending,
      seconds,
    );
    const { ending } = answer;
    if (ending === "fresh" || ending === "standing") return answer;
    if (ending === "stale" || ending === "absent") this.#overdue = sought;
    if (step.tool === "read" && (ending === "absent" || ending === "dialog")) return answer;
    throw unanswered(answer, sought, seconds);
  }

  /** Waits, and runs the entries of `on` that apply meanwhile. */
  async #watching<T>(
    wait: (session: Session, watching: Watching) => Promise<T>,
    endingOf: (result: T) => string,
    seconds?: number,
  ): Promise<T> {
    const { watch } = this.#run;
    while (true) {
      const { triggers } = this.#playback;
      const result = await this.#run.look(
        (session, { signal }) => wait(session, { watch, triggers, signal }),
        seconds,
      );
      if (endingOf(result) !== "trigger") return result;
      await this.#playback.handle();
    }
  }

  /** Holds while the person is at work, and then throws unless the form is as they found it. */
  async #yieldToPerson({ args }: { args: Arguments }): Promise<void> {
    const { attendance, isHalted } = this.#options;
    const { watch, signal } = this.#run;
    const before = watch.last;
    const held = await attendance.hold(signal, isHalted);
    if (
      !held || !before || !this.#hasActed || this.#isCommitted ||
      !attendance.hasPressedSince(this.#stepEndedAt)
    ) return;
    const done = await this.#run.look(async (session, { signal }) =>
      interference(before, await watch.scene(session, { anew: true, signal }))
    );
    if (done === "used") {
      this.#isCommitted = this.#isPartlyIn = this.#run.script.job.commits !== false;
      throw new FormUsed();
    }
    if (done === "edited") throw new DeskError("blocked", "The person changed the form while the job held.");
    if (done === "moved" && (args.target ?? args.path ?? args.x) === undefined) {
      throw new DeskError("blocked", "The person moved the keyboard elsewhere while the job held.");
    }
  }

  /** With no step to confirm the commit, the program must at least be seen alive, at rest and with no objection. */
  async #finish(): Promise<void> {
    const { script } = this.#run;
    this.#turn = undefined;
    if (this.#isCommitted && !this.#confirmation && this.#run.watch.reaction?.origin.views.length) {
      const ending = await this.#playback.rest(script.job);
      if (ending === "busy") throw new DeskError("not_responding", "The program did not come to rest.");
      if (ending === "gone" && this.#lastAction?.tool !== "window") {
        throw new DeskError("not_found", "The program has gone.");
      }
      if (this.#playback.standingRefusal) {
        throw new DeskError("failed", "An earlier refusal is still on show, and may be about this row too.");
      }
      await this.#requireNoComplaint();
    }
    const dialog = await script.stage.router.strayDialog(this.#playback.runner);
    if (dialog) throw new DeskError("blocked", `No step dealt with the dialog ${quote(dialog.title)}.`);
  }

  async #requireNoComplaint(): Promise<void> {
    const { reaction, last } = this.#run.watch;
    const objects = await this.#run.look(() =>
      !!reaction && !!last && complaints(reaction.origin, last).length > 0
    );
    if (objects) throw new DeskError("failed", "The program has marked a field as wrong.");
  }

  async #endWith(first: StepFault): Promise<Ending> {
    const late = await this.#awaitOverdue(first).catch((thrown) => StepFault.of(undefined, thrown));
    const fault = late instanceof Refusal ? late : first;
    const words = fault instanceof Refusal ? fault.words ?? "" : await this.#words({ anew: true });
    const isUnanswered = late !== true && !(late instanceof Refusal);
    const saved = Object.fromEntries(
      Object.entries(this.#options.cells.saved).filter(([name]) => !this.#unproven.has(name)),
    );
    return {
      status: this.#statusAfter(fault),
      words,
      saved,
      fault,
      isUntouched: !this.#hasActed,
      isUnanswered,
    };
  }

  /** Resolves to whether the program has answered the commit, however late. Throws if its answer is a refusal. */
  async #awaitOverdue(fault: StepFault): Promise<boolean> {
    const [sought, { reaction }] = [this.#overdue, this.#run.watch];
    if (!sought || !reaction || !this.#isCommitted || fault instanceof Refusal || this.#options.isHalted()) {
      return true;
    }
    const standing = this.#playback.standingRefusal;
    const answered = await this.#run.look((session, { signal }) =>
      awaitLateAnswer(
        session,
        { watch: this.#run.watch, triggers: this.#playback.triggers, signal, sought },
        reaction,
      )
    );
    await this.#playback.handle({ anew: true });
    // The program has done its work, and shows the same refusal as before in place of what was awaited.
    const { last } = this.#run.watch;
    const isRefusedAgain = reaction.worked && last && reaction.signsOfWork(last).length === 0 &&
      reaction.fresh(last, sought).length === 0 && this.#playback.standingRefusal;
    if (isRefusedAgain) throw isRefusedAgain;
    return answered || standing !== undefined;
  }

  #statusAfter(fault: StepFault): Status {
    if (!this.#isCommitted) return "failed";
    // To answer a question is no confirmation if a refusal follows.
    if (fault instanceof Refusal) {
      return this.#isPartlyIn || this.#confirmation === "message" ? "unknown" : "failed";
    }
    const turn = this.#turn;
    const isTidyingUp = turn &&
      !possibly([turn.step, ...turn.following()], (step) => isCheck(step) || !!step.commits);
    return this.#confirmation === "message" && isTidyingUp && roleOf(turn.step) !== "value"
      ? "ok"
      : "unknown";
  }

  /** What the program has said since the commit, or since the record began. */
  async #words({ anew }: { anew: boolean }): Promise<string> {
    const { watch } = this.#run;
    const before = (this.#isCommitted ? watch.reaction?.origin : undefined) ?? this.#start;
    const said = await this.#run.look(async (session, { signal }) => ({
      text: programWords(before, await watch.scene(session, { anew, signal })),
    })).catch(() => undefined);
    return said?.text ?? "";
  }
}
