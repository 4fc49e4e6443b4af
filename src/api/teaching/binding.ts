/** Decides which column each value came from. */
import { LIMITS } from "../../domain/limits.ts";
import { plainName, sameName } from "../../domain/plain_name.ts";
import { listed, quote } from "../../domain/text.ts";
import { cellMeans, isBlank, readTick } from "../../domain/values/cells.ts";
import type { Sheet, SheetRow } from "../replay/sheets/sheet.ts";
import { FIXED, type Questions } from "./questions.ts";
import { isSamePlace, placeholder, type Slot } from "./slots.ts";

/** A value shorter than this is too likely to match by chance for that alone to count. */
const TELLING_LENGTH = 3;

/** What goes into a slot. */
export interface Binding {
  readonly columns: readonly string[];
  /** The slot's text, with placeholders. */
  readonly text: string;
}

/** The bindings of a row's slots, and what should be said of them. */
export interface Bindings {
  readonly bound: ReadonlyMap<Slot, Binding>;
  readonly notes: readonly string[];
}

/** Whether the slot could have been filled from this cell. */
export function fits({ kind, value, step }: Slot, cell: string): boolean {
  if (isBlank(cell) || isBlank(value) || kind === "position") return false;
  if (kind === "password") return cell === value;
  if (kind === "choice" || kind === "command") {
    return plainName(cell) === plainName(value) || cellMeans(cell, value);
  }
  const isCut = step.unsure && value.length >= LIMITS.shownText;
  if (isCut) return cell.replace(/\s+/g, " ").startsWith(value.replace(/\s+/g, " "));
  // A field may change the case of what it is given.
  return cellMeans(cell.toLowerCase(), value.toLowerCase()) || cellMeans(cell, value);
}

function wordsOf(name: string): string[] {
  return plainName(name).split(/[^\p{L}\p{N}]+/u).filter(Boolean);
}

/** The columns called as the slot is or, failing that, those whose words are among its own or hold them. */
export function namesakes({ names }: Slot, columns: readonly string[]): string[] {
  const own = names.map(wordsOf).filter(({ length }) => length > 0);
  const within = (some: string[], all: string[]): boolean =>
    some.length > 0 && some.every((word) => all.includes(word));
  const equal = columns.filter((column) => own.some((words) => words.join("") === wordsOf(column).join("")));
  if (equal.length > 0) return equal;
  return columns.filter((column) =>
    own.some((words) => within(words, wordsOf(column)) || within(wordsOf(column), words))
  );
}

/** Matches `cell` where it stands as whole words. */
export function asWords(cell: string): RegExp {
  return new RegExp(`(?<![\\p{L}\\p{N}])${RegExp.escape(cell.trim())}(?![\\p{L}\\p{N}])`, "gu");
}

function isName({ kind, spare, place }: Slot): boolean {
  return (kind === "choice" || kind === "command") && !spare && place !== "path";
}

/** Binds the slots of one row. Names settle what they can first, so that values are left with fewer rivals. */
class Binder {
  readonly bound = new Map<Slot, Binding>();
  readonly notes: string[] = [];
  readonly #sheet: Sheet;
  readonly #row: SheetRow;
  readonly #questions: Questions;
  readonly #slots: readonly Slot[];
  /** The slots that need nothing more, bound or not. */
  readonly #settled = new Set<Slot>();
  /** The columns that a slot of their own name has taken. */
  readonly #claimed = new Set<string>();

  constructor(
    slots: readonly Slot[],
    { sheet, row, questions }: { sheet: Sheet; row: SheetRow; questions: Questions },
  ) {
    this.#slots = slots;
    this.#sheet = sheet;
    this.#row = row;
    this.#questions = questions;
  }

  bind(): void {
    const done = (slot: Slot): boolean => !slot.step.implied;
    this.#each(done, (slot) => this.#byName(slot));
    this.#each((slot) => done(slot) && slot.kind !== "command", (slot) => this.#byValue(slot));
    this.#each((slot) => done(slot) && slot.kind === "value", (slot) => this.#byParts(slot));
    // A name can repeat what was entered, as in "Delete Zoe". Any other cell in it is there by chance.
    const entered = this.#sheet.columns.filter((column) => !this.#unused().includes(column));
    this.#each(
      (slot) => done(slot) && isName(slot) && slot.step.tool !== "wait",
      (slot) => this.#byParts(slot, entered),
    );
    this.#each((slot) => !done(slot), (slot) => this.#byDefault(slot));
    this.#each((slot) => done(slot) && !slot.spare, (slot) => this.#doubt(slot));
  }

  #each(test: (slot: Slot) => boolean, settle: (slot: Slot) => void): void {
    for (const slot of this.#slots) if (!this.#settled.has(slot) && test(slot)) settle(slot);
  }

  #cell(column: string, row = this.#row): string {
    return row.cells[this.#sheet.columns.indexOf(column)] ?? "";
  }

  #unused(): string[] {
    const used = [...this.bound.values()].flatMap(({ columns }) => columns);
    return this.#sheet.columns.filter((column) => !used.includes(column));
  }

  /** The columns whose cell fits. A tick needs a column that holds nothing but ticks. */
  #matches(slot: Slot): string[] {
    const isTick = (cell: string): boolean => isBlank(cell) || readTick(cell) !== undefined;
    return this.#sheet.columns.filter((column) =>
      fits(slot, this.#cell(column)) &&
      (slot.kind !== "tick" || this.#sheet.rows.every((row) => isTick(this.#cell(column, row))))
    );
  }

  /** Whether the cell is blank and the control empty, or a password is not known: only a name can tell then. */
  #isSilent({ kind, value }: Slot, column: string): boolean {
    if (kind === "password") return value === "";
    return isBlank(this.#cell(column)) && (isBlank(value) || value === "unchecked");
  }

  #take(slot: Slot, answer: string | undefined): void {
    // The texts by which one row can be named stand in for each other.
    for (const other of this.#slots) if (isSamePlace(other, slot)) this.#settled.add(other);
    if (answer !== undefined && answer !== FIXED) {
      this.bound.set(slot, { columns: [answer], text: placeholder(answer) });
    }
  }

  #byName(slot: Slot): void {
    const matches = this.#matches(slot);
    const [column, rival] = namesakes(slot, this.#sheet.columns)
      .filter((name) => matches.includes(name) || this.#isSilent(slot, name));
    if (column === undefined || rival !== undefined) return;
    this.#claimed.add(column);
    this.#take(slot, column);
    if (matches.length > 1 && slot.kind !== "tick") {
      this.notes.push(
        `${listed(matches)} hold the same value. ${slot.called} takes ${quote(column)}, by its name.`,
      );
    }
  }

  #byValue(slot: Slot): void {
    const isWeak = slot.kind === "tick" || slot.value.length < TELLING_LENGTH;
    const matches = this.#matches(slot).filter((column) => !isWeak || !this.#claimed.has(column));
    const [only, other] = matches;
    if (only === undefined || (slot.spare && isWeak)) return;
    const contested = isWeak &&
      this.#slots.some((rival) =>
        rival.called !== slot.called && !rival.step.implied && !rival.spare &&
        this.#matches(rival).includes(only)
      );
    if (other === undefined && !contested) return this.#take(slot, only);
    const text = other === undefined
      ? `Column ${quote(only)} fits several controls. Does ${slot.called} take it?`
      : `${listed(matches)} hold the same value in row ${this.#row.number}. Which does ${slot.called} take?`;
    this.#take(slot, this.#questions.ask(text, [...matches, FIXED]));
  }

  /** A text that holds cells, such as `Dear Zoe`, becomes a template. */
  #byParts(slot: Slot, among: readonly string[] = this.#sheet.columns): void {
    const byCell = Map.groupBy(among, (column) => this.#cell(column).trim());
    const longestFirst = [...byCell].filter(([cell]) => cell.length >= TELLING_LENGTH && cell !== slot.value)
      .sort(([a], [b]) => b.length - a.length);
    const columns: string[] = [];
    // Odd items are placeholders, in which no further cell is looked for.
    let pieces = [slot.value];
    for (const [cell, holders] of longestFirst) {
      if (!pieces.some((piece, at) => at % 2 === 0 && asWords(cell).test(piece))) continue;
      const text = `${
        listed(holders)
      } hold the same value in row ${this.#row.number}. Which is in ${slot.called}?`;
      const column = holders.length > 1 ? this.#questions.ask(text, [...holders, FIXED]) : holders[0];
      this.#settled.add(slot);
      if (column === undefined || column === FIXED) continue;
      columns.push(column);
      pieces = pieces.flatMap((piece, at) =>
        at % 2 === 1
          ? [piece]
          : piece.split(asWords(cell)).flatMap((rest) => [placeholder(column), rest]).slice(1)
      );
    }
    if (columns.length > 0) this.bound.set(slot, { columns, text: pieces.join("") });
  }

  /** A control that nobody touched takes an unused column of its name, or the one that holds its text. */
  #byDefault(slot: Slot): void {
    const unused = this.#unused();
    const optionsOf = (one: Slot): string[] => {
      const matches = this.#matches(one).filter((column) => unused.includes(column));
      const named = namesakes(one, unused).filter((name) =>
        matches.includes(name) || this.#isSilent(one, name)
      );
      return named.length === 0 && one.kind !== "tick" && one.value.length >= TELLING_LENGTH
        ? matches
        : named;
    };
    const isCalled = ({ names }: Slot, column: string): boolean =>
      names.some((name) => sameName(name, column));
    const [column, rival] = optionsOf(slot);
    if (column === undefined || rival !== undefined) return;
    const others = this.#slots.filter((other) =>
      other !== slot && other.step.implied && optionsOf(other).includes(column)
    );
    if (others.every((other) => isCalled(slot, column) && !isCalled(other, column))) this.#take(slot, column);
  }

  /** A value that is about to be fixed may be a slip, if a column that nothing takes looks meant for it. */
  #doubt(slot: Slot): void {
    const { kind, value, step, called } = slot;
    const named = namesakes(slot, this.#sheet.columns);
    const suspects = this.#unused().filter((column) => {
      const cell = this.#cell(column);
      if (kind === "command" || kind === "position") return fits(slot, cell);
      if (named.includes(column) || (step.unsure && kind !== "choice" && !isBlank(cell))) return true;
      return kind !== "tick" && kind !== "password" && value.length >= TELLING_LENGTH &&
        (cell.startsWith(value) || this.#sheet.rows.some((row) => this.#cell(column, row) === value));
    });
    if (suspects.length === 0) return;
    const text = kind === "command"
      ? `${called} is also the text of ${listed(suspects)}. Does it change from row to row?`
      : `${called} got ${
        kind === "password" ? "a password" : quote(value)
      }, which is not what row ${this.#row.number} has in ${listed(suspects)}. Which does it take?`;
    this.#take(slot, this.#questions.ask(text, [...suspects, FIXED]));
  }
}

/** Binds the slots to the columns of the row that they were filled from. */
export function bindSlots(
  slots: readonly Slot[],
  from: { sheet: Sheet; row: SheetRow; questions: Questions },
): Bindings {
  const binder = new Binder(slots, from);
  binder.bind();
  return binder;
}
