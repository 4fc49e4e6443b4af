/** Gets text to the window that has the keyboard, by keys or through the clipboard. */
import { DeskError } from "../../../domain/errors.ts";
import type { NamedKey } from "../../../domain/input/keys.ts";
import type { Loan } from "../../../domain/ports/clipboard.ts";
import { delay } from "../../../domain/time.ts";
import type { Call } from "../../call.ts";
import type { Session } from "../../session.ts";
import type { ResolvedTarget } from "../../targeting/resolve.ts";
import type { Method } from "./checks.ts";
import { sendBurst } from "./presses.ts";
import type { ReadBack } from "./read_back.ts";

/** `auto` pastes text longer than this: keys are slow, and some editors drop them when they come fast. */
const PASTE_FROM = 200;

/** Characters that go by keys in one call. More would not be done by its deadline. */
export const MOST_BY_KEYS = 10_000;

/** Characters in a burst of keys. The focus is checked between bursts, so this many can go astray. */
const BURST = 12;

/** Characters at the start of a line that go singly, because a short field may hand the focus on once it is full. */
const SINGLY = 40;

/** Bursts that a long text is cut into, besides its line breaks and tabs. */
const MOST_BURSTS = 40;

/** Milliseconds between characters for a window that drops fast keys, and how many then fit in a call. */
const SLOW_PACE = 25;
const MOST_SLOW_KEYS = 1_000;

/** Text on its way, with `\n` for line breaks. */
export interface Delivery {
  readonly text: string;
  readonly method: Method;
  readonly atOnce?: boolean;
  /** A tab is never the key in a `line` or `password`, and always in an `other`, as a spreadsheet expects. */
  readonly into: "line" | "lines" | "password" | "other";
  /** Whether the selection ends with a line break, which some editors keep when it is typed over. */
  readonly overLineBreak?: boolean;
  /** Keeps the keys from running ahead of the program. */
  readonly pace?: ReadBack;
  /** Hears how many code units have gone so far. */
  readonly onSent: (length: number) => void;
}

/** Sends the text. A loan must be restored once the program has pasted. */
export async function sendText(
  session: Session,
  target: ResolvedTarget,
  delivery: Delivery,
  call: Call,
): Promise<Loan | undefined> {
  const { text, method, into, onSent } = delivery;
  const { input, signal } = call;
  const { dropsFastKeys } = target.window;
  const mostByKeys = dropsFastKeys ? MOST_SLOW_KEYS : MOST_BY_KEYS;
  const awkward = delivery.atOnce || dropsFastKeys || text.length > PASTE_FROM ||
    (into !== "other" && /[\n\t]/.test(text));
  const pastes = method === "paste" || (method === "auto" && into !== "password" && awkward);
  if (pastes && target.window.kind === "tab") {
    await input.type(target, text);
    onSent(text.length);
    return;
  }
  const loan = pastes ? await session.clipboard.borrow(text.replaceAll("\n", "\r\n"), signal) : undefined;
  if (loan) return await paste(target, { ...delivery, loan }, call);
  if (pastes && (method === "paste" || text.length > mostByKeys)) {
    throw new DeskError(
      "blocked",
      "What is on the clipboard cannot be saved, so nothing was typed. " +
        `Use set, or method keys with up to ${mostByKeys} characters a call.`,
    );
  }
  if (dropsFastKeys && text.length > mostByKeys) {
    throw new DeskError(
      "invalid",
      `This program takes keys only slowly, ${mostByKeys} a call, so nothing was typed. Split the text, or leave method out.`,
    );
  }
  await sendKeys(target, delivery, call);
}

async function paste(
  target: ResolvedTarget,
  { text, loan, onSent }: Delivery & { loan: Loan },
  call: Call,
): Promise<Loan> {
  const input = call.input.forPart(call.signal);
  try {
    loan.expectRead(target.window);
    await input.press(target, { modifiers: ["ctrl"], key: { char: "v" } });
    onSent(text.length);
    return loan;
  } catch (error) {
    await (input.hasSent ? loan.restoreAfterRead(call.signal) : loan.restore());
    throw error;
  }
}

/** The text in the bursts in which it is sent. Each line break and tab is one. */
function burstsOf({ text, into, pace }: Delivery, { window }: ResolvedTarget): string[] {
  const size = window.dropsFastKeys ? 1 : Math.max(BURST, Math.ceil(text.length / MOST_BURSTS));
  const single = into === "line" && pace ? [...text].slice(0, SINGLY) : [];
  const rest = text.slice(single.join("").length);
  return [...single, ...rest.match(new RegExp(`[\\n\\t]|[^\\n\\t]{1,${size}}`, "gu")) ?? []];
}

async function sendKeys(target: ResolvedTarget, delivery: Delivery, call: Call): Promise<void> {
  const { input, signal } = call;
  const { text, into, onSent } = delivery;
  const press = (key: NamedKey): Promise<void> => input.press(target, { modifiers: [], key });
  let { pace } = delivery;
  let tabIsKey = into === "other";
  let end = 0;
  if (delivery.overLineBreak) {
    await press("backspace");
    await pace?.changed();
  }
  for (const burst of burstsOf(delivery, target)) {
    if (target.window.dropsFastKeys) await delay(SLOW_PACE, signal);
    else if (end > 0 && !pace) await delay(10, signal);
    if (burst === "\n") await press("enter");
    else if (burst === "\t" && tabIsKey) await press("tab");
    else await sendBurst(input, target, burst, delivery.method);
    onSent(end += burst.length);
    const plain = burst !== "\n" && burst !== "\t";
    if (!pace || (plain && end === text.length)) continue;
    if (plain && into === "line") {
      if (!await pace.took(end)) pace = undefined;
      continue;
    }
    let shown = await pace.reached(end);
    // Some editors take a tab only as the key. That comes second, since in others it leaves the field.
    if (!shown && burst === "\t" && !tabIsKey && into === "lines") {
      tabIsKey = true;
      await press("tab");
      shown = await pace.reached(end);
    }
    // A line break or tab that the field did not take may have moved the caret to another.
    if (!shown && !plain) return;
    if (!shown) pace = undefined;
    else if (burst === "\n" && shown.indent > 0) {
      await erase(target, shown.indent, call);
      await pace.changed();
    }
  }
}

/** Removes characters before the caret. Backspace alone can take a whole level of indentation at once. */
async function erase(target: ResolvedTarget, length: number, { input }: Call): Promise<void> {
  for (let done = 0; done < length; done++) await input.press(target, { modifiers: ["shift"], key: "left" });
  await input.press(target, { modifiers: [], key: "backspace" });
}
