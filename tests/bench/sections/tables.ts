import { assert, includes } from "../../support/assert.ts";
import { openFixture, startServer } from "../../support/mod.ts";
import { releasedBundle } from "../../support/released.ts";
import type { Bench } from "../bench.ts";
import { judge, table } from "../report.ts";
import { timed } from "../timing.ts";

const ROWS = 5_000;
const TOOLKITS = { WPF: "bound_items", "Windows Forms": "bound_tables" };
const PATIENT = { timeout: 300_000 };

const cityOf = (window, key) => ({ window, target: `"Orders" > row ${key} > cell "City"` });

/** A row by one column: against the first release, which read every column, and in a table ten times as long. */
export async function rowSearch({ gauge, deskhand }: Bench): Promise<void> {
  const lines = [];
  for (const [toolkit, name] of Object.entries(TOOLKITS)) {
    const search = async (rows, key, entry = deskhand.entry) => {
      await using server = await startServer({ ...deskhand, entry });
      await using fixture = await openFixture(name, { Rows: rows });
      await server.ok("state", { window: fixture.title });
      let milliseconds = 0;
      const cost = await gauge.cost(async () =>
        milliseconds = await timed(async () =>
          includes(
            (await server.call("read", cityOf(fixture.title, key), PATIENT)).text,
            `Town ${rows * 4 / 5}`,
          )
        )
      );
      lines.push([
        `${toolkit}, ${rows} rows, \`row ${key}\``,
        milliseconds / 1000,
        cost?.requests ?? "",
        cost?.nodesVisited ?? "",
      ]);
      return milliseconds;
    };
    const released = await search(ROWS, '"Zoe"', await releasedBundle());
    const [long, short] = [await search(ROWS, '"Name" = "Zoe"'), await search(ROWS / 10, '"Name" = "Zoe"')];
    judge(`A row by one column ÷ by any in the first release, ${toolkit}`, long / released, { most: 0.25 });
    judge(`A row in 5,000 ÷ in 500, ${toolkit}`, long / short, { most: 11 });
  }
  await using fixture = await openFixture(TOOLKITS.WPF, { Rows: ROWS });
  let bare = 0;
  const cost = await gauge.cost(async () =>
    bare = await timed(async () =>
      assert.ok(await gauge.use("bareColumn", { window: fixture.handle, name: "Orders" }) >= ROWS)
    )
  );
  lines.push([
    `WPF, ${ROWS} rows, a bare client`,
    bare / 1000,
    cost?.requests ?? "",
    cost?.nodesVisited ?? "",
  ]);
  table(["What", "Seconds", "Requests", "Nodes"], lines);
}

/** 200 look-ups in a table that stays as it is, counted in whole searches by their requests. */
export async function rowLookups({ gauge, deskhand }: Bench): Promise<void> {
  await using server = await startServer({ ...deskhand, cost: "off" });
  // The core counts no MSAA calls, by which a Windows Forms grid is searched.
  await using fixture = await openFixture(TOOLKITS.WPF, { Rows: ROWS });
  const lookUp = async (number) =>
    includes(
      (await server.call("read", cityOf(fixture.title, `"Name" = "Guest ${number}"`), PATIENT)).text,
      `Town ${number}`,
    );
  const requests = [];
  for (let turn = 0; turn < 200; turn++) {
    requests.push((await gauge.cost(() => lookUp(10 + turn * 23)))?.requests ?? 0);
  }
  table(["Requests of the first", "Of the second"], [[requests[0], requests[1]]]);
  judge("Whole searches in 200 look-ups", requests.filter((count) => count > ROWS).length, { most: 3 });
}

/** The memory of a server and its reader after a search of a table, and of one ten times as long. */
export async function rowMemory({ gauge, deskhand }: Bench): Promise<void> {
  const sizes = [];
  for (const rows of [ROWS / 10, ROWS]) {
    await using server = await gauge.watch(deskhand);
    await using fixture = await openFixture("bound_tables", { Rows: rows });
    const { text } = await server.call("read", cityOf(fixture.title, '"Name" = "Zoe"'), PATIENT);
    includes(text, `Town ${rows * 4 / 5}`);
    sizes.push((await server.processes()).reduce((sum, { privateBytes }) => sum + privateBytes, 0) / 2 ** 20);
  }
  table(["Private MB after 500 rows", "After 5,000"], [sizes]);
  judge("Memory after 5,000 rows ÷ after 500", sizes[1] / sizes[0], { most: 1.1 });
}
