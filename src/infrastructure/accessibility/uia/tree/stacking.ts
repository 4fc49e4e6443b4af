import { encloses, formatRect, hasArea, type Rect } from "../../../../domain/geometry.ts";
import { onCoveredPages } from "../../../../domain/tree/covered_pages.ts";
import type { Element } from "../../../../domain/tree/element.ts";
import { INTERACTIVE } from "../../../../domain/tree/roles.ts";
import type { NativeElement } from "../client/decode.ts";
import type { Child } from "../collections/viewport.ts";
import { hasQuirk } from "../quirks.ts";

function bottomOf({ y, height }: Rect): number {
  return y + height;
}

/** Puts right which of an element's children say that they are in view. `isTop` is whether it is its window's own. */
export function correctStacking(parent: NativeElement, children: readonly Child[], isTop: boolean): void {
  const elements = children.map(({ node }) => node.element);
  if (isTop && hasQuirk(parent, "showsOverflow")) {
    for (const element of elements) element.offscreen = undefined;
  }
  if (!hasQuirk(parent, "lastOnTop")) return;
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
