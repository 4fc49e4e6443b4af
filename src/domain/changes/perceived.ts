/** Changes as a person takes them. Ids say little: a program reuses them for another page, and renews them for the same list. */
import { hasArea } from "../geometry.ts";
import { ITEMS, roles } from "../tree/roles.ts";
import { isWithin, type Node, type Snapshot } from "../tree/view.ts";
import { type Change, substance } from "./changes.ts";

/** Controls whose name is a caption. Under another name, such a control sets something else. */
const FIELDS = roles("edit", "document", "combobox", "list", "slider", "spinner", "checkbox", "radiobutton");

const FRAMES = roles("pane", "group");

/** How far left of a text its caption can end, in heights of a line. */
const CAPTION_REACH = 10;

type Changed = Extract<Change, { kind: "changed" }>;

function isRenamed(change: Changed): boolean {
  return change.was.element.name !== change.node.element.name;
}

/** The innermost node that holds all of these. */
function holderOf([first, ...rest]: readonly Node[]): Node | undefined {
  let holder = first?.parent;
  const holdsAll = ({ locator }: Node): boolean => rest.every((node) => isWithin(node.locator, locator));
  while (holder && !holdsAll(holder)) holder = holder.parent;
  return holder;
}

/** The changes in which an element has not been renamed, but has given its place to another. */
function replacements(changes: readonly Change[]): Set<Change> {
  const renamed = changes.filter((change) => change.kind === "changed").filter(isRenamed);
  const isRefilled = ({ element, locator }: Node): boolean =>
    FRAMES.has(element.role) &&
    changes.some((change) => change.kind === "added" && isWithin(change.node.locator, locator));
  const others = changes.filter((change): change is Changed =>
    change.kind === "changed" &&
    (change.was.element.role !== change.node.element.role || (isRenamed(change) && isRefilled(change.node)))
  );
  const fields = renamed.filter(({ node: { element, locator }, was }) =>
    FIELDS.has(element.role) && !element.cell && was.element.name !== "" && element.name !== "" &&
    locator.name !== element.value
  );
  const page = holderOf([...others, ...fields].map(({ node }) => node));
  const onPage = renamed.filter(({ node }) => page && isWithin(node.locator, page.locator));
  // One item with a new name was edited, unless either name has gone elsewhere. Several were scrolled, sorted or filtered.
  const lists = Map.groupBy(
    renamed.filter(({ node }) => ITEMS.has(node.element.role)),
    ({ node }) => node.parent,
  );
  const hasMoved = ({ node, was }: Changed): boolean =>
    changes.some((other) =>
      (other.kind === "added" && identity(other.node) === identity(was)) ||
      (other.kind === "removed" && identity(other.node) === identity(node))
    );
  const shifted = [...lists.values()].filter((list) => list.length > 1 || list.some(hasMoved));
  const items = new Set(shifted.flat().map(({ node }) => node));
  const isInItem = (node?: Node): boolean => node !== undefined && (items.has(node) || isInItem(node.parent));
  const inItems = changes.filter((change) => change.kind === "changed" && isInItem(change.node));
  // A single check box or field can well change its own caption.
  return new Set([
    ...others,
    ...others.length + fields.length > 1 || onPage.length > 1 ? onPage : [],
    ...inItems,
  ]);
}

/** What makes a row the same to a person: what it is called, and what the rows around it are. */
function identity({ element: { role, name, value }, parent, depth }: Node): string {
  const own = depth === undefined ? "" : `${role}\0${name}\0${ITEMS.has(role) ? value : ""}\n`;
  return parent ? identity(parent) + own : "";
}

/** The text that a control follows. One "Reply" button is not another, if they stand after different posts. */
function subjectOf(node: Node): string {
  const { element: { role }, parent } = node;
  if (role === "text" || ITEMS.has(role) || !parent) return "";
  const before = parent.children.slice(0, parent.children.indexOf(node));
  return before.findLast(({ element }) => element.role === "text")?.element.name ?? "";
}

/** The changes that are worth telling, and how many rows were only built anew or moved to other controls. */
export function perceived(
  changes: readonly Change[],
  { views }: Snapshot,
): { changes: Change[]; rebuilt: number } {
  const order = new Map(views.flatMap(({ nodes }) => nodes).map((node, at) => [node, at]));
  const replaced = replacements(changes);
  const split = changes.flatMap((change): Change[] =>
    change.kind === "changed" && replaced.has(change)
      ? [{ kind: "removed", node: change.was }, { kind: "added", node: change.node }]
      : [change]
  );
  const keyOf = (node: Node): string => `${node.locator.window} ${identity(node)}${subjectOf(node)}`;
  const gone = Map.groupBy(split.flatMap((change) => change.kind === "removed" ? [change.node] : []), keyOf);
  const paired = new Set<Node>();
  let rebuilt = 0;
  const told = split.flatMap((change): Change[] => {
    const was = change.kind === "added" ? gone.get(keyOf(change.node))?.shift() : undefined;
    if (!was || change.kind !== "added") return [change];
    paired.add(was);
    const { node } = change;
    if (substance(was) !== substance(node) || (node.element.focused && !was.element.focused)) {
      return [{ kind: "changed", node, was }];
    }
    rebuilt++;
    return [];
  });
  const rest = told.filter(({ kind }) => kind !== "added" && kind !== "removed");
  const added = told.filter((change) => change.kind === "added")
    .sort((a, b) => (order.get(a.node) ?? 0) - (order.get(b.node) ?? 0));
  const removed = told.filter((change) => change.kind === "removed" && !paired.has(change.node));
  return { changes: [...rest, ...added, ...removed], rebuilt };
}

function wordsOf({ element }: Node): string[] {
  return element.name.match(/\p{L}{2,}/gu) ?? [];
}

/** The text that stands left of a changed text and says what it is. One that keeps a word of its own needs none. */
export function captionOf({ node, was }: Changed): Node | undefined {
  const { role, cell, bounds: own } = node.element;
  if (role !== "text" || cell || wordsOf(node).some((word) => wordsOf(was).includes(word))) return undefined;
  const middle = own.y + own.height / 2;
  const [nearest] = (node.parent?.children ?? [])
    .filter(({ visible: { x, y, width, height }, visible }) =>
      hasArea(visible) && x < own.x && x + width <= own.x + height && middle >= y && middle <= y + height &&
      own.x - x - width < height * CAPTION_REACH
    )
    .sort((a, b) => b.visible.x - a.visible.x);
  return nearest?.element.role === "text" && wordsOf(nearest).length > 0 ? nearest : undefined;
}
