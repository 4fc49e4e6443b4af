import * as ctl from "../../../../ffi/generated/comctl32.ts";
import { IsChild } from "../../../../ffi/generated/user32.ts";
import { NO_AREA } from "../../../domain/geometry.ts";
import { type Control, partId } from "../core/control.ts";
import type { MessageSender } from "../core/message_sender.ts";
import { edit } from "./edit.ts";
import { styleOf, windowElement } from "./facts.ts";
import { itemText } from "./list_box.ts";
import { notify } from "./messages.ts";
import { innerField } from "./shapes.ts";

/** A combo box, with its field if it has one. While its list is open, that is a window with the items in it. */
export function comboBox(window: number, sender: MessageSender): Control {
  const style = styleOf(window);
  const drawn = (style & (ctl.CBS_OWNERDRAWFIXED | ctl.CBS_OWNERDRAWVARIABLE)) !== 0 &&
    !(style & ctl.CBS_HASSTRINGS);
  const nameAt = (index: number): string =>
    drawn || index < 0
      ? ""
      : itemText(window, sender, { index, messages: [ctl.CB_GETLBTEXTLEN, ctl.CB_GETLBTEXT] });
  const inner = innerField(window);
  const field = inner === undefined ? undefined : edit(inner, sender, { rich: false });
  const chosen = sender.send(window, ctl.CB_GETCURSEL);
  const expanded = sender.send(window, ctl.CB_GETDROPPEDSTATE) !== 0;
  const focus = sender.focusNear(window);
  const element = windowElement(window, sender, {
    role: "combobox",
    value: field ? field.element.value : drawn ? undefined : nameAt(chosen),
    password: field?.element.password,
    multiline: field && false,
    expanded,
    focused: focus === window || IsChild(window, focus) || undefined,
    abilities: field && ["value"],
  });

  const option = (index: number): Control => ({
    element: {
      source: "win32",
      id: partId(element, index),
      role: "listitem",
      name: nameAt(index),
      bounds: NO_AREA,
      offscreen: true,
      selected: index === chosen,
      children: [],
    },
    perform({ kind }) {
      if (kind !== "select" && kind !== "addToSelection") return undefined;
      sender.send(window, ctl.CB_SETCURSEL, index);
      notify(window, sender, ctl.CBN_SELENDOK);
      return notify(window, sender, ctl.CBN_SELCHANGE);
    },
  });

  return {
    element,
    parts: expanded
      ? undefined
      : { count: Math.max(0, sender.send(window, ctl.CB_GETCOUNT)), at: option, nameAt },
    text: field ? field.text : () => nameAt(chosen),
    perform: (action) =>
      action.kind === "expand" || action.kind === "collapse"
        ? sender.act(window, ctl.CB_SHOWDROPDOWN, Number(action.kind === "expand"))
        : field?.perform?.(action),
  };
}
