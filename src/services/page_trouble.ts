/** Words for what has gone wrong in a page during an action, which its elements do not show. */
import { DeskError } from "../domain/errors.ts";
import type { Trouble } from "../domain/ports/web.ts";
import { quote } from "../domain/text.ts";

/** How many of a page's errors are told. The first is the likeliest cause of the others. */
const TOLD_ERRORS = 3;

/** The failure of an action that was to send a form. */
export function refusedForm({ name, text }: NonNullable<Trouble["refusal"]>): DeskError {
  const field = name === "" ? "a field" : quote(name);
  return new DeskError(
    "failed",
    `The form was not sent: the browser refused ${field} with ${quote(text)}. Set that field, and try again.`,
  );
}

/** A sentence for each error that may explain why an action had no effect. */
export function errorLines({ errors }: Trouble): string[] {
  const lines = errors.map(({ kind, text }) =>
    `${kind === "script" ? "The page logged an error" : "A request of the page failed"}: ${quote(text)}`
  );
  return [...new Set(lines)].slice(0, TOLD_ERRORS);
}
