/** A `CheckedListBox`. Messages know its items and how it scrolls; only MSAA knows their ticks. */
import { LB_SETCURSEL } from "../../../../../ffi/generated/comctl32.ts";
import { WM_KEYDOWN, WM_KEYUP } from "../../../../../ffi/generated/user32.ts";
import { VK_DOWN, VK_HOME } from "../../../../../ffi/generated/virtual_keys.ts";
import type { ActionResult, Control, Describe } from "../../core/control.ts";
import type { MessageSender } from "../../core/message_sender.ts";
import { listBox } from "../../messages/list_box.ts";
import { performOnWindow } from "../../messages/messages.ts";
import { clientOf, optional, stateOf } from "../../msaa/accessible.ts";
import { statesOf } from "../../msaa/decode.ts";

/** The list takes any other change of its selection for a click, which can turn the item's tick. */
function selectByKey(window: number, index: number, sender: MessageSender): ActionResult {
  const key = index > 0 ? VK_DOWN : VK_HOME;
  sender.send(window, LB_SETCURSEL, index - 1);
  const result = sender.act(window, WM_KEYDOWN, key);
  return result === "done" ? sender.act(window, WM_KEYUP, key) : result;
}

export const checkedList: Describe = (window, sender) => {
  const list = listBox(window, sender);
  const { parts } = list;
  const object = clientOf(window, sender)?.object;
  if (!object || !parts) return undefined;

  const withTick = (item: Control, index: number): Control => {
    const { toggle } = statesOf("checkbox", stateOf({ object, child: index + 1 }));
    return {
      element: { ...item.element, role: "checkbox", toggle },
      perform(action) {
        if (action.kind === "select" || action.kind === "addToSelection") {
          return selectByKey(window, index, sender);
        }
        if (action.kind === "reveal") return item.perform?.(action);
        if (action.kind !== "toggle") return undefined;
        object.accDoDefaultAction(index + 1);
        return "done";
      },
    };
  };

  return {
    element: { ...list.element, name: optional(() => object.get_accName(0)) ?? "" },
    parts: {
      ...parts,
      at(index) {
        const item = parts.at(index);
        return item && withTick(item, index);
      },
    },
    perform: (action) => list.perform?.(action) ?? performOnWindow(window, sender, action),
  };
};
