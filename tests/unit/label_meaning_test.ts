import * as fc from "fast-check";
import { Labels } from "../../src/domain/tree/labels.ts";
import { sameNode } from "../../src/services/targeting/labelled.ts";
import { assert } from "../support/assert.ts";
import { element, rect, snapshot, view } from "../support/scenes.ts";

const withRole = (shown, role) => shown.nodes.filter(({ element }) => element.role === role);

/** Gives labels to the controls of that role, and then tells which of them each label leads to in another view. */
function follow(role, before, after) {
  const labels = new Labels();
  const given = withRole(view(before), role).map((node) => labels.give(node));
  const now = view(after);
  return given.map((label) => withRole(now, role).indexOf(sameNode(snapshot(now), labels.lookUp(label))));
}

const page = (title, caption) => [
  element("group", title, {
    id: "page",
    bounds: rect(0, 0, 400, 200),
    children: [
      element("text", caption, { id: "caption", bounds: rect(10, 12, 60, 16) }),
      element("edit", "", { id: "field", bounds: rect(80, 10) }),
    ],
  }),
];

Deno.test("a field's label is stale once its control has another caption, or is on another page", () => {
  assert.deepEqual(follow("edit", page("Print", "Margin"), page("Print", "Margin")), [0]);
  assert.deepEqual(follow("edit", page("Print", "Margin"), page("Print", "Tab size")), [-1]);
  assert.deepEqual(follow("edit", page("Print", "Font"), page("Editor", "Font")), [-1]);
});

Deno.test("a count in a caption or a mark of changes does not make a field another", () => {
  assert.deepEqual(follow("edit", page("Order", "Notes (0/80)"), page("Order*", "Notes (12/80)")), [0]);
});

Deno.test("like boxes on one line keep their labels while they are filled in", () => {
  const boxes = (...values) =>
    values.map((value, at) => element("edit", "", { id: `box ${at}`, value, bounds: rect(at * 50, 10, 40) }));
  assert.deepEqual(follow("edit", boxes("1", "2", "3", "4"), boxes("192", "168", "3", "4")), [0, 1, 2, 3]);
});

const PLACES = {
  numbers: (at) => `${at + 1}`,
  countdown: (at) => `${9 - at}`,
  times: (at) => `${8 + at * 2}:30`,
  lines: (at) => `Line ${at + 1}`,
  letters: (at) => "ABCDEF"[at],
};
const RECORDS = {
  names: ["Ann", "Bea", "Cy", "Dov", "Eli"],
  amounts: ["10.00", "25.50", "3.10", "7.00", "99.00"],
};

for (const [kind, place] of Object.entries(PLACES)) {
  const table = (records) =>
    records.flatMap((record, row) =>
      [["text", place(row)], ["text", record], ["button", "Delete"]].map(([role, name], column) =>
        element(role, name, {
          id: `${row}.${column}`,
          cell: { row, column },
          bounds: rect(column * 100, row * 30),
        })
      )
    );
  const grid = (
    records,
  ) => [element("table", "", { id: "grid", bounds: rect(0, 0, 600, 600), children: table(records) })];

  Deno.test(`a first column of ${kind} never keeps a label with its place`, () => {
    for (const records of Object.values(RECORDS)) {
      // With amounts alone, rows that are called by a word or a time cannot be told from a live table.
      if (records === RECORDS.amounts && !["numbers", "countdown"].includes(kind)) continue;
      fc.assert(
        fc.property(fc.shuffledSubarray(records, { minLength: 3 }), (after) => {
          follow("button", grid(records), grid(after)).forEach((now, was) => {
            assert.ok(now === -1 || after[now] === records[was]);
          });
        }),
        { seed: 20, numRuns: 60 },
      );
    }
  });

  if (kind === "numbers") {
    Deno.test("a label follows its record through a sort that renumbers the rows", () => {
      assert.deepEqual(follow("button", grid(["Cy", "Ann", "Bea"]), grid(["Ann", "Bea", "Cy"])), [2, 0, 1]);
    });
  }
}
