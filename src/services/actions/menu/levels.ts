/** What can be chosen at each step of a path: in menus, on a ribbon's tabs, and in toolbars and their overflow. */
import { hasArea, type Rect } from "../../../domain/geometry.ts";
import { poll } from "../../../domain/time.ts";
import { roles } from "../../../domain/tree/roles.ts";
import type { ScanScope } from "../../../domain/tree/scan_scope.ts";
import { type Node, subtree } from "../../../domain/tree/view.ts";
import { withHandle } from "../../../domain/windows/window.ts";
import type { Session } from "../../session.ts";
import { refresh, type ResolvedTarget, viewsOf } from "../../targeting/resolve.ts";

/** How long a menu gets to open. */
const OPEN_MS = 2_000;

/** Reads that a menu gets however slow they are: one that is too early, and two that agree. */
const READS = 3;

const COMMANDS = roles("menuitem", "button", "splitbutton", "checkbox", "radiobutton");

/** One step of a path: the windows as they stand, and what can be chosen in them. */
export interface Level {
  readonly target: ResolvedTarget;
  readonly items: readonly Node[];
}

/** What can be seen in the target's window, its dialogs and its popups. */
export function onShow(target: ResolvedTarget): Node[] {
  return viewsOf(target).flatMap(({ nodes }) => nodes).filter(({ visible }) => hasArea(visible));
}

/** Whether the node is something that a path can end at. */
export function isCommand({ element, depth }: Node): boolean {
  return element.role === "menuitem" || (COMMANDS.has(element.role) && depth !== undefined);
}

function isInToolbar({ parent }: Node): boolean {
  return parent !== undefined && (parent.element.role === "toolbar" || isInToolbar(parent));
}

function menuItems(target: ResolvedTarget): Node[] {
  return onShow(target).filter(({ element }) => element.role === "menuitem");
}

/** The items of the menu bar, and the tabs and the toolbars' buttons, at which a path can start as well. */
export function startingPoints(target: ResolvedTarget): { bar: Node[]; others: Node[] } {
  const bar = menuItems(target).filter((node) => !isInToolbar(node));
  const isStart = (node: Node): boolean =>
    node.element.role === "tabitem" || (isCommand(node) && isInToolbar(node));
  return { bar, others: onShow(target).filter(isStart) };
}

function isWide({ width, height }: Rect): boolean {
  return width > height;
}

/** The buttons that show what a toolbar has no room for. Each is a strip across its toolbar's end, or has WPF's id. */
export function overflowButtons(items: readonly Node[]): Node[] {
  return items.filter((node) => {
    const { role, expanded, automationId, disabled, bounds } = node.element;
    const bar = node.parent?.element;
    const isAcross = !!bar && isWide(bar.bounds) !== isWide(bounds);
    const isLast = bar?.role === "toolbar" && node.parent?.children.at(-1) === node && isAcross;
    return !disabled &&
      (automationId === "OverflowButton" || (isLast && role === "menuitem" && expanded === false));
  });
}

/** The commands and groups in a group, or on a selected tab. Some ribbons keep them beside the tab, not in it. */
export function contentsOf(target: ResolvedTarget, { locator }: Node): Node[] {
  const all = onShow(target);
  const holder = all.find((node) => node.locator.id === locator.id);
  const isChoice = (node: Node): boolean =>
    node !== holder && (isCommand(node) || node.element.role === "group");
  const inside = (holder ? subtree(holder) : []).filter((node) => hasArea(node.visible) && isChoice(node));
  return inside.length > 0
    ? inside
    : all.filter((node) => isChoice(node) && node.element.role !== "menuitem");
}

/** What `choose` picks among the things on show, once there is something and it has stopped changing. */
export function steadyLevel(
  session: Session,
  before: ResolvedTarget,
  { choose, signal }: { choose: (now: ResolvedTarget) => Node[]; signal: AbortSignal },
): Promise<Level | undefined> {
  let last = "";
  return poll(async () => {
    const target = await refresh(session, before, signal);
    const items = choose(target);
    const seen = last;
    last = JSON.stringify(items.map(({ element, visible }) => [element.id, visible]));
    const isSteady = last === seen ||
      target.snapshot.views.every(({ atRest }) => atRest);
    return items.length > 0 && isSteady && { target, items };
  }, { milliseconds: OPEN_MS, tries: READS, signal });
}

function inScope(target: ResolvedTarget, scope: ScanScope | undefined): ResolvedTarget {
  return { ...target, snapshot: { ...target.snapshot, scope } };
}

/** The commands that have appeared in menus and popups since `before`. */
export async function opened(
  session: Session,
  before: ResolvedTarget,
  signal: AbortSignal,
): Promise<Level | undefined> {
  const old = new Set(onShow(before).map(({ element }) => element.id));
  const choose = (now: ResolvedTarget): Node[] => {
    const fresh = onShow(now).filter((node) => !old.has(node.element.id) && isCommand(node));
    const items = fresh.filter(({ element }) => element.role === "menuitem");
    const inPopup = ({ locator }: Node): boolean =>
      withHandle(now.snapshot.windows, locator.window)?.kind === "popup";
    // An overflow holds buttons as well as menus. A scrolling menu's arrows are buttons too, but have no name.
    return fresh.filter((node) =>
      items.includes(node) || (node.element.name !== "" && (inPopup(node) || isInToolbar(node)))
    );
  };
  const { scope } = before.snapshot;
  const level = await steadyLevel(session, inScope(before, { ...scope, menusOnly: true }), {
    choose,
    signal,
  });
  return level && { ...level, target: inScope(level.target, scope) };
}
