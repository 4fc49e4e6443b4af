import type { Machine } from "../domain/ports/machine.ts";
import type { Permission } from "../domain/ports/sandbox.ts";
import type { StoredSecret } from "../domain/ports/secret_store.ts";
import { createSession } from "../services/session.ts";
import { TOOLS } from "../tools/mod.ts";
import { AuditLog } from "./audit/audit_log.ts";
import { CallLog } from "./call_log.ts";
import { log } from "./log.ts";
import { ToolPolicy } from "./policy/tool_policy.ts";
import { Redactor } from "./redaction/redactor.ts";
import { Recording } from "./replay/recording.ts";
import { StepWriter } from "./replay/step_writer.ts";
import { Router } from "./router.ts";
import type { Settings } from "./settings.ts";
import { JobDesk, type Surroundings } from "./teaching/job_desk.ts";

/** The permissions that the settings need, whichever tools are on. */
function permissionsFor({ http, audit, record }: Settings): Permission[] {
  return [
    ...http ? ["net"] as const : [],
    ...audit === undefined ? [] : ["write"] as const,
    ...record === undefined ? [] : ["read", "write"] as const,
  ];
}

/** None if the store cannot be read. A call that names a secret then says why. */
function storedSecrets({ secretStore }: Machine): StoredSecret[] {
  try {
    return secretStore.list();
  } catch {
    return [];
  }
}

/** What a router is for. */
interface Purpose {
  readonly keep?: readonly Permission[];
  readonly files?: readonly (string | undefined)[];
  /** Where jobs find their variables. Only a router that has it offers to run them, and it must be closed. */
  readonly environment?: Surroundings["environment"];
}

/**
 * The router for a machine, within the limits that the settings set. The executable gives up here, for good, every
 * permission that neither those settings nor `keep` call for, nor the `files` that are yet to be opened.
 */
export function assemble(
  machine: Machine,
  settings: Settings,
  { keep = [], files = [], environment }: Purpose = {},
): Router {
  const { sandbox, interlock, person, overlays } = machine;
  const policy = new ToolPolicy(TOOLS, settings, sandbox);
  policy.warnings.forEach((line) => log.warn(line));
  machine.onTrouble?.(log.warn);
  sandbox?.keepOnly(policy.tools.flatMap((tool) => tool.policy.needs ?? []), [
    ...permissionsFor(settings),
    ...keep,
    ...policy.tools.some((tool) => tool.policy.writes && tool.effect !== "read") ? ["write"] as const : [],
  ], [settings.audit, settings.record, ...files].filter((file) => file !== undefined));

  const redactor = new Redactor(machine);
  // An earlier server may have entered them, into a field that shows its text by now.
  for (const { app, value } of storedSecrets(machine)) {
    if (policy.permissions.policy.allows(app)) redactor.concealIfDistinctive(value);
  }
  const session = createSession(
    { ...machine, surface: redactor.surface },
    {
      ...policy.permissions,
      hideAtEdges: redactor.hideAtEdges,
      // The classic tools act by points alone.
      compactRows: settings.rows === "compact" && settings.toolNames !== "classic",
    },
  );
  const callLog = new CallLog(redactor, {
    audit: settings.audit === undefined ? undefined : new AuditLog(settings.audit),
    record: settings.record === undefined
      ? undefined
      : { recording: new Recording(settings.record), writer: new StepWriter(session) },
  });
  const { pictureSize, readTimeout } = settings;
  return new Router({
    policy,
    session,
    inputPorts: redactor.surface,
    interlock,
    callLog,
    redactor,
    pictureSize,
    readTimeout,
    jobs: environment &&
      ((router) => new JobDesk(router, { environment, person, overlays, paused: () => interlock.paused() })),
  });
}
