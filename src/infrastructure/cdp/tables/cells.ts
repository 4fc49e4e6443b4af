/** What the cells of a page's table hold. */
import { type Cell, SECRET, tickCell, UNKNOWN } from "../../../domain/table/cell.ts";
import { hasArea } from "../../../domain/geometry.ts";
import { type Facts, readFacts } from "../dom/facts.ts";
import { iconName } from "../dom/icons.ts";
import { isInput, isVisible, outermost, type PageNode, textOf } from "../dom/page_node.ts";
import { chosenIn } from "../dom/select_widget.ts";

/** Whether the node is a check box or a radio button, native or not. */
export function isTick(node: PageNode): boolean {
  return isInput(node, "checkbox") || isInput(node, "radio") || "aria-checked" in node.attributes;
}

/** The fields in a cell. A widget counts as one, and so does a cell that is itself a tick. */
export function fieldsIn(cell: PageNode): PageNode[] {
  const isField = (it: PageNode): boolean =>
    /^(input|select|textarea)$/.test(it.tag) || isTick(it) || !!it.widget;
  const inside = (node: PageNode): PageNode[] =>
    isField(node) ? [node] : node.children.filter(({ drawn }) => drawn).flatMap(inside);
  return inside(cell).filter((it) => it.part !== "frame");
}

function heldBy(field: PageNode, facts: Facts | undefined): Cell {
  if (facts?.secret || isInput(field, "password")) return SECRET;
  if (field.widget) return field.widget.search?.value || chosenIn(field.widget).join(", ");
  const checked = facts?.states.checked ?? field.attributes["aria-checked"];
  if (checked) return tickCell(checked === "true" ? "checked" : checked === "mixed" ? "mixed" : "unchecked");
  if (!facts || isTick(field)) return UNKNOWN;
  return facts.value ?? (facts.role === "button" ? facts.name : "");
}

function wordsIn(cell: PageNode, isLeftOut: (node: PageNode) => boolean): string {
  const prune = (node: PageNode): PageNode => ({
    ...node,
    faint: false,
    children: node.children.filter((it) => !isLeftOut(it)).map(prune),
  });
  return textOf(prune(cell));
}

/** The words that a cell shows, without those of its fields. */
export function cellWords(cell: PageNode): string {
  return wordsIn(cell, (it) => it.faint || it.part === "value" || /^(select|textarea)$/.test(it.tag));
}

/** The pictures in a cell, and the elements that draw a glyph of an icon font. */
function picturesIn(cell: PageNode): PageNode[] {
  const drawsGlyph = ({ tag, text }: PageNode): boolean => tag.startsWith("::") && text.trim() !== "";
  return outermost(cell, (it) => /^(svg|img|canvas)$/.test(it.tag) || it.children.some(drawsGlyph))
    .filter((it) => isVisible(it) && hasArea(it.bounds));
}

/** A font icon's class says which glyph it is. That of any other picture can be the same for yes and for no. */
function pictureName(picture: PageNode, facts: Facts | undefined): Cell {
  const { title, "aria-label": label, "data-icon": icon } = picture.attributes;
  const isGlyph = !/^(svg|img|canvas)$/.test(picture.tag);
  return facts?.name || title || label || icon || (isGlyph && iconName(picture)) || UNKNOWN;
}

/** What stands in a cell that shows no words: a text for screen readers, or pictures. */
function signsIn(cell: PageNode, facts: ReadonlyMap<PageNode, Facts>): Cell[] {
  const spoken = wordsIn(cell, () => false);
  return spoken ? [spoken] : picturesIn(cell).map((picture) => pictureName(picture, facts.get(picture)));
}

/** What the cell's fields hold, and its words. */
export function piecesOf(cell: PageNode, facts: ReadonlyMap<PageNode, Facts>): Cell[] {
  const fields = fieldsIn(cell);
  const words = cellWords(cell);
  return [
    ...fields.map((field) => heldBy(field, facts.get(field))),
    ...words || fields.length > 0 ? [words] : signsIn(cell, facts),
  ];
}

/** What each of the cells holds. */
export async function readCells(cells: readonly PageNode[]): Promise<Map<PageNode, Cell[]>> {
  const facts = await readFacts(
    cells.flatMap((cell) => [...fieldsIn(cell), ...cellWords(cell) === "" ? picturesIn(cell) : []]),
  );
  return new Map(cells.map((cell) => [cell, piecesOf(cell, facts)]));
}
