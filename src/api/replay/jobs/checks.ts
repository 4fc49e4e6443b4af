import { DeskError } from "../../../domain/errors.ts";
import { complaints } from "../../../domain/jobs/reaction.ts";
import { needsElements, type Sought } from "../../../domain/jobs/scene.ts";
import { quote } from "../../../domain/text.ts";
import {
  type Answer,
  awaitCondition,
  awaitLateAnswer,
  awaitReading,
} from "../../../services/jobs/awaiting.ts";
import { formatWanted, WAIT_SECONDS } from "../../../services/queries/wait.ts";
import type { Playback, Turn } from "../play/playback.ts";
import type { Run } from "../play/run.ts";
import { soughtIn } from "../play/script.ts";
import type { Proof } from "./proof.ts";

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

/** Runs a record's steps that look, so that they find the program's answer to this record and not to the last. */
export class Checks {
  /** The columns that were saved with nothing to show that they are about this record. */
  readonly unproven: Set<string> = new Set();
  readonly #run: Run;
  readonly #playback: Playback;
  readonly #proof: Proof;
  /** The condition that a step has given up on. */
  #overdue?: Sought;

  constructor(run: Run, playback: Playback, proof: Proof) {
    this.#run = run;
    this.#playback = playback;
    this.#proof = proof;
  }

  async take(turn: Turn): Promise<void> {
    const { step: { tool, save }, args, cells, isHandling } = turn;
    const sought = soughtBy(turn);
    const matters = !isHandling && (this.#proof.isCommitted || save !== undefined);
    const answer = sought && matters ? await this.#awaitAnswer(turn, sought) : undefined;
    await turn.call(args);
    if (!sought || !answer) return;
    this.#overdue = undefined;
    const { ending, text, inDialog } = answer;
    // Of several texts that match, the step itself would take the first, which may be an earlier record's.
    if (save !== undefined && tool === "wait" && text) cells.save(save, text);
    if (save !== undefined && ending !== "fresh") this.unproven.add(save);
    if (ending !== "fresh" && (ending !== "standing" || tool !== "wait")) return;
    if (ending === "standing") await this.requireNoComplaint();
    const isMessage = sought.text !== undefined && sought.until !== "gone" && !inDialog;
    this.#proof.confirm(isMessage ? "message" : "sign");
  }

  /** Throws if the program has marked a field as wrong since the commit. */
  async requireNoComplaint(): Promise<void> {
    const { reaction, last } = this.#run.watch;
    const objects = await this.#run.look(() =>
      !!reaction && !!last && complaints(reaction.origin, last).length > 0
    );
    if (objects) throw new DeskError("failed", "The program has marked a field as wrong.");
  }

  /** Resolves to whether the program has answered the commit, however late. Throws if its answer is a refusal. */
  async awaitOverdue(): Promise<boolean> {
    const { watch } = this.#run;
    const [sought, { reaction }] = [this.#overdue, watch];
    if (!sought || !reaction || !this.#proof.isCommitted) return true;
    const ending = await this.#playback.watching((session, watching) =>
      awaitLateAnswer(session, { ...watching, sought }, reaction)
    );
    const refusal = this.#playback.standingRefusal;
    // The program has done its work, and shows the same refusal as before in place of what was awaited.
    const isDone = reaction.worked && watch.last && reaction.signsOfWork(watch.last).length === 0 &&
      reaction.fresh(watch.last, sought).length === 0;
    if (refusal && isDone) throw refusal;
    return ending === "answered" || refusal !== undefined;
  }

  /** Throws unless the step can run and find the program's answer, or fail in its own words. */
  async #awaitAnswer({ step, args }: Turn, sought: Sought): Promise<Answer | undefined> {
    const { reaction } = this.#run.watch;
    if (!reaction) return undefined;
    const seconds = Number(args.timeout ?? args.seconds ?? WAIT_SECONDS);
    const check = { sought, seconds, pace: this.#run.paceOf(step), saves: step.save !== undefined };
    const awaiting = step.tool === "read" ? awaitReading : awaitCondition;
    const answer = await this.#playback.watching(
      (session, watching) => awaiting(session, { ...watching, ...check }, reaction),
      seconds,
    );
    const { ending } = answer;
    if (ending === "fresh" || ending === "standing") return answer;
    if (ending === "stale" || ending === "absent") this.#overdue = sought;
    if (step.tool === "read" && (ending === "absent" || ending === "dialog")) return answer;
    throw unanswered(answer, sought, seconds);
  }
}
