import { wholeOccurrence } from "../../../domain/content/passages.ts";
import { DeskError } from "../../../domain/errors.ts";
import type { Call, Where } from "../../call.ts";
import { act } from "../../act.ts";
import type { Outcome } from "../../results/outcome.ts";
import { mention } from "../../results/rows.ts";
import type { Session } from "../../session.ts";
import { toKeyboard } from "../../targeting/approach.ts";
import { fieldIn, fieldText, focusField } from "./fields.ts";

/** A passage of a text. With `caret`, only the place before or after it. */
export interface Passage {
  readonly text: string;
  readonly occurrence: number;
  readonly caret?: "before" | "after";
}

/** Selects the passage in the target or, with no target, in the field that has the keyboard. */
export function selectText(
  session: Session,
  place: Where,
  passage: Passage,
  call: Call,
): Promise<Outcome & Passage> {
  const { input, trace } = call;
  return act(
    session,
    call,
    { verb: "select_text", place, approach: toKeyboard, intent: "view" },
    async (target) => {
      if (!target.node) throw new DeskError("invalid", "No text field has the keyboard. Name one as target.");
      const node = fieldIn(target.node);
      trace.secret = node.element.password ?? false;
      if (trace.secret) throw new DeskError("denied", "A password cannot be searched. Use type with clear.");
      if (node.element.lines) {
        throw new DeskError(
          "unsupported",
          "A selection would stop the terminal's output. Use read for its text.",
        );
      }
      const all = await fieldText(session, node, call.signal);
      const occurrence = all === undefined ? passage.occurrence : wholeOccurrence(all, passage);
      // A field that gains the focus afterwards may select all of its text.
      const field = { ...target, node };
      if (place.target !== undefined && !node.element.readOnly) await focusField(session, field, call);
      if (!await input.perform(field, { kind: "selectText", ...passage, occurrence })) {
        const message = `${mention(session, node)} cannot select a passage. Use the arrow keys with shift.`;
        throw new DeskError("unsupported", message);
      }
      return { result: passage, confirmed: true };
    },
  );
}
