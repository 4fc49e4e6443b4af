/** Types text and checks that it arrived. */
import type { Change } from "../../../domain/changes/changes.ts";
import { DeskError, ignoring } from "../../../domain/errors.ts";
import { judgeArrival, type Placement } from "../../../domain/input/arrival.ts";
import { parseKeys } from "../../../domain/input/key_parser.ts";
import { isTextField, seemsMultiline } from "../../../domain/input/text_fields.ts";
import { LATE_PASTE_MS } from "../../../domain/ports/clipboard.ts";
import { withNewlines } from "../../../domain/text.ts";
import { delay, poll } from "../../../domain/time.ts";
import { can } from "../../../domain/tree/element.ts";
import type { Node } from "../../../domain/tree/view.ts";
import { isNumber, meansTheSame } from "../../../domain/values/same_value.ts";
import type { Call, Where } from "../../call.ts";
import { act, type Baseline, type Intent, type Performed } from "../../act.ts";
import { DialogOpened } from "../../dialog_guard.ts";
import { checkKeyboard, KeyboardLost } from "../../input_checks.ts";
import type { Outcome } from "../../results/outcome.ts";
import { mention } from "../../results/rows.ts";
import type { Session } from "../../session.ts";
import { settle } from "../../settle.ts";
import { checkUncovered } from "../../targeting/aim.ts";
import { toKeyboard } from "../../targeting/approach.ts";
import { hasElement, type ResolvedTarget } from "../../targeting/resolve.ts";
import { readAgain } from "../../tree_service.ts";
import { type AddressedText, checkFit, type Progress, shortfall, type TypeOptions } from "./checks.ts";
import { textToSubmit } from "./completion.ts";
import { fieldIn, fieldText, focusField, openEditor, placeCaret } from "./fields.ts";
import { typePassword } from "./password.ts";
import { pressesFor } from "./presses.ts";
import { ReadBack, STILL } from "./read_back.ts";
import { type Delivery, sendText } from "./send_text.ts";
import { storedSecret } from "./stored_secret.ts";
import { awaitOutput, bufferOf, type Printed } from "../../terminal.ts";

/** A field with more characters than this is too slow to read back after every burst of keys. */
const PACED = 50_000;

/** What was typed. */
export interface Typed {
  /** How many, unless they were a password's. */
  readonly characters?: number;
  /** Whether the field was read back and had them. */
  readonly verified: boolean;
  /** What the field made of them, if it changed them. */
  readonly holds?: string;
  /** What a terminal answered to Enter. */
  readonly printed?: Printed;
}

function kindOf(field: Node | undefined): Delivery["into"] {
  if (!field) return "other";
  return field.element.password ? "password" : seemsMultiline(field.element) ? "lines" : "line";
}

/** What has the keyboard, if the error is the guard's for having lost it. */
function thiefIn(session: Session, error: unknown): string | undefined {
  if (error instanceof DialogOpened && error.afterInput) return mention(session, error.dialog);
  return error instanceof KeyboardLost ? error.holder : undefined;
}

/** Sends the text to the target's element, a focused field, or with none to its window. Reads back what it can. */
async function deliver(
  session: Session,
  target: ResolvedTarget,
  { text, clear, named, called, method = "auto", atOnce }: AddressedText,
  call: Call,
): Promise<Progress> {
  const { input, signal, trace } = call;
  const { node: field } = target;
  const placement: Placement = clear ? "replace" : named ? "append" : "caret";
  const isEditor = field?.element.entry === "editor";
  // To read an editor is to move its caret.
  const before = field && !(isEditor && placement === "caret")
    ? await fieldText(session, field, signal)
    : undefined;
  if (isEditor && clear && before === undefined) {
    throw new DeskError(
      "unsupported",
      `${called} does not give its whole text, so it was not replaced. Click it, and use shortcut and type.`,
    );
  }
  if (field) await placeCaret({ ...target, node: field }, placement, call);
  if (text === "" && !clear) return { sent: 0 };
  const typing = before === undefined ? undefined : { text, before, placement };
  const watch = field && typing && new ReadBack(typing, () => fieldText(session, field, signal), signal);
  let sent = 0;
  if (text === "") {
    // In a grid, Delete can remove the whole row.
    for (const chord of parseKeys(field ? "backspace" : "f2 ctrl+a backspace")) {
      await input.press(target, chord);
    }
    return { sent, typing, verdict: await watch?.verdict() };
  }
  const pastes = field && isEditor && (method === "auto" || method === "paste");
  if (pastes && await input.perform({ ...target, node: field }, { kind: "paste", text })) {
    return { sent: text.length, typing, verdict: await watch?.verdict() };
  }
  const pace = !isEditor && (before?.length ?? 0) <= PACED ? watch : undefined;
  const onSent = (length: number): void => void (sent = length);
  const overLineBreak = clear && /.[\r\n]$/s.test(before ?? "");
  const delivery = { text, into: kindOf(field), method, atOnce, overLineBreak, pace, onSent };
  const sending = field?.element.password && method !== "paste"
    ? typePassword(session, target, delivery, call)
    : sendText(session, target, delivery, call);
  let thief: string | undefined;
  const loan = await sending.catch((error: unknown) => {
    if ((thief = thiefIn(session, error)) !== undefined) return;
    if (!(error instanceof DeskError) || sent === 0 || trace.secret) throw error;
    throw error.adding(`Typing stopped after ${[...text.slice(0, sent)].length} characters.`);
  });
  if (!loan) return { sent, typing, thief, verdict: await watch?.verdict() };
  let pasted: boolean | undefined;
  try {
    const verdict = await watch?.verdict().catch(ignoring("not_responding"));
    pasted = verdict && verdict.arrival !== "lost" && verdict.holds !== before;
    if (pasted) return { sent, typing, verdict };
    // A program that pastes after the clipboard has gone back would get the person's own contents.
    const came = await poll(async () => {
      const now = field && await fieldText(session, field, signal).catch(ignoring("not_responding"));
      return loan.wasRead || (now !== undefined && now !== before);
    }, { milliseconds: LATE_PASTE_MS, signal });
    // It may read the clipboard more than once.
    if (!watch) await delay(STILL.lost, signal);
    const last = await watch?.verdict();
    pasted = came;
    return { sent, typing, verdict: last };
  } finally {
    await (pasted ? loan.restore() : loan.restoreAfterRead(signal));
  }
}

/** Types into the target's element, which is in front and in view, if it was `named`; else wherever the caret is. */
export async function typeInto(
  session: Session,
  target: ResolvedTarget,
  options: TypeOptions & { readonly named: boolean },
  call: Call,
): Promise<Performed<Typed>> {
  const { signal, trace } = call;
  const { window, snapshot } = target;
  const { named, enter } = options;
  const node = target.node && fieldIn(target.node);
  const text = withNewlines(options.text);
  const called = mention(session, target.node ?? window);
  const inDialog = window.kind === "window" && window.owner !== undefined;
  const addressed = { ...options, text, element: node?.element, called, inDialog };
  const secret = trace.secret = node?.element.password ?? false;
  trace.blind = !node || node.element.opaque;
  checkFit(addressed);
  if (options.method === "press") session.input.checkChords(window, pressesFor(text));
  if (node && named) await focusField(session, { ...target, node }, call);
  const field = node?.element.opensByKey && options.clear
    ? await openEditor(session, { ...target, node }, call)
    : node && isTextField(node.element)
    ? node
    : undefined;
  const terminal = enter && node?.element.lines ? node : undefined;
  const before = terminal ? await bufferOf(session, terminal, signal) : [];
  const receiver = { ...target, node: field };
  const progress = await deliver(session, receiver, addressed, call);
  const { sent, typing, verdict } = progress;
  const fail = (error?: unknown): never => {
    const thief = progress.thief ?? thiefIn(session, error);
    throw error !== undefined && thief === undefined ? error : shortfall(addressed, { ...progress, thief });
  };
  if (sent < text.length || verdict?.arrival === "lost") {
    await checkKeyboard(session, receiver, signal).then(() => fail(), fail);
  }
  // What the typing changed must not pass for the program's answer to Enter.
  const since = enter ? await readAgain(session, snapshot, signal) : undefined;
  let shown = verdict?.holds;
  if (enter) {
    if (field && typing && verdict) {
      shown = await textToSubmit(session, { ...target, node: field }, typing, call).catch(fail);
    }
    if (since) await call.steps?.values.check(session, { window, snapshot: since, signal });
    await call.input.press(receiver, { modifiers: [], key: "enter" }).catch(fail);
  }
  const verified = verdict !== undefined;
  const holds = typing && shown !== undefined && judgeArrival(typing, shown) !== "exact" ? shown : undefined;
  const result = { characters: secret && text !== "" ? undefined : [...text].length, verified, holds };
  if (terminal) {
    const printed = await awaitOutput(session, terminal, { before, text, signal });
    const covers = (change: Change): boolean =>
      change.kind === "changed" && change.node.locator.id === terminal.locator.id;
    return {
      result: { ...result, verified: printed?.echoed ?? false, printed },
      confirmed: !!printed,
      since,
      covers,
    };
  }
  // A later step may submit the field, which must not happen with another amount in it.
  const isRescaled = (!!options.clear || typing?.before === "") && holds !== undefined && isNumber(text) &&
    isNumber(holds) && !meansTheSame(holds, text);
  const entry = { typedOver: typing?.before, awaited: isRescaled ? text : undefined };
  return { result, confirmed: (verified || secret) && !enter, since, entry };
}

/** Types into the target, after its text; with no target, at the caret. A `secret` stands in for the text. */
export function type(
  session: Session,
  place: Where,
  { secret, ...options }: TypeOptions & { readonly secret?: string },
  call: Call,
): Promise<Outcome & Typed> {
  const action = {
    verb: "type",
    place,
    approach: toKeyboard,
    // Keys that go to no field can be commands.
    intent: ({ node }: Baseline): Intent =>
      !options.enter && node && isTextField(fieldIn(node).element) ? "entry" : "command",
  } as const;
  const named = place.target !== undefined;
  return act(session, call, action, async (target) => {
    if (named && hasElement(target)) await checkUncovered(session, target, call);
    if (target.node) call.steps?.values.forget(target.node);
    const text = secret === undefined ? options.text : storedSecret(session, target, secret, call);
    const typed = await typeInto(session, target, { ...options, text, named }, call);
    if (options.enter || !target.node || !can(target.node.element, "suggest")) return typed;
    // The field's own new text must not pass for the program's reaction.
    const snapshot = await readAgain(session, target.snapshot, call.signal);
    return { ...typed, settled: await settle(session, { snapshot }, call) };
  });
}
