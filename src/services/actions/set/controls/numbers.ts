/** Sliders and spinners. */
import { DeskError } from "../../../../domain/errors.ts";
import { isTextField } from "../../../../domain/input/text_fields.ts";
import { sameName } from "../../../../domain/plain_name.ts";
import { listed, quote } from "../../../../domain/text.ts";
import { can } from "../../../../domain/tree/element.ts";
import { isNumber, plainNumber } from "../../../../domain/values/same_value.ts";
import { mention } from "../../../results/rows.ts";
import type { Session } from "../../../session.ts";
import type { ResolvedElement } from "../../../targeting/resolve.ts";
import { fieldIn, fieldText, focusField } from "../../text/fields.ts";
import { commit, giveKeyboard } from "./commit.ts";
import { needsInput, press, watch } from "./operate.ts";
import { ALREADY_SET, byHand, CHANGED, type SetCall, type SetResult } from "./set_result.ts";
import { nudge, numberIn, stepToNumber } from "./stepping.ts";
import { asField, awaitText, setText } from "./text.ts";

/** Items of a spinner that are stepped through in each direction. */
const MOST_STEPS = 200;

/** Gives a number to a control that tells its range. */
export async function setNumber(
  session: Session,
  target: ResolvedElement,
  text: string,
  call: SetCall,
): Promise<SetResult> {
  const { node } = target;
  const { value: was = 0, min = 0, max = 0 } = node.element.range ?? {};
  const called = mention(session, node);
  const isTyped = node.element.entry === "number";
  if (isTyped && text === "") return await setText(session, target, text, call);
  const value = plainNumber(text) ?? NaN;
  if (!(value >= min && value <= max)) {
    throw new DeskError(
      "invalid",
      `${called} cannot be ${quote(text)}. Give a number from ${min} to ${max}.`,
    );
  }
  if (isTyped) return await setText(session, target, text, call);
  if (was === value) return ALREADY_SET;
  const focused = byHand(call) && node.element.role !== "scrollbar" &&
    await giveKeyboard(session, target, call);
  if (await call.input.perform(target, { kind: "setRange", value })) {
    const { range } = await watch(session, target, ({ range }) => range?.value !== was, call);
    const isSlid = focused && node.element.role === "slider" && range?.value === value;
    if (isSlid) await nudge(session, target, { value, was }, call);
  } else if (focused) await stepToNumber(session, target, value, call);
  else {throw new DeskError(
      "unsupported",
      `${called} cannot be given a number. Drag it, or press its arrow keys.`,
    );}
  const leaving = focused && await commit(session, target, call);
  const now = numberIn(await session.tree.inspect(node.locator, call.signal)) ?? was;
  if (leaving === "held") throw new DeskError("failed", `${called} refused that. Try another number.`);
  // Some sliders keep their value in single precision.
  if (
    now !== was && (now === value || (!Number.isInteger(value) && Math.fround(now) === Math.fround(value)))
  ) return { proof: { node, shows: (element) => (numberIn(element) ?? now) === now } };
  const fate = now === was ? `stays at ${was}` : `made it ${now}`;
  throw new DeskError("failed", `${called} ${fate}. It may move in larger steps; try another number.`);
}

/** Steps through a spinner's items with the arrow keys, down and then up. Resolves to those that it met. */
async function stepTo(
  session: Session,
  field: ResolvedElement,
  name: string,
  call: SetCall,
): Promise<{ met: string[]; shown?: string }> {
  const met = new Set<string>();
  let shown = await fieldText(session, field.node, call.signal);
  for (const key of ["down", "up"]) {
    const passed = new Set<string>();
    while (shown !== undefined && !sameName(shown, name) && !passed.has(shown) && passed.size < MOST_STEPS) {
      const last: string = shown;
      passed.add(last);
      await press(field, key, call);
      shown = await awaitText(session, field, (now) => now !== last, call);
      if (shown) met.add(shown);
    }
  }
  return { met: [...met], shown };
}

/** Gives a spinner that does not tell its range a number, or one of its items. */
export async function setSpinner(
  session: Session,
  target: ResolvedElement,
  value: string,
  call: SetCall,
): Promise<SetResult> {
  const field = { ...target, node: fieldIn(target.node) };
  const called = mention(session, target.node);
  const before = await fieldText(session, field.node, call.signal) ?? "";
  const isTyped = can(field.node.element, "value") || isTextField(field.node.element);
  const now = plainNumber(field.node.element.value ?? "");
  if (!isTyped && now !== undefined) {
    const element = { ...target.node.element, range: { value: now, min: -Infinity, max: Infinity } };
    return await setNumber(session, { ...target, node: { ...target.node, element } }, value, call);
  }
  if (value === "" && field.node.element.entry === "number") {
    return await setText(session, field, value, call);
  }
  const takesText = target.node.element.entry === "typed" && !isNumber(before);
  if (takesText || (isNumber(value) && (!field.node.element.readOnly || !byHand(call)))) {
    return await setText(session, field, value, call);
  }
  if (!isNumber(value) && (isNumber(before) || field.node.element.entry === "number")) {
    throw new DeskError("invalid", `A spinner cannot be ${quote(value)}. Give a number.`);
  }
  if (before === value) return ALREADY_SET;
  if (call.background) throw needsInput(session, target.node);
  await focusField(session, asField(field), call);
  // Typing an item's name would not select it.
  const { met, shown = "" } = await stepTo(session, field, value, call);
  if (!sameName(shown, value)) {
    throw new DeskError("not_found", `${called} has no item ${quote(value)}. Choose from ${listed(met)}.`);
  }
  await commit(session, field, call);
  return shown === value ? CHANGED : { holds: shown };
}
