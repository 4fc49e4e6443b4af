/** Rows can move in the instant before a click, because one arrives or the table scrolls. The click then lands on another. */
import { changesBetween } from "../../domain/changes/changes.ts";
import { DeskError } from "../../domain/errors.ts";
import type { ButtonPress } from "../../domain/input/pointer.ts";
import {
  cellText,
  headOf,
  lengthOf,
  rowHolding,
  type TableRow,
  tableRows,
} from "../../domain/table/rows_in_view.ts";
import { isField } from "../../domain/tree/captions.ts";
import { recordOf } from "../../domain/tree/records.ts";
import { isWithin, type Node, nodeAt, type Snapshot, subtree } from "../../domain/tree/view.ts";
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

function isSelected({ item }: TableRow): boolean {
  return item?.element.selected === true;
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

/** Whether the table still holds the records that it did. A click can well fill it with others, as one on a folder does. */
function holdsSameRecords(was: Node, now: Node, own?: TableRow): boolean {
  const arrivals = lengthOf(now) - lengthOf(was);
  const hasScrolled = JSON.stringify(was.element.scroll) !== JSON.stringify(now.element.scroll);
  return (own !== undefined || hasScrolled) && arrivals >= 0 && arrivals <= MOST_ARRIVALS;
}

/** Whether the table has scrolled so far across that none of the row's columns is in view. No click does that. */
function hasLeftColumns({ cells }: TableRow, now: readonly TableRow[]): boolean {
  const columns = new Set(now.flatMap((row) => row.cells.map(({ element }) => element.cell?.column)));
  return now.length > 0 && cells.length > 1 &&
    cells.every(({ element: { cell } }) => cell && !columns.has(cell.column));
}

/**
 * What a click that has not chosen its row has done to the selection, if that tells against it. Only one that `selects`
 * must take the selection from the row that had it, and have done something.
 */
function selectionAstray(
  row: TableRow,
  table: Node,
  { selects, isUnanswered }: { selects: boolean; isUnanswered: boolean },
): string | undefined {
  const [was, now] = [tableRows(row.table), tableRows(table)];
  const key = keyOf(row);
  const own = key === undefined
    ? now.find(({ index }) => index !== undefined && index === row.index)
    : now[indexOfKey(now, key)];
  const mayBeOwn = (one: TableRow): boolean =>
    own ? one === own : one.index === undefined || one.index === row.index;
  const chosen = now.filter(isChosen);
  if (chosen.some(mayBeOwn) || !holdsSameRecords(row.table, table, own)) return undefined;
  const wasChosen = (one: TableRow): boolean => indexOfKey(was.filter(isChosen), keyOf(one)) >= 0;
  if (chosen.some((one) => (!own || isSelected(one)) && !wasChosen(one))) return "has selected another row";
  // A click can take its row out of a selection of several.
  if (!selects || own?.item?.element.selected !== false || isSelected(row)) return undefined;
  if (now.some(isSelected)) return "did not select it, and another row is still selected";
  return was.some(isSelected) || isUnanswered ? "did not select it, and no row is selected now" : undefined;
}

/** Throws if the click seems to have reached another row than the node's, or none. */
export function checkRowReached(
  session: Session,
  { node, how, before }: { node: Node; how: ButtonPress & { count: number }; before: Snapshot },
  after: Snapshot,
): void {
  const row = rowHolding(node);
  const table = row && nodeAt(after, row.table.locator);
  if (!row || !table) return;
  const called = mention(session, node);
  if (hasReachedRowAbove(row, tableRows(row.table), tableRows(table))) {
    throw new DeskError(
      "failed",
      `The rows moved just as ${called} was clicked, and the click seems to have reached the row above. Call state.`,
    );
  }
  if (hasLeftColumns(row, tableRows(table))) {
    throw new DeskError(
      "failed",
      `The table scrolled just as ${called} was clicked, so the click may have reached another cell. Call state.`,
    );
  }
  const { role, toggle } = node.element;
  // A button in a row may well choose another.
  if (role === "button" || role === "hyperlink" || toggle) return;
  const isControl = node !== row.item &&
    subtree(node).some(({ element }) => isField(element) || element.toggle);
  // A double click can open a folder that has an item of the same name.
  const selects = how.button === "left" && how.count === 1 && how.modifiers.length === 0 && !isControl;
  const isUnanswered = changesBetween(before, after).every((change) =>
    "node" in change && isWithin(change.node.locator, table.locator)
  );
  const astray = selectionAstray(row, table, { selects, isUnanswered });
  if (astray) throw new DeskError("failed", `The click on ${called} ${astray}. Call state, or use set.`);
}
