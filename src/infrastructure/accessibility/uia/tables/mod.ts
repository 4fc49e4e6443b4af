/** Chooses how a table is read. Each kind of table has a file of its own here. */
import { type PageRequest, readPage, type TablePage } from "../../../../domain/table/page.ts";
import type { TablePlace } from "../../../../domain/table/source.ts";
import { type Located, type Locator, locatorOf } from "../../../../domain/tree/element.ts";
import { keepingPlace } from "../actions/scrolling.ts";
import type { UiaContext } from "../client/context.ts";
import type { NativeElement } from "../client/decode.ts";
import { keep } from "../client/element_store.ts";
import { hasQuirk } from "../quirks.ts";
import { DataGridView } from "./data_grid_view.ts";
import { PatternGrid } from "./grid_pattern.ts";
import { List } from "./list.ts";
import type { NativeTable } from "./native_table.ts";
import { RowChildren } from "./row_children.ts";
import { WpfDataGrid } from "./wpf_data_grid.ts";
import { WpfGridView } from "./wpf_grid_view.ts";

function tableOf(uia: UiaContext, node: NativeElement): NativeTable {
  if (hasQuirk(node, "rowsHoldCells")) return new RowChildren(uia, node);
  if (hasQuirk(node, "slowRowNames")) return new DataGridView(uia, node);
  if (!node.grid?.columns) return new List(uia, node);
  if (hasQuirk(node, "unbuiltRowsHaveValues")) return new WpfDataGrid(uia, node);
  return hasQuirk(node, "scrollsWhenAsked") ? new WpfGridView(uia, node) : new PatternGrid(uia, node);
}

/** Reads a page of a grid or a list. Some scroll to whatever is asked of them; they are put back afterwards. */
export function readTable(uia: UiaContext, node: NativeElement, request: PageRequest): TablePage {
  using _place = keepingPlace(uia, node);
  return readPage(tableOf(uia, node), request, () => uia.late);
}

/** The element at a place in a grid or a list, which is left as it was. */
export function tableElement(
  uia: UiaContext,
  { node, locator }: { node: NativeElement; locator: Locator },
  place: TablePlace,
): Located | undefined {
  using _place = keepingPlace(uia, node);
  const path = tableOf(uia, node).at(place) ?? [];
  let found: Located | undefined;
  for (const { element } of path) found = { element, locator: locatorOf(element, found?.locator ?? locator) };
  keep(uia.window, path);
  return found;
}
