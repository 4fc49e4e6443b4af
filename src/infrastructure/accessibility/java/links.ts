/** The links in an HTML text pane. */
import { MAX_HYPERLINKS } from "../../../../ffi/generated/access_bridge.ts";
import { enclosing, hasArea, type Rect } from "../../../domain/geometry.ts";
import type { Element } from "../../../domain/tree/element.ts";
import type { Component } from "./component.ts";

/** Links of one text that are read at most. */
const MOST_LINKS = MAX_HYPERLINKS * 4;

const KEY = "link";

/** Whether this last part of an id stands for a link. */
export function isLinkKey(key: string): boolean {
  return key.startsWith(KEY);
}

/** The part of a link that is on its first line. Java gives a character no width, only the place where it starts. */
function firstLine({ bridge, object, info }: Component, start: number, end: number): Rect {
  const at = (index: number): Rect => ({ ...bridge.characterBounds(object, index, info.bounds), width: 1 });
  const first = at(start);
  for (let length = end - start; length > 0; length >>= 1) {
    const last = at(start + length);
    if (last.y < first.y + first.height / 2) return enclosing([first, { ...first, x: last.x }]);
  }
  return first;
}

/** The links of a text. Swing follows none in a text that can be edited. */
export function linksIn(text: Component): Element[] {
  const { bridge, object, info } = text;
  const links: Element[] = [];
  if (text.role !== "document" || info.states.has("editable")) return links;
  for (let first = 0; first === links.length && first < MOST_LINKS && !bridge.late; first += MAX_HYPERLINKS) {
    for (const { text: name, start, end } of bridge.links(object, first)) {
      const bounds = firstLine(text, start, end);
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
