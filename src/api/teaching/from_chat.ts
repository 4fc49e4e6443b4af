/** The two ends of a model's demonstration: the row to enter, and the job that is made of it. */
import { DeskError } from "../../domain/errors.ts";
import { LIMITS } from "../../domain/limits.ts";
import { listed } from "../../domain/text.ts";
import type { Begun, SavedJob } from "../../services/results/job.ts";
import type { JobFiles } from "../../tools/jobs.ts";
import type { Demonstration } from "./demonstration.ts";
import { requireReplaceable, writeJob } from "./job_file.ts";
import { makeJob } from "./make_job.ts";
import { readMaterial, recordsDue, type RowSource } from "./material.ts";

/** The first record that is not done or, since only such a one shows how lines are entered, the first that has several. */
export async function firstRecord(source: RowSource): Promise<Begun> {
  const material = await readMaterial(source);
  const records = recordsDue(material);
  const record = records.find(({ length }) => length > 1) ?? records[0];
  if (!record) throw new DeskError("not_found", `${source.each} has no row that is still to be entered.`);
  const rows = record.slice(0, LIMITS.steps).map(({ cells }) => cells);
  return { records: records.length, row: record[0]?.number, columns: material.sheet.columns, rows };
}

/** Throws `ambiguous` with the questions, having written nothing, if one row does not settle which column is which. */
export async function saveJob(
  shown: Demonstration,
  { answers = [], ...files }: JobFiles,
): Promise<SavedJob> {
  await requireReplaceable(files.path);
  const made = makeJob(shown, await readMaterial(files), answers);
  if (made.questions.length === 0) return await writeJob(made, files);
  const lines = made.questions.map(({ text, options }) => `${text} ${listed(options)}`);
  const earlier = answers.length > 0 ? "those that you gave and " : "";
  throw new DeskError(
    "ambiguous",
    `Nothing was saved. Do not enter the row again: call save with answers, ${earlier}one for each of these in order. ` +
      `Ask the person if you cannot tell.\n${lines.join("\n")}`,
  );
}
