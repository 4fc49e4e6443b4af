import { GA_ROOT, GetAncestor, WindowFromPoint } from "../../../../../ffi/generated/user32.ts";
import { formatRect, type Point } from "../../../../domain/geometry.ts";
import type { Hit } from "../../../../domain/ports/tree.ts";
import { idsOf, type Locator } from "../../../../domain/tree/element.ts";
import { isInteractive } from "../../../../domain/tree/relevance.ts";
import { COMPOUNDS, ITEMS, roles } from "../../../../domain/tree/roles.ts";
import { block } from "../../../system/readers/progress.ts";
import { windowsAround } from "../../core/control.ts";
import { attempt } from "../../core/failures.ts";
import type { UiaContext } from "../client/context.ts";
import type { NativeElement } from "../client/decode.ts";
import { isByPlace } from "../client/identity.ts";
import { ancestry, elementAt } from "../client/navigation.ts";
import { isPositionId } from "../collections/grid.ts";
import { hasQuirk } from "../quirks.ts";
import { givenId } from "../tree/visited.ts";

/** Controls that take a click for themselves when they sit inside the one that was meant. */
const CLICK_TAKERS = roles(
  "button",
  "splitbutton",
  "checkbox",
  "radiobutton",
  "hyperlink",
  "treeitem",
  "menuitem",
  "scrollbar",
);

/** Milliseconds for a page to work out what lies at a point. */
const PAGE_HIT_TIME = 50;

/** Asks once without trusting the answer, and unless that is the target, lets the page find the true one. */
function prime(uia: UiaContext, point: Point, isTarget: (node: NativeElement) => boolean): void {
  const guess = elementAt(uia, point);
  if (guess && !isTarget(guess)) block(PAGE_HIT_TIME);
}

/** Whether a `node` in the very place of the target is the target under another id, and not a twin that covers it. */
function hasOtherId(
  uia: UiaContext,
  { target, node, point, above, host }: {
    target: NativeElement;
    node: NativeElement;
    point: Point;
    above: string[];
    host?: number;
  },
): boolean {
  // Two controls can share an id, and one of them then has it with an ending of ours.
  if (node.element.id === givenId(target.element.id)) return true;
  // A drop-down's window shows its items under other ids than its combo box does.
  if (GetAncestor(WindowFromPoint(point), GA_ROOT) !== uia.window) return true;
  // Without runtime ids, only a twin in another window can be told from the target.
  if (isByPlace(target.key)) return WindowFromPoint(point) === host;
  // A cell's id can be ours, and a list can make an item anew each time it is asked.
  if (!isPositionId(target.element.id) && !ITEMS.has(target.element.role)) return false;
  // What a template puts in a drop-down's item has the combo box's twin of that item for its parent.
  const isHolder = ({ element }: NativeElement): boolean =>
    above.includes(element.id) || element.role === "combobox";
  const holder = attempt(() => ancestry(uia, node, isHolder))?.at(-1)?.element;
  return holder !== undefined && (holder.id === above[0] || !above.includes(holder.id));
}

/** The first of `points` at which a click reaches `target`, which `locator` stands for. */
export function hit(
  uia: UiaContext,
  target: NativeElement,
  { points, locator }: { points: Point[]; locator: Locator },
): Hit {
  const [above, [host]] = [idsOf(locator.parent), windowsAround(locator)];
  const { id, role, bounds } = target.element;
  let obstacle: NativeElement | undefined;
  let vague: Point | undefined;
  for (const point of points) {
    const isTarget = (node: NativeElement): boolean =>
      node.element.id === id ||
      (node.element.role === role && formatRect(node.element.bounds) === formatRect(bounds) &&
        hasOtherId(uia, { target, node, point, above, host }));
    if (hasQuirk(target, "hitTestGuesses")) prime(uia, point, isTarget);
    const top = elementAt(uia, point);
    // The caller has seen that the window is on top there, and a provider that cannot tell more leaves it at that.
    if (!top) return { point };
    const chain = attempt(() =>
      ancestry(uia, top, (node) => isTarget(node) || above.includes(node.element.id))
    );
    const inside = chain?.slice(-1).some(isTarget);
    const taker = chain?.slice(0, -1).find(({ element }) => CLICK_TAKERS.has(element.role));
    if (inside && (!taker || COMPOUNDS.has(role) || role === "splitbutton")) return { point };
    const exact = hasQuirk(target, "exactHitTest") && isInteractive(target.element);
    if (inside || (chain?.length === 1 && !exact)) vague ??= point;
    else if (chain?.length !== 1) {
      obstacle ??= chain?.find((node) => hasQuirk(node, "slowRowNames")) ??
        attempt(() => uia.read(top.native));
    }
  }
  return vague && (!obstacle || !isInteractive(target.element))
    ? { point: vague }
    : { obstacle: obstacle?.element };
}
