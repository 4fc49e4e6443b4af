import * as fc from "fast-check";
import * as acc from "../../ffi/generated/oleacc.ts";
import { NO_AREA } from "../../src/domain/geometry.ts";
import { readPage } from "../../src/domain/table/page.ts";
import { hasValue, roleOf, statesOf } from "../../src/infrastructure/accessibility/msaa/decode.ts";
import { parseId, partId, windowId } from "../../src/infrastructure/accessibility/core/control.ts";
import { ControlTable } from "../../src/infrastructure/accessibility/fallback/control_table.ts";
import { ruleFor } from "../../src/infrastructure/accessibility/fallback/order.ts";
import { partsInView } from "../../src/infrastructure/accessibility/fallback/parts_in_view.ts";
import { normalize } from "../../src/infrastructure/accessibility/merge/normalize.ts";
import { kindIndexed, kindNamed } from "../../src/infrastructure/accessibility/messages/kinds.ts";
import { assert } from "../support/assert.ts";
import { rect } from "../support/scenes.ts";

const element = (role, more = {}) => ({
  source: "msaa",
  id: "",
  role,
  name: "",
  bounds: NO_AREA,
  children: [],
  ...more,
});
const rowAt = (y) => rect(0, y);
const partsFrom = (controls) => ({ count: controls.length, at: (index) => controls[index] });

Deno.test("renamed standard controls are recognised, and look-alikes are not", () => {
  const kinds = {
    "TEdit": "edit",
    "TDBMemo": "edit",
    "ThunderRT6TextBox": "edit",
    "ThunderRT6OptionButton": "button",
    "ThunderComboBox": "combobox",
    "WindowsForms10.LISTBOX.app.0.141b42a_r6_ad1": "listbox",
    "RICHEDIT50W": "richedit",
    "WindowsForms10.Window.8.app.0.141b42a_r6_ad1": undefined,
    "TEditorForm": undefined,
    "SysListView32": undefined,
  };
  for (const [name, kind] of Object.entries(kinds)) assert.equal(kindNamed(name), kind, name);
  assert.deepEqual([65536, 65540, 65555, 0].map(kindIndexed), ["listbox", "edit", undefined, undefined]);
});

Deno.test("the first rule that fits a class gives the order of sources", () => {
  const orders = {
    "WindowsForms10.BUTTON.app.0.1": ["msaa", "win32"],
    "WindowsForms10.EDIT.app.0.1": ["win32", "msaa"],
    "TButton": ["win32", "msaa"],
    "Chrome_RenderWidgetHostHWND": ["msaa"],
    "SunAwtFrame": [],
    "AcmeGrid": ["msaa", "win32"],
  };
  for (const [name, order] of Object.entries(orders)) assert.deepEqual(ruleFor(name).sources, order, name);
});

Deno.test("a part's id leads back to its window and positions, and differs between sources", () => {
  const window = element("window", { id: windowId(70_000), handle: 70_000 });
  const inner = partId(element("list", { id: partId(window, 3) }), 12);
  assert.deepEqual(parseId(inner), { window: 70_000, path: [3, 12] });
  assert.notEqual(partId(window, 0), partId({ ...window, source: "win32" }, 0));
});

Deno.test("the rows in view of a list are found with few reads, however long it is", () => {
  const hints = fc.constantFrom("top", "hit test", "places");
  fc.assert(
    fc.property(fc.integer({ min: 100, max: 1e9 }), fc.nat(), hints, (count, scrolled, hint) => {
      const top = scrolled % (count - 4);
      let reads = 0;
      const at = (index) => {
        reads++;
        const offscreen = index < top || index >= top + 5;
        const bounds = offscreen && hint !== "places" ? NO_AREA : rowAt((index - top) * 20);
        return { element: element("listitem", { bounds, offscreen }) };
      };
      const parts = {
        count,
        at,
        top: hint === "top" ? () => top : undefined,
        indexAt: hint === "hit test" ? ({ y }) => top + Math.floor(y / 20) : undefined,
      };
      const shown = partsInView(parts, { x: 0, y: 0, width: 100, height: 100 }, () => false);
      assert.deepEqual(shown.map(({ index }) => index - top), [0, 1, 2, 3, 4]);
      assert.ok(reads < 50, `${reads} reads`);
    }),
    { seed: 5 },
  );
});

Deno.test("a long list that gives no hint of its view is given up on", () => {
  const parts = { count: 1e9, at: () => ({ element: element("listitem", { offscreen: true }) }) };
  assert.equal(partsInView(parts, rowAt(0), () => false), undefined);
});

Deno.test("MSAA's states mean different things to different roles", () => {
  assert.equal(statesOf("radiobutton", acc.STATE_SYSTEM_CHECKED).selected, true);
  assert.equal(statesOf("radiobutton", acc.STATE_SYSTEM_CHECKED).toggle, undefined);
  assert.equal(statesOf("checkbox", acc.STATE_SYSTEM_MIXED).toggle, "mixed");
  assert.equal(statesOf("menuitem", acc.STATE_SYSTEM_HASPOPUP).expanded, false);
  assert.equal(statesOf("menuitem", 0).expanded, undefined);
  assert.equal(hasValue({ role: "edit", ...statesOf("edit", acc.STATE_SYSTEM_PROTECTED) }), false);
  assert.deepEqual([acc.ROLE_SYSTEM_TEXT, "div", 999].map(roleOf), ["edit", "custom", "custom"]);
});

Deno.test("a table's row of headers names its columns and is not counted", () => {
  const row = (role, ...cells) => ({
    element: element("dataitem"),
    parts: partsFrom(cells.map((cell) => ({ element: element(role, cell) }))),
  });
  const parts = partsFrom([
    row("headeritem", { name: "Item" }, { name: "Price" }),
    row("dataitem", { name: "Item Row 0", value: "Tea" }, { name: "Price Row 0", value: "3" }),
    row("dataitem", { name: "Item Row 1", value: "Jam" }, { name: "Price Row 1", value: "5" }),
  ]);
  assert.deepEqual(
    readPage(new ControlTable(parts), { offset: 1, limit: 10, columns: "Price" }, () => false),
    {
      shape: { rows: 2, width: 2, headers: ["Item", "Price"] },
      columns: [1],
      rows: [["5"]],
      coverage: "whole",
    },
  );
});

Deno.test("bars come before what lies below them, and fields keep their tab order", () => {
  const window = (role, name, y) => element(role, { name, handle: 1, bounds: rowAt(y) });
  const root = element("window", {
    children: [
      window("edit", "second column", 200),
      window("edit", "first column", 100),
      window("tab", "tabs", 50),
      element("menubar", { name: "menu", bounds: rowAt(20) }),
    ],
  });
  normalize(root);
  assert.deepEqual(root.children.map(({ name }) => name), ["menu", "tabs", "second column", "first column"]);
});
