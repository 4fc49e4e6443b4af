/** What a cell or a list item shows. One renderer draws many of them, so it is asked before the next one is fetched. */
import { type Cell, joined, SECRET, tickCell, UNKNOWN } from "../../../domain/table/cell.ts";
import type { Element } from "../../../domain/tree/element.ts";
import type { Bridge, Info, JavaObject } from "./bridge/bridge.ts";

/** Levels and children of a renderer that are searched for words. */
const DEEPEST = 3;
const MOST_PARTS = 8;

/** A renderer, or a part of one. */
export interface Renderer {
  readonly bridge: Bridge;
  readonly object: JavaObject;
  readonly info: Info;
}

/** The state of something that Java calls a check box. */
export function toggleOf({ states }: Info): NonNullable<Element["toggle"]> {
  return states.has("indeterminate") ? "mixed" : states.has("checked") ? "checked" : "unchecked";
}

/** The renderer's own children. */
export function partsOf({ bridge, object, info }: Renderer): Renderer[] {
  return Array.from(
    { length: Math.min(info.childCount, MOST_PARTS) },
    (_, index) => bridge.child(object, index),
  )
    .filter(Boolean).map((part) => ({ bridge, object: part, info: bridge.info(part) }));
}

/** The item that is chosen in a combo box. */
export function chosenIn({ bridge, object }: Renderer): Cell {
  const chosen = bridge.selected(object);
  return chosen ? rendered({ bridge, object: chosen, info: bridge.info(chosen) }) : "";
}

/** What a renderer shows. In a tree table one tree draws a whole column, and `inTree` tells which of its nodes is meant. */
export function rendered(renderer: Renderer, inTree?: (tree: Renderer) => Cell, depth = 0): Cell {
  const { bridge, object, info } = renderer;
  switch (info.role) {
    case "password text":
      return SECRET;
    case "text":
      return bridge.text(object, 0, bridge.textLength(object));
    case "progress bar":
      return info.name || (bridge.range(object)?.value.toString() ?? UNKNOWN);
    case "combo box":
      return chosenIn(renderer);
    case "tree":
      return inTree?.(renderer) ?? UNKNOWN;
    case "check box":
      return joined([tickCell(toggleOf(info)), info.name]);
    case "label":
      // An icon says what it means in its tooltip, or not at all.
      return info.name || info.description || (bridge.hasIcon(object) ? UNKNOWN : "");
  }
  if (info.name) return info.name;
  const parts = depth < DEEPEST ? partsOf(renderer).filter((part) => part.info.states.has("visible")) : [];
  if (parts.length > 0) return joined(parts.map((part) => rendered(part, inTree, depth + 1)));
  // Inside a renderer an empty panel is a spacer. As the whole of one, it paints the value itself.
  return info.description || (depth > 0 ? "" : UNKNOWN);
}

/** The words of what is rendered, without the states of its check boxes. */
export function wordsOf(cell: Cell): string {
  if (typeof cell === "string") return cell;
  return cell.kind === "parts" ? cell.parts.filter((part) => !TICKS.includes(part)).join(" ") : "";
}

const TICKS = ["checked", "unchecked", "mixed"];

/** A node of a tree that draws a column. */
export interface TreeRow {
  readonly name: string;
  readonly expanded?: boolean;
}

/** The nodes on show in a tree, from the top. Each is one row of its table. */
export function treeRows({ bridge, object, info }: Renderer, most: number, rows: TreeRow[] = []): TreeRow[] {
  for (let index = 0; index < info.childCount && rows.length <= most && !bridge.late; index++) {
    bridge.briefly(() => {
      const child = bridge.child(object, index);
      const node = { bridge, object: child, info: bridge.info(child) };
      const { name, states } = node.info;
      const expanded = states.has("expandable") ? states.has("expanded") : undefined;
      rows.push({ name, expanded });
      if (expanded) treeRows(node, most, rows);
    });
  }
  return rows;
}
