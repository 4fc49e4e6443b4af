import { assert, excludes, includes } from "../support/assert.ts";
import { fakeMachine } from "../support/fake_machine.ts";
import { asBatch, guarded } from "../support/guarded.ts";
import { overheard } from "../support/leaks.ts";
import { until } from "../support/until.ts";

const STORED = "c0rrect horse";

function withSecrets() {
  const machine = fakeMachine();
  machine.secretStore.save({ name: "Till", app: "shop", value: STORED });
  machine.secretStore.save({ name: "Bank", app: "vault", value: "another-0ne" });
  return machine;
}

function typed({ events }) {
  return events.filter(({ kind }) => kind === "type").map(({ text }) => text).join("");
}

const WAYS = {
  set: [["set", { target: "PIN", secret: "till" }]],
  type: [["type", { target: "PIN", secret: "till", enter: true }]],
  "type at the caret": [["click", { target: "PIN" }], ["type", { secret: "till", text: "" }]],
  "a batch": [["batch", asBatch(["set", { target: "PIN", secret: "till" }], ["state", {}])]],
};

for (const [way, attempts] of Object.entries(WAYS)) {
  Deno.test(`a secret that ${way} enters reaches the field, and is recorded by its name`, async () => {
    await using server = await overheard(withSecrets());
    for (const attempt of attempts) assert.equal((await server.call(...attempt)).code, undefined);
    assert.equal(typed(server.machine), STORED);
    server.machine.element("City").value = `it is ${STORED}`;
    includes((await server.call("state")).text, "it is •••");
    excludes(server.everything(), "c0rrect");
    includes(server.recording(), '"secret":"till"');
    excludes(server.recording(), "env");
  });
}

Deno.test("a secret goes into no other field, no other program and not onto the clipboard", async () => {
  const { machine, refuses, fails } = guarded({}, withSecrets());
  machine.element("Gift wrap").name = "Password";
  Object.assign(machine.element("Password"), { role: "edit", toggle: undefined, value: "" });
  for (const tool of ["set", "type"]) {
    for (const target of ["City", "Password", "Save"]) {
      await refuses([tool, { target, secret: "till" }], "denied");
    }
    const unknown = await fails(tool, { target: "PIN", secret: "bank" }, "not_found");
    includes(unknown, 'Use "Till"');
    excludes(unknown, "Bank");
  }
  await refuses(["type", { target: "PIN", secret: "till", method: "paste" }], "invalid");
  await refuses(["type", { target: "PIN", secret: "till", text: "x" }], "invalid");
  await refuses(["set", { target: "PIN", secret: "till", value: "x" }], "invalid");
  assert.deepEqual(machine.events, []);
});

Deno.test("a password that is given in place of a secret's name is in no reply or record", async () => {
  await using server = await overheard(withSecrets());
  assert.equal((await server.call("set", { target: "PIN", secret: "hunter2" })).code, "not_found");
  excludes(server.everything(), "hunter2");
});

Deno.test("a server hides the stored secrets that an earlier one has entered", async () => {
  const machine = withSecrets();
  machine.element("City").value = STORED;
  includes(await guarded({}, machine).ok("state"), 'value="•••"');
});

Deno.test("what a password manager has copied is pasted into a password field only", async () => {
  const { machine, ok, refuses } = guarded();
  machine.clipboard.privateText = () => Promise.resolve(STORED);
  await ok("click", { target: "City" });
  for (const keys of ["ctrl+v", "shift+insert", "ctrl+shift+v"]) {
    await refuses(["shortcut", { keys }], "denied");
  }
  assert.deepEqual(machine.events.filter(({ kind }) => kind === "press"), []);
  await ok("click", { target: "PIN" });
  await ok("shortcut", { keys: "ctrl+v" });
});

Deno.test("a paste that is cancelled leaves our text on the clipboard until it has been read", async () => {
  const { machine, router } = guarded();
  const [stop, endings] = [new AbortController(), []];
  const end = (how) => () => Promise.resolve(void endings.push(how));
  const loan = { expectRead() {}, restore: end("at once"), restoreAfterRead: end("after the read") };
  machine.clipboard.borrow = () => Promise.resolve(loan);
  machine.surface.input.press = () => Promise.resolve(stop.abort());
  await router.call("type", { target: "City", text: "Lviv", method: "paste" }, { signal: stop.signal });
  await until(() => endings.length > 0);
  assert.deepEqual(endings, ["after the read"]);
});
