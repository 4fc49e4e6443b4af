/**
 * A Windows Forms `DataGridView`, from .NET Framework 4.7.2 on. (Before, it has no Grid pattern: see `row_children.ts`.)
 * - Its cells are fetched by position and never asked for their name or row, which take it quadratic time.
 * - The value of an empty cell is a translated "(null)".
 * - It counts its new row among the others.
 */
import type { IUIAutomationElement } from "../../../../../ffi/generated/uia.ts";
import {
  UIA_LegacyIAccessibleValuePropertyId,
  UIA_ValueValuePropertyId,
} from "../../../../../ffi/generated/uia_ids.ts";
import { type Cell, cellOf, UNKNOWN } from "../../../../domain/table/cell.ts";
import type { TableShape } from "../../../../domain/table/source.ts";
import { attempt } from "../../core/failures.ts";
import { withoutNullText } from "../../core/null_text.ts";
import type { UiaContext } from "../client/context.ts";
import { ownContent } from "./contents.ts";
import { PatternGrid } from "./grid_pattern.ts";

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

  protected override cellIn(filled: IUIAutomationElement): Cell {
    return dataGridViewCell(filled);
  }
}
