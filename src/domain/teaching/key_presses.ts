/** What a key means. One that is part of a text or only moves the focus is never kept. */
import { isTyping } from "../input/entered_text.ts";
import type { KeyGesture } from "../input/gesture.ts";
import { type Chord, formatChord, isStopChord, isSystemChord } from "../input/keys.ts";
import { isTextField, seemsMultiline } from "../input/text_fields.ts";
import { roles } from "../tree/roles.ts";
import type { Node } from "../tree/view.ts";
import { chooseItem, clickOn, type Moment } from "./clicks.ts";
import { fieldsIn, focusedControl, identityOf, isCell, isChoice, isField } from "./controls.ts";
import { type Deed, type Touch, UNFINISHED } from "./deeds.ts";
import { isMenuOpen, opensMenu } from "./menus.ts";
import type { Look } from "./timeline.ts";

const ARROW = /^(ctrl\+)?(shift\+)?(left|right|up|down|home|end|pageup|pagedown)$/;
/** Keys that change nothing but the focus, the selection, the clipboard or the keyboard's own state. */
const IDLE = /^((shift\+)?tab|ctrl\+(c|insert)|capslock|numlock|scrolllock)$/;
const OPENS_EDITOR = /^(f2|f4|alt\+(down|up))$/;
const OPENS_MENU = /^(alt(\+.)?|f10)( |$)/;

/** A control, and a look in which it had the keyboard. */
interface Focus {
  readonly node: Node;
  readonly look: Look;
}

const BUTTONS = roles("button", "splitbutton", "hyperlink");

/** Whether the key is the system's or the person's own, and tells the program nothing. */
export function isAside(chord: Chord): boolean {
  return isSystemChord(chord) || isStopChord(chord) ||
    (chord.key === undefined && formatChord(chord) !== "alt");
}

function shortcut({ window, time }: KeyGesture, keys: string, { timeline, deeds }: Moment): void {
  deeds.add({ tool: "shortcut", arguments: { keys }, window, before: timeline.before(time).snapshot }, time);
}

function unnamed({ window, time }: KeyGesture, what: string, { timeline, deeds }: Moment): void {
  if (deeds.last?.arguments.what === what) return;
  deeds.add({ tool: UNFINISHED, arguments: { what }, window, before: timeline.before(time).snapshot }, time);
}

/** Handles the key if the last deed opened a menu that it went to. */
function readMenuKey(gesture: KeyGesture, moment: Moment): boolean {
  const { timeline, deeds, since } = moment;
  const { chord, time } = gesture;
  const { keys, opens, button } = deeds.last?.arguments ?? {};
  const byKeys = typeof keys === "string" && OPENS_MENU.test(keys);
  if (!byKeys && !opens && button !== "right") return false;
  const look = timeline.before(time);
  const hasPassword = [...fieldsIn(look.snapshot).values()].some(({ element }) => element.password);
  const isQuick = byKeys && look.start < since && !hasPassword && keys.split(" ").length < 4;
  if (!isQuick && !isMenuOpen(look.snapshot)) return false;
  const item = look.start >= since ? focusedControl(look) : undefined;
  if (chord.key === "enter" && item?.element.role === "menuitem" && !opensMenu(item)) {
    chooseItem({ node: item, before: look.snapshot }, time, deeds);
  } else if (chord.key === "escape") {
    deeds.retract();
  } else if (byKeys && deeds.last) {
    const opener: Deed = deeds.last;
    deeds.retract();
    deeds.add({ ...opener, arguments: { keys: `${keys} ${formatChord(chord)}` } }, time);
  } else if (isTyping(chord)) unnamed(gesture, "a command chosen by its letter", moment);
  return true;
}

/** Handles the key if it went to a list that a click has dropped down, which keys can close before it is ever read. */
function readListKey({ chord, time }: KeyGesture, { deeds, since }: Moment): boolean {
  const { lastTouch } = deeds;
  const closes = chord.key === "enter" || chord.key === "escape";
  if (
    !lastTouch?.opens || lastTouch.time < since ||
    !(closes || ARROW.test(formatChord(chord)) || isTyping(chord))
  ) return false;
  deeds.touch({ ...lastTouch, time, keys: 0, opens: !closes });
  return true;
}

/** The controls that had the keyboard in these looks, each once. */
function focusesIn(
  looks: readonly Look[],
): Focus[] {
  const seen = looks.flatMap((look) => {
    const node = focusedControl(look);
    return node ? [{ node, look }] : [];
  });
  return [...Map.groupBy(seen, ({ node }) => identityOf(node)).values()].flatMap((same) => same.slice(0, 1));
}

/** What had the keyboard just before `time`: by the last look or, if none came in time, by the last touch. */
function focusAt(time: number, { timeline, deeds: { lastTouch }, since }: Moment): Focus | undefined {
  const [seen] = focusesIn(timeline.between(since, time).slice(-1));
  if (seen || !lastTouch || lastTouch.time < since) return seen;
  return { node: lastTouch.field, look: { ...timeline.before(time), snapshot: lastTouch.before } };
}

/** Takes note of the field as it was before the key. */
function touchField(
  { node, look }: Focus,
  how: Omit<Touch, "field" | "before">,
  { timeline, deeds }: Moment,
): void {
  const before = timeline.before(how.time).snapshot;
  const earlier = fieldsIn(before).get(identityOf(node));
  deeds.touch({ ...earlier ? { field: earlier, before } : { field: node, before: look.snapshot }, ...how });
}

/** Picks the item that keys have led to, in place of the one that they passed over. */
function pick({ node, look }: Focus, time: number, { deeds }: Moment): void {
  const { tool, target, arguments: args } = deeds.last ?? {};
  const isPassed = tool === "click" && args?.count === undefined &&
    target?.element.role === node.element.role;
  if (isPassed && (isCell(node) || target.parent?.locator.id === node.parent?.locator.id)) deeds.retract();
  deeds.add(clickOn(node, look.snapshot), time);
}

function readTyping(gesture: KeyGesture, moment: Moment): void {
  const { timeline, deeds, since, until } = moment;
  const { chord, time } = gesture;
  const pressed = focusAt(time, moment);
  const isFirst = !timeline.gestures.some((other) =>
    other.kind === "key" && other.time > since && other.time < time
  );
  if (
    pressed && chord.key === "space" && isFirst && BUTTONS.has(pressed.node.element.role) &&
    !isField(pressed.node)
  ) {
    return deeds.add(clickOn(pressed.node, pressed.look.snapshot), time);
  }
  if (
    pressed && chord.key === "delete" && isChoice(pressed.node) && pressed.look.focus?.element.role !== "edit"
  ) {
    return shortcut(gesture, formatChord(chord), moment);
  }
  const focuses = focusesIn(timeline.between(since, until));
  const fields = focuses.filter(({ node }) => isField(node));
  const item = focuses.findLast(({ node }) => isChoice(node));
  const { lastTouch } = deeds;
  // A field can pass the focus on by itself. Then only the one that changed was typed into.
  const typed = { time, keys: 1, certain: focuses.length === 1 };
  if (fields.length > 0) return fields.forEach((field) => touchField(field, typed, moment));
  if (item) return pick(item, time, moment);
  const look = timeline.before(time);
  const changed = deeds.changedBetween(time, until);
  for (const node of changed) touchField({ node, look }, { ...typed, certain: false }, moment);
  if (changed.length > 0) return;
  if (lastTouch && lastTouch.time >= since) deeds.touch({ ...lastTouch, ...typed, certain: true });
  else unnamed(gesture, "typing that no field showed", moment);
}

function readArrow({ time }: KeyGesture, moment: Moment): void {
  const { timeline, until } = moment;
  const look = timeline.between(time, until).at(-1) ?? timeline.after(time);
  const [focus] = focusesIn(look ? [look] : []);
  if (!focus) return;
  const { node } = focus;
  if (isChoice(node)) {
    if (look?.focus?.element.role !== "edit") pick(focus, time, moment);
  } else if (isField(node) && !node.element.password) touchField(focus, { time, certain: false }, moment);
}

function readEnter(gesture: KeyGesture, moment: Moment): void {
  const { timeline, deeds, since } = moment;
  const { time } = gesture;
  const focus = focusAt(time, moment);
  const isKnown = timeline.between(since, time).length > 0;
  // Enter closes a list that is open, and otherwise presses the default button.
  if (!focus || (!isKnown && focus.node.element.role === "combobox")) {
    return isKnown
      ? shortcut(gesture, "enter", moment)
      : unnamed(gesture, "Enter, before the focus was seen", moment);
  }
  const { node, look: { snapshot } } = focus;
  const { element } = node;
  const isEdit = isCell(node)
    ? deeds.lastTouch !== undefined
    : element.role === "combobox"
    ? element.expanded
    : isTextField(element) && seemsMultiline(element);
  if (isEdit) {
    // What Enter commits has been read already, and the focus moves on.
    if (!isCell(node)) touchField(focus, { time, certain: true }, moment);
  } else if (BUTTONS.has(element.role)) deeds.add(clickOn(node, snapshot), time);
  else if (isTextField(element) && !element.password) {
    // `set` leaves its field, and Enter may mean something else elsewhere.
    deeds.add({ ...clickOn(node, snapshot, { text: "", enter: true }), tool: "type" }, time);
  } else shortcut(gesture, "enter", moment);
}

/** Adds what a key did. */
export function readKey(gesture: KeyGesture, moment: Moment): void {
  const { deeds } = moment;
  const { chord, time } = gesture;
  const keys = formatChord(chord);
  // Alt goes down before the key that it is held with.
  if (deeds.last?.arguments.keys === "alt" && chord.modifiers.includes("alt")) deeds.retract();
  if (keys === "alt") {
    return deeds.last?.arguments.keys === "alt" ? undefined : shortcut(gesture, keys, moment);
  }
  if (readListKey(gesture, moment) || readMenuKey(gesture, moment) || IDLE.test(keys)) return;
  const focus = focusAt(time, moment);
  const inField = focus !== undefined && isField(focus.node);
  const isShortcut = chord.modifiers.includes("ctrl") && focus && !inField;
  if (isTyping(chord) && !isShortcut) readTyping(gesture, moment);
  else if (ARROW.test(keys)) readArrow(gesture, moment);
  else if (keys === "enter") readEnter(gesture, moment);
  else if (
    inField && (OPENS_EDITOR.test(keys) || keys === "escape") &&
    (isCell(focus.node) || focus.node.element.expanded !== undefined)
  ) {
    if (keys === "escape" && !deeds.lastTouch) shortcut(gesture, keys, moment);
    else touchField(focus, { time, certain: false }, moment);
  } else if (keys !== "ctrl+a" || (focus && !inField)) shortcut(gesture, keys, moment);
}
