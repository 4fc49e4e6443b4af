import type { Protocol } from "devtools-protocol";
import { intersection, NO_AREA, type Point, type Rect } from "../../../domain/geometry.ts";
import type { PageNode, Surround } from "./page_node.ts";

/** One process's documents, as `DOMSnapshot.captureSnapshot` gives them. */
export type DomSnapshot = Protocol.DOMSnapshot.CaptureSnapshotResponse;

/** Where a document goes in the tab. */
export interface Placement {
  readonly index: number;
  readonly surround: Surround;
  readonly origin: Point;
  /** The size in the tab of one of the snapshot's pixels, which are the screen's. */
  readonly scale: number;
  readonly owner?: PageNode;
}

/** A document's nodes in reading order, and its frames with the index of each one's document, if it is here. */
export interface Unpacked {
  readonly nodes: PageNode[];
  readonly frames: { owner: PageNode; index?: number }[];
}

/** The clip for a node's children, by their `position`. */
interface Clips {
  readonly flow: Rect;
  readonly absolute: Rect;
}

const NO_ATTRIBUTES = {};

/** The width of a document's viewport, in the snapshot's pixels. */
export function viewportWidth(snapshot: DomSnapshot, index: number): number {
  return snapshot.documents[index]?.layout.bounds[0]?.[2] || 1;
}

/** Whether the node hides what overflows it. The root's overflow, or else the body's, is the viewport's. */
export function clipsContent({ tag, style, parent }: PageNode): boolean {
  if (!style || tag === "#text" || tag === "html" || style.display === "inline") return false;
  if (tag === "body" && parent?.style?.["overflow-y"] === "visible") return false;
  return style["overflow-x"] !== "visible" || style["overflow-y"] !== "visible";
}

/** How pages keep a text for screen readers alone. */
function isClippedToDot(node: PageNode): boolean {
  return node.bounds.width <= 2 && node.bounds.height <= 2 && clipsContent(node);
}

function clipsInside(node: PageNode, outer: Clips): Clips {
  if (!node.style) return outer;
  const { clip, bounds, style } = node;
  const across = style["overflow-x"] === "visible" ? clip : bounds;
  const down = style["overflow-y"] === "visible" ? clip : bounds;
  const box = { x: across.x, width: across.width, y: down.y, height: down.height };
  const flow = clipsContent(node) ? intersection(clip, box) : clip;
  return { flow, absolute: style.position === "static" ? outer.absolute : flow };
}

/** Turns the columns of one document into nodes, with their places in the tab's viewport. */
export function unpack({ documents, strings }: DomSnapshot, placement: Placement): Unpacked {
  const { surround, origin, scale, owner } = placement;
  const document = documents[placement.index];
  const unpacked: Unpacked = { nodes: [], frames: [] };
  if (!document) return unpacked;
  const { nodes, layout, textBoxes, scrollOffsetX = 0, scrollOffsetY = 0 } = document;
  const string = (index = -1): string => strings[index] ?? "";
  const place = ([x = 0, y = 0, width = 0, height = 0]: number[] = []): Rect => ({
    x: Math.round(origin.x + (x - scrollOffsetX) * scale),
    y: Math.round(origin.y + (y - scrollOffsetY) * scale),
    width: Math.round(width * scale),
    height: Math.round(height * scale),
  });

  const boxes = new Int32Array(nodes.backendNodeId?.length ?? 0).fill(-1);
  layout.nodeIndex.forEach((node, box) => boxes[node] === -1 && (boxes[node] = box));
  const firstLines = new Map<number, Rect>();
  textBoxes.layoutIndex.forEach((box, at, all) => {
    if (all[at + 1] === box && all[at - 1] !== box) firstLines.set(box, place(textBoxes.bounds[at]));
  });
  const listeners = new Set(nodes.isClickable?.index);
  const inner = new Map(
    nodes.contentDocumentIndex?.index.map((at, n) => [at, nodes.contentDocumentIndex?.value[n]]),
  );
  const [, , width = 0, height = 0] = layout.bounds[0] ?? [];
  const frame = place([scrollOffsetX, scrollOffsetY, width, height]);
  const viewport = owner ? intersection(frame, owner.clip) : frame;
  const clips: Clips[] = [];
  const values = new Map(
    [nodes.inputValue, nodes.textValue].flatMap((held) =>
      held?.index.map((at, n) => [at, held.value[n]] as const) ?? []
    ),
  );
  const ids = new Map<string, PageNode[]>();

  nodes.backendNodeId?.forEach((backendNodeId, at) => {
    const above = nodes.parentIndex?.[at] ?? -1;
    const outer = clips[above] ?? { flow: viewport, absolute: viewport };
    const box = boxes[at] ?? -1;
    const tag = string(nodes.nodeName?.[at]).toLowerCase();
    const parent = unpacked.nodes[above] ?? owner;
    const style = box === -1 || at === 0 ? undefined : styleOf(layout.styles[box]?.map(string), parent);
    const attributes = attributesOf(nodes.attributes?.[at]?.map(string));
    const isSecret = attributes.type?.toLowerCase() === "password";
    const position = tag === "#text" ? "static" : style?.position;
    const node: PageNode = {
      id: `${surround.epoch}.${backendNodeId}`,
      backendNodeId,
      frameId: string(document.frameId),
      baseUrl: string(document.baseURL),
      surround,
      tag,
      attributes,
      ids,
      text: string(layout.text[box]),
      value: values.has(at) && !isSecret ? string(values.get(at)) : undefined,
      style,
      bounds: at === 0 ? frame : style ? place(layout.bounds[box]) : NO_AREA,
      firstLine: firstLines.get(box),
      clip: position === "fixed" ? viewport : position === "absolute" ? outer.absolute : outer.flow,
      paintOrder: layout.paintOrders?.[box] ?? 0,
      faint: style?.opacity === "0" || (parent !== undefined && (parent.faint || isClippedToDot(parent))),
      listens: listeners.has(at),
      parent,
      children: [],
      drawn: false,
      inView: false,
      holdsControls: false,
    };
    node.parent?.children.push(node);
    unpacked.nodes.push(node);
    if (attributes.id) ids.getOrInsert(attributes.id, []).push(node);
    clips.push(tag === "#text" ? outer : clipsInside(node, outer));
    const isFrame = tag === "iframe" || tag === "frame" || inner.has(at);
    if (isFrame && style?.visibility === "visible") {
      unpacked.frames.push({ owner: node, index: inner.get(at) });
    }
  });
  return unpacked;
}

/** A text has its parent's styles. The snapshot gives it none if that parent has no box, as a `<slot>` has none. */
function styleOf(values: string[] = [], parent: PageNode | undefined): PageNode["style"] {
  if (values.length === 0) return parent && (parent.style ?? styleOf(values, parent.parent));
  const [display = "", visibility = "", position = "", across = "", down = "", cursor = ""] = values;
  const [opacity = "", pointer = "", border = "", borderColor = "", outline = ""] = values.slice(6);
  const [color = "", background = ""] = values.slice(11);
  return {
    display,
    visibility,
    position,
    "overflow-x": across,
    "overflow-y": down,
    cursor,
    opacity,
    "pointer-events": pointer,
    "border-bottom-width": border,
    "border-bottom-color": borderColor,
    outline,
    color,
    "background-color": background,
  };
}

function attributesOf(pairs: string[] = []): Record<string, string> {
  if (pairs.length === 0) return NO_ATTRIBUTES;
  return Object.fromEntries(pairs.flatMap((name, at) => at % 2 === 0 ? [[name, pairs[at + 1] ?? ""]] : []));
}
