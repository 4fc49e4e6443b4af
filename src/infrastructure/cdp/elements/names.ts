/** What a person would call a node, where the accessibility tree's name is missing or says something else. */
import type { Facts } from "../dom/facts.ts";
import { ancestorsOf, nodesUnder, type PageNode, referredTo, squeeze, textOf } from "../dom/page_node.ts";

/** The classes of an icon that say its weight or size, and not what it shows. */
const ICON_STYLE =
  /-(solid|regular|light|thin|duotone|brands|sharp|outlined?|fw|xs|sm|md|lg|xl|\d+x|small|medium|large|spin|root|only|left|right|button|btn)$/i;

function iconClass({ tag, attributes }: PageNode): string | undefined {
  const classes = attributes.class?.split(/\s+/) ?? [];
  const isIcon = (name: string): boolean =>
    /icon/i.test(name) || tag === "i" || tag === "svg" || classes.includes(name.split("-")[0] ?? "");
  const named = classes.filter((name) =>
    /^[a-z]+(-+[a-z]+\d?)+$/i.test(name) && isIcon(name) && !/^btn/.test(name)
  );
  return named.findLast((name) => !ICON_STYLE.test(name) || /(arrow|chevron|caret|angle)-/.test(name));
}

/** The name of a control that shows only an icon: a title, else what the markup calls the icon. */
export function iconName(node: PageNode): string {
  const parts = nodesUnder(node).filter(({ tag }) => tag !== "#text");
  const clues: ((part: PageNode) => string | undefined)[] = [
    ({ attributes }) => attributes.title ?? attributes["aria-label"],
    ({ attributes }) => attributes["data-icon"],
    ({ tag, attributes }) =>
      tag === "use" ? (attributes.href ?? attributes["xlink:href"])?.split("#")[1] : undefined,
    iconClass,
  ];
  return squeeze(clues.flatMap((clue) => parts.map(clue)).find(Boolean) ?? "");
}

/** A tree item's own words, without those of its children and of its icons. */
function captionOf(item: PageNode): string {
  const isOwn = ({ attributes }: PageNode): boolean => !/^(group|treeitem)$/.test(attributes.role ?? "");
  const prune = (node: PageNode): PageNode => ({ ...node, children: node.children.filter(isOwn).map(prune) });
  return textOf(prune(item));
}

/** A select that replaces a hidden field goes by that field's label. Some call themselves by their choice. */
function selectName(node: PageNode, name: string): string {
  const { replaces } = node.widget ?? {};
  const labels = referredTo(node, "aria-labelledby");
  const captions = labels.filter((label) => label !== node && !ancestorsOf(label).includes(node));
  const own = captions.length < labels.length ? captions.map(textOf).join(" ") : name;
  const label = replaces?.label &&
    textOf({
      ...replaces.label,
      children: replaces.label.children.filter((it) => !it.holdsControls && it !== node),
    });
  return own || label || replaces?.attributes["aria-label"] || replaces?.attributes.title || "";
}

/** The node's name. The top document has none: its title is in the header, and its label must outlast a new title. */
export function nameOf(node: PageNode, { name, role }: Facts): string {
  const { tag, attributes, parent, widget, part } = node;
  if (tag === "#document") {
    return parent ? parent.attributes["aria-label"] || parent.attributes.title || name : "";
  }
  if (widget?.kind === "select" && role === "combobox") return selectName(node, name);
  if (part === "option" && role !== "treeitem") return textOf(node) || name;
  if (role === "treeitem" && !attributes["aria-label"]) return captionOf(node) || name;
  return name || (/^(button|link|menuitem|tab)$/.test(role) ? iconName(node) : "");
}
