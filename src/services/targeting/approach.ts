/** Gets ready for an action: checks the window, raises it and brings the element into view. */
import { DeskError, ignoring } from "../../domain/errors.ts";
import { hasArea, overlaps, shiftedToShow } from "../../domain/geometry.ts";
import { parseTarget } from "../../domain/selectors/selector.ts";
import { poll } from "../../domain/time.ts";
import { isField } from "../../domain/tree/captions.ts";
import { idsOf } from "../../domain/tree/element.ts";
import { meaningOf } from "../../domain/tree/meaning.ts";
import { nodeAt, scrollingPanelAround, unseen } from "../../domain/tree/view.ts";
import { visiblePart } from "../../domain/tree/visibility.ts";
import { blockerOf, familyOf, type Window, withHandle } from "../../domain/windows/window.ts";
import type { Call, Place } from "../call.ts";
import { mention } from "../results/rows.ts";
import type { Session } from "../session.ts";
import { listWindows } from "../window_list.ts";
import { checkAllowed, checkReady, raise } from "./focus.ts";
import { sameNode } from "./labelled.ts";
import {
  findWindow,
  type ListedWindow,
  readWindow,
  refresh,
  type ResolvedElement,
  type ResolvedTarget,
  resolveElement,
  useWindow,
} from "./resolve.ts";
import { childNamed, resolveWindow } from "./windows.ts";

/** Milliseconds for something to come into view. */
const REVEAL_MS = 2_500;

/** A field under another's name may come first, then the caption. */
const MOST_SCROLLS = 2;

/** A place that names an element. */
export type ElementPlace = Place & { readonly target: string };

/** A known window, in front and ready for input. */
export async function bringToFront(
  session: Session,
  { window, all }: ListedWindow,
  call: Call,
): Promise<ResolvedTarget> {
  call.trace.window = window;
  checkReady(session, window, all);
  const now = await raise(session, window, all) ? await listWindows(session) : all;
  const raised = withHandle(now, window.handle) ?? window;
  return await readWindow(session, { window: raised, all: now, purpose: "act" }, call);
}

/** The named window, in front and ready for keys. */
export async function toWindow(session: Session, { window }: Place, call: Call): Promise<ResolvedTarget> {
  return await bringToFront(session, await findWindow(session, { window }), call);
}

/** The named window as it is: not raised, not read, and perhaps blocked or frozen. It may be a `child` of `window`. */
export async function toFrame(
  session: Session,
  { window: name }: Place,
  call: Call,
): Promise<ResolvedTarget & { readonly child?: Window }> {
  const all = await listWindows(session);
  const child = name === undefined ? undefined : childNamed(session, name, all);
  const window = call.trace.window = withHandle(all, child?.owner) ?? resolveWindow(session, name, all);
  checkAllowed(session, window);
  const snapshot = { views: [], windows: all };
  return { window: useWindow(session, { window, all }, call), child, snapshot, origin: snapshot };
}

/** A label that starts a chain is brought into view first: only there are its record and its contents known. */
async function withStartInView(
  session: Session,
  within: ResolvedTarget,
  target: string,
  call: Call,
): Promise<ResolvedTarget> {
  const parsed = parseTarget(target);
  const label = typeof parsed === "number" ? undefined : parsed[0]?.label;
  if (label === undefined) return within;
  const start = await resolveElement(session, { within, target: String(label), purpose: "read" }, call);
  checkReady(session, start.window, start.snapshot.windows);
  const { snapshot } = await reveal(session, start, call.signal);
  return { ...within, snapshot };
}

/** The named element, wherever it is. The focus stays where it is. */
export async function toElement(session: Session, place: ElementPlace, call: Call): Promise<ResolvedElement> {
  let listed = await findWindow(session, place);
  const { window, all } = listed;
  checkAllowed(session, window);
  // A minimised window shows no elements at all.
  if (window.placement === "minimized" && await raise(session, blockerOf(window, all) ?? window, all)) {
    listed = await findWindow(session, place);
  }
  const read = await readWindow(session, { ...listed, purpose: "act" }, call);
  const within = await withStartInView(session, read, place.target, call);
  const found = await resolveElement(session, { within, target: place.target, purpose: "act" }, call);
  checkReady(session, found.window, found.snapshot.windows);
  return found;
}

/**
 * As {@link toElement}, for something that takes a value. A field that is scrolled away may have no name or another's,
 * since it takes that from where its caption stands. So what was found is brought into view, and looked for again.
 */
export async function toField(session: Session, place: ElementPlace, call: Call): Promise<ResolvedElement> {
  let found = await toElement(session, place, call);
  const { origin } = found;
  for (let scrolls = 0; scrolls < MOST_SCROLLS && isNameInDoubt(found, place); scrolls++) {
    const last = found.node.locator.id;
    await scrollTo(session, found, call.signal);
    found = await toElement(session, place, call);
    if (found.node.locator.id === last) break;
  }
  return { ...found, origin };
}

function isNameInDoubt(
  { node: { element, locator, visible }, snapshot }: ResolvedElement,
  { target }: ElementPlace,
): boolean {
  const mayBeGuessed = element.handle !== undefined && isField(element) && !hasArea(visible) &&
    typeof parseTarget(target) !== "number";
  return (element.role === "text" || mayBeGuessed) && !!scrollingPanelAround(snapshot, locator);
}

/** The named element in view, to be worked through its own interface. The focus stays where it is. */
export async function toControl(session: Session, place: ElementPlace, call: Call): Promise<ResolvedElement> {
  return await reveal(session, await toElement(session, place, call), call.signal);
}

/** The window in front, with the named element in view or else with the one that has the keyboard. */
export async function toKeyboard(session: Session, place: Place, call: Call): Promise<ResolvedTarget> {
  const { target } = place;
  if (target !== undefined) {
    return await expose(session, await toField(session, { ...place, target }, call), call.signal);
  }
  const front = await toWindow(session, place, call);
  const popup = familyOf(front.window, front.snapshot.windows).find(({ kind, focused }) =>
    kind === "popup" && focused
  );
  const found = await session.tree.focused(popup ?? front.window, call.signal);
  return { ...front, node: found && (nodeAt(front.snapshot, found.locator) ?? unseen(found)) };
}

/** The same element with its window in front, and in view. */
export async function expose(
  session: Session,
  target: ResolvedElement,
  signal: AbortSignal,
): Promise<ResolvedElement> {
  const raised = await raise(session, target.window, target.snapshot.windows);
  return await reveal(session, raised && await findAgain(session, target, signal) || target, signal);
}

/** The same element, scrolled into view if it is not there. */
export async function reveal(
  session: Session,
  target: ResolvedElement,
  signal: AbortSignal,
): Promise<ResolvedElement> {
  const { visible, element } = target.node;
  return hasArea(visible) || element.showsWhenSelected ? target : await scrollTo(session, target, signal);
}

/** The same element, after its container has been asked to show all of it. */
export async function scrollTo(
  session: Session,
  target: ResolvedElement,
  signal: AbortSignal,
): Promise<ResolvedElement> {
  const { node } = target;
  await bringOnScreen(session, target);
  await session.tree.perform(node.locator, { kind: "reveal" }, signal).catch(ignoring("unsupported"));
  const shown = await poll(async () => {
    const now = await beyondRead(session, target, signal) ?? await findAgain(session, target, signal);
    return now && hasArea(now.node.visible) && now;
  }, { milliseconds: REVEAL_MS, signal });
  if (!shown) {
    throw new DeskError(
      "blocked",
      `${mention(session, node)} is hidden and could not be scrolled into view, so no input was sent. ` +
        `Open the tab, menu or section that holds it.`,
    );
  }
  session.labels.carry(node, shown.node);
  return shown;
}

/** The same element in a new read. Throws if its control has come to show another record. */
export async function findAgain(
  session: Session,
  target: ResolvedElement,
  signal: AbortSignal,
): Promise<ResolvedElement | undefined> {
  const now = await refresh(session, target, signal);
  const { locator } = target.node;
  const node = sameNode(now.snapshot, meaningOf(target.node));
  if (node) return { ...now, node };
  const own = nodeAt(now.snapshot, locator);
  if (!own) return await beyondRead(session, { ...target, snapshot: now.snapshot }, signal);
  if (own.locator.name !== locator.name || !hasArea(own.visible)) return undefined;
  throw new DeskError(
    "stale",
    `${mention(session, target.node)} now belongs to another row or page, so nothing was done. Call state.`,
  );
}

/** Moves the window so that an element which lies beyond the edge of the screen is on it. */
async function bringOnScreen(
  { windows }: Session,
  { window, node: { element } }: ResolvedElement,
): Promise<void> {
  const screens = windows.monitors().map(({ bounds }) => bounds);
  const isBeyond = overlaps(element.bounds, window.bounds) &&
    !screens.some((area) => overlaps(area, element.bounds));
  if (!isBeyond || window.kind !== "window" || window.placement !== "normal") return;
  const screen = screens.find((area) => overlaps(area, window.bounds)) ?? screens[0];
  if (screen) await windows.move(window, shiftedToShow(window.bounds, element.bounds, screen));
}

/** An element that lies where the read of its window did not get to, read by itself. A hit test will check its place. */
async function beyondRead(
  session: Session,
  target: ResolvedElement,
  signal: AbortSignal,
): Promise<ResolvedElement | undefined> {
  const { snapshot, window, node: { locator } } = target;
  const view = snapshot.views.find((other) => other.window.handle === locator.window);
  const above = idsOf(locator.parent);
  const isBeyond = view?.nodes.some(({ element }) => element.unread && above.includes(element.id));
  const element = isBeyond && await session.tree.inspect(locator, signal).catch(ignoring("stale"));
  if (!element || element.name !== locator.name) return undefined;
  const visible = visiblePart(element, window.bounds, session.windows.monitors().map(({ bounds }) => bounds));
  const node = { ...unseen({ element, locator: { ...locator, virtual: element.virtual } }), visible };
  return { ...target, node };
}
