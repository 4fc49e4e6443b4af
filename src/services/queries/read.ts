/** Reads documents, tables, lists and web pages, a page at a time. */
import { type Excerpt, excerptOf, pageOf, type Span, type TextPage } from "../../domain/content/pages.ts";
import { gapIn } from "../../domain/coverage.ts";
import { DeskError, ignoring } from "../../domain/errors.ts";
import { formatRect, hasArea } from "../../domain/geometry.ts";
import { LIMITS } from "../../domain/limits.ts";
import { textOf } from "../../domain/table/cell.ts";
import type { TableShape } from "../../domain/table/source.ts";
import { quote } from "../../domain/text.ts";
import { can } from "../../domain/tree/element.ts";
import { isTable } from "../../domain/table/rows_in_view.ts";
import { type Node, subtree } from "../../domain/tree/view.ts";
import type { Call, Where } from "../call.ts";
import { type ElementRef, elementRef, mention } from "../results/rows.ts";
import type { Session } from "../session.ts";
import { lookInto, viewsOf } from "../targeting/resolve.ts";

/** Rows of a table unless more or fewer are asked for, and the most that could fit in a reply. */
const ROWS = 100;
const MOST_ROWS = 3_000;

/** Times that a page of a table is read while its rows keep changing. */
const READ_TRIES = 2;

/** Room in a reply for the page itself. */
export const PAGE_ROOM = LIMITS.reply - 600;

/** Which page. `offset` and `limit` count rows of a table, or characters of a text. */
export interface PageOptions {
  readonly offset: number;
  readonly limit?: number;
  readonly columns?: string;
}

/** Rows of a table, from `offset` on. */
export interface Table {
  /** Each column's header or, if it has none, its number. */
  readonly columns: readonly string[];
  /** A cell that could not be read is null. */
  readonly rows: readonly (readonly (string | null)[])[];
  readonly offset: number;
  /** Absent if the list does not know its length. */
  readonly total?: number;
  readonly totalColumns: number;
  readonly more: boolean;
  /** Why these rows cannot be relied on, or the next ones not be read, as a clause. */
  readonly partial?: string;
}

/** A page of an element. */
export type Reading = (Excerpt | Table) & { readonly element: ElementRef };

/** The largest document, table, field or drawn area, if it is large enough to be what the window is about. */
function mainContent(nodes: readonly Node[]): Node | undefined {
  const size = (node?: Node): number => node ? node.visible.width * node.visible.height : 0;
  const [largest] = nodes
    .filter(({ element }) =>
      isTable(element) || element.role === "document" || element.role === "edit" || element.opaque
    )
    .sort((a, b) => size(b) - size(a));
  return size(largest) >= size(nodes[0]) / 6 ? largest : undefined;
}

/** The words on show in something that is neither a document nor a table, uncut. */
function wordsIn(node: Node): string {
  const rows = subtree(node).filter((inner) =>
    inner === node || (inner.depth !== undefined && hasArea(inner.visible))
  );
  return rows.map(({ element: { name, value, password } }) =>
    [name, password || value === name ? "" : value].filter(Boolean).join(": ")
  ).filter(Boolean).join("\n");
}

/** Each column's header or, if it has none, its number. */
export function columnsOf({ headers }: TableShape, columns: readonly number[]): string[] {
  return columns.map((column) => headers[column] || String(column + 1));
}

async function readTable(
  session: Session,
  node: Node,
  page: PageOptions,
  signal: AbortSignal,
): Promise<Table> {
  const { offset } = page;
  const limit = Math.min(page.limit ?? ROWS, MOST_ROWS);
  const request = { offset, limit, columns: page.columns, characters: PAGE_ROOM };
  for (let tries = 1;; tries++) {
    const { shape, columns, rows, coverage } = await session.tree.readTable(node.locator, request, signal);
    if (rows.length === 0 && offset > 0 && coverage === "whole") {
      const message = `${mention(session, node)} has ${shape.rows ?? "fewer"} rows. Give a smaller offset.`;
      throw new DeskError("invalid", message);
    }
    // Rows that come or go above the page, or in it, move its first row or change the count.
    const top = rows.length > 1 &&
      await session.tree.readTable(node.locator, { offset, limit: 1, columns }, signal);
    const isSteady = !top ||
      ((top.shape.rows ?? shape.rows) === shape.rows &&
        JSON.stringify(top.rows[0]) === JSON.stringify(rows[0]));
    if (!isSteady && tries < READ_TRIES) continue;
    const isFull = rows.length === limit && offset + limit < (shape.rows ?? Infinity);
    return {
      columns: columnsOf(shape, columns),
      rows: rows.map((cells) => cells.map(textOf)),
      offset,
      total: shape.rows,
      totalColumns: shape.width,
      more: isFull || coverage !== "whole",
      partial: !isSteady
        ? "the rows changed while they were read, so some may be missing or doubled"
        : rows.length === 0
        ? gapIn(coverage)?.partial
        : undefined,
    };
  }
}

/** A span of the element's text. */
export async function readText(
  session: Session,
  node: Node,
  span: Span,
  signal: AbortSignal,
): Promise<Excerpt> {
  const { element, locator } = node;
  const hasText = can(element, "text") || can(element, "value") || element.role === "document";
  // One character more shows whether the text goes on.
  const pageAt = async (part: Span): Promise<TextPage> =>
    hasText && await session.tree.readText(locator, { ...part, limit: part.limit + 1 }, signal)
        .catch(ignoring("unsupported")) || pageOf(wordsIn(node), part);
  const excerpt = excerptOf(mention(session, node), await pageAt(span), span);
  const text = await session.hideAtEdges(excerpt.text, async (side, length) => {
    if (side === "after") {
      return excerpt.more ? (await pageAt({ offset: excerpt.end, limit: length })).text : "";
    }
    const limit = Math.min(length, span.offset);
    return limit > 0 ? (await pageAt({ offset: span.offset - limit, limit })).text.slice(0, limit) : "";
  });
  return { ...excerpt, text };
}

/** The target or, with no target, the window's main content. Throws if it may not be read. */
export async function contentOf(session: Session, where: Where, call: Call): Promise<Node> {
  const target = await lookInto(session, where, call);
  const nodes = viewsOf(target)[0]?.nodes ?? [];
  const node = target.node ?? mainContent(nodes) ?? nodes[0];
  if (node?.element.opaque && !can(node.element, "text") && !isTable(node.element)) {
    throw new DeskError(
      "unsupported",
      `The program draws ${formatRect(node.visible)} itself, and tells nothing of it. ` +
        `If it is text, press ctrl+a and ctrl+c there and call clipboard. Otherwise take a screenshot.`,
    );
  }
  if (!node) throw new DeskError("blocked", "The window is minimized. Restore it with the window tool.");
  if (node.element.password) {
    throw new DeskError("denied", `${mention(session, node)} holds a password. Ask the person for it.`);
  }
  return node;
}

/** A page of that content. */
export async function read(session: Session, where: Where, page: PageOptions, call: Call): Promise<Reading> {
  const node = await contentOf(session, where, call);
  const span = { offset: page.offset, limit: Math.min(page.limit ?? PAGE_ROOM, PAGE_ROOM) };
  const contents = isTable(node.element)
    ? await readTable(session, node, page, call.signal)
    : await readText(session, node, span, call.signal);
  return { element: elementRef(session, node), ...contents };
}

/** A page of a web page, as Markdown. `url` is where the redirects ended. */
export async function scrape(
  { scraper }: Session,
  address: string,
  offset: number,
  { signal }: Call,
): Promise<Excerpt & { readonly url: string }> {
  const { url, markdown } = await scraper.fetch(address, signal);
  const span = { offset, limit: PAGE_ROOM };
  return { url, ...excerptOf(quote(url), pageOf(markdown, span), span) };
}
