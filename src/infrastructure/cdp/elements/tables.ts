/** HTML and ARIA tables, lists, and the options of a `<select>`. */
import type { Span } from "../../../domain/content/pages.ts";
import { DeskError } from "../../../domain/errors.ts";
import { type Cell, joined, SECRET, tickCell, tickOf, UNKNOWN } from "../../../domain/table/cell.ts";
import { joinedHeaders } from "../../../domain/table/columns.ts";
import { listShape, type TableSource } from "../../../domain/table/source.ts";
import type { Element } from "../../../domain/tree/element.ts";
import { gridOf } from "../../scrape/grid.ts";
import { type Facts, readFacts } from "../dom/facts.ts";
import { isControl, nodesUnder, type PageNode, textOf } from "../dom/page_node.ts";
import { optionsOf } from "./options.ts";
import { type Built, builtPart } from "./unbuilt_rows.ts";

const FIELDS = new Set(["input", "select", "textarea"]);

const kindOf = ({ attributes, tag }: PageNode): string => attributes.role ?? tag;

/** The outermost drawn nodes under `node` whose role, or else tag, matches. */
function outermost(node: PageNode, kind: RegExp): PageNode[] {
  return node.children.filter(({ drawn }) => drawn)
    .flatMap((child) => kind.test(kindOf(child)) ? [child] : outermost(child, kind));
}

const cellsOf = (row: PageNode): PageNode[] => outermost(row, /^(td|th|\w*cell|\w+header)$/);

function isHeaderRow(row: PageNode): boolean {
  const cells = cellsOf(row);
  const heads = (cell: PageNode): boolean => /^(th|columnheader)$/.test(kindOf(cell));
  return cells.length > 0 &&
    (row.parent?.tag === "thead" ||
      (cells.some(heads) && cells.every((cell) => heads(cell) || textOf(cell) === "")));
}

/** A table's header rows and other rows, or a list's items. */
function itemsOf(node: PageNode): { headers: PageNode[]; items: PageNode[]; isTable: boolean } {
  if (node.tag !== "table" && !/^(table|grid|treegrid)$/.test(kindOf(node))) {
    return { headers: [], items: outermost(node, /^(li|listitem|option)$/), isTable: false };
  }
  const rows = outermost(node, /^(tr|row)$/);
  const first = rows.findIndex((row) => !isHeaderRow(row));
  const headers = first === -1 ? rows : rows.slice(0, first);
  return { headers, items: rows.slice(headers.length), isTable: true };
}

const LISTS = /^(ul|ol|menu|list|listbox)$/;

/** The same with their place among all rows, of which the page may have built only some. */
function rowsOf(node: PageNode): Built & { headers: PageNode[]; isTable: boolean } {
  const { headers, items, isTable } = itemsOf(node);
  const built = builtPart(node, items, headers.length) ?? { rows: items, before: 0, total: items.length };
  return { ...built, headers, isTable };
}

/** Whether the node is a table or list that has more rows than the page has built. */
export function hasUnbuiltRows(node: PageNode): boolean {
  if (!LISTS.test(kindOf(node)) && !/^(table|grid|treegrid)$/.test(kindOf(node))) return false;
  const { rows, total } = rowsOf(node);
  return rows.length < total;
}

/** Which of a table's or list's rows are in view, unless all are or none is. */
export function rowsInView(node: PageNode): Element["rows"] {
  const { rows, before, total, estimated } = rowsOf(node);
  const first = rows.findIndex(({ inView }) => inView) + 1;
  const last = rows.findLastIndex(({ inView }) => inView) + 1;
  if (first === 0 || last - first + 1 === total) return undefined;
  return { first: before + first, last: before + last, total, ...estimated && { estimated } };
}

function notBuilt(row: number, { rows, before, total, estimated }: Built): DeskError {
  return new DeskError(
    "blocked",
    `The page builds only the rows near the view, now ${before + 1}-${before + rows.length} of ${
      estimated ? "about " : ""
    }${total}. Scroll to row ${row + 1} and read again, or give offset ${before}.`,
  );
}

function fieldsIn(node: PageNode): PageNode[] {
  return node.holdsControls ? nodesUnder(node).filter((it) => FIELDS.has(it.tag) && isControl(it)) : [];
}

function heldBy(field: PageNode, facts: Facts | undefined): Cell {
  if (field.attributes.type?.toLowerCase() === "password") return SECRET;
  if (!facts) return UNKNOWN;
  const { checked } = facts.states;
  if (checked) return tickCell(checked === "true" ? "checked" : checked === "mixed" ? "mixed" : "unchecked");
  return facts.value ?? (facts.role === "button" ? facts.name : "");
}

/** What a cell's fields hold, and its text or else what its pictures are called. */
function piecesOf(cell: PageNode | null | undefined, facts: ReadonlyMap<PageNode, Facts>): Cell[] {
  if (!cell) return [];
  const pictures = (): string[] =>
    nodesUnder(cell, ({ drawn }) => drawn).flatMap(({ tag, attributes }) =>
      tag === "img" ? attributes.alt ?? [] : []
    );
  const text = textOf(cell);
  return [...fieldsIn(cell).map((field) => heldBy(field, facts.get(field))), ...text ? [text] : pictures()];
}

function isBox({ attributes }: PageNode): boolean {
  return attributes.type?.toLowerCase() === "checkbox";
}

/** A cell with one field or button in it is that control. */
function targetIn(cell: PageNode | null | undefined): PageNode | undefined {
  const [only, ...others] = cell ? nodesUnder(cell, ({ drawn }) => drawn).filter(isControl) : [];
  return only && others.length === 0 ? only : cell ?? undefined;
}

async function selectSource(select: PageNode): Promise<TableSource<PageNode>> {
  const options = await optionsOf(select);
  return {
    shape: () => listShape(options.length, { hasTicks: false }),
    rows: (from, columns) => options.slice(from).map(({ name }) => columns.map(() => name)),
    at: ({ row }) => nodesUnder(select).filter(({ tag }) => tag === "option")[row],
  };
}

/** The node as a table. What fields hold has to be fetched beforehand, so only the rows of `span` can be read. */
export async function tableSourceOf(node: PageNode, { offset, limit }: Span): Promise<TableSource<PageNode>> {
  if (node.tag === "select") return await selectSource(node);
  const built = rowsOf(node);
  const { headers, rows: items, before, total, isTable } = built;
  if (!isTable && !LISTS.test(kindOf(node))) {
    throw new DeskError("unsupported", "It is neither a table nor a list. Read the document.");
  }
  const first = Math.max(0, offset - before);
  const facts = await readFacts(items.slice(first, first + limit).flatMap(fieldsIn));
  const rowsFrom = function* (from: number, read: (index: number) => Cell[]): Generator<Cell[]> {
    for (let row = from; row < total; row++) {
      if (!items[row - before]) throw notBuilt(row, built);
      yield read(row - before);
    }
  };
  if (!isTable) {
    const hasTicks = items[0] !== undefined && fieldsIn(items[0]).some(isBox);
    const cellsAt = (index: number): Cell[] => {
      const pieces = piecesOf(items[index], facts);
      const box = hasTicks ? pieces.find(tickOf) : undefined;
      return [joined(pieces.filter((piece) => piece !== box)), box ?? ""];
    };
    return {
      shape: () => listShape(total, { hasTicks }),
      rows: (from, columns) =>
        rowsFrom(from, (index) => columns.map((column) => cellsAt(index)[column] ?? "")),
      at: ({ row, column }) => {
        const item = items[row - before];
        return item && column === 1 ? fieldsIn(item).find(isBox) : item;
      },
    };
  }
  const grid = gridOf([...headers, ...items].map(cellsOf), (cell, name) => cell.attributes[name]);
  const width = grid.reduce((widest, row) => Math.max(widest, row.length), 0);
  // A header that spans columns stands over each of them.
  const levels = grid.splice(0, headers.length).map((level) =>
    Array.from(level, (cell, at) => {
      const own = cell === null ? level.slice(0, at).findLast(Boolean) : cell;
      return own ? textOf(own) : "";
    })
  );
  return {
    shape: () => ({ rows: total, width, headers: joinedHeaders(levels) }),
    rows: (from, columns) =>
      rowsFrom(from, (index) => columns.map((column) => joined(piecesOf(grid[index]?.[column], facts)))),
    at: ({ row, column }) =>
      column === undefined ? items[row - before] : targetIn(grid[row - before]?.[column]),
  };
}
