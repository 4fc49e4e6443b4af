/** Finds the cells that answer to a name, in the tables that a source's own search has left out. */
import { type Coverage } from "../../domain/coverage.ts";
import { hasCode } from "../../domain/errors.ts";
import { matches, type Query } from "../../domain/selectors/query.ts";
import { type Node, subtree } from "../../domain/tree/view.ts";
import type { Session } from "../session.ts";
import { nodeThere, type Reading, rowOnShow } from "./locate.ts";
import { openTable } from "./reading.ts";
import { findRows, type RowHit } from "./search.ts";

/** Milliseconds for one table. `find` says where to go on from there. */
const CELL_SEARCH_MS = 15_000;

/** The same once something with that very name has been found. */
const TWIN_SEARCH_MS = 1_500;

/** The row, if it goes by the name, else those of its cells that have it. */
async function nodesOf(
  session: Session,
  { hit, query }: { hit: RowHit; query: Query },
  reading: Reading,
): Promise<Node[]> {
  const { fitting = [], table: { shape } } = hit;
  if (fitting[0] === 0) {
    const row = await nodeThere(session, { hit }, reading);
    if (!row.element.cell && (shape.width === 1 || matches(query)(row.element))) return [row];
  }
  const nodes: Node[] = [];
  for (const column of fitting) nodes.push(await nodeThere(session, { hit, column }, reading));
  return nodes;
}

/** Up to `limit` rows and cells of the table that match, but for those in rows that hold something `known`. */
export async function searchCells(
  session: Session,
  { node, query, known }: { node: Node; query: Query; known: readonly Node[] },
  { limit, from, ...reading }: Reading & { limit: number; from?: number },
): Promise<{ nodes: Node[]; coverage: Coverage }> {
  const { snapshot, signal } = reading;
  const { name: text, loose, role } = query;
  if (text === undefined) {
    return { nodes: [], coverage: { partial: "rows out of view are searched only for a text" } };
  }
  const nodes: Node[] = [];
  try {
    const table = await openTable(session, node, signal);
    const bounds = {
      limit: limit + known.length,
      started: performance.now(),
      milliseconds: !loose && known.length > 0 ? TWIN_SEARCH_MS : CELL_SEARCH_MS,
      signal,
    };
    const { hits, coverage } = await findRows(
      session,
      table,
      { text, columns: table.columns, loose, from },
      bounds,
    );
    for (const hit of hits) {
      const row = rowOnShow(snapshot, hit);
      if (nodes.length >= limit) break;
      if ((row?.item ? [row.item] : row?.cells ?? []).flatMap(subtree).some((own) => known.includes(own))) {
        continue;
      }
      const found = await nodesOf(session, { hit, query }, reading);
      // A template's cell stands for the control in it, which does not exist until its row is built.
      nodes.push(
        ...found.filter(({ element }) => !role || element.role === role || element.role === "custom"),
      );
    }
    return { nodes, coverage };
  } catch (error) {
    if (!hasCode(error, "unsupported", "denied", "blocked", "stale")) throw error;
    return { nodes, coverage: { partial: "some rows out of view were not searched" } };
  }
}
