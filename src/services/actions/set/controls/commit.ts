/** Takes the focus out of a control and back. Most programs validate and store a value only when that happens. */
import { ignoring } from "../../../../domain/errors.ts";
import { hasArea } from "../../../../domain/geometry.ts";
import { isTextField, seemsMultiline } from "../../../../domain/input/text_fields.ts";
import { delay, poll } from "../../../../domain/time.ts";
import { isField } from "../../../../domain/tree/captions.ts";
import { can } from "../../../../domain/tree/element.ts";
import { COLLECTIONS, COMPOUNDS, type Role, roles } from "../../../../domain/tree/roles.ts";
import { type Node, outwards } from "../../../../domain/tree/view.ts";
import type { Call } from "../../../call.ts";
import type { Session } from "../../../session.ts";
import type { ResolvedElement } from "../../../targeting/resolve.ts";
import { hasKeyboard } from "../../text/fields.ts";
import { awaitAnswer, press, RESPONSE_MS, SLOW_RESPONSE_MS } from "./operate.ts";

/**
 * What can hold the focus for a moment, the best first. A field comes last, because an empty one may not let go of it.
 * A radio button would become checked.
 */
const RESTS: readonly Role[] = ["button", "checkbox", "hyperlink", "slider", "combobox", "edit"];

/** Containers whose controls take the focus without the program counting it as a move, or are only their parts. */
const CLOSED = roles("titlebar", "toolbar", "menubar", "menu", "calendar", ...COLLECTIONS, ...COMPOUNDS);

/** How long a program is left alone to take the release of the last key, which a request for the focus would overtake. */
const KEY_UP_MS = 10;

/** How many of them are asked, until one takes the focus. */
const MOST_TRIES = 2;

/** How many more neighbours of a classic control the focus can visit. */
const MOST_VISITS = 3;

/**
 * What came of leaving a control.
 * - `left`: the focus went elsewhere
 * - `held`: the program would not let it go
 * - `alone`: nothing else takes it
 * - `unknown`: no neighbour can be asked and Tab does nothing, which may or may not be a refusal
 * - `gone`: the control went away
 */
export type Leaving = "left" | "held" | "alone" | "unknown" | "gone";

function restsIn(node: Node): Node[] {
  const { role, entry, disabled, selected } = node.element;
  // Other documents of the same frame are not to be raised.
  if (disabled || entry || role === "window") return [];
  if (RESTS.includes(role)) return hasArea(node.visible) && selected === undefined ? [node] : [];
  // A ribbon is a tab control that expands.
  return CLOSED.has(role) || (role === "tab" && node.element.expanded !== undefined)
    ? []
    : node.children.flatMap(restsIn);
}

/** Where the focus can rest: near the node, and of those after it first, which puts OK before Cancel. */
function restsNear(node: Node): Node[] {
  const near: Node[] = [];
  for (const inner of outwards(node)) {
    const { children = [], element } = inner.parent ?? {};
    const at = children.indexOf(inner);
    if (element && !element.entry && !CLOSED.has(element.role)) {
      near.push(...[...children.slice(at + 1), ...children.slice(0, at).reverse()].flatMap(restsIn));
    }
    if (element?.role === "window" && near.length > 0) break;
  }
  const rank = ({ element: { role, value } }: Node): number =>
    RESTS.indexOf(role) + Number(role === "edit" && !value);
  return near.toSorted((a, b) => rank(a) - rank(b));
}

/** Asks the element to take the keyboard. Resolves to whether it accepted the request. */
async function askToFocus(target: ResolvedElement, { input }: Call): Promise<boolean> {
  return await input.perform(target, { kind: "focus" }).catch(ignoring("failed", "disabled", "stale")) ??
    false;
}

/** Asks the element to take the keyboard. Resolves to whether it has. */
export async function giveKeyboard(session: Session, target: ResolvedElement, call: Call): Promise<boolean> {
  const { signal } = call;
  const patience = { milliseconds: await askToFocus(target, call) ? RESPONSE_MS : 0, signal };
  return await poll(() => hasKeyboard(session, target, signal), patience).catch(ignoring("stale")) ?? false;
}

function awaitLeaving(
  session: Session,
  target: ResolvedElement,
  call: Call & { milliseconds?: number },
): Promise<Leaving | undefined> {
  return awaitAnswer(target, async (): Promise<Leaving | undefined> => {
    const stays = await hasKeyboard(session, target, call.signal).catch(ignoring("stale"));
    return stays === undefined ? "gone" : stays ? undefined : "left";
  }, call);
}

/**
 * Has a classic control validated that has just been left, since the neighbour that took the focus may not have caused
 * that. Where its source has no way to, the focus goes on to `others`. An empty field among them could hold on to it.
 */
async function validate(
  session: Session,
  { target, others }: { target: ResolvedElement; others: readonly Node[] },
  call: Call,
): Promise<Leaving> {
  const isValidated = await call.input.perform(target, { kind: "validate" });
  const willLetGo = ({ element }: Node): boolean => !isField(element) || !!element.value;
  for (const node of isValidated ? [] : others.filter(willLetGo).slice(0, MOST_VISITS)) {
    // A refusal sends the focus back, and a later neighbour that validates nothing would take it all the same.
    if (!await awaitLeaving(session, target, call)) return "held";
    await askToFocus({ ...target, node }, call);
  }
  return await awaitLeaving(session, target, call) ?? "held";
}

/** Moves the focus to a neighbour, or by Tab if none can be asked. `back` is the key that undoes that. */
async function leave(
  session: Session,
  target: ResolvedElement,
  call: Call,
): Promise<{ leaving: Leaving; back?: string }> {
  const rests = restsNear(target.node);
  // Nothing shows that a password's keys have all arrived. Tab waits behind them, where a request would overtake them.
  if (target.node.element.password && rests.length > 0 && await hasKeyboard(session, target, call.signal)) {
    await press({ ...target, node: undefined }, "tab", call);
    await awaitLeaving(session, target, { ...call, milliseconds: SLOW_RESPONSE_MS });
  }
  const validated = async (leaving: Leaving, first?: Node): Promise<Leaving> =>
    leaving === "left" && (first ?? target.node).element.handle !== undefined
      ? await validate(session, { target, others: rests.filter((rest) => rest !== first) }, call)
      : leaving;
  let asked = false;
  for (const node of rests.slice(0, MOST_TRIES)) {
    if (!(asked = await askToFocus({ ...target, node }, call))) continue;
    const leaving = await awaitLeaving(session, target, call);
    if (!leaving) break;
    return { leaving: await validated(leaving, node) };
  }
  // There, Tab is a character.
  if (seemsMultiline(target.node.element)) return { leaving: "alone" };
  // A field that was full has moved on by itself.
  if (!await hasKeyboard(session, target, call.signal)) return { leaving: await validated("left") };
  await press(target, "tab", call);
  const stayed = asked ? "held" : rests.length > 0 ? "unknown" : "alone";
  const leaving = await awaitLeaving(session, target, call) ?? stayed;
  return { leaving: await validated(leaving), back: "shift+tab" };
}

/** Leaves the control, which has the keyboard, so that the next key still goes to it. */
export async function commit(session: Session, target: ResolvedElement, call: Call): Promise<Leaving> {
  if (can(target.node.element, "leave")) {
    await call.input.perform(target, { kind: "leave" }).catch(ignoring("stale"));
    return await awaitLeaving(session, target, call) ?? "held";
  }
  await delay(KEY_UP_MS, call.signal);
  // On a busy machine the program may not have run meanwhile. It has once it answers, and gets another moment then.
  if (isTextField(target.node.element)) {
    await session.tree.inspect(target.node.locator, call.signal).catch(ignoring("stale"));
    await delay(KEY_UP_MS / 2, call.signal);
  }
  const { leaving, back } = await leave(session, target, call);
  // A radio button that the program has turned off would be turned on again by the focus.
  const isTurnedOff = target.node.element.role === "radiobutton" &&
    !(await session.tree.inspect(target.node.locator, call.signal).catch(ignoring("stale")))?.selected;
  if (leaving === "left" && !isTurnedOff && !await giveKeyboard(session, target, call) && back) {
    await press({ ...target, node: undefined }, back, call);
    await awaitAnswer(target, () => hasKeyboard(session, target, call.signal), call).catch(ignoring("stale"));
  }
  return leaving;
}
