import { ERROR_ACCESS_DENIED } from "../../../../ffi/generated/kernel32.ts";
import * as win from "../../../../ffi/generated/user32.ts";
import { lastError } from "../../../../ffi/library.ts";
import type { Handle } from "../../../../ffi/memory.ts";
import { DeskError } from "../../../domain/errors.ts";
import type { Point, Rect } from "../../../domain/geometry.ts";
import type { WindowSystem } from "../../../domain/ports/window_system.ts";
import { poll } from "../../../domain/time.ts";
import { hostOf, type Monitor, type Window, withHandle } from "../../../domain/windows/window.ts";
import { becomeDpiAware } from "../../system/dpi.ts";
import { EMPTY_EVENT, trySend } from "../input/events.ts";
import { listMonitors, outerBounds, visibleBounds } from "./bounds.ts";
import { classify } from "./classify.ts";
import { ExitCodes } from "./exit_codes.ts";
import { frozenBehind, GHOST } from "./ghosts.ts";
import { activateMdiChild, mdiChildrenOf, originFor } from "./mdi.ts";
import { checkNotElevated, checkUnlocked, elevated } from "./reachable.ts";
import { classOf, Survey } from "./survey.ts";

/** Milliseconds for a program to leave the minimised or maximised state. */
const RESTORE_TIME = 1000;

/** Milliseconds for a window to become the foreground one once Windows has agreed to it. */
const FOCUS_TIME = 500;

const HWND_TOP = 0;

const SHOW_COMMANDS = { minimized: win.SW_MINIMIZE, maximized: win.SW_MAXIMIZE };

async function comesTrue(condition: () => boolean, milliseconds: number): Promise<boolean> {
  const { signal } = new AbortController();
  return await poll(() => Promise.resolve(condition()), { milliseconds, signal }) ?? false;
}

/** Whether the window left the state in time, if it was in it. */
function leave(isInState: (window: Handle) => boolean, window: Handle): Promise<boolean> {
  if (isInState(window)) win.ShowWindowAsync(window, win.SW_RESTORE);
  return comesTrue(() => !isInState(window), RESTORE_TIME);
}

/** A window that was maximised before it was minimised is restored to that first. */
async function restore(window: Handle): Promise<boolean> {
  return await leave(win.IsIconic, window) && await leave(win.IsZoomed, window);
}

/** What {@link Win32Windows} needs from elsewhere. */
export interface Win32WindowsOptions {
  /** The last resort when Windows refuses the foreground: UI Automation's `SetFocus`, in a reader. */
  readonly forceFocus?: (window: Window) => Promise<unknown>;
}

/** Top-level windows, by calls that never wait on the program that owns one. */
export class Win32Windows implements WindowSystem {
  readonly #survey = new Survey();
  readonly #exitCodes = new ExitCodes();
  readonly #options: Win32WindowsOptions;

  constructor(options: Win32WindowsOptions = {}) {
    this.#options = options;
  }

  list(): Promise<Window[]> {
    becomeDpiAware();
    const windows = classify(this.#survey.take());
    this.#exitCodes.watch(new Set(windows.map(({ pid }) => pid)));
    return Promise.resolve(windows);
  }

  childrenOf(frame: Window): Window[] {
    return mdiChildrenOf(frame);
  }

  exitCodeOf(pid: number): number | undefined {
    return this.#exitCodes.of(pid);
  }

  monitors(): Monitor[] {
    becomeDpiAware();
    return listMonitors();
  }

  at(point: Point): Promise<number | undefined> {
    becomeDpiAware();
    const handle = win.GetAncestor(win.WindowFromPoint(point), win.GA_ROOT);
    const all = classOf(handle) === GHOST ? this.#survey.take() : [];
    const ghost = all.find((native) => native.handle === handle);
    return Promise.resolve((ghost && frozenBehind(ghost, all)?.handle) ?? (handle || undefined));
  }

  async hasFocus(window: Window): Promise<boolean> {
    const foreground = win.GetForegroundWindow();
    if (foreground === window.handle) return true;
    if (!foreground || window.kind === "taskbar") return false;
    if (window.kind === "window") return await this.#hasPopupInFront(window, foreground);
    // A popup gets its keys through its program's active window; Start and the desktop are several windows each.
    const active = (await this.list()).find(({ focused }) => focused);
    if (window.kind !== "popup") return active?.kind === window.kind;
    return foreground === window.owner ||
      win.GetWindowThreadProcessId(foreground).lpdwProcessId === window.pid;
  }

  async focus(window: Window): Promise<boolean> {
    const { handle } = window;
    // Raising a popup, or anything under it, would close it.
    if (window.kind === "popup") return await this.hasFocus(window);
    if (!await leave(win.IsIconic, handle)) return false;
    if (window.kind === "child") return activateMdiChild(handle);
    if (await this.hasFocus(window)) return true;
    if (!await this.#activate(window)) return false;
    // The focus and the order of windows are separate, and people who have the focus follow the pointer part them.
    const inPlace = win.SWP_NOMOVE | win.SWP_NOSIZE | win.SWP_NOACTIVATE;
    if (window.kind === "window") {
      win.SetWindowPos(handle, HWND_TOP, 0, 0, 0, 0, inPlace | win.SWP_ASYNCWINDOWPOS);
    }
    return true;
  }

  async place(window: Window, placement: Window["placement"]): Promise<void> {
    checkNotElevated(window);
    if (placement === "normal") await restore(window.handle);
    else win.ShowWindowAsync(window.handle, SHOW_COMMANDS[placement]);
  }

  async move(window: Window, { x, y, width, height }: Rect): Promise<void> {
    const { handle } = window;
    becomeDpiAware();
    checkNotElevated(window);
    if (!await restore(handle)) {
      throw new DeskError(
        "not_responding",
        "The window could not be restored in order to move it. Wait and try again.",
      );
    }
    const outer = outerBounds(handle);
    const seen = window.kind === "child" ? outer : visibleBounds(handle);
    const origin = originFor(handle);
    win.SetWindowPos(
      handle,
      0,
      x + outer.x - seen.x - origin.x,
      y + outer.y - seen.y - origin.y,
      width + outer.width - seen.width,
      height + outer.height - seen.height,
      win.SWP_ASYNCWINDOWPOS | win.SWP_NOACTIVATE | win.SWP_NOZORDER | win.SWP_NOOWNERZORDER,
    );
  }

  close(window: Window): Promise<void> {
    const posted = win.PostMessageW(window.handle, win.WM_SYSCOMMAND, win.SC_CLOSE, 0);
    return !posted && lastError() === ERROR_ACCESS_DENIED
      ? Promise.reject(elevated(window))
      : Promise.resolve();
  }

  checkReachable(window?: Window): void {
    checkUnlocked();
    if (window) checkNotElevated(window);
  }

  /** A popup that holds a field becomes the foreground window when that field takes the keyboard. */
  async #hasPopupInFront({ handle, pid }: Window, foreground: Handle): Promise<boolean> {
    if (win.GetWindowThreadProcessId(foreground).lpdwProcessId !== pid) return false;
    const all = await this.list();
    const front = withHandle(all, foreground);
    return front?.kind === "popup" && front.focused && hostOf(front, all).handle === handle;
  }

  async #activate(window: Window): Promise<boolean> {
    const { handle } = window;
    const arrives = (): Promise<boolean> => comesTrue(() => win.GetForegroundWindow() === handle, FOCUS_TIME);
    if (win.SetForegroundWindow(handle) && await arrives()) return true;
    // The process that gave the latest input may set the foreground. A tap of Alt would do too, but opens menus.
    trySend([EMPTY_EVENT]);
    if (win.SetForegroundWindow(handle) && await arrives()) return true;
    // Its failure means only that the window still has no focus, which is the answer.
    await this.#options.forceFocus?.(window).catch(() => {});
    return await arrives() || await this.hasFocus(window);
  }
}
