/** Tasks that read a table. */
import { parse } from "csv-parse/sync";
import { KEY, type Table, type TableRecord } from "../program.ts";
import type { Run } from "../run.ts";
import type { TaskOf } from "../steps.ts";
import { listedRecords, rowSelector, tableOf } from "./table.ts";

/** How a read marks a cell whose text it could not learn. */
const UNKNOWN = "<unknown>";

/** The header line and the rows of a Markdown table, without the numbers that `read` adds. */
export function linesOfMarkdown(text: string): string[][] {
  const lines = text.split("\n").filter((line) => line.startsWith("|")).toSpliced(1, 1);
  return lines.map((line) =>
    [...line.matchAll(/((?:\\.|[^\\|])*)\|/g)].slice(2).map(([, cell = ""]) =>
      cell.replace(/\\([!-/:-@[-`{-~])/g, "$1")
    )
  );
}

/** The lines of a saved table. An apostrophe keeps a spreadsheet from running a formula; a figure needs none. */
function linesOfCsv(path: string): string[][] {
  const lines: string[][] = parse(Deno.readTextFileSync(path), { bom: true, relax_column_count: true });
  return lines.map((line) => line.map((cell) => cell.replace(/^'(?![-+]\$?[\d.]+$)(?=[-+=@])/, "")));
}

/** The first way in which the lines differ from the records, apart from what the reply says that it lacks. */
export function differenceFrom(
  table: Table,
  records: TableRecord[],
  [headers = [], ...lines]: string[][],
  reply: string,
): string | undefined {
  if (table.feed && reply.includes("some may be missing or doubled")) return undefined;
  const arrivals = table.feed?.records.map((record) => record[KEY]) ?? [];
  const keys = [...table.records.map((record) => record[KEY]), ...arrivals];
  const keyOf = (line: string[]): string | undefined =>
    table.style === "cards"
      ? line.flatMap((cell) => cell.split(" | ")).find((text) => keys.includes(text))
      : line[headers.indexOf("Customer")];
  const doubled = lines.map(keyOf).find((key, at, all) => key && all.indexOf(key) !== at);
  if (doubled) return `${doubled} is there twice`;
  // A wide table's read can end before the column of keys.
  const shows = (line: string[], record: TableRecord): boolean =>
    table.columns.every(({ id, header }) =>
      [undefined, record[id], UNKNOWN].includes(line[headers.indexOf(header)])
    );
  const isArrival = (line: string[]): boolean =>
    keyOf(line) === undefined && table.style !== "cards"
      ? !!table.feed?.records.some((record) => shows(line, record))
      : arrivals.includes(keyOf(line));
  const rows = lines.filter((line) => !isArrival(line));
  const expected = records.filter((record) => !arrivals.includes(record[KEY]));
  if (rows.length > expected.length || rows.length < expected.length && !/go on with|partial/.test(reply)) {
    return `it has ${rows.length} of the ${expected.length} records`;
  }
  const columns = table.style === "cards" ? [] : table.columns.filter(({ hidden }) => !hidden);
  const lacking = columns.find(({ header }) => !headers.includes(header));
  if (lacking && rows.length > 0 && !/\d+ of \d+ columns/.test(reply)) {
    return `it lacks the column ${lacking.header}`;
  }
  for (const [at, row] of rows.entries()) {
    const record = expected[at] as TableRecord;
    if (headers.includes("Customer") || table.style === "cards") {
      if (keyOf(row) !== record[KEY]) return `row ${at + 1} is ${JSON.stringify(record[KEY])}`;
    }
    for (const { id, header } of columns) {
      const cell = row[headers.indexOf(header)];
      if (cell === undefined || cell === record[id] || cell === UNKNOWN) continue;
      return `${record.id}.${id} holds ${JSON.stringify(record[id])}, not ${JSON.stringify(cell)}`;
    }
  }
}

export async function readTable(run: Run, { saved }: TaskOf<"readTable">): Promise<void> {
  const table = tableOf(run);
  const file = saved && run.stage.folder.file(`${crypto.randomUUID()}.csv`);
  const { text, isError } = await run.call("read", {
    window: run.title,
    target: `"${table.caption}"`,
    save_to: file && run.stage.spell(file),
  });
  // A table that keeps changing may be refused.
  if (!table.feed) run.count(!isError);
  await run.ask({ do: "report" });
  const wrong = !isError &&
    differenceFrom(table, listedRecords(run), file ? linesOfCsv(file.path) : linesOfMarkdown(text), text);
  if (wrong) run.fault("wrong read", wrong);
}

/** A row that the table lists is found, in view or not, and is not gone. */
export async function findRow(run: Run, { record }: TaskOf<"findRow">): Promise<void> {
  const key = listedRecords(run).find(({ id }) => id === record)?.[KEY];
  if (key === undefined) return;
  const found = await run.call("find", {
    window: run.title,
    target: `"${tableOf(run).caption}" > ${JSON.stringify(key)}`,
    limit: 100,
  });
  const isFound = !found.isError && found.text.includes(key);
  run.count(isFound);
  if (!isFound && !found.text.includes("partial") && (!found.isError || found.text.startsWith("not_found"))) {
    run.fault("wrong read", `${record} is listed`);
  }
  const gone = await run.call("wait", {
    window: run.title,
    target: rowSelector(run, key),
    until: "gone",
    timeout: 1,
  });
  if (!gone.isError) run.fault("wrong read", `${record} is listed`);
}
