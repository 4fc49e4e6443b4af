/** Waits for a program to answer a command, so that what it showed for the last record is not taken for this one's. */
import { controlOf } from "../../domain/jobs/form.ts";
import { awaitsPerson, newWords, type Reaction, tellingChanges } from "../../domain/jobs/reaction.ts";
import { type Scene, type Sighting, sightings, type Sought, viewsFor } from "../../domain/jobs/scene.ts";
import { poll } from "../../domain/time.ts";
import { withHandle } from "../../domain/windows/window.ts";
import { windowsNamed } from "../../domain/windows/window_match.ts";
import type { Session } from "../session.ts";
import { listWindows } from "../window_list.ts";
import { LATE_ANSWER_MS, type Pace } from "./pace.ts";
import type { ProgramWatch } from "./program_watch.ts";
import type { Triggers } from "./triggers.ts";

/** How long a program gets to enable again what it has disabled. */
const WORK_MS = 15_000;

/** What is watched meanwhile. */
export interface Watching {
  readonly watch: ProgramWatch;
  readonly triggers?: Triggers;
  readonly signal: AbortSignal;
}

/** A `wait` or a `read` that is about to run. */
export interface Check {
  readonly sought: Sought;
  readonly seconds: number;
  readonly pace: Pace;
  /** Whether it keeps what it finds. */
  readonly saves: boolean;
}

/** Why waiting any longer is pointless: a dialog has opened, or the program has gone. */
export type Interruption = "dialog" | "gone";

/** How a wait for an answer ended. */
export interface Answer {
  /**
   * - `fresh`: what is sought has come since the command
   * - `standing`: it stood there before, and the program has reacted and come to rest
   * - `stale`: it stood there before, and nothing shows that it is about this record
   */
  readonly ending: "fresh" | "standing" | "stale" | "absent" | Interruption;
  /** What the element that showed it holds. */
  readonly text?: string;
  readonly inDialog?: boolean;
}

/** Asks about one scene after another. The first may be what the last step read. An entry of `on` ends it. */
function watchUntil<T>(
  session: Session,
  { watch, triggers, signal, sought, milliseconds }: Watching & { sought?: Sought; milliseconds: number },
  ask: (scene: Scene, isFirst: boolean) => T | undefined,
): Promise<T | "trigger" | undefined> {
  let looks = 0;
  const all = [...triggers?.conditions ?? [], ...sought ? [sought] : []];
  return poll(async () => {
    const scene = await watch.scene(session, { sought: all, anew: looks > 0, signal });
    return triggers?.isDue(scene) ? "trigger" : ask(scene, looks++ === 0);
  }, { milliseconds, tries: 2, signal });
}

/** `named` is the window in which the answer is awaited. */
function interruption(watch: ProgramWatch, scene: Scene, named?: string): Interruption | undefined {
  const { windows, views } = scene;
  if (watch.isGone(windows)) return "gone";
  const expected = [...watch.reaction?.before.windows ?? [], ...named ? windowsNamed(named, windows) : []];
  const opened = watch.newDialogs(windows).filter(({ handle }) => !withHandle(expected, handle));
  return views.some((view) => withHandle(opened, view.window.handle) && awaitsPerson(view))
    ? "dialog"
    : undefined;
}

function answerOf(ending: Answer["ending"], scene: Scene, { node, window }: Sighting): Answer {
  const text = node && (controlOf(node).value || node.element.name);
  return { ending, text, inDialog: withHandle(scene.windows, window)?.owner !== undefined };
}

/** Waits for the condition of a `wait` to come true as an answer to the command. */
export async function awaitCondition(
  session: Session,
  { sought, seconds, pace, saves, ...watching }: Watching & Check,
  reaction: Reaction,
): Promise<Answer | "trigger"> {
  const { watch } = watching;
  const start = performance.now();
  let unanswered: Answer = { ending: "absent" };
  const answer = await watchUntil(
    session,
    { ...watching, sought, milliseconds: seconds * 1_000 },
    (scene) => {
      const [[fresh], [standing]] = [reaction.fresh(scene, sought), sightings(scene, sought)];
      const interrupted = interruption(watch, scene, sought.window);
      if (fresh && !(sought.until === "gone" && interrupted === "gone")) {
        const [before] = sightings(reaction.origin, sought);
        pace.varies ||= !!sought.text && !!before && before.text !== fresh.text &&
          !sightings(scene, sought)[1];
        return answerOf("fresh", scene, fresh);
      }
      if (interrupted) return { ending: interrupted };
      unanswered = { ending: standing ? "stale" : "absent" };
      if (!standing || !reaction.reacted || reaction.signsOfWork(scene).length > 0) return undefined;
      // A message with a number in it is usually about one record, and one that is saved surely is.
      if (sought.text && /\d/.test(standing.text)) {
        const patienceMs = Math.min(pace.varies ? Infinity : pace.patienceMs, seconds * 900);
        if (saves || performance.now() - start < patienceMs) return undefined;
        pace.unanswered();
      }
      return answerOf("standing", scene, standing);
    },
  );
  return answer ?? unanswered;
}

/** Waits until what a `read` will find is the answer to the command: a form may be emptied first, and filled late. */
export async function awaitReading(
  session: Session,
  { sought, pace, ...watching }: Watching & Check,
  reaction: Reaction,
): Promise<Answer | "trigger"> {
  const { watch } = watching;
  const isFilled = ({ node }: Sighting): boolean => !node || controlOf(node).value?.trim() !== "";
  const wasFilled = sightings(reaction.origin, sought).some(isFilled);
  const judge = (scene: Scene, isFirst: boolean): Answer | undefined => {
    const waited = performance.now() - reaction.since;
    const fresh = reaction.fresh(scene, sought).find(isFilled);
    const interrupted = interruption(watch, scene);
    if (interrupted === "gone" || (interrupted && !fresh)) return { ending: interrupted };
    if (!interrupted && watch.isAtWork(scene)) return undefined;
    if (fresh) {
      pace.answered(isFirst ? 0 : waited);
      return answerOf("fresh", scene, fresh);
    }
    if (!reaction.reacted || viewsFor(scene, sought.window).length === 0) return undefined;
    const found = sightings(scene, sought);
    const wasEmptied = wasFilled && !found.some(isFilled);
    if (waited < Math.max(pace.patienceMs, wasEmptied ? LATE_ANSWER_MS : 0)) return undefined;
    pace.unanswered();
    return { ending: "standing" };
  };
  const answer = await watchUntil(session, { ...watching, sought, milliseconds: WORK_MS }, judge);
  if (answer) return answer;
  // Only a form that has been filled shows that a control which stays disabled is no sign of work.
  if (watch.last && reaction.fresh(watch.last, sought).some(isFilled)) watch.acceptSigns();
  const last = watch.last && judge(watch.last, true);
  return last ?? { ending: watch.last && sightings(watch.last, sought).length > 0 ? "stale" : "absent" };
}

/** When a program counts as at rest. */
export interface Rest {
  readonly pace: Pace;
  /** For how long it must have been still. */
  readonly quietMs?: number;
  /** Whether a reaction that says nothing, such as a form that is emptied, may yet be followed by an answer. */
  readonly needsWords?: boolean;
}

/** Waits until the program has reacted to the last command, if it does, and is at rest. */
export async function awaitRest(
  session: Session,
  { pace, quietMs = 0, needsWords, ...watching }: Watching & Rest,
): Promise<"rest" | "busy" | Interruption | "trigger"> {
  const { watch } = watching;
  const { reaction } = watch;
  const start = performance.now();
  let [previous, stillSince] = [watch.last, start];
  const ending = await watchUntil(session, { ...watching, milliseconds: WORK_MS }, (scene, isFirst) => {
    const now = performance.now();
    const interrupted = interruption(watch, scene);
    if (interrupted || !reaction) return interrupted ?? "rest";
    // A window that never stops changing is as still as it gets.
    if (previous && tellingChanges(previous, scene).length > 0 && now - start < 5 * quietMs) stillSince = now;
    previous = scene;
    if (isFirst || watch.isAtWork(scene) || now - stillSince < quietMs) return undefined;
    const isWordless = needsWords && !reaction.worked && newWords(reaction.origin, scene).length === 0;
    if (isWordless && now - reaction.since < LATE_ANSWER_MS) return undefined;
    if (reaction.reacted) return "rest";
    if (now - reaction.since < pace.patienceMs) return undefined;
    pace.unanswered();
    return "rest";
  });
  if (ending) return ending;
  watch.acceptSigns();
  return watch.last && watch.isAtWork(watch.last) ? "busy" : "rest";
}

/** Waits for a window that a step names. Resolves to whether it is a dialog that has opened since the command. */
export async function awaitWindow(
  session: Session,
  { name, ...watching }: Watching & { name: string },
): Promise<"new" | "old" | "absent" | Interruption | "trigger"> {
  const { watch } = watching;
  const judge = (scene: Scene): "new" | "old" | Interruption | undefined => {
    const found = sightings(scene, { window: name });
    if (found.length === 0) return interruption(watch, scene);
    return found.every(({ window }) => withHandle(watch.newDialogs(scene.windows), window)) ? "new" : "old";
  };
  return judge({ views: [], windows: await listWindows(session) }) ??
    await watchUntil(session, { ...watching, milliseconds: WORK_MS }, judge) ?? "absent";
}

/**
 * Waits for an answer that a step has given up on, which would otherwise be taken for that to the next record.
 * It is `silent` if none comes.
 */
export async function awaitLateAnswer(
  session: Session,
  { sought, ...watching }: Watching & { sought: Sought },
  reaction: Reaction,
): Promise<"answered" | "silent" | "trigger"> {
  const { watch } = watching;
  const judge = (scene: Scene): "answered" | undefined => {
    if (interruption(watch, scene) || reaction.fresh(scene, sought).length > 0) return "answered";
    return reaction.worked && !watch.isAtWork(scene) ? "answered" : undefined;
  };
  const ending = await watchUntil(session, { ...watching, sought, milliseconds: WORK_MS }, judge);
  // Other words may be a refusal, or only say that it is saving, so they count once nothing has followed them.
  const hasSpoken = watch.last && newWords(reaction.origin, watch.last).length > 0 &&
    !watch.isAtWork(watch.last);
  return ending ?? (hasSpoken ? "answered" : "silent");
}
