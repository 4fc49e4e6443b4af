/**
 * Sets a cell of any grid that opens editors: enters it, fills the editor, commits, and then finds the record again to
 * see that it has the value in that column and that its row was accepted.
 */
import { DeskError } from "../../domain/errors.ts";
import { encloses, formatRect } from "../../domain/geometry.ts";
import { type Cell, textOf, type Tick } from "../../domain/table/cell.ts";
import {
  cellsOfRecord,
  earlierCellOfOther,
  type EditedRecord,
  isSameRecord,
  isSurelyOwn,
  recordAround,
} from "../../domain/table/edited_record.ts";
import type { GridCell } from "../../domain/table/editing.ts";
import { boxIn, cellShown, cellText, currentCell, rowHolding } from "../../domain/table/rows_in_view.ts";
import { quote } from "../../domain/text.ts";
import { poll } from "../../domain/time.ts";
import { holdsFocus, type Node, subtree } from "../../domain/tree/view.ts";
import { parseIso } from "../../domain/values/dates.ts";
import { isNumber, rounded, sameText, showsValue } from "../../domain/values/same_value.ts";
import { RecordMoved } from "../record_moved.ts";
import { mention } from "../results/rows.ts";
import type { Session } from "../session.ts";
import { type Editor, type GridControls, isChoice, MOVE_MS } from "./grid_controls.ts";
import type { Address } from "./locate.ts";
import { checkStoredWhole, isInOldRecord, recordsBeforeNewRow } from "./new_row.ts";
import { closeOpenRow, leaveOpen, openRowOf, placeOfOpenRow, staysInRow, type Steps } from "./open_row.ts";
import { openTable, type WalkBounds, walkRows } from "./reading.ts";
import { refusalOfRow } from "./row_refusal.ts";
import { hasTimeAt } from "./search.ts";

/** How long a grid gets to show a value that it was given. */
const COMMIT_MS = 1_200;

/** How often a cell is looked at, or scrolled to, while its row keeps moving. */
const MOST_LOOKS = 6;

/** What a cell is to hold. */
export type CellValue = { readonly text: string } | { readonly tick: Tick };

/** How a cell came to have its value. */
export interface CellResult {
  readonly alreadySet?: boolean;
  readonly unverified?: boolean;
  /** Its text, if it shows the value in another form. */
  readonly holds?: string;
}

/** One setting of one cell. */
export class CellEdit {
  readonly #session: Session;
  readonly #place: GridCell;
  readonly #steps?: Steps;
  readonly #postpone: WalkBounds["postpone"];
  #record: EditedRecord;
  readonly #called: string;
  /** What the cell showed, and what its editor opened with, which can have more digits. */
  readonly #old: CellValue;
  #opening?: string;
  /** The text that an editor was given. */
  #text?: string;
  /** The cell as it was seen with its new value. */
  #taken?: Node;
  /** How many records the grid had when this one was begun, if it is a new one. */
  #recordsBefore?: number;
  /** Whether earlier steps have left values in the row that are not stored yet. */
  #continuesRow = false;
  /** How far it has got, which decides what there is to take back. */
  #stage: "entering" | "filling" | "committed" | "refusedRow" = "entering";

  constructor(session: Session, place: GridCell, call: { steps?: Steps } & Pick<WalkBounds, "postpone">) {
    const tick = boxIn(place.cell);
    this.#session = session;
    this.#place = place;
    this.#steps = call.steps;
    this.#postpone = call.postpone;
    this.#record = recordAround(place.cell);
    this.#called = mention(session, place.cell);
    this.#old = tick ? { tick } : { text: cellText(place.cell) };
  }

  /** Gives the cell the value, and commits its row unless the next step goes on there. Throws if anything objects. */
  async set(controls: GridControls, value: CellValue): Promise<CellResult> {
    const { cell, grid, editing } = this.#place;
    const before = openRowOf(this.#steps, grid);
    const stays = editing.hasOpenRows && staysInRow(this.#steps, grid) &&
      (rowHolding(cell)?.cells.length ?? 0) > 1;
    closeOpenRow(this.#steps);
    const isBegun = before?.recordsBefore !== undefined;
    if (isBegun && placeOfOpenRow(this.#session, grid, before) !== cell.element.cell?.row) {
      throw RecordMoved.of(this.#session, cell);
    }
    this.#continuesRow = before !== undefined;
    const recordsBefore = this.#recordsBefore = before
      ? before.recordsBefore
      : await recordsBeforeNewRow(this.#session, this.#place, controls.signal);
    // What the new row shows before it is entered is no record's.
    if (this.#isNew && !before) this.#record = { ...this.#record, others: new Map(), key: undefined };
    const open = await controls.editorOver(cell);
    const isThere = this.#holdsAlready(value) && (!open || open.isPermanent);
    let result: CellResult = { alreadySet: isThere && (!before || stays) };
    if (!isThere) result = await this.#enter(controls, value, stays ? this.#sidewaysKey : editing.commit);
    else if (before && !stays) await controls.press(editing.commit);
    if (!stays && !result.alreadySet) await this.#checkRow(controls, value);
    if (!stays && recordsBefore !== undefined) {
      const given = new Map(before?.shown).set(this.#record.column, "text" in value ? value.text : "");
      await checkStoredWhole(this.#session, { grid, recordsBefore, given }, controls.signal);
    }
    if (stays && (before || !isThere)) {
      // The next step could not tell the record from the empty row that has taken its place.
      if (this.#isNew && !isThere && !this.#taken) throw this.#rowsMoved();
      leaveOpen(this.#steps, { grid, cell: this.#taken ?? cell, recordsBefore, before });
    }
    return result;
  }

  /**
   * Looks at the record's cell on the screen, which alone shows a red frame. The look counts only if the cell stayed
   * where it was meanwhile. One that has left the view is scrolled to.
   */
  async lookAt(controls: GridControls, value: CellValue, look: (cell: Node) => Promise<void>): Promise<void> {
    const inView = async (): Promise<Node | undefined> => {
      const own = await this.#ownCell(controls, (cell) => this.#shows(cell, value));
      return own && own.visible.height * 2 > own.element.bounds.height ? own : undefined;
    };
    for (let tries = 0, cell = await inView(); tries < MOST_LOOKS; tries++) {
      const address = cell ? undefined : await this.#findInTable(value, controls.signal);
      if (cell) await look(cell);
      else if (address) await controls.show(address);
      const was = cell;
      cell = await inView();
      if (was && cell && placeOf(cell) === placeOf(was)) return;
    }
    throw this.#lost();
  }

  /** Takes back an edit that has failed or been cancelled. */
  async undo(controls: GridControls): Promise<{ restored: boolean; note?: string }> {
    const { editing } = this.#place;
    const old = this.#opening === undefined ? this.#old : { text: this.#opening };
    await this.#takeBackStray(controls);
    let cell = await this.#ownCell(controls) ?? this.#place.cell;
    const editor = await controls.editorOver(await this.#currentCell(controls) ?? cell);
    const isOpen = editor !== undefined && !editor.isPermanent;
    if (isOpen && editing.escapeCloses) await controls.press("escape");
    else if (isOpen && this.#stage !== "entering" && "text" in old) {
      if (await controls.textOf(editor) !== old.text) await controls.fill(cell, editor, old.text);
    }
    // A row that is known to be uncommitted takes Escape for itself.
    const isDropped = (this.#isNew && (isOpen || this.#stage === "refusedRow")) ||
      (this.#stage === "refusedRow" && editing.escapeCloses);
    if (isDropped && editing.hasOpenRows) {
      if (isOpen && !editing.escapeCloses) await controls.press(this.#sidewaysKey);
      if (!await controls.editorOver(await this.#currentCell(controls) ?? cell)) {
        await controls.press("escape");
      }
    } else if (isOpen && editing.hasOpenRows) await controls.press(editing.commit);
    // A click that lands on a check box of the wrong row turns that.
    if (this.#stage === "entering" && !await this.#wasAdded(controls.signal)) {
      return { restored: "text" in this.#old || this.#place.cell.children.length === 0 };
    }
    if (this.#isNew) {
      return { restored: false, note: "Read the last rows, to see whether a record was begun." };
    }
    const isOld = (now?: Node): boolean => now !== undefined && this.#showsOld(now);
    if (!await this.#awaitOwn(controls, isOld, MOVE_MS)) {
      const now = await this.#ownCell(controls);
      // To write into a row that only looks like the record's would spoil a second one.
      if (!now || !this.#isSurelyOwn(now)) return { restored: false };
      cell = now;
      await this.#give(controls, cell, old, editing.commit);
      if (!await this.#awaitOwn(controls, isOld, COMMIT_MS)) return { restored: false };
    }
    if (this.#continuesRow) {
      return {
        restored: false,
        note: "Its old value is back. What earlier steps set in its row may not be stored.",
      };
    }
    return { restored: true, note: "Nothing changed: the old value is back." };
  }

  /** Rows can move between the last check and the keys, which then edit another record. That gets its text back. */
  async #takeBackStray(controls: GridControls): Promise<void> {
    const current = this.#text === undefined ? undefined : await this.#currentCell(controls);
    const earlier = current && earlierCellOfOther(this.#place.cell, current);
    if (!earlier || boxIn(earlier)) return;
    const editor = await controls.editorOver(current);
    const was = cellText(earlier);
    const holds = editor ? await controls.textOf(editor) : cellText(current);
    if (holds === undefined || holds === was) return;
    // The keys that came after the move are the end of the text, and have replaced the cell's own or been added to it.
    const typed = holds.startsWith(was) ? holds.slice(was.length) : holds;
    if (typed === "" ? this.#text !== "" : !this.#text?.endsWith(typed)) return;
    await controls.fill(current, editor ?? await controls.openEditor(current), was);
    await controls.press(this.#place.editing.commit);
  }

  get #isNew(): boolean {
    return this.#recordsBefore !== undefined;
  }

  /** The key that commits the cell and stays in its row. */
  get #sidewaysKey(): string {
    const { cell } = this.#place;
    return cell === rowHolding(cell)?.cells[0] ? "tab" : "shift+tab";
  }

  /** The current cell stays with its record when rows move. */
  #isSurelyOwn(now: Node): boolean {
    return holdsFocus(now) && isSurelyOwn(this.#record, { edited: this.#place.cell, now });
  }

  #showsOld(cell: Node): boolean {
    return "tick" in this.#old ? boxIn(cell) === this.#old.tick : cellText(cell) === this.#old.text;
  }

  /** A figure with decimals is entered all the same, because the one on show may be rounded. So is a new row's default. */
  #holdsAlready(value: CellValue): boolean {
    const { cell } = this.#place;
    if ("tick" in value) return boxIn(cell) === value.tick;
    const shown = textOf(cellShown(cell));
    if (shown === null || !sameText(shown, value.text)) return false;
    return !(isNumber(shown) && /[.,]/.test(shown)) && !(this.#isNew && shown !== "");
  }

  /** Whether a cell that shows this has the value. If it showed the same before, no other spelling of a word will do. */
  #fits(shown: string, value: CellValue): boolean {
    if ("tick" in value) return shown === value.tick;
    const old = "text" in this.#old ? this.#old.text : "";
    if (sameText(shown, value.text)) return true;
    return showsValue(shown, value.text, old) && (shown !== old || isNumber(shown) || !!parseIso(value.text));
  }

  #shows(cell: Node, value: CellValue): boolean {
    return this.#fits("tick" in value ? boxIn(cell) ?? "" : cellText(cell), value);
  }

  /** The record's cell in a new read: the one that passes the test if several rows can be the record's. */
  async #ownCell(controls: GridControls, test?: (cell: Node) => boolean): Promise<Node | undefined> {
    const grid = await controls.look();
    const cells = grid ? cellsOfRecord(this.#record, grid) : [];
    if (!test || cells.length <= 1) return cells[0];
    // A new record has no texts to be known by, but the keyboard stays in it.
    const isLast = (cell: Node): boolean => this.#isNew && cell.element.cell?.row === this.#recordsBefore;
    const added = cells.find((cell) =>
      isLast(cell) && rowHolding(cell)?.cells.some(holdsFocus) && test(cell)
    );
    if (added) return added;
    const passed = cellsOfRecord(this.#record, this.#place.grid).filter((cell) =>
      cell !== this.#place.cell && test(cell)
    );
    const passing = cells.filter(test);
    return passing.length > passed.length ? passing[0] : cells.find((cell) => !test(cell));
  }

  async #currentCell(controls: GridControls): Promise<Node | undefined> {
    const grid = await controls.look();
    return grid && currentCell(grid);
  }

  #awaitOwn(
    controls: GridControls,
    test: (cell: Node) => boolean,
    milliseconds: number,
  ): Promise<Node | undefined> {
    return poll(async () => {
      const cell = await this.#ownCell(controls, test);
      return cell && test(cell) && cell;
    }, { milliseconds, tries: 2, signal: controls.signal });
  }

  /** Enters the cell, gives it the value and presses the key. Resolves to the editor that was used, if any. */
  async #give(
    controls: GridControls,
    given: Node,
    value: CellValue,
    key: string,
  ): Promise<Editor | undefined> {
    let cell = given;
    const check = (): Promise<void> =>
      this.#isNew ? this.#checkStillNew(controls) : controls.checkRecord(cell);
    let editor = await controls.editorOver(cell);
    const wasOpen = editor !== undefined && !editor.isPermanent;
    if (!wasOpen) {
      await controls.enter(cell);
      // A grid scrolls to show all of its current cell.
      if (!encloses(cell.visible, cell.element.bounds)) {
        cell = await this.#ownCell(controls, holdsFocus) ?? cell;
      }
      await check();
    }
    if ("tick" in value) return void await this.#turn(controls, cell, value.tick, key);
    if (!editor || !wasOpen) {
      editor = await controls.openEditor(cell).catch(async (error: unknown) => {
        await check();
        throw error;
      });
      this.#opening ??= await controls.textOf(editor);
      await check();
    }
    this.#stage = "filling";
    this.#text ??= value.text;
    await controls.fill(cell, editor, value.text);
    const { commit, commitOpens } = this.#place.editing;
    // A list can commit its choice by itself, and the key would then open it again.
    const grid = commitOpens ? await controls.look() : undefined;
    const { id } = editor.node.locator;
    const hasClosed = grid && isChoice(editor) && !subtree(grid).some(({ locator }) => locator.id === id);
    if (!hasClosed) await controls.press(editor.isPermanent ? commit : key);
    this.#stage = "committed";
    return editor;
  }

  /** The new row has no record to check, and gets other elements as it is entered. It must not show an old record. */
  async #checkStillNew(controls: GridControls): Promise<void> {
    if (isInOldRecord(this.#place, await this.#currentCell(controls))) throw this.#rowsMoved();
  }

  /** Presses the space bar in the current cell until its box has the state. One of three states can take two turns. */
  async #turn(controls: GridControls, cell: Node, tick: Tick, key: string): Promise<void> {
    // The click that entered the cell may have turned it.
    this.#stage = "committed";
    let now = cell.children.length > 0 && await this.#ownCell(controls, (own) => boxIn(own) === tick) || cell;
    for (let turns = 0; turns < 2 && boxIn(now) !== tick; turns++) {
      const was: Tick | undefined = boxIn(now);
      if (turns > 0 && !holdsFocus(now)) await controls.enter(now);
      await controls.press(`space ${key}`);
      const turned = await this.#awaitOwn(controls, (own) => boxIn(own) !== was, MOVE_MS);
      if (!turned) return;
      now = turned;
    }
  }

  /** Gives the value, and waits for the record to show it with the editor closed. */
  async #enter(controls: GridControls, value: CellValue, key: string): Promise<CellResult> {
    const editor = await this.#give(controls, this.#place.cell, value, key);
    const shows = (own: Node): boolean => this.#shows(own, value);
    // A list that shows no text gives its option's key, and a new key is all that can be seen of a choice.
    const hasNewKey = (own: Node): boolean =>
      isChoice(editor) && textOf(cellShown(own)) === null && !this.#showsOld(own);
    const isEditing = (own: Node): boolean =>
      !!editor && !editor.isPermanent &&
      subtree(own).some(({ locator }) => locator.id === editor.node.locator.id);
    const taken = await this.#awaitOwn(
      controls,
      (own) => (shows(own) || hasNewKey(own)) && !isEditing(own),
      COMMIT_MS,
    );
    // The new row has no texts to be known by, so any row that shows the value would pass for it.
    if (taken && this.#isNew && earlierCellOfOther(this.#place.cell, taken)) throw this.#rowsMoved();
    this.#taken = taken;
    if (taken) {
      const shown = cellText(taken);
      return "text" in value && shows(taken) && !sameText(shown, value.text) ? { holds: shown } : {};
    }
    const own = await this.#ownCell(controls);
    const open = own && await controls.editorOver(own);
    if (open && !open.isPermanent) throw this.#refusal("refused that");
    const isLost = !own ||
      (this.#record.key === undefined && !this.#showsOld(own) && !this.#isSurelyOwn(own));
    if (!own || isLost || await this.#wasAdded(controls.signal)) {
      if (await this.#findInTable(value, controls.signal)) {
        return { unverified: this.#record.key === undefined };
      }
      throw this.#lost();
    }
    // A new record can be sorted away, and another that has its first text come into view.
    const isSortedAway = this.#isNew && !holdsFocus(own) && !this.#showsOld(own);
    if (isSortedAway && await this.#findInTable(value, controls.signal)) return { unverified: true };
    if (isChoice(editor) && textOf(cellShown(own)) === null) return { unverified: true };
    if (this.#showsOld(own)) throw this.#refusal("refused that");
    const roundedTo = "text" in value ? rounded(cellText(own), value.text) : undefined;
    throw this.#refusal(
      `made it ${quote(cellText(own))}`,
      roundedTo === undefined ? undefined : `If that will do, set ${roundedTo}.`,
    );
  }

  /** Whether the new row has become a record that may stand anywhere. */
  async #wasAdded(signal: AbortSignal): Promise<boolean> {
    if (!this.#isNew || this.#record.others.size > 0) return false;
    const { shape } = await openTable(this.#session, this.#place.grid, signal);
    return (shape.rows ?? 0) > (this.#record.row ?? Infinity);
  }

  #rowsMoved(): DeskError {
    return new DeskError("stale", `The rows moved just as ${this.#called} was entered. Try again.`);
  }

  #lost(): DeskError {
    return new DeskError(
      "failed",
      `The row of ${this.#called} has changed or gone, so its value is not known. Use read.`,
    );
  }

  #refusal(fate: string, advice = "Try another value."): DeskError {
    return new DeskError("failed", `${this.#called} ${fate}. ${advice}`);
  }

  /** The record's cell if it has the value, wherever sorting or new rows have put it. */
  async #findInTable(value: CellValue, signal: AbortSignal): Promise<Address | undefined> {
    const [session, postpone] = [this.#session, this.#postpone];
    const table = await openTable(session, this.#place.grid, signal);
    const own = (column: number): number => table.shape.numbering?.columns?.[column] ?? column;
    const { others, column } = this.#record;
    const columns = table.columns.filter((at) => own(at) === column || others.has(own(at)));
    let found: Address | undefined;
    const visit = (cells: readonly Cell[], row: number): boolean => {
      const known = columns.flatMap((at, place): [number, string][] => {
        const text = textOf(cells[place] ?? "");
        return text === null ? [] : [[own(at), text]];
      });
      const texts = new Map(known);
      const isOwn = texts.has(column) && this.#fits(texts.get(column) ?? "", value) &&
        isSameRecord(this.#record, texts);
      if (isOwn) {
        found = {
          hit: { table, row, cells: new Map() },
          column: columns.find((at) => own(at) === column),
        };
      }
      return isOwn;
    };
    const hasTime = hasTimeAt(table, { limit: 1, started: performance.now(), signal, postpone });
    await walkRows(session, { table, columns }, visit, { signal, postpone, hasTime });
    return found;
  }

  /** Throws if the grid has refused the row, though its cell shows the value. */
  async #checkRow(controls: GridControls, value: CellValue): Promise<void> {
    const shows = (cell: Node): boolean => this.#shows(cell, value);
    // Whatever has taken the row out of view may have dropped its edit too.
    const find = async (): Promise<Node | undefined> => {
      const cell = await this.#ownCell(controls, shows);
      const isOwn = cell && (shows(cell) || textOf(cellShown(cell)) === null ||
        isSurelyOwn(this.#record, { edited: this.#place.cell, now: cell }));
      if (isOwn) return cell;
      if (!await this.#findInTable(value, controls.signal)) throw this.#lost();
    };
    const refusal = await refusalOfRow(this.#session, controls, {
      ...this.#place,
      shows,
      find,
      lookAt: (look) => this.lookAt(controls, value, look),
    });
    if (!refusal) return;
    if (refusal === "taken back") throw this.#refusal("took that back when its row was left");
    this.#stage = "refusedRow";
    throw this.#refusal(
      `took that, but its row was refused${refusal.message && ` with ${quote(refusal.message)}`}`,
      "Try another value. If the row needs several, set them in consecutive steps of a batch.",
    );
  }
}

function placeOf({ element: { bounds, cell } }: Node): string {
  return `${cell?.row} ${formatRect(bounds)}`;
}
