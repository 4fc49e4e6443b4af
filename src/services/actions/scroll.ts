/** Finds what is to be scrolled, and scrolls it by its own interface if it has one, else by input. */
import type { Change } from "../../domain/changes/changes.ts";
import { contains, hasArea, pointIn } from "../../domain/geometry.ts";
import { axisOf, isAtEnd, type Motion, signOf } from "../../domain/input/motion.ts";
import { scrolls } from "../../domain/tree/element.ts";
import { type Node, nodeAt } from "../../domain/tree/view.ts";
import type { Call, Place } from "../call.ts";
import { act, type Performed } from "../act.ts";
import type { Outcome } from "../results/outcome.ts";
import type { Session } from "../session.ts";
import { settle } from "../settle.ts";
import { aim } from "../targeting/aim.ts";
import { expose, toElement, toWindow } from "../targeting/approach.ts";
import { checkReady } from "../targeting/focus.ts";
import { toPoint } from "../targeting/points.ts";
import {
  findWindow,
  hasElement,
  readWindow,
  type ResolvedElement,
  type ResolvedPoint,
  viewsOf,
} from "../targeting/resolve.ts";
import { extentOf, scrollByWheel, type Scrolled } from "./wheel.ts";

function size({ visible }: Node): number {
  return visible.width * visible.height;
}

function movesBy({ element, visible }: Node, motion: Motion): boolean {
  return hasArea(visible) && element.scroll?.[axisOf(motion)] !== undefined;
}

/** The element to scroll or, where none says that it does, the point to turn the wheel at. */
async function toArea(
  session: Session,
  place: Place & Motion,
  call: Call,
): Promise<ResolvedElement | ResolvedPoint> {
  if (place.target !== undefined) {
    const found = await toElement(session, { ...place, target: place.target }, call);
    const { element } = found.node;
    if (element.scroll && !scrolls(element)) return found;
    let area: Node | undefined = found.node;
    while (area && !movesBy(area, place)) area = area.parent;
    return { ...found, node: area ?? found.node };
  }
  if (place.x !== undefined) {
    const found = await toPoint(session, place, call);
    const node = viewsOf(found)[0]?.nodes.findLast((node) =>
      movesBy(node, place) && contains(node.visible, found.point)
    );
    return { ...found, node };
  }
  const found = await readWindow(session, { ...await findWindow(session, place), purpose: "act" }, call);
  checkReady(session, found.window, found.snapshot.windows);
  const areas = viewsOf(found)
    .map(({ window, nodes }) => ({ window, nodes: nodes.filter((node) => movesBy(node, place)) }))
    .filter(({ nodes }) => nodes.length > 0);
  const chosen = areas.find(({ window }) => window.kind === "popup") ?? areas[0];
  const [node] = chosen?.nodes.sort((a, b) => size(b) - size(a)) ?? [];
  if (chosen && node) return { ...found, window: chosen.window, node };
  // A minimised window has no middle until it is raised.
  const window = session.ids.give(found.window.handle);
  const { bounds } = (await toWindow(session, { window }, call)).window;
  return await toArea(session, { ...place, window, ...pointIn(bounds) }, call);
}

/** Resolves to nothing if the control has no such interface, or takes the request and ignores it. */
async function scrollByPattern(
  session: Session,
  target: ResolvedElement,
  motion: Motion,
  call: Call,
): Promise<Performed<Scrolled> | undefined> {
  const { element, locator } = target.node;
  const axis = axisOf(motion);
  const action = { kind: "scroll", axis, pages: motion.amount * signOf(motion) } as const;
  if (!await call.input.perform(target, action)) return;
  const settled = await settle(session, target, call);
  const now = nodeAt(settled.after, locator)?.element;
  if (now?.scroll?.[axis]?.position === element.scroll?.[axis]?.position && !settled.reacted) return;
  const covers = (change: Change): boolean => change.kind === "changed" && change.node.element === now;
  return { result: { movement: "moved", extent: extentOf(now) }, settled, covers, confirmed: true };
}

/** Scrolls what is at the place; with no place, the window's largest scrolling area. */
export function scroll(session: Session, place: Place & Motion, call: Call): Promise<Outcome & Scrolled> {
  const { signal } = call;
  const action = { verb: "scroll", place, approach: toArea, intent: "view" } as const;
  return act(session, call, action, async (target): Promise<Performed<Scrolled>> => {
    if (!hasElement(target)) return await scrollByWheel(session, target, place, call);
    const { node } = target;
    const { element } = node;
    if (element.scroll && !scrolls(element)) return { result: { movement: "all_in_view" }, final: true };
    if (movesBy(node, place)) {
      if (isAtEnd(element, place)) {
        return { result: { movement: "at_end", extent: extentOf(element) }, final: true };
      }
      const scrolled = await scrollByPattern(session, target, place, call);
      if (scrolled) return scrolled;
    }
    const aimed = await aim(session, await expose(session, target, signal), { signal, button: "none" });
    return await scrollByWheel(session, aimed, place, call);
  });
}
