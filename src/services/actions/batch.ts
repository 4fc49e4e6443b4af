import { changesBetween } from "../../domain/changes/changes.ts";
import { DeskError, ignoring } from "../../domain/errors.ts";
import { Deadline } from "../../domain/time.ts";
import type { Call } from "../call.ts";
import { DialogOpened } from "../dialog_guard.ts";
import type { BatchResult, StepResult } from "../results/batch.ts";
import { changesOf } from "../results/changes.ts";
import { DetailedError, failureOf } from "../results/errors.ts";
import { windowRef } from "../results/rows.ts";
import type { Session } from "../session.ts";
import { settle } from "../settle.ts";
import { StepHistory } from "../step_history.ts";
import { type PlannedStep, StepRunner } from "../step_runner.ts";

/** How much longer the last step of a batch gets to be answered, if nothing has answered it. */
const LATE_ANSWER_MS = 1_200;

/** A step that has been checked and is ready to run. */
export interface Step extends PlannedStep {
  run(call: Call): Promise<StepResult>;
}

/** Adds how things stand now to the history. If `patient`, it first gives the last action more time to be answered. */
async function lookAgain(
  session: Session,
  history: StepHistory,
  { patient, signal }: { patient?: boolean; signal: AbortSignal },
): Promise<void> {
  const snapshot = history.span?.after ?? session.lastSnapshot;
  if (!snapshot) return;
  const deadline = performance.now() + (patient ? LATE_ANSWER_MS : 0);
  let settled;
  do settled = await settle(session, { snapshot }, { confirmed: !patient, signal }); while (
    !settled.reacted && performance.now() < deadline
  );
  history.add(history.span ? settled.after : snapshot, settled.after);
}

function resultOf(session: Session, done: readonly StepResult[], history: StepHistory): BatchResult {
  const steps = done.map((step, at) => ({ ...step, silence: history.silenceOf(at) }));
  const { span } = history;
  if (!span) return { steps };
  const passed = span.passed.map((dialog) => windowRef(session, dialog));
  const changes = changesBetween(span.before, span.after).filter((change) => !history.covers(change));
  return { steps, passed, fleeting: history.fleetingTexts, changes: changesOf(session, changes, span.after) };
}

/** Runs steps in order. Stops at a failure, at the timeout, or at a dialog that the next step does not address. */
export async function runBatch(
  session: Session,
  planned: readonly Step[],
  seconds: number,
  call: Call,
): Promise<BatchResult> {
  const late = new AbortController();
  const reason = new DeskError("timeout", `The batch took more than ${seconds} s. Raise timeout.`);
  using deadline = new Deadline(seconds * 1_000, () => late.abort(reason));
  const postpone = call.postpone && ((milliseconds: number): void => {
    call.postpone?.(milliseconds);
    deadline.postpone(milliseconds);
  });
  const signal = AbortSignal.any([call.signal, late.signal]);
  const runner = call.steps ?? new StepRunner();
  const afterBatch = runner.next;
  const history = new StepHistory();
  const steps: StepResult[] = [];
  let input = call.input.forPart(signal);
  try {
    for (const [at, step] of planned.entries()) {
      input = call.input.forPart(signal);
      signal.throwIfAborted();
      history.step = at;
      const stepCall = { ...call, signal, postpone, history, steps: runner, input, trace: {} };
      const next = planned[at + 1] ?? afterBatch;
      const result = await runner.run(session, { step, next }, () => step.run(stepCall));
      const isEnd = !next && !call.steps;
      if (isEnd) await runner.finish(session, signal, history.span?.after);
      steps.push(result);
    }
    if (history.awaitsAnswer) {
      await lookAgain(session, history, { patient: true, signal }).catch(ignoring("timeout"));
    }
    return resultOf(session, steps, history);
  } catch (thrown) {
    const failure = failureOf(thrown, input);
    const metDialog = thrown instanceof DialogOpened;
    const started = history.step === steps.length && !(metDialog && !thrown.afterInput);
    // The dialog that stopped the batch may have come after the last step had settled.
    if (metDialog || failure.code === "blocked") {
      await lookAgain(session, history, { signal }).catch(() => {});
    }
    const tool = planned[steps.length]?.tool ?? "";
    throw new DetailedError(failure.code, failure.message, {
      batch: { ...resultOf(session, steps, history), tool, started, total: planned.length, failure },
    });
  }
}
