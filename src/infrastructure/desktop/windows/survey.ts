import {
  DWM_CLOAKED_INHERITED,
  DWM_CLOAKED_SHELL,
  DwmGetWindowAttribute,
  DWMWA_CLOAKED,
} from "../../../../ffi/generated/dwmapi.ts";
import { GetConsoleWindow } from "../../../../ffi/generated/kernel32.ts";
import * as win from "../../../../ffi/generated/user32.ts";
import { fromWide, type Handle } from "../../../../ffi/memory.ts";
import { NO_AREA } from "../../../domain/geometry.ts";
import { visibleBounds } from "./bounds.ts";
import { markClient } from "./client.ts";
import { throughGhosts } from "./ghosts.ts";
import { ancestors, programOf } from "../../system/processes/process_info.ts";
import { APP_FRAME, CORE_WINDOW, type NativeWindow } from "./native_window.ts";

/** What does not change while a window lives. */
interface Identity {
  readonly className: string;
  readonly thread: number;
  /** The process that made the window. `pid` differs from it for a Store app's frame. */
  readonly creator: number;
  readonly pid: number;
  readonly program: string;
}

/** A chain of owners can be made to loop. */
const MOST_OWNERS = 32;

/** The value of the shell's undocumented `ApplicationViewCloakType` for an app on another virtual desktop. */
const CLOAKED_ELSEWHERE = 2;

const text = new Uint16Array(1024);
const alpha = new Uint8Array(1);
const cloak = new Uint32Array(1);

/** The top-level windows of the class, those that `EnumWindows` leaves out included. */
function windowsOfClass(className: string): Handle[] {
  const found: Handle[] = [];
  // The order can change under the search and lead it in a circle.
  for (let next = 0; (next = win.FindWindowExW(0, next, className, null)) && !found.includes(next);) {
    found.push(next);
  }
  return found;
}

function topLevelWindows(foreground: Handle): Handle[] {
  const ordinary = new Set<Handle>();
  win.EnumWindows((handle) => (ordinary.add(handle), true), 0);
  // Start, flyouts and at times the taskbar lie in bands above the one that EnumWindows covers.
  const above = [foreground, ...windowsOfClass(CORE_WINDOW), ...windowsOfClass("Shell_TrayWnd")];
  return [...new Set(above.filter((handle) => handle && !ordinary.has(handle))), ...ordinary];
}

/** The name of a window's class. */
export function classOf(window: Handle): string {
  return fromWide(text, win.GetClassNameW(window, text, text.length));
}

function titleOf(window: Handle): string {
  // Unlike GetWindowText, this never sends a message.
  return fromWide(text, win.InternalGetWindowText(window, text, text.length)).toWellFormed();
}

function ownersOf(window: Handle): Handle[] {
  const owners: Handle[] = [];
  for (let next = window; (next = win.GetWindow(next, win.GW_OWNER)) && owners.length < MOST_OWNERS;) {
    owners.push(next);
  }
  return owners;
}

function threadWindowOf(thread: number): Handle {
  const info = win.GUITHREADINFO.create({ cbSize: win.GUITHREADINFO.size });
  win.GetGUIThreadInfo(thread, info);
  const { hwndMenuOwner, hwndActive } = win.GUITHREADINFO.read(info);
  return win.GetAncestor(hwndMenuOwner || hwndActive, win.GA_ROOT);
}

function cloakOf(window: Handle): number {
  cloak[0] = 0;
  DwmGetWindowAttribute(window, DWMWA_CLOAKED, cloak, cloak.byteLength);
  return cloak[0];
}

function whyUnseen(window: Handle, className: string, extendedStyle: number): NativeWindow["unseen"] {
  const layer = extendedStyle & win.WS_EX_LAYERED ? win.GetLayeredWindowAttributes(window, alpha) : undefined;
  if (layer && layer.pdwFlags & win.LWA_ALPHA && alpha[0] === 0) return "hidden";
  const own = cloakOf(window);
  if (own === 0) return undefined;
  // A dialog inherits its cloak, as when its owner is on another virtual desktop.
  const cause = own === DWM_CLOAKED_INHERITED ? cloakOf(win.GetAncestor(window, win.GA_ROOTOWNER)) : own;
  if (cause !== DWM_CLOAKED_SHELL) return "hidden";
  // The shell also cloaks the frames of closed and suspended apps. The documented way to tell waits on Explorer.
  const isLeftOver = className === APP_FRAME &&
    win.GetPropW(window, "ApplicationViewCloakType") !== CLOAKED_ELSEWHERE;
  return isLeftOver ? "hidden" : "otherDesktop";
}

/** The process of the app in a frame. While it is minimised, its window is a top-level one of the same title. */
function appIn(frame: Handle): number {
  const app = win.FindWindowExW(frame, 0, CORE_WINDOW, null) ||
    windowsOfClass(CORE_WINDOW).find((window) => titleOf(frame) && titleOf(window) === titleOf(frame));
  return app ? win.GetWindowThreadProcessId(app).lpdwProcessId : 0;
}

/**
 * A terminal gives each of its consoles an invisible window, which counts as the console's first program's and is
 * owned by the terminal's. That finds it even where the client has left the server no console.
 */
function consoleHostsOf(ancestors: ReadonlyMap<number, string>): Handle[] {
  const own = GetConsoleWindow();
  const invisible = windowsOfClass("PseudoConsoleWindow");
  const hosts = invisible
    .filter((window) => window === own || ancestors.has(win.GetWindowThreadProcessId(window).lpdwProcessId))
    .map((window) => ownersOf(window).at(-1) ?? 0);
  return own && !invisible.includes(own) && win.IsWindowVisible(own) ? [own, ...hosts] : hosts;
}

/** Looks at the top-level windows without sending any of them a message. */
export class Survey {
  #known = new Map<Handle, Identity>();
  #ancestors?: ReadonlyMap<number, string>;

  /** The visible ones, topmost first. */
  take(): readonly NativeWindow[] {
    const foreground = win.GetForegroundWindow();
    const known = new Map<Handle, Identity>();
    const natives = topLevelWindows(foreground).filter(win.IsWindowVisible).flatMap(
      (handle): NativeWindow[] => {
        const identity = this.#identify(handle);
        if (!identity) return [];
        known.set(handle, identity);
        const { className, thread, pid, program } = identity;
        const style = win.GetWindowLongW(handle, win.GWL_STYLE);
        const extendedStyle = win.GetWindowLongW(handle, win.GWL_EXSTYLE);
        const placement = style & win.WS_MINIMIZE
          ? "minimized"
          : style & win.WS_MAXIMIZE
          ? "maximized"
          : "normal";
        const isCaptioned = (style & win.WS_CAPTION) === win.WS_CAPTION;
        return [{
          ...{ handle, className, thread, pid, program, style, extendedStyle, placement },
          title: titleOf(handle),
          bounds: placement === "minimized" ? NO_AREA : visibleBounds(handle),
          focused: handle === foreground && placement !== "minimized",
          disabled: (style & win.WS_DISABLED) !== 0,
          hung: win.IsHungAppWindow(handle),
          owners: ownersOf(handle),
          threadWindow: isCaptioned ? undefined : threadWindowOf(thread),
          unseen: whyUnseen(handle, className, extendedStyle),
          // Windows 11's Notepad, and not the classic one of the same class.
          dropsFastKeys: className === "Notepad" &&
            win.FindWindowExW(handle, 0, "NotepadTextBox", null) !== 0,
          keptFromPictures: !!win.GetWindowDisplayAffinity(handle),
          hasIcons: /^(Progman|WorkerW)$/.test(className) &&
            win.FindWindowExW(handle, 0, "SHELLDLL_DefView", null) !== 0,
        }];
      },
    );
    this.#known = known;
    const lineage = this.#ancestors ??= ancestors();
    return throughGhosts(
      markClient(natives, { ancestors: lineage, consoleHosts: consoleHostsOf(lineage) }),
    );
  }

  #identify(handle: Handle): Identity | undefined {
    const { result: thread, lpdwProcessId: creator } = win.GetWindowThreadProcessId(handle);
    if (!thread) return undefined;
    const earlier = this.#known.get(handle);
    const known = earlier?.thread === thread && earlier.creator === creator ? earlier : undefined;
    if (known && known.className !== APP_FRAME) return known;
    const className = known?.className ?? classOf(handle);
    // A frame appears before its app does, and may be used again for another.
    const pid = (className === APP_FRAME && appIn(handle)) || known?.pid || creator;
    return known?.pid === pid ? known : { className, thread, creator, pid, program: programOf(pid) };
  }
}
