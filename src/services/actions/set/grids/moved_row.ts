/** A sorted grid moves a row whose cell has been set, perhaps out of view, and a filtered one drops it. */
import { type Cell, textOf } from "../../../../domain/table/cell.ts";
import { boxIn, cellText, rowHolding } from "../../../../domain/table/rows_in_view.ts";
import type { Node } from "../../../../domain/tree/view.ts";
import type { Session } from "../../../session.ts";
import { openTable, walkRows } from "../../../tables/reading.ts";
import { hasTimeAt } from "../../../tables/search.ts";
import type { GridCell } from "./grid.ts";
import type { SetCall } from "../controls/set_result.ts";

/** What the other cells of its row show, by column. A check box is spelt in too many ways. */
function textsBeside(cell: Node): Map<number | undefined, string> {
  const others = (rowHolding(cell)?.cells ?? []).filter((other) => other !== cell && !boxIn(other));
  return new Map(others.map((other) => [other.element.cell?.column, cellText(other)]));
}

/** Whether the row of `now`, which is where `cell` was, may be another. */
export function mayHaveMoved(cell: Node, now: Node | undefined): boolean {
  const beside = now && textsBeside(now);
  return !beside ||
    textsBeside(cell).entries().some(([column, text]) => (beside.get(column) ?? text) !== text);
}

/** Whether the cell's row stands anywhere in its grid with a text that `fits`. One other cell may have followed suit. */
export async function standsElsewhere(
  session: Session,
  { cell, grid }: GridCell,
  fits: (text: string) => boolean,
  { signal, postpone }: SetCall,
): Promise<boolean> {
  const beside = [...textsBeside(cell).values()];
  const isIt = (texts: readonly string[]): boolean =>
    texts.some(fits) && beside.filter((text) => !texts.includes(text)).length <= Number(beside.length > 2);
  const table = await openTable(session, grid, signal);
  const hasTime = hasTimeAt(table, { limit: 1, started: performance.now(), signal, postpone });
  let isFound = false;
  const visit = (cells: readonly Cell[]): boolean => isFound = isIt(cells.map((cell) => textOf(cell) ?? ""));
  await walkRows(session, { table, columns: table.columns }, visit, { signal, postpone, hasTime });
  return isFound;
}
