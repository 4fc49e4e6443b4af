/** Starts the host of each toolkit. */
import { join } from "node:path";
import { checkout, windowsPath } from "../../support/platform.ts";
import { spawnWindows } from "../../support/programs.ts";
import type { HostName } from "../program.ts";
import { type Host, hostOnPipes } from "./host.ts";

function source(path: string): string {
  return windowsPath(join(checkout, "tests/generator/hosts", path));
}

async function openDotnet(toolkit: "wpf" | "winforms"): Promise<Host> {
  const flags = ["-NoProfile", "-NonInteractive", "-STA", "-ExecutionPolicy", "Bypass"];
  const args = [...flags, "-File", source("dotnet/host.ps1"), toolkit];
  return hostOnPipes(await spawnWindows("pwsh.exe", args, { env: { DOTNET_TieredPGO: "0" } }));
}

export const HOSTS: Record<HostName, () => Promise<Host>> = {
  wpf: () => openDotnet("wpf"),
  winforms: () => openDotnet("winforms"),
  swing: () => Promise.reject(new Error("There is no Swing host yet.")),
  web: () => Promise.reject(new Error("There is no web host yet.")),
};
