/** Rows of a property grid, which are set through an editor that opens for the purpose. */
import { DeskError } from "../../../../domain/errors.ts";
import { contains, pointIn } from "../../../../domain/geometry.ts";
import { sameName } from "../../../../domain/plain_name.ts";
import { quote } from "../../../../domain/text.ts";
import { type Node, nodeAt, outwards } from "../../../../domain/tree/view.ts";
import { sameText, showsValue } from "../../../../domain/values/same_value.ts";
import { mention } from "../../../results/rows.ts";
import type { Session } from "../../../session.ts";
import { refresh, type ResolvedElement, viewsOf } from "../../../targeting/resolve.ts";
import { fieldText } from "../../text/fields.ts";
import { commit } from "./commit.ts";
import { awaitAnswer, clickOn, RESPONSE_MS, SLOW_RESPONSE_MS } from "./operate.ts";
import { editorOver } from "./editor.ts";
import { chooseInPopup } from "./options.ts";
import { ALREADY_SET, CHANGED, type SetCall, type SetResult } from "./set_result.ts";
import { typeOver } from "./text.ts";

function pathOf(node: Node): string {
  return JSON.stringify(outwards(node).slice(0, -1).map(({ element }) => element.name));
}

/** Gives a row of a property grid its value. */
export async function setProperty(
  session: Session,
  target: ResolvedElement,
  value: string,
  call: SetCall,
): Promise<SetResult> {
  const { signal } = call;
  const { node } = target;
  const called = mention(session, node);
  const before = await fieldText(session, node, signal) ?? "";
  if (sameText(before, value)) return ALREADY_SET;
  let editor = await editorOver(session, target, { signal, milliseconds: 0 });
  if (!editor) {
    await clickOn(session, target, call, {
      points: ({ visible }) => [0.8, 0.7].map((x) => pointIn(visible, x)),
    });
    editor = await editorOver(session, target, { signal, milliseconds: RESPONSE_MS });
    // The first click may only have given the grid the keyboard.
    if (!editor) await clickOn(session, target, call, { points: ({ visible }) => [pointIn(visible, 0.65)] });
    editor ??= await editorOver(session, target, { signal, milliseconds: SLOW_RESPONSE_MS });
  }
  if (!editor) throw new DeskError("failed", `${called} opens no editor; its value is unchanged. Click it.`);
  call.trace.secret = editor.node.element.password ?? false;
  const row = nodeAt((await refresh(session, target, signal)).snapshot, node.locator);
  // The button that drops down the row's list is the row's child, or a sibling that lies on it.
  const hasButton = row &&
    [...row.children, ...row.parent?.children ?? []].some(({ element }) =>
      element.role === "button" && contains(row.element.bounds, pointIn(element.bounds))
    );
  if (!hasButton || !await chooseInPopup(session, editor, value, call)) {
    await typeOver(session, editor, value, call);
    // Enter would go on to the dialog's default button if the text were unchanged.
    const grid = { ...target, node: outwards(node).find(({ element }) => element.role === "tree") ?? node };
    await commit(session, grid, call);
  }
  let holds = before;
  const taken = await awaitAnswer(target, async () => {
    // The parts of a value are built anew when one of them changes.
    const now = viewsOf(await refresh(session, target, signal)).flatMap(({ nodes }) => nodes)
      .find((other) => other.element.entry === "property" && pathOf(other) === pathOf(node));
    holds = await fieldText(session, now ?? node, signal) ?? holds;
    return sameName(holds, value) || showsValue(holds, value, before);
  }, { ...call, milliseconds: RESPONSE_MS * 2 });
  if (call.trace.secret) return { unverified: true };
  if (taken) return sameText(holds, value) ? CHANGED : holds === before ? ALREADY_SET : { holds };
  const fate = holds === before ? "kept its old value" : `made it ${quote(holds)}`;
  throw new DeskError("failed", `${called} ${fate}. Try another value.`);
}
