/** Finds a point at which a click really reaches an element. */
import { DeskError, ignoring } from "../../domain/errors.ts";
import { contains, type Point, pointIn } from "../../domain/geometry.ts";
import { type Button, LEFT_CLICK } from "../../domain/input/pointer.ts";
import { isTextField } from "../../domain/input/text_fields.ts";
import { describe } from "../../domain/selectors/selector.ts";
import { delay, poll } from "../../domain/time.ts";
import { clickPoints } from "../../domain/tree/click_points.ts";
import { COMPOUNDS } from "../../domain/tree/roles.ts";
import type { Node } from "../../domain/tree/view.ts";
import { familyOf, type Window } from "../../domain/windows/window.ts";
import type { GuardedInput } from "../guarded_input.ts";
import { mention } from "../results/rows.ts";
import type { Session } from "../session.ts";
import { findAgain, reveal, scrollTo } from "./approach.ts";
import { windowAt } from "./focus.ts";
import type { ResolvedElement, ResolvedPoint } from "./resolve.ts";

/** Milliseconds for what covers an element to go. */
const UNCOVER = 300;

/** The points of an element to try, in order. */
export type PointsOf = (node: Node) => Point[];

/** How to aim. */
export interface AimOptions {
  readonly signal: AbortSignal;
  readonly points?: PointsOf;
  /** The button that will be pressed there: the left one unless this says otherwise. */
  readonly button?: Button | "none";
  /** Brings forward an inner window that only a click can raise. Without it, what that window holds is covered. */
  readonly input?: GuardedInput;
}

/** Those of `points` that lie in the target's window or its popups, and a window that lies over the others. */
async function uncovered(
  session: Session,
  { window, snapshot: { windows: all } }: ResolvedElement,
  points: Point[],
): Promise<{ open: Point[]; over?: Window }> {
  const own = familyOf(window, all).filter((other) => other === window || other.kind === "popup");
  const open: Point[] = [];
  let over: Window | undefined;
  for (const point of points) {
    const top = await windowAt(session, point, { all, near: window }).catch(ignoring("denied", "blocked"));
    if (top && own.includes(top)) open.push(point);
    else over ??= top;
  }
  return { open, over };
}

async function findPoint(
  session: Session,
  start: ResolvedElement,
  { signal, points = clickPoints, input }: AimOptions,
): Promise<ResolvedElement & ResolvedPoint> {
  let target: ResolvedElement | undefined;
  let cover = "something else";
  const aimed = await poll(async () => {
    // Its own scroll bar or a fixed header can cover an element that is only just in view.
    target = target ? await scrollTo(session, target, signal) : start;
    const { open, over } = await uncovered(session, target, points(target.node));
    if (over) cover = `window ${mention(session, over)}`;
    const hit = open.length > 0 ? await session.tree.hit(target.node.locator, open, signal) : {};
    if ("point" in hit) return { ...target, point: hit.point, hitAt: performance.now() };
    if (hit.obstacle) cover = describe(hit.obstacle);
    if (input && hit.raiseAt && target === start) {
      await input.click({ ...target, node: undefined, point: hit.raiseAt }, LEFT_CLICK);
    }
  }, { milliseconds: UNCOVER, tries: 2, signal });
  if (aimed) return aimed;
  throw new DeskError(
    "blocked",
    `${mention(session, start.node)} is covered by ${cover}, so no input was sent. ` +
      `Get that out of the way, or use a background click.`,
  );
}

/**
 * Throws if something in the element's own window lies over all of it. A person could not reach such a field, though
 * it would take the focus. Another window over it keeps no keys away, and nor does a watermark.
 */
export async function checkUncovered(
  session: Session,
  target: ResolvedElement,
  { signal, input }: AimOptions,
): Promise<void> {
  const { node } = target;
  if (!isTextField(node.element) && !COMPOUNDS.has(node.element.role) && node.element.entry !== "dateText") {
    return;
  }
  const { open } = await uncovered(session, target, clickPoints(node));
  const hit = open.length > 0 ? await session.tree.hit(node.locator, open, signal) : undefined;
  if (!hit || "point" in hit) return;
  const { obstacle } = hit;
  const isWatermark = obstacle?.role === "text" && obstacle.bounds.height <= node.element.bounds.height &&
    contains(node.element.bounds, pointIn(obstacle.bounds));
  if (!isWatermark) await findPoint(session, target, { signal, input });
}

/** Waits until a press at the point would not be taken for the second of a double click. Resolves to whether it had to. */
export async function outlastDoubleClick(
  { input }: Session,
  { window, point }: ResolvedPoint,
  { signal, button = "left" }: AimOptions,
): Promise<boolean> {
  const wait = button === "none" ? 0 : input.pressDelay?.(window, point, button) ?? 0;
  if (wait > 0) await delay(wait, signal);
  return wait > 0;
}

/** The element, which must be in front and in view, with a point at which it can be pressed at once. */
export async function aim(
  session: Session,
  start: ResolvedElement,
  options: AimOptions,
): Promise<ResolvedElement & ResolvedPoint> {
  const aimed = await findPoint(session, start, options);
  if (!await outlastDoubleClick(session, aimed, options)) return aimed;
  const now = await findAgain(session, aimed, options.signal);
  if (now) return await findPoint(session, await reveal(session, now, options.signal), options);
  throw new DeskError("stale", `${mention(session, start.node)} has gone, so no input was sent. Call state.`);
}
