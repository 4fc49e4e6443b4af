/** Menus that are taller than the screen, and scroll. */
import { DeskError, ignoring } from "../../../domain/errors.ts";
import { contains, hasArea, pointIn } from "../../../domain/geometry.ts";
import { quote } from "../../../domain/text.ts";
import { delay } from "../../../domain/time.ts";
import { type Node, nodeAt, unseen } from "../../../domain/tree/view.ts";
import { withHandle } from "../../../domain/windows/window.ts";
import type { Call } from "../../call.ts";
import type { Session } from "../../session.ts";
import { refresh, type ResolvedTarget } from "../../targeting/resolve.ts";
import type { Level } from "./levels.ts";

/** Items of one menu that are listed at most. */
const MOST_ITEMS = 1_000;

/** The share of its screen's height from which a menu may have more items than it shows. */
const TALL = 0.7;

/** Items that the highlight is moved by between two looks. */
const STRIDE = 8;

/** How long a program is left alone to take the keys that it has been sent. */
const KEYS_TAKEN_MS = 80;

/** The level with the items that its menu has scrolled away, and without the menu's arrows. */
export async function withHiddenItems(session: Session, level: Level, signal: AbortSignal): Promise<Level> {
  const menu = level.items.find(({ element }) => element.role === "menuitem")?.parent;
  if (!menu) return level;
  const screen = Math.min(...session.windows.monitors().map(({ bounds }) => bounds.height));
  const { height } = withHandle(level.target.snapshot.windows, menu.locator.window)?.bounds ?? menu.visible;
  if (!menu.element.scroll?.vertical && Math.min(height, menu.element.bounds.height) < screen * TALL) {
    return level;
  }
  const wanted = { query: { role: "menuitem" }, limit: MOST_ITEMS } as const;
  const found = await session.tree.search(menu.locator, wanted, signal).catch(
    ignoring("unsupported", "stale"),
  );
  const own = found?.matches.filter(({ locator }) => locator.parent?.id === menu.locator.id) ?? [];
  const shown = new Map(level.items.map((node) => [node.locator.id, node]));
  if (own.every(({ locator }) => shown.has(locator.id))) return level;
  return { ...level, items: own.map((item) => shown.get(item.locator.id) ?? unseen(item)) };
}

/** Whether at least half of the item shows, and no scroll arrow lies on its middle. */
function isClear({ element, visible, parent }: Node): boolean {
  const isOnIt = (other: Node): boolean =>
    other.element.role === "button" && contains(other.visible, pointIn(visible));
  return hasArea(visible) && visible.height * 2 >= element.bounds.height && !parent?.children.some(isOnIt);
}

/** The windows once the item has stopped moving. A busy program answers a read before it takes the keys. */
async function onceStill(
  session: Session,
  target: ResolvedTarget,
  item: Node,
  signal: AbortSignal,
): Promise<ResolvedTarget> {
  const topIn = ({ snapshot }: ResolvedTarget): number | undefined =>
    nodeAt(snapshot, item.locator)?.element.bounds.y;
  await delay(KEYS_TAKEN_MS, signal);
  const now = await refresh(session, target, signal);
  return topIn(now) === topIn(target) ? now : await onceStill(session, now, item, signal);
}

/** The level and its item once that is in view. Only the arrow keys scroll every kind of menu. */
export async function scrollToItem(
  session: Session,
  level: Level,
  item: Node,
  { input, signal }: Call,
): Promise<{ level: Level; node: Node }> {
  // Arrow keys are for a menu that has scrolled some items away, and for nothing else.
  if (level.items.every(({ visible }) => hasArea(visible))) return { level, node: item };
  let { target } = level;
  const place = level.items.indexOf(item);
  for (let presses = 0; presses <= level.items.length * 2; presses += STRIDE) {
    const now = level.items.map(({ locator }) => nodeAt(target.snapshot, locator));
    const node = presses === 0 ? item : now[place];
    if (node && isClear(node)) {
      return { level: { ...level, target }, node };
    }
    const firstShown = now.findIndex((other) => other && isClear(other));
    const key = place < firstShown ? "up" : "down";
    for (let step = 0; step < STRIDE; step++) {
      await input.press({ ...target, node: undefined }, { modifiers: [], key });
    }
    target = await refresh(session, target, signal);
    if (nodeAt(target.snapshot, item.locator)) target = await onceStill(session, target, item, signal);
  }
  throw new DeskError(
    "blocked",
    `The menu does not scroll to ${quote(item.element.name)}, so nothing was run.`,
  );
}
