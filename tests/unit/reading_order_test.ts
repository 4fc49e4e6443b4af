import * as fc from "fast-check";
import { rowsOf } from "../../src/domain/tree/view.ts";
import { assert } from "../support/assert.ts";
import { element, rect, view } from "../support/scenes.ts";

const names = (children) => rowsOf(view(children)).map(({ element }) => element.name);

Deno.test("a form reads the same in whatever order its controls were made", () => {
  const form = [
    element("group", "Account", { bounds: rect(5, 5, 400, 120) }),
    element("edit", "Name", { bounds: rect(100, 22) }),
    element("button", "Pick", { bounds: rect(210, 20, 60, 24) }),
    element("edit", "Password", { bounds: rect(100, 50) }),
    element("edit", "Repeat", { bounds: rect(100, 69) }),
    element("list", "Roles", { bounds: rect(420, 5, 100, 120) }),
    element("button", "OK", { bounds: rect(300, 141) }),
    element("button", "Cancel", { bounds: rect(410, 140) }),
  ];
  fc.assert(
    fc.property(fc.shuffledSubarray(form, { minLength: form.length }), (made) => {
      assert.deepEqual(names(made), form.map(({ name }) => name));
    }),
    { seed: 3 },
  );
});

Deno.test("the order of a list's items and of a web page is kept", () => {
  const upwards = (role) =>
    ["Low", "High"].map((name, at) => element(role, name, { bounds: rect(10, 50 - 40 * at) }));
  const bounds = rect(0, 0, 200, 200);
  assert.deepEqual(names([element("list", "Log", { bounds, children: upwards("listitem") })]), [
    "Log",
    "Low",
    "High",
  ]);
  assert.deepEqual(names([element("group", "", { source: "cdp", bounds, children: upwards("button") })]), [
    "Low",
    "High",
  ]);
});
