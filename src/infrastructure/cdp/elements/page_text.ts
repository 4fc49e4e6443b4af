import { joined, textOf, UNKNOWN_TEXT } from "../../../domain/table/cell.ts";
import { quote } from "../../../domain/text.ts";
import { piecesOf } from "../tables/cells.ts";
import { filledColumns, hasUnbuiltColumns } from "../tables/columns.ts";
import { hasUnbuiltRows, numberingOf } from "../tables/numbering.ts";
import type { Row, Table } from "../tables/structure.ts";
import { gridAt } from "./grid_outline.ts";
import { isVisible, nodesUnder, type PageNode } from "../dom/page_node.ts";
import { type Facts, readFacts } from "../dom/facts.ts";

/** Tags that mean something in Markdown. Any other is a block or inline, as its style says. */
const KEPT =
  /^(h[1-6]|p|ul|ol|li|table|caption|thead|tbody|tfoot|tr|td|th|pre|code|blockquote|b|strong|i|em|del|s|a)$/;
const FIELDS = new Set(["input", "select", "textarea"]);
const MOST_FIELDS = 2_000;

const escape = (text: string): string => text.replace(/[&<>"]/g, (char) => `&#${char.charCodeAt(0)};`);

function fieldHtml(facts: Facts | undefined): string {
  if (facts?.states.checked) return facts.states.checked === "true" ? " ☑ " : " ☐ ";
  const text = facts?.value ?? (facts?.role === "button" ? facts.name : "");
  return text ? ` <code>${escape(text)}</code> ` : " ";
}

/** A grid's built rows, in the order in which they are shown, and a note if it has more. */
function gridHtml(grid: Table, fields: ReadonlyMap<PageNode, Facts>): string {
  const { rows, total, isEstimated } = numberingOf(grid);
  const columns = grid.numbersColumns ? [...filledColumns(grid)].sort((a, b) => a - b) : undefined;
  const line = (tag: string) => ({ cells }: Row): string =>
    `<tr>${
      (columns?.map((column) => cells[column]) ?? [...cells]).map((cell) =>
        `<${tag}>${escape(cell ? textOf(joined(piecesOf(cell, fields))) ?? UNKNOWN_TEXT : "")}</${tag}>`
      ).join("")
    }</tr>`;
  const table = `<table>${
    [...grid.headers.slice(-1).map(line("th")), ...rows.map(line("td"))].join("")
  }</table>`;
  if (!hasUnbuiltRows(grid) && !hasUnbuiltColumns(grid)) return table;
  const size = `${isEstimated ? "about " : ""}${total} rows`;
  return `${table}<p>(That is the part near the view of a table of ${size}. Read it as the target for all.)</p>`;
}

function htmlOf(node: PageNode, fields: ReadonlyMap<PageNode, Facts>): string {
  const { tag, attributes, style } = node;
  if (!node.drawn || tag.startsWith("::")) return "";
  if (tag === "#text") return isVisible(node) ? escape(node.text) : "";
  if (tag === "br" || tag === "hr") return `<${tag}>`;
  const address = (url = ""): string => escape(URL.parse(url, node.baseUrl)?.href ?? "");
  if (tag === "img") return `<img alt="${escape(attributes.alt ?? "")}" src="${address(attributes.src)}">`;
  const editor = node.editor && fields.get(node.editor);
  if (editor) {
    return `<p>(A code editor, ${escape(quote(editor.name))}. Read it as the target for its text.)</p>`;
  }
  if (FIELDS.has(tag)) return fieldHtml(fields.get(node));
  const grid = gridAt(node);
  if (grid) return gridHtml(grid, fields);
  const inner = node.children.map((child) => htmlOf(child, fields)).join("");
  const href = tag === "a" && /^[^#]/.test(attributes.href ?? "")
    ? ` href="${address(attributes.href)}"`
    : "";
  const spans = ["colspan", "rowspan"].map((name) =>
    attributes[name] ? ` ${name}="${escape(attributes[name])}"` : ""
  );
  if (KEPT.test(tag)) return `<${tag}${href}${spans.join("")}>${inner}</${tag}>`;
  if (!style || style.display === "inline") return inner;
  return style.display.startsWith("inline") ? ` ${inner} ` : `<div>${inner}</div>`;
}

/** What is drawn under `node`, frames, shadow trees and the contents of fields included, as Markdown. */
export async function markdownOf(node: PageNode, signal: AbortSignal): Promise<string> {
  const fields = nodesUnder(node, ({ drawn }) => drawn).filter(({ tag, widget }) =>
    FIELDS.has(tag) || widget
  );
  const [{ toMarkdown }, facts] = await Promise.all([
    import("../../scrape/markdown.ts"),
    readFacts(fields.slice(0, MOST_FIELDS)),
  ]);
  return await toMarkdown(htmlOf(node, facts), { signal });
}
