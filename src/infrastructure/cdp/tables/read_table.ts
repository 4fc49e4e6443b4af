/** Reads a page of an HTML or ARIA table or list, whole, and leaves its view as it was. */
import { DeskError, hasCode } from "../../../domain/errors.ts";
import { type Cell, joined, textOf, tickOf, UNKNOWN } from "../../../domain/table/cell.ts";
import { pickColumns } from "../../../domain/table/columns.ts";
import { type PageRequest, readPage, type TablePage } from "../../../domain/table/page.ts";
import { listShape, type TableShape } from "../../../domain/table/source.ts";
import { ancestorsOf, type PageNode } from "../dom/page_node.ts";
import { fieldsIn, isTick, readCells } from "./cells.ts";
import { type Column, filledColumns, findColumns, reachColumn } from "./columns.ts";
import { hasUnbuiltRows } from "./numbering.ts";
import type { Row, Table } from "./structure.ts";
import { BUILD_MS, FETCH_MS, type Surroundings, TableWalk } from "./table_walk.ts";

/** How long one page may take. The caller asks for the rest. */
const PAGE_MS = 5_000;

/** How long a cell that is empty after a scroll gets to be filled. */
const FILL_MS = 100;

/** How much longer it may take to count the rows before the first, where they have no numbers. */
const COUNTING_MS = 18_000;

function hasTicks({ rows }: Table): boolean {
  return rows[0] !== undefined && fieldsIn(rows[0].nodes[0]).some((field) => isTick(field));
}

function shapeOf(
  { table, numbering: { total, isEstimated } }: TableWalk,
  columns: readonly Column[],
): TableShape {
  const rows = isEstimated ? undefined : total;
  if (table.isList) return listShape(rows, { hasTicks: hasTicks(table) });
  const numbers = columns.map(({ number }) => number);
  const numbering = numbers.every((number, at) => number === at) ? undefined : { columns: numbers };
  const headers = table.headers.length > 0 ? columns.map(({ header }) => header) : [];
  return { rows, width: columns.length, headers, ...numbering && { numbering } };
}

function isBusy({ nodes }: Row): boolean {
  return [nodes[0], ...ancestorsOf(nodes[0])].some(({ attributes }) => attributes["aria-busy"] === "true");
}

function hasContent(node: PageNode): boolean {
  return node.text.trim() !== "" || node.holdsControls || /^(svg|img)$/.test(node.tag) ||
    node.children.some(hasContent);
}

/** Waits until no more of the rows' empty cells get filled. A page can draw a cell's contents after the cell itself. */
async function awaitContents(walk: TableWalk, indexes: readonly number[]): Promise<void> {
  const empty = (): number =>
    indexes.flatMap((index) => walk.row(index)?.cells ?? []).filter((cell) => cell && !hasContent(cell))
      .length;
  for (let was = empty(); was > 0 && await walk.await(() => empty() < was, FILL_MS); was = empty());
}

/** Whether the page has yet to fill the row, as far as that can be seen. */
function isUnfilled(row: Row | undefined, filled: readonly number[]): boolean {
  if (!row || isBusy(row)) return true;
  const lacksCells = filled.some((number) => row.cells[number] === undefined);
  return lacksCells || !row.nodes.some(hasContent);
}

/** The pieces of the cells in those columns, for rows that are built now. They are read a view's width at a time. */
async function readView(
  walk: TableWalk,
  indexes: readonly number[],
  columns: readonly Column[],
): Promise<Cell[][][]> {
  const read = indexes.map(() => new Map<number, Cell[]>());
  const isVirtual = hasUnbuiltRows(walk.table);
  const areFilled = (): boolean => {
    const filled = walk.table.numbersColumns ? [...filledColumns(walk.table)] : [];
    return !indexes.some((index) => isUnfilled(walk.row(index), filled));
  };
  let left = [...columns];
  for (let isFirst = true; left[0]; isFirst = false) {
    if (!isFirst) await reachColumn(walk, left[0]);
    if (isVirtual && !areFilled()) await walk.await(areFilled, isFirst ? FETCH_MS : BUILD_MS);
    if (walk.hasScrolled) await awaitContents(walk, indexes);
    const filled = walk.table.numbersColumns ? filledColumns(walk.table) : undefined;
    const now = left.filter(({ number }, at) => !filled || filled.has(number) || (at === 0 && !isFirst));
    const rows = indexes.map((index) => walk.row(index));
    const pieces = await readCells(
      rows.flatMap((row) => now.flatMap(({ number }) => row?.cells[number] ?? [])),
    );
    rows.forEach((row, at) => {
      for (const { number } of now) {
        const cell = row?.cells[number];
        const isMissing = !row || (isVirtual && isBusy(row)) || (cell === undefined && filled && isVirtual);
        read[at]?.set(number, isMissing ? [UNKNOWN] : cell && pieces.get(cell) || []);
      }
    });
    left = left.filter((column) => !now.includes(column));
  }
  return read.map((cells) => columns.map(({ number }) => cells.get(number) ?? []));
}

/** A list's item gives its words and, in a column of its own, its tick. */
function itemCells(
  pieces: readonly Cell[],
  { wanted, ticks }: { wanted: readonly number[]; ticks: boolean },
): Cell[] {
  const box = ticks ? pieces.find(tickOf) : undefined;
  return wanted.map((column) => column === 0 ? joined(pieces.filter((piece) => piece !== box)) : box ?? "");
}

/** A page of the table. Where it stops early, its coverage says why. */
export async function readTable(table: Table, request: PageRequest, page: Surroundings): Promise<TablePage> {
  const { offset, limit, columns: asked, characters = Infinity } = request;
  const end = performance.now() + PAGE_MS;
  const isLate = (): boolean => performance.now() > end;
  const walk = new TableWalk(table, page);
  const rows: Cell[][] = [];
  let obstacle: DeskError | undefined;
  try {
    const all = table.isList ? [{ number: 0, header: "", offset: 0 }] : await findColumns(walk);
    const shape = shapeOf(walk, all);
    const wanted = typeof asked === "object" ? asked : pickColumns(asked, shape);
    const columns = table.isList ? all : wanted.flatMap((at) => all[at] ?? []);
    let [size, hasEnded] = [0, false];
    try {
      while (rows.length < limit && size <= characters && !(rows.length > 0 && isLate())) {
        const next = offset + rows.length;
        if (
          (hasEnded = !await walk.reach(
            next,
            rows.length > 0 ? isLate : () => performance.now() > end + COUNTING_MS,
          ))
        ) break;
        const indexes = [];
        for (let index = next; index < offset + limit && walk.row(index); index++) indexes.push(index);
        for (const cells of await readView(walk, indexes, columns)) {
          const row = table.isList
            ? itemCells(cells[0] ?? [], { wanted, ticks: shape.width > 1 })
            : cells.map((pieces) => joined(pieces));
          size += row.reduce((sum: number, cell) => sum + (textOf(cell)?.length ?? 0) + 1, 0);
          rows.push(row);
        }
      }
    } catch (error) {
      if (!hasCode(error, "blocked", "denied", "timeout") || rows.length === 0) throw error;
      if (error.code !== "timeout") obstacle = error;
    }
    let isSpent = false;
    const source = {
      shape: () => shape,
      *rows(): Generator<Cell[]> {
        yield* rows;
        if (obstacle) throw obstacle;
        isSpent = !hasEnded;
      },
      at: () => undefined,
    };
    return readPage(source, request, () => isSpent);
  } finally {
    await walk.restore().catch(() => {});
  }
}
