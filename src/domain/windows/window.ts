import type { Rect } from "../geometry.ts";

/** A top-level window, or a browser tab. */
export interface Window {
  /** The window handle. Tabs have negative numbers. */
  readonly handle: number;
  /**
   * A `popup` is a menu, drop-down, tooltip or flyout: it takes no focus and raising its owner closes it.
   * A dialog is a `window` with an owner. A `child` is a document window inside its owner, and is in no list of windows.
   */
  readonly kind: "window" | "popup" | "child" | "taskbar" | "start" | "desktop" | "tab";
  readonly title: string;
  /** The executable's file name, such as `notepad.exe`; for a Store app, the app's and not its frame's. */
  readonly program: string;
  readonly pid: number;
  readonly className: string;
  /** The visible frame. A tab's bounds are its viewport, at (0,0). */
  readonly bounds: Rect;
  readonly placement: "normal" | "minimized" | "maximized";
  /** The nearest listed window that this one belongs to. A popup with no owner gets its thread's window. */
  readonly owner?: number;
  /** Whether it is the foreground window. */
  readonly focused: boolean;
  /** Whether it refuses input, as it does while its modal dialog is open. */
  readonly disabled?: boolean;
  /** Whether the system already knows that it does not respond. */
  readonly hung?: boolean;
  readonly otherDesktop?: boolean;
  /** Present if it can be neither resized nor minimised: whether it has a title bar at all. */
  readonly frame?: "fixed" | "none";
  /** Whether it loses and repeats characters that are typed faster than a person could. */
  readonly dropsFastKeys?: boolean;
  /** Whether its program keeps it out of pictures, which then show black or what lies behind it. */
  readonly keptFromPictures?: boolean;
  /** Whether it belongs to the program that started this server. */
  readonly client?: boolean;
  /** A tab's address. */
  readonly url?: string;
}

/** A screen's place on the virtual screen. */
export interface Monitor {
  readonly bounds: Rect;
  readonly primary: boolean;
}

/** The window and its owners, nearest first. */
export function ownerChain(window: Window, all: readonly Window[]): Window[] {
  const chain = [window];
  for (const { owner } of chain) {
    const next = withHandle(all, owner);
    if (next && !chain.includes(next)) chain.push(next);
  }
  return chain;
}

/** The window, then its dialogs and popups at any depth, each after its owner. */
export function familyOf(window: Window, all: readonly Window[]): Window[] {
  const family = [window];
  for (const { handle } of family) {
    family.push(...all.filter((other) => other.owner === handle && !family.includes(other)).reverse());
  }
  return family;
}

/** The modal dialog that keeps `window` from taking input. */
export function blockerOf(window: Window, all: readonly Window[]): Window | undefined {
  if (!window.disabled) return undefined;
  // Swing lets the main window own a dialog that another of its dialogs has opened.
  const holders = ownerChain(window, all).filter(({ disabled }) => disabled);
  return holders.flatMap((holder) => familyOf(holder, all).reverse())
    .find((other) => other.kind !== "popup" && !other.disabled);
}

/** The window that holds the keyboard for `window`: itself, or a popup's owner. */
export function hostOf(window: Window, all: readonly Window[]): Window {
  return ownerChain(window, all).find(({ kind }) => kind !== "popup") ?? window;
}

/** The window that has this handle. */
export function withHandle(windows: readonly Window[], handle: number | undefined): Window | undefined {
  return windows.find((window) => window.handle === handle);
}
