/** Keeps input out of dialogs that whoever asked for it did not reckon with. */
import { pick } from "../domain/selectors/matching.ts";
import { parseTarget } from "../domain/selectors/selector.ts";
import { rowsOf, type Snapshot } from "../domain/tree/view.ts";
import { familyOf, ownerChain, type Window, withHandle } from "../domain/windows/window.ts";
import { parseWindowId } from "../domain/windows/window_ids.ts";
import { namesDialog } from "../domain/windows/window_match.ts";
import type { Call, Trace, Where } from "./call.ts";
import { DetailedError } from "./results/errors.ts";
import { mention } from "./results/rows.ts";
import { FIRST_PAGE, type State, stateOf } from "./results/state.ts";
import type { Session } from "./session.ts";
import { currentWindow, matchWindows } from "./targeting/windows.ts";
import { readWindows } from "./tree_service.ts";
import { listWindows } from "./window_list.ts";

/** The window class of Windows' own message boxes, which need no owner. */
const MESSAGE_BOX = "#32770";

/** A dialog has opened that the call does not address. */
export class DialogOpened extends DetailedError {
  override readonly isFinal = true;
  readonly dialog: Window;
  /** Whether it came after some of the call's input, and so may be the program's answer to that. */
  readonly afterInput: boolean;

  constructor(
    session: Session,
    dialog: Window,
    { afterInput = false, state }: { afterInput?: boolean; state?: State } = {},
  ) {
    const called = mention(session, dialog);
    const message = afterInput
      ? `The program answered with a dialog, ${called}, and may not have taken the input. Deal with it, then check.`
      : `A dialog has opened, ${called}, so no input was sent. Deal with it, or name it as window.`;
    super(afterInput ? "failed" : "blocked", message, { state });
    this.dialog = dialog;
    this.afterInput = afterInput;
  }
}

/** A place, the windows that are open, and those of them that its author has reckoned with. */
interface Attempt {
  readonly place: Where;
  readonly all: readonly Window[];
  readonly expected: Set<number>;
}

/** The open windows, less any modal dialog that came up in a window in use after its last reply. */
export function knownWindows({ ids, reported }: Session, all: readonly Window[]): Set<number> {
  const isLate = ({ handle, owner = 0 }: Window): boolean =>
    !ids.has(handle) && reported.has(owner) && withHandle(all, owner)?.disabled === true;
  return new Set(all.filter((window) => !isLate(window)).map(({ handle }) => handle));
}

/** The topmost dialog of the program of `window` that has not been reckoned with. */
export function newDialog(
  window: Window | undefined,
  { all, expected }: Omit<Attempt, "place">,
): Window | undefined {
  const root = window && ownerChain(window, all).at(-1);
  if (!root) return undefined;
  const isBlocked = !!withHandle(all, window.handle)?.disabled;
  const family = familyOf(root, all);
  const unowned = all.filter((other) =>
    other.pid === root.pid && !family.includes(other) && (isBlocked || other.className === MESSAGE_BOX)
  );
  // A drop-down can be a window like any other, but it has no title and blocks nothing.
  return [...unowned.reverse(), ...family].findLast(({ kind, handle, title }) =>
    kind === "window" && handle !== root.handle && !expected.has(handle) && (title !== "" || isBlocked)
  );
}

function namesIt(session: Session, dialog: Window, { place, all }: Omit<Attempt, "expected">): boolean {
  const { window: name } = place;
  return name !== undefined &&
    (parseWindowId(name) === undefined
      ? namesDialog(name, dialog, all)
      : matchWindows(session, name, all).includes(dialog));
}

/** Whether the target means anything in the windows behind the dialog. */
function isFoundBehind(dialog: Window, target: string, { windows, views }: Snapshot): boolean {
  const [family, parsed] = [familyOf(dialog, windows), parseTarget(target)];
  const behind = views.filter(({ window }) => !withHandle(family, window.handle));
  return typeof parsed !== "number" && pick(parsed, behind).length > 0;
}

/** Whether the call's element is in the dialog, and its selector means nothing in the windows behind. */
function isFoundThereAlone(dialog: Window, target: string, { target: node, snapshot }: Trace): boolean {
  return !!snapshot && !!withHandle(familyOf(dialog, snapshot.windows), node?.locator.window) &&
    !isFoundBehind(dialog, target, snapshot);
}

/** Whether a step that has yet to run names the dialog, or has a selector for something that is in it alone. */
export async function isAddressedBy(
  session: Session,
  { dialog, place }: { dialog: Window; place: Where },
  signal: AbortSignal,
): Promise<boolean> {
  const all = await listWindows(session);
  if (namesIt(session, dialog, { place, all })) return true;
  const parsed = place.target === undefined ? 0 : parseTarget(place.target);
  if (typeof parsed === "number") return false;
  const snapshot = await readWindows(session, ownerChain(dialog, all).reverse(), { all, signal });
  return pick(parsed, snapshot.views).length > 0 && !isFoundBehind(dialog, place.target ?? "", snapshot);
}

/**
 * Throws unless the call, as far as it has been resolved, addresses any new dialog of its window: by naming it, or
 * something that is found in it alone. A dialog that has been addressed is expected from then on.
 */
export function guardDialogs(session: Session, attempt: Attempt, { trace }: Call): void {
  const { place: { target }, all, expected } = attempt;
  const dialog = newDialog(trace.window ?? currentWindow(session, all), attempt);
  if (!dialog) return;
  const isAddressed = namesIt(session, dialog, attempt) ||
    (target !== undefined && isFoundThereAlone(dialog, target, trace));
  if (!isAddressed) throw new DialogOpened(session, dialog);
  for (const { handle } of ownerChain(dialog, all)) expected.add(handle);
}

/** The same failure with the dialog's rows. A batch shows those among its changes instead. */
export async function withDialogShown(
  session: Session,
  error: DialogOpened,
  { history, signal }: Call,
): Promise<DialogOpened> {
  if (history) return error;
  const { dialog, afterInput } = error;
  const { views } = await readWindows(session, [dialog], { all: await listWindows(session), signal });
  const sections = views.map((view) => ({ view, nodes: rowsOf(view) }));
  const state = stateOf(session, { sections, others: [] }, FIRST_PAGE);
  return new DialogOpened(session, dialog, { afterInput, state });
}
