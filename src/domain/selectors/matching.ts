import { hasArea } from "../geometry.ts";
import { nearNames } from "../near_names.ts";
import { matches, type Query } from "./query.ts";
import { selectPart, stepsInTable } from "./table_parts.ts";
import { holdsRecords, rowHolding } from "../table/rows_in_view.ts";
import { isField } from "../tree/captions.ts";
import { isInteractive } from "../tree/relevance.ts";
import { ITEMS } from "../tree/roles.ts";
import { formatTarget, type Selector } from "./selector.ts";
import { isWithin, type Node, rowsOf, type View } from "../tree/view.ts";

/** What the step picks inside the nodes that the one `before` it picked. */
function narrow(query: Query, outer: readonly Node[], before: Query, nodes: readonly Node[]): Node[] {
  const test = matches(query);
  // Where rows have no element, a cell stands for its row.
  const mayBeRow = before.part?.kind === "row" || before.label !== undefined;
  const beside = new Set(outer.flatMap((node) => {
    // So does a cell that is shown only as a part of its row's line, if it was named by its text.
    if (node.element.folded && !before.part) return node.parent?.children ?? [];
    const row = mayBeRow && node.element.cell ? rowHolding(node) : undefined;
    return row && !row.item ? row.cells : [];
  }));
  const holders = new Set([...outer, ...beside]);
  const under = (node?: Node): boolean => node !== undefined && (holders.has(node) || under(node.parent));
  return nodes.filter((node) =>
    test(node.element, node.locator.parent) && (beside.has(node) || under(node.parent))
  );
}

/** Every node that the selector describes, visible or not. */
export function select(selector: Selector, nodes: readonly Node[]): Node[] {
  let found = nodes.slice(0, 1);
  for (const [step, query] of selector.entries()) {
    const [before, test] = [selector[step - 1], matches(query)];
    if (query.part) found = selectPart(query.part, found);
    else if (before) found = narrow(query, found, before, nodes);
    else found = nodes.filter(({ element, locator }) => test(element, locator.parent));
  }
  return found;
}

/** Whether a form can hold a value in it. */
function holdsValue({ element, children }: Node): boolean {
  if (element.role === "group") return children.some((child) => child.element.role === "radiobutton");
  return element.role === "checkbox" || (isField(element) && element.role !== "document");
}

/** A control that works beats its disabled twin, and a list or a table beats its caption and its frame. */
function rank(node: Node): number {
  const { element, depth } = node;
  if (isInteractive(element)) return element.disabled ? 1 : 0;
  if (holdsValue(node) || holdsRecords(node)) return 2;
  return depth === undefined ? 4 : 3;
}

/** Those of `nodes` that someone naming them most likely means. More than one is a tie. */
export function likeliest(nodes: readonly Node[]): Node[] {
  const best = nodes.reduce((least, node) => Math.min(least, rank(node)), Infinity);
  const winners = nodes.filter((node) => rank(node) === best);
  // No field beats another of its name.
  const isRival = (node: Node): boolean =>
    holdsValue(node) && !node.element.disabled && winners.some(holdsValue);
  const equals = nodes.filter((node) => winners.includes(node) || isRival(node));
  // A row and its cell of the same name are one thing to a person.
  const repeats = (node: Node): boolean =>
    equals.some((other) =>
      other.element.name === node.element.name && isWithin(node.locator.parent, other.locator)
    );
  return equals.filter((node) => !repeats(node));
}

/** The nodes, with the fields that they are the captions of in their place. Those may be out of view. */
export function withFieldsForCaptions(selector: Selector, nodes: readonly Node[]): Node[] {
  const test = matches(selector.at(-1) ?? {});
  const fieldsOf = ({ element, parent }: Node): Node[] =>
    element.role === "text" && parent
      ? parent.children.filter(({ element, locator }) => isField(element) && test(element, locator.parent))
      : [];
  return [...new Set(nodes.flatMap((node) => fieldsOf(node).length > 0 ? fieldsOf(node) : node))];
}

/** What the selector means among the things on show. Windows behind a modal dialog count last. */
export function pick(selector: Selector, views: readonly View[]): Node[] {
  const within = (some: readonly View[]): Node[] =>
    likeliest(some.flatMap(({ nodes }) => select(selector, nodes)).filter((node) => hasArea(node.visible)));
  const open = within(views.filter(({ window }) => !window.disabled));
  return open.length > 0 ? open : within(views.filter(({ window }) => window.disabled));
}

/** Rows that a selector which matched nothing may have been meant for. */
export function suggestions(selector: Selector, views: readonly View[]): Node[] {
  const { role, name, automationId } = selector.at(-1) ?? {};
  const rows = views.flatMap(rowsOf);
  const key = ({ element }: Node): string => name === undefined ? element.automationId ?? "" : element.name;
  const wanted = name ?? automationId;
  const near = wanted === undefined ? [] : nearNames(wanted, rows.map(key)).slice(0, 8);
  const similar = near.flatMap((text) => rows.filter((node) => key(node) === text));
  return (similar.length > 0 ? similar : rows.filter(({ element }) => element.role === role)).slice(0, 8);
}

/** The simplest selector that picks the node alone and rests on nothing that a restart changes. */
export function selectorFor(node: Node, views: readonly View[]): string {
  const stepsFor = ({ element: { role, name, automationId } }: Node): Selector => [
    ...name.trim() === "" ? [] : [{ role, name }],
    ...automationId ? [{ role, automationId }] : [],
    { role },
  ];
  const own = stepsFor(node);
  const candidates: Selector[] = own.slice(0, -1).map((step) => [step]);
  for (let above = node.parent; above?.parent; above = above.parent) {
    for (const outer of stepsFor(above)) candidates.push(...own.map((step) => [outer, step]));
  }
  candidates.unshift(...own.length === 1 ? [own] : []);
  const inTable = stepsInTable(node, own.slice(0, 1));
  if (inTable) {
    const byRow = stepsFor(inTable.table).map((table) => [table, ...inTable.steps]);
    // A row's own name is as good, if its program gave it one.
    const isNamed = ITEMS.has(node.element.role) && !node.element.cell &&
      node.element.name === node.locator.name;
    candidates.splice(isNamed ? 1 : 0, 0, ...byRow);
  }
  const alone = candidates.find((selector) => {
    const picked = pick(selector, views);
    return picked.length === 1 && picked[0] === node;
  });
  return formatTarget(alone ?? own.slice(0, 1));
}
