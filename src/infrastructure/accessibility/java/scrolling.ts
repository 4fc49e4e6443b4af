/** The bridge cannot scroll, so the window is sent wheel messages. They move neither the pointer nor the focus. */
import * as win from "../../../../ffi/generated/user32.ts";
import { hasArea, type Point, pointIn, type Rect } from "../../../domain/geometry.ts";
import type { Action } from "../../../domain/ports/tree.ts";
import type { ActionResult } from "../core/control.ts";
import { pack } from "../messages/messages.ts";
import { ancestry, childAt, type Component, unscrolled, viewportsAround } from "./component.ts";
import type { Found } from "./locate.ts";

const AXES = ["vertical", "horizontal"] as const;
type Axis = typeof AXES[number];

/** Notches that fit in one message, and turns of the wheel that one scroll is given to arrive in. */
const MOST_NOTCHES = Math.floor(0x7fff / win.WHEEL_DELTA);
const TURNS = 6;

/** Milliseconds without movement after which the wheel is taken to have done all that it will. */
const STILL = 120;

function span({ x, y, width, height }: Rect, axis: Axis): [start: number, end: number] {
  return axis === "vertical" ? [y, y + height] : [x, x + width];
}

/** The wheel goes to the innermost thing under it that scrolls, so the scroll bar is the surest place for it. */
function wheelPoint(viewport: Component, axis: Axis): Point {
  const { parent } = viewport;
  for (let index = 0; parent && index < parent.info.childCount; index++) {
    const bar = childAt(parent, index);
    const isIt = bar?.role === "scrollbar" && bar.info.states.has(axis) && hasArea(unscrolled(bar));
    if (isIt) return pointIn(unscrolled(bar));
  }
  return pointIn(unscrolled(viewport), 0.01, 0.01);
}

/** A drop-down that leaves its owner's window has a window of its own. */
function windowAt({ bridge }: Component, point: Point): number {
  const top = win.WindowFromPoint(point);
  return win.GetWindow(top, win.GW_OWNER) === bridge.window ? top : bridge.window;
}

/** Scrolls a viewport by about that many pixels, or by no fewer if `atLeast`. Gives how far it went. */
function scrollBy(viewport: Component, axis: Axis, pixels: number, atLeast: boolean): number {
  const { bridge } = viewport;
  const view = bridge.child(viewport.object, 0);
  const position = (): number => span(bridge.info(view).bounds, axis)[0];
  const point = wheelPoint(viewport, axis);
  const isPopup = ancestry(viewport).some(({ role }) => role === "menu");
  const window = isPopup ? windowAt(viewport, point) : bridge.window;
  const [message, sign] = axis === "vertical" ? [win.WM_MOUSEWHEEL, -1] : [win.WM_MOUSEHWHEEL, 1];
  const origin = position();
  let [moved, perNotch] = [0, 0];
  for (let turn = 0; turn < TURNS && !bridge.late; turn++) {
    const rest = pixels - moved;
    if (atLeast && rest * pixels <= 0 && Math.abs(rest) <= perNotch) break;
    // The first notch shows how far one goes.
    const exact = perNotch ? rest / perNotch : Math.sign(rest);
    const notches = atLeast ? (pixels > 0 ? Math.ceil(exact) : Math.floor(exact)) : Math.round(exact);
    if (notches === 0) break;
    for (let left = Math.abs(notches); left > 0; left -= MOST_NOTCHES) {
      const delta = sign * Math.sign(notches) * Math.min(left, MOST_NOTCHES) * win.WHEEL_DELTA;
      bridge.sender.send(window, message, pack(0, delta), pack(point.x, point.y));
    }
    // Java takes the messages in turn with the bridge's requests, but a program may scroll smoothly.
    const before = moved;
    for (const until = performance.now() + STILL; moved === before && performance.now() < until;) {
      moved = origin - position();
    }
    if (moved === before) break;
    perNotch = Math.abs((moved - before) / notches);
  }
  return moved;
}

/** How far a viewport must scroll to show `bounds`, or at least their start. */
function distanceTo(bounds: Rect, viewport: Component, axis: Axis): number {
  const [[start, end], [first, last]] = [span(bounds, axis), span(viewport.info.bounds, axis)];
  return start < first ? start - first : Math.max(0, Math.min(end - last, start - first));
}

/** Scrolls the outermost viewport that hides what was found, since an inner one takes the wheel only in view. */
function scrollTowards({ component, part, element }: Found): boolean {
  const own = part?.table.layout.boundsOf({ row: part.row ?? 0, column: part.column ?? 0 }) ?? element.bounds;
  const viewports = viewportsAround(component);
  return viewports.toReversed().some((viewport) => {
    const inner = viewports[viewports.indexOf(viewport) - 1]?.info.bounds;
    // A row is in view whichever of its columns are, and a header whichever rows are.
    const axes = AXES.filter((axis) =>
      inner || !part || part[axis === "vertical" ? "row" : "column"] !== undefined
    );
    return axes.some((axis) => {
      const distance = hasArea(inner ?? own) ? distanceTo(inner ?? own, viewport, axis) : 0;
      return distance !== 0 && scrollBy(viewport, axis, distance, true) !== 0;
    });
  });
}

/** Scrolls something into view. It is found anew after each step: where a distant row lies is only an estimate. */
export function reveal(found: Found, findAgain: () => Found): "done" {
  const { bridge } = found.component;
  for (let step = 0, now = found; step < TURNS && !bridge.late && scrollTowards(now); step++) {
    now = findAgain();
  }
  return "done";
}

/** Scrolls what a viewport shows by pages. */
export function scroll(
  { parent }: Component,
  { axis, pages }: Extract<Action, { kind: "scroll" }>,
): ActionResult {
  if (parent?.info.role !== "viewport") return undefined;
  const [first, last] = span(parent.info.bounds, axis);
  scrollBy(parent, axis, pages * (last - first), false);
  return "done";
}
