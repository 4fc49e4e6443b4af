/** Lets a step of a list leave a grid's row uncommitted for the next, because a row may be valid only once it is whole. */
import { DeskError } from "../../domain/errors.ts";
import { formatTarget, parseTarget } from "../../domain/selectors/selector.ts";
import {
  cellText,
  columnOf,
  lengthOf,
  rowHolding,
  type TableRow,
  tableRows,
} from "../../domain/table/rows_in_view.ts";
import { holdsFocus, type Node } from "../../domain/tree/view.ts";
import { mention } from "../results/rows.ts";
import type { Session } from "../session.ts";

/** A step, as far as its arguments tell. */
interface Step {
  readonly tool: string;
  readonly place?: { readonly window?: string; readonly target?: string };
}

/** A list of steps while it runs. */
export interface Steps {
  readonly step?: Step;
  readonly next?: Step;
}

/** A row that the last step left uncommitted. */
interface OpenRow {
  readonly table: string;
  /** What `Element.cell` calls it. */
  readonly row: number;
  /** How many rows the grid had with it. */
  readonly length: number;
  /** What the steps call it, and the cells of it that they have set. */
  readonly called: string;
  readonly cells: readonly string[];
  /** What those cells showed then, by what `Element.cell` calls their columns. */
  readonly shown: ReadonlyMap<number, string>;
  /** How many records the table had before, if it is one that these steps have begun. */
  readonly recordsBefore?: number;
  /** The step that has gone on in it, and may have to aim at it again. For any later one it is closed. */
  takenBy?: Step;
}

const openRows = new WeakMap<Steps, OpenRow>();

/** What leads to the row and what names the cell, if the step's target is a cell of a row. */
function cellNamedBy(step: Step | undefined): { row: string; cell: string } | undefined {
  const target = step?.place?.target;
  const selector = target === undefined ? [] : parseTarget(target);
  if (typeof selector === "number" || selector.at(-1)?.part?.kind !== "cell") return undefined;
  return { row: formatTarget(selector.slice(0, -1)), cell: formatTarget(selector.slice(-1)).toLowerCase() };
}

/** The row of this table that the last step left open for the one that is running. */
export function openRowOf(steps: Steps | undefined, { locator }: Node): OpenRow | undefined {
  const open = steps && openRows.get(steps);
  if (!open || (open.takenBy ?? steps.step) !== steps.step) return undefined;
  return open.table === locator.id && open.called === cellNamedBy(steps.step)?.row ? open : undefined;
}

/**
 * Where an open row is now. Rows can arrive above it, so it is the one that shows what the steps have set. If those cells
 * are scrolled away, its old place holds only while the grid is as long as it was.
 */
export function placeOfOpenRow(session: Session, grid: Node, { row, shown, length }: OpenRow): number {
  const setIn = (one: TableRow): Node[] => one.cells.filter((cell) => shown.has(columnOf(one, cell)));
  const rows = tableRows(grid).filter((one) =>
    setIn(one).every((cell) => shown.get(columnOf(one, cell)) === cellText(cell))
  );
  const showing = rows.filter((one) => setIn(one).length > 0);
  const own = showing.find(({ cells }) => cells.some(holdsFocus)) ??
    (showing.length === 1
      ? showing[0]
      : rows.find(({ index }) => index === row && lengthOf(grid) === length));
  const place = own?.cells[0]?.element.cell?.row;
  if (place !== undefined) return place;
  throw new DeskError(
    "stale",
    `The row that was begun in ${
      mention(session, grid)
    } has changed or left the view. Use read, to see what became of it.`,
  );
}

/** Whether the next step sets another cell of the same row. To come to a cell again is to begin another record. */
export function staysInRow(steps: Steps | undefined, grid: Node): boolean {
  const { step, next } = steps ?? {};
  const { window = step?.place?.window } = next?.place ?? {};
  if (next?.tool !== step?.tool || window !== step?.place?.window) return false;
  const [own, following] = [cellNamedBy(step), cellNamedBy(next)];
  if (!own || own.row !== following?.row) return false;
  return ![own.cell, ...openRowOf(steps, grid)?.cells ?? []].includes(following.cell);
}

/** Takes note that the running step leaves its row uncommitted. */
export function leaveOpen(
  steps: Steps | undefined,
  { grid, cell, recordsBefore, before }: { grid: Node; cell: Node; recordsBefore?: number; before?: OpenRow },
): void {
  const own = cellNamedBy(steps?.step);
  if (!steps || !own) return;
  const cells = [...before?.cells ?? [], own.cell];
  const { row = -1, column = 0 } = cell.element.cell ?? {};
  const shown = new Map(before?.shown).set(column, cellText(cell));
  const length = lengthOf(rowHolding(cell)?.table ?? grid);
  openRows.set(steps, { table: grid.locator.id, row, length, called: own.row, cells, shown, recordsBefore });
}

/** Takes note that the running step has begun to set a cell, so that no row is open for those after it. */
export function closeOpenRow(steps: Steps | undefined): void {
  const open = steps && openRows.get(steps);
  if (open) open.takenBy ??= steps.step;
}
