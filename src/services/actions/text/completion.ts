/** A field can make something else of what is typed: it completes a name, or takes digits for cents. */
import { DeskError } from "../../../domain/errors.ts";
import { judgeArrival, typedPart, type Typing } from "../../../domain/input/arrival.ts";
import { quote } from "../../../domain/text.ts";
import { poll } from "../../../domain/time.ts";
import { meansTheSame } from "../../../domain/values/same_value.ts";
import type { Call } from "../../call.ts";
import { mention } from "../../results/rows.ts";
import type { Session } from "../../session.ts";
import type { ResolvedElement } from "../../targeting/resolve.ts";
import { fieldText } from "./fields.ts";
import { STILL } from "./read_back.ts";

/** Removes the rest of a word that the field has added to complete the text, and has left selected. */
export async function dropCompletion(
  session: Session,
  target: ResolvedElement,
  { text, holds }: { text: string; holds: string | undefined },
  { input, signal }: Call,
): Promise<string | undefined> {
  const added = text !== "" && holds?.toLowerCase().startsWith(text.toLowerCase()) &&
    holds.slice(text.length);
  if (!holds || !added || !/[\p{L}\p{N}]/u.test(added) || meansTheSame(holds, text)) return holds;
  await input.press(target, { modifiers: [], key: "delete" });
  let now = holds;
  await poll(async () => (now = await fieldText(session, target.node, signal) ?? "") !== holds, {
    milliseconds: STILL.lost,
    tries: 2,
    signal,
  });
  return now;
}

/** The field's text at the last moment before Enter. Throws unless what was added to it means what was typed. */
export async function textToSubmit(
  session: Session,
  target: ResolvedElement,
  typing: Typing,
  call: Call,
): Promise<string | undefined> {
  const { text, before, placement } = typing;
  let holds = await fieldText(session, target.node, call.signal);
  // In the midst of other text, Delete would take a character of that.
  if (placement !== "caret" || before === "") {
    const whole = placement === "append" ? before + text : text;
    holds = await dropCompletion(session, target, { text: whole, holds }, call);
  }
  if (holds === undefined || judgeArrival(typing, holds) === "exact") return holds;
  const isSame = meansTheSame(typedPart(typing, holds), text) ||
    (placement !== "replace" && meansTheSame(holds, before + text)) ||
    (placement === "caret" && meansTheSame(holds, text));
  if (isSame) return holds;
  throw new DeskError(
    "failed",
    `${mention(session, target.node)} now holds ${quote(holds)}, which is not what was typed, so Enter was ` +
      "not pressed. If that text will do, press enter with shortcut.",
  );
}
