import { count } from "../../../domain/text.ts";
import type { Finding } from "../../doctor/finding.ts";
import { examine } from "../../doctor/mod.ts";
import { PLAN } from "../../doctor/task_runner.ts";
import { checkClients } from "../../install/mod.ts";
import { Lifetime } from "../../lifetime.ts";
import { assemble } from "../../assemble.ts";
import type { Request } from "../command.ts";
import { saveText } from "../../files.ts";
import { switched, usage } from "../flags.ts";
import { openMachine } from "../host.ts";
import { err, EXIT, out } from "../terminal.ts";

const STYLES = { ok: "green", warn: "yellow", fail: "red", skip: "dim" } as const;

function lineOf({ check, status, detail, remedy, milliseconds }: Finding): string {
  const time = milliseconds === undefined ? "" : `${milliseconds} ms`;
  const line = `${out.paint(STYLES[status], status.padEnd(4))}  ${check.padEnd(25)} ${
    time.padStart(8)
  }  ${detail}`;
  return remedy ? `${line}\n      Remedy: ${remedy}` : line;
}

/** `deskhand doctor` */
export async function doctor(request: Request): Promise<number> {
  const { host, settings, values } = request;
  const [json, full] = [switched(request, "json"), switched(request, "full")];
  const report = values.get("report")?.[0];
  if (report?.trim() === "") {
    throw usage("--report needs a file. Write: deskhand doctor --report report.json");
  }
  using machine = openMachine(host, settings);
  const clients = await checkClients({ env: request.variable });
  // What doctor does is no part of the person's records.
  const router = assemble(machine, { ...settings, audit: undefined, record: undefined }, {
    keep: full ? ["read", "write", "net", "sys"] : report ? ["write"] : [],
    files: [report],
  });
  const shell = router.tools.some(({ policy }) => policy.needs === "powershell");
  await using lifetime = new Lifetime(router);
  const stop = new AbortController();
  lifetime.ended.then(() => stop.abort());
  const findings: Finding[] = [];
  const diagnostics = await host.diagnostics();
  if (full) (json ? err : out).print(`${PLAN}\n`);
  const patient = { machine, diagnostics, shell, clients, router: full ? router : undefined };
  for await (const finding of examine(patient, stop.signal)) {
    if (lifetime.over) return EXIT.interrupted;
    findings.push(finding);
    if (!json) out.print(lineOf(finding));
  }
  const failures = findings.filter(({ status }) => status === "fail").length;
  const summary = failures === 0 ? "\nNothing failed." : `\n${count(failures, "check")} failed.`;
  const ok = failures === 0;
  out.print(
    json
      ? JSON.stringify({ ok, findings: findings.map((one) => ({ ...one, capture: undefined })) })
      : summary,
  );
  if (report) {
    await saveText(report, `${JSON.stringify({ ok, findings }, null, 1)}\n`, "--report");
    if (!json) out.print(`Saved the report to ${report}.`);
  }
  return ok ? EXIT.ok : EXIT.failed;
}
