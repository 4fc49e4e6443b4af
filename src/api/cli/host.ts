import type { Variables } from "../../domain/apps/variables.ts";
import { DeskError } from "../../domain/errors.ts";
import type { Diagnostics } from "../../domain/ports/diagnostics.ts";
import type { Machine, MachineOptions } from "../../domain/ports/machine.ts";

/** What the command line needs of the system that it runs on. */
export interface Host {
  /** As in `Deno.build.os`. */
  readonly os: string;
  /** The variables of this process, if they can be had without Deno's `--allow-env`. */
  variables?(): Variables;
  open(options: MachineOptions): Machine;
  diagnostics(): Promise<Diagnostics>;
}

/** Throws, saying what to do instead, unless Windows can be called from here. */
export function demandWindows({ os }: Pick<Host, "os">): void {
  if (os !== "windows") {
    throw new DeskError(
      "unsupported",
      `Deskhand operates Windows programs, and this system is ${os}. ` +
        "To see it at work on Linux, run `deno task demo` in a checkout.",
    );
  }
  if (Deno.permissions.querySync({ name: "ffi" }).state !== "granted") {
    throw new DeskError(
      "denied",
      "Deskhand cannot call Windows. Give Deno --allow-ffi, with no list of paths.",
    );
  }
}

/** The host's machine, if it is one that Deskhand can operate. */
export function openMachine(host: Pick<Host, "os" | "open">, options: MachineOptions): Machine {
  demandWindows(host);
  return host.open(options);
}
