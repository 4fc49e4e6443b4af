/** Command lines that run a Windows program on this checkout's desktop. */
import { join } from "node:path";
import {
  chosenFramework,
  type Framework,
  frameworkEnvironment,
  HOOK_LIBRARY,
  hookFolder,
  hookSource,
} from "./framework.ts";
import { desktopFolder, prefix, toWindowsPath } from "./paths.ts";
import { WINE } from "./prefix.ts";
import { denoFolder, ensurePowerShell, powerShellFolder } from "./programs.ts";
import { type CommandLine, inRoot, rootCommandLine } from "./root.ts";
import { ensureFolder, progress, RigError, textOrEmpty } from "./steps.ts";

/** The file that holds the number of the desktop's X display. */
export const displayFile: string = join(desktopFolder, "display");

/** `deno.exe`'s cache. It shares only the host's packages, because SQLite's locks do not hold across Wine. */
export const denoDir: string = join(prefix, "deno");

/** `deno.exe`, as programs on the desktop spell it. */
export const denoExe: string = toWindowsPath(join(denoFolder, "deno.exe"));

/** `pwsh.exe`, as programs on the desktop spell it. */
export const powerShellExe: string = toWindowsPath(join(powerShellFolder, "pwsh.exe"));

const COSTS = ["off", "windows", "slow"] as const;

/** What the core charges a client: nothing, what was measured on Windows, or four times that. */
export type Cost = typeof COSTS[number];

/** The cost that `DESKHAND_RIG_COST` names. */
export function chosenCost(): Cost {
  const name = Deno.env.get("DESKHAND_RIG_COST") || "off";
  const cost = COSTS.find((known) => known === name);
  if (cost) return cost;
  throw new RigError(`DESKHAND_RIG_COST is "${name}". Use one of: ${COSTS.join(", ")}.`);
}

/** How to run a Windows program. */
export interface WineOptions {
  /** Variables to add to the desktop's own. */
  env?: Record<string, string>;
  /** A folder of the host. */
  cwd?: string;
  /** `false` gives this process and its children Wine's own UI Automation, as `DESKHAND_RIG_CORE=off` does. */
  core?: boolean;
  /** What this process and its children pay for their requests, in place of `DESKHAND_RIG_COST`. */
  cost?: Cost;
  /** The .NET Framework that this process and its children target, in place of `DESKHAND_RIG_FRAMEWORK`. */
  framework?: Framework | "none";
}

/** The desktop's X display, such as `:100`. */
export function display(): string {
  return `:${textOrEmpty(displayFile).trim()}`;
}

/** The whole environment of a process on the desktop. */
export function wineEnvironment(options: WineOptions = {}): Record<string, string> {
  const { env, cost = chosenCost(), core = Deno.env.get("DESKHAND_RIG_CORE") !== "off" } = options;
  const { framework = chosenFramework() ?? "none" } = options;
  return {
    DISPLAY: display(),
    WINEPREFIX: prefix,
    WINEDEBUG: Deno.env.get("WINEDEBUG") ?? "-all",
    WINEDLLOVERRIDES: `mshtml,winedbg.exe,winemenubuilder.exe=;uiautomationcore=${core ? "n,b" : "b"}`,
    WINEPATH: [denoFolder, powerShellFolder].map(toWindowsPath).join(";"),
    DESKHAND_RIG_COST: cost,
    DENO_DIR: toWindowsPath(denoDir),
    DENO_NO_UPDATE_CHECK: "1",
    POWERSHELL_TELEMETRY_OPTOUT: "1",
    POWERSHELL_UPDATECHECK: "Off",
    // Java hangs in Direct3D on a desktop with no GPU.
    J2D_D3D: "false",
    ...framework !== "none" && frameworkEnvironment(framework),
    ...env,
  };
}

/** Whether this names PowerShell. */
export function isPowerShell(program: string): boolean {
  return /(^|[\\/])pwsh(\.exe)?$/i.test(program);
}

/** The command, inside the root, that runs a Windows program. */
export function wineArguments(program: string, args: string[]): string[] {
  if (!isPowerShell(program)) return [WINE, program, ...args];
  const launcher = toWindowsPath(join(import.meta.dirname ?? ".", "hidden_console.ts"));
  return [WINE, denoExe, "run", "-A", "--no-config", launcher, powerShellExe, ...args];
}

/** The host's command line that runs a Windows program. The desktop must be up. */
export function wineCommandLine(program: string, args: string[], options: WineOptions = {}): CommandLine {
  return rootCommandLine(wineArguments(program, args), { env: wineEnvironment(options), cwd: options.cwd });
}

/** Builds what a program needs in order to target .NET Framework, if these options make it. The desktop must be up. */
export async function ensureFramework(
  { framework = chosenFramework() ?? "none" }: WineOptions = {},
): Promise<void> {
  if (framework === "none") return;
  await ensureFolder(hookFolder, async (draft) => {
    progress("compiling the model of .NET Framework");
    await ensurePowerShell();
    const quoted = (path: string): string => `'${toWindowsPath(path).replaceAll("'", "''")}'`;
    const script = `$ErrorActionPreference = 'Stop'
      $forms = 'System.Windows.Forms', 'System.Windows.Forms.Primitives', 'System.Private.Windows.Core', 'Accessibility'
      $references = [IO.Directory]::GetFiles("$PSHOME/ref") + $forms.ForEach{ "$PSHOME/$_.dll" }
      Add-Type -LiteralPath ${quoted(hookSource)} -OutputAssembly ${quoted(join(draft, HOOK_LIBRARY))} \`
        -ReferencedAssemblies $references -CompilerOptions /unsafe -IgnoreWarnings`;
    await inRoot(wineArguments("pwsh.exe", ["-NoProfile", "-Command", script]), {
      env: wineEnvironment({ framework: "none" }),
    });
  });
}
