import { assemble } from "../../src/api/assemble.ts";
import { DEFAULT_SETTINGS } from "../../src/api/settings.ts";
import { assert } from "../support/assert.ts";
import { fakeMachine, fakeWindow } from "../support/fake_machine.ts";

const TEXT = "Hello, Київ 😀";

/** An editor that repeats the last character in place of one that comes within 20 ms of it. */
function editor(dropsFastKeys) {
  const field = { role: "edit", name: "Text", value: "", focused: true, abilities: ["value"] };
  const machine = fakeMachine([
    fakeWindow({ handle: 1, title: "Note", program: "a.exe", focused: true, dropsFastKeys }, [field]),
  ]);
  const { input } = machine.surface;
  const { type } = input;
  let last = { time: -Infinity };
  input.type = async (window, text) => {
    for (const char of text) {
      const time = performance.now();
      last = { time, char: time - last.time < 20 ? last.char : char };
      await type(window, last.char);
    }
  };
  const router = assemble(machine, DEFAULT_SETTINGS);
  return { machine, type: (args) => router.call("type", { target: "Text", text: TEXT, ...args }) };
}

Deno.test("a window that drops fast keys gets them one at a time", async () => {
  const [slow, unmarked] = [editor(true), editor(false)];
  await Promise.all([slow, unmarked].map(({ type }) => type({ method: "keys" })));
  assert.equal(slow.machine.element("Text").value, TEXT);
  assert.notEqual(unmarked.machine.element("Text").value, TEXT);
});

Deno.test("it gets even a short text by pasting, and no keys of one that would outlast the call", async () => {
  const { machine, type } = editor(true);
  assert.equal((await type({ method: "keys", text: "a".repeat(1_001) })).code, "invalid");
  const lent = [];
  machine.clipboard.borrow = (text) =>
    Promise.resolve((lent.push(text), { expectRead() {}, wasRead: true, restore: () => Promise.resolve() }));
  await type({});
  assert.deepEqual(lent, [TEXT]);
  assert.deepEqual(machine.events.filter(({ kind }) => kind === "type"), []);
  assert.ok(JSON.stringify(machine.events).includes("ctrl+v"));
});
