/** How a person edits a grid's cells. A source says which way its grid has; what follows from that is here. */
import type { Node } from "../tree/view.ts";
import { tableAround } from "./rows_in_view.ts";

/** The keys and habits of one kind of grid. */
export interface Editing {
  /** The key that commits the cell, and its row with it. */
  readonly commit: string;
  /** Whether a row stays uncommitted while Tab goes from cell to cell, so that it can be filled in before it is judged. */
  readonly hasOpenRows: boolean;
  /** How it shows that it refuses a row: by not letting the current cell leave it, or by marking it as invalid. */
  readonly refusesRow?: "holds" | "marks";
  /** Whether Escape in an open editor closes that. Elsewhere it would go to the dialog's Cancel button first. */
  readonly escapeCloses: boolean;
  /** Whether the key that commits also opens an editor. Some such grids know no F2. */
  readonly commitOpens?: boolean;
}

const EDITINGS = {
  cells: { commit: "ctrl+enter", hasOpenRows: true, refusesRow: "holds", escapeCloses: false },
  boundCells: { commit: "ctrl+enter", hasOpenRows: true, refusesRow: "marks", escapeCloses: true },
  keyedCells: { commit: "enter", hasOpenRows: false, escapeCloses: true },
  ariaCells: { commit: "enter", hasOpenRows: false, escapeCloses: true, commitOpens: true },
} as const satisfies Record<string, Editing>;

/** A cell that is set through an editor. */
export interface GridCell {
  readonly cell: Node;
  readonly grid: Node;
  readonly editing: Editing;
}

function cellAround(node: Node | undefined): Node | undefined {
  return node && (node.element.cell ? node : cellAround(node.parent));
}

/** The cell that the node is or lies in, if its grid opens editors. */
export function editableCell(node: Node): GridCell | undefined {
  const cell = cellAround(node);
  const grid = cell && tableAround(cell);
  if (!cell || !grid) return undefined;
  const { entry } = grid.element;
  if (entry === "cells" || entry === "boundCells") return { cell, grid, editing: EDITINGS[entry] };
  // Such a grid's check box is turned by a click, with no editor.
  return cell.element.opensByKey && !cell.element.toggle
    ? { cell, grid, editing: entry === "ariaCells" ? EDITINGS.ariaCells : EDITINGS.keyedCells }
    : undefined;
}
