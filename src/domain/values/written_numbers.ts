/** Numbers as people and spreadsheets write them in a cell. */

/** What can stand between a number's whole part and its fraction. */
export const DECIMAL_MARKS = [".", ","] as const;

/** One of {@link DECIMAL_MARKS}. */
export type DecimalMark = typeof DECIMAL_MARKS[number];

/** A currency's sign or code, or a percent sign. Other letters could scale the number, as in `5k`. */
const UNIT = /[A-Z]{0,2}\p{Sc}|(?<![A-Za-z])(?:[A-Z]{3}|kr\.?|Fr\.|Ft|zł|Kč|lei)(?![A-Za-z])|%/gu;

const DIGITS: Readonly<Record<DecimalMark, RegExp>> = {
  ".": /^(\d*|[1-9]\d{0,2}(?:[, '’]\d{2,3})*[, '’]\d{3})(?:\.(\d+))?([eE][-+]?\d+)?$/,
  ",": /^(\d*|[1-9]\d{0,2}(?:[. '’]\d{3})+)(?:,(\d+))?([eE][-+]?\d+)?$/,
};

/** Digits and signs as East Asian keyboards type them. */
const FULL_WIDTH = /[\uff01-\uff5e]/g;

/** No number that a control takes is longer. */
const LONGEST = 64;

/** A spreadsheet shows a number from this power of ten on as `1.23457E+11`, and saves it so, without its digits. */
const SHORTENED_FROM = 11;

let currencies: Set<string> | undefined;

function withoutUnits(text: string): string {
  currencies ??= new Set(Intl.supportedValuesOf("currency"));
  return text.replace(UNIT, (unit) => /^[A-Z]{3}$/.test(unit) && !currencies?.has(unit) ? unit : "").trim();
}

/** The mark that a format such as `1.234,5` or `1,234.5` says. */
export function markOfFormat(format: string): DecimalMark | undefined {
  const [, mark] = /^1[.,'’\s]?234([.,])56?$/.exec(format.trim()) ?? [];
  return DECIMAL_MARKS.find((one) => one === mark && format.indexOf(one) === format.lastIndexOf(one));
}

/** What `8.400,00 €`, `(250.00)` or `12-` says, as a program writes it: `8400`, `-250`, `-12`. No digit is lost. */
export function readNumber(cell: string, mark: DecimalMark): string | undefined {
  const narrow = cell.replace(FULL_WIDTH, (wide) => wide.normalize("NFKC"));
  if (cell.length > LONGEST || !/\d/.test(narrow)) return undefined;
  const text = withoutUnits(narrow.replace(/\p{Cf}/gu, "").replace(/\s+/g, " ").replace(/[−–]/g, "-"));
  const [, ...negative] = /^(?:\((.*)\)|-(.*)|(.*)-)$/.exec(text) ?? [];
  const size = negative.find((part) => part !== undefined);
  const [, grouped, fraction = "", exponent] = DIGITS[mark].exec((size ?? text.replace(/^\+/, "")).trim()) ??
    [];
  if (!grouped && !fraction) return undefined;
  if (exponent && Number(exponent.slice(1)) >= SHORTENED_FROM) return undefined;
  const whole = grouped?.replace(/\D/g, "").replace(/^0+/, "") || "0";
  const digits = `${whole}.${fraction}`.replace(/\.?0*$/, "");
  const number = exponent ? `${Number(digits + exponent)}` : digits;
  return size !== undefined && number !== "0" ? `-${number}` : number;
}
