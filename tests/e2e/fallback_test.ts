import { join } from "node:path";
import { prefix } from "../rig/paths.ts";
import { systemFolder } from "../rig/prefix.ts";
import { assert, excludes, includes } from "../support/assert.ts";
import {
  checkout,
  onRig,
  openFixture,
  openProgram,
  runWindowsScript,
  startServer,
  tempFolder,
  until,
} from "../support/mod.ts";
import { labelOfRow } from "../support/rows.ts";

const script = (name) => join(checkout, "tests/e2e/fallback", name);
Deno.test("controls that UI Automation does not describe", async (t) => {
  await using server = await startServer();
  await using fixture = await openFixture("custom_drawn");
  const window = fixture.title;
  const ok = (tool, args = {}) => server.ok(tool, { window, ...args });
  const values = () => fixture.ask("Get-Values");

  await t.step("each appears once, and a nameless field takes its label's name", async () => {
    const state = await ok("state");
    const rows = [
      /button "Play"/g,
      /checkbox "Shuffle" \S+ unchecked/g,
      /edit "Track" \S+ value="Overture"/g,
      /edit "Customer:"/g,
      /edit "Amount:"/g,
      /edit "Secret:" \S+ password/g,
      /combobox "Currency:" \S+ value="Euro" collapsed/g,
      /listitem "Bank"/g,
      /checkbox "Paid" \S+ unchecked/g,
      /button "Post"/g,
    ];
    for (const row of rows) assert.equal(state.match(row)?.length, 1, `${row} in:\n${state}`);
  });

  await t.step("a control that offers nothing is an opaque row, and takes a click at a point", async () => {
    const { X, Y } = await fixture.ask("$ui.Palette.Bounds | Select-Object X, Y");
    const state = await ok("state");
    assert.deepEqual(state.match(/opaque \(.*?\)/g), [`opaque (${X},${Y} 460x50)`]);
    includes(state, "use screenshot");
    await ok("click", { x: X + 170, y: Y + 25 });
    await fixture.waitFor({ event: "click", name: "Green" });
  });

  await t.step("a control that offers only MSAA is clicked, checked, set and read", async () => {
    await ok("click", { target: 'button "Play"' });
    await fixture.waitFor({ event: "click", name: "Play" });
    await ok("click", { target: 'button "Stop"', background: true });
    await fixture.waitFor({ event: "click", name: "Stop" });
    await ok("set", { target: '"Shuffle"', state: "checked" });
    await ok("set", { target: '"Track"', value: "Фінал 🎵" });
    assert.deepEqual(await fixture.ask("$ui.Player.Shuffle, $ui.Player.Track"), [true, "Фінал 🎵"]);
    includes(await ok("read", { target: '"Track"' }), "Фінал 🎵");
  });

  await t.step("Delphi's and Visual Basic's controls are filled in and posted", async () => {
    await ok("type", { target: 'edit "Customer"', text: "Олена" });
    await ok("type", { target: 'edit "Customer"', text: " K." });
    await ok("set", { target: 'edit "Amount"', value: "12.50" });
    await ok("type", { target: 'edit "Secret"', text: "hunter2" });
    await ok("set", { target: 'combobox "Currency"', value: "Yen" });
    await ok("set", { target: 'list "Account"', value: "Card" });
    await ok("set", { target: '"Paid"', state: "checked" });
    await ok("click", { target: '"Post"', background: true });
    assert.deepEqual(await fixture.waitFor("posted"), {
      event: "posted",
      ...{
        customer: "Олена K.",
        amount: "12.50",
        secret: "hunter2",
        currency: "Yen",
        account: "Card",
        paid: true,
      },
    });
  });

  await t.step("a password is never read", async () => {
    excludes(await ok("state", { format: "json" }), "hunter2");
    await server.fails("find", { window, target: '"hunter"' }, "not_found");
    await server.fails("read", { window, target: 'edit "Secret"' }, "denied");
    await server.fails("read", { window, target: 'edit "Key"' }, "denied");
    assert.deepEqual(await fixture.events("secretRead"), []);
  });

  await t.step("a drop-down opens at a click, and an editable one takes any text", async () => {
    const opened = await ok("click", { target: 'combobox "Currency"' });
    assert.equal(opened.match(/listitem "Hryvnia"/g)?.length, 1, opened);
    await ok("click", { target: 'listitem "Hryvnia"' });
    assert.equal((await values()).currency, "Hryvnia");
    await ok("set", { target: 'combobox "City"', value: "Lviv" });
    assert.equal(await fixture.ask("$ui.City.Text"), "Lviv");
    await ok("type", { target: 'combobox "City"', text: "Odesa", clear: true });
    assert.equal(await fixture.ask("$ui.City.Text"), "Odesa");
  });

  await t.step("an edit control is known by its conduct, whatever its class is called", async () => {
    const target = labelOfRow(await ok("state"), "document");
    await ok("set", { target, value: "one two\nthree two" });
    await ok("select_text", { target, text: "two", occurrence: 2 });
    await ok("type", { text: "four" });
    assert.equal(await fixture.ask("$ui.Notes.Text"), "one two\r\nthree four");
  });

  await t.step("a long list box shows the rows in view, and the rest can be read and reached", async () => {
    const state = await ok("state");
    assert.match(state, /list "Parcel:" \S+ rows 1-\d+ of 3000/);
    excludes(state, '"Parcel 20"');
    includes(await ok("read", { target: 'list "Parcel"', offset: 2990 }), "Parcel 3000");
    includes(await ok("find", { target: '"Parcel 2500"' }), 'listitem "Parcel 2500"');
    await ok("click", { target: 'listitem "Parcel 2500"' });
    assert.equal(await fixture.ask("$ui.Parcel.Send($LB_GETCURSEL)"), 2499);
    await ok("click", { target: '"Parcel:" > row "Parcel 2600"' });
    assert.equal(await fixture.ask("$ui.Parcel.Send($LB_GETCURSEL)"), 2599);
    const top = () => fixture.ask("$ui.Parcel.Send(0x18E)");
    const before = await top();
    await ok("scroll", { target: 'list "Parcel"', direction: "up" });
    assert.ok(await top() < before);
  });

  await t.step("a long MSAA list is asked only about the rows in view", async () => {
    await fixture.ask("$ui.Songs.NamesRead = 0");
    assert.match(await ok("state"), /list "Songs" \S+ rows 1001-1005 of 2000/);
    assert.ok(await fixture.ask("$ui.Songs.NamesRead") < 40);
    await ok("click", { target: 'list "Songs" > "Song 7"' });
    assert.equal(await fixture.ask("$ui.Songs.Chosen"), 6);
    await ok("click", { target: '"Songs" > row 3' });
    assert.equal(await fixture.ask("$ui.Songs.Chosen"), 2);
  });

  await t.step("a label follows its item once another has taken that item's place", async () => {
    const target = labelOfRow(await ok("state"), 'listitem "Cash"');
    await fixture.ask("$ui.Account.Send(0x181, 0, 'Loan')");
    await ok("click", { target });
    const cash = await fixture.ask("$ui.Account.Send(0x1A2, -1, 'Cash')");
    assert.ok(cash > 0);
    assert.equal(await fixture.ask("$ui.Account.Send($LB_GETCURSEL)"), cash);
  });

  await t.step("Chromium is woken, so that the first read has its page", async () => {
    await fixture.ask("Add-Browser");
    includes(await ok("state"), 'button "Sign in"');
    await ok("click", { target: '"Sign in"' });
    await fixture.waitFor({ event: "click", name: "Sign in" });
  });

  await t.step("a program that keeps UI Automation waiting is still read and worked", async () => {
    await fixture.ask("Start-Stall");
    try {
      // The first read spends most of its time in finding that out.
      assert.match(await ok("state"), /edit "Amount:"|only partly read/);
      includes(await ok("state"), 'edit "Amount:"');
      await ok("set", { target: 'edit "Amount"', value: "99" });
      assert.equal((await values()).amount, "99");
    } finally {
      await fixture.ask("Stop-Stall");
    }
  });
});

Deno.test("classic menus are read with their places, and a click there runs the command", async () => {
  const { code, stdout, stderr } = await runWindowsScript(script("menus.ts"));
  assert.equal(code, 0, stderr);
  assert.deepEqual(JSON.parse(stdout), {
    bar: ["File collapsed", "Help"],
    opened: ["File expanded", "Help"],
    menu: ["Wrap checked", "Print disabled", "Export collapsed"],
    submenu: ["Text", "Picture"],
    commands: [22],
  });
});

Deno.test("without the rig's core", { ignore: !onRig }, async (t) => {
  await t.step("Notepad's menu is listed unopened, and its text is typed and saved", async () => {
    // The core's library, under a name that does not make it UI Automation, carries the menus across.
    const system = systemFolder(prefix);
    await using notepad = await openProgram("notepad.exe", [], { core: false });
    await Deno.copyFile(join(system, "uiautomationcore.dll"), join(system, "rigmenus.dll"));
    await using server = await startServer({ core: false, entry: script("server.ts") });
    await using folder = await tempFolder();
    const window = notepad.title;
    // A menu that had to be opened could not be listed while its window is minimised.
    await server.ok("window", { window, action: "minimize" });
    includes(await server.ok("menu", { window, path: "Edit" }), '"Time/Date"');
    includes(await server.ok("state", { window }), "minimized");
    await server.ok("type", { window, target: "document", text: "Привіт\nfallback" });
    includes(await server.ok("menu", { window, path: "File > Save as" }), 'button "Save"');
    await server.ok("set", { target: 'combobox "Encoding"', value: "Unicode (UTF-8)" });
    await server.ok("type", { target: '"File name"', text: `${folder.windowsPath}\\note.txt`, clear: true });
    await server.ok("click", { target: 'button "Save"' });
    const saved = () => Deno.readTextFile(join(folder.path, "note.txt")).catch(() => "");
    assert.equal((await until(saved)).replace("\ufeff", ""), "Привіт\r\nfallback");
  });

  await t.step("the bindings read a WPF window through Wine's own UI Automation", async () => {
    // Wine's own takes a quarter of a second for each element.
    await using fixture = await openFixture("many_controls", { Count: 3 }, { core: false });
    const args = [String(fixture.handle), "Button 2"];
    const { code, stdout, stderr } = await runWindowsScript(script("wine_uia.ts"), args, { core: false });
    assert.equal(code, 0, stderr);
    const { x, y, width, height } = await fixture.ask("Get-Bounds $window.Content.Children[1]");
    assert.deepEqual(JSON.parse(stdout), {
      title: fixture.title,
      pid: fixture.pid,
      found: { name: "Button 2", isButton: true, enabled: true, bounds: [x, y, width, height] },
    });
  });
});
