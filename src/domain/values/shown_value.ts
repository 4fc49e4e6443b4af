import { cellText } from "../table/rows_in_view.ts";
import { CHOICE_LISTS } from "../tree/roles.ts";
import { type Node, outwards, subtree } from "../tree/view.ts";

/** The field whose value an option is: a radio button's group, or an item's list or tree. Else the node itself. */
export function holderOfValue(node: Node): Node {
  const { element: { role, selected }, parent } = node;
  if (selected === undefined) return node;
  if (role !== "radiobutton") {
    return outwards(node).find(({ element }) => CHOICE_LISTS.has(element.role)) ?? node;
  }
  const isPart = ({ element: { role } }: Node): boolean => role === "radiobutton" || role === "text";
  return parent?.parent && parent.children.every(isPart) ? parent : node;
}

/** The options that are selected in a list, a tree, a tab strip or a group of radio buttons. */
export function selectedOptions(node: Node): Node[] {
  return subtree(node).slice(1).filter(({ element }) => element.selected);
}

/** What a control holds, as one text by which a change can be told. Nothing if it holds no value that can be seen. */
export function shownValue(node: Node): string | undefined {
  const { role, password, cell, toggle, chosen, range, value, selected, entry } = node.element;
  // An editor's value is only the lines that it has in view.
  if (password || entry === "editor") return undefined;
  if (role === "radiobutton") return selected ? "checked" : "unchecked";
  if (toggle && !value) return toggle;
  if (cell) return toggle ?? cellText(node);
  if (range) return String(range.value);
  if (toggle) return toggle === "unchecked" ? toggle : value;
  const radios = selectedOptions(node).filter(({ element }) => element.role === "radiobutton");
  return chosen?.join(", ") || (value ?? (radios.map(({ element }) => element.name).join(", ") || undefined));
}
