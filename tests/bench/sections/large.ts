import { assert, includes } from "../../support/assert.ts";
import { openFixture, startServer } from "../../support/mod.ts";
import { labelOfRow } from "../../support/rows.ts";
import type { Bench } from "../bench.ts";
import { judge, table, timesTable } from "../report.ts";
import { race, timed } from "../timing.ts";

/** One part of a window of 2,000 elements, against the whole. */
export async function part({ gauge, server }: Bench): Promise<void> {
  await using fixture = await openFixture("many_parts");
  const window = fixture.title;
  const state = () => server.ok("state", { window });
  const text = await state();
  let turn = 0;
  const contenders = {
    state,
    part: async () =>
      includes(await server.ok("state", { window, target: 'group "Part 12"' }), '"Key 12.100"'),
    async click() {
      const key = `Key 2.${1 + turn++ % 50}`;
      includes(await server.ok("click", { target: labelOfRow(text, `button "${key}"`) }), `"Pressed ${key}"`);
    },
  };
  const times = await race(contenders, { rounds: 3, warmUp: 1 });
  const [whole, one, action] = [
    await gauge.cost(state),
    await gauge.cost(contenders.part),
    await gauge.cost(contenders.click),
  ];
  timesTable([
    ["`state`, 20 groups of 100 buttons", times.state, whole],
    ["`state` of one group", times.part, one],
    ["`click` in one group", times.click, action],
  ]);
  if (!whole || !one || !action) return;
  judge("Nodes, `state` of a part ÷ of the window", one.nodesVisited / whole.nodesVisited, { most: 0.25 });
  judge("Nodes, `click` in a part ÷ `state` of the window", action.nodesVisited / whole.nodesVisited, {
    most: 0.25,
  });
}

/** The last of 900 buttons, each in a group, in a program too slow for a read to get that far. */
export async function crowd({ deskhand }: Bench): Promise<void> {
  await using fixture = await openFixture("many_parts", { Parts: 900, Size: 1 });
  await using server = await startServer({ ...deskhand, cost: "slow" });
  const args = { window: fixture.title, target: 'button "Key 900.1"' };
  const milliseconds = await timed(() => server.ok("click", args));
  assert.equal(await fixture.ask("$ui.Status.Text"), "Pressed Key 900.1");
  table(["What", "Seconds"], [[
    "`click` on the last of 900 buttons, at the cost `slow`",
    milliseconds / 1000,
  ]]);
}

/** Every cell of a 5,000-row WPF grid, with nothing charged: what is left is the grid's own work and ours. */
export async function grid({ gauge, deskhand }: Bench): Promise<void> {
  await using fixture = await openFixture("big_list", { Rows: 5_000, Show: "Grid" });
  await using server = await startServer({ ...deskhand, cost: "off" });
  let [rows, milliseconds] = [0, 0];
  const readAll = async () => {
    while (rows < 5_000) {
      const page = await server.ok("read", {
        window: fixture.title,
        target: "datagrid",
        offset: rows,
        limit: 5_000,
      });
      const last = Number(/rows \d+-(\d+) of 5000/.exec(page)?.[1]);
      assert.ok(last > rows, page);
      rows = last;
    }
  };
  const spent = async () =>
    (await gauge.use("processes")).find(({ pid }) => pid === fixture.pid)?.cpuMilliseconds ?? NaN;
  const before = await spent();
  const cost = await gauge.cost(async () => milliseconds = await timed(readAll));
  table(["What", "Seconds", "Of the program's processor", "Requests"], [[
    "`read` of 5,000 rows of 4 columns",
    milliseconds / 1000,
    (await spent() - before) / 1000,
    cost?.requests ?? "",
  ]]);
  judge("All of a 5,000-row WPF grid, nothing charged, s", milliseconds / 1000, { most: 20 });
}
