import { fileURLToPath } from "node:url";
import { VERSION } from "../../src/api/version.ts";
import { assert, excludes, includes } from "../support/assert.ts";
import { runFake, spawnFake } from "../support/fake_command.ts";
import { linesOf } from "../support/programs.ts";
import { tempFolder } from "../support/temp.ts";
import { within } from "../support/until.ts";

const step = (tool: string, args: unknown) => JSON.stringify({ tool, arguments: args });
const kinds = ({ events }: { events: { kind: string }[] }) => events.map(({ kind }) => kind);

async function runSteps(steps: string[], flags: string[] = [], env = {}) {
  await using folder = await tempFolder();
  return await runFake(["run", folder.file("steps.json", `[\n${steps.join(",\n")}\n]`).path, ...flags], {
    env,
  });
}

Deno.test("off Windows, help and version work and all else points to the demo", async () => {
  const env = { FAKE_OS: "linux" };
  includes((await runFake(["help", "select-text"], { env })).stdout, "--occurrence N");
  for (const args of [[], ["state"]]) {
    const { code, stdout, stderr } = await runFake(args, { env });
    assert.deepEqual([code, stdout], [1, ""]);
    includes(stderr, "deno task demo");
  }
});

Deno.test("with no permission at all, the version is printed and nothing prompts", async () => {
  const main = fileURLToPath(new URL("../../main.ts", import.meta.url));
  const { code, stdout } = await new Deno.Command(Deno.execPath(), { args: ["run", main, "--version"] })
    .output();
  assert.deepEqual([code, new TextDecoder().decode(stdout)], [0, `${VERSION}\n`]);
});

Deno.test("a mistyped command or flag gets a suggestion and exit code 2", async () => {
  const mistakes = [[["clik"], "click"], [["--alow-app", "excel"], "--allow-app"], [[
    "click",
    "--traget",
    "a",
  ], "--target"]];
  for (const [args, meant] of mistakes as [string[], string][]) {
    const { code, stderr } = await runFake(args);
    assert.equal(code, 2);
    includes(stderr, `Did you mean ${meant}?`);
  }
});

Deno.test("a single call acts, prints its reply without colour and disposes of the machine", async () => {
  const { code, stdout, events, disposed } = await runFake([
    "click",
    "--window",
    "shop",
    "--target",
    "Gift wrap",
  ]);
  assert.deepEqual([code, events[0].on, disposed], [0, "Gift wrap", true]);
  assert.match(stdout, /^~ .*checked/m);
  excludes(stdout, "\x1b");
});

Deno.test("a failure exits with 1, and --json gives its code on stdout", async () => {
  const { code, stdout, events } = await runFake(["--read-only", "shortcut", "enter", "--json"]);
  assert.deepEqual([code, events, JSON.parse(stdout).ok, JSON.parse(stdout).code], [1, [], false, "denied"]);
});

Deno.test("a script that fails exits with 1", async () => {
  assert.equal((await runFake(["shell", "exit 3"])).code, 1);
});

Deno.test("text from a program cannot steer the terminal", async () => {
  includes((await runFake(["shell", "a\x1b[2Jb"])).stdout, "a\ufffd[2Jb");
});

Deno.test("a picture goes to the file named, or to a new one", async () => {
  await using folder = await tempFolder();
  const taken = folder.file("deskhand-1.png", "mine");
  await runFake(["screenshot"], { cwd: folder.path });
  const { stdout } = await runFake(["screenshot", "--out", "a.png", "--json"], { cwd: folder.path });
  assert.equal(JSON.parse(stdout).images[0].file, "a.png");
  assert.equal(Deno.readTextFileSync(taken.path), "mine");
  for (const name of ["deskhand-2.png", "a.png"]) {
    includes(Deno.readTextFileSync(folder.file(name).path), "PNG");
  }
});

Deno.test("labels and window ids are refused, in batch steps too", async () => {
  const save = step("click", { target: "Save" });
  for (
    const args of [
      ["click", "--target", "[4]"],
      ["drag", "--target", "Save", "--to-target", "1"],
      ["shortcut", "enter", "--window", "W1"],
      ["batch", "--steps", `[${save}, ${step("click", '{"target": 4}')}]`],
    ]
  ) {
    const { code, stderr, events } = await runFake(args);
    assert.deepEqual([code, events], [2, []]);
    includes(stderr, "last only as long as the server");
  }
});

Deno.test("run", async (t) => {
  const save = step("click", { target: "Save" });

  await t.step("takes more steps than a batch holds, in order", async () => {
    const commands = Array.from({ length: 450 }, (_, at) => `echo ${at}`);
    const { code, stdout, events } = await runSteps(commands.map((command) => step("shell", { command })));
    assert.deepEqual([code, events.map(({ command }) => command)], [0, commands]);
    includes(stdout, "Ran 450 steps.");
  });

  await t.step("checks every step before it runs one", async () => {
    for (
      const [last, exit] of [[step("click", { x: 1 }), 2], [step("click", { target: 4 }), 2], [
        step("shell", { command: "dir" }),
        1,
      ]]
    ) {
      const { code, stderr, events } = await runSteps([save, String(last)], ["--exclude-tools", "shell"]);
      assert.deepEqual([code, events], [exit, []]);
      assert.match(stderr, /Line 3: step 2 .* no step ran/);
    }
  });

  await t.step("stops at the first failure and gives its line", async () => {
    const outcome = await runSteps(
      [step("shell", { command: "a" }), step("state", { window: "none" }), save],
      ["--json"],
    );
    const lines = outcome.stdout.trim().split("\n").map((line) => JSON.parse(line));
    assert.deepEqual([outcome.code, kinds(outcome)], [1, ["shell"]]);
    assert.deepEqual(lines.map(({ step, code }) => [step, code]), [[1, undefined], [2, "not_found"]]);
    includes(lines[1].text, "Line 3: step 2 (state) failed");
  });

  await t.step("sends no keys to a dialog that the step does not name", async () => {
    const opening = step("shortcut", { keys: "f12", window: "Shop" });
    const blind = await runSteps([opening, step("shortcut", { keys: "enter" })]);
    assert.deepEqual([blind.code, kinds(blind)], [1, ["press"]]);
    const named = await runSteps([opening, step("shortcut", { keys: "enter", window: "Overwrite" })]);
    assert.deepEqual([named.code, named.events[1].window], [0, "Overwrite?"]);
  });

  await t.step("takes a secret from its variable and never shows it", async () => {
    const secret = (name: string) => [step("type", { target: "City", text: { env: name } })];
    const env = { DESKHAND_SECRET_1: "hunter2", OTHER: "private" };
    const { code, stdout, stderr, events } = await runSteps(secret("DESKHAND_SECRET_1"), [
      "--log-level",
      "debug",
    ], env);
    assert.deepEqual([code, events.map(({ text }) => text).join("")], [0, "hunter2"]);
    excludes(stdout + stderr, "hunter2");
    includes(
      (await runSteps(secret("DESKHAND_SECRET_2"), [], env)).stderr,
      "Set the variable DESKHAND_SECRET_2",
    );
    assert.equal((await runSteps(secret("OTHER"), [], env)).code, 2);
  });
});

Deno.test("the stdio server", async (t) => {
  const request = (id: number, name: string, args: object) =>
    JSON.stringify({ jsonrpc: "2.0", id, method: "tools/call", params: { name, arguments: args } });

  /** A server in the middle of an hour's wait. */
  async function busyServer() {
    const { child, outcome } = spawnFake(["--log-level", "debug"]);
    const send = async (line: string) => {
      const writer = child.stdin.getWriter();
      await writer.write(new TextEncoder().encode(`${line}\n`)).finally(() => writer.releaseLock());
    };
    await send(request(1, "wait", { seconds: 3600 }));
    await send(request(2, "shell", { command: "hunter2" }));
    const reader = child.stdout.getReader();
    await reader.read();
    const ended = async () => {
      const { code, disposed, stderr } = await within(outcome(), { what: "the server to end" });
      await reader.cancel();
      assert.deepEqual([code, disposed], [0, true]);
      includes(stderr, "shell: ok");
      excludes(stderr, "hunter2");
    };
    return { child, send, reader, ended };
  }

  await t.step("ends when its input closes", async () => {
    const { child, ended } = await busyServer();
    await child.stdin.close();
    await ended();
  });

  await t.step("ends when its output breaks", async () => {
    const { send, reader, ended } = await busyServer();
    await reader.cancel();
    await send(request(3, "state", {}));
    await ended();
  });

  await t.step({
    name: "ends on a signal",
    ignore: Deno.build.os === "windows",
    async fn() {
      const { child, ended } = await busyServer();
      child.kill("SIGINT");
      await ended();
    },
  });

  await t.step("answers what came just before the end, a last line without a break included", async () => {
    const { child, outcome } = spawnFake([]);
    await new Blob(['nonsense\n{"jsonrpc": "2.0", "id": 1, "method": "tools/list"}']).stream().pipeTo(
      child.stdin,
    );
    const replies = (await Array.fromAsync(linesOf(child.stdout))).map((line) => JSON.parse(line));
    await outcome();
    assert.deepEqual(replies.map(({ id, error }) => [id, error?.code]), [[null, -32700], [1, undefined]]);
  });
});
