/**
 * The rows and columns of an HTML or ARIA table, as a person sees them. A grid recycles its rows, and splits them and
 * its header over several boxes, so the order of the markup means nothing. ARIA's numbers decide, else the place does.
 */
import { enclosing, type Rect } from "../../../domain/geometry.ts";
import { gridOf } from "../../scrape/grid.ts";
import { ancestorsOf, outermost, type PageNode, textOf } from "../dom/page_node.ts";

/** How many levels above a table the other half of it is looked for, if its header is a table of its own. */
const SPLIT_LEVELS = 4;
const TABLES = /^(table|grid|treegrid)$/;
const LISTS = /^(ul|ol|menu|list|listbox)$/;

/** A row of a table, or an item of a list. */
export interface Row {
  /** Its nodes: one for each box that holds some of its columns. */
  readonly nodes: readonly [PageNode, ...PageNode[]];
  readonly bounds: Rect;
  /** Its `aria-rowindex` or `aria-posinset`. */
  readonly declared?: number;
  /** By column number, from 0. Where a cell spans several, the others are null. One that is not built is absent. */
  readonly cells: readonly (PageNode | null | undefined)[];
}

/** What the page has built of a table or list. */
export interface Table {
  readonly node: PageNode;
  readonly isList: boolean;
  readonly headers: readonly Row[];
  readonly rows: readonly Row[];
  /** Whether its cells have an `aria-colindex`. */
  readonly numbersColumns: boolean;
}

/** The node's ARIA role, else its tag. */
export function kindOf({ attributes, tag }: PageNode): string {
  return attributes.role ?? tag;
}

/** A numeric attribute, if it is there and above 0. */
export function numberIn({ attributes }: PageNode, name: string): number | undefined {
  const number = Number(attributes[name]);
  return Number.isInteger(number) && number > 0 ? number : undefined;
}

const isHeaderCell = (cell: PageNode): boolean => /^(th|columnheader)$/.test(kindOf(cell));
const cellsIn = (row: PageNode): PageNode[] =>
  outermost(row, (it) => /^(td|th|\w*cell|\w+header)$/.test(kindOf(it)));

function rowNodesIn(table: PageNode): PageNode[] {
  return outermost(table, (it) => /^(tr|row)$/.test(kindOf(it)))
    .filter(({ attributes, bounds, style }) =>
      attributes["aria-hidden"] !== "true" && (!style || bounds.height > 0)
    );
}

function looksLikeHeader(row: PageNode): boolean {
  const cells = cellsIn(row);
  return row.parent?.tag === "thead" ||
    (cells.some(isHeaderCell) && cells.every((it) => isHeaderCell(it) || textOf(it) === ""));
}

/** The rows that come before the records: the headers, and a row of filters that shares their box. */
function headerNodes(rows: readonly PageNode[]): Set<PageNode> {
  const top = Math.min(
    ...rows.slice(0, 50).filter((row) => !looksLikeHeader(row)).map(({ bounds }) => bounds.y),
  );
  const firstRecord = rows.findIndex((row) => !looksLikeHeader(row));
  const isColumnHeader = (row: PageNode): boolean => cellsIn(row).some((it) => kindOf(it) === "columnheader");
  const own = rows.filter((row, at) =>
    firstRecord === -1 || at < firstRecord ||
    (row.tag !== "tr" && isColumnHeader(row) && looksLikeHeader(row)) ||
    (row.bounds.y < top && looksLikeHeader(row))
  );
  const boxes = new Set(own.map(({ parent }) => parent));
  const hasOwnBox = rows.some(({ parent }) => !boxes.has(parent)) && rows[0]?.tag !== "tr";
  return new Set(
    hasOwnBox
      ? rows.filter((row) =>
        own.includes(row) || (boxes.has(row.parent) && row.holdsControls && textOf(row) === "")
      )
      : own,
  );
}

/** A row's cells from left to right. Cells in the flow keep their order, since a pinned one slides over the others. */
function inOrder(nodes: readonly PageNode[]): PageNode[] {
  const parts = nodes.toSorted((a, b) => a.clip.x - b.clip.x || a.bounds.x - b.bounds.x);
  return parts.flatMap((part) => {
    const cells = cellsIn(part);
    const arePlaced = cells.every(({ style }) => style?.position === "absolute");
    return arePlaced ? cells.sort((a, b) => a.bounds.x - b.bounds.x) : cells;
  });
}

function boundsOf(node: PageNode): Rect {
  return node.style ? node.bounds : enclosing(node.children.map(({ bounds }) => bounds));
}

/** Joins the nodes that are parts of one row, and puts the rows in order. */
function groupRows(nodes: readonly PageNode[], attribute: string): Omit<Row, "cells">[] {
  const areDeclared = nodes.every((node) => numberIn(node, attribute));
  const keyOf = (node: PageNode): number =>
    areDeclared ? Number(node.attributes[attribute]) : boundsOf(node).y;
  return [...Map.groupBy(nodes, keyOf)].sort(([a], [b]) => a - b).flatMap(([key, parts]) => {
    // Items that stand side by side in one box are rows of their own.
    const isOneRow = areDeclared || new Set(parts.map(({ parent }) => parent)).size === parts.length;
    return (isOneRow ? [parts] : parts.map((part) => [part])).flatMap(([first, ...rest]) =>
      first
        ? [{
          nodes: [first, ...rest] as const,
          bounds: enclosing([first, ...rest].map(boundsOf)),
          declared: areDeclared ? key : undefined,
        }]
        : []
    );
  });
}

function spanOf(cell: PageNode, name: string): string | undefined {
  return cell.attributes[name] ?? cell.attributes[`aria-${name}`];
}

function byColumnNumber(cells: readonly PageNode[]): Row["cells"] {
  const placed: (PageNode | null)[] = [];
  for (const cell of cells) {
    const column = (numberIn(cell, "aria-colindex") ?? 1) - 1;
    const span = Math.min(Number(spanOf(cell, "colspan")) || 1, 1_000);
    for (let next = 1; next < span; next++) placed[column + next] ??= null;
    placed[column] = cell;
  }
  return placed;
}

/** The table that holds only the header of `body`, right above it and with the same columns. */
function headerTableOf(body: PageNode, firstRow: PageNode | undefined): PageNode | undefined {
  const edges = (row: PageNode): number[] => cellsIn(row).map(({ bounds }) => bounds.x);
  for (const above of ancestorsOf(body).slice(0, SPLIT_LEVELS)) {
    const tables = outermost(above, (it) => TABLES.test(kindOf(it)));
    const head = tables[tables.indexOf(body) - 1];
    if (!head || !firstRow) continue;
    const rows = rowNodesIn(head);
    const lefts = rows.flatMap(edges);
    const isAligned = edges(firstRow).every((x) => lefts.some((left) => Math.abs(left - x) <= 20));
    return rows.length > 0 && rows.every(looksLikeHeader) && isAligned ? head : undefined;
  }
}

/** The table that holds the records of one that has only a header. */
function bodyTableOf(head: PageNode): PageNode | undefined {
  return ancestorsOf(head).slice(0, SPLIT_LEVELS).flatMap((above) =>
    outermost(above, (it) => TABLES.test(kindOf(it)))
  )
    .find((body) => body !== head && headerTableOf(body, rowNodesIn(body)[0]) === head);
}

function readStructure(node: PageNode): Table | undefined {
  if (LISTS.test(kindOf(node))) {
    const items = outermost(node, (it) => /^(li|listitem|option)$/.test(kindOf(it)));
    const isRecycled = items.every(({ style }) => style?.position === "absolute");
    const rows = isRecycled ? groupRows(items, "aria-posinset") : items.map((item) => (
      { nodes: [item] as const, bounds: boundsOf(item), declared: numberIn(item, "aria-posinset") }
    ));
    return {
      node,
      isList: true,
      headers: [],
      rows: rows.map((row) => ({ ...row, cells: [row.nodes[0]] })),
      numbersColumns: false,
    };
  }
  if (node.tag !== "table" && !TABLES.test(kindOf(node))) return undefined;
  const own = rowNodesIn(node);
  const heads = headerNodes(own);
  const records = own.filter((row) => !heads.has(row));
  const body = records.length === 0 && heads.size > 0 ? bodyTableOf(node) : undefined;
  if (body) return tableAt(body);
  const head = heads.size === 0 ? headerTableOf(node, records[0]) : undefined;
  const headers = groupRows(head ? rowNodesIn(head) : [...heads], "aria-rowindex");
  const all = [...headers, ...groupRows(records, "aria-rowindex")];
  const lines = all.map(({ nodes }) => inOrder(nodes));
  const isNumbered = (cells: PageNode[]): boolean => cells.every((cell) => numberIn(cell, "aria-colindex"));
  const numbersColumns = lines.filter((cells) => cells.length > 1).every(isNumbered) &&
    lines.some((cells) => cells.length > 0 && isNumbered(cells));
  const placed = numbersColumns ? lines.map(byColumnNumber) : gridOf(lines, spanOf);
  const rows = all.map((row, at) => ({ ...row, cells: placed[at] ?? [] }));
  return {
    node,
    isList: false,
    headers: rows.slice(0, headers.length),
    rows: rows.slice(headers.length),
    numbersColumns,
  };
}

const known = new WeakMap<PageNode, Table | undefined>();

/** The table or list that the node is, if it is one. */
export function tableAt(node: PageNode): Table | undefined {
  if (!known.has(node)) known.set(node, readStructure(node));
  return known.get(node);
}

/** Whether the node is a table with a header. The browser takes it for mere layout if that is a table of its own. */
export function hasHeaders(node: PageNode | undefined): boolean {
  return node !== undefined && tableAt(node)?.node === node && tableAt(node)?.headers.length !== 0;
}
