/** A grid can take a cell's value and refuse its row. Some then mark the row, and others will not let go of it. */
import { ignoring } from "../../domain/errors.ts";
import type { GridCell } from "../../domain/table/editing.ts";
import { rowHolding } from "../../domain/table/rows_in_view.ts";
import { poll } from "../../domain/time.ts";
import type { Located } from "../../domain/tree/element.ts";
import { holdsFocus, type Node, subtree } from "../../domain/tree/view.ts";
import type { Session } from "../session.ts";
import { type GridControls, isChoice, MOVE_MS } from "./grid_controls.ts";

/** A cell that has been given a value, and whose row has been committed. */
export interface CommittedCell extends Pick<GridCell, "grid" | "editing"> {
  /** Whether a cell shows that value. */
  shows(cell: Node): boolean;
  /** The cell in a new read, if it is in view. */
  find(): Promise<Node | undefined>;
  /** Looks at the cell while it stays where it is. */
  lookAt(look: (cell: Node) => Promise<void>): Promise<void>;
}

/** The grid's words against the row, which are empty if it has none, or that it put the old value back. */
export type RowRefusal = { readonly message: string } | "taken back";

/** The mark that the cell's row has if it is invalid. */
async function markOn(
  { tree }: Session,
  { signal }: GridControls,
  { grid, lookAt }: CommittedCell,
  first: Node,
): Promise<RowRefusal | undefined> {
  const rowOf = async ({ element: { cell } }: Node): Promise<Located | undefined> =>
    cell &&
    await tree.tableElement(grid.locator, { row: cell.row }, signal).catch(ignoring("stale", "unsupported"));
  let row = await rowOf(first);
  // The row is asked for by its place, which another may have taken by now.
  if (row && row.element.id !== rowHolding(first)?.item?.element.id) {
    await lookAt(async (cell) => void (row = await rowOf(cell)));
  }
  return row?.element.invalid && { message: row.element.invalid.text };
}

/** Leaves the row and comes back, to see whether the grid lets go of it and keeps the value. */
async function holdOn(
  controls: GridControls,
  { shows, find }: CommittedCell,
  cell: Node,
): Promise<RowRefusal | undefined> {
  const row = cell.element.cell?.row ?? 0;
  const grid = rowHolding(cell)?.table;
  const isAlone = row === 0 && !(grid && subtree(grid).some(({ element }) => element.cell?.row === 1));
  // In a list that is open for editing, an arrow key would choose another option.
  if (isAlone || !holdsFocus(cell) || isChoice(await controls.editorOver(cell))) return undefined;
  const [away, back] = row === 0 ? ["down", "up"] : ["up", "down"];
  await controls.press(away);
  let own: Node | undefined;
  const patience = { milliseconds: MOVE_MS, tries: 2, signal: controls.signal };
  if (!await poll(async () => !(own = await find()) || !holdsFocus(own), patience)) return { message: "" };
  await controls.press(back);
  return own && shows(cell) && !shows(own) ? "taken back" : undefined;
}

/** How the grid has refused the cell's row, if it has. */
export async function refusalOfRow(
  session: Session,
  controls: GridControls,
  committed: CommittedCell,
): Promise<RowRefusal | undefined> {
  const { refusesRow } = committed.editing;
  const cell = refusesRow && await committed.find();
  if (!cell) return undefined;
  return refusesRow === "marks"
    ? await markOn(session, controls, committed, cell)
    : await holdOn(controls, committed, cell);
}
