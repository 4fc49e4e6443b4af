/** Standard controls whose provider lacks a pattern, or answers wrongly. Window messages then do the same thing. */
import { CB_GETDROPPEDSTATE } from "../../../../ffi/generated/comctl32.ts";
import { LIMITS } from "../../../domain/limits.ts";
import type { Action } from "../../../domain/ports/tree.ts";
import { can, type Element } from "../../../domain/tree/element.ts";
import type { ActionResult } from "../core/control.ts";
import type { MessageSender } from "../core/message_sender.ts";
import { describeByMessages } from "../messages/describe.ts";
import { edit, hidesText } from "../messages/edit.ts";
import { classOf } from "../messages/facts.ts";
import { kindNamed } from "../messages/kinds.ts";
import { textOf } from "../messages/messages.ts";
import { innerField, isDropDownList } from "../messages/shapes.ts";
import { trackBar } from "../messages/simple_controls.ts";

function shownText(field: number, sender: MessageSender): string | undefined {
  return hidesText(field, sender) ? undefined : textOf(field, sender, LIMITS.shownText + 2);
}

/** Adds, in place, what UI Automation left out of a standard control. One that it described in full costs nothing. */
export function completeByMessages(element: Element, sender: MessageSender): void {
  const { source, handle, role } = element;
  if (source !== "uia" || handle === undefined || element.unread) return;
  const kind = kindNamed(classOf(handle));
  if (kind === "combobox" && role === "combobox") {
    // Windows Forms says that every combo box takes text.
    if (isDropDownList(handle)) element.readOnly = true;
    element.expanded ??= sender.send(handle, CB_GETDROPPEDSTATE) !== 0;
  } else if (kind === "trackbar" && !element.range) {
    // Its Value is only a percentage.
    const { range } = trackBar(handle, sender).element;
    Object.assign(element, { range, value: undefined, abilities: undefined });
  } else if (kind === "edit" && role === "edit" && !can(element, "text")) {
    if (!can(element, "value") && !element.password) element.value = shownText(handle, sender);
    element.abilities = ["value", "text"];
  } else if (role === "spinner" && !element.range && element.value === undefined) {
    const field = innerField(handle);
    if (field) element.value = shownText(field, sender);
  }
}

/** Does by messages what UI Automation has no pattern for. Nothing if they cannot do it either. */
export function performByMessages(
  { handle, disabled }: Element,
  action: Action,
  sender: MessageSender,
): ActionResult {
  // Unlike a person's input, a message gets through to a disabled control.
  if (handle === undefined || disabled || !kindNamed(classOf(handle))) return undefined;
  return describeByMessages(handle, sender)?.perform?.(action);
}

/** All of the text of a field that has no pattern for it, or of the field in a spinner. */
export function textByMessages({ handle, role }: Element, sender: MessageSender): string | undefined {
  const field = handle && role === "spinner" ? innerField(handle) : handle;
  const isField = field && kindNamed(classOf(field)) === "edit";
  return isField ? edit(field, sender, { rich: false }).text?.() : undefined;
}
