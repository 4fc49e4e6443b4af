import { LIMITS } from "../../domain/limits.ts";
import type { Node, View } from "../../domain/tree/view.ts";
import type { Window } from "../../domain/windows/window.ts";
import { type Names, type Row, rowOf, type WindowRow, windowRow, windowRows } from "./rows.ts";

/** More rows than this fit in no reply. */
const MOST_ROWS = LIMITS.reply / 10;

/** Which rows of the first window to give, counted from 0. */
export interface RowRange {
  readonly offset: number;
  readonly limit: number;
}

/** The first page of a state. */
export const FIRST_PAGE: RowRange = { offset: 0, limit: LIMITS.rows };

/** A window and some of its `total` rows, from `offset` on. */
export interface WindowState {
  readonly window: WindowRow;
  readonly rows: readonly Row[];
  readonly offset: number;
  readonly total: number;
  /** The row that has the keyboard and its number, whether or not it is among `rows`. */
  readonly focus?: { readonly index: number; readonly row: Row };
  /** Why some of it is missing, as a clause. */
  readonly partial?: string;
  /** Whether the rows are of the first section that has the target's name, and the rest of the window was not read. */
  readonly mayHaveTwin?: boolean;
}

/** The window that was asked for, then its dialogs and popups; and the other windows. */
export interface State {
  readonly windows: readonly WindowState[];
  readonly otherWindows: readonly WindowRow[];
}

/** A view, and those of its nodes that are asked for. */
export interface Section {
  readonly view: View;
  readonly nodes: readonly Node[];
}

/** The state of windows that have been read. `range` applies to the first. */
export function stateOf(
  names: Names,
  { sections, others }: { sections: readonly Section[]; others: readonly Window[] },
  range: RowRange,
): State {
  for (const { view } of sections) names.ids.give(view.window.handle);
  const windows = sections.map(({ view, nodes }, at): WindowState => {
    const { offset, limit } = at === 0 ? range : { offset: 0, limit: MOST_ROWS };
    const rows = nodes.slice(offset, offset + Math.min(limit, MOST_ROWS)).map((node) => rowOf(names, node));
    const focused = nodes.find(({ element }) => element.focused);
    const focus = focused && { index: nodes.indexOf(focused), row: rowOf(names, focused) };
    if (view.nodes.length > 0) names.reported.add(view.window.handle);
    const window = windowRow(names, view.window);
    return { window, rows, offset, total: nodes.length, focus, partial: view.partial };
  });
  return { windows, otherWindows: windowRows(names, others) };
}
