import { wholeUnless } from "../../../domain/coverage.ts";
import type { Element, Scan } from "../../../domain/tree/element.ts";
import { isInteractive } from "../../../domain/tree/relevance.ts";
import { roles } from "../../../domain/tree/roles.ts";
import type { WindowRequest } from "../core/source.ts";
import { withSender } from "../fallback/fallback.ts";
import { WindowWalk } from "../fallback/window_walk.ts";
import { classOf } from "../messages/facts.ts";
import { kindNamed } from "../messages/kinds.ts";

/** What UI Automation calls a window that it knows nothing about, and what it finds on any window. */
const GENERIC = roles("pane", "custom", "window");
const FRAME_PARTS = roles("titlebar", "menubar", "scrollbar", "thumb");

function isBare(element: Element): boolean {
  return element.children.every(({ role, handle, holdsControls }) =>
    FRAME_PARTS.has(role) && handle === undefined && !holdsControls
  );
}

/** Whether UI Automation saw only the outside of this child window. A renamed combo box can still show its field. */
function isGap(element: Element): element is Element & { handle: number } {
  const { role, handle, children } = element;
  if (handle === undefined || element.unread || !GENERIC.has(role) || isInteractive(element)) return false;
  return isBare(element) || (children.length <= 2 && kindNamed(classOf(handle)) === "combobox");
}

/** Whether a fallback saw more in a window than its outside. */
function saysMore({ role, children }: Element): boolean {
  return role !== "pane" || children.length > 0;
}

/**
 * Fills the gaps in what UI Automation read, in place: each window of which it saw only the outside is replaced by
 * what a fallback makes of it, or marked opaque. A window without such gaps costs one pass over its elements.
 */
export function fillGaps(scan: Scan, { window, time }: WindowRequest): Scan {
  const { root } = scan;
  const gaps: { parent: Element; element: Element & { handle: number } }[] = [];
  const taken = new Set<number>();
  const survey = (parent: Element): void => {
    for (const element of parent.children) {
      if (element.handle !== undefined) taken.add(element.handle);
      if (isGap(element)) gaps.push({ parent, element });
      else survey(element);
    }
  };
  survey(root);
  const isEmpty = GENERIC.has(root.role) && isBare(root);
  if (gaps.length === 0 && !isEmpty) return scan;

  return withSender(time, (sender) => {
    const walk = new WindowWalk(sender, taken);
    if (isEmpty) root.children.push(...walk.contents(window));
    for (const { parent, element } of gaps) {
      if (sender.late) return { ...scan, coverage: { partial: walk.partial ?? "it takes too long to read" } };
      const better = walk.child(element.handle, root.bounds);
      if (better && (saysMore(better) || (better.opaque && !element.name))) {
        parent.children[parent.children.indexOf(element)] = better;
      } else if (better?.opaque) element.opaque = true;
    }
    return { ...scan, coverage: wholeUnless(walk.partial) };
  });
}
