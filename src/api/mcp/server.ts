// @ts-types="@modelcontextprotocol/sdk/server/index"
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
// @ts-types="@modelcontextprotocol/sdk/types"
import {
  type CallToolResult,
  ErrorCode,
  ListToolsRequestSchema,
  McpError,
  type Tool as ToolListing,
} from "@modelcontextprotocol/sdk/types.js";
import { INSTRUCTIONS } from "../../tools/instructions.ts";
import type { Result } from "../router.ts";
import type { Listing, Toolbox } from "../toolbox.ts";
import { VERSION } from "../version.ts";

/** A tool as `tools/list` gives it. */
export function listingOf(
  { name, description, schema, effect, idempotent, openWorld }: Listing,
): ToolListing {
  return {
    name,
    description,
    inputSchema: { type: "object", properties: schema.properties, required: schema.required?.slice() },
    annotations: {
      readOnlyHint: effect === "read",
      destructiveHint: effect !== "read",
      idempotentHint: idempotent,
      openWorldHint: openWorld,
    },
  };
}

function contentOf({ text, images = [], code }: Result): CallToolResult {
  const pictures = images.map((
    { data, mimeType },
  ) => ({ type: "image", data: data.toBase64(), mimeType } as const));
  return { content: [{ type: "text", text }, ...pictures], ...code && { isError: true } };
}

/** The SDK would build a validator for every server, to check answers to questions that this one never asks. */
const jsonSchemaValidator = {
  getValidator(): never {
    throw new Error("Deskhand asks its clients no questions");
  },
};

/** An MCP server for one connection. The SDK's low-level one, since its other checks arguments before we can coerce them. */
export function createMcpServer(toolbox: Toolbox): Server {
  const server = new Server(
    { name: "deskhand", version: VERSION },
    { capabilities: { tools: {} }, instructions: toolbox.instructions ?? INSTRUCTIONS, jsonSchemaValidator },
  );
  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: toolbox.tools.map(listingOf) }));
  // A handler for tools/call would never see `"arguments": null`, which the SDK answers with a dump of its schema.
  server.fallbackRequestHandler = async ({ method, params }, { signal, sendNotification }) => {
    if (method !== "tools/call") throw new McpError(ErrorCode.MethodNotFound, "Method not found");
    if (typeof params?.name !== "string") {
      throw new McpError(ErrorCode.InvalidParams, "Give the tool's name as params.name.");
    }
    const progressToken = params._meta?.progressToken;
    const onProgress = (progress: number, total: number, message?: string): void => {
      if (progressToken === undefined) return;
      // A client that has gone cannot be told so.
      sendNotification({
        method: "notifications/progress",
        params: { progressToken, progress, total, message },
      })
        .catch(() => {});
    };
    return contentOf(
      await toolbox.call(params.name, params.arguments, { signal, onProgress }),
    );
  };
  return server;
}
