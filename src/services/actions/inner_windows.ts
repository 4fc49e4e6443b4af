/** Raises and closes windows that a program draws inside its own, as Swing's internal frames are. */
import { DeskError } from "../../domain/errors.ts";
import { LEFT_CLICK } from "../../domain/input/pointer.ts";
import { sameName } from "../../domain/plain_name.ts";
import { quote } from "../../domain/text.ts";
import { poll } from "../../domain/time.ts";
import { borderPoints } from "../../domain/tree/click_points.ts";
import { isWithin, nodeAt } from "../../domain/tree/view.ts";
import { act } from "../act.ts";
import type { Call, Where } from "../call.ts";
import type { Outcome } from "../results/outcome.ts";
import { mention } from "../results/rows.ts";
import type { Session } from "../session.ts";
import { settle } from "../settle.ts";
import type { PointsOf } from "../targeting/aim.ts";
import { toPoint } from "../targeting/points.ts";
import { hasElement, type ResolvedElement, type ResolvedPoint } from "../targeting/resolve.ts";
import { childNamed, matchWindows } from "../targeting/windows.ts";
import { listWindows } from "../window_list.ts";
import type { Closed } from "./arrange.ts";

/** How long an inner window gets to take the keyboard. */
const ACTIVATE_MS = 1_000;

const onBorder: PointsOf = ({ element }) => borderPoints(element.bounds);

/** The inner window of this title in the windows last read, if no real window answers to it. */
export async function innerWindowNamed(session: Session, name?: string): Promise<Where | undefined> {
  const frame = session.lastSnapshot?.views.flatMap(({ nodes }) => nodes)
    .find(({ element }) => element.innerWindow && name !== undefined && sameName(element.name, name));
  if (!frame || name === undefined) return undefined;
  const all = await listWindows(session);
  if (matchWindows(session, name, all).length > 0 || childNamed(session, name, all)) return undefined;
  const target = `window ${quote(frame.element.name, Infinity)}`;
  return { window: session.ids.give(frame.locator.window), target };
}

async function activate(session: Session, target: ResolvedPoint, call: Call): Promise<ResolvedElement> {
  const { signal } = call;
  await call.input.click(target, LEFT_CLICK);
  const isActive = hasElement(target) && await poll(async () => {
    const focused = await session.tree.focused(target.window, signal);
    return isWithin(focused?.locator, target.node.locator);
  }, { milliseconds: ACTIVATE_MS, tries: 2, signal });
  if (isActive) return target;
  const called = mention(session, target.node ?? target.window);
  throw new DeskError("blocked", `${called} did not take the focus. Call state.`);
}

/** Brings an inner window in front of the others. */
export function focusInnerWindow(
  session: Session,
  where: Where,
  call: Call,
): Promise<Outcome & { raised: true }> {
  const place = { ...where, points: onBorder, button: "left" } as const;
  return act(session, call, { verb: "focus", place, approach: toPoint, intent: "view" }, async (target) => {
    await activate(session, target, call);
    return { result: { raised: true, point: undefined } as const, confirmed: true };
  });
}

/** Asks an inner window to close, by the keys that close the active one in every look and feel. */
export function closeInnerWindow(session: Session, where: Where, call: Call): Promise<Outcome & Closed> {
  const place = { ...where, points: onBorder, button: "left" } as const;
  return act(session, call, { verb: "close", place, approach: toPoint }, async (target) => {
    const active = await activate(session, target, call);
    await call.input.press(active, { modifiers: ["ctrl"], key: "f4" });
    const settled = await settle(session, target, { signal: call.signal });
    const closed = !nodeAt(settled.after, active.node.locator);
    return { result: { closed, point: undefined }, settled, confirmed: true };
  });
}
