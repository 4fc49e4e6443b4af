import { chosenFramework } from "../rig/framework.ts";
import { assert, excludes, includes } from "../support/assert.ts";
import { openFixture, startServer, until } from "../support/mod.ts";

const click = (target) => ["click", { target }];
const type = (target, text) => ["type", { target, text, clear: true }];
const keys = (keys) => ["shortcut", { keys }];
const cell = (column, row = 1) => `"Lines" > row ${row} > cell "${column}"`;

/** What is set, how a person does the same, and some of what the program must then have. */
const COMMON = [
  ["a field", 'edit "Name"', "Zoe", [type('edit "Name"', "Zoe"), keys("tab")], { Name: "Zoe" }],
  ["a check box", '"Member"', true, [click('"Member"'), click('edit "Name"')], { Member: "True" }],
  ["a radio button", '"Express"', true, [click('"Express"')], {}],
  ["a combo box", '"Room"', "Double", [click('"Room"'), click('listitem "Double"'), keys("tab")], {
    Room: "Double",
  }],
  ["a list", '"Floor"', "First", [click('"First"'), keys("tab")], { Floor: "First" }],
  ["a slider", 'slider "Volume"', 3, [click('slider "Volume"'), keys("home right right right tab")], {
    Volume: "3",
  }],
  ["a password", '"Pin"', "s3same", [type('"Pin"', "s3same"), keys("tab")], { Pin: "s3same" }],
  ["a tab strip", 'tab "Pages"', "Back", [click('tabitem "Back"')], { Page: "Back" }],
  ["a cell", cell("Qty"), 5, [click(cell("Qty")), keys("5 enter")], { lines: "Flour/5/kg/False" }],
];

const CLASSIC = [
  ["a spinner", 'spinner "Limit"', 12.5, [type('spinner "Limit"', "12.5"), click('edit "Name"')], {
    Limit: "12.5",
  }],
  ["a classic check box", '"Paid"', true, [click('"Paid"')], { heard: "paid=1" }],
  ["a classic combo box", 'combobox "Library"', "ole", [type('combobox "Library"', "ole")], {
    heard: "CBN_EDITCHANGE",
  }],
  ["a classic field", 'edit "City"', "Oslo", [type('edit "City"', "Oslo"), click('"Save"')], {
    heard: "city=Oslo",
  }],
];

for (const [toolkit, name] of [["WPF", "bound_wpf"], ["Windows Forms", "bound_winforms"]]) {
  Deno.test(`set leaves a bound ${toolkit} form as a person does`, async (t) => {
    await using server = await startServer();
    await using form = await openFixture(name);
    const { ok, fails } = server;
    const data = () => form.ask("Get-Data");
    const set = (target, value, more = {}) => ok("set", { window: form.title, target, value, ...more });
    const cases = toolkit === "WPF" ? COMMON : [...COMMON, ...CLASSIC];
    // Each case starts on the Save button, so that it hears nothing of leaving the one before.
    const start = () => form.ask("$null = $ui.Save.Focus(); Get-Data");
    const ofControl = (all, what) => ({
      ...all,
      heard: what === "a field" ? all.heard : all.heard.replace(/ ?Validating/, ""),
    });

    const byHand = new Map();
    for (const [what, , , steps] of cases) {
      await start();
      for (const [tool, args] of steps) await ok(tool, { window: form.title, ...args });
      byHand.set(what, ofControl(await data(), what));
    }
    await form.reset();
    for (const [what, target, value, , expected] of cases) {
      await t.step(`${what} has the same data and events as by hand`, async () => {
        await start();
        await set(target, value);
        const now = ofControl(await data(), what);
        assert.deepEqual(now, { ...byHand.get(what), ...expected });
        assert.deepEqual(now, byHand.get(what));
      });
    }
    await form.clear();

    await t.step("cells of every kind reach their row, and the new row is added", async () => {
      await set(cell("Unit"), "box");
      await set(cell("Taxed"), true);
      await set(cell("Item", 2), "Salt");
      assert.match((await data()).lines, /^Flour\/5\/box\/True;Salt\//);
    });

    await t.step("a value that a cell refuses leaves no editor open", async () => {
      includes(await fails("set", { target: cell("Qty"), value: "many" }, "failed"), "old value");
      await set(cell("Item"), "Rye");
      assert.match((await data()).lines, /^Rye\/5\//);
    });

    await t.step("a batch fills a new row that demands several columns", async () => {
      await form.ask(
        "$state.Lines.Rows[1]['Qty'] = 0; 'Item', 'Qty' | ForEach-Object { $state.Lines.Columns[$_].AllowDBNull = $false }",
      );
      const fill = (row, values) =>
        ok("batch", {
          steps: Object.entries(values).map(([column, value]) => ({
            tool: "set",
            arguments: { target: cell(column, row), value },
          })),
        });
      await fill(3, { Item: "Oil", Unit: "box", Taxed: true, Qty: 2 });
      await fill(4, { Taxed: true, Qty: 7, Item: "Tea", Unit: "kg" });
      await fill(1, { Qty: 6, Item: "Rye" });
      assert.match((await data()).lines, /^Rye\/6\/.*;Oil\/2\/box\/True;Tea\/7\/kg\/True$/);
    });

    await t.step("dates are given in ISO 8601", async () => {
      await set('"Born"', "1985-03-04");
      assert.equal((await data()).Born, "1985-03-04T00:00:00");
      // Before .NET Framework 4.7.1, a calendar tells nothing of its date.
      const isMute = toolkit !== "WPF" && chosenFramework() === "4.5";
      if (isMute) await fails("set", { target: 'calendar "Due"', value: "2020-09-28" }, "unsupported");
      else await set('calendar "Due"', "2020-09-28");
      assert.equal((await data()).Due, isMute ? "2020-06-15T00:00:00" : "2020-09-28T00:00:00");
      await fails("set", { target: '"Born"', value: "2021-02-30" }, "invalid");
    });

    await t.step("a tree takes a path, and an item without a box is not checked", async () => {
      await set('tree "Places"', "Europe > Italy > Rome");
      assert.equal((await data()).Place, "Rome");
      await fails("set", { target: 'treeitem "Italy"', state: "checked" }, "unsupported");
    });

    if (toolkit === "WPF") {
      await t.step("a field that reverts when it loses the focus is set only if enter follows", async () => {
        includes(await fails("set", { target: '"Address"', value: "away" }, "failed"), "address bar");
        const steps = [["set", { target: '"Address"', value: "away" }], keys("enter")];
        includes(
          await ok("batch", { steps: steps.map(([tool, args]) => ({ tool, arguments: args })) }),
          "only typed",
        );
        await until(async () => (await data()).Place === "away");
      });

      await t.step("in the background it says that the program may not have noticed", async () => {
        includes(await set('"Member"', false, { background: true }), "may not have noticed");
        excludes((await data()).heard, "Click");
      });

      await t.step("text that a number's binding drops is not passed off as taken", async () => {
        await form.ask("$null = $ui.Save.Focus()");
        const refusal = await fails("set", { target: '"Limit"', value: "many" }, "failed");
        assert.match(refusal, /red frame.*the old value is back/);
        assert.equal((await data()).Limit, "1");
        await set('"Limit"', 2);
        assert.equal((await data()).Limit, "2");
      });

      await t.step("a check box may take a second", async () => {
        await set('"Slow"', true);
        assert.equal((await data()).Member, "True");
      });
    } else {
      await t.step("a value that is refused or clamped is taken back", async () => {
        includes(await fails("set", { target: 'edit "Name"', value: "R2" }, "failed"), "old value is back");
        includes(
          await fails("set", { target: 'spinner "Limit"', value: 900 }, "failed"),
          "old value is back",
        );
        const { Name, Limit } = await data();
        assert.deepEqual([Name, Number(Limit)], ["Zoe", 12.5]);
      });

      await t.step("a cell that refused a value in a dialog can be set again", async () => {
        await form.ask("$state.Objects = $true");
        includes(await fails("set", { target: cell("Qty"), value: "many" }, "failed"), "dialog");
        await ok("click", { window: "Refused", target: "OK" });
        await set(cell("Qty"), 6);
        await set(cell("Qty", 2), 4);
        assert.match((await data()).lines, /^Rye\/6\/[^;]*;Salt\/4\//);
      });

      await t.step("a grid that does not answer F2 is edited all the same", async () => {
        await form.ask("$ui.Lines.EditMode = 'EditOnKeystroke'");
        await set(cell("Qty"), 8);
        assert.match((await data()).lines, /^Rye\/8\//);
      });

      await t.step("a time, a date with a check box and a spinner of words", async () => {
        await set('"Start"', "21:30");
        await set('"Until"', "2021-03-14");
        await set('spinner "Tier"', "Silver");
        assert.equal((await data()).Start, "2000-01-02T21:30:00");
        assert.deepEqual(
          await form.ask("$ui.Until.Checked, $ui.Until.Value.ToString('yyyy-MM-dd'), $ui.Tier.SelectedItem"),
          [true, "2021-03-14", "Silver"],
        );
      });

      await t.step("a picker that spells its months takes any date", async () => {
        for (const date of ["2024-02-29", "1999-12-31"]) {
          await set('"Until"', date);
          assert.equal(await form.ask("$ui.Until.Value.ToString('yyyy-MM-dd')"), date);
        }
      });

      await t.step("properties are set by name, nested ones too", async () => {
        await set('dataitem "Caption"', "Hello");
        await set('dataitem "Weekday"', "Friday");
        // .NET Framework lists a value's parts beside it.
        if (chosenFramework()) await ok("set", { target: 'dataitem "Extent"', state: "expanded" });
        await set(chosenFramework() ? 'dataitem "Width"' : '"Extent" > "Width"', 7);
        assert.deepEqual(
          await form.ask("$state.Settings.Caption, $state.Settings.Weekday, $state.Settings.Extent.Width"),
          ["Hello", "Friday", 7],
        );
        includes((await data()).heard, "PropertyValueChanged");
      });
    }

    await t.step("neither the default nor the cancel button was pressed", async () => {
      assert.deepEqual((await form.events()).filter(({ name }) => name === "Save" || name === "Cancel"), []);
    });
  });
}
