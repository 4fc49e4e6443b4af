import { UNFINISHED } from "../../domain/teaching/deeds.ts";
import { count, listed, quote } from "../../domain/text.ts";
import type { Begun, JobStatus, SavedJob } from "../../services/results/job.ts";

function line(lead: string, items: readonly string[]): string[] {
  return items.length > 0 ? [`${lead}: ${items.join(", ")}`] : [];
}

/** What `begin` says. */
export function presentBegun({ records = 0, row, columns = [], rows }: Begun): string {
  const lead = "Actions are remembered from now on.";
  if (!rows) return `${lead} Enter one row, then call job save.`;
  const lines = rows.map((cells) =>
    cells.map((cell, at) => `${quote(columns[at] ?? "")}: ${quote(cell, 2_000)}`).join(", ")
  );
  return [
    `${lead} The sheet has ${
      count(records, "record")
    } to enter. Enter only this one, of row ${row}, then call job save:`,
    ...lines,
  ].join("\n");
}

/** What `save` and `deskhand teach` say. */
export function presentSavedJob(saved: SavedJob): string {
  const { path, stepCount, entered, bound, unused, fixed, confirmed, awaited, secrets, news } = saved;
  const done = entered.length > 0 ? ` Marked as done: row ${entered.join(", ")}.` : "";
  return [
    `Saved ${count(stepCount, "step")} to ${path}.${done}`,
    ...line("Bound", bound.map(({ column, name }) => `${quote(column)} to ${name}`)),
    ...unused.length > 0 ? [`Unused columns: ${listed(unused)}`] : [],
    ...line("Fixed for every row", fixed.map(({ name, value }) => `${name} = ${quote(value)}`)),
    ...line("Each row waits for", awaited.map(({ text }) => quote(text))),
    ...confirmed ? [] : ['Nothing was seen to confirm a row, so rows will end as "sent", not "ok".'],
    ...secrets.map(({ secret, app }) =>
      `No password was saved. Before the job needs it, the person must run: deskhand secret set ${secret} --app ${app}`
    ),
    ...news,
    ...saved.unfinished.length > 0
      ? [`It will not run until each "${UNFINISHED}" step in it is replaced or removed. They stand for:`]
      : [],
    ...saved.unfinished.map(({ message }) => `  ${message}`),
  ].join("\n");
}

/** What `run`, `status` and `stop` say. */
export function presentJobStatus({ state, message, results, failures, stopped, news }: JobStatus): string {
  const lead = { running: "Running: ", stopping: "Stopping after the row in hand: ", ended: "" }[state];
  return [
    `${lead}${message}`,
    ...stopped ? [`Stopped early. ${stopped.code}: ${stopped.message}`] : [],
    ...failures.map(({ row, status, message }) => `Row ${row} ${status}: ${message}`),
    ...news,
    ...results === undefined ? [] : [`Results: ${results}`],
    ...state === "ended"
      ? []
      : ["It goes on by itself. Call job status, with the longest timeout that your client allows."],
  ].join("\n");
}
