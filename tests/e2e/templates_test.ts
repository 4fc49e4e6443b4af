import { assert, excludes, includes } from "../support/assert.ts";
import { openFixture, startServer } from "../support/mod.ts";
import { tableRows } from "../support/rows.ts";

Deno.test("WPF grids with templates and groups", async (t) => {
  await using server = await startServer();
  await using form = await openFixture("bound_templates");
  const { ok, fails } = server;
  const cell = (row, column) => `"Orders" > row ${row} > cell "${column}"`;
  const ada = (column) => form.ask(`"$($state.Orders.Rows[1]['${column}'])"`);
  const state = await ok("state", { window: form.title });

  await t.step("rows in groups count as in view, and a label is its document's name", () => {
    assert.doesNotMatch(state, /"Groups".* rows /);
    includes(state, 'document "Notes"');
    excludes(state, 'text "Notes"');
  });

  await t.step("find sees further into a text than its row shows", async () => {
    await form.ask("$ui.Notes.AppendText('word ' * 100 + 'needle')");
    includes(await ok("find", { target: "needle" }), 'document "Notes"');
  });

  await t.step("the new row is no record", async () => {
    excludes(await ok("read", { target: '"Groups"' }), "NewItemPlaceholder");
  });

  for (
    const [column, value, data = value] of [
      ["Qty", "3"],
      ["Paid", "true", "True"],
      ["Note", "hi"],
      ["Note", "ho"],
      ["Room", "Double"],
      ["Room", "Single"],
      ["Due", "2021-03-14", "03/14/2021 00:00:00"],
    ]
  ) {
    await t.step(`${column} takes ${value}, and it reaches the row`, async () => {
      await ok("set", { target: cell(2, column), value });
      assert.equal(await ada(column), data);
    });
  }

  await t.step("what an editor refuses is not reported as set", async () => {
    await fails("set", { target: cell(2, "Qty"), value: "many" }, "failed");
    await fails("set", { target: cell(2, "Due"), value: "soon" }, "failed");
    assert.deepEqual([await ada("Qty"), await ada("Due")], ["3", "03/14/2021 00:00:00"]);
  });

  await t.step("read gives what the templates show, in view or not", async () => {
    const read = async (offset) => tableRows(await ok("read", { target: '"Orders"', offset, limit: 1 }))[0];
    assert.deepEqual((await read(1)).slice(0, 7), [
      "Ada",
      "Town 2",
      "3",
      "checked",
      "3/14/2021",
      "ho",
      "Single",
    ]);
    assert.deepEqual((await read(119)).slice(0, 4), ["Zoe", "Town 120", "1", "unchecked"]);
  });

  await t.step("in rows that come back into view, each control and text is still its own row's", async () => {
    for (const row of [60, 89, 90, 43, 23, 141, 135, 27, 23, 60, 57, 149]) {
      await form.ask("$state.Orders.Select('Paid').ForEach{ $_['Paid'] = $false }");
      await ok("click", { target: `"Orders" > row ${row} > checkbox` });
      assert.deepEqual(await form.ask(",@($state.Orders.Select('Paid').ForEach{ $_['City'] })"), [
        `Town ${row}`,
      ]);
    }
    const rows = tableRows(await ok("read", { target: '"Orders"', offset: 20, limit: 80, columns: "Name" }));
    assert.deepEqual(rows.flat(), Array.from({ length: 80 }, (_, at) => `Guest ${at + 21}`));
  });

  await t.step("a list view's template cells are set and read", async () => {
    await ok("set", { target: '"Stays" > row "Zoe" > cell "Nights"', value: 5 });
    assert.equal(await form.ask("$ui.Stays.Items[31].Nights"), 5);
    assert.deepEqual(tableRows(await ok("read", { target: '"Stays"', offset: 31, limit: 1 })), [[
      "Zoe",
      "5",
    ]]);
  });

  await t.step("a bound tab goes by its header", async () => {
    includes(state, 'tabitem "Guest 1"');
    await ok("set", { target: 'tab "Pages"', value: "Ada" });
    assert.equal(await form.ask("$ui.Pages.SelectedItem.Name"), "Ada");
  });

  await t.step("so does a bound menu item", async () => {
    assert.deepEqual((await ok("menu", { path: "Recent" })).split("\n").slice(1), ['"Guest 1"', '"Ada"']);
    await ok("menu", { path: "Recent > Ada" });
    await form.waitFor({ event: "recent", name: "Ada" });
  });

  await t.step("a combo box that builds its options from a template takes near and far ones", async () => {
    for (const value of ["Zoe", "Ada", "Guest 140"]) {
      await ok("set", { target: 'combobox "Host"', value });
      assert.equal(await form.ask("$ui.Host.SelectedItem.Name"), value);
    }
  });

  await t.step("a far row goes by a template's text", async () => {
    await fails("click", { target: '"Orders" > row "Twin" > button "Remove"' }, "ambiguous");
    await ok("click", { target: '"Orders" > row "Zoe" > button "Remove"' });
    assert.deepEqual(
      await form.ask("$state.Orders.DefaultView.Count, $state.Orders.Select(\"Name = 'Zoe'\").Count"),
      [149, 0],
    );
  });
});

Deno.test("WPF grids with columns that are hidden or not built", async (t) => {
  await using server = await startServer();
  await using form = await openFixture("bound_columns");
  const ok = (tool, args) => server.ok(tool, { window: form.title, ...args });

  await t.step(
    "a cell far to the right is set, and so is one in a row that is named by such a cell",
    async () => {
      await ok("set", { target: '"Wide" > row "r30c1" > cell "C18"', value: "far" });
      await ok("set", { target: '"Wide" > row "r3c20" > cell "C2"', value: "near" });
      assert.deepEqual(await form.ask("$state.Wide.Rows[29]['C18'], $state.Wide.Rows[2]['C2']"), [
        "far",
        "near",
      ]);
    },
  );

  await t.step("a hidden column is left out", async () => {
    const reply = await ok("read", { target: '"Keyed"', offset: 34, limit: 1 });
    includes(reply, "|#|Name|Maker|");
    includes(reply, "Part 35");
    excludes(reply, "1035");
  });

  await t.step("a column that holds keys takes an option by its text", async () => {
    await ok("set", { target: '"Keyed" > row "Part 35" > cell "Maker"', value: "Part 4" });
    assert.equal(await form.ask("$state.Keyed.Rows[34]['Maker']"), 1004);
  });

  await t.step("a row whose middle lies past its last cell is selected by a click", async () => {
    await ok("click", { target: '"Keyed" > row "Part 20"' });
    assert.equal(await form.ask("$ui.Keyed.SelectedItem['Name']"), "Part 20");
  });
});
