import { assert } from "../support/assert.ts";
import { tableRows } from "../support/rows.ts";
import { type Desk, type RealProgram, steps } from "./tasks.ts";

function execute({ call }: Desk, sql: string): Promise<string> {
  return call(
    "batch",
    steps(["set", { target: "document", value: sql }], ["click", { target: 'button "Execute SQL"' }]),
  );
}

/** HSQLDB's database manager, on a database that logs each statement at once. */
export const hsqldb: RealProgram = {
  packages: ["hsqldb-utils"],
  jars: ["hsqldbutil", "hsqldb"],
  command: (home) => [
    "org.hsqldb.util.DatabaseManagerSwing",
    ...[
      "--url",
      `jdbc:hsqldb:file:${home.file("shop").windowsPath};hsqldb.write_delay=false`,
      "--user",
      "SA",
    ],
  ],
  window: "HyperSQL Database Manager",
  ready: 'button "Execute SQL"',
  tasks: {
    async "Create a table"(desk) {
      await desk.call("state", { window: "HyperSQL Database Manager" });
      await execute(desk, "CREATE TABLE stock (id INT, item VARCHAR(20))");
      await desk.saved("shop.log", (log) => /CREATE .*TABLE .*STOCK/i.test(log));
    },
    async "Fill it, and read a row far down a query's result"(desk) {
      await execute(
        desk,
        "INSERT INTO stock SELECT n, 'Item ' || n FROM UNNEST(SEQUENCE_ARRAY(1, 600, 1)) AS t(n)",
      );
      await execute(desk, "SELECT * FROM stock");
      const [[id, item] = []] = tableRows(
        await desk.call("read", { target: "table", offset: 449, limit: 1 }),
      );
      assert.equal(id, "450");
      await desk.saved("shop.log", (log) => log.includes(`VALUES(${id},'${item}')`));
    },
    async "Find a command by its name, and run it"({ call, saved }) {
      const [path = '""'] = (await call("menu", { find: "test data" })).split("\n");
      await call("menu", { path: JSON.parse(path) });
      await saved("shop.log", (log) => log.includes("INSERT INTO PRODUCT"));
    },
  },
};
