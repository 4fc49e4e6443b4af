/** Finds the stored secret that a call names, and sees to it that it goes only where it belongs. */
import { DeskError } from "../../../domain/errors.ts";
import { quote, word } from "../../../domain/text.ts";
import type { Element } from "../../../domain/tree/element.ts";
import { programKey } from "../../../domain/windows/app_policy.ts";
import type { Window } from "../../../domain/windows/window.ts";
import type { Call } from "../../call.ts";
import { mention } from "../../results/rows.ts";
import type { Session } from "../../session.ts";
import type { ResolvedTarget } from "../../targeting/resolve.ts";
import { fieldIn } from "./fields.ts";

/** Whether the element draws what is typed into it as dots. */
export function isMasked(element: Element | undefined): boolean {
  return element?.password === true && !element.revealed && !element.cell;
}

/** Whose field it is. In a tab that is the site of the field's own frame, whatever page holds the frame. */
function appOf({ kind, program }: Window, { origin = "null" }: Element): string {
  return kind === "tab" ? origin : programKey(program);
}

/** The text of the secret, if the target is a password field of the program or site that the secret is for. */
export function storedSecret(
  session: Session,
  target: ResolvedTarget,
  name: string,
  { trace }: Call,
): string {
  const field = target.node && fieldIn(target.node);
  if (!field || !isMasked(field.element)) {
    const reason = field?.element.revealed
      ? "shows its text, so no secret was entered. Switch it to hide the text"
      : "is no password field, so no secret was entered. Name one as target";
    throw new DeskError("denied", `${mention(session, field ?? target.window)} ${reason}.`);
  }
  const app = appOf(target.window, field.element);
  const own = session.secretStore.list().filter((secret) => secret.app === app);
  const found = own.find((secret) => secret.name.toLowerCase() === name.trim().toLowerCase());
  if (found) return trace.stored = found.value;
  const others = own.length > 0
    ? `Use ${own.map((secret) => quote(secret.name)).sort().join(", ")}, or ask`
    : "It has none. Ask";
  const given = word(target.window.kind === "tab" ? app : target.window.program);
  throw new DeskError(
    "not_found",
    `No secret of that name is stored for ${given}. ${others} the person to run: deskhand secret set NAME --app ${given}`,
  );
}
