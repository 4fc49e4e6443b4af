import * as jab from "../../../../ffi/generated/access_bridge.ts";
import { findPassage } from "../../../domain/content/passages.ts";
import { DeskError } from "../../../domain/errors.ts";
import type { Action } from "../../../domain/ports/tree.ts";
import { withNewlines } from "../../../domain/text.ts";
import { can } from "../../../domain/tree/element.ts";
import type { ActionResult } from "../core/control.ts";
import { ancestry, type Component } from "./component.ts";
import { fieldOf } from "./describe.ts";
import type { Found } from "./locate.ts";
import { scroll } from "./scrolling.ts";

/** The positions of a slider's actions. */
const [INCREMENT, DECREMENT] = [0, 1];

function onText({ bridge, object, info }: Component, action: Action): ActionResult {
  const select = (start: number, end: number): ActionResult =>
    jab.selectTextRange(bridge.vm, object, start, end) ? "done" : undefined;
  switch (action.kind) {
    case "selectAll":
      return select(0, bridge.textLength(object));
    case "caretToEnd": {
      const end = bridge.textLength(object);
      return select(end, end);
    }
    case "selectText": {
      if (info.role === "password text") return undefined;
      const { start, end } = findPassage(bridge.text(object, 0, bridge.textLength(object)), action);
      return select(action.caret === "after" ? end : start, action.caret === "before" ? start : end);
    }
    case "setValue": {
      if (!info.states.has("editable")) {
        throw new DeskError("disabled", "The field is read-only; nothing changed. Choose another.");
      }
      // The bridge would cut a longer text short.
      const fits = action.value.length < jab.MAX_STRING_SIZE;
      return fits && jab.setTextContents(bridge.vm, object, withNewlines(action.value)) ? "done" : undefined;
    }
  }
}

/** Only an item's holder can select it. */
function changeSelection({ bridge, parent, index, role }: Component, kind: Action["kind"]): ActionResult {
  // A tree's own selection reaches only its root, and a branch can clear only its children's.
  if (!parent || role === "treeitem") return undefined;
  const combo = role === "listitem" ? ancestry(parent).find((outer) => outer.role === "combobox") : undefined;
  // Java empties a combo box before it chooses, and a table would store that as the cell's value.
  if (combo?.parent?.role === "table") return undefined;
  const { object } = combo ?? parent;
  if (kind === "select" && role === "listitem" && !combo) {
    jab.clearAccessibleSelectionFromContext(bridge.vm, object);
  }
  if (kind === "removeFromSelection") jab.removeAccessibleSelectionFromContext(bridge.vm, object, index);
  else jab.addAccessibleSelectionFromContext(bridge.vm, object, index);
  return "done";
}

/** The bridge sets no number, but a slider steps by one. */
function stepTo({ bridge, object }: Component, value: number): ActionResult {
  let result: ActionResult;
  for (let last = Infinity; !bridge.late && result !== "pending";) {
    const steps = Math.round(value - (bridge.range(object)?.value ?? value));
    if (steps === 0 || Math.abs(steps) >= last) break;
    last = Math.abs(steps);
    result = bridge.act(object, steps > 0 ? INCREMENT : DECREMENT, Math.min(last, jab.MAX_ACTIONS_TO_DO));
  }
  return result;
}

/** Does something through the bridge. A table's rows and cells take only real input. */
export function perform(found: Found, action: Action): ActionResult {
  const { element, component, part, isInside } = found;
  const { bridge, object, role } = component;
  if (part || isInside) return undefined;
  switch (action.kind) {
    case "scroll":
      return scroll(component, action);
    case "focus":
      if (element.selected !== undefined && role !== "radiobutton") return undefined;
      // The focus moves after the request has returned, so its answer means nothing.
      jab.requestFocus(bridge.vm, object);
      return "done";
    case "invoke":
      return can(element, "invoke") ? bridge.act(object, 0) : undefined;
    case "toggle":
      return element.toggle && element.selected === undefined ? bridge.act(object, 0) : undefined;
    case "expand":
    case "collapse":
      if (element.expanded === (action.kind === "expand")) return "done";
      return element.expanded === undefined ? undefined : bridge.act(object, 0);
    case "select":
    case "addToSelection":
    case "removeFromSelection":
      if (role === "radiobutton") {
        return action.kind === "removeFromSelection" ? undefined : bridge.act(object, 0);
      }
      return element.selected === undefined ? undefined : changeSelection(component, action.kind);
    case "setRange":
      return role === "slider" ? stepTo(component, action.value) : undefined;
    default: {
      const isCompound = (outer: Component): boolean => outer.role === "combobox" || outer.role === "spinner";
      // These take what is in their field only when the keyboard leaves it, so it has to be typed.
      if (action.kind === "setValue" && ancestry(component).some(isCompound)) return undefined;
      const field = isCompound(component) ? fieldOf(component) : component;
      return field?.info.hasText && can(element, "value") ? onText(field, action) : undefined;
    }
  }
}
