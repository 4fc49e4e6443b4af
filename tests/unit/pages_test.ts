import * as fc from "fast-check";
import { pickColumns } from "../../src/domain/table/columns.ts";
import { markdownTable } from "../../src/tools/present/markdown_table.ts";
import { excerptOf, pageOf } from "../../src/domain/content/pages.ts";
import { presentExcerpt } from "../../src/tools/present/pages.ts";
import { findPassage } from "../../src/domain/content/passages.ts";
import { assert } from "../support/assert.ts";
import { tableRows } from "../support/rows.ts";

const SEEDED = { seed: 20261225, numRuns: 300 };

Deno.test("the pages of a text join up, and none splits a character", () => {
  const texts = fc.string({ unit: fc.constantFrom("a", "😀", "\r\n", "я"), minLength: 1 });
  fc.assert(
    fc.property(texts, fc.integer({ min: 1, max: 7 }), (text, limit) => {
      let joined = "";
      for (let offset = 0; !Number.isNaN(offset);) {
        const page = presentExcerpt(
          "document",
          excerptOf("document", pageOf(text, { offset, limit }), { offset, limit }),
        );
        joined += page.slice(page.indexOf("\n") + 1);
        offset = Number(page.match(/^.*go on with offset (\d+)/)?.[1]);
      }
      assert.equal(joined, text);
    }),
    SEEDED,
  );
});

Deno.test("no cell can end its row or add a column", () => {
  const cell = fc.string({ unit: fc.constantFrom("|", "\n", "\r", "a", "<b>", "*", "\\n") });
  fc.assert(
    fc.property(fc.array(fc.tuple(cell, cell), { minLength: 1, maxLength: 3 }), (rows) => {
      const lines = markdownTable({ columns: ["a", "2"], rows, offset: 0 });
      assert.deepEqual(tableRows(lines.join("\n")).map(({ length }) => length), rows.map(() => 2));
    }),
    SEEDED,
  );
});

Deno.test("a cell's markup is escaped, and a path is left alone", () => {
  const [, , row] = markdownTable({
    columns: ["1", "2", "3"],
    rows: [["![a](b) <i>", "C:\\Users", "x\\"]],
    offset: 9,
  });
  assert.equal(row, String.raw`|10|![a\](b) \<i>|C:\Users|x\\|`);
});

Deno.test("columns are picked by header, number, letter or range", () => {
  const table = { headers: ["Id", "Ship-to", "City, State", "Total"], width: 4 };
  const picks = {
    "total,id": [3, 0],
    "2-4": [1, 2, 3],
    "A:B": [0, 1],
    "Ship-to": [1],
    "City, State": [2],
    "": [0, 1, 2, 3],
  };
  for (const [list, indexes] of Object.entries(picks)) {
    assert.deepEqual(pickColumns(list, table), indexes, list);
  }
  for (const list of ["5", "0", "Price", "3-1"]) {
    assert.throws(() => pickColumns(list, table), { code: "not_found" }, list);
  }
  assert.throws(() => pickColumns("A:XFD", { headers: [], width: 16_384 }), { code: "invalid" });
});

Deno.test("a passage is found whatever form its line breaks have", () => {
  const all = "one\r\ntwo\r\none\r\ntwo";
  assert.deepEqual(findPassage(all, { text: "one\ntwo", occurrence: 2 }), { start: 10, end: 18 });
  assert.throws(() => findPassage(all, { text: "two", occurrence: 3 }), {
    code: "not_found",
    message: /only 2 times/,
  });
});
