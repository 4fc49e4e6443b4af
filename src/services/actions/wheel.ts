/** Scrolls what has no interface for it: by the wheel, else by Page Up and Page Down. */
import { DeskError } from "../../domain/errors.ts";
import { contains } from "../../domain/geometry.ts";
import { axisOf, type Motion, notchesFor, signOf } from "../../domain/input/motion.ts";
import { delay } from "../../domain/time.ts";
import type { Element } from "../../domain/tree/element.ts";
import { roles } from "../../domain/tree/roles.ts";
import { type Node, nodeAt, subtree } from "../../domain/tree/view.ts";
import type { Call } from "../call.ts";
import type { Performed } from "../act.ts";
import { mention } from "../results/rows.ts";
import type { Session } from "../session.ts";
import { settle } from "../settle.ts";
import { holdsKeyboard } from "../targeting/focus.ts";
import { type ResolvedPoint, viewsOf } from "../targeting/resolve.ts";

/** Controls whose value the wheel and the paging keys would change. */
const DIALS = roles("slider", "spinner", "combobox");

/** What may draw contents of its own that no source sees. */
const SURFACES = roles("window", "pane", "custom", "group", "document", "image", "list", "tree", "table");

/** Milliseconds for a program to draw what it draws under a resting pointer. */
const HOVER = 100;

/** How a scroll went. */
export interface Scrolled {
  readonly movement: "moved" | "pixels_only" | "none" | "at_end" | "all_in_view";
  /** The input that did it, if the control's own interface did not. */
  readonly by?: "wheel" | { readonly key: "pageup" | "pagedown"; readonly presses: number };
  /** Which part is in view now. */
  readonly extent?: Pick<Element, "rows" | "scroll">;
}

/** Which part of the element is in view. */
export function extentOf(element: Element | undefined): Scrolled["extent"] {
  return element && { rows: element.rows, scroll: element.scroll };
}

function isSame(a: Uint8Array, b: Uint8Array): boolean {
  return a.length === b.length && a.every((byte, at) => byte === b[at]);
}

/** Whether only pixels can tell that it moved. Rows tell better: a caret or a focus ring changes pixels too. */
function showsNoRows(subject: Node | undefined): boolean {
  return !subject || (SURFACES.has(subject.element.role) &&
    (subject.parent === undefined || subtree(subject).slice(1).every(({ depth }) => depth === undefined)));
}

/** Presses the paging key, if it can be made to reach the target and nothing else. */
async function pressPageKey(
  session: Session,
  target: ResolvedPoint,
  motion: Motion,
  { input, signal }: Call,
): Promise<Scrolled["by"]> {
  const { tree } = session;
  const { window, node, point, snapshot } = target;
  if (node && SURFACES.has(node.element.role)) await input.perform({ ...target, node }, { kind: "focus" });
  const holder = (await tree.focused(window, signal))?.element;
  if (holder && !contains(holder.bounds, point)) return undefined;
  const key = signOf(motion) > 0 ? "pagedown" : "pageup";
  let presses = 0;
  while (presses < motion.amount && await holdsKeyboard(session, window, snapshot.windows)) {
    await input.press({ ...target, node: undefined }, { modifiers: [], key });
    presses++;
    await delay(5, signal);
  }
  return presses > 0 ? { key, presses } : undefined;
}

/** Scrolls what is at the point, and says so only if it was seen to move. */
export async function scrollByWheel(
  session: Session,
  target: ResolvedPoint,
  motion: Motion,
  call: Call,
): Promise<Performed<Scrolled>> {
  const { input, signal } = call;
  const { window, point, node } = target;
  const under = viewsOf(target)[0]?.nodes.filter(({ visible }) => contains(visible, point)) ?? [];
  const dial = under.find(({ element }) => DIALS.has(element.role));
  if (dial) {
    throw new DeskError(
      "unsupported",
      `The wheel would change ${mention(session, dial)}. Use set for that, or scroll at another place.`,
    );
  }
  const subject = node ?? under.at(-1);
  const shot = { area: subject?.visible ?? window.bounds, windows: [window], blank: [], marks: [] };
  const pixels = async (): Promise<Uint8Array> => (await session.screen.capture(shot, signal)).data;
  await input.move(target);
  const before = showsNoRows(subject) ? await delay(HOVER, signal).then(pixels) : undefined;
  const moved = async (by: Scrolled["by"]): Promise<Performed<Scrolled> | undefined> => {
    const settled = await settle(session, target, { signal });
    if (!settled.reacted && (!before || isSame(before, await pixels()))) return undefined;
    const extent = extentOf(node && nodeAt(settled.after, node.locator)?.element);
    const movement = settled.reacted ? "moved" : "pixels_only";
    return { result: { movement, by, extent }, target, settled, confirmed: true };
  };
  const notches = notchesFor(motion, node?.visible ?? window.bounds, node?.element.rows);
  await input.wheel(target, notches);
  const wheeled = await moved("wheel");
  if (wheeled) return wheeled;
  const pressed = axisOf(motion) === "vertical" && await pressPageKey(session, target, motion, call);
  return pressed && await moved(pressed) || { result: { movement: "none" }, final: true };
}
