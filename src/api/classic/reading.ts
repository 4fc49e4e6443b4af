import type { Picture } from "../../services/queries/screenshot.ts";
import type { State } from "../../services/results/state.ts";
import { isRecord } from "../../tools/arguments.ts";
import type { Result } from "../router.ts";
import type { Forward } from "./definition.ts";

/** The data of `state`. The first window is the one that was read; the rest are its dialogs. */
export type PicturedState = State & { readonly picture?: Picture };

function isState(data: unknown): data is PicturedState {
  return isRecord(data) && "windows" in data && "otherWindows" in data;
}

/** Calls `state`. The result has a `state` unless the call failed. */
export async function readState(
  forward: Forward,
  args: Record<string, unknown>,
): Promise<Result & { readonly state?: PicturedState }> {
  const result = await forward({ tool: "state", arguments: args });
  return isState(result.data) ? { ...result, state: result.data } : result;
}
