/** An ARIA grid as a desktop grid: a header, and rows whose cells know their place and are folded into one line. */
import { enclosing, intersection, overlaps } from "../../../domain/geometry.ts";
import type { Element } from "../../../domain/tree/element.ts";
import type { Facts } from "../dom/facts.ts";
import { ancestorsOf, isControl, outermost, type PageNode } from "../dom/page_node.ts";
import { cellWords, fieldsIn, isTick } from "../tables/cells.ts";
import { hasUnbuiltRows, numberingOf, scrollersOf } from "../tables/numbering.ts";
import { kindOf, type Row, type Table, tableAt } from "../tables/structure.ts";
import { cut, plainElement } from "./describe.ts";

const DAYS_IN_WEEK = 7;

/** What a grid needs of the outline that it is part of. */
export interface GridScope {
  readonly facts: ReadonlyMap<PageNode, Facts>;
  readonly inView?: boolean;
  /** The elements for a control in a cell. */
  readonly outline: (node: PageNode) => Element[];
}

/** A month's days are a grid too, but each is a control of its own and no week is a record. */
function isMonth({ rows }: Table): boolean {
  if (rows.length > 7) return false;
  const days = rows.flatMap(({ cells }) => cells.flatMap((cell) => cell ? cellWords(cell) : []));
  return rows.every(({ cells }) => cells.length <= DAYS_IN_WEEK + 1) &&
    days.filter((day) => /^\d\d?$/.test(day)).length >= 28 && days.every((day) => day.length <= 3);
}

/** Whether a person enters data in the table's records. A form that is laid out by a table has no column headers. */
function isEdited({ headers, rows }: Table): boolean {
  const hasField = ({ cells }: Row): boolean =>
    cells.some((cell) => cell?.holdsControls && fieldsIn(cell).length > 0);
  return headers.length > 0 && rows.filter(hasField).length * 2 > rows.length;
}

/** The grid that the node is. An HTML table that has all of its rows, and only shows them, is none. */
export function gridAt(node: PageNode): Table | undefined {
  const table = /^(table|grid|treegrid)$/.test(kindOf(node)) ? tableAt(node) : undefined;
  if (table?.node !== node || table.rows.length + table.headers.length === 0) return undefined;
  const isPlain = node.tag === "table" && kindOf(node) === "table" && !hasUnbuiltRows(table) &&
    !isEdited(table);
  return isPlain || isMonth(table) ? undefined : table;
}

/** The controls in a cell that have a role or a tag for it. Grids put listeners and hand cursors on everything. */
function controlsIn(cell: PageNode): PageNode[] {
  return outermost(
    cell,
    (it) =>
      /^(button|a|input|select|textarea)$/.test(it.tag) || it.widget !== undefined ||
      "contenteditable" in it.attributes ||
      (isControl(it) &&
        /^(button|link|checkbox|radio|switch|slider|spinbutton|textbox)$/.test(it.attributes.role ?? "")) ||
      (isControl(it) && !it.holdsControls && cellWords(it) === "" && it.style?.cursor === "pointer"),
  );
}

function headerOf({ headers }: Table, column: number): string {
  const cell = headers.map(({ cells }) => cells[column]).findLast((it) => it && cellWords(it) !== "");
  return cell ? cellWords(cell) : "";
}

function flag(node: PageNode | undefined, name: string): boolean | undefined {
  const value = node?.attributes[name];
  return value === "true" || value === "false" ? value === "true" : undefined;
}

function headerElement(cell: PageNode, scope: GridScope): Element {
  const element = plainElement(cell, "headeritem", cellWords(cell) || (cell.attributes["aria-label"] ?? ""));
  const order = cell.attributes["aria-sort"];
  if (order && order !== "none") element.value = order;
  const shown = controlsIn(cell).filter((it) => !it.faint || isTick(it));
  return { ...element, abilities: ["invoke"], children: shown.flatMap(scope.outline) };
}

function cellElement(
  cell: PageNode,
  { grid, place }: { grid: Table; place: { row?: number; column: number } },
  scope: GridScope,
): Element {
  const { row, column } = place;
  const words = cellWords(cell);
  const element = plainElement(cell, "custom", words);
  const header = headerOf(grid, column);
  const children = (isControl(cell) && /^(button|a)$/.test(cell.tag) ? [] : controlsIn(cell)).flatMap(
    scope.outline,
  );
  const [only, other] = children;
  const tick = !other && words === "" ? only?.toggle : undefined;
  // A box under a header is data, and is set through its cell. One with no header selects its row.
  if (only && tick && header) only.folded = true;
  const own = isTick(cell) ? (flag(cell, "aria-checked") ? "checked" : "unchecked") : undefined;
  const held = children.filter(({ password }) => !password).flatMap(({ value }) => value || []);
  // A control that a cell always shows is worked directly. One that has the keyboard is the cell's editor.
  const opensEditor = kindOf(grid.node) !== "table" && !own &&
    children.every(({ focused, toggle, value }) => focused && !toggle && value !== undefined);
  const states = scope.facts.get(cell)?.states;
  return {
    ...element,
    ...row !== undefined && { cell: { row, column } },
    ...own && { toggle: own },
    ...states?.focused === true && { focused: true },
    ...(flag(cell, "aria-readonly") ?? flag(grid.node, "aria-readonly")) && { readOnly: true },
    ...scope.facts.get(cell)?.invalid && { invalid: scope.facts.get(cell)?.invalid },
    ...opensEditor && { opensByKey: true },
    value: cut(own ?? (header && tick || words || held.join(" "))),
    folded: !(tick && !header),
    children,
  };
}

function rowElement(row: Row, { grid, index }: { grid: Table; index?: number }, scope: GridScope): Element {
  const [node] = row.nodes;
  const cells = row.cells.flatMap((cell, column) => cell ? [{ cell, column }] : []);
  // A button's caption is the same in every row.
  const isCommand = (cell: PageNode): boolean =>
    outermost(cell, ({ tag }) => tag === "button").some((button) => cellWords(button) === cellWords(cell));
  const name = cells.map(({ cell }) => isCommand(cell) ? "" : cellWords(cell)).find(Boolean) ?? "";
  const bounds = intersection(
    row.bounds,
    enclosing([grid.node.bounds, ...grid.node.style?.["overflow-y"] === "visible" ? [row.bounds] : []]),
  );
  const isShown = row.nodes.some((it) => it.inView) &&
    overlaps(bounds, enclosing(row.nodes.map(({ clip }) => clip)));
  const { offscreen: _, ...element } = plainElement(node, "dataitem", name);
  const selected = flag(node, "aria-selected");
  const expanded = [node, ...cells.map(({ cell }) => cell)].map((it) => flag(it, "aria-expanded")).find((
    it,
  ) => it !== undefined);
  return {
    ...element,
    bounds: isShown ? bounds : row.bounds,
    ...!isShown && { offscreen: true },
    ...selected !== undefined && { selected },
    ...expanded !== undefined && { expanded, entry: "arrowKeys" },
    ...scope.facts.get(node)?.states.focused === true && { focused: true },
    children: cells.filter(({ cell }) => !scope.inView || cell.inView)
      .map(({ cell, column }) => cellElement(cell, { grid, place: { row: index, column } }, scope)),
  };
}

function indexOf(grid: Table, row: Row): number | undefined {
  const { rows, indexes, isExact } = numberingOf(grid);
  return isExact ? indexes[rows.indexOf(row)] : undefined;
}

/** The header and the rows of a grid. */
export function gridChildren(grid: Table, scope: GridScope): Element[] {
  const isWanted = (node: PageNode): boolean => !scope.inView || node.inView;
  const headers = grid.headers.flatMap(({ nodes, cells }): Element[] => {
    const items = cells.flatMap((cell) => cell && isWanted(cell) ? headerElement(cell, scope) : [])
      .flatMap((item) => item.name !== "" ? item : item.children);
    const { offscreen: _, ...header } = plainElement(nodes[0], "header", "");
    return items.length > 0 ? [{ ...header, children: items }] : [];
  });
  const { rows, indexes, isExact } = numberingOf(grid);
  return [
    ...headers,
    ...rows.flatMap((row, at) =>
      row.nodes.some(isWanted)
        ? rowElement(row, { grid, index: isExact ? indexes[at] : undefined }, scope)
        : []
    ),
  ];
}

/** The grid and the row that the node is a row or a cell of. */
export function rowAround(node: PageNode): { grid: Table; row: Row } | undefined {
  if (!/^(tr|row|td|th|\w*cell|\w+header)$/.test(kindOf(node))) return undefined;
  const holder = ancestorsOf(node).find((it) => /^(table|grid|treegrid)$/.test(kindOf(it)));
  const grid = holder && gridAt(holder);
  const row = grid &&
    [...grid.headers, ...grid.rows].find(({ nodes, cells }) => nodes.includes(node) || cells.includes(node));
  return grid && row && { grid, row };
}

/** The element for a node that is a grid's row, cell or header. */
export function gridPart(node: PageNode, scope: GridScope): Element | undefined {
  const { grid, row } = rowAround(node) ?? {};
  if (!grid || !row) return undefined;
  const column = row.cells.indexOf(node);
  if (grid.headers.includes(row)) {
    return column < 0 ? plainElement(node, "header", "") : headerElement(node, scope);
  }
  const index = indexOf(grid, row);
  return column < 0
    ? rowElement(row, { grid, index }, scope)
    : cellElement(node, { grid, place: { row: index, column } }, scope);
}

/** The boxes inside a grid that scroll it, which its own row speaks for. */
export function innerScrollers(grid: Table): PageNode[] {
  const isInner = (box: PageNode): boolean => box === grid.node || ancestorsOf(box).includes(grid.node);
  return [...new Set([...scrollersOf(grid, "y"), ...scrollersOf(grid, "x")])].filter(isInner);
}
