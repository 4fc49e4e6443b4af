import { count, fitting, head, listed, quote } from "../../domain/text.ts";
import type { Saved } from "../../services/actions/save.ts";
import { PAGE_ROOM, type Reading, type Table, type TextExcerpt } from "../../services/queries/read.ts";
import { formatElement } from "../../services/results/rows.ts";
import { markdownTable } from "./markdown_table.ts";
import { said } from "./rows.ts";

/** A page of text under a line that says which part it is. */
export function presentExcerpt(
  called: string,
  { text, offset, end, total, more, partial }: TextExcerpt,
): string {
  if (text === "") return partial ? `${called} gave no text: ${partial}` : `${called} is empty`;
  const range = `characters ${offset}-${end}${total === undefined ? "" : ` of ${total}`}`;
  return `${said(`${called}: ${range}`, more && `go on with offset ${end}`, partial).join("; ")}\n${text}`;
}

function presentTable(called: string, table: Table): string {
  const { columns, rows, offset, total, totalColumns, more, partial } = table;
  if (rows.length === 0) return partial ? `${called} could not be read: ${partial}` : `${called} has no rows`;
  const all = markdownTable(table);
  const fit = fitting(all, PAGE_ROOM);
  const lines = fit.length > 2
    ? fit
    : [head(all.slice(0, 3).join("\n"), PAGE_ROOM) + "… (cut; ask for fewer columns)"];
  const shown = Math.max(1, lines.length - 2);
  const heading = said(
    `${called}: rows ${offset + 1}-${offset + shown}${total === undefined ? "" : ` of ${total}`}`,
    columns.length < totalColumns && `${columns.length} of ${totalColumns} columns`,
    (more || shown < rows.length) && `go on with offset ${offset + shown}`,
    partial,
  );
  return [heading.join("; "), ...lines].join("\n");
}

/** A page of a document, or of a table as Markdown. */
export function presentReading(reading: Reading): string {
  const called = formatElement(reading.element);
  return "rows" in reading ? presentTable(called, reading) : presentExcerpt(called, reading);
}

/** Where a table or a text has gone, with the headers that a script needs. */
export function presentSaved({ element, path, bytes, columns, total = 0, partial }: Saved): string {
  const table = columns ? `${count(total, "row")} of ${listed(columns)}; ` : "";
  const saved = `saved ${formatElement(element)} to ${quote(path, Infinity)}: ${table}${
    count(bytes, "byte")
  }`;
  return partial ? `${saved}\n(${partial})` : saved;
}
