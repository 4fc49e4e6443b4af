/** Checks, expands and selects. */
import { DeskError, ignoring } from "../../../../domain/errors.ts";
import { pointIn } from "../../../../domain/geometry.ts";
import type { Action } from "../../../../domain/ports/tree.ts";
import type { Element } from "../../../../domain/tree/element.ts";
import { COLLECTIONS, ITEMS } from "../../../../domain/tree/roles.ts";
import { type Node, outwards, subtree } from "../../../../domain/tree/view.ts";
import { mention } from "../../../results/rows.ts";
import type { Session } from "../../../session.ts";
import type { ResolvedElement } from "../../../targeting/resolve.ts";
import { hasKeyboard } from "../../text/fields.ts";
import { commit, giveKeyboard } from "./commit.ts";
import { achieve, clickOn, operate, press, SLOW_RESPONSE_MS, watch } from "./operate.ts";
import { ALREADY_SET, byHand, CHANGED, type SetCall, type SetResult } from "./set_result.ts";

/** The states that a control can be put in. */
export const STATES = [
  "checked",
  "unchecked",
  "mixed",
  "expanded",
  "collapsed",
  "selected",
  "unselected",
] as const;

/** One of {@link STATES}. */
export type ControlState = typeof STATES[number];

/** What a control is to get. */
export type ValueOrState = { value: string } | { state: ControlState };

/** How to reach a state that is one of two, and how to see it. */
const SWITCHES: Partial<
  Record<ControlState, { action: Action; property: "expanded" | "selected"; on: boolean }>
> = {
  expanded: { action: { kind: "expand" }, property: "expanded", on: true },
  collapsed: { action: { kind: "collapse" }, property: "expanded", on: false },
  selected: { action: { kind: "addToSelection" }, property: "selected", on: true },
  unselected: { action: { kind: "removeFromSelection" }, property: "selected", on: false },
};

/** Pixels from a date picker's left edge to the middle of its check box, for each pixel of its height. */
const BOX_INSET = 0.5;

/** The state that a value such as `true` means to something that is on or off. */
export function stateMeant(value: string, { toggle, role }: Element): ControlState | undefined {
  if ((toggle === undefined && role !== "radiobutton") || role === "combobox") return undefined;
  if (/^(true|on|yes|1|checked|selected)$/i.test(value)) return "checked";
  if (/^(false|off|no|0|unchecked)$/i.test(value)) return "unchecked";
  if (/^mixed$/i.test(value)) return "mixed";
  throw new DeskError("invalid", `It is on or off and takes no text. Give state checked or unchecked.`);
}

/** A radio button is checked as far as people are concerned, and a toggle button selected. An item is neither. */
function inOwnTerms(state: ControlState, { role, toggle, selected }: Element): ControlState {
  if (toggle === undefined && !ITEMS.has(role)) {
    return state === "checked" ? "selected" : state === "unchecked" ? "unselected" : state;
  }
  if (selected === undefined) {
    return state === "selected" ? "checked" : state === "unselected" ? "unchecked" : state;
  }
  return state;
}

function cannotBe(session: Session, node: Node, wanted: ControlState): DeskError {
  const { role, toggle, expanded, selected } = node.element;
  const open = [
    ...toggle === undefined ? [] : ["checked", "unchecked"],
    ...expanded === undefined ? [] : ["expanded", "collapsed"],
    ...selected === undefined ? [] : ["selected", "unselected"],
  ];
  const advice = open.length > 0 ? `It can be ${open.join(", ")}.` : "Give it a value, or click it.";
  const drawn = ITEMS.has(role) && /checked/.test(wanted)
    ? " If it is drawn with a check box, select it, press space and take a screenshot."
    : "";
  return new DeskError("unsupported", `${mention(session, node)} cannot be ${wanted}. ${advice}${drawn}`);
}

/** The one check box that an item holds, apart from those of the items under it. */
function boxOf(item: Node): Node | undefined {
  const inside = ({ children }: Node): Node[] =>
    children.filter(({ element }) => !ITEMS.has(element.role))
      .flatMap((child) => child.element.role === "checkbox" ? [child] : inside(child));
  const [box, other] = ITEMS.has(item.element.role) && !item.element.toggle ? inside(item) : [];
  return other ? undefined : box;
}

/** The list or tree that holds the target, else the target. */
function holderOf(target: ResolvedElement): ResolvedElement {
  const { node } = target;
  const list = node.element.selected !== undefined &&
    outwards(node).find(({ element }) => COLLECTIONS.has(element.role));
  return list ? { ...target, node: list } : target;
}

/** Has the program store what a control that has the keyboard now shows. */
export async function commitIfFocused(
  session: Session,
  target: ResolvedElement,
  call: SetCall,
): Promise<void> {
  const holder = holderOf(target);
  const isFocused = byHand(call) &&
    await hasKeyboard(session, holder, call.signal).catch(ignoring("stale"));
  if (isFocused && await commit(session, holder, call) === "held") {
    throw new DeskError("failed", `${mention(session, holder.node)} refused that. Try another value.`);
  }
}

/** Makes an item, tab or radio button the selected one. */
export async function select(session: Session, target: ResolvedElement, call: SetCall): Promise<SetResult> {
  const { node } = target;
  const { role, selected } = node.element;
  if (selected) return ALREADY_SET;
  const reached = (now: Element): boolean => now.selected !== false;
  if (!byHand(call) || node.element.showsWhenSelected) {
    if (await achieve(session, target, { action: { kind: "select" }, reached }, call)) return CHANGED;
  } else {
    const clicked = await clickOn(session, target, call);
    // An item may take its list away, as a link does.
    const now = await watch(session, clicked, reached, { ...call, milliseconds: SLOW_RESPONSE_MS })
      .catch(ignoring("stale"));
    if (!now) return { unverified: true };
    if (reached(now) && role !== "tabitem") await commitIfFocused(session, clicked, call);
    if (reached(now)) return { proof: { node: clicked.node, shows: reached } };
  }
  throw new DeskError("failed", `${mention(session, node)} did not become selected. Call state to see why.`);
}

/** Puts the control in the state. */
export async function putInState(
  session: Session,
  target: ResolvedElement,
  wanted: ControlState,
  call: SetCall,
): Promise<SetResult> {
  const box = SWITCHES[wanted] ? undefined : boxOf(target.node);
  if (box) return await putInState(session, { ...target, node: box }, wanted, call);
  const { element } = target.node;
  const called = mention(session, target.node);
  const state = inOwnTerms(wanted, element);
  const way = SWITCHES[state];
  if ((way ? element[way.property] : element.toggle) === undefined) {
    throw cannotBe(session, target.node, wanted);
  }
  if (!way) return await toggleTo(session, target, state, call);
  const reached = (now: Element): boolean => now[way.property] === way.on;
  if (reached(element)) return ALREADY_SET;
  const isOneOfMany = element.role === "radiobutton" || element.role === "tabitem";
  if (state === "unselected" && isOneOfMany) {
    throw new DeskError(
      "unsupported",
      `${called} cannot be turned off by itself. Select another of its group.`,
    );
  }
  if (state === "selected" && byHand(call) && (isOneOfMany || element.role === "treeitem")) {
    return await select(session, target, call);
  }
  const foldsByKeys = way.property === "expanded" && element.entry === "arrowKeys" && byHand(call);
  if (foldsByKeys && await fold(session, target, { open: way.on }, call)) return CHANGED;
  const holder = holderOf(target);
  const selects = way.property === "selected" && byHand(call);
  if (selects && !await hasKeyboard(session, holder, call.signal)) await giveKeyboard(session, holder, call);
  if (await achieve(session, target, { action: way.action, reached }, call)) {
    if (!selects) return CHANGED;
    await commitIfFocused(session, target, call);
    return { proof: { node: target.node, shows: reached } };
  }
  throw new DeskError("failed", `${called} did not become ${wanted}. Call state, or try clicking it.`);
}

/** Opens or closes an item with an arrow key, else by the icon before its caption. Resolves to whether that worked. */
async function fold(
  session: Session,
  item: ResolvedElement,
  { open }: { open: boolean },
  call: SetCall,
): Promise<boolean> {
  const reached = ({ expanded }: Element): boolean => expanded === open;
  const isDone = async (): Promise<boolean> => reached(await watch(session, item, reached, call));
  // Any other icon could do anything, such as delete the item.
  const expander = subtree(item.node).find((node) =>
    node.element.entry === "expander" &&
    outwards(node).find(({ element }) => ITEMS.has(element.role)) === item.node
  );
  const arrow = (): Promise<void> => press({ ...item, node: undefined }, open ? "right" : "left", call);
  if (await giveKeyboard(session, item, call)) {
    await arrow();
    if (await isDone()) return true;
  }
  await clickOn(session, { ...item, node: expander ?? item.node }, call);
  if (await isDone()) return true;
  await arrow();
  return await isDone();
}

/** Turns a box to its next state, and resolves to the one that was clicked, if any. An item's box is turned by Space. */
async function toggle(
  session: Session,
  target: ResolvedElement,
  now: Element,
  call: SetCall,
): Promise<ResolvedElement | void> {
  if (!byHand(call)) return await operate(session, target, { kind: "toggle" }, call);
  if (now.entry === "dateParts") {
    const points = ({ visible }: Node) => [pointIn(visible, visible.height * BOX_INSET / visible.width)];
    return await clickOn(session, target, call, { points });
  }
  if (now.selected === undefined) return await clickOn(session, target, call);
  const holder = holderOf(target);
  // Space would turn every selected item of a list view, and a click would lose the selection.
  if (now.role === "listitem" || now.role === "dataitem") {
    await giveKeyboard(session, holder, call);
    if (await call.input.perform(target, { kind: "toggle" })) return;
  }
  // Some lists check an item at the first click and some at the second, so it is selected without one.
  const action = { kind: "select" } as const;
  if (
    !now.selected && !await achieve(session, target, { action, reached: ({ selected }) => !!selected }, call)
  ) return;
  if (await hasKeyboard(session, holder, call.signal) || await giveKeyboard(session, holder, call)) {
    await press(holder, "space", call);
  } else await operate(session, target, { kind: "toggle" }, call);
}

/** Toggling is the only way to learn a box's states, so one that lacks the wanted state ends as it began. */
async function toggleTo(
  session: Session,
  first: ResolvedElement,
  wanted: ControlState,
  call: SetCall,
): Promise<SetResult> {
  let target = first;
  const start = target.node.element.toggle;
  let now = target.node.element;
  if (start === wanted) return ALREADY_SET;
  for (let turns = 0; now.toggle !== wanted; turns++) {
    if (turns > 0 && (now.toggle === start || turns === 3)) {
      const called = mention(session, target.node);
      throw turns === 1
        ? new DeskError("failed", `${called} is still ${now.toggle}. Call state to see why.`)
        : new DeskError(
          "unsupported",
          `${called} cannot be made ${wanted}; it is still ${now.toggle}. Choose another state.`,
        );
    }
    const last = now.toggle;
    target = await toggle(session, target, now, call) ?? target;
    const next = await watch(session, target, ({ toggle }) => toggle !== last, {
      ...call,
      milliseconds: SLOW_RESPONSE_MS,
    })
      .catch(ignoring("stale"));
    // A menu closes, and takes its item with it.
    if (!next) return { unverified: true };
    now = next;
  }
  await commitIfFocused(session, target, call);
  return { proof: { node: target.node, shows: ({ toggle }) => toggle === wanted } };
}
