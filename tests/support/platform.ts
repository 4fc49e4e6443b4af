/** All that differs between testing on Windows, on the real desktop, and on Linux, on the rig's. */
import { resolve } from "node:path";
import { down, up } from "../rig/desktop.ts";
import { toWindowsPath } from "../rig/paths.ts";
import { canHavePowerShell, ensurePowerShell } from "../rig/programs.ts";
import type { CommandLine } from "../rig/root.ts";
import * as wine from "../rig/wine.ts";

export { checkout } from "../rig/paths.ts";
export { counters } from "../rig/counters.ts";

/** Whether Windows programs run on the rig. Tests that need it, or real Windows, are ignored by this. */
export const onRig: boolean = Deno.build.os !== "windows";

/** Deno for Windows. */
export const denoExe: string = onRig ? wine.denoExe : Deno.execPath();

/** How to run a Windows program: added variables, a host folder to run in, and the rig's core on or off. */
export type ProgramOptions = wine.WineOptions;

let starting: Promise<boolean> | undefined;

async function start(): Promise<boolean> {
  if (!onRig) return false;
  const started = await up();
  if (canHavePowerShell()) await ensurePowerShell();
  return started;
}

/** Makes sure that there is a desktop. Disposing of the result stops it, but only if this process started it. */
export async function ensureDesktop(): Promise<AsyncDisposable> {
  const started = await (starting ??= start());
  return {
    async [Symbol.asyncDispose](): Promise<void> {
      starting = undefined;
      if (started) await down();
    },
  };
}

/** A host path as Windows programs spell it. */
export function windowsPath(path: string): string {
  return onRig ? toWindowsPath(path) : resolve(path);
}

/** What the host spawns, with `cwd` and `env`, to run a Windows program. Starts the desktop if need be. */
export async function windowsCommandLine(
  program: string,
  args: string[],
  options: ProgramOptions = {},
): Promise<CommandLine & Pick<ProgramOptions, "cwd" | "env">> {
  if (!onRig) return { command: program, args, cwd: options.cwd, env: options.env };
  await ensureDesktop();
  if (wine.isPowerShell(program)) await ensurePowerShell();
  await wine.ensureFramework(options);
  return wine.wineCommandLine(program, args, options);
}
