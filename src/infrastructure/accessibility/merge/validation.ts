/**
 * Windows Forms validates and stores a control only once the focus enters one whose `CausesValidation` is on. Programs
 * turn that off for Cancel, Help and the like, and nothing tells for which. A label has it on and has no handlers, and
 * its form counts it as entered when it gets `WM_SETFOCUS` (dotnet/winforms, Control.cs, WmSetFocus).
 */
import { WM_SETFOCUS } from "../../../../ffi/generated/user32.ts";
import { DeskError } from "../../../domain/errors.ts";
import type { Locator } from "../../../domain/tree/element.ts";
import { windowsAround } from "../core/control.ts";
import type { MessageSender } from "../core/message_sender.ts";
import { childWindows, classOf } from "../messages/facts.ts";

const LABEL = /^WindowsForms\d+\.static\./i;

/** Has the control validated, by way of the nearest label. Throws `unsupported` if there is none. */
export function validateByLabel(locator: Locator, sender: MessageSender): "done" | "pending" {
  for (const around of windowsAround(locator.parent)) {
    const label = childWindows(around).find((child) => LABEL.test(classOf(child)));
    if (label) return sender.act(label, WM_SETFOCUS);
  }
  throw new DeskError("unsupported", "The control has no label near it.");
}
