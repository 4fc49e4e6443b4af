/** Which PowerShell runs a fixture. On Windows, a target of .NET Framework means the real thing. */
import { join } from "node:path";
import { chosenFramework } from "../rig/framework.ts";
import { checkout, onRig, type ProgramOptions, windowsPath } from "./platform.ts";
import { runWindows } from "./programs.ts";

const FIXTURES = join(checkout, "tests/fixtures");

/** Writes the fixtures into the folder as Windows PowerShell 5.1 can run them. */
export async function downlevelFixtures(folder: string): Promise<void> {
  const script = windowsPath(join(FIXTURES, "lib/downlevel.ps1"));
  const args = ["-NoProfile", "-ExecutionPolicy", "Bypass", "-File", script, "-To", windowsPath(folder)];
  const { code, stderr } = await runWindows("pwsh.exe", args);
  if (code !== 0) throw new Error(`The fixtures could not be rewritten for Windows PowerShell.\n${stderr}`);
}

let rewritten: Promise<void> | undefined;

/** The program that runs fixtures with these options, the folder that has them, and the variables that it needs. */
export async function fixtureHost(
  { framework = chosenFramework() ?? "none" }: ProgramOptions,
): Promise<{ host: string; folder: string; env?: Record<string, string> }> {
  if (onRig || framework === "none") return { host: "pwsh.exe", folder: FIXTURES };
  const folder = join(checkout, "dist/fixtures");
  await (rewritten ??= downlevelFixtures(folder));
  // With the module path that PowerShell 7 hands down, Windows PowerShell would load the wrong modules.
  const modules = `${Deno.env.get("SystemRoot")}\\System32\\WindowsPowerShell\\v1.0\\Modules`;
  return {
    host: "powershell.exe",
    folder,
    env: { DESKHAND_RIG_FRAMEWORK: framework, PSModulePath: modules },
  };
}
