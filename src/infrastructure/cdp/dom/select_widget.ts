/** A page's own combo box: its box, the choices that it shows, and its open list. */
import { hasArea, overlaps, type Rect } from "../../../domain/geometry.ts";
import {
  ancestorsOf,
  isShownText,
  isVisible,
  nodesUnder,
  outermost,
  type PageNode,
  referredTo,
  showsHand,
  squeeze,
  textOf,
  type Widget,
} from "./page_node.ts";

/** How many levels above its field a widget's box, or the hidden field that it replaces, can lie. */
const BOX_LEVELS = 4;
/** Pixels between a box and a list that belongs to it, at most. */
const LIST_GAP = 24;
const LISTS = /^(listbox|menu|tree|grid)$/;
const OPTIONS = /^(option|menuitem\w*|treeitem|row)$/;

const roleOf = ({ attributes }: PageNode): string => attributes.role ?? "";
const isAriaHidden = ({ attributes }: PageNode): boolean => attributes["aria-hidden"] === "true";
const isField = ({ tag, attributes }: PageNode): boolean =>
  /^(input|select|textarea)$/.test(tag) && attributes.type !== "hidden";
const takesRoom = (node: PageNode): boolean => isVisible(node) && !node.faint && hasArea(node.bounds);

function isSelect(node: PageNode): boolean {
  const { tag, attributes } = node;
  if (tag === "select") return false;
  if (roleOf(node) !== "combobox" && attributes["aria-haspopup"] !== "listbox") return false;
  // Some give the role both to the box and to the search field in it.
  return tag !== "input" || !ancestorsOf(node).some((above) => roleOf(above) === "combobox");
}

function isHiddenField(node: PageNode): boolean {
  const isOutOfSight = !node.style || node.faint || node.bounds.width <= 2 || !isVisible(node);
  return isField(node) && isOutOfSight && (!node.style || node.attributes.tabindex === "-1");
}

/** A widget follows the field that it replaces, or holds it. */
function replacedField(node: PageNode): PageNode | undefined {
  const inner = nodesUnder(node).find((it) => it.tag === "select" && isHiddenField(it));
  if (inner) return inner;
  for (const wrapper of [node, ...ancestorsOf(node).slice(0, BOX_LEVELS - 1)]) {
    const siblings = wrapper.parent?.children.filter(({ tag }) => !/^(#|::)/.test(tag)) ?? [];
    const before = siblings[siblings.indexOf(wrapper) - 1];
    if (before && isHiddenField(before)) return before;
    if (before?.label || before?.control) return undefined;
  }
}

/** An input with no border of its own is the search field of a box around it, which shows the choices. */
function boxOf(node: PageNode): PageNode {
  let box = node;
  if (node.tag !== "input") return box;
  const isForeign = (it: PageNode): boolean =>
    it !== node &&
    (it.tag === "label" || it.control !== undefined || isSelect(it) ||
      (isField(it) && takesRoom(it) && !isAriaHidden(it)));
  for (const above of ancestorsOf(node).filter(({ style }) => style).slice(0, BOX_LEVELS)) {
    if (box.style?.["border-bottom-width"] !== "0px" && !box.faint) return box;
    if (above.tag === "body" || nodesUnder(above, ({ drawn }) => drawn).some(isForeign)) break;
    box = above;
  }
  if (box === node || box.style?.["border-bottom-width"] !== "0px") return box;
  // With no border to go by, the box is the input's own parent.
  return ancestorsOf(node).find(({ style }) => style) ?? node;
}

/** Some lists keep a copy of a few options, with no size, for screen readers. Their real ones have no role. */
function optionsIn(list: PageNode): PageNode[] {
  const declared = outermost(list, (it) => OPTIONS.test(roleOf(it)) && takesRoom(it))
    .flatMap((it) =>
      roleOf(it) === "treeitem"
        ? nodesUnder(it).filter((inner) => roleOf(inner) === "treeitem" && inner.drawn)
        : [it]
    );
  const isEntry = (it: PageNode): boolean => {
    if (declared.includes(it)) return true;
    const looksSo = showsHand(it) || it.style?.cursor === "not-allowed" || it.tag === "li" ||
      "aria-disabled" in it.attributes;
    return looksSo && !roleOf(it).match(/^(group|alert|status)$/) && takesRoom(it) && textOf(it) !== "" &&
      !nodesUnder(it).some((inner) => OPTIONS.test(roleOf(inner)));
  };
  return [...new Set([...outermost(list, isEntry), ...declared])];
}

function widened({ x, y, width, height }: Rect): Rect {
  return { x, y: y - LIST_GAP, width, height: height + 2 * LIST_GAP };
}

/** Whether the list floats over the page, unlike one that a box lays its choices out in. */
function floats(list: PageNode, box: PageNode): boolean {
  const around = new Set([box, ...ancestorsOf(box)]);
  const own = [list, ...ancestorsOf(list)].filter((it) => !around.has(it));
  return !ancestorsOf(list).includes(box) ||
    own.some(({ style }) => /absolute|fixed/.test(style?.position ?? ""));
}

/** The floating panel that holds a list, and perhaps a search field with it. */
function panelOf(list: PageNode, box: PageNode): PageNode {
  const around = new Set([box, ...ancestorsOf(box)]);
  return [list, ...ancestorsOf(list)].find((it) =>
    !around.has(it) && /absolute|fixed/.test(it.style?.position ?? "")
  ) ?? list;
}

/** The list that the combo box points to or, while it says that it is open, the one that touches it. */
function listOf(node: PageNode, box: PageNode): PageNode | undefined {
  if (node.attributes["aria-expanded"] === "false") return undefined;
  const named = nodesUnder(node).flatMap((
    it,
  ) => [...referredTo(it, "aria-controls"), ...referredTo(it, "aria-owns")])
    .filter((it) => it.drawn && (it.style === undefined || isVisible(it)) && floats(it, box))
    .map((it) => [it, ...ancestorsOf(it).slice(0, 1)].find(({ bounds }) => bounds.width > 0) ?? it)
    .find((it) => !ancestorsOf(box).includes(it) && !it.faint);
  if (named || node.attributes["aria-expanded"] !== "true") return named;
  const document = ancestorsOf(node).find(({ tag }) => tag === "#document") ?? node;
  const open = nodesUnder(document, ({ inView }) => inView)
    .filter((it) =>
      LISTS.test(roleOf(it)) && takesRoom(it) && floats(it, box) && !ancestorsOf(box).includes(it)
    );
  const touches = (list: PageNode): boolean => overlaps(panelOf(list, box).bounds, widened(box.bounds));
  return open.filter(touches).sort((a, b) => b.paintOrder - a.paintOrder)[0];
}

/** The texts in the box, without its captions, help, buttons and list. */
function choicesIn(node: PageNode, { box, list }: { box: PageNode; list?: PageNode }): PageNode[] {
  const help = box === node ? [] : referredTo(node, "aria-describedby");
  const isContent = (it: PageNode): boolean =>
    it.drawn && it !== list && !help.includes(it) && !/^(button|a|label|select|legend)$/.test(it.tag) &&
    !isAriaHidden(it) && !it.faint &&
    !(it.tag !== "#text" && hasArea(it.bounds) && !overlaps(it.bounds, box.bounds));
  return nodesUnder(box, isContent).filter((it) => isShownText(it) && it.text.trim() !== "");
}

/** The choices that a select shows, each as one text however its words are styled. */
export function chosenIn(widget: Widget): string[] {
  const blockOf = (text: PageNode): PageNode | undefined =>
    ancestorsOf(text).find(({ style }) => style && style.display !== "inline");
  const beside = [...Map.groupBy(widget.texts, blockOf).values()].map((line) =>
    line.map(({ text }) => text).join("")
  );
  const fixed = nodesUnder(widget.box, (it) => it.drawn && !isAriaHidden(it)).filter((it) =>
    "readonly" in it.attributes && takesRoom(it)
  ).map(({ value = "" }) => value);
  // A lone symbol is an arrow, or the cross that removes a choice.
  return [...beside, ...fixed].map(squeeze).filter((text) => !/^[×✕✖▾▼⌄,]?$/.test(text));
}

function searchFieldOf(
  node: PageNode,
  { box, list }: { box: PageNode; list?: PageNode },
): PageNode | undefined {
  const takesText = (it: PageNode): boolean =>
    /^(input|textarea)$/.test(it.tag) && /^(text|search)$/.test(it.attributes.type ?? "text") &&
    !("readonly" in it.attributes) && it.attributes.inputmode !== "none" &&
    (it === node || !it.faint || it.attributes.tabindex !== "-1");
  const places = list ? [panelOf(list, box), box] : [box];
  return places.flatMap((place) => nodesUnder(place, (it) => it.drawn && !isAriaHidden(it))).find(takesText);
}

/** The widget, if the node is a combo box of the page's own making. */
export function selectAt(node: PageNode): Widget | undefined {
  if (!isSelect(node)) return undefined;
  const box = boxOf(node);
  const list = listOf(node, box);
  const texts = choicesIn(node, { box, list });
  return {
    kind: "select",
    box,
    texts,
    replaces: replacedField(node),
    search: searchFieldOf(node, { box, list }),
    list,
    options: list && optionsIn(list),
  };
}
