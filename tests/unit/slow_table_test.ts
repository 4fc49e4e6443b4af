import { mock } from "node:test";
import { assemble } from "../../src/api/assemble.ts";
import { DEFAULT_SETTINGS } from "../../src/api/settings.ts";
import { assert } from "../support/assert.ts";
import { FakeTable } from "../support/fake_table.ts";

/** A table that gives 1,000 rows in 15 s, on a clock that nothing else moves. */
function slowTable(totalRows) {
  const cleanup = new DisposableStack();
  mock.timers.enable({ apis: ["setTimeout", "Date"] });
  mock.method(performance, "now", () => Date.now());
  cleanup.defer(() => mock.reset());
  const table = { read: 0 };
  const { machine } = new FakeTable({
    headers: ["Name", "Qty"],
    rows: Array.from({ length: totalRows }, (_, at) => [at === 1_500 ? "Zoe" : "Guest", "1"]),
    onRead(row) {
      table.read = Math.max(table.read, row + 1);
      mock.timers.tick(15);
    },
  });
  const router = assemble(machine, DEFAULT_SETTINGS);
  const step = { tool: "find", arguments: { target: '"Orders" > row "Zoe"' } };
  return Object.assign(cleanup, { table, step, call: (tool, args) => router.call(tool, args) });
}

Deno.test("a search whose end is in reach goes past the deadline of its call, and of its batch", async () => {
  using slow = slowTable(8_000);
  for (const [tool, args] of [["find", slow.step.arguments], ["batch", { steps: [slow.step] }]]) {
    slow.table.read = 0;
    const { code, text } = await slow.call(tool, args);
    assert.deepEqual([code, slow.table.read], [undefined, 8_000], text);
  }
});

Deno.test("one whose end is out of reach stops early, and says so", async () => {
  using slow = slowTable(100_000);
  assert.match((await slow.call("find", slow.step.arguments)).text, /only the first 2\d{3} rows/);
});

Deno.test("a timeout that the caller chose is not put off", async () => {
  using slow = slowTable(8_000);
  assert.equal((await slow.call("batch", { steps: [slow.step], timeout: 20 })).code, "timeout");
});
