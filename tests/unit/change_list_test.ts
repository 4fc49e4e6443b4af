import * as fc from "fast-check";
import { changesOf } from "../../src/services/results/changes.ts";
import { presentChanges } from "../../src/tools/present/changes.ts";
import { changesBetween, substance } from "../../src/domain/changes/changes.ts";
import { Clocks } from "../../src/domain/changes/clocks.ts";
import { LIMITS } from "../../src/domain/limits.ts";
import { rowsOf } from "../../src/domain/tree/view.ts";
import { assert, includes } from "../support/assert.ts";
import { element, freshNames, rect, snapshot, view, window } from "../support/scenes.ts";

const form = fc.uniqueArray(
  fc.record({
    id: fc.nat(12).map((id) => `c${id}`),
    name: fc.constantFrom("One", "Two", 'a"\n+ [9] button "b'),
    toggle: fc.constantFrom("checked", "unchecked"),
    disabled: fc.boolean(),
    bounds: fc.constantFrom(rect(10, 10), rect(10, 50)),
  }),
  { selector: ({ id }) => id },
).map((boxes) => snapshot(view(boxes.map(({ name, ...more }) => element("checkbox", name, more)))));

const said = ({ views: [only] }) => new Map(rowsOf(only).map((node) => [node.element.id, substance(node)]));
const lines = (before, after) =>
  presentChanges(changesOf(freshNames(), changesBetween(before, after), after));

Deno.test("the changes, applied to the rows before, give the rows after", () => {
  fc.assert(
    fc.property(form, form, (before, after) => {
      const rows = said(before);
      for (const { kind, node } of changesBetween(before, after)) {
        const { id } = node.element;
        assert.equal(rows.has(id), kind !== "added");
        assert.equal(rows.get(id) === substance(node), kind === "moved" || kind === "removed");
        if (kind === "removed") rows.delete(id);
        else rows.set(id, substance(node));
      }
      assert.deepEqual(rows, said(after));
    }),
    { seed: 5, numRuns: 300 },
  );
});

Deno.test("the same screen has no changes, and no name makes a line of its own", () => {
  fc.assert(
    fc.property(form, form, (before, after) => {
      assert.deepEqual(changesBetween(before, before), []);
      for (const line of lines(before, after)) assert.match(line, /^[-+~] [^\n]+$/);
    }),
    { seed: 5 },
  );
});

Deno.test("a flood of changes is cut, and says so", () => {
  const many = (name) =>
    snapshot(view(Array.from({ length: 2_000 }, (_, at) => element("button", `${name} ${at}`))));
  const report = lines(many("Old"), many("New")).join("\n");
  assert.ok(report.length < LIMITS.changes + 200);
  includes(report, "cut; call state)\n- 2000 rows");
});

Deno.test("a text that was only built anew is no change", () => {
  const status = () => snapshot(view([element("text", "Ready")]));
  assert.deepEqual(lines(status(), status()), []);
});

Deno.test("a dialog comes with its rows, and the owner that it disables goes unmentioned", () => {
  const save = element("button", "Save");
  const dialog = view([element("button", "OK")], window({ handle: 2, owner: 1, title: "Sure?" }));
  const blocked = snapshot(view([{ ...save, disabled: true }], window({ disabled: true })), dialog);
  assert.deepEqual(lines(snapshot(view([save])), blocked), [
    '+ window w2 "Sure?" shop.exe (0,0 800x600) dialog of w1',
    '  [1] button "OK" (60,20)',
  ]);
});

Deno.test("what a partial read lacks is not reported as gone", () => {
  const partly = snapshot({ ...view([]), partial: "the time ran out" });
  assert.deepEqual(lines(snapshot(view([element("button", "Save")])), partly), [
    "(w1 is only partly read: the time ran out)",
  ]);
});

const plain = (before, after) =>
  lines(snapshot(view(before)), snapshot(view(after))).map((line) =>
    line.replace(/\[\d+\] | \(\d+,\d+\)/g, "")
  );

Deno.test("another page in the same controls is told as rows that went and came", () => {
  const page = (...names) =>
    names.map((name, at) =>
      element(at < 2 ? "edit" : "button", name, { id: `p${at}`, bounds: rect(10, 30 * at) })
    );
  assert.deepEqual(plain(page("Host", "Port", "Test"), page("Font", "Size", "Preview")), [
    '+ edit "Font"',
    '+ edit "Size"',
    '+ button "Preview"',
    '- edit "Host"',
    '- edit "Port"',
    '- button "Test"',
  ]);
  assert.deepEqual(plain(page("Host", "Port", "Start"), page("Host", "Port", "Stop")), [
    '~ button "Stop" was "Start"',
  ]);
});

Deno.test("of a list that was built anew, only the differences are told", () => {
  const list = (names, id = () => ({})) => [element("list", "Towns", {
    id: "towns",
    bounds: rect(0, 0, 200, 200),
    children: names.map((name, at) => element("listitem", name, { bounds: rect(0, 20 * at), ...id(at) })),
  })];
  for (const id of [undefined, (at) => ({ id: `item${at}` })]) {
    assert.deepEqual(plain(list(["Bern", "Cork", "Oslo"], id), list(["Cork", "Oslo", "Riga"], id)), [
      '+ listitem "Riga"',
      '- listitem "Bern"',
      "~ 2 rows rebuilt as before, with new labels",
    ]);
    assert.deepEqual(plain(list(["Oslo"], id), list(["Cork", "Oslo"], id)), [
      '+ listitem "Cork"',
      "~ 1 row rebuilt as before, with new labels",
    ]);
  }
});

Deno.test("a button that a scroll brings in is told, though one of its name has gone", () => {
  const post = (
    author,
  ) => [element("text", `Post by ${author}`), element("button", "Reply", { bounds: rect(10, 40) })];
  assert.deepEqual(plain(post("Ann"), post("Bo")).filter((line) => line.includes("Reply")), [
    '+ button "Reply"',
    '- button "Reply"',
  ]);
});

Deno.test("a changed text comes with its caption, and a button says that it is enabled", () => {
  const form = (points, disabled) => [
    element("text", "Points:", { id: "caption" }),
    element("text", points, { id: "points", bounds: rect(115, 10) }),
    element("button", "Undo", { id: "undo", bounds: rect(10, 50), disabled }),
  ];
  assert.deepEqual(plain(form("None", true), form("5")), [
    '~ text "5" was "None" beside "Points:"',
    '~ button "Undo" now enabled',
  ]);
});

Deno.test("a clock that ticks by itself is left out, and a time that an action changed is not", () => {
  const at = (now, saved) =>
    snapshot(view([
      element("text", now, { id: "clock" }),
      element("text", `Saved at ${saved}`, { id: "saved", bounds: rect(10, 50) }),
    ]));
  const clocks = new Clocks();
  const [before, after] = [at("10:31:07", "10:02"), at("10:31:08", "10:31")];
  clocks.learn(at("10:31:05", "10:02"), before);
  assert.deepEqual(
    presentChanges(changesOf({ ...freshNames(), clocks }, changesBetween(before, after), after)),
    [
      '~ text "Saved at 10:31" was "Saved at 10:02"',
    ],
  );
});

Deno.test("a clock of hours and minutes is known by showing the present time", () => {
  const at = (time) => snapshot(view([element("text", time, { id: "time" })]));
  const isClock = (was, now) =>
    new Clocks().explains(changesBetween(at(was), at(now))[0], new Date(2030, 0, 1, 14, 0));
  assert.deepEqual([isClock("1:59 PM", "2:00 PM"), isClock("9:15", "14:00"), isClock("9:15", "9:16")], [
    true,
    false,
    false,
  ]);
});
