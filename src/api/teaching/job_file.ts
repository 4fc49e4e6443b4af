/** Writes a job that was made, and marks what its demonstration entered. */
import { DeskError, hasCode, toDeskError } from "../../domain/errors.ts";
import type { SavedJob } from "../../services/results/job.ts";
import { readFile, saveText } from "../files.ts";
import type { JobRequest } from "../replay/jobs/contract.ts";
import { markEntered } from "../replay/jobs/run_job.ts";
import { allSteps } from "../replay/steps/format.ts";
import { parseJob } from "../replay/steps/read.ts";
import { formatJob } from "../replay/steps/write.ts";
import type { MadeJob } from "./make_job.ts";

/** No job is larger, so a larger file is not read to find out. */
const MOST_BYTES = 10_000_000;

/** Where a job goes, and the rows that it was made from, if any. */
export type Destination = Pick<JobRequest, "path" | "sheet" | "encoding" | "results"> & {
  readonly each?: string;
};

async function holdsJob(path: string, size: number): Promise<boolean> {
  try {
    return size <= MOST_BYTES && allSteps(parseJob(await readFile(path))).length > 0;
  } catch (thrown) {
    if (hasCode(thrown, "invalid")) return false;
    throw thrown;
  }
}

/** Throws unless the path is free, or holds a job already. */
export async function requireReplaceable(path: string): Promise<void> {
  if (!/\.jsonc?$/i.test(path)) {
    throw new DeskError("invalid", `A job's file ends in .json, and ${path} does not.`);
  }
  const file = await Deno.lstat(path).catch((thrown) => {
    if (!(thrown instanceof Deno.errors.NotFound)) throw thrown;
  });
  if (!file || await holdsJob(path, file.size)) return;
  throw new DeskError(
    "denied",
    `${path} exists and is not a job, so it is left as it is. Choose another path.`,
  );
}

/** Writes the job, and then marks the rows that its demonstration entered. */
export async function writeJob(
  { job, entered, summary, secretColumns }: MadeJob,
  { each, ...destination }: Destination,
): Promise<SavedJob> {
  const { path } = destination;
  await requireReplaceable(path);
  await saveText(path, formatJob(job), "path");
  for (const row of entered) {
    if (each === undefined) break;
    await markEntered({ ...destination, each }, row, { secretColumns }).catch((thrown) => {
      throw toDeskError(thrown).adding(
        `The job was written, but row ${row} is not marked as done: a run would enter it again.`,
      );
    });
  }
  return { path, stepCount: allSteps(job).length, ...summary, entered };
}
