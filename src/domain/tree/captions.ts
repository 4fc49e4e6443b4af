import type { Element } from "./element.ts";
import { contains, pointIn } from "../geometry.ts";
import { captionsOf, LONGEST_CAPTION } from "./field_captions.ts";
import { isObjectName, shownName } from "./object_names.ts";
import { isInteractive, wrapsControl } from "./relevance.ts";
import { COMPOUNDS, INTERACTIVE, ITEMS, roles } from "./roles.ts";

/** Controls whose caption is a separate piece of text. */
const FIELDS = roles("edit", "combobox", "list", "tree", "slider", "spinner", "document");

export function isField({ role, entry }: Element): boolean {
  return FIELDS.has(role) || entry === "dateText";
}

/** The texts among some siblings, and the one that each field has as its caption. */
interface Captions {
  readonly texts: readonly Element[];
  readonly ofField: ReadonlyMap<Element, Element>;
}

/** The name that a field takes from its caption, if it has none that can be trusted. */
function fieldName(field: Element, { texts, ofField }: Captions): string | undefined {
  const { name, handle } = field;
  // A classic field is named after the label that was created before it, which need not be the one beside it.
  const guess = handle === undefined
    ? undefined
    : texts.find((text) => text.handle !== undefined && text.name === name);
  if (name.trim() !== "" && !guess && !field.nameIsRemote) return undefined;
  const isWrong = name.length > LONGEST_CAPTION || ofField.values().some((text) => text === guess);
  return ofField.get(field)?.name ?? (isWrong ? "" : undefined);
}

/** The name that a control takes from the text beside it or inside it, if it has none that can be trusted. */
function captionFor(element: Element, captions: Captions): string | undefined {
  if (isField(element)) {
    const hint = element.name.trim() === "" && !element.invalid ? element.hint?.text : undefined;
    return fieldName(element, captions) ?? (hint && hint.length <= LONGEST_CAPTION ? hint : undefined);
  }
  const { role, name, children } = element;
  const nameless = name.trim() === "";
  if (nameless && role === "image") return element.hint?.text;
  if (!nameless || !INTERACTIVE.has(role)) return undefined;
  const inner = children.find((child) => (child.role === "text" || child.role === "image") && child.name)
    ?.name;
  // An icon font's glyph is a character of the private use area.
  return inner !== undefined && !/^\p{Co}+$/u.test(inner) ? inner : element.hint?.text ?? inner;
}

/** WPF calls a cell that has no text by its row's name and its column's index; its header says more. */
function columnOf(
  { role, name, cell, value, bounds }: Element,
  { row, rows }: { row: Element; rows: readonly Element[] },
): string | undefined {
  const isMadeUp = value === "" || name === "" ||
    (row.bound === true && name !== value && name.includes(`${row.name}, `));
  if (role !== "custom" || !cell || !isMadeUp) return undefined;
  const headers = rows.flatMap((row) => row.role === "header" ? row.children : []);
  const { x } = pointIn(bounds);
  return headers.find((header) => contains(header.bounds, { x, y: header.bounds.y }))?.name;
}

/** The texts that an item shows, without those of the items and buttons in it. */
function textsIn({ children }: Element): string[] {
  return children.flatMap((child) => {
    const { role, name, value, cell, password } = child;
    if (password || ITEMS.has(role) || role === "button" || role === "headeritem") return [];
    const own = role === "text" || role === "checkbox" ? name : cell || role === "edit" ? value : undefined;
    return own?.trim() ? [own] : textsIn(child);
  });
}

/** What an item goes by in place of its data object's name. A grid's empty row goes by nothing. */
function itemName(item: Element, parent: Element): string | undefined {
  const { bound, name, role, children } = item;
  if (!bound) return undefined;
  const isShared = [parent, ...parent.children].some((other) =>
    other !== item && other.bound && other.name === name
  );
  if (!isObjectName(name, { isShared })) return undefined;
  return shownName(name, textsIn(item), role) ??
    (role === "dataitem" && children.length > 0 ? "" : undefined);
}

/** The cells of a row that are only text, on one line. */
function cellsOf({ role, children }: Element, name: string): string | undefined {
  if (role !== "dataitem" && role !== "listitem") return undefined;
  const cells = children.filter((child) => child.role !== "image");
  const isText = (cell: Element): boolean => cell.role === "text" && !isInteractive(cell);
  // A row of folded cells can hold a check box besides.
  const folded = cells.filter((cell) => cell.folded);
  if (folded.length === 0 && (cells.length < 2 || !cells.every(isText))) return undefined;
  const texts = folded.length > 0 ? folded.map((cell) => cell.value ?? "") : cells.map((cell) => cell.name);
  const rest = texts.slice(texts[0] === name ? 1 : 0);
  return rest.some(Boolean) ? rest.join(" | ") : undefined;
}

/** The text of a cell that has no value of its own, as one from a template has none. */
function onlyText({ cell, value, children: [only, other] }: Element): string | undefined {
  return cell && value === "" && only?.role === "text" && !other ? only.name : undefined;
}

/** WPF lists a group's heading among its texts. That names a field only if none of the others is worded as a caption. */
function captionTexts({ role, name, bounds, children }: Element): Element[] {
  const texts = children.filter(({ role }) => role === "text");
  const [first, ...others] = texts;
  const isHeading = role === "group" && first?.name === name &&
    first.bounds.y - bounds.y < first.bounds.height / 2;
  const isCaption = ({ name }: Element): boolean => /^(?!\p{Ll})\p{L}[^.!?]{0,30}$/u.test(name);
  return isHeading && others.some(isCaption) ? others : texts;
}

/**
 * An element's children as a person takes them: named by their captions, with the value and focus of the field
 * inside them, and a row with its cells as its value. `outer` is what lies beside the element itself.
 */
export function perceivedChildren(parent: Element, outer: readonly Element[]): Element[] {
  const { children } = parent;
  const texts = captionTexts(parent);
  const captions = { texts, ofField: captionsOf(children.filter(isField), texts) };
  return children.map((element) => {
    if (wrapsControl(parent)) {
      const name = element.name || (captionFor(element, captions) ?? parent.name);
      return { ...element, name, focused: element.focused ?? parent.focused };
    }
    const name = itemName(element, parent) ?? captionFor(element, captions) ??
      columnOf(element, { row: parent, rows: outer });
    const field = COMPOUNDS.has(element.role)
      ? element.children.find(({ role }) => role === "edit")
      : undefined;
    const value = element.value ||
      (field?.value ?? cellsOf(element, name ?? element.name) ?? onlyText(element) ?? element.value);
    if (name === undefined && !field && value === element.value) return element;
    return { ...element, name: name ?? element.name, value, focused: element.focused ?? field?.focused };
  });
}
