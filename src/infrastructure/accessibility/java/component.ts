/** Java's objects in their places. An id is the path from the window, so any reader can find the object again. */
import { intersection, type Rect } from "../../../domain/geometry.ts";
import type { Role } from "../../../domain/tree/roles.ts";
import { noteAnswer } from "../../system/readers/progress.ts";
import { windowId } from "../core/control.ts";
import type { Bridge, Info, JavaObject } from "./bridge/bridge.ts";

/** A Swing or AWT component, or an item of one, during one call. */
export interface Component {
  readonly bridge: Bridge;
  readonly object: JavaObject;
  readonly info: Info;
  readonly id: string;
  readonly role: Role;
  /** Its position among its parent's children. */
  readonly index: number;
  readonly parent?: Component;
}

/** By `AccessibleRole`. Any other is a pane. */
const ROLES: ReadonlyMap<string, Role> = new Map([
  ["push button", "button"],
  ["toggle button", "button"],
  ["check box", "checkbox"],
  ["radio button", "radiobutton"],
  ["combo box", "combobox"],
  ["text", "edit"],
  ["password text", "edit"],
  ["label", "text"],
  ["icon", "image"],
  ["hyperlink", "hyperlink"],
  ["list", "list"],
  ["tree", "tree"],
  ["table", "table"],
  ["page tab list", "tab"],
  ["page tab", "tabitem"],
  ["menu bar", "menubar"],
  ["popup menu", "menu"],
  ["menu", "menuitem"],
  ["menu item", "menuitem"],
  ["separator", "separator"],
  ["slider", "slider"],
  ["spinbox", "spinner"],
  ["scroll bar", "scrollbar"],
  ["progress bar", "progressbar"],
  ["tool bar", "toolbar"],
  ["tool tip", "tooltip"],
  ["status bar", "statusbar"],
  ["internal frame", "window"],
  ["desktop icon", "window"],
]);

/** The role that Java's own word stands for. */
export function roleNamedByJava(role: string): Role {
  return ROLES.get(role) ?? "pane";
}

/** An item has the role of whatever draws it, so its place decides. */
function roleOf({ role, states }: Info, parent: Component): Role {
  if (parent.role === "list") return "listitem";
  if (parent.role === "tree" || parent.role === "treeitem") return "treeitem";
  const own = roleNamedByJava(role);
  if (parent.role === "menu" && (own === "checkbox" || own === "radiobutton")) return "menuitem";
  return own === "edit" && states.has("multiple line") ? "document" : own;
}

/** The window's own component. */
export function rootOf(bridge: Bridge): Component {
  return { bridge, ...bridge.root, id: windowId(bridge.window), role: "window", index: 0 };
}

/** The child at a position, unless it has just gone. */
export function childAt(parent: Component, index: number): Component | undefined {
  const { bridge } = parent;
  const object = bridge.child(parent.object, index);
  if (!object) return undefined;
  const info = bridge.info(object);
  noteAnswer();
  bridge.letGo(`${parent.id}/${index}`);
  return { bridge, object, info, id: `${parent.id}/${index}`, role: roleOf(info, parent), index, parent };
}

/** What is remembered of a component from one call to the next. */
export type Known = Pick<Component, "id" | "index" | "info" | "role">;

/** A panel as it was last read. Java is asked for its object only if that is used. */
export function recalled(parent: Component, { id, index, info, role }: Known): Component {
  const { bridge } = parent;
  return {
    bridge,
    get object(): JavaObject {
      return bridge.heldChild(id, () => parent.object, index);
    },
    info,
    id,
    role,
    index,
    parent,
  };
}

/** Whether the children lie over one another. They are listed from the front, so their positions keep changing. */
export function isLayered({ info: { role } }: Pick<Known, "info">): boolean {
  return role === "layered pane" || role === "desktop pane";
}

/** Layers from the back. Inner windows are known by their titles, twins by where they lie; the rest by their turn. */
function withLayerIds(parent: Component, layers: readonly Component[]): Component[] {
  const windows = layers.filter(({ role }) => role === "window");
  let others = 0;
  return layers.toReversed().map((layer) => {
    const { name, bounds } = layer.info;
    const hasTwin = windows.some((other) => other !== layer && other.info.name === name);
    const key = layer.role === "window"
      ? `w${name.replaceAll("/", "|")}${hasTwin ? `@${bounds.x},${bounds.y}` : ""}`
      : others++;
    return { ...layer, id: `${parent.id}/${key}` };
  });
}

/** All of the children that there is time for. */
export function childrenOf(parent: Component): Component[] {
  const children: Component[] = [];
  for (let index = 0; index < parent.info.childCount && !parent.bridge.late; index++) {
    const child = childAt(parent, index);
    if (child) children.push(child);
  }
  if (!isLayered(parent)) return children;
  const layers = withLayerIds(parent, children);
  for (const { id } of layers) parent.bridge.letGo(id);
  return layers;
}

/** The child whose id ends in `key`. */
export function childBy(parent: Component, key: string): Component | undefined {
  if (isLayered(parent)) return childrenOf(parent).find(({ id }) => id === `${parent.id}/${key}`);
  return Number(key) < parent.info.childCount ? childAt(parent, Number(key)) : undefined;
}

/** The component and those around it, from the inside out. */
export function ancestry(component: Component): Component[] {
  return [component, ...component.parent ? ancestry(component.parent) : []];
}

/** The viewports that the component scrolls in, from the inside out. A popup floats free of its owner's. */
export function viewportsAround(component: Component): Component[] {
  const { parent } = component;
  if (!parent || component.role === "menu") return [];
  return [...parent.info.role === "viewport" ? [parent] : [], ...viewportsAround(parent)];
}

/** The part of `bounds`, which lie in the component, that is not scrolled out of sight. */
export function unscrolled(component: Component, bounds: Rect = component.info.bounds): Rect {
  return viewportsAround(component).reduce((rest, { info }) => intersection(rest, info.bounds), bounds);
}
