import { unlessAborted } from "../../domain/time.ts";

/** What one check found. */
export interface Finding {
  readonly check: string;
  readonly status: "ok" | "warn" | "fail" | "skip";
  readonly detail: string;
  /** What to do about it. Every failure has one. */
  readonly remedy?: string;
  readonly milliseconds?: number;
  /** The anonymized snapshot of the window in which a task failed. */
  readonly capture?: unknown;
}

/** Something to check. */
export interface Check {
  readonly name: string;
  /** What to do if it throws. */
  readonly remedy: string;
  /** How long it may take, if not {@link CHECK_SECONDS}. */
  readonly seconds?: number;
  /** Gives what it saw if all is well, or another verdict. */
  run(signal: AbortSignal): Verdict | Promise<Verdict>;
}

/** What a check saw if all is well, or how else it ended. */
export type Verdict = string | Pick<Finding, "status" | "detail" | "remedy">;

/** Seconds for one check: the first start of a process can be slow under a virus scanner. */
export const CHECK_SECONDS = 40;

/** Runs a check and times it. Never rejects. */
export async function perform(
  { name: check, remedy, seconds = CHECK_SECONDS, run }: Check,
  stop: AbortSignal,
): Promise<Finding> {
  const start = performance.now();
  const signal = AbortSignal.any([stop, AbortSignal.timeout(seconds * 1_000)]);
  const verdict = await unlessAborted(Promise.try(run, signal), signal).catch((thrown): Verdict => ({
    status: "fail",
    detail: thrown instanceof Error ? thrown.message : String(thrown),
    remedy,
  }));
  const milliseconds = Math.round(performance.now() - start);
  return {
    check,
    ...typeof verdict === "string" ? { status: "ok", detail: verdict } : verdict,
    milliseconds,
  };
}
