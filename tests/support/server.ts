/** The server under test, behind the official MCP client. */
import { join } from "node:path";
// @ts-types="@modelcontextprotocol/sdk/client/index"
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
// @ts-types="@modelcontextprotocol/sdk/client/stdio"
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
// @ts-types="@modelcontextprotocol/sdk/types"
import { CallToolResultSchema } from "@modelcontextprotocol/sdk/types.js";
import { PERMISSIONS } from "../../src/api/install/launch.ts";
import { checkout, denoExe, type ProgramOptions, windowsCommandLine, windowsPath } from "./platform.ts";
import { type Outcome, runWindows, spawnWindows } from "./programs.ts";

const SOURCE: string = join(checkout, "main.ts");

/**
 * How to start the server. With no `entry` or `denoFlags`, the executable in `DESKHAND_TEST_EXE` runs, else the
 * bundle in `DESKHAND_TEST_BUNDLE`, else the source.
 */
export interface ServerOptions extends ProgramOptions {
  /** The server's own arguments. */
  flags?: string[];
  /** Deno's flags; by default, the permissions that Deskhand ships with. */
  denoFlags?: string[];
  /** The host path of the script. */
  entry?: string;
}

/** A tool's result. */
export interface Reply {
  text: string;
  isError: boolean;
  images: { mimeType: string; bytes: Uint8Array }[];
}

type Arguments = Record<string, unknown>;
type CallOptions = Parameters<Client["callTool"]>[2];

/** A running server. Its functions need no `this`, so they can be taken out of it. */
export interface Server extends AsyncDisposable {
  client: Client;
  /** Calls a tool. `options` are the SDK's: `signal`, `onprogress`, `timeout`. */
  call(tool: string, args?: Arguments, options?: CallOptions): Promise<Reply>;
  /** Calls a tool that must succeed, and gives the reply's text. */
  ok(tool: string, args?: Arguments): Promise<string>;
  /** Calls a tool that must fail with this error code, and gives the reply's text. */
  fails(tool: string, args: Arguments, code: string): Promise<string>;
  /** What the server has written to stderr so far. */
  stderr(): string;
  dispose(): Promise<void>;
}

function invocation({ flags = [], denoFlags, entry }: ServerOptions): [string, string[]] {
  const executable = Deno.env.get("DESKHAND_TEST_EXE");
  if (executable && !entry && !denoFlags) return [windowsPath(executable), flags];
  const script = entry ?? ((!denoFlags && Deno.env.get("DESKHAND_TEST_BUNDLE")) || SOURCE);
  return [denoExe, ["run", ...denoFlags ?? PERMISSIONS, windowsPath(script), ...flags]];
}

/** Starts the server with bare pipes, for tests of the transports themselves. */
export function spawnServer(options: ServerOptions = {}): Promise<Deno.ChildProcess> {
  return spawnWindows(...invocation(options), options);
}

/** Runs the server's command line to its end. */
export function runDeskhand(
  flags: string[],
  options: ServerOptions & { input?: string } = {},
): Promise<Outcome> {
  return runWindows(...invocation({ ...options, flags }), options);
}

function replyOf(result: unknown): Reply {
  const { content, isError = false } = CallToolResultSchema.parse(result);
  return {
    isError,
    text: content.flatMap((part) => part.type === "text" ? [part.text] : []).join("\n"),
    images: content.flatMap((part) =>
      part.type === "image" ? [{ mimeType: part.mimeType, bytes: Uint8Array.fromBase64(part.data) }] : []
    ),
  };
}

/** Starts the server and connects to it over stdio. `DESKHAND_TEST_TRACE=1` prints every call and reply. */
export async function startServer(options: ServerOptions = {}): Promise<Server> {
  return await connectToServer(await windowsCommandLine(...invocation(options), options));
}

/** Starts a server that has only the browser at `url`. It runs on this system, which costs far less than the rig. */
export function startBrowserServer(url: string, flags: string[] = []): Promise<Server> {
  const entry = join(checkout, "tests/support/browser_main.ts");
  const args = ["run", "-A", entry, "--cdp", url, ...flags];
  return connectToServer({ command: Deno.execPath(), args, env: Deno.env.toObject() });
}

async function connectToServer(line: ConstructorParameters<typeof StdioClientTransport>[0]): Promise<Server> {
  const transport = new StdioClientTransport({ ...line, stderr: "pipe" });
  const decoder = new TextDecoder();
  let errors = "";
  transport.stderr?.on("data", (chunk: Uint8Array) => errors += decoder.decode(chunk, { stream: true }));
  const explain = (cause: unknown): never => {
    throw errors ? new Error(`${cause}\nThe server's stderr:\n${errors}`, { cause }) : cause;
  };
  const client = new Client({ name: "deskhand-tests", version: "1" });
  await client.connect(transport).catch(explain);

  const call: Server["call"] = async (name, args = {}, options) => {
    const reply = replyOf(
      await client.callTool({ name, arguments: args }, undefined, options).catch(explain),
    );
    if (Deno.env.get("DESKHAND_TEST_TRACE")) {
      console.error(`> ${name} ${JSON.stringify(args)}\n${reply.text}`);
    }
    return reply;
  };
  const expect = async (tool: string, args: Arguments = {}, code?: string): Promise<string> => {
    const { text, isError } = await call(tool, args);
    if (code ? isError && text.startsWith(`${code}:`) : !isError) return text;
    const asked = `${tool} ${JSON.stringify(args).slice(0, 500)}`;
    throw new Error(
      `${asked} should have ${code ? `failed with ${code}` : "succeeded"}, but answered:\n${text}`,
    );
  };
  const dispose = (): Promise<void> => client.close();
  return {
    client,
    call,
    ok: (tool, args) => expect(tool, args),
    fails: expect,
    stderr: () => errors,
    dispose,
    [Symbol.asyncDispose]: dispose,
  };
}
