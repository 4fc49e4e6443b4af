/** Gives what a person did the names that a job needs. */
import { describe, formatTarget } from "../../domain/selectors/selector.ts";
import type { RowText } from "../../domain/table/row_key.ts";
import {
  cellText,
  headerOver,
  rowHolding,
  type TableRow,
  tableRows,
} from "../../domain/table/rows_in_view.ts";
import { isCell } from "../../domain/teaching/controls.ts";
import { type Deed, UNFINISHED } from "../../domain/teaching/deeds.ts";
import { quote } from "../../domain/text.ts";
import type { Node } from "../../domain/tree/view.ts";
import { hostOf, withHandle } from "../../domain/windows/window.ts";
import { elementName } from "../replay/lasting_names.ts";
import { windowName } from "../replay/window_names.ts";
import type { ShownStep } from "./demonstration.ts";
import { selectorIn } from "./slots.ts";

/** The deed as a step. One whose element no selector picks alone becomes an {@link UNFINISHED} step. */
export function stepOf(deed: Deed): ShownStep {
  const { tool, target, destination, before, unsure } = deed;
  const own = withHandle(before.windows, deed.window);
  const window = own && hostOf(own, before.windows);
  const unnamed = (what: unknown): ShownStep => ({
    tool: UNFINISHED,
    arguments: {
      what: `${what} in ${window ? quote(window.title) : "a window that closed before it was read"}`,
    },
    before,
  });
  if (tool === UNFINISHED || !window) return unnamed(deed.arguments.what ?? tool);
  const selectorOf = (node?: Node): string | undefined => {
    const { selector, point } = node ? elementName(node, { window, snapshot: before }) : {};
    return point ? undefined : selector;
  };
  const twin = [target, destination].find((node) => node && !selectorOf(node));
  if (twin) return unnamed(`${tool} on one of several like ${describe(twin.element)}`);
  const place = {
    window: windowName(window, before.windows),
    ...target && { target: selectorOf(target) },
    ...destination && { to_target: selectorOf(destination) },
  };
  const password = deed.password ? {} : undefined;
  return { tool, arguments: { ...place, ...deed.arguments }, target, window, before, unsure, password };
}

/** The row of the step's cell, if it is the empty last one in which a grid takes a new record. */
function newRowOf({ target }: ShownStep): TableRow | undefined {
  const row = target && isCell(target) ? rowHolding(target) : undefined;
  const isEmpty = row?.cells.every((cell) => /^(|unchecked|mixed)$/.test(cellText(cell)));
  return row && isEmpty && tableRows(row.table).at(-1) === row ? row : undefined;
}

/**
 * The deeds as steps. An empty row can be named only by its number, which the next record would find taken, so its
 * first cell is set in `row new`, and the others in the row that holds that cell's text.
 */
export function stepsOf(deeds: readonly Deed[]): ShownStep[] {
  const keys = new Map<string, RowText>();
  return deeds.map(stepOf).map((step) => {
    const { tool, target, arguments: args } = step;
    if (tool !== "set") keys.clear();
    const row = newRowOf(step);
    if (!row || !target) return step;
    const identity = `${row.table.locator.id} ${row.index}`;
    const part = { kind: "row", key: keys.get(identity) ?? "new" } as const;
    if (typeof args.value === "string" && !keys.has(identity)) {
      keys.set(identity, { text: args.value, column: headerOver(row, target) });
    }
    const selector = selectorIn(args.target).map((query) => query.part?.kind === "row" ? { part } : query);
    return { ...step, arguments: { ...args, target: formatTarget(selector) } };
  });
}
