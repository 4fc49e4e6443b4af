/** `deno task rig replay FILE` */
import { join } from "node:path";
import { log, startDetached } from "../daemons.ts";
import { up } from "../desktop.ts";
import { checkout, toWindowsPath } from "../paths.ts";
import { ensurePowerShell } from "../programs.ts";
import { remove, RigError, textOrEmpty } from "../steps.ts";
import { wineArguments, wineEnvironment } from "../wine.ts";
import { planOf } from "./plan.ts";
import { readSnapshot } from "./snapshot.ts";

/** Milliseconds for the window to open. The first time, its provider is compiled. */
const WINDOW_OPEN_MS = 120_000;

/** Opens a window that serves the snapshot in a file, and gives its title once it is on the screen. */
export async function replay(path: string): Promise<string> {
  const plan = planOf(readSnapshot(path));
  await up();
  await ensurePowerShell();
  const folder = await Deno.makeTempDir({ prefix: "deskhand-replay-" });
  const [planFile, readyFile] = [join(folder, "plan.json"), join(folder, "ready")];
  try {
    await Deno.writeTextFile(planFile, plan);
    const [script = "", ...files] = [join(checkout, "tests/fixtures/replay.ps1"), planFile, readyFile].map(
      toWindowsPath,
    );
    await startDetached(
      wineArguments("pwsh.exe", ["-NoProfile", "-STA", "-File", script, ...files]),
      wineEnvironment(),
    );
    for (const deadline = Date.now() + WINDOW_OPEN_MS; Date.now() < deadline;) {
      const ready = textOrEmpty(readyFile);
      if (ready.endsWith("\n")) return ready.trimEnd();
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
    throw new RigError(`The window of ${path} did not open. See ${log}.`);
  } finally {
    await remove(folder);
  }
}
