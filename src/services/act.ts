/** The one path that every action on a window takes. A guard that is added here holds for all of them. */
import type { Change } from "../domain/changes/changes.ts";
import type { Circumstances } from "../domain/changes/settling.ts";
import { DeskError, hasCode } from "../domain/errors.ts";
import { leadingLabel } from "../domain/selectors/selector.ts";
import { type Node, nodeAt, type Snapshot } from "../domain/tree/view.ts";
import { type Window, withHandle } from "../domain/windows/window.ts";
import type { Call, Place } from "./call.ts";
import { DialogOpened, guardDialogs, knownWindows, withDialogShown } from "./dialog_guard.ts";
import { checkNotQuestioned, guardInnerDialogs } from "./inner_dialogs.ts";
import { RecordMoved } from "./record_moved.ts";
import { watchOpaqueAreas } from "./opaque_areas.ts";
import { errorLines, refusedForm } from "./page_trouble.ts";
import type { Outcome } from "./results/outcome.ts";
import { elementRef, windowRef } from "./results/rows.ts";
import type { Session } from "./session.ts";
import { compare, settle, type Settled } from "./settle.ts";
import { followEntry } from "./tables/edited_row.ts";
import { noteGiven, takenBack } from "./taken_back.ts";
import { checkAllowed, checkReady } from "./targeting/focus.ts";
import type { ResolvedTarget } from "./targeting/resolve.ts";
import { currentWindow, errorListing } from "./targeting/windows.ts";
import type { Entry } from "./values_set.ts";
import { listWindows } from "./window_list.ts";

/** How often an action is aimed anew at a row that moves before its first input, as in a grid that a timer feeds. */
const MOST_AIMS = 4;

/** After so long it is not aimed anew, because another search of its table would not end in time. */
const AIMING_MS = 15_000;

/**
 * What an action means for the values that earlier steps have set.
 * - `command`: the program may act on them, so they must still stand
 * - `entry`: it gives its control a value, which becomes one of them
 * - `view`: it changes only what is on show
 */
export type Intent = "command" | "entry" | "view";

/** What an action is measured against. One that is aimed at the whole desktop has no window. */
export type Baseline = Partial<ResolvedTarget> & Pick<ResolvedTarget, "snapshot" | "origin">;

/** What an action is, apart from its own step. */
export interface ActionPlan<P extends Place, Target extends Baseline> extends Pick<Circumstances, "aim"> {
  readonly verb: string;
  readonly place: P;
  /** Resolves the place and gets it ready: `toPoint`, `toControl`, `toKeyboard`, `toWindow` or `toFrame`. */
  readonly approach: (session: Session, place: P, call: Call) => Promise<Target>;
  /** Whether a window that is blocked or frozen will do. */
  readonly anyWindow?: boolean;
  /** Whether it is aimed at no window, as a chord is that Windows itself answers. */
  readonly onDesktop?: boolean;
  /** A `command`, unless this says otherwise. */
  readonly intent?: Intent | ((target: Target) => Intent);
}

/** What a step tells {@link act}. */
export interface Performed<Result> {
  /** What it adds to the outcome. */
  readonly result: Result;
  /** Whether it has seen its own effect, so that the lack of any other is no news. */
  readonly confirmed?: boolean;
  /** Whether there is nothing to wait for or compare, as when it found nothing to do. */
  readonly final?: boolean;
  /** What it came to act on, if that is not what it was given. */
  readonly target?: Baseline;
  /** How things stood before its last input, if that is the one whose reaction is awaited. */
  readonly since?: Snapshot;
  /** How the program came to rest, if the step had to wait for that itself. */
  readonly settled?: Settled;
  /** What later steps are to know of the value that it gave. */
  readonly entry?: Entry;
  /** Throws if the program, once it has settled, shows that the input went astray. */
  readonly verify?: (after: Snapshot) => void;
  /** Whether `result` tells this change already. */
  readonly covers?: (change: Change) => boolean;
}

/** Throws if the place leaves the window to a default that has closed. Whatever is in front now was not meant. */
function checkDefaultWindow(
  session: Session,
  { window, target, picture, x }: Place,
  all: readonly Window[],
): void {
  const named = window !== undefined || picture !== undefined ||
    (x !== undefined && session.pointsMeanScreen) ||
    (target !== undefined && leadingLabel(target) !== undefined);
  if (named || session.lastUsed.length === 0 || currentWindow(session, all)) return;
  const message = "The window last used has closed, so nothing was done. Name one as window. Open windows:";
  throw errorListing(session, { code: "stale", message, windows: all });
}

/** Resolves and approaches the place, then checks it against the windows as they are at the last moment. */
async function reach<P extends Place, Target extends Baseline>(
  session: Session,
  { place, approach, anyWindow, onDesktop }: ActionPlan<P, Target>,
  call: Call,
): Promise<Target> {
  const { steps } = call;
  await steps?.awaitLateDialog(session, place, call.signal);
  const before = await listWindows(session);
  if (!onDesktop) checkDefaultWindow(session, place, before);
  const expected = steps?.expectedWindows(session, before) ?? knownWindows(session, before);
  const guard = (all: readonly Window[]): void => guardDialogs(session, { place, all, expected }, call);
  const target = await approach(session, place, call).catch(async (error: unknown) => {
    // A dialog that nobody expected explains more than what it led to.
    if (steps && hasCode(error, "blocked", "not_found", "ambiguous")) guard(await listWindows(session));
    throw error;
  });
  // A busy program holds up its read, and may have opened a dialog by the end of it.
  const all = await listWindows(session);
  if (steps || target.window) guard(all);
  call.input.expect(all);
  if (!target.window) return target;
  const window = withHandle(all, target.window.handle);
  if (!window) throw new DeskError("stale", "The window has closed. Call state to see what is open.");
  if (anyWindow) checkAllowed(session, window);
  else checkReady(session, window, all);
  if (!anyWindow) guardInnerDialogs({ ...target, window }, place, call);
  return target;
}

/** Resolves, approaches, guards, performs `step`, settles and compares. */
export function act<P extends Place, Target extends Baseline, Result extends object>(
  session: Session,
  call: Call,
  action: ActionPlan<P, Target>,
  step: (target: Target) => Promise<Performed<Result>>,
): Promise<Outcome & Result>;
export function act<P extends Place, Target extends Baseline>(
  session: Session,
  call: Call,
  action: ActionPlan<P, Target>,
  step: (target: Target) => Promise<void>,
): Promise<Outcome>;
export async function act<P extends Place, Target extends Baseline>(
  session: Session,
  call: Call,
  action: ActionPlan<P, Target>,
  step: (target: Target) => Promise<Performed<object> | void>,
): Promise<Outcome> {
  const start = performance.now();
  for (let aims = 1;; aims++) {
    try {
      return await actOnce(session, call, action, step);
    } catch (error) {
      if (error instanceof DialogOpened) throw await withDialogShown(session, error, call);
      const mayAimAgain = aims < MOST_AIMS && performance.now() - start < AIMING_MS;
      if (!(error instanceof RecordMoved) || call.input.mayHaveActed || !mayAimAgain) throw error;
    }
  }
}

/** Throws if the action is a command, and a value that an earlier step has set no longer stands. */
async function checkValuesSet(
  session: Session,
  { window, snapshot }: Baseline,
  intent: Intent,
  { steps, signal }: Call,
): Promise<void> {
  steps?.values.review(snapshot);
  if (intent === "command" && window) await steps?.values.check(session, { window, snapshot, signal });
}

/** Tells the steps that follow what the action has done. `entered` is the control that it gave a value. */
function noteValuesSet(
  { steps }: Call,
  { intent, entered, entry }: { intent: Intent; entered?: Node; entry?: Entry },
): void {
  if (intent === "command") steps?.values.noteCommand();
  if (intent === "entry" && entered) steps?.values.remember(entered, entry);
}

async function actOnce<P extends Place, Target extends Baseline>(
  session: Session,
  call: Call,
  action: ActionPlan<P, Target>,
  step: (target: Target) => Promise<Performed<object> | void>,
): Promise<Outcome> {
  const { signal, trace } = call;
  const reached = await reach(session, action, call);
  const intent = typeof action.intent === "function" ? action.intent(reached) : action.intent ?? "command";
  await checkValuesSet(session, reached, intent, call);
  // A list of steps has checked its own values, and may well begin on a form that was cleared.
  const losses = takenBack(session, reached, { refuses: intent === "command" && !call.steps });
  const repaints = await watchOpaqueAreas(session, reached, signal);
  signal.throwIfAborted();
  const start = performance.now();
  const performed: Partial<Performed<object>> = await step(reached) ?? {};
  const { result, confirmed = false, final, target = reached, since, settled, covers, entry } = performed;
  const { window, node, point, snapshot, origin, earlier } = target;
  const done = {
    verb: action.verb,
    window: window && windowRef(session, window),
    element: node && elementRef(session, node),
    point,
    inputSent: call.input.hasSent,
    ...result,
  };
  if (final) {
    if (intent === "entry") noteValuesSet(call, { intent, entered: node });
    return { ...done, effectSeen: true, news: losses };
  }
  const watched = since ? { snapshot: since } : { snapshot, earlier, aim: action.aim };
  const { after, reacted, reactedOutsideLists } = settled ??
    await settle(session, watched, { confirmed, signal });
  performed.verify?.(after);
  if (intent === "entry" && window && node?.element.role !== "button") {
    checkNotQuestioned(window, { before: snapshot, after }, call);
  }
  const trouble = window && session.browser.troubleSince(window.handle, start);
  if (trouble?.refusal && intent === "command") throw refusedForm(trouble.refusal);
  const entered = node && followEntry(session, { node, after, isText: trace.secret === false });
  noteValuesSet(call, { intent, entered, entry });
  if (intent === "command") session.given = [];
  else if (intent === "entry" && node && entered) noteGiven(session, node, entered);
  const { changes, news } = compare(session, { origin, after, covers }, call);
  const isShown = reacted || confirmed || news.length > 0;
  const repainted = isShown ? undefined : await repaints?.();
  const effectSeen = isShown || !!repainted?.length;
  if (!effectSeen) call.history?.markUnanswered(snapshot);
  // Rows that a timer brings are no answer to a button which has kept the keyboard.
  const mayBeChance = reacted && !reactedOutsideLists && node && nodeAt(after, node.locator)?.element.focused;
  if (!effectSeen || mayBeChance) call.steps?.noteSilence(node);
  const causes = effectSeen || !trouble ? [] : errorLines(trouble);
  return { ...done, effectSeen, changes, repainted, news: [...losses, ...news, ...causes] };
}
