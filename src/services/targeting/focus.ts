/** Sees to it that input goes to the window that was meant, and only to one that may have it. */
import { DeskError } from "../../domain/errors.ts";
import { formatPoint, type Point } from "../../domain/geometry.ts";
import { word } from "../../domain/text.ts";
import type { Located } from "../../domain/tree/element.ts";
import { blockerOf, hostOf, type Window, withHandle } from "../../domain/windows/window.ts";
import { mention } from "../results/rows.ts";
import type { Session } from "../session.ts";
import type { ResolvedTarget } from "./resolve.ts";

/** Throws unless the window may be acted on at all. */
export function checkAllowed(session: Session, window: Window): void {
  if (window.client && !session.policy.names(window.program)) {
    throw new DeskError(
      "denied",
      `${mention(session, window)} is the client's own window. Name another window, or ask the person ` +
        `to act there (--allow-app ${word(window.program)} lifts this).`,
    );
  }
  session.windows.checkReachable(window);
}

/** Throws unless the window would take input now. */
export function checkReady(session: Session, window: Window, all: readonly Window[]): void {
  checkAllowed(session, window);
  if (!window.hung && !window.disabled) return;
  const called = mention(session, window);
  if (window.hung) {
    throw new DeskError("not_responding", `${called} is not responding. Wait, then try again.`);
  }
  const dialog = blockerOf(window, all);
  throw new DeskError(
    "blocked",
    dialog
      ? `${called} is blocked by its dialog ${mention(session, dialog)}. Deal with that first.`
      : `${called} takes no input at present. Call state to see why.`,
  );
}

/** Brings the window to the front if it is not there. Resolves to whether that was needed. */
export async function raise(session: Session, window: Window, all: readonly Window[]): Promise<boolean> {
  const { windows } = session;
  // Raising a popup's owner would close the popup.
  if (window.kind === "popup" || (window.placement !== "minimized" && await windows.hasFocus(window))) {
    return false;
  }
  if (await windows.focus(hostOf(window, all))) return true;
  throw new DeskError(
    "blocked",
    `Windows would not bring ${mention(session, window)} to the front, so no input was sent. ` +
      `Close whatever holds the focus, or use set or click with background.`,
  );
}

/** Whether keys pressed now would reach the window. */
export function holdsKeyboard(session: Session, window: Window, all: readonly Window[]): Promise<boolean> {
  return session.windows.hasFocus(hostOf(window, all));
}

/** Gives the window the keyboard that one of its popups has taken, or has left to nobody. */
export async function takeKeyboardBack(
  { windows }: Session,
  { window, snapshot }: Pick<ResolvedTarget, "window" | "snapshot">,
): Promise<void> {
  windows.checkReachable(window);
  await windows.focus(hostOf(window, snapshot.windows));
}

/** The element that has the keyboard. A tooltip that was activated has no use for it, so its window gets it back first. */
export async function keyboardHolder(
  session: Session,
  target: Pick<ResolvedTarget, "window" | "snapshot">,
  signal: AbortSignal,
): Promise<Located | undefined> {
  const holder = await session.tree.focused(target.window, signal);
  if (holder?.element.role !== "tooltip") return holder;
  await takeKeyboardBack(session, target);
  return await session.tree.focused(target.window, signal);
}

/** The window that a click at the point would reach, if it is one that the model may know of. */
export async function windowAt(
  { windows, policy }: Session,
  point: Point,
  { all, near }: { all: readonly Window[]; near?: Window },
): Promise<Window> {
  const handle = await windows.at(point, near);
  const window = withHandle(all, handle);
  if (window) return window;
  const other = withHandle(await windows.list(), handle);
  const at = formatPoint(point);
  throw other && !policy.shows(other)
    ? new DeskError("denied", `${at} is in a program that is off limits. Choose another place.`)
    : new DeskError("blocked", `${at} is in no window that can be used. Call state, then aim again.`);
}
