import * as win from "../../../../../ffi/generated/user32.ts";
import { encloses, formatRect, hasArea, type Rect } from "../../../../domain/geometry.ts";
import { areStacked, onCoveredPages } from "../../../../domain/tree/covered_pages.ts";
import type { Element } from "../../../../domain/tree/element.ts";
import { INTERACTIVE } from "../../../../domain/tree/roles.ts";
import { ExpiringMap } from "../../core/expiring_map.ts";
import { sendMessage } from "../../core/message_sender.ts";
import type { NativeElement } from "../client/decode.ts";
import type { Child } from "../collections/viewport.ts";
import { hasQuirk } from "../quirks.ts";

/** Milliseconds that a window gets to lay itself out. */
const LAYOUT_MS = 500;

/** The windows in which pages were seen to lie on one another. */
const stackedWindows = new ExpiringMap<true>(600_000);

/**
 * A change of `ZIndex` reorders WPF's elements only at its next layout. A window lays itself out when it is told its
 * size, even one that it has already (dotnet/wpf, HwndSource.cs, Process_WM_SIZE).
 */
export function renewStacking(window: number): void {
  const size = stackedWindows.get(window) && !win.IsIconic(window) && win.GetClientRect(window);
  if (!size) return;
  const state = win.IsZoomed(window) ? win.SIZE_MAXIMIZED : win.SIZE_RESTORED;
  sendMessage(window, [win.WM_SIZE, state, size.bottom << 16 | size.right], LAYOUT_MS);
}

/** Takes note that the window has stacked pages. Returns whether that is news, so that their order is in doubt. */
export function noteStacking(window: number): boolean {
  const isNews = !stackedWindows.get(window);
  stackedWindows.set(window, true);
  return isNews;
}

function bottomOf({ y, height }: Rect): number {
  return y + height;
}

/**
 * Puts right which of an element's children say that they are in view. `isTop` is whether it is its window's own.
 * Returns whether some of them lie on others.
 */
export function correctStacking(parent: NativeElement, children: readonly Child[], isTop: boolean): boolean {
  const elements = children.map(({ node }) => node.element);
  if (isTop && hasQuirk(parent, "showsOverflow")) {
    for (const element of elements) element.offscreen = undefined;
  }
  if (!hasQuirk(parent, "lastOnTop")) return false;
  const isStacked = areStacked(elements.filter(({ offscreen }) => !offscreen));
  // A grid keeps a row built above its first, which lies under the headers.
  const header = elements.find(({ role }) => role === "header")?.bounds;
  for (const row of elements.filter(({ role }) => role === "dataitem")) {
    if (header && hasArea(row.bounds) && bottomOf(row.bounds) <= bottomOf(header) + 1) row.offscreen = true;
  }
  for (const element of onCoveredPages(elements)) element.offscreen = true;
  const taken = new Set<string>();
  for (const element of elements.toReversed()) {
    const { role, bounds, offscreen } = element;
    // A nameless wrapper may be a clear overlay.
    if (offscreen || !hasArea(bounds) || (element.name === "" && role !== "edit")) continue;
    const place = `${role} ${formatRect(bounds)}`;
    if (taken.has(place)) element.offscreen = true;
    taken.add(place);
  }
  return isStacked;
}

function controlsIn({ children }: Element): Element[] {
  return children.flatMap((child) => INTERACTIVE.has(child.role) ? [child] : controlsIn(child));
}

function hide(element: Element): void {
  element.offscreen = true;
  element.children.forEach(hide);
}

/** Hides, among children that have been read, each page that a later one covers. A clear overlay clashes with nothing. */
export function hideCoveredPages(parent: NativeElement): void {
  const { children } = parent.element;
  if (children.length < 2 || !hasQuirk(parent, "lastOnTop")) return;
  const pages = children.filter(({ role, children }) =>
    (role === "custom" || role === "pane") && children.length > 0
  );
  for (const stack of Map.groupBy(pages, ({ bounds }) => formatRect(bounds)).values()) {
    const front = stack.flatMap((page, at) => at === stack.length - 1 && at > 0 ? controlsIn(page) : []);
    const clashes = ({ bounds }: Element): boolean => front.some((other) => encloses(other.bounds, bounds));
    for (const page of stack.slice(0, -1)) if (controlsIn(page).some(clashes)) hide(page);
  }
}
