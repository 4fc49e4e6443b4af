/** Every way to call a tool, behind one interface. */
// @ts-types="@modelcontextprotocol/sdk/client/index"
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
// @ts-types="@modelcontextprotocol/sdk/client/streamableHttp"
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { asBatch, type Attempt } from "./guarded.ts";
import { linesOf } from "./programs.ts";
import { runDeskhand, type ServerOptions, spawnServer, startServer } from "./server.ts";
import { tempFolder } from "./temp.ts";

/** Makes a call and gives the reply's text. */
export type Way = (attempt: Attempt, signal?: AbortSignal) => Promise<string>;

const TOKEN = "a-token-for-the-tests-of-limits";

async function overHttp(options: ServerOptions, stack: AsyncDisposableStack): Promise<Record<string, Way>> {
  const child = await spawnServer({
    ...options,
    flags: [...options.flags, "--http", "--port", "0", "--token", TOKEN],
  });
  stack.defer(async () => {
    child.kill();
    await child.status;
  });
  let origin;
  for await (const line of linesOf(child.stderr)) {
    if ((origin = /listening on (\S+)\./.exec(line)?.[1])) break;
  }
  const headers = { authorization: `Bearer ${TOKEN}`, "content-type": "application/json" };
  const client = stack.adopt(new Client({ name: "deskhand-tests", version: "1" }), (open) => open.close());
  await client.connect(
    new StreamableHTTPClientTransport(new URL("/mcp", origin), { requestInit: { headers } }),
  );
  return {
    "MCP over HTTP": async ([name, args], signal) =>
      (await client.callTool({ name, arguments: args }, undefined, { signal })).content[0].text,
    async REST([name, args], signal) {
      const response = await fetch(`${origin}/v1/tools/${name}`, {
        method: "POST",
        headers,
        signal,
        body: JSON.stringify(args),
      });
      return (await response.json()).text;
    },
  };
}

/** The ways into servers that run with these flags. `classic` takes the classic names; `single` start a process a call. */
export async function waysIn(flags: string[], options: Omit<ServerOptions, "flags"> = {}) {
  await using stack = new AsyncDisposableStack();
  const folder = stack.use(await tempFolder());
  const stdio = stack.use(await startServer({ ...options, flags }));
  const classic = stack.use(await startServer({ ...options, flags: [...flags, "--tool-names", "classic"] }));
  const served: Record<string, Way> = {
    stdio: async (attempt, signal) => (await stdio.call(...attempt, { signal })).text,
    batch: async (attempt, signal) => (await stdio.call("batch", asBatch(attempt), { signal })).text,
    ...await overHttp({ ...options, flags }, stack),
  };
  const run = async (words: string[]): Promise<string> => {
    const { stdout, stderr } = await runDeskhand([...words, ...flags], options);
    return stderr + stdout;
  };
  const single: Record<string, Way> = {
    "the command line": ([name, args]) =>
      run([name, ...Object.entries(args).map(([key, value]) => `--${key}=${value}`)]),
    run: (attempt) =>
      run(["run", folder.file("steps.json", JSON.stringify(asBatch(attempt).steps)).windowsPath]),
  };
  const owned = stack.move();
  return {
    served,
    single,
    classic: async (attempt: Attempt) => (await classic.call(...attempt)).text,
    [Symbol.asyncDispose]: () => owned.disposeAsync(),
  };
}
