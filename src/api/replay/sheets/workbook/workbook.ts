/** Chooses the sheet of an `.xlsx` file, and reads it. */
import { didYouMean } from "../../../../domain/near_names.ts";
import { sameName } from "../../../../domain/plain_name.ts";
import { listed, quote } from "../../../../domain/text.ts";
import { fileFault, type Grid } from "../sheet.ts";
import { Formats } from "./formats.ts";
import { Package } from "./package.ts";
import { isSet, richTexts, worksheetRows } from "./worksheet.ts";

interface Worksheet {
  readonly name: string;
  readonly part: string;
  readonly hidden: boolean;
}

function named(path: string, sheets: readonly Worksheet[], name: string): Worksheet {
  const sheet = sheets.find((one) => one.name === name) ?? sheets.find((one) => sameName(one.name, name));
  if (sheet) return sheet;
  const names = sheets.map((one) => one.name);
  throw fileFault(path, `It has no sheet ${quote(name)}.${didYouMean(name, names)} It has ${listed(names)}.`);
}

/** The cells of the sheet with this name, or of the only visible one that has any. */
export function workbookGrid(path: string, bytes: Uint8Array, name?: string): Grid {
  const book = new Package(path, bytes);
  const main = book.relationships("").find(({ type }) => type === "officeDocument")?.part;
  const related = main?.endsWith(".xml") ? book.relationships(main) : [];
  if (!main || !related.some(({ type }) => type === "worksheet")) {
    throw fileFault(
      path,
      'This is no .xlsx workbook. In Excel, use Save As and choose .xlsx or "CSV UTF-8".',
    );
  }
  const partOf = (wanted: string): string | undefined => related.find(({ type }) => type === wanted)?.part;
  const sheets: Worksheet[] = [];
  let from1904 = false;
  book.visit(main, {
    open(element, { date1904, id, name = "", state = "visible" }) {
      if (element === "workbookPr") from1904 ||= isSet(date1904);
      const part = element === "sheet" &&
        related.find((one) => one.id === id && one.type === "worksheet")?.part;
      if (part) sheets.push({ name, part, hidden: state !== "visible" });
    },
  });
  const strings: string[] = [];
  const stringsPart = partOf("sharedStrings");
  if (stringsPart) book.visit(stringsPart, richTexts("si", (text) => strings.push(text)));
  const formats = new Formats(book, { part: partOf("styles"), from1904 });
  const candidates = name === undefined
    ? sheets.filter(({ hidden }) => !hidden)
    : [named(path, sheets, name)];
  const filled = candidates.map((sheet) => ({
    ...sheet,
    rows: worksheetRows(book, sheet.part, { strings, formats }),
  }))
    .filter(({ rows }) => rows.length > 0);
  if (filled.length > 1) {
    const names = listed(filled.map((sheet) => sheet.name));
    throw fileFault(path, `Several sheets have data: ${names}. Name one with --sheet.`);
  }
  return { name: filled[0]?.name, rows: filled[0]?.rows ?? [], decimalMark: formats.decimalMark };
}
