/** Dates and times as people and spreadsheets write them in a cell. Unlike `partsOf`, this never guesses a part. */
import { exists, type Moment, momentOf, partsOf, usualOrder, wordFor } from "./dates.ts";

/** The order in which a date has its day, month and year. */
export type DateOrder = "dmy" | "mdy" | "ymd";

const TIME = /(?:^|[\sT,]+)(\d\d?:\d\d(?::\d\d)?)(?:\.0+)?\s*([\p{L}. ]{0,6})$/u;
const IN_DIGITS = /^(\d{1,4})\s?[-./ 年년]\s?(\d\d?)\s?[-./ 月월]\s?(\d{1,4})[.日일]?$/;
const COMPACT = /^((?:19|20)\d\d)(\d\d)(\d\d)$/;

/** The orders that a column of dates is tried in. `22/06/25` starts with its year only where that is the custom. */
export function likelyOrders(): DateOrder[] {
  return usualOrder()[0] === "year" ? ["dmy", "mdy", "ymd"] : ["dmy", "mdy"];
}

/** The order that a format such as `d.m.y` or `MM/DD/YYYY` says. */
export function orderOfFormat(format: string): DateOrder | undefined {
  const letters = format.toLowerCase().replace(/[-./\s]/g, "").replace(/(.)\1+/g, "$1");
  return (["dmy", "mdy", "ymd"] as const).find((order) => order === letters);
}

/** Excel and Windows put two-digit years from 30 to 49 in different centuries, so those are not read. */
function fullYear(digits: string): number | undefined {
  const year = Number(digits);
  if (digits.length === 4) return year;
  if (digits.length !== 2) return undefined;
  return year < 30 ? 2000 + year : year >= 50 ? 1900 + year : undefined;
}

function dayOf(year = "", month = "", day = ""): Moment | undefined {
  const full = fullYear(year);
  return full && day.length <= 2 ? { year: full, month: Number(month), day: Number(day) } : undefined;
}

function readDay(text: string, order: DateOrder): Moment | undefined {
  const [, first, second, third] = IN_DIGITS.exec(text) ?? COMPACT.exec(text) ?? [];
  if (first !== undefined) {
    if (first.length === 4 || order === "ymd") return dayOf(first, second, third);
    return order === "dmy" ? dayOf(third, second, first) : dayOf(third, first, second);
  }
  const [one, other, ...more] = text.match(/\d+/g) ?? [];
  const month = one && other && more.length === 0 ? wordFor("month", text) : undefined;
  if (!month) return undefined;
  const yearLeads = one?.length === 4 || (order === "ymd" && other?.length !== 4);
  return yearLeads ? dayOf(one, `${month.number}`, other) : dayOf(other, `${month.number}`, one);
}

/** The whole date, the time, or both, that a cell holds. Nothing if a part is missing, or there is no such day. */
export function readMoment(cell: string, order: DateOrder): Moment | undefined {
  const text = cell.normalize("NFKC").replace(/\p{Cf}/gu, "").trim();
  const [clock = "", digits, half = ""] = TIME.exec(text) ?? [];
  if (half.trim() && !wordFor("half", half)) return undefined;
  const date = text.slice(0, text.length - clock.length);
  const day = date ? readDay(date, order) : digits ? {} : undefined;
  const moment = day && { ...day, ...digits && momentOf(partsOf(`${digits} ${half}`)) };
  return moment && exists(moment) ? moment : undefined;
}

function twoDigits(number = 0): string {
  return `${number}`.padStart(2, "0");
}

/** `2021-03-14`, `09:30` or `2021-03-14T09:30:15`. Seconds that are zero are left out. */
export function formatIso({ year, month, day, hour, minute, second }: Moment): string {
  const date = year === undefined ? [] : [`${year}-${twoDigits(month)}-${twoDigits(day)}`];
  const time = hour === undefined ? [] : [[hour, minute, ...second ? [second] : []].map(twoDigits).join(":")];
  return [...date, ...time].join("T");
}

/** The day in a format such as `d.m.y`, with two digits for day and month, and four for the year unless it is `yy`. */
export function formatDay({ year = 0, month, day }: Moment, format: string): string {
  return format.toLowerCase().replace(/d+|m+|y+/g, (part) => {
    if (part.startsWith("y")) return part === "yy" ? twoDigits(year % 100) : `${year}`;
    return twoDigits(part.startsWith("d") ? day : month);
  });
}
