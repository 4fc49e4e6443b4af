/** What a press of a mouse button means. */
import { changesBetween, substance } from "../changes/changes.ts";
import { formatPoint, type Point } from "../geometry.ts";
import type { ButtonGesture } from "../input/gesture.ts";
import { isTextField } from "../input/text_fields.ts";
import { type Node, outwards, type Snapshot, subtree } from "../tree/view.ts";
import { withHandle } from "../windows/window.ts";
import { controlAround, fieldsIn, identityOf, isCell, isField, nodeUnder } from "./controls.ts";
import { type Deed, type Deeds, UNFINISHED } from "./deeds.ts";
import { isDropped, pathTo } from "./menus.ts";
import type { Timeline } from "./timeline.ts";

/** Windows' defaults for the time between the presses of a double click, and twice the distance that starts a drag. */
const DOUBLE_CLICK_MS = 500;
const DRAG_PIXELS = 8;

/** A look that began sooner than this after a command may show the program before it reacted. */
const REACTION_MS = 400;

/** A gesture's place among the others. */
export interface Moment {
  readonly timeline: Timeline;
  readonly deeds: Deeds;
  /** When the last gesture before it that may have moved the focus came, and when the next one did. */
  readonly since: number;
  readonly until: number;
}

/** A press with its release, and the press before it if no key came between. */
export interface Click extends ButtonGesture {
  readonly release: ButtonGesture;
  readonly previous?: ButtonGesture;
}

interface Hit {
  readonly node: Node;
  readonly before: Snapshot;
}

function isFar(a: Point, b: Point): boolean {
  return Math.hypot(a.x - b.x, a.y - b.y) > DRAG_PIXELS;
}

/** What lay under the pointer, by a look that can have seen it there. Nothing if the looks leave a doubt. */
function hitOf({ window, point, time }: ButtonGesture, { timeline, since }: Moment): Hit | undefined {
  const [before, during, after] = [timeline.before(time), timeline.during(time), timeline.after(time)]
    .map((look) => {
      const node = look && nodeUnder(look.snapshot, window, point);
      return node && { node, before: look.snapshot, age: look.start - since };
    });
  if (before && before.age >= REACTION_MS) return before;
  if (during && during.age >= 0 && controlAround(during.node)) return during;
  if (before && (before.age >= 0 || before.node.locator.id === after?.node.locator.id)) return before;
  // Nothing was there before, so this is what the window opened with.
  return before ? undefined : after;
}

/** Adds the command that the item runs, in place of whatever opened its menu. */
export function chooseItem({ node, before }: Hit, time: number, deeds: Deeds): void {
  const { last } = deeds;
  const { path, button, keys } = last?.arguments ?? {};
  const isContext = last?.tool === "click" && button === "right";
  const opener = isContext || (isDropped(node, before) && (path ?? keys) !== undefined) ? last : undefined;
  if (!opener && isDropped(node, before) && !outwards(node).some((outer) => !isDropped(outer, before))) {
    // A button's own menu, which no path leads to.
    if (last?.tool === "click") return deeds.add(clickOn(node, before), time);
  }
  if (opener) deeds.retract();
  const pressed = opener && typeof path === "string" ? path.split(" > ") : [];
  const place = opener?.target
    ? { target: opener.target, window: opener.window, before: opener.before }
    : { window: node.locator.window, before };
  const { expanded } = node.element;
  const args = {
    path: pathTo(node, before, pressed).join(" > "),
    ...expanded !== undefined && { opens: true },
  };
  deeds.add({ tool: "menu", arguments: args, ...place }, time);
}

/** A plain click. */
export function clickOn(target: Node, before: Snapshot, args: Deed["arguments"] = {}): Deed {
  return { tool: "click", arguments: args, target, window: target.locator.window, before };
}

/** The field whose list or calendar the press went to. */
function droppedField({ window }: Click, hit: Hit | undefined, { deeds }: Moment): Node | undefined {
  const field = deeds.lastTouch?.field ??
    (deeds.last?.target && isCell(deeds.last.target) ? deeds.last.target : undefined);
  if (!field) return undefined;
  const drops = field.element.role === "combobox" || field.element.entry !== undefined || isCell(field);
  if (!hit) return drops && window !== field.locator.window ? field : undefined;
  const roles = outwards(hit.node).map(({ element }) => element.role);
  if (roles.includes("menuitem")) return undefined;
  const isOpen = fieldsIn(hit.before).get(identityOf(field))?.element.expanded && roles.includes("list");
  return isOpen || withHandle(hit.before.windows, window)?.kind === "popup" ? field : undefined;
}

/** A press on no control matters if its window then closed, or if it may have done something. */
function pressElsewhere(click: Click, hit: Hit | undefined, { timeline, deeds, until }: Moment): void {
  const { window, point, time, release } = click;
  const before = hit?.before ?? timeline.before(time).snapshot;
  const after = timeline.between(release.time, until).findLast(({ focusOnly }) => !focusOnly)?.snapshot;
  const chain = outwards(hit?.node);
  const isFrame = chain.length === 1 || chain.some(({ element }) => element.role === "titlebar");
  if (isFrame && after && !withHandle(after.windows, window)) {
    return deeds.add({ tool: "window", arguments: { action: "close" }, window, before }, time);
  }
  const reacted = after &&
    changesBetween(before, after).some((change) =>
      "window" in change
        ? change.kind === "opened" && change.window.kind === "window"
        : change.kind === "added" ||
          change.kind === "changed" && substance(change.was) !== substance(change.node)
    );
  const isDrawn = chain.some(({ element }) => element.opaque);
  if (hit && !isDrawn && (isFrame || !reacted)) return;
  if (hit && !isDrawn && hit.node.element.name.trim() !== "") {
    return deeds.add(clickOn(hit.node, before), time);
  }
  deeds.add(
    { tool: UNFINISHED, arguments: { what: `a click at ${formatPoint(point)}` }, window, before },
    time,
  );
}

function drag({ release, time, window }: Click, { node, before }: Hit, { timeline, deeds }: Moment): void {
  const under = nodeUnder(before, release.window, release.point);
  const destination = under && (controlAround(under) ?? outwards(under).find(({ element }) => element.name));
  const what = `a drag to ${formatPoint(release.point)}`;
  deeds.add(
    destination?.parent
      ? { tool: "drag", arguments: {}, target: node, destination, window, before }
      : { tool: UNFINISHED, arguments: { what }, window, before: timeline.before(time).snapshot },
    time,
  );
}

/** Adds what a click did. */
export function readClick(click: Click, moment: Moment): void {
  const { deeds } = moment;
  const { button, modifiers, point, time, release, previous } = click;
  const { last } = deeds;
  const isRepeat = previous?.button === button && previous.window === click.window &&
    time - previous.time < DOUBLE_CLICK_MS && !isFar(previous.point, point);
  if (isRepeat && last?.tool === "click" && last.arguments.count === undefined) {
    deeds.retract();
    return deeds.add({ ...last, arguments: { ...last.arguments, count: 2 } }, time);
  }
  const hit = hitOf(click, moment);
  const dropped = droppedField(click, hit, moment);
  const touched = { time: release.time, certain: true };
  if (dropped) {
    return deeds.touch({
      field: dropped,
      before: last?.before ?? moment.timeline.before(time).snapshot,
      ...touched,
    });
  }
  const node = hit && controlAround(hit.node);
  if (!hit || !node) return pressElsewhere(click, hit, moment);
  const { before } = hit;
  const { role, disabled, name, toggle } = node.element;
  if (disabled || role === "scrollbar" || role === "thumb") return;
  if (role === "menuitem") {
    // The button can be held from the bar down to the command.
    const end = isFar(point, release.point) ? hitOf(release, moment) : undefined;
    const item = end && controlAround(end.node);
    chooseItem({ node, before }, time, deeds);
    if (end && item?.element.role === "menuitem" && item.locator.id !== node.locator.id) {
      chooseItem({ ...end, node: item }, release.time, deeds);
    }
    return;
  }
  if (button === "left" && node.parent?.element.role === "treeitem" && name === "") {
    const state = node.parent.element.expanded ? "collapsed" : "expanded";
    return deeds.add({ ...clickOn(node.parent, before), tool: "set", arguments: { state } }, time);
  }
  const isTick = toggle !== undefined || subtree(node).some(({ element }) => element.role === "checkbox");
  if (button === "left" && isField(node) && (isTick || !isCell(node))) {
    // A click into a text field only places the caret, and one on a ticked item may only select it.
    const isEdit = !isCell(node) && role !== "listitem" && !isTextField(node.element);
    const opens = role === "combobox" && !node.element.expanded &&
      !subtree(node).some(({ element }) => element.role === "edit");
    if (!node.element.password) deeds.touch({ field: node, before, ...touched, certain: isEdit, opens });
    return;
  }
  if (button === "left" && isTextField(node.element)) return;
  const under = nodeUnder(before, release.window, release.point);
  if (isFar(point, release.point) && (!under || controlAround(under) !== node)) {
    // Letting go elsewhere is how a person takes back the press of a button.
    return role === "button" ? undefined : drag(click, { node, before }, moment);
  }
  const args = {
    ...button !== "left" && { button },
    ...modifiers.length > 0 && { modifiers: modifiers.join("+") },
  };
  deeds.add(clickOn(node, before, args), time);
}
