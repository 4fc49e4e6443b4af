import * as id from "../../../../../ffi/generated/uia_ids.ts";
import { hasArea, pointIn, type Rect } from "../../../../domain/geometry.ts";
import { roles } from "../../../../domain/tree/roles.ts";
import { isInView } from "../../../../domain/tree/visibility.ts";
import type { CacheRequest } from "../client/client.ts";
import { type NativeElement } from "../client/decode.ts";
import { hasQuirk } from "../quirks.ts";
import { attempt } from "../../core/failures.ts";
import { Grid } from "./grid.ts";
import { ancestry, ownElementAt } from "../client/navigation.ts";
import type { UiaContext } from "../client/context.ts";
import { cellInView } from "./visible_cells.ts";

/** Children out of view in a row before looking for a short cut, and before giving up on reaching the view. */
const SHORT_RUN = 2;
const LONG_RUN = 400;

/** A web page's layout can leave this many children out of view between ones that are in it. */
const PAGE_GAP = 25;

/** Children out of view that are passed on the way back from the end of a page. */
const END_GAP = 10;

/** The least percentage in view of a list that the program may be asked to search by itself. */
const SEARCHABLE = 0.3;

/** What a collection holds besides its items, before or after them. */
const NON_ITEMS = roles("scrollbar", "header", "thumb", "button", "edit", "pane");

/** A child, and the request that brought its whole subtree along, if one did. */
export interface Child {
  readonly node: NativeElement;
  readonly whole?: CacheRequest;
}

/** The children that are in view. `lost` says that the view could not be reached. */
export interface Viewport {
  readonly children: Child[];
  readonly lost?: boolean;
}

/** The request for a sibling of `live` that also brings its subtree, if that is sure to be small. */
export function rowRequest(
  uia: UiaContext,
  container: NativeElement,
  { element }: NativeElement,
): CacheRequest | undefined {
  if (container.element.role === "document" || element.expanded !== undefined) return undefined;
  if (container.grid) return element.role === "group" ? undefined : uia.client.cells;
  return element.role === "listitem" || element.role === "dataitem" ? uia.client.subtree : undefined;
}

/** Some child that is in view, found without walking there. */
function shortCut(
  uia: UiaContext,
  container: NativeElement,
  area: Rect,
): NativeElement | undefined {
  const { automation, element: request } = uia.client;
  const childAbove = (inner: NativeElement | undefined): NativeElement | undefined => {
    const child = inner &&
      attempt(() => ancestry(uia, inner, ({ key }) => key === container.key))?.at(-2);
    return child && !NON_ITEMS.has(child.element.role) && isInView(child.element, area)
      ? uia.read(child.native)
      : undefined;
  };
  const pointed = childAbove(ownElementAt(uia, pointIn(area, 0.15, 0.4)));
  if (pointed) return pointed;
  const byGrid = container.grid && !hasQuirk(container, "scrollsWhenAsked") &&
    childAbove(cellInView(new Grid(uia, container), container, area));
  if (byGrid) return byGrid;
  const { vertical } = container.element.scroll ?? {};
  if ((vertical?.view ?? 0) < SEARCHABLE || hasQuirk(container, "slowSearch")) return undefined;
  using onScreen = automation.CreatePropertyCondition(id.UIA_IsOffscreenPropertyId, false);
  using item = automation.CreatePropertyCondition(id.UIA_IsSelectionItemPatternAvailablePropertyId, true);
  using both = automation.CreateAndCondition(onScreen, item);
  const native = attempt(() =>
    container.native.FindFirstBuildCache(id.TreeScope_Children, both, request.native)
  );
  return native ? uia.adopt(native) : undefined;
}

/** Scroll bars and the like that come after the last item. */
function trailingNonItems(
  uia: UiaContext,
  container: NativeElement,
  known: ReadonlySet<string>,
): NativeElement[] {
  const trailing: NativeElement[] = [];
  let node = attempt(() => uia.step(container, "LastChild"));
  while (node && NON_ITEMS.has(node.element.role) && !known.has(node.element.id) && trailing.length < 4) {
    const from: NativeElement = node;
    trailing.unshift(from);
    node = attempt(() => uia.step(from, "PreviousSibling"));
  }
  return trailing;
}

/** What is in view among a page's last children. */
function trailingOverlays(
  uia: UiaContext,
  page: NativeElement,
  { known, area }: { known: ReadonlySet<string>; area: Rect },
): NativeElement[] {
  const overlays = new Map<string, NativeElement>();
  let node = attempt(() => uia.step(page, "LastChild"));
  for (let hidden = 0; node && hidden < END_GAP && !uia.late;) {
    const from: NativeElement = node;
    const { id, offscreen, bounds } = from.element;
    if (known.has(id) || overlays.has(id)) break;
    if (isInView(from.element, area) || (!offscreen && !hasArea(bounds))) overlays.set(id, from);
    else hidden++;
    node = attempt(() => uia.step(from, "PreviousSibling"));
  }
  return [...overlays.values()].reverse();
}

/** A tree item that is itself scrolled away can have children that are not. */
function counts({ element }: NativeElement, area: Rect): boolean {
  return isInView(element, area) || (element.role === "treeitem" && element.expanded === true);
}

/** Reads a container's children from the first one in view to the last, at a cost that its length does not change. */
export function viewportOf(uia: UiaContext, container: NativeElement, area: Rect): Viewport {
  const { role, expanded } = container.element;
  const children: Child[] = [];
  const seen = new Set<string>();

  const ended = (lost?: boolean): Viewport => {
    const trailing = hasQuirk(container, "overlaysComeLast")
      ? trailingOverlays(uia, container, { known: seen, area })
      : role === "treeitem"
      ? []
      : trailingNonItems(uia, container, seen);
    return { children: [...children, ...trailing.map((node) => ({ node }))], lost };
  };
  let hidden = 0;
  let jumped = false;
  let whole: CacheRequest | undefined;
  for (
    let node = uia.step(container, "FirstChild");
    node;
    node = uia.step(node, "NextSibling", whole)
  ) {
    const { element } = node;
    if (uia.late) return { children, lost: true };
    if (seen.has(element.id) && element.id !== "") break;
    if (role === "treeitem" && !expanded && element.role === "treeitem") break;
    seen.add(element.id);
    if (counts(node, area) || (role === "document" && !element.offscreen && !hasArea(element.bounds))) {
      children.push({ node, whole });
      hidden = 0;
      whole = rowRequest(uia, container, node);
      continue;
    }
    whole = undefined;
    const rows = children.filter((child) => !NON_ITEMS.has(child.node.element.role)).length;
    const past = hasArea(element.bounds) ? element.bounds.y >= area.y + area.height || rows > 1 : rows > 1;
    if (++hidden > (role === "document" ? PAGE_GAP : SHORT_RUN - 1) && past) return ended();
    if (hidden > LONG_RUN) return ended(true);
    if (hidden < SHORT_RUN || jumped || past) continue;
    jumped = true;
    const anchor = shortCut(uia, container, area);
    if (!anchor) continue;
    if (seen.has(anchor.element.id)) return ended();
    const run: Child[] = [{ node: anchor }];
    const request = rowRequest(uia, container, anchor);
    for (let above = uia.step(anchor, "PreviousSibling", request); above && !uia.late;) {
      if (seen.has(above.element.id) || !counts(above, area)) break;
      run.unshift({ node: above, whole: request });
      seen.add(above.element.id);
      above = uia.step(above, "PreviousSibling", request);
    }
    seen.add(anchor.element.id);
    children.push(...run);
    [node, whole, hidden] = [anchor, request, 0];
  }
  return { children };
}
