/** Works one control and watches it respond. */
import { DeskError } from "../../../../domain/errors.ts";
import { parseKeys } from "../../../../domain/input/key_parser.ts";
import { LEFT_CLICK } from "../../../../domain/input/pointer.ts";
import type { Action } from "../../../../domain/ports/tree.ts";
import { poll } from "../../../../domain/time.ts";
import { can, type Element } from "../../../../domain/tree/element.ts";
import type { Node } from "../../../../domain/tree/view.ts";
import { openingPoints } from "../../../../domain/tree/click_points.ts";
import type { Call } from "../../../call.ts";
import { mention } from "../../../results/rows.ts";
import type { Session } from "../../../session.ts";
import { aim, type PointsOf } from "../../../targeting/aim.ts";
import { expose } from "../../../targeting/approach.ts";
import type { ResolvedElement, ResolvedTarget } from "../../../targeting/resolve.ts";
import type { SetCall } from "./set_result.ts";

/** How long a control gets to show what was done to it, and a program that first asks its server. */
export const RESPONSE_MS = 600;
export const SLOW_RESPONSE_MS = 3_000;

/** The failure of a background `set` on a control that only real input can work. */
export function needsInput(session: Session, node: Node): DeskError {
  return new DeskError(
    "unsupported",
    `${mention(session, node)} takes that only by real input; nothing changed. Leave background out.`,
  );
}

/**
 * A real click on the element, or on the first of `points` that reaches it. Resolves to what was clicked, because
 * scrolling can give a row other controls.
 */
export async function clickOn(
  session: Session,
  target: ResolvedElement,
  call: SetCall,
  { points, count = 1, ctrl }: { points?: PointsOf; count?: number; ctrl?: boolean } = {},
): Promise<ResolvedElement> {
  if (call.background) throw needsInput(session, target.node);
  const { signal } = call;
  const aimed = await aim(session, await expose(session, target, signal), {
    signal,
    points,
    input: call.input,
  });
  await call.input.click(aimed, { ...LEFT_CLICK, count, modifiers: ctrl ? ["ctrl"] : [] });
  return aimed;
}

/** Presses keys for the target's element or, if it has none, wherever in its window the keyboard is. */
export async function press(target: ResolvedTarget, keys: string, { input }: Call): Promise<void> {
  for (const chord of parseKeys(keys)) await input.press(target, chord);
}

/** Does it through the control's interface, else by a real click. */
export async function operate(
  session: Session,
  target: ResolvedElement,
  action: Action,
  call: SetCall,
): Promise<void> {
  if (!await call.input.perform(target, action)) await clickFor(session, target, action, call);
}

function clickFor(
  session: Session,
  target: ResolvedElement,
  { kind }: Action,
  call: SetCall,
): Promise<unknown> {
  const { role } = target.node.element;
  const changesOne = kind === "addToSelection" || kind === "removeFromSelection";
  const folds = role === "treeitem" && (kind === "expand" || kind === "collapse");
  const points = kind === "expand" || kind === "collapse" ? openingPoints : undefined;
  return clickOn(session, target, call, {
    points,
    ctrl: changesOne && role !== "radiobutton",
    count: folds ? 2 : 1,
  });
}

/** Asks until there is an answer or the time is up. A dialog that opens meanwhile ends the wait with an error. */
export function awaitAnswer<T>(
  { window }: ResolvedTarget,
  ask: () => Promise<T | undefined | false>,
  { input, signal, milliseconds = RESPONSE_MS, tries }: Call & { milliseconds?: number; tries?: number },
): Promise<T | undefined> {
  return poll(async () => {
    const answer = await ask();
    await input.checkDialogs(window);
    return answer;
  }, { milliseconds, tries, signal });
}

/** The element as soon as it passes `test`, or as it is when the time is up. */
export async function watch(
  session: Session,
  target: ResolvedElement,
  test: (element: Element) => boolean,
  call: Call & { milliseconds?: number },
): Promise<Element> {
  const look = (): Promise<Element> => session.tree.inspect(target.node.locator, call.signal);
  return await awaitAnswer(target, () => look().then((element) => test(element) && element), call) ??
    await look();
}

/** As {@link operate}, for a state that can be seen: some controls accept an action and ignore it. Resolves to whether it was reached. */
export async function achieve(
  session: Session,
  target: ResolvedElement,
  { action, reached }: { action: Action; reached: (element: Element) => boolean },
  call: SetCall,
): Promise<boolean> {
  const { node } = target;
  const seen = async (): Promise<boolean> => reached(await watch(session, target, reached, call));
  // A radio button that also offers Invoke may ignore Select.
  const invoked = node.element.role === "radiobutton" && can(node.element, "invoke");
  const taken = await call.input.perform(target, invoked ? { kind: "invoke" } : action);
  if (taken && await seen()) return true;
  if (taken && call.background) return false;
  await clickFor(session, target, action, call);
  return await seen();
}
