import { countTokens } from "gpt-tokenizer";
import { listingOf } from "../../src/api/mcp/server.ts";
import { INSTRUCTIONS } from "../../src/tools/instructions.ts";
import { TOOLS } from "../../src/tools/mod.ts";
import { assert, excludes } from "../support/assert.ts";

const context = { shortcuts: { check() {} }, plan: () => ({ reads: false }) };
const parse = (name, args) =>
  JSON.parse(JSON.stringify(TOOLS.find((tool) => tool.name === name).bind(args, context).args));

Deno.test("every schema keeps to what the strictest client accepts", () => {
  const check = (schema, path) => {
    const {
      type,
      description: _text,
      default: _value,
      enum: options,
      items,
      properties,
      required = [],
      ...rest
    } = schema;
    assert.deepEqual(rest, {}, path);
    assert.equal(typeof type, "string", path);
    assert.ok(!options || (type === "string" && options.every((option) => typeof option === "string")), path);
    if (type === "array") check(items, `${path}[]`);
    if (type !== "object") return;
    assert.ok(Object.keys(properties).length > 0 && required.every((name) => name in properties), path);
    for (const [name, inner] of Object.entries(properties)) check(inner, `${path}.${name}`);
  };
  for (const { name, inputSchema, annotations } of TOOLS.map(listingOf)) {
    check(inputSchema, name);
    assert.equal(Object.values(annotations).filter((hint) => typeof hint === "boolean").length, 4, name);
  }
});

Deno.test("the tools and their arguments are the published ones", () => {
  const published = {
    state: "window target screenshot max_elements offset format",
    screenshot: "window target monitor annotate x y width height",
    find: "target! window limit offset",
    read: "target window offset limit columns save_to",
    click: "target x y picture window button modifiers count background",
    type: "text secret target window clear enter method",
    shortcut: "keys! window repeat",
    scroll: "direction! amount target x y picture window",
    move: "target x y picture window",
    drag: "target x y picture window to_target drop to_x to_y via button modifiers",
    set: "target! window value secret state background",
    select_text: "target text! occurrence caret window",
    menu: "path find target window",
    wait: "seconds target window text until timeout",
    batch: "steps! timeout",
    job: "action! path each sheet key answers results limit retry dry_run timeout",
    launch: "name! args",
    window: "action! window x y width height",
    clipboard: "action! text files",
    shell: "command! timeout cwd",
    browser: "action! url window script",
    scrape: "url! offset",
  };
  const actual = TOOLS.map(({ name, schema: { properties, required = [] } }) => [
    name,
    Object.keys(properties).map((argument) => required.includes(argument) ? `${argument}!` : argument).join(
      " ",
    ),
  ]);
  assert.deepEqual(Object.fromEntries(actual), published);
});

Deno.test("all definitions and the instructions together stay under 4,000 tokens", () => {
  const tokens = countTokens(JSON.stringify(TOOLS.map(listingOf)) + INSTRUCTIONS);
  assert.ok(tokens < 4_000, `${tokens} tokens`);
});

Deno.test("arguments are coerced by their declared types", () => {
  const click = parse("click", {
    x: "10",
    y: -20.6,
    count: "2",
    window: null,
    target: "",
    button: "RIGHT",
    modifiers: ["ctrl", "shift"],
  });
  assert.deepEqual(click, { x: 10, y: -21, count: 2, button: "right", modifiers: "ctrl+shift" });
  assert.deepEqual(parse("type", { text: 7, clear: "false", target: 12, wait_for_previous: true }), {
    text: "7",
    clear: false,
    target: "12",
    method: "auto",
  });
  assert.deepEqual(parse("launch", { name: "a", args: '["b c", 1]' }).args, ["b c", "1"]);
  assert.deepEqual(parse("launch", { name: "a", args: "b c" }).args, ["b c"]);
  assert.deepEqual(parse("drag", { target: 1, to_target: 2, via: '[[1, 2], {"x": "3", "y": 4}]' }).via, [{
    x: 1,
    y: 2,
  }, { x: 3, y: 4 }]);
});

Deno.test("a text argument is never parsed or trimmed", () => {
  for (const text of ['{"a": 1}', "[1]", "null", " true ", "007", ""]) {
    assert.equal(parse("type", { text }).text, text);
  }
});

Deno.test("a wrong argument is named, with what to do, and its value is not repeated", () => {
  const complaints = [
    ["click", { target: 1, count: 4 }, /count must be at most 3\. Correct that and call click again/],
    ["click", { target: 1, buton: "left" }, /Did you mean button\?/],
    ["click", { x: 1 }, /either target, or both x and y/],
    ["scroll", { direction: "hunter2" }, /direction must be one of up, down, left, right/],
    ["type", {}, /text is missing/],
    ["type", { text: { a: "hunter2" } }, /text must be of type string/],
    ["state", [], /arguments must be of type object/],
  ];
  for (const [tool, args, pattern] of complaints) {
    assert.throws(() => parse(tool, args), ({ code, message }) => {
      assert.match(message, pattern);
      excludes(message, "hunter2");
      return code === "invalid";
    });
  }
});
