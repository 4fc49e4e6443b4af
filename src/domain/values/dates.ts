/** Dates and times, as ISO 8601 writes them and as controls show them in any locale. */

/** The parts of a date and time, the largest first. */
export const UNITS = ["year", "month", "day", "hour", "minute", "second"] as const;

/** One of {@link UNITS}. */
export type Unit = typeof UNITS[number];

/** A date, a time or both, with no zone. Months count from 1 and hours go to 23. */
export type Moment = Partial<Record<Unit, number>>;

/** A calendar day. */
export type Day = Required<Pick<Moment, "year" | "month" | "day">>;

/** A number or word of a date as it is shown. `half` is 0 before noon and 1 after. */
export interface Part {
  readonly unit: Unit | "half";
  readonly number: number;
  readonly text: string;
}

const ISO = /^(?:(\d{4})-(\d\d)-(\d\d)(?:[T ](?=\d)|$))?(?:(\d\d?):(\d\d)(?::(\d\d))?)?$/;

/** Some locales write a time with full stops. That is told from a date by its place and its lack of a year. */
const TIME = /(\d\d?):(\d\d)(?::(\d\d))?|(?<=\d{4}\D*\s)(\d\d?)\.(\d\d)(?:\.(\d\d))?\s*$/;
const DOTTED_TIME = /^(\d\d?)\.(\d\d)(?:\.(\d\d))?$/;

/** Languages whose words are tried after the user's own, since a program can have a locale to itself. */
const LANGUAGES =
  "en de fr es pt it nl sv da nb fi pl cs sk hu ro hr sl lt lv et tr id el ru uk bg he ar hi th ja ko zh"
    .split(" ");

const DAY_LENGTH = 86_400_000;

/** Days since 1970. */
export function dayNumber({ year, month, day }: Day): number {
  return new Date(0).setUTCFullYear(year, month - 1, day) / DAY_LENGTH;
}

/** Whether the moment has a whole date. */
export function hasDay(moment: Moment | undefined): moment is Moment & Day {
  return moment?.year !== undefined && moment.month !== undefined && moment.day !== undefined;
}

/** How many months `to` lies after `from`. */
export function monthsBetween(from: Day, to: Day): number {
  return (to.year - from.year) * 12 + to.month - from.month;
}

/** Whether there is such a day and time. */
export function exists(moment: Moment): boolean {
  const { year = 2000, month = 1, day = 1, hour = 0, minute = 0, second = 0 } = moment;
  const date = new Date(dayNumber({ year, month, day }) * DAY_LENGTH);
  return date.getUTCMonth() === month - 1 && hour < 24 && minute < 60 && second < 60;
}

/** What `2021-03-14`, `09:30` or `2021-03-14T09:30` says, whether or not it {@link exists}. */
export function parseIso(text: string): Moment | undefined {
  const [whole, ...numbers] = ISO.exec(text.trim()) ?? [];
  if (!whole) return undefined;
  return Object.fromEntries(UNITS.flatMap((unit, at) => numbers[at] ? [[unit, Number(numbers[at])]] : []));
}

function plain(word: string): string {
  return word.normalize("NFKC").replace(/[.\s]/g, "").toLowerCase();
}

const vocabularies = new Map<string | undefined, Map<string, Omit<Part, "text">>>();

/** A locale's words for months, in every form, and for the halves of the day. */
function vocabulary(locale: string | undefined): Map<string, Omit<Part, "text">> {
  return vocabularies.getOrInsertComputed(locale, () => {
    const words = new Map<string, Omit<Part, "text">>();
    const add = (options: Intl.DateTimeFormatOptions, unit: "month" | "half", dates: number[]): void => {
      const format = new Intl.DateTimeFormat(locale, { ...options, calendar: "gregory", timeZone: "UTC" });
      for (const [at, date] of dates.entries()) {
        const word = format.formatToParts(date).find(({ type }) => type === "month" || type === "dayPeriod");
        if (word) words.set(plain(word.value), { unit, number: unit === "month" ? at + 1 : at });
      }
    };
    const months = Array.from({ length: 12 }, (_, month) => Date.UTC(2001, month, 15));
    for (const month of ["short", "long"] as const) {
      for (const day of [undefined, "numeric"] as const) add({ month, day }, "month", months);
    }
    add({ hour: "numeric", hour12: true }, "half", [9, 21].map((hour) => Date.UTC(2001, 0, 1, hour)));
    return words;
  });
}

/** The word of the text that stands for the unit. A weekday, which can look like a month, comes before it. */
export function wordFor(unit: "month" | "half", text: string): Part | undefined {
  const words = text.match(/\p{L}\.\s?\p{L}\.|[\p{L}\p{M}]+/gu) ?? [];
  for (const locale of words.length > 0 ? [undefined, ...LANGUAGES] : []) {
    for (const word of words.toReversed()) {
      const known = vocabulary(locale).get(plain(word));
      if (known?.unit === unit) return { ...known, text: word };
    }
  }
}

let localOrder: string[] | undefined;

/** The order in which the user's locale writes a date. */
export function usualOrder(): string[] {
  return localOrder ??= new Intl.DateTimeFormat().formatToParts(0).map(({ type }) => type)
    .filter((type) => type !== "literal");
}

function hasDotsInTime(): boolean {
  return /\d\.\d/.test(new Intl.DateTimeFormat(undefined, { timeStyle: "short" }).format(0));
}

function dateParts(text: string, dayFirst: boolean | undefined): Part[] {
  const numbers: string[] = [...text.match(/\d+/g) ?? []];
  const hasWord = numbers.length === 1 || numbers.length === 2;
  const month = hasWord ? wordFor("month", text) : undefined;
  const part = (unit: Unit, text: string): Part => ({ unit, number: Number(text), text });
  let yearAt = numbers.findIndex((digits) => digits.length === 4 || Number(digits) > 31);
  if (yearAt < 0 && numbers.length === (month ? 2 : 3)) {
    yearAt = usualOrder()[0] === "year" ? 0 : numbers.length - 1;
  }
  const year = yearAt < 0 ? [] : numbers.splice(yearAt, 1).map((digits) => part("year", digits));
  const [first, second] = numbers;
  if (first === undefined) return [...year, ...month ? [month] : []];
  if (month) return [...year, month, part("day", first)];
  if (second === undefined) return [...year, part(year.length > 0 ? "month" : "day", first)];
  const leads = Number(first) > 12 ||
    (Number(second) <= 12 && (dayFirst ?? (yearAt !== 0 && usualOrder()[0] === "day")));
  return [...year, part("month", leads ? second : first), part("day", leads ? first : second)];
}

/**
 * The parts of a date or time as a control shows it, the largest first. `dayFirst` settles `3/4/2021`; without it,
 * the user's locale does.
 */
export function partsOf(shown: string, dayFirst?: boolean): Part[] {
  const text = shown.replace(/\p{Cf}/gu, "").trim();
  const [time = "", ...digits] = TIME.exec(text) ?? (hasDotsInTime() ? DOTTED_TIME.exec(text) : null) ?? [];
  const clock = digits.filter(Boolean)
    .map((text, at): Part => ({ unit: UNITS[3 + at] ?? "second", number: Number(text), text }));
  const rest = text.replace(time, " ");
  const half = time ? wordFor("half", rest) : undefined;
  return [
    ...dateParts(half ? rest.replace(half.text, " ") : rest, dayFirst),
    ...clock,
    ...half ? [half] : [],
  ];
}

/** Whether the text has its day before its month, if it tells: `14/3/2021` does and `4/3/2021` does not. */
export function hasDayFirst(shown: string): boolean | undefined {
  const [asFirst, asSecond] = [true, false].map((guess) => partsOf(shown, guess));
  const day = asFirst?.find(({ unit }) => unit === "day");
  const month = asFirst?.find(({ unit }) => unit === "month");
  const isSure = day && month && /\d/.test(month.text) && day.number > 12 &&
    asSecond?.some(({ unit, number }) => unit === "day" && number === day.number);
  return isSure ? new RegExp(`(?<!\\d)${day.text}\\D+${month.text}(?!\\d)`).test(shown) : undefined;
}

/** The moment that the parts spell. A year of two digits stays as it is. */
export function momentOf(parts: readonly Part[]): Moment {
  const { half, ...moment }: Moment & { half?: number } = Object.fromEntries(
    parts.map(({ unit, number }) => [unit, number]),
  );
  return half === undefined ? moment : { ...moment, hour: (moment.hour ?? 0) % 12 + half * 12 };
}

/** Whether `shown` has every part of `wanted`. Seconds that are zero need not be shown. */
export function agrees(shown: Moment, wanted: Moment): boolean {
  return UNITS.every((unit) => {
    const [has, needs] = [shown[unit], wanted[unit]];
    return needs === undefined || has === needs || (unit === "year" && has === needs % 100) ||
      (unit === "second" && needs === 0 && has === undefined);
  });
}

/** Whether the text can be read as that moment, with its parts in any usual order. */
export function showsMoment(text: string, wanted: Moment): boolean {
  const yearFirst = text.replace(
    /^\d\d(?!\d)/,
    (digits) => Number(digits) === (wanted.year ?? NaN) % 100 ? `${wanted.year}` : digits,
  );
  return [text, yearFirst].some((reading) =>
    [true, false].some((dayFirst) => agrees(momentOf(partsOf(reading, dayFirst)), wanted))
  );
}
