/** What a job is made against: a sheet, and what its results say has been entered. */
import type { JobRequest } from "../replay/jobs/contract.ts";
import { openStore, resultsName } from "../replay/results/open_store.ts";
import { cellOf } from "../replay/results/store.ts";
import { readSheet } from "../replay/sheets/read_sheet.ts";
import type { Sheet } from "../replay/sheets/sheet.ts";
import { recordsBy, type SheetRecord } from "./entered_record.ts";

/** Where the rows and their results are, and which columns say who a record is. */
export type RowSource = Pick<JobRequest, "each" | "sheet" | "encoding" | "results"> & {
  readonly key?: readonly string[];
};

/** A sheet, understood. */
export interface Material {
  readonly sheet: Sheet;
  readonly key: readonly string[];
  /** The records that are in the program already, or may be, by the numbers of their first rows. */
  readonly done: ReadonlySet<number>;
}

/** Without a job there are no ids, so an entry goes by its cells or, if those have changed, by its row. */
async function rowsDone({ columns, rows, separator }: Sheet, source: RowSource): Promise<Set<number>> {
  const options = { input: columns, saved: [], separator, encoding: source.encoding, readOnly: true };
  await using store = await openStore(resultsName(source), options);
  const entries = (await store.load()).filter(({ status }) => status !== "failed");
  const byCells = Map.groupBy(entries.length > 0 ? rows : [], ({ cells }) => JSON.stringify(cells));
  return new Set(
    entries.flatMap(({ cells, row }) =>
      byCells.get(JSON.stringify(columns.map((column) => cellOf(cells, column))))?.shift()?.number ?? row ??
        []
    ),
  );
}

/** Throws whatever is wrong with the sheet, its key or its results. It writes nothing. */
export async function readMaterial(source: RowSource): Promise<Material> {
  const { key = [] } = source;
  const sheet = await readSheet(source);
  recordsBy(sheet, key);
  return { sheet, key, done: await rowsDone(sheet, source) };
}

/** The records that are still to be entered. */
export function recordsDue({ sheet, key, done }: Material): SheetRecord[] {
  return recordsBy(sheet, key).filter((record) => !record.some(({ number }) => done.has(number)));
}
