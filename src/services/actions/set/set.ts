/** Gives a control a value or a state as a person would, and checks that it took. */
import type { Change } from "../../../domain/changes/changes.ts";
import { hasCode, ignoring } from "../../../domain/errors.ts";
import { LIMITS } from "../../../domain/limits.ts";
import { sameName } from "../../../domain/plain_name.ts";
import { formatTarget, parseTarget } from "../../../domain/selectors/selector.ts";
import { head } from "../../../domain/text.ts";
import { delay } from "../../../domain/time.ts";
import { isField } from "../../../domain/tree/captions.ts";
import { statesOf } from "../../../domain/tree/states.ts";
import { isWithin, type Node, scrollingPanelAround } from "../../../domain/tree/view.ts";
import { parseIso } from "../../../domain/values/dates.ts";
import { plainNumber, showsValue } from "../../../domain/values/same_value.ts";
import { holderOfValue } from "../../../domain/values/shown_value.ts";
import { act } from "../../act.ts";
import { DialogOpened } from "../../dialog_guard.ts";
import type { Outcome } from "../../results/outcome.ts";
import type { Session } from "../../session.ts";
import { settle, type Settled } from "../../settle.ts";
import { checkUncovered } from "../../targeting/aim.ts";
import { type ElementPlace, expose, findAgain, reveal, scrollTo, toField } from "../../targeting/approach.ts";
import type { ResolvedElement } from "../../targeting/resolve.ts";
import type { Entry } from "../../values_set.ts";
import { fieldIn } from "../text/fields.ts";
import { storedSecret } from "../text/stored_secret.ts";
import { byHand, type SetCall, type SetResult } from "./controls/set_result.ts";
import { type ControlState, putInState, stateMeant, type ValueOrState } from "./controls/states.ts";
import { give } from "./give.ts";
import { checkStillShown, Objection, watchForObjection } from "./objections.ts";
import { prepareUndo } from "./undo.ts";

/**
 * How long a program is left alone before a value is looked at for the last time. Many put their check off until they
 * are idle, or to the next tick of a timer, and a client that keeps asking holds that up.
 */
const IDLE_MS = 60;

/** What a control was given. A password has neither `value` nor `state`. */
export interface Given extends Omit<SetResult, "alreadySet" | "proof"> {
  readonly value?: string;
  readonly state?: ControlState;
  /** Whether it was that way before. */
  readonly already: boolean;
  /** Whether the program asks about the value in a dialog, which the next step answers. */
  readonly dialogOpened?: boolean;
}

/** How giving a value ended. There is nothing to settle if nothing had to be done. */
interface Ending {
  readonly result: Omit<SetResult, "proof"> & Pick<Given, "dialogOpened">;
  readonly settled?: Settled;
  readonly checkObjections?: Entry["checkObjections"];
}

/** A program's objection stands beside the control or its group of radio buttons, so all of that has to be in view. */
async function whollyInView(
  session: Session,
  target: ResolvedElement,
  signal: AbortSignal,
): Promise<ResolvedElement> {
  const { node, snapshot } = target;
  const whole = node.element.role === "radiobutton" ? holderOfValue(node) : node;
  const panel = (whole !== node || isField(node.element)) && scrollingPanelAround(snapshot, whole.locator);
  const { height } = whole.element.bounds;
  if (!panel || whole.visible.height >= height || height > panel.visible.height) return target;
  await scrollTo(session, { ...target, node: whole }, signal).catch(ignoring("blocked"));
  return await reveal(session, await findAgain(session, target, signal) ?? target, signal);
}

/** The named control, in view. A chain is followed through properties and tree items that are collapsed. */
async function toNested(session: Session, place: ElementPlace, call: SetCall): Promise<ResolvedElement> {
  const reach = async (): Promise<ResolvedElement> => {
    const found = await toField(session, place, call);
    if (!byHand(call)) return await reveal(session, found, call.signal);
    return await whollyInView(session, await expose(session, found, call.signal), call.signal);
  };
  return await reach().catch(async (error: unknown) => {
    const chain = parseTarget(place.target);
    if (!hasCode(error, "not_found") || typeof chain === "number" || chain.length < 2) throw error;
    const outer = await toNested(session, { ...place, target: formatTarget(chain.slice(0, -1)) }, call)
      .catch(ignoring("not_found", "ambiguous", "disabled"));
    const { expanded, role, entry } = outer?.node.element ?? {};
    if (!outer || expanded !== false || (role !== "treeitem" && entry !== "property")) throw error;
    await putInState(session, outer, "expanded", call);
    return await reach();
  });
}

/** Whether a change only says again what the control was given. */
function repeats(
  change: Change,
  target: Node,
  { value, state, holds }: Omit<Given, "already">,
): boolean {
  if (target.element.role === "calendar") {
    return "node" in change && isWithin(change.node.locator, target.locator);
  }
  if (change.kind !== "changed") return false;
  const { element, locator } = change.node;
  const was = change.was.element;
  const isOwn = isWithin(locator, target.locator) || locator.id === target.parent?.locator.id;
  if (!isOwn || element.name !== was.name || element.disabled !== was.disabled) return false;
  if (element.toggle && value !== undefined && element.role !== "combobox") {
    return element.toggle !== was.toggle;
  }
  if (state) {
    const isRadio = element.role === "radiobutton";
    return statesOf(element).includes(isRadio && state === "checked" ? "selected" : state) ||
      (state === "unselected" && !element.selected);
  }
  if (value === undefined) return element.password === true;
  const shown = (text: string): string => head(text, LIMITS.shownText);
  return sameName(shown(element.value ?? ""), shown(holds ?? value)) ||
    (!!parseIso(value) && showsValue(element.value ?? "", value)) ||
    (element.range !== undefined && element.range.value === plainNumber(value)) ||
    (element.selected === true && sameName(element.name, value));
}

/** Gives the value, lets the program come to rest, and throws if anything objects. The old value is then put back. */
async function giveAndConfirm(
  session: Session,
  target: ResolvedElement,
  to: ValueOrState,
  call: SetCall,
): Promise<Ending> {
  const { input, signal } = call;
  const checkObjections = await watchForObjection(session, target, call);
  const ending = await input.withUndo(call, async (): Promise<Ending | Objection> => {
    const { proof, ...result } = await give(session, target, to, call);
    if (result.alreadySet && !input.hasSent) return { result };
    // The last `set` of a series waits for them all, and the runner then checks the others again.
    const isLast = call.steps?.next?.tool !== "set";
    if (isLast) await delay(IDLE_MS, signal);
    const settled = await settle(session, target, { confirmed: true, signal });
    await input.checkDialogs(target.window);
    if (!result.alreadySet && !result.unverified) {
      await checkStillShown(session, { node: target.node, to, proof, after: settled.after }, signal);
    }
    return await checkObjections(settled.after).then(
      () => ({ result, settled, ...!isLast && { checkObjections } }),
      (error: unknown) => {
        if (error instanceof Objection && !error.isNew) return error;
        throw error;
      },
    );
  }, await prepareUndo(session, target, call));
  if (ending instanceof Objection) throw ending;
  return ending;
}

/** What the control is to show once the program's question has been answered. */
function awaitedValue({ node }: ResolvedElement, to: ValueOrState): string | undefined {
  const state = "state" in to ? to.state : stateMeant(to.value, node.element);
  if (state) return /checked/.test(state) ? state : undefined;
  return "value" in to && !node.element.password ? to.value : undefined;
}

/** Does nothing if the control is that way already. */
export function set(
  session: Session,
  place: ElementPlace,
  { background, ...wanted }: (ValueOrState | { secret: string }) & { background?: boolean },
  outer: SetCall,
): Promise<Outcome & Given> {
  const call = { ...outer, background };
  const { signal, steps, trace } = call;
  return act(session, call, { verb: "set", place, approach: toNested, intent: "entry" }, async (target) => {
    const to = "secret" in wanted ? { value: storedSecret(session, target, wanted.secret, call) } : wanted;
    trace.secret = fieldIn(target.node).element.password ?? false;
    if (byHand(call)) await checkUncovered(session, target, call);
    const ending = await giveAndConfirm(session, target, to, call).catch(async (error): Promise<Ending> => {
      const isAsked = error instanceof DialogOpened && call.input.mayHaveActed;
      if (isAsked && await steps?.nextAnswers(session, error.dialog, signal)) {
        return { result: { dialogOpened: true } };
      }
      throw error;
    });
    const { result: { alreadySet: already = false, ...result }, settled, checkObjections } = ending;
    const given = {
      ...trace.secret && "value" in to ? {} : to,
      ...result,
      ...background && !already && { unnoticed: true },
    };
    const covers = (change: Change): boolean => repeats(change, target.node, given);
    call.history?.cover(covers);
    return {
      result: { ...given, already },
      confirmed: true,
      final: already && target.snapshot === target.origin,
      entry: result.dialogOpened ? { awaited: awaitedValue(target, to), isAsked: true } : { checkObjections },
      settled,
      covers,
    };
  });
}
