import { existsSync } from "node:fs";
import { assert, excludes } from "../support/assert.ts";
import { actionsOn, type Attempt, readsOf } from "../support/guarded.ts";
import { openFixture, tempFolder } from "../support/mod.ts";
import { serveSite } from "../support/site.ts";
import { waysIn } from "../support/ways_in.ts";

const ACTING =
  "click,type,shortcut,scroll,move,drag,set,select_text,menu,launch,window,clipboard,shell,browser";

Deno.test("limits", async (t) => {
  await using folder = await tempFolder();
  await using keyboard = await openFixture("keyboard");
  await keyboard.ask("$window.Left = 1000");
  await using pointer = await openFixture("pointer");
  const { x, y } = await pointer.ask("$p = $ui.Pad.PointToScreen('60,60'); @{ x = $p.X; y = $p.Y }");
  const mark = folder.file("mark");
  const script = `Set-Content '${mark.windowsPath}' 1`;
  const pwsh = await keyboard.ask("(Get-Process -Id $PID).Path");
  const launch = { name: pwsh, args: ["-NoProfile", "-Command", script] };
  const click: Attempt = ["click", { x, y }];

  const onWindows: Attempt[] = [
    ...actionsOn(keyboard.title, 'edit "Line"'),
    ["type", { text: "x" }],
    ["shortcut", { keys: "x" }],
    click,
    ["move", { x, y }],
    ["scroll", { x, y, direction: "down" }],
    ["drag", { x, y, to_x: x + 50, to_y: y }],
    ["launch", launch],
  ];
  const beyond: Attempt[] = [
    ["shell", { command: script }],
    ["clipboard", { action: "set", text: "trespass" }],
    ["shortcut", { keys: "win+r" }],
    ["browser", { action: "evaluate", script: "1" }],
  ];
  const classicOnWindows: Attempt[] = [
    ["Click-Tool", { loc: [x, y] }],
    ["Type-Tool", { loc: [x, y], text: "x" }],
    ["Type-Tool", { text: "x" }],
    ["Scroll-Tool", { loc: [x, y] }],
    ["Drag-Tool", { from_loc: [x, y], to_loc: [x + 50, y] }],
    ["Move-Tool", { to_loc: [x, y] }],
    ["Key-Tool", { key: "x" }],
    ["Switch-Tool", { name: keyboard.title }],
    ["Resize-Tool", { name: keyboard.title, loc: [5, 5] }],
    ["Launch-Tool", { name: pwsh }],
  ];
  const classicBeyond: Attempt[] = [
    ["Shell-Tool", { command: script }],
    ["Clipboard-Tool", { mode: "copy", text: "trespass" }],
    ["Shortcut-Tool", { shortcut: ["win", "r"] }],
  ];

  const standing = () =>
    keyboard.ask(
      '"$($window.Left) $($window.WindowState) $($window.IsActive) $($ui.Line.Text) $([Windows.Clipboard]::GetText())"',
    );

  // On a real desktop, input that names no window would go to whichever of the person's windows is allowed.
  const aimed = ([tool, args]: Attempt) =>
    !/^(type|shortcut|Type-Tool|Key-Tool)$/.test(tool) || args.window || args.loc;

  const limits = [
    { flags: ["--read-only"], all: true },
    {
      name: "A variable, without leave to read the environment,",
      flags: [],
      options: {
        env: { DESKHAND_READ_ONLY: "1" },
        denoFlags: ["--allow-ffi", "--allow-net", "--allow-read", "--allow-run"],
      },
      all: true,
    },
    { flags: ["--tools", "state,batch"], all: true },
    { flags: ["--exclude-tools", ACTING], all: true },
    { flags: ["--allow-app", "no-such-program"], all: true, hides: true },
    { flags: ["--deny-app", "pwsh"], all: false, hides: true },
  ];
  for (const { flags, name = flags[0], options, all, hides } of limits) {
    await t.step(`${name} holds for every tool and way in`, async () => {
      await using ways = await waysIn(flags, options);
      await Promise.all([keyboard.clear(), pointer.clear()]);
      const before = await standing();
      const refusal = hides ? /(^|error: )(denied|not_found): / : /(^|error: )denied: /;
      const refused = async (way, name: string, attempt: Attempt) =>
        assert.match(await way(attempt), refusal, `${name}: ${JSON.stringify(attempt)}`);
      for (const [name, way] of Object.entries(ways.served)) {
        for (const attempt of all ? [...onWindows, ...beyond] : onWindows.filter(aimed)) {
          await refused(way, name, attempt);
        }
        if (!hides) continue;
        for (const attempt of [...readsOf("pwsh", "Line"), ["state", {}], ["window", { action: "list" }]]) {
          excludes(await way(attempt), "Fixture");
        }
      }
      for (const attempt of all ? [...classicOnWindows, ...classicBeyond] : classicOnWindows.filter(aimed)) {
        await refused(ways.classic, "classic", attempt);
      }
      if (hides) excludes(await ways.classic(["State-Tool", {}]), "Fixture");
      for (const [name, way] of Object.entries(ways.single)) await refused(way, name, click);
      if (flags[0] === "--read-only") {
        await using site = serveSite();
        const url = site.url("anything");
        for (const [name, way] of Object.entries({ ...ways.served, ...ways.single })) {
          await refused(way, name, ["scrape", { url }]);
        }
        await refused(ways.classic, "classic", ["Scrape-Tool", { url }]);
        assert.deepEqual(site.requests, []);
      }
      assert.deepEqual([await keyboard.events(), await pointer.events()], [[], []]);
      assert.equal(await standing(), before);
      assert.ok(!existsSync(mark.path));
    });
  }

  await t.step("an allowed program is reached by every way in, and all of them share one audit", async () => {
    const audit = folder.file("audit.jsonl");
    await using ways = await waysIn(["--allow-app", "pwsh.exe", "--audit", audit.windowsPath]);
    const single = Object.values(ways.single);
    await Promise.all([
      ...[...Object.values(ways.served), ...single].map((way) => way(click)),
      ways.classic(["Click-Tool", { loc: [x, y] }]),
    ]);
    assert.equal((await pointer.events("down")).length, 7);
    const lines = Deno.readTextFileSync(audit.path).trimEnd().split("\n").map((line) => JSON.parse(line));
    const clicks = lines.filter(({ tool }) => tool === "click");
    assert.deepEqual(
      clicks.map(({ program, outcome }) => `${program} ${outcome}`),
      Array(7).fill("pwsh.exe ok"),
    );
    assert.equal(new Set(clicks.map(({ pid }) => pid)).size, 5);
  });
});
