/** Makes `.xlsx` files from the XML of their sheets, with the parts that ECMA-376 asks for. */
import { strToU8, zipSync } from "fflate";

const MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";
const RELATED = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

const relationships = (list) =>
  `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">${
    list.map(([type, target], at) =>
      `<Relationship Id="r${at}" Type="${RELATED}/${type}" Target="${target}"/>`
    ).join("")
  }</Relationships>`;

/** A cell that holds a text of its own. */
export const inline = (text) => `<c t="inlineStr"><is><t xml:space="preserve">${text}</t></is></c>`;

/** A cell that holds a number, in the style with this place among `formats`, counted from 1. */
export const number = (value, style = 0) => `<c s="${style}"><v>${value}</v></c>`;

/** A row of cells, where a text that is no XML is {@link inline}. */
export const row = (cells, attributes = "") =>
  `<row ${attributes}>${cells.map((cell) => cell.startsWith("<") ? cell : inline(cell)).join("")}</row>`;

/** `sheets` have `rows`, and perhaps a `name`, a `state` and XML `after` them. A format is a pattern or a built-in id. */
export function workbook(sheets, { strings = [], formats = [], from1904 = false } = {}): Uint8Array {
  const ids = formats.map((format, at) => typeof format === "number" ? format : 164 + at);
  const custom = formats.map((format, at) =>
    typeof format === "number"
      ? ""
      : `<numFmt numFmtId="${ids[at]}" formatCode="${format.replaceAll('"', "&quot;")}"/>`
  );
  const parts = {
    "_rels/.rels": relationships([["officeDocument", "xl/workbook.xml"]]),
    "xl/_rels/workbook.xml.rels": relationships([
      ...sheets.map((_, at) => ["worksheet", `${at % 2 ? "/xl/" : ""}worksheets/sheet${at}.xml`]),
      ["sharedStrings", "sharedStrings.xml"],
      ["styles", "styles.xml"],
    ]),
    "xl/workbook.xml":
      `<workbook xmlns="${MAIN}" xmlns:r="${RELATED}"><workbookPr date1904="${+from1904}"/><sheets>${
        sheets.map(({ name = "Sheet1", state = "visible" }, at) =>
          `<sheet name="${name}" state="${state}" r:id="r${at}"/>`
        ).join("")
      }</sheets></workbook>`,
    "xl/sharedStrings.xml": `<sst xmlns="${MAIN}">${
      strings.map((runs) => `<si>${runs}</si>`).join("")
    }</sst>`,
    "xl/styles.xml": `<styleSheet xmlns="${MAIN}"><numFmts>${custom.join("")}</numFmts>` +
      `<cellStyleXfs><xf numFmtId="9"/></cellStyleXfs>` +
      `<cellXfs>${[0, ...ids].map((id) => `<xf numFmtId="${id}"/>`).join("")}</cellXfs></styleSheet>`,
    ...Object.fromEntries(sheets.map(({ rows, after = "" }, at) => [
      `xl/worksheets/sheet${at}.xml`,
      `<worksheet xmlns="${MAIN}"><sheetData>${rows.join("")}</sheetData>${after}</worksheet>`,
    ])),
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])));
}
