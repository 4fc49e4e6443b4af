import { GA_ROOT, GetAncestor } from "../../../../../ffi/generated/user32.ts";
import { can, type Element } from "../../../../domain/tree/element.ts";
import { hasArea, overlaps, type Rect } from "../../../../domain/geometry.ts";
import { COLLECTIONS, roles } from "../../../../domain/tree/roles.ts";
import type { NativeElement } from "../client/decode.ts";
import { isPositionId } from "../collections/grid.ts";
import { itemCount } from "../client/control_messages.ts";
import { hasQuirk } from "../quirks.ts";

/**
 * How to read what lies under an element. No request limits its own size, and a program goes on working at one
 * that was abandoned, so a request for more than one element is made only where their number is known to be small.
 * - `children`, `subtree`: in one request
 * - `rows`: sibling by sibling, from the first one in view to the last
 * - `cells`: cell by cell through the Grid pattern
 */
export type Descent = "none" | "children" | "subtree" | "rows" | "cells";

/** A grid with more columns than this is a spreadsheet: even one of its rows is too much to ask for. */
const SPREADSHEET = 64;

/** Cells that one request may bring, and the least percentage in view of a list that is read whole. */
const SMALL_GRID = 200;
const MOSTLY_IN_VIEW = 50;

/** Items of a list or tree that cost less in one request, in view or not, than those in view do one by one. */
const SHORT_LIST = 100;

const LEAVES = roles("edit", "image", "separator", "thumb", "progressbar", "titlebar");
const BUTTONS = roles("button", "checkbox", "radiobutton", "hyperlink", "headeritem");

/** Whether the element is a dialog or popup, which UI Automation also lists under its owner. */
export function isForeign({ element: { handle } }: NativeElement, window: number): boolean {
  return handle !== undefined && handle !== window && GetAncestor(handle, GA_ROOT) !== window;
}

/** Whether any of the element can be within `clip`. A wrapper without bounds can still hold things that are. */
export function mayShow({ offscreen, bounds }: Element, clip: Rect | undefined): boolean {
  return !offscreen && (!clip || !hasArea(bounds) || overlaps(bounds, clip));
}

/** Whether the element is a list, grid or tree, whatever type it calls itself. */
export function isCollection({ element, grid }: NativeElement): boolean {
  return COLLECTIONS.has(element.role) || (grid !== undefined && element.role !== "calendar");
}

function intoCollection(node: NativeElement, clip: Rect | undefined): Descent {
  const { element: { role, scroll, bounds }, grid } = node;
  if (
    hasQuirk(node, "slowRowNames") || hasQuirk(node, "headersAreCells") ||
    (grid && grid.columns > SPREADSHEET && !hasQuirk(node, "scrollsWhenAsked"))
  ) return "cells";
  if (!grid?.columns && (itemCount(node) ?? Infinity) <= SHORT_LIST) return "subtree";
  // Collapsed nodes hide any number of others.
  if (role === "tree") return "rows";
  if (grid) return grid.rows * Math.max(1, grid.columns) <= SMALL_GRID ? "subtree" : "rows";
  const inView = (scroll?.vertical?.view ?? 100) * (scroll?.horizontal?.view ?? 100) / 100;
  // A list that does not scroll itself may be stretched to its full length inside something that does.
  const stretched = clip !== undefined && bounds.height > clip.height * 2;
  return scroll && inView >= MOSTLY_IN_VIEW && !stretched ? "subtree" : "rows";
}

/** How to read what lies under the element, given the area that confines it. */
export function descentInto(node: NativeElement, clip?: Rect): Descent {
  const { element } = node;
  const { role, name, expanded, bounds } = element;
  if (node.isLeftToMsaa) return "none";
  if (element.password || isPositionId(element.id) || hasQuirk(node, "nestsInItself")) return "none";
  if (hasQuirk(node, "holdsControls") || hasQuirk(node, "buttonsInField")) return "children";
  if (LEAVES.has(role)) return "none";
  if (role === "document") return can(element, "text") && !hasQuirk(node, "webPage") ? "none" : "rows";
  if (role === "combobox") return expanded ? "rows" : "none";
  if (isCollection(node)) return intoCollection(node, clip);
  // A wide button can be a card with a switch on it.
  if (BUTTONS.has(role)) {
    return name === "" || node.hasTwin || bounds.width > Math.max(300, bounds.height * 4)
      ? "children"
      : "none";
  }
  if (role === "treeitem") return expanded || !hasQuirk(node, "emptyWhenCollapsed") ? "rows" : "none";
  if (role === "menuitem") return expanded || element.bound || name === "" ? "children" : "none";
  if (role === "tabitem") return element.selected || element.bound || name === "" ? "children" : "none";
  // A group in a list is as long as the list.
  return role === "group" && can(element, "items") ? "rows" : "children";
}
