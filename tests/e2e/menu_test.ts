import { chosenFramework } from "../rig/framework.ts";
import { assert, excludes, includes } from "../support/assert.ts";
import { onRig, openFixture, openProgram, startServer, tempFolder, until } from "../support/mod.ts";
import { labelOf } from "../support/rows.ts";

Deno.test("menu", async (t) => {
  await using server = await startServer();
  const { ok, fails } = server;

  await t.step("in WPF", async (t) => {
    await using app = await openFixture("menus");
    const noneOpen = async () => assert.deepEqual(await app.ask("Get-OpenMenus"), []);

    await t.step("follows a path, ignoring case, accelerators and ellipses", async () => {
      await ok("menu", { window: app.title, path: "file > EXPORT > Image > &png" });
      await ok("menu", { path: "File > Save As" });
      assert.deepEqual((await app.events("menu")).map(({ name }) => name), ["PNG", "Save As..."]);
    });

    await t.step("lists a submenu with its states, and closes it again", async () => {
      await app.clear();
      assert.equal(
        await ok("menu", { path: "View" }),
        'menu "View" holds:\n"Word wrap" checked\n"Status bar"',
      );
      includes(await ok("menu", { path: "File" }), '"Export" >\n"Print" disabled');
      includes(await ok("menu"), '"File" >\n"View" >\n"Help" >');
      await noneOpen();
      assert.deepEqual(await app.events("menu"), []);
    });

    await t.step("a failure runs nothing, lists the items, and leaves no menu open", async () => {
      includes(await fails("menu", { path: "File > Export > Word" }, "not_found"), '"PDF", "Image"');
      await noneOpen();
      await fails("menu", { path: "File > Print" }, "disabled");
      await fails("menu", { path: "File > New > Window" }, "invalid");
      await fails("menu", { target: "Beta", path: "Move to > Nowhere" }, "not_found");
      await noneOpen();
      assert.deepEqual(await app.events("menu"), []);
    });

    await t.step("runs a command of an element's context menu", async () => {
      await ok("menu", { target: "Gamma", path: "Move to > Trash" });
      await app.waitFor({ event: "context", name: "Trash", note: "Gamma" });
    });

    await t.step("an open context menu is in the state, and choosing from it works", async () => {
      await ok("click", { target: "Alpha", button: "right" });
      await ok("click", { target: labelOf(await ok("state"), "Open") });
      await app.waitFor({ event: "context", name: "Open", note: "Alpha" });
    });

    await t.step("shows the dialog that a command opens", async () => {
      includes(await ok("menu", { path: "Help > About" }), '"About Menus"');
      await app.waitFor({ event: "dialog", title: "About Menus" });
    });
  });

  await t.step("in Windows Forms, from the bar and from a context menu", async () => {
    await using form = await openFixture("winforms_form");
    await fails("menu", { window: form.title, path: "File > Export > XML" }, "not_found");
    excludes(await ok("state"), "popup");
    await ok("menu", { path: "File > Export > CSV" });
    await ok("menu", { target: "Mixer", path: "Sort > By price" });
    await ok("menu", { path: "Options > Autosave" });
    assert.deepEqual((await form.events("menu")).map(({ name }) => name), ["CSV", "By price", "Autosave"]);
    assert.equal(await form.ask("$ui.AutosaveItem.Checked"), true);
  });

  // Windows 11's Notepad has no classic menu, and another language's has other captions.
  await t.step({
    name: "in a classic program",
    ignore: !onRig,
    async fn(t) {
      await using folder = await tempFolder();
      const file = folder.file("classic.txt", "old");
      await using _notepad = await openProgram("notepad.exe", [file.windowsPath]);

      await t.step("lists a menu", async () => {
        includes(await ok("menu", { window: "classic.txt", path: "File" }), '"Save as..."');
      });

      await t.step("gives the keyboard back after a failure, and runs commands", async () => {
        await fails("menu", { path: "Edit > Shred" }, "not_found");
        await ok("menu", { path: "Edit > Select all" });
        await ok("type", { text: "new" });
        await ok("menu", { path: "File > Save" });
        await until(async () => await Deno.readTextFile(file.path) === "new");
      });
    },
  });
});

Deno.test("menu, in the tool strips and grids of Windows Forms", async (t) => {
  await using server = await startServer();
  await using form = await openFixture("strips");
  const ok = (tool, args = {}) => server.ok(tool, { window: form.title, ...args });
  const commands = async () => (await form.events("menu")).map(({ name }) => name);
  const step = (name, fn) => t.step(name, () => form.clear().then(fn));

  await step("a split button is opened by its arrow, and its own command never runs", async () => {
    includes(await ok("menu", { path: "Send" }), '"By post"');
    await ok("menu", { path: "Send > By fax" });
    await ok("set", { target: "Send", state: "expanded" });
    await ok("click", { target: "By post" });
    await form.waitFor({ event: "menu", name: "By post" });
    assert.deepEqual(await commands(), ["By fax", "By post"]);
  });

  await step("the input after a drop-down was listed is not lost", async () => {
    await ok("click", { target: 'edit "Subject"' });
    await ok("menu", { path: "Send" });
    await ok("type", { text: "Hi" });
    assert.equal(await form.ask("$ui.Subject.Text"), "Hi");
    await ok("menu", { path: "Send" });
    await ok("click", { target: 'hyperlink "terms"' });
    await form.waitFor("link");
  });

  await step("a menu that is taller than the screen scrolls to its item", async () => {
    await ok("menu", { path: "Branch > Branch 57" });
    await form.waitFor({ event: "menu", name: "Branch 57" });
  });

  await step("find gives whole paths, and runs nothing", async () => {
    assert.equal(await ok("menu", { find: "fax" }), '"Tools > Devices > Fax setup..."\n"Send > By fax"');
    assert.deepEqual(await commands(), []);
    excludes(await ok("state"), "popup");
  });

  await step("a grid's row is made current before its context menu is used", async () => {
    await ok("menu", { target: '"Letters" > row "Offer"', path: "Delete" });
    assert.deepEqual(await form.ask("@($ui.Letters.Rows.ForEach{ $_.Cells[0].Value })"), [
      "Invoice",
      "Reminder",
    ]);
  });

  await step("a row that only its first text selects is selected by a click", async () => {
    await ok("click", { target: `${chosenFramework() ? "dataitem" : "listitem"} "Bo"` });
    assert.equal(await form.ask("$ui.People.SelectedItems[0].Text"), "Bo");
  });

  await step("a drag drops before or after its destination", async () => {
    for (const drop of ["before", "after"]) {
      await ok("drag", { target: 'listitem "Third"', to_target: 'listitem "First"', drop });
      await form.waitFor({ event: "drop", side: drop, name: "First" });
    }
  });
});
