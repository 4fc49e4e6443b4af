import { gapIn } from "../../domain/coverage.ts";
import { hasArea } from "../../domain/geometry.ts";
import { LIMITS } from "../../domain/limits.ts";
import { select } from "../../domain/selectors/matching.ts";
import { leadingLabel, parseTarget, type Selector } from "../../domain/selectors/selector.ts";
import { isInteractive } from "../../domain/tree/relevance.ts";
import type { Node } from "../../domain/tree/view.ts";
import type { Call, Where } from "../call.ts";
import { type Row, rowOf } from "../results/rows.ts";
import type { Session } from "../session.ts";
import { anchored } from "../targeting/labelled.ts";
import { lookAt, viewsOf } from "../targeting/resolve.ts";
import { type Found, notFound, search, type SearchOptions } from "../targeting/search.ts";
import { goesThroughTable, searchTables, type TableOptions } from "../targeting/table_search.ts";
import { holding } from "./holding.ts";

/** What was found. */
export interface Matches {
  readonly rows: readonly Row[];
  /** Whether more than these match. */
  readonly more: boolean;
  /** Why not everything was searched, as a clause. */
  readonly partial?: string;
  /** The offset at which the search can go on. */
  readonly next?: number;
}

/** The fields on show whose text has the name further on than a row shows. */
async function inLongTexts(
  session: Session,
  selector: Selector,
  { views, signal }: SearchOptions,
): Promise<Node[]> {
  const { name, ...rest } = selector.at(-1) ?? {};
  if (!name) return [];
  const long = views.flatMap(({ nodes }) => select([...selector.slice(0, -1), rest], nodes))
    .filter(({ element: { value = "" }, depth }) => value.length > LIMITS.shownText && depth !== undefined);
  const found: Node[] = [];
  for (const node of long) found.push(...await holding(session, [node], name, signal));
  return found.filter((node) => long.includes(node));
}

async function everyMatch(
  session: Session,
  selector: Selector,
  options: Omit<TableOptions, "mode">,
): Promise<Found> {
  const loose = selector.map((query, step) => ({ ...query, loose: step === selector.length - 1 }));
  if (goesThroughTable(selector)) return await searchTables(session, loose, { ...options, mode: "all" });
  const found = await search(session, loose, options);
  const deep = options.from ? [] : await inLongTexts(session, selector, options);
  return { ...found, nodes: [...new Set([...found.nodes, ...deep])] };
}

/** The rows that match a selector in whole or in part, wherever they are. `offset` counts rows of long lists. */
export async function find(
  session: Session,
  where: Where & { readonly target: string },
  { limit, offset }: { limit: number; offset?: number },
  call: Call,
): Promise<Matches> {
  const [parsed, label] = [parseTarget(where.target), leadingLabel(where.target)];
  const target = await lookAt(session, { window: where.window, target: label?.toString() }, call);
  if (typeof parsed === "number") {
    return { rows: target.node ? [rowOf(session, target.node)] : [], more: false };
  }
  const [{ snapshot }, { signal, postpone }, views] = [target, call, viewsOf(target)];
  const { selector, start } = await anchored(session, { selector: parsed, snapshot }, signal);
  const options = { snapshot, views, start, limit: limit + 1, from: offset || undefined, signal, postpone };
  const { nodes, coverage } = await everyMatch(session, selector, options);
  // Text that only repeats its control's name has no row, and would double every match.
  const isEcho = (node: Node): boolean =>
    node.depth === undefined && hasArea(node.visible) && node.element.name !== "" &&
    (node.element.role === "text" || !isInteractive(node.element));
  const worthy = nodes.filter((node) => !isEcho(node));
  const found = worthy.length > 0 ? worthy : nodes;
  if (found.length === 0) throw notFound(session, selector, { views, coverage });
  return {
    rows: found.slice(0, limit).map((node) => rowOf(session, node)),
    more: nodes.length > limit,
    ...gapIn(coverage),
  };
}
