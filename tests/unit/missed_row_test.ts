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

function afterClickOnCy(...names) {
  const cy = list("Ann", "Bea", "Cy", "Dov").nodes.find(({ element }) => element.name === "Cy");
  return () => checkRowReached(freshNames(), cy, snapshot(list(...names)));
}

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
