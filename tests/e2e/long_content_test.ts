import { chosenFramework } from "../rig/framework.ts";
import { assert, excludes, includes } from "../support/assert.ts";
import { openFixture, startServer } from "../support/mod.ts";
import { labelledRows, labelOf, tableRows } from "../support/rows.ts";

Deno.test("long content", async (t) => {
  await using server = await startServer();
  const { ok, fails } = server;

  await t.step("a virtualised list of 100,000 rows", async (t) => {
    await using list = await openFixture("big_list", { Rows: 100_000, Show: "List" });
    // Before .NET Framework 4.8 an item does not tell its place, which is then worked out from the scroll bar.
    const isEstimated = ["4.5", "4.7.2"].includes(chosenFramework());
    const extent = new RegExp(`rows (\\d+)-(\\d+) of ${isEstimated ? "about " : ""}100000`);
    const inView = async () => (await ok("state", { window: list.title })).match(extent).slice(1).map(Number);

    await t.step("state says how much it holds and which part is in view", async () => {
      await list.ask("Show-Row 50000");
      const [first, last] = await inView();
      const items = labelledRows(await ok("state")).filter(({ role }) => role === "listitem");
      assert.ok(first <= 50_000 && 50_000 <= last);
      assert.deepEqual([items[0].name, items.at(-1).name], [`Item ${first}`, `Item ${last}`]);
    });

    await t.step("find reaches any row without scrolling, and its label clicks it", async () => {
      for (const name of ["Item 3", "Item 77777", "Item 100000"]) {
        const before = await inView();
        const label = labelOf(await ok("find", { target: `"${name}"`, limit: 1 }), name);
        assert.deepEqual(await inView(), before);
        includes(await ok("click", { target: label }), `clicked [${label}]`);
        await list.waitFor({ event: "select", name });
      }
    });

    await t.step("find matches parts of names, and says when there are more", async () => {
      const reply = await ok("find", { target: "tem 12", limit: 3 });
      assert.deepEqual(labelledRows(reply).map(({ name }) => name), ["Item 12", "Item 120", "Item 121"]);
      includes(reply, "more match");
    });

    await t.step("read gives a page from anywhere, and leaves the view where it was", async () => {
      const before = await inView();
      // An estimate is nothing to count rows from, so such a list is gone through from its start.
      const [offset, total] = isEstimated ? [600, ""] : [60_000, " of 100000"];
      const reply = await ok("read", { target: "Items", offset, limit: 2 });
      includes(reply, `rows ${offset + 1}-${offset + 2}${total}; go on with offset ${offset + 2}`);
      assert.deepEqual(tableRows(reply), [[`Item ${offset + 1}`], [`Item ${offset + 2}`]]);
      assert.deepEqual(await inView(), before);
    });
  });

  await t.step("a WPF grid", async (t) => {
    await using grid = await openFixture("big_list", { Rows: 5_000, Show: "Grid" });

    await t.step("read gives its headers, and cell text stays text", async () => {
      const reply = await ok("read", { window: grid.title, limit: 3 });
      includes(reply, "|#|Id|City|Amount|Note|");
      assert.deepEqual(tableRows(reply)[2], ["3", "Cairo", "111", String.raw`a\|b<br>\*c\* \<d>`]);
    });

    await t.step("read picks columns, and an error lists them", async () => {
      assert.deepEqual(tableRows(await ok("read", { offset: 4_999, columns: "amount, 1" })), [["0", "5000"]]);
      includes(await fails("read", { columns: "Price" }, "not_found"), '"Id", "City", "Amount", "Note"');
      includes(await fails("read", { offset: 5_000 }, "invalid"), "5000 rows");
    });

    await t.step("set reaches the data behind a cell, and refuses a read-only one", async () => {
      await ok("set", { target: '"Order 2" > "Note"', value: "urgent" });
      assert.equal(await grid.ask("$state.Orders[1].Note"), "urgent");
      await ok("set", { target: '"Order 2" > "urgent"', value: "" });
      assert.deepEqual(await grid.ask("$state.Orders[1].Note, $state.Orders.Count"), ["", 5_000]);
      await fails("set", { target: '"Order 2" > "2"', value: "9" }, "disabled");
    });
  });

  await t.step("a Windows Forms grid of 100,000 rows", async (t) => {
    await using grid = await openFixture("big_grid", { Rows: 100_000 });

    await t.step("is read in the middle without freezing it, even under another window", async () => {
      await grid.ask("Show-Row 50000");
      await using _cover = await openFixture("calculator");
      const reply = await ok("state", { window: grid.title });
      assert.match(reply, /rows 50000-500\d\d of 100000/);
      includes(reply, 'value="R50000C1"');
      excludes(reply, "partly read");
    });

    await t.step("a page costs the program no more than the page", async () => {
      const before = await grid.ask("$ui.Records.ValuesRead");
      assert.deepEqual(tableRows(await ok("read", { offset: 90_000, limit: 2, columns: "2" })), [
        ["R90001C2"],
        ["R90002C2"],
      ]);
      assert.ok(await grid.ask("$ui.Records.ValuesRead") - before < 1_000);
    });

    await t.step("any cell can be clicked and set by its name, and found by its value", async () => {
      await ok("click", { target: "Column 2 row 77777" });
      await grid.waitFor({ event: "cell", row: 77_777, column: 2 });
      await ok("set", { target: "Column 3 row 12", value: "changed" });
      await grid.waitFor({ event: "edit", row: 12, column: 3, value: "changed" });
      includes(await ok("find", { target: "R60C4", limit: 1 }), '"Column 4 row 60" offscreen');
    });
  });

  await t.step("a sheet of Excel's shape is read and set through Grid, never walked", async () => {
    await using sheet = await openFixture("sheet");
    includes(await ok("state", { window: sheet.title }), "rows 1-20 of 1048576");
    const reply = await ok("read", { offset: 200, limit: 1, columns: "A:D" });
    includes(reply, "4 of 16384 columns");
    assert.deepEqual(tableRows(reply), [["Product 200", "North", "0", "300"]]);
    assert.deepEqual(tableRows(await ok("read", { offset: 1_048_575, columns: "XFD" })), [[""]]);
    await ok("set", { target: "B2", value: "Central" });
    assert.equal(await sheet.ask("$ui.Sheet.ValueAt(1, 1)"), "Central");
    includes(await ok("find", { target: "A151" }), 'value="Product 150"');
    const [fetched, walked] = await sheet.ask("$ui.Sheet.ItemsFetched, $ui.Sheet.FurthestStep");
    assert.ok(fetched < 5_000, `${fetched} cells were fetched`);
    assert.equal(walked, 0);
  });

  await t.step("a document of Word's shape", async (t) => {
    await using report = await openFixture("long_document");
    const selection = () => report.ask("$ui.Report.SelectionStart, $ui.Report.SelectedText");

    await t.step("read gives pages that join up", async () => {
      const first = await ok("read", { window: report.title, offset: 500_000, limit: 70 });
      const second = await ok("read", { offset: first.match(/go on with offset (\d+)/)[1], limit: 70 });
      const body = (reply) => reply.slice(reply.indexOf("\n") + 1);
      assert.equal(body(first) + body(second), await report.ask("$ui.Report.Text.Substring(500000, 140)"));
      assert.ok((await ok("read")).length <= 20_000);
    });

    await t.step("select_text selects an occurrence, or puts the caret by it", async () => {
      await ok("select_text", { target: "Report", text: "lazy", occurrence: 2 });
      const second = await report.ask("$ui.Report.Text.IndexOf('lazy', 60)");
      assert.deepEqual(await selection(), [second, "lazy"]);
      await ok("select_text", { text: "lazy", occurrence: 2, caret: "after" });
      assert.deepEqual(await selection(), [second + 4, ""]);
      await ok("select_text", { text: "dog.\nPage 1, line 3" });
      assert.equal((await selection())[1], "dog.\r\nPage 1, line 3");
    });

    await t.step("a passage that is not there leaves the selection alone", async () => {
      const before = await selection();
      includes(await fails("select_text", { text: "aardvark", occurrence: 2 }, "not_found"), "only 1 time");
      await fails("select_text", { text: "unicorn" }, "not_found");
      assert.deepEqual(await selection(), before);
    });

    await t.step("its pages were never walked", async () => {
      assert.equal(await report.ask("$ui.Report.PagesRead.Count"), 0);
    });
  });
});
