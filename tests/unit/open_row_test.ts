import { placeOfOpenRow } from "../../src/services/tables/open_row.ts";
import { assert } from "../support/assert.ts";
import { element, freshNames, rect, view } from "../support/scenes.ts";

/** The last row of three was begun with "Olga" in column 0. */
const OPEN = { row: 2, length: 3, shown: new Map([[0, "Olga"]]) };

/** Where that row is in a grid of which only this column is in view, and whose first row has the keyboard. */
function placeAmong(column, texts) {
  const children = texts.map((value, row) => {
    const bounds = rect(0, row * 20);
    return element("dataitem", "", {
      id: `r${row}`,
      bounds,
      children: [
        element("custom", value, { id: `c${row}`, value, bounds, cell: { row, column }, focused: row === 0 }),
      ],
    });
  });
  const { nodes } = view([element("datagrid", "Orders", { bounds: rect(0, 0, 200, 200), children })]);
  return placeOfOpenRow(freshNames(), nodes.find(({ element }) => element.role === "datagrid"), OPEN);
}

Deno.test("a row that was begun is followed by what it shows", () => {
  assert.equal(placeAmong(0, ["New", "Ann", "Bea", "Olga"]), 3);
});

Deno.test("one whose cells are scrolled away keeps its place only while no row has arrived", () => {
  assert.equal(placeAmong(9, ["1", "2", ""]), 2);
  assert.throws(() => placeAmong(9, ["7", "1", "2", ""]), /has changed or left the view/);
});
