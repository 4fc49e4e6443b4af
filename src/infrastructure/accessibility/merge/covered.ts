/** Child windows that lie on one another, as MDI children and the pages of a wizard do. All of them say that they show. */
import * as win from "../../../../ffi/generated/user32.ts";
import { encloses, formatRect, hasArea, overlaps, type Rect } from "../../../domain/geometry.ts";
import type { Element, Locator } from "../../../domain/tree/element.ts";
import { windowsAround } from "../core/control.ts";
import type { MessageSender } from "../core/message_sender.ts";
import { isErrorWindow } from "./error_icons.ts";

function hasStyle(window: number, index: number, style: number): boolean {
  return (win.GetWindowLongW(window, index) & style) !== 0;
}

/** Whether Windows draws `upper` in place of `lower` where they meet. A frame or a tab strip clips nothing. */
function hides(upper: number, lower: number): boolean {
  if (!hasStyle(lower, win.GWL_STYLE, win.WS_CLIPSIBLINGS)) return false;
  if (hasStyle(upper, win.GWL_EXSTYLE, win.WS_EX_TRANSPARENT | win.WS_EX_LAYERED)) return false;
  if (isErrorWindow(upper)) return false;
  for (let above = lower; (above = win.GetWindow(above, win.GW_HWNDPREV));) if (above === upper) return true;
  return false;
}

/** The element with whatever lies wholly under one of `covers` out of view. An MDI child itself can still be named. */
function under(element: Element, covers: readonly Rect[]): Element {
  const covered = element.role !== "window" && covers.some((cover) => encloses(cover, element.bounds));
  const children = element.children.map((child) => under(child, covers));
  return { ...element, offscreen: covered || element.offscreen, children };
}

/** The tree with what other child windows cover marked as out of view. */
export function withoutCovered(element: Element): Element {
  const windows = element.children.filter(({ handle, offscreen, bounds }) =>
    handle && !offscreen && hasArea(bounds)
  );
  // A window with nothing in it may be only a surface or a border, unless it is the other's very twin.
  const pages = windows.filter(({ children }) => children.length > 0);
  const twins = Map.groupBy(windows, ({ role, bounds }) => `${role} ${formatRect(bounds)}`);
  const children = element.children.map((child) => {
    const { handle, role, bounds } = child;
    const covers = [...handle ? pages : [], ...twins.get(`${role} ${formatRect(bounds)}`) ?? []].filter((
      other,
    ) => other !== child && overlaps(other.bounds, bounds) && hides(other.handle ?? 0, handle ?? 0));
    return withoutCovered(covers.length > 0 ? under(child, covers.map((cover) => cover.bounds)) : child);
  });
  return children.some((child, at) => child !== element.children[at]) ? { ...element, children } : element;
}

/** Brings the MDI child that holds the element in front of the others. */
export function raiseMdiChild(locator: Locator, sender: MessageSender): void {
  for (const window of windowsAround(locator)) {
    const isChild = win.IsChild(locator.window, window) &&
      hasStyle(window, win.GWL_EXSTYLE, win.WS_EX_MDICHILD);
    if (!isChild || !win.GetWindow(window, win.GW_HWNDPREV)) continue;
    sender.act(win.GetAncestor(window, win.GA_PARENT), win.WM_MDIACTIVATE, window);
  }
}
