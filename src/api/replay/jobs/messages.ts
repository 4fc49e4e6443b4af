/** The words of a run. */
import { DeskError } from "../../../domain/errors.ts";
import { formatTarget, parseTarget } from "../../../domain/selectors/selector.ts";
import { count, head, quote } from "../../../domain/text.ts";
import { Refusal, type StepFault } from "../play/fault.ts";
import { type Script, writtenIn } from "../play/script.ts";
import { type Status, STATUSES } from "../results/store.ts";
import { allSteps } from "../steps/format.ts";
import { argumentsOf } from "../steps/references.ts";
import type { JobReport, Progress } from "./contract.ts";

/** Characters of the program's words, and of our reason, in a record's message. */
const LONGEST_WORDS = 300;
const LONGEST_REASON = 400;

/** What a record's entry says while its steps run, and so after a kill. */
export const CUT_OFF = {
  failed: "The run ended during this row, before the step that commits it.",
  unknown:
    "The run ended during this row. Look in the program, then write ok here, or empty the status to have it entered.",
};

function oneLine(text: string, length: number): string {
  return head(text.replace(/\s+/g, " ").trim(), length);
}

function lastStep(target: unknown): { role?: string; name?: string } | undefined {
  const selector = typeof target === "string" ? parseTarget(target) : 0;
  return typeof selector === "number" ? undefined : selector.at(-1);
}

/** The edit to make if the control that a step did not find has been renamed. */
function renaming({ job }: Script, { part, code, result }: StepFault): string {
  const { target } = argumentsOf(part && writtenIn(part));
  const wanted = code === "not_found" && typeof target === "string" && lastStep(target);
  if (!wanted || wanted.name === undefined) return "";
  const used = new Set(
    allSteps(job).map((step) => lastStep(argumentsOf(writtenIn(step)).target)?.name?.toLowerCase()),
  );
  const outer = parseTarget(target);
  const edits = (result?.failure?.rows ?? [])
    .filter(({ role, name }) => name && role === (wanted.role ?? role) && !used.has(name.toLowerCase()))
    .map(({ role, name }) =>
      formatTarget([...typeof outer === "number" ? [] : outer.slice(0, -1), { role, name }])
    )
    .slice(0, 3).map((selector) => quote(selector.includes("'") ? selector : selector.replaceAll('"', "'")));
  return edits.length === 0
    ? ""
    : ` If it has been renamed, change ${quote(target)} to ${edits.join(" or ")}.`;
}

/** Which step failed and why, without the advice and the rows that are meant for a model. */
export function reasonFor(script: Script, fault: StepFault): string {
  const { part, message, result } = fault;
  if (fault instanceof Refusal) {
    return `${part && script.called(part)} says that the program refused the row.`;
  }
  const cause = message.replace(/( [^."]*:)+\s*$/, "").replace(
    / (Call state|Wait longer|Deal with it)\b[^"]*$/s,
    "",
  );
  const errors = result?.failure?.streams?.errors ?? "";
  const lead = part ? `${script.called(part)} failed. ` : "";
  return `${lead}${oneLine(`${cause} ${errors}`, LONGEST_REASON)}${renaming(script, fault)}`;
}

/** Why a run cannot go on after a fault. */
export function stopFor(script: Script, cause: string, fault: StepFault): DeskError {
  const code = fault.code === "invalid" ? "failed" : fault.code;
  return new DeskError(code, `The run stopped, because ${cause}. ${reasonFor(script, fault)}`);
}

/** A record's message, which starts with the program's own words. */
export function messageOf(words: string, reason: string): string {
  return [oneLine(words, LONGEST_WORDS), reason].filter(Boolean).join(" | ");
}

function duration(seconds: number): string {
  const minutes = Math.round(seconds / 60);
  if (seconds < 90) return `${Math.round(seconds)} s`;
  return minutes < 90 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** How far a run has come, after so many `seconds`. */
export function progressLine({ done, total, now }: Omit<Progress, "message">, seconds: number): string {
  const unknown = now.unknown > 0 ? `, ${now.unknown} unknown` : "";
  const left = done === 0 || done === total
    ? ""
    : `, about ${duration(seconds / done * (total - done))} left`;
  return `${done} of ${count(total, "row")}, ${now.failed} failed${unknown}${left}`;
}

function counts(tally: Readonly<Record<Status, number>>, always: readonly Status[] = []): string {
  return STATUSES.filter((status) => tally[status] > 0 || always.includes(status))
    .map((status) => `${tally[status]} ${status}`).join(", ");
}

/** The counts of a run, told from those of the runs before it. */
export function summaryOf(
  { now, before, left, changed }: Pick<JobReport, "now" | "before" | "left" | "changed">,
): string {
  return [
    `${counts(now, ["ok", "failed", "unknown"])} in this run`,
    counts(before) && `${counts(before)} before`,
    changed.length > 0 && `${changed.length} changed since`,
    left > 0 && `${left} not begun`,
  ].filter(Boolean).join("; ") + ".";
}
