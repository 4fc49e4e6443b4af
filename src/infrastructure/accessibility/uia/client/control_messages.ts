/** What is asked of a control's window, where its provider is wrong or has no cheap way to say. */
import {
  LB_GETCOUNT,
  LB_GETSEL,
  LB_ITEMFROMPOINT,
  LBS_EXTENDEDSEL,
  LBS_MULTIPLESEL,
  LVM_GETITEMCOUNT,
  TVM_GETCOUNT,
} from "../../../../../ffi/generated/comctl32.ts";
import * as control from "../../../../../ffi/generated/user32.ts";
import { pointIn } from "../../../../domain/geometry.ts";
import type { NativeElement } from "./decode.ts";
import { sendMessage } from "../../core/message_sender.ts";
import { hasQuirk } from "../quirks.ts";

/** Milliseconds that a control gets to answer a message. */
const ANSWER = 500;

/** The standard lists, also as WinForms names them, and the message that counts each one's items. */
const COUNTERS: readonly (readonly [RegExp, number])[] = [
  [/(^|\.)SysListView32(\.|$)/i, LVM_GETITEMCOUNT],
  [/(^|\.)SysTreeView32(\.|$)/i, TVM_GETCOUNT],
  [/(^|\.)ListBox(\.|$)/i, LB_GETCOUNT],
];

/** How many items a standard list or tree has, at all levels. Nothing for any other control, or one that says 0. */
export function itemCount({ className, element: { handle } }: NativeElement): number | undefined {
  const [, message] = COUNTERS.find(([name]) => name.test(className)) ?? [];
  const count = handle && message ? sendMessage(handle, [message], ANSWER) : undefined;
  return count !== undefined && count > 0 ? count : undefined;
}

/** Whether the element is an item whose selection {@link correctSelection} may have to put right. */
export function isListBoxItem({ framework, element }: NativeElement): boolean {
  return framework === "WinForm" && element.role === "listitem" && !element.offscreen;
}

/** Has the list say whether its item is selected, if the item's own word is not to be trusted. */
export function correctSelection(list: NativeElement, item: NativeElement): void {
  const { handle } = list.element;
  if (!handle || !isListBoxItem(item) || !hasQuirk(list, "selectionByMessage")) return;
  const several = LBS_MULTIPLESEL | LBS_EXTENDEDSEL;
  const origin = control.GetWindowLongW(handle, control.GWL_STYLE) & several &&
    control.ClientToScreen(handle, { x: 0, y: 0 });
  if (!origin) return;
  const { x, y } = pointIn(item.element.bounds);
  const found = sendMessage(
    handle,
    [LB_ITEMFROMPOINT, 0, (y - origin.y) << 16 | (x - origin.x) & 0xffff],
    ANSWER,
  );
  // The high word says that the point is on no item.
  const selected = found !== undefined && found >> 16 === 0
    ? sendMessage(handle, [LB_GETSEL, found], ANSWER)
    : undefined;
  if (selected !== undefined) item.element.selected = selected > 0;
}
