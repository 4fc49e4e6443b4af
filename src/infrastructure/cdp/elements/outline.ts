import { can, type Element, scrolls } from "../../../domain/tree/element.ts";
import { enclosing, overlaps } from "../../../domain/geometry.ts";
import { COLLECTIONS, INTERACTIVE, roles } from "../../../domain/tree/roles.ts";
import { cut, describe, plainElement } from "./describe.ts";
import type { Facts } from "../dom/facts.ts";
import {
  ancestorsOf,
  isControl,
  isVisible,
  outermost,
  type PageNode,
  partsOf,
  showsHand,
  squeeze,
  textOf,
} from "../dom/page_node.ts";
import { fillsViewport } from "../dom/on_show.ts";
import { iconName } from "../dom/icons.ts";
import { nameOf } from "./names.ts";
import { rowsInView } from "../tables/numbering.ts";
import { hasHeaders, type Table, tableAt } from "../tables/structure.ts";
import { gridAt, gridChildren, gridPart, type GridScope, innerScrollers } from "./grid_outline.ts";

/** Roles that take their names from their contents, so that the contents would only repeat the name. */
const SELF_NAMED = /^(cell|columnheader|rowheader|row|LayoutTable\w*|LabelText|Legend|term|caption)$/;
/** What stands between links, and is not worth a row. */
const SEPARATOR = /^[\s.,;:|·•/()[\]]+$/;
const WHOLE = roles("edit", "image", "slider", "progressbar", "scrollbar");

/** What stands between the cells in a row's name. */
export const CELL_BORDER = " | ";

/** What to put in an outline. */
export interface Scope {
  /** Elements that are not here are left out, with all that they hold. */
  readonly facts: ReadonlyMap<PageNode, Facts>;
  /** Whether to leave out text that is out of view. */
  readonly inView?: boolean;
  /** The rows of a grid whose other contents are being outlined. */
  readonly leftOut?: ReadonlySet<PageNode>;
}

/** Whether a script handles clicks on a node that does not say so. A listener around controls is for those. */
function isClickable(node: PageNode): boolean {
  if (node.tag === "html" || node.tag === "body" || node.control?.drawn) return false;
  const holder = ancestorsOf(node).find(({ attributes }) => attributes.role);
  if (/^(treeitem|option)$/.test(holder?.attributes.role ?? "") && textOf(node).length > 1) return false;
  if (!node.holdsControls) {
    // A listener around a table or a list is for its rows.
    const isForRows = (): boolean => outermost(node, (it) => (tableAt(it)?.rows.length ?? 0) > 1).length > 0;
    return (showsHand(node) || (node.listens && !isForRows())) &&
      !(fillsViewport(node) && textOf(node) === "");
  }
  const [only, other] = outermost(node, isControl);
  return showsHand(node) && textOf(node) !== "" && (!only || !!other || textOf(only) !== textOf(node));
}

/** Whether the node is a mere wrapper or ornament in a widget's box, which the widget's own row stands for. */
function isWidgetFrame(node: PageNode): boolean {
  return node.part === "frame" && !node.attributes.role &&
    !/^(button|a|input|textarea|select)$/.test(node.tag);
}

/** Whether `child` only shows words that are in `name`. */
function repeats(child: Element, name: string): boolean {
  const passive = (child.role === "text" || child.role === "image") &&
    (!can(child, "invoke") || child.name === name.trim());
  return passive && child.children.length === 0 && name.includes(child.name);
}

/** Takes out of a scrolling element what is fixed or floats outside it, where it would count as out of view. */
function escapees(parent: Element, scroller: Element): Element[] {
  const outside = ({ offscreen, bounds }: Element): boolean =>
    !offscreen && !overlaps(bounds, scroller.bounds);
  const escaped = parent.children.filter(outside);
  parent.children = parent.children.filter((child) => !outside(child));
  return [...escaped, ...parent.children.flatMap((child) => escapees(child, scroller))];
}

function childrenOf(parts: readonly PageNode[], facts: Facts, scope: Scope): Element[] {
  return parts.flatMap((part) => {
    if (part.tag !== "#text") return facts.hidden && part.tag === "#document" ? [] : outline(part, scope);
    if (parts.length > 1 && SEPARATOR.test(part.text)) return [];
    return facts.hidden || (scope.inView && !part.inView)
      ? []
      : [plainElement(part, "text", squeeze(part.text))];
  });
}

/** A row is one line with the text of its plain cells. Cells with controls in them follow as its children. */
function asRow(row: Element, { node, facts }: { node: PageNode; facts: Facts }, scope: Scope): Element {
  const cells = partsOf(node);
  const isPlain = (cell: PageNode): boolean =>
    !cell.holdsControls && !isControl(cell) && !("aria-sort" in cell.attributes);
  const texts = cells.filter(isPlain).map(textOf);
  const name = texts.some(Boolean) ? cut(texts.join(CELL_BORDER).replace(/( \| )+$/, "")) : "";
  const apart = cells.filter((cell) => !isPlain(cell));
  const role = row.role === "group" && cells.every(isPlain) ? "text" : row.role;
  return { ...row, role, name, children: childrenOf(apart, facts, scope) };
}

function gridScope(scope: Scope): GridScope {
  return { ...scope, outline: (node) => outline(node, { ...scope, leftOut: undefined }) };
}

/** A grid holds its header and rows, then whatever else lies in it, such as a message that it is empty. */
function asGrid(element: Element, grid: Table, facts: Facts, scope: Scope): Element {
  const leftOut = new Set([...grid.headers, ...grid.rows].flatMap(({ nodes }) => nodes));
  const unwrapped = (part: Element): Element[] =>
    part.role === "group" && !part.name ? part.children.flatMap(unwrapped) : [part];
  const others = childrenOf(partsOf(grid.node), facts, { ...scope, leftOut }).flatMap(unwrapped);
  const axes = innerScrollers(grid).map((box) => scope.facts.get(box)?.scroll);
  const [horizontal, vertical] = [
    axes.find((it) => it?.horizontal)?.horizontal,
    axes.find((it) => it?.vertical)?.vertical,
  ];
  const scroll = horizontal || vertical
    ? { ...horizontal && { horizontal }, ...vertical && { vertical } }
    : undefined;
  return {
    ...element,
    ...scroll && { scroll },
    entry: "ariaCells",
    children: [...gridChildren(grid, gridScope(scope)), ...others],
  };
}

function withContents(node: PageNode, facts: Facts, scope: Scope): Element {
  const element = describe(node, facts);
  if (SELF_NAMED.test(facts.role) && element.role !== "headeritem" && !node.attributes["aria-label"]) {
    element.name = "";
  }
  if (!INTERACTIVE.has(element.role) && isClickable(node)) {
    element.abilities = [...element.abilities ?? [], "invoke"];
  }
  const owner = node.listOf && scope.facts.get(node.listOf);
  if (node.listOf && owner) element.name ||= nameOf(node.listOf, owner);
  const grid = gridAt(node);
  if (grid) return asGrid(element, grid, facts, scope);
  const isRow = facts.role === "row" ||
    (node.tag === "tr" && hasHeaders(ancestorsOf(node).find(({ tag }) => tag === "table")));
  if (isRow) return asRow(element, { node, facts }, scope);
  if (
    WHOLE.has(element.role) || node.widget?.kind === "select" ||
    (node.tag === "select" && element.role === "combobox")
  ) return element;

  const parts = partsOf(node);
  const wordsOnly = parts.length === 1 && parts[0]?.tag === "#text" && !scrolls(element);
  if (
    element.role === "group" && !element.name && (wordsOnly || can(element, "invoke")) && !node.holdsControls
  ) {
    // Under the wrapper's id, a text that a script rewrites is one changed row and not two.
    const name = cut(textOf(node) || (can(element, "invoke") ? iconName(node) : node.attributes.title ?? ""));
    const bounds = wordsOnly && !element.abilities ? parts[0]?.bounds : undefined;
    return {
      ...element,
      role: textOf(node) ? "text" : name ? "image" : "group",
      name,
      bounds: bounds ?? element.bounds,
    };
  }
  const children = childrenOf(parts, facts, scope);
  const summary = element.role === "text" || (INTERACTIVE.has(element.role) && element.role !== "document");
  const said = summary ? `${facts.name} ${element.name} ${element.value ?? ""}` : "";
  element.children = children.filter((child) =>
    !repeats(child, said) && !(summary && repeats(child, element.name))
  );
  // A click on a tree item goes to its caption. The rest of its line can be indentation, or its arrow.
  const caption = element.role === "treeitem" &&
    children.find(({ role, name }) => role === "text" && name === element.name);
  if (caption && !element.children.includes(caption)) element.children.unshift(caption);
  return element;
}

/** The elements for a node: none if it shows nothing, and its children's if it only wraps them. */
export function outline(node: PageNode, scope: Scope): Element[] {
  const facts = scope.facts.get(node);
  if (!facts || scope.leftOut?.has(node)) return [];
  if (facts.hidden || (node.style && !isVisible(node)) || isWidgetFrame(node)) {
    return childrenOf(partsOf(node), facts, scope);
  }
  const part = scope.leftOut ? undefined : gridPart(node, gridScope(scope));
  if (part) return [part];
  const element = withContents(node, facts, scope);
  const { role, name, children } = element;

  if (node.widget?.kind === "select") {
    const isOwnControl = (it: PageNode): boolean =>
      it.listOf === node || (it.attributes.role ?? it.tag) === "button";
    return [element, ...outermost(node, isOwnControl).flatMap((part) => outline(part, scope))];
  }
  const control = node.control && scope.facts.get(node.control);
  const named = node.control && control && nameOf(node.control, control);
  if (named) return (role === "text" ? [element] : children).filter((child) => !repeats(child, named));
  if (facts.role === "Iframe" && !element.opaque) return children;
  if (role === "text" && children.length === 1 && children[0]?.name === name) return children;
  const acts = element.abilities || element.focused || element.opaque || scrolls(element);
  const wraps = (role === "group" || role === "text" || role === "image") && !name && !acts;
  if (wraps && !element.automationId) return children;

  const table = can(element, "grid") || can(element, "items") ? tableAt(node) : undefined;
  if (table) element.rows = rowsInView(table);
  const shown = children.filter((child) => !child.offscreen);
  // A list confines its items in a desktop program. On a page, its submenus hang outside it.
  const overflows = COLLECTIONS.has(role) && !scrolls(element);
  if ((element.offscreen || overflows) && shown.length > 0) {
    element.bounds = enclosing([...element.offscreen ? [] : [element], ...shown].map(({ bounds }) => bounds));
    delete element.offscreen;
  }
  return scrolls(element) && role !== "document" ? [element, ...escapees(element, element)] : [element];
}
