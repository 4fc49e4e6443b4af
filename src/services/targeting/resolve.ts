/** Turns the `window` and `target` arguments into what they name. */
import type { Coverage } from "../../domain/coverage.ts";
import { DeskError, hasCode } from "../../domain/errors.ts";
import type { Point } from "../../domain/geometry.ts";
import { likeliest, pick, withFieldsForCaptions } from "../../domain/selectors/matching.ts";
import { leadingLabel, parseTarget, type Selector } from "../../domain/selectors/selector.ts";
import { poll } from "../../domain/time.ts";
import { isField } from "../../domain/tree/captions.ts";
import type { Locator } from "../../domain/tree/element.ts";
import { COLLECTIONS } from "../../domain/tree/roles.ts";
import type { ScanScope } from "../../domain/tree/scan_scope.ts";
import { type Node, nodeAt, type Snapshot, subtree, type View } from "../../domain/tree/view.ts";
import { familyOf, type Window, withHandle } from "../../domain/windows/window.ts";
import type { Call, Where } from "../call.ts";
import { mention } from "../results/rows.ts";
import type { Session } from "../session.ts";
import { readAgain, readFamily } from "../tree_service.ts";
import { listWindows } from "../window_list.ts";
import { anchored, labelledNode } from "./labelled.ts";
import { ambiguous, type Found, notFound, search } from "./search.ts";
import { goesThroughTable, searchTables } from "./table_search.ts";
import { checkNoTwin, checkNoTwinField } from "./twins.ts";
import { matchWindows, rememberWindow, resolveWindow } from "./windows.ts";

/** Milliseconds that a selector waits for its element to appear and be enabled. */
const GRACE = 1_500;

/** How often a search of a table is begun again because its rows have moved under it. */
const MOST_UPSETS = 2;

/** What a call is about, freshly read: a window, and perhaps an element and a point in it. */
export interface ResolvedTarget {
  /** The window that holds the element, if there is one. */
  readonly window: Window;
  readonly node?: Node;
  /** Where a click has just been shown to reach it. */
  readonly point?: Point;
  /** When that was shown, on the clock of `performance`. */
  readonly hitAt?: number;
  /** Whether the element had to be selected to bring it into view. */
  readonly wasSelected?: boolean;
  readonly snapshot: Snapshot;
  /** The call's first snapshot, from before anything was raised or scrolled into view. */
  readonly origin: Snapshot;
  /** The last snapshot before this call. */
  readonly earlier?: Snapshot;
}

/** A target that has an element. */
export type ResolvedElement = ResolvedTarget & { readonly node: Node };

/** A target that has a point. */
export type ResolvedPoint = ResolvedTarget & { readonly point: Point };

/** Reading takes a disabled element as it is; acting waits for it, and watches the window's owners too. */
export type Purpose = "read" | "act";

/** A window among all that are open. */
export interface ListedWindow {
  readonly window: Window;
  readonly all: readonly Window[];
  /** The element whose label led to the window. */
  readonly labelled?: Locator;
}

/** Whether the target has an element. */
export function hasElement(target: ResolvedTarget): target is ResolvedElement {
  return target.node !== undefined;
}

/** The views of the target's window and of its dialogs and popups. */
export function viewsOf({ window, snapshot }: ResolvedTarget): View[] {
  const family = familyOf(window, snapshot.windows).map(({ handle }) => handle);
  return snapshot.views.filter((view) => family.includes(view.window.handle));
}

/** The window that the arguments lead to, before anything is read. A label leads to its own. */
export async function findWindow(session: Session, { window: name, target }: Where): Promise<ListedWindow> {
  const all = await listWindows(session);
  const label = target === undefined ? undefined : leadingLabel(target);
  if (label === undefined) return { window: resolveWindow(session, name, all), all };
  const labelled = session.labels.locate(label);
  const window = resolveWindow(session, session.ids.give(labelled.window), all);
  const holds = (named: Window): boolean => familyOf(named, all).includes(window);
  if (name === undefined || matchWindows(session, name, all).some(holds)) return { window, all, labelled };
  throw new DeskError(
    "invalid",
    `[${label}] is in ${mention(session, window)}, not in that window. Leave window out.`,
  );
}

/** Makes the window the one that the call is about, and the default for later calls. */
export function useWindow(session: Session, { window, all }: ListedWindow, call: Call): Window {
  rememberWindow(session, window, all);
  return call.trace.window = window;
}

/** Reads a window, and makes it the default. */
export async function readWindow(
  session: Session,
  { purpose = "read", scope: given, ...listed }: ListedWindow & { purpose?: Purpose; scope?: ScanScope },
  call: Call,
): Promise<ResolvedTarget> {
  const window = useWindow(session, listed, call);
  const earlier = session.lastSnapshot;
  const scope = given ?? { target: listed.labelled, extent: purpose === "act" ? "changed" : undefined };
  const options = { all: listed.all, scope, owners: purpose === "act", signal: call.signal };
  const snapshot = call.trace.snapshot = await readFamily(session, window, options);
  return { window, snapshot, origin: snapshot, earlier };
}

/** The target with its window read again. Its element and point stay as they were. */
export async function refresh<T extends ResolvedTarget>(
  session: Session,
  target: T,
  signal: AbortSignal,
): Promise<T> {
  const snapshot = await readAgain(session, target.snapshot, signal);
  const window = withHandle(snapshot.windows, target.window.handle);
  if (window) return { ...target, window, snapshot };
  throw new DeskError("stale", "The window has closed. Call state to see what is open.");
}

/** The element that `target` names in a window that has been read. */
export async function resolveElement(
  session: Session,
  { within, target, purpose }: { within: ResolvedTarget; target: string; purpose: Purpose },
  call: Call,
): Promise<ResolvedElement> {
  const parsed = parseTarget(target);
  const found = typeof parsed === "number"
    ? {
      ...within,
      node: await labelledNode(session, { label: parsed, snapshot: within.snapshot }, call.signal),
    }
    : await selected(session, { selector: parsed, within, purpose }, call);
  const { node, snapshot } = found;
  const window = withHandle(snapshot.windows, node.locator.window) ?? found.window;
  Object.assign(call.trace, { window, snapshot, target: node });
  if (purpose === "act" && node.element.disabled && !window.disabled) {
    throw new DeskError(
      "disabled",
      `${
        mention(session, node)
      } is disabled, so nothing was done. Call state to see what it may be waiting for.`,
    );
  }
  // Whatever came up while the selector waited is not the action's doing.
  const origin = snapshot === within.snapshot ? within.origin : snapshot;
  return {
    ...found,
    window,
    origin,
    snapshot: { ...snapshot, scope: { ...snapshot.scope, target: node.locator } },
  };
}

/** The window and, if one is named, the element, for reading. */
export async function lookAt(session: Session, where: Where, call: Call): Promise<ResolvedTarget> {
  const { target } = where;
  const within = await readWindow(session, await findWindow(session, where), call);
  return target === undefined
    ? within
    : await resolveElement(session, { within, target, purpose: "read" }, call);
}

/** Whether the node only holds controls, and no data of its own as a field, a list or a table does. */
function isSection({ element, children }: Node): boolean {
  return children.length > 0 && !COLLECTIONS.has(element.role) && !isField(element) && !element.toggle;
}

/**
 * As {@link lookAt}, for a call that needs only what lies under the element. Of a large window, no more is read for a
 * label. A name can have a twin anywhere, so all is read for that, unless it is a section's and the `firstSection` will do.
 */
export async function lookInto(
  session: Session,
  { firstSection, ...where }: Where & { firstSection?: boolean },
  call: Call,
): Promise<ResolvedTarget & { readonly mayHaveTwin?: boolean }> {
  const { target } = where;
  if (target === undefined) return await lookAt(session, where, call);
  const parsed = parseTarget(target);
  const listed = await findWindow(session, where);
  const query = typeof parsed === "number" || listed.labelled ? undefined : parsed[0];
  const read = await readWindow(session, {
    ...listed,
    scope: { extent: query && !firstSection ? undefined : "part", target: listed.labelled, query },
  }, call);
  const { snapshot } = read;
  const [first] = snapshot.views;
  const [node, rival] = typeof parsed === "number"
    ? [listed.labelled && nodeAt(snapshot, listed.labelled)]
    : pick(parsed, viewsOf(read));
  const isRead = (nodes: readonly Node[] = []): boolean => nodes.every(({ element }) => !element.unread);
  const isAll = first?.partial !== undefined || isRead(first?.nodes);
  const isEnough = isAll || (node && !rival && (!query || isSection(node)) && isRead(subtree(node)));
  const whole = { ...read, snapshot: { ...snapshot, scope: { target: listed.labelled } } };
  const within = isEnough ? whole : await refresh(session, whole, call.signal);
  const found = await resolveElement(session, { within, target, purpose: "read" }, call);
  return { ...found, mayHaveTwin: !!query && !isAll && !!isEnough };
}

/** The one row or cell that a selector means. */
async function inTables(
  session: Session,
  { selector, start, within, purpose }: {
    selector: Selector;
    start?: Node;
    within: ResolvedTarget;
    purpose: Purpose;
  },
  { signal, postpone, steps }: Call,
): Promise<ResolvedElement> {
  let now = within;
  let coverage: Coverage = "whole";
  let upsets = 0;
  const look = async (): Promise<Node[] | undefined> => {
    const options = { snapshot: now.snapshot, views: viewsOf(now), start, limit: 10, signal };
    const shows = purpose === "act" && !now.window.disabled;
    const found = await searchTables(session, selector, {
      ...options,
      postpone,
      steps,
      mode: shows ? "show" : "one",
    }).catch((error: unknown) => {
      if (!hasCode(error, "stale") || ++upsets > MOST_UPSETS) throw error;
    });
    if (!found) {
      now = await refresh(session, now, signal);
      return await look();
    }
    [now, coverage] = [{ ...now, snapshot: found.snapshot }, found.coverage];
    if (found.nodes.length > 0) return likeliest(found.nodes);
    now = await refresh(session, now, signal);
  };
  const nodes = await poll(look, { milliseconds: GRACE, signal }) ?? [];
  const [node] = nodes;
  if (!node) throw notFound(session, selector, { views: viewsOf(now), coverage });
  if (nodes.length > 1) throw ambiguous(session, selector, nodes);
  return { ...now, node };
}

async function selected(
  session: Session,
  { selector: given, within, purpose }: { selector: Selector; within: ResolvedTarget; purpose: Purpose },
  call: Call,
): Promise<ResolvedElement> {
  const { signal } = call;
  const { selector, start } = await anchored(session, { selector: given, snapshot: within.snapshot }, signal);
  if (goesThroughTable(selector)) {
    return await inTables(session, { selector, start, within, purpose }, call);
  }
  let now = within;
  let nodes: Node[] = [];
  let offscreen: Found | undefined;
  let tries = 0;
  await poll(async () => {
    if (tries++ > 0) now = await refresh(session, now, signal);
    const views = viewsOf(now);
    nodes = pick(selector, views);
    if (nodes.length === 0) {
      const asked = performance.now();
      offscreen ??= await search(session, selector, {
        snapshot: now.snapshot,
        views,
        start,
        limit: 10,
        signal,
      });
      call.postpone?.(performance.now() - asked);
      nodes = likeliest(offscreen.nodes.map((node) => nodeAt({ views }, node.locator) ?? node));
    }
    nodes = withFieldsForCaptions(selector, nodes);
    return nodes.some(({ element }) => purpose === "read" || !element.disabled);
  }, { milliseconds: GRACE, signal });
  // What lies in a window that its dialog blocks is worth finding, to say so.
  if (nodes.length === 0) nodes = pick(selector, now.snapshot.views.filter(({ window }) => window.disabled));
  const [node] = nodes;
  if (!node) {
    throw notFound(session, selector, { views: viewsOf(now), coverage: offscreen?.coverage ?? "whole" });
  }
  if (nodes.length > 1) throw ambiguous(session, selector, nodes);
  if (!offscreen) {
    const options = { selector, node, start, snapshot: now.snapshot, views: viewsOf(now) };
    await checkNoTwinField(session, options, call);
    // The search may have scrolled the list there and back, which gives its rows other controls.
    if (purpose === "act" && await checkNoTwin(session, options, call)) {
      now = await refresh(session, { ...now, snapshot: { ...now.snapshot, scope: undefined } }, signal);
      const [again, twin] = pick(selector, viewsOf(now));
      return { ...now, node: again && !twin ? again : node };
    }
  }
  return { ...now, node };
}
