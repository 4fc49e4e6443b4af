/** Opens a context menu whose commands are about the element that was named. */
import { DeskError, ignoring } from "../../../domain/errors.ts";
import { LEFT_CLICK } from "../../../domain/input/pointer.ts";
import { editableCell } from "../../../domain/table/editing.ts";
import { cellHolding, rowHolding, type TableRow, tableRows } from "../../../domain/table/rows_in_view.ts";
import { meaningOf } from "../../../domain/tree/meaning.ts";
import { isInteractive } from "../../../domain/tree/relevance.ts";
import { type Node, subtree } from "../../../domain/tree/view.ts";
import { poll } from "../../../domain/time.ts";
import { hasArea } from "../../../domain/geometry.ts";
import { roles } from "../../../domain/tree/roles.ts";
import type { Call } from "../../call.ts";
import { checkRecord } from "../../input_checks.ts";
import { RecordMoved } from "../../record_moved.ts";
import { mention } from "../../results/rows.ts";
import type { Session } from "../../session.ts";
import { aim } from "../../targeting/aim.ts";
import { findAgain } from "../../targeting/approach.ts";
import { sameNode } from "../../targeting/labelled.ts";
import {
  hasElement,
  refresh,
  type ResolvedElement,
  type ResolvedPoint,
  type ResolvedTarget,
} from "../../targeting/resolve.ts";
import { closeAll } from "./closing.ts";
import { type Level, opened } from "./levels.ts";

/** How long a row gets to become the current one after a click. */
const SELECT_MS = 1_000;

/** What a cell that only shows its text can be. A click on anything else would also work a control. */
const PLAIN_CELLS = roles("text", "custom", "dataitem", "edit");

function isMarked({ element }: Node): boolean {
  return element.selected === true || (element.focused === true && element.role !== "menuitem");
}

function partsOf({ item, cells }: TableRow): Node[] {
  return [
    ...item ? [item] : [],
    ...cells.flatMap(subtree).filter(({ element }) => element.role !== "radiobutton"),
  ];
}

function treeItemAround(node: Node | undefined): Node | undefined {
  return !node || node.element.role === "treeitem" ? node : treeItemAround(node.parent);
}

/**
 * Whether the node lies in a row or a branch that is not the current one. Many programs leave the selection alone at
 * a right click, and their commands then act on the row that was current before.
 */
function isBesideSelection(node: Node): boolean {
  const row = rowHolding(node);
  if (!row) return treeItemAround(node)?.element.selected === false;
  const has = (one: TableRow, state: "selected" | "focused"): boolean =>
    partsOf(one).some(({ element }) => element[state]);
  const rows = tableRows(row.table);
  // The current row is the one with the focus. A right click can select another and leave that as it was.
  const isCurrentElsewhere = !has(row, "focused") &&
    rows.some((other) => has(other, "focused") && !has(other, "selected"));
  if (partsOf(row).some(isMarked)) return isCurrentElsewhere && row.cells.some(({ element }) => element.cell);
  // In a table that shows no selection at all, a click could do anything. A grid has a current cell, told of or not.
  return editableCell(row.cells[0] ?? node) !== undefined ||
    partsOf(row).some(({ element }) => element.selected === false) ||
    rows.flatMap(partsOf).some(isMarked);
}

/** What a click selects the node's row by, with no other effect. */
function selectorOf(node: Node): Node | undefined {
  const row = rowHolding(node);
  if (!row) return treeItemAround(node);
  const isPlain = (cell: Node): boolean =>
    hasArea(cell.visible) && PLAIN_CELLS.has(cell.element.role) && !cell.element.toggle &&
    !subtree(cell).slice(1).some(({ element }) => isInteractive(element));
  const cells = row.cells.filter(({ element }) => element.cell);
  return [cellHolding({ ...row, cells }, node), ...cells].find((cell) => cell && isPlain(cell)) ??
    (cells.length === 0 ? row.item : undefined);
}

async function rightClick(session: Session, target: ResolvedPoint, call: Call): Promise<Level | undefined> {
  await call.input.click(target, { ...LEFT_CLICK, button: "right" });
  return await opened(session, target, call.signal);
}

/** Clicks the target's row. Throws unless that has made it the current one. */
async function makeCurrent(session: Session, target: ResolvedElement, call: Call): Promise<ResolvedElement> {
  const { signal } = call;
  const now = await findAgain(session, target, signal);
  const node = now && selectorOf(now.node);
  if (node) await call.input.click(await aim(session, { ...now, node }, { signal }), LEFT_CLICK);
  const current = node && await poll(async () => {
    const again = await findAgain(session, now, signal);
    return again && !isBesideSelection(again.node) && again;
  }, { milliseconds: SELECT_MS, tries: 2, signal });
  if (current) return current;
  throw new DeskError(
    "failed",
    `${mention(session, target.node)} could not be selected, so its menu might act on another row. ` +
      `No command was run. Select it, then try again.`,
  );
}

/** Throws if the target's row has moved since it was aimed at, unless it is seen to be the current one all the same. */
export async function checkMenusRow(
  session: Session,
  target: ResolvedTarget,
  signal: AbortSignal,
): Promise<void> {
  try {
    await checkRecord(session, target, signal);
  } catch (error) {
    if (!(error instanceof RecordMoved) || !hasElement(target)) throw error;
    const { node } = await findAgain(session, target, signal).catch(ignoring("stale")) ?? {};
    const row = node && rowHolding(node);
    if (!row || !partsOf(row).some(isMarked) || isBesideSelection(node)) throw error;
  }
}

/** Opens the context menu at the target's point. A row is made the current one, if the right click does not do that. */
export async function contextMenu(session: Session, target: ResolvedPoint, call: Call): Promise<Level> {
  const { signal } = call;
  let level = await rightClick(session, target, call);
  if (hasElement(target) && isBesideSelection(target.node)) {
    const { snapshot } = level?.target ?? await refresh(session, target, signal);
    const node = sameNode(snapshot, meaningOf(target.node));
    const isCurrent = node !== undefined && !isBesideSelection(node);
    // Some programs only select at the first right click.
    if (!isCurrent || !level) {
      if (level) await closeAll(session, target, call);
      const current = isCurrent ? { ...target, snapshot, node } : await makeCurrent(session, target, call);
      level = await rightClick(session, await aim(session, current, { signal, button: "right" }), call);
    }
  }
  if (level) return level;
  const called = mention(session, target.node ?? target.window);
  throw new DeskError(
    "not_found",
    `${called} opened no context menu. Call state, and click its buttons or ribbon.`,
  );
}
