/**
 * Tells one record of a list from another. Programs reuse a row's controls for whichever record is shown there, so
 * the Delete button of the second row keeps its id and its name when the list is scrolled, sorted or refilled.
 */
import type { Element } from "./element.ts";
import { type Rows, rowsAround, textOf, type Texts } from "./row_texts.ts";
import { type Node, subtree } from "./view.ts";

/** A number with at most a short unit, which can well change while the record stays. */
const AMOUNT = /^\P{L}*\p{L}{0,4}(\/s)?$/u;

/** A number and nothing else but punctuation, as in a column that numbers the rows: `3`, `3.`, `#3`. */
const ORDINAL = /^[^\p{L}\p{N}]?\d+[^\p{L}\p{N}]?$/u;

/** Rows on either side by which a list is seen not to have moved. */
const NEIGHBOURS = 2;

/** What the row that holds an element showed. */
export interface RecordMark {
  readonly texts: Texts;
  /** The first of them that no other row in view shares. One that may only number the rows comes last. */
  readonly key?: string;
  /** The first of them that counts from row to row. It can be the record's own number, or only its place. */
  readonly number?: string;
  /** What the rows above and below had as their key, or all that they had if there is none to trust. */
  readonly neighbours: string;
}

const knownRecords = new WeakMap<Node, RecordMark | undefined>();
const expectedRecords = new WeakMap<Node, RecordMark>();

/** Whether the texts in that place count up or down from row to row, as `7`, `8` and `9` do, or `Line A` and `Line B`. */
function isSequence({ all }: Rows, slot: string): boolean {
  const counters = all.flatMap((row) => {
    const [, before, count = "", after] =
      /^(.*?)(\d+|\b\p{L}$)(\D*)$/u.exec(row.get(slot)?.slice(-80) ?? "") ?? [];
    return row.has(slot) ? [{ rest: `${before} ${after}`, count: Number(count) || count.charCodeAt(0) }] : [];
  });
  const [first] = counters;
  return [1, -1].some((step) =>
    counters.every(({ rest, count }, at) => rest === first?.rest && count === first.count + at * step)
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
  const number = unique.find((slot) => ORDINAL.test(texts.get(slot) ?? "") && isSequence(rows, slot));
  const key = unique.find((slot) => slot !== number) ?? number;
  return { texts, key, number, neighbours: neighboursOf(rows, { key, number }) };
}

/** The node that shows the key of the node's record. Reading it again shows if the row has moved. */
export function keyNodeOf(node: Node): Node | undefined {
  const rows = rowsAround(node);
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
  return expectedRecords.get(node) ?? knownRecords.getOrInsertComputed(node, () => markOf(rowsAround(node)));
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
  const now = markOf(rowsAround(node, { evenAlone: true }))?.texts ?? new Map<string, string>();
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
  const rows = rowsAround(node, { evenAlone: true });
  const { key } = old;
  if (!rows || key === undefined || rows.all[rows.own]?.get(key) !== old.texts.get(key)) return false;
  // A key that is a figure, such as a time of day, or that counts may name the place. It vouches for no other words.
  const mayBePlace = isAmount(old.texts.get(key) ?? "") || isSequence(rows, key);
  return neighboursOf(rows, old) === old.neighbours &&
    (!mayBePlace || changedWords(old, rows).size === 0);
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

/** The control among `nodes` that has been built anew in the place of `old`, in the row that has its record's key. */
export function rebuiltAmong(nodes: readonly Node[], old: Node): Node | undefined {
  const { texts, key, number } = recordOf(old) ?? {};
  if (key === undefined || key === number) return undefined;
  const [rebuilt, twin] = nodes.filter((node) =>
    node.element.role === old.element.role && node.element.name === old.element.name &&
    node.parent?.children.indexOf(node) === old.parent?.children.indexOf(old) &&
    recordOf(node)?.texts.get(key) === texts?.get(key)
  );
  return twin ? undefined : rebuilt;
}

/** Whether the node's row is the marked one after one of its texts was edited: amounts may have followed, nothing else. */
export function isEditOf(node: Node, old: RecordMark): boolean {
  const rows = rowsAround(node, { evenAlone: true });
  return !!rows && neighboursOf(rows, old) === old.neighbours && changedWords(old, rows).size <= 1;
}
