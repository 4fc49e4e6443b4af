/** Results as text. */
import type { Case } from "./generate.ts";
import { fieldsOf } from "./program.ts";
import type { Fault, Incident, Result } from "./run.ts";

/** Rule 4: the share of what a person could do that must succeed. */
export const LEAST_SUCCESS = 0.95;

function formatTraits(owner: object): string {
  const dull = [
    "caption",
    "header",
    "value",
    "options",
    "fields",
    "table",
    "records",
    "columns",
    "ids",
    "colons",
  ];
  return Object.entries(owner).filter(([name]) => !dull.includes(name))
    .map(([name, trait]) =>
      trait === true || name === "feed" ? name : `${name}=${JSON.stringify(trait).replaceAll('"', "")}`
    ).join(" ");
}

/** The traits of the program, and of what the step is about. */
function traitsAt(
  { program, steps }: Case,
  { step: at, detail = "" }: Incident & { detail?: string },
): string {
  const [step, { table }] = [steps[at], program];
  const words = `${JSON.stringify(step)} ${detail}`.split(/\W+/);
  const about = [...fieldsOf(program), ...table?.columns ?? []].filter(({ id }) => words.includes(id));
  const isOnTable = table && /Row|Table|record/.test(JSON.stringify(step));
  return [program, ...isOnTable ? [table] : [], ...about].map(formatTraits).filter(Boolean).join("; ");
}

export function formatIncident(subject: Case, incident: Incident): string {
  const { step, call, reply } = incident;
  return `step ${step}: ${call}\n  traits: ${traitsAt(subject, incident)}\n    ${
    reply.slice(0, call.startsWith("state") ? 0 : 360).replaceAll("\n", "\n    ")
  }`;
}

export function formatFault(subject: Case, fault: Fault): string {
  return `${fault.kind}: ${fault.detail}\n  ${formatIncident(subject, fault)}`;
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
