/** Writes a whole table or text to a file, so that it need not pass through the model. */
import { gapIn } from "../../domain/coverage.ts";
import { LIMITS } from "../../domain/limits.ts";
import { textOf, UNKNOWN_TEXT } from "../../domain/table/cell.ts";
import { pickColumns } from "../../domain/table/columns.ts";
import { isTable } from "../../domain/table/rows_in_view.ts";
import { isSheet } from "../../domain/table/sheet.ts";
import { listed, withNewlines } from "../../domain/text.ts";
import type { Call, Where } from "../call.ts";
import { columnsOf, type Content, contentOf, type PageOptions, textReader } from "../queries/read.ts";
import { type ElementRef, elementRef, mention } from "../results/rows.ts";
import type { Session } from "../session.ts";
import { allRows, tooLarge } from "../tables/export.ts";
import { openTable } from "../tables/reading.ts";

/** Without it, Excel and Windows PowerShell read UTF-8 as the legacy code page. */
const BYTE_ORDER_MARK = "\ufeff";

/** What to save, and where. */
export interface SaveOptions extends Where, PageOptions {
  readonly path: string;
  /** Hides passwords, which a file may no more hold than a reply. */
  redact<Data>(data: Data): Data;
}

/** A file that has been written. */
export interface Saved {
  readonly element: ElementRef;
  readonly path: string;
  readonly bytes: number;
  /** Of a table: its headers, and how many rows are under them. */
  readonly columns?: readonly string[];
  readonly total?: number;
  /** What the file lacks, as a clause. */
  readonly partial?: string;
}

type Contents = Pick<Saved, "columns" | "total" | "partial"> & { readonly text: string };

async function wholeTable(
  session: Session,
  content: Content,
  options: SaveOptions,
  signal: AbortSignal,
): Promise<Contents> {
  const { csvLines } = await import("../../domain/content/csv.ts");
  const { offset: from, limit, path, redact } = options;
  const table = await openTable(session, content.node, signal);
  const picked = options.columns?.trim() ? pickColumns(options.columns, table.shape) : table.columns;
  const { rows, coverage } = await allRows(session, { table, columns: picked, from, limit }, signal);
  const texts = redact({ rows: rows.map((cells) => cells.map(textOf)) }).rows;
  const top = isSheet(table.shape) && from === 0 ? texts.shift() : undefined;
  const columns = top?.map((text) => text ?? UNKNOWN_TEXT) ??
    redact({ columns: columnsOf(table.shape, picked) }).columns;
  const lines = [columns, ...texts.map((cells) => cells.map((text) => text ?? UNKNOWN_TEXT))];
  const unknown = columns.filter((_, at) => texts.some((cells) => cells[at] === null));
  const gaps = [
    unknown.length > 0 && `cells that could not be read are ${UNKNOWN_TEXT}, in ${listed(unknown)}`,
    gapIn(coverage)?.partial,
  ];
  return {
    text: csvLines(lines, /\.tsv$/i.test(path) ? "\t" : ","),
    columns,
    total: texts.length,
    partial: gaps.filter(Boolean).join("; ") || undefined,
  };
}

async function wholeText(
  session: Session,
  content: Content,
  options: SaveOptions,
  signal: AbortSignal,
): Promise<Contents> {
  const last = options.offset + (options.limit ?? Infinity);
  const readText = textReader(session, content, signal);
  let text = "";
  let partial: string | undefined;
  for (let { offset } = options, more = true; more && offset < last;) {
    const page = await readText({ offset, limit: Math.min(LIMITS.text, last - offset) });
    partial ??= page.partial;
    text += page.text;
    more = page.more && page.end > offset;
    offset = page.end;
    if (text.length > LIMITS.fileBytes) throw tooLarge(mention(session, content.node));
  }
  ({ text } = options.redact({ text }));
  if (!/\.[ct]sv$/i.test(options.path)) return { text, partial };
  // A spreadsheet will open it, so each line is a cell, and none a formula.
  const { csvLines } = await import("../../domain/content/csv.ts");
  return { text: csvLines(withNewlines(text).split("\n").map((line) => [line])), partial };
}

/** Saves the target or, with no target, the window's main content. A table is saved as CSV. */
export async function save(session: Session, options: SaveOptions, call: Call): Promise<Saved> {
  const path = await session.files.vacant(options.path);
  const content = await contentOf(session, options, call);
  const { node } = content;
  const { text, ...size } = await (isTable(node.element) ? wholeTable : wholeText)(
    session,
    content,
    options,
    call.signal,
  );
  call.signal.throwIfAborted();
  const whole = BYTE_ORDER_MARK + text;
  await session.files.create(path, whole);
  return { element: elementRef(session, node), path, bytes: new TextEncoder().encode(whole).length, ...size };
}
