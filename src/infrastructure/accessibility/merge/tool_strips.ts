/** The items of a Windows Forms toolbar or menu. */
import * as acc from "../../../../ffi/generated/oleacc.ts";
import { contains, pointIn } from "../../../domain/geometry.ts";
import type { Element } from "../../../domain/tree/element.ts";
import { roles } from "../../../domain/tree/roles.ts";
import type { MessageSender } from "../core/message_sender.ts";
import { classOf } from "../messages/facts.ts";
import { boundsOf, clientOf, optional, stateOf, systemRoleOf } from "../msaa/accessible.ts";
import { isBridged } from "../uia/source/source.ts";

const TICKED = roles("button", "menuitem");

/** A strip's window, and the top-level window that it is or lies in. */
interface StripWindows {
  readonly strip: number;
  readonly top: number;
}

/** .NET Framework tells an item's tick only to MSAA. */
function addTicks(items: readonly Element[], { strip, top }: StripWindows, sender: MessageSender): void {
  if (items.length === 0) return;
  // An open menu has a provider from 4.8 on, and so does not show its age.
  if (strip !== top && !isBridged({ window: top, time: sender.left })) return;
  const object = clientOf(strip, sender)?.object;
  const count = optional(() => object?.get_accChildCount()) ?? 0;
  for (let child = 1; object && child <= count && !sender.late; child++) {
    const isChecked = (stateOf({ object, child }) & acc.STATE_SYSTEM_CHECKED) !== 0;
    if (!isChecked && systemRoleOf({ object, child }) !== acc.ROLE_SYSTEM_CHECKBUTTON) continue;
    const middle = pointIn(boundsOf({ object, child }));
    const item = items.find(({ bounds }) => contains(bounds, middle));
    if (item) item.toggle = isChecked ? "checked" : "unchecked";
  }
}

/** Puts right, in place, what UI Automation says of some children of a toolbar or a menu. */
export function completeStripItems(
  children: readonly Element[],
  windows: StripWindows,
  sender: MessageSender,
): void {
  const { strip, top } = windows;
  if (!/^WindowsForms\d+\.Window\./.test(classOf(strip))) return;
  const items = children.filter(({ source, handle }) => source === "uia" && handle === undefined);
  // A toolbar's button says that it has the keyboard while the pointer is on it.
  if (strip !== top && sender.focusNear(strip) !== strip) {
    for (const item of items) {
      item.focused = undefined;
    }
  }
  addTicks(items.filter(({ role, toggle }) => TICKED.has(role) && !toggle), windows, sender);
}
