/**
 * WPF does not report plain panels, so the controls of pages that lie on top of each other come as one list of siblings,
 * from back to front. A page is told by its controls that those of a later page lie on.
 */
import { hasArea, intersection, type Rect } from "../geometry.ts";
import { isField } from "./captions.ts";
import type { Element } from "./element.ts";
import { ITEMS, roles } from "./roles.ts";

const OTHER_FIELDS = roles("checkbox", "radiobutton", "datagrid", "group");

/** Besides fields and texts, what tells of a second page where two of a kind lie in one place. */
const PAGE_PARTS = roles("button", "hyperlink", "custom", "pane");

/** Controls that a program does not put on top of each other within one page, as it does a button on a field. */
function isWholeField(element: Element): boolean {
  return (isField(element) && element.role !== "document") || OTHER_FIELDS.has(element.role);
}

/** More siblings than this are a list's rows, and no form. */
const MOST_SIBLINGS = 400;

function size({ width, height }: Rect): number {
  return width * height;
}

/** Whether `front` could only lie where it does by belonging to another page than `back`. */
function clashes(back: Element, front: Element): boolean {
  const [a, b] = [back.bounds, front.bounds];
  if (back.role === "text" && front.role === "text") return a.x === b.x && a.y === b.y && front.name !== "";
  // An editor that opens over a row of a list is much smaller than the list.
  return isWholeField(back) && isWholeField(front) &&
    // A frame can be drawn around its siblings.
    (![back.role, front.role].includes("group") || (a.x === b.x && a.width === b.width)) &&
    size(intersection(a, b)) * 2 > Math.min(size(a), size(b)) &&
    (size(b) * 8 > size(a) || a.x === b.x && a.y === b.y);
}

/** Whether some of the siblings lie on others, so that their order decides what is on show. */
export function areStacked(siblings: readonly Element[]): boolean {
  const shown = siblings.filter(({ role, bounds }) => !ITEMS.has(role) && hasArea(bounds));
  const areTwins = ({ role, bounds: a }: Element, { role: other, bounds: b }: Element): boolean =>
    role === other && PAGE_PARTS.has(role) && size(intersection(a, b)) * 2 > Math.max(size(a), size(b));
  return shown.length <= MOST_SIBLINGS &&
    shown.some((back, at) =>
      shown.slice(at + 1).some((front) => areTwins(back, front) || clashes(back, front))
    );
}

/** The siblings that lie on a page which a later one covers. */
export function onCoveredPages(siblings: readonly Element[]): Element[] {
  const shown = siblings.filter(({ offscreen, bounds }) => !offscreen && hasArea(bounds));
  if (shown.length > MOST_SIBLINGS) return [];
  const coveredBy = shown.map((back, at) =>
    shown.findIndex((front, later) => later > at && clashes(back, front))
  );
  const covered: Element[] = [];
  for (let first = 0; first < shown.length; first++) {
    let front = coveredBy[first] ?? -1;
    if (front < 0) continue;
    let last = first;
    for (let at = first; at < front; at++) {
      if ((coveredBy[at] ?? -1) >= 0) [last, front] = [at, Math.min(front, coveredBy[at] ?? front)];
    }
    // A page that is longer than the one in front goes on downwards, and the next begins at the top again.
    const goesOn = (next: Element | undefined, before: Element | undefined): boolean =>
      !!next && !!before && next.role !== "button" && next.bounds.y + next.bounds.height > before.bounds.y;
    while (last > first && last + 1 < front && goesOn(shown[last + 1], shown[last])) last++;
    covered.push(...shown.slice(first, last + 1));
    first = last;
  }
  return covered;
}
