/** Writes a job that was made, and marks what its demonstration entered. */
import { DeskError, hasCode } from "../../domain/errors.ts";
import { UNFINISHED } from "../../domain/teaching/deeds.ts";
import type { SavedJob } from "../../services/results/job.ts";
import { readFile, saveText } from "../files.ts";
import type { JobRequest } from "../replay/jobs/contract.ts";
import { markEntered } from "../replay/jobs/run_job.ts";
import { allSteps, type Job } from "../replay/steps/format.ts";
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

function finished(job: Job): Job {
  return { ...job, steps: job.steps.filter((step) => !("tool" in step) || step.tool !== UNFINISHED) };
}

/** Writes the job. Its rows are marked under the finished steps alone, since no others can be read as a job to run. */
export async function writeJob(
  { job, ...made }: MadeJob,
  { each, ...destination }: Destination,
): Promise<SavedJob> {
  const { path } = destination;
  const write = (version: Job): Promise<void> => saveText(path, formatJob(version), "path");
  await requireReplaceable(path);
  await write(finished(job));
  try {
    for (const row of made.entered) {
      if (each !== undefined) {
        await markEntered({ ...destination, each }, row, { secretColumns: made.secretColumns });
      }
    }
  } finally {
    if (finished(job).steps.length < job.steps.length) await write(job);
  }
  return { path, stepCount: allSteps(job).length, ...made.summary, entered: made.entered };
}
