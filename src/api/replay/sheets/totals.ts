/** Tells the records of a sheet from the lines of totals, of units and the notes that reports put among them. */
import { isBlank } from "../../../domain/values/cells.ts";
import { DECIMAL_MARKS, readNumber } from "../../../domain/values/written_numbers.ts";
import { fileFault, type GridRow, leftOut } from "./sheet.ts";

const WORDS =
  "(?:grand |sub-? ?|sous-)?tota(?:l|ls|le|les|al|lt|ux)|sum|summ[ae]|(?:gesamt|zwischen|end)summe|gesamt(?:ergebnis|betrag)?|" +
  "ergebnis|insgesamt|somm[ae]|soma|suma|razem|celkem|spolu|összesen|yhteensä|i alt|toplam|итого|всего|разом|合計|合计|总计|합계";
const IS_LABEL = new RegExp(`^\\P{L}*(?:${WORDS})\\P{L}*$`, "iu");
const HAS_LABEL = new RegExp(`(?<!\\p{L})(?:${WORDS})(?!\\p{L})`, "iu");

/** Records above a row that are looked at to see which columns a record always fills. */
const LOOKED_AT = 200;

/** Rows at the end of a sheet that can be totals or notes without saying so. */
const CLOSING_ROWS = 3;

function numberIn({ cells, numbers }: GridRow, at: number, mark: "." | ","): number {
  return numbers?.[at] ?? Number(readNumber(cells[at] ?? "", mark));
}

/** Whether one of the row's numbers is the sum of the cells above it. */
function addsUp(row: GridRow, above: readonly GridRow[]): boolean {
  return row.cells.some((_, at) =>
    DECIMAL_MARKS.some((mark) => {
      const total = numberIn(row, at, mark);
      if (!total) return false;
      const sum = above.reduce((sum, other) => sum + (numberIn(other, at, mark) || 0), 0);
      return Math.abs(sum - total) < 0.0101;
    })
  );
}

/** How many columns the row leaves blank that the records above all fill. */
function gapsIn({ cells }: GridRow, above: readonly GridRow[]): number {
  const sample = above.slice(-LOOKED_AT);
  return cells.filter((cell, at) => isBlank(cell) && sample.every((row) => !isBlank(row.cells[at] ?? "")))
    .length;
}

/** Whether the row under the header has only such texts as `$` or `kg`, above columns of numbers. */
function namesUnits(row: GridRow, below: readonly GridRow[]): boolean {
  const isUnit = (cell: string, at: number): boolean => {
    const filled = below.filter(({ cells }) => !isBlank(cells[at] ?? ""));
    return !/\d/.test(cell) && filled.length > 0 &&
      filled.every((other) => DECIMAL_MARKS.some((mark) => !Number.isNaN(numberIn(other, at, mark))));
  };
  return gapsIn(row, below) > 0 && row.cells.every((cell, at) => isBlank(cell) || isUnit(cell, at));
}

/** What a row is. `group` is where the records since the last subtotal begin. */
function kindOf(
  row: GridRow,
  { above, group, closes }: { above: readonly GridRow[]; group: number; closes: boolean },
): "record" | "totals" | "note" | "doubtful" {
  if (above.length === 0) return "record";
  const labelled = row.cells.some((cell) => HAS_LABEL.test(cell));
  if (!labelled && !closes && !row.sums) return "record";
  const filled = [...row.cells.keys()].filter((at) => !isBlank(row.cells[at] ?? ""));
  const texts = filled.filter((at) => DECIMAL_MARKS.every((mark) => Number.isNaN(numberIn(row, at, mark))))
    .map((at) => row.cells[at] ?? "");
  const gaps = gapsIn(row, above);
  if (row.sums && (labelled || gaps > 0)) return "totals";
  const isSum = (): boolean => addsUp(row, above.slice(group)) || (group > 0 && addsUp(row, above));
  const bare = texts.length === 1 && IS_LABEL.test(texts[0] ?? "");
  if (labelled && (bare || gaps > 0 || (texts.length === 1 && above.length > 1)) && isSum()) return "totals";
  if (bare && gaps > 0) return "totals";
  if (!closes) return "record";
  if (bare && filled.length > 1) return "doubtful";
  const isApart = row.number > (above.at(-1)?.number ?? 0) + 1;
  if (isApart && gaps > 0 && filled.length === 1 && texts.length === 1) return gaps > 1 ? "note" : "doubtful";
  if (gaps === 0 || texts.length > 1 || above.length < 2 || !isSum()) return "record";
  return texts.length === 0 && isBlank(row.cells[0] ?? "") ? "totals" : "doubtful";
}

/** The rows that are records, and a note on each kind of the others. Throws at a row that could be either. */
export function withoutTotals(
  path: string,
  rows: readonly GridRow[],
): { records: GridRow[]; notes: string[] } {
  const records: GridRow[] = [];
  const left: Record<"totals" | "note" | "units", number[]> = { totals: [], note: [], units: [] };
  let group = 0;
  for (const [at, row] of rows.entries()) {
    const next = rows[at + 1];
    const closes = !next || (at >= rows.length - CLOSING_ROWS && next.number > row.number + 1);
    const kind = at === 0 && next && namesUnits(row, rows.slice(1, LOOKED_AT))
      ? "units"
      : kindOf(row, { above: records, group, closes });
    if (kind === "doubtful") {
      throw fileFault(
        path,
        `Row ${row.number} may be a line of totals or a note. Delete it or, if it is a record, move it to the top.`,
      );
    }
    if (kind === "record") records.push(row);
    else {
      left[kind].push(row.number);
      group = records.length;
    }
  }
  return {
    records,
    notes: [
      ...leftOut(left.units, "a line of units"),
      ...leftOut(left.totals, "a line of totals"),
      ...leftOut(left.note, "a note under the table"),
    ],
  };
}
