import { GetForegroundWindow } from "../../ffi/generated/user32.ts";
import { AppPolicy } from "../domain/windows/app_policy.ts";
import { ignoring } from "../domain/errors.ts";
import type { Machine, MachineOptions } from "../domain/ports/machine.ts";
import { WindowsApps } from "./system/apps/windows_apps.ts";
import { withBrowser } from "./cdp/mod.ts";
import { WindowsClipboard } from "./desktop/clipboard/windows_clipboard.ts";
import type { handlers } from "./handlers.ts";
import { Win32Input } from "./desktop/input/win32_input.ts";
import { DesktopInterlock } from "./desktop/interlock/desktop_interlock.ts";
import { heldModifiers } from "./desktop/interlock/held_modifiers.ts";
import { YieldingInput } from "./desktop/interlock/yielding_input.ts";
import { Win32Overlays } from "./desktop/overlays/win32_overlays.ts";
import { HookedPerson } from "./desktop/person/hooked_person.ts";
import { credentialManager } from "./system/credential_manager.ts";
import { isOnShare } from "./system/files.ts";
import { newFiles } from "./system/new_files.ts";
import { ReaderPool } from "./system/readers/pool.ts";
import { DenoSandbox } from "./system/sandbox/deno_sandbox.ts";
import { permittedBrowser } from "./cdp/connect/permitted_browser.ts";
import { createScraper } from "./scrape/mod.ts";
import { WindowsScreen } from "./desktop/screen/windows_screen.ts";
import { PowerShell } from "./system/shell/power_shell.ts";
import { powerShellPath } from "./system/shell/power_shell_path.ts";
import { JavaRouting } from "./accessibility/java/readers.ts";
import { ReaderProcess, startLastingReader } from "./system/readers/reader_process.ts";
import { ReaderTree } from "./accessibility/reader_tree.ts";
import { Win32Windows } from "./desktop/windows/win32_windows.ts";

export { ownVariables } from "./system/environment.ts";

/** Every port, on this Windows. `entry` is the main module's URL, from which readers start. */
export function openMachine(entry: string, options: MachineOptions): Machine {
  const { cdp, allowPrivateUrls, allowApps, denyApps } = options;
  const owned = new DisposableStack();
  let warn: ((message: string) => void) | undefined;
  const interlock = owned.use(new DesktopInterlock((message) => warn?.(message)));
  const sandbox = new DenoSandbox({
    cdp,
    shellPath: powerShellPath,
    built: Deno.build.standalone,
    isOnShare,
  });
  const pool = owned.use(new ReaderPool<typeof handlers>(entry));
  const openJava = (): typeof pool => new ReaderPool(() => new ReaderProcess(entry, "java"));
  const tree = new ReaderTree(owned.use(new JavaRouting(pool, openJava)), options);
  const apps = new WindowsApps(pool);
  const input = owned.adopt(
    new YieldingInput({
      input: new Win32Input(),
      interlock,
      held: heldModifiers,
      foreground: GetForegroundWindow,
    }),
    (held) => held.releaseAll(),
  );
  const windows = new Win32Windows({
    forceFocus: (window) =>
      tree.focusWindow(window).catch(ignoring("not_responding", "unsupported", "failed")),
  });
  const overlays = new Win32Overlays();
  const desktop = { windows, tree, input, screen: new WindowsScreen(pool, () => overlays.hide()) };
  const policy = new AppPolicy({ allow: allowApps, deny: denyApps });
  const url = cdp !== undefined && sandbox.lacks("devtools").length === 0 ? cdp : undefined;
  const { surface, browser } = owned.use(
    withBrowser(desktop, { url, readOnly: options.readOnly, ...permittedBrowser(apps, { policy, sandbox }) }),
  );
  return {
    surface,
    browser,
    pixels: desktop.screen,
    apps,
    clipboard: owned.use(
      new WindowsClipboard(pool, (paste) => startLastingReader(entry, "clipboard", paste)),
    ),
    files: newFiles,
    shell: new PowerShell(),
    secretStore: credentialManager,
    scraper: createScraper({ allowPrivate: allowPrivateUrls }),
    person: owned.use(new HookedPerson()),
    overlays,
    interlock,
    sandbox,
    onTrouble: (listener) => warn = listener,
    warm() {
      pool.warm();
      interlock.warm();
    },
    [Symbol.dispose]: () => owned.dispose(),
  };
}
