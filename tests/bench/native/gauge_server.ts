/** The Windows side of `../gauge.ts`: an MCP server, so that its times include the same trip as Deskhand's. */
// @ts-types="@modelcontextprotocol/sdk/server/index"
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
// @ts-types="@modelcontextprotocol/sdk/server/stdio"
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
// @ts-types="@modelcontextprotocol/sdk/types"
import { CallToolRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { enterApartment } from "../../../ffi/com.ts";
import { BitBlt, SRCCOPY } from "../../../ffi/generated/gdi32.ts";
import * as gdi from "../../../ffi/generated/user32.ts";
import { COINIT_MULTITHREADED } from "../../../ffi/generated/ole32.ts";
import { Library } from "../../../ffi/library.ts";
import { Canvas } from "../../../src/infrastructure/desktop/screen/canvas.ts";
import { becomeDpiAware } from "../../../src/infrastructure/system/dpi.ts";
import type { Counters } from "../../rig/counters.ts";
import { bareColumn, cachedWalk, floor, liveWalk } from "./baseline.ts";
import { gdiObjects, processes } from "./processes.ts";

const core = new Library("uiautomationcore.dll");

const instruments = {
  bareColumn,
  cachedWalk,
  floor,
  liveWalk,
  processes,
  gdiObjects,

  blit({ width, height }: { width: number; height: number }): void {
    using canvas = new Canvas({ width, height });
    const screen = gdi.GetDC(0);
    BitBlt(canvas.dc, 0, 0, width, height, screen, 0, 0, SRCCOPY);
    gdi.ReleaseDC(0, screen);
  },

  counters(): Counters {
    const counts = new BigInt64Array(4);
    core.sync("RigCounters", "void(buffer)")(counts);
    const [requests = 0, nodesVisited = 0, clientObjects = 0, programObjects = 0] = Array.from(
      counts,
      Number,
    );
    const propertiesRead = Number(core.sync("RigPropertiesRead", "i64()")());
    return { requests, nodesVisited, propertiesRead, clientObjects, programObjects };
  },

  kill: ({ pid }: { pid: number }): void => Deno.kill(pid, "SIGKILL"),
};

/** What the gauge can do. */
export type Instruments = typeof instruments;

becomeDpiAware();
enterApartment(COINIT_MULTITHREADED);
const server = new Server({ name: "gauge", version: "1" }, { capabilities: { tools: {} } });
server.setRequestHandler(CallToolRequestSchema, ({ params }) => {
  const value = Reflect.get(instruments, params.name)(params.arguments);
  return { content: [{ type: "text", text: JSON.stringify(value ?? null) }] };
});
await server.connect(new StdioServerTransport());
