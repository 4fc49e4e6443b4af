import { existsSync } from "node:fs";
import { join } from "node:path";
import { chosenFramework } from "../rig/framework.ts";
import { assert, excludes, includes } from "../support/assert.ts";
import { checkout, onRig, openFixture, runDeskhand, startServer, tempFolder } from "../support/mod.ts";
import { element, openReplay } from "../support/replay.ts";

/** A state without what depends on the order in which windows were met. */
const rowsIn = (state) => state.replace(/\[\d+\]|^window w\d+/gm, "[]").replace(/\nother windows.*/s, "");

Deno.test("capture", async (t) => {
  await using folder = await tempFolder();
  await using server = await startServer();
  await using replay = await openReplay();
  const file = folder.file("captured.snapshot");
  const capture = (window, ...flags) =>
    runDeskhand(["capture", "--window", window, "--out", file.windowsPath, ...flags]);
  const captured = async (window, ...flags) => {
    const { code, stdout, stderr } = await capture(window, ...flags);
    assert.equal(code, 0, stdout + stderr);
    return { said: stdout, text: await Deno.readTextFile(file.path) };
  };
  const state = async (window) => {
    await server.ok("window", { window, action: "focus" });
    return rowsIn(await server.ok("state", { window }));
  };

  const FORMS = {
    order_form: "$ui.Name.Text = 'Zoë \"Z\" Quist'; $ui.Pin.Password = 'hunter2'",
    winforms_form: "$ui.Name.Text = 'Zoë \"Z\" Quist'; $ui.PIN.Text = 'hunter2'",
  };
  for (const [name, fill] of Object.entries(FORMS)) {
    await t.step(`of ${name} holds no password, and gives the same rows when replayed`, async () => {
      await using form = await openFixture(name);
      await form.ask(fill);
      const original = await state(form.title);
      includes(original, "Quist");
      excludes((await captured(form.title)).text, "hunter2");
      await form.dispose();
      await replay.show(file.path);
      // A capture holds only what UI Automation tells, which for .NET Framework lacks some roles and states.
      const told = (rows) =>
        name === "winforms_form" && chosenFramework() ? rows.match(/"[^"]*" \(\d+,\d+\)/g) : rows;
      assert.deepEqual(told(await state(form.title)), told(original));
    });
  }

  await t.step("holds no password of an edit control under another class name", async () => {
    await using drawn = await openFixture("custom_drawn");
    await drawn.ask("$ui.Secret.Send(0xC, 0, 'hunter2')");
    const { text } = await captured(drawn.title);
    includes(text, "TEdit");
    excludes(text, "hunter2");
  });

  await t.step("takes the rows in view of a long list", async () => {
    await using list = await openFixture("big_list");
    const items = (rows) => rows.split("\n").filter((row) => row.includes("listitem"));
    await server.ok("scroll", { window: list.title, target: "list", direction: "down", amount: 30 });
    const original = items(await state(list.title));
    assert(original.length > 5);
    excludes((await captured(list.title)).said, "missing");
    await list.dispose();
    await replay.show(file.path);
    assert.deepEqual(items(await state(list.title)), original);
  });

  await replay.show(element("window", "Zoe's payslip", [100, 100, 400, 300], { FrameworkId: "XAML" }, [
    element("text", "Salary", [110, 110, 60, 20]),
    element("edit", "Salary", [180, 110, 200, 20], {
      AutomationId: "AmountBox",
      HelpText: "Paid in Oslo",
      ValuePattern: { Value: "73150" },
    }),
    element("document", "", [110, 140, 300, 40], {
      AutomationId: "rowZoe",
      TextPattern: { Text: "Dear Quist" },
    }),
    element("slider", "Age", [110, 190, 300, 20], {
      AutomationId: "user_90417",
      RangeValuePattern: { Value: 61.25, Minimum: 0, Maximum: 120 },
    }),
    element("edit", "Key", [110, 220, 300, 20], {
      IsPassword: true,
      ValuePattern: { Value: "hunter2" },
      TextPattern: {},
    }, [
      element("text", "hunter2", [110, 220, 300, 20]),
    ]),
    element("pane", "Wrapper", [110, 250, 300, 20], { IsControlElement: false, ClassName: "RawOnly" }),
  ]));

  await t.step("has the raw view, but no password that its provider gives away", async () => {
    const { text } = await captured("payslip");
    for (const part of ["RawOnly", "73150", "Dear Quist", "61.25", "Oslo"]) includes(text, part);
    excludes(text, "hunter2");
  });

  await t.step("keeps a program's limits, and writes nothing then", async () => {
    await Deno.remove(file.path);
    for (const limit of [["--deny-app", "pwsh"], ["--allow-app", "notepad"]]) {
      const { code, stdout, stderr } = await capture("payslip", ...limit);
      assert.notEqual(code, 0);
      includes(stderr, "not_found");
      excludes(stdout + stderr, "Zoe");
    }
    assert.equal(existsSync(file.path), false);
  });

  await t.step("with --anonymize keeps the shape and none of the words", async () => {
    const shape = (rows) =>
      rows.replace(/"[^"]*"|#\w+|#"[^"]*"|[\d.]+\/|value=[\d.]+/g, "").split("\n").slice(1);
    const original = await state("payslip");
    const { text } = await captured("payslip", "--anonymize");
    for (const part of ["Zoe", "payslip", "Salary", "Oslo", "73150", "Quist", "61.25", "90417", "hunter2"]) {
      excludes(text, part);
    }
    includes(text, "AmountBox");
    await replay.show(file.path);
    assert.deepEqual(shape(await state("Text 1")), shape(original));
  });

  await t.step({
    name: "rig replay opens a window of another screen on this one, and returns",
    ignore: !onRig,
    async fn() {
      const far = element("window", "From a second monitor", [-3840, 0, 3840, 2160], {}, [
        element("button", "Far", [-3640, 200, 200, 40]),
      ]);
      await Deno.writeTextFile(file.path, `\ufeff${JSON.stringify(far)}`);
      const args = ["run", "-A", join(checkout, "tests/rig/main.ts"), "replay", file.path];
      assert((await new Deno.Command(Deno.execPath(), { args }).output()).success);
      includes(await server.ok("state", { window: "From a second monitor" }), 'button "Far" (150,110)');
      await server.ok("window", { window: "From a second monitor", action: "close" });
    },
  });
});
