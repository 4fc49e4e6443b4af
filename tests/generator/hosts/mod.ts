/** Starts the host of each toolkit. */
import { createHash } from "node:crypto";
import { readdirSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ensureFolder } from "../../rig/steps.ts";
import { checkout, windowsPath } from "../../support/platform.ts";
import { runWindows, spawnWindows } from "../../support/programs.ts";
import { javaFlags, javaProgram } from "../../support/toolkits.ts";
import type { HostName } from "../program.ts";
import { type Host, hostOnPipes } from "./host.ts";
import { openWeb } from "./web/host.ts";

const FOLDER = join(checkout, "tests/generator/hosts");

async function openDotnet(toolkit: "wpf" | "winforms"): Promise<Host> {
  const flags = ["-NoProfile", "-NonInteractive", "-STA", "-ExecutionPolicy", "Bypass"];
  const args = [...flags, "-File", windowsPath(join(FOLDER, "dotnet/host.ps1")), toolkit];
  return hostOnPipes(await spawnWindows("pwsh.exe", args, { env: { DOTNET_TieredPGO: "0" } }));
}

/** The folder of the Swing host's classes. Compiling takes seconds, so they are kept in the temporary folder. */
async function compileSwing(): Promise<string> {
  const sources = readdirSync(join(FOLDER, "swing")).map((name) => join(FOLDER, "swing", name));
  const hash = createHash("sha256").update(sources.map((path) => Deno.readTextFileSync(path)).join()).digest(
    "hex",
  );
  const classes = join(tmpdir(), `deskhand-swing-${hash.slice(0, 16)}`);
  await ensureFolder(classes, async (draft) => {
    const args = [
      ...javaFlags(false).map((flag) => `-J${flag}`),
      "-d",
      ...[draft, ...sources].map(windowsPath),
    ];
    const { code, stderr } = await runWindows(await javaProgram("javac"), args);
    if (code !== 0) throw new Error(`The Swing host does not compile.\n${stderr}`);
  });
  return classes;
}

async function openSwing(): Promise<Host> {
  const args = [...javaFlags(true), "-cp", windowsPath(await compileSwing()), "Program"];
  return hostOnPipes(await spawnWindows(await javaProgram("java"), args));
}

export const HOSTS: Record<HostName, () => Promise<Host>> = {
  wpf: () => openDotnet("wpf"),
  winforms: () => openDotnet("winforms"),
  swing: openSwing,
  web: openWeb,
};
