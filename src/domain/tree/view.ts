import { gapIn } from "../coverage.ts";
import { formatRect, hasArea, NO_AREA, type Rect } from "../geometry.ts";
import type { Window } from "../windows/window.ts";
import { perceivedChildren } from "./captions.ts";
import { type Element, type Located, type Locator, locatorOf, type Scan, scrolls } from "./element.ts";
import { isObjectName } from "./object_names.ts";
import { readingOrder } from "./reading_order.ts";
import { captionsAmong, hidesChildren, isShown, wrapsControl } from "./relevance.ts";
import { COLLECTIONS } from "./roles.ts";
import type { ScanScope } from "./scan_scope.ts";
import { clipWithin, visiblePart } from "./visibility.ts";

/** An element in its place. Its name and value may be borrowed; its locator keeps the real one. */
export interface Node extends Located {
  readonly parent?: Node;
  readonly children: Node[];
  /** The part of it that can be seen. */
  readonly visible: Rect;
  /** How far its row is indented; absent if it gets no row. */
  readonly depth?: number;
}

/** One window as it was read. */
export interface View extends Readonly<Pick<Scan, "reused" | "atRest">> {
  readonly window: Window;
  /** In reading order, the window's own element first. Empty if the window could not be read. */
  readonly nodes: readonly Node[];
  /** Why some or all of it is missing, as a clause. */
  readonly partial?: string;
}

/** A window with its dialogs and popups, and the windows around them, at one moment. */
export interface Snapshot {
  readonly views: readonly View[];
  readonly windows: readonly Window[];
  /** What the read was for. Reading it again is for the same. */
  readonly scope?: ScanScope;
  /** Milliseconds that the read took. */
  readonly took?: number;
}

/** What a view depends on besides its own window. */
export interface Surroundings {
  /** The areas that can show anything: the monitors, or a tab's viewport. */
  readonly screens: readonly Rect[];
  /** What its owner's view shows already: an open menu can be both there and in a window of its own. */
  readonly taken: ReadonlySet<string>;
}

/** What makes two elements one to a person, whatever their ids. */
export function appearance({ role, name, bounds }: Element): string {
  return `${role} ${formatRect(bounds)} ${name}`;
}

/** Where the walk stands. */
interface Place {
  readonly parent?: Node;
  /** The nearest ancestor that has a row. */
  readonly holder?: Node;
  readonly clip?: Rect;
  readonly hidden: boolean;
  readonly inCalendar?: boolean;
  readonly captions: ReadonlySet<string>;
}

/** What holds a row and its headers, past any groups. */
function tableAround(node: Node | undefined): Node | undefined {
  return node?.element.role === "group" && node.parent ? tableAround(node.parent) : node;
}

/** Decides for each element of a scan how much of it is visible and whether it gets a row. */
export function viewOf(
  window: Window,
  { root, coverage, reused, atRest }: Scan,
  { screens, taken }: Surroundings,
): View {
  const nodes: Node[] = [];
  const add = (own: Element, element: Element, { parent, holder, clip, hidden, ...around }: Place): void => {
    if (parent && taken.has(appearance(own))) return;
    const visible = hidden ? NO_AREA : visiblePart(element, clip, screens);
    const shown = parent && hasArea(visible) &&
      isShown(element, { ...around, holder: holder?.element, window });
    const node: Node = {
      element,
      locator: locatorOf(own, parent?.locator ?? window.handle),
      parent,
      children: [],
      visible,
      depth: shown ? (holder?.depth ?? -1) + 1 : undefined,
    };
    nodes.push(node);
    parent?.children.push(node);
    const children = perceivedChildren(
      wrapsControl(own) ? element : own,
      tableAround(parent)?.element.children ?? [],
    );
    const inside: Place = {
      // A label can hold its words in a text of their own.
      captions: element.role === "text" ? around.captions : captionsAmong(children),
      parent: node,
      holder: shown ? node : holder,
      clip: parent ? clipWithin(element, clip) : window.bounds,
      inCalendar: around.inCalendar || element.role === "calendar",
      hidden: hidden || hidesChildren(element),
    };
    for (const at of readingOrder(own)) {
      const child = own.children[at];
      if (child) add(child, children[at] ?? child, inside);
    }
  };
  add(root, root, { hidden: false, captions: new Set() });
  return { window, nodes, partial: gapIn(coverage)?.partial, reused, atRest };
}

/** A node for an element that no view holds, such as one that is scrolled away. */
export function unseen(located: Located): Node {
  return { ...located, children: [], visible: NO_AREA };
}

/** The nodes that get a row. */
export function rowsOf(view: View): Node[] {
  return view.nodes.filter((node) => node.depth !== undefined);
}

/** The node and everything under it, in reading order. */
export function subtree(node: Node): Node[] {
  return [node, ...node.children.flatMap(subtree)];
}

/** The node and those that hold it, from the inside out. */
export function outwards(node: Node | undefined): Node[] {
  return node ? [node, ...outwards(node.parent)] : [];
}

/** Whether `inner` is `outer` or lies under it. */
export function isWithin(inner: Locator | undefined, outer: Locator): boolean {
  return inner !== undefined && (inner.id === outer.id || isWithin(inner.parent, outer));
}

/** Whether the node, or one inside it, had the focus when it was read. */
export function holdsFocus(node: Node): boolean {
  return subtree(node).some(({ element }) => element.focused);
}

/** The node that `locator` stands for. What was virtual has no id to go by, only its place or its name. */
export function nodeAt(snapshot: Pick<Snapshot, "views">, locator: Locator): Node | undefined {
  const own = snapshot.views.find(({ window }) => window.handle === locator.window)?.nodes ?? [];
  const same = (node: Node): boolean => node.locator.id === locator.id;
  const { cell, parent: table } = locator;
  const placed = ({ locator: now, element }: Node): boolean =>
    element.role !== "headeritem" && !!table && isWithin(now, table) &&
    now.cell?.row === cell?.row && now.cell?.column === cell?.column;
  const built = ({ locator: { name, parent }, element }: Node): boolean =>
    name === locator.name && parent?.id === table?.id &&
    // An object's name stands for any item of its list.
    !(element.bound && (element.name !== name || isObjectName(name, { isShared: false })));
  return own.find(same) ?? (!locator.virtual ? undefined : cell ? own.findLast(placed) : own.find(built));
}

/** The nearest panel or page around the element that has more than is in view. A list is neither. */
export function scrollingPanelAround(
  snapshot: Pick<Snapshot, "views">,
  { parent }: Locator,
): Node | undefined {
  if (!parent || COLLECTIONS.has(parent.role)) return undefined;
  const node = nodeAt(snapshot, parent);
  return node && scrolls(node.element) ? node : scrollingPanelAround(snapshot, parent);
}

/** The snapshot with those of `more` added whose windows it lists but has no view of. */
export function widened({ views, windows }: Snapshot, more: readonly View[] = []): Snapshot {
  const lacking = new Set(windows.map(({ handle }) => handle));
  for (const { window } of views) lacking.delete(window.handle);
  return { windows, views: [...views, ...more.filter(({ window }) => lacking.has(window.handle))] };
}

/** Whether the view is of a popup that has nothing of its own to show. */
export function isIdlePopup(view: View): boolean {
  return view.window.kind === "popup" && rowsOf(view).length === 0;
}
