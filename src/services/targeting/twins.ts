/** The name of an item, a cell or a field can have a twin that is scrolled away. */
import { asShown } from "../../domain/data_text.ts";
import { ignoring } from "../../domain/errors.ts";
import { hasArea, overlaps } from "../../domain/geometry.ts";
import { matches, namesData } from "../../domain/selectors/query.ts";
import type { Selector } from "../../domain/selectors/selector.ts";
import { fitOf } from "../../domain/table/row_key.ts";
import { cellHolding, cellShown, rowHolding } from "../../domain/table/rows_in_view.ts";
import { isField } from "../../domain/tree/captions.ts";
import { COLLECTIONS, roles } from "../../domain/tree/roles.ts";
import { isWithin, type Node, outwards, scrollingPanelAround } from "../../domain/tree/view.ts";
import type { Call } from "../call.ts";
import type { Session } from "../session.ts";
import { openTable } from "../tables/reading.ts";
import { findRows, isConclusive } from "../tables/search.ts";
import { ambiguous, search, type SearchOptions } from "./search.ts";
import { ambiguousRows } from "./table_search.ts";

/** A table with more rows than this is not read for a twin, which would take minutes. `row` does read it. */
const MOST_ROWS = 10_000;

/** What else can be a field, or the caption of one. A group is a field if it holds radio buttons. */
const NAMESAKES = roles("text", "checkbox", "group");

/** Whether the node lies in a list, table or tree that has rows out of view. */
function isAmongMore(node: Node): boolean {
  const holders = outwards(node.parent);
  const at = holders.findIndex(({ element }) => COLLECTIONS.has(element.role));
  return at !== -1 &&
    holders.slice(at, at + 2).some(({ element }) => element.rows || element.scroll?.vertical);
}

/** The first step that names data among rows out of view, and the node that it picked on the way to `node`. */
function dataStep(selector: Selector, node: Node): { steps: Selector; named: Node } | undefined {
  for (const [at, query] of selector.entries()) {
    const test = matches(query);
    const named = (at === selector.length - 1 ? [node] : outwards(node.parent))
      .find(({ element, locator }) => test(element, locator.parent));
    if (!named || !isAmongMore(named)) continue;
    // A label or an id has settled the row already.
    if (query.name === undefined && (query.label !== undefined || query.automationId !== undefined)) {
      return undefined;
    }
    if (query.name !== undefined && namesData(named.element, named.locator.parent)) {
      return { steps: selector.slice(0, at + 1), named };
    }
  }
}

/** Throws `ambiguous` if a part of the field's panel that is scrolled away has a field or a caption of its name. */
export async function checkNoTwinField(
  session: Session,
  { selector, node, ...options }: Omit<SearchOptions, "limit" | "signal"> & {
    selector: Selector;
    node: Node;
  },
  { signal }: Call,
): Promise<void> {
  const panel = (isField(node.element) || node.element.role === "checkbox") &&
    scrollingPanelAround(options.snapshot, node.locator);
  if (!panel || selector.at(-1)?.name === undefined) return;
  const { nodes } = await search(session, selector, { ...options, limit: 10, signal, asWritten: true });
  const away = nodes.filter(({ element, locator, visible }) =>
    (isField(element) || NAMESAKES.has(element.role)) && !element.disabled && !hasArea(visible) &&
    // What is hidden has no place, or one in view.
    hasArea(element.bounds) && !overlaps(element.bounds, panel.visible) &&
    isWithin(locator, panel.locator) && !isWithin(locator, node.locator) &&
    // The field's own caption can be out of view.
    (element.role !== "text" || locator.parent?.id !== node.locator.parent?.id)
  );
  const twins: Node[] = [];
  for (const other of away) {
    const radios = { query: { role: "radiobutton" }, limit: 1 } as const;
    const isChoice = async (): Promise<boolean> =>
      (await session.tree.search(other.locator, radios, signal)).matches[0]?.locator.parent?.id ===
        other.locator.id;
    if (other.element.role !== "group" || await isChoice()) twins.push(other);
  }
  if (twins.length > 0) throw ambiguous(session, selector, [node, ...twins]);
}

/**
 * Throws `ambiguous` if the selector, which has picked `node` in view, also describes something in a row out of view.
 * Resolves to whether it had to read the table for that.
 */
export async function checkNoTwin(
  session: Session,
  { selector, node, ...options }: Omit<SearchOptions, "limit" | "signal"> & {
    selector: Selector;
    node: Node;
  },
  { signal, postpone }: Call,
): Promise<boolean> {
  const { steps, named } = dataStep(selector, node) ?? {};
  if (!steps || !named) return false;
  const { role, name: text } = named.element;
  const row = rowHolding(named);
  const cell = row && cellHolding(row, named);
  // The list itself can look only for the names that its items have of their own.
  if (!row || (!cell && text === named.locator.name)) {
    const list = outwards(named.parent).find(({ element }) => COLLECTIONS.has(element.role)) ?? named;
    const within = steps.length > 1
      ? { steps }
      : { steps: [{ label: 0, id: list.locator.id }, ...steps], start: list };
    const { nodes } = await search(session, within.steps, {
      ...options,
      ...within,
      limit: 10,
      signal,
      asWritten: true,
    });
    const twins = nodes.filter(({ element, locator }) =>
      locator.id !== named.locator.id && isWithin(locator, list.locator) && element.role === role &&
      asShown(element.name) === asShown(text)
    );
    if (twins.length > 0) throw ambiguous(session, selector, [named, ...twins]);
    return false;
  }
  // A cell can also go by its address or its header.
  if ((cell && !fitOf(text)(cellShown(cell))) || (row.table.element.rows?.total ?? 0) > MOST_ROWS) {
    return false;
  }
  const table = await openTable(session, row.table, signal).catch(ignoring("unsupported"));
  if (!table) return false;
  const own = (cell ?? row.cells[0])?.element.cell?.column;
  const column = own === undefined ? -1 : table.shape.numbering?.columns?.indexOf(own) ?? own;
  const bounds = { limit: 2, started: performance.now(), signal, postpone };
  const found = await findRows(
    session,
    table,
    { text, columns: column === -1 ? table.columns : [column] },
    bounds,
  );
  const isCutShort = !isConclusive(found.coverage) && found.coverage !== "whole" &&
    found.coverage.next !== undefined;
  if (found.hits.length > 1 || isCutShort) throw ambiguousRows(session, selector, found);
  return true;
}
