/** Chooses the table of a program, and its traits. */
import { type Column, KEY, type Table, type TableRecord } from "../program.ts";
import type { Random } from "../random.ts";
import type { Toolkit } from "./toolkits.ts";
import { asField, goodValue } from "./values.ts";
import { HEADERS, NAMES } from "./words.ts";

const TOWNS = ["Lviv", "Faro", "Faro Alto", "Turku"];

function someColumn(random: Random, toolkit: Toolkit, table: Table, id: string, header: string): Column {
  if (table.style !== "grid") return { id, header, kind: "text" };
  const kind = random.pick(["text", "text", "integer", "check", "choice"]);
  const column: Column = { id, header, kind, readOnly: random.trait(8), hidden: random.trait(6) };
  if (kind === "choice") return { ...column, options: TOWNS, keyed: random.trait(40) };
  column.template = random.perhaps(
    35,
    toolkit.templates.filter((name) => kind !== "check" || name === "live"),
  );
  if (kind === "check" || column.template || !random.chance(35)) return column;
  // Only a table of data has rows that are committed whole, and constraints.
  const by = random.pick(
    toolkit.cellObjections.filter((by) =>
      by === "constraint" ? !table.source && kind === "text" : by !== "row" || !table.source
    ),
  );
  return { ...column, refuses: { value: kind === "text" ? "Taken 1" : "120", by } };
}

function someCell(random: Random, column: Column, at: number, isSparse: boolean): string {
  if (column.kind === "button") return "Delete";
  if (column.refuses?.by === "constraint") return `Taken ${at + 1}`;
  if (column.kind === "text" && (isSparse ? at % 10 !== 7 : random.chance(15))) return "";
  return goodValue(random, asField(column));
}

function someRecords(random: Random, columns: Column[], keys: string[], first: number): TableRecord[] {
  const sparse = random.perhaps(25, columns);
  return keys.map((key, index) => {
    const at = first + index;
    const cells = columns.map((column) => [column.id, someCell(random, column, at, column === sparse)]);
    return { ...Object.fromEntries(cells), id: `r${at}`, [KEY]: key };
  });
}

function someColumns(random: Random, toolkit: Toolkit, table: Table): Column[] {
  const isCards = table.style === "cards";
  const columns: Column[] = [
    { id: KEY, header: "Customer", kind: "text", readOnly: isCards || random.trait(50) },
    ...random.some(isCards ? 1 : random.between(1, 4), HEADERS)
      .map((header, at) => someColumn(random, toolkit, table, `c${at}`, header)),
  ];
  if (isCards || table.style === "grid" && random.chance(30)) {
    columns.push({ id: "delete", header: "Action", kind: "button" });
  }
  if (isCards) return columns;
  if (random.chance(10)) {
    for (let week = 1; week <= 22; week++) {
      columns.push({ id: `w${week}`, header: `Week ${week}`, kind: "integer" });
    }
  }
  return random.chance(20) ? [{ id: "position", header: "#", kind: "position" }, ...columns] : columns;
}

export function someTable(random: Random, toolkit: Toolkit): Table {
  const style = random.pick(toolkit.tableStyles);
  const table: Table = { caption: "Accounts", style, columns: [], records: [] };
  table.source = random.perhaps(50, toolkit.sources);
  const columns = table.columns = someColumns(random, toolkit, table);
  const count = random.pick(columns.length > 20 ? [3, 12] : [3, 6, 14, 14, 40]);
  const names = random.some(Math.min(count, 12), NAMES);
  const keys = Array.from({ length: count }, (_, at) => names[at] ?? `Client ${at}`);
  table.records = someRecords(random, columns, random.some(count, keys), 0);
  const sortable = columns.filter(({ kind }) => kind === "text" || kind === "integer");
  table.sortedBy = random.perhaps(20, sortable)?.id;
  table.selectsRows = random.trait(50);
  table.menu = toolkit.has.includes("contextMenu") ? random.trait(60) : undefined;
  if (toolkit.has.includes("groups")) {
    table.groupedBy = random.perhaps(30, columns.filter(({ kind, keyed }) => kind === "choice" && !keyed))
      ?.id;
  }
  if (style === "grid") {
    table.reordered = random.trait(12);
    table.newRow = toolkit.has.includes("newRow") && !table.source ? random.trait(40) : undefined;
  }
  if (columns[0]?.kind !== "position" && random.chance(15)) {
    const arrivals = Array.from({ length: 30 }, (_, at) => `Arrival ${at}`);
    table.feed = {
      everyMs: random.pick([700, 1500]),
      records: someRecords(random, columns, arrivals, count),
    };
  }
  return table;
}
