import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { assert, includes } from "../support/assert.ts";
import { EXAMPLE } from "../support/automation.ts";
import {
  checkout,
  denoExe,
  openFixture,
  psString,
  runDeskhand,
  runWindows,
  spawnServer,
  startServer,
  tempFolder,
  windowsPath,
} from "../support/mod.ts";

Deno.test("rows go into a real form", async (t) => {
  await using crm = await openFixture("crm");
  await using folder = await tempFolder();
  folder.file("enter.json", EXAMPLE.steps);
  const results = () => Deno.readTextFileSync(folder.file("customers.results.csv").path);
  const ledger = async () =>
    (await crm.ask(",@($state.Ledger)")).map(({ name, country }) => `${name} ${country}`);
  const run = () => runDeskhand(EXAMPLE.flags, { cwd: folder.path });

  await t.step("the manual's example gives the manual's results", async () => {
    folder.file("customers.csv", EXAMPLE.rows);
    const { code, stdout, stderr } = await run();
    assert.deepEqual([code, stdout], [1, "2 ok, 1 failed, 0 unknown in this run.\n"], stderr);
    assert.deepEqual(await ledger(), ["Zoë France", "Ian Spain"]);
    for (const line of EXAMPLE.results.trim().split("\n")) includes(results(), line.replace("…", ""));
  });

  await t.step("a run that is killed before or after Save does not enter that row again", async () => {
    folder.file("customers.csv", `${EXAMPLE.rows}1,Ann,Peru\n2,Ben,Peru\n3,Cy,Peru\n`);
    for (const moment of [{ event: "menu", name: "New" }, "saved"]) {
      await crm.clear();
      const child = await spawnServer({ flags: EXAMPLE.flags, cwd: folder.path });
      await crm.waitFor(moment, { seconds: 90 });
      child.kill("SIGKILL");
      await Promise.all([child.output(), child.stdin.close()]);
    }
    const { stderr } = await run();
    assert.deepEqual((await ledger()).slice(2), ["Ben Peru", "Cy Peru"], stderr);
    assert.deepEqual(parse(results(), { bom: true, columns: true }).slice(3).map(({ status }) => status), [
      "failed",
      "unknown",
      "ok",
    ]);
  });

  await t.step("a script gets a cell as a variable, and runs none of it", async () => {
    const cell = `$(exit 3)'; "é`;
    folder.file(
      "echo.json",
      '[{"tool": "shell", "arguments": {"command": "$env:DESKHAND_COLUMN_FIRST_NAME"}, "save": "Said"}]',
    );
    folder.file("odd.csv", `First name\n"${cell.replaceAll('"', '""')}"\n`);
    const { code, stderr } = await runDeskhand([
      "run",
      "echo.json",
      "--each",
      "odd.csv",
      "--results",
      "said.csv",
    ], { cwd: folder.path });
    assert.equal(code, 0, stderr);
    assert.equal(parse(Deno.readTextFileSync(folder.file("said.csv").path), { columns: true })[0].Said, cell);
  });

  await t.step("the library works from another folder and from a URL", async () => {
    await using host = Deno.serve(
      { hostname: "127.0.0.1", port: 0, onListen() {} },
      ({ url }) => new Response(Deno.readFileSync(join(checkout, new URL(url).pathname))),
    );
    const url = `http://127.0.0.1:${host.addr.port}`;
    const program = (from) =>
      `import { open } from "${from}";
      await using desk = await open({ allowApp: ["pwsh"] });
      await desk.menu({ window: "CRM", path: "Customer > New" });
      console.log(await desk.shell({ command: "1" }).catch(({ code }) => code));`;
    const local = new URL(`file:///${windowsPath(join(checkout, "mod.ts"))}`).href;
    folder.file("deno.json", JSON.stringify({ imports: { deskhand: local } }));
    for (
      const [from, ...flags] of [["deskhand"], [
        `${url}/mod.ts`,
        "--no-config",
        `--reload=${url}`,
        "--import-map",
        `${url}/deno.json`,
      ]]
    ) {
      await crm.clear();
      folder.file("job.ts", program(from));
      const { stdout, stderr } = await runWindows(denoExe, ["run", "-A", ...flags, "job.ts"], {
        cwd: folder.path,
      });
      assert.equal(stdout, "denied\n", stderr);
      assert.equal((await crm.events({ event: "menu", name: "New" })).length, 1);
    }
  });
});

Deno.test("save_to writes a real grid for a script to read, and replaces no file", async () => {
  await using grid = await openFixture("big_grid", { Rows: 300, Columns: 2 });
  await using folder = await tempFolder();
  await using server = await startServer();
  const file = folder.file("Київ.csv");
  const args = { window: grid.title, target: "Records", save_to: file.windowsPath };
  includes(await server.ok("read", args), "300 rows");
  includes(
    await server.ok("shell", { command: `(Import-Csv ${psString(file.windowsPath)})[299].'Column 2'` }),
    "R300C2",
  );
  folder.file("Київ.csv", "mine");
  await server.fails("read", args, "invalid");
  await server.fails("read", { ...args, save_to: `${file.windowsPath}:hidden.txt` }, "invalid");
  await server.fails("read", { ...args, save_to: `${folder.windowsPath}\\none\\a.csv` }, "not_found");
  assert.equal(Deno.readTextFileSync(file.path), "mine");
});
