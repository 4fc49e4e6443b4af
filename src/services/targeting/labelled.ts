/** Finds what a label stands for. */
import { DeskError, ignoring } from "../../domain/errors.ts";
import { describe, type Selector } from "../../domain/selectors/selector.ts";
import { expectMeaning, isCalledTheSame, type Meaning, stillMeans } from "../../domain/tree/meaning.ts";
import { isRenumbered, recordOf, showsExactly, withoutNumber } from "../../domain/tree/records.ts";
import { ITEMS } from "../../domain/tree/roles.ts";
import { type Node, nodeAt, type Snapshot, unseen } from "../../domain/tree/view.ts";
import { formatElement, rowOf } from "../results/rows.ts";
import type { Session } from "../session.ts";

/** The node in view that is the element: its own control or, if that now shows another record, the record's. */
export function sameNode(snapshot: Snapshot, meaning: Meaning): Node | undefined {
  const { locator } = meaning;
  const own = nodeAt(snapshot, locator);
  const isLike = ({ locator: { role, name } }: Node): boolean =>
    name === locator.name && (role === locator.role || !!locator.virtual);
  if (own && isLike(own) && stillMeans(own, meaning)) return own;
  // The name of a row or a cell is a text of its record. Any other control with a new name has a new purpose.
  const isPart = !!locator.cell || ITEMS.has(locator.role);
  const marked = meaning.record;
  if (marked?.key === undefined || (own && !isLike(own) && !isPart)) return undefined;
  const nodes = snapshot.views.find(({ window }) => window.handle === locator.window)?.nodes ?? [];
  // The same texts can stand in another list of the window.
  const inSameList = (node: Node): boolean => {
    const roles = (inner?: Node["locator"]): string => inner ? `${inner.role} ${roles(inner.parent)}` : "";
    return roles(node.locator.parent) === roles(locator.parent) &&
      node.locator.cell?.column === locator.cell?.column;
  };
  const alike = nodes.filter((node) =>
    (isPart ? node.locator.role === locator.role : isLike(node)) && inSameList(node)
  );
  const record = alike.some((node) => isRenumbered(node, marked)) ? withoutNumber(marked) : marked;
  const [moved, ...twins] = alike.filter((node) =>
    isCalledTheSame(node, meaning) && showsExactly(node, record) &&
    recordOf(node)?.texts.size === marked.texts.size
  );
  return twins.length === 0 ? moved : undefined;
}

/** A chain that starts with a label, tied to that label's element as it is now. */
export async function anchored(
  session: Session,
  { selector, snapshot }: { selector: Selector; snapshot: Snapshot },
  signal: AbortSignal,
): Promise<{ selector: Selector; start?: Node }> {
  const [{ label } = {}, ...rest] = selector;
  if (label === undefined) return { selector };
  const start = await labelledNode(session, { label, snapshot }, signal);
  return { selector: [{ label, id: start.locator.id }, ...rest], start };
}

/** The label's element. One that is out of view has yet to be checked against its record. */
export async function labelledNode(
  session: Session,
  { label, snapshot }: { label: number; snapshot: Snapshot },
  signal: AbortSignal,
): Promise<Node> {
  const labelled = session.labels.lookUp(label);
  const { locator } = labelled;
  const found = sameNode(snapshot, labelled);
  if (found) {
    session.labels.bind(label, found);
    return found;
  }
  const seen = nodeAt(snapshot, locator);
  const element = seen ? undefined : await session.tree.inspect(locator, signal).catch(ignoring("stale"));
  if (element?.name === locator.name && (element.role === locator.role || locator.virtual)) {
    const node = unseen({ element, locator: { ...locator, virtual: element.virtual || locator.virtual } });
    return expectMeaning(node, labelled);
  }
  const other = seen ? rowOf(session, seen) : element;
  const name = labelled.caption ?? locator.name;
  const fate = !other
    ? "is gone"
    : other.name !== name || other.role !== locator.role
    ? `is now ${formatElement(other)}`
    : `now belongs to another ${labelled.record ? "row" : "page"}`;
  throw new DeskError(
    "stale",
    `[${label}] ${
      describe({ ...locator, name })
    } ${fate}, so nothing was done. Call state for the present labels.`,
  );
}
