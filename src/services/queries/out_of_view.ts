/** Tells something that has gone from something that has only been scrolled away. */
import { ignoring } from "../../domain/errors.ts";
import { hasArea, overlaps } from "../../domain/geometry.ts";
import { namesData } from "../../domain/selectors/query.ts";
import type { Selector } from "../../domain/selectors/selector.ts";
import { tablesIn } from "../../domain/selectors/table_parts.ts";
import { holdsRecords } from "../../domain/table/rows_in_view.ts";
import { type Locator, scrolls } from "../../domain/tree/element.ts";
import type { Meaning } from "../../domain/tree/meaning.ts";
import { ITEMS } from "../../domain/tree/roles.ts";
import { type Node, nodeAt, type Snapshot, type View } from "../../domain/tree/view.ts";
import type { Session } from "../session.ts";
import { openTable } from "../tables/reading.ts";
import { findRows, isConclusive } from "../tables/search.ts";
import { search } from "../targeting/search.ts";
import { goesThroughTable, NO_TABLE, searchTables } from "../targeting/table_search.ts";

/** The latest read of the window. */
export interface Looking {
  readonly snapshot: Snapshot;
  readonly views: readonly View[];
  readonly signal: AbortSignal;
}

function hasMore({ element }: Node): boolean {
  return element.rows !== undefined || scrolls(element);
}

/** The containers on show that hold the element and have more than is in view, from the inside out. */
function scrollersAround(snapshot: Snapshot, { parent }: Locator): Node[] {
  const node = parent && nodeAt(snapshot, parent);
  return [
    ...node && hasArea(node.visible) && hasMore(node) ? [node] : [],
    ...parent ? scrollersAround(snapshot, parent) : [],
  ];
}

/** Whether an element that is not on show would be if something were scrolled. One that is hidden has no place, or one in view. */
function isScrolledAway(
  snapshot: Snapshot,
  { element, locator }: Pick<Node, "element" | "locator">,
): boolean {
  const scrollers = scrollersAround(snapshot, locator);
  if (element.virtual || locator.virtual || namesData(element, locator.parent)) return scrollers.length > 0;
  return hasArea(element.bounds) && scrollers.some(({ visible }) => !overlaps(element.bounds, visible));
}

/** Whether a row of the table that is out of view has the text, or may have. */
async function mayHold(
  session: Session,
  node: Node,
  what: { text: string; loose?: boolean },
  signal: AbortSignal,
): Promise<boolean> {
  const table = hasMore(node) &&
    await openTable(session, node, signal).catch(ignoring("unsupported", "stale"));
  // Rows that are out of view and cannot be read may have it.
  if (!table) return node.element.rows !== undefined;
  const bounds = { limit: 1, started: performance.now(), signal };
  const { hits, coverage } = await findRows(session, table, { ...what, columns: table.columns }, bounds);
  return hits.length > 0 || !isConclusive(coverage);
}

/** Whether the label's element, which is not on show, may still be there. */
export async function labelRemains(
  session: Session,
  { locator, record }: Meaning,
  looking: Looking,
): Promise<boolean> {
  const { snapshot, signal } = looking;
  const scrollers = scrollersAround(snapshot, locator);
  const table = scrollers.find(holdsRecords);
  // A row's controls are reused for other records, so only its text says whether it is still in the table.
  if (table) {
    return await mayHold(
      session,
      table,
      { text: record?.texts.get(record.key ?? "") ?? locator.name },
      signal,
    );
  }
  const element = scrollers.length > 0 &&
    await session.tree.inspect(locator, signal).catch(ignoring("stale"));
  return !!element && element.name === locator.name && isScrolledAway(snapshot, { element, locator });
}

/** Whether something that the selector describes, though none is on show, may still be there. */
export async function selectorRemains(
  session: Session,
  { selector, start, wasData }: { selector: Selector; start?: Node; wasData: boolean },
  looking: Looking,
): Promise<boolean> {
  const options = { ...looking, start, limit: 10 };
  if (goesThroughTable(selector)) {
    const found = await searchTables(session, selector, { ...options, mode: "all", limit: 1 }).catch(
      ignoring("not_found"),
    );
    return !!found && found.coverage !== NO_TABLE &&
      (found.nodes.length > 0 || !isConclusive(found.coverage));
  }
  if (!looking.views.some(({ nodes }) => nodes.some(hasMore))) return false;
  const { nodes, coverage } = await search(session, selector, options);
  if (nodes.some((node) => isScrolledAway(looking.snapshot, node))) return true;
  // What was not searched is the rows of long lists, where a message or a progress bar would not be.
  const { role, name } = selector.at(-1) ?? {};
  if (coverage === "whole" || !(wasData || (role && ITEMS.has(role)))) return false;
  const tables = tablesIn(looking.views.flatMap(({ nodes }) => nodes.slice(0, 1))).filter(hasMore);
  return name === undefined || tables.length === 0 ||
    await textRemains(session, { roots: tables, text: name, loose: false }, looking);
}

/** Whether a row out of view, in a table that is one of `roots`, may still have the text. */
export async function textRemains(
  session: Session,
  { roots, text, loose = true }: { roots: readonly Node[]; text: string; loose?: boolean },
  { signal }: Looking,
): Promise<boolean> {
  for (const table of roots.filter(holdsRecords)) {
    if (await mayHold(session, table, { text, loose }, signal)) return true;
  }
  return false;
}
