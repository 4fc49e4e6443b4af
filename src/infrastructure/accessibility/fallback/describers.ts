import { GA_ROOT, GetAncestor, IsWindow } from "../../../../ffi/generated/user32.ts";
import type { Locator } from "../../../domain/tree/element.ts";
import { describeByMsaa } from "../msaa/describe.ts";
import { gone } from "../core/failures.ts";
import { describeByMessages, pane } from "../messages/describe.ts";
import { classOf } from "../messages/facts.ts";
import { frame } from "../messages/menus.ts";
import { type Control, type Describe, type Fallback, parseId } from "../core/control.ts";
import { ruleFor } from "./order.ts";
import type { MessageSender } from "../core/message_sender.ts";
import { describeFormsControl } from "./windows_forms/mod.ts";

const DESCRIBERS: Readonly<Record<Fallback, Describe>> = { msaa: describeByMsaa, win32: describeByMessages };

/** What the first source in the order for the window's class makes of it. */
export function describe(window: number, sender: MessageSender): Control | undefined {
  const own = describeFormsControl(window, sender);
  if (own) return own;
  for (const source of ruleFor(classOf(window)).sources) {
    const control = DESCRIBERS[source](window, sender);
    if (control) return control;
  }
}

/** A window as `source` describes it. To messages, a window that is no standard control is a frame or a pane. */
function windowBy(source: Locator["source"], window: number, sender: MessageSender): Control | undefined {
  const own = describeFormsControl(window, sender);
  if (own) return own;
  if (source === "msaa") return describeByMsaa(window, sender);
  const known = ruleFor(classOf(window)).sources.includes("win32")
    ? describeByMessages(window, sender)
    : undefined;
  return known ?? (GetAncestor(window, GA_ROOT) === window ? frame(window, sender) : pane(window, sender));
}

/** A control, the native window that it is or lies in, and the control that it is a part of. */
export interface Found {
  readonly control: Control;
  readonly window: number;
  readonly holder?: Control;
}

/** The control that a locator stands for, as it is now. Its id says all, so any reader can find it. */
export function locate({ id, source, window: top }: Locator, sender: MessageSender): Found {
  const { window, path } = parseId(id);
  // Handles get reused.
  const present = IsWindow(window) && GetAncestor(window, GA_ROOT) === top;
  let control = present ? windowBy(source, window, sender) : undefined;
  let holder: Control | undefined;
  for (const index of path) {
    holder = control;
    control = holder?.parts && index < holder.parts.count ? holder.parts.at(index) : undefined;
  }
  if (!control) throw gone();
  return { control, window, holder };
}

/** As {@link locate}, for an action: a part is known by its position, so its role and name must be the same too. */
export function locateSame(locator: Locator, sender: MessageSender): Found {
  const found = locate(locator, sender);
  const { role, name } = found.control.element;
  if (locator.parent && (role !== locator.role || name !== locator.name)) throw gone();
  return found;
}
