import type { Ability, Element } from "../../../domain/tree/element.ts";
import { hasArea, overlaps, type Rect } from "../../../domain/geometry.ts";
import { LIMITS } from "../../../domain/limits.ts";
import { COLLECTIONS, INTERACTIVE, type Role, roles } from "../../../domain/tree/roles.ts";
import { head } from "../../../domain/text.ts";
import { roleFor } from "./aria_roles.ts";
import { isFramedInRed, isWrittenInRed } from "../dom/colors.ts";
import type { Facts } from "../dom/facts.ts";
import { isExpander } from "../dom/icons.ts";
import { linesIn } from "../dom/editor_widget.ts";
import { isInput, nodesUnder, type PageNode } from "../dom/page_node.ts";
import { chosenIn } from "../dom/select_widget.ts";
import { hasHeaders, tableAt } from "../tables/structure.ts";
import { nameOf } from "./names.ts";

const WORDED = roles("text", "group", "statusbar");
const CLICKED = roles("button", "hyperlink", "menuitem");
const SELECTED = roles("listitem", "tabitem", "treeitem", "dataitem");
const RANGED = roles("slider", "spinner", "progressbar", "scrollbar");
/** The inputs whose parts and drop-downs belong to the browser, and are not on the page. */
const PICKERS = /^(date|time|datetime-local|month|week|color|file)$/;
/** A control this small is hidden behind a label that is styled to stand for it. */
const TINY = 4;

/** A name or value as far as a row can show it, and enough more to tell that it was cut. */
export function cut(text: string): string {
  return head(text, LIMITS.shownText + 10);
}

/** The box in which a click reaches the node, with the area in which that box can show. */
function placeOf(node: PageNode): { bounds: Rect; clip: Rect } {
  const { bounds, label, style, clip, widget } = node;
  if (widget) return widget.box;
  const hidden = bounds.width < TINY || bounds.height < TINY || bounds.x + bounds.width <= 0;
  if (label && hidden && hasArea(label.bounds)) return label;
  // The middle of a link that wraps can lie outside it.
  const wrapped = style?.display === "inline" && node.tag !== "#text" &&
    nodesUnder(node).find((it) => it.firstLine);
  return { bounds: wrapped && wrapped.firstLine || bounds, clip };
}

/** An element with no states, at the node's place. */
export function plainElement(node: PageNode, role: Role, name: string): Element {
  const { bounds, clip } = placeOf(node);
  const element: Element = { source: "cdp", id: node.id, role, name: cut(name), bounds, children: [] };
  if (node.attributes.id) element.automationId = node.attributes.id;
  if (!overlaps(bounds, clip)) element.offscreen = true;
  if (isFramedInRed(node.widget?.box ?? node) || (WORDED.has(role) && isWrittenInRed(node))) {
    element.red = true;
  }
  return element;
}

function isEditingHost({ attributes, tag }: PageNode, { states }: Facts): boolean {
  return states.editable !== undefined && ("contenteditable" in attributes || tag === "body");
}

function roleOf(node: PageNode, facts: Facts): Role {
  if (node.tag === "#document") return "document";
  if (node.widget?.kind === "editor") return "edit";
  const role = roleFor(facts.role);
  // A header that is a table of its own is read with the table of its records.
  if (facts.role === "table" && (tableAt(node)?.node ?? node) !== node) return "group";
  if (facts.role === "LayoutTable" && hasHeaders(node)) return "table";
  if (node.listOf && role === "group") return "list";
  if (node.part === "option" && role !== "treeitem" && role !== "menuitem") return "listitem";
  // Pages use lists for every menu and row of links. One that has no name says nothing that its items do not.
  if (facts.role === "list" && !facts.name && !node.attributes.id) return "group";
  const sorts = "aria-sort" in node.attributes || "tabindex" in node.attributes || node.listens;
  if (facts.role === "columnheader" && sorts) return "headeritem";
  if (role === "group" && isEditingHost(node, facts)) return "edit";
  return facts.role === "row" && "aria-selected" in node.attributes ? "dataitem" : role;
}

function abilitiesOf(node: PageNode, facts: Facts, role: Role): Ability[] {
  if (isInput(node, "file")) return ["invoke", "value"];
  if (node.tag === "select") return ["value", "items"];
  if (node.widget?.kind === "editor") return ["value", "text"];
  if (node.widget) return node.widget.search ? ["value", "text", "suggest"] : ["invoke"];
  if (CLICKED.has(role)) return ["invoke"];
  if (role === "document") return ["text"];
  if (role === "table" || role === "datagrid") return ["grid"];
  if (role === "list") return ["items"];
  const field = node.tag === "textarea" ||
    (node.tag === "input" && (role === "edit" || facts.states.editable));
  if (!field && !isEditingHost(node, facts)) return [];
  const { autocomplete, "aria-autocomplete": offers = "none" } = node.attributes;
  const suggests = role === "combobox" || facts.role === "searchbox" || offers !== "none" ||
    autocomplete === "off";
  return suggests ? ["value", "text", "suggest"] : ["value", "text"];
}

function entryOf(node: PageNode, { role }: Facts): Element["entry"] {
  if (node.widget) return node.widget.kind === "select" ? "list" : "editor";
  if (role === "treeitem" || role === "row") return "arrowKeys";
  if (role === "spinbutton" && node.tag === "input") return "number";
  if (isExpander(node)) return "expander";
  const isPicker = node.tag === "input" && PICKERS.test(node.attributes.type?.toLowerCase() ?? "");
  return isPicker || (role === "combobox" && /^(select|input)$/.test(node.tag)) ? "whole" : undefined;
}

function rangeOf(node: PageNode, { value, states }: Facts): Element["range"] {
  const range = { value: Number(value), min: Number(states.valuemin), max: Number(states.valuemax) };
  if (value === "") return undefined;
  const unbounded = isInput(node, "number") && !(node.attributes.min && node.attributes.max);
  return !unbounded && range.min < range.max && Number.isFinite(range.value) ? range : undefined;
}

/** The node as an element with its states and no children. */
export function describe(node: PageNode, facts: Facts): Element {
  const { states, scroll, invalid, value = "" } = facts;
  const { widget, attributes } = node;
  const role = roleOf(node, facts);
  const element = plainElement(node, role, nameOf(node, facts));
  const abilities = abilitiesOf(node, facts, role);
  const checked = states.checked ?? states.pressed;
  const range = RANGED.has(role) ? rangeOf(node, facts) : undefined;

  const entry = entryOf(node, facts);

  if (entry) element.entry = entry;
  if ((role !== "document" && (INTERACTIVE.has(role) || COLLECTIONS.has(role))) || widget) {
    abilities.push("leave");
  }
  if (checked || SELECTED.has(role)) abilities.push("notify");
  if (abilities.length > 0) element.abilities = abilities;
  if (scroll && !widget) element.scroll = scroll;
  if (invalid) element.invalid = invalid;
  if (range) element.range = range;
  if (role === "document") element.readOnly = true;
  if (role === "window" && (states.modal || facts.role === "alertdialog")) element.modal = true;
  if (node.opaque) element.opaque = true;
  if (states.disabled || (node.part === "option" && attributes["aria-disabled"] === "true")) {
    element.disabled = true;
  }
  if (states.focused && role !== "document") element.focused = true;
  if (typeof states.expanded === "boolean") element.expanded = states.expanded;
  else if (role === "button" && states.hasPopup) element.expanded = false;
  if (role === "radiobutton") element.selected = checked === "true";
  else if (checked) {
    element.toggle = checked === "mixed" ? "mixed" : checked === "true" ? "checked" : "unchecked";
  } else if (SELECTED.has(role) && facts.role !== "gridcell") element.selected = states.selected === true;
  else if (states.selected) element.selected = true;

  if (facts.secret && Number(attributes.maxlength) > 0) element.maxLength = Number(attributes.maxlength);
  if (facts.secret) Object.assign(element, facts.secret);
  else if (
    abilities.includes("value") || role === "combobox" || role === "edit" || (role === "spinner" && !range)
  ) element.value = cut(value);
  if (widget?.kind === "select" && !facts.secret) {
    element.chosen = chosenIn(widget);
    element.value = cut(widget.search?.value || element.chosen.join(", "));
    if (widget.replaces?.attributes.id) element.automationId = widget.replaces.attributes.id;
  }
  if (role === "headeritem" && attributes["aria-sort"] !== "none") element.value = attributes["aria-sort"];
  if (widget?.kind === "editor") element.value = cut(linesIn(widget));
  if (role === "edit") {
    element.multiline = states.multiline === true || states.editable === "richtext" || widget !== undefined;
  }
  if (
    abilities.includes("value") && widget?.kind !== "select" && (states.readonly || "readonly" in attributes)
  ) {
    element.readOnly = true;
  }
  return element;
}
