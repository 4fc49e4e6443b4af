/** Reads windows into snapshots. */
import { DeskError, hasCode, ignoring } from "../domain/errors.ts";
import type { Scan } from "../domain/tree/element.ts";
import type { ScanScope } from "../domain/tree/scan_scope.ts";
import {
  appearance,
  type Node,
  rowsOf,
  type Snapshot,
  unseen,
  type View,
  viewOf,
} from "../domain/tree/view.ts";
import { familyOf, ownerChain, type Window } from "../domain/windows/window.ts";
import { mention } from "./results/rows.ts";
import type { Session } from "./session.ts";
import { listWindows } from "./window_list.ts";

/** Windows that one snapshot reads at most. */
const MOST_VIEWS = 8;

const FROZEN = "the program is not responding";
const CLOSED = "it has closed";

/** The open windows, and what stops a read of them. */
export interface ReadOptions {
  readonly all: readonly Window[];
  readonly signal: AbortSignal;
  readonly scope?: ScanScope;
}

/** What a scope asks of one of the windows. Only the first is read in part: its dialogs and popups are shown whole. */
function scopeFor(
  window: Window,
  scope: ScanScope | undefined,
  { isFirst }: { isFirst: boolean },
): ScanScope | undefined {
  if (!scope || (scope.extent === "part" && !isFirst)) return undefined;
  return scope.target?.window === window.handle ? scope : { ...scope, target: undefined };
}

/** Each window's scan, or why it has none. The last are read first, for they are the dialogs and menus. */
async function scanAll(
  session: Session,
  windows: readonly Window[],
  { signal, scope }: ReadOptions,
): Promise<Map<Window, Scan | string>> {
  const scans = new Map<Window, Scan | string>();
  const frozen = new Set<number>();
  for (const [at, window] of [...windows.entries()].reverse()) {
    if (window.hung || frozen.has(window.pid)) scans.set(window, FROZEN);
    else if (window.placement === "minimized") continue;
    else if (at >= MOST_VIEWS) scans.set(window, "too many windows are open; name this one");
    else {
      try {
        scans.set(
          window,
          await session.tree.scan(window, signal, scopeFor(window, scope, { isFirst: at === 0 })),
        );
      } catch (error) {
        signal.throwIfAborted();
        if (!hasCode(error, "not_responding", "stale", "failed", "elevated", "unsupported")) throw error;
        if (error.code === "not_responding") frozen.add(window.pid);
        scans.set(
          window,
          frozen.has(window.pid) ? FROZEN : error.code === "stale" ? CLOSED : error.message,
        );
      }
    }
  }
  return scans;
}

/** Exactly these windows. One that cannot be read gets an empty view that says why. */
export async function readWindows(
  session: Session,
  windows: readonly Window[],
  options: ReadOptions,
): Promise<Snapshot> {
  const start = performance.now();
  const scans = await scanAll(session, windows, options);
  const monitors = session.windows.monitors().map(({ bounds }) => bounds);
  const taken = new Set<string>();
  const views = windows.map((window): View => {
    const scan = scans.get(window);
    if (typeof scan !== "object") return { window, nodes: [], partial: scan };
    const view = viewOf(window, scan, {
      screens: window.handle < 0 ? [window.bounds] : monitors,
      taken: window.kind === "popup" ? taken : new Set(),
    });
    for (const { element, locator } of window === windows.at(-1) ? [] : rowsOf(view)) {
      taken.add(appearance({ ...element, name: locator.name }));
    }
    return view;
  });
  return session.lastSnapshot = {
    views,
    windows: options.all,
    scope: options.scope,
    took: performance.now() - start,
  };
}

/**
 * The window with its dialogs and popups, and with its `owners` if asked: what is done in a dialog shows in them.
 * Throws if nothing of them can be read.
 */
export async function readFamily(
  session: Session,
  window: Window,
  { owners, ...options }: ReadOptions & { owners: boolean },
): Promise<Snapshot> {
  const above = owners ? ownerChain(window, options.all).slice(1).reverse() : [];
  const snapshot = await readWindows(session, [...above, ...familyOf(window, options.all)], options);
  const partial = snapshot.views.find((view) => view.window === window)?.partial;
  if (!partial || snapshot.views.some(({ nodes }) => nodes.length > 0)) return snapshot;
  const called = mention(session, window);
  if (partial === FROZEN) {
    throw new DeskError(
      "not_responding",
      `${called} is not responding. Wait, then try again; other windows work.`,
    );
  }
  session.windows.checkReachable(window);
  throw new DeskError(
    "failed",
    `${called} could not be read: ${partial.replace(/\.$/, "")}. Try screenshot.`,
  );
}

/** One control as it is now, in view or not, unless it has gone or has another name. */
export async function readAlone(
  { tree }: Session,
  { locator }: Pick<Node, "locator">,
  signal: AbortSignal,
): Promise<Node | undefined> {
  const element = await tree.inspect(locator, signal).catch(ignoring("stale", "unsupported"));
  return element?.name === locator.name ? unseen({ element, locator }) : undefined;
}

/** The windows of `before` as they are now, and those that have opened since. */
export async function readAgain(session: Session, before: Snapshot, signal: AbortSignal): Promise<Snapshot> {
  const now = await readListed(session, before, signal);
  // A window that closed meanwhile has outdated the list: a menu's command may have opened a dialog by now.
  return now.views.some(({ partial }) => partial === CLOSED)
    ? await readListed(session, before, signal)
    : now;
}

async function readListed(session: Session, before: Snapshot, signal: AbortSignal): Promise<Snapshot> {
  const all = await listWindows(session);
  const known = new Set(before.windows.map(({ handle }) => handle));
  const kept = before.views.flatMap((view) => all.filter(({ handle }) => handle === view.window.handle));
  const related = (popup: Window): boolean =>
    kept.length === 0 || kept.some(({ pid, handle }) => pid === popup.pid || handle === popup.owner);
  const opened = all.filter((window) =>
    !known.has(window.handle) && (window.kind !== "popup" || related(window))
  );
  return await readWindows(session, [...kept, ...opened.reverse()], { all, signal, scope: before.scope });
}
