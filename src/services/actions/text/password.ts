/** Keeps a password out of the fields that show their text. */
import { DeskError, ignoring } from "../../../domain/errors.ts";
import { isTextField, wrapsField } from "../../../domain/input/text_fields.ts";
import { delay } from "../../../domain/time.ts";
import { type Node, nodeAt, type Snapshot, unseen } from "../../../domain/tree/view.ts";
import type { Call } from "../../call.ts";
import { mention } from "../../results/rows.ts";
import type { Session } from "../../session.ts";
import type { ResolvedTarget } from "../../targeting/resolve.ts";
import { fieldText } from "./fields.ts";
import { sendBurst } from "./presses.ts";
import type { Delivery } from "./send_text.ts";

/** Milliseconds for a program to take a key. It answers a question about the focus ahead of keys that are waiting. */
const KEY_TAKEN_MS = 20;

/** Milliseconds for which a field must stay as it is before no more of the keys are taken to be on their way. */
const KEYS_DRAINED_MS = 100;

/** How often the focus is checked at most. A password that is longer goes in bursts. */
const MOST_CHECKS = 100;

/** How many times as wide as it is high the box for a part of a PIN can be. */
const WIDEST_BOX = 3;

/** Whether a password field is the `first` itself or another box of its PIN: on its line, and small or without a name of its own. */
function isSamePin({ element: first }: Node, { element: next }: Node): boolean {
  const { y, width, height } = next.bounds;
  const isBox = next.name === "" || next.name === first.name || width <= height * WIDEST_BOX;
  return next.id === first.id || (isBox && Math.abs(y - first.bounds.y) < height / 2);
}

/** What has the keyboard, unless that cannot be told or the password may go on there. */
async function strayFocus(
  { tree }: Session,
  { window, snapshot, node }: ResolvedTarget,
  signal: AbortSignal,
): Promise<Node | undefined> {
  await delay(KEY_TAKEN_MS, signal);
  const found = await tree.focused(window, signal).catch(ignoring("stale", "unsupported"));
  if (!found) return undefined;
  const holder = nodeAt(snapshot, found.locator) ?? unseen(found);
  const { password, origin } = found.element;
  return node && password && origin === node.element.origin && isSamePin(node, holder) ? undefined : holder;
}

/** The text of the field once it has stopped changing, if some of what was `sent` may be in it. */
async function strayText(
  session: Session,
  { field, snapshot, sent }: { field: Node; snapshot: Snapshot; sent: string },
  signal: AbortSignal,
): Promise<string | undefined> {
  if (!isTextField(field.element)) return undefined;
  let [last, now]: (string | undefined)[] = [];
  do {
    await delay(KEYS_DRAINED_MS, signal);
    [last, now] = [now, await fieldText(session, field, signal)];
  } while (now !== last);
  const { value = "" } = await session.tree.inspect(field.locator, signal).catch(ignoring("stale")) ?? {};
  // A view need not list the field of a combo box, whose value it is.
  const whole = field.locator.parent && nodeAt(snapshot, field.locator.parent);
  const known = whole && wrapsField(whole.element) && !field.parent ? whole : field.parent && field;
  const hasGained = known
    ? value !== (known.element.value ?? "")
    : [...sent.toLowerCase()].some((char) => now?.toLowerCase().includes(char));
  return hasGained && now ? now : undefined;
}

/** Throws if the field is full and has kept the keyboard. It would drop the rest, and nothing would show that. */
async function checkRoom(
  session: Session,
  { node }: ResolvedTarget,
  { sent, signal }: { sent: number; signal: AbortSignal },
): Promise<void> {
  const { maxLength = Infinity } = node?.element ?? {};
  if (!node || sent < maxLength) return;
  if (!(await session.tree.inspect(node.locator, signal).catch(ignoring("stale")))?.focused) return;
  throw new DeskError(
    "failed",
    `${
      mention(session, node)
    } takes ${maxLength} characters at most, so typing stopped and the password is incomplete.`,
  );
}

/** Types a password one character at a time, and stops if the keyboard leaves for another control. */
export async function typePassword(
  session: Session,
  target: ResolvedTarget,
  { text, method, onSent }: Pick<Delivery, "text" | "method" | "onSent">,
  { input, signal, trace }: Call,
): Promise<void> {
  let sent = 0;
  const size = Math.ceil(text.length / MOST_CHECKS);
  for (const [char] of text.matchAll(new RegExp(`.{1,${size}}`, "gsu"))) {
    // The next box of a PIN may have the keyboard by now, so after the first key the guard is given only the window.
    await sendBurst(input, sent === 0 ? target : { ...target, node: undefined }, char, method);
    onSent(sent += char.length);
    let other = await strayFocus(session, target, signal);
    // Nothing shows that the last keys have arrived, and the next request for the focus would overtake them.
    for (let looks = sent === text.length ? size + 1 : 0; looks > 0 && !other; looks--) {
      other = await strayFocus(session, target, signal);
    }
    if (!other && sent < text.length) await checkRoom(session, target, { sent, signal });
    if (!other) continue;
    trace.strayed = await strayText(session, {
      field: other,
      snapshot: target.snapshot,
      sent: text.slice(0, sent),
    }, signal);
    // A field may well hand the focus on once it is full.
    if (sent === text.length && trace.strayed === undefined) break;
    const fate = trace.strayed === undefined
      ? "None of it is seen there."
      : "Some of it went there, so that field's value is hidden: clear it.";
    throw new DeskError(
      "failed",
      `The focus moved to ${
        mention(session, other)
      }, so typing stopped and the password is incomplete. ${fate}`,
    );
  }
}
