/** What a person would call a node, where the accessibility tree's name is missing or says something else. */
import type { Facts } from "../dom/facts.ts";
import { iconName } from "../dom/icons.ts";
import { ancestorsOf, type PageNode, referredTo, textOf } from "../dom/page_node.ts";

/** A tree item's own words, without those of its children and of its icons. */
function captionOf(item: PageNode): string {
  const isOwn = ({ attributes }: PageNode): boolean => !/^(group|treeitem)$/.test(attributes.role ?? "");
  const prune = (node: PageNode): PageNode => ({ ...node, children: node.children.filter(isOwn).map(prune) });
  return textOf(prune(item));
}

/** A select that replaces a hidden field goes by that field's label. Some call themselves by their choice. */
function selectName(node: PageNode, name: string): string {
  const { replaces } = node.widget ?? {};
  const label = node.label ?? replaces?.label;
  const words = label &&
    textOf({ ...label, children: label.children.filter((it) => !it.holdsControls && it !== node) });
  if (words && node.tag !== "input" && !node.attributes["aria-label"]) return words;
  const labels = referredTo(node, "aria-labelledby");
  const captions = labels.filter((it) => it !== node && !ancestorsOf(it).includes(node));
  const own = captions.length < labels.length ? captions.map(textOf).join(" ") : name;
  return own || words || replaces?.attributes["aria-label"] || replaces?.attributes.title || "";
}

/** The node's name. The top document has none: its title is in the header, and its label must outlast a new title. */
export function nameOf(node: PageNode, { name, role }: Facts): string {
  const { tag, attributes, parent, widget, part } = node;
  if (tag === "#document") {
    return parent ? parent.attributes["aria-label"] || parent.attributes.title || name : "";
  }
  if (widget?.kind === "select" && role === "combobox") return selectName(node, name);
  if (role === "columnheader") return textOf(node) || name;
  if (part === "option" && role !== "treeitem") return textOf(node) || name;
  if (role === "treeitem" && !attributes["aria-label"]) return captionOf(node) || name;
  return name || (/^(button|link|menuitem|tab)$/.test(role) ? iconName(node) : "");
}
