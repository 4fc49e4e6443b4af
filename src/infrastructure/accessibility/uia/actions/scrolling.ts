import { SELFLAG_TAKESELECTION } from "../../../../../ffi/generated/oleacc.ts";
import * as id from "../../../../../ffi/generated/uia_ids.ts";
import {
  LegacyIAccessiblePattern,
  ScrollItemPattern,
  ScrollPattern,
  VirtualizedItemPattern,
} from "../../../../../ffi/generated/uia_patterns.ts";
import { DeskError } from "../../../../domain/errors.ts";
import { type ScrollAxis, scrolls } from "../../../../domain/tree/element.ts";
import { hasArea, pointIn } from "../../../../domain/geometry.ts";
import { isInView } from "../../../../domain/tree/visibility.ts";
import type { NativeElement } from "../client/decode.ts";
import { block } from "../../../system/readers/progress.ts";
import { attempt, needed } from "../../core/failures.ts";
import { ancestry } from "../client/navigation.ts";
import type { UiaContext } from "../client/context.ts";
import { hasQuirk } from "../quirks.ts";

/** `UIA_ScrollPatternNoScroll`: leaves an axis where it is. */
const STAY = -1;

/** Whole pages up to this many go by the control's own page steps, which end on a row. */
const MOST_STEPS = 10;

/** Pixels at a viewport's far edges that may be its scroll bars. */
const BAR = 24;

/** Percent by which a list can be off and still count as where it was, and the waits before and after it is put back. */
const HAIR = 1e-5;
const IDLE_MS = 50;
const MOST_RESTORES = 2;
const SCROLLING_BACK_MS = [2, 10, 30, 100, 300, 600];

/** How often a grid that was moving must be seen in one place, and the milliseconds that it gets for that. */
const CALM_LOOKS = 4;
const REST_MS = 6_000;

const askedAcross = new WeakSet<NativeElement>();

/** Where an axis stands after moving by so many pages. */
function moved(axis: ScrollAxis | undefined, pages: number): number {
  if (!axis || pages === 0) return STAY;
  return Math.min(100, Math.max(0, axis.position + pages * 100 * axis.view / (100 - axis.view)));
}

/** Scrolls to a place, in percent of each axis. An axis that is left out stays. */
export function scrollTo(
  uia: UiaContext,
  node: NativeElement,
  { across = STAY, down = STAY }: { across?: number; down?: number },
): void {
  const present = hasQuirk(node, "scrollsByOffset") ? node.element.scroll : undefined;
  needed(uia.pattern(node, ScrollPattern)).SetScrollPercent(
    across === STAY ? present?.horizontal?.position ?? STAY : across,
    down === STAY ? present?.vertical?.position ?? STAY : down,
  );
}

/** Scrolls by pages; negative ones go up or left. */
export function scrollBy(
  uia: UiaContext,
  node: NativeElement,
  { axis, pages }: { axis: "horizontal" | "vertical"; pages: number },
): void {
  if (!Number.isInteger(pages) || Math.abs(pages) > MOST_STEPS || hasQuirk(node, "scrollsByOffset")) {
    return scrollTo(uia, node, {
      [axis === "vertical" ? "down" : "across"]: moved(node.element.scroll?.[axis], pages),
    });
  }
  const pattern = needed(uia.pattern(node, ScrollPattern));
  const step = pages > 0 ? id.ScrollAmount_LargeIncrement : id.ScrollAmount_LargeDecrement;
  for (let page = 0; page < Math.abs(pages); page++) {
    if (axis === "vertical") pattern.Scroll(id.ScrollAmount_NoAmount, step);
    else pattern.Scroll(step, id.ScrollAmount_NoAmount);
  }
}

/** Has a list lay out its rows, by scrolling it far less than a pixel, and gives it so long to do it. */
export function provokeLayout(uia: UiaContext, list: NativeElement, milliseconds: number): void {
  const position = uia.read(list.native).element.scroll?.vertical?.position;
  if (position === undefined) return;
  // The same offset twice would be no change.
  const hair = (1 + Math.random()) * 1e-7;
  for (const down of position + hair <= 100 ? [position + hair] : [position - hair, position]) {
    scrollTo(uia, list, { down });
    block(milliseconds);
  }
}

/** Takes note that a WPF grid is asked for a cell, to which it scrolls across by itself. */
export function noteScrollAcross(grid: NativeElement): void {
  if (grid.element.scroll?.horizontal) askedAcross.add(grid);
}

/**
 * Waits until a grid has stopped scrolling across, and throws if it does not.
 * WPF goes back to each column that it was asked for, several times,
 * and holds up all input meanwhile (dotnet/wpf, DataGridCellsPanel.cs, BringIndexIntoView). With many such requests
 * that can take seconds, and a click then lands on whatever has come to be there.
 */
function awaitRest(uia: UiaContext, node: NativeElement): void {
  const position = (): number | undefined => uia.read(node.native).element.scroll?.horizontal?.position;
  const end = performance.now() + REST_MS;
  let last = position();
  for (let calm = 0, wanted = 1; calm < wanted;) {
    if (performance.now() > end) {
      throw new DeskError("failed", "The table keeps scrolling across. Try again.");
    }
    block(IDLE_MS);
    const now = position();
    // One that goes to and fro can be seen in the same place twice.
    [calm, wanted, last] = now === last ? [calm + 1, wanted, now] : [0, CALM_LOOKS, now];
  }
}

/** Puts a scrolling element back where it was when it was read, once the result is disposed. */
export function keepingPlace(uia: UiaContext, node: NativeElement): Disposable {
  const { vertical, horizontal } = node.element.scroll ?? {};
  const distance = (): number => {
    const now = uia.read(node.native).element.scroll;
    return Math.abs((now?.vertical?.position ?? 0) - (vertical?.position ?? 0)) +
      Math.abs((now?.horizontal?.position ?? 0) - (horizontal?.position ?? 0));
  };
  const restore = (again: number): void => {
    const away = distance();
    // Nothing has scrolled a list that has no pattern for that. Its place in percent changes when rows arrive.
    if (away < HAIR || !uia.pattern(node, ScrollPattern)) return;
    scrollTo(uia, node, { down: vertical?.position, across: horizontal?.position });
    // WPF scrolls at its next layout. A read that began before that would put the list back to the wrong place.
    for (const pause of SCROLLING_BACK_MS) {
      block(pause);
      if (distance() !== away) break;
    }
    if (!horizontal || again === 0) return;
    // A busy program may have been idle only now.
    awaitRest(uia, node);
    if (
      Math.abs((uia.read(node.native).element.scroll?.horizontal?.position ?? 0) - horizontal.position) > 1
    ) restore(again - 1);
  };
  const putBack = (): void => {
    if (horizontal && (askedAcross.has(node) || distance() >= HAIR)) awaitRest(uia, node);
    restore(MOST_RESTORES);
  };
  return { [Symbol.dispose]: () => scrolls(node.element) ? attempt(putBack) : undefined };
}

/** Scrolls `frame` to bring the middle of `inner` to its own, along each axis where it is out of view. */
function centre(uia: UiaContext, frame: NativeElement, inner: NativeElement): void {
  const { bounds: view, scroll } = frame.element;
  const { bounds } = uia.read(inner.native, uia.client.nameless).element;
  if (!hasArea(bounds) || !hasArea(view)) return;
  const [middle, goal] = [pointIn(bounds), pointIn(view)];
  const pages = (at: number, to: number, size: number): number =>
    Math.abs(at - to) < size / 2 - BAR ? 0 : (at - to) / size;
  const across = moved(scroll?.horizontal, pages(middle.x, goal.x, view.width));
  const down = moved(scroll?.vertical, pages(middle.y, goal.y, view.height));
  if (across !== STAY || down !== STAY) scrollTo(uia, frame, { across, down });
}

/** Builds the element if it is virtual, and scrolls whatever holds it until it is in view. */
export function reveal(uia: UiaContext, node: NativeElement): void {
  if (node.element.virtual) attempt(() => uia.pattern(node, VirtualizedItemPattern)?.Realize());
  const chain = attempt(() => ancestry(uia, node, ({ element }) => element.handle === uia.window)) ??
    [node];
  const grid = node.element.cell && chain.find((outer) => hasQuirk(outer, "scrollsToSelection"));
  if (node.element.entry === "property" || (grid && !isInView(node.element, grid.element.bounds))) {
    uia.pattern(node, LegacyIAccessiblePattern)?.Select(SELFLAG_TAKESELECTION);
  }
  // A cell or a button in a row comes into view with its row.
  const item = chain.values().map((outer) => attempt(() => uia.pattern(outer, ScrollItemPattern))).find(
    Boolean,
  );
  attempt(() => item?.ScrollIntoView());
  const frames = chain.slice(1).filter((outer) =>
    scrolls(outer.element) && !hasQuirk(outer, "scrollBarWindows")
  );
  // An item that has just been built has a false place until its list is laid out, which would undo the scrolling.
  for (const frame of frames.slice(Number(!!item && !!node.element.virtual))) {
    attempt(() => centre(uia, uia.read(frame.native), node));
  }
}
