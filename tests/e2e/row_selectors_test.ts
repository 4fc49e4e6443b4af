import { chosenFramework } from "../rig/framework.ts";
import { assert, excludes, includes } from "../support/assert.ts";
import { Chromium } from "../support/chromium.ts";
import { openFixture, startServer } from "../support/mod.ts";
import { labelledRows, labelOf, labelOfRow, tableRows } from "../support/rows.ts";
import { serveSite } from "../support/site.ts";

const includesAll = (text, ...parts) => parts.forEach((part) => includes(text, part));

const ROWS = 500;
const ZOE = ROWS * 4 / 5;

Deno.test("rows and items go by what they show", async (t) => {
  await using server = await startServer();
  const { ok, fails } = server;

  const gridSteps = async (t, form) => {
    const window = form.title;
    const quantities = () =>
      form.ask(",@($state.Orders.Select('Qty <> 1').ForEach{ \"$($_.Name) $($_.Qty)\" })");
    await t.step("a far cell is set in one call", async () => {
      await ok("set", { window, target: '"Orders" > row "Zoe" > cell "Qty"', value: 3 });
      assert.deepEqual(await quantities(), ["Zoe 3"]);
    });
    await t.step("two rows that match are ambiguous, though only one is in view", async () => {
      await ok("click", { target: '"Orders" > row 4 > cell 2' });
      const reply = await fails(
        "set",
        { target: '"Orders" > row "Twin" > cell "Qty"', value: 9 },
        "ambiguous",
      );
      includesAll(reply, "row 4:", `row ${ROWS - 2}:`);
      assert.deepEqual(await quantities(), ["Zoe 3"]);
    });
    await t.step("a label of a cell leads to the others of its row", async () => {
      const [{ label }] = labelledRows(await ok("find", { target: '"Orders" > row 2 > cell "City"' }));
      await ok("set", { target: `[${label}] > cell "Qty"`, value: 5 });
      assert.deepEqual((await quantities()).sort(), ["Ada 5", "Zoe 3"]);
    });
    await t.step("a row or column that is not there is not found", async () => {
      includes(await fails("click", { target: '"Orders" > row 2 > cell "Price"' }, "not_found"), '"Qty"');
      await fails("click", { target: '"Orders" > row 9000' }, "not_found");
    });
    await t.step("find goes on past a whole match, and from an offset", async () => {
      includesAll(await ok("find", { target: '"Orders" > "Smith"' }), '"Smith"', "Smith & Sons");
      const rest = await ok("find", { target: '"Orders" > "Smith"', offset: ZOE });
      includes(rest, "Smith & Sons");
      excludes(rest, '"Smith"');
    });
    await t.step("a value that sorts its row out of view is reported as set", async () => {
      await form.ask("$state.Orders.DefaultView.Sort = 'Name'");
      await ok("set", { target: '"Orders" > row 1 > cell "Name"', value: "Zyta" });
      assert.equal(await form.ask("$state.Orders.Rows[1]['Name']"), "Zyta");
    });
  };

  await t.step("WPF", async (t) => {
    await using form = await openFixture("bound_items", { Rows: ROWS });
    const state = await ok("state", { window: form.title });

    await t.step("no row has a class for its name, and none is mere structure", () => {
      for (const noise of ["Fixtures.Guest", "DataRowView", "Display Index", "headeritem (", "March 14"]) {
        excludes(state, noise);
      }
      includesAll(
        state,
        'listitem "Ada"',
        'treeitem "Ada"',
        'checkbox "Paid"',
        'button "Print"',
        "] calendar",
      );
    });
    await t.step("a day goes by its name, but no item by its class", async () => {
      await ok("click", { target: 'button "Sunday, March 14, 2021"' });
      assert.equal(await form.ask("$ui.Calendar.SelectedDate.Day"), 14);
      await fails("click", { target: '"Rows" > listitem "System.Data.DataRowView"' }, "not_found");
    });
    await t.step("a value that a binding cannot convert is refused", async () => {
      includes(
        await fails("set", { target: 'edit "Nights"', value: "abc" }, "failed"),
        "the old value is back",
      );
      assert.deepEqual(await form.ask("@($ui.Nights.DataContext.Nights, $ui.Nights.Text)"), [1, "1"]);
    });
    await t.step("a field shows its validation message", async () => {
      await ok("type", { target: labelOfRow(state, 'edit "Nights"'), text: "x" });
      const message = await form.ask("[Windows.Controls.Validation]::GetErrors($ui.Nights)[0].ErrorContent");
      includes(await ok("state", { target: 'edit "Nights"' }), `hint=${JSON.stringify(message)}`);
    });
    await t.step("--read-only scrolls nothing, and says what it could not see", async () => {
      await using looking = await startServer({ flags: ["--read-only"] });
      await form.ask(
        "$state.Scrolls = 0; $window.AddHandler([Windows.Controls.ScrollViewer]::ScrollChangedEvent, " +
          "[Windows.Controls.ScrollChangedEventHandler] { if ($args[1].VerticalChange) { $state.Scrolls++ } })",
      );
      const far = await looking.ok("read", {
        window: form.title,
        target: "Orders",
        offset: ZOE - 1,
        limit: 1,
      });
      assert.equal(tableRows(far)[0][0], "Zoe");
      assert.equal(tableRows(await looking.ok("read", { target: "Stays", limit: 2 }))[1][0], "Ada");
      await looking.fails("read", { target: "Stays", offset: 150 }, "denied");
      await looking.fails("read", { target: "Guests", offset: 250 }, "denied");
      includes(await looking.ok("find", { target: '"Guests" > "Smith"' }), "were not searched");
      assert.equal(await form.ask("$state.Scrolls"), 0);
    });
    await t.step("an option is chosen by its text", async () => {
      for (const [value, background] of [["Zoe", false], ["Guest 7", true], ["Guest 55", true]]) {
        await ok("set", { target: "Host", value, background });
        assert.equal(await form.ask("$ui.Host.SelectedItem.Name"), value);
      }
      includes(await ok("state", { target: "Host" }), 'value="Guest 55"');
    });
    await t.step("items that are not built are read and found", async () => {
      const page = await ok("read", { target: "Guests", offset: 239, limit: 1 });
      includesAll(page, "Zoe", "Town 240");
      await ok("click", {
        target: labelOf(await ok("find", { target: '"Guests" > "Smith"' }), "Smith & Sons"),
      });
      assert.equal(await form.ask("$ui.Guests.SelectedItem.Name"), "Smith & Sons");
      await ok("click", { target: '"Guests" > row 100' });
      assert.equal(await form.ask("$ui.Guests.SelectedItem.Name"), "Guest 100");
      await ok("click", { target: '"Stays" > row "Zoe"' });
      assert.equal(await form.ask("$ui.Stays.SelectedItem.Name"), "Zoe");
    });
    await gridSteps(t, form);
  });

  await t.step("Windows Forms", async (t) => {
    await using form = await openFixture("bound_tables", { Rows: ROWS });
    await t.step("an ErrorProvider's message is shown", async () => {
      // .NET Framework does not tell the message, so the field is only marked.
      assert.match(
        await ok("state", { window: form.title }),
        chosenFramework() ? /edit "Email".* invalid/ : /Email needs an @/,
      );
    });
    await t.step("a panel is scrolled to its control", async () => {
      await ok("set", { target: 'checkbox "Far"', value: true });
      assert.equal(await form.ask("$ui.Far.Checked"), true);
    });
    await t.step(
      "a page of texts has each as it is, with a semicolon or in the words of a check box",
      async () => {
        const notes = ["", "a;b", "True", "", "System.Drawing.Bitmap", ";", "plain", "", "", "", "", "last"];
        await form.ask(
          `'${notes.join("|")}'.Split('|').ForEach{ $state.Orders.Rows[20 + $n++]['Note'] = $_ }`,
        );
        const page = await ok("read", {
          target: "Orders",
          offset: 20,
          limit: notes.length,
          columns: "City, Note",
        });
        assert.deepEqual(tableRows(page), notes.map((note, at) => [`Town ${21 + at}`, note]));
      },
    );
    await t.step("a link in a wide cell is followed", async () => {
      await ok("click", { target: '"Links" > row 1 > cell 1' });
      await form.waitFor("link");
    });
    await t.step("a list view's row is clicked by any of its cells", async () => {
      await ok("click", { target: '"Stays" > row "Town 160"' });
      assert.equal(await form.ask("$ui.Stays.SelectedItems[0].Text"), "Zoe");
    });
    await gridSteps(t, form);
  });

  await t.step("a spreadsheet has its headers in its first row", async () => {
    await using sheet = await openFixture("sheet");
    await ok("set", { window: sheet.title, target: 'row "Product 7" > cell "Price"', value: 3 });
    assert.equal(await sheet.ask("$ui.Sheet.ValueAt(7, 3)"), "3");
    includes(await ok("read", { target: 'row 151 > cell "D"' }), "250");
  });
});

Deno.test("a web page's table takes the same selectors", async () => {
  const rows = Array.from(
    { length: 120 },
    (_, at) =>
      `<tr><td>${at === 99 ? "Zoe" : at === 3 || at === 117 ? "Twin" : `Guest ${at + 1}`}</td><td>Town ${
        at + 1
      }</td>` +
      `<td><input size="3" value="1"></td><td><button>Delete</button></td></tr>`,
  );
  const html = `<title>Orders</title><table aria-label="Orders"><thead><tr><th>Name<th>City<th>Qty<th></thead>
    <tbody>${rows.join("")}</table><script>
      const heard = [];
      const note = ({ type, target }) => target.localName === "input" && type === "click" ||
        heard.push([type, target.closest("tr").rowIndex, target.value || target.textContent].join());
      for (const type of ["click", "change"]) addEventListener(type, note);
    </script>`;
  await using site = serveSite({
    "/orders": () => new Response(html, { headers: { "content-type": "text/html" } }),
  });
  await using chromium = await new Chromium().start();
  await using server = await startServer({ flags: ["--cdp", chromium.url] });
  const { ok, fails } = server;
  await ok("browser", { action: "open", url: new URL("/orders", site.url("order")).href });
  await ok("set", { target: '"Orders" > row "Zoe" > cell "Qty"', value: 3 });
  await ok("click", { target: 'row 50 > cell "City"' });
  await ok("click", { target: 'row 7 > button "Delete"' });
  await fails("click", { target: 'row "Twin" > button "Delete"' }, "ambiguous");
  includes(
    await ok("browser", { action: "evaluate", script: 'heard.join(";")' }),
    "change,100,3;click,50,Town 50;click,7,Delete",
  );
});
