/** The links in an HTML text pane. */
import { MAX_HYPERLINKS } from "../../../../ffi/generated/access_bridge.ts";
import { enclosing, hasArea, type Point, type Rect } from "../../../domain/geometry.ts";
import type { Element } from "../../../domain/tree/element.ts";
import type { Component } from "./component.ts";

/** Links of one text that are read at most. */
const MOST_LINKS = MAX_HYPERLINKS * 4;

const KEY = "link";

/** Whether this last part of an id stands for a link. */
export function isLinkKey(key: string): boolean {
  return key.startsWith(KEY);
}

/** What to add to a character's place to get its place on the screen. The text's first character tells. */
function offsetOf({ bridge, object, info: { bounds } }: Component): Point {
  const { x, y } = bridge.characterBounds(object, 0);
  const distanceTo = (corner: Point): number => Math.hypot(x - corner.x, y - corner.y);
  const { origin } = bridge;
  return distanceTo(bounds) < distanceTo(origin)
    ? { x: 0, y: 0 }
    : { x: bounds.x - origin.x, y: bounds.y - origin.y };
}

/** The part of a link that is on its first line. */
function firstLine(
  { bridge, object }: Component,
  { start, end }: { start: number; end: number },
  offset: Point,
): Rect {
  const at = (index: number): Rect => {
    const { x, y, width, height } = bridge.characterBounds(object, index);
    return { x: x + offset.x, y: y + offset.y, width: Math.max(1, width), height };
  };
  const first = at(start);
  for (let length = end - start - 1; length > 0; length >>= 1) {
    const last = at(start + length);
    if (last.y < first.y + first.height / 2) return enclosing([first, last]);
  }
  return first;
}

/** The links of a text. Swing follows none in a text that can be edited. */
export function linksIn(text: Component): Element[] {
  const { bridge, object, info } = text;
  const links: Element[] = [];
  let offset: Point | undefined;
  if (text.role !== "document" || info.states.has("editable")) return links;
  for (let first = 0; first === links.length && first < MOST_LINKS && !bridge.late; first += MAX_HYPERLINKS) {
    for (const { text: name, ...span } of bridge.links(object, first)) {
      const bounds = firstLine(text, span, offset ??= offsetOf(text));
      const id = `${text.id}/${KEY}${links.length}`;
      const offscreen = !hasArea(bounds) || undefined;
      links.push({
        source: "java",
        id,
        role: "hyperlink",
        name: name.trim(),
        bounds,
        offscreen,
        children: [],
      });
    }
  }
  return links;
}
