/** What was put into a field or a control. */
import { count, quote } from "../../domain/text.ts";
import type { Given } from "../../services/actions/set/set.ts";
import type { TypeOptions } from "../../services/actions/text/checks.ts";
import type { Passage } from "../../services/actions/text/select_text.ts";
import type { Typed } from "../../services/actions/text/type.ts";
import type { Outcome } from "../../services/results/outcome.ts";
import { placeOf } from "./actions.ts";
import { withChanges } from "./changes.ts";
import { said } from "./rows.ts";
import { presentLines } from "./terminal.ts";

export function presentTyped(outcome: Outcome & Typed, { clear, enter }: Omit<TypeOptions, "text">): string {
  const { characters, holds, verified, printed } = outcome;
  const what = characters === undefined ? "a password" : count(characters, "character");
  const did = said(
    characters === 0 ? (clear ? "cleared " : "focused ") : `typed ${what} into `,
    placeOf(outcome),
    holds !== undefined && `, which made it ${quote(holds)}`,
    !verified && (characters !== 0 || clear) && " (unverified)",
    enter && " and pressed enter",
  );
  const answer = printed
    ? said(
      ...presentLines(printed.output, printed.offset),
      !printed.prompted && "(no prompt yet; wait with text, or answer it)",
    )
    : [];
  return withChanges([did.join(""), ...answer].join("\n"), outcome);
}

export function presentPassage(outcome: Outcome & Passage): string {
  const verb = outcome.caret ? `put the caret ${outcome.caret}` : "selected";
  return withChanges(`${verb} ${quote(outcome.text, 80)} in ${placeOf(outcome)}`, outcome);
}

export function presentGiven(outcome: Outcome & Given): string {
  const { state, value, already, unverified, unnoticed, uncommitted, dialogOpened, holds } = outcome;
  const wanted = state ?? (value === undefined ? "a password" : quote(value, 80));
  if (already) return withChanges(`${placeOf(outcome)} is already ${wanted}`, outcome);
  const caveat = said(
    unverified && "unverified",
    holds !== undefined && `it shows ${quote(holds)}`,
    uncommitted && "only typed: the program may take it when you press enter",
    dialogOpened && "the program answered with a dialog",
    unnoticed && "the program may not have noticed",
  ).join("; ");
  return withChanges(`set ${placeOf(outcome)} to ${wanted}${caveat ? ` (${caveat})` : ""}`, outcome);
}
