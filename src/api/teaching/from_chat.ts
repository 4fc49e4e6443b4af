/** The two ends of a model's demonstration: the row to enter, and the job that is made of it. */
import { DeskError } from "../../domain/errors.ts";
import { LIMITS } from "../../domain/limits.ts";
import { listed } from "../../domain/text.ts";
import type { Begun, SavedJob } from "../../services/results/job.ts";
import type { JobFiles } from "../../tools/jobs.ts";
import { openStore, resultsName } from "../replay/results/open_store.ts";
import { cellOf } from "../replay/results/store.ts";
import { readSheet } from "../replay/sheets/read_sheet.ts";
import type { Sheet } from "../replay/sheets/sheet.ts";
import type { Demonstration } from "./demonstration.ts";
import { recordsBy } from "./entered_record.ts";
import { requireReplaceable, writeJob } from "./job_file.ts";
import { makeJob } from "./make_job.ts";

type RowSource = Pick<JobFiles, "each" | "sheet" | "results">;

/** The numbers of the rows that the results have as entered, or as perhaps entered. */
async function rowsDone({ columns, rows, separator }: Sheet, source: RowSource): Promise<Set<number>> {
  await using store = await openStore(resultsName(source), {
    input: columns,
    saved: [],
    separator,
    readOnly: true,
  });
  const entries = (await store.load()).filter(({ status }) => status !== "failed");
  const texts = new Set(
    entries.map(({ cells }) => JSON.stringify(columns.map((column) => cellOf(cells, column)))),
  );
  const moved = rows.filter(({ cells }) => texts.has(JSON.stringify(cells))).map(({ number }) => number);
  return new Set([...entries.flatMap(({ row }) => row ?? []), ...moved]);
}

/** The first record that is not done or, since only such a one shows how lines are entered, the first that has several. */
export async function firstRecord(
  { key = [], ...source }: RowSource & Pick<JobFiles, "key">,
): Promise<Begun> {
  const sheet = await readSheet(source);
  const done = await rowsDone(sheet, source);
  const records = recordsBy(sheet, key).filter((record) => !record.some(({ number }) => done.has(number)));
  const record = records.find(({ length }) => length > 1) ?? records[0];
  if (!record) throw new DeskError("not_found", `${source.each} has no row that is still to be entered.`);
  const rows = record.slice(0, LIMITS.steps).map(({ cells }) => cells);
  return { records: records.length, row: record[0]?.number, columns: sheet.columns, rows };
}

/** Throws `ambiguous` with the questions, having written nothing, if one row does not settle which column is which. */
export async function saveJob(
  shown: Demonstration,
  { key, answers = [], ...files }: JobFiles,
): Promise<SavedJob> {
  await requireReplaceable(files.path);
  const made = makeJob(shown, { sheet: await readSheet(files), key, answers });
  if (made.questions.length === 0) return await writeJob(made, files);
  const lines = made.questions.map(({ text, options }) => `${text} ${listed(options)}`);
  const earlier = answers.length > 0 ? "those that you gave and " : "";
  throw new DeskError(
    "ambiguous",
    `Nothing was saved. Do not enter the row again: call save with answers, ${earlier}one for each of these in order. ` +
      `Ask the person if you cannot tell.\n${lines.join("\n")}`,
  );
}
