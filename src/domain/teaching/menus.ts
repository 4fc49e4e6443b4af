/** The way to a command in the menus that are open. */
import { hasArea } from "../geometry.ts";
import { type Node, outwards, type Snapshot } from "../tree/view.ts";
import { withHandle } from "../windows/window.ts";

function isItem({ element }: Node): boolean {
  return element.role === "menuitem";
}

function itemsOnShow({ views }: Snapshot): Node[] {
  return views.flatMap(({ nodes }) => nodes).filter((node) => isItem(node) && hasArea(node.visible));
}

/** Whether the item is in a menu that has dropped down, and not on a bar. */
export function isDropped(item: Node, { windows }: Snapshot): boolean {
  return outwards(item.parent).some(isItem) || withHandle(windows, item.locator.window)?.kind === "popup";
}

/** Whether keys go to a menu. */
export function isMenuOpen(snapshot: Snapshot): boolean {
  return itemsOnShow(snapshot).some((item) => item.element.focused || isDropped(item, snapshot));
}

/** Whether choosing the item only opens a menu. */
export function opensMenu({ element }: Node): boolean {
  return element.expanded !== undefined;
}

/**
 * The names from the first menu to the item. Where each menu is a window of its own, the items that lead to it are
 * those that are expanded or, if the toolkit does not say, those that were `pressed`.
 */
export function pathTo(item: Node, snapshot: Snapshot, pressed: readonly string[]): string[] {
  const chain = outwards(item).filter(isItem).reverse();
  const nameOf = ({ element }: Node): string => element.name.replace(/\t.*/s, "");
  const own = chain.map(nameOf);
  const [first = item] = chain;
  if (!isDropped(first, snapshot)) return own;
  const order = ({ locator }: Node): number =>
    snapshot.views.findIndex(({ window }) => window.handle === locator.window);
  const expanded = itemsOnShow(snapshot).filter((other) =>
    other.element.expanded && order(other) < order(first)
  );
  return [
    ...expanded.length > 0 ? expanded.map(nameOf) : pressed.filter((name) => !own.includes(name)),
    ...own,
  ];
}
