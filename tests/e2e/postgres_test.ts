import { PostgresStore } from "../../src/api/replay/results/postgres_store.ts";
import { assert, includes } from "../support/assert.ts";
import { claimAll, entryFor } from "../support/claiming.ts";
import { checkout, onRig, runDeskhand, tempFolder, until, windowsPath } from "../support/mod.ts";
import { PASSWORD, startPostgres } from "../support/postgres.ts";

const LEDGER_MAIN = `${checkout}/tests/support/ledger_main.ts`;

Deno.test("results in PostgreSQL", { ignore: !onRig }, async (t) => {
  await using postgres = await startPostgres();
  const open = (set, readOnly = false) => PostgresStore.open(`${postgres.address}#${set}`, { readOnly });

  await t.step("a store that is only read makes no table", async () => {
    await using store = await open("dry", true);
    assert.deepEqual(await store.load(), []);
    assert.deepEqual(await postgres.query("SELECT to_regclass('deskhand_results') AS found"), [{
      found: null,
    }]);
  });

  await t.step(
    "ten desktops that start together each get other records, through a crash of the server",
    async () => {
      let restarted;
      const onClaim = (count) => count === 150 && (restarted = postgres.crash().then(postgres.start));
      const claims = await claimAll(`${postgres.address}#ten`, { desktops: 10, records: 400, onClaim });
      await restarted;
      assert.deepEqual(
        claims.map(({ row }) => row).sort((a, b) => a - b),
        Array.from({ length: 400 }, (_, at) => at + 1),
      );
      assert.ok(new Set(claims.map(({ desktop }) => desktop)).size > 1);
      await using store = await open("ten");
      assert.deepEqual((await store.load()).map(({ status }) => status), Array(400).fill("ok"));
    },
  );

  await t.step(
    "a failed record is retried by one desktop, and a release puts back what was there",
    async () => {
      await using first = await open("retry");
      await using second = await open("retry");
      assert.ok(await first.claim(entryFor(1)));
      await first.update(entryFor(1, { status: "failed", time: "2031-03-14T11:30:00+02:00" }));
      const [failed] = await second.load();
      assert.deepEqual([await second.claim(entryFor(1)), await second.claim(entryFor(1), failed)], [
        false,
        true,
      ]);
      assert.equal(await first.claim(entryFor(1), failed), false);
      await assert.rejects(first.update(entryFor(1, { status: "ok" })), /another run has taken it/);
      await second.release(failed.id, failed);
      assert.ok(await second.claim(entryFor(2)));
      await second.release(entryFor(2).id);
      assert.deepEqual(await first.load(), [failed]);
    },
  );

  await t.step("cells stay text, sets stay apart, and a password's column is masked", async () => {
    await using store = await open("cells");
    const cells = { "a'); DROP TABLE deskhand_results;--": "Zoë \\ 😀 $1", PIN: "1234", Note: "a\0b" };
    await store.claim(entryFor(1, { cells }));
    await store.claim(entryFor(2, { cells: { PIN: "" } }));
    await store.conceal("PIN");
    const stored = (await store.load()).sort((a, b) => a.row - b.row).map((entry) => entry.cells);
    assert.deepEqual(stored, [{ ...cells, PIN: "•••", Note: "a\ufffdb" }, { PIN: "" }]);
  });

  await t.step(
    "three runs share a sheet: one is killed and the server restarts, and no row is lost or doubled",
    async () => {
      await using folder = await tempFolder();
      const names = Array.from({ length: 24 }, (_, at) => `Customer ${at}`);
      const steps = [
        { tool: "set", arguments: { window: "CRM", target: "Name", value: { column: "Name" } } },
        { tool: "click", arguments: { target: "Save" } },
        { tool: "wait", arguments: { target: "#number", text: "C-" } },
      ];
      const files = [
        folder.file("job.json", JSON.stringify({ version: 3, steps })).path,
        "--each",
        folder.file("rows.csv", ["Name", ...names].join("\n")).path,
      ];
      const ledgers = [0, 1, 2].map((at) => folder.file(`ledger${at}`, "").path);
      const entered = (ledger) =>
        Deno.readTextFileSync(ledger).split("\n").slice(0, -1).map((line) => JSON.parse(line)[0]);
      const run = (LEDGER, env) =>
        new Deno.Command(Deno.execPath(), {
          args: [
            "run",
            "-A",
            "--no-check",
            LEDGER_MAIN,
            "run",
            ...files,
            "--results",
            `${postgres.address}#three`,
          ],
          env: { LEDGER, ...env },
        }).output();
      // The second moment is just after the program has stored its first record.
      const runs = Promise.all(ledgers.map((ledger, at) => run(ledger, at === 0 ? { KILL_AT: "2" } : {})));
      await until(() => ledgers.every((ledger) => entered(ledger).length > 0), { seconds: 90 });
      await postgres.crash();
      assert.ok(ledgers.flatMap(entered).length < names.length, "the runs ended before the restart");
      await postgres.start();
      const outcomes = [...await runs, await run(ledgers[0])];

      assert.equal(outcomes[0].signal, "SIGKILL");
      assert.deepEqual(ledgers.flatMap(entered).sort(), names.toSorted());
      const stored = await postgres.query(
        "SELECT status, cells ->> 'Name' AS name FROM deskhand_results WHERE results = 'three'",
      );
      assert.equal(stored.length, names.length);
      assert.deepEqual(stored.filter(({ status }) => status !== "ok"), [{
        status: "unknown",
        name: entered(ledgers[0])[0],
      }]);
      const printed = outcomes.map(({ stdout, stderr }) =>
        new TextDecoder().decode(stdout) + new TextDecoder().decode(stderr)
      );
      includes(printed[3], "1 unknown");
      assert.doesNotMatch(printed.join(), /Zebra/);

      const onWindows = await runDeskhand([
        "run",
        ...files.map((word) => word.startsWith("/") ? windowsPath(word) : word),
        "--results",
        `${postgres.address}#three`,
        "--dry-run",
      ]);
      includes(onWindows.stdout + onWindows.stderr, "23 done, 1 unknown");
    },
  );

  await t.step("no message holds the address's password", async () => {
    await using store = await open("name");
    const { host } = new URL(postgres.address);
    assert.equal(store.name, `postgres://office@${host}/postgres#name`);
    const faults = {
      [`postgres://office:Zebra@${host}/postgres`]: "password authentication failed",
      [`postgres://office@${host}/postgres?password=Zebra`]: "password authentication failed",
      [`postgres://office:${PASSWORD}@${host}/postgres`]: "cannot be read",
      [`postgres://127.0.0.1:12/Zebra@${host}/postgres`]: "cannot be read",
      [postgres.address.replace(/postgres$/, "nowhere")]: "does not exist",
    };
    for (const [address, cause] of Object.entries(faults)) {
      const { message } = await PostgresStore.open(address, { readOnly: false }).catch((error) => error);
      includes(message, cause);
      assert.doesNotMatch(message, /Zebra/);
    }
  });
});
