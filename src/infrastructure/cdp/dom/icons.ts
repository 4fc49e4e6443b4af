/** Names for icons, which pages often leave without any. */
import { ancestorsOf, nodesUnder, type PageNode, squeeze, textOf } from "./page_node.ts";

/** How many levels above its arrow an item can lie. */
const EXPANDER_LEVELS = 5;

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

/** Whether the node is the wordless arrow of an item that opens and closes, as far as its markup tells. */
export function isExpander(node: PageNode): boolean {
  const item = ancestorsOf(node).slice(0, EXPANDER_LEVELS).find(({ attributes }) =>
    "aria-expanded" in attributes
  );
  if (!item || !/^(treeitem|row|gridcell)$/.test(item.attributes.role ?? "") || textOf(node).length > 1) {
    return false;
  }
  const classes = nodesUnder(node).map(({ attributes }) => attributes.class ?? "").join(" ");
  return "aria-expanded" in node.attributes ||
    /expan|collaps|contract|toggle|switcher|twist|caret|chevron|arrow/i.test(classes);
}
