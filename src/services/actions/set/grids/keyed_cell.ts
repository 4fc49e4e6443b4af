/** Cells whose editor F2 opens and Enter commits, as Swing's are. */
import { DeskError } from "../../../../domain/errors.ts";
import { quote } from "../../../../domain/text.ts";
import { poll } from "../../../../domain/time.ts";
import type { Call } from "../../../call.ts";
import { mention } from "../../../results/rows.ts";
import type { Session } from "../../../session.ts";
import { expose } from "../../../targeting/approach.ts";
import type { ResolvedElement } from "../../../targeting/resolve.ts";
import { typeInto } from "../../text/type.ts";
import { ALREADY_SET, CHANGED, type SetResult } from "../controls/set_result.ts";

/** Milliseconds for the cell to show its new text. */
const COMMIT_MS = 1_200;

/** Types over the cell's text, commits it, and reads the cell back. */
export async function setKeyedCell(
  session: Session,
  target: ResolvedElement,
  value: string,
  call: Call,
): Promise<SetResult> {
  const { node } = target;
  const { signal } = call;
  const before = node.element.name;
  if (before === value) return ALREADY_SET;
  await typeInto(session, await expose(session, target, signal), {
    text: value,
    clear: true,
    named: true,
    enter: true,
  }, call);
  const shown = await poll(async () => {
    const now = await session.tree.inspect(node.locator, signal);
    return now.name !== before && now;
  }, { milliseconds: COMMIT_MS, tries: 2, signal });
  if (shown) return shown.name === value ? CHANGED : { holds: shown.name };
  throw new DeskError(
    "failed",
    `${mention(session, node)} did not take ${
      quote(value, 80)
    }, and its editor may still be open. Press escape, or try another value.`,
  );
}
