import * as acc from "../../../../ffi/generated/oleacc.ts";
import type { Ability, Element } from "../../../domain/tree/element.ts";
import { LIMITS } from "../../../domain/limits.ts";
import { roles } from "../../../domain/tree/roles.ts";
import { head } from "../../../domain/text.ts";
import { type ChildItems, type Control, type Describe, partId } from "../core/control.ts";
import type { MessageSender } from "../core/message_sender.ts";
import { hidesText } from "../messages/edit.ts";
import { childWindows, scrollOf, windowElement } from "../messages/facts.ts";
import { performOnWindow } from "../messages/messages.ts";
import {
  type Accessible,
  boundsOf,
  childOf,
  clientOf,
  numberIn,
  optional,
  roleAt,
  stateOf,
} from "./accessible.ts";
import { perform } from "./actions.ts";
import { hasValue, statesOf } from "./decode.ts";

/** Characters of a name that are kept, and children of a plain area that are tried for one that is no window. */
const LONGEST_NAME = 4_000;
const SAMPLE = 8;

/** Roles that have no action of their own, though a browser gives them their parent's. */
const PASSIVE = roles("text", "image", "pane", "group", "edit", "document", "separator");

/** Roles whose children are only their pieces. */
const LEAVES = roles("edit", "text", "image", "separator", "titlebar", "scrollbar", "slider", "progressbar");

function partsOf(object: acc.IAccessible, holder: Element, sender: MessageSender): ChildItems {
  let numbered: boolean | undefined;
  return {
    count: Math.max(0, optional(() => object.get_accChildCount()) ?? 0),
    at(index) {
      const part = childOf(object, index, sender);
      const role = part && roleAt(part);
      // A child window is read by itself, through the source that suits its class.
      if (!part || !role || role === "window") return undefined;
      const id = partId(holder, index);
      return control(
        part,
        { source: "msaa", id, role, name: "", bounds: boundsOf(part), children: [] },
        sender,
      );
    },
    nameAt(index) {
      numbered ??= [0, 1].every((at) => childOf(object, at, sender)?.child === at + 1);
      return numbered ? optional(() => object.get_accName(index + 1)) : undefined;
    },
    indexAt({ x, y }) {
      const child = numberIn(optional(() => object.accHitTest(x, y)));
      return child !== undefined && child > 0 ? child - 1 : undefined;
    },
  };
}

/** Completes `known`, whose states, where it has them, count for more than the object's. */
function control(accessible: Accessible, known: Element, sender: MessageSender): Control {
  const { object, child } = accessible;
  const { role } = known;
  const states = statesOf(role, stateOf(accessible));
  const element: Element = {
    ...known,
    ...states,
    name: head(optional(() => object.get_accName(child)) ?? "", LONGEST_NAME),
    disabled: known.disabled ?? states.disabled,
    focused: known.focused ?? states.focused,
    password: known.password ?? states.password,
  };
  const text = hasValue(element) ? (): string => optional(() => object.get_accValue(child)) ?? "" : undefined;
  const value = text?.();
  const abilities: Ability[] = [];
  if (!PASSIVE.has(role) && optional(() => object.get_accDefaultAction(child))) abilities.push("invoke");
  if (role === "progressbar" && value) element.range = { value: parseFloat(value) || 0, min: 0, max: 100 };
  else element.value = value && head(value, LIMITS.shownText + 2);
  if (
    role === "edit" || (text && (role === "document" || role === "spinner" || (value && role !== "combobox")))
  ) {
    abilities.push("value");
  }
  if (abilities.length > 0) element.abilities = abilities;
  const isLeaf = child !== acc.CHILDID_SELF || LEAVES.has(role) || element.password;
  return {
    element,
    parts: isLeaf ? undefined : partsOf(object, element, sender),
    text,
    perform: (action) => perform(accessible, element, action),
  };
}

/** Whether a plain area has children besides its child windows, which the system lists for any window. */
function drawsParts(object: acc.IAccessible, window: number, sender: MessageSender): boolean {
  const count = optional(() => object.get_accChildCount()) ?? 0;
  if (count > SAMPLE && count > childWindows(window).length * 2) return true;
  return Array.from({ length: Math.min(count, SAMPLE) }).some((_, index) => {
    const part = childOf(object, index, sender);
    return part && (roleAt(part) ?? "window") !== "window";
  });
}

/** A window's client area as `IAccessible` describes it: the program's own object, else the system's stand-in. */
export const describeByMsaa: Describe = (window, sender) => {
  const accessible = clientOf(window, sender);
  const role = accessible && roleAt(accessible);
  if (!accessible || !role) return undefined;
  if ((role === "pane" || role === "window") && !drawsParts(accessible.object, window, sender)) {
    return undefined;
  }
  const password = (role === "edit" && hidesText(window, sender)) || undefined;
  const known = windowElement(window, sender, { source: "msaa", role, password, scroll: scrollOf(window) });
  const whole = control(accessible, known, sender);
  return {
    ...whole,
    perform: (action) => whole.perform?.(action) ?? performOnWindow(window, sender, action),
  };
};
