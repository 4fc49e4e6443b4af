import { Buffer } from "node:buffer";
import * as fc from "fast-check";
import { parseJob } from "../../src/api/replay/steps/read.ts";
import { decodeTextFile } from "../../src/domain/content/text_file.ts";
import { assert } from "../support/assert.ts";

const utf8 = (text: string) => new TextEncoder().encode(text);
const ENCODINGS: Record<string, (text: string) => Uint8Array> = {
  "UTF-8": utf8,
  "UTF-16LE": (text) => new Uint8Array(Buffer.from(text, "utf16le")),
  "UTF-16BE": (text) => new Uint8Array(Buffer.from(text, "utf16le").swap16()),
};
const steps = (bytes: Uint8Array) =>
  plain(parseJob(bytes).steps.map(({ tool, arguments: args, line }) => [tool, args, line()]));
const plain = (value: unknown) => JSON.parse(JSON.stringify(value));

Deno.test("a text file is read and written back in its own encoding, with or without a mark", () => {
  const texts = fc.string({ unit: "grapheme" }).map((text) => `{${text}`);
  const encodings = fc.constantFrom(...Object.values(ENCODINGS));
  fc.assert(
    fc.property(texts, encodings, fc.constantFrom("", "\ufeff"), (text, encode, mark) => {
      const file = decodeTextFile(encode(mark + text));
      assert.equal(file.text, text);
      assert.deepEqual(file.encode("Київ 🙂"), encode(`${mark}Київ 🙂`));
    }),
    { seed: 1 },
  );
});

Deno.test("a legacy code page is refused with its line, not guessed", () => {
  assert.throws(
    () => decodeTextFile(Buffer.from('[\r\n"Straße"]', "latin1")),
    /Line 2 .* Save the file as UTF-8/,
  );
});

Deno.test("steps are read as Windows users save them", () => {
  const text =
    '// Order\r\n[\r\n  {"tool": "type", "arguments": {"text": "Київ // \\\\",},}, /* then */\r\n  {"tool": "state"},\r\n]\r\n';
  for (const encode of Object.values(ENCODINGS)) {
    for (const mark of ["", "\ufeff"]) {
      assert.deepEqual(steps(encode(mark + text)), [["type", { text: "Київ // \\" }, 3], ["state", null, 4]]);
    }
  }
});

Deno.test("a lone step counts as a list of one", () => {
  assert.deepEqual(steps(utf8('{"tool": "state"}')), [["state", null, 1]]);
});

Deno.test("a fault in a steps file gives its line and never a value", () => {
  const faults: [string, RegExp][] = [
    ["", /The file is empty/],
    ['[\n{"tool": "a"}\n{"tool": "b"}]', /Line 3 is not JSON \(comma expected\)/],
    ['[\n{"tool": "launch", "arguments": {"name": "C:\\hunter2"}}]', /Line 2 .* each backslash/],
    ["[\n\n{“tool”: “hunter2”}]", /Line 3 .* straight double quotes/],
    ['[\n"hunter2"]', /Line 2 is no step/],
    ['[{"tool": "a",\n"argument": {}}]', /Line 2 .* Did you mean arguments\?/],
    ['[\r{"arguments": {}}]', /Line 2 names no tool/],
    ['[{"tool": "type", "arguments": {"text": "a",\n"text": "hunter2"}}]', /Line 2 gives text a second time/],
  ];
  for (const [text, expected] of faults) {
    assert.throws(() => parseJob(utf8(text)), ({ message }: Error) => {
      assert.match(message, expected);
      return !message.includes("hunter2");
    });
  }
});
