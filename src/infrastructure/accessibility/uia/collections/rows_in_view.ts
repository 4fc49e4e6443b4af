import * as id from "../../../../../ffi/generated/uia_ids.ts";
import { can, type Element } from "../../../../domain/tree/element.ts";
import type { Rect } from "../../../../domain/geometry.ts";
import { ITEMS } from "../../../../domain/tree/roles.ts";
import { isInView } from "../../../../domain/tree/visibility.ts";
import { Cached } from "../client/cached.ts";
import type { NativeElement } from "../client/decode.ts";
import { attempt } from "../../core/failures.ts";
import type { UiaContext } from "../client/context.ts";

function isCell({ cell, role }: Element): boolean {
  return cell !== undefined && cell.row >= 0 && role !== "headeritem" && role !== "header";
}

/** A row and its cells, or those of a group's rows that are in view. */
function partsOf(element: Element, area: Rect): Element[] {
  if (element.role !== "group") return [element, ...element.children];
  return element.children.filter((child) => isInView(child, area)).flatMap((child) => partsOf(child, area));
}

/** Which of a collection's items are in view, once its children have been filled in. */
export function rowsInView(
  uia: UiaContext,
  container: NativeElement,
  { children, area }: { children: NativeElement[]; area: Rect },
): Element["rows"] {
  const { grid, element: { role, scroll } } = container;
  if (role === "tree" || role === "treeitem" || role === "document") return undefined;
  const shown = children.filter(({ element }) => isInView(element, area));
  const indexes = shown.flatMap(({ element }) => partsOf(element, area))
    .filter(isCell).flatMap(({ cell }) => cell?.row ?? []);
  if (grid && indexes.length > 0) {
    // The row for new items may have no cells yet.
    const bare = shown.filter(({ element }) =>
      element.role === "dataitem" && !partsOf(element, area).some(isCell)
    );
    const last = Math.min(grid.rows, Math.max(...indexes) + 1 + bare.length);
    const rows = { first: Math.min(...indexes) + 1, last, total: grid.rows };
    return rows.last - rows.first + 1 < rows.total ? rows : undefined;
  }
  const items = shown.filter(({ element }) => ITEMS.has(element.role));
  const [top] = items;
  if (!scroll?.vertical || !top) return undefined;
  using placed = attempt(() => top.native.BuildUpdatedCache(uia.client.position));
  const cached = placed && new Cached(placed);
  const first = cached?.number(id.UIA_PositionInSetPropertyId) ?? 0;
  const size = cached?.number(id.UIA_SizeOfSetPropertyId) ?? 0;
  if (first > 0 && size >= first) {
    return { first, last: Math.min(size, first + items.length - 1), total: size };
  }
  // The scroll pattern counts whole rows, and one that is cut off is in view all the same.
  const { y, height } = top.element.bounds;
  // A row's height is rounded to whole pixels, so the distance over all the rows tells it better.
  const pitch = ((items.at(-1)?.element.bounds.y ?? y) - y) / (items.length - 1) || height;
  const page = Math.max(1, Math.min(items.length, Math.floor((area.y + area.height - y) / pitch)));
  const total = Math.max(items.length, grid?.rows ?? Math.round(page * 100 / scroll.vertical.view));
  const start = Math.min(total - items.length, Math.round((total - page) * scroll.vertical.position / 100));
  return { first: start + 1, last: start + items.length, total, estimated: !can(container.element, "grid") };
}
