import { assert, includes } from "../support/assert.ts";
import { openFixture, startServer, tempFolder, until } from "../support/mod.ts";
import type { Server } from "../support/server.ts";

const BEYOND_DESKTOP = ["launch", "shell", "browser", "scrape", "job"];
const FULL = [
  "--allow-ffi",
  "--allow-run",
  "--allow-net",
  "--allow-read",
  "--allow-write",
  "--allow-sys",
  "--allow-env",
];

async function namesOf({ client }: Server): Promise<string[]> {
  return (await client.listTools()).tools.map(({ name }) => name);
}

/** Deno names a permission that it refuses in these words. */
const REFUSAL = /Requires \w+ access|NotCapable/;

Deno.test("Deno's permissions", async (t) => {
  await using form = await openFixture("order_form");
  await using folder = await tempFolder();
  const window = form.title;
  const city = { window, target: 'edit "City"' };

  await t.step("a read-only run needs only --allow-ffi", async () => {
    await using server = await startServer({ denoFlags: ["--allow-ffi"], flags: ["--read-only"] });
    includes(await server.ok("state", { window }), 'edit "City"');
    assert.equal((await server.call("screenshot", { window })).images.length, 1);
    await server.fails("set", { ...city, value: "Lviv" }, "denied");
    assert.equal(await form.ask("$ui.City.Text"), "");
    assert.doesNotMatch(server.stderr(), REFUSAL);
  });

  await t.step("a limit in a variable holds without --allow-env", async () => {
    await using server = await startServer({ denoFlags: ["--allow-ffi"], env: { DESKHAND_READ_ONLY: "1" } });
    await server.fails("set", { ...city, value: "Lviv" }, "denied");
    assert.equal(await form.ask("$ui.City.Text"), "");
  });

  await t.step("a desktop-only run needs no more, and leaves out the other tools and says why", async () => {
    await using server = await startServer({ denoFlags: ["--allow-ffi"], flags: ["--cdp", "9"] });
    assert.deepEqual((await namesOf(server)).filter((name) => BEYOND_DESKTOP.includes(name)), []);
    await server.ok("type", { ...city, text: "Lviv", method: "paste" });
    await server.ok("click", { window, target: 'checkbox "Gift wrap"' });
    assert.deepEqual(await form.ask("$ui.City.Text, $ui.Gift.IsChecked"), ["Lviv", true]);
    includes(await server.fails("shell", { command: "1" }, "denied"), "--allow-run");
    await server.fails("batch", { steps: [{ tool: "launch", arguments: { name: "notepad" } }] }, "denied");
    for (const name of BEYOND_DESKTOP) {
      assert.match(server.stderr(), new RegExp(`The tool ${name} is left out: .*--allow-`));
    }
    assert.doesNotMatch(server.stderr(), REFUSAL);
  });

  await t.step("leave to run PowerShell alone gives shell, and not launch", async () => {
    await using bare = await startServer({ denoFlags: ["--allow-ffi", "--allow-run=cmd.exe"] });
    const [, flag] = await until(() => /shell is left out: .*(--allow-run=.*)\.$/m.exec(bare.stderr()));
    await using server = await startServer({ denoFlags: ["--allow-ffi", flag] });
    includes(await server.ok("shell", { command: "6 * 7" }), "42");
    await server.fails("launch", { name: "notepad" }, "denied");
  });

  await t.step("a full run has every tool", async () => {
    await using site = Deno.serve(
      { hostname: "127.0.0.1", port: 0, onListen() {} },
      () => new Response("<h1>Opening hours</h1>", { headers: { "content-type": "text/html" } }),
    );
    await using server = await startServer({ denoFlags: FULL, flags: ["--allow-private-urls"] });
    assert.equal((await namesOf(server)).length, 22);
    includes(await server.ok("scrape", { url: `http://localhost:${site.addr.port}/` }), "# Opening hours");
    includes(await server.ok("shell", { command: "6 * 7" }), "42");
    includes(await server.ok("launch", { name: "notepad" }), "notepad.exe");
    await server.ok("window", { action: "close", window: "notepad" });
    assert.doesNotMatch(server.stderr(), /left out|Requires \w+ access/);
  });

  await t.step("a record needs leave for its own file, and without that nothing acts", async () => {
    const [audit, record] = [folder.file("audit.jsonl"), folder.file("task.json")];
    const flags = ["--audit", audit.windowsPath, "--record", record.windowsPath];
    await form.reset();
    await using without = await startServer({ denoFlags: ["--allow-ffi"], flags });
    includes(await without.fails("set", { ...city, value: "Odesa" }, "denied"), "--allow-write");
    assert.equal(await form.ask("$ui.City.Text"), "");
    const leave = [
      `--allow-write=${audit.windowsPath},${record.windowsPath}`,
      `--allow-read=${record.windowsPath}`,
    ];
    await using server = await startServer({ denoFlags: ["--allow-ffi", ...leave], flags });
    await server.ok("set", { ...city, value: "Odesa" });
    for (const { path } of [audit, record]) includes(Deno.readTextFileSync(path), "Odesa");
  });
});
