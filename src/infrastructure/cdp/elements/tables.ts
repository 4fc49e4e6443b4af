/** Tables, lists and `<select>`s as the tree's ports give them: their pages, and the elements at their places. */
import { DeskError } from "../../../domain/errors.ts";
import { type PageRequest, readPage, type TablePage } from "../../../domain/table/page.ts";
import { listShape, type TablePlace } from "../../../domain/table/source.ts";
import { type Element, type Located, type Locator, locatorOf } from "../../../domain/tree/element.ts";
import { readFacts } from "../dom/facts.ts";
import { isControl, nodesUnder, type PageNode } from "../dom/page_node.ts";
import { REVEAL } from "../dom/page_scripts.ts";
import { callOn } from "../dom/script.ts";
import { fieldsIn, isTick } from "../tables/cells.ts";
import { findColumns, reachColumn } from "../tables/columns.ts";
import { readTable } from "../tables/read_table.ts";
import { type Table, tableAt } from "../tables/structure.ts";
import { type Surroundings, TableWalk } from "../tables/table_walk.ts";
import { describe } from "./describe.ts";
import { gridAt } from "./grid_outline.ts";
import { optionsOf } from "./options.ts";
import { outline } from "./outline.ts";

/** The end of the id of a row or cell that is not built, which is its place. */
const PLACE = /#(\d+)(?:\.(\d+))?$/;

function tableOf(node: PageNode): Table {
  const table = tableAt(node);
  if (table) return table;
  throw new DeskError("unsupported", "It is neither a table nor a list. Read the document.");
}

/** A page of the node's rows. */
export async function pageOfTable(
  node: PageNode,
  request: PageRequest,
  page: Surroundings,
): Promise<TablePage> {
  if (node.tag !== "select") return await readTable(tableOf(node), request, page);
  const options = await optionsOf(node);
  return readPage(
    {
      shape: () => listShape(options.length, { hasTicks: false }),
      rows: (from, columns) => options.slice(from).map(({ name }) => columns.map(() => name)),
      at: () => undefined,
    },
    request,
    () => false,
  );
}

/** A node as the element that it is, though an outline would leave it out as a mere wrapper. */
async function described(node: PageNode): Promise<Element | undefined> {
  const facts = await readFacts(new Set([node, ...nodesUnder(node, ({ drawn }) => drawn)]));
  const own = facts.get(node);
  const element = outline(node, { facts }).find(({ id }) => id === node.id) ?? (own && describe(node, own));
  return element && { ...element, children: [] };
}

/** In a plain table, a cell with one field or button in it is that control. */
function targetIn(cell: PageNode): PageNode {
  const [only, ...others] = nodesUnder(cell, ({ drawn }) => drawn).filter(isControl);
  return only && others.length === 0 ? only : cell;
}

/** Has the page build the row or cell, and gives its node. */
async function nodeAt(walk: TableWalk, { row, column }: TablePlace): Promise<PageNode | undefined> {
  const { isList } = walk.table;
  const wanted = column === undefined || isList ? undefined : (await findColumns(walk))[column];
  if (!await walk.reach(row)) return undefined;
  if (wanted) await reachColumn(walk, wanted);
  const { nodes, cells } = walk.row(row) ?? {};
  if (isList && column === 1) return nodes && fieldsIn(nodes[0]).find(isTick);
  if (isList || column === undefined) return nodes?.[0];
  const cell = wanted && cells?.[wanted.number] || undefined;
  return cell && !gridAt(walk.table.node) ? targetIn(cell) : cell;
}

/** The element at a place of a table. If the page had to build it, it is virtual, and the view goes back. */
export async function elementAt(
  { node, locator: table }: { node: PageNode; locator: Locator },
  place: TablePlace,
  page: Surroundings,
): Promise<Located | undefined> {
  const located = (element?: Element): Located | undefined =>
    element && { element, locator: locatorOf(element, table) };
  if (node.tag === "select") {
    const option = nodesUnder(node).filter(({ tag }) => tag === "option")[place.row];
    return located(option && await described(option));
  }
  const first = tableOf(node);
  const walk = new TableWalk(first, page);
  try {
    const found = await nodeAt(walk, place);
    const element = found && await described(found);
    if (!element || walk.table === first || first.isList) return located(element);
    const { row, column } = place;
    const id = `${table.id}#${row}${column === undefined ? "" : `.${column}`}`;
    const virtual = { ...element, id, virtual: true, offscreen: true };
    // Once it is built, a row is found again by a cell, since its name need not be its alone.
    const cell = element.cell ??
      { row, column: Math.max(0, walk.row(row)?.cells.findIndex((it) => it?.inView) ?? 0) };
    return { element: virtual, locator: { ...locatorOf(virtual, table), cell } };
  } finally {
    // An item of a list has no place to be found again by, so it stays built.
    if (!first.isList) await walk.restore();
  }
}

/** Scrolls a virtual row or cell into view. Throws if its place has come to show something else. */
export async function revealVirtual(
  table: PageNode,
  { id, name }: Locator,
  page: Surroundings,
): Promise<void> {
  const [, row, column] = PLACE.exec(id) ?? [];
  const place = { row: Number(row), column: column === undefined ? undefined : Number(column) };
  const node = await nodeAt(new TableWalk(tableOf(table), { ...page, mayScroll: true }), place);
  if (!node || (await described(node))?.name !== name) {
    throw new DeskError("stale", `Row ${place.row + 1} of the table shows something else now. Call state.`);
  }
  await callOn(node, REVEAL);
}
