import { DeskError } from "../../domain/errors.ts";
import type { Diagnostics, WindowCapture } from "../../domain/ports/diagnostics.ts";
import type { Machine, MachineOptions } from "../../domain/ports/machine.ts";
import { listed, quote } from "../../domain/text.ts";
import { AppPolicy } from "../../domain/windows/app_policy.ts";
import type { Window } from "../../domain/windows/window.ts";
import { windowsNamed } from "../../domain/windows/window_match.ts";

/** Which window to capture, and how. */
export interface CaptureRequest extends Pick<MachineOptions, "allowApps" | "denyApps"> {
  /** A title, part of one, a program, `taskbar`, `start` or `desktop`; or the window's handle. */
  readonly window: string | number;
  readonly anonymize: boolean;
}

function titles(windows: readonly Window[]): string {
  return listed(windows.filter(({ kind }) => kind === "window").map(({ title }) => title)) || "none";
}

function windowFor(name: string | number, all: readonly Window[]): Window {
  const found = typeof name === "number"
    ? all.filter(({ handle }) => handle === name)
    : windowsNamed(name, all);
  const [window, rival] = found;
  if (!window) {
    throw new DeskError(
      "not_found",
      `No window matches ${quote(String(name))}. Open windows: ${titles(all)}`,
    );
  }
  if (rival) {
    throw new DeskError(
      "ambiguous",
      `${quote(String(name))} matches several windows. Give a whole title, or close the others: ${
        titles(found)
      }`,
    );
  }
  if (window.placement === "minimized") {
    throw new DeskError(
      "invalid",
      `${quote(window.title)} is minimized, so it shows nothing. Restore it first.`,
    );
  }
  return window;
}

/** Captures a window of an allowed program. It gives no input, and leaves the focus where it is. */
export async function captureWindow(
  { machine, diagnostics }: { machine: Machine; diagnostics: Diagnostics },
  { window, anonymize, allowApps, denyApps }: CaptureRequest,
  signal?: AbortSignal,
): Promise<WindowCapture> {
  const policy = new AppPolicy({ allow: allowApps, deny: denyApps });
  const all = (await machine.surface.windows.list())
    .filter((window) => window.kind !== "tab" && policy.shows(window));
  return await diagnostics.capture(windowFor(window, all), { anonymize }, signal);
}
