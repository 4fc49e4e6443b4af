import { LEFT_CLICK } from "../../src/domain/input/pointer.ts";
import { checkRowReached } from "../../src/services/actions/missed_row.ts";
import { assert } from "../support/assert.ts";
import { element, freshNames, rect, snapshot, view } from "../support/scenes.ts";

/** A list of these names. One that ends with `!` is selected. */
function list(...names) {
  const children = names.map((name, at) =>
    element("listitem", name.replace("!", ""), { selected: name.endsWith("!"), bounds: rect(0, at * 20) })
  );
  return view([element("list", "Orders", { id: "list", bounds: rect(0, 0, 200, 200), children })]);
}

function clickOnCy(before, after, how = LEFT_CLICK) {
  const was = list(...before);
  const node = was.nodes.find(({ element }) => element.name === "Cy");
  return () => checkRowReached(freshNames(), { node, how, before: snapshot(was) }, snapshot(list(...after)));
}

const afterClickOnCy = (...names) => clickOnCy(["Ann", "Bea", "Cy", "Dov"], names);

Deno.test("a click that an arriving row has pushed onto the row above is an error", () => {
  assert.throws(afterClickOnCy("New", "Ann", "Bea!", "Cy", "Dov"), /the row above/);
  assert.throws(afterClickOnCy("New", "Ann", "Cy", "Dov"), /the row above/);
});

Deno.test("a click that has reached its row is none, whatever has arrived", () => {
  assert.doesNotThrow(afterClickOnCy("New", "Ann", "Bea", "Cy!", "Dov"));
  assert.doesNotThrow(afterClickOnCy("New", "Ann", "Bea", "Dov"));
  assert.doesNotThrow(afterClickOnCy("Ann", "Cy", "Dov"));
});

Deno.test("a click that has selected another of the same rows is an error, unless they are others now", () => {
  assert.throws(afterClickOnCy("Ann", "Bea", "Cy", "Dov!"), /selected another row/);
  assert.doesNotThrow(afterClickOnCy("Ann", "Bea!", "Cy!", "Dov"));
  assert.doesNotThrow(afterClickOnCy("Eve!", "Fay", "Gus", "Hal"));
});

Deno.test("a plain click that leaves the selection elsewhere, or clears it, is an error", () => {
  const annSelected = ["Ann!", "Bea", "Cy"];
  assert.throws(clickOnCy(annSelected, annSelected), /another row is still selected/);
  assert.throws(clickOnCy(annSelected, ["Ann", "Bea", "Cy"]), /no row is selected now/);
  assert.throws(clickOnCy(["Ann", "Bea", "Cy"], ["Ann", "Bea", "Cy"]), /no row is selected now/);
  assert.doesNotThrow(clickOnCy(annSelected, annSelected, { ...LEFT_CLICK, button: "right" }));
  assert.doesNotThrow(clickOnCy(annSelected, annSelected, { ...LEFT_CLICK, modifiers: ["ctrl"] }));
  assert.doesNotThrow(clickOnCy(annSelected, ["Ann", "Bea", "Cy"], { ...LEFT_CLICK, count: 2 }));
  assert.doesNotThrow(clickOnCy(["Ann!", "Bea", "Cy!"], annSelected));
});
