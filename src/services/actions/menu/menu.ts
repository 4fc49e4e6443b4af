/** Runs, lists and finds the commands of menus, ribbons and toolbars. */
import { sameName } from "../../../domain/plain_name.ts";
import type { MenuEntry } from "../../../domain/ports/tree.ts";
import { act, type Performed } from "../../act.ts";
import type { Call, Where } from "../../call.ts";
import type { Outcome } from "../../results/outcome.ts";
import type { Session } from "../../session.ts";
import { toWindow } from "../../targeting/approach.ts";
import { toPoint } from "../../targeting/points.ts";
import { findWindow, type ResolvedTarget, useWindow } from "../../targeting/resolve.ts";
import { awaitClosing, closeAfterLooking, closeUntil, undoOpening } from "./closing.ts";
import { checkMenusRow } from "./context_menu.ts";
import { findCommands, type FoundCommands } from "./find.ts";
import { entryOf, follow, press } from "./paths.ts";

/** What to do in the menus. With `find`, the path only says where to look. */
export interface MenuRequest {
  readonly path: readonly string[];
  readonly find?: string;
}

/** Where a path through the menus led. It has neither `items` nor `found` if a command was run. */
export interface MenuResult extends Partial<FoundCommands> {
  readonly path: readonly string[];
  /** What the submenu there holds. */
  readonly items?: readonly MenuEntry[];
}

/** Does what was asked. No menu stays open, however it ends. */
async function choose(
  session: Session,
  start: ResolvedTarget,
  { path, find }: MenuRequest,
  call: Call,
): Promise<Performed<MenuResult>> {
  const closingAfterFailure = <T>(work: () => Promise<T>): Promise<T> =>
    call.input.withUndo(call, work, (undoing) => undoOpening(session, start, undoing));
  if (find !== undefined) {
    const found = await closingAfterFailure(() => findCommands(session, start, { text: find, path }, call));
    return { result: { path, ...found }, final: true };
  }
  const { level, command } = await closingAfterFailure(async () => {
    const end = await follow(session, start, path, call);
    if (end.command) await checkMenusRow(session, start, call.signal);
    return end;
  });
  if (!command) {
    await closeAfterLooking(session, start, call);
    const items = level.items.map(entryOf).filter((_, at) => level.items[at]?.element.role !== "group");
    return { result: { path, items }, final: true };
  }
  // The click may have run the command, so closing the menus after it undoes nothing.
  const open = await press(session, level, command, call).catch(async (error: unknown) => {
    await undoOpening(session, start, call).catch(() => {});
    throw error;
  });
  await awaitClosing(session, { before: start, open }, call.signal);
  return { result: { path }, target: start };
}

/** The items at the end of a path through a classic menu, which can be read while it is closed. */
async function unopenedItems(
  session: Session,
  where: Where,
  path: readonly string[],
  call: Call,
): Promise<MenuEntry[] | undefined> {
  const window = useWindow(session, await findWindow(session, where), call);
  let entries = await session.tree.menuBar(window, call.signal);
  for (const name of path) entries = entries?.find((entry) => sameName(entry.name, name))?.items;
  // Programs fill some submenus only as they open.
  return entries?.some(({ name }) => name !== "") ? entries : undefined;
}

/** Runs the command at the end of the path, lists the submenu there, or finds commands. With a target, in its context menu. */
export async function useMenu(
  session: Session,
  place: Where,
  request: MenuRequest,
  call: Call,
): Promise<Outcome & MenuResult> {
  const { path, find } = request;
  const inBar = place.target === undefined;
  const items = inBar && find === undefined && await unopenedItems(session, place, path, call);
  if (items) return { verb: "menu", inputSent: false, effectSeen: true, news: [], path, items };
  const intent = find === undefined ? "command" : "view";
  const action = { verb: "menu", place, approach: inBar ? toWindow : toPoint, intent } as const;
  return await act(session, call, action, async (target: ResolvedTarget) => {
    const start = inBar ? await closeUntil(session, { start: target, from: target }, call) : target;
    return await choose(session, start, request, call);
  });
}
