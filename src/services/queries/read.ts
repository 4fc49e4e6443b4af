/** Reads documents, tables, lists and web pages, a page at a time. */
import { type Excerpt, excerptOf, pageOf, type Span, type TextPage } from "../../domain/content/pages.ts";
import {
  controlValue,
  hasMoreThanShown,
  hasPlaceless,
  outlineOf,
  shownText,
  unclipped,
  wordsIn,
} from "../../domain/content/words.ts";
import { CLOSED_BRANCHES, gapIn } from "../../domain/coverage.ts";
import { DeskError, ignoring } from "../../domain/errors.ts";
import { formatRect } from "../../domain/geometry.ts";
import { LIMITS } from "../../domain/limits.ts";
import { describe } from "../../domain/selectors/selector.ts";
import { textOf } from "../../domain/table/cell.ts";
import type { TableShape } from "../../domain/table/source.ts";
import { quote } from "../../domain/text.ts";
import { isField } from "../../domain/tree/captions.ts";
import { can } from "../../domain/tree/element.ts";
import { holdsRecords, isTable } from "../../domain/table/rows_in_view.ts";
import { roles } from "../../domain/tree/roles.ts";
import { type Node, subtree } from "../../domain/tree/view.ts";
import type { Window } from "../../domain/windows/window.ts";
import type { Call, Where } from "../call.ts";
import { type ElementRef, elementRef, mention } from "../results/rows.ts";
import type { Session } from "../session.ts";
import { lookInto, viewsOf } from "../targeting/resolve.ts";
import { readAlone } from "../tree_service.ts";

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
export type Reading = (TextExcerpt | Table) & { readonly element: ElementRef };

/** A text, and what it lacks, as a clause. */
interface Words {
  readonly text: string;
  readonly partial?: string;
}

/** Part of such a text. */
export type TextExcerpt = Excerpt & Words;

/** What is to be read. */
export interface Content {
  readonly node: Node;
  readonly window: Window;
}

/** Besides tables, what a window can be about. */
const MAIN_ROLES = roles("document", "edit", "tree");

/** The largest document, table, tree, field or drawn area, if it is large enough to be what the window is about. */
function mainContent(nodes: readonly Node[]): Node | undefined {
  const size = (node?: Node): number => node ? node.visible.width * node.visible.height : 0;
  const [largest] = nodes
    .filter(({ element }) => isTable(element) || MAIN_ROLES.has(element.role) || element.opaque)
    .sort((a, b) => size(b) - size(a));
  return size(largest) >= size(nodes[0]) / 6 ? largest : undefined;
}

/** All the words of something that is neither a document nor a table, those that are scrolled away too. */
async function allWords(session: Session, { node, window }: Content, signal: AbortSignal): Promise<Words> {
  const { role, expanded } = node.element;
  const shown = shownText(node);
  if (shown !== undefined) return { text: shown };
  const isTree = role === "tree" || (role === "treeitem" && expanded === true);
  const wanted = { query: { loose: true }, limit: LIMITS.scan };
  const found = isTree || hasMoreThanShown(node)
    ? await session.tree.search(node.locator, wanted, signal)
    : undefined;
  const whole = found ? unclipped(node, found.matches, window) : node;
  const inner = subtree(whole).slice(1);
  const tables = found ? inner.filter((one) => holdsRecords(one) && one.element.role !== "list") : [];
  const gaps = [
    found && gapIn(found.coverage)?.partial,
    found?.matches.length === wanted.limit && `only its first ${wanted.limit} elements were read`,
    inner.some(({ element }) => element.role === "treeitem" && element.expanded === false) &&
    CLOSED_BRANCHES.partial,
    found && !isTree && hasPlaceless(found.matches) &&
    "parts that are hidden, or tell no place, were left out",
    tables[0] && `read ${describe(tables[0].element)} by itself for its rows`,
  ];
  return {
    text: isTree ? outlineOf(whole).join("\n") : wordsIn(whole),
    partial: gaps.find(Boolean) || undefined,
  };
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
    const checked = shape.mayMisread ? rows.length : Math.min(1, rows.length);
    const top = checked > 0 &&
      await session.tree.readTable(node.locator, { offset, limit: checked, columns }, signal);
    const isSteady = !top ||
      ((top.shape.rows ?? shape.rows) === shape.rows &&
        JSON.stringify(top.rows) === JSON.stringify(rows.slice(0, checked)));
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

/** Reads spans of one element's text. What has to be gathered from many elements is gathered once. */
export function textReader(
  session: Session,
  content: Content,
  signal: AbortSignal,
): (span: Span) => Promise<TextExcerpt> {
  const { node } = content;
  const { element, locator } = node;
  const value = controlValue(node);
  // A cell's own value can be a key or a placeholder, so it is asked only for the rest of a long text.
  const isShortCell = element.cell !== undefined && (element.value?.length ?? 0) <= LIMITS.shownText;
  const hasText = value === undefined && !isShortCell && element.role !== "tree" &&
    (can(element, "text") || can(element, "value") || element.role === "document");
  let words: Words | undefined = value === undefined ? undefined : { text: value };
  // One character more shows whether the text goes on.
  const pageAt = async (part: Span): Promise<TextPage> =>
    hasText && await session.tree.readText(locator, { ...part, limit: part.limit + 1 }, signal)
        .catch(ignoring("unsupported")) ||
    pageOf((words ??= await allWords(session, content, signal)).text, part);
  return async (span) => ({ ...await excerptAt(session, { node, span }, pageAt), partial: words?.partial });
}

async function excerptAt(
  session: Session,
  { node, span }: { node: Node; span: Span },
  pageAt: (part: Span) => Promise<TextPage>,
): Promise<Excerpt> {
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
export async function contentOf(session: Session, where: Where, call: Call): Promise<Content> {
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
  // A search tells less of a control than a read of it does.
  const mayHaveValue = !node.parent && isField(node.element) && node.element.value === undefined;
  const { value } = (mayHaveValue ? await readAlone(session, node, call.signal) : undefined)?.element ?? {};
  return { node: value ? { ...node, element: { ...node.element, value } } : node, window: target.window };
}

/** A page of that content. */
export async function read(session: Session, where: Where, page: PageOptions, call: Call): Promise<Reading> {
  const content = await contentOf(session, where, call);
  const { node } = content;
  const span = { offset: page.offset, limit: Math.min(page.limit ?? PAGE_ROOM, PAGE_ROOM) };
  const contents = isTable(node.element)
    ? await readTable(session, node, page, call.signal)
    : await textReader(session, content, call.signal)(span);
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
