import { assemble } from "../../assemble.ts";
import { Lifetime } from "../../lifetime.ts";
import { demandSize } from "../../replay/rows/csv_file.ts";
import { runRows, sheetFor, type Watcher } from "../../replay/rows/mod.ts";
import { progressLine, tallyLine } from "../../replay/rows/progress.ts";
import type { StepsFile } from "../../replay/steps_file.ts";
import type { Request } from "../command.ts";
import { isSameFile, readFile } from "../../files.ts";
import { switched, usage } from "../flags.ts";
import { openMachine } from "../host.ts";
import { harmless, report } from "../report.ts";
import { err, EXIT, out } from "../terminal.ts";

/** Prints each row that was not `ok`, or with `json` every row, and keeps the progress line up to date. */
function printer(json: boolean): Watcher {
  const start = performance.now();
  const progress = { done: 0, failed: 0, total: 0 };
  const show = (): void =>
    err.status(progressLine({ ...progress, seconds: (performance.now() - start) / 1_000 }));
  return {
    began(due) {
      progress.total = due;
      show();
    },
    ended({ row: { number }, status, message, stop }) {
      err.status("");
      if (json) out.print(JSON.stringify({ row: number, status, message: message || undefined, stop }));
      else {
        if (status && status !== "ok") {
          err.print(`Row ${number}: ${err.paint("red", status)}. ${harmless(message)}`);
        }
        if (stop) err.print(harmless(stop));
      }
      progress.done++;
      if (status !== "ok") progress.failed++;
      show();
    },
  };
}

/** `deskhand run FILE --each ROWS --results RESULTS` */
export async function runEach(request: Request, file: StepsFile): Promise<number> {
  const { host, settings, values } = request;
  const [each, results, encoding] = ["each", "results", "encoding"].map((name) => values.get(name)?.[0]);
  if (!each || !results) {
    throw usage(
      "--each needs a file of rows, and --results one that keeps them from being entered twice. Write --each rows.csv --results done.csv.",
    );
  }
  const sheet = sheetFor(file, each, await readFile(each, (size) => demandSize(each, size)), encoding);
  if (await isSameFile(each, results)) {
    throw usage("--results names the file of --each. Give it another name.");
  }
  const json = switched(request, "json");
  using machine = openMachine(host, settings);
  machine.warm();
  const router = assemble(machine, settings, { keep: ["read", "write"], files: [results] });
  await using lifetime = new Lifetime(router);
  const halt = (): string | undefined => {
    if (lifetime.over) return "The run was interrupted.";
    if (machine.interlock.paused()) return "The stop chord ended the run. Press it again before the next.";
  };
  const { tally, trouble } = await runRows(
    { router, toolbox: lifetime, environment: request.variable, halt },
    { file, sheet, results, encoding, retry: switched(request, "retry") },
    printer(json),
  ).finally(() => err.status(""));
  if (trouble) await report({ code: trouble.code, text: `${trouble.code}: ${trouble.message}` }, { json });
  const allOk = tally.ok === sheet.rows.length;
  out.print(json ? JSON.stringify({ ok: allOk, rows: tally }) : tallyLine(tally));
  return allOk ? EXIT.ok : lifetime.over ? EXIT.interrupted : EXIT.failed;
}
