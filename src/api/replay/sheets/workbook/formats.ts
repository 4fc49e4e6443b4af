/** Writes a workbook's numbers as Excel shows them, except that a date is ISO 8601 and no digit is lost. */
import { dateFromSerial, format, getFormatDateInfo, getFormatFromId, getLocale } from "numfmt";
import { formatIso } from "../../../../domain/values/written_dates.ts";
import type { DecimalMark } from "../../../../domain/values/written_numbers.ts";
import type { Package } from "./package.ts";

/** Days by which the date system of 1904 starts later than that of 1900. */
const DAYS_TO_1904 = 1_462;
const DAY_SECONDS = 86_400;

/** The last day of the year 9999. */
const LAST_DAY = 2_958_465;

/** Excel keeps 15 digits of a number. */
const IN_FULL = new Intl.NumberFormat("en", { useGrouping: false, maximumSignificantDigits: 15 });

/** A cell's text. A date or a time has no `number`. */
export interface Shown {
  readonly text: string;
  readonly number?: number;
}

/** The number formats of a workbook's cell styles. */
export class Formats {
  readonly decimalMark: DecimalMark;
  readonly #patterns: string[] = [];
  readonly #locale: string;
  readonly #from1904: boolean;

  /** `part` has the styles. Excel shows numbers in the user's locale, whoever wrote them. */
  constructor(book: Package, { part, from1904 }: { part?: string; from1904: boolean }) {
    const { locale } = new Intl.NumberFormat().resolvedOptions();
    this.#locale = getLocale(locale) ? locale : "en";
    this.decimalMark = getLocale(this.#locale)?.decimal === "," ? "," : ".";
    this.#from1904 = from1904;
    const custom = new Map<string | undefined, string | undefined>();
    let list = "";
    if (part === undefined) return;
    book.visit(part, {
      open: (name, { numFmtId, formatCode }) => {
        if (["numFmts", "cellStyleXfs", "cellXfs", "dxfs"].includes(name)) list = name;
        if (name === "numFmt" && list === "numFmts") custom.set(numFmtId, formatCode);
        if (name !== "xf" || list !== "cellXfs") return;
        this.#patterns.push(custom.get(numFmtId) ?? getFormatFromId(Number(numFmtId ?? 0), this.#locale));
      },
    });
  }

  /** What a cell with this style shows for the number that the file writes as `digits`. */
  show(digits: string, style: number): Shown {
    const number = Number(digits);
    const pattern = this.#patterns[style] || "General";
    try {
      const { type, hours } = getFormatDateInfo(pattern);
      if (type === "time") return { text: this.#format(pattern, number) };
      if (type !== "none" && number >= 0 && number <= LAST_DAY) return { text: this.#date(number, hours) };
      const isPlain = type !== "none" || /^(General|@)$|0E[-+]0/i.test(pattern);
      const text = isPlain ? "" : this.#format(pattern, number);
      if (text) return { text, number };
    } catch {
      // Excel shows a number whose format it cannot read as one that has none.
    }
    const text = /^-?\d+$/.test(digits) ? digits : IN_FULL.format(number).replace(".", this.decimalMark);
    return { text, number };
  }

  #format(pattern: string, number: number): string {
    return format(pattern, number, { locale: this.#locale, nbsp: false }).trim();
  }

  #date(serial: number, withTime: boolean): string {
    const seconds = Math.round((serial + (this.#from1904 ? DAYS_TO_1904 : 0)) * DAY_SECONDS);
    const [year, month, day] = dateFromSerial(Math.floor(seconds / DAY_SECONDS));
    const [hour, minute, second] = [seconds / 3_600 % 24, seconds / 60 % 60, seconds % 60].map(Math.floor);
    return formatIso({ year, month, day, ...withTime && { hour, minute, second } }).replace("T", " ");
  }
}
