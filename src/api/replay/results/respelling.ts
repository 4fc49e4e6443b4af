/** What a spreadsheet changes in a cell when it opens a CSV file and saves it again. */
import { likelyOrders, readMoment } from "../../../domain/values/written_dates.ts";
import { DECIMAL_MARKS, readNumber } from "../../../domain/values/written_numbers.ts";
import { trimmed } from "./records.ts";

/** A spreadsheet shortens a number from here on, to as few as three digits: `1.23E+11`. */
const SHORTENED_FROM = 1e11;

/** One spelling for `8,400.00` and `8400`, or `06/25/2022` and `6/25/2022`. Cells that can mean different things differ. */
export function canonical(cell: string): string {
  const text = trimmed(cell);
  if (/^\d\d?([-./])\d\d?\1\d{4}$/.test(text)) return text.split(/\D/).map(Number).join("/");
  if (!/^-?[1-9][\d.,]*$/.test(text)) return text;
  const [number, ...others] = new Set(DECIMAL_MARKS.flatMap((mark) => readNumber(text, mark) ?? []));
  return number === undefined || others.length > 0 ? text : number;
}

/** The same for a cell and any respelling of it, and for some other cells too: `007` and `7`, or 5 June and 6 May. */
export function blurred(cell: string): string {
  const text = trimmed(cell);
  if (!/\d/.test(text)) return text.toLowerCase();
  const plain = Number(text.replace(",", "."));
  if (Math.abs(plain) >= SHORTENED_FROM) return plain.toExponential(2);
  const number = DECIMAL_MARKS.map((mark) => readNumber(text, mark)).find(Boolean);
  if (number) return number.replace(".", "").replace(/(?<=\d)0+$/, "");
  const { year = 0, month = 0, day = 0, hour = 0, minute = 0 } =
    likelyOrders().map((order) => readMoment(text, order)).find(Boolean) ?? {};
  const time = hour * 60 + minute;
  return year || time ? [year, Math.min(month, day), Math.max(month, day), time].join() : text.toLowerCase();
}

/** A respelling changes a cell's shape. Two cells of one shape, such as `0005` and `0050`, are the same or really differ. */
export function shapeOf(cell: string): string {
  return trimmed(cell).replace(/\d/g, "0");
}

/** Whether one cell can be what a spreadsheet made of the other. */
export function mayBeRespelt(one: string, other: string): boolean {
  if (trimmed(one) === trimmed(other)) return true;
  return shapeOf(one) !== shapeOf(other) && blurred(one) === blurred(other) && isSameSize(one, other);
}

/** `blurred` drops a number's scale, since `8.400` has two. */
function isSameSize(one: string, other: string): boolean {
  const [these = [], those = []] = [one, other].map((cell) =>
    DECIMAL_MARKS.flatMap((mark) => readNumber(cell, mark) ?? [])
  );
  return these.length === 0 || those.length === 0 || these.some((number) => those.includes(number));
}
