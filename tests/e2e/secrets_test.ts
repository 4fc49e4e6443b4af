import { join } from "node:path";
import { denoFolder } from "../rig/programs.ts";
import { assert, excludes, includes } from "../support/assert.ts";
import { asBatch } from "../support/guarded.ts";
import {
  checkout,
  denoExe,
  onRig,
  openFixture,
  openProgram,
  psString,
  runDeskhand,
  startServer,
  tempFolder,
  until,
  windowsPath,
} from "../support/mod.ts";
import { waysIn } from "../support/ways_in.ts";

const STORED = "ö pa$$😀7";
const NAME = `test-${Deno.pid}`;

Deno.test("secrets", async (t) => {
  await using folder = await tempFolder();
  await using form = await openFixture("sign_in");
  const window = form.title;
  const [audit, record] = [folder.file("audit.jsonl"), folder.file("task.json")];
  const flags = ["--audit", audit.windowsPath, "--record", record.windowsPath];
  await using ways = await waysIn(flags);
  const { stdio } = ways.served;
  const everyWay = Object.values({ ...ways.served, ...ways.single });
  const records = () => [audit, record].map(({ path }) => Deno.readTextFileSync(path)).join("\n");
  const copy = (text, marked = false) =>
    form.ask(`$data = [Windows.DataObject]::new(); $data.SetText(${psString(text)})
      if ($${marked}) { $data.SetData('ExcludeClipboardContentFromMonitorProcessing', [IO.MemoryStream]::new([byte[]] 0)) }
      [Windows.Clipboard]::SetDataObject($data, $true)`);

  await t.step("a stored secret is entered by every way in, replayed, and never given back", async () => {
    const stored = await runDeskhand(["secret", "set", NAME, "--app", "PWSH.exe"], {
      input: `${STORED}\r\n`,
    });
    assert.equal(stored.stdout.trim(), `Stored ${NAME} for the program pwsh.`);
    try {
      const said = [];
      const replay = async () => (await runDeskhand(["run", record.windowsPath])).stdout;
      for (const way of [ways.single["the command line"], replay, ...Object.values(ways.served)]) {
        await form.ask("$ui.Code.Clear()");
        said.push(await way(["set", { window, target: "Code", secret: NAME }]));
        assert.equal(await form.ask("$ui.Code.Password"), STORED, said.at(-1));
      }
      assert.match(await stdio(["set", { window, target: "User", secret: NAME }]), /^denied/);
      includes(await stdio(["type", { window, target: "Code", secret: "other" }]), `"${NAME}"`);
      includes(await stdio(["click", { window, target: "Sign in" }]), "Signed in with •••");
      assert.equal(await form.ask("$ui.User.Text"), "");
      excludes(said.join() + records(), "pa$$");
    } finally {
      includes((await runDeskhand(["secret", "remove", NAME])).stdout, "Removed");
    }
    assert.match(await stdio(["set", { window, target: "Code", secret: NAME }]), /^not_found/);
  });

  await t.step("a field that is switched to show its text stays a password field", async () => {
    await form.reset();
    await form.ask("$ui.Code.Password = 'persons-own1'; Show-Classic; $ui.Key.Text = 'persons-own2'");
    for (const window of [form.title, "Classic Sign In"]) {
      const said = [await stdio(["click", { window, target: "Show" }]), await stdio(["state", { window }])];
      assert.match(said[1], /edit .* password/);
      const [, label] = /\[(\d+)\] edit .* password/.exec(said[1]);
      said.push(
        await stdio(["type", { target: label, text: "-and-more3" }]),
        await stdio(["read", { window }]),
      );
      assert.doesNotMatch(said.join() + records(), /persons-own|and-more/);
    }
    assert.deepEqual(await form.ask("$ui.Twin.Text, $ui.Key.Text; $ui.Classic.Close()"), [
      "persons-own1-and-more3",
      "persons-own2-and-more3",
    ]);
  });

  await t.step("a field that shows its password gives it to no way in", async () => {
    const show = ["set", { window, target: "Show", state: "checked" }];
    const said = [];
    await form.reset();
    await form.ask("$ui.Code.Password = 'persons-own4'");
    for (const way of Object.values(ways.served)) await way(["state", { window }]);
    await ways.classic(["Switch-Tool", { name: window }]);
    await ways.classic(["State-Tool", {}]);
    said.push(await ways.single.run(["batch", asBatch(show, ["state", { window }])]));
    for (const way of Object.values(ways.served)) said.push(await way(["state", { window }]));
    said.push(await ways.classic(["State-Tool", {}]));
    // A new process has never seen it hidden, and goes by what it is called.
    await form.ask("[Windows.Automation.AutomationProperties]::SetName($ui.Twin, 'Password')");
    said.push(await ways.single["the command line"](["state", { window }]));
    assert.deepEqual(await form.ask("$ui.Twin.Text, $ui.Twin.IsVisible"), ["persons-own4", true]);
    for (const reply of said) includes(reply, "Sign in");
    excludes(said.join() + records(), "persons-own");
  });

  await t.step("what a password manager has copied is pasted into a password field only", async () => {
    await form.reset();
    await copy("from-the-vault4", true);
    await stdio(["click", { window, target: "User" }]);
    for (const way of everyWay) {
      assert.match(await way(["shortcut", { window, keys: "ctrl+v" }]), /denied: .*private/);
    }
    assert.match(await ways.classic(["Shortcut-Tool", { shortcut: ["shift", "insert"] }]), /^denied/);
    await stdio(["batch", asBatch(["click", { window, target: "Code" }], ["shortcut", { keys: "ctrl+v" }])]);
    assert.deepEqual(await form.ask("$ui.User.Text, $ui.Code.Password"), ["", "from-the-vault4"]);
    includes(await stdio(["click", { window, target: "Sign in" }]), "Signed in with •••");
  });

  await t.step("a password manager's window is off limits by every way in", async () => {
    const manager = folder.file("KeePass.exe");
    Deno.copyFileSync(onRig ? join(denoFolder, "deno.exe") : denoExe, manager.path);
    const script = windowsPath(join(checkout, "tests/fixtures/odd_windows.ts"));
    await using _vault = await openProgram(manager.windowsPath, [
      "run",
      "-A",
      "--no-config",
      script,
      "about",
      "s3cret",
    ]);
    for (const way of everyWay) {
      const reply = await way(["state", { window: "keepass" }]);
      assert.match(reply, /not_found: [^]*password manager .* off limits/);
      assert.doesNotMatch(reply, /s3cret|Private Title/);
    }
    assert.doesNotMatch(await ways.classic(["State-Tool", {}]), /s3cret|Private Title/);
  });

  await t.step(
    "a password that is typed at a console's hidden prompt arrives, and is in no record",
    async () => {
      const window = "Console with a prompt";
      const entry = windowsPath(Deno.env.get("DESKHAND_TEST_BUNDLE") ?? join(checkout, "main.ts"));
      const shows = (text) => stdio(["wait", { window, target: "document", text, timeout: 60 }]);
      const run = (text) => stdio(["type", { window, text, enter: true }]);
      await stdio(["launch", { name: "cmd.exe", args: ["/k", `title ${window}`] }]);
      try {
        await shows(">");
        await run(`"${denoExe}" run -A -q "${entry}" secret set ${NAME} --app pwsh`);
        await shows("program pwsh:");
        await run("pr0mpt5");
        await shows("Once more:");
        await stdio(["shortcut", { window, keys: `${[..."pr0mpt5"].join(" ")} enter` }]);
        await shows("Stored");
        await stdio(["set", { window: form.title, target: "Code", secret: NAME }]);
        assert.equal(await form.ask("$ui.Code.Password"), "pr0mpt5");
        includes(records(), `secret set ${NAME}`);
        assert.doesNotMatch(records(), /pr0mpt|p r 0 m p t/);
      } finally {
        await stdio(["window", { action: "close", window }]);
        await runDeskhand(["secret", "remove", NAME]);
      }
    },
  );

  await t.step("no way in records what a terminal does not echo", async () => {
    const [window, heard] = ["Console that asks", folder.file("heard", "")];
    const script = windowsPath(join(checkout, "tests/fixtures/hidden_prompt.ts"));
    const classic = async ([, { text }]) => {
      await ways.classic(["Switch-Tool", { name: window }]);
      return await ways.classic(["Type-Tool", { text, press_enter: true }]);
    };
    await stdio(["launch", { name: "cmd.exe", args: ["/k", `title ${window}`] }]);
    try {
      await stdio(["wait", { window, target: "document", text: ">", timeout: 60 }]);
      const command = `"${denoExe}" run -A -q --no-config "${script}" "${heard.windowsPath}"`;
      await stdio(["type", { window, text: command, enter: true }]);
      const passwords = [];
      for (const way of [...everyWay, classic]) {
        const text = `unseen${"QWERTYU"[passwords.length]}9`;
        await stdio(["wait", {
          window,
          target: "document",
          text: `Password ${passwords.push(text)}:`,
          timeout: 60,
        }]);
        const reply = await way(["type", { window, text, enter: true }]);
        assert.match(reply, /typed/i);
        excludes(reply, "unseen");
      }
      await stdio(["wait", { window, target: "document", text: `Password ${passwords.length + 1}:` }]);
      assert.deepEqual(Deno.readTextFileSync(heard.path).trim().split("\n"), passwords);
      excludes(records(), "unseen");
    } finally {
      await stdio(["window", { action: "close", window }]);
    }
  });

  await using server = await startServer();
  const leaving = async (attempt, signal) => {
    signal.addEventListener("abort", () => server.dispose());
    await server.call(...attempt);
  };
  const endings = [
    ...Object.entries(ways.served).map(([name, way]) => [`is cancelled through ${name}`, way]),
    ["loses its client", leaving],
  ];
  for (const [ending, way] of endings) {
    await t.step(`a paste that ${ending} while the program is slow still brings our text`, async () => {
      await form.reset();
      await copy("the person's own");
      const stall = folder.file("stall", "");
      await form.ask(`$state.Stall = ${psString(stall.windowsPath)}`);
      const stop = new AbortController();
      const args = { window, target: "Notes", text: "ours", method: "paste" };
      const call = way(["type", args], stop.signal).catch(() => {});
      await form.waitFor("stalled");
      stop.abort();
      // Another call takes its turn at the desktop once that one has cleaned up.
      await stdio(["window", { action: "focus", window: "no such window" }]);
      await call;
      Deno.removeSync(stall.path);
      assert.equal(await until(() => form.ask("$ui.Notes.Text")), "ours");
      const clipboard = () => form.ask("try { [Windows.Clipboard]::GetText() } catch {}");
      await until(async () => await clipboard() === "the person's own");
    });
  }
});
