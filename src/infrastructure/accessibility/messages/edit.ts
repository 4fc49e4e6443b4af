import * as ctl from "../../../../ffi/generated/comctl32.ts";
import { WM_GETTEXTLENGTH } from "../../../../ffi/generated/user32.ts";
import { toWide } from "../../../../ffi/memory.ts";
import { DeskError } from "../../../domain/errors.ts";
import { LIMITS } from "../../../domain/limits.ts";
import { findPassage } from "../../../domain/content/passages.ts";
import type { Action } from "../../../domain/ports/tree.ts";
import { withNewlines } from "../../../domain/text.ts";
import type { ActionResult, Control } from "../core/control.ts";
import type { MessageSender } from "../core/message_sender.ts";
import { scrollOf, styleOf, windowElement } from "./facts.ts";
import { textOf } from "./messages.ts";

/** Whether an edit control hides what is typed. Visual Basic sets the character and not the style. */
export function hidesText(window: number, sender: MessageSender): boolean {
  return (styleOf(window) & ctl.ES_PASSWORD) !== 0 || sender.send(window, ctl.EM_GETPASSWORDCHAR) !== 0;
}

function select(window: number, sender: MessageSender, [start, end]: readonly [number, number]): "done" {
  sender.send(window, ctl.EM_SETSEL, start, end);
  sender.send(window, ctl.EM_SCROLLCARET);
  return "done";
}

function selectPassage(
  window: number,
  sender: MessageSender,
  { all, ...passage }: Extract<Action, { kind: "selectText" }> & { all: string },
): "done" {
  const { start, end } = findPassage(all, passage);
  const span = [passage.caret === "after" ? end : start, passage.caret === "before" ? start : end] as const;
  select(window, sender, span);
  const [from, to] = [new Uint32Array(1), new Uint32Array(1)];
  sender.send(window, ctl.EM_GETSEL, from, to);
  if (from[0] === span[0] && to[0] === span[1]) return "done";
  throw new DeskError("failed", "The field did not take the selection. Click it, then try again.");
}

/** An edit or rich edit control. */
export function edit(window: number, sender: MessageSender, { rich }: { rich: boolean }): Control {
  const style = styleOf(window);
  const password = hidesText(window, sender);
  const multiline = (style & ctl.ES_MULTILINE) !== 0;
  const readOnly = (style & ctl.ES_READONLY) !== 0;
  const text = password ? undefined : (): string => textOf(window, sender);

  const perform = (action: Action): ActionResult => {
    switch (action.kind) {
      case "selectAll":
        return select(window, sender, [0, -1]);
      case "caretToEnd": {
        // A position past the end means the end, so a password's length need not be asked for.
        const end = password ? 0x7fff_fffe : sender.send(window, WM_GETTEXTLENGTH);
        return select(window, sender, [end, end]);
      }
      case "selectText":
        // A rich edit counts a line break as one character, though its text has two.
        return text &&
          selectPassage(window, sender, { ...action, all: rich ? withNewlines(text()) : text() });
      case "setValue":
        if (readOnly) {
          throw new DeskError("disabled", "The field is read-only; nothing changed. Choose another.");
        }
        // Unlike WM_SETTEXT, this keeps to the field's limit, can be undone, and marks a document as changed.
        sender.send(window, ctl.EM_SETSEL, 0, -1);
        return sender.act(window, ctl.EM_REPLACESEL, 1, toWide(action.value.replace(/\r?\n/g, "\r\n")));
    }
  };

  return {
    element: windowElement(window, sender, {
      role: multiline ? "document" : "edit",
      value: password ? undefined : textOf(window, sender, LIMITS.shownText + 2),
      password: password || undefined,
      readOnly: readOnly || undefined,
      multiline,
      scroll: scrollOf(window),
      abilities: multiline ? ["value", "text", "paste"] : ["value", "text"],
    }),
    text,
    perform,
  };
}
