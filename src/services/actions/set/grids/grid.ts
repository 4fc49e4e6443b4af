/** Finds a grid's cell, makes it the current one, and presses keys there. */
import { DeskError } from "../../../../domain/errors.ts";
import { contains, pointIn } from "../../../../domain/geometry.ts";
import { poll } from "../../../../domain/time.ts";
import type { Role } from "../../../../domain/tree/roles.ts";
import { rowHolding } from "../../../../domain/table/rows_in_view.ts";
import { type Node, nodeAt, subtree } from "../../../../domain/tree/view.ts";
import { mention } from "../../../results/rows.ts";
import type { Session } from "../../../session.ts";
import { refresh, type ResolvedElement } from "../../../targeting/resolve.ts";
import { giveKeyboard, hasKeyboard } from "../controls/commit.ts";
import { clickOn, outwards, press, SLOW_RESPONSE_MS } from "../controls/operate.ts";
import { ALREADY_SET, CHANGED, type SetCall, type SetResult } from "../controls/set_result.ts";
import { isRowOpen, markRow, staysInRow } from "./open_row.ts";

/** A cell in its grid. */
export interface GridCell {
  readonly cell: Node;
  readonly grid: Node;
}

/** The cell that the node is or lies in, if its grid is one whose cells have editors. */
export function cellAround(node: Node): GridCell | undefined {
  const around = outwards(node);
  const cell = around.find(({ element }) => element.cell);
  const grid = around.find(({ element }) => element.entry === "cells");
  return cell && grid && { cell, grid };
}

/** What a grid shows in the cell's column, the cell included. */
export function columnAround({ cell, grid }: GridCell): Node[] {
  return subtree(grid).filter(({ element }) => element.cell?.column === cell.element.cell?.column);
}

/** The cell in a new read, by its place if the grid has built it anew, and the other cells of its column. */
export async function readCell(
  session: Session,
  target: ResolvedElement,
  { cell, grid }: GridCell,
  signal: AbortSignal,
): Promise<{ own?: Node; column: Node[] }> {
  const { snapshot } = await refresh(session, target, signal);
  const now = nodeAt(snapshot, grid.locator);
  const column = now ? columnAround({ cell, grid: now }) : [];
  const own = nodeAt(snapshot, cell.locator) ??
    column.find(({ element }) => element.cell?.row === cell.element.cell?.row);
  return { own, column };
}

/** Makes the cell the current one. The click is at its edge, clear of a check box, link or button in it. */
export async function enterCell(
  session: Session,
  target: ResolvedElement,
  grid: Node,
  call: SetCall,
): Promise<void> {
  const { signal } = call;
  const points = ({ visible }: Node) =>
    [visible.width - 4, 4, visible.width / 2].map((x) => pointIn(visible, x / visible.width));
  const holds = (role: Role): boolean => target.node.children.some(({ element }) => element.role === role);
  // A template's control would take the click, and the row would never be edited, nor committed.
  const isFilled = target.node.element.value === "" && (holds("edit") || holds("combobox"));
  if (isFilled && await giveKeyboard(session, target, call)) return;
  const isChoice = holds("combobox");
  await clickOn(session, target, call, { points: (node) => points(node).slice(Number(isChoice)) });
  const entered = await poll(async () => {
    const focused = await session.tree.focused(target.window, signal);
    return focused && contains(target.node.element.bounds, pointIn(focused.element.bounds, 0.1));
  }, { milliseconds: SLOW_RESPONSE_MS, signal });
  if (entered) return;
  throw new DeskError(
    "blocked",
    `${
      mention(session, grid)
    } would not move to that cell. Another may hold a value that it refuses; call state.`,
  );
}

/** Presses a key that the grid takes for itself. With the keyboard elsewhere, it could submit or close the window. */
export async function pressInGrid(
  session: Session,
  grid: ResolvedElement,
  keys: string,
  call: SetCall,
): Promise<void> {
  if (await hasKeyboard(session, grid, call.signal)) await press(grid, keys, call);
}

/** The key that commits the current cell: with its row, unless the next step goes on there. */
export function committingKey(cell: Node, call: SetCall): string {
  const beside = rowHolding(cell)?.cells ?? [];
  const stays = staysInRow(call) && beside.length > 1;
  markRow(call, { open: stays });
  return !stays ? "ctrl+enter" : cell === beside[0] ? "tab" : "shift+tab";
}

/** Commits a row that the last step left open and that no step goes on in. */
export async function closeRow(session: Session, grid: ResolvedElement, call: SetCall): Promise<SetResult> {
  const { signal } = call;
  if (!isRowOpen(call) || staysInRow(call)) return ALREADY_SET;
  markRow(call, { open: false });
  const focus = async (): Promise<string | undefined> =>
    (await session.tree.focused(grid.window, signal))?.locator.id;
  const before = await focus();
  // Committing shows nothing, so the focus is moved after it, to tell when it is done.
  for (const key of ["ctrl+enter", "tab"]) await pressInGrid(session, grid, key, call);
  await poll(async () => await focus() !== before, { milliseconds: SLOW_RESPONSE_MS, signal });
  return CHANGED;
}
