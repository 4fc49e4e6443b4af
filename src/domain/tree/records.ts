/**
 * Tells one record of a list from another. Programs reuse a row's controls for whichever record is shown there, so
 * the Delete button of the second row keeps its id and its name when the list is scrolled, sorted or refilled.
 */
import type { Rect } from "../geometry.ts";
import type { Element } from "./element.ts";
import { ITEMS, roles } from "./roles.ts";
import { type Node, subtree } from "./view.ts";

/** Controls whose value, and not their name, says something of the record. */
const FIELDS = roles("edit", "combobox", "spinner");

/** A number with at most a short unit, which can well change while the record stays. */
const AMOUNT = /^\P{L}*\p{L}{0,4}(\/s)?$/u;

/** A number and nothing else but punctuation, as in a column that numbers the rows: `3`, `3.`, `#3`. */
const ORDINAL = /^[^\p{L}\p{N}]?\d+[^\p{L}\p{N}]?$/u;

/** Rows on either side by which a list is seen not to have moved. */
const NEIGHBOURS = 2;

/** What the row that holds an element showed. */
export interface RecordMark {
  /** Its texts, by column or by position. Empty ones are left out. */
  readonly texts: ReadonlyMap<string, string>;
  /** The first of them that no other row in view shares. One that may only number the rows comes last. */
  readonly key?: string;
  /** The first of them that counts up from row to row. It can be the record's own number, or only its place. */
  readonly number?: string;
  /** What the rows above and below had as their key, or all that they had if there is none to trust. */
  readonly neighbours: string;
}

type Texts = RecordMark["texts"];

/** The rows around a node, in order, and which of them is its own. */
interface Rows {
  readonly all: readonly Texts[];
  readonly own: number;
  /** The nodes that show the texts of its own row. */
  readonly parts: readonly Node[];
}

const expectedRecords = new WeakMap<Node, RecordMark>();

function textOf({ role, name, value, cell, password, toggle }: Element): string {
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

const itemsUnder = cached(({ children }) => {
  const items = children.filter(({ element }) => ITEMS.has(element.role) && !element.cell);
  return { items, all: items.map(textsOfItem) };
});

const cellRowsUnder = cached(({ children }) => {
  const rows = Map.groupBy(
    children.filter(({ element }) => element.cell),
    ({ element }) => element.cell?.row,
  );
  return { rows, all: [...rows.values()].map((cells) => textsIn(cells)) };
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

function rowsAround(node: Node, alone: boolean): Rows | undefined {
  let root = node;
  for (; root.parent; root = root.parent) {
    const { role, cell } = root.element;
    if (ITEMS.has(role) && !cell) {
      const { items, all } = itemsUnder(root.parent);
      return { all, own: items.indexOf(root), parts: root.children };
    }
    if (cell && !ITEMS.has(root.parent.element.role)) {
      const { rows, all } = cellRowsUnder(root.parent);
      return { all, own: [...rows.keys()].indexOf(cell.row), parts: rows.get(cell.row) ?? [] };
    }
  }
  const { role, name } = node.element;
  const twins = twinsUnder(root).get(`${role} ${name}`) ?? [];
  if (!twins.includes(node) || (twins.length < 2 && !alone)) return undefined;
  const at = twins.indexOf(node);
  if (twins.length <= MOST_TWINS) {
    const all = twins.map((twin) => partsBeside(twin, twins));
    return { all: all.map((parts) => textsIn(parts)), own: at, parts: all[at] ?? [] };
  }
  const parts = partsBeside(node, twins.slice(Math.max(0, at - 1), at + 2));
  return { all: [textsIn(parts)], own: 0, parts };
}

/** Whether the texts in that place count up from row to row, as `7`, `8` and `9` do, or `Line A` and `Line B`. */
function countsUp({ all }: Rows, slot: string): boolean {
  const counters = all.flatMap((row) => {
    const [, before, count = "", after] =
      /^(.*?)(\d+|\b\p{L}$)(\D*)$/u.exec(row.get(slot)?.slice(-80) ?? "") ?? [];
    return row.has(slot) ? [{ rest: `${before} ${after}`, count: Number(count) || count.charCodeAt(0) }] : [];
  });
  return counters.every(({ rest, count }, at) =>
    rest === counters[0]?.rest && count === counters[0].count + at
  );
}

function neighboursOf({ all, own }: Rows, { key, number }: Pick<RecordMark, "key" | "number">): string {
  const near = (rows: readonly Texts[]): unknown[] =>
    rows.map((row) => key === undefined || key === number ? [...row.values()] : row.get(key));
  return JSON.stringify([
    near(all.slice(Math.max(0, own - NEIGHBOURS), own)),
    near(all.slice(own + 1, own + 1 + NEIGHBOURS)),
  ]);
}

function markOf(rows: Rows | undefined): RecordMark | undefined {
  const texts = rows?.all[rows.own];
  if (!rows || !texts?.size) return undefined;
  const others = rows.all.filter((other) => other !== texts);
  const unique = [...texts.keys()].filter((slot) =>
    others.every((other) => other.get(slot) !== texts.get(slot))
  );
  const number = unique.find((slot) => ORDINAL.test(texts.get(slot) ?? "") && countsUp(rows, slot));
  const key = unique.find((slot) => slot !== number) ?? number;
  return { texts, key, number, neighbours: neighboursOf(rows, { key, number }) };
}

/** The node that shows the key of the node's record. Reading it again shows if the row has moved. */
export function keyNodeOf(node: Node): Node | undefined {
  const rows = rowsAround(node, false);
  const { texts, key = "" } = markOf(rows) ?? {};
  // The innermost, since a cell can have borrowed its text from a control in it.
  return rows?.parts.flatMap(subtree).findLast(({ element }) => textOf(element).trim() === texts?.get(key));
}

/** Whether a new read of the node's element has the same text in the same place. */
export function showsSameText({ element }: Node, now: Element): boolean {
  return textOf(now) === textOf(element) && now.bounds.y === element.bounds.y;
}

/** The record that the node belongs to, if it is in a row, or is one of several controls of its name. */
export function recordOf(node: Node): RecordMark | undefined {
  return expectedRecords.get(node) ?? markOf(rowsAround(node, false));
}

/** Takes a node that is in no view, and so has no row to tell by, to belong to the record until it is seen. */
export function expectRecord(node: Node, record: RecordMark | undefined): Node {
  if (record) expectedRecords.set(node, record);
  return node;
}

/** The columns whose text has changed. A column that has been scrolled away says nothing. */
function differences(old: RecordMark, now: Texts): string[] {
  const columns = [...now.keys()].flatMap((slot) => /^column (\d+)/.exec(slot)?.[1] ?? []).map(Number);
  const isAway = (slot: string): boolean => {
    const column = Number(/^column (\d+)/.exec(slot)?.[1]);
    return columns.length > 0 && (column < Math.min(...columns) || column > Math.max(...columns));
  };
  const all = [...now.values()];
  // A cell that is being edited has its text in another control.
  const differs = ([slot, text]: [string, string]): boolean =>
    now.has(slot) ? now.get(slot) !== text : !isAway(slot) && !all.includes(text);
  return [...old.texts].filter(differs).map(([slot]) => slot);
}

/** Whether the node's row shows all that the mark has. */
export function showsExactly(node: Node, old: RecordMark): boolean {
  const now = markOf(rowsAround(node, true))?.texts ?? new Map<string, string>();
  return differences(old, now).length === 0 &&
    [...old.texts.values()].some((text) => [...now.values()].includes(text));
}

function isAmount(text: string): boolean {
  return /\d/.test(text) && AMOUNT.test(text);
}

/** The texts of the record, other than amounts, that the row no longer shows. */
function changedWords(old: RecordMark, { all, own }: Rows): Set<string> {
  const changed = differences(old, all[own] ?? new Map()).map((slot) => old.texts.get(slot) ?? "");
  return new Set(changed.filter((text) => !isAmount(text)));
}

/** Whether the node still belongs to the record: its row shows the same, or only other details in an unmoved list. */
export function belongsTo(node: Node, old: RecordMark): boolean {
  if (!node.parent) {
    return expectedRecords.get(node) === old || [...old.texts.values()].includes(node.element.name.trim());
  }
  if (showsExactly(node, old)) return true;
  const rows = rowsAround(node, true);
  const { key } = old;
  if (!rows || key === undefined || rows.all[rows.own]?.get(key) !== old.texts.get(key)) return false;
  // A key that counts up may name the place and not the record, so it vouches for no other words.
  return neighboursOf(rows, old) === old.neighbours &&
    (!countsUp(rows, key) || changedWords(old, rows).size === 0);
}

/** Whether the node's row has the record's number and another key, which shows that the number is only a place. */
export function isRenumbered(node: Node, { texts, key = "", number = "" }: RecordMark): boolean {
  const now = recordOf(node)?.texts;
  return texts.has(number) && now?.get(number) === texts.get(number) && now?.get(key) !== texts.get(key);
}

/** The record without the column that numbers the rows. */
export function withoutNumber(record: RecordMark): RecordMark {
  return { ...record, texts: new Map(record.texts.entries().filter(([slot]) => slot !== record.number)) };
}

/** Whether the node's row is the marked one after one of its texts was edited: amounts may have followed, nothing else. */
export function isEditOf(node: Node, old: RecordMark): boolean {
  const rows = rowsAround(node, true);
  return !!rows && neighboursOf(rows, old) === old.neighbours && changedWords(old, rows).size <= 1;
}
