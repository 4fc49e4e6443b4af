import * as win from "../../../../ffi/generated/user32.ts";
import { hasArea } from "../../../domain/geometry.ts";
import type { Window } from "../../../domain/windows/window.ts";
import { GHOST } from "./ghosts.ts";
import { CORE_WINDOW, type NativeWindow } from "./native_window.ts";

type Verdict = Window["kind"] | "unlisted";

/** Classes that settle what a window is. */
const KIND_BY_CLASS: ReadonlyMap<string, Verdict> = new Map([
  ["Shell_TrayWnd", "taskbar"],
  ["Shell_SecondaryTrayWnd", "taskbar"],
  ["#32768", "popup"], // A menu.
  ["ComboLBox", "popup"],
  ["tooltips_class32", "popup"],
  ["Auto-Suggest Dropdown", "popup"],
  ["Xaml_WindowedPopupClass", "popup"], // These two have a title although they are popups.
  ["Microsoft.UI.Content.PopupWindowSiteBridge", "popup"],
  [GHOST, "unlisted"],
  ["SysShadow", "unlisted"], // Shadows and glows around other windows.
  ["MSO_BORDEREFFECT_WINDOW_CLASS", "unlisted"],
  ["VisualStudioGlowWindow", "unlisted"],
  ["EdgeUiInputTopWndClass", "unlisted"], // Invisible strips that catch swipes from the screen's edge.
  ["EdgeUiInputWndClass", "unlisted"],
]);

/** The programs that draw Start and its search, which takes the focus from it. */
const START_PROGRAM = /^(StartMenuExperienceHost|SearchHost|SearchApp|SearchUI)\.exe$/i;

function hostOf(popup: NativeWindow, hosts: readonly NativeWindow[]): number | undefined {
  const host = hosts.find(({ handle }) => handle === popup.threadWindow) ??
    hosts.find(({ thread }) => thread === popup.thread);
  return host?.handle;
}

function looksLikePopup(window: NativeWindow, all: readonly NativeWindow[]): boolean {
  const { style, extendedStyle } = window;
  const isFramed = (style & win.WS_CAPTION) === win.WS_CAPTION || (style & win.WS_THICKFRAME) !== 0;
  if (isFramed || window.placement !== "normal") return false;
  // One that is made never to be activated still comes to the foreground when a field in it is given the focus.
  if (
    window.focused && (window.title || !(extendedStyle & win.WS_EX_NOACTIVATE) || window.owners.length === 0)
  ) {
    return false;
  }
  // A borderless dialog gives itself away by disabling its owner.
  if (all.some(({ handle, disabled }) => disabled && handle === window.owners[0])) return false;
  if (extendedStyle & win.WS_EX_APPWINDOW) return false;
  if (extendedStyle & (win.WS_EX_NOACTIVATE | win.WS_EX_TOOLWINDOW)) return true;
  if (window.title || style & win.WS_SYSMENU) return false;
  if (all.some(({ handle, bounds }) => hasArea(bounds) && window.owners.includes(handle))) return true;
  // A hidden owner keeps a window off the taskbar. A drop-down that has one is also on top of all others.
  return window.owners.length > 0 && (extendedStyle & win.WS_EX_TOPMOST) !== 0 &&
    all.some((other) => other !== window && other.thread === window.thread && hasArea(other.bounds));
}

function judge(window: NativeWindow, all: readonly NativeWindow[]): Verdict {
  const { bounds, className, unseen } = window;
  if (unseen === "hidden") return "unlisted";
  if (window.placement !== "minimized" && (bounds.width <= 1 || bounds.height <= 1)) return "unlisted";
  if (className === "Progman" || className === "WorkerW") {
    // The icons move from Progman to a WorkerW when the wallpaper changes.
    const isDesktop = window.hasIcons || (className === "Progman" && !all.some(({ hasIcons }) => hasIcons));
    return isDesktop ? "desktop" : "unlisted";
  }
  if (className === CORE_WINDOW) {
    // These are never closed, only cloaked.
    if (unseen) return "unlisted";
    return START_PROGRAM.test(window.program) ? "start" : "window";
  }
  const kind = KIND_BY_CLASS.get(className) ?? (looksLikePopup(window, all) ? "popup" : "window");
  return unseen && kind !== "window" ? "unlisted" : kind;
}

function frameOf({ style, className }: NativeWindow): Window["frame"] {
  if (style & (win.WS_THICKFRAME | win.WS_MINIMIZEBOX) || className === CORE_WINDOW) return undefined;
  return (style & win.WS_CAPTION) === win.WS_CAPTION ? "fixed" : "none";
}

function isClickThrough({ extendedStyle }: NativeWindow): boolean {
  return (extendedStyle & win.WS_EX_LAYERED) !== 0 && (extendedStyle & win.WS_EX_TRANSPARENT) !== 0;
}

/** The windows that a person would count as such, each with its kind and its nearest listed owner. */
export function classify(natives: readonly NativeWindow[]): Window[] {
  const judged = natives.flatMap((native) => {
    const kind = judge(native, natives);
    return kind === "unlisted" ? [] : [{ native, kind }];
  });
  const hosts = judged.flatMap(({ native, kind }) => kind === "popup" ? [] : [native]);
  const listed = new Set(judged.map(({ native }) => native.handle));
  return judged.flatMap(({ native, kind }) => {
    const { handle, title, program, pid, className, bounds, placement } = native;
    // A tooltip that has been activated passes no keys on, so it counts as if no window were in front.
    const focused = native.focused && !className.includes("tooltips_class32");
    const owner = native.owners.find((owner) => listed.has(owner)) ??
      (kind === "popup" ? hostOf(native, hosts) : undefined);
    const frame = frameOf(native);
    // What lets clicks through and belongs to no window is an overlay, such as a graphics driver's.
    if (owner === undefined && !focused && isClickThrough(native)) return [];
    return [{
      ...{ handle, kind, title, program, pid, className, bounds, placement, focused },
      ...owner !== undefined && { owner },
      ...native.disabled && { disabled: true },
      ...native.hung && { hung: true },
      ...native.unseen && { otherDesktop: true },
      ...frame && { frame },
      ...native.dropsFastKeys && { dropsFastKeys: true },
      ...native.keptFromPictures && { keptFromPictures: true },
      ...native.client && { client: true },
    }];
  });
}
