import type { Element, Locator } from "../../../domain/tree/element.ts";
import { roles } from "../../../domain/tree/roles.ts";
import { gone } from "../core/failures.ts";
import type { Bridge } from "./bridge/bridge.ts";
import { ancestry, childAt, childBy, type Component, isLayered, recalled, rootOf } from "./component.ts";
import { elementOf } from "./describe.ts";
import { DRAWING, drawingIn } from "./drawings.ts";
import { isLinkKey, linksIn } from "./links.ts";
import { lastReadingOf } from "./scan.ts";
import { Table } from "./table.ts";
import type { Cell } from "./table_layout.ts";
import { isInSamePlace, type Reading } from "./walk.ts";

/** What a locator stands for now. For a row, cell or header, the component is its table. */
export interface Found {
  readonly element: Element;
  readonly component: Component;
  /** Whether the element is a link or a drawing in the component, with no object of its own. */
  readonly isInside?: boolean;
  readonly part?: {
    readonly table: Table;
    readonly row?: number;
    readonly column?: number;
    /** For a button in a cell, how many buttons the cell is taken to be divided among. */
    readonly shares?: number;
  };
}

/** With `withLayers`, Java is asked whether a popup or an inner window has come to lie over the component. */
interface LocateOptions {
  readonly withLayers?: boolean;
}

/** What holds the records of a program. Under another name, the same place holds another record. */
const RECORDS = roles("treeitem", "tabitem");

function inTable(component: Component, [first, second, inner, ...rest]: readonly string[]): Found {
  const table = new Table(component);
  const row = first === "h" ? undefined : Number(first);
  const column = second === undefined ? undefined : Number(second);
  if ((row ?? -1) >= table.rowCount || (column ?? -1) >= table.columnCount) throw gone();
  const cell: Cell = { row: row ?? 0, column: column ?? 0 };
  if (inner === "editor") {
    const editor = rest.reduce(
      (outer: Component | undefined, key) => outer && childBy(outer, key),
      table.editor(cell),
    );
    if (!editor) throw gone();
    return { element: elementOf(editor), component: editor };
  }
  if (inner) {
    const buttons = table.cell(cell).children;
    const button = buttons[Number(inner)];
    if (button?.role !== "button") throw gone();
    return { element: button, component, part: { table, row, column, shares: buttons.length } };
  }
  const element = row === undefined
    ? table.header(cell.column)
    : column === undefined
    ? table.row(row)
    : table.cell(cell);
  return { element, component, part: { table, row, column } };
}

/**
 * The innermost component of the last read on the way to `id`. Java is not asked about the panels around it, so it
 * counts only if it still has its place and its name.
 */
function lastKnown(root: Component, id: string, { withLayers }: LocateOptions): Component | undefined {
  const partOnWay = (reading?: Reading): Reading | undefined =>
    reading?.parts.find((part) => `${id}/`.startsWith(`${part.id}/`));
  let component = root;
  for (let was = partOnWay(lastReadingOf(root.bridge.window)); was; was = partOnWay(was)) {
    const inner = partOnWay(was);
    const asksForLayers = isLayered(was) && (withLayers || inner?.role !== "pane");
    if (was.role === "pane" && inner && !asksForLayers) {
      component = recalled(component, was);
      continue;
    }
    const now = childAt(component, was.index);
    if (!now || !isInSamePlace(now, was) || now.info.name !== was.info.name) return undefined;
    component = { ...now, id: was.id };
    // A popup that comes or goes moves the other layers to new positions.
    if (isLayered(now) && now.info.childCount !== was.info.childCount) break;
  }
  return component;
}

/** Follows a locator's id from the window. */
export function locate(bridge: Bridge, { id }: Locator, options: LocateOptions = {}): Found {
  const root = rootOf(bridge);
  let component = lastKnown(root, id, options) ?? root;
  const keys = id.slice(component.id.length).split("/").slice(1);
  for (const [step, key] of keys.entries()) {
    if (component.role === "table") return inTable(component, keys.slice(step));
    if (key === DRAWING) {
      return { element: drawingIn(component, component.info.bounds), component, isInside: true };
    }
    if (isLinkKey(key)) {
      const link = linksIn(component).find((other) => other.id === id);
      if (!link) throw gone();
      return { element: link, component, isInside: true };
    }
    const child = childBy(component, key);
    if (!child) throw gone();
    component = child;
  }
  return { element: elementOf(component), component };
}

/** As {@link locate}, for an action: it must be what was named, in the row, branch or tab that it was in. */
export function locateSame(bridge: Bridge, locator: Locator, options?: LocateOptions): Found {
  const found = locate(bridge, locator, options);
  const { element, component, part } = found;
  if (locator.parent && (element.role !== locator.role || element.name !== locator.name)) throw gone();
  const around = ancestry(component);
  for (let outer = locator.parent; outer; outer = outer.parent) {
    const { id, role, name } = outer;
    if (RECORDS.has(role) && around.find((now) => now.id === id)?.info.name !== name) throw gone();
    if (role === "dataitem" && part?.row !== undefined && part.table.row(part.row).name !== name) {
      throw gone();
    }
  }
  return found;
}
