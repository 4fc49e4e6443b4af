/** `deno task rig`: a Windows desktop on Linux. */
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { log, startDetached } from "./daemons.ts";
import { down, saveScreen, up } from "./desktop.ts";
import { checkout, isShared, sharedFolders, toWindowsPath } from "./paths.ts";
import { canHavePowerShell, ensurePowerShell } from "./programs.ts";
import { inRoot } from "./root.ts";
import { progress, RigError } from "./steps.ts";
import {
  denoExe,
  display,
  ensureFramework,
  isPowerShell,
  wineArguments,
  wineCommandLine,
  wineEnvironment,
} from "./wine.ts";

const USAGE = `Usage: deno task rig COMMAND

  up                     Start the desktop, setting it up if need be
  down                   Stop the desktop and every program on it
  serve [FLAG...]        Run the server on the desktop, with stdio attached
  open FILE [ARG...]     Start a program or a .ps1 on the desktop, and return
  run PROGRAM [ARG...]   Run a Windows program on the desktop, with stdio attached
  replay FILE            Open a window that serves a snapshot of deskhand capture, and return
  picture FILE           Save the screen as a PNG file`;

/** The server's settings pass through; the rest of the host's environment means nothing to Windows programs. */
const env = Object.fromEntries(
  Object.entries(Deno.env.toObject()).filter(([name]) => /^(DESKHAND_(?!RIG_|TEST_)|NO_COLOR$)/.test(name)),
);

/** A Linux path is taken from where the person stands, which `deno task` has left. */
function hostPath(file: string): string {
  const path = resolve(Deno.env.get("INIT_CWD") ?? ".", file);
  if (isShared(path)) return path;
  throw new RigError(`The desktop cannot see ${path}. Use a path under ${sharedFolders.join(" or ")}.`);
}

/** A file of the host by its Windows path; a name such as `notepad`, or a Windows path, as it is. */
function windowsName(file: string): string {
  if (/^[a-z]:/i.test(file) || !/\/|\.ps1$/i.test(file)) return file;
  const path = hostPath(file);
  if (!existsSync(path)) throw new RigError(`There is no file ${path}.`);
  return toWindowsPath(path);
}

async function prepare(program?: string): Promise<void> {
  await up();
  if (canHavePowerShell() || isPowerShell(program ?? "")) await ensurePowerShell();
  await ensureFramework();
}

async function run(program: string, args: string[]): Promise<number> {
  await prepare(program);
  const line = wineCommandLine(program, args, { env });
  return (await new Deno.Command(line.command, { args: line.args }).spawn().status).code;
}

async function open(file: string, args: string[]): Promise<void> {
  if (/\.ps1$/i.test(file)) return await open("pwsh.exe", ["-NoProfile", "-STA", "-File", file, ...args]);
  await prepare(file);
  const variables = wineEnvironment({ env });
  if (isPowerShell(file)) return await startDetached(wineArguments(file, args), variables);
  // Unlike the loader, start.exe returns once the program runs, and says whether it does.
  const start = wineArguments("start.exe", [file, ...args]);
  await inRoot(["sh", "-c", 'setsid --fork --wait "$@" >>"$0" 2>&1', log, ...start], { env: variables })
    .catch(() => {
      throw new RigError(
        `Could not start ${file}. Give a program such as notepad, or a path such as ./tool.exe.`,
      );
    });
}

async function main([command, ...args]: string[]): Promise<number> {
  const [file, ...rest] = args;
  if (command === "serve") {
    return await run(denoExe, ["run", "-A", toWindowsPath(join(checkout, "main.ts")), ...args]);
  }
  if (command === "run" && file) return await run(windowsName(file), rest);
  if (command === "open" && file) await open(windowsName(file), rest);
  else if (command === "replay" && file) {
    // Loaded only here, as it needs packages that a fresh checkout may not have fetched.
    const { replay } = await import("./replay/mod.ts");
    progress(`replaying ${JSON.stringify(await replay(resolve(Deno.env.get("INIT_CWD") ?? ".", file)))}`);
  } else if (command === "picture" && file) await up().then(() => saveScreen(hostPath(file)));
  else if (command === "up") {
    await prepare().then(() => progress(`the desktop is up on display ${display()}`));
  } else if (command === "down") await down();
  else {
    console.error(USAGE);
    return 2;
  }
  return 0;
}

try {
  Deno.exit(await main(Deno.args));
} catch (error) {
  if (!(error instanceof RigError)) throw error;
  progress(error.message);
  Deno.exit(1);
}
