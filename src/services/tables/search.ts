/** Finds the rows of a table that have a text. Every search of cells, on every source, is this one. */
import type { Coverage } from "../../domain/coverage.ts";
import { type Cell, textOf } from "../../domain/table/cell.ts";
import { bestFitting, type Fit, fitOf } from "../../domain/table/row_key.ts";
import { isSheet } from "../../domain/table/sheet.ts";
import { mention } from "../results/rows.ts";
import type { Session } from "../session.ts";
import { type OpenTable, openTable, readRow, SHEET_END, type WalkBounds, walkRows } from "./reading.ts";
import { MOST_INDEXED, recall, remember } from "./row_index.ts";

/** Milliseconds for going through tables, which leaves a call time to act; and for one whose end can be reached. */
const SEARCH_MS = 36_000;
const SEARCH_TO_END_MS = 180_000;

/** How often, and within how many milliseconds, a table is searched again whose length has changed. */
const MOST_SEARCHES = 3;
const SEARCH_AGAIN_MS = 5_000;

/** So many of a column's texts tell whether it holds names or choices. */
const SAMPLE = 30;

/** A row, with those of its cells that have been read. */
export interface RowHit {
  readonly table: OpenTable;
  readonly row: number;
  readonly cells: ReadonlyMap<number, Cell>;
  /** The columns that have the text it was found by, and how well the best of them does. */
  readonly fitting?: readonly number[];
  readonly fit?: Fit;
}

/** The rows that were found, and whether there can be others. */
export interface RowHits {
  readonly hits: RowHit[];
  readonly coverage: Coverage;
}

/** What to look for. */
export interface TextSearch {
  readonly text: string;
  readonly columns: readonly number[];
  /** Whether part of a cell will do. */
  readonly loose?: boolean;
  readonly from?: number;
}

/** What ends a search: so many hits, the time since it `started`, or the signal. */
export interface SearchBounds extends Pick<WalkBounds, "signal" | "postpone"> {
  readonly limit: number;
  readonly started: number;
  /** Milliseconds for a search that can be taken up again, and so need not reach the end. */
  readonly milliseconds?: number;
}

/** Whether a search with this coverage has seen all that can be seen. A sheet's data ends where its empty rows begin. */
export function isConclusive(coverage: Coverage): boolean {
  return coverage === "whole" || coverage.partial === SHEET_END.partial;
}

/** The row's cells by their columns. */
export function byColumn(cells: readonly Cell[], columns: readonly number[]): Map<number, Cell> {
  return new Map(columns.map((column, at) => [column, cells[at] ?? ""]));
}

/** Whether a search may read on from that row. */
export function hasTimeAt({ shape }: OpenTable, bounds: SearchBounds): (row: number) => boolean {
  const { started, postpone, milliseconds } = bounds;
  return (row) => {
    const spent = performance.now() - started;
    if (milliseconds !== undefined) return spent < milliseconds;
    const share = isSheet(shape) ? 0 : row / (shape.rows ?? Infinity);
    return spent < SEARCH_MS || (postpone !== undefined && spent < SEARCH_TO_END_MS * share);
  };
}

/** Whether a third or more of a column's texts repeat an earlier one. */
function isOfChoices(texts: readonly string[]): boolean {
  return texts.length > 0 && new Set(texts).size * 3 <= texts.length * 2;
}

/** Collects the rows that have a text, and notes the columns in which a cell could not be read. */
class Matcher {
  readonly hits: RowHit[] = [];
  readonly #unknown = new Set<number>();
  /** The first texts of each column. */
  readonly #samples = new Map<number, string[]>();
  readonly #table: OpenTable;
  readonly #search: TextSearch;
  readonly #fit: ReturnType<typeof fitOf>;

  constructor(table: OpenTable, search: TextSearch) {
    this.#table = table;
    this.#search = search;
    this.#fit = fitOf(search.text, search.loose);
  }

  /** The rows that count: those with the text as it is written shut out those with another letter case. */
  get best(): RowHit[] {
    return this.#search.loose ? this.hits : bestFitting(this.hits);
  }

  /**
   * A column in which an unknown cell could be one more hit. Once there are hits in a column that names its rows, only
   * that one counts. A text from a column of a few choices can as well be chosen in another.
   */
  get doubtfulColumn(): number | undefined {
    const columns = this.#search.loose ? [] : this.best.flatMap(({ fitting = [] }) => fitting);
    const areNames = columns.some((column) => !isOfChoices(this.#samples.get(column) ?? []));
    return [...this.#unknown].find((column) => !areNames || columns.includes(column));
  }

  /** Returns whether the row is a hit. */
  add(cells: readonly Cell[], row: number): boolean {
    const { columns } = this.#search;
    for (const [at, column] of columns.entries()) {
      const [text, sample] = [textOf(cells[at] ?? ""), this.#samples.getOrInsert(column, [])];
      if (text === null) this.#unknown.add(column);
      else if (text !== "" && sample.length < SAMPLE) sample.push(text);
    }
    const fits = cells.map(this.#fit);
    const fit = fits.includes("exact") ? "exact" : fits.find(Boolean);
    if (!fit) return false;
    const fitting = columns.filter((_, at) => this.#search.loose ? fits[at] : fits[at] === fit);
    this.hits.push({ table: this.#table, row, cells: byColumn(cells, columns), fitting, fit });
    return true;
  }
}

function outcome(session: Session, table: OpenTable, matcher: Matcher, coverage: Coverage): RowHits {
  const column = isConclusive(coverage) ? matcher.doubtfulColumn : undefined;
  if (column === undefined) return { hits: matcher.best, coverage };
  const partial = `some cells in column ${column + 1} of ${mention(session, table.node)} cannot be read`;
  return { hits: matcher.best, coverage: { partial } };
}

/** The one row that an earlier search's texts lead to, if it still has the text. */
async function fromIndex(
  session: Session,
  table: OpenTable,
  search: TextSearch,
  signal: AbortSignal,
): Promise<RowHits | undefined> {
  const { columns } = search;
  const [earlier, now] = [new Matcher(table, search), new Matcher(table, search)];
  (await recall(session, { table, columns }, signal))?.forEach((cells, row) => earlier.add(cells, row));
  const [hit, twin] = earlier.best;
  if (!hit || twin || earlier.doubtfulColumn !== undefined) return undefined;
  now.add(await readRow(session, table, { row: hit.row, columns }, signal) ?? [], hit.row);
  return now.best[0]?.fit === hit.fit ? { hits: now.best, coverage: "whole" } : undefined;
}

/** The rows that have a cell with the text, from the top. Rows that come or go can carry one past a search. */
export async function findRows(
  session: Session,
  first: OpenTable,
  search: TextSearch,
  bounds: SearchBounds,
): Promise<RowHits> {
  for (let table = first, tries = 1;; tries++) {
    const found = await searchOnce(session, table, search, bounds);
    if (found.hits.length > 0 || found.coverage !== "whole" || table.shape.rows === undefined) return found;
    const now = await openTable(session, table.node, bounds.signal);
    if (now.shape.rows === table.shape.rows) return found;
    if (tries === MOST_SEARCHES || performance.now() - bounds.started > SEARCH_AGAIN_MS) {
      return {
        hits: [],
        coverage: { partial: `rows of ${mention(session, now.node)} came or went meanwhile` },
      };
    }
    table = now;
  }
}

async function searchOnce(
  session: Session,
  table: OpenTable,
  search: TextSearch,
  bounds: SearchBounds,
): Promise<RowHits> {
  const { columns, from = 0, loose } = search;
  const { limit, signal, postpone } = bounds;
  const isWhole = from === 0 && !loose;
  const known = isWhole && await fromIndex(session, table, search, signal);
  if (known) return known;
  const matcher = new Matcher(table, search);
  let rows: (readonly Cell[])[] | undefined = isWhole ? [] : undefined;
  const visit = (cells: readonly Cell[], row: number): boolean => {
    if (rows && rows.push(cells) * columns.length > MOST_INDEXED) rows = undefined;
    const isEnough = matcher.add(cells, row) && matcher.hits.length >= limit &&
      (loose === true || matcher.best.filter(({ fit }) => fit === "exact").length >= limit);
    if (isEnough) rows = undefined;
    return isEnough;
  };
  const hasTime = hasTimeAt(table, bounds);
  const coverage = await walkRows(session, { table, columns, from }, visit, { signal, postpone, hasTime });
  if (rows && isConclusive(coverage)) remember(session, { table, columns, rows }, signal);
  // A page that builds only the rows near the view has those to give, if not the ones before them.
  const firstShown = (table.node.element.rows?.first ?? 0) - 1;
  if (coverage !== "whole" && coverage.next === undefined && rows?.length === 0 && firstShown > 0) {
    await walkRows(session, { table, columns, from: firstShown }, visit, { signal, postpone, hasTime });
  }
  return outcome(session, table, matcher, coverage);
}
