/** What holds between the steps of a batch, a steps file or a job's row. They were written before any of them ran. */
import { DeskError } from "../domain/errors.ts";
import { poll } from "../domain/time.ts";
import { roles } from "../domain/tree/roles.ts";
import type { Node, Snapshot } from "../domain/tree/view.ts";
import { familyOf, type Window } from "../domain/windows/window.ts";
import type { Where } from "./call.ts";
import { DialogOpened, isAddressedBy, knownWindows, newDialog } from "./dialog_guard.ts";
import type { StepResult } from "./results/batch.ts";
import type { Session } from "./session.ts";
import { currentWindow, matchWindows } from "./targeting/windows.ts";
import { ValuesSet } from "./values_set.ts";
import { listWindows } from "./window_list.ts";

/** How long a command that has shown no effect gets to open its dialog, if keys are to follow. */
const LATE_DIALOG_MS = 1_500;

const COMMANDS = roles("button", "splitbutton", "menuitem", "hyperlink");

/** A step, as far as its arguments tell. */
export interface StepPlace {
  readonly tool: string;
  /** Absent if its tool knows no windows. */
  readonly place?: Where;
  /** Whether it begins by pressing Enter. */
  readonly submits?: boolean;
}

/** A step that is about to run. */
export interface PlannedStep extends StepPlace {
  /** Whether it only looks, so that a dialog in its way does no harm. */
  readonly reads: boolean;
}

/** Runs the steps of one list, in the order in which it is given them. */
export class StepRunner {
  /** What the steps have set. */
  readonly values: ValuesSet = new ValuesSet();
  /** The step that is running, and the one after it if that can be told. */
  step?: StepPlace;
  next?: StepPlace;
  #windows?: Set<number>;
  #lateDialogUntil = 0;

  /** A runner for other steps, which reckon with the same windows as these do now. */
  fork(): StepRunner {
    const runner = new StepRunner();
    runner.#windows = this.#windows && new Set(this.#windows);
    return runner;
  }

  /** The open windows that the steps reckon with: those that were open at the start, and the dialogs addressed since. */
  expectedWindows(session: Session, all: readonly Window[]): Set<number> {
    const open = new Set(all.map(({ handle }) => handle));
    return this.#windows = (this.#windows ?? knownWindows(session, all)).intersection(open);
  }

  /** Runs `work` as the step. Throws if it would leave a new dialog unanswered, or does not do what it is for. */
  async run(
    session: Session,
    { step, next }: { step: PlannedStep; next?: StepPlace },
    work: () => Promise<StepResult>,
  ): Promise<StepResult> {
    const all = await listWindows(session);
    const dialog = this.#newDialog(session, all);
    if (dialog && !step.reads && !staysWith(session, dialog, { ...step, all })) {
      throw new DialogOpened(session, dialog);
    }
    [this.step, this.next] = [step, next];
    const result = await work();
    if (result.reply.fellShort) throw new DeskError("failed", result.reply.text);
    return result;
  }

  /** Throws unless what the last steps have set still stands in the latest read. */
  async finish(
    session: Session,
    signal: AbortSignal,
    snapshot: Snapshot | undefined = session.lastSnapshot,
  ): Promise<void> {
    if (snapshot) await this.values.checkAtEnd(session, { snapshot, signal });
  }

  /** Whether the next step goes on in the dialog, so that its author expected it. */
  async nextAnswers(session: Session, dialog: Window, signal: AbortSignal): Promise<boolean> {
    const place = this.next?.place;
    return place !== undefined && await isAddressedBy(session, { dialog, place }, signal);
  }

  /** Takes note of a step on `node` that has shown no effect. */
  noteSilence(node: Node | undefined): void {
    if (node && COMMANDS.has(node.element.role)) this.#lateDialogUntil = performance.now() + LATE_DIALOG_MS;
  }

  /** Holds back a step with no target while a dialog may be on its way, because keys go to whatever has the focus. */
  async awaitLateDialog(session: Session, { target }: Where, signal: AbortSignal): Promise<void> {
    const milliseconds = this.#lateDialogUntil - performance.now();
    if (target !== undefined || milliseconds <= 0) return;
    await poll(async () => this.#newDialog(session, await listWindows(session)), { milliseconds, signal });
  }

  #newDialog(session: Session, all: readonly Window[]): Window | undefined {
    return newDialog(currentWindow(session, all), { all, expected: this.expectedWindows(session, all) });
  }
}

/** Whether the step is for the dialog or the window behind it. Its own action then decides if it may go on. */
function staysWith(
  session: Session,
  dialog: Window,
  { place, all }: StepPlace & { all: readonly Window[] },
): boolean {
  if (!place) return false;
  return place.window === undefined ||
    matchWindows(session, place.window, all).some((window) => familyOf(window, all).includes(dialog));
}
