import { assert, excludes, includes } from "../support/assert.ts";
import { fakeMachine, fakeWindow } from "../support/fake_machine.ts";
import { asBatch } from "../support/guarded.ts";
import { overheard } from "../support/leaks.ts";

const PASSWORD = "hunter2";
const KEYS = [...PASSWORD].join(" ");

/** A console at a prompt. `echo` gives what it shows for typed text, and `login` asks for a password. */
function terminal(prompt, echo = (text) => text) {
  const machine = fakeMachine([
    fakeWindow({ handle: 1, title: "Console", program: "cmd.exe", focused: true }, [
      { role: "document", name: "Text", focused: true, lines: [prompt], abilities: ["text"] },
    ]),
  ]);
  const { lines } = machine.element("Text");
  const { input, tree } = machine.surface;
  const entered = [];
  let line = "";
  const take = (text) => {
    line += text;
    lines[lines.length - 1] += echo(text);
  };
  tree.readText = () => Promise.resolve({ text: lines.join("\n") });
  input.type = (_, text) => Promise.resolve(take(text));
  input.press = async (_, { key, modifiers }) => {
    if (modifiers.includes("ctrl")) return take((await machine.clipboard.get()).text);
    if (key !== "enter") return take(key.char);
    entered.push(line);
    if (line === "cls") lines.length = 0;
    lines.push(...line === "login" ? ["Password:"] : [`got ${line}`, "C:\\>"]);
    echo = line === "login" ? () => "" : (text) => text;
    line = "";
  };
  return Object.assign(machine, { entered });
}

const ENTER = ["shortcut", { keys: "enter" }];
const WAYS = {
  "type with enter": [["type", { text: PASSWORD, enter: true }]],
  "type, and Enter later": [["type", { text: PASSWORD }], ENTER],
  "a line break": [["type", { text: `${PASSWORD}\n` }]],
  "keys": [["shortcut", { keys: `${KEYS} enter` }]],
  "a paste": [["clipboard", { action: "set", text: PASSWORD }], ["shortcut", { keys: "ctrl+v enter" }]],
  "a batch": [["batch", asBatch(["type", { text: PASSWORD }], ENTER)]],
};

Deno.test("text that a terminal does not echo, or echoes as stars, is in no reply or record", async () => {
  const echoes = [() => "", (text) => "*".repeat(text.length)];
  await Promise.all(
    Object.entries(WAYS).flatMap(([way, attempts]) =>
      echoes.map(async (echo) => {
        await using server = await overheard(terminal("Password:", echo));
        for (const attempt of attempts) assert.equal((await server.call(...attempt)).code, undefined, way);
        assert.deepEqual(server.machine.entered, [PASSWORD]);
        includes((await server.call("state")).text, "| got •••");
        for (const spelling of [PASSWORD, KEYS]) excludes(server.everything(), spelling);
        includes(server.recording(), "DESKHAND_SECRET_1");
      })
    ),
  );
});

Deno.test("of several lines in one call, only the one that was not echoed is hidden in replies", async () => {
  await using server = await overheard(terminal("C:\\>"));
  await server.call("type", { text: `login\n${PASSWORD}\nwhoami\n` });
  const { text } = await server.call("state");
  for (const line of ["C:\\>login", "got •••", "got whoami"]) includes(text, line);
  excludes(server.everything(), PASSWORD);
});

Deno.test("commands stay readable, also one that clears the screen", async () => {
  await using server = await overheard(terminal("C:\\>"));
  for (const text of ["dir *.txt", "dir *.txt", "cls"]) await server.call("type", { text, enter: true });
  await server.call("shortcut", { keys: "v e r enter" });
  for (const part of ['"dir *.txt"', '"cls"', "v e r"]) includes(server.recording(), part);
  excludes(server.everything(), "•••");
});

Deno.test("a pasted script whose first lines have scrolled out of view is no password", async () => {
  await using server = await overheard(terminal("C:\\>"));
  const { lines } = server.machine.element("Text");
  const { input, tree } = server.machine.surface;
  await server.call("clipboard", { action: "set", text: "echo first\necho last" });
  input.press = () => Promise.resolve(void lines.splice(0, 1, "C:\\>echo last"));
  tree.readText = () => Promise.resolve({ text: "C:\\>echo first\nC:\\>echo last" });
  await server.call("shortcut", { keys: "ctrl+v" });
  includes((await server.call("read", { target: "Text" })).text, "echo first");
});

Deno.test("a pager's keys, which it answers and does not echo, are no password", async () => {
  await using server = await overheard(terminal(":"));
  const { lines } = server.machine.element("Text");
  server.machine.surface.input.press = () => Promise.resolve(void lines.unshift(`line ${lines.length}`));
  await server.call("shortcut", { keys: "k k q" });
  includes(server.recording(), "k k q");
});

Deno.test("text for a drawn window is kept out of the audit, and stays in the recording", async () => {
  const drawn = { handle: 1, title: "Login", program: "wish.exe", focused: true };
  await using server = await overheard(fakeMachine([fakeWindow(drawn, [])]));
  await server.call("type", { text: PASSWORD });
  includes(server.recording(), PASSWORD);
  excludes(server.everything().replace(server.recording(), ""), PASSWORD);
});

Deno.test("text for a terminal that cannot be read is kept out of the records", async () => {
  const putty = { handle: 1, title: "db1", program: "putty.exe", className: "PuTTY", focused: true };
  await using server = await overheard(fakeMachine([fakeWindow(putty, [])]));
  assert.equal((await server.call("type", { text: PASSWORD, enter: true })).code, undefined);
  excludes(server.everything(), PASSWORD);
});
