import { areStacked, onCoveredPages } from "../../src/domain/tree/covered_pages.ts";
import { assert } from "../support/assert.ts";
import { element, rect } from "../support/scenes.ts";

const page = (...names) =>
  names.flatMap((name, line) => [
    element("text", name, { bounds: rect(10, 44 + line * 30, 60, 16) }),
    element(line % 2 ? "combobox" : "edit", name, { bounds: rect(80, 40 + line * 30, 180, 24) }),
  ]);
const button = (name, y) => element("button", name, { bounds: rect(10, y) });

Deno.test("all of a page is covered, whether the page in front is longer or shorter", () => {
  const [short, long, other] = [page("Name"), page("Street", "City", "Code"), page("Card", "Expiry")];
  const around = (...pages) => [button("Next", 5), ...pages.flat(), button("Save", 300)];
  assert.deepEqual(onCoveredPages(around(short, long)), short);
  assert.deepEqual(onCoveredPages(around(long, short)), long);
  assert.deepEqual(onCoveredPages(around(long, other, short)), [...long, ...other]);
});

Deno.test("a watermark, a button on a field and an editor on a list cover no page", () => {
  const form = [
    ...page("Name", "City"),
    element("list", "Files", { bounds: rect(10, 120, 300, 200) }),
    element("text", "Type a name", { bounds: rect(84, 44, 80, 16) }),
    element("button", "Clear", { bounds: rect(236, 40, 24, 24) }),
    element("edit", "", { bounds: rect(14, 150, 120, 20) }),
  ];
  assert.deepEqual(onCoveredPages(form), []);
  assert.equal(areStacked(form), false);
});

Deno.test("pages are stacked if their fields or their buttons lie on each other", () => {
  assert.ok(areStacked([...page("Name"), ...page("Card")]));
  assert.ok(areStacked([button("Keep", 10), button("Delete", 12)]));
});
