import { DeskError, ignoring } from "../../domain/errors.ts";
import { hasArea, type Point } from "../../domain/geometry.ts";
import type { Button, ButtonPress } from "../../domain/input/pointer.ts";
import { leadingLabel } from "../../domain/selectors/selector.ts";
import { dragPoints, type Drop, dropPoints } from "../../domain/tree/click_points.ts";
import { nodeAt, widened } from "../../domain/tree/view.ts";
import type { Window } from "../../domain/windows/window.ts";
import type { Call, Place } from "../call.ts";
import { act } from "../act.ts";
import type { Outcome } from "../results/outcome.ts";
import { type ElementRef, elementRef } from "../results/rows.ts";
import type { Session } from "../session.ts";
import { aim } from "../targeting/aim.ts";
import { expose, toElement } from "../targeting/approach.ts";
import { checkAllowed, windowAt } from "../targeting/focus.ts";
import { checkOnScreen, screenPoint, toPoint } from "../targeting/points.ts";
import { findWindow, type ResolvedElement, type ResolvedPoint } from "../targeting/resolve.ts";
import { readWindows } from "../tree_service.ts";

/** A drag from its own place to another. Its points are all in the pixels that its own place uses. */
export interface Route extends Place {
  readonly button?: Button;
  readonly to: Place;
  readonly via: readonly Point[];
  readonly drop?: Drop;
}

/** Where a drag ended. */
export interface Dragged {
  readonly to: { readonly point: Point; readonly element?: ElementRef };
  readonly drop?: Drop;
}

/** A drag that is ready to begin. */
interface Plotted extends ResolvedPoint, Dragged {
  readonly path: readonly Point[];
}

/** Where a drag ends, in view. A label can be in any window; a selector is looked for where the drag starts. */
async function dropTarget(
  session: Session,
  from: Place,
  target: string,
  call: Call,
): Promise<ResolvedElement> {
  const home = from.target === undefined
    ? from.window
    : session.ids.give((await findWindow(session, from)).window.handle);
  const window = leadingLabel(target) === undefined ? home : undefined;
  const { lastUsed } = session;
  const found = await expose(session, await toElement(session, { target, window }, call), call.signal);
  if (lastUsed.length > 0) session.lastUsed = lastUsed;
  return found;
}

/** Throws unless the drag may pass over every point. Gives the window under the last. */
async function checkPath(session: Session, path: readonly Point[], start: ResolvedPoint): Promise<Window> {
  const { window, snapshot } = start;
  for (const point of path) checkOnScreen(session, point, window);
  let last = window;
  for (const [index, point] of path.entries()) {
    const under = windowAt(session, point, { all: snapshot.windows, near: window });
    const next = index === path.length - 1 ? await under : await under.catch(ignoring("blocked")) ?? last;
    if (next !== last) checkAllowed(session, next);
    last = next;
  }
  return last;
}

async function plot(
  session: Session,
  { to, via, drop = "on", ...from }: Route,
  call: Call,
): Promise<Plotted> {
  const { signal, trace } = call;
  const goal = to.target === undefined ? undefined : await dropTarget(session, from, to.target, call);
  const start = await toPoint(session, { ...from, points: dragPoints }, call);
  trace.destination = goal?.node;
  const onScreen = (place: Place): Point => screenPoint(session, { ...place, picture: from.picture });
  let end = onScreen(to);
  if (goal) {
    const node = nodeAt(start.snapshot, goal.node.locator) ??
      (goal.window.handle !== start.window.handle && goal.node);
    if (!node || !hasArea(node.visible)) {
      throw new DeskError(
        "blocked",
        "Both ends of a drag must be in view at once. Scroll or enlarge the window.",
      );
    }
    end = (await aim(session, { ...goal, node }, {
      signal,
      button: "none",
      points: (now) => dropPoints(now, drop),
    })).point;
  }
  const path = [start.point, ...via.map(onScreen), end];
  // A drop shows where it lands.
  const last = await checkPath(session, path, start);
  const there = last.handle === start.window.handle
    ? undefined
    : goal?.snapshot ?? await readWindows(session, [last], { all: start.snapshot.windows, signal });
  return {
    ...start,
    snapshot: widened(start.snapshot, there?.views),
    origin: widened(start.origin, there?.views),
    path,
    to: { point: end, element: goal && elementRef(session, goal.node) },
  };
}

/** Drags and drops, within a window or between two. */
export function drag(
  session: Session,
  place: Route,
  how: ButtonPress,
  call: Call,
): Promise<Outcome & Dragged> {
  return act(session, call, { verb: "drag", place, approach: plot }, async (target) => {
    await call.input.drag(target, target.path, how);
    return { result: { to: target.to, drop: place.drop } };
  });
}
