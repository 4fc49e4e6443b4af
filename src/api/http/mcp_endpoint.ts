// @ts-types="@modelcontextprotocol/sdk/server/webStandardStreamableHttp"
import { WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js";
// @ts-types="@modelcontextprotocol/sdk/types"
import {
  CancelledNotificationSchema,
  ErrorCode,
  isInitializeRequest,
  isJSONRPCRequest,
  type RequestId,
} from "@modelcontextprotocol/sdk/types.js";
import { unlessAborted } from "../../domain/time.ts";
import { createMcpServer } from "../mcp/server.ts";
import type { Result } from "../router.ts";
import type { Toolbox } from "../toolbox.ts";
import { Refusal, RETRY_SOON } from "./answers.ts";

const SESSION = "mcp-session-id";

/** Milliseconds that a response's status is held back, in case the queue turns the call away. */
const VERDICT = 50;

/** A refusal as a JSON-RPC error. */
export function rpcRefusal({ status, message, headers }: Refusal, id: RequestId | null = null): Response {
  const code = status === 400 ? ErrorCode.ParseError : ErrorCode.InvalidRequest;
  return Response.json({ jsonrpc: "2.0", id, error: { code, message } }, { status, headers });
}

/**
 * MCP's Streamable HTTP. Each request gets an SDK server of its own, so a client that vanishes leaves nothing
 * behind. A session id tells whose default window a call uses, and whose request a cancellation means.
 */
export class McpEndpoint {
  readonly #toolbox: Toolbox;
  readonly #running = new Map<string, () => void>();

  constructor(toolbox: Toolbox) {
    this.#toolbox = toolbox;
  }

  /** Answers a POST. `over` aborts when the response has been sent or the client has gone. */
  async post(request: Request, body: unknown, over: AbortSignal): Promise<Response> {
    if (body === undefined) throw new Refusal(400, "The body is empty. Send a JSON-RPC message.");
    const session = request.headers.get(SESSION);
    const keyOf = (id: RequestId | undefined): string => JSON.stringify([session, id]);
    const cancellation = CancelledNotificationSchema.safeParse(body).data;
    if (cancellation) this.#running.get(keyOf(cancellation.params.requestId))?.();

    let call: Promise<Result> | undefined;
    const { tools, instructions } = this.#toolbox;
    const server = createMcpServer({
      tools,
      instructions,
      call: (name, args, options) =>
        call = this.#toolbox.call(name, args, { ...options, client: session ?? undefined }),
    });
    const transport = new WebStandardStreamableHTTPServerTransport();
    await server.connect(transport);
    const id = isJSONRPCRequest(body) ? body.id : undefined;
    const close = (): void => {
      this.#running.delete(keyOf(id));
      server.close();
    };
    if (over.aborted) close();
    else if (session && id !== undefined) this.#running.set(keyOf(id), close);
    over.addEventListener("abort", close);

    const response = await transport.handleRequest(request, { parsedBody: body });
    if (isInitializeRequest(body)) response.headers.set(SESSION, crypto.randomUUID());
    if (id === undefined) return response;
    // The SDK reaches its handler in a few microtasks.
    await new Promise((resolve) => setImmediate(resolve));
    const early = call && await unlessAborted(call, AbortSignal.timeout(VERDICT)).catch(() => undefined);
    return early?.busy ? rpcRefusal(new Refusal(429, early.text, RETRY_SOON), id) : response;
  }
}
