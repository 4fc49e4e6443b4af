import { formatRect, pointIn } from "../../domain/geometry.ts";
import type { Diagnostics } from "../../domain/ports/diagnostics.ts";
import type { Machine } from "../../domain/ports/machine.ts";
import { count } from "../../domain/text.ts";
import { VERSION } from "../version.ts";
import { type Check, CHECK_SECONDS } from "./finding.ts";

/** The remedy for what only a change to Deskhand can mend. */
export const REPORT = "Report it, with all of this output.";

const SIGN_IN = "Run Deskhand in a signed-in, unlocked session: not as a service, and not over SSH.";

/** The checks that need no window. None names another program's window, so that the output can be shared. */
export function systemChecks(
  { surface: { windows }, interlock }: Machine,
  diagnostics: Diagnostics,
): Check[] {
  return [{
    name: "Deskhand",
    remedy: REPORT,
    run: () =>
      `${VERSION}, ${Deno.build.standalone ? "executable" : "script"}, Deno ${Deno.version.deno} for ` +
      `${Deno.build.arch}; Windows ${diagnostics.circumstances().windows}`,
  }, {
    name: "Session",
    remedy: SIGN_IN,
    async run() {
      windows.checkReachable();
      return `Unlocked, with ${count((await windows.list()).length, "window")}`;
    },
  }, {
    name: "Elevation",
    remedy: REPORT,
    run: () =>
      diagnostics.circumstances().elevated
        ? {
          status: "warn",
          detail: "Running as administrator, and so would a model's commands",
          remedy:
            "Start the client without administrator rights, unless it must operate programs that have them.",
        }
        : "Not elevated: programs that run as administrator are out of reach",
  }, {
    name: "Package",
    remedy: REPORT,
    run() {
      const name = diagnostics.privateStore();
      return name === undefined ? "Not started from a packaged app" : {
        status: "warn",
        detail:
          `Inside the package ${name}: other programs do not see new AppData files or most HKCU changes`,
        remedy:
          "For such changes, start Deskhand with --http from a terminal of your own, and connect to that.",
      };
    },
  }, {
    name: "DPI",
    remedy: "Clear the high DPI override under Properties > Compatibility of the executable.",
    run() {
      if (diagnostics.circumstances().dpiAware) return "Aware per monitor: points are physical pixels";
      throw new Error("Windows scales this process's coordinates, so clicks would miss");
    },
  }, {
    name: "Monitors",
    remedy: `Connect a display. ${SIGN_IN}`,
    run() {
      const found = windows.monitors().map(({ bounds }, at) =>
        `${at + 1} ${formatRect(bounds)} at ${diagnostics.scaleAt(pointIn(bounds))}%`
      );
      if (found.length === 0) throw new Error("There is none");
      return found.join("; ");
    },
  }, {
    name: "Java",
    remedy: REPORT,
    async run() {
      const bridges = (await windows.list()).flatMap((window) => diagnostics.hasAccessBridge(window) ?? []);
      const off = bridges.filter((on) => !on).length;
      if (bridges.length === 0) {
        return { status: "skip", detail: "No Java window is open. One needs jabswitch -enable" };
      }
      return off === 0 ? "The Access Bridge is on" : {
        status: "warn",
        detail: `${count(off, "Java window")} cannot be read, because the Access Bridge is off`,
        remedy: "Run jabswitch -enable from the bin folder of a Java runtime, and restart the program.",
      };
    },
  }, {
    name: "Pause",
    remedy: "Press Ctrl+Alt+Shift+Backspace to let actions go on.",
    run() {
      if (interlock.paused()) throw new Error("The stop chord has paused every Deskhand on this desktop");
      return "Not paused";
    },
  }];
}

/** Whether PowerShell runs a script and gives back its text intact. `on` says whether the shell tool is. */
export function shellCheck({ shell }: Machine, diagnostics: Diagnostics, on: boolean): Check {
  const sample = "Straße Київ";
  return {
    name: "PowerShell",
    remedy:
      "Install PowerShell 7 (winget install Microsoft.PowerShell) or have your security software allow it. " +
      "To do without, give --exclude-tools shell.",
    async run(signal) {
      if (!on) return { status: "skip", detail: "The shell tool is off" };
      const command = `"$($PSVersionTable.PSVersion) at $PSHOME|${sample}"`;
      const { output, errors, exitCode } = await shell.run({ command, seconds: CHECK_SECONDS - 5 }, signal);
      const path = diagnostics.circumstances().powerShell;
      if (exitCode === 0 && output.trim().endsWith(sample)) return output.trim().replace(/\|.*/, "");
      const said = JSON.stringify((errors || output).trim().slice(0, 200));
      throw new Error(
        `${path} ${exitCode === undefined ? "did not end" : `ended with ${exitCode}`}, saying ${said}`,
      );
    },
  };
}
