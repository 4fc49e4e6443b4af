/** What the system knows about a window without asking its program. */
import * as win from "../../../../ffi/generated/user32.ts";
import { fromWide } from "../../../../ffi/memory.ts";
import type { Element, ScrollAxis } from "../../../domain/tree/element.ts";
import { NO_AREA, type Rect } from "../../../domain/geometry.ts";
import { LIMITS } from "../../../domain/limits.ts";
import type { Role } from "../../../domain/tree/roles.ts";
import { windowId } from "../core/control.ts";
import type { MessageSender } from "../core/message_sender.ts";
import { outerBounds } from "../../desktop/windows/bounds.ts";

const scratch = new Uint16Array(512);

/** The name of the window's class. */
export function classOf(window: number): string {
  return fromWide(scratch, win.GetClassNameW(window, scratch, scratch.length));
}

/** The caption that the system keeps for the window. */
export function captionOf(window: number): string {
  return fromWide(scratch, win.InternalGetWindowText(window, scratch, scratch.length));
}

/** The id of the window's process. */
export function programOf(window: number): number {
  return win.GetWindowThreadProcessId(window).lpdwProcessId;
}

/** The window's style bits. */
export function styleOf(window: number): number {
  return win.GetWindowLongW(window, win.GWL_STYLE);
}

/** The window's parent; the desktop for a top-level window. */
export function parentOf(window: number): number {
  return win.GetAncestor(window, win.GA_PARENT);
}

/** The area inside the window's frame, menu bar and scroll bars. */
export function clientBounds(window: number): Rect {
  const size = win.GetClientRect(window);
  const corner = win.ClientToScreen(window, { x: 0, y: 0 });
  return size && corner ? { ...corner, width: size.right, height: size.bottom } : NO_AREA;
}

/** The visible child windows from front to back, which in a dialog is the tab order. */
export function childWindows(window: number, { withHidden = false } = {}): number[] {
  const children: number[] = [];
  let child = win.GetWindow(window, win.GW_CHILD);
  // Windows that change places meanwhile could lead round in a circle.
  for (let step = 0; child && step < LIMITS.scan; step++, child = win.GetWindow(child, win.GW_HWNDNEXT)) {
    if (withHidden || styleOf(child) & win.WS_VISIBLE) children.push(child);
  }
  return children;
}

function isEnabled(window: number): boolean {
  const style = styleOf(window);
  return !(style & win.WS_DISABLED) && (!(style & win.WS_CHILD) || isEnabled(parentOf(window)));
}

function axisOf(window: number, bar: number): ScrollAxis | undefined {
  const info = win.SCROLLINFO.create({ cbSize: win.SCROLLINFO.size, fMask: win.SIF_ALL });
  if (!win.GetScrollInfo(window, bar, info)) return undefined;
  const { nMin, nMax, nPage, nPos } = win.SCROLLINFO.read(info);
  const [all, page] = [nMax - nMin + 1, Math.max(1, nPage)];
  return page < all ? { position: (nPos - nMin) * 100 / (all - page), view: page * 100 / all } : undefined;
}

/** Where the window's own scroll bars stand. */
export function scrollOf(window: number): Element["scroll"] {
  const style = styleOf(window);
  const vertical = style & win.WS_VSCROLL ? axisOf(window, win.SB_VERT) : undefined;
  const horizontal = style & win.WS_HSCROLL ? axisOf(window, win.SB_HORZ) : undefined;
  return vertical || horizontal ? { vertical, horizontal } : undefined;
}

/** The element for a window, with all that does not depend on its kind. */
export function windowElement(
  window: number,
  sender: MessageSender,
  own: Partial<Element> & { role: Role },
): Element {
  const number = styleOf(window) & win.WS_CHILD ? win.GetDlgCtrlID(window) : 0;
  return {
    source: "win32",
    id: windowId(window),
    name: "",
    // Delphi and WinForms give a control its handle for a number, which differs from run to run.
    automationId: number > 0 && number < 0xffff && number !== window ? String(number) : undefined,
    handle: window,
    bounds: outerBounds(window),
    disabled: !isEnabled(window) || undefined,
    offscreen: !win.IsWindowVisible(window) || undefined,
    focused: sender.focusNear(window) === window || undefined,
    children: [],
    ...own,
  };
}
