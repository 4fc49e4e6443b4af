import { assert } from "../support/assert.ts";
import { tempFolder } from "../support/temp.ts";

const url = (path: string) => JSON.stringify(new URL(path, import.meta.url).href);

/** Revoking cannot be undone, so each case assembles a router in a process of its own. */
const SCRIPT = `
  import { assemble } from ${url("../../src/api/assemble.ts")};
  import { DEFAULT_SETTINGS } from ${url("../../src/api/settings.ts")};
  import { DenoSandbox } from ${url("../../src/infrastructure/system/sandbox/deno_sandbox.ts")};
  import { fakeMachine } from ${url("../support/fake_machine.ts")};
  const { built, keep, ...settings } = JSON.parse(Deno.args[0]);
  const sandbox = new DenoSandbox({ built, cdp: settings.cdp, shellPath: () => Deno.execPath() });
  const { tools } = assemble({ ...fakeMachine(), sandbox }, { ...DEFAULT_SETTINGS, ...settings }, { keep });
  const granted = ["ffi", "env", "read", "write", "net", "run", "sys"]
    .filter((name) => Deno.permissions.querySync({ name }).state === "granted");
  console.log(JSON.stringify({ granted: granted.join(" "), tools: tools.map(({ name }) => name) }));
`;

async function started(denoFlags: string[], settings: object): Promise<{ granted: string; tools: string[] }> {
  await using folder = await tempFolder();
  const args = [
    "run",
    "--config=deno.json",
    ...denoFlags,
    folder.file("start.ts", SCRIPT).path,
    JSON.stringify(settings),
  ];
  const cwd = new URL("../..", import.meta.url);
  const { stdout, stderr, success } = await new Deno.Command(Deno.execPath(), { args, cwd }).output();
  assert.ok(success, new TextDecoder().decode(stderr));
  return JSON.parse(new TextDecoder().decode(stdout));
}

Deno.test("the executable keeps only the permissions that its flags need", async () => {
  const cases = [
    [{}, "ffi env read write net run sys"],
    [{ excludeTools: ["read", "job"] }, "ffi env read net run sys"],
    [{ tools: ["job"] }, "ffi env read write"],
    [{ tools: ["state", "click"] }, "ffi env"],
    [{ readOnly: true, excludeTools: ["browser", "scrape"], http: true }, "ffi env net"],
    [{ tools: ["shell"], audit: "a.jsonl" }, "ffi env write run"],
    [{ tools: ["click"], record: "a.json" }, "ffi env read write"],
    [{ tools: ["state"], cdp: "9222", keep: ["write"] }, "ffi env read write net"],
  ];
  for (const [settings, granted] of cases) {
    assert.equal((await started(["-A"], { built: true, ...settings })).granted, granted);
  }
});

Deno.test("the source keeps what the person gave it", async () => {
  assert.equal(
    (await started(["-A"], { built: false, tools: ["state"] })).granted,
    "ffi env read write net run sys",
  );
});

Deno.test("a grant with an exception, or for other hosts, does not turn a tool on", async () => {
  const beyond = async (flags: string[], cdp?: string) =>
    (await started(flags, { built: false, cdp })).tools.filter((name) =>
      /launch|shell|browser|scrape/.test(name)
    );
  assert.deepEqual(await beyond(["-A", `--deny-run=${Deno.execPath()}`, "--deny-net=example.test"]), []);
  assert.deepEqual(await beyond(["--allow-read", "--allow-net=127.0.0.1"], "localhost:9222"), ["browser"]);
  assert.deepEqual(await beyond(["--allow-read", "--allow-net=127.0.0.1"], "http://example.test:9222"), []);
});
