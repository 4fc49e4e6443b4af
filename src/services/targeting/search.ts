/** Looks for elements past the screen. */
import { CLOSED_BRANCHES, combined, type Coverage, gapIn, wholeUnless } from "../../domain/coverage.ts";
import { type DeskError, ignoring } from "../../domain/errors.ts";
import { formatRect, hasArea } from "../../domain/geometry.ts";
import { select, suggestions } from "../../domain/selectors/matching.ts";
import { matches, type Query } from "../../domain/selectors/query.ts";
import { formatTarget, type Selector } from "../../domain/selectors/selector.ts";
import { isField } from "../../domain/tree/captions.ts";
import type { Element } from "../../domain/tree/element.ts";
import { type Node, nodeAt, type Snapshot, subtree, unseen, type View } from "../../domain/tree/view.ts";
import { DetailedError } from "../results/errors.ts";
import { mention, rowOf } from "../results/rows.ts";
import type { Session } from "../session.ts";
import { searchCells } from "../tables/cell_search.ts";
import { isConclusive } from "../tables/search.ts";

/** Places that each outer step of a chain may stand for. */
const MOST_ROOTS = 5;

/** What a search came up with. */
export interface Found {
  readonly nodes: Node[];
  readonly coverage: Coverage;
}

/** Where to search, and for how many elements. */
export interface SearchOptions {
  readonly snapshot: Snapshot;
  readonly views: readonly View[];
  readonly limit: number;
  readonly signal: AbortSignal;
  /** What the first step stands for, if that is known. */
  readonly start?: Node;
  /** Whether a match in view ends the search. */
  readonly sufficesInView?: boolean;
  /** Goes on at this row of the long lists. */
  readonly from?: number;
  /** Whether long lists need only be asked for the name as it is written. */
  readonly asWritten?: boolean;
}

/** Whether a branch on show is closed, and so may hold an item that the query asks for. */
function holdsClosedBranch(root: Node, { role }: Query): boolean {
  return (role === undefined || role === "treeitem") &&
    subtree(root).some(({ element }) => element.role === "treeitem" && element.expanded === false);
}

/** A virtual list gives an item a new id each time that it is asked for it. */
function isInSamePlace(a: Element, b: Element): boolean {
  return a.role === b.role && a.name === b.name && formatRect(a.bounds) === formatRect(b.bounds);
}

/** What the selector describes, the visible ones first. */
export async function search(
  session: Session,
  selector: Selector,
  { snapshot, views, limit, signal, start, sufficesInView, from, asWritten }: SearchOptions,
): Promise<Found> {
  let nodes = views.flatMap((view) => view.nodes.slice(0, 1));
  let coverage: Coverage = "whole";
  for (const [step, query] of selector.entries()) {
    if (step === 0 && start) {
      nodes = [start];
      continue;
    }
    const last = step === selector.length - 1;
    const most = last ? limit : MOST_ROOTS;
    const seen = last && from ? [] : views.flatMap((view) => select(selector.slice(0, step + 1), view.nodes))
      .filter((node) => node.parent && hasArea(node.visible));
    const found = new Map(seen.map((node) => [node.locator.id, node]));
    for (const root of (last && !sufficesInView) || seen.length === 0 ? nodes : []) {
      if (found.size >= most) break;
      const wanted = { query, asWritten, limit: most, from: last ? from : undefined };
      // The text of a cell that is shown only as a part of its row's line stands for that row.
      const within = root !== start && root.element.folded && root.locator.parent || root.locator;
      const findings = await session.tree.search(within, wanted, signal).catch(ignoring("stale"));
      const add = (node: Node): Node => found.getOrInsert(node.locator.id, node);
      const coverages = findings ? [findings.coverage] : [];
      for (const match of findings?.matches ?? []) {
        // A source does not know that the texts in an item are data, and takes "ATT" for "AT&T" there.
        const { element, locator: { parent } } = match;
        if (query.loose || element.role !== "text" || matches(query)(element, parent)) {
          const node = nodeAt(snapshot, match.locator) ??
            seen.find((own) => isInSamePlace(own.element, element));
          const isCalledSo = node && matches(query)(node.element, parent);
          // Windows names a field after the label that was made before it. In view, it goes by the one beside it.
          if (node && !isCalledSo && isField(element) && element.handle !== undefined && !query.loose) {
            continue;
          }
          // A row in view goes by the cells in view, which need not be the one that has the text.
          add(node && (isCalledSo || !element.bound) ? node : unseen(match));
        }
      }
      for (const table of asWritten ? [] : findings?.tables ?? []) {
        if (found.size >= most) break;
        const node = nodeAt(snapshot, table.locator) ?? unseen(table);
        const bounds = { snapshot, signal, limit: most - found.size, from: wanted.from };
        const cells = await searchCells(session, { node, query, known: [...found.values()] }, bounds);
        cells.nodes.forEach(add);
        coverages.push(cells.coverage);
      }
      if (holdsClosedBranch(root, query)) coverages.push(CLOSED_BRANCHES);
      // Only the last step can be taken up again at an offset.
      const own = gapIn(combined(...coverages));
      if (own) coverage = combined(coverage, last ? own : { partial: own.partial });
    }
    nodes = [...found.values()].slice(0, most);
  }
  return { nodes, coverage: combined(coverage, wholeUnless(views.find((view) => view.partial)?.partial)) };
}

/** The error for a selector that matched nothing. */
export function notFound(
  session: Session,
  selector: Selector,
  { views, coverage }: { views: readonly View[]; coverage: Coverage },
): DeskError {
  const { partial, next } = gapIn(coverage) ?? {};
  const rows = suggestions(selector, views).map((node) => rowOf(session, node));
  const place = views[0] ? ` in ${mention(session, views[0].window)}` : "";
  const onward = next === undefined ? "" : `; find goes on with offset ${next}`;
  const wanted = formatTarget(selector);
  const finding = partial
    ? `${wanted} was not found${place}, but the search was partial: ${partial}${onward}`
    : `Nothing${place} matches ${wanted}`;
  const tool = selector.at(-1)?.part || selector.at(-2)?.part ? "read" : "state";
  const advice = rows.length > 0 ? "Did you mean:" : `Call ${tool} to see what is there.`;
  return new DetailedError("not_found", `${finding}. ${advice}`, { rows, isAbsent: isConclusive(coverage) });
}

/** The error for a selector that matched several things. */
export function ambiguous(session: Session, selector: Selector, nodes: readonly Node[]): DeskError {
  return new DetailedError(
    "ambiguous",
    `${formatTarget(selector)} matches several elements. Use a label, or narrow it with a role or a chain:`,
    { rows: nodes.slice(0, 10).map((node) => rowOf(session, node)) },
  );
}
