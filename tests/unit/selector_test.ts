import * as fc from "fast-check";
import {
  pick,
  selectorFor,
  suggestions,
  withFieldsForCaptions,
} from "../../src/domain/selectors/matching.ts";
import { sameName } from "../../src/domain/plain_name.ts";
import { ROLES } from "../../src/domain/tree/roles.ts";
import { formatTarget, parseTarget } from "../../src/domain/selectors/selector.ts";
import { rowsOf } from "../../src/domain/tree/view.ts";
import { assert } from "../support/assert.ts";
import { element, rect, view, window } from "../support/scenes.ts";

const SEEDED = { seed: 20261225, numRuns: 500 };

Deno.test("a target is a label, or a selector of role, name and id", () => {
  const readings = {
    "12": 12,
    " [7] ": 7,
    '"12"': [{ name: "12" }],
    'button "Save"': [{ role: "button", name: "Save" }],
    "Button 'Save'": [{ role: "button", name: "Save" }],
    "button": [{ role: "button" }],
    "Edit": [{ name: "Edit" }],
    "edit profile": [{ name: "edit profile" }],
    "Don't Save": [{ name: "Don't Save" }],
    "#ok": [{ automationId: "ok" }],
    'edit #"first name"': [{ role: "edit", automationId: "first name" }],
    "C# tools": [{ name: "C# tools" }],
    "Next >": [{ name: "Next >" }],
    '"a > b"': [{ name: "a > b" }],
    [String.raw`"C:\Users"`]: [{ name: String.raw`C:\Users` }],
    'group "Delivery" > edit "City"': [{ role: "group", name: "Delivery" }, { role: "edit", name: "City" }],
    "Delivery>City": [{ name: "Delivery" }, { name: "City" }],
  };
  for (const [text, target] of Object.entries(readings)) assert.deepEqual(parseTarget(text), target, text);
});

Deno.test("a target that cannot be read is refused with the forms that can", () => {
  for (const text of ["", 'button "Save', 'knob "Save"', '"a" >', '[7] button "Save" (1,2)']) {
    assert.throws(() => parseTarget(text), { code: "invalid", message: /Write a label/ }, text);
  }
});

Deno.test("any selector reads back as it was written", () => {
  const text = fc.string({
    unit: fc.oneof(fc.constantFrom(..."\"'>#\\ \n"), fc.string({ unit: "grapheme", maxLength: 1 })),
  });
  const query = fc.record({ role: fc.constantFrom(...ROLES), name: text, automationId: text }, {
    requiredKeys: [],
    noNullPrototype: true,
  })
    .filter((parts) => Object.keys(parts).length > 0);
  fc.assert(
    fc.property(fc.array(query, { minLength: 1, maxLength: 3 }), (selector) => {
      assert.deepEqual(parseTarget(formatTarget(selector)), selector);
    }),
    SEEDED,
  );
});

Deno.test("any text is a target or is invalid", () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(..."\"'>#\\ 1a", "edit", "😀") }), (text) => {
      try {
        assert.notDeepEqual(parseTarget(text), []);
      } catch (error) {
        assert.equal(error.code, "invalid");
      }
    }),
    SEEDED,
  );
});

Deno.test("names match whole, whatever their case, accelerator, ellipsis or shortcut", () => {
  for (const caption of ["&Save as...", "SAVE AS…", "Save &as\tCtrl+Shift+S", "Save  as:", "\u200eSave as"]) {
    assert.ok(sameName(caption, "save as"), caption);
  }
  assert.ok(sameName("保存(&S)", "保存") && sameName("Don’t Save", "don't save"));
  for (const [a, b] of [["Don't Save", "Save"], ["Save as", "Save"], ["...", ":"], ["Drive (C)", "Drive"]]) {
    assert.ok(!sameName(a, b), a);
  }
});

const form = () =>
  view([
    element("group", "Billing", { children: [element("edit", "City", { automationId: "billing" })] }),
    element("group", "Delivery", { children: [element("text", "City"), element("edit", "City")] }),
    element("button", "Save"),
    element("button", "Save", { disabled: true }),
    element("button", "Don't Save"),
    element("listitem", "a.txt", { children: [element("edit", "a.txt")] }),
  ]);

const picked = (text, views) =>
  pick(parseTarget(text), views).map(({ element }) => `${element.role} ${element.name}`);

Deno.test("a selector prefers a control to its caption, its disabled twin and its own cell", () => {
  assert.deepEqual(picked("Delivery > City", [form()]), ["edit City"]);
  assert.deepEqual(picked("Save", [form()]), ["button Save"]);
  assert.deepEqual(picked("a.txt", [form()]), ["listitem a.txt"]);
  assert.equal(picked("City", [form()]).length, 2);
});

Deno.test("a dialog's button wins over its namesake in the window behind it", () => {
  const behind = view([element("button", "OK")], window({ disabled: true }));
  const dialog = view([element("button", "OK")], window({ handle: 2, owner: 1 }));
  assert.deepEqual(pick(parseTarget("OK"), [behind, dialog]).map(({ locator }) => locator.window), [2]);
});

Deno.test("a miss suggests the rows that hold the words or nearly spell them", () => {
  const names = (text) => suggestions(parseTarget(text), [form()]).map(({ element }) => element.name);
  assert.deepEqual(names("Don't"), ["Don't Save"]);
  assert.deepEqual(names("Delivry"), ["Delivery"]);
});

Deno.test("the selector written for a row picks that row alone", () => {
  const views = [form()];
  for (const node of rowsOf(views[0]).filter(({ element }) => !element.disabled)) {
    assert.deepEqual(pick(parseTarget(selectorFor(node, views)), views), [node]);
  }
});

Deno.test("a long run of spaces or signs takes linear time", () => {
  const started = performance.now();
  for (const filler of [" ", "\t ", " >", "#", '"', "="]) {
    for (const [head, tail] of [["a", 'b"'], ["button", "x"], ['row "a"', "x"], ["[1]", '"'], ['"a"', "#"]]) {
      try {
        parseTarget(head + filler.repeat(50_000) + tail);
      } catch (error) {
        assert.equal(error.code, "invalid");
      }
    }
  }
  // Quadratic time would take minutes.
  assert.ok(performance.now() - started < 10_000);
});

Deno.test("an item's text is data, in which every sign counts", () => {
  const views = [
    view([element("listitem", "AT&T", { children: [element("text", "AT&T")] }), element("button", "&Go")]),
  ];
  assert.deepEqual(["ATT", "at&t", "Go"].map((name) => picked(name, views)), [[], ["listitem AT&T"], [
    "button &Go",
  ]]);
});

Deno.test("a caption in view stands for its field, though that is out of view", () => {
  const tree = element("tree", "", { bounds: rect(10, 602, 180, 90) });
  const views = [
    view([element("text", "Region:", { bounds: rect(10, 584, 80, 16) }), tree, element("text", "Ready")]),
  ];
  const meant = (name: string) =>
    withFieldsForCaptions([{ name }], pick([{ name }], views)).map((node) => node.element.role);
  assert.deepEqual([meant("Region"), meant("Ready")], [["tree"], ["text"]]);
});
