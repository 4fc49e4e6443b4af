/** The controls in a row or a cell, from one request for everything under it. */
import type { IUIAutomationElement } from "../../../../../ffi/generated/uia.ts";
import * as id from "../../../../../ffi/generated/uia_ids.ts";
import { hasArea, overlaps, type Rect } from "../../../../domain/geometry.ts";
import type { Content } from "../../../../domain/table/cell.ts";
import { type Role, ROLES, roles } from "../../../../domain/tree/roles.ts";
import { attempt } from "../../core/failures.ts";
import { Cached } from "../client/cached.ts";
import type { UiaContext } from "../client/context.ts";
import { TOGGLES } from "../client/decode.ts";
import { valueOf } from "../tree/values.ts";

/** Controls whose children are only their pieces, or their options. */
const LEAVES = roles("edit", "combobox", "spinner", "slider", "progressbar", "document", "scrollbar");

/** A control with its place. */
export interface PlacedContent extends Content {
  readonly bounds: Rect;
  readonly children: readonly PlacedContent[];
}

/** The control type in an element's cache. */
export function cachedRole(cached: Cached): Role {
  return ROLES[(cached.number(id.UIA_ControlTypePropertyId) ?? 0) - id.UIA_ButtonControlTypeId] ?? "custom";
}

/** What an element's cache says of it, without its children. The request has to include `Client.content`'s properties. */
export function ownContent(native: IUIAutomationElement, { hasName }: { hasName: boolean }): Content {
  const cached = new Cached(native);
  const password = cached.boolean(id.UIA_IsPasswordPropertyId);
  return {
    role: cachedRole(cached),
    name: hasName && cached.string(id.UIA_NamePropertyId) || "",
    value: password ? undefined : cached.string(id.UIA_ValueValuePropertyId),
    toggle: TOGGLES[cached.number(id.UIA_ToggleToggleStatePropertyId) ?? -1],
    password,
    children: [],
  };
}

export function boundsOf(cached: Cached): Rect {
  const [x = 0, y = 0, width = 0, height = 0] = cached.numbers(id.UIA_BoundingRectanglePropertyId);
  return { x, y, width, height };
}

/** An element that `Client.contents` has filled, with the controls in it that are not hidden. */
export function contentOf(uia: UiaContext, native: IUIAutomationElement): PlacedContent {
  const cached = new Cached(native);
  const own = { ...ownContent(native, { hasName: true }), bounds: boundsOf(cached), children: [] };
  const { role, value, password } = own;
  if (role === "radiobutton") {
    return { ...own, selected: cached.boolean(id.UIA_SelectionItemIsSelectedPropertyId) };
  }
  if (LEAVES.has(role)) {
    if (value !== undefined || password) return own;
    const field = attempt(() => uia.read(native));
    return { ...own, range: field?.element.range, value: field && attempt(() => valueOf(uia, field)) };
  }
  const listed = uia.members(native.GetCachedChildren());
  const children = listed
    .filter((child) => !new Cached(child).boolean(id.UIA_IsOffscreenPropertyId))
    .map((child) => contentOf(uia, child))
    .filter((child) => child.role !== "image" || hasArea(child.bounds));
  return { ...own, children };
}

/** The same from a request of its own. Nothing if the element refuses, as one that is not built does. */
export function readContent(uia: UiaContext, native: IUIAutomationElement): PlacedContent | undefined {
  const filled = uia.own(attempt(() => native.BuildUpdatedCache(uia.client.contents)) ?? null);
  return filled ? contentOf(uia, filled) : undefined;
}

/** Milliseconds that a WPF list gets for each try at renewing the controls that its rows list. */
export const RENEWAL_MS = [10, 30, 200];

/** Whether it lists a control that lies elsewhere. A WPF row can go on listing those that another row has taken over. */
export function hasStrays({ bounds, children }: PlacedContent): boolean {
  return hasArea(bounds) &&
    children.some((child) => hasArea(child.bounds) && !overlaps(child.bounds, bounds));
}
