/** Turns a place into a point where the pointer may go. */
import { DeskError } from "../../domain/errors.ts";
import { contains, formatPoint, formatRect, hasArea, type Point } from "../../domain/geometry.ts";
import { meaningOf } from "../../domain/tree/meaning.ts";
import { isInteractive } from "../../domain/tree/relevance.ts";
import type { Node } from "../../domain/tree/view.ts";
import { blockerOf, familyOf, type Window, withHandle } from "../../domain/windows/window.ts";
import type { Call, Place } from "../call.ts";
import { formatElement, mention, rowOf } from "../results/rows.ts";
import type { Session } from "../session.ts";
import { listWindows } from "../window_list.ts";
import { aim, type AimOptions, outlastDoubleClick } from "./aim.ts";
import { bringToFront, expose, scrollTo, toElement } from "./approach.ts";
import { checkReady, windowAt } from "./focus.ts";
import { sameNode } from "./labelled.ts";
import { refresh, type ResolvedPoint } from "./resolve.ts";
import { currentWindow, resolveWindow } from "./windows.ts";

/** The place's point in screen pixels. */
export function screenPoint({ pictures }: Session, { x = 0, y = 0, picture }: Place): Point {
  return picture === undefined ? { x, y } : pictures.toScreen(picture, { x, y });
}

/** Throws unless the point is on a monitor or, for a tab, in its viewport. */
export function checkOnScreen({ windows }: Session, point: Point, window?: Window): void {
  const areas = window?.kind === "tab" ? [window.bounds] : windows.monitors().map(({ bounds }) => bounds);
  if (areas.some((area) => contains(area, point))) return;
  throw new DeskError(
    "invalid",
    `${formatPoint(point)} is off the screen. Give a point within ${areas.map(formatRect).join(" or ")}.`,
  );
}

async function windowMeant(session: Session, place: Place, all: readonly Window[]): Promise<Window> {
  const { picture } = place;
  const name = place.window ?? (picture === undefined ? undefined : session.pictures.windowOf(picture));
  if (name !== undefined) return resolveWindow(session, name, all);
  const point = screenPoint(session, place);
  const current = picture !== undefined || session.pointsMeanScreen ? undefined : currentWindow(session, all);
  const holds = ({ bounds, placement }: Window): boolean =>
    placement !== "minimized" && contains(bounds, point);
  if (current && (current.kind === "tab" || familyOf(current, all).some(holds))) return current;
  checkOnScreen(session, point);
  return await windowAt(session, point, { all });
}

/** The innermost control at the target's point. */
function controlAt({ snapshot, window, point }: ResolvedPoint): Node | undefined {
  const nodes = snapshot.views.find((view) => view.window.handle === window.handle)?.nodes;
  return nodes?.findLast(({ element, visible }) => isInteractive(element) && contains(visible, point));
}

/** A cell that holds nothing but a button or a link stands for that, as a cell does that is drawn as one. */
function pressedIn(node: Node): Node {
  const [only, other] = node.element.cell ? node.children : [];
  const isCommand = only && !other && ["button", "hyperlink"].includes(only.element.role);
  return isCommand && hasArea(only.visible) ? only : node;
}

/** The place's window in front, and a point that has been checked to reach the place. */
export async function toPoint(
  session: Session,
  place: Place & Omit<AimOptions, "signal">,
  call: Call,
): Promise<ResolvedPoint> {
  const { target, points, button = "none" } = place;
  const { signal } = call;
  if (target !== undefined) {
    const { input } = call;
    const named = await expose(session, await toElement(session, { ...place, target }, call), signal);
    const element = button === "left" && !points ? { ...named, node: pressedIn(named.node) } : named;
    // A left click would select the tab anyway.
    const wasSelected = button === "left" && element.node.element.showsWhenSelected &&
      await input.perform(element, { kind: "select" });
    const shown = wasSelected ? await scrollTo(session, element, signal) : element;
    return { ...await aim(session, shown, { signal, points, button, input }), wasSelected };
  }
  const point = screenPoint(session, place);
  const missed = (where: string, other: string): DeskError =>
    new DeskError(
      "blocked",
      `${formatPoint(point)} is ${where}, so no input was sent. ` +
        `Call state for the present points, or name ${other} window.`,
    );
  const before = await listWindows(session);
  const meant = await windowMeant(session, place, before);
  checkOnScreen(session, point, meant);
  // A window's invisible borders, by which it is resized, lie outside its bounds.
  const reached = meant.placement === "minimized" || await session.windows.at(point, meant) === meant.handle;
  if (!reached && !familyOf(meant, before).some(({ bounds }) => contains(bounds, point))) {
    throw missed(`outside ${mention(session, meant)} ${formatRect(meant.bounds)}`, "another");
  }
  const front = await bringToFront(session, { window: blockerOf(meant, before) ?? meant, all: before }, call);
  const all = front.snapshot.windows;
  const window = await windowAt(session, point, { all, near: meant });
  if (!withHandle(familyOf(meant, all), window.handle)) {
    throw missed(`in ${mention(session, window)}, not in ${mention(session, meant)}`, "the other");
  }
  checkReady(session, window, all);
  const aimed = { ...front, window, point };
  if (!await outlastDoubleClick(session, aimed, { signal, button })) return aimed;
  const now = await refresh(session, aimed, signal);
  const [was, is] = [controlAt(aimed), controlAt(now)];
  if (!is || (was && sameNode(now.snapshot, meaningOf(was)) === is)) {
    return now;
  }
  throw new DeskError(
    "blocked",
    `${formatElement(rowOf(session, is))} has just come to ${
      formatPoint(point)
    }, so no input was sent. Call state.`,
  );
}
