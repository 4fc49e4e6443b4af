/** Follows paths through menus with the real pointer, as a person would. */
import { DeskError } from "../../../domain/errors.ts";
import { LEFT_CLICK } from "../../../domain/input/pointer.ts";
import { sameName } from "../../../domain/plain_name.ts";
import type { MenuEntry } from "../../../domain/ports/tree.ts";
import { listed, quote } from "../../../domain/text.ts";
import { openingPoints } from "../../../domain/tree/click_points.ts";
import { type Node, nodeAt } from "../../../domain/tree/view.ts";
import { withHandle } from "../../../domain/windows/window.ts";
import type { Call } from "../../call.ts";
import type { Session } from "../../session.ts";
import { aim, type PointsOf } from "../../targeting/aim.ts";
import type { ResolvedTarget } from "../../targeting/resolve.ts";
import { closeAll } from "./closing.ts";
import { contextMenu } from "./context_menu.ts";
import { contentsOf, type Level, opened, overflowButtons, startingPoints, steadyLevel } from "./levels.ts";
import { scrollToItem, withHiddenItems } from "./long_menus.ts";

/** Whether there are more items behind the node. */
export function leadsOn({ element: { role, expanded } }: Node): boolean {
  return expanded !== undefined || role === "tabitem" || role === "group";
}

/** The node as a line of a listing. */
export function entryOf(node: Node, index: number): MenuEntry {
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

/** Clicks an item of the level. Resolves to the windows as they were just before. */
export async function press(
  session: Session,
  level: Level,
  item: Node,
  { points, ...call }: Call & { points?: PointsOf },
): Promise<ResolvedTarget> {
  const { level: { target }, node } = await scrollToItem(session, level, item, call);
  const window = withHandle(target.snapshot.windows, node.locator.window) ?? target.window;
  const aimed = await aim(session, { ...target, window, node }, { signal: call.signal, points });
  await call.input.click(aimed, LEFT_CLICK);
  return target;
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

/** What lies behind a submenu, a drop-down button, a tab or a group. */
export async function enter(session: Session, level: Level, node: Node, call: Call): Promise<Level> {
  const { signal } = call;
  const { role, name, selected } = node.element;
  if (role === "group" || (role === "tabitem" && selected)) {
    return { ...level, items: contentsOf(level.target, node) };
  }
  const before = await press(session, level, node, { ...call, points: openingPoints });
  const choose = (now: ResolvedTarget): Node[] =>
    nodeAt(now.snapshot, node.locator)?.element.selected ? contentsOf(now, node) : [];
  const next = role === "tabitem"
    ? await steadyLevel(session, level.target, { choose, signal })
    : await opened(session, before, signal);
  if (next) return await withHiddenItems(session, next, signal);
  throw new DeskError("failed", `The submenu ${quote(name)} did not open. Call state.`);
}

/** Opens the menus along the path. Gives the last of them, and the command there unless the path ends at a submenu. */
export async function follow(
  session: Session,
  start: ResolvedTarget,
  path: readonly string[],
  call: Call,
): Promise<{ level: Level; command?: Node }> {
  const { point } = start;
  let level = point
    ? await withHiddenItems(session, await contextMenu(session, { ...start, point }, call), call.signal)
    : await startingLevel(session, start, path[0], call);
  for (const [step, name] of path.entries()) {
    const node = itemNamed(name, level.items);
    const { role, toggle } = node.element;
    const isLast = step === path.length - 1;
    // A ribbon's drop-down button says only that it stays down, so a path that goes on is taken at its word.
    const dropsDown = !isLast && role !== "menuitem" && role !== "checkbox" && toggle !== undefined;
    // On a ribbon's tab, a split button stands for its own command.
    const isCommand = !leadsOn(node) || (isLast && step > 0 && role === "splitbutton");
    if (isCommand && isLast) return { level, command: node };
    if (isCommand && !dropsDown) {
      throw new DeskError("invalid", `${quote(name)} is a command and has no submenu. End the path there.`);
    }
    level = await enter(session, level, node, call);
  }
  return { level };
}
