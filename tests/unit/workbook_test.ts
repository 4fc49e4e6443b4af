import { Buffer } from "node:buffer";
import { createHash } from "node:crypto";
import { zipSync } from "fflate";
import { parseSheet } from "../../src/api/replay/sheets/read_sheet.ts";
import { assert } from "../support/assert.ts";
import { number, row, workbook } from "../support/workbook.ts";

const isWanted = (header) => /^(name|amount)$/i.test(header);
const read = (bytes, sheet?) => parseSheet({ each: "rows.xlsx", sheet }, bytes, isWanted);
const cellsOf = (bytes, sheet?) => read(bytes, sheet).rows.map(({ cells }) => cells);
const HEADER = row(["Name", "Amount"]);

/** Excel shows numbers in the user's locale. */
const inLocale = { ignore: (1234.5).toLocaleString() !== "1,234.5" };

Deno.test(
  "a cell arrives as Excel shows it, but a date is a date and a long number keeps its digits",
  inLocale,
  () => {
    const cases = [
      ["8400", 4, "8,400.00"],
      ["0.30000000000000004", 0, "0.3"],
      ["7", "00000", "00007"],
      ["0.15", 9, "15%"],
      ["-250", '#,##0.00 "€";(#,##0.00)', "(250.00)"],
      ["123456789012345", 0, "123456789012345"],
      ["1.23456789012345E+17", 11, "123456789012345000"],
      ["1.0000000000000001E-7", 0, "0.0000001"],
      ["44737", 14, "2022-06-25"],
      ["44737", 17, "2022-06-25"],
      ["44737.604166666664", 22, "2022-06-25 14:30"],
      ["44737.9999999", "[$-407]dd.mm.yyyy hh:mm", "2022-06-26 00:00"],
      ["0.39583333333333331", 20, "9:30"],
      ["12", ";;;", "12"],
    ];
    const rows = cases.map(([value], at) => row([number(value, at + 1), "a"]));
    const bytes = workbook([{ rows: [row(["Amount", "Name"]), ...rows] }], {
      formats: cases.map(([, format]) => format),
    });
    assert.deepEqual(cellsOf(bytes).map(([cell]) => cell), cases.map(([, , shown]) => shown));
  },
);

Deno.test("both date systems give the same day", () => {
  for (const [serial, from1904] of [[44737, false], [43275, true]]) {
    const bytes = workbook([{ rows: [HEADER, row(["a", number(serial, 1)])] }], { formats: [14], from1904 });
    assert.deepEqual(cellsOf(bytes), [["a", "2022-06-25"]]);
  }
});

Deno.test("texts, formulas and merged cells are read under a title", () => {
  const rows = [
    row(["Invoices of March"], 'r="1"'),
    row(['<c r="B3" t="s"><v>0</v></c>', "Amount"], 'r="3"'),
    row(['<c r="B4" t="s"><v>1</v></c>', "<c><f>2*3</f><v>6</v></c>"]),
    row(['<c r="C5" t="str"><f>A1</f><v>R&amp;D</v></c>']),
    row(['<c r="B6" t="inlineStr"><is><t>two_x000D_\nlines</t></is></c>', '<c t="b"><v>1</v></c>']),
    row(['<c r="B7" t="str"><f>""</f><v></v></c>']),
  ];
  const strings = [
    "<t>Name</t>",
    '<r><t>東</t></r><r><rPr><b/></rPr><t>京</t></r><rPh sb="0" eb="2"><t>トウキョウ</t></rPh>',
  ];
  const sheet = read(
    workbook([{ rows, after: '<mergeCells><mergeCell ref="B4:B5"/></mergeCells>' }], { strings }),
  );
  assert.deepEqual(sheet.columns, ["Name", "Amount"]);
  assert.deepEqual(sheet.rows.map(({ number, cells }) => [number, ...cells]), [
    [4, "東京", "6"],
    [5, "東京", "R&D"],
    [6, "two\nlines", "TRUE"],
  ]);
});

Deno.test("the sheet is the named one, or the only visible one that has data", () => {
  const sheet = (name, state?) => ({ name, state, rows: [HEADER, row([name, "1"])] });
  const empty = { name: "Empty", rows: [] };
  assert.deepEqual(cellsOf(workbook([empty, sheet("March"), sheet("Lists", "hidden")])), [["March", "1"]]);
  const two = workbook([sheet("March"), sheet("April")]);
  assert.deepEqual(cellsOf(two, "april"), [["April", "1"]]);
  assert.throws(() => cellsOf(two), /Several sheets have data: "March", "April"\. Name one with --sheet/);
  assert.throws(() => cellsOf(two, "Mach"), /no sheet "Mach"\. Did you mean March/);
});

Deno.test("a workbook that cannot be read as meant is refused with its cause", () => {
  const withRow = (...args) => workbook([{ rows: [HEADER, row(["a", "1"]), row(...args)] }]);
  const whole = withRow(["b", "2"]);
  // The size of the part once unpacked, as the directory at the end of the file declares it.
  const noise = Buffer.concat(
    Array.from({ length: 8_000 }, (_, at) => createHash("sha256").update(`${at}`).digest()),
  );
  const bomb = Buffer.from(zipSync({ "_rels/.rels": noise }));
  bomb.writeUInt32LE(200_000_001, bomb.lastIndexOf("PK\x01\x02") + 24);
  for (
    const [bytes, expected] of [
      [withRow(["b", "2"], 'hidden="1"'), /Row 3 is hidden or filtered out/],
      [withRow(["b", '<c r="B3" t="e"><f>1/0</f><v>#DIV/0!</v></c>']), /Cell B3 holds the error #DIV\/0!/],
      [withRow(["b", '<c r="B3"><f>1+1</f><v/></c>']), /Cell B3 has a formula that was never calculated/],
      [withRow(['<c t="s"><v>9</v></c>']), /damaged/],
      [withRow(["<c>"]), /damaged/],
      [whole.slice(0, -40), /damaged/],
      [bomb, /over 200 MB once unpacked/],
      [zipSync({ "content.xml": new Uint8Array(1) }), /no \.xlsx workbook/],
      [Buffer.from("d0cf11e0a1b11ae1", "hex"), /password, or is in the old \.xls format/],
    ]
  ) assert.throws(() => cellsOf(bytes), expected);
  assert.equal(
    cellsOf(withRow(["b", "2", '<c t="e"><v>#N/A</v></c>'])).length,
    2,
    "no step uses that column",
  );
});

Deno.test("a line of totals is no record, and a record that looks like one is", () => {
  const names = (text) => cellsOf(Buffer.from(text)).map(([name]) => name).join();
  const TWO = "Name,Amount\nA,10\nB,20.50\n";
  const THREE = "Name,Town,Amount\nA,X,10\nB,Y,20\n";
  for (
    const text of [
      `${TWO}Total,30.50`,
      `${TWO}\nGrand total:,"30.50 €"`,
      `${TWO},30.5`,
      `${THREE}Summe,,31`,
      `${THREE}Total March,,30`,
      `${THREE}Total,,30\n\nPrinted by accounts,,`,
      "Name,Town,Amount\nA,X,10\nX Total,,10\nName,Town,Amount\nB,Y,20\nY Total,,20\nGrand Total,,30",
    ]
  ) assert.equal(names(text), "A,B", text);
  assert.equal(names(`${TWO}C,30.50`), "A,B,C");
  assert.equal(names(`${THREE}Total,Paris,7`), "A,B,Total");
  assert.equal(names(`${THREE}C,,7`), "A,B,C");
  assert.throws(() => names(`${TWO}Total,99`), /Row 4 may be a line of totals/);
  const summed = workbook([{
    rows: [HEADER, row(["a", number(1)]), row(['<c r="B3"><f>SUM(B2:B2)</f><v>1</v></c>'])],
  }]);
  assert.deepEqual(read(summed).notes, ["Row 3 is left out as a line of totals."]);
});
