import { publicData } from "../tools/present/data.ts";
import type { Tool } from "../tools/tool.ts";
import type { CallOptions, Result } from "./router.ts";

/** What a way in tells its clients about a tool. */
export type Listing = Pick<Tool, "name" | "description" | "effect" | "idempotent" | "openWorld" | "schema">;

/** What MCP and REST serve: the router, or other names in front of it. */
export interface Toolbox {
  readonly tools: readonly Listing[];
  /** What a model is told once, if the usual instructions do not fit these tools. */
  readonly instructions?: string;
  /** Never rejects. */
  call(name: string, args: unknown, options?: CallOptions): Promise<Result>;
  /** Resolves when the calls that give input have really ended. A cancelled one answers before it has cleaned up. */
  idle?(): Promise<void>;
}

/** The tool of that name. */
export function toolNamed<T extends Pick<Listing, "name">>(name: string, tools: readonly T[]): T | undefined {
  return tools.find((tool) => tool.name === name);
}

/** A result as REST and `--json` give it. */
export function jsonOf({ text, code, data, images = [] }: Result): object {
  const pictures = images.map(({ data, mimeType, width, height }) => ({
    mimeType,
    width,
    height,
    data: data.toBase64(),
  }));
  return {
    ok: code === undefined,
    code,
    text,
    data: publicData(data),
    images: pictures.length > 0 ? pictures : undefined,
  };
}
