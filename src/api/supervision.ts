import type { Variables } from "../domain/apps/variables.ts";
import { DeskError } from "../domain/errors.ts";
import { type Interlock, pausedError } from "../domain/ports/interlock.ts";
import { Deadline } from "../domain/time.ts";
import type { Call } from "../services/call.ts";
import type { StepPlace, StepRunner } from "../services/step_runner.ts";
import type { Invocation } from "../tools/tool.ts";
import { LIMITS } from "../domain/limits.ts";

/** Seconds past a call's own timeout in which it can still say what it got done. */
const GRACE = 4;

/** Seconds between progress reports. */
const PROGRESS = 2;

/** Reads of a window that a call has time for, unless it has a limit of its own: an action makes three. */
const READS = 4;

/** Milliseconds between looks at the pause, while an action waits or runs. */
const PAUSE_POLL = 10;

/** What a way in can add to a call. */
export interface CallOptions {
  /** Cancels it. */
  readonly signal?: AbortSignal;
  /** Whose call it is, where a server has several clients. Each has a default window of its own. */
  readonly client?: string;
  /** Makes it one of the steps of this runner. */
  readonly steps?: StepRunner;
  /** The step after it, if that can be told: what `Router.placeOf` gives. */
  readonly next?: StepPlace;
  /** The cells of the row that it is a step of, for a script. */
  readonly variables?: Variables;
  /** Hears now and then that a long call is still running. */
  readonly onProgress?: (seconds: number, total: number, message?: string) => void;
}

/** Watches over one call: reports its progress, and aborts `stop` when it must stop. */
export function supervise(
  { seconds: asked, effect }: Invocation,
  { signal: cancelled, onProgress, interlock, stop, trace, readTimeout = 0 }: CallOptions & {
    readTimeout?: number;
    interlock: Interlock;
    stop: AbortController;
    trace: Call["trace"];
  },
): Disposable & Pick<Call, "postpone"> {
  const isDefault = asked === LIMITS.defaultSeconds;
  const seconds = isDefault ? Math.max(asked, readTimeout * READS) : asked;
  const cancel = (): void => stop.abort(new DeskError("failed", "The call was cancelled."));
  const late = (): void => stop.abort(new DeskError("timeout", `No result within ${seconds} s. Call state.`));
  let elapsed = 0;
  const cleanup = new DisposableStack();
  const deadline = cleanup.use(new Deadline((seconds + GRACE) * 1_000, late));
  cleanup.adopt(
    setInterval(() => onProgress?.(elapsed += PROGRESS, deadline.seconds, trace.progress), PROGRESS * 1_000),
    clearInterval,
  );
  if (effect !== "read") {
    cleanup.adopt(
      setInterval(() => interlock.paused() && stop.abort(pausedError()), PAUSE_POLL),
      clearInterval,
    );
  }
  cleanup.defer(() => cancelled?.removeEventListener("abort", cancel));
  cancelled?.addEventListener("abort", cancel);
  if (cancelled?.aborted) cancel();
  return Object.assign(cleanup, { postpone: isDefault ? deadline.postpone.bind(deadline) : undefined });
}
