import { isTable } from "../../../domain/table/rows_in_view.ts";
import { type Element, type Located, type Locator, locatorOf } from "../../../domain/tree/element.ts";
import { plainName } from "../../../domain/plain_name.ts";
import type { Findings, SearchRequest } from "../../../domain/ports/tree.ts";
import { matches, type Query } from "../../../domain/selectors/query.ts";
import { readFacts } from "../dom/facts.ts";
import { findOptions } from "./options.ts";
import { CELL_BORDER, outline } from "./outline.ts";
import { hasUnbuiltColumns } from "../tables/columns.ts";
import { hasUnbuiltRows } from "../tables/numbering.ts";
import { tableAt } from "../tables/structure.ts";
import { ancestorsOf, isShownText, nodesUnder, outermost, type PageNode, squeeze } from "../dom/page_node.ts";

/** How many nodes one search asks the accessibility tree about. */
const MOST_NODES = 4_000;

/** A page of up to so many nodes is searched whole even for a twin, which every action on a field looks for. */
const FEW_NODES = 300;

/** Each element under `root`, in reading order, without its children. */
export function flatten(root: Element, locator: Locator): Located[] {
  return root.children.flatMap((child) => {
    const inner = locatorOf(child, locator);
    return [{ element: { ...child, children: [] }, locator: inner }, ...flatten(child, inner)];
  });
}

/** The nodes whose markup has the query's id or the rarest word of its name, if the query has either. */
function leads(nodes: readonly PageNode[], { name, automationId }: Query): PageNode[] | undefined {
  if (automationId !== undefined) return nodes.filter(({ attributes }) => attributes.id === automationId);
  if (name === undefined) return undefined;
  const texts = nodes.map(({ text, attributes }) =>
    [text, ...Object.values(attributes)].join(" ").toLowerCase()
  );
  const byWord = plainName(name).split(" ").map((word) => nodes.filter((_, at) => texts[at]?.includes(word)));
  const rarest = byWord.filter(({ length }) => length > 0).sort((a, b) => a.length - b.length)[0] ?? [];
  return rarest.map((node) => ancestorsOf(node).find(({ control }) => control)?.control ?? node);
}

/** The nodes to ask about: all of a small page; of a huge one, what is in view and what looks promising. */
function shortlist(
  root: PageNode,
  { query, asWritten }: SearchRequest,
): { nodes: Set<PageNode>; complete: boolean } {
  const all = nodesUnder(root, ({ drawn }) => drawn);
  const elements = all.filter(({ tag }) => tag !== "#text");
  if (elements.length <= (asWritten ? FEW_NODES : MOST_NODES)) {
    return { nodes: new Set(elements), complete: true };
  }
  const promising = leads(all, query);
  const nodes = new Set(elements.filter(({ inView }) => inView).slice(0, MOST_NODES / 2));
  for (const node of promising ?? elements) {
    if (nodes.size >= MOST_NODES) return { nodes, complete: false };
    for (const needed of [node, ...ancestorsOf(node)]) nodes.add(needed);
  }
  return { nodes, complete: true };
}

/** The items under one of a tree that lists them all side by side, and tells their depth by `aria-level` or indentation. */
function itemsAfter(item: PageNode): PageNode[] | undefined {
  const isItem = ({ attributes }: PageNode): boolean => attributes.role === "treeitem";
  const tree = isItem(item) && ancestorsOf(item).find(({ attributes }) => attributes.role === "tree");
  if (!tree || outermost(item, isItem).length > 0) return undefined;
  const depthOf = (node: PageNode): number =>
    Number(
      node.attributes["aria-level"] ??
        nodesUnder(node).find((it) => isShownText(it) && squeeze(it.text))?.bounds.x,
    );
  const all = outermost(tree, isItem).sort((a, b) => a.bounds.y - b.bounds.y);
  const after = all.includes(item) ? all.slice(all.indexOf(item) + 1) : [];
  const end = after.findIndex((next) => !(depthOf(next) > depthOf(item)));
  const below = end === -1 ? after : after.slice(0, end);
  return below.length === 0
    ? undefined
    : below.filter((next) => below[0] && depthOf(next) <= depthOf(below[0]));
}

function isPartlyBuilt(node: PageNode): boolean {
  const table = tableAt(node);
  return table?.node === node && (hasUnbuiltRows(table) || hasUnbuiltColumns(table));
}

/** Searches under `root`, whose locator is given; or, if that is the tab's, from the document down. */
export async function search(
  { node, locator }: { node: PageNode; locator: Locator },
  request: SearchRequest,
): Promise<Findings> {
  const { query, limit, from = 0 } = request;
  const items = node.widget?.kind === "select" ? node.widget.options ?? [] : itemsAfter(node);
  if (items) {
    const found = await findOptions(items, query, limit);
    return {
      matches: found.map((element) => ({ element, locator: locatorOf(element, locator) })),
      coverage: "whole",
    };
  }
  const { nodes, complete } = shortlist(node, request);
  const facts = await readFacts(nodes);
  const elements = outline(node, { facts });
  const inside = elements.flatMap((element) => element.id === locator.id ? element.children : [element]);
  const rows = new Set([...facts].filter(([, { role }]) => role === "row").map(([{ id }]) => id));
  const test = matches(query);
  // Cells have no elements of their own, so the text of one stands for its row.
  const wanted = (element: Element): boolean =>
    test(element) ||
    (rows.has(element.id) && element.name.split(CELL_BORDER).some((name) => test({ ...element, name })));
  const [first] = elements;
  const all = first ? flatten({ ...first, children: inside }, locator) : [];
  const own = elements.filter(({ id }) => id === locator.id).map((element) => ({ element, locator }));
  const tables = [...own, ...all].filter(({ element }) => isTable(element));
  if (from > 0) return { matches: [], tables, coverage: "whole" };
  const found = all.filter((it) => wanted(it.element));
  if (found.length >= limit) return { matches: found.slice(0, limit), coverage: "whole" };
  if (!complete) return { matches: found, coverage: { partial: "the page is too large to search whole" } };
  const unbuilt = new Set([...nodes].filter(isPartlyBuilt).map(({ id }) => id));
  const searchable = tables.filter(({ element }) => unbuilt.has(element.id));
  const partial = "the page builds only the rows near the view; scroll for more";
  return {
    matches: found,
    tables: searchable,
    coverage: searchable.length < unbuilt.size ? { partial } : "whole",
  };
}
