/** Windows Forms as programs that target .NET Framework have it. On the rig that is a model; on Windows it is real. */
import { assert, excludes, includes } from "../support/assert.ts";
import { chosenFramework } from "../rig/framework.ts";
import { openFixture, startServer } from "../support/mod.ts";

const framework = chosenFramework() ?? "4.8";

Deno.test(`Windows Forms for .NET Framework ${framework}`, async (t) => {
  await using server = await startServer();
  await using form = await openFixture("old_forms", { Rows: 6_000 }, { framework });
  const { ok, fails } = server;
  const values = () => form.ask("Get-Values");
  const changes = async (args, expected) => {
    const before = await values();
    await ok("set", { window: form.title, ...args });
    assert.deepEqual(await values(), {
      ...before,
      ...typeof expected === "function" ? expected(before) : expected,
    });
  };

  await t.step("a grid shows no hidden row or column, and an empty cell as empty", async () => {
    const state = await ok("state", { window: form.title });
    const page = await ok("read", { window: form.title, target: "Stock", limit: 3 });
    assert.match(page, /Item *\| *Bin *\| *Qty *\| *Sold/);
    assert.match(page, /Flour *\| *B1 *\| *1 *\| *unchecked.*\n.*Salt *\| *\| *3\|.*\n.*Yeast/);
    for (const hidden of ["Secret", "Hidden", "9.99", "k1", "(null)"]) excludes(state + page, hidden);
  });

  await t.step("a cell's value goes into that cell, be it empty or not", async () => {
    await changes({ target: "Qty row 2", value: "77" }, ({ stock }) => ({
      stock: stock.with(3, "k3/Salt/9.99/77//False"),
    }));
    await changes({ target: "Bin row 2", value: "B9" }, ({ stock }) => ({
      stock: stock.with(3, "k3/Salt/9.99/77/B9/False"),
    }));
  });

  await t.step(
    "a cell's box is checked",
    () =>
      changes({ target: "Sold row 1", state: "checked" }, ({ stock }) => ({
        stock: stock.with(1, "k1/Flour/9.99/1/B1/True"),
      })),
  );

  await t.step("a row far from view is set, and its program lives", async () => {
    await ok("set", { window: form.title, target: "Qty row 6004", value: "5" });
    assert.equal(await form.ask("Get-Row 6005"), "kz/Last/9.99/5/BZ/False");
    await ok("set", { window: form.title, target: "Qty row 1", value: "6" });
    includes(await form.ask("Get-Row 1"), "Flour/9.99/6/");
  });

  await t.step("a slider takes a number of its own range, upright too", async () => {
    await changes({ target: "Level", value: 50 }, { level: 50 });
    await changes({ target: "Height", value: 3 }, { height: 3 });
  });

  await t.step("a bound drop-down list takes an option that it has to scroll to", async () => {
    await changes({ target: "Owner", value: "Owner 55" }, { owner: "Owner 55" });
  });

  await t.step("a drop-down list is not typed into", async () => {
    await form.clear();
    await fails("set", { window: form.title, target: "Owner", value: "Other" }, "not_found");
    assert.deepEqual(await form.events("owner"), []);
  });

  await t.step("an item of a checked list is checked out of view", async () => {
    await changes({ target: "Pick 120", state: "checked" }, { picks: ["Pick 120"] });
    includes(await ok("state", { window: form.title, target: "Picks" }), 'checkbox "Pick 120"');
  });

  await t.step("a toolbar's buttons are clicked and checked", async () => {
    await ok("click", { window: form.title, target: "Save" });
    await form.waitFor({ event: "click", name: "Save" });
    await changes({ target: "Bold", state: "checked" }, { bold: true });
  });

  await t.step("a passage of a text box is selected", async () => {
    await form.ask("$ui.Code.Text = 'one two three'");
    await ok("select_text", { window: form.title, target: "Code", text: "two" });
    assert.equal(await form.ask("$ui.Code.SelectedText"), "two");
  });

  await t.step("an error icon among others objects to its own field alone", async () => {
    await form.ask("$ui.Code.Text = $ui.Note.Text = '!'");
    await ok("set", { window: form.title, target: "Ref", value: "fine" });
    await fails("set", { window: form.title, target: "Ref", value: "loud!" }, "failed");
    assert.equal(await form.ask("$ui.Ref.Text"), "fine");
  });
});
