/** Rows can move in the instant before a click, because one arrives or the table scrolls. The click then lands on another. */
import { DeskError } from "../../domain/errors.ts";
import { cellText, headOf, rowHolding, type TableRow, tableRows } from "../../domain/table/rows_in_view.ts";
import { recordOf } from "../../domain/tree/records.ts";
import { type Node, nodeAt, type Snapshot, subtree } from "../../domain/tree/view.ts";
import { mention } from "../results/rows.ts";
import type { Session } from "../session.ts";

/** A table that has gained more rows than this during a click has been filled with others. */
const MOST_ARRIVALS = 2;

function keyOf(row: TableRow | undefined): string | undefined {
  const head = row && headOf(row);
  const { texts, key = "" } = (head && recordOf(head)) ?? {};
  return texts?.get(key);
}

function indexOfKey(rows: readonly TableRow[], key: string | undefined): number {
  const texts = (
    { item, cells }: TableRow,
  ): (string | undefined)[] => [item?.element.name, ...cells.map(cellText)];
  return key === undefined ? -1 : rows.findIndex((row) => texts(row).includes(key));
}

function isChosen({ item, cells }: TableRow): boolean {
  return (item ? [item] : cells).flatMap(subtree).some(({ element }) => element.selected || element.focused);
}

/** Whether rows have arrived above the one that was clicked, and the row above it has gone or has been chosen. */
function hasReachedRowAbove(row: TableRow, was: readonly TableRow[], now: readonly TableRow[]): boolean {
  const own = indexOfKey(now, keyOf(row));
  const above = keyOf(was[was.indexOf(row) - 1]);
  const haveArrived = own > 0 && now.slice(0, own).some((other) => {
    const key = keyOf(other);
    return key !== undefined && indexOfKey(was, key) < 0;
  });
  const [ownRow, rowAbove] = [now[own], above === undefined ? now[own - 1] : now[indexOfKey(now, above)]];
  return haveArrived && !!ownRow && !isChosen(ownRow) && (!rowAbove || isChosen(rowAbove));
}

/** Whether the same rows have scrolled, and the one that is chosen now is another than was clicked. */
function hasReachedScrolledRow(row: TableRow, table: Node): boolean {
  const [{ element: was }, { element: now }] = [row.table, table];
  const chosen = tableRows(table).filter(isChosen);
  const arrivals = (now.rows?.total ?? 0) - (was.rows?.total ?? 0);
  const hasScrolled = JSON.stringify(was.scroll) !== JSON.stringify(now.scroll) &&
    arrivals >= 0 && arrivals <= MOST_ARRIVALS;
  const isOther = (other: TableRow): boolean =>
    other.index !== undefined && other.index !== row.index && indexOfKey([other], keyOf(row)) < 0;
  return hasScrolled && row.index !== undefined && chosen.length > 0 && chosen.every(isOther);
}

function isSelected({ item }: TableRow): boolean {
  return item?.element.selected === true;
}

/** Whether the same rows stand in the same places, and the click has selected another of them instead. */
function hasSelectedOther(row: TableRow, table: Node): boolean {
  const [was, now] = [tableRows(row.table), tableRows(table)];
  const own = now[was.indexOf(row)];
  return was.length === now.length && was.every((one, at) => keyOf(one) === keyOf(now[at])) && !!own &&
    !isChosen(own) && now.some((one, at) => isSelected(one) && was[at]?.item?.element.selected === false);
}

/** Whether the click has only taken the selection from another row, as one does that falls beside a row's text. */
function hasReachedNoRow(row: TableRow, table: Node): boolean {
  const [was, now] = [tableRows(row.table), tableRows(table)];
  const last = was.find(isSelected);
  return row.item?.element.selected === false && !!last && !now.some(isSelected) &&
    was.length === now.length &&
    [row, last].every((one) => indexOfKey(now, keyOf(one)) === was.indexOf(one));
}

/** Throws if the click seems to have reached another row than the node's, or none. */
export function checkRowReached(session: Session, node: Node, after: Snapshot): void {
  const row = rowHolding(node);
  const table = row && nodeAt(after, row.table.locator);
  if (!row || !table) return;
  // A button in a row may well choose another.
  const isCommand = node.element.role === "button" || node.element.role === "hyperlink";
  if (node === row.item && hasReachedNoRow(row, table)) {
    throw new DeskError(
      "failed",
      `The click did not select ${mention(session, node)}, and no row is selected now. Use set.`,
    );
  }
  if (!isCommand && !node.element.toggle && hasSelectedOther(row, table)) {
    throw new DeskError(
      "failed",
      `The click on ${mention(session, node)} has selected another row. Call state.`,
    );
  }
  const reached = hasReachedRowAbove(row, tableRows(row.table), tableRows(table))
    ? "the row above"
    : !isCommand && hasReachedScrolledRow(row, table) && "another row";
  if (!reached) return;
  throw new DeskError(
    "failed",
    `The rows moved just as ${
      mention(session, node)
    } was clicked, and the click seems to have reached ${reached}. Call state.`,
  );
}
