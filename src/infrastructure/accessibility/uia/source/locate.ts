import * as id from "../../../../../ffi/generated/uia_ids.ts";
import { can, type Locator } from "../../../../domain/tree/element.ts";
import { EVERYWHERE, hasArea } from "../../../../domain/geometry.ts";
import { childrenOf } from "../tree/children.ts";
import type { NativeElement } from "../client/decode.ts";
import { descentInto } from "../tree/descent.ts";
import { attempt, gone } from "../../core/failures.ts";
import { Grid, isPositionId } from "../collections/grid.ts";
import { keep, keptElement } from "../client/element_store.ts";
import { itemRole, itemsOf, readItem } from "../collections/items.ts";
import type { UiaContext } from "../client/context.ts";
import { givenId } from "../tree/visited.ts";
import { isByPlace } from "../client/identity.ts";

/** Items of one name that are looked through for the right one. */
const MOST_SAME_NAMED = 50;

/** The element from the object that was kept. A control that was taken out of its window can still answer, unplaced. */
function fromKept(uia: UiaContext, locator: Locator): NativeElement | undefined {
  const native = keptElement(locator.window, locator.id);
  // Asking a long list for the item again would take as long as finding it did.
  if (native && locator.virtual) {
    const item = readItem(uia, native, locator.role);
    if (item.element.name === locator.name) return item;
  }
  const node = native && attempt(() => uia.read(native));
  if (!node || node.element.offscreen || !hasArea(node.element.bounds)) return undefined;
  if (isByPlace(node.key)) node.element.id = locator.id;
  return givenId(node.element.id) === givenId(locator.id) ? node : undefined;
}

/** An item that has not been built has no lasting id, so there a name that is unique will do. */
function amongItems(uia: UiaContext, list: NativeElement, locator: Locator): NativeElement | undefined {
  const sameNamed: NativeElement[] = [];
  for (const native of itemsOf(uia, list, { name: locator.name })) {
    const item = readItem(uia, native, itemRole(list));
    if (item.element.id === givenId(locator.id)) return item;
    if (sameNamed.push(item) >= MOST_SAME_NAMED) break;
  }
  const [only, ...others] = sameNamed;
  return others.length === 0 && (locator.virtual || only?.element.virtual) ? only : undefined;
}

function amongChildren(uia: UiaContext, parent: NativeElement, locator: Locator): NativeElement | undefined {
  const descent = descentInto(parent);
  const long = descent === "rows" || descent === "cells";
  const area = parent.element.role === "combobox" || !hasArea(parent.element.bounds)
    ? EVERYWHERE
    : parent.element.bounds;
  const near = childrenOf(uia, { node: parent }, { descent: long ? descent : "children", area });
  const sameId = near.children.map(({ node }) => node)
    .filter(({ element }) => element.id === givenId(locator.id));
  if (sameId.length > 1) {
    const [only, ...others] = sameId.filter(({ element }) => element.name === locator.name);
    return others.length === 0 ? only : undefined;
  }
  const [child] = sameId;
  if (child || !long || !/^[-\d.]+$/.test(locator.id)) return child;
  const { automation, element } = uia.client;
  using same = automation.CreatePropertyCondition(
    id.UIA_RuntimeIdPropertyId,
    locator.id.split(".").map(Number),
  );
  const native = parent.native.FindFirstBuildCache(id.TreeScope_Children, same, element.native);
  return native ? uia.adopt(native) : undefined;
}

function find(uia: UiaContext, locator: Locator): NativeElement | undefined {
  if (!locator.parent) return uia.root();
  const place = isPositionId(locator.id) ? locator.cell : undefined;
  const known = place ? undefined : fromKept(uia, locator);
  if (known) return known;
  const parent = find(uia, locator.parent);
  if (!parent) return undefined;
  if (place) return new Grid(uia, parent).cell(place);
  const item = can(parent.element, "items") ? amongItems(uia, parent, locator) : undefined;
  return item ?? (locator.virtual ? undefined : attempt(() => amongChildren(uia, parent, locator)));
}

/** The element that a locator stands for, as it is now. Any reader can find it, whichever one reported it. */
export function locate(uia: UiaContext, locator: Locator): NativeElement {
  const node = find(uia, locator);
  if (!node) throw gone();
  if (node.element.id === givenId(locator.id)) node.element.id = locator.id;
  keep(locator.window, [node]);
  return node;
}

/** As {@link locate}, for an action: ids get reused, so the role and the name must be the same too. */
export function locateSame(uia: UiaContext, locator: Locator): NativeElement {
  const node = locate(uia, locator);
  const { role, name, virtual } = node.element;
  if (
    locator.parent &&
    (name !== locator.name || (role !== locator.role && role !== "header" && !virtual && !locator.virtual))
  ) {
    throw gone();
  }
  return node;
}
