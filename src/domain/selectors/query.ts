import { folded } from "../data_text.ts";
import { plainName } from "../plain_name.ts";
import type { ColumnKey } from "../table/columns.ts";
import type { RowKey } from "../table/row_key.ts";
import type { Element, Locator } from "../tree/element.ts";
import { ITEMS, type Role } from "../tree/roles.ts";

/** What a `row` or a `cell` step says. */
export type Part = { readonly kind: "row"; readonly key: RowKey } | {
  readonly kind: "cell";
  readonly key: ColumnKey;
};

/** What to look for. Every member that is given must match. */
export interface Query {
  role?: Role;
  name?: string;
  automationId?: string;
  /** Whether a part of the name or of the value will do. */
  loose?: boolean;
  /** A row or a cell of a table. No element matches this by itself. */
  part?: Part;
  /** The label that starts a chain, and the id of its element once that has been looked up. */
  label?: number;
  id?: string;
}

/** Whether the name of an element under `parent` is data, as those of items, cells and their texts are. */
export function namesData({ role, cell }: Pick<Element, "role" | "cell">, parent?: Locator): boolean {
  if (ITEMS.has(role) || cell) return true;
  return (role === "text" || role === "hyperlink") && parent !== undefined &&
    namesData(parent, parent.parent);
}

/** A test of whether an element is what `query` asks for. With its `parent`, the texts in an item count as data too. */
export function matches(query: Query): (element: Element, parent?: Locator) => boolean {
  const { part, label, id, name: wanted, loose } = query;
  if (label !== undefined) return (element) => element.id === id;
  if (part) return () => false;
  const [caption, data] = [plainName(wanted ?? ""), folded(wanted ?? "")];
  const isNamed = (element: Element, parent?: Locator): boolean => {
    const [reduce, text] = namesData(element, parent) ? [folded, data] : [plainName, caption];
    const { name, value = "" } = element;
    if (loose) return reduce(name).includes(text) || reduce(value).includes(text);
    // A command link has its note on the lines after its caption.
    return reduce(name) === text || (element.role === "button" && reduce(name.split("\n")[0] ?? "") === text);
  };
  return (element, parent) =>
    (query.role === undefined || element.role === query.role) &&
    (query.automationId === undefined || element.automationId === query.automationId) &&
    (wanted === undefined || isNamed(element, parent));
}
