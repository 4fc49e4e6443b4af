/** Finds commands by a part of their names, through closed menus and a ribbon's tabs. It runs none. */
import { type Coverage, wholeUnless } from "../../../domain/coverage.ts";
import { hasCode } from "../../../domain/errors.ts";
import { hasArea } from "../../../domain/geometry.ts";
import { plainName, sameName } from "../../../domain/plain_name.ts";
import type { MenuEntry } from "../../../domain/ports/tree.ts";
import { quote } from "../../../domain/text.ts";
import { type Node, nodeAt } from "../../../domain/tree/view.ts";
import type { Call } from "../../call.ts";
import type { Session } from "../../session.ts";
import { refresh, type ResolvedTarget } from "../../targeting/resolve.ts";
import { closeAfterLooking, closeUntil, openMenus } from "./closing.ts";
import { contentsOf, type Level, overflowButtons, startingPoints } from "./levels.ts";
import { enter, entryOf, follow, leadsOn } from "./paths.ts";

/** How long menus are opened for. What is left then is named in the reply. */
const SEARCH_MS = 25_000;

/** Levels that are gone into. A menu of folders can lead on for ever. */
const DEEPEST = 6;

/** Commands that are listed at most. */
const MOST_FOUND = 40;

/** A command or a submenu, and the path to it. */
export interface FoundCommand extends MenuEntry {
  readonly above: readonly { readonly name: string }[];
}

/** What a search of the menus found. */
export interface FoundCommands {
  readonly found: readonly FoundCommand[];
  readonly coverage: Coverage;
}

/** The names that lead to an item. */
type Path = readonly string[];

/** Whether the tab is one of a ribbon, whose open tab holds groups of commands. Other tabs hold documents or settings. */
function isRibbonTab(target: ResolvedTarget, { parent }: Node): boolean {
  const open = parent?.children.find(({ element }) => element.selected);
  const groups = open ? contentsOf(target, open).filter(({ element }) => element.role === "group") : [];
  return groups.length > 0 && groups.every(({ visible }) => visible.height < target.window.bounds.height / 3);
}

/** One search. It goes depth first, and closes only as many menus as it must to get to the next. */
class MenuSearch {
  readonly found: FoundCommand[] = [];
  /** The submenus that were not looked into. */
  readonly skipped: Path[] = [];
  readonly #session: Session;
  readonly #start: ResolvedTarget;
  readonly #call: Call;
  readonly #text: string;
  readonly #end = performance.now() + SEARCH_MS;

  constructor(session: Session, start: ResolvedTarget, text: string, call: Call) {
    this.#session = session;
    this.#start = start;
    this.#text = plainName(text);
    this.#call = call;
  }

  consider(entry: MenuEntry, path: Path): void {
    if (!plainName(entry.name).includes(this.#text)) return;
    this.found.push({ ...entry, items: entry.items && [], above: path.map((name) => ({ name })) });
  }

  /** Searches a menu that was read while it was closed. A submenu that is filled only as it opens is opened. */
  async inClosed(entries: readonly MenuEntry[], path: Path): Promise<void> {
    for (const entry of entries.filter(({ name }) => name !== "")) {
      this.consider(entry, path);
      const inner = [...path, entry.name];
      if (entry.items?.some(({ name }) => name !== "")) await this.inClosed(entry.items, inner);
      else if (entry.items && !entry.disabled) {
        await this.#into(
          inner,
          async () => (await follow(this.#session, this.#start, inner, this.#call)).level,
        );
        await closeAfterLooking(this.#session, this.#start, this.#call);
      }
    }
  }

  /** Searches what is on show in a level, and behind it. */
  async inOpen(first: Level, path: Path, items = first.items): Promise<void> {
    let level = first;
    const overflows = path.length === 0 ? overflowButtons(items) : [];
    for (const [index, item] of items.entries()) {
      const { role, name, disabled } = item.element;
      const isOverflow = overflows.includes(item);
      // A group's commands are on the level too.
      if (role === "group") continue;
      if (!isOverflow) this.consider(entryOf(item, index), path);
      if (disabled || !(leadsOn(item) || isOverflow)) continue;
      const inner = isOverflow ? path : [...path, name || `${index + 1}`];
      const node = level.items.find(({ locator }) => locator.id === item.locator.id) ??
        level.items.find(({ element }) => element.role === role && sameName(element.name, name));
      if (!node) this.skipped.push(inner);
      else if (await this.#into(inner, () => this.#enter(level, node))) {
        level = await this.#backTo(level, path);
      }
    }
  }

  /** The first click after another menu can be spent on ending that menu's hold on the pointer. */
  #enter(level: Level, node: Node): Promise<Level> {
    const open = (): Promise<Level> => enter(this.#session, level, node, this.#call);
    return open().catch(async (error: unknown) => {
      if (!hasCode(error, "failed")) throw error;
      const now = await this.#session.tree.inspect(node.locator, this.#call.signal);
      if (now.expanded !== false) throw error;
      return await open();
    });
  }

  /** Resolves to whether it tried to open the submenu. */
  async #into(path: Path, open: () => Promise<Level>): Promise<boolean> {
    if (path.length > DEEPEST || performance.now() > this.#end) {
      this.skipped.push(path);
      return false;
    }
    const level = await open().catch((error: unknown) => {
      // One submenu that is empty or out of reach does not end the search.
      if (!hasCode(error, "failed", "disabled")) throw error;
      this.skipped.push(path);
    });
    if (level) await this.inOpen(level, path);
    return true;
  }

  /** The level again, with its submenus closed. Escape closes one level in some toolkits, and all in others. */
  async #backTo(level: Level, path: Path): Promise<Level> {
    const [session, start, call] = [this.#session, this.#start, this.#call];
    const depth = openMenus(level.target, start);
    const isEnough = (now: ResolvedTarget): boolean =>
      !level.items.some(({ locator }) => nodeAt(now.snapshot, locator)?.element.expanded) &&
      openMenus(now, start) <= depth + 1;
    const from = await refresh(session, start, call.signal);
    const target = await closeUntil(
      session,
      { start, from, isEnough: depth > 0 ? isEnough : undefined },
      call,
    );
    const items = level.items.map((item) => nodeAt(target.snapshot, item.locator) ?? item);
    if (items.some((item, at) => item !== level.items[at] && hasArea(item.visible))) return { target, items };
    await closeAfterLooking(session, start, call);
    return (await follow(session, start, path, call)).level;
  }
}

/** Searches the window's menu bar, toolbars and ribbon. The tab that was open is open again afterwards. */
async function searchWindow(
  session: Session,
  start: ResolvedTarget,
  search: MenuSearch,
  call: Call,
): Promise<void> {
  const { bar, others } = startingPoints(start);
  const closed = await session.tree.menuBar(start.window, call.signal, { anyToolkit: true });
  if (closed) await search.inClosed(closed, []);
  const isTab = ({ element }: Node): boolean => element.role === "tabitem";
  const tabs = others.filter((node) => isTab(node) && isRibbonTab(start, node));
  const open = tabs.find(({ element }) => element.selected);
  const onOpenTab = new Set(open ? contentsOf(start, open) : []);
  const commands = [...closed ? [] : bar, ...others.filter((node) => !isTab(node))]
    .filter((node) => !onOpenTab.has(node));
  const items = [...commands, ...tabs];
  await search.inOpen({ target: start, items }, []);
  if (!open || tabs.length === 1) return;
  await follow(session, await refresh(session, start, call.signal), [open.element.name], call);
}

/** The commands whose names hold `text`: under `path`, in the context menu at the point, or in the whole window. */
export async function findCommands(
  session: Session,
  start: ResolvedTarget,
  { text, path }: { text: string; path: Path },
  call: Call,
): Promise<FoundCommands> {
  const search = new MenuSearch(session, start, text, call);
  if (path.length === 0 && !start.point) await searchWindow(session, start, search, call);
  else {
    const { level, command } = await follow(session, start, path, call);
    if (command) search.consider(entryOf(command, 0), path.slice(0, -1));
    else await search.inOpen(level, path);
  }
  await closeAfterLooking(session, start, call);
  const { found, skipped } = search;
  const named = skipped.slice(0, 8).map((path) => quote(path.join(" > "))).join(", ");
  const lacks = found.length > MOST_FOUND
    ? `${found.length - MOST_FOUND} more match; give more of the name`
    : skipped.length > 0
    ? `not searched: ${named}${skipped.length > 8 ? " and more" : ""}; give one as path`
    : undefined;
  return { found: found.slice(0, MOST_FOUND), coverage: wholeUnless(lacks) };
}
