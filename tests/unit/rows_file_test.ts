import { Buffer } from "node:buffer";
import * as fc from "fast-check";
import { Cells } from "../../src/api/replay/columns.ts";
import { resolved } from "../../src/api/replay/steps/references.ts";
import { recordsOf } from "../../src/api/replay/sheets/csv.ts";
import { parseSheet } from "../../src/api/replay/sheets/read_sheet.ts";
import { parseJob } from "../../src/api/replay/steps/read.ts";
import { windowName } from "../../src/api/replay/window_names.ts";
import { csvLines, unguarded } from "../../src/domain/content/csv.ts";
import { parseTarget } from "../../src/domain/selectors/selector.ts";
import { assert } from "../support/assert.ts";
import { fakeWindow } from "../support/fake_machine.ts";

const isWanted = (header) => /^(name|amount)$/i.test(header.trim());
const cellsOf = (file, options = {}) =>
  parseSheet({ each: "rows.csv", ...options }, Buffer.from(file), isWanted).rows.map(({ cells }) => cells);
const fill = (args, cell) => resolved(args, { cells: new Cells(["Bob's town"], [cell]) });

Deno.test("a line of units under the header is no record", () => {
  const rows = [["Ada", "8.50"], ["Bob", "12"]];
  assert.deepEqual(cellsOf("Name,Amount\n,EUR\nAda,8.50\nBob,12\n"), rows);
  assert.deepEqual(cellsOf("Name,Amount\nCy,n/a\nAda,8.50\nBob,12\n"), [["Cy", "n/a"], ...rows]);
});

Deno.test("rows are read the same however Excel saved them", () => {
  const rows = [['Zoë; "Z"', "007"], ["two\nlines", "1,10"], ["Київ", "40817810099910004312"]];
  const saved = fc.record({
    separator: fc.constantFrom(",", ";", "\t"),
    declared: fc.boolean(),
    newline: fc.constantFrom("\n", "\r\n"),
    top: fc.constantFrom([], [["Customers, 2026", ""], ["", ""]], [["Name"]], [["Printed", "today"]]),
    header: fc.constantFrom(["Name", "Amount"], [" NAME ", "amount\u00a0", ""]),
    gap: fc.constantFrom([], [[""]], [["", ""]]),
    encode: fc.constantFrom(
      (text) => text,
      (text) => `\ufeff${text}`,
      (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
    ),
  });
  fc.assert(
    fc.property(saved, ({ separator, declared, newline, top, header, gap, encode }) => {
      const quoted = (cell) =>
        /["\n]/.test(cell) || cell.includes(separator) ? `"${cell.replaceAll('"', '""')}"` : cell;
      const lines = [...top, header, ...gap, ...rows, ...gap].map((cells) =>
        cells.map(quoted).join(separator)
      );
      const text = [...declared ? [`sep=${separator}`] : [], ...lines, ""].join("\n").replaceAll(
        "\n",
        newline,
      );
      assert.deepEqual(cellsOf(encode(text)), rows);
    }),
    { seed: 1, numRuns: 400 },
  );
  assert.deepEqual(cellsOf('```csv\nName, Amount\nA, "1,10"\n```\n'), [["A", "1,10"]]);
  assert.deepEqual(cellsOf("Name, Amount\nA, 1\nB,2\n"), [["A", " 1"], ["B", "2"]]);
  assert.deepEqual(cellsOf('Name, Amount\nA, 1\nB,"2,5"\n'), [["A", "1"], ["B", "2,5"]]);
  assert.deepEqual(cellsOf("Amount\n1,10\n2\n"), [["1,10"], ["2"]]);
});

Deno.test("a file that cannot be read as meant is refused with its cause and its cure", () => {
  const legacy = Buffer.from("Name\nZoë\n", "latin1");
  assert.deepEqual(cellsOf(legacy, { encoding: "windows-1252" }), [["Zoë"]]);
  for (
    const [file, expected] of [
      [legacy, /legacy code page.*CSV UTF-8.*--encoding/],
      ["PK\x03\x04\x14\0", /workbook is damaged/],
      ["\n,\n", /empty/],
      ["Name,Amount\nA,1\nB,1,10\n", /Row 3 has more cells than the header/],
      ['Name,Amount\nA,1\n"B,2\nC,3\n', /Row 3 opens a quote/],
      ["Name,name\nA,B\n", /Two columns are called/],
      [`Name\n${"a\n".repeat(1_000_001)}`, /over 1,000,000 rows/],
    ]
  ) assert.throws(() => cellsOf(file), expected);
});

Deno.test("no cell is written as a formula, and each is read back as it was", () => {
  for (const amount of ["-$7.00", "-1 234 €", "-R$ 7", "+5%"]) {
    assert.equal(csvLines([[amount]]), `${amount}\r\n`);
  }
  assert.equal(csvLines([["-A$7"], ["-$7+cmd|a!b"]]), "'-A$7\r\n'-$7+cmd|a!b\r\n");
  assert.equal(
    csvLines([["=1+1", "@a", "-2+3", "+49 30", "-1,5", "+7", "'=a"]], ";"),
    `'=1+1;'@a;'-2+3;'+49 30;"-1,5";+7;''=a\r\n`,
  );
  const cell = fc.string({ unit: fc.constantFrom(..."'=+-@1.,;\" a\n\t") });
  fc.assert(
    fc.property(fc.array(cell, { minLength: 1 }), (cells) => {
      const [written] = recordsOf("", csvLines([cells]).replace(/\r\n$/, "\n"), ",", { most: 1 });
      assert.deepEqual(written.map(unguarded), cells);
    }),
    { seed: 1, numRuns: 500 },
  );
});

Deno.test("a cell stays one name in a selector, whatever it holds", () => {
  const cell = fc.string({ unit: fc.constantFrom(..."'\"\\>#{}$& a1\n") }).filter((text) => text.trim());
  fc.assert(
    fc.property(cell, (name) => {
      for (
        const template of [`group '{Bob's town}!' > button 'Pick'`, `group "{bob's TOWN}!" > button "Pick"`]
      ) {
        assert.deepEqual(parseTarget(fill({ target: { template } }, name).target), [{
          role: "group",
          name: `${name}!`,
        }, { role: "button", name: "Pick" }]);
      }
      assert.deepEqual(parseTarget(fill({ target: { column: "Bob's town" } }, name).target), [{ name }]);
    }),
    { seed: 1, numRuns: 300 },
  );
});

Deno.test("a cell is never code, a second command or part of an address's syntax", () => {
  const column = { column: "Bob's town" };
  for (
    const [args, cell, expected] of [
      [{ target: { template: "button {Bob's town}" } }, "a", /inside quotes/],
      ...["command", "script", "keys"].map((name) => [{ [name]: column }, "a", /must never be run/]),
      [{ steps: [{ tool: "shell", arguments: { command: column } }] }, "a", /must never be run/],
      [{ path: { template: "Go > {Bob's town}" } }, "a > Delete", /holds >/],
      [{ url: column }, "javascript:alert(1)", /run as a script/],
      [{ window: column }, " ", /is empty/],
      [{ text: { column: "Bobs town" } }, "a", /no column "Bobs town".*The columns are "Bob's town"/],
    ]
  ) assert.throws(() => fill(args, cell), expected);
  assert.equal(
    fill({ url: { template: "https://a.example/?q={Bob's town}" } }, "a&b=#").url,
    "https://a.example/?q=a%26b%3D%23",
  );
  assert.equal(fill({ text: { template: "{{{Bob's town}}}" } }, "{x}").text, "{{x}}");
});

Deno.test("a steps file's numbers keep their digits, and a later version is refused", () => {
  const read = (text) => parseJob(Buffer.from(text));
  const { arguments: args } =
    read('[{"tool": "a", "arguments": {"a": 2.50, "b": 40817810099910004312, "c": 3}}]').steps[0];
  assert.deepEqual(args, { a: "2.50", b: "40817810099910004312", c: 3 });
  assert.throws(() => read('{"version": 4, "steps": []}'), /version that this Deskhand does not know/);
  assert.throws(() => read('{"version": 2, "steps": [], "recovery": []}'), /Did you mean recover\?/);
});

Deno.test("a recording names a runtime's window by the steady part of its title", () => {
  for (
    const [program, title, given, expected] of [
      ["pwsh.exe", "CRM - [Customer 12]", undefined, "CRM"],
      ["javaw.exe", "*Order 7 - Stock Keeper 4.2", "javaw", "Stock Keeper"],
      ["pythonw.exe", "Inbox (3)", "w2", "Inbox"],
      ["notepad.exe", "a.txt - Notepad", undefined, "notepad"],
    ]
  ) {
    const { window } = fakeWindow({ handle: 1, title, program }, []);
    assert.equal(windowName(window, [window], given), expected);
  }
});
