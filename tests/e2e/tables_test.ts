import { chosenFramework } from "../rig/framework.ts";
import { assert, excludes, includes } from "../support/assert.ts";
import { onRig, openFixture, psString, startServer } from "../support/mod.ts";
import { tableRows } from "../support/rows.ts";
import { HEADERS, RECORDS, tableContract, through } from "../support/table_contract.ts";

const JSON_RECORDS = psString(JSON.stringify(RECORDS));

/** A row that the program refuses as a whole is an error, and is as it was. */
async function refusedRow({ fails }, form) {
  const reply = await fails("set", { target: '"Grid" > row 3 > cell "Balance"', value: "bad" }, "failed");
  includes(reply, "its row was refused");
  includes(reply, "the old value is back");
  assert.deepEqual((await form.ask("Get-Records $state.Grid"))[2], RECORDS[2]);
}

Deno.test("tables in WPF", async (t) => {
  await using server = await startServer();
  await using form = await openFixture("ledger_wpf");
  await form.ask(`Set-Records ${JSON_RECORDS}`);
  const { ok, fails } = server;
  const base = await through(server, form.title);
  const subject = (name) => ({
    ...base,
    table: `"${name}"`,
    records: () => form.ask(`Get-Records $state.${name}`),
    clicked: () => form.ask(`$ui.${name}.SelectedItem['City']`),
  });

  await t.step("a name with a twin out of view is ambiguous", async () => {
    await fails("click", { target: '"Grid" > "Twin"' }, "ambiguous");
    await fails("click", { target: 'treeitem "Floor 1" > treeitem "Room 2"' }, "not_found");
  });
  await t.step("a refused row", () => refusedRow(server, form));
  await t.step(
    "a DataGrid",
    (t) => tableContract(t, { ...subject("Grid"), isEditable: true, hasNewRow: true }),
  );
  await t.step("a grouped ListView", (t) => tableContract(t, subject("View")));

  await t.step("a cell is what it shows, and never a key or a password", async () => {
    assert.deepEqual(tableRows(await ok("read", { target: "Kinds" })), [
      ["Ada", "checked", "a", "•••", "<unknown>"],
      ["Bob", "unchecked", "b", "•••", "<unknown>"],
    ]);
  });

  await t.step("a list has its ticks", async () => {
    const page = await ok("read", { target: "Tasks", offset: 37 });
    assert.deepEqual(tableRows(page), [["Task 38", "unchecked"], ["Task 39", "checked"], [
      "Task 40",
      "unchecked",
    ]]);
  });

  await t.step("a tree is an outline of all that is open, and a search says what is closed", async () => {
    const floors = Array.from({ length: 30 }, (_, at) => `- Floor ${at + 1}\n  - Hall\n  - Room ${at + 1}\n`);
    const [heading, ...lines] = (await ok("read", { target: "Places" })).split("\n");
    assert.equal(lines.join("\n"), `${floors.join("")}- Floor 31 (collapsed)`);
    includes(heading, "closed branches");
    excludes(await fails("find", { target: '"Places" > "Attic"' }, "not_found"), "Nothing");
  });

  await t.step("a panel that scrolls is read whole, and a check box by its state", async () => {
    const options = Array.from(
      { length: 40 },
      (_, at) => `Option ${at + 1}: ${at === 39 ? "" : "un"}checked`,
    );
    assert.deepEqual((await ok("read", { target: "Options" })).split("\n").slice(1), ["Options", ...options]);
    assert.match(await ok("read", { target: '"Option 40"' }), /\nchecked$/);
  });
});

Deno.test("tables in Windows Forms", async (t) => {
  await using server = await startServer();
  await using form = await openFixture("ledger_winforms");
  // Wine draws no groups. Only the provider of today's .NET lists the items by group all the same.
  await form.ask(`Set-Records ${JSON_RECORDS} ${onRig && chosenFramework() ? "0, 1" : "1, 0"}`);
  const base = await through(server, form.title);

  await t.step("a refused row", () => refusedRow(server, form));
  await t.step("a DataGridView", (t) =>
    tableContract(t, {
      ...base,
      table: '"Grid"',
      records: () => form.ask("Get-Records $state.Grid"),
      clicked: () => form.ask("$ui.Grid.CurrentRow.Cells['City'].Value"),
      isEditable: true,
      hasNewRow: true,
    }));
  await t.step("a grouped ListView with check boxes", (t) =>
    tableContract(t, {
      ...base,
      table: '"View"',
      headers: HEADERS.with(4, "checked"),
      records: () => form.ask("Get-ViewRecords"),
      clicked: () => form.ask("$ui.View.SelectedItems[0].SubItems[1].Text"),
    }));
  await t.step("a spinner is read as its number", async () => {
    assert.match(await server.ok("read", { target: 'spinner "Copies"' }), /\n3$/);
  });
});
