import { DeskError } from "../../../domain/errors.ts";
import type { Control } from "../../../domain/jobs/form.ts";
import { quote } from "../../../domain/text.ts";
import { isBlank, readTick, settleColumn, type Settled } from "../../../domain/values/cells.ts";
import { partsOf } from "../../../domain/values/dates.ts";
import {
  type DateOrder,
  formatDay,
  formatIso,
  likelyOrders,
  orderOfFormat,
  readMoment,
} from "../../../domain/values/written_dates.ts";
import {
  DECIMAL_MARKS,
  type DecimalMark,
  markOfFormat,
  readNumber,
} from "../../../domain/values/written_numbers.ts";
import { type Cells, columnKey, noSuchColumn } from "../columns.ts";
import type { Sheet } from "../sheets/sheet.ts";

const ORDER_NAMES = { dmy: "day, month, year", mdy: "month, day, year", ymd: "year, month, day" };
const MARK_NAMES = { ".": "a decimal point", ",": "a decimal comma" };

/** The cells of a column leave open how it is written, so no row can be entered. */
export class Doubt extends DeskError {
  constructor(message: string) {
    super("invalid", message);
  }
}

function isoOf(cell: string, order: DateOrder): string | undefined {
  const moment = readMoment(cell, order);
  return moment && formatIso(moment);
}

/** How a sheet's columns write dates and numbers: as the job says, or as all the cells of each agree. */
export class ColumnFormats {
  readonly #sheet: Sheet;
  readonly #declared: ReadonlyMap<string, string>;
  readonly #orders = new Map<string, Settled<DateOrder>>();
  readonly #marks = new Map<string, Settled<DecimalMark>>();

  /** Throws unless each of the `declared` formats is one, and of a column that there is. */
  constructor(sheet: Sheet, declared: Readonly<Record<string, string>>, saved: readonly string[]) {
    this.#sheet = sheet;
    const known = [...sheet.columns, ...saved];
    for (const [column, format] of Object.entries(declared)) {
      if (!known.some((one) => columnKey(one) === columnKey(column))) throw noSuchColumn(column, known);
      if (orderOfFormat(format) ?? markOfFormat(format)) continue;
      throw new DeskError(
        "invalid",
        `${quote(format)} is no format for ${
          quote(column)
        }. Write "d.m.y", "m/d/y", "y-m-d", "1.234,5" or "1,234.5".`,
      );
    }
    this.#declared = new Map(Object.entries(declared).map(([column, format]) => [columnKey(column), format]));
  }

  /** A cell that is not blank, as the control takes it. Throws a {@link Doubt}, or `invalid` if it is unfit. */
  valueFor({ kind, value: shown = "" }: Control, column: string, cells: Cells): string {
    const cell = cells.get(column);
    const unfit = (what: string): never => {
      throw new DeskError("invalid", `${quote(cell, 40)} in ${quote(column)} is ${what}.`);
    };
    if (kind === "tick") {
      const tick = readTick(cell);
      if (tick === undefined) {
        return /^mixed$/i.test(cell) ? cell : unfit("neither yes nor no. Write x, yes or no");
      }
      return tick ? "checked" : "unchecked";
    }
    if (kind === "number") {
      const exact = cells.number(column);
      const mark = exact === undefined
        ? this.#settled(column, this.#mark(column, cell), "number")
        : this.#sheet.decimalMark;
      return readNumber(cell, mark ?? ".") ?? exact?.toString() ??
        unfit("no number, or has lost its last digits");
    }
    if (kind === "date") {
      const moment = readMoment(cell, this.#settled(column, this.#order(column, cell), "date")) ??
        unfit("no whole date or time. Write it as 2022-06-25");
      // A spreadsheet adds midnight to a date that has no time.
      const showsTime = partsOf(shown).some(({ unit }) => unit === "hour");
      return formatIso(moment).replace(/T00:00$/, showsTime ? "$&" : "");
    }
    return this.#asText(column, cell);
  }

  /** The doubt that a date or a number control would have about the column. */
  doubt(column: string, kind: Control["kind"]): Doubt | undefined {
    const settled = kind === "date"
      ? this.#order(column)
      : kind === "number"
      ? this.#mark(column)
      : undefined;
    if (!settled?.doubt) return undefined;
    const place = this.#placeOf(column);
    const [one, other] = settled.doubt.flatMap((at) => this.#sheet.rows[at] ?? [])
      .map(({ number, cells }) => `${quote(cells[place] ?? "", 40)} in row ${number}`);
    const [first, second] = kind === "date" ? ["d.m.y", "m/d/y"] : ["1.234,5", "1,234.5"];
    const fault = other
      ? `${one} and ${other} are written in different ways`
      : `${one ?? "Its value"} can be read in two ways`;
    return new Doubt(
      `The column ${quote(column)} goes into a ${kind} control, and ${fault}. ` +
        `Add "columns": { ${quote(column)}: "${first}" } to the job, or "${second}".`,
    );
  }

  /** In words, how the column would be read by the kinds of control that its cells suit. */
  describe(column: string): string {
    const cells = this.#cellsOf(column).filter((cell) => !isBlank(cell));
    const mostly = (reads: (cell: string) => unknown): boolean =>
      cells.slice(0, 1_000).filter(reads).length > Math.min(cells.length, 1_000) / 2;
    const reading = <Way>(
      kind: "date" | "number",
      { way }: Settled<Way>,
      name: (way: Way) => string,
    ): string =>
      way === undefined
        ? `in doubt. ${this.doubt(column, kind)?.message.replace(/^.*? control, and /, "")}`
        : name(way);
    const example = (read: (cell: string) => string | undefined): string => {
      const cell = cells.find(read);
      return cell === undefined ? "" : ` (${quote(cell, 40)} is ${read(cell)})`;
    };
    const ways = ["text as written"];
    if (mostly((cell) => readTick(cell) !== undefined)) ways.push("for a check box, yes or no");
    if (mostly((cell) => [...likelyOrders(), "ymd" as const].some((order) => readMoment(cell, order)))) {
      const name = (order: DateOrder): string =>
        (cells.every((cell) => /^\d{4}/.test(cell)) ? ORDER_NAMES.ymd : ORDER_NAMES[order]) +
        example((cell) => isoOf(cell, order));
      ways.push(`for a date control, ${reading("date", this.#order(column), name)}`);
    } else if (mostly((cell) => DECIMAL_MARKS.some((mark) => readNumber(cell, mark)))) {
      const { decimalMark } = this.#sheet;
      const settled = decimalMark && this.#cellsOf(column, { textOnly: true }).every(isBlank)
        ? { way: decimalMark }
        : this.#mark(column);
      const name = (mark: DecimalMark): string =>
        `with ${MARK_NAMES[mark]}${example((cell) => readNumber(cell, mark))}`;
      ways.push(`for a number control, ${reading("number", settled, name)}`);
    }
    return ways.join("; ");
  }

  /** A workbook's date has no spelling of its own, so it takes the one that the job gives its column. */
  #asText(column: string, cell: string): string {
    const format = this.#declared.get(columnKey(column)) ?? "";
    const day = this.#sheet.decimalMark && orderOfFormat(format) && /^\d{4}-\d\d-\d\d/.exec(cell)?.[0];
    const moment = day && readMoment(day, "ymd");
    return moment ? formatDay(moment, format) + cell.slice(day.length) : cell;
  }

  #settled<Way>(column: string, settled: Settled<Way>, kind: "date" | "number"): Way {
    if (!settled.doubt) return settled.way;
    throw this.doubt(column, kind) ??
      new Doubt(`The saved value ${quote(column)} can be read in two ways. Give its format under "columns".`);
  }

  /** A column that a step saves has only the cell in hand, `saved`. */
  #order(column: string, saved?: string): Settled<DateOrder> {
    const way = orderOfFormat(this.#declared.get(columnKey(column)) ?? "");
    if (way) return { way };
    if (this.#placeOf(column) < 0) return settleColumn([saved ?? ""], likelyOrders(), isoOf);
    return this.#orders.getOrInsertComputed(
      columnKey(column),
      () => settleColumn(this.#cellsOf(column), likelyOrders(), isoOf),
    );
  }

  #mark(column: string, saved?: string): Settled<DecimalMark> {
    const way = markOfFormat(this.#declared.get(columnKey(column)) ?? "");
    if (way) return { way };
    if (this.#placeOf(column) < 0) return settleColumn([saved ?? ""], DECIMAL_MARKS, readNumber);
    return this.#marks.getOrInsertComputed(
      columnKey(column),
      () => settleColumn(this.#cellsOf(column, { textOnly: true }), DECIMAL_MARKS, readNumber),
    );
  }

  #placeOf(column: string): number {
    return this.#sheet.columns.findIndex((one) => columnKey(one) === columnKey(column));
  }

  /** With `textOnly`, a workbook's numbers are blank: they say nothing of how a person wrote the other cells. */
  #cellsOf(column: string, { textOnly = false } = {}): string[] {
    const at = this.#placeOf(column);
    return this.#sheet.rows.map(({ cells, numbers }) =>
      textOnly && numbers?.[at] !== undefined ? "" : cells[at] ?? ""
    );
  }
}
