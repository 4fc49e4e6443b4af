/** Opens the editor of a grid's current cell, fills it and closes it. */
import { DeskError, hasCode, ignoring } from "../../../../domain/errors.ts";
import { poll } from "../../../../domain/time.ts";
import { type Node, nodeAt, subtree } from "../../../../domain/tree/view.ts";
import { mention } from "../../../results/rows.ts";
import type { Session } from "../../../session.ts";
import type { ResolvedElement } from "../../../targeting/resolve.ts";
import { fieldText } from "../../text/fields.ts";
import { giveKeyboard } from "../controls/commit.ts";
import { clickOn, RESPONSE_MS, SLOW_RESPONSE_MS } from "../controls/operate.ts";
import { editorOver } from "./editor.ts";
import { columnAround, committingKey, pressInGrid, readCell } from "./grid.ts";
import { chooseInComboBox } from "../controls/options.ts";
import type { SetCall } from "../controls/set_result.ts";
import { typeOver } from "../controls/text.ts";

/** How a cell was filled. */
export interface Filled {
  /** The text that its editor opened with, unless that was open already. */
  readonly opening?: string;
  /** The editor, if it is one that closes once the value has been taken. */
  readonly editor?: Node;
  /** Whether an option was chosen, which the cell may give as its key and not as its text. */
  readonly chosen?: boolean;
}

function isEditor({ element: { role } }: Node): boolean {
  return role === "edit" || role === "combobox";
}

/** The editor that the cell is opening. One from a template does not take the keyboard by itself. */
function awaitEditor(
  session: Session,
  target: ResolvedElement,
  grid: Node,
  call: SetCall,
): Promise<ResolvedElement | undefined> {
  const { signal } = call;
  let looks = 0;
  return poll(async () => {
    const editor = await editorOver(session, target, { signal, milliseconds: 0 });
    if (editor || looks++ === 0) return editor;
    const { own } = await readCell(session, target, { cell: target.node, grid }, signal);
    const node = own?.children.flatMap(subtree).find(isEditor);
    if (node) await giveKeyboard(session, { ...target, node }, call);
  }, { milliseconds: SLOW_RESPONSE_MS, tries: 3, signal });
}

/** Whether the editor is a control that its cell always shows. One that had the keyboard is if other rows have it too. */
function isPermanent({ snapshot, node: cell }: ResolvedElement, { locator }: Node, grid: Node): boolean {
  const { element } = nodeAt(snapshot, locator) ?? {};
  if (!element || element.handle !== undefined) return false;
  const others = columnAround({ cell, grid }).filter((node) => node !== cell);
  // A column that is bound has a value, and can show it in a combo box that is no editor.
  return !element.focused ||
    others.some((other) =>
      !other.element.value && other.children.some((child) => child.element.role === element.role)
    );
}

/** The editor that is open over the cell already. */
export async function editorLeftOpen(
  session: Session,
  target: ResolvedElement,
  grid: Node,
  { signal }: SetCall,
): Promise<ResolvedElement | undefined> {
  const editor = await editorOver(session, target, { signal, milliseconds: 0 });
  return editor && !isPermanent(target, editor.node, grid) ? editor : undefined;
}

/** Gives the current cell's editor the value and commits it. */
export async function fillCell(
  session: Session,
  target: ResolvedElement,
  { grid, open, value }: { grid: ResolvedElement; open?: ResolvedElement; value: string },
  call: SetCall,
): Promise<Filled> {
  const { signal } = call;
  let editor = open ?? await editorLeftOpen(session, target, grid.node, call);
  if (!editor) await pressInGrid(session, grid, "f2", call);
  // A grid can be made deaf to F2. A click on the current cell opens it too, where it holds no control to take that.
  if (!editor && target.node.children.length === 0) {
    editor = await editorOver(session, target, { signal, milliseconds: RESPONSE_MS });
    if (!editor) await clickOn(session, target, call);
  }
  editor ??= await awaitEditor(session, target, grid.node, call);
  if (!editor) {
    const called = mention(session, target.node);
    throw new DeskError("failed", `${called} opens no editor; its value is unchanged. Choose another.`);
  }
  const { element, locator } = editor.node;
  const opening = open ? undefined : await fieldText(session, editor.node, signal);
  const filling = element.role === "combobox"
    ? chooseInComboBox(session, editor, value, call)
    : typeOver(session, editor, value, call);
  await filling.catch(async (error: unknown) => {
    const isUntouched = hasCode(error, "not_found", "ambiguous", "invalid");
    if (isUntouched) await pressInGrid(session, grid, "ctrl+enter", call);
    throw error;
  });
  const stays = isPermanent(target, editor.node, grid.node);
  // A control around the field, such as a date picker, takes Enter for itself.
  const isNested = element.handle === undefined && locator.parent?.parent?.role !== "dataitem";
  if (stays || isNested) {
    await call.input.perform(target, { kind: "focus" }).catch(ignoring("failed", "stale"));
  }
  await pressInGrid(session, grid, stays ? "ctrl+enter" : committingKey(target.node, call), call);
  return { opening, editor: stays ? undefined : editor.node, chosen: element.role === "combobox" };
}

/** Closes an editor whose text was refused, by giving it its old text. */
export async function abandon(
  session: Session,
  { editor, grid, text }: { editor: ResolvedElement; grid: ResolvedElement; text: string },
  call: SetCall,
): Promise<void> {
  // Where the editor is a window of its own, Escape goes to the dialog's Cancel button first.
  if (editor.node.element.handle === undefined) await pressInGrid(session, grid, "escape", call);
  else if (editor.node.element.role === "edit") await typeOver(session, editor, text, call);
  await pressInGrid(session, grid, "ctrl+enter", call);
}
