/** What `--rows compact` shows of a table: a line for its headers, and one for each of its rows. */
import type { Change } from "../../domain/changes/changes.ts";
import { hasArea, pointIn } from "../../domain/geometry.ts";
import { textOf, UNKNOWN_TEXT } from "../../domain/table/cell.ts";
import { cellShown, tableAround, tableRows } from "../../domain/table/rows_in_view.ts";
import type { Properties } from "../../domain/tree/element.ts";
import { isInteractive } from "../../domain/tree/relevance.ts";
import { roles } from "../../domain/tree/roles.ts";
import { type Node, subtree } from "../../domain/tree/view.ts";

const FIELDS = roles("edit", "combobox", "spinner");

/** Text in a cell, or a control there. */
export type CellPart =
  | { readonly text: string }
  | Pick<Properties, "role" | "name" | "toggle" | "password" | "disabled">;

/** A line of a table. */
export interface TableLine {
  readonly cells: readonly (readonly CellPart[])[];
  readonly isHeader?: boolean;
  readonly selected?: boolean;
  readonly focused?: boolean;
}

/** A table's lines by the node that each starts at, and that node for each of the others that they stand for. */
interface Folding {
  readonly lines: Map<Node, TableLine>;
  readonly folded: Map<Node, Node>;
}

const foldings = new WeakMap<Node, Folding>();

function isInView({ visible }: Node): boolean {
  return hasArea(visible);
}

function partsOf(node: Node, isCell: boolean): CellPart[] {
  const { role, name, value, toggle, password, disabled } = node.element;
  if (password || toggle !== undefined) {
    return [{
      role,
      name: isCell || name === node.parent?.element.name ? "" : name,
      toggle,
      password,
      disabled,
    }];
  }
  if (FIELDS.has(role)) return [{ text: value ?? "" }];
  const isControl = isInteractive(node.element) && (!isCell || role === "button" || role === "hyperlink");
  if (isControl) return [{ role, name: isCell && value || name, disabled }];
  const inner = node.children.filter(isInView).flatMap((child) => partsOf(child, false));
  // A cell's own text is that of what it holds, or else a description of the cell.
  const hasControl = inner.some((part) => "role" in part);
  if (inner.length > 0 && (!value || hasControl)) return inner;
  return [{ text: isCell ? textOf(cellShown(node)) ?? UNKNOWN_TEXT : value ?? name }];
}

/** The cells under the headers that they lie beneath, if every one has its own. */
function underHeaders(cells: readonly Node[], headers: readonly Node[]): CellPart[][] {
  const columns = cells.map(({ visible }) => {
    const { x } = pointIn(visible);
    return headers.findIndex(({ visible: above }) => x >= above.x && x < above.x + above.width);
  });
  const parts = cells.map((cell) => partsOf(cell, true));
  if (columns.includes(-1)) return parts;
  return headers.map((_, column) => parts.filter((_, at) => columns[at] === column).flat());
}

function fold(table: Node): Folding {
  const [lines, folded] = [new Map<Node, TableLine>(), new Map<Node, Node>()];
  const add = (nodes: readonly Node[], line: TableLine): void => {
    const all = nodes.flatMap(subtree);
    const [first, ...rest] = all.filter(({ depth }) => depth !== undefined);
    if (!first || line.cells.length === 0) return;
    lines.set(first, { ...line, focused: all.some(({ element }) => element.focused) || undefined });
    for (const node of rest) folded.set(node, first);
  };
  const items = subtree(table).filter((node) => node.element.role === "headeritem" && isInView(node));
  const headers = items.filter(({ visible }) => visible.y === items[0]?.visible.y);
  // The items of a plain list keep their own rows.
  const rows = tableRows(table).map(({ item, cells }) => ({ holder: item, cells: cells.filter(isInView) }))
    .filter(({ cells }) =>
      cells.length > 0 && (headers.length > 0 || cells.some(({ element }) => element.cell))
    );
  if (rows.length === 0) return { lines, folded };
  add(headers, { cells: headers.map(({ element }) => [{ text: element.name }]), isHeader: true });
  for (const { holder, cells } of rows) {
    const { selected, toggle } = holder?.element ?? {};
    const own = underHeaders(cells, headers);
    if (toggle && !own.flat().some((part) => "toggle" in part)) {
      own[0]?.unshift({ role: "checkbox", name: "", toggle });
    }
    add(holder ? [holder] : cells, { cells: own, selected: selected || undefined });
  }
  return { lines, folded };
}

/** The line that starts at the node, or `folded` if an earlier line stands for it. Nothing outside a table's rows. */
export function tableLineAt(node: Node): TableLine | "folded" | undefined {
  const table = tableAround(node);
  const folding = table && foldings.getOrInsertComputed(table, fold);
  return folding?.lines.get(node) ?? (folding?.folded.has(node) ? "folded" : undefined);
}

/** The changes with those in a table's row made one: that of the node at which the row's line starts. */
export function asTableLines(changes: readonly Change[]): Change[] {
  const startOf = (node: Node): Node | undefined => {
    const table = tableAround(node);
    const folding = table && foldings.getOrInsertComputed(table, fold);
    return folding?.lines.has(node) ? node : folding?.folded.get(node);
  };
  const told = new Set(changes.flatMap((change) => change.kind === "added" ? [change.node] : []));
  return changes.flatMap((change): Change[] => {
    const start = change.kind === "changed" || change.kind === "added" ? startOf(change.node) : undefined;
    if (!start || (change.kind === "added" && change.node === start)) return [change];
    if (told.has(start)) return [];
    told.add(start);
    return [{ kind: "changed", node: start, was: start }];
  });
}
