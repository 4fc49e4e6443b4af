import { z } from "zod";
import { DeskError } from "../domain/errors.ts";
import { demand, name, seconds } from "./common.ts";
import type { Jobs } from "./jobs.ts";
import { presentBegun, presentJobStatus, presentSavedJob } from "./present/job.ts";
import { type Context, defineTool } from "./tool.ts";

/** Some clients cut a call off after a minute. */
const TIMEOUT = 50;

const names = z.array(z.string().max(4_000)).max(100).optional();

function jobsOf({ jobs }: Context): Jobs {
  if (jobs) return jobs;
  throw new DeskError(
    "unsupported",
    "job is a call of its own to a server, never a step. On the command line, use deskhand teach and deskhand run.",
  );
}

/** The `job` tool. */
export const job = defineTool({
  name: "job",
  description:
    "Enter a sheet's rows into a program, once each: begin, enter the row that it shows, save, run. " +
    "status waits for a run.",
  input: {
    action: z.enum(["begin", "save", "run", "status", "stop"]),
    path: name.describe("Job's .json"),
    each: name.describe(".xlsx or .csv"),
    sheet: name,
    key: names.describe("Id columns"),
    answers: names,
    results: name,
    limit: z.int().min(1).optional(),
    retry: z.boolean().optional(),
    dry_run: z.boolean().optional(),
    timeout: seconds.optional(),
  },
  effect: "change",
  // The person's pause must not keep a model from learning how a run ended.
  effectOf: ({ action }) => action === "status" || action === "stop" ? "read" : "change",
  policy: { needs: "files", beyondWindows: true, recorded: false, harmless: ["each"] },
  seconds: ({ timeout = TIMEOUT }) => Math.max(timeout, TIMEOUT),
  check({ action, path, each, results }, context) {
    demand((action !== "save" && action !== "run") || (path && each), `${action} needs path and each.`);
    jobsOf(context).admit(results);
  },
  async run({ action, path = "", each, dry_run: dryRun, timeout = TIMEOUT, ...rest }, context, call) {
    const jobs = jobsOf(context);
    const files = { ...rest, path, each: each ?? "" };
    if (action === "begin") return await jobs.begin({ ...rest, each }, context.session);
    if (action === "save") return await jobs.save(files, context.session, call);
    if (action === "run" && dryRun) return await jobs.preview(files);
    if (action === "run") jobs.start(files);
    if (action === "stop") jobs.stop();
    return await jobs.status(timeout, call);
  },
  present: (data) =>
    "state" in data ? presentJobStatus(data) : "path" in data ? presentSavedJob(data) : presentBegun(data),
});
