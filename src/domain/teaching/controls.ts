/** Which control a person means by a point or by the keyboard's focus, and what a field holds. */
import { contains, hasArea, type Point, pointIn } from "../geometry.ts";
import { isTextField } from "../input/text_fields.ts";
import { can, type Element } from "../tree/element.ts";
import { isInteractive } from "../tree/relevance.ts";
import { COMPOUNDS, ITEMS, roles } from "../tree/roles.ts";
import { cellText, rowHolding } from "../table/rows_in_view.ts";
import { type Node, nodeAt, outwards, type Snapshot } from "../tree/view.ts";
import type { Look } from "./timeline.ts";

/** What is pressed for what it does, even inside a cell. */
const PRESSED = roles("button", "splitbutton", "hyperlink", "menuitem");

/** Whether it is a command of a menu or an option of a drop-down, which lie over the rest of the window. */
function floats(node: Node): boolean {
  return outwards(node).some(({ element: { role, expanded } }, level) =>
    role === "menuitem" || (level > 0 && role === "combobox" && expanded)
  );
}

/** The innermost element on top at a point of a window. A popup's elements can be in its owner's view. */
export function nodeUnder({ views }: Snapshot, handle: number, point: Point): Node | undefined {
  const own = views.find(({ window }) => window.handle === handle);
  const borrowed = own?.window.kind === "popup" ? views.flatMap(({ nodes }) => nodes).filter(floats) : [];
  const under = [...own?.nodes ?? [], ...borrowed].filter(({ visible }) => contains(visible, point));
  const onTop = [under.filter(floats), under.filter((node) => outwards(node).some(isUsable)), under]
    .find(({ length }) => length > 0);
  const area = ({ visible }: Node): number => visible.width * visible.height;
  return onTop?.reduce((best, node) => area(node) <= area(best) ? node : best);
}

function isUsable({ element, parent }: Node): boolean {
  return parent !== undefined && isInteractive(element);
}

function isCompound({ role, entry }: Element): boolean {
  return COMPOUNDS.has(role) || role === "calendar" || entry === "dateText" || entry === "dateParts";
}

/** Whether the node is a cell of a grid, and not an item that has a place in one. */
export function isCell(node: Node): boolean {
  return node.element.cell !== undefined && (rowHolding(node)?.cells.includes(node) ?? false);
}

/** The cell that an editor lies over. Some grids keep their editor beside their rows, and not in them. */
function cellBeneath(editor: Node): Node | undefined {
  const grid = outwards(editor).find(({ element }) => can(element, "grid") || element.role === "table");
  const point = pointIn(editor.element.bounds);
  const cells = (node: Node): Node[] => isCell(node) ? [node] : node.children.flatMap(cells);
  return grid && cells(grid).find(({ element }) => contains(element.bounds, point));
}

/** The control that the node is, or is a part of. */
export function controlAround(node: Node): Node | undefined {
  const chain = outwards(node);
  const compound = chain.findLast(({ element }) => isCompound(element));
  const used = compound ?? chain.find(isUsable);
  if (used && (PRESSED.has(used.element.role) || used.element.role === "scrollbar")) return used;
  return chain.findLast(isCell) ?? (used && isField(used) ? cellBeneath(used) : undefined) ?? used;
}

/** Whether a person gives the control a value, and does not press it for what it does. */
export function isField(node: Node): boolean {
  const { element } = node;
  if (element.role === "scrollbar" || element.role === "menuitem") return false;
  if (isTextField(element)) return !element.readOnly || !!element.password;
  return isCompound(element) || element.role === "radiobutton" || element.toggle !== undefined ||
    isCell(node);
}

/** Whether it is chosen among its like: an item, a tab, or a cell that stands for its row. */
export function isChoice(node: Node): boolean {
  return ITEMS.has(node.element.role) || node.element.role === "tabitem" || isCell(node);
}

/** The same for one control in every look. A cell goes by its place, since its editor may replace it. */
export function identityOf(node: Node): string {
  const { cell } = node.element;
  const table = isCell(node) ? rowHolding(node)?.table : undefined;
  return [node.locator.window, table ? [table.locator.id, cell?.row, cell?.column] : node.locator.id].join(
    " ",
  );
}

const fieldsBySnapshot = new WeakMap<Snapshot, Map<string, Node>>();

/** The fields on show, by their identity. */
export function fieldsIn(snapshot: Snapshot): ReadonlyMap<string, Node> {
  return fieldsBySnapshot.getOrInsertComputed(snapshot, () => {
    const fields = snapshot.views.flatMap(({ nodes }) => nodes)
      .filter((node) => hasArea(node.visible) && isField(node) && controlAround(node) === node);
    return new Map(fields.map((node) => [identityOf(node), node]));
  });
}

/** The control that had the keyboard. An editor that the snapshot does not hold yet counts as what it lies over. */
export function focusedControl({ snapshot, focus }: Look): Node | undefined {
  if (!focus) return undefined;
  const known = nodeAt(snapshot, focus.locator);
  if (known) return controlAround(known) ?? known;
  const beneath = nodeUnder(snapshot, focus.locator.window, pointIn(focus.element.bounds));
  const control = beneath && controlAround(beneath);
  return control && (isCell(control) || isCompound(control.element)) ? control : undefined;
}

/** What a field holds, as `set` would be given it. A password is empty. */
export function valueOf(node: Node): string {
  const { role, value, toggle, selected, range, password } = node.element;
  if (password) return "";
  if (isCell(node)) return cellText(node);
  if (role === "radiobutton") return selected || toggle === "checked" ? "checked" : "unchecked";
  if (toggle && !isCompound(node.element)) return toggle;
  if (range) return String(Number(range.value.toPrecision(10)));
  return value || node.children.find(({ element }) => element.role === "edit")?.element.value || "";
}

/** What the field with this identity held, if the look tells. */
export function valueIn(look: Look, identity: string): string | undefined {
  const focused = focusedControl(look);
  const { element } = look.focus ?? {};
  if (focused && element && identityOf(focused) === identity) {
    if (element.password) return "";
    if (element.role === "checkbox") return element.toggle;
    if (element.role === "edit" && element.value !== undefined && !focused.element.range) {
      return element.value;
    }
  }
  const node = look.focusOnly ? undefined : fieldsIn(look.snapshot).get(identity);
  return node && valueOf(node);
}
