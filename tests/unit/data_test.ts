import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import { settingsOf } from "../../src/api/cli/setting_flags.ts";
import { openDesk } from "../../src/api/library/desk.ts";
import { createMcpServer } from "../../src/api/mcp/server.ts";
import { jsonOf } from "../../src/api/toolbox.ts";
import { readPage } from "../../src/domain/table/page.ts";
import { assert, excludes, includes } from "../support/assert.ts";
import { fakeMachine } from "../support/fake_machine.ts";
import { asBatch, guarded } from "../support/guarded.ts";
import { tempFolder } from "../support/temp.ts";

/** A machine whose list "Products" has these rows, whatever it says that it has. */
function withTable(rows, total) {
  const machine = fakeMachine();
  const source = {
    shape: () => ({ rows: total, width: 2, headers: ["Name", ""] }),
    rows: (from, columns) => rows.slice(from).map((cells) => columns.map((column) => cells[column])),
  };
  machine.surface.tree.readTable = (_locator, request) =>
    Promise.try(() => readPage(source, request, () => false));
  return machine;
}

const filesOf = ({ events }) => events.filter(({ kind }) => kind === "file");

Deno.test("save_to writes every row, with no formula and no password", async () => {
  const rows = [["=cmd()", "hunter2!"], ...Array.from({ length: 4_999 }, (_, at) => [`n${at}`, "-1"])];
  for (const total of [rows.length, undefined]) {
    const { ok, machine } = guarded({}, withTable(rows, total));
    await ok("type", { target: "PIN", text: "hunter2!" });
    includes(await ok("read", { target: "Products", save_to: "a.csv" }), '"a.csv": 5000 rows of "Name", "2"');
    const lines = filesOf(machine)[0].text.split("\r\n");
    assert.deepEqual([lines.length, lines[0], lines[1], lines.at(-2)], [
      5_002,
      "\ufeffName,2",
      "'=cmd(),•••",
      "n4998,-1",
    ]);
  }
});

Deno.test("save_to writes nothing under --read-only, to a script's name, or of a table that breaks off", async () => {
  const machine = withTable([["a", "1"]], 2);
  const readOnly = guarded({ readOnly: true }, machine);
  await readOnly.ok("read", { target: "Products" });
  await readOnly.refuses(["read", { target: "Products", save_to: "a.csv" }], "denied");
  await guarded({}, machine).refuses(["read", { target: "Products", save_to: "a.csv.cmd" }], "invalid");
  await guarded({}, machine).fails("read", { target: "Products", save_to: "a.csv" }, "failed");
  assert.deepEqual(filesOf(machine), []);
});

Deno.test("a result's data has neither a picture's bytes nor a step's reply", async () => {
  const { router } = guarded();
  const { data, images } = jsonOf(
    await router.call("batch", asBatch(["screenshot", { window: "Shop" }], ["shell", { command: "a" }])),
  );
  assert.equal(images.length, 1);
  assert.deepEqual(data.steps[1], { tool: "shell", data: { exitCode: 0, output: "a", errors: "" } });
  excludes(JSON.stringify(data), "image");
});

Deno.test("the library keeps the limits, and throws errors that have a code", async () => {
  const machine = withTable([["a", "1"]], 1);
  const host = { os: "windows", open: () => machine };
  assert.throws(() => openDesk(host, { denyApps: ["vault"] }), /Did you mean denyApp\?/);
  const desk = openDesk(host, { allowApp: ["shop"], denyApp: [] });
  await desk.type({ window: "Shop", target: "City", text: "Lviv" });
  assert.equal(machine.element("City").value, "Lviv");
  const { data: { columns, rows, total } } = await desk.read({ target: "Products" });
  assert.deepEqual({ columns, rows, total }, { columns: ["Name", "2"], rows: [["a", "1"]], total: 1 });
  await assert.rejects(desk.shell({ command: "a" }), { code: "denied" });
  await desk.close();
  await assert.rejects(desk.state(), /closed/);
  assert.equal(machine.events.at(-1).kind, "dispose");
});

Deno.test("null arguments are none, and JSON text keeps its digits", async () => {
  const { router, ok, fails, machine } = guarded();
  const [near, far] = InMemoryTransport.createLinkedPair();
  await createMcpServer(router).connect(far);
  const client = new Client({ name: "test", version: "1" });
  await client.connect(near);
  includes((await client.callTool({ name: "state", arguments: null })).content[0].text, "Shop");
  await client.close();
  await ok(
    "batch",
    asBatch(["state", null], ["type", '{"target": "City", "text": 2.50}'], [
      "type",
      '{"text": 40817810099910004312}',
    ]),
  );
  assert.equal(machine.element("City").value, "2.5040817810099910004312");
  await fails("type", { text: 2 ** 70 }, "invalid");
});

Deno.test("a list denies what it names however it is written", () => {
  const denied = (value) =>
    settingsOf({ values: new Map() }, (name) => name === "DESKHAND_DENY_APP" ? value : undefined).denyApps;
  for (const value of ["a;b", "a, b", "'a','b'", '["a", "b"]', "a\r\nb", '"a;b;"']) {
    assert.deepEqual(denied(value), ["a", "b"]);
  }
  assert.deepEqual(denied("a b"), ["a b", "a", "b"]);
  assert.throws(() => denied("keepass*"), /no wildcard/);
});

Deno.test("a line of the audit is bounded", async () => {
  await using folder = await tempFolder();
  const audit = folder.file("audit.jsonl").path;
  const { router } = guarded({ audit });
  await router.call("shell", { command: "я\u0001".repeat(400_000) });
  await router.call("launch", { name: Array(100_000).fill("x".repeat(40)) });
  const lines = Deno.readTextFileSync(audit).trim().split("\n");
  assert.deepEqual(lines.map((line) => [new Blob([line]).size < 32_768, JSON.parse(line).cut]), [
    [true, true],
    [true, true],
  ]);
  includes(lines[0], "(800000 characters)");
});
