/** Grids that build only the rows and columns near their view: the real AG Grid, and hand-written kinds. */
import { deepEqual, equal, includes, match, ok } from "../support/assert.ts";
import { tempFolder } from "../support/temp.ts";
import { openWebApp } from "../support/web_app.ts";

Deno.test("web grids", async (t) => {
  await using app = await openWebApp();
  await using folder = await tempFolder();
  const { server, visit, ask } = app;
  let files = 0;
  const saved = async (target, more = {}) => {
    const { path } = folder.file(`${files++}.csv`);
    await server.ok("read", { target, save_to: path, ...more });
    return (await Deno.readTextFile(path)).trim().split(/\r?\n/).map((line) => line.split(","));
  };

  await t.step("a grid's rows are a line each", async () => {
    const state = await visit("ag_grid", "Order 1");
    match(state, /datagrid .*rows 1-10 of 500/);
    match(state, /dataitem "Order 2" .*value="Customer 37 \| unchecked \| Open \| 100/);
    ok(state.length < 2_000, `${state.length} characters`);
    match(await server.ok("read"), /\| Order 2 \| Customer 37 \| unchecked \|[^]*a table of 500 rows/);
  });

  await t.step("after a sort and a scroll, a row's number is its place on the screen", async () => {
    await visit("ag_grid", "Order 1");
    await server.ok("click", { target: 'headeritem "Customer"' });
    for (const row of [2, 300]) {
      await server.ok("click", { target: `datagrid > row ${row}` });
      equal(await ask("clicked"), await ask(`api.getDisplayedRowAtIndex(${row - 1}).data.order`));
    }
  });

  await t.step(
    "save_to has every row and column, pinned ones and ticks too, and the view stays",
    async () => {
      await visit("ag_grid", "Order 1");
      await ask("api.setGridOption('rowData', orders.slice(0, 50)), api.ensureIndexVisible(15, 'top'), 0");
      const view = "[api.getVerticalPixelRange(), api.getHorizontalPixelRange()]";
      const before = await ask(view);
      const [headers, ...rows] = await saved("datagrid");
      const orders = await ask("orders.slice(0, 50)");
      deepEqual(
        headers.map((name) => name.toLowerCase()),
        Object.keys(orders[0]).map((key) => key.toLowerCase()),
      );
      const shown = (value) => value === true ? "checked" : value === false ? "unchecked" : String(value);
      deepEqual(rows, orders.map((order) => Object.values(order).map(shown)));
      deepEqual(await ask(view), before);
    },
  );

  await t.step("set edits a cell far down and far across, a tick and a list", async () => {
    await visit("ag_grid", "Order 1");
    await server.ok("set", { target: 'datagrid > row 400 > cell "M17"', value: "5" });
    await server.ok("set", { target: 'datagrid > row 2 > cell "Customer"', value: "Zoe Ng" });
    await server.ok("set", { target: 'datagrid > row 2 > cell "Paid"', state: "checked" });
    await server.ok("set", { target: 'datagrid > row 2 > cell "Status"', value: "Shipped" });
    await server.call("set", { target: 'datagrid > row 2 > cell "Total"', value: "1" }).then(({ isError }) =>
      ok(isError)
    );
    const [{ customer, paid, status, total }, { M17 }] = await ask("[orders[1], orders[399]]");
    deepEqual([M17, customer, paid, status, total], [5, "Zoe Ng", true, "Shipped", 7]);
  });

  await t.step("rows without numbers are counted by scrolling", async () => {
    const state = await visit("virtual_grid", "Order 1");
    match(state, /"Declared".* rows 1-8 of 5000/);
    match(state, /"Spaced".* rows 1-\d of about 100\b/);
    match(state, /"Whole".* rows 1-\d of 40/);
    includes(await server.ok("read", { target: "Declared", offset: 4_000, limit: 20 }), "|4020|Order 4020|");
    deepEqual(await saved("Spaced"), [
      ["Invoice"],
      ...Array.from({ length: 100 }, (_, at) => [`Invoice ${at + 1}`]),
    ]);
    await server.ok("click", { target: '"Spaced" > row "Invoice 77"' });
    await app.site.heard("Invoice 77");
  });

  await t.step(
    "a header in a table of its own, and rows split over pinned boxes, make one table",
    async () => {
      await visit("split_grids", "Ann");
      const records = [["Name", "City", "Paid"], ["Ann", "Oslo", "checked"], ["Bo", "Lima", "unchecked"]];
      for (const target of ["Headed", "Pinned"]) deepEqual(await saved(target), records);
    },
  );

  await t.step("a click is kept from a record that takes the row's place at the last moment", async () => {
    await visit("moving_rows", "Screws");
    await ask('pushAt("pointermove")');
    await server.ok("click", { target: '"Stock" > row "Screws" > button "Delete"' });
    deepEqual((await ask()).map(({ item }) => item), ["Pins", "Bolts", "Nuts"]);
  });

  await t.step("keys are kept from a record that is given the field while they come", async () => {
    await visit("moving_rows", "Screws");
    await ask('pushAt("keyup")');
    await server.fails("set", { target: '"Stock" > row "Screws" > cell "Note"', value: "Brass" }, "stale");
    await ask("(document.activeElement.blur(), true)");
    deepEqual((await ask()).map(({ note }) => note), ["Some Pins", "Some Bolts", "Some Nuts", "Some Screws"]);
  });

  await t.step("a grid whose other rows are on other pages is not saved as if it were whole", async () => {
    await visit("split_grids", "Ann");
    const { path } = folder.file("paged.csv");
    ok((await server.call("read", { target: "Paged", save_to: path })).isError);
    equal(await Deno.stat(path).catch(() => undefined), undefined);
  });
});
