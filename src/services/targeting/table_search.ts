/** Follows the steps `row` and `cell` through whole tables, in view or not. */
import { combined, type Coverage, type Gap, gapIn } from "../../domain/coverage.ts";
import { DeskError, hasCode } from "../../domain/errors.ts";
import { hasArea } from "../../domain/geometry.ts";
import { select } from "../../domain/selectors/matching.ts";
import { formatTarget, type Selector } from "../../domain/selectors/selector.ts";
import { cellsOf, fitOfRow, rowsAt, tablesIn } from "../../domain/selectors/table_parts.ts";
import { textOf, tickOf, UNKNOWN_TEXT } from "../../domain/table/cell.ts";
import type { ColumnKey } from "../../domain/table/columns.ts";
import { bestFitting, fitOf, type RowKey, type RowText } from "../../domain/table/row_key.ts";
import { recordAround } from "../../domain/table/edited_record.ts";
import { LIMITS } from "../../domain/limits.ts";
import { headOf, type TableRow, tableRows } from "../../domain/table/rows_in_view.ts";
import { quote } from "../../domain/text.ts";
import { expectRecord } from "../../domain/tree/records.ts";
import { type Node, type Snapshot, unseen } from "../../domain/tree/view.ts";
import type { Call } from "../call.ts";
import { RecordMoved } from "../record_moved.ts";
import { notePlace } from "../results/cell_place.ts";
import { mention } from "../results/rows.ts";
import type { Session } from "../session.ts";
import { type Address, nodeThere, rowOnShow, show } from "../tables/locate.ts";
import { openRowOf, placeOfOpenRow } from "../tables/open_row.ts";
import { columnNamed, type OpenTable, openTable, readRow } from "../tables/reading.ts";
import {
  byColumn,
  findRows,
  isConclusive,
  type RowHit,
  type RowHits,
  type SearchBounds,
} from "../tables/search.ts";
import { readAgain } from "../tree_service.ts";
import { type Found, search, type SearchOptions } from "./search.ts";

/** Rows that an error names, and the columns of a row that are read to say what it is. */
const NAMED_ROWS = 5;
const NAMING_COLUMNS = 10;

/** A table that is not there says nothing of whether it has a row. */
export const NO_TABLE: Gap = { partial: "no such table is on show" };

/** `one` means that several rows are an error. `show` brings that one into view, for an action. */
export interface TableOptions extends SearchOptions, Pick<Call, "postpone" | "steps"> {
  readonly mode: "all" | "one" | "show";
}

/** What was found, and the snapshot that it is in. */
export interface FoundInTable extends Found {
  readonly snapshot: Snapshot;
}

/** A selector taken apart: what leads to the table, the row, the cell, and what lies inside. */
interface Chain {
  readonly outer: Selector;
  readonly row?: RowKey;
  /** Whether part of a cell's text will do for the row. */
  readonly loose?: boolean;
  readonly cell?: ColumnKey;
  readonly inner: Selector;
}

/** A table that has the columns which a chain names. */
interface Candidate {
  readonly table: OpenTable;
  readonly keyColumn?: number;
  readonly column?: number;
}

/** Whether the selector has a `row` or `cell` step. */
export function goesThroughTable(selector: Selector): boolean {
  return selector.some(({ part }) => part);
}

function chainOf(selector: Selector): Chain {
  const at = selector.findIndex(({ part }) => part);
  const [first, second] = selector.slice(at);
  const row = first?.part?.kind === "row" ? first.part.key : undefined;
  const next = row === undefined ? first?.part : second?.part;
  const cell = next?.kind === "cell" ? next.key : undefined;
  const length = Number(row !== undefined) + Number(cell !== undefined);
  return { outer: selector.slice(0, at), row, loose: first?.loose, cell, inner: selector.slice(at + length) };
}

/** The tables that can be read and have the chain's columns. If none has them, the first says so. */
async function candidatesAmong(
  session: Session,
  nodes: readonly Node[],
  { row, cell }: Chain,
  signal: AbortSignal,
): Promise<Candidate[]> {
  const candidates: Candidate[] = [];
  let lack: unknown;
  for (const node of nodes) {
    try {
      const table = await openTable(session, node, signal);
      const indexOf = async (key?: ColumnKey): Promise<number | undefined> =>
        key === undefined ? undefined : await columnNamed(session, table, key, signal);
      const keyColumn = await indexOf(typeof row === "object" ? row.column : undefined);
      candidates.push({ table, keyColumn, column: await indexOf(cell) });
    } catch (error) {
      if (hasCode(error, "not_found")) lack ??= error;
      else if (!hasCode(error, "unsupported", "stale")) throw error;
    }
  }
  if (candidates.length === 0 && lack) throw lack;
  return candidates;
}

/** The row of that index. The one after the last is the new row, where there is one. */
async function rowAt(
  session: Session,
  { table, column }: Candidate,
  row: number,
  signal: AbortSignal,
): Promise<RowHit[]> {
  const { hasNewRow, rows } = table.shape;
  if (hasNewRow && row === rows) return [{ table, row, cells: new Map() }];
  const columns = column === undefined ? table.columns.slice(0, NAMING_COLUMNS) : [column];
  const cells = await readRow(session, table, { row, columns }, signal);
  return cells ? [{ table, row, cells: byColumn(cells, columns) }] : [];
}

/** A row on show as a place in its table. It takes the text of its record along, because rows can move from here on. */
async function labelledRow(
  session: Session,
  { table, column }: Candidate,
  { row, index }: { row: TableRow; index: number },
  signal: AbortSignal,
): Promise<RowHit & Pick<Address, "column" | "key">> {
  const { key: own = -1, others } = row.cells[0] ? recordAround(row.cells[0], { isEdited: false }) : {};
  const [text, keyColumn] = [others?.get(own), table.shape.numbering?.columns?.indexOf(own) ?? own];
  const isKeyed = text !== undefined && text.length < LIMITS.shownText && keyColumn >= 0;
  const columns = [...new Set([column ?? 0, ...isKeyed ? [keyColumn] : []])];
  const cells = byColumn(await readRow(session, table, { row: index, columns }, signal) ?? [], columns);
  const hit = { table, row: index, cells, column };
  const keyCell = cells.get(keyColumn);
  if (!isKeyed || keyCell === undefined || textOf(keyCell) === null) return hit;
  const fit = fitOf(text)(keyCell);
  if (!fit) throw RecordMoved.of(session, headOf(row) ?? row.table);
  return { ...hit, fitting: [keyColumn], fit, key: { text } };
}

async function rowsIn(
  session: Session,
  candidate: Candidate,
  { row: key, loose, from, steps }: { row: RowKey; loose?: boolean } & Pick<TableOptions, "from" | "steps">,
  bounds: SearchBounds,
): Promise<RowHits> {
  const { table, keyColumn } = candidate;
  // Once a step has begun the new row, the grid has another one below it.
  const begun = key === "new" && openRowOf(steps, table.node);
  if (begun) {
    return {
      hits: [{ table, row: placeOfOpenRow(session, table.node, begun), cells: new Map() }],
      coverage: "whole",
    };
  }
  if (typeof key === "object") {
    const columns = keyColumn === undefined ? table.columns : [keyColumn];
    return await findRows(session, table, { text: key.text, columns, loose, from }, bounds);
  }
  const row = key !== "new" ? key - 1 : table.shape.hasNewRow ? table.shape.rows : undefined;
  return { hits: await rowAt(session, candidate, row ?? -1, bounds.signal), coverage: "whole" };
}

/** The places that the chain means, and the cells on show in rows that do not tell their number. */
async function placesMeant(
  session: Session,
  chain: Chain,
  options: TableOptions,
): Promise<{ addresses: Address[]; shown: Node[]; coverage: Coverage }> {
  const { views, signal, postpone, limit, from, steps } = options;
  const { outer, row: key, loose, cell } = chain;
  const open = views.filter(({ window }) => !window.disabled);
  const roots = outer.length > 0
    ? (await search(session, outer, { ...options, from: undefined, sufficesInView: true })).nodes
    : (open.length > 0 ? open : views).flatMap(({ nodes }) => nodes.slice(0, 1));
  const found: (RowHit & Pick<Address, "column" | "key">)[] = [];
  const shown: Node[] = [];
  let coverage: Coverage = "whole";
  if (key === undefined) {
    for (const row of rowsAt(roots).slice(0, limit)) {
      const [candidate] = await candidatesAmong(session, [row.table], chain, signal);
      if (!candidate || row.index === undefined) shown.push(...cellsOf(row, cell ?? 1));
      else {
        const index = row.index - (candidate.table.shape.numbering?.firstRow ?? 0);
        found.push(await labelledRow(session, candidate, { row, index }, signal));
      }
    }
  } else {
    const tables = tablesIn(roots).filter((table) => roots.includes(table) || hasArea(table.visible));
    const bounds = { limit, started: performance.now(), signal, postpone };
    const candidates = await candidatesAmong(session, tables, chain, signal);
    if (candidates.length === 0) {
      const unread = tables.find(({ element }) => element.rows);
      coverage = unread ? { partial: `${mention(session, unread)} could not be read` } : NO_TABLE;
    }
    for (const candidate of candidates) {
      if (found.length >= limit) break;
      const own = await rowsIn(session, candidate, { row: key, loose, from, steps }, bounds);
      found.push(...own.hits.map((hit) => ({ ...hit, column: candidate.column })));
      coverage = isConclusive(coverage) ? combined(own.coverage, coverage) : combined(coverage, own.coverage);
    }
  }
  const addresses = (loose ? found : bestFitting(found)).map(({ column, key, ...hit }) => {
    const { table: { node, shape }, fitting } = hit;
    // Where rows have no element, the cell that has the text stands for its row.
    const standIn = tableRows(node).some(({ item }) => !item) ? fitting?.[0] ?? 0 : undefined;
    return { hit, key, column: shape.width > 1 ? column ?? standIn : standIn };
  });
  return { addresses, shown, coverage };
}

/** The error for a text that several rows have, or may have. */
export function ambiguousRows(session: Session, selector: Selector, { hits, coverage }: RowHits): DeskError {
  const named = hits.slice(0, NAMED_ROWS).map(({ table, row, cells }) => {
    const texts = [...cells.values()].map((cell) => textOf(cell) ?? UNKNOWN_TEXT);
    return `${mention(session, table.node)} row ${row + 1}: ${quote(texts.join(" | "), 120)}`;
  });
  const doubt = hits.length > 1
    ? "matches several rows"
    : `may match more rows than this, for ${gapIn(coverage)?.partial}`;
  const advice = "Name the table, a column, another of the row's texts, or its number:";
  return new DeskError("ambiguous", [`${formatTarget(selector)} ${doubt}. ${advice}`, ...named].join("\n"));
}

/** What the steps after the row or cell pick in it. A source can give a cell's only control in the cell's place. */
async function inside(
  session: Session,
  { node, chain }: { node: Node; chain: Chain },
  options: TableOptions,
): Promise<Node[]> {
  const { inner, cell } = chain;
  if (inner.length === 0) return [node];
  const itself = cell === undefined ? [] : select(inner, [node]);
  const selector = [{ label: 0, id: node.locator.id }, ...inner];
  const within = await search(session, selector, {
    ...options,
    from: undefined,
    start: node,
    sufficesInView: true,
  });
  return within.nodes.length > 0 ? within.nodes : itself;
}

/** The node at the address, wherever it is. A cell out of view is told by the text that its row was found by. */
async function unshown(session: Session, address: Address, options: TableOptions): Promise<Node> {
  const { hit, column } = address;
  const { table, row, fitting: [keyColumn] = [] } = hit;
  const [cell] = column === undefined || hit.cells.has(column)
    ? []
    : await readRow(session, table, { row, columns: [column] }, options.signal) ?? [];
  const cells = cell === undefined || column === undefined
    ? hit.cells
    : new Map([...hit.cells, [column, cell]]);
  const node = await nodeThere(session, { hit: { ...hit, cells }, column }, options);
  const toggle = column === undefined ? undefined : tickOf(cells.get(column) ?? "");
  // The check box of a list's item can be the item itself.
  if (toggle && !node.element.cell) {
    return unseen({ ...node, element: { ...node.element, role: "checkbox", toggle } });
  }
  const text = keyColumn === undefined ? undefined : textOf(cells.get(keyColumn) ?? "")?.trim();
  if (node.parent || column === undefined || keyColumn === undefined || !text) return node;
  const own = table.shape.numbering?.columns?.[keyColumn] ?? keyColumn;
  return expectRecord(node, { texts: new Map([[`column ${own}`, text]]), neighbours: "" });
}

/** Rows can arrive between the read of a window and the search, and the read then has another record in the row's place. */
function mayShowOther(snapshot: Snapshot, hit: RowHit, key: RowText): boolean {
  const row = rowOnShow(snapshot, hit);
  return row !== undefined && fitOfRow(row, key) !== hit.fit;
}

async function isStillNew(session: Session, { table, row }: RowHit, signal: AbortSignal): Promise<boolean> {
  return (await openTable(session, table.node, signal)).shape.rows === row;
}

/** What a selector with a `row` or `cell` step describes. */
export async function searchTables(
  session: Session,
  selector: Selector,
  options: TableOptions,
): Promise<FoundInTable> {
  const { mode, signal } = options;
  const chain = chainOf(selector);
  const { addresses, shown, coverage } = await placesMeant(session, chain, options);
  if (mode !== "all" && (addresses.length > 1 || (addresses.length === 1 && !isConclusive(coverage)))) {
    throw ambiguousRows(session, selector, { hits: addresses.map(({ hit }) => hit), coverage });
  }
  const key = typeof chain.row === "object" ? chain.row : undefined;
  const nodes: Node[] = [];
  let { snapshot, views } = options;
  const adopt = (later: Snapshot): void => {
    snapshot = later;
    views = later.views.filter(({ window }) => views.some((view) => view.window.handle === window.handle));
  };
  if (key && !chain.loose && addresses.some(({ hit }) => mayShowOther(snapshot, hit, key))) {
    adopt(await readAgain(session, { ...snapshot, scope: undefined }, signal));
  }
  for (const node of shown) nodes.push(...await inside(session, { node, chain }, options));
  for (const address of addresses.slice(0, options.limit)) {
    let node: Node;
    if (mode === "show") {
      const there = await show(session, { ...address, key: key ?? address.key }, { snapshot, signal });
      node = there.node;
      adopt(there.snapshot);
      const isBegun = openRowOf(options.steps, address.hit.table.node) !== undefined;
      // A row that arrives meanwhile pushes the last record into the new row's place.
      if (chain.row === "new" && !isBegun && !await isStillNew(session, address.hit, signal)) {
        throw RecordMoved.of(session, node);
      }
    } else node = await unshown(session, address, { ...options, snapshot, views });
    if (chain.cell !== undefined) {
      notePlace(node, { row: chain.row ?? address.hit.row + 1, column: chain.cell });
    }
    nodes.push(...await inside(session, { node, chain }, { ...options, snapshot, views }));
  }
  return { nodes, coverage, snapshot };
}
