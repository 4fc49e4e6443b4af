/**
 * A Windows Forms `DataGridView`, from .NET Framework 4.7.2 on. (Before, it has no Grid pattern: see `row_children.ts`.)
 * - Its cells are fetched by position and never asked for their name or row, which take it quadratic time.
 * - The value of an empty cell is a translated "(null)".
 * - It counts its new row among the others.
 * - MSAA gives the values of a whole row in one call, where UI Automation takes two for a cell.
 */
import type { IUIAutomationElement } from "../../../../../ffi/generated/uia.ts";
import {
  UIA_LegacyIAccessibleValuePropertyId,
  UIA_ValueValuePropertyId,
} from "../../../../../ffi/generated/uia_ids.ts";
import { type Cell, cellOf, UNKNOWN } from "../../../../domain/table/cell.ts";
import type { TableShape } from "../../../../domain/table/source.ts";
import { noteAnswer } from "../../../system/readers/progress.ts";
import { attempt } from "../../core/failures.ts";
import { MessageSender } from "../../core/message_sender.ts";
import { withoutNullText } from "../../core/null_text.ts";
import { clientOf } from "../../msaa/accessible.ts";
import { GridObjects } from "../../msaa/grid_objects.ts";
import type { UiaContext } from "../client/context.ts";
import { ownContent } from "./contents.ts";
import { PatternGrid } from "./grid_pattern.ts";

/** Rows from which it pays to get hold of the grid's MSAA objects, and the milliseconds that it gets to hand them over. */
const MANY_ROWS = 10;
const ANSWER_MS = 1_500;

/** The values of a check box and of a picture. A box that has just been clicked still has its old one. */
const NO_TEXT = /^(True|False|Checked|Unchecked|Indeterminate|System\.Drawing\.\w+)$/;

function isText(value: string | undefined): value is string {
  return value !== undefined && !NO_TEXT.test(value);
}

/**
 * Whether the row that has this first cell is the new row. The value of any other row is a list of its cells' values,
 * and that of the new row is a translated "(Create New)".
 */
export function startsNewRow(uia: UiaContext, firstCell: IUIAutomationElement): boolean {
  return attempt(() => {
    using row = uia.client.walker.GetParentElementBuildCache(firstCell, uia.client.nameless.native);
    const whole = row?.GetCurrentPropertyValue(UIA_LegacyIAccessibleValuePropertyId);
    const first = firstCell.GetCurrentPropertyValue(UIA_ValueValuePropertyId);
    return typeof whole === "string" && typeof first === "string" && /^[(（].*[)）]$/.test(whole) &&
      !whole.startsWith(first);
  }) ?? false;
}

/** What a cell shows, given a cache of its contents. */
export function dataGridViewCell(filled: IUIAutomationElement): Cell {
  const own = ownContent(filled, { hasName: false });
  // An image's value is the name of its class, and its name is its address.
  if (own.role === "image") return UNKNOWN;
  return cellOf({ ...own, value: own.value && withoutNullText(own.value) });
}

export class DataGridView extends PatternGrid {
  protected override readonly hasNames = false;

  override shape(): TableShape {
    const { rows, columns } = this.grid;
    using last = rows > 0 && columns > 0 ? attempt(() => this.pattern.GetItem(rows - 1, 0)) : undefined;
    const hasNewRow = !!last && startsNewRow(this.uia, last);
    return { ...super.shape(), rows: rows - Number(hasNewRow), hasNewRow };
  }

  /** Columns of text are read through MSAA, once their first row has been seen to be the same there. */
  override *rows(from: number, columns: readonly number[], count: number): Generator<Cell[]> {
    const byPosition = this.byPosition(from, columns);
    const { value: first, done } = byPosition.next();
    if (done) return;
    yield first;
    using sender = new MessageSender(ANSWER_MS);
    const areTexts = first.every((cell) => typeof cell === "string" && isText(cell));
    const objects = areTexts && count >= MANY_ROWS ? this.#objects(sender) : undefined;
    const valuesOf = (row: number): (string | undefined)[] => {
      const all = objects?.texts(row) ?? [];
      noteAnswer();
      return columns.map((column) => all[column]);
    };
    if (!objects || valuesOf(from).some((value, at) => value !== first[at])) return yield* byPosition;
    for (let row = from + 1; row < objects.rows; row++) {
      const values = valuesOf(row);
      if (values.every(isText)) yield values;
      else yield* this.byPosition(row, columns).take(1);
    }
  }

  protected override cellIn(filled: IUIAutomationElement): Cell {
    return dataGridViewCell(filled);
  }

  /** The grid's MSAA objects, unless they leave out hidden rows or columns that its Grid pattern counts. */
  #objects(sender: MessageSender): GridObjects | undefined {
    const { handle } = this.node.element;
    const client = handle === undefined ? undefined : clientOf(handle, sender);
    const objects = client && new GridObjects(client.object, sender);
    return objects?.rows === this.grid.rows && objects.columns === this.grid.columns ? objects : undefined;
  }
}
