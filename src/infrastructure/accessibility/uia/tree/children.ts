import type { Rect } from "../../../../domain/geometry.ts";
import { isObjectName } from "../../../../domain/tree/object_names.ts";
import type { NativeElement } from "../client/decode.ts";
import { type Descent, isForeign } from "./descent.ts";
import type { UiaContext } from "../client/context.ts";
import { visibleCells } from "../collections/visible_cells.ts";
import { type Child, type Viewport, viewportOf } from "../collections/viewport.ts";
import { correctSelection } from "../client/control_messages.ts";
import { ExpiringMap } from "../../core/expiring_map.ts";
import { attempt } from "../../core/failures.ts";
import type { CacheRequest } from "../client/client.ts";
import { gridBelow } from "../client/spreadsheet.ts";
import { hasQuirk } from "../quirks.ts";
import { Census, censusesOf, estimateChildren, isSimple } from "./containers.ts";
import { identify } from "../client/identity.ts";
import { markSubmenu } from "./submenus.ts";

/** Elements that a subtree which is known to be small is taken to have, until it has been counted. */
const SMALL_SUBTREE = 500;

/** Buttons of one name that are looked into, and how long a text field is remembered to have no buttons. */
const MOST_TWINS = 8;
const PLAIN_FIELD_MS = 300_000;

/** A child, with the census of the request that brought its subtree along. */
export interface CountedChild extends Child {
  readonly census?: Census;
}

interface Children extends Viewport {
  readonly children: CountedChild[];
  /** Whether some that are in view were left out. */
  readonly cut?: boolean;
}

/** The children that came with `parent`. Those that a brief request has not told enough about are read in full. */
function unpack(
  uia: UiaContext,
  parent: NativeElement,
  request: CacheRequest,
  census?: Census,
): NativeElement[] {
  return uia.cachedChildren(parent, request).map((node) => {
    census?.add(node, { parent, inGrid: request.withValue === true });
    if (!request.brief || isSimple(node.element)) return node;
    const full = attempt(() =>
      uia.read(node.native, request.withValue ? uia.client.cell : uia.client.element)
    );
    // The first object has the cached children.
    return { ...full ?? node, native: node.native };
  });
}

function inOneRequest(uia: UiaContext, node: NativeElement, descent: "children" | "subtree"): CountedChild[] {
  const { id, role, name } = node.element;
  const censuses = censusesOf(uia.window);
  const key = `${descent} ${id}`;
  const last = censuses.get(key);
  // A text's children are links among its words, so they come and go only with the words.
  if (role === "text" && name !== "" && last?.count === 0 && last.name === name) return [];
  const kind = descent === "subtree" && node.grid ? "cells" : descent;
  const request = (last?.allowsBrief ? uia.client.brief : uia.client)[kind];
  const expected = last?.count ?? (descent === "subtree" ? SMALL_SUBTREE : estimateChildren(uia, node));
  // If the request fails, the container may have outgrown its count.
  censuses.delete(key);
  const filled = uia.own(uia.requestMany(expected, () => node.native.BuildUpdatedCache(request.native)));
  const census = new Census(name, last);
  censuses.set(key, census);
  const children = filled ? unpack(uia, { ...node, native: filled }, request, census) : [];
  return children.map((child) =>
    descent === "subtree" ? { node: child, whole: request, census } : { node: child }
  );
}

/** For each window, the text fields that were found to have no buttons. Few have any, and asking takes a request. */
const plainFields = new ExpiringMap<Set<string>>(PLAIN_FIELD_MS);

/** The buttons in a text field. Some show only once it has the keyboard. */
function buttonsInField(uia: UiaContext, field: NativeElement): CountedChild[] {
  const { id, focused } = field.element;
  const plain = plainFields.get(uia.window) ?? new Set();
  if (plain.has(id) && !focused) return [];
  const buttons = inOneRequest(uia, field, "children").filter(({ node }) => node.element.role === "button");
  if (buttons.length > 0) plain.delete(id);
  else plainFields.set(uia.window, plain.add(id));
  return buttons;
}

/** Marks the buttons that share a name, if they are few. Many are a column of one command. */
function markTwins(siblings: readonly NativeElement[]): void {
  const buttons = siblings.filter(({ element }) => element.role === "button" && !element.handle);
  for (const twins of Map.groupBy(buttons, ({ element }) => element.name).values()) {
    if (twins.length > 1 && twins.length <= MOST_TWINS) { for (const twin of twins) twin.hasTwin = true; }
  }
}

function fetched(
  uia: UiaContext,
  { node, whole, census }: CountedChild,
  { descent, area }: { descent: Descent; area: Rect },
): Children {
  if (node.isLeftToMsaa || hasQuirk(node, "itemsInOwnWindow")) return { children: [] };
  // A tree that came whole can hold the items under a collapsed one.
  if (whole && !(descent === "none" && node.element.role === "treeitem")) {
    return { children: unpack(uia, node, whole, census).map((child) => ({ node: child, whole, census })) };
  }
  if (descent === "none") return { children: [] };
  if (descent === "rows") return viewportOf(uia, node, area);
  if (descent === "cells") {
    const view = visibleCells(uia, node, area);
    return { children: view?.cells.map((cell) => ({ node: cell })) ?? [], lost: !view, cut: view?.cut };
  }
  const grid = hasQuirk(node, "hidesGrid") && gridBelow(uia, node);
  if (grid) return { children: [{ node: grid }] };
  if (hasQuirk(node, "buttonsInField")) return { children: buttonsInField(uia, node) };
  return { children: inOneRequest(uia, node, descent) };
}

/** Whether the element is a part of a title bar that the `window` tool stands in for. */
function isSystemPart(node: NativeElement, parent: NativeElement): boolean {
  return parent.element.role === "titlebar" && hasQuirk(node, "captionButton");
}

function markBoundHeaders(siblings: readonly NativeElement[]): void {
  const headed = siblings.filter((node) => hasQuirk(node, "headerNamedByObject")).map(({ element }) =>
    element
  );
  for (const item of headed) {
    const isShared = headed.some((other) => other !== item && other.name === item.name);
    item.bound = isObjectName(item.name, { isShared }) || undefined;
  }
}

/** An element's children in its own window; of a long container, those within `area`. */
export function childrenOf(
  uia: UiaContext,
  parent: CountedChild,
  how: { descent: Descent; area: Rect },
): Children {
  const { children, ...rest } = fetched(uia, parent, how);
  const own = children.filter(({ node }) => !isForeign(node, uia.window) && !isSystemPart(node, parent.node));
  for (const { node } of own) markSubmenu(uia, node, parent.node.element);
  for (const [index, { node }] of own.entries()) identify(node.element, parent.node.element, index);
  for (const { node } of own) correctSelection(parent.node, node);
  markTwins(own.map(({ node }) => node));
  markBoundHeaders(own.map(({ node }) => node));
  return { children: own, ...rest };
}
