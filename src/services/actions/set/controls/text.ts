/** Puts text into a field, has the program take it, and reads it back. */
import { DeskError, hasCode, ignoring } from "../../../../domain/errors.ts";
import { hasArea } from "../../../../domain/geometry.ts";
import { isTextField } from "../../../../domain/input/text_fields.ts";
import { rowHolding } from "../../../../domain/table/rows_in_view.ts";
import { quote } from "../../../../domain/text.ts";
import { can, type Element } from "../../../../domain/tree/element.ts";
import { rebuiltAmong } from "../../../../domain/tree/records.ts";
import { roles } from "../../../../domain/tree/roles.ts";
import { parseIso } from "../../../../domain/values/dates.ts";
import { isNumber, rounded, sameText, showsValue, spellings } from "../../../../domain/values/same_value.ts";
import { type Node, outwards } from "../../../../domain/tree/view.ts";
import { checkKeyboard, checkRecordOfField } from "../../../input_checks.ts";
import { mention } from "../../../results/rows.ts";
import type { Session } from "../../../session.ts";
import { refresh, type ResolvedElement } from "../../../targeting/resolve.ts";
import { fieldText, focusField, hasKeyboard } from "../../text/fields.ts";
import { dropCompletion } from "../../text/completion.ts";
import { typeInto } from "../../text/type.ts";
import { commit, type Leaving } from "./commit.ts";
import { awaitAnswer, needsInput } from "./operate.ts";
import { ALREADY_SET, byHand, type SetCall, type SetResult } from "./set_result.ts";

/** Where a field that has the focus already is apt to close if it loses it: a rename box, a command palette. */
const TRANSIENT = roles("list", "tree", "toolbar", "progressbar", "document");

/** What a field holds, and how leaving it went if it was left. */
interface Entered {
  readonly holds?: string;
  readonly leaving?: Leaving;
  /** Whether it would not take the keyboard, and was set through its interface. */
  readonly unnoticed?: boolean;
}

/** The field, whatever it said of the focus when it was read: it is asked to take that unless it is `focused`. */
export function asField(target: ResolvedElement, focused?: boolean): ResolvedElement {
  const { node } = target;
  const element = { ...node.element, focused };
  // The field of a combo box or spinner is on show only as a part of that.
  const visible = hasArea(node.visible) ? node.visible : element.bounds;
  return { ...target, node: { ...node, element, visible, children: [] } };
}

/** Types over a field's text, and removes what the field added to complete it. Resolves to what it then holds. */
export async function typeOver(
  session: Session,
  target: ResolvedElement,
  text: string,
  call: SetCall,
  { atOnce = false } = {},
): Promise<string | undefined> {
  const { node } = target;
  // A paste cannot submit a field that turns out to take one line.
  const method = /[\r\n]/.test(text) ? "paste" : "auto";
  const typed = await typeInto(session, target, { text, clear: true, named: true, method, atOnce }, call)
    .catch(
      async (error) => {
        if (!hasCode(error, "failed") || node.element.password) throw error;
        // Text that fell short is for the caller to judge, unless the keyboard or the field has gone.
        await call.input.checkDialogs(target.window);
        await checkKeyboard(session, target, call.signal).catch(() => Promise.reject(error));
        if (await fieldText(session, node, call.signal) === undefined) throw error;
      },
    );
  if (typed?.result.verified && typed.result.holds === undefined) return text;
  const holds = await fieldText(session, node, call.signal);
  const isThere = holds !== text && await hasKeyboard(session, target, call.signal).catch(ignoring("stale"));
  return isThere ? await dropCompletion(session, target, { text, holds }, call) : holds;
}

/** The field's text as soon as it passes `test`, or when the time is up. */
export async function awaitText(
  session: Session,
  target: ResolvedElement,
  test: (text: string) => boolean,
  call: SetCall,
): Promise<string | undefined> {
  let text: string | undefined;
  await awaitAnswer(target, async () => {
    text = await fieldText(session, target.node, call.signal);
    return text === undefined || test(text);
  }, { ...call, tries: 2 });
  return text;
}

function isTransient({ node, window }: ResolvedElement): boolean {
  return !!node.element.focused && !can(node.element, "leave") &&
    (window.kind === "popup" || outwards(node.parent).some(({ element }) => TRANSIENT.has(element.role)));
}

/** Whether the field has answered the first keys in a way that spoilt the text, which may arrive if it comes at once. */
function isSpoiltByKeys(
  { element, parent }: Node,
  { text, holds }: { text: string; holds: string },
): boolean {
  // A field that respells its number at every key has a decimal mark of its own by the time that one is typed.
  if (isNumber(text)) return /[.,]\d*[.,]/.test(holds) && !isNumber(holds);
  // A combo box gives the first letters the case of the option that they begin.
  return [element, parent?.element].some((one) => one?.role === "combobox") && holds !== text &&
    holds.toLowerCase() === text.toLowerCase();
}

/** Gives a field the text in the way that the call asks for. `fits` says whether it is worth committing. */
async function enter(
  session: Session,
  target: ResolvedElement,
  { text, fits }: { text: string; fits: (holds: string) => boolean },
  call: SetCall,
): Promise<Entered> {
  const { node } = target;
  const typed = byHand(call) && isTextField(node.element);
  const unnoticed = typed &&
    !await focusField(session, asField(target), call).then(() => true, ignoring("blocked"));
  // If another window has taken the keyboard, the field is not one that never takes it.
  if (unnoticed) await checkKeyboard(session, { ...target, node: undefined }, call.signal);
  const pastes = typed && can(node.element, "paste");
  const isWhole = typed && !unnoticed && node.element.entry === "whole";
  if (
    (!typed || unnoticed || pastes || isWhole) &&
    await call.input.perform(target, { kind: "setValue", value: text })
  ) {
    const leaving = isWhole ? await commit(session, target, call) : pastes ? "alone" : undefined;
    return { holds: await awaitText(session, target, fits, call), unnoticed, leaving };
  }
  if (call.background || !isTextField(node.element)) {
    throw call.background ? needsInput(session, node) : takesNoValue(session, target);
  }
  const field = asField(target, typed && !unnoticed);
  // Between two keys, a list can sort itself by the first of them, or give the field to another record.
  let holds = await typeOver(session, field, text, call, {
    atOnce: !!rowHolding(node) && !node.element.password,
  });
  if (holds !== undefined && isSpoiltByKeys(node, { text, holds })) {
    holds = await typeOver(session, field, text, call, { atOnce: true });
  }
  if (!typed || (holds !== undefined && !fits(holds)) || isTransient(target)) return { holds };
  const leaving = await commit(session, target, call);
  return { leaving, holds: await fieldText(session, node, call.signal) };
}

function takesNoValue(session: Session, { node }: ResolvedElement): DeskError {
  return new DeskError(
    "unsupported",
    `${mention(session, node)} takes no value. Give it a state, or click it.`,
  );
}

/** The failure of a value that the field does not show. */
function refusal(
  called: string,
  { value, before, holds = before, leaving }: Entered & { value: string; before: string },
): DeskError {
  const roundedTo = leaving && leaving !== "held" && holds !== before ? rounded(holds, value) : undefined;
  const advice = roundedTo !== undefined
    ? `If that will do, set ${roundedTo}.`
    : parseIso(value)
    ? "Try another, or write it as the field does."
    : leaving === "left" && holds === before
    ? "Try another value. If it takes its text from Enter, as an address bar does, use type with clear and enter."
    : "It may limit or filter its text; try another value, or type.";
  const fate = leaving === "held" || sameText(holds, before) ? "refused that" : `made it ${quote(holds)}`;
  return new DeskError("failed", `${called} ${fate}. ${advice}`);
}

/** Whether the field is meant to keep its text only until Enter, as an address bar is. */
function awaitsEnter({ node }: ResolvedElement, { steps }: SetCall): boolean {
  return !!steps?.next?.submits || outwards(node).some(({ element }) => element.role === "toolbar");
}

/** Gives a field its text. */
export async function setText(
  session: Session,
  target: ResolvedElement,
  value: string,
  call: SetCall,
): Promise<SetResult> {
  const { node } = target;
  const { element } = node;
  const called = mention(session, node);
  if (!can(element, "value") && !isTextField(element)) throw takesNoValue(session, target);
  if (element.readOnly) {
    throw new DeskError("disabled", `${called} is read-only; nothing changed. Choose another.`);
  }
  if (element.multiline === false && /[\r\n]/.test(value)) {
    throw new DeskError("invalid", `${called} takes one line; nothing changed. Leave out the line breaks.`);
  }
  const typed = byHand(call) && isTextField(element);
  const before = await fieldText(session, node, call.signal);
  // A figure with decimals is entered all the same, because the one on show may be rounded.
  if (before !== undefined && sameText(before, value) && !(typed && isNumber(value) && /[.,]/.test(value))) {
    if (!typed) return ALREADY_SET;
    // What the field shows need not have reached the program yet.
    await focusField(session, asField(target), call).catch(ignoring("blocked"));
    const commits = !isTransient(target) && await hasKeyboard(session, target, call.signal);
    if (commits && await commit(session, target, call) === "held") throw refusal(called, { value, before });
    return ALREADY_SET;
  }
  // A file field shows only the name of the path that it was given.
  const fits = (holds: string): boolean =>
    showsValue(holds, value, before) ||
    (holds !== before && holds !== "" && value.endsWith(holds) &&
      /[\\/]/.test(value.slice(0, -holds.length).slice(-1)));
  let entered: Entered = {};
  let arrived = false;
  for (const text of spellings(value, before)) {
    const isTyped = (holds: string): boolean => arrived = fits(holds) || sameText(holds, text);
    entered = await enter(session, target, { text, fits: isTyped }, call);
    const { holds, leaving, unnoticed } = entered;
    if (leaving === "held" && before === undefined) {
      throw new DeskError("failed", `${called} refused that, and holds on to the focus. Try another value.`);
    }
    const isCutShort = holds === undefined && before !== undefined && !arrived;
    if (isCutShort && !await session.tree.inspect(node.locator, call.signal).catch(ignoring("stale"))) {
      // A list can build a row anew as soon as its record changes.
      const { views } = (await refresh(session, target, call.signal)).snapshot;
      const rebuilt = rebuiltAmong(views.flatMap(({ nodes }) => nodes), node);
      const shows = ({ value }: Element): boolean => value !== undefined && sameText(value, text);
      if (rebuilt && shows(rebuilt.element)) return { proof: { node: rebuilt, shows } };
      throw new DeskError("failed", `${called} went away before it showed the text. Call state.`);
    }
    if (holds === undefined || before === undefined) return { unverified: true };
    if (leaving === "held") continue;
    if (fits(holds)) {
      // An element's value can be cut short, or differ from its text.
      const shows = async ({ value }: Element): Promise<boolean> =>
        value === undefined || fits(value) || element.entry === "editor" ||
        fits(await fieldText(session, node, call.signal) ?? holds);
      return {
        proof: { node, shows },
        unverified: leaving === "unknown" || undefined,
        uncommitted: (typed && !unnoticed && leaving === undefined) || undefined,
        unnoticed,
        holds: sameText(holds, value) || !showsValue(holds, value, before) ? undefined : holds,
      };
    }
    // It has understood this spelling, and the other could only be taken for another number.
    if (leaving && holds !== before && rounded(holds, value) !== undefined) break;
  }
  if (arrived && entered.leaving === "left" && entered.holds === before && awaitsEnter(target, call)) {
    entered = { holds: await typeOver(session, asField(target), value, call) };
    if (fits(entered.holds ?? "")) return { uncommitted: true };
  }
  // What the field holds says nothing of the value if the field has been given to another record.
  await checkRecordOfField(session, target, call.signal);
  throw refusal(called, { ...entered, value, before: before ?? "" });
}
