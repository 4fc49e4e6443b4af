/** Gives text fields the keyboard, places their caret and reads them back. */
import { DeskError, ignoring } from "../../../domain/errors.ts";
import type { Placement } from "../../../domain/input/arrival.ts";
import type { Chord } from "../../../domain/input/keys.ts";
import { LEFT_CLICK } from "../../../domain/input/pointer.ts";
import { isTextField, wrapsField } from "../../../domain/input/text_fields.ts";
import { poll } from "../../../domain/time.ts";
import { holdsFocus, isWithin, type Node, subtree, unseen } from "../../../domain/tree/view.ts";
import type { Call } from "../../call.ts";
import { mention } from "../../results/rows.ts";
import type { Session } from "../../session.ts";
import { aim } from "../../targeting/aim.ts";
import { keyboardHolder } from "../../targeting/focus.ts";
import type { ResolvedElement } from "../../targeting/resolve.ts";

/** A field that holds more characters than this is not read back. */
const READ_BACK = 4_000_000;

/** The field inside a control that has one, such as a combo box or a spinner; else the node itself. */
export function fieldIn(node: Node): Node {
  return wrapsField(node.element) && subtree(node).find(({ element }) => element.role === "edit") || node;
}

/** Whether the keyboard is in the element. */
export async function hasKeyboard(
  session: Session,
  target: ResolvedElement,
  signal: AbortSignal,
): Promise<boolean> {
  const { locator } = target.node;
  return (await session.tree.inspect(locator, signal)).focused ||
    isWithin((await keyboardHolder(session, target, signal))?.locator, locator);
}

/** Gives an element that is in front and in view the keyboard: by asking it, else by a click. */
export async function focusField(
  session: Session,
  target: ResolvedElement,
  { input, signal }: Call,
): Promise<void> {
  const { node } = target;
  const takes = (): Promise<boolean | undefined> =>
    poll(() => hasKeyboard(session, target, signal), { milliseconds: 300, signal });
  if (holdsFocus(node)) return;
  const asked = await input.perform(target, { kind: "focus" });
  if (asked && await takes()) return;
  // A click would press a button, where it only focuses these.
  if (isTextField(node.element) || node.element.cell || node.element.opaque) {
    await input.click(await aim(session, target, { signal }), LEFT_CLICK);
    if (await takes() || !isTextField(node.element)) return;
  }
  throw new DeskError(
    "blocked",
    `${
      mention(session, node)
    } would not take the keyboard, so nothing was typed. Click it, then type with no target.`,
  );
}

/** Selects all of a focused field's text, or puts the caret at its end. */
export async function placeCaret(
  target: ResolvedElement,
  placement: Placement,
  { input }: Call,
): Promise<void> {
  if (placement === "caret") return;
  const kind = placement === "replace" ? "selectAll" : "caretToEnd";
  if (await input.perform(target, { kind })) return;
  // Not every classic field knows Ctrl+A.
  const chords: Chord[] = [{ modifiers: ["ctrl"], key: "end" }, { modifiers: [], key: "end" }];
  if (placement === "replace") {
    chords.push({ modifiers: ["ctrl", "shift"], key: "home" }, { modifiers: ["shift"], key: "home" });
  }
  for (const chord of chords) await input.press(target, chord);
}

/** All of a field's text, unless it is a password or cannot be had. */
export async function fieldText(
  { tree }: Session,
  { element, locator }: Node,
  signal: AbortSignal,
): Promise<string | undefined> {
  if (element.password) return undefined;
  const page = await tree.readText(locator, { offset: 0, limit: READ_BACK }, signal)
    .catch(ignoring("unsupported", "stale"));
  return page && page.text.length === page.total ? page.text : undefined;
}

/** Opens the editor of a cell that has the keyboard, and gives its field. */
export async function openEditor(
  session: Session,
  target: ResolvedElement,
  { input, signal }: Call,
): Promise<Node> {
  const { node } = target;
  const editor = async (): Promise<Node | undefined> => {
    const found = await keyboardHolder(session, target, signal);
    return found && isTextField(found.element) && isWithin(found.locator, node.locator)
      ? unseen(found)
      : undefined;
  };
  const open = await editor();
  if (open) return open;
  await input.press(target, { modifiers: [], key: "f2" });
  const opened = await poll(editor, { milliseconds: 600, tries: 2, signal });
  if (opened) return opened;
  throw new DeskError(
    "unsupported",
    `${
      mention(session, node)
    } opened no text field, so nothing was typed. It may be read-only, or offer a list: call state.`,
  );
}
