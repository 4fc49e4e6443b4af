/** Sets a grid's cell. What is done, and how it is judged, is in `tables/edit.ts`; here are the clicks and keys for it. */
import { DeskError, ignoring } from "../../../domain/errors.ts";
import { contains, pointIn } from "../../../domain/geometry.ts";
import { isTextField } from "../../../domain/input/text_fields.ts";
import type { GridCell } from "../../../domain/table/editing.ts";
import { boxIn, cellText, currentCell, rowHolding } from "../../../domain/table/rows_in_view.ts";
import { quote } from "../../../domain/text.ts";
import { poll } from "../../../domain/time.ts";
import type { Role } from "../../../domain/tree/roles.ts";
import { isWithin, type Node, nodeAt, type Snapshot, subtree } from "../../../domain/tree/view.ts";
import { checkRecord } from "../../input_checks.ts";
import { mention } from "../../results/rows.ts";
import type { Session } from "../../session.ts";
import { CellEdit, type CellValue } from "../../tables/edit.ts";
import type { Editor, GridControls } from "../../tables/grid_controls.ts";
import { type Address, show } from "../../tables/locate.ts";
import { keyboardHolder } from "../../targeting/focus.ts";
import { refresh, type ResolvedElement } from "../../targeting/resolve.ts";
import { fieldText, hasKeyboard } from "../text/fields.ts";
import { giveKeyboard } from "./controls/commit.ts";
import { chooseInList } from "./controls/drop_list.ts";
import { editorOver } from "./controls/editor.ts";
import { awaitAnswer, clickOn, press, RESPONSE_MS, SLOW_RESPONSE_MS } from "./controls/operate.ts";
import { chooseInComboBox } from "./controls/options.ts";
import type { SetCall, SetResult } from "./controls/set_result.ts";
import { stateMeant, type ValueOrState } from "./controls/states.ts";
import { typeOver } from "./controls/text.ts";
import { watchForObjection } from "./objections.ts";

function holds({ children }: Node, role: Role): boolean {
  return children.some(({ element }) => element.role === role);
}

function fieldOfCell({ children }: Node): Node | undefined {
  return children.flatMap(subtree).find(({ element }) => isTextField(element));
}

/** Whether the cell's row shows any text but its buttons'. The new row does not, and has no record that could move. */
function hasText(cell: Node): boolean {
  const isButton = (own: Node): boolean =>
    own.element.role === "button" || (own.children.length === 1 && holds(own, "button"));
  return rowHolding(cell)?.cells.some((own) => !boxIn(own) && !isButton(own) && cellText(own) !== "") ??
    false;
}

/** A grid as one call works it. */
class Grid implements GridControls {
  readonly signal: AbortSignal;
  /** The window as it was last looked at. */
  snapshot: Snapshot;
  readonly #session: Session;
  readonly #target: ResolvedElement;
  readonly #place: GridCell;
  readonly #call: SetCall;

  constructor(session: Session, target: ResolvedElement, place: GridCell, call: SetCall) {
    this.signal = call.signal;
    this.snapshot = target.snapshot;
    this.#session = session;
    this.#target = target;
    this.#place = place;
    this.#call = call;
  }

  async look(): Promise<Node | undefined> {
    this.snapshot = (await refresh(this.#session, this.#target, this.signal)).snapshot;
    await this.#call.input.checkDialogs(this.#target.window);
    return nodeAt(this.snapshot, this.#place.grid.locator);
  }

  async show(address: Address): Promise<void> {
    await show(this.#session, address, this).catch(ignoring("blocked", "stale"));
  }

  /** The click is at the cell's edge, clear of a check box, link or button in it. */
  async enter(cell: Node): Promise<void> {
    const [session, target, call] = [this.#session, this.#at(cell), this.#call];
    // A template's control would take the click, and the row would never be edited, nor committed.
    const isFilled = cell.element.value === "" && (holds(cell, "edit") || holds(cell, "combobox"));
    if (isFilled && await giveKeyboard(session, target, call)) return;
    const points = ({ visible }: Node) =>
      [visible.width - 4, 4, visible.width / 2].map((x) => pointIn(visible, x / visible.width))
        .slice(Number(holds(cell, "combobox")));
    await clickOn(session, target, call, { points });
    const entered = await awaitAnswer(target, async () => {
      const focused = await keyboardHolder(session, target, this.signal);
      const isInCell = focused && contains(cell.element.bounds, pointIn(focused.element.bounds, 0.1));
      if (isInCell || isWithin(focused?.locator, cell.locator)) return true;
      if (hasText(cell)) await this.checkRecord(cell);
    }, { ...call, milliseconds: SLOW_RESPONSE_MS });
    if (!entered) throw await this.#heldElsewhere();
  }

  checkRecord(cell: Node): Promise<void> {
    return checkRecord(this.#session, this.#at(cell), this.signal);
  }

  async editorOver(cell: Node, milliseconds = 0): Promise<Editor | undefined> {
    const found = await editorOver(this.#session, this.#at(cell), { signal: this.signal, milliseconds });
    return found && { node: found.node, isPermanent: this.#isPermanent(cell, found.node) };
  }

  async openEditor(cell: Node): Promise<Editor> {
    const [session, call] = [this.#session, this.#call];
    let editor = await this.editorOver(cell);
    if (!editor || editor.isPermanent) await this.press("f2");
    // A grid can be made deaf to F2. A click on the current cell opens it too, where it holds no control to take that.
    if (!editor && cell.children.length === 0) {
      editor = await this.editorOver(cell, RESPONSE_MS) ?? await this.#editorOfNewRow(cell);
      const { commit, commitOpens } = this.#place.editing;
      if (!editor) await (commitOpens ? this.press(commit) : clickOn(session, this.#at(cell), call));
    }
    let looks = 0;
    editor ??= await poll(async () => {
      const open = await this.editorOver(cell);
      if (open || looks++ === 0) return open;
      if (hasText(cell)) await this.checkRecord(cell);
      const moved = await this.#editorOfNewRow(cell);
      if (moved) return moved;
      // An editor from a template does not take the keyboard by itself.
      const own = nodeAt((await refresh(session, this.#target, this.signal)).snapshot, cell.locator);
      const node = own?.children.flatMap(subtree).find(({ element: { role } }) =>
        role === "edit" || role === "combobox"
      );
      if (node) await giveKeyboard(session, this.#at(node), call);
    }, { milliseconds: SLOW_RESPONSE_MS, tries: 3, signal: this.signal });
    if (editor) return editor;
    throw new DeskError(
      "unsupported",
      `${mention(session, cell)} opens no editor, so it may be read-only. Choose another.`,
    );
  }

  textOf({ node }: Editor): Promise<string | undefined> {
    return fieldText(this.#session, node, this.signal);
  }

  async fill(cell: Node, { node, isPermanent }: Editor, text: string): Promise<void> {
    const { element, locator } = node;
    const give = element.entry === "list"
      ? chooseInList
      : element.role === "combobox"
      ? chooseInComboBox
      : typeOver;
    // Some drop-downs end the edit as soon as an option is chosen. The cell then shows whether it was.
    const giving = give(this.#session, this.#at(node), text, this.#call);
    await (give === chooseInComboBox ? giving.catch(ignoring("stale")) : giving);
    // A control around the field, such as a date picker, takes Enter for itself.
    const isNested = element.handle === undefined && locator.parent?.parent?.role !== "dataitem";
    if (isPermanent || isNested) {
      await this.#call.input.perform(this.#at(cell), { kind: "focus" }).catch(ignoring("failed", "stale"));
    }
  }

  async press(keys: string): Promise<void> {
    const grid = this.#at(this.#place.grid);
    if (await hasKeyboard(this.#session, grid, this.signal)) await press(grid, keys, this.#call);
  }

  #at(node: Node): ResolvedElement {
    return { ...this.#target, node };
  }

  /** The new row is built anew as it is opened, and can move up to make room for the next. */
  async #editorOfNewRow(cell: Node): Promise<Editor | undefined> {
    const grid = hasText(cell) ? undefined : await this.look();
    const current = grid && currentCell(grid);
    return current && current.element.cell?.column === cell.element.cell?.column
      ? await this.editorOver(current)
      : undefined;
  }

  /** Whether the cell always shows the editor. A focused control may be a temporary one, unless other rows show it too. */
  #isPermanent(cell: Node, { locator }: Node): boolean {
    const { element } = nodeAt(this.#target.snapshot, locator) ?? {};
    if (!element || element.handle !== undefined) return false;
    // A column that is bound has a value, and can show it in a combo box that is no editor.
    const showsItToo = (other: Node): boolean =>
      other.element.cell?.column === cell.element.cell?.column &&
      other.element.cell?.row !== cell.element.cell?.row &&
      !other.element.value && holds(other, element.role);
    return !element.focused || subtree(this.#place.grid).some(showsItToo);
  }

  /** The error for a grid whose current cell stays where it is, as it does while that holds a value which it refuses. */
  async #heldElsewhere(): Promise<DeskError> {
    const grid = await this.look();
    const current = grid && currentCell(grid);
    const advice = current
      ? `${mention(this.#session, current)} may hold a value that the program refuses. Set that cell first.`
      : "Another may hold a value that the program refuses; call state.";
    return new DeskError(
      "blocked",
      `${mention(this.#session, this.#place.grid)} would not move to that cell. ${advice}`,
    );
  }
}

/** What the cell is to hold. Throws if it cannot hold that. */
function valueFor(session: Session, cell: Node, to: ValueOrState): CellValue {
  const { role, readOnly } = cell.element;
  const called = mention(session, cell);
  if (readOnly) throw new DeskError("disabled", `${called} is read-only; nothing changed. Choose another.`);
  const isBox = boxIn(cell) !== undefined;
  const state = "state" in to
    ? to.state
    : isBox
    ? stateMeant(to.value, { ...cell.element, toggle: "mixed" })
    : undefined;
  if (isBox && (state === "checked" || state === "unchecked" || state === "mixed")) return { tick: state };
  if ("value" in to && !isBox && role !== "button" && role !== "hyperlink") return { text: to.value };
  const wanted = "value" in to ? quote(to.value) : to.state;
  throw new DeskError("unsupported", `${called} cannot be ${wanted}. Give it another value, or click it.`);
}

/** Gives the cell its value and commits its row. If that fails or is cancelled, the old value is put back. */
export async function setCell(
  session: Session,
  target: ResolvedElement,
  { to, ...place }: GridCell & { to: ValueOrState },
  call: SetCall,
): Promise<SetResult> {
  const value = valueFor(session, place.cell, to);
  const edit = new CellEdit(session, place, call);
  // A field that the cell always shows goes on showing a text that was refused, with a red frame of its own.
  const field = fieldOfCell(place.cell);
  const checkField = field && await watchForObjection(session, { ...target, node: field }, call);
  return await call.input.withUndo(
    call,
    async () => {
      const grid = new Grid(session, target, place, call);
      const result = await edit.set(grid, value);
      if (checkField && !result.alreadySet) {
        await edit.lookAt(grid, value, (cell) => checkField(grid.snapshot, fieldOfCell(cell) ?? cell));
      }
      return result;
    },
    (undoing) => edit.undo(new Grid(session, target, place, undoing)),
  );
}
