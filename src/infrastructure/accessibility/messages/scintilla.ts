/**
 * Scintilla, the editor in Notepad++ and Notepad2. It answers an edit control's messages, but counts positions in bytes
 * and takes its text as bytes. Of its own messages, only those that carry no pointer can come from another process.
 */
import { EM_REPLACESEL } from "../../../../ffi/generated/comctl32.ts";
import { WC_NO_BEST_FIT_CHARS, WideCharToMultiByte } from "../../../../ffi/generated/kernel32.ts";
import { IsWindowUnicode, WM_GETTEXT } from "../../../../ffi/generated/user32.ts";
import { fromWide } from "../../../../ffi/memory.ts";
import { findPassage } from "../../../domain/content/passages.ts";
import { DeskError } from "../../../domain/errors.ts";
import { LIMITS } from "../../../domain/limits.ts";
import type { Action } from "../../../domain/ports/tree.ts";
import { withNewlines } from "../../../domain/text.ts";
import type { ActionResult, Control } from "../core/control.ts";
import type { MessageSender } from "../core/message_sender.ts";
import { scrollOf, windowElement } from "./facts.ts";

/** From `Scintilla.h`, less `SCI_`. */
const SCI = {
  GETLENGTH: 2006,
  GETCHARAT: 2007,
  GETEOLMODE: 2030,
  GETCODEPAGE: 2137,
  GETREADONLY: 2140,
  GETSELECTIONSTART: 2143,
  GETSELECTIONEND: 2145,
  GETLINECOUNT: 2154,
  SETSEL: 2160,
  LINEFROMPOSITION: 2166,
  ENSUREVISIBLE: 2232,
  GRABFOCUS: 2400,
  POSITIONRELATIVE: 2670,
} as const;

const UTF8 = 65_001;

/** Line breaks by `SCI_GETEOLMODE`. */
const LINE_BREAKS = ["\r\n", "\r", "\n"];

/** Bytes that a UTF-16 unit takes at most. */
const WIDEST = 3;

const encoder = new TextEncoder();

/** Whether a window answers as Scintilla does: even an empty document has a line. */
export function isScintilla(window: number, sender: MessageSender): boolean {
  return sender.send(window, SCI.GETLINECOUNT) > 0;
}

/** The document's text, or its start. */
function textOf(window: number, sender: MessageSender, most = Infinity): string {
  const length = Math.min(sender.send(window, SCI.GETLENGTH), most * WIDEST);
  const buffer = new Uint16Array(length + 1);
  const count = Math.max(0, sender.send(window, WM_GETTEXT, buffer.length, buffer));
  const bytes = new Uint8Array(buffer.buffer, 0, length);
  // Before version 3.5, as in Notepad2, the answer is the document's bytes and not UTF-16.
  const isRaw = length > 1 &&
    bytes.subarray(0, 4).every((byte, at) => byte === (sender.send(window, SCI.GETCHARAT, at) & 0xff));
  if (!isRaw) return fromWide(buffer, count).slice(0, most);
  const encoding = sender.send(window, SCI.GETCODEPAGE) === UTF8 ? "utf-8" : "windows-1252";
  return new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes).slice(0, most);
}

/** A function from an offset in the document's text to Scintilla's position, if one can be trusted. */
function positionsIn(
  window: number,
  sender: MessageSender,
  all: string,
): ((offset: number) => number) | undefined {
  const length = sender.send(window, SCI.GETLENGTH);
  return [
    (offset: number) => offset,
    (offset: number) => encoder.encode(all.slice(0, offset)).length,
    // A double-byte code page.
    (offset: number) => sender.send(window, SCI.POSITIONRELATIVE, 0, [...all.slice(0, offset)].length),
  ].find((positionOf) => positionOf(all.length) === length);
}

function select(window: number, sender: MessageSender, start: number, end: number): "done" {
  sender.send(window, SCI.ENSUREVISIBLE, sender.send(window, SCI.LINEFROMPOSITION, end));
  sender.send(window, SCI.SETSEL, start, end);
  if (
    sender.send(window, SCI.GETSELECTIONSTART) === start && sender.send(window, SCI.GETSELECTIONEND) === end
  ) {
    return "done";
  }
  throw new DeskError("failed", "The editor did not take the selection. Click it, then try again.");
}

/** The text in the document's encoding. Throws if that lacks one of its characters. */
function encoded(window: number, sender: MessageSender, text: string): Uint8Array {
  const page = sender.send(window, SCI.GETCODEPAGE);
  if (page === UTF8) return encoder.encode(text);
  const bytes = new Uint8Array(text.length * 2 + 1);
  // Page 0 is the system's own, to Scintilla and to Windows.
  const { result, lpUsedDefaultChar } = WideCharToMultiByte(
    page,
    WC_NO_BEST_FIT_CHARS,
    text,
    text.length + 1,
    bytes,
    bytes.length,
  );
  if (result > 0 && !lpUsedDefaultChar) return bytes.subarray(0, result - 1);
  throw new DeskError(
    "invalid",
    "The document's encoding lacks some of these characters; nothing changed. Convert it to UTF-8 first.",
  );
}

/** Replaces all of the text, as one step for undo. */
function replaceAll(window: number, sender: MessageSender, value: string): ActionResult {
  // For a window that is not Unicode, Windows would convert the bytes.
  if (value.includes("\0") || !IsWindowUnicode(window)) return undefined;
  const lineBreak = LINE_BREAKS[sender.send(window, SCI.GETEOLMODE)] ?? "\r\n";
  const bytes = encoded(window, sender, withNewlines(value).replaceAll("\n", lineBreak));
  // Windows carries the string across as UTF-16, up to a 16-bit NUL, and Scintilla reads it as bytes.
  const string = new Uint16Array((bytes.length >> 1) + 2);
  new Uint8Array(string.buffer).set(bytes);
  select(window, sender, 0, sender.send(window, SCI.GETLENGTH));
  return sender.act(window, EM_REPLACESEL, 1, string);
}

/** A Scintilla editor. */
export function scintilla(window: number, sender: MessageSender): Control {
  const readOnly = sender.send(window, SCI.GETREADONLY) !== 0;
  const text = (): string => textOf(window, sender);

  const perform = (action: Action): ActionResult => {
    switch (action.kind) {
      case "focus":
        return sender.act(window, SCI.GRABFOCUS);
      case "selectAll":
      case "caretToEnd": {
        const end = sender.send(window, SCI.GETLENGTH);
        return select(window, sender, action.kind === "selectAll" ? 0 : end, end);
      }
      case "selectText": {
        const all = text();
        const { start, end } = findPassage(all, action);
        const positionOf = positionsIn(window, sender, all);
        const [from, to] = [action.caret === "after" ? end : start, action.caret === "before" ? start : end];
        return positionOf && select(window, sender, positionOf(from), positionOf(to));
      }
      case "setValue":
        if (readOnly) {
          throw new DeskError("disabled", "The editor is read-only; nothing changed. Choose another.");
        }
        return replaceAll(window, sender, action.value);
    }
  };

  return {
    element: windowElement(window, sender, {
      role: "document",
      value: textOf(window, sender, LIMITS.shownText + 2),
      readOnly: readOnly || undefined,
      multiline: true,
      scroll: scrollOf(window),
      abilities: ["value", "text", "paste"],
    }),
    text,
    perform,
  };
}
