/** Closes menus, and sees that they have closed. */
import { DeskError } from "../../../domain/errors.ts";
import { poll } from "../../../domain/time.ts";
import { type Node, nodeAt } from "../../../domain/tree/view.ts";
import { type Window, withHandle } from "../../../domain/windows/window.ts";
import type { Call } from "../../call.ts";
import type { Undone } from "../../guarded_input.ts";
import type { Session } from "../../session.ts";
import { holdsKeyboard } from "../../targeting/focus.ts";
import { refresh, type ResolvedTarget } from "../../targeting/resolve.ts";
import { listWindows } from "../../window_list.ts";
import { isCommand, onShow } from "./levels.ts";

/** How long one level of a menu gets to close. */
const CLOSE_MS = 500;

/** How many menus are open, counting a bar that has the keyboard and the popups that have come since `start`. */
export function openMenus(target: ResolvedTarget, start: ResolvedTarget): number {
  const nodes = onShow(target);
  const items = nodes.filter(({ element }) => element.role === "menuitem");
  const isNewPopup = ({ locator: { window } }: Node): boolean =>
    withHandle(target.snapshot.windows, window)?.kind === "popup" &&
    !withHandle(start.snapshot.windows, window);
  const commands = nodes.filter((node) => isCommand(node) && isNewPopup(node));
  const popups = new Set([...items, ...commands].map(({ locator }) => locator.window));
  popups.delete(target.window.handle);
  // A menu that is drawn inside its window either says that it is open, or was not there before.
  const before = new Set(onShow(start).map(({ element }) => element.id));
  const inside = nodes.filter(({ element, locator }) =>
    element.role === "menu" && locator.window === target.window.handle &&
    (element.expanded || !before.has(element.id))
  );
  const expanded = items.filter(({ element }) => element.expanded);
  const holdsKeys = items.some(({ element }) => element.focused);
  return popups.size + inside.length + expanded.length + Number(holdsKeys);
}

/** Whether a drop-down has closed between the two reads, and left the keyboard with its toolbar. */
function leftKeyboardInToolbar(before: ResolvedTarget, now: ResolvedTarget): boolean {
  return onShow(before).some(({ element, locator }) =>
    element.keepsKeyboard && element.expanded && nodeAt(now.snapshot, locator)?.element.expanded === false
  );
}

/**
 * Presses Escape until `isEnough`, and only while a menu is open: once more would close a dialog. `from` is a read
 * that no input has followed.
 */
export async function closeUntil(
  session: Session,
  { start, from, isEnough }: {
    start: ResolvedTarget;
    from: ResolvedTarget;
    isEnough?: (now: ResolvedTarget) => boolean;
  },
  { input, signal }: Call,
): Promise<ResolvedTarget> {
  let target = from;
  while (
    openMenus(target, start) > 0 && !isEnough?.(target) &&
    await holdsKeyboard(session, target.window, target.snapshot.windows)
  ) {
    const last = target;
    const escape = (): Promise<void> =>
      input.press({ ...last, node: undefined }, { modifiers: [], key: "escape" });
    await escape();
    const fewer = await poll(async () => {
      target = await refresh(session, last, signal);
      return openMenus(target, start) < openMenus(last, start);
    }, { milliseconds: CLOSE_MS, tries: 2, signal });
    if (!fewer) break;
    if (leftKeyboardInToolbar(last, target)) await escape();
  }
  return target;
}

/** Closes every menu that it can, and gives the window as it then is. */
export async function closeAll(session: Session, start: ResolvedTarget, call: Call): Promise<ResolvedTarget> {
  return await closeUntil(session, { start, from: await refresh(session, start, call.signal) }, call);
}

function showsMenu(now: ResolvedTarget, start: ResolvedTarget): boolean {
  const before = new Set(onShow(start).map(({ element }) => element.id));
  return openMenus(now, start) > 0 &&
    onShow(now).some(({ element }) => element.role === "menuitem" && !before.has(element.id));
}

/** The undo of opening menus. */
export async function undoOpening(session: Session, start: ResolvedTarget, call: Call): Promise<Undone> {
  const restored = !showsMenu(await closeAll(session, start, call), start);
  return { restored, note: restored ? undefined : "The menu is still open." };
}

/** Closes the menus that were only looked at. Throws if one stays, since it would take the next input. */
export async function closeAfterLooking(session: Session, start: ResolvedTarget, call: Call): Promise<void> {
  if ((await undoOpening(session, start, call)).restored) return;
  throw new DeskError(
    "failed",
    "No command was run, but the menu does not close. Call state to see its items.",
  );
}

/** Waits for the popups of a path to go after its command. One that fades out would be reported as having opened. */
export async function awaitClosing(
  session: Session,
  { before, open }: { before: ResolvedTarget; open: ResolvedTarget },
  signal: AbortSignal,
): Promise<void> {
  const popups = open.snapshot.windows.filter(({ kind, handle }) =>
    kind === "popup" && !withHandle(before.snapshot.windows, handle)
  );
  const areGone = (all: Window[]): boolean => popups.every(({ handle }) => !withHandle(all, handle));
  await poll(() => listWindows(session).then(areGone), { milliseconds: CLOSE_MS, signal });
}
