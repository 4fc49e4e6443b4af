/** Finds a record again after one of its cells was set. The grid may have sorted it elsewhere, or worked out a total. */
import { asShown } from "../data_text.ts";
import type { Node } from "../tree/view.ts";
import { boxIn, cellText, columnOf, lengthOf, rowHolding, type TableRow, tableRows } from "./rows_in_view.ts";

/** Texts by what `Element.cell` calls their columns. */
export type RowTexts = ReadonlyMap<number, string>;

/** What a record showed before the edit. */
export interface EditedRecord {
  /** The column that is set, and the row's place, as `Element.cell` has them. */
  readonly column: number;
  readonly row?: number;
  /** The texts of its other cells, but for one that only numbers the rows. */
  readonly others: RowTexts;
  /** The first of those columns, but for check boxes, in which no other row in view had the same. */
  readonly key?: number;
}

function textsOf(row: TableRow): Map<number, string> {
  return new Map(row.cells.map((cell) => [columnOf(row, cell), asShown(cellText(cell))]));
}

function placeOf({ cells }: TableRow): number | undefined {
  return cells[0]?.element.cell?.row;
}

/** The record that the cell is in. The text of a cell that `isEdited` is no part of it. */
export function recordAround(cell: Node, { isEdited = true } = {}): EditedRecord {
  const own = rowHolding(cell);
  const { row, column = 0 } = cell.element.cell ?? {};
  const rows = own ? tableRows(own.table) : [];
  const all = rows.map((other) => ({
    place: placeOf(other) ?? NaN,
    texts: textsOf(other),
    isOwn: other === own,
  }));
  const numbersRows = (at: number): boolean =>
    all.every(({ place, texts }) => !texts.get(at) || parseInt(texts.get(at) ?? "") === place + 1);
  const others = new Map(
    [...own ? textsOf(own) : []].filter(([at, text]) =>
      !(isEdited && at === column) && !(text && numbersRows(at))
    ),
  );
  const boxes = own?.cells.filter(boxIn).map((box) => columnOf(own, box)) ?? [];
  const [key] =
    [...others].find(([at, text]) =>
      text !== "" && !boxes.includes(at) && all.every(({ texts, isOwn }) => isOwn || texts.get(at) !== text)
    ) ?? [];
  return { column, row, others, key };
}

/** Whether the texts are the record's. Its key settles that; without one, a single other cell may have changed. */
export function isSameRecord({ others, key }: EditedRecord, texts: RowTexts): boolean {
  const differs = (at: number): boolean => texts.has(at) && asShown(texts.get(at) ?? "") !== others.get(at);
  if (key !== undefined && texts.has(key) && !differs(key)) return true;
  // Empty cells can get defaults, as those of a new row do.
  const filled = [...others.keys()].filter((at) => others.get(at) !== "");
  const changed = filled.filter(differs);
  const isWord = (at: number): boolean => /\p{L}{3}/u.test(others.get(at) ?? "");
  return changed.length <= Number(filled.length > 2) && !changed.some((at) => at === key && isWord(at));
}

/**
 * The cells of the edited column, in the rows of `grid` that can be the record's. There is one if the key tells;
 * otherwise the one in the record's old place comes first.
 */
export function cellsOfRecord(record: EditedRecord, grid: Node): Node[] {
  const { key, others, column, row: place } = record;
  const rows = tableRows(grid).filter((row) => isSameRecord(record, textsOf(row)));
  const keyed = key === undefined ? [] : rows.filter((row) => textsOf(row).get(key) === others.get(key));
  return (keyed.length > 0 ? keyed : rows)
    .toSorted((a, b) => Number(placeOf(b) === place) - Number(placeOf(a) === place))
    .flatMap((row) => row.cells.filter((cell) => columnOf(row, cell) === column));
}

/** What the `current` cell of a later read was before the edit, if it belongs to another record that was in view then. */
export function earlierCellOfOther(edited: Node, current: Node): Node | undefined {
  const [before, now] = [rowHolding(edited), rowHolding(current)];
  if (!before || !now) return undefined;
  const [earlier, twin] = tableRows(before.table)
    .flatMap((row) => row.cells.filter((cell) => columnOf(row, cell) === columnOf(now, current)))
    .filter((cell) => {
      const record = recordAround(cell);
      return record.key !== undefined && cellsOfRecord(record, now.table)[0] === current;
    });
  return twin || !earlier || before.cells.includes(earlier) ? undefined : earlier;
}

/** Whether `now` is surely the `edited` cell in a later read: it has the record's key, or no other row has moved. */
export function isSurelyOwn(
  { key, others, column, row }: EditedRecord,
  { edited, now }: { edited: Node; now: Node },
): boolean {
  const [before, after] = [rowHolding(edited), rowHolding(now)];
  if (!before || !after) return false;
  if (key !== undefined && textsOf(after).get(key) === others.get(key)) return true;
  const texts = new Map(tableRows(before.table).map((other) => [placeOf(other), textsOf(other).get(column)]));
  return placeOf(after) === row && lengthOf(after.table) === lengthOf(before.table) &&
    tableRows(after.table).every((other) =>
      other === after || !texts.has(placeOf(other)) ||
      texts.get(placeOf(other)) === textsOf(other).get(column)
    );
}
