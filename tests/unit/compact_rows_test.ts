import * as fc from "fast-check";
import { changesBetween } from "../../src/domain/changes/changes.ts";
import { rowsOf } from "../../src/domain/tree/view.ts";
import { changesOf } from "../../src/services/results/changes.ts";
import { FIRST_PAGE, stateOf } from "../../src/services/results/state.ts";
import { presentChanges } from "../../src/tools/present/changes.ts";
import { presentState, presentStateAsJson } from "../../src/tools/present/state.ts";
import { assert } from "../support/assert.ts";
import { element, freshNames, rect, snapshot, view } from "../support/scenes.ts";

const names = () => ({ ...freshNames(), compactRows: true });
const stateFor = (shown, range) =>
  stateOf(names(), { sections: [{ view: shown, nodes: rowsOf(shown) }], others: [] }, {
    ...FIRST_PAGE,
    ...range,
  });
const linesFor = (shown, range) => presentState(stateFor(shown, range)).split("\n").slice(1);

const cell = (value, row, column, more) =>
  element("custom", value, {
    id: `${row}.${column}`,
    value,
    abilities: ["value"],
    cell: { row, column },
    bounds: rect(column * 100, 20 + row * 20),
    ...more,
  });
const headers = (...titles) =>
  titles.map((title, at) => element("headeritem", title, { id: `h${at}`, bounds: rect(at * 100, 0) }));
const grid = (children) =>
  view([element("datagrid", "Orders", { id: "grid", bounds: rect(0, 0, 700, 600), children })]);
const item = (row, children, more) =>
  element("dataitem", "", { id: `r${row}`, bounds: rect(0, 20 + row * 20, 700), children, ...more });

/** Cells in rows as WPF has them, and straight under the grid as Windows Forms has. */
const SHAPES = [
  (rows) => rows.map((texts, row) => item(row, texts.map((text, column) => cell(text, row, column)))),
  (rows) => rows.flatMap((texts, row) => texts.map((text, column) => cell(text, row, column))),
];

Deno.test("a compact table is a line of headers and a labelled line for each row, with no points", () => {
  const inside = (role, name, column, more) =>
    cell("", 0, column, { children: [element(role, name, { bounds: rect(column * 100, 20), ...more })] });
  const shown = grid([
    ...headers("Customer", "Qty", "Paid", ""),
    item(0, [
      cell("Zoe", 0, 0),
      inside("checkbox", "", 2, { toggle: "checked" }),
      inside("button", "Delete", 3),
    ], {
      selected: true,
    }),
  ]);
  assert.deepEqual(linesFor(shown), [
    'datagrid "Orders"',
    " columns |Customer|Qty|Paid||",
    ' [5] |Zoe||<checked>|<button "Delete">| selected',
  ]);
  assert.deepEqual(linesFor(view([element("button", "Save")])), ['[1] button "Save"']);
  assert.equal(
    JSON.parse(presentStateAsJson(stateFor(view([element("button", "Save")])))).windows[0].rows[0].x,
    60,
  );
});

Deno.test("no text in a cell can forge a row, a column or a control", () => {
  const text = fc.string({
    unit: fc.constantFrom("a", "|", '"', "\n", "\u2028", "\\", " ", "<checked>", "[7] ", "…"),
  });
  fc.assert(
    fc.property(fc.array(fc.tuple(text, text), { minLength: 1, maxLength: 3 }), fc.nat(1), (rows, shape) => {
      const lines = linesFor(grid([...headers("A", "B"), ...SHAPES[shape](rows)])).slice(2);
      const read = lines.map((line) => {
        const cells = /^ \[\d+\] \|("(?:[^"\\]|\\.)*"|[^"|<]*)\|("(?:[^"\\]|\\.)*"|[^"|<]*)\|$/.exec(line)
          .slice(1);
        return cells.map((shown) => shown.startsWith('"') ? JSON.parse(shown) : shown);
      });
      assert.deepEqual(read, rows);
    }),
    { seed: 13, numRuns: 200 },
  );
});

Deno.test("a row that is added is one line too", () => {
  for (const shape of SHAPES) {
    const [before, after] = [[["Ann", "1"]], [["Ann", "1"], ["Bea", "2"]]].map((rows) =>
      snapshot(grid(shape(rows)))
    );
    assert.deepEqual(presentChanges(changesOf(names(), changesBetween(before, after), after)), [
      "+ [1] |Bea|2|",
    ]);
  }
});

Deno.test("a row whose cells change is one line, in the table's own form", () => {
  for (const shape of SHAPES) {
    const [before, after] = [[["Ann", "1", "2"]], [["Ann", "3", "6"]]].map((rows) =>
      snapshot(grid(shape(rows)))
    );
    assert.deepEqual(presentChanges(changesOf(names(), changesBetween(before, after), after)), [
      "~ [1] |Ann|3|6|",
    ]);
  }
});
