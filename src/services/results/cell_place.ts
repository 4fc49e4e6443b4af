/** Says where in its table an element lies. A cell's own name is only its text, or one that its toolkit made up. */
import { keyOfCell, keyOfRow } from "../../domain/selectors/table_parts.ts";
import type { ColumnKey } from "../../domain/table/columns.ts";
import type { RowKey } from "../../domain/table/row_key.ts";
import { cellHolding, rowHolding } from "../../domain/table/rows_in_view.ts";
import { roles } from "../../domain/tree/roles.ts";
import type { Node } from "../../domain/tree/view.ts";

/** Controls that keep their own name in a cell. Any other stands for the cell. */
const COMMANDS = roles("button", "splitbutton", "hyperlink");

/** A row and, unless the element is a command in it, a column. */
export interface CellPlace {
  readonly row: RowKey;
  readonly column?: ColumnKey;
}

const knownPlaces = new WeakMap<Node, CellPlace>();

/** Takes note of the place of a cell that was found by its row and column, since its view may not tell. */
export function notePlace(node: Node, place: CellPlace): void {
  knownPlaces.set(node, place);
}

/** The place of a cell, or of a control in one. */
export function placeOf(node: Node): CellPlace | undefined {
  const known = knownPlaces.get(node);
  const row = known ? undefined : rowHolding(node);
  const cell = row && cellHolding(row, node);
  const key = row && cell?.element.cell && keyOfRow(row, cell);
  const place = row && cell && key !== undefined ? { row: key, column: keyOfCell(row, cell) } : known;
  return place && COMMANDS.has(node.element.role) ? { row: place.row } : place;
}
