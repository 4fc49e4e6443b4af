import { assemble } from "../../src/api/assemble.ts";
import { classicToolbox } from "../../src/api/classic/mod.ts";
import { listingOf } from "../../src/api/mcp/server.ts";
import { DEFAULT_SETTINGS } from "../../src/api/settings.ts";
import { LIMITS } from "../../src/domain/limits.ts";
import { assert, excludes, includes } from "../support/assert.ts";
import { fakeMachine, fakeWindow } from "../support/fake_machine.ts";
import { tempFolder } from "../support/temp.ts";

function classic(settings = {}, machine = fakeMachine()) {
  const toolbox = classicToolbox(assemble(machine, { ...DEFAULT_SETTINGS, ...settings }));
  return { machine, toolbox, names: toolbox.tools.map(({ name }) => name) };
}

Deno.test("the classic tools have the names and arguments that prompts use", () => {
  const signatures = classic().toolbox.tools.map(({ name, schema }) =>
    `${name}(${Object.keys(schema.properties ?? {})})`
  );
  assert.deepEqual(signatures, [
    "State-Tool(use_vision)",
    "Click-Tool(loc,button,clicks)",
    "Type-Tool(loc,text,clear,press_enter)",
    "Scroll-Tool(loc,type,direction,wheel_times)",
    "Drag-Tool(from_loc,to_loc)",
    "Move-Tool(to_loc)",
    "Shortcut-Tool(shortcut)",
    "Key-Tool(key)",
    "Wait-Tool(duration)",
    "Launch-Tool(name)",
    "Switch-Tool(name)",
    "Resize-Tool(name,size,loc)",
    "Clipboard-Tool(mode,text)",
    "Shell-Tool(command)",
    "Scrape-Tool(url)",
  ]);
});

Deno.test("their schemas hold nothing that a client rejects", () => {
  for (const { name, inputSchema } of classic().toolbox.tools.map(listingOf)) {
    assert.doesNotMatch(
      JSON.stringify(inputSchema),
      /anyOf|oneOf|allOf|\$ref|\$schema|const|prefixItems|"null"/,
    );
    for (
      const { type, items } of Object.values(inputSchema.properties ?? {}) as Record<
        string,
        { type?: string }
      >[]
    ) {
      assert.equal(typeof type, "string", name);
      if (String(type) === "array") assert.equal(typeof items.type, "string", name);
    }
  }
});

Deno.test("each reaches the machine as its real tool would", async () => {
  const cases: [string, object, object][] = [
    ["Click-Tool", { loc: [60, 110], button: "right", clicks: 2 }, {
      kind: "click",
      on: "Save",
      button: "right",
      count: 2,
    }],
    ["Click-Tool", { loc: "(60, 110)" }, { kind: "click", on: "Save", button: "left", count: 1 }],
    ["Click-Tool", { loc: '["60", 110]' }, { kind: "click", on: "Save" }],
    ["Type-Tool", { loc: [60, 20], text: "7", press_enter: "False" }, {
      kind: "type",
      on: "City",
      text: "7",
    }],
    ["Type-Tool", { loc: [60, 20], text: "a", clear: "True", press_enter: true }, {
      kind: "press",
      keys: "enter",
    }],
    ["Scroll-Tool", { loc: [60, 170], wheel_times: 5 }, {
      action: { kind: "scroll", axis: "vertical", pages: 1 },
    }],
    ["Drag-Tool", { from_loc: [60, 20], to_loc: [70, 90] }, { path: [{ x: 60, y: 20 }, { x: 70, y: 90 }] }],
    ["Move-Tool", { to_loc: [5, 6] }, { kind: "move", x: 5, y: 6 }],
    ["Shortcut-Tool", { shortcut: ["ctrl", "shift", "s"] }, { keys: "ctrl+shift+s" }],
    ["Shortcut-Tool", { shortcut: "ctrl+s" }, { keys: "ctrl+s" }],
    ["Key-Tool", { key: "Enter" }, { keys: "enter" }],
    ["Launch-Tool", { name: "paint" }, { kind: "start", name: "paint" }],
    ["Clipboard-Tool", { mode: "copy", text: "a" }, { kind: "clipboard", text: "a" }],
    ["Shell-Tool", { command: "dir" }, { kind: "shell", command: "dir" }],
    ["Scrape-Tool", { url: "https://a.test/" }, { kind: "scrape", url: "https://a.test/" }],
  ];
  await Promise.all(cases.map(async ([name, args, expected]) => {
    const { machine, toolbox } = classic();
    const { code, text } = await toolbox.call(name, args);
    assert.equal(code, undefined, text);
    assert.partialDeepStrictEqual(machine.events.at(-1), expected);
  }));
});

Deno.test("Switch-Tool and Resize-Tool manage a window, and State-Tool follows the focus", async () => {
  const { machine, toolbox } = classic();
  await toolbox.call("Switch-Tool", { name: "vault" });
  await toolbox.call("Resize-Tool", { name: "vault", size: [300, 200], loc: [500, 10] });
  const [vault, shop] = machine.windows.map(({ window }) => window);
  assert.deepEqual([vault.focused, vault.bounds], [true, { x: 500, y: 10, width: 300, height: 200 }]);
  await machine.surface.windows.focus(shop);
  assert.match((await toolbox.call("State-Tool", {})).text, /^Focused App:\nw\d "Shop"/);
});

Deno.test("State-Tool sorts the elements into three tables", async () => {
  const { machine, toolbox } = classic();
  machine.element("Save").name = "a | b\nc";
  const { text, images } = await toolbox.call("State-Tool", { use_vision: true });
  const [apps, interactive, informative, scrollable] = text.split(/List of \w+ Elements:/);
  includes(apps, '"Vault" vault.exe');
  includes(interactive, '| 3 | shop.exe | checkbox | "Gift wrap" | [60, 80] | unchecked |');
  includes(interactive, String.raw`| "a \| b\nc" |`);
  excludes(interactive, "Products");
  includes(informative, '| text | "Arrives in 3 days" |');
  includes(scrollable, '| list | "Products" | [60, 170] |');
  assert.equal(images?.length, 1);
});

Deno.test("State-Tool fills one reply and says that it is cut", async () => {
  const bounds = { x: 0, y: 0, width: 9, height: 9 };
  const buttons = Array.from(
    { length: 900 },
    (_, at) => ({ role: "button" as const, name: `B${at}`, bounds }),
  );
  const { toolbox } = classic(
    {},
    fakeMachine([fakeWindow({ handle: 1, title: "Many", program: "a.exe" }, buttons)]),
  );
  const { text } = await toolbox.call("State-Tool", {});
  assert.ok(text.length <= LIMITS.reply);
  includes(text, '"B350"');
  includes(text, "(cut");
});

Deno.test("Type-Tool clears a document, with or without batch", async () => {
  for (const excludeTools of [[], ["batch"]]) {
    const { machine, toolbox } = classic({ excludeTools });
    Object.assign(machine.element("City"), { role: "document", value: "old" });
    await toolbox.call("Type-Tool", { loc: [60, 20], text: "new", clear: true });
    assert.equal(machine.element("City").value, "new");
  }
});

Deno.test("bad arguments and real names are refused", async () => {
  const { machine, toolbox } = classic();
  const calls = [
    ["Click-Tool", { loc: [1] }],
    ["Click-Tool", { loc: "here" }],
    ["Scroll-Tool", { type: "vertical", direction: "left" }],
    ["Clipboard-Tool", { mode: "copy" }],
    ["click", { x: 1, y: 1 }],
    ["Powershell-Tool", { command: "dir" }],
  ] as const;
  for (const [name, args] of calls) assert.equal((await toolbox.call(name, args)).code, "invalid");
  assert.deepEqual(machine.events, []);
});

Deno.test("limits and the audit apply under the real tools' names", async () => {
  await using folder = await tempFolder();
  const audit = folder.file("audit.jsonl").path;
  const { machine, toolbox, names } = classic({ readOnly: true, audit });
  assert.deepEqual(names, ["State-Tool", "Wait-Tool", "Clipboard-Tool"]);
  assert.equal((await toolbox.call("Shell-Tool", { command: "dir" })).code, "denied");
  assert.equal((await toolbox.call("Clipboard-Tool", { mode: "copy", text: "a" })).code, "denied");
  await toolbox.call("Wait-Tool", { duration: 0 });
  const lines = Deno.readTextFileSync(audit).trim().split("\n").map((line) => JSON.parse(line));
  assert.deepEqual([lines.map(({ tool }) => tool), machine.events], [["shell", "clipboard", "wait"], []]);
  assert.deepEqual(classic({ tools: ["shortcut"] }).names, ["Shortcut-Tool", "Key-Tool"]);
});
