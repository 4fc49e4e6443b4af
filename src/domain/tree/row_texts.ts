/** Finds the row that a control is in and the texts that it shows, whether the row is an item, a line of cells or only a line. */
import type { Rect } from "../geometry.ts";
import type { Element } from "./element.ts";
import { ITEMS, roles } from "./roles.ts";
import { groupRows } from "./row_groups.ts";
import type { Node } from "./view.ts";

/** Controls whose value, and not their name, says something of the record. */
const FIELDS = roles("edit", "combobox", "spinner");

/** The texts of a row, by column or by position. Empty ones are left out. */
export type Texts = ReadonlyMap<string, string>;

/** The rows around a node, in order, and which of them is its own. */
export interface Rows {
  readonly all: readonly Texts[];
  readonly own: number;
  /** The nodes that show the texts of its own row. */
  readonly parts: readonly Node[];
}

/** The text by which the element tells of its record, if it does. */
export function textOf({ role, name, value, cell, password, toggle }: Element): string {
  if (password || toggle !== undefined) return "";
  return (FIELDS.has(role)
    ? value
    : cell
    ? value ?? name
    : role === "text" || role === "hyperlink"
    ? name
    : "") ?? "";
}

function textsIn(nodes: readonly Node[], texts = new Map<string, string>(), path = ""): Map<string, string> {
  for (const [at, node] of nodes.entries()) {
    const { role, cell } = node.element;
    if (role === "treeitem") continue;
    const [slot, text] = [cell ? `column ${cell.column}` : `${path}/${at}`, textOf(node.element).trim()];
    if (text !== "") texts.set(slot, text);
    else if (!cell || node.children.length > 0) {
      textsIn(node.children, texts, cell ? `column ${cell.column}` : slot);
    }
  }
  return texts;
}

function textsOfItem(item: Node): Texts {
  const { role, name, value } = item.element;
  const above = role === "treeitem" && item.parent?.element.role === "treeitem"
    ? item.parent.element.name
    : "";
  const texts = textsIn(item.children);
  // An item's name mostly repeats one of its cells, and goes wherever that does.
  const own = [...texts.values()].includes(name.trim()) ? "" : name;
  const more = Object.entries({ name: own, above, value: texts.size > 0 ? "" : value ?? "" });
  return new Map([...more.filter(([, text]) => text !== ""), ...texts]);
}

/** What is worked out once for all the children of a node. */
function cached<T>(work: (parent: Node) => T): (parent: Node) => T {
  const known = new WeakMap<Node, T>();
  return (parent) => known.getOrInsertComputed(parent, work);
}

const rowsUnder = cached(({ children }) => {
  const rows = groupRows(children);
  return { rows, all: rows.map(({ item, cells }) => item ? textsOfItem(item) : textsIn(cells)) };
});

const twinsUnder = cached((root) => {
  const all = [root];
  for (const { children } of all) all.push(...children);
  return Map.groupBy(all, ({ element: { role, name } }) => `${role} ${name}`);
});

function isOnLine(a: Rect, b: Rect): boolean {
  const middle = b.y + b.height / 2;
  return middle >= a.y && middle <= a.y + a.height;
}

/**
 * What stands beside a control that is in no item: the rest of a card that holds only one like it, else what is on its
 * line. For a field, the fields beside it say nothing of whose it is, because they are filled in with it.
 */
function partsBeside(node: Node, twins: readonly Node[]): Node[] {
  const holds = (outer: Node, inner?: Node): boolean =>
    !!inner && (inner === outer || holds(outer, inner.parent));
  const isFilledIn = ({ element }: Node): boolean => FIELDS.has(element.role) && !element.readOnly;
  const telling = (parts: readonly Node[]): Node[] =>
    parts.flatMap((part) => {
      if (part === node || (isFilledIn(node) && isFilledIn(part))) return [];
      return textOf(part.element).trim() === "" ? telling(part.children) : [part];
    });
  let card = node;
  while (card.parent?.parent && !twins.some((twin) => twin !== node && holds(card.parent ?? card, twin))) {
    const parts = telling((card = card.parent).children);
    if (parts.length > 0) return parts;
  }
  const { bounds } = node.element;
  return telling(card.parent?.children.filter((other) => isOnLine(bounds, other.element.bounds)) ?? []);
}

/** Controls of one name that are looked at together. More are told apart only by their own texts. */
const MOST_TWINS = 60;

/** The rows of the list that the node is in. A control that is in none has rows if it has twins, or `evenAlone`. */
export function rowsAround(node: Node, { evenAlone = false } = {}): Rows | undefined {
  let root = node;
  for (; root.parent; root = root.parent) {
    const { role, cell } = root.element;
    if (cell ? ITEMS.has(root.parent.element.role) : !ITEMS.has(role)) continue;
    const { rows, all } = rowsUnder(root.parent);
    const own = rows.findIndex(({ item, cells }) => item ? item === root : cells.includes(root));
    const row = rows[own];
    if (row) return { all, own, parts: row.item?.children ?? row.cells };
  }
  const { role, name } = node.element;
  const twins = twinsUnder(root).get(`${role} ${name}`) ?? [];
  if (!twins.includes(node) || (twins.length < 2 && !evenAlone)) return undefined;
  const at = twins.indexOf(node);
  if (twins.length <= MOST_TWINS) {
    const all = twins.map((twin) => partsBeside(twin, twins));
    return { all: all.map((parts) => textsIn(parts)), own: at, parts: all[at] ?? [] };
  }
  const parts = partsBeside(node, twins.slice(Math.max(0, at - 1), at + 2));
  return { all: [textsIn(parts)], own: 0, parts };
}
