import { AppPolicy } from "../../src/domain/windows/app_policy.ts";
import { contains } from "../../src/domain/geometry.ts";
import { permittedBrowser } from "../../src/infrastructure/cdp/connect/permitted_browser.ts";
import { TOOLS } from "../../src/tools/mod.ts";
import { assert, excludes, includes } from "../support/assert.ts";
import { fakeMachine, fakeWindow } from "../support/fake_machine.ts";
import { actionsOn, asBatch, guarded, OTHER_ACTIONS, readsOf } from "../support/guarded.ts";

const ACTIONS = [...actionsOn("Shop", "City"), ...OTHER_ACTIONS, ["job", { action: "begin" }] as const];
const EVERYTHING = [
  ...ACTIONS,
  ...readsOf("Shop", "City"),
  ["scrape", { url: "https://example.test" }] as const,
];
const IN_VAULT = { x: 450, y: 20 };

Deno.test("the attempts of these tests take in every tool", () => {
  assert.deepEqual(
    new Set(["batch", ...EVERYTHING.map(([tool]) => tool)]),
    new Set(TOOLS.map(({ name }) => name)),
  );
});

Deno.test("--read-only lists only what looks, and denies every action", async () => {
  const { router, names, machine, refuses, ok } = guarded({
    readOnly: true,
    tools: TOOLS.map(({ name }) => name),
  });
  assert.deepEqual(names, [
    "state",
    "screenshot",
    "find",
    "read",
    "wait",
    "batch",
    "window",
    "clipboard",
    "browser",
    "scrape",
  ]);
  assert.ok(router.tools.every(({ effect }) => effect === "read"));
  assert.deepEqual(router.tools.flatMap(({ schema }) => schema.properties.action?.enum ?? []), [
    "list",
    "get",
    "tabs",
  ]);
  for (const attempt of ACTIONS) await refuses(attempt, "denied");
  assert.deepEqual(machine.events, []);
  includes(await ok("batch", asBatch(["window", { action: "list" }], ["state", {}])), 'button "Save"');
});

Deno.test("--read-only turns scrape off, unless --tools names it", async () => {
  const scrape = ["scrape", { url: "https://example.test/?q=what+was+read" }] as const;
  const { names, machine, refuses } = guarded({ readOnly: true });
  assert.ok(!names.includes("scrape"));
  await refuses(scrape, "denied");
  assert.deepEqual(machine.events, []);
  await guarded({ readOnly: true, tools: ["scrape"] }).ok(...scrape);
});

Deno.test("a tool that --tools or --exclude-tools turns off is unlisted and denied", async () => {
  for (const attempt of EVERYTHING) {
    const others = TOOLS.map(({ name }) => name).filter((name) => name !== attempt[0]);
    for (
      const settings of [{ tools: others }, { excludeTools: [attempt[0]] }, {
        tools: [attempt[0], "batch"],
        excludeTools: [attempt[0]],
      }]
    ) {
      const { names, machine, refuses, router } = guarded(settings);
      assert.ok(!names.includes(attempt[0]));
      await refuses(attempt, "denied");
      assert.throws(() => router.check(...attempt), { code: "denied" });
      assert.deepEqual(machine.events, []);
    }
  }
});

Deno.test("a batch with one forbidden step runs none, however the step is spelt", async () => {
  const { machine, fails } = guarded({ excludeTools: ["shell"] });
  const click = ["click", { target: "Save" }] as const;
  await fails("batch", asBatch(click, ["shell", { command: "1" }]), "denied");
  await fails(
    "batch",
    { steps: JSON.stringify([{ tool: "shell", arguments: '{"command":"1"}' }]) },
    "denied",
  );
  for (const name of ["Shell", " shell", "__proto__"]) {
    await fails("batch", asBatch(click, [name, { command: "1" }]), "invalid");
  }
  await fails("batch", asBatch(["batch", asBatch(["shell", { command: "1" }])]), "invalid");
  assert.deepEqual(machine.events, []);
});

for (
  const settings of [{ allowApps: ["C:\\Programs\\SHOP.exe"] }, { denyApps: ["Vault"] }, {
    allowApps: ["shop", "vault"],
    denyApps: ["vault.exe"],
  }]
) {
  Deno.test(`no tool reaches another program under ${JSON.stringify(settings)}`, async () => {
    const { machine, ok, refuses, fails } = guarded(settings);
    for (const tool of ["window", "state"]) {
      excludes(await ok(tool, tool === "window" ? { action: "list" } : {}), "Vault");
    }
    for (const name of ["Vault", "vault.exe", "w2"]) {
      for (const attempt of [...readsOf(name, "Unlock"), ...actionsOn(name, "Unlock")]) {
        await refuses(attempt, attempt[0] === "wait" ? "timeout" : "not_found");
      }
    }
    for (const [window, code] of [[undefined, "denied"], ["Shop", "blocked"]]) {
      await refuses(["click", { ...IN_VAULT, window }], code);
      await refuses(["move", { ...IN_VAULT, window }], code);
      await refuses(["scroll", { ...IN_VAULT, window, direction: "down" }], code);
      await refuses(["drag", { ...IN_VAULT, window, to_target: "Save" }], code);
      await refuses(["drag", { window, target: "Save", to_x: IN_VAULT.x, to_y: IN_VAULT.y }], "denied");
      await refuses(["drag", { window, target: "Save", to_target: "City", via: [IN_VAULT] }], "denied");
    }
    await fails("launch", { name: "vault" }, "denied");
    assert.deepEqual(machine.events, []);
    await ok("screenshot");
    const { blank } = machine.events[0].shot;
    assert.ok(blank.some((area) => contains(area, IN_VAULT)));
    assert.ok(!blank.some((area) => contains(area, { x: 50, y: 20 })));
  });
}

Deno.test("the downloads of a browser that is off limits are not reported", async () => {
  for (const denyApps of [[], ["edge"]]) {
    const machine = fakeMachine();
    machine.windows.push(fakeWindow({ handle: 3, kind: "tab", title: "Bank", program: "edge.exe" }, []));
    machine.browser.checkAttached = () => Promise.resolve();
    machine.browser.takeNews = () => ['Downloaded "statement.pdf".'];
    const { ok } = guarded({ denyApps }, machine);
    for (
      const reply of [await ok("click", { target: "Gift wrap" }), await ok("browser", { action: "tabs" })]
    ) {
      assert.equal(reply.includes("statement.pdf"), denyApps.length === 0);
    }
  }
});

Deno.test("keys stop when a program that is off limits takes the focus", async () => {
  for (const [tool, args] of [["shortcut", { keys: "f1 f2" }], ["type", { text: "x".repeat(40) }]]) {
    const machine = fakeMachine();
    const { input, windows } = machine.surface;
    for (const method of ["press", "type"]) {
      const send = input[method];
      input[method] = (...sent) => send(...sent).then(() => windows.focus({ handle: 2 }));
    }
    const { code, text } = await guarded({ denyApps: ["vault"] }, machine).router.call(tool, args);
    assert.ok(code);
    excludes(text, "Vault");
    assert.equal(machine.events.length, 1);
  }
});

Deno.test("an allow list turns off what reaches past it", async () => {
  const { router, names, machine, refuses } = guarded({ allowApps: ["shop"] });
  assert.ok(!names.includes("shell") && !names.includes("clipboard"));
  excludes(JSON.stringify(router.tools.find(({ name }) => name === "browser").schema), "evaluate");
  await refuses(["shell", { command: "1" }], "denied");
  await refuses(["clipboard", { action: "get" }], "denied");
  await refuses(["browser", { action: " Evaluate", script: "1" }], "denied");
  for (const url of ["javascript:alert(1)", " JaVa\tScRiPt:1", "\x01javascript:1", "vbscript:1"]) {
    for (const action of ["open", "goto"]) await refuses(["browser", { action, url }], "denied");
    await refuses(["launch", { name: url }], "denied");
    for (const arg of [url, `--app=${url}`]) {
      await refuses(["launch", { name: "shop", args: [arg] }], "denied");
    }
  }
  for (const keys of ["win+r", "win", "alt+tab", "ctrl+esc", "ctrl+shift+esc", "a printscreen", "Super+E"]) {
    await refuses(["shortcut", { window: "Shop", keys }], "denied");
  }
  assert.deepEqual(machine.events, []);
});

Deno.test("naming a tool in --tools gives back what the allow list took", async () => {
  const { machine, ok, router } = guarded({
    allowApps: ["shop"],
    tools: ["shell", "clipboard", "shortcut", "browser"],
  });
  await ok("shell", { command: "1" });
  await ok("clipboard", { action: "set", text: "x" });
  await ok("shortcut", { keys: "win+r" });
  router.check("browser", { action: "evaluate", script: "1" });
  assert.deepEqual(machine.events.map(({ kind }) => kind), ["shell", "clipboard", "press"]);
});

Deno.test("a document or URI opens only in an allowed program, and under an allow list only in a known one", async () => {
  const machine = fakeMachine();
  machine.apps.find = (name) =>
    Promise.resolve({ name, kind: "document", target: name, program: { "a.key": "vault.exe" }[name] });
  await guarded({ denyApps: ["vault"] }, machine).refuses(["launch", { name: "a.key" }], "denied");
  await guarded({ allowApps: ["shop"] }, machine).refuses(["launch", { name: "odd:thing" }], "denied");
  assert.deepEqual(machine.events, []);
});

Deno.test("browser open starts only a browser that is allowed", async () => {
  const apps = {
    find: (name) => Promise.resolve({ name, kind: "program", target: name, program: name }),
    isProfileFixed: () => false,
  };
  const find = (allow, lacking = []) =>
    permittedBrowser(apps, { policy: new AppPolicy({ allow }), sandbox: { lacks: () => lacking } })
      .findBrowser();
  assert.equal(await find([]), "msedge.exe");
  assert.equal(await find(["chrome"]), "chrome.exe");
  await assert.rejects(find(["shop"]), { code: "denied" });
  await assert.rejects(find([], ["--allow-run"]), { code: "denied" });
});
