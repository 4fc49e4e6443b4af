/** Follows paths through menus with the real pointer, as a person would. */
import { DeskError } from "../../../domain/errors.ts";
import { LEFT_CLICK } from "../../../domain/input/pointer.ts";
import { sameName } from "../../../domain/plain_name.ts";
import type { MenuEntry } from "../../../domain/ports/tree.ts";
import { listed, quote } from "../../../domain/text.ts";
import { type Node, nodeAt } from "../../../domain/tree/view.ts";
import { withHandle } from "../../../domain/windows/window.ts";
import type { Call, Where } from "../../call.ts";
import { act, type Performed } from "../../act.ts";
import type { Undone } from "../../guarded_input.ts";
import type { Outcome } from "../../results/outcome.ts";
import { mention } from "../../results/rows.ts";
import type { Session } from "../../session.ts";
import { aim } from "../../targeting/aim.ts";
import { toWindow } from "../../targeting/approach.ts";
import { toPoint } from "../../targeting/points.ts";
import { findWindow, type ResolvedPoint, type ResolvedTarget, useWindow } from "../../targeting/resolve.ts";
import {
  awaitClosing,
  closeAll,
  contentsOf,
  type Level,
  opened,
  openMenus,
  overflowButtons,
  startingPoints,
  steadyLevel,
} from "./levels.ts";

/** Where a path through the menus led. */
export interface MenuResult {
  readonly path: readonly string[];
  /** What the submenu there holds. Absent if a command was run. */
  readonly items?: readonly MenuEntry[];
}

function leadsOn({ element: { role, expanded } }: Node): boolean {
  return expanded !== undefined || role === "tabitem" || role === "group";
}

function entryOf(node: Node, index: number): MenuEntry {
  const { name, disabled, toggle } = node.element;
  const position = name === "" ? index + 1 : undefined;
  return { name, position, disabled, checked: toggle === "checked", items: leadsOn(node) ? [] : undefined };
}

/** The item of that name, or without one at that position. It must be enabled. */
function itemNamed(name: string, items: readonly Node[]): Node {
  const named = items.filter(({ element }, index) => sameName(element.name || `${index + 1}`, name));
  // A ribbon's group is often called after its chief command.
  const item = named.find(({ element }) => element.role !== "group") ?? named[0];
  if (item?.element.disabled) {
    throw new DeskError(
      "disabled",
      `The menu item ${quote(name)} is disabled. Call state to see what it needs.`,
    );
  }
  if (item) return item;
  const positions = items.flatMap(({ element }, index) => element.name === "" ? [index + 1] : []).join(", ");
  const names = [
    listed(items.map(({ element }) => element.name).filter(Boolean), 60),
    positions && `${positions}, which have no names (click the menu and take a screenshot to see them)`,
  ].filter(Boolean).join(", or ");
  throw new DeskError(
    "not_found",
    `The menu has no item ${quote(name)}, so nothing was run. Choose from ${names}.`,
  );
}

/** Clicks an item of the level. */
async function press(session: Session, { target }: Level, node: Node, call: Call): Promise<void> {
  const window = withHandle(target.snapshot.windows, node.locator.window) ?? target.window;
  await call.input.click(await aim(session, { ...target, window, node }, call), LEFT_CLICK);
}

/** Where a path starts in a window: its menu bar, else its tabs and toolbars, else what they have no room for. */
async function startingLevel(
  session: Session,
  target: ResolvedTarget,
  name: string | undefined,
  call: Call,
): Promise<Level> {
  const { signal } = call;
  const { bar, others } = startingPoints(target);
  const holds = (items: readonly Node[]): boolean =>
    items.some(({ element }) => name === undefined || sameName(element.name, name));
  if (holds(bar)) return { target, items: bar };
  const level = { target, items: [...bar, ...others] };
  for (const button of holds(others) ? [] : overflowButtons(others)) {
    await press(session, level, button, call);
    const overflow = await opened(session, target, signal);
    if (overflow && holds(overflow.items)) return overflow;
    level.items.push(...overflow?.items ?? []);
    await closeAll(session, target, call);
  }
  if (level.items.length > 0) return level;
  throw new DeskError(
    "not_found",
    "This window shows no menu bar. Call state, and click its buttons or ribbon.",
  );
}

async function contextMenu(session: Session, target: ResolvedPoint, { input, signal }: Call): Promise<Level> {
  await input.click(target, { ...LEFT_CLICK, button: "right" });
  const level = await opened(session, target, signal);
  if (level) return level;
  const called = mention(session, target.node ?? target.window);
  throw new DeskError(
    "not_found",
    `${called} opened no context menu. Call state, and click its buttons or ribbon.`,
  );
}

/** What lies behind a submenu, a drop-down button, a tab or a group. */
async function enter(session: Session, level: Level, node: Node, call: Call): Promise<Level> {
  const { signal } = call;
  const { role, name, selected } = node.element;
  if (role === "group" || (role === "tabitem" && selected)) {
    return { ...level, items: contentsOf(level.target, node) };
  }
  await press(session, level, node, call);
  const choose = (now: ResolvedTarget): Node[] =>
    nodeAt(now.snapshot, node.locator)?.element.selected ? contentsOf(now, node) : [];
  const next = role === "tabitem"
    ? await steadyLevel(session, level.target, { choose, signal })
    : await opened(session, level.target, signal);
  if (next) return next;
  throw new DeskError("failed", `The submenu ${quote(name)} did not open. Call state.`);
}

/** Opens the menus along the path. Gives the last of them, and the command there unless the path ends at a submenu. */
async function follow(
  session: Session,
  start: ResolvedTarget,
  path: readonly string[],
  call: Call,
): Promise<{ level: Level; command?: Node }> {
  const { point } = start;
  let level = point
    ? await contextMenu(session, { ...start, point }, call)
    : await startingLevel(session, start, path[0], call);
  for (const [step, name] of path.entries()) {
    const node = itemNamed(name, level.items);
    const { role, toggle } = node.element;
    const isLast = step === path.length - 1;
    // A ribbon's drop-down button says only that it stays down, so a path that goes on is taken at its word.
    const dropsDown = !isLast && role !== "menuitem" && role !== "checkbox" && toggle !== undefined;
    if (leadsOn(node) && !(isLast && role === "splitbutton") || dropsDown) {
      level = await enter(session, level, node, call);
    } else if (isLast) return { level, command: node };
    else {throw new DeskError(
        "invalid",
        `${quote(name)} is a command and has no submenu. End the path there.`,
      );}
  }
  return { level };
}

/** Runs the command at the end of the path, or lists the submenu there. No menu stays open, however it ends. */
async function choose(
  session: Session,
  start: ResolvedTarget,
  path: readonly string[],
  call: Call,
): Promise<Performed<MenuResult>> {
  const close = async (call: Call): Promise<Undone> => ({
    restored: openMenus(await closeAll(session, start, call), start) === 0,
  });
  const { level, command } = await call.input.withUndo(call, () => follow(session, start, path, call), close);
  if (!command) {
    await close(call);
    const items = level.items.map(entryOf).filter((_, at) => level.items[at]?.element.role !== "group");
    return { result: { path, items }, final: true };
  }
  await press(session, level, command, call).catch(async (error: unknown) => {
    await close(call).catch(() => {});
    throw error;
  });
  await awaitClosing(session, { before: start, open: level.target }, call.signal);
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

/** Runs the command at the end of the path, or lists the submenu there. With a target, from its context menu. */
export async function useMenu(
  session: Session,
  place: Where,
  path: readonly string[],
  call: Call,
): Promise<Outcome & MenuResult> {
  const inBar = place.target === undefined;
  const items = inBar && await unopenedItems(session, place, path, call);
  if (items) return { verb: "menu", inputSent: false, effectSeen: true, news: [], path, items };
  const action = { verb: "menu", place, approach: inBar ? toWindow : toPoint };
  return await act(session, call, action, async (target: ResolvedTarget) => {
    return await choose(session, inBar ? await closeAll(session, target, call) : target, path, call);
  });
}
