import { assert, includes } from "../support/assert.ts";
import { runDeskhand, startServer, until } from "../support/mod.ts";
import { labelOfRow, tableRows } from "../support/rows.ts";
import { heldJavaObjects, openJconsole, openSwing } from "../support/toolkits.ts";

Deno.test("a Swing program, through the Access Bridge", async (t) => {
  await using server = await startServer();
  await using swing = await openSwing();
  const ok = (tool, args = {}) => server.ok(tool, { window: swing.title, ...args });
  const fails = (tool, args, code) => server.fails(tool, { window: swing.title, ...args }, code);
  const saved = async (key) => (await swing.ask("data"))[key];
  const wholeState = () => until(() => ok("state").then((state) => !state.includes("partly") && state));
  const form = await wholeState();
  const held = await heldJavaObjects(swing.pid);

  await t.step("state names fields by their captions, and never shows a password", async () => {
    assert.match(form, /edit "Town" \(/);
    assert.match(form, /edit "Password" \(\d+,\d+\) password$/m);
    assert.match(form, /edit "Account" \(\d+,\d+\) value="A-17" readonly/);
    includes(form, 'button "Ship" disabled');
    assert.doesNotMatch(form, /hunter2|table/);
    await fails("read", { target: 'edit "Password"' }, "denied");
  });

  await t.step("every kind of field reaches the program's data", async () => {
    await ok("set", { target: 'edit "Name"', value: "Zoë" });
    await ok("type", { target: 'edit "Town"', text: "Köln 😀" });
    await ok("type", { target: 'edit "Password"', text: "s3cret-word", clear: true });
    await ok("set", { target: 'combobox "Country"', value: "Country 45" });
    await ok("set", { target: 'combobox "Title"', value: "Prof" });
    await ok("set", { target: 'spinner "Copies"', value: "7" });
    await ok("set", { target: 'slider "Discount"', value: "77" });
    await ok("set", { target: 'checkbox "Express"', state: "checked" });
    await ok("click", { target: 'radiobutton "Invoice"' });
    await ok("select_text", { target: 'document "Notes"', text: "second", occurrence: 2 });
    await ok("type", { text: "last" });
    await ok("wait", { target: 'document "Notes"', text: "last thought" });
    await ok("click", { target: 'button "Save & keep"', background: true });
    assert.deepEqual(await swing.ask("data"), {
      name: "Zoë",
      town: "Köln 😀",
      password: "s3cret-word",
      country: "Country 45",
      title: "Prof",
      copies: 7,
      discount: 77,
      express: true,
      payment: "Invoice",
      notes: "Größe 😀 first\nsecond line\nlast thought",
    });
  });

  await t.step("state shows a change that paints nothing", async () => {
    await wholeState();
    await swing.ask("rename");
    includes(await wholeState(), 'document "Remarks"');
  });

  await t.step("menus and a modal dialog", async () => {
    await ok("menu", { path: "File > Export > PDF" });
    assert.equal(await ok("menu", { find: "pd" }), '"File > Export > PDF"');
    await fails("menu", { path: "File > Print" }, "disabled");
    includes(await ok("click", { target: 'button "Discard"' }), 'text "Discard the order?"');
    await server.ok("click", { window: "Confirm", target: 'button "No"' });
    assert.deepEqual([await saved("command"), await saved("discard")], ["PDF", 1]);
  });

  await t.step("a table of 100,000 rows shows those in view, and read gives any", async () => {
    await ok("click", { target: 'tabitem "Book"' });
    assert.match(await wholeState(), /table "Orders" \(\d+,\d+\) rows 1-\d\d of 100000/);
    assert.deepEqual(tableRows(await ok("read", { offset: 99_999 })), [[
      "N100000",
      "Customer 100000",
      "2",
      "unchecked",
    ]]);
  });

  await t.step("a row's label goes stale when another record takes its place", async () => {
    const label = labelOfRow(await wholeState(), 'dataitem "N2"');
    await swing.ask("reverse");
    await fails("click", { target: label }, "stale");
    await swing.ask("reverse");
    assert.equal(await saved("order"), undefined);
  });

  await t.step("a cell's text is replaced, and one that cannot be edited is left alone", async () => {
    await ok("set", { target: 'dataitem "N4" > text "5"', value: "42" });
    await ok("set", { target: 'dataitem "N3" > checkbox', state: "checked" });
    await fails("set", { target: 'dataitem "N5" > text "Customer 5"', value: "Other" }, "unsupported");
    assert.deepEqual([await saved("Qty N4"), await saved("Paid N3"), await saved("order")], [42, true, 5]);
  });

  await t.step("a far cell is named by its row and column", async () => {
    await ok("set", { target: '"Orders" > row 4000 > cell "Qty"', value: 77 });
    assert.equal(await saved("Qty N4000"), 77);
  });

  await t.step("a cell out of view is scrolled to, among rows of several heights", async () => {
    await swing.ask("uneven");
    await ok("click", { target: 'table > "Zoë"' });
    assert.equal(await saved("order"), 150);
  });

  await t.step("a long list and a tree", async () => {
    await ok("click", { target: 'tabitem "Catalogue"' });
    await ok("set", { target: 'list "Parts"', value: "Part 200" });
    await ok("set", { target: 'treeitem "Asia"', state: "expanded" });
    await ok("click", { target: 'treeitem "Asia depot 70"' });
    assert.deepEqual([await saved("part"), await saved("depot")], ["Part 200", "Asia depot 70"]);
  });

  await t.step("every Java object has been released", async () => {
    // Java itself takes a few for good, for its fonts, cursors and windows. A read that leaked would take hundreds.
    const more = await heldJavaObjects(swing.pid) - held;
    assert.ok(more < 40, `${more} more objects are held`);
  });

  await t.step("a dialog that a background click opened can still be closed", async () => {
    await ok("click", { target: 'tabitem "Form"' });
    // It is answered or given up on, according to when the bridge's own wait ends.
    await server.call("click", { window: swing.title, target: 'button "Discard"', background: true });
    includes(await server.ok("wait", { window: "Confirm" }), "until the dialog is closed");
    await server.ok("shortcut", { window: "Confirm", keys: "space" });
    await until(async () => await saved("discard") === 0);
    await ok("wait", { target: 'button "Discard"' });
  });

  await t.step("a frozen program costs a note, and is read again once it thaws", async () => {
    await swing.ask("freeze");
    await fails("state", {}, "not_responding");
    await swing.ask("thaw");
    await until(async () =>
      (await server.call("state", { window: swing.title })).text.includes('tabitem "Form"')
    );
  });

  await t.step("the program can exit while it is being read", async () => {
    await swing[Symbol.asyncDispose]();
    await server.ok("wait", { window: swing.title, until: "gone" });
  });
});

Deno.test("what the Access Bridge describes only in part", async (t) => {
  await using server = await startServer();
  await using swing = await openSwing();
  const ok = (tool, args = {}) => server.ok(tool, { window: swing.title, ...args });
  const saved = async (key) => (await swing.ask("data"))[key];
  const wholeState = () => until(() => ok("state").then((state) => !state.includes("partly") && state));
  await ok("wait", { target: 'tabitem "Drafts"', timeout: 40 });

  await t.step("an inner window is raised to reach its button, and closes by its title", async () => {
    await ok("click", { target: 'tabitem "Drafts"' });
    await ok("click", { target: 'window "Back" > button "Send"' });
    assert.equal(await saved("sent"), "Back");
    includes(await server.ok("window", { action: "close", window: "Front" }), 'closed window "Front"');
    assert.equal(await saved("closed"), "Front");
  });

  await t.step("a context menu acts on the row that was named, and a listed one is closed", async () => {
    await ok("click", { target: 'tabitem "Book"' });
    includes(await ok("menu", { target: '"Orders" > row 3' }), '"Archive"\n"Print label"');
    assert.equal(await swing.ask("menus"), 0);
    await ok("menu", { target: '"Orders" > row 5', path: "Archive" });
    assert.equal(await saved("archived"), 5);
  });

  await t.step("a date, a link, a tab outside its strip, and a drawing", async () => {
    await ok("click", { target: 'tabitem "Shipping"' });
    const state = await wholeState();
    assert.equal(state.match(/^ *pane opaque/gm).length, 1, state);
    assert.doesNotMatch(state, /Dock 9/);
    await ok("set", { target: 'spinner "Pickup"', value: "24.03.2031" });
    await ok("click", { target: 'hyperlink "customs"' });
    await ok("click", { target: 'tabitem "Dock 11"' });
    assert.deepEqual([await saved("pickups"), await saved("link"), await saved("dock")], [
      "24.03.2031",
      "customs",
      11,
    ]);
    assert.match(await ok("set", { target: 'tab "Docks"', value: "Dock 2" }), /^set /);
    assert.equal(await saved("dock"), 2);
  });

  await t.step("cells that are a tree's node, a drop-down, an icon or several buttons", async () => {
    await ok("click", { target: 'tabitem "Shipping"' });
    assert.deepEqual(tableRows(await ok("read", { target: "Parcels", columns: "1-3" })), [
      ["Pallet", "Road", "Sealed"],
      ["Box", "Road", "Open"],
      ["Tube", "Rail", "Sealed"],
    ]);
    await ok("click", { target: '"Parcels" > row "Tube" > button "Weigh"' });
    assert.deepEqual([await saved("weighed"), await saved("dropped")], [2, undefined]);
    await ok("set", { target: '"Parcels" > row "Box" > cell "Route"', value: "Sea" });
    assert.equal(await saved("route"), "Sea");
  });
});

Deno.test("a Java program without the bridge says how to turn it on", async () => {
  await using server = await startServer();
  await using jconsole = await openJconsole({ bridge: false });
  assert.match(await server.ok("state", { window: jconsole.title }), /pane .*opaque .*jabswitch -enable/);
  assert.match((await runDeskhand(["doctor"])).stdout, /Access Bridge is off[^]*jabswitch -enable/);
});
