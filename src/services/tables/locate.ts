/** From a row and a column of a table to the node there, in view if an action needs it. */
import { DeskError, ignoring } from "../../domain/errors.ts";
import { hasArea } from "../../domain/geometry.ts";
import { fitOfRow } from "../../domain/selectors/table_parts.ts";
import { type Cell, namesOf, textOf, tickOf } from "../../domain/table/cell.ts";
import { fitOf, type RowText } from "../../domain/table/row_key.ts";
import { cellText, columnOf, rowHolding, type TableRow, tableRows } from "../../domain/table/rows_in_view.ts";
import { poll } from "../../domain/time.ts";
import type { Element } from "../../domain/tree/element.ts";
import { type Node, nodeAt, type Snapshot, unseen } from "../../domain/tree/view.ts";
import { visiblePart } from "../../domain/tree/visibility.ts";
import { RecordMoved } from "../record_moved.ts";
import { notePlace } from "../results/cell_place.ts";
import { mention } from "../results/rows.ts";
import type { Session } from "../session.ts";
import { readAgain } from "../tree_service.ts";
import { readRow } from "./reading.ts";
import { touch } from "./row_index.ts";
import type { RowHit } from "./search.ts";

/** Milliseconds for a row to come into view. */
const REVEAL_MS = 2_500;

/** Milliseconds for one that is in view to move further in. */
const SCROLL_MS = 400;

/** The latest read of the table's window. */
export interface Reading {
  readonly snapshot: Snapshot;
  readonly signal: AbortSignal;
}

/** Which row or cell of a table. */
export interface Address {
  readonly hit: RowHit;
  readonly column?: number;
  /** The text that the row was found by. */
  readonly key?: RowText;
}

/** A node, and the snapshot that it is in. */
export interface Shown {
  readonly node: Node;
  readonly snapshot: Snapshot;
}

/** The row as the snapshot has it, if it does. */
export function rowOnShow(snapshot: Snapshot, { table, row }: RowHit): TableRow | undefined {
  const node = nodeAt(snapshot, table.node.locator);
  return node && tableRows(node).find(({ index }) => index === row + (table.shape.numbering?.firstRow ?? 0));
}

function onShow(snapshot: Snapshot, { hit, column }: Address): Node | undefined {
  const row = rowOnShow(snapshot, hit);
  const own = column === undefined ? undefined : hit.table.shape.numbering?.columns?.[column] ?? column;
  const node = own === undefined ? row?.item : row?.cells.find((cell) => columnOf(row, cell) === own);
  return node && hasArea(node.visible) ? node : undefined;
}

/** What a row that is named after its data object goes by, and what else it shows. */
function rowTexts({ cells }: RowHit): Pick<Element, "name" | "value"> {
  const texts = [...cells.values()].flatMap((cell) => namesOf(cell).slice(namesOf(cell).length > 1 ? 1 : 0));
  const [name = "", ...rest] = texts;
  return { name, value: rest.join(" | ") };
}

/** What the table has read of a cell, which counts for more than what its element says while it is out of view. */
function cellStates(cell: Cell | undefined): Partial<Element> {
  if (cell === undefined) return {};
  const toggle = tickOf(cell);
  return { toggle, value: toggle ? undefined : textOf(cell) ?? undefined, abilities: undefined };
}

/** The node there, in view or not. One that is not goes by what the table says of it. */
export async function nodeThere(
  session: Session,
  address: Address,
  { snapshot, signal }: Reading,
): Promise<Node> {
  const { hit, column } = address;
  const { table, row } = hit;
  const shown = onShow(snapshot, address);
  if (shown) return shown;
  const found = await session.tree.tableElement(table.node.locator, { row, column }, signal);
  if (!found) {
    throw new DeskError(
      "unsupported",
      `Row ${row + 1} of ${
        mention(session, table.node)
      } cannot be reached: its program has no element for it. Use read.`,
    );
  }
  const { element, locator } = found;
  const node = nodeAt(snapshot, locator);
  if (node && hasArea(node.visible)) return node;
  const told = column !== undefined && !element.password && element.role !== "listitem"
    ? cellStates(hit.cells.get(column))
    : element.bound
    ? rowTexts(hit)
    : {};
  const away = unseen({ element: { ...element, ...told }, locator });
  if (column !== undefined && table.shape.width > 1) {
    notePlace(away, { row: row + 1, column: table.shape.headers[column] || column + 1 });
  }
  return away;
}

/** Scrolls the node into view. One that no view lists, such as a web page's plain cell, is read by itself. */
async function bringIntoView(session: Session, address: Address, reading: Reading): Promise<Shown> {
  const { snapshot: before, signal } = reading;
  const node = await nodeThere(session, address, reading);
  if (hasArea(node.visible)) return { node, snapshot: before };
  const { locator } = node;
  const { table: { node: tableNode }, row } = address.hit;
  await session.tree.perform(locator, { kind: "reveal" }, signal).catch(ignoring("unsupported"));
  const shown = await poll(async () => {
    const snapshot = await readAgain(session, before, signal);
    const listed = onShow(snapshot, address) ?? nodeAt(snapshot, locator);
    if (listed) return hasArea(listed.visible) && { node: listed, snapshot };
    const table = locator.virtual ? undefined : nodeAt(snapshot, tableNode.locator);
    if (!table) return undefined;
    const element = await session.tree.inspect(locator, signal);
    const visible = visiblePart(element, table.visible, [table.visible]);
    return hasArea(visible) && { node: { ...unseen({ element, locator }), visible }, snapshot };
  }, { milliseconds: REVEAL_MS, signal });
  if (shown) return shown;
  throw new DeskError(
    "blocked",
    `Row ${row + 1} of ${
      mention(session, tableNode)
    } could not be scrolled into view, so no input was sent. ` +
      "Open the tab or group that holds it.",
  );
}

/** Whether the table builds its rows or columns as they are scrolled to, from the controls of those that leave. */
function recyclesCells(table: Node): boolean {
  const { rows, scroll } = table.element;
  return !!(rows ?? scroll?.horizontal) && tableRows(table).some(({ item }) => item?.element.bound);
}

async function showPlace(session: Session, address: Address, given: Reading): Promise<Shown> {
  // Reading may have scrolled it there and back, which gives its rows other controls and changes no pixel.
  const snapshot = recyclesCells(address.hit.table.node)
    ? await readAgain(session, { ...given.snapshot, scope: undefined }, given.signal)
    : given.snapshot;
  const bring = (): Promise<Shown> => bringIntoView(session, address, { ...given, snapshot });
  // That scrolling back can overtake this one, or take the row's element away.
  return await bring().catch(ignoring("blocked", "stale")) ?? await bring();
}

/** The same row, scrolled further in if it is only just in view. What it shows is not known until then. */
async function whollyShown(
  session: Session,
  address: Address,
  shown: Shown,
  signal: AbortSignal,
): Promise<Shown> {
  const { node } = shown;
  if (address.column !== undefined || node.visible.height >= node.element.bounds.height) return shown;
  await session.tree.perform(node.locator, { kind: "reveal" }, signal).catch(
    ignoring("unsupported", "stale"),
  );
  return await poll(async () => {
    const snapshot = await readAgain(session, shown.snapshot, signal);
    const now = onShow(snapshot, address) ?? nodeAt(snapshot, node.locator);
    return now && now.visible.height > node.visible.height && { node: now, snapshot };
  }, { milliseconds: SCROLL_MS, tries: 2, signal }) ?? shown;
}

/** Whether two reads of a row agree in the columns that both have, and in the length of its table. */
function showsTheSame(before: TableRow | undefined, after: TableRow | undefined): boolean {
  if (!before || !after) return true;
  const texts = new Map(before.cells.map((cell) => [columnOf(before, cell), cellText(cell)]));
  const [was, now] = [before, after].map(({ table }) => table.element.rows?.total);
  return was === now &&
    after.cells.every((cell) => (texts.get(columnOf(after, cell)) ?? cellText(cell)) === cellText(cell));
}

/** The node there and in view. Throws unless its row still has the `key` that it was found by. */
export async function show(
  session: Session,
  { key, ...address }: Address,
  reading: Reading,
): Promise<Shown> {
  const { table, row, fitting: columns = [], fit } = address.hit;
  touch(session, table, row);
  const hasKey = ({ node }: Shown): boolean => {
    const holder = rowHolding(node);
    return !key || (!!holder && fitOfRow(holder, key) === fit);
  };
  let shown = await showPlace(session, address, reading);
  if (!hasKey(shown)) shown = await whollyShown(session, address, shown, reading.signal);
  if (!key || hasKey(shown)) return shown;
  const holder = rowHolding(shown.node);
  // The text can be in a column that is out of view.
  const now = holder?.item?.element.role === "listitem" && holder.index === undefined
    ? undefined
    : await readRow(session, table, { row, columns }, reading.signal);
  if (now?.map(fitOf(key.text)).includes(fit)) {
    // The row that was just read is the one on show only if that showed the same before and after.
    const snapshot = await readAgain(session, { ...shown.snapshot, scope: undefined }, reading.signal);
    const again = await bringIntoView(session, address, { ...reading, snapshot });
    if (showsTheSame(holder, rowHolding(again.node))) return again;
  }
  throw new RecordMoved(
    `The rows of ${mention(session, table.node)} changed during the search, so nothing was done. Try again.`,
  );
}
