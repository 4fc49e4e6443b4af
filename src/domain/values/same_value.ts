/** Whether a control shows the value that it was given, however it spells it. */
import { judgeArrival } from "../input/arrival.ts";
import { withNewlines } from "../text.ts";
import { agrees, momentOf, parseIso, partsOf, showsMoment } from "./dates.ts";

/** A number as a program would write it, such as `-12.5`. Nothing for any other text. */
export function plainNumber(text: string): number | undefined {
  return /^\s*[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?\s*$/i.test(text) ? Number(text) : undefined;
}

/** What a number such as `1.234,50 €` can mean: one thing, or two for `1,234`. None if the text is no number. */
export function numbersIn(text: string): number[] {
  const [, sign, digits] = /^([-−+]?)\p{Sc}?([\d.,]*\d)[\p{Sc}%]?$/u.exec(text.replace(/[\s'’]/g, "")) ?? [];
  if (digits === undefined) return [];
  return [[".", ","], [",", "."]].flatMap(([point = "", group = ""]) => {
    const fits = new RegExp(`^(\\d*|[1-9]\\d{0,2}([${group}]\\d{2,3})*[${group}]\\d{3})([${point}]\\d+)?$`);
    const size = Number(digits.replaceAll(group, "").replace(point, "."));
    return fits.test(digits) ? [/[-−]/.test(sign ?? "") ? -size : size] : [];
  });
}

/** Whether the text is a number in some locale. */
export function isNumber(text: string): boolean {
  return numbersIn(text).length > 0;
}

/**
 * The ways to type a value: as it is, then a fraction as locales with a decimal comma write it. To a field that held
 * words `before`, that would be another text.
 */
export function spellings(value: string, before = ""): string[] {
  const holdsWords = /\p{L}/u.test(before) && !/\d,\d/.test(before);
  return /^[-+]?\d*\.\d+$/.test(value) && !holdsWords ? [value, value.replace(".", ",")] : [value];
}

/** Whether the two are the same text, but for the line breaks that end a document. */
export function sameText(shown: string, value: string): boolean {
  return judgeArrival({ text: value, before: "", placement: "replace" }, shown) === "exact";
}

/** A number with a unit or a currency's code beside it: `12 kg`, `USD 5.00`. */
const WITH_UNIT = /^\s*(?:\p{L}{1,4}\.?\s?([^\p{L}]+)|([^\p{L}]+?)\s?[\p{L}°][\p{L}/.²³]{0,3})\s*$/u;

function lettersAndDigits(text: string): string {
  return text.replace(/[^\p{L}\p{N}]/gu, "").toLowerCase();
}

/** Whether both are dates or times in a control's own format, and `shown` has every part of `value`: `1/2/21`. */
function isSameMoment(shown: string, value: string): boolean {
  if (!/^\s*\d{1,4}([-/.:])\d{1,2}(\1\d{1,4})?(\s+\d\d?:\d\d)?\s*$/.test(value)) return false;
  const century = Math.floor((momentOf(partsOf(shown)).year ?? 0) / 100) * 100;
  return [true, false].some((dayFirst) => {
    const wanted = momentOf(partsOf(value, dayFirst));
    const year = wanted.year !== undefined && wanted.year < 100 ? wanted.year + century : wanted.year;
    return agrees(momentOf(partsOf(shown, dayFirst)), { ...wanted, year });
  });
}

/**
 * Whether a person would take `shown` for `value`: the same number, the same date, or the same letters and digits
 * in another case or with other separators. A completion, as `Joan` is of `Jo`, is another value.
 */
export function meansTheSame(shown: string, value: string): boolean {
  const plain = plainNumber(value);
  const needs = plain === undefined ? numbersIn(value) : [plain];
  const [, before, after] = needs.length > 0 && WITH_UNIT.exec(shown) || [];
  const has = numbersIn(before ?? after ?? shown);
  if (has.length > 0 && needs.length > 0) return needs.some((number) => has.includes(number));
  return lettersAndDigits(shown) === lettersAndDigits(value) ||
    (plain === undefined && isSameMoment(shown, value));
}

/** Whether a control that was given `value` shows it: as a date if that is ISO 8601, else with the same meaning. */
export function showsValue(shown: string, value: string, before = ""): boolean {
  if (sameText(shown, value)) return true;
  const moment = parseIso(value);
  if (moment) return showsMoment(shown, moment);
  if (!meansTheSame(shown, value)) return false;
  // A filter that has dropped a sign leaves the same letters, but not the same value.
  return (isNumber(shown) && (isNumber(value) || plainNumber(value) !== undefined)) ||
    judgeArrival({ text: value, before: withNewlines(before), placement: "replace" }, shown) !== "lost";
}

/**
 * Whether a control that has finished with a value and showed it as `was` still has it. Figures can be written
 * another way while the control has the focus. Words cannot, so another letter case or sign makes another value.
 */
export function showsStill(now: string, was: string): boolean {
  const [wordsNow, wordsThen] = [now, was].map((text) => text.match(/\p{L}+/gu)?.join(" "));
  return sameText(now, was) ||
    (/\d/.test(was) && (!wordsNow || !wordsThen || wordsNow === wordsThen) && showsValue(now, was));
}

/** The number that `shown` has, if that is `value` rounded to the digits that it shows. */
export function rounded(shown: string, value: string): number | undefined {
  const wanted = plainNumber(value) ?? NaN;
  const decimals = (number: number): number => String(number).split(".")[1]?.length ?? 0;
  const written = /[.,](\d{1,2})\D*$/.exec(shown)?.[1]?.length ?? 0;
  return numbersIn(shown).find((number) =>
    Math.abs(number - wanted) <= 0.5000001 / 10 ** Math.max(written, decimals(number))
  );
}
