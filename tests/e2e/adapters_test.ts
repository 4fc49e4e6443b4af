import { join } from "node:path";
import { assert } from "../support/assert.ts";
import * as support from "../support/mod.ts";

const { onRig, openFixture, restPointer, until, useLayout } = support;

/** Runs functions in Deno for Windows, each given the adapters and a copy of its other arguments. */
async function openAdapters() {
  const script = support.windowsPath(join(support.checkout, "tests/e2e/native/adapters.ts"));
  const child = await support.spawnWindows(support.denoExe, ["run", "--allow-ffi", "--no-config", script]);
  const writer = child.stdin.getWriter();
  const lines = support.linesOf(child.stdout)[Symbol.asyncIterator]();
  const errors = new Response(child.stderr).text();
  const run = async (work, ...args) => {
    const code = `(adapters) => (${work})(adapters, ...${JSON.stringify(args)})`;
    await writer.write(new TextEncoder().encode(`${JSON.stringify(code)}\n`));
    const { value, error } = JSON.parse(
      (await lines.next()).value ?? JSON.stringify({ error: await errors }),
    );
    if (error) throw new Error(error);
    return value;
  };
  let closed;
  const close = () => closed ??= Promise.all([writer.close(), lines.next(), errors, child.status]);
  return Object.assign(run, { [Symbol.asyncDispose]: close });
}

Deno.test("the window and input adapters", async (t) => {
  await using pad = await openFixture("event_pad");
  await using run = await openAdapters();
  const port = (name) => (method, ...args) =>
    run((adapters, name, method, args) => adapters[name][method](...args), name, method, args);
  const [windows, input] = [port("windows"), port("input")];
  const listed = (test) => until(async () => (await windows("list")).find(test), { what: `${test}` });
  const padWhen = (test) => listed((found) => found.handle === pad.handle && test(found));
  const window = await padWhen(() => true);
  const origin = await pad.ask("Get-Bounds $ui.Pad");
  const at = (x, y) => ({ x: origin.x + x, y: origin.y + y });
  const plain = { button: "left", modifiers: [], count: 1 };
  const boxHolds = (text) => until(async () => await pad.ask("$ui.Box.Text") === text, { what: text });
  const isReleased = async () =>
    await pad.ask(`"$([Windows.Forms.Control]::ModifierKeys) $([Windows.Forms.Control]::MouseButtons)"`) ===
      "None None";
  const step = (name, fn, ignore = false) =>
    t.step({
      name,
      ignore,
      async fn() {
        await pad.reset();
        assert.equal(await windows("focus", window), true);
        await fn();
      },
    });

  await step("list a window with its program, and find it under a point", async () => {
    const { kind, title, program, pid, client } = await padWhen(({ focused }) => focused);
    assert.deepEqual([kind, title, program, pid, client], [
      "window",
      pad.title,
      "pwsh.exe",
      pad.pid,
      undefined,
    ]);
    assert.equal(await windows("at", at(5, 5)), pad.handle);
    assert.equal((await windows("monitors"))[0].primary, true);
    await windows("checkReachable", window);
  });

  await step("list a dialog and a menu with their owner", async () => {
    await pad.ask("Start-Timer 1 { Show-Dialog Question Sure? OK }");
    const dialog = await listed(({ title }) => title === "Question");
    assert.deepEqual([dialog.kind, dialog.owner], ["window", pad.handle]);
    await padWhen(({ disabled }) => disabled);
    await windows("close", dialog);
    await until(() => pad.ask("$window.OwnedForms.Count -eq 0"));
    await pad.ask(`$state.Menu = [Windows.Forms.ContextMenuStrip]::new()
      $null = $state.Menu.Items.Add('One'); $state.Menu.Show($ui.Pad, 9, 9)`);
    const handle = await pad.ask("$state.Menu.Handle.ToInt64()");
    const menu = await listed((found) => found.handle === handle);
    await pad.ask("$state.Menu.Close()");
    assert.deepEqual([menu.kind, menu.owner], ["popup", pad.handle]);
  });

  await step("place, move and focus a window", async () => {
    const isIn = (state) =>
      until(async () => await pad.ask("$window.WindowState") === state, { what: state });
    await windows("place", window, "maximized");
    await isIn("Maximized");
    await windows("place", window, "minimized");
    await isIn("Minimized");
    await windows("place", window, "normal");
    await isIn("Normal");
    const bounds = { x: 310, y: 220, width: 520, height: 410 };
    await windows("move", window, bounds);
    await padWhen((found) => JSON.stringify(found.bounds) === JSON.stringify(bounds));
    await windows("place", window, "minimized");
    await isIn("Minimized");
    assert.equal(await windows("focus", window), true);
    await isIn("Normal");
  });

  await step("click the very pixel, with each button and with modifiers", async () => {
    for (const [index, button] of ["Left", "Right", "Middle"].entries()) {
      const point = at(11 + index * 37, 13 + index);
      await input("click", window, point, { ...plain, button: button.toLowerCase() });
      await pad.waitFor({ event: "up", button, ...point });
      await restPointer(pad, point);
      await input("click", window, point, { ...plain, button: button.toLowerCase(), modifiers: ["ctrl"] });
      await pad.waitFor({ event: "down", button, modifiers: "Control", ...point });
      await until(isReleased);
    }
  });

  await step("make a double click only when asked for one", async () => {
    for (const count of [1, 1, 2]) await input("click", window, at(200, 50), { ...plain, count });
    await until(async () => (await pad.events("up")).length === 4);
    assert.deepEqual((await pad.events("down")).map(({ clicks }) => clicks), [1, 1, 1, 2]);
  });

  await step("press nothing at a point off the screen", async () => {
    await assert.rejects(input("click", window, { x: 50_000, y: 5 }, plain), /did not reach/);
    assert.deepEqual(await pad.events("down"), []);
  });

  await step("turn the wheel by notches", async () => {
    await pad.ask("$ui.Pad.Focus()");
    await input("wheel", window, at(50, 50), { x: 0, y: 3 });
    await until(async () => (await pad.events("wheel")).reduce((sum, { delta }) => sum + delta, 0) === -360);
  });

  await step("drag to the end, or back to the start when cancelled", async () => {
    const path = [at(20, 100), at(400, 150)];
    const drag = ({ input }, window, path, cancels) => {
      const cancel = new AbortController();
      const done = input.drag(window, path, { button: "left", modifiers: ["shift"], signal: cancel.signal });
      if (cancels) setTimeout(() => cancel.abort(), 90);
      return done;
    };
    await restPointer(pad, path[0]);
    await run(drag, window, path, false);
    await pad.waitFor({ event: "down", modifiers: "Shift", ...path[0] });
    // Wine drops an injected modifier once the pointer moves.
    await pad.waitFor({ event: "up", ...path[1], ...!onRig && { modifiers: "Shift" } });
    await pad.clear();
    await assert.rejects(run(drag, window, path.toReversed(), true), /AbortError/);
    await pad.waitFor({ event: "up", ...path[1] });
    await until(isReleased);
  });

  await step("release a drag's keys and button when the process exits", async () => {
    await using doomed = await openAdapters();
    await restPointer(pad, at(20, 20));
    await doomed(
      ({ input }, window, path) => {
        input.drag(window, path, {
          button: "left",
          modifiers: ["ctrl"],
          signal: new AbortController().signal,
        });
        return new Promise((resolve) => setTimeout(resolve));
      },
      window,
      Array.from({ length: 99 }, (_, index) => at(20 + index % 2 * 300, 20)),
    );
    await pad.waitFor({ event: "down", modifiers: "Control" });
    await doomed[Symbol.asyncDispose]();
    await pad.waitFor("up");
    await until(isReleased);
  });

  await step("select with Shift and an arrow while Num Lock is on, and off", async () => {
    await input("type", window, "abc");
    await boxHolds("abc");
    for (const selected of ["c", "bc"]) {
      await input("press", window, { modifiers: [], key: "numlock" });
      await input("press", window, { modifiers: ["shift"], key: "left" });
      await until(async () => await pad.ask("$ui.Box.SelectedText") === selected);
    }
  });

  for (const layout of [undefined, "de", "ru"]) {
    await step(`type text and shortcuts under the ${layout ?? "usual"} layout`, async () => {
      await using _layout = layout && await useLayout(layout);
      await input("type", window, "#+<@\\!abc Київ a😀b\n{}+^%~(x)");
      await boxHolds("#+<@\\!abc Київ a😀b\r\n{}+^%~(x)");
      await input("press", window, { modifiers: ["ctrl", "shift"], key: { char: "q" } });
      await pad.waitFor({ event: "key", keys: "Q, Shift, Control" });
    }, layout !== undefined && !onRig);
  }

  await step("tell the person's input from injected input", async () => {
    await run(async ({ person }) => void (globalThis.watch = await person.watch()));
    const seen = () =>
      run(() => ["key", "button", "move"].filter((kind) => watch.lastInput([kind]) !== undefined));
    await input("click", window, at(40, 40), plain);
    await input("move", window, at(200, 90));
    await input("type", window, "a");
    await boxHolds("a");
    assert.deepEqual(await seen(), []);

    await support.pressOutside("Shift_L");
    await until(() => run(() => watch.lastInput(["modifier"])));
    assert.deepEqual(await seen(), []);
    await support.pressOutside("b");
    await boxHolds("ab");
    assert.deepEqual(await seen(), ["key"]);
    await support.xdotool("mousemove", `${at(90, 60).x}`, `${at(90, 60).y}`);
    await until(async () => (await seen()).includes("move"));
    await support.xdotool("click", "1");
    await pad.waitFor({ event: "up", ...at(90, 60) });
    assert.deepEqual(await seen(), ["key", "button", "move"]);
    const age = await run(() => performance.now() - watch.lastInput());
    assert.ok(age >= 0 && age < 15_000, `the click was ${age} ms ago`);

    const later = await run(async ({ person }) => {
      watch[Symbol.dispose]();
      const next = await person.watch();
      next[Symbol.dispose]();
      return next.lastInput();
    });
    assert.equal(later, undefined);
  }, !onRig);

  await step("show a strip that takes no focus or click, and is in no list or picture", async () => {
    const [{ bounds }] = await windows("monitors");
    const middle = { x: bounds.x + bounds.width / 2, y: bounds.y + 10 };
    const look = () =>
      run(({ readTiles }, area) => readTiles(area).hashes.join(), { ...middle, width: 64, height: 8 });
    const facts = async () => [await windows("list"), await windows("at", middle)];
    const [before, bare] = [await facts(), await look()];
    await run(({ overlays }) => void (globalThis.strip = overlays.strip()).show("Row 3 of 200", 0.5));
    // Windows leaves it out of every picture, so only the rig can show that it is drawn.
    if (onRig) await until(async () => await look() !== bare);
    assert.deepEqual(await facts(), before);
    await run(({ overlays }) => void (globalThis.hidden = overlays.hide()));
    await until(async () => await look() === bare);
    await run(() => hidden[Symbol.dispose]());
    if (onRig) await until(async () => await look() !== bare);
    await run(() => strip[Symbol.dispose]());
    await until(async () => await look() === bare);
  });

  await step("do not wait for a frozen window", async () => {
    await pad.ask("Start-Timer 1 { Write-Event frozen; Start-Sleep 600 }");
    await pad.waitFor("frozen");
    assert.equal((await padWhen(() => true)).title, pad.title);
    assert.equal(await windows("at", at(5, 5)), pad.handle);
    await windows("move", window, { x: 10, y: 10, width: 300, height: 300 });
    await windows("place", window, "minimized");
    await windows("close", window);
  });
});
