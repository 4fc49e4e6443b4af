/** What must hold at the last moment before a piece of input. Each check throws if it does not. */
import { DeskError, ignoring } from "../domain/errors.ts";
import { contains, formatRect, pointIn } from "../domain/geometry.ts";
import { isTextField } from "../domain/input/text_fields.ts";
import { describe } from "../domain/selectors/selector.ts";
import { rowHolding } from "../domain/table/rows_in_view.ts";
import { poll } from "../domain/time.ts";
import type { Located } from "../domain/tree/element.ts";
import { keyNodeOf, showsSameText } from "../domain/tree/records.ts";
import { COMPOUNDS, roles } from "../domain/tree/roles.ts";
import { textOf } from "../domain/tree/row_texts.ts";
import { isWithin, type Node, nodeAt, unseen } from "../domain/tree/view.ts";
import { RecordMoved } from "./record_moved.ts";
import { mention } from "./results/rows.ts";
import type { Session } from "./session.ts";
import { findAgain } from "./targeting/approach.ts";
import { holdsKeyboard, keyboardHolder, takeKeyboardBack } from "./targeting/focus.ts";
import { hasElement, type ResolvedPoint, type ResolvedTarget } from "./targeting/resolve.ts";
import { listWindows } from "./window_list.ts";

/** For so long a hit test holds, unless input was sent after it. */
const HIT_HOLDS_MS = 500;

/** For how long there may be no foreground window before the target's is made that again. */
const NO_FOREGROUND_MS = 150;

/** A field's list of suggestions reports the focus on its highlighted item, while keys still go to the field. */
const SUGGESTIONS = roles("listitem", "menuitem");

/** The keyboard is no longer where the keys were meant to go. */
export class KeyboardLost extends DeskError {
  /** What has it, as a reply calls that. */
  readonly holder: string;

  constructor(holder: string) {
    super("blocked", `The focus went to ${holder}, so no more keys were sent. Call state.`);
    this.holder = holder;
  }
}

/** Whether keys that go to the `focused` element are keys for `node`. */
function speaksFor(focused: Located, node: Node, { isGone }: { isGone: boolean }): boolean {
  const { element, locator, parent } = node;
  const whole = parent && COMPOUNDS.has(parent.element.role) ? parent.locator : locator;
  // A source that cannot see further in reports a container.
  if (isWithin(focused.locator, whole) || (!isGone && isWithin(locator, focused.locator))) return true;
  const suggests = isTextField(element) || element.role === "combobox";
  if (suggests && SUGGESTIONS.has(focused.element.role)) return true;
  // A cell's editor lies over it, and a field that is built anew lies where the old one did. A cell that is left
  // where its editor has closed can be another record's by now.
  const mayStandIn = !isTextField(element) || (isGone && !focused.element.cell);
  return mayStandIn && contains(element.bounds, pointIn(focused.element.bounds, 0.1));
}

/**
 * Keys must reach the window. While a popup comes or goes, no window may be in front, or only the popup that has been
 * hidden. Nobody has taken the keyboard then, and the window gets it back.
 */
async function checkForeground(
  session: Session,
  { window, snapshot }: ResolvedTarget,
  signal: AbortSignal,
): Promise<void> {
  const holds = (): Promise<boolean> => holdsKeyboard(session, window, snapshot.windows);
  if (await holds()) return;
  const isTaken = async (): Promise<boolean> => (await session.windows.list()).some(({ focused }) => focused);
  if (!await poll(isTaken, { milliseconds: NO_FOREGROUND_MS, signal })) {
    await takeKeyboardBack(session, { window, snapshot });
  }
  if (await holds()) return;
  const front = (await listWindows(session)).find(({ focused }) => focused);
  throw new KeyboardLost(front ? mention(session, front) : "another window");
}

/**
 * Keys must reach the target's window and, if it has an element, no other control in it. Resolves to whether the
 * element itself says that it has the keyboard. Once it `hasSaidSo`, it is believed when it says that it has not.
 */
export async function checkKeyboard(
  session: Session,
  target: ResolvedTarget,
  signal: AbortSignal,
  { hasSaidSo = false } = {},
): Promise<boolean> {
  const { node, snapshot } = target;
  const { tree } = session;
  await checkForeground(session, target, signal);
  const own = node && await tree.inspect(node.locator, signal).catch(ignoring("stale", "unsupported"));
  const focused = node && !own?.focused &&
    await keyboardHolder(session, target, signal).catch(ignoring("unsupported"));
  // A busy program can hold those answers up.
  if (node) await checkForeground(session, target, signal);
  if (own?.focused) return true;
  if (own && !focused && hasSaidSo && isTextField(own)) {
    throw new KeyboardLost("another control");
  }
  if (!node || !focused || speaksFor(focused, node, { isGone: !own })) return false;
  throw new KeyboardLost(mention(session, nodeAt(snapshot, focused.locator) ?? unseen(focused)));
}

/** The target's element must lie under its point. A recent hit test, made after the time `since`, is not repeated. */
export async function checkPoint(
  session: Session,
  { node, point, hitAt = 0 }: ResolvedPoint,
  { since, signal }: { since: number; signal: AbortSignal },
): Promise<void> {
  if (!node || hitAt > Math.max(since, performance.now() - HIT_HOLDS_MS)) return;
  const hit = await session.tree.hit(node.locator, [point], signal);
  if ("point" in hit) return;
  const cover = hit.obstacle ? describe(hit.obstacle) : "something else";
  throw new DeskError("blocked", `${mention(session, node)} has just been covered by ${cover}. Call state.`);
}

/** The target's row must still show its record. Only the text that tells it from the other rows is read again. */
export async function checkRecord(
  session: Session,
  target: ResolvedTarget,
  signal: AbortSignal,
): Promise<void> {
  if (!hasElement(target)) return;
  const key = keyNodeOf(target.node);
  if (!key) return;
  const now = await session.tree.inspect(key.locator, signal).catch(ignoring("stale", "unsupported"));
  if (now && showsSameText(key, now)) return;
  // That text may have been edited or built anew, so a read of the whole row decides.
  const again = await findAgain(session, target, signal).catch(ignoring("stale"));
  const isInPlace = target.point
    ? again && formatRect(again.node.element.bounds) === formatRect(target.node.element.bounds)
    : again?.node.locator.id === target.node.locator.id;
  if (!isInPlace) throw RecordMoved.of(session, target.node);
}

/** What names the record that keys are for. A field that its row always shows can be given to another. An editor cannot. */
export function keyOfField({ node, snapshot }: ResolvedTarget): Node | undefined {
  const field = node && isTextField(node.element) && nodeAt(snapshot, node.locator);
  const key = field && rowHolding(field) && keyNodeOf(field);
  // The text that is being typed tells nothing of whose it is.
  return !key || isWithin(key.locator, field.locator) || isWithin(field.locator, key.locator)
    ? undefined
    : key;
}

/** A field that has the keyboard must still be its record's, wherever its row has gone. */
export async function checkRecordOfField(
  session: Session,
  target: ResolvedTarget,
  signal: AbortSignal,
): Promise<void> {
  const key = keyOfField(target);
  const now = key && await session.tree.inspect(key.locator, signal).catch(ignoring("stale", "unsupported"));
  if (now && textOf(now) !== textOf(key.element)) throw RecordMoved.of(session, target.node ?? key);
}
