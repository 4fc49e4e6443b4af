/** What a spreadsheet's cells mean: one at a time, and as a column that is written one way throughout. */
import { agrees } from "./dates.ts";
import { type DateOrder, likelyOrders, readMoment } from "./written_dates.ts";
import { DECIMAL_MARKS, readNumber } from "./written_numbers.ts";

/** Marks, and the words for yes and true that spreadsheets and people use in the larger languages. */
const TICKED =
  /^(x|✓|✔|☑|☒|✅|1|y|j|yes|true|on|checked|selected|ja|wahr|waar|sant|sand|oui|vrai|s[iíì]|sim|verdadero|verdadeiro|vero|tak|prawda|ano|pravda|igen|evet|kyllä|tosi|да|истина|так|是|はい)$/i;
const UNTICKED =
  /^(-|–|☐|0|n|no|false|off|unchecked|nein|falsch|nee|onwaar|nej|nei|falskt?|non|faux|não|falso|nie|fałsz|ne|nepravda|nem|hayır|ei|epätosi|нет|ложь|ні|否|いいえ)$/i;

/** Whether a cell holds nothing that can be seen. */
export function isBlank(cell: string): boolean {
  return !/[^\s\p{Cf}]/u.test(cell);
}

/** Whether a cell says yes or no. Nothing if it says neither. */
export function readTick(cell: string): boolean | undefined {
  const text = cell.replace(/\ufe0f/g, "").trim();
  return TICKED.test(text) ? true : UNTICKED.test(text) ? false : undefined;
}

/** How a column is written, or the cells that leave it open: one that can be read two ways, or two that disagree. */
export type Settled<Way> =
  | { readonly way: Way; readonly doubt?: undefined }
  | { readonly way?: undefined; readonly doubt: readonly number[] };

/** The one of `ways` in which all the cells are written. A cell that cannot be read in any has no say. */
export function settleColumn<Way>(
  cells: readonly string[],
  ways: readonly Way[],
  read: (cell: string, way: Way) => string | undefined,
): Settled<Way> {
  let open = ways;
  let deciding = 0;
  const readings = new Map<string, (string | undefined)[]>();
  const readingsOf = (cell: string, among: readonly Way[]): (string | undefined)[] => {
    const all = readings.getOrInsertComputed(cell, () => ways.map((way) => read(cell, way)));
    return among.map((way) => all[ways.indexOf(way)]);
  };
  for (const [at, cell] of cells.entries()) {
    if (readingsOf(cell, ways).every((reading) => reading === undefined)) continue;
    const fitting = open.filter((way) => readingsOf(cell, [way])[0] !== undefined);
    if (fitting.length === 0) return { doubt: [deciding, at] };
    if (fitting.length < open.length) [open, deciding] = [fitting, at];
  }
  const unsure = cells.findIndex((cell) => new Set(readingsOf(cell, open)).size > 1);
  const [way] = open;
  return unsure >= 0 || way === undefined ? { doubt: [unsure] } : { way };
}

function plain(text: string): string {
  return text.normalize().replace(/\s+/g, " ").trim();
}

/** Whether a cell and a control's value can be the same text, number, date or tick, however each is written. */
export function cellMeans(cell: string, value: string): boolean {
  if (plain(cell) === plain(value)) return true;
  if (/^(un)?checked$/.test(value)) return readTick(cell) === (value === "checked");
  const numbers = (text: string): string[] => DECIMAL_MARKS.flatMap((mark) => readNumber(text, mark) ?? []);
  if (numbers(cell).some((number) => numbers(value).includes(number))) return true;
  const moments = (text: string) =>
    likelyOrders().flatMap((order: DateOrder) => readMoment(text, order) ?? []);
  return moments(cell).some((written) =>
    moments(value).some((shown) => agrees(shown, written) || agrees(written, shown))
  );
}
