/** Results as text. */
import type { Fault, Incident, Result } from "./run.ts";

/** Rule 4: the share of what a person could do that must succeed. */
export const LEAST_SUCCESS = 0.95;

export function formatIncident({ step, call, reply }: Incident): string {
  return `step ${step}: ${call}\n    ${
    reply.slice(0, call.startsWith("state") ? 0 : 360).replaceAll("\n", "\n    ")
  }`;
}

export function formatFault(fault: Fault): string {
  return `${fault.kind}: ${fault.detail}\n  ${formatIncident(fault)}`;
}

export function total(results: readonly Result[]): Result {
  return {
    calls: results.reduce((sum, { calls }) => sum + calls, 0),
    possible: results.reduce((sum, { possible }) => sum + possible, 0),
    refusals: results.flatMap(({ refusals }) => refusals),
    faults: results.flatMap(({ faults }) => faults),
  };
}

export function successRate({ possible, refusals }: Result): number {
  return possible === 0 ? 1 : 1 - refusals.length / possible;
}

export function formatTotal(result: Result): string {
  const { calls, possible, refusals, faults } = result;
  const rate = (successRate(result) * 100).toFixed(1);
  return `${calls} calls, ${faults.length} faults; ${
    possible - refusals.length
  } of ${possible} possible tasks succeeded (${rate}%)`;
}
