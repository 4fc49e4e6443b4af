/**
 * Deskhand as a library: a typed method for each tool, with the server's limits, audit and guards.
 *
 * ```ts
 * await using desk = await open({ allowApp: ["crm"] });
 * await desk.set({ window: "CRM", target: 'edit "Name"', value: "Zoe" });
 * const { data } = await desk.read({ target: "datagrid" });
 * ```
 *
 * @module
 */
import type { Desk } from "./src/api/library/desk.ts";
import type { Options } from "./src/api/library/options.ts";
import { DeskError } from "./src/domain/errors.ts";

export type { Answer, Control, Desk } from "./src/api/library/desk.ts";
export type { Options } from "./src/api/library/options.ts";
export type {
  JobControl,
  JobReport,
  JobRequest,
  Progress,
  RecordEnd,
} from "./src/api/replay/jobs/contract.ts";
export { DeskError, type ErrorCode } from "./src/domain/errors.ts";

// A reader is this module started again or, in a bundle or an executable, the whole program that imports it. It
// never returns, so none of that program's own code runs. As in main.ts, it must not load the other side.
if (Deno.args[0] === "__reader") (await import("./src/infrastructure/reader_main.ts")).runReader();

/** Opens the desktop. Throws a `DeskError` if an option is wrong, or if this is not Windows. */
export async function open(options: Options = {}): Promise<Desk> {
  const [{ openDesk }, { openMachine, ownVariables }] = await Promise.all([
    import("./src/api/library/desk.ts"),
    import("./src/infrastructure/machine.ts"),
    // Readers never download, so from a URL their modules must be in the cache.
    import("./src/infrastructure/reader_main.ts"),
  ]).catch((thrown) => {
    if (thrown?.code !== "ERR_MODULE_NOT_FOUND") throw thrown;
    const config = new URL("deno.json", import.meta.url);
    throw new DeskError(
      "unsupported",
      `Deno cannot find Deskhand's packages. Run it with --import-map ${config}`,
    );
  });
  return openDesk({
    os: Deno.build.os,
    variables: ownVariables,
    open: (settings) => openMachine(import.meta.url, settings),
  }, options);
}
