import { listed, quote } from "../../../domain/text.ts";
import { assemble } from "../../assemble.ts";
import { Lifetime } from "../../lifetime.ts";
import type { JobReport, JobRequest, Preview, Progress } from "../../replay/jobs/contract.ts";
import { runJob } from "../../replay/jobs/run_job.ts";
import { isDatabaseAddress } from "../../replay/results/database_address.ts";
import { resultsName } from "../../replay/results/open_store.ts";
import { STATUSES } from "../../replay/results/store.ts";
import { rowsCalled } from "../../replay/sheets/sheet.ts";
import type { Request } from "../command.ts";
import { switched, usage } from "../flags.ts";
import { openMachine } from "../host.ts";
import { exitCodeOf, harmless, report } from "../report.ts";
import { err, EXIT, out } from "../terminal.ts";

function jobRequest(request: Request, path: string): JobRequest {
  const [each, sheet, results, encoding, limit] = ["each", "sheet", "results", "encoding", "limit"]
    .map((name) => request.values.get(name)?.[0]);
  if (!each) throw usage("--each needs a file of rows. Write --each rows.xlsx.");
  if (results === "") throw usage("--results needs a file. Leave it out to have one beside the rows.");
  if (limit !== undefined && !/^[1-9]\d*$/.test(limit)) {
    throw usage("--limit needs a number of rows, 1 or more.");
  }
  const [retry, dryRun] = [switched(request, "retry"), switched(request, "dry-run")];
  return {
    path,
    each,
    sheet,
    results,
    encoding,
    retry,
    dryRun,
    limit: limit === undefined ? undefined : Number(limit),
  };
}

/** Prints each record that needs a look, or with `json` every record, and keeps the progress line up to date. */
function printProgress({ ended, message: line }: Progress, json: boolean): void {
  if (ended) {
    const { row, status, message, id, saved, evidence } = ended;
    err.status("");
    if (json) out.print(JSON.stringify({ row, status, message: message || undefined, id, saved, evidence }));
    else if (status !== "sent" && message) {
      const see = evidence.length > 0 ? ` See ${evidence.at(-1)}` : "";
      err.print(
        `Row ${row}: ${err.paint(status === "ok" ? "yellow" : "red", status)}. ${harmless(message + see)}`,
      );
    }
  }
  err.status(line);
}

function previewLines({ records, columns, unused, commits }: Preview): string[] {
  const cellsIn = (cells: Readonly<Record<string, string>>): string =>
    Object.entries(cells).map(([column, cell]) => `${column}=${quote(cell, 60)}`).join(" ");
  return [
    ...records.flatMap(({ rows, state, cells, fault }) => [
      `${rowsCalled(rows)}: ${state}.${
        cells.map((line) => `${cells.length > 1 ? "\n  " : " "}${cellsIn(line)}`).join("")
      }`,
      ...fault ? [`  It would fail: ${fault}`] : [],
    ]),
    ...Object.entries(columns).map(([column, reading]) => `Column ${quote(column)}: ${reading}`),
    ...unused.length > 0 ? [`No step uses ${listed(unused, 100)}.`] : [],
    commits.length > 0 ? `Commits at ${commits.join(", or ")}.` : "No step commits.",
  ];
}

async function printReport(ending: JobReport, json: boolean): Promise<void> {
  const { ok, now, before, left, changed, notes, stopped, preview, results, summary } = ending;
  if (stopped) await report({ code: stopped.code, text: `${stopped.code}: ${stopped.message}` }, { json });
  if (json) {
    const rows = {
      ...Object.fromEntries(STATUSES.map((status) => [status, now[status] + before[status]])),
      left,
    };
    return out.print(JSON.stringify({ ok, rows, now, before, changed, notes, results, preview }));
  }
  for (const line of preview ? previewLines(preview) : []) out.print(harmless(line));
  for (const note of notes) (preview ? out : err).print(harmless(note));
  out.print(summary);
}

/** `deskhand run FILE --each ROWS` */
export async function runEach(request: Request, path: string): Promise<number> {
  const { host, settings } = request;
  const job = jobRequest(request, path);
  const json = switched(request, "json");
  using machine = openMachine(host, settings);
  if (!job.dryRun) machine.warm();
  const router = assemble(machine, settings, {
    keep: ["read", "write", ...isDatabaseAddress(job.results) ? ["net", "env"] as const : []],
    files: [path, job.each, resultsName(job)],
  });
  await using lifetime = new Lifetime(router);
  const { person, overlays, interlock } = machine;
  const ending = await runJob(
    {
      router,
      toolbox: lifetime,
      environment: request.variable,
      paused: () => interlock.paused(),
      person,
      overlays,
    },
    job,
    { signal: lifetime.signal, onProgress: (progress) => printProgress(progress, json) },
  ).finally(() => err.status(""));
  await printReport(ending, json);
  if (ending.ok) return EXIT.ok;
  return lifetime.over ? EXIT.interrupted : exitCodeOf(ending.stopped?.code ?? "failed");
}
