import * as fc from "fast-check";
import { assert } from "../support/assert.ts";
import { element, rect, view } from "../support/scenes.ts";

const edit = (x, y, more = {}) => element("edit", "", { bounds: rect(x, y, 100, 22), ...more });
const text = (name, x, y, width = 60) => element("text", name, { bounds: rect(x, y, width, 16) });
const namesIn = (children) =>
  view(children).nodes.filter(({ element }) => element.role === "edit").map(({ element }) => element.name);

/** A field and its caption in a cell of a form. The cells are so close that each caption is beside two fields. */
const CELLS = {
  left: (
    name,
    column,
    line,
  ) => [text(name, column * 170, line * 28 + 33), edit(column * 170 + 65, line * 28 + 30)],
  right: (
    name,
    column,
    line,
  ) => [edit(column * 170, line * 28 + 30), text(name, column * 170 + 105, line * 28 + 33)],
  above: (
    name,
    column,
    line,
  ) => [text(name, column * 170, line * 46 + 30), edit(column * 170, line * 46 + 48)],
  below: (
    name,
    column,
    line,
  ) => [edit(column * 170, line * 46 + 30), text(name, column * 170, line * 46 + 54)],
};

for (const [side, cell] of Object.entries(CELLS)) {
  Deno.test(`captions that stand ${side} name their own fields, in a form of any shape`, () => {
    const size = fc.integer({ min: 1, max: 4 });
    fc.assert(
      fc.property(size, size, fc.constantFrom("", ":"), (columns, lines, colon) => {
        // One text with a colon after one field says nothing of which way the form reads.
        fc.pre(side !== "right" || !colon || columns * lines > 1);
        const names = Array.from({ length: columns * lines }, (_, at) => `Field ${at}${colon}`);
        const form = names.flatMap((name, at) => cell(name, at % columns, Math.floor(at / columns)));
        assert.deepEqual(namesIn(form), names);
      }),
      { seed: 20, numRuns: 60 },
    );
  });
}

Deno.test("a unit after a field is not its caption, nor the next field's", () => {
  const beside = [
    text("Weight", 0, 3),
    edit(65, 0),
    text("kg", 170, 3, 20),
    text("Size", 220, 3),
    edit(285, 0),
  ];
  assert.deepEqual(namesIn([...beside, text("cm", 390, 3, 20)]), ["Weight", "Size"]);
  const above = [
    text("Weight", 0, 0),
    edit(0, 18),
    text("kg", 105, 21, 20),
    text("Size", 140, 0),
    edit(140, 18),
  ];
  assert.deepEqual(namesIn(above), ["Weight", "Size"]);
});

Deno.test("a heading over a form does not shift captions that stand below", () => {
  const form = ["Name", "City"].flatMap((
    name,
    line,
  ) => [edit(0, 30 + line * 54), text(name, 0, 53 + line * 54)]);
  assert.deepEqual(namesIn([text("Sender", 0, 10), ...form]), ["Name", "City"]);
});

Deno.test("in a script that reads from the right, the caption is on the right and the unit on the left", () => {
  assert.deepEqual(namesIn([text("kg", 0, 3, 20), edit(25, 0), text("משקל", 130, 3)]), ["משקל"]);
});

Deno.test("where a text could be either field's, neither is named by it", () => {
  const line = [
    text("Size", 0, 3),
    edit(65, 0),
    text("Wide", 167, 3, 30),
    edit(240, 0),
    text("High", 342, 3, 30),
  ];
  assert.deepEqual(namesIn(line), ["", ""]);
});

Deno.test("a classic field does not keep the name of a label that is another field's", () => {
  const label = { ...text("Name", 0, 3), handle: 1 };
  assert.deepEqual(
    namesIn([label, edit(65, 0, { handle: 2 }), edit(400, 200, { name: "Name", handle: 3 })]),
    ["Name", ""],
  );
});

Deno.test("a group's heading names its only field, unless that has a caption", () => {
  const nameBeside = (...texts) =>
    namesIn([
      element("group", "Billing", {
        bounds: rect(0, 30, 300, 80),
        children: [text("Billing", 10, 30), edit(10, 50), ...texts],
      }),
    ]);
  assert.deepEqual(nameBeside(), ["Billing"]);
  assert.deepEqual(nameBeside(text("in euros", 10, 73)), ["Billing"]);
  assert.deepEqual(nameBeside(text("Amount", 10, 73)), ["Amount"]);
});
