import { classicToolbox } from "../../src/api/classic/mod.ts";
import { contains } from "../../src/domain/geometry.ts";
import { assert, excludes, includes } from "../support/assert.ts";
import { fakeMachine, fakeWindow } from "../support/fake_machine.ts";
import { actionsOn, asBatch, guarded, readsOf } from "../support/guarded.ts";

const IN_THE_WAY = "is in the way, and is off limits. Ask the person";

function withWindow(window) {
  const machine = fakeMachine();
  const added = fakeWindow({ handle: 3, title: "Private.kdbx", ...window }, [
    { role: "edit", name: "Entry", value: "s3cret!", abilities: ["value"] },
  ]);
  machine.windows.unshift(added);
  return machine;
}

const SENSITIVE = [
  { program: "KeePassXC.exe" },
  { program: "1Password.exe" },
  { program: "CredentialUIBroker.exe" },
  { program: "shop.exe", className: "Credential Dialog Xaml Host" },
];

for (const window of SENSITIVE) {
  Deno.test(`with no flags, no tool reaches ${window.className ?? window.program}`, async () => {
    const { machine, router, ok } = guarded({}, withWindow(window));
    const attempts = [
      ...readsOf("Private", "Entry"),
      ...actionsOn("Private", "Entry"),
      ["click", { x: 820, y: 20 }],
    ];
    for (const attempt of attempts.flatMap((attempt) => [attempt, ["batch", asBatch(attempt)]])) {
      const { code, text } = await router.call(...attempt);
      assert.ok(code, text);
      if (code !== "timeout") assert.match(text, /off limits.*ask the person/i);
      assert.doesNotMatch(text, /kdbx|s3cret/);
    }
    assert.deepEqual(machine.events, []);
    excludes(await ok("window", { action: "list" }), "kdbx");
    await ok("screenshot");
    assert.ok(machine.events[0].shot.blank.some((area) => contains(area, { x: 820, y: 20 })));
  });

  Deno.test(`--allow-app lifts that for ${window.className ?? window.program}`, async () => {
    const allowApps = [window.program, ...window.className ? ["CredentialUIBroker"] : []];
    includes(await guarded({ allowApps }, withWindow(window)).ok("state", { window: "Private" }), "s3cret!");
  });
}

Deno.test("a password manager is not launched", async () => {
  const { machine, fails } = guarded();
  includes(await fails("launch", { name: "bitwarden" }, "denied"), "credentials");
  assert.deepEqual(machine.events, []);
});

Deno.test("a tab that shows stored passwords is off limits", async () => {
  for (const url of ["chrome://password-manager/passwords", "https://vault.bitwarden.com/#/vault"]) {
    const machine = withWindow({ kind: "tab", program: "chrome.exe", url });
    includes(await guarded({}, machine).fails("state", { window: "Private" }, "not_found"), "off limits");
  }
  const other = withWindow({ kind: "tab", program: "chrome.exe", url: "https://bitwarden.com/help/" });
  await guarded({}, other).ok("state", { window: "Private" });
});

Deno.test("a manager in the background goes unmentioned, and one in front is told of in every format", async () => {
  const { machine, router, ok } = guarded({}, withWindow({ program: "KeePass.exe" }));
  excludes(await ok("state"), "off limits");
  await machine.surface.windows.focus({ handle: 3 });
  includes(await ok("state"), `A password manager ${IN_THE_WAY}`);
  includes(JSON.parse(await ok("state", { format: "json" })).notice, IN_THE_WAY);
  includes((await classicToolbox(router).call("State-Tool", {})).text, IN_THE_WAY);
  excludes(await ok("click", { window: "Shop", target: "Gift wrap" }), "off limits");
});

Deno.test("a click that opens a security prompt says so, and so does the input that it blocks", async () => {
  const { machine, ok, fails } = guarded();
  machine.surface.input.click = () => {
    const [shop] = machine.windows;
    shop.window = { ...shop.window, focused: false, disabled: true };
    const prompt = {
      handle: 3,
      title: "ann@corp",
      program: "CredentialUIBroker.exe",
      owner: 1,
      focused: true,
    };
    machine.windows.unshift(fakeWindow(prompt, []));
    return Promise.resolve();
  };
  const replies = [
    await ok("click", { target: "Save" }),
    await fails("set", { target: "City", value: "Lviv" }, "blocked"),
  ];
  for (const reply of replies) {
    includes(reply, `A security prompt of Windows ${IN_THE_WAY}`);
    excludes(reply, "ann@corp");
  }
});
