import type { Diagnostics, PatternTrial, TestWindow } from "../../domain/ports/diagnostics.ts";
import type { Machine } from "../../domain/ports/machine.ts";
import { poll } from "../../domain/time.ts";
import type { Window } from "../../domain/windows/window.ts";
import type { ClientCheck } from "../install/mod.ts";
import type { Router } from "../router.ts";
import { type Check, CHECK_SECONDS, type Finding, perform } from "./finding.ts";
import { REPORT, shellCheck, systemChecks } from "./system_checks.ts";
import { tryPrograms } from "./task_runner.ts";
import { WindowChecks } from "./window_checks.ts";

/** What is examined. */
export interface Patient {
  readonly machine: Machine;
  readonly diagnostics: Diagnostics;
  /** Whether the limits and permissions leave the shell tool on. */
  readonly shell: boolean;
  readonly clients: readonly ClientCheck[];
  /** If given, real tasks are done through it in Windows' own programs. */
  readonly router?: Router;
}

function ofTrial({ pattern, outcome, reason, milliseconds }: PatternTrial): Finding {
  const check = `${pattern} pattern`;
  if (outcome === "absent") {
    return { check, status: "skip", detail: "The test window's control does not offer it" };
  }
  const verdict = outcome === "ok"
    ? { status: "ok", detail: "Works" } as const
    : { status: "fail", detail: reason ?? "", remedy: REPORT } as const;
  return { check, ...verdict, milliseconds: Math.round(milliseconds) };
}

function ofClient({ client, status, detail, remedy }: ClientCheck): Finding {
  const verdict = ({ ok: remedy ? "warn" : "ok", absent: "skip", broken: "fail" } as const)[status];
  return { check: client, status: verdict, detail, remedy: status === "absent" ? undefined : remedy };
}

async function* each(checks: readonly Check[], signal: AbortSignal): AsyncGenerator<Finding> {
  for (const check of checks) if (!signal.aborted) yield await perform(check, signal);
}

async function* patterns(test: TestWindow, stop: AbortSignal): AsyncGenerator<Finding> {
  try {
    yield* (await test.tryPatterns(AbortSignal.any([stop, AbortSignal.timeout(CHECK_SECONDS * 1_000)]))).map(
      ofTrial,
    );
  } catch (thrown) {
    yield { check: "Patterns", status: "fail", detail: String(thrown), remedy: REPORT };
  }
}

async function* onTestWindow(
  { machine, diagnostics }: Patient,
  signal: AbortSignal,
): AsyncGenerator<Finding> {
  using held = new DisposableStack();
  let opened: { test: TestWindow; window: Window } | undefined;
  yield await perform({
    name: "Test window",
    remedy: "Wait until no other Deskhand is acting, and run doctor again in a signed-in session.",
    async run(signal) {
      held.use(await machine.interlock.acquire(signal));
      const test = held.use(diagnostics.openWindow());
      const window = await poll(
        async () => (await machine.surface.windows.list()).find(({ handle }) => handle === test.handle),
        { milliseconds: 3_000, signal },
      );
      if (!window) throw new Error("It is not among the desktop's windows");
      opened = { test, window };
      return "Opened";
    },
  }, signal);
  if (!opened) return;
  const checks = new WindowChecks(machine, opened.test, opened.window);
  yield* each(checks.reading, signal);
  if (!signal.aborted) yield* patterns(opened.test, signal);
  if (machine.interlock.paused()) yield { check: "Input", status: "skip", detail: "Paused" };
  else yield* each(checks.input, signal);
  yield* each([checks.capture], signal);
}

/** Every finding, as it is made. Input goes only to windows that are opened for the purpose. */
export async function* examine(patient: Patient, signal: AbortSignal): AsyncGenerator<Finding> {
  const { machine, diagnostics, shell, clients, router } = patient;
  yield* each(systemChecks(machine, diagnostics), signal);
  yield* onTestWindow(patient, signal);
  yield* each([shellCheck(machine, diagnostics, shell)], signal);
  yield* clients.map(ofClient);
  if (router) yield* tryPrograms({ machine, diagnostics, router }, signal);
}
