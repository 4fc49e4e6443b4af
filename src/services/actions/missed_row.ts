/** A row that arrives in the instant before a click pushes the others down, and the click lands on the row above. */
import { DeskError } from "../../domain/errors.ts";
import { cellText, headOf, rowHolding, type TableRow, tableRows } from "../../domain/table/rows_in_view.ts";
import { recordOf } from "../../domain/tree/records.ts";
import { type Node, nodeAt, type Snapshot, subtree } from "../../domain/tree/view.ts";
import { mention } from "../results/rows.ts";
import type { Session } from "../session.ts";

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

/** Throws if rows have arrived above the one that was clicked, and the row above it has gone or has been chosen. */
export function checkRowReached(session: Session, node: Node, after: Snapshot): void {
  const row = rowHolding(node);
  const table = row && nodeAt(after, row.table.locator);
  if (!row || !table) return;
  const [was, now] = [tableRows(row.table), tableRows(table)];
  const own = indexOfKey(now, keyOf(row));
  const above = keyOf(was[was.indexOf(row) - 1]);
  const haveArrived = own > 0 && now.slice(0, own).some((other) => {
    const key = keyOf(other);
    return key !== undefined && indexOfKey(was, key) < 0;
  });
  const [ownRow, rowAbove] = [now[own], above === undefined ? now[own - 1] : now[indexOfKey(now, above)]];
  if (!haveArrived || !ownRow || isChosen(ownRow) || (rowAbove && !isChosen(rowAbove))) return;
  throw new DeskError(
    "failed",
    `The rows moved just as ${
      mention(session, node)
    } was clicked, and the click seems to have reached the row above. Call state.`,
  );
}
