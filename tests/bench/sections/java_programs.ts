/** Java in programs that others wrote, against the release in the same run. */
import { join } from "node:path";
import { hsqldb } from "../../programs/hsqldb.ts";
import { jmeter } from "../../programs/jmeter.ts";
import { openReady } from "../../programs/run.ts";
import { steps } from "../../programs/tasks.ts";
import { assert, includes } from "../../support/assert.ts";
import { runWindowsScript, type Server, startServer } from "../../support/mod.ts";
import { checkout } from "../../support/platform.ts";
import { releasedBundle } from "../../support/released.ts";
import type { Bench } from "../bench.ts";
import { judge, table } from "../report.ts";
import { race, timed } from "../timing.ts";

const ROUNDS = { rounds: 4, warmUp: 1 };
const ROWS = 600;

/** A `menu` and a batch of three steps in JMeter. */
export async function javaActions({ deskhand }: Bench): Promise<void> {
  await using now = await startServer(deskhand);
  await using released = await startServer({ ...deskhand, entry: await releasedBundle() });
  await using _jmeter = await openReady(jmeter, now);
  await now.ok("menu", { target: 'treeitem "Test Plan"', path: "Add > Threads (Users) > Thread Group" });
  for (const { ok } of [now, released]) await ok("state", { window: jmeter.window });
  let round = 0;
  const fill = (): Record<string, unknown> =>
    steps(
      ["set", { target: 'edit "Ramp-Up Period (in seconds)"', value: `${++round + 1}` }],
      ["set", { target: 'edit "Number of Threads (users)"', value: `${round + 1}` }],
      ["click", { target: 'checkbox "Delay Thread creation until needed"' }],
    );
  const works = {
    // Each leaves the window as it found it, so that neither has to read what the other has changed.
    async "`menu`, to show a panel and to hide it"({ ok }: Server) {
      includes(await ok("menu", { path: "Options > Log Viewer" }), "\n+ [");
      includes(await ok("menu", { path: "Options > Log Viewer" }), "\n- [");
    },
    "A batch of three steps": ({ ok }: Server) => ok("batch", fill()),
  };
  const rows = [];
  for (const [what, work] of Object.entries(works)) {
    const times = await race({ now: () => work(now), released: () => work(released) }, ROUNDS);
    rows.push([what, times.released.median, times.now.median]);
    judge(`${what} in JMeter: released ÷ now`, times.released.median / times.now.median, { least: 4 });
  }
  table(["In JMeter", "Released, ms", "Now, ms"], rows);
}

/** A row by its text in HSQLDB's manager, and the least that the bridge takes to give every cell. */
export async function javaRows({ deskhand }: Bench): Promise<void> {
  await using now = await startServer(deskhand);
  await using released = await startServer({ ...deskhand, entry: await releasedBundle() });
  await using _manager = await openReady(hsqldb, now);
  const query =
    `SELECT n, 'Item ' || n, n * 3, 'Shelf ' || MOD(n, 9) FROM UNNEST(SEQUENCE_ARRAY(1, ${ROWS}, 1)) AS t(n)`;
  await now.ok(
    "batch",
    steps(["set", { target: "document", value: query }], ["click", { target: "Execute SQL" }]),
  );
  const search = async ({ call }: Server): Promise<number> => {
    await call("state", { window: hsqldb.window });
    const args = { target: 'table > row "Item 450" > cell 3' };
    return await timed(async () => includes((await call("read", args, { timeout: 300_000 })).text, "1350"));
  };
  const [before, after] = [await search(released), await search(now)];
  const { code, stdout, stderr } = await runWindowsScript(
    join(checkout, "tests/bench/native/bare_bridge.ts"),
  );
  assert.equal(code, 0, stderr);
  const bare = JSON.parse(stdout);
  table(["A row by its text", "Released, ms", "Now, ms", "A bare client, ms"], [[
    `${bare.cells} cells`,
    before,
    after,
    bare.time,
  ]]);
  judge(`A row by its text in ${ROWS} Java rows: released ÷ now`, before / after, { least: 5 });
}
