/** What a dry run shows. */
import { HIDDEN } from "../../../domain/text.ts";
import type { Script } from "../play/script.ts";
import type { Journal } from "../results/journal.ts";
import type { Match } from "../results/matching.ts";
import { commitSteps } from "../steps/roles.ts";
import type { PlannedRecord, Preview } from "./contract.ts";
import type { Plan } from "./plan.ts";
import { faultIn } from "./vetting.ts";

/** Only the program can say which field takes a password. Until a run has asked it, a column's name must do. */
const SECRET_NAME =
  /pass(word|wort|wd|code|phrase)|\b(pin|pwd?)\b|secret|token|kennwort|mot de passe|contraseña|senha|wachtwoord|пароль/i;

function stateOf({ entry, changed }: Match): PlannedRecord["state"] {
  if (!entry) return "new";
  if (entry.status === "failed" || entry.status === "unknown") return entry.status;
  return changed ? "changed" : "done";
}

/** Each record as it was understood, and how each column is read. */
export function previewOf(script: Script, plan: Plan, journal: Journal): Preview {
  const { sheet, used, formats } = plan;
  const secret = new Set(
    used.filter((column) => journal.secretColumns.has(column) || SECRET_NAME.test(column)),
  );
  const shown = (cells: readonly string[]): Record<string, string> =>
    Object.fromEntries(used.map((column) => {
      const cell = cells[sheet.columns.indexOf(column)] ?? "";
      return [column, cell && secret.has(column) ? HIDDEN : cell];
    }));
  return {
    records: journal.matches.map((match) => {
      const { id, record } = match;
      const state = stateOf(match);
      return {
        id,
        rows: record.rows.map(({ number }) => number),
        state,
        cells: record.rows.map(({ cells }) => shown(cells)),
        fault: state === "new" || state === "failed" ? faultIn(script, plan, record) : undefined,
      };
    }),
    columns: Object.fromEntries(
      used.map((
        column,
      ) => [column, secret.has(column) ? "text as written, not shown" : formats.describe(column)]),
    ),
    unused: sheet.columns.filter((column) => !used.includes(column)),
    commits: commitSteps(plan.job).map((step) => script.called(step)),
  };
}
