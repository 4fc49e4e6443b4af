/** What a cell of a table holds, and how that follows from the controls in it. */
import { HIDDEN } from "../text.ts";
import type { Element } from "../tree/element.ts";
import { roles } from "../tree/roles.ts";

/** The state of a check box. */
export type Tick = NonNullable<Element["toggle"]>;

/** One cell. An empty one is the empty string; one that could not be read is unknown, which is not the same. */
export type Cell =
  | string
  | { readonly kind: "tick"; readonly tick: Tick }
  /** Several things side by side, each of which can name the row. */
  | { readonly kind: "parts"; readonly text: string; readonly parts: readonly string[] }
  | { readonly kind: "secret" }
  | { readonly kind: "unknown" };

export const SECRET: Cell = { kind: "secret" };
export const UNKNOWN: Cell = { kind: "unknown" };

/** What stands for an unknown cell where there has to be a text. */
export const UNKNOWN_TEXT = "<unknown>";

/** A cell that is a check box. */
export function tickCell(tick: Tick): Cell {
  return { kind: "tick", tick };
}

/** The cell's text, or null if it is unknown. */
export function textOf(cell: Cell): string | null {
  if (typeof cell === "string") return cell;
  switch (cell.kind) {
    case "tick":
      return cell.tick;
    case "parts":
      return cell.text;
    case "secret":
      return HIDDEN;
    case "unknown":
      return null;
  }
}

/** The state of a cell that is a check box and nothing else. */
export function tickOf(cell: Cell): Tick | undefined {
  return typeof cell !== "string" && cell.kind === "tick" ? cell.tick : undefined;
}

/** The texts by which the cell can name its row. */
export function namesOf(cell: Cell): readonly string[] {
  if (typeof cell === "string") return [cell];
  return cell.kind === "parts" ? [cell.text, ...cell.parts] : cell.kind === "tick" ? [cell.tick] : [];
}

/** One cell for things that stand side by side. It is unknown if any of them is. */
export function joined(pieces: readonly Cell[], separator = " "): Cell {
  const shown = pieces.filter((piece) => textOf(piece)?.trim() !== "");
  if (shown.length <= 1) return shown[0] ?? "";
  const parts = shown.map(textOf).filter((text) => text !== null);
  return parts.length < shown.length ? UNKNOWN : { kind: "parts", text: parts.join(separator), parts };
}

/** A cell, or a control in one, as far as it decides what the cell shows. */
export interface Content
  extends Pick<Element, "role" | "name" | "value" | "toggle" | "selected" | "password" | "range"> {
  readonly children: readonly Content[];
}

/** Controls that show their value, and controls that show their name. */
const FIELDS = roles("edit", "combobox", "spinner", "slider", "progressbar", "document");
const CAPTIONED = roles("text", "hyperlink", "button", "splitbutton", "image");

/** The state of a check box or a radio button. */
export function tickIn({ role, toggle, selected }: Content): Tick | undefined {
  return toggle ??
    (role !== "radiobutton" || selected === undefined ? undefined : selected ? "checked" : "unchecked");
}

/** What the controls inside `holder` show, in order. */
export function piecesIn(holder: Content): Cell[] {
  const options = holder.children.filter(({ role, name }) => role === "radiobutton" && name !== "");
  return holder.children.flatMap((control): Cell[] => {
    const { role, name, value, password, range, selected } = control;
    if (password) return [SECRET];
    // A set of radio buttons shows the one that is chosen.
    if (options.length > 1 && options.includes(control)) return selected ? [name] : [];
    const tick = tickIn(control);
    // A box without a caption can have borrowed its cell's name.
    if (tick) return [tickCell(tick), ...name !== "" && name !== holder.name ? [name] : []];
    if (FIELDS.has(role)) return [value ?? range?.value.toString() ?? UNKNOWN];
    if (role === "scrollbar" || role === "thumb") return [];
    return CAPTIONED.has(role) && name.trim() !== "" ? [name] : piecesIn(control);
  });
}

/** What a cell shows. Its own value counts for less than a box or a list in it, for which that value can be a key. */
export function cellOf(cell: Content): Cell {
  const { role, name, value, password, children } = cell;
  if (password) return SECRET;
  const tick = tickIn(cell);
  if (tick) return tickCell(tick);
  if (CAPTIONED.has(role)) return name || value || "";
  const isChoice = children.some((child) => child.role === "combobox" || tickIn(child));
  if (value && !isChoice) return value;
  const pieces = piecesIn(cell);
  if (pieces.length > 0) return joined(pieces);
  // A picture without a name shows something all the same.
  return children.some((child) => child.role === "image") ? UNKNOWN : value ?? name;
}
