/** From the bytes of a text file that a spreadsheet saved to its cells. */
import { parse } from "csv-parse/sync";
import sniffEncoding from "html-encoding-sniffer";
// @ts-types="@types/papaparse"
import Papa from "papaparse";
import { DeskError } from "../../../domain/errors.ts";
import { withNewlines, word } from "../../../domain/text.ts";
import { isRecord } from "../../../tools/arguments.ts";
import { headerIndex, TOP_ROWS } from "./header.ts";
import { fileFault, type Grid, isFilled, type IsWanted, tooManyRows, WORKSHEET_ROWS } from "./sheet.ts";

/** What programs put between cells, depending on the region and the format. */
const SEPARATORS = [",", ";", "\t", "|"];

/** Characters that are taken to hold the header and the first rows. */
const TOP_CHARACTERS = 1_000_000;

function requireEncoding(encoding: string): void {
  try {
    new TextDecoder(encoding);
  } catch {
    throw new DeskError(
      "invalid",
      `--encoding does not know ${
        word(encoding)
      }. Give a name such as windows-1252, windows-1251, shift_jis or gbk.`,
    );
  }
}

/** The file's text, with `\n` for each line break. A byte-order mark overrules `encoding`. */
export function textOfCsv(path: string, bytes: Uint8Array, encoding = "utf-8"): string {
  requireEncoding(encoding);
  const name = sniffEncoding(bytes, { xml: true, transportLayerEncodingLabel: encoding });
  try {
    const text = new TextDecoder(name, { fatal: true }).decode(bytes);
    if (!text.includes("\0")) return withNewlines(text);
  } catch {
    // The message below names the cause.
  }
  throw fileFault(
    path,
    `This is not ${name} text, so it is probably in a legacy code page. In Excel, use Save As and choose ` +
      '"CSV UTF-8", or name its encoding, as in --encoding windows-1252.',
  );
}

/** Up to `most` records, empty ones included, so that the first is the spreadsheet's row 1. `padded` drops leading spaces. */
export function recordsOf(
  path: string,
  text: string,
  separator: string,
  { most, padded = false }: { most?: number; padded?: boolean } = {},
): string[][] {
  try {
    return parse(text, {
      delimiter: separator,
      record_delimiter: "\n",
      relax_column_count: true,
      relax_quotes: true,
      ltrim: padded,
      to: most,
    });
  } catch (thrown) {
    // The library's message would quote a cell, which may be a password.
    const row = isRecord(thrown) && typeof thrown.records === "number" ? thrown.records + 1 : 1;
    throw fileFault(
      path,
      `Row ${row} opens a quote that is never closed. Close it, or save the file again from Excel.`,
    );
  }
}

/** The lines from the header on. A title above it says nothing of how the table is written. */
function tableLines(text: string, isWanted: IsWanted): string[] {
  const lines = text.slice(0, TOP_CHARACTERS).split("\n", 2 * TOP_ROWS);
  return lines.slice(headerIndex(lines.map((line) => line.replaceAll('"', "").split(/[,;\t|]/)), isWanted));
}

/** The separator of a table. If the header has none, it has one column, and any that no cell holds will do. */
function separatorOf(lines: readonly string[], text: string): string {
  const header = lines[0]?.replace(/"[^"]*"/g, "") ?? "";
  const delimitersToGuess = SEPARATORS.filter((one) => header.includes(one));
  if (delimitersToGuess.length > 1) {
    return Papa.parse(lines.join("\n"), { delimitersToGuess, skipEmptyLines: "greedy" }).meta.delimiter;
  }
  return delimitersToGuess[0] ?? SEPARATORS.find((one) => !text.includes(one)) ?? "\t";
}

/** Reads CSV as spreadsheets save it. Every cell stays the text that it is. */
export function csvGrid(path: string, whole: string, isWanted: IsWanted): Grid {
  const [declaration = "", declared] = /^"?sep=(.)"?[,;\t ]*\n/i.exec(whole) ?? [];
  // A chat gives a table in a code fence.
  const text = whole.slice(declaration.length).replace(/^```\w*(\n.*\n)```\s*$/s, "$1");
  const lines = tableLines(text, isWanted);
  const separator = declared ?? separatorOf(lines, text);
  // A space follows each separator of a table that was typed: `Name, Town`.
  const seconds = lines.flatMap((line) => line.replace(/"[^"]*"/g, "").split(separator)[1] || []);
  const padded = seconds.length > 0 && seconds.every((cell) => cell.startsWith(" "));
  const records = recordsOf(path, text, separator, { most: WORKSHEET_ROWS + 1, padded });
  if (records.length > WORKSHEET_ROWS) throw tooManyRows(path);
  const rows = records.map((cells, at) => ({ number: at + 1, cells })).filter(({ cells }) => isFilled(cells));
  return { rows, separator };
}
