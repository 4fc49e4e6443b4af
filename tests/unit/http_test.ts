import { request } from "node:http";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { Validator } from "@seriousme/openapi-schema-validator";
import { assemble } from "../../src/api/assemble.ts";
import { LARGEST_BODY } from "../../src/api/http/body.ts";
import { Gate } from "../../src/api/http/gate.ts";
import { listen } from "../../src/api/http/server.ts";
import { DEFAULT_SETTINGS } from "../../src/api/settings.ts";
import { LIMITS } from "../../src/domain/limits.ts";
import { unlessAborted } from "../../src/domain/time.ts";
import { TOOLS } from "../../src/tools/mod.ts";
import { assert, excludes, includes } from "../support/assert.ts";
import { fakeMachine } from "../support/fake_machine.ts";
import { until } from "../support/until.ts";

const AUTHORIZED = { authorization: "Bearer sesame" };
const MCP = { "content-type": "application/json", accept: "application/json, text/event-stream" };

async function serve(settings = {}) {
  const machine = fakeMachine();
  const held = new AsyncDisposableStack();
  const router = assemble(machine, { ...DEFAULT_SETTINGS, ...settings });
  const { origin } = held.use(await listen(router, { host: "127.0.0.1", port: 0, token: "sesame" }));
  const send = async (path: string, init: RequestInit = {}) => {
    const response = await fetch(origin + path, { ...init, headers: { ...AUTHORIZED, ...init.headers } });
    return { status: response.status, headers: response.headers, body: await response.json() };
  };
  return {
    machine,
    origin,
    send,
    post: (tool: string, args: unknown, signal?: AbortSignal) =>
      send(`/v1/tools/${tool}`, { method: "POST", body: JSON.stringify(args), signal }),
    /** Unlike `fetch`, this can set `Host`. */
    statusOf: (path: string, headers: Record<string, string>) =>
      new Promise((resolve, reject) =>
        request(
          origin + path,
          { method: "POST", headers, agent: false },
          (response) => response.resume().on("end", () => resolve(response.statusCode)),
        ).on("error", reject).end("{}")
      ),
    async connect() {
      const client = held.adopt(new Client({ name: "test", version: "1" }), (open) => open.close());
      const options = { requestInit: { headers: AUTHORIZED } };
      await client.connect(new StreamableHTTPClientTransport(new URL("/mcp", origin), options));
      return client;
    },
    /** Makes the shell run until it is cancelled, and gives each script's signal by its command. */
    hangShell() {
      const signals = new Map<string, AbortSignal>();
      machine.shell.run = ({ command }, signal) => {
        signals.set(command, signal);
        return unlessAborted(new Promise(() => {}), signal);
      };
      return signals;
    },
    [Symbol.asyncDispose]: () => held.disposeAsync(),
  };
}

Deno.test("REST", async (t) => {
  await using server = await serve({ excludeTools: ["scrape"] });
  const { post, send, machine } = server;

  await t.step("a call acts and answers with its text and pictures", async () => {
    const { status, body } = await post("click", { target: "Gift wrap" });
    assert.deepEqual([status, body.ok, machine.element("Gift wrap").toggle], [200, true, "checked"]);
    const [image] = (await send("/v1/tools/screenshot", { method: "POST" })).body.images;
    includes(atob(image.data), "PNG");
  });

  await t.step("an error has a fitting status", async () => {
    const cases = [
      ["click", {}, 400, "invalid"],
      ["click", [1], 400, "invalid"],
      ["scrape", { url: "a" }, 403, "denied"],
      ["state", { window: "none" }, 404, "not_found"],
      ["clik", {}, 404, "invalid"],
      ["browser", { action: "tabs" }, 422, "unsupported"],
    ] as const;
    for (const [tool, args, ...expected] of cases) {
      const { status, body } = await post(tool, args);
      assert.deepEqual([status, body.code], expected, body.text);
    }
    assert.equal((await send("/v2")).status, 404);
    assert.equal((await send("/v1/tools/state")).headers.get("allow"), "POST");
  });

  await t.step("a body that cannot be read is refused without being repeated", async () => {
    const broken = await send("/v1/tools/type", { method: "POST", body: '{"text": hunter2}' });
    assert.equal(broken.status, 400);
    excludes(broken.body.text, "hunter2");
    const latin = await send("/v1/tools/type", { method: "POST", body: Uint8Array.of(34, 0xdf, 34) });
    includes(latin.body.text, "charset=utf-8");
  });

  await t.step("the list and the OpenAPI document hold the tools that are on", async () => {
    const names = TOOLS.map(({ name }) => name).filter((name) => name !== "scrape");
    assert.deepEqual((await send("/v1/tools")).body.tools.map(({ name }: { name: string }) => name), names);
    const { body } = await send("/v1/openapi.json");
    assert.deepEqual(Object.keys(body.paths), ["/v1/tools", ...names.map((name) => `/v1/tools/${name}`)]);
    const validator = new Validator();
    assert.deepEqual(await validator.validate(body), { valid: true });
    assert.equal(validator.version, "3.1");
  });
});

Deno.test("every path is guarded", async (t) => {
  await using server = await serve();
  const { port } = new URL(server.origin);
  const paths = ["/mcp", "/v1/tools", "/v1/openapi.json", "/v1/tools/screenshot", "/"];
  const expect = async (status: number, ...attempts: Record<string, string>[]) => {
    for (const headers of attempts) {
      for (const path of paths) {
        assert.equal(await server.statusOf(path, headers), status, JSON.stringify(headers));
      }
    }
    assert.deepEqual(server.machine.events, []);
  };

  await t.step(
    "by the token",
    () =>
      expect(
        401,
        {},
        ...["Bearer", "Bearer sesam", "Bearer sesame2", "sesame"].map((authorization) => ({ authorization })),
      ),
  );

  await t.step("against a foreign Host or Origin, even with the token", () =>
    expect(
      403,
      ...["evil.test", `localhost.evil.test:${port}`, "evil.test@localhost"].map((host) => ({
        ...AUTHORIZED,
        host,
      })),
      ...["http://evil.test", "null", "http://localhost:1"].map((origin) => ({ ...AUTHORIZED, origin })),
    ));

  await t.step("but not against its own names", async () => {
    const headers = { ...AUTHORIZED, host: `localhost:${port}`, origin: server.origin };
    assert.equal(await server.statusOf("/v1/tools/state", headers), 200);
  });

  await t.step("against an oversized body, announced or not", async () => {
    const large = new Blob([new Uint8Array(LARGEST_BODY + 1)]);
    for (const path of ["/mcp", "/v1/tools/type"]) {
      for (const body of [large, large.stream()]) {
        assert.equal((await server.send(path, { method: "POST", headers: MCP, body })).status, 413);
      }
    }
  });
});

Deno.test("a server for other machines takes any address as Host, but no foreign name", () => {
  const gate = new Gate({ host: "0.0.0.0", token: "sesame" });
  assert.equal(gate.admit({ ...AUTHORIZED, host: "192.0.2.1:80" }), "http://192.0.2.1");
  assert.throws(() => gate.admit({ ...AUTHORIZED, host: "evil.test" }), { status: 403 });
  assert.throws(() => gate.admit({ ...AUTHORIZED, host: "192.0.2.1", origin: "http://192.0.2.2" }), {
    status: 403,
  });
});

Deno.test("a port that is taken is an error that says what to do", async () => {
  await using server = await serve();
  const options = { host: "127.0.0.1", port: Number(new URL(server.origin).port), token: "a" };
  await assert.rejects(
    listen(assemble(fakeMachine(), DEFAULT_SETTINGS), options),
    /Choose another with --port/,
  );
});

Deno.test("a call is cancelled", async (t) => {
  await using server = await serve();
  const signals = server.hangShell();
  const run = (client: Client, command: string, signal?: AbortSignal) =>
    client.callTool({ name: "shell", arguments: { command } }, undefined, { signal }).catch(() => {});

  await t.step("when its REST client disconnects", async () => {
    const leaving = new AbortController();
    const call = server.post("shell", { command: "rest" }, leaving.signal);
    const signal = await until(() => signals.get("rest"));
    leaving.abort();
    await assert.rejects(call);
    await until(() => signal.aborted);
  });

  await t.step(
    "when its own MCP client says so or disconnects, and not for another's request of that id",
    async () => {
      const [first, second] = [await server.connect(), await server.connect()];
      const cancel = new AbortController();
      const calls = [run(first, "first", cancel.signal), run(second, "second")];
      await until(() => signals.has("first") && signals.has("second"));
      cancel.abort();
      await until(() => signals.get("first")?.aborted);
      await second.ping();
      assert.equal(signals.get("second")?.aborted, false);
      await second.close();
      await until(() => signals.get("second")?.aborted);
      await Promise.all(calls);
    },
  );
});

Deno.test("a full queue answers 429, and takes calls again once it has drained", async () => {
  await using server = await serve();
  const desktop = Promise.withResolvers<void>();
  server.machine.clipboard.set = () => desktop.promise;
  const args = { action: "set", text: "a" };
  const calls = Array.from({ length: LIMITS.queue + 2 }, () => server.post("clipboard", args));
  const refused = await Promise.race(calls);
  assert.deepEqual([refused.status, refused.headers.get("retry-after")], [429, "1"]);
  const message = {
    jsonrpc: "2.0",
    id: 7,
    method: "tools/call",
    params: { name: "clipboard", arguments: args },
  };
  const { status, body } = await server.send("/mcp", {
    method: "POST",
    headers: MCP,
    body: JSON.stringify(message),
  });
  assert.deepEqual([status, body.id], [429, 7]);
  desktop.resolve();
  assert.equal((await Promise.all(calls)).filter(({ status }) => status === 200).length, LIMITS.queue + 1);
  assert.equal((await server.post("clipboard", args)).status, 200);
});

Deno.test("20 clients at once each get their own replies, and their input never interleaves", async () => {
  await using server = await serve();
  const rounds = 3;
  await Promise.all(Array.from({ length: 20 }, async (_, number) => {
    const client = number % 2 === 0 ? await server.connect() : undefined;
    const call = async (name: string, args: Record<string, unknown>): Promise<string> =>
      client
        ? JSON.stringify((await client.callTool({ name, arguments: args })).content)
        : (await server.post(name, args)).body.text;
    for (let round = 0; round < rounds; round++) {
      const mark = `<${number}.${round}>`;
      const steps = [{ clear: true }, {}].map((how) => ({
        tool: "type",
        arguments: { target: "City", text: mark, ...how },
      }));
      const [typed, echoed] = await Promise.all([call("batch", { steps }), call("shell", { command: mark })]);
      includes(typed, mark + mark);
      includes(echoed, mark);
    }
  }));
  const keys = server.machine.events.filter(({ kind }) => kind === "type").map(({ text }) => text);
  const typed = keys.join("").split(/(?=<)/);
  assert.equal(new Set(typed).size, 20 * rounds);
  assert.deepEqual(typed, [...new Set(typed)].flatMap((mark) => [mark, mark]));
});

Deno.test("one MCP session's read does not redirect another's input", async () => {
  await using server = await serve();
  const [first, second] = [await server.connect(), await server.connect()];
  await first.callTool({ name: "state", arguments: { window: "Shop" } });
  await second.callTool({ name: "state", arguments: { window: "Vault" } });
  await server.post("screenshot", {});
  for (const client of [first, second]) {
    await client.callTool({ name: "shortcut", arguments: { keys: "f5" } });
  }
  const presses = server.machine.events.filter(({ kind }) => kind === "press");
  assert.deepEqual(presses.map(({ window }) => window), ["Shop", "Vault"]);
});
