/** Tasks that change a table. */
import { KEY, type Table, type TableRecord } from "../program.ts";
import type { Intent } from "../rules.ts";
import { batchOf, type Run } from "../run.ts";
import type { Naming, TaskOf } from "../steps.ts";
import { asField, means, takes } from "../traits/values.ts";
import { pressing } from "./form.ts";

export function tableOf({ program }: Run): Table {
  if (!program.table) throw new Error("The program has no table.");
  return program.table;
}

/** The records that the table lists, in its order. */
export function listedRecords({ report: { listed, records } }: Run): TableRecord[] {
  return listed.flatMap((id) => records.find((record) => record.id === id) ?? []);
}

export function rowSelector(run: Run, text: string, header?: string): string {
  return `"${tableOf(run).caption}" > row ${header ? `"${header}" = ` : ""}${JSON.stringify(text)}`;
}

/** How to name a record's row, and whether a person would find it so. A label is good only for a row in view. */
function aimAt(
  run: Run,
  record: string,
  by?: Naming,
): { row: string; window?: string; isReachable: boolean } {
  const { records, columns, style } = tableOf(run);
  const label = by === "label" && run.labels.get(record);
  if (label) return { row: `[${label}]`, isReachable: run.report.inView.includes(record) };
  const key = records.find(({ id }) => id === record)?.[KEY] ?? "";
  const header = by === "column" && style !== "cards"
    ? columns.find(({ id }) => id === KEY)?.header
    : undefined;
  return {
    row: rowSelector(run, key, header),
    window: run.title,
    isReachable: run.report.listed.includes(record),
  };
}

export async function setCell(run: Run, { record, column: id, value, by }: TaskOf<"setCell">): Promise<void> {
  const { columns, style } = tableOf(run);
  const column = columns.find((column) => column.id === id);
  if (!column) throw new Error(`The table has no column ${id}.`);
  const [field, key] = [asField(column), `${record}.${id}`];
  const { row, window, isReachable } = aimAt(run, record, by);
  const target = `${row} > ${style === "cards" ? "edit" : "cell"} ${JSON.stringify(column.header)}`;
  const isTaken = column.refuses?.by === "constraint" &&
    run.report.records.some((other) => other.id !== record && other[id] === value);
  const intent: Intent = {
    touches: [key],
    lacks: (data) =>
      means(field, data.get(key) ?? "gone", value)
        ? undefined
        : `${key} holds ${JSON.stringify(data.get(key))}`,
  };
  await run.attempt({
    tool: "set",
    args: { window, target, ...column.kind === "check" ? { state: value } : { value } },
    isPossible: isReachable && takes(field, value) && !isTaken,
    intents: [intent],
  });
}

export async function deleteRow(run: Run, { record, with: way, by }: TaskOf<"delete">): Promise<void> {
  const { style } = tableOf(run);
  const { row, window, isReachable } = aimAt(run, record, by);
  const isThere = run.report.records.some(({ id }) => id === record);
  const deleting: Intent = {
    touches: [record],
    lacks: (data) =>
      !isThere ? `${record} was gone already` : data.has(record) ? `${record} is still there` : undefined,
  };
  const known = { isPossible: isReachable, intents: [deleting] };
  if (way === "menu") {
    return await run.attempt({ ...known, tool: "menu", args: { window, target: row, path: "Delete" } });
  }
  if (way === "rowButton") {
    const label = by === "label" ? run.labels.get(`${record}.button`) : undefined;
    const target = label ?? `${row} > ${style === "cards" ? 'button "Delete"' : 'cell "Action"'}`;
    return await run.attempt({ ...known, tool: "click", args: { window, target } });
  }
  await run.attempt({
    ...batchOf(
      { tool: "click", args: { window, target: style === "grid" ? `${row} > cell "Customer"` : row } },
      { tool: "click", args: { window: run.title, target: 'button "Remove"' } },
    ),
    isPossible: isReachable,
    intents: [{ touches: [], lacks: () => undefined }, {
      ...deleting,
      touches: [record, ...pressing(run, "remove").touches],
    }],
  });
}

export async function addRow(run: Run, { cells }: TaskOf<"addRow">): Promise<void> {
  const { caption, columns } = tableOf(run);
  // A host numbers its new records, and those that were begun and dropped take a number too.
  const ids = Array.from({ length: 50 }, (_, at) => `new${at}`);
  const sets = cells.map(({ column, value }) => ({
    tool: "set",
    args: {
      window: run.title,
      target: `"${caption}" > row new > cell "${columns.find(({ id }) => id === column)?.header}"`,
      value,
    },
  }));
  const intents = cells.map(({ column, value }): Intent => ({
    touches: ids,
    lacks(data) {
      const held = ids.filter((id) => data.has(id)).map((id) => data.get(`${id}.${column}`));
      return held.length === 1 && held[0] === value
        ? undefined
        : `the new records hold ${JSON.stringify(held)} in ${column}`;
    },
  }));
  await run.attempt({ ...batchOf(...sets), isPossible: true, intents });
}

export async function missRow(run: Run, { text }: TaskOf<"missRow">): Promise<void> {
  const shown = tableOf(run).columns.filter(({ hidden }) => !hidden);
  const { length } = listedRecords(run).filter((record) => shown.some(({ id }) => record[id] === text));
  // A timer may bring the one row that has the text.
  if (length === 1 || length === 0 && tableOf(run).feed) return;
  await run.attempt({
    tool: "click",
    args: { window: run.title, target: rowSelector(run, text) },
    isPossible: false,
    intents: [{ touches: [], lacks: () => `${length} rows have that text` }],
  });
}
