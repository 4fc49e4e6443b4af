/** Cells of grids, which are set through an editor that opens for the purpose. */
import { DeskError } from "../../../../domain/errors.ts";
import { quote } from "../../../../domain/text.ts";
import { poll } from "../../../../domain/time.ts";
import { boxIn, cellText } from "../../../../domain/table/rows_in_view.ts";
import { type Node, subtree } from "../../../../domain/tree/view.ts";
import { isNumber, sameText, showsValue } from "../../../../domain/values/same_value.ts";
import { mention } from "../../../results/rows.ts";
import type { Session } from "../../../session.ts";
import type { ResolvedElement } from "../../../targeting/resolve.ts";
import { abandon, editorLeftOpen, fillCell, type Filled } from "./cell_editor.ts";
import { awaitAnswer, RESPONSE_MS } from "../controls/operate.ts";
import { editorOver } from "./editor.ts";
import {
  closeRow,
  columnAround,
  committingKey,
  enterCell,
  type GridCell,
  pressInGrid,
  readCell,
} from "./grid.ts";
import { mayHaveMoved, standsElsewhere } from "./moved_row.ts";
import { isRowOpen } from "./open_row.ts";
import { type ControlState, stateMeant, type ValueOrState } from "../controls/states.ts";
import { CHANGED, type SetCall, type SetResult } from "../controls/set_result.ts";

/** Presses the space bar in the current cell until its check box has the state. One of three states can take two. */
async function toggleCell(
  session: Session,
  target: ResolvedElement,
  { state, ...place }: GridCell & { state: ControlState },
  call: SetCall,
): Promise<void> {
  const { signal } = call;
  let now = (await readCell(session, target, place, signal)).own;
  for (let turns = 0; turns < 2 && now && boxIn(now) !== state; turns++) {
    const was = boxIn(now);
    if (turns > 0 && isRowOpen(call)) await enterCell(session, target, place.grid, call);
    const keys = `space ${committingKey(place.cell, call)}`;
    await pressInGrid(session, { ...target, node: place.grid }, keys, call);
    now = await poll(async () => {
      const { own } = await readCell(session, target, place, signal);
      return own && boxIn(own) !== was && own;
    }, { milliseconds: RESPONSE_MS, tries: 2, signal });
  }
}

/** The failure of a value that the cell does not show, once it has had time to show its old one again. */
async function refusal(
  session: Session,
  target: ResolvedElement,
  place: GridCell,
  call: SetCall,
): Promise<DeskError> {
  const { cell } = place;
  const { signal } = call;
  const called = mention(session, cell);
  const isOld = (node?: Node): boolean =>
    !!node && cellText(node) === cellText(cell) && boxIn(node) === boxIn(cell);
  let own: Node | undefined;
  await poll(async () => isOld(own = (await readCell(session, target, place, signal)).own), {
    milliseconds: RESPONSE_MS,
    signal,
  });
  if (!own || mayHaveMoved(cell, own)) {
    return new DeskError(
      "failed",
      `The row of ${called} has changed or gone, so its value is not known. Use read.`,
    );
  }
  const fate = isOld(own) ? "refused that, and has its old value" : `made it ${quote(cellText(own))}`;
  return new DeskError("failed", `${called} ${fate}. Try another value.`);
}

/** Opens a cell's editor, gives it the value, and commits the cell and its row. */
export async function setCell(
  session: Session,
  from: ResolvedElement,
  { to, ...place }: GridCell & { to: ValueOrState },
  call: SetCall,
): Promise<SetResult> {
  const { signal } = call;
  const { cell } = place;
  const [target, grid] = [{ ...from, node: cell }, { ...from, node: place.grid }];
  const called = mention(session, cell);
  const value = "value" in to ? to.value : "";
  const isBox = boxIn(cell) !== undefined;
  const state = "state" in to
    ? to.state
    : isBox
    ? stateMeant(value, { ...cell.element, toggle: "mixed" })
    : undefined;
  if (cell.element.readOnly) {
    throw new DeskError("disabled", `${called} is read-only; nothing changed. Choose another.`);
  }
  if ((state && !isBox) || cell.element.role === "button" || cell.element.role === "hyperlink") {
    throw new DeskError(
      "unsupported",
      `${called} cannot be ${state ?? quote(value)}. Give it a value, or click it.`,
    );
  }
  const before = cellText(cell);
  const fits = (node: Node): boolean => {
    const text = cellText(node);
    return state
      ? boxIn(node) === state
      : showsValue(text, value, before) || (value === "" && text !== before);
  };
  const editor = await editorLeftOpen(session, target, place.grid, call);
  if (!editor && (state ? fits(cell) : sameText(before, value))) {
    return await closeRow(session, grid, call);
  }
  if (!editor) await enterCell(session, target, place.grid, call);
  if (state) await toggleCell(session, target, { ...place, state }, call);
  const filled: Filled = state ? {} : await fillCell(session, target, { grid, open: editor, value }, call);
  const openEditor = async (now?: Node): Promise<ResolvedElement | undefined> => {
    if (!filled.editor) return undefined;
    const node = now && subtree(now).find(({ locator }) => locator.id === filled.editor?.locator.id);
    return await editorOver(session, target, { signal, milliseconds: 0 }) ?? (node && { ...target, node });
  };
  const others = columnAround(place).filter((node) => node !== cell && fits(node));
  let own: Node | undefined;
  const taken = await awaitAnswer(target, async () => {
    const now = await readCell(session, target, place, signal);
    own = now.own;
    // A sorted grid moves the row.
    const shown = own && fits(own)
      ? own
      : now.column.filter(fits).length > others.length && now.column.find(fits);
    return (cell.children.length === 0 || !await openEditor(own)) && shown;
  }, { ...call, milliseconds: RESPONSE_MS * 2, tries: 3 });
  if (taken) {
    return state || sameText(cellText(taken), value) || value === "" ? CHANGED : { holds: cellText(taken) };
  }
  const open = await openEditor(own);
  if (open) {
    await abandon(session, { editor: open, grid, text: filled.opening ?? before }, call);
    throw await refusal(session, target, place, call);
  }
  if (mayHaveMoved(cell, own)) {
    const isValue = (text: string): boolean => state !== undefined || showsValue(text, value, before);
    if (await standsElsewhere(session, place, isValue, call)) return state ? { unverified: true } : CHANGED;
  } else if (filled.chosen && own) {
    if (cellText(own) !== before) return { holds: cellText(own) };
    if (isNumber(before)) return { unverified: true };
  }
  throw await refusal(session, target, place, call);
}
