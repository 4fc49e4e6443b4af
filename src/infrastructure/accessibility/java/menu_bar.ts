/** A Swing menu bar, whose menus list their items while they are closed. */
import type { MenuEntry } from "../../../domain/ports/tree.ts";
import { childrenOf, type Component } from "./component.ts";

/** The roles of what lies between a window and its menu bar. */
const ABOVE_BAR = new Set(["root pane", "layered pane"]);

function barIn(component: Component): Component | undefined {
  const children = childrenOf(component);
  const holder = children.find(({ info }) => ABOVE_BAR.has(info.role));
  return children.find(({ role }) => role === "menubar") ?? (holder && barIn(holder));
}

function entriesOf(menu: Component): MenuEntry[] {
  const isItem = ({ info: { role, states } }: Component): boolean =>
    states.has("visible") && ["menu", "menu item", "check box", "radio button"].includes(role);
  return menu.bridge.briefly(() =>
    childrenOf(menu).filter(isItem).map((item): MenuEntry => {
      const { name, role, states } = item.info;
      const disabled = !states.has("enabled");
      return role === "menu"
        ? { name, disabled, items: entriesOf(item) }
        : { name, disabled, checked: states.has("checked") };
    })
  );
}

/** All of the window's menus. Nothing if it has no menu bar, or there was not time for the whole of it. */
export function closedMenus(root: Component): MenuEntry[] | undefined {
  const bar = barIn(root);
  const entries = bar && entriesOf(bar);
  return root.bridge.late ? undefined : entries;
}
