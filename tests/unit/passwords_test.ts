import * as fc from "fast-check";
import { Secrets } from "../../src/api/redaction/secrets.ts";
import { DeskError } from "../../src/domain/errors.ts";
import { quote } from "../../src/domain/text.ts";
import { assert, excludes, includes } from "../support/assert.ts";
import { fakeMachine, fakeWindow } from "../support/fake_machine.ts";
import { asBatch, guarded } from "../support/guarded.ts";
import { tempFolder } from "../support/temp.ts";

const PASSWORD = "hunter2";
const KEYS = [...PASSWORD].join(" ");
const FOCUS = ["click", { target: "PIN" }];

/** Makes the calls, has the program show the password if `echo`, and gives everything that left the server. */
async function everythingSaid(attempts, { echo = false, prepare = (_machine) => {} } = {}): Promise<string> {
  await using folder = await tempFolder();
  const [audit, record] = [folder.file("audit.jsonl", "").path, folder.file("task.json", "").path];
  const { router, machine } = guarded({ audit, record });
  prepare(machine);
  const said = [];
  const call = async (tool, args) => said.push((await router.call(tool, args)).text);
  for (const attempt of attempts) await call(...attempt);
  if (echo) {
    machine.element("City").value = `yours is ${PASSWORD}`;
    machine.element("Save").name = `Save ${PASSWORD.toUpperCase()}`;
    machine.windows[0].window = { ...machine.windows[0].window, title: `Shop ${PASSWORD}` };
    await call("state", {});
    includes(said.at(-1), 'value="yours is •••"');
    await call("state", { format: "json" });
    await call("read", { target: "City" });
    await call("clipboard", { action: "get" });
    await call("click", { target: "button" });
    await call("shell", { command: `login ${PASSWORD}` });
  }
  return [...said, Deno.readTextFileSync(audit), Deno.readTextFileSync(record)].join("\n").toLowerCase();
}

const TYPED = {
  "type": [["type", { target: "PIN", text: PASSWORD }]],
  "type at the caret": [FOCUS, ["type", { text: PASSWORD, enter: true }]],
  "type in pieces": [["type", { target: "PIN", text: "hun" }], ["type", { text: "ter" }], ["type", {
    text: "2",
  }]],
  "set": [["set", { target: "PIN", value: PASSWORD }]],
  "a batch": [["batch", asBatch(["set", { target: "PIN", value: PASSWORD }], ["state", {}])]],
  "shortcut": [FOCUS, ["shortcut", { keys: `${KEYS} enter` }]],
  "shortcut in a batch": [["batch", asBatch(FOCUS, ["shortcut", { keys: KEYS }])]],
  "a paste": [["clipboard", { action: "set", text: PASSWORD }], FOCUS, ["shortcut", { keys: "ctrl+v" }]],
};

for (const [way, attempts] of Object.entries(TYPED)) {
  Deno.test(`a password entered by ${way} is in no reply or record, even when the program shows it`, async () => {
    const said = await everythingSaid(attempts, { echo: true });
    for (const spelling of [PASSWORD, KEYS]) excludes(said, spelling);
    includes(said, '{"env":"deskhand_secret_1"}');
  });
}

Deno.test("a password that follows a Tab in the same call is hidden too", async () => {
  const prepare = (machine) => {
    const { input } = machine.surface;
    const { press } = input;
    input.press = (window, chord) => {
      if (chord.key === "tab") machine.element("PIN").focused = true;
      return press(window, chord);
    };
  };
  for (const attempt of [["shortcut", { keys: `a tab ${KEYS}` }], ["type", { text: `ann\t${PASSWORD}` }]]) {
    const said = await everythingSaid([attempt], { echo: true, prepare });
    for (const spelling of [PASSWORD, KEYS]) excludes(said, spelling);
  }
});

Deno.test("text that never reached a field is hidden, since it may be a password", async () => {
  const failures = [
    ["type", { window: "Nowhere", text: PASSWORD }],
    ["set", { target: "99", value: PASSWORD }],
    ["shortcut", { window: "Nowhere", keys: KEYS }],
    ["type", { target: "PIN", txt: PASSWORD }],
    ["type", { target: "PIN", text: `${PASSWORD}\x07` }],
    ["typo", { text: PASSWORD }],
    ["type", PASSWORD],
    ["batch", { steps: JSON.stringify(asBatch(["type", { text: PASSWORD }], ["nothing", {}]).steps) }],
  ];
  const late = ["batch", asBatch(["click", { target: "99" }], ["type", { target: "PIN", text: PASSWORD }])];
  const said = await everythingSaid([
    ...failures,
    ...failures.map((attempt) => ["batch", asBatch(attempt)]),
    late,
  ]);
  for (const spelling of [PASSWORD, KEYS]) excludes(said, spelling);
});

Deno.test("an error from beneath that repeats the password is passed on without it", async () => {
  const prepare = (machine) => {
    machine.surface.input.type = () => Promise.reject(new DeskError("failed", `Refused ${PASSWORD}.`));
  };
  const said = await everythingSaid(TYPED.type, { prepare });
  includes(said, "failed: refused •••.");
  excludes(said, PASSWORD);
});

Deno.test("text for an ordinary field stays readable", async () => {
  const said = await everythingSaid([["type", { target: "City", text: "kyiv" }], ["shortcut", {
    keys: "a b",
  }]]);
  for (const part of ['value="kyiv"', '"text":"kyiv"', "pressed a b", '"keys":"a b"']) includes(said, part);
  excludes(said, "•••");
});

function hiding(secret: string, text: string, origin = { kind: "text" }): string {
  const secrets = new Secrets();
  secrets.add(secret);
  return secrets.hide(text, origin);
}

Deno.test("a password is hidden however it is escaped", async () => {
  const secrets = fc.string({ unit: fc.constantFrom(...'ab1 "\\|*$.(%é😀\n'), minLength: 4, maxLength: 12 });
  await fc.assert(
    fc.property(secrets, (secret) => {
      for (
        const shown of [
          secret,
          quote(secret).slice(1, -1),
          encodeURIComponent(secret),
          secret.replaceAll("|", "\\|"),
        ]
      ) {
        assert.match(hiding(secret, `<${shown}>`), /^<•••\\*>$/);
      }
    }),
    { seed: 7 },
  );
});

Deno.test("the start of a password is hidden where a value is cut, and all of a long one is", () => {
  assert.equal(hiding(PASSWORD, "is hunte", { kind: "text", cut: true }), "is •••");
  assert.equal(hiding("ab".repeat(500), `<${"ab".repeat(500)}>`), "<•••>");
});

Deno.test("a PIN leaves labels and points alone, and a very short password all but whole values", async () => {
  const { ok, machine } = guarded();
  machine.element("Save").bounds = { x: 10, y: 100, width: 100, height: 20 };
  await ok("set", { target: "PIN", value: "60,110" });
  await ok("set", { target: "PIN", value: "4" });
  machine.element("City").value = "4";
  machine.element("Save").name = "4";
  const state = await ok("state");
  includes(state, '[4] button "4" (60,110)');
  includes(state, 'value="•••"');
});

Deno.test("a password that is one of our own words leaves a JSON state whole", async () => {
  for (const value of ["name", "button", "windows", "password"]) {
    const { ok } = guarded();
    await ok("set", { target: "PIN", value });
    const { windows: [{ rows }] } = JSON.parse(await ok("state", { format: "json" }));
    assert.ok(rows.some(({ role, name }) => role === "button" && name === "Save"));
  }
});

Deno.test("a menu's letter that leads to a password field is no password", async () => {
  const prepare = (machine) => {
    const { input } = machine.surface;
    const { press } = input;
    input.press = (window, chord) => {
      machine.element("PIN").focused = chord.key.char === "o";
      return press(window, chord);
    };
  };
  includes(await everythingSaid([["shortcut", { keys: "alt+f o" }]], { prepare }), '"keys":"alt+f o"');
});

Deno.test("a common password changes no role, no older name and no longer token, and is hidden where it is echoed", async () => {
  for (const password of ["1234", "test", "Save", "button", "\\".repeat(300)]) {
    const { ok, fails, machine } = guarded();
    machine.element("Arrives in 3 days").name = "Invoice 9123456, latest test";
    const before = await ok("state");
    await ok("set", { target: "PIN", value: password });
    const withoutFocus = (state) => state.replaceAll(" focused", "");
    assert.equal(withoutFocus(await ok("state")), withoutFocus(before));
    machine.element("Save").disabled = true;
    includes(await fails("click", { target: "4" }, "disabled"), '[4] button "Save" is disabled');
    machine.element("City").value = `it is ${password}`;
    includes(await ok("state"), 'value="it is •••"');
  }
});

Deno.test("the mark of a hidden password is never written into a field", async () => {
  const { ok, refuses, machine } = guarded();
  await ok("set", { target: "PIN", value: PASSWORD });
  await refuses(["set", { target: "City", value: "it is •••" }], "invalid");
  await refuses(["type", { target: "City", text: "•••" }], "invalid");
  assert.equal(machine.element("City").value, "");
});

Deno.test("the audit does not hold a password that was aimed at the wrong control", async () => {
  await using folder = await tempFolder();
  const audit = folder.file("audit.jsonl").path;
  const { router } = guarded({ audit });
  for (const target of ["Gift wrap", "Save", "Arrives in 3 days"]) {
    assert.ok((await router.call("set", { target, value: PASSWORD })).code);
  }
  excludes(Deno.readTextFileSync(audit), PASSWORD);
});

Deno.test("no page of read holds a piece of a password, wherever its edges fall", async () => {
  const { ok, router, machine } = guarded();
  await ok("set", { target: "PIN", value: PASSWORD });
  const { value } = Object.assign(machine.element("City"), { value: `is ${PASSWORD}, ok` });
  for (let offset = 0; offset < value.length; offset++) {
    for (let limit = 1; limit <= value.length; limit++) {
      const { data } = await router.call("read", { target: "City", offset, limit });
      const outside = value.replace(PASSWORD, "#".repeat(PASSWORD.length)).slice(offset, offset + limit);
      assert.equal(data.text, outside.replace(/#+/, "•••"));
    }
  }
});

Deno.test("a full PIN that hands the focus to a button is complete", async () => {
  const { ok, machine } = guarded();
  const { input, tree } = machine.surface;
  const { type } = input;
  tree.readText = ({ name }) => Promise.resolve({ text: name, total: name.length });
  input.type = async (window, text) => {
    await type(window, text);
    if (text === "7") [machine.element("PIN").focused, machine.element("Save").focused] = [false, true];
  };
  await ok("type", { target: "PIN", text: "4827" });
  includes(await ok("state"), 'button "Save"');
});

Deno.test("a password goes on into the next box of a PIN, and into no other password field", async () => {
  for (
    const [place, code] of [[{ x: 40, width: 24 }, undefined], [{ x: 200 }, "failed"], [
      { y: 60, width: 24 },
      "failed",
    ]]
  ) {
    const box = (name, bounds) => ({ role: "edit", name, password: true, abilities: ["value"], bounds });
    const first = { x: 10, y: 10, width: 24, height: 20 };
    const boxes = [box("Digit 1", first), box("Digit 2", { ...first, width: 150, ...place })];
    const machine = fakeMachine([
      fakeWindow({ handle: 1, title: "Sign in", program: "bank.exe", focused: true }, boxes),
    ]);
    const { input } = machine.surface;
    const { type } = input;
    input.type = async (...args) => {
      await type(...args);
      [machine.element("Digit 1").focused, machine.element("Digit 2").focused] = [undefined, true];
    };
    const { router } = guarded({}, machine);
    const reply = await router.call("type", { target: "Digit 1", text: "47" });
    assert.equal(reply.code, code, reply.text);
    const typed = machine.events.flatMap(({ on, text }) => text ? `${on}: ${text}` : []);
    assert.deepEqual(typed, code ? ["Digit 1: 4"] : ["Digit 1: 4", "Digit 2: 7"]);
  }
});
