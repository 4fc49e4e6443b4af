import { enclosing, type Point, type Rect } from "../../../domain/geometry.ts";
import type { Session } from "../connect/connection.ts";

/** The computed styles that are read, in this order. Each one adds to the cost of every read. */
// deno-fmt-ignore
export const STYLES = [
  "display", "visibility", "position", "overflow-x", "overflow-y", "cursor", "opacity", "pointer-events",
  "border-bottom-width", "border-bottom-color", "outline", "color", "background-color",
] as const;

/** Where one process's viewport lies in the tab's, and the size there of one of its CSS pixels. */
export interface Surround extends Point {
  readonly session: Session;
  readonly epoch: number;
  readonly scale: number;
  /** How far its root frame is scrolled, in its own CSS pixels. */
  readonly scrolled: Point;
  /** The frame element that holds it; absent for the tab's own process. */
  readonly owner?: PageNode;
}

/** A node of the page as it is drawn: shadow trees and the documents of frames are children like any other. */
export interface PageNode {
  /** Unique in the tab, and never used again. */
  readonly id: string;
  readonly backendNodeId: number;
  readonly frameId: string;
  /** What its links are relative to. */
  readonly baseUrl: string;
  readonly surround: Surround;
  /** In lower case, or `#text`, `#document`, `::before` and so on. */
  readonly tag: string;
  readonly attributes: Readonly<Record<string, string>>;
  /** The nodes of its document by their `id`. Each shadow tree has ids of its own, so one can occur many times. */
  readonly ids: ReadonlyMap<string, readonly PageNode[]>;
  /** A text node's text as drawn. */
  readonly text: string;
  /** What a text field holds, unless that is a password. */
  readonly value?: string;
  /** Absent if the node has no box. */
  readonly style?: Readonly<Record<typeof STYLES[number], string>>;
  /** In the tab's viewport. */
  readonly bounds: Rect;
  /** The first line of a text that wraps. */
  readonly firstLine?: Rect;
  /** The part of the viewport in which it can show. */
  readonly clip: Rect;
  /** A node is painted over those of its document that have a lower number. */
  readonly paintOrder: number;
  /** Whether it is drawn so that nobody sees it: fully transparent, or clipped to a dot for screen readers. */
  readonly faint: boolean;
  /** Whether it listens for clicks. */
  readonly listens: boolean;
  readonly parent?: PageNode;
  readonly children: PageNode[];
  /** Whether it or something in it is drawn, and whether in view. */
  drawn: boolean;
  inView: boolean;
  /** Whether something in it can be operated. */
  holdsControls: boolean;
  /** Whether a person cannot get at it though it has a box: it lies behind a modal layer, or a widget replaces it. */
  withdrawn?: boolean;
  /** A frame that did not answer. */
  opaque?: boolean;
  /** A label's control, and a control's label. */
  control?: PageNode;
  label?: PageNode;
  /** The widget that the node is the combo box or the text field of. */
  widget?: Widget;
  /** The text field of the code editor whose box it is. */
  editor?: PageNode;
  /** The combo box whose open list it is. */
  listOf?: PageNode;
  /** What it is to a widget: a text that is given as its value, anything else in its box, or an entry of its list. */
  part?: "value" | "frame" | "option";
}

/** A control that a page builds out of many nodes. */
export interface Widget {
  readonly kind: "select" | "editor";
  /** What a person takes for the control. The node that has the role can be a speck inside it. */
  readonly box: PageNode;
  /** The texts in the box that are its contents. */
  readonly texts: readonly PageNode[];
  /** The hidden form field that it stands in for. */
  readonly replaces?: PageNode;
  /** The text field that searches its options, in its box or over its list. */
  readonly search?: PageNode;
  /** Its list, while that is open, and the options that the list has built. */
  readonly list?: PageNode;
  readonly options?: readonly PageNode[];
}

const CONTROL_TAGS = new Set(["button", "input", "select", "textarea", "summary", "iframe"]);
const WIDGET_ROLES =
  /^(button|link|checkbox|radio|switch|tab|option|menuitem\w*|treeitem|gridcell|\w+box|slider|spinbutton)$/;
const FORMATTING = new Set(
  "span b strong i em u s del ins code kbd samp var small sub sup mark abbr cite q time font bdi br wbr"
    .split(" "),
);

/** Whether a person could see the node itself, were it in view. */
export function isVisible(node: PageNode): boolean {
  return node.style?.visibility === "visible" && !node.withdrawn;
}

/** Whether the node is a text that can be seen. A faint one that is scrolled away may fade in when it is reached. */
export function isShownText(node: PageNode): boolean {
  return node.tag === "#text" && isVisible(node) && !(node.faint && node.inView);
}

/** Whether the node is an `<input>` of that type. */
export function isInput({ tag, attributes }: PageNode, type: string): boolean {
  return tag === "input" && attributes.type?.toLowerCase() === type;
}

/** Whether the pointer turns into a hand on entering the node, which is how scripts mark what they handle. */
export function showsHand(node: PageNode): boolean {
  if (node.style?.cursor !== "pointer" || node.tag === "#text") return false;
  return ancestorsOf(node).find(({ style }) => style)?.style?.cursor !== "pointer";
}

/** Whether the markup alone says that the node can be operated. */
export function isControl(node: PageNode): boolean {
  const { tag, attributes } = node;
  if (!node.style || tag === "#text") return false;
  return CONTROL_TAGS.has(tag) || node.listens || WIDGET_ROLES.test(attributes.role ?? "") ||
    "contenteditable" in attributes || showsHand(node);
}

/** Nearest first. */
export function ancestorsOf(node: PageNode): PageNode[] {
  const ancestors = [];
  for (let above = node.parent; above; above = above.parent) ancestors.push(above);
  return ancestors;
}

/** `node` and what lies under it, in reading order, leaving out each branch that `enter` refuses. */
export function nodesUnder(node: PageNode, enter: (node: PageNode) => boolean = () => true): PageNode[] {
  const found: PageNode[] = [];
  const visit = (next: PageNode): void => {
    found.push(next);
    for (const child of next.children) if (enter(child)) visit(child);
  };
  visit(node);
  return found;
}

/** The outermost drawn nodes under `node` that pass `test`. */
export function outermost(node: PageNode, test: (node: PageNode) => boolean): PageNode[] {
  return node.children.filter(({ drawn }) => drawn)
    .flatMap((child) => test(child) ? [child] : outermost(child, test));
}

/** The nodes that an attribute such as `aria-controls` names. Of several with one id, the nearest is meant. */
export function referredTo(node: PageNode, attribute: string): PageNode[] {
  return (node.attributes[attribute]?.split(/\s+/) ?? []).flatMap((id) => {
    const rivals = node.ids.get(id) ?? [];
    if (rivals.length < 2) return rivals;
    const own = ancestorsOf(node);
    const distance = (rival: PageNode): number => {
      const above = new Set(ancestorsOf(rival));
      return own.findIndex((ancestor) => above.has(ancestor));
    };
    return rivals.reduce((best, rival) => distance(rival) < distance(best) ? rival : best);
  });
}

/** The words of a text, on one line. An icon font's glyphs, which are private-use characters, are no words. */
export function squeeze(text: string): string {
  return text.replace(/[\p{Co}\u200b]/gu, "").replace(/\s+/g, " ").trim();
}

/** The visible text in the node, on one line. */
export function textOf(node: PageNode): string {
  const gather = (next: PageNode): string => {
    if (next.tag === "#text") return isShownText(next) ? next.text : "";
    const inner = next.tag === "img" && next.style ? next.attributes.alt : next.children.map(gather).join("");
    return (next.style?.display ?? "inline") === "inline" && next.tag !== "br"
      ? inner ?? ""
      : ` ${inner ?? ""} `;
  };
  return squeeze(gather(node));
}

/** Whether the node only styles some words of a sentence, or has no box of its own, as a `<slot>` has none. */
export function isFormatting(node: PageNode): boolean {
  const { display } = node.style ?? {};
  const inLine = display === "inline" || (display === "inline-block" && node.tag !== "span");
  const isBoxless = !node.style && /^(slot|div|span)$/.test(node.tag);
  return (isBoxless || (FORMATTING.has(node.tag) && inLine)) && !isControl(node) && node.part !== "option" &&
    !Object.keys(node.attributes).some((name) => /^(id$|role$|tabindex$|aria-)/.test(name));
}

/** The node's drawn children, with each sentence as one text node however its words are styled. */
export function partsOf(node: PageNode): PageNode[] {
  const unwrap = (child: PageNode): PageNode[] => {
    if (!child.drawn || child.tag.startsWith("::")) return [];
    if (child.tag === "br") return [{ ...child, tag: "#text", text: " " }];
    if (child.tag === "#text") return isShownText(child) && child.part !== "value" ? [child] : [];
    return isFormatting(child) ? child.children.flatMap(unwrap) : [child];
  };
  const parts: PageNode[] = [];
  for (const part of node.children.flatMap(unwrap)) {
    const last = parts.at(-1);
    if (part.tag === "#text" && last?.tag === "#text") {
      const bounds = enclosing([last.bounds, part.bounds]);
      parts[parts.length - 1] = {
        ...last,
        text: last.text + part.text,
        bounds,
        inView: last.inView || part.inView,
      };
    } else if (part.tag !== "#text" || squeeze(part.text) !== "") parts.push(part);
  }
  return parts;
}
