/** Where the rows that a page has built lie among all the rows of their table. */
import { enclosing } from "../../../domain/geometry.ts";
import type { Element } from "../../../domain/tree/element.ts";
import type { Session } from "../connect/connection.ts";
import { ancestorsOf, nodesUnder, type PageNode, textOf } from "../dom/page_node.ts";
import { numberIn, type Row, type Table } from "./structure.ts";

const CONTENT = /^(#text|img|svg|canvas|video|iframe|input|button)$/;
/** How many tables of a tab have their rows remembered. */
const MOST_TABLES = 8;

/** The built rows in their table. */
export interface Numbering {
  /** The rows that hold anything. Some pages make their blank out of empty ones. */
  readonly rows: readonly Row[];
  /** Each one's index, from 0. It is a guess unless `isExact`. */
  readonly indexes: readonly number[];
  readonly isExact: boolean;
  /** How many rows there are. It is a guess if `isEstimated`. */
  readonly total: number;
  readonly isEstimated: boolean;
  /** Where the first row of all would be, in the viewport, if the rows have no numbers of their own. */
  readonly top?: number;
}

/** A row without a number that has been counted: its text, and how far it lies below the first. */
interface Counted {
  readonly text: string;
  readonly offset: number;
}

const counted = new WeakMap<Session, Map<string, Counted[]>>();

/** The rows of the table that have been counted, by index. They let a later view be numbered without guessing. */
export function countedRows({ node }: Table): Counted[] {
  const tables = counted.getOrInsert(node.surround.session, new Map());
  for (const old of [...tables.keys()].slice(0, -MOST_TABLES)) tables.delete(old);
  return tables.getOrInsert(node.id, []);
}

function textOfRow({ nodes }: Row): string {
  return nodes.map(textOf).join(" ");
}

/** Remembers the rows of a view whose numbers are exact. */
export function count(table: Table, { rows, indexes, isExact, top }: Numbering): void {
  if (!isExact || top === undefined) return;
  const known = countedRows(table);
  rows.forEach((row, at) => known[indexes[at] ?? 0] = { text: textOfRow(row), offset: row.bounds.y - top });
}

function heightOf(rows: readonly Row[]): number {
  return enclosing(rows.map(({ bounds }) => bounds)).height;
}

/** The rows, if they fill their scrolling box's view and have blank before or after them that stands for more. */
function withBlank(
  { node, headers, rows: all }: Table,
): { rows: Row[]; top: number; before: number; after: number } | undefined {
  const box = all[0] && ancestorsOf(all[0].nodes[0])
    .find(({ tag, style }) => tag === "#document" || /auto|scroll/.test(style?.["overflow-y"] ?? ""));
  if (!box || heightOf(all) < box.bounds.height / 2) return undefined;
  const rows = all.filter(({ nodes }) =>
    nodes.some((it) => nodesUnder(it).some(({ tag }) => CONTENT.test(tag)))
  );
  const { y, height } = enclosing(rows.map(({ bounds }) => bounds));
  if (rows.length < 2 || height < box.bounds.height / 2) return undefined;
  const rowHeight = height / rows.length;
  const whole = enclosing(
    box.children.flatMap((child) => [child, ...child.children]).map(({ bounds }) => bounds),
  );
  if (whole.height < box.bounds.height + rowHeight) return undefined;
  // A header takes its room at the top, even while it sticks to the view.
  const inBox = headers.filter(({ nodes }) => ancestorsOf(nodes[0]).includes(box));
  const inTable = new Set(inBox.flatMap(({ nodes }) => nodes));
  let [top, end] = [whole.y + heightOf(inBox), whole.y + whole.height];
  for (const { tag, bounds } of nodesUnder(box, (it) => it.drawn && !inTable.has(it))) {
    if (!CONTENT.test(tag)) continue;
    if (bounds.y + bounds.height <= y) top = Math.max(top, bounds.y + bounds.height);
    else if (bounds.y >= y + height) end = Math.min(end, bounds.y);
  }
  const blank = end - top - height;
  // A box of the table's own has no blank of another kind. A page has its margins.
  const isOwnBox = (): boolean =>
    box.tag !== "#document" &&
    (box === node || ancestorsOf(box).includes(node) || textOf(box) === textOf(node));
  if (blank <= 1.5 * rowHeight || (blank <= box.bounds.height && !isOwnBox())) return undefined;
  const rowsIn = (blank: number): number => Math.max(0, Math.round(blank / rowHeight));
  // A box that is not scrolled shows the first row, whatever blank lies above that.
  const isAtStart = whole.y >= box.bounds.y && y < box.bounds.y + box.bounds.height;
  return { rows, top, before: isAtStart ? 0 : rowsIn(y - top), after: rowsIn(end - y - height) };
}

/** By ARIA's numbers. They should count the headers, but a header that has no number is often left out. */
function declared(table: Table): Numbering | undefined {
  const { node, headers, rows } = table;
  const first = rows[0]?.declared;
  if (first === undefined || rows.some(({ declared }) => declared === undefined)) return undefined;
  const size = numberIn(node, "aria-rowcount") ?? (rows[0] && numberIn(rows[0].nodes[0], "aria-setsize"));
  const blank = headers.at(-1)?.declared && size ? undefined : withBlank(table);
  const seen = first - (blank?.before ?? 0);
  const afterHeaders = (headers.at(-1)?.declared ?? headers.length) + 1;
  const start = !headers.at(-1)?.declared && seen >= 1 && seen < afterHeaders
    ? seen
    : Math.min(first, afterHeaders);
  const indexes = rows.map(({ declared = 0 }) => declared - start);
  const built = (indexes.at(-1) ?? 0) + 1;
  const total = Math.max(built, size ? size - start + 1 : built + (blank?.after ?? 0));
  const isOpenEnded = node.attributes["aria-rowcount"] === "-1";
  return { rows, indexes, isExact: true, total, isEstimated: !size && (blank !== undefined || isOpenEnded) };
}

function undeclared(table: Table): Numbering {
  const blank = withBlank(table);
  const rows = blank?.rows ?? table.rows;
  const size = (numberIn(table.node, "aria-rowcount") ?? 0) - table.headers.length;
  if (!blank) {
    return {
      rows,
      indexes: rows.map((_, at) => at),
      isExact: true,
      total: Math.max(rows.length, size),
      isEstimated: false,
    };
  }
  const { top, before, after } = blank;
  const known = countedRows(table);
  const indexOf = (row: Row): number => {
    const text = textOfRow(row);
    return known.findIndex((it) =>
      it && Math.abs(it.offset - (row.bounds.y - top)) < row.bounds.height / 2 && it.text === text
    );
  };
  const starts = rows.map((row, at) => [indexOf(row), at] as const).find(([index]) => index >= 0);
  const start = before === 0 ? 0 : starts && starts[0] - starts[1];
  const first = start ?? before;
  return {
    rows,
    indexes: rows.map((_, at) => first + at),
    isExact: start !== undefined,
    total: first + rows.length + after,
    isEstimated: true,
    top,
  };
}

const numberings = new WeakMap<Table, Numbering>();

/** The numbers of the table's built rows. */
export function numberingOf(table: Table): Numbering {
  return numberings.getOrInsertComputed(table, () => declared(table) ?? undeclared(table));
}

/** Whether the table has rows that the page has not built. */
export function hasUnbuiltRows(table: Table): boolean {
  const { rows, total, isEstimated } = numberingOf(table);
  return isEstimated || rows.length < total;
}

/** Which of the table's rows are in view, unless all are or none is. */
export function rowsInView(table: Table): Element["rows"] {
  const { rows, indexes, total, isEstimated } = numberingOf(table);
  const shown = indexes.filter((_, at) => rows[at]?.nodes.some(({ inView }) => inView));
  const [first, last] = [shown[0], shown.at(-1)];
  if (first === undefined || last === undefined || shown.length === total) return undefined;
  return { first: first + 1, last: last + 1, total, ...isEstimated && { estimated: true } };
}

/** The boxes that may scroll the table along an axis, the likeliest first. */
export function scrollersOf({ node, rows, headers }: Table, axis: "x" | "y"): PageNode[] {
  const [row] = rows.length > 0 ? rows : headers;
  const cells = row?.cells.flatMap((cell) => cell ?? []) ?? [];
  const around = new Set(ancestorsOf(node));
  // The middle cell is the least likely to be pinned.
  const above = [cells[cells.length >> 1], ...cells, node].flatMap((cell) => cell ? ancestorsOf(cell) : []);
  const scrolls = (box: PageNode): boolean =>
    box.tag === "#document" ||
    (around.has(box) ? /auto|scroll/ : /auto|scroll|hidden/).test(box.style?.[`overflow-${axis}`] ?? "");
  const isInRow = (box: PageNode): boolean =>
    !!row?.nodes.some((it) => it === box || ancestorsOf(box).includes(it));
  const all = [...new Set(above)].filter((box) =>
    box.frameId === node.frameId && scrolls(box) && !isInRow(box)
  );
  const rank = (box: PageNode): number =>
    around.has(box) ? 2 : Number(box.style?.[`overflow-${axis}`] === "hidden");
  return all.sort((a, b) => rank(a) - rank(b));
}
