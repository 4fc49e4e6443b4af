/** The columns of a table, of which the page may have built only those near the view. */
import { DeskError } from "../../../domain/errors.ts";
import { enclosing } from "../../../domain/geometry.ts";
import { joinedHeaders } from "../../../domain/table/columns.ts";
import type { Session } from "../connect/connection.ts";
import { ancestorsOf, type PageNode } from "../dom/page_node.ts";
import { cellWords } from "./cells.ts";
import { numberIn, type Row, type Table } from "./structure.ts";
import type { TableWalk } from "./table_walk.ts";

/** By how much of a view a table is scrolled sideways. Pinned columns take some of it. */
const SIDE_STEP = 0.6;

/** A column. */
export interface Column {
  /** Its index in the `cells` of a row. */
  readonly number: number;
  readonly header: string;
  /** How far its left edge lies from that of the scroller's contents. */
  readonly offset: number;
}

/** The columns that scrolling has last found in a tab. They hold while the table is as wide, and its headers agree. */
const lastFound = new WeakMap<Session, { table: string; length: number; columns: Column[] }>();

/** A header that spans columns stands over each of them. */
function headerOf({ cells }: Row, number: number): string {
  const cell = cells[number] === null ? cells.slice(0, number).findLast(Boolean) : cells[number];
  return cell ? cellWords(cell) : "";
}

function builtColumns({ headers, rows, numbersColumns }: Table, left = 0): Column[] {
  const cells: (PageNode | null)[] = [];
  // Where columns come and go, one is known only once its header is built.
  for (const row of numbersColumns && headers.length > 0 ? headers : [...headers, ...rows]) {
    row.cells.forEach((cell, number) =>
      cell !== undefined && (cells[number] = cell ?? cells[number] ?? null)
    );
  }
  const numbers = numbersColumns ? cells.flatMap((_, number) => number) : [...cells.keys()];
  const names = joinedHeaders(headers.map((row) => numbers.map((number) => headerOf(row, number))));
  return numbers.map((number, at) => ({
    number,
    header: names[at] ?? "",
    offset: (cells[number]?.bounds.x ?? 0) - left,
  }));
}

/** Whether the table says that it has more columns than the page has built. */
export function hasUnbuiltColumns(table: Table): boolean {
  return (numberIn(table.node, "aria-colcount") ?? 0) > builtColumns(table).length;
}

/** The numbers of the columns whose cells are built. A grid can keep one cell of any other, if it has the keyboard. */
export function filledColumns({ rows }: Table): Set<number> {
  const numbers = rows.flatMap(({ cells }) =>
    cells.flatMap((cell, number) => cell === undefined ? [] : number)
  );
  const counts = [...Map.groupBy(numbers, (number) => number)];
  const most = Math.max(...counts.map(([, { length }]) => length));
  return new Set(
    counts.filter(([, { length }]) => length > most / 4 && (length > 1 || most === 1)).map(([number]) =>
      number
    ),
  );
}

/** Throws if the table has columns that are neither built nor numbered, since no read of it could be whole. */
async function checkNoneUnbuilt(walk: TableWalk, built: number): Promise<void> {
  const { node, headers, rows } = walk.table;
  const scroller = node.tag === "table" ? undefined : await walk.scroller("x");
  const cells = [...headers, ...rows.slice(0, 1)].flatMap((row) =>
    row.cells.flatMap((cell) => cell?.bounds ?? [])
  );
  const isOwn = scroller &&
    (scroller.box === node || ancestorsOf(scroller.box).includes(node) || scroller.box === node.parent);
  const hasBlank = isOwn && scroller.length - enclosing(cells).width > scroller.box.bounds.width / 4;
  if (!hasBlank && (numberIn(node, "aria-colcount") ?? 0) <= built) return;
  throw new DeskError(
    "unsupported",
    "The page builds only the columns near the view and does not number them, so it cannot be read whole. Call state, and scroll.",
  );
}

function agrees(table: Table, known: readonly Column[]): boolean {
  return builtColumns(table).every(({ number, header }) =>
    known.some((it) => it.number === number && it.header === header)
  );
}

/** All of the table's columns, in order. It is scrolled from side to side if some are not built. */
export async function findColumns(walk: TableWalk): Promise<Column[]> {
  const { node, numbersColumns, isList } = walk.table;
  const scroller = numbersColumns ? await walk.scroller("x") : undefined;
  const built = (): Column[] =>
    builtColumns(walk.table, scroller && scroller.box.bounds.x - scroller.position);
  if (!numbersColumns && !isList) await checkNoneUnbuilt(walk, built().length);
  if (!scroller || built().length === numberIn(node, "aria-colcount")) return built();
  const last = lastFound.get(node.surround.session);
  if (last?.table === node.id && last.length === scroller.length && agrees(walk.table, last.columns)) {
    return last.columns;
  }
  const found = new Map<number, Column>();
  const step = scroller.box.bounds.width * SIDE_STEP;
  for (let position = 0; position < scroller.length; position += step) {
    const was = String(built().map(({ number }) => number));
    const moved = await walk.scrollTo(
      "x",
      position,
      () => String(built().map(({ number }) => number)) !== was,
    );
    for (const column of built()) if (!found.get(column.number)?.header) found.set(column.number, column);
    if ((!moved && position > 0) || found.size === numberIn(node, "aria-colcount")) break;
  }
  const columns = [...found.values()].sort((a, b) => a.number - b.number);
  lastFound.set(node.surround.session, {
    table: node.id,
    length: scroller.length,
    columns,
  });
  return columns;
}

/** Scrolls sideways until the page has built the column's cells. */
export async function reachColumn(walk: TableWalk, { number, offset }: Column): Promise<void> {
  const isBuilt = (): boolean => filledColumns(walk.table).has(number);
  if (isBuilt() || !walk.table.numbersColumns) return;
  const width = (await walk.scroller("x"))?.box.bounds.width ?? 0;
  // Near the left edge, it brings the most columns after it. It may lie under pinned ones there.
  for (const share of [0.2, 0.5]) if (!isBuilt()) await walk.scrollTo("x", offset - share * width, isBuilt);
  const { session } = walk.table.node.surround;
  const last = lastFound.get(session);
  if (last?.table !== walk.table.node.id || agrees(walk.table, last.columns)) return;
  lastFound.delete(session);
  throw new DeskError("stale", "The table's columns have changed. Try again.");
}
