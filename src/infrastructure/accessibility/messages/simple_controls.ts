import * as ctl from "../../../../ffi/generated/comctl32.ts";
import {
  GetWindowLongW,
  GWL_EXSTYLE,
  WM_HSCROLL,
  WM_VSCROLL,
  WS_EX_LAYOUTRTL,
  WS_EX_RTLREADING,
} from "../../../../ffi/generated/user32.ts";
import type { Element } from "../../../domain/tree/element.ts";
import type { Control } from "../core/control.ts";
import type { MessageSender } from "../core/message_sender.ts";
import { classOf, parentOf, styleOf, windowElement } from "./facts.ts";
import { notify, pack, textOf, unmarked } from "./messages.ts";

/** Characters of a caption that are read. */
const LONGEST = 4_000;

const CHECK_BOXES = [ctl.BS_CHECKBOX, ctl.BS_AUTOCHECKBOX, ctl.BS_3STATE, ctl.BS_AUTO3STATE];
const RADIO_BUTTONS = [ctl.BS_RADIOBUTTON, ctl.BS_AUTORADIOBUTTON];
const TOGGLES: Readonly<Record<number, Element["toggle"]>> = {
  [ctl.BST_CHECKED]: "checked",
  [ctl.BST_INDETERMINATE]: "mixed",
};

/** The static controls that show words. The text of the others is the name of an icon. */
const WORDY = [
  ctl.SS_LEFT,
  ctl.SS_CENTER,
  ctl.SS_RIGHT,
  ctl.SS_SIMPLE,
  ctl.SS_LEFTNOWORDWRAP,
  ctl.SS_OWNERDRAW,
];

/** A push button, check box, radio button or group box. */
export function button(window: number, sender: MessageSender): Control {
  const type = styleOf(window) & ctl.BS_TYPEMASK;
  const name = unmarked(textOf(window, sender, LONGEST));
  if (type === ctl.BS_GROUPBOX) return { element: windowElement(window, sender, { role: "group", name }) };
  const isRadio = RADIO_BUTTONS.includes(type);
  if (!isRadio && !CHECK_BOXES.includes(type)) {
    return {
      element: windowElement(window, sender, { role: "button", name, abilities: ["invoke"] }),
      // BM_CLICK would take the focus, and fails in a dialog that is not active.
      perform: ({ kind }) => kind === "invoke" ? notify(window, sender, ctl.BN_CLICKED) : undefined,
    };
  }
  const toggle = TOGGLES[sender.send(window, ctl.BM_GETCHECK)] ?? "unchecked";
  const kinds = isRadio ? ["invoke", "select", "addToSelection"] : ["invoke", "toggle"];
  return {
    element: windowElement(
      window,
      sender,
      isRadio
        ? { role: "radiobutton", name, selected: toggle === "checked" }
        : { role: "checkbox", name, toggle },
    ),
    perform: ({ kind }) => kinds.includes(kind) ? sender.act(window, ctl.BM_CLICK) : undefined,
  };
}

/** A static control: words, or a picture. */
export function label(window: number, sender: MessageSender): Control {
  const style = styleOf(window);
  if (!WORDY.includes(style & ctl.SS_TYPEMASK)) {
    return { element: windowElement(window, sender, { role: "image" }) };
  }
  const text = textOf(window, sender, LONGEST);
  return {
    element: windowElement(window, sender, {
      role: "text",
      name: style & ctl.SS_NOPREFIX ? text : unmarked(text),
    }),
  };
}

/** A status bar, of which only the first part can be read. */
export function statusBar(window: number, sender: MessageSender): Control {
  return {
    element: windowElement(window, sender, { role: "statusbar", name: textOf(window, sender, LONGEST) }),
  };
}

/** A progress bar. */
export function progressBar(window: number, sender: MessageSender): Control {
  const range = {
    value: sender.send(window, ctl.PBM_GETPOS),
    min: sender.send(window, ctl.PBM_GETRANGE, 1),
    max: sender.send(window, ctl.PBM_GETRANGE, 0),
  };
  return { element: windowElement(window, sender, { role: "progressbar", range }) };
}

/** Whether the program counts from the other end: Windows Forms does for a bar that is upright or right-to-left. */
function isReversed(window: number): boolean {
  const direction = GetWindowLongW(window, GWL_EXSTYLE) & (WS_EX_RTLREADING | WS_EX_LAYOUTRTL);
  return classOf(window).startsWith("WindowsForms") &&
    ((styleOf(window) & ctl.TBS_VERT) !== 0 || direction === WS_EX_RTLREADING);
}

/** A track bar. */
export function trackBar(window: number, sender: MessageSender): Control {
  const [min, max] = [sender.send(window, ctl.TBM_GETRANGEMIN), sender.send(window, ctl.TBM_GETRANGEMAX)];
  const converted = (number: number): number => isReversed(window) ? min + max - number : number;
  const range = { value: converted(sender.send(window, ctl.TBM_GETPOS)), min, max };
  return {
    element: windowElement(window, sender, { role: "slider", range }),
    perform(action) {
      if (action.kind !== "setRange") return undefined;
      const position = converted(Math.round(action.value));
      const message = styleOf(window) & ctl.TBS_VERT ? WM_VSCROLL : WM_HSCROLL;
      sender.send(window, ctl.TBM_SETPOS, 1, position);
      // The parent hears what it would of a drag.
      for (const code of [ctl.TB_THUMBTRACK, ctl.TB_THUMBPOSITION]) {
        if (sender.act(parentOf(window), message, pack(code, position), window) === "pending") {
          return "pending";
        }
      }
      return sender.act(parentOf(window), message, ctl.TB_ENDTRACK, window);
    },
  };
}
