import * as vk from "../../../../ffi/generated/virtual_keys.ts";
import type { Modifier, NamedKey } from "../../../domain/input/keys.ts";

/** The left-hand key of each modifier: the right Alt is AltGr on many layouts. */
export const MODIFIER_CODES: Readonly<Record<Modifier, number>> = {
  ctrl: vk.VK_LCONTROL,
  alt: vk.VK_LMENU,
  shift: vk.VK_LSHIFT,
  win: vk.VK_LWIN,
};

/** The virtual key of each named key. */
// deno-fmt-ignore
export const KEY_CODES: Readonly<Record<NamedKey, number>> = {
  enter: vk.VK_RETURN, tab: vk.VK_TAB, escape: vk.VK_ESCAPE, space: vk.VK_SPACE, backspace: vk.VK_BACK,
  delete: vk.VK_DELETE, insert: vk.VK_INSERT, home: vk.VK_HOME, end: vk.VK_END, pageup: vk.VK_PRIOR,
  pagedown: vk.VK_NEXT, left: vk.VK_LEFT, right: vk.VK_RIGHT, up: vk.VK_UP, down: vk.VK_DOWN,
  apps: vk.VK_APPS, printscreen: vk.VK_SNAPSHOT, pause: vk.VK_PAUSE, capslock: vk.VK_CAPITAL,
  numlock: vk.VK_NUMLOCK, scrolllock: vk.VK_SCROLL, f1: vk.VK_F1, f2: vk.VK_F2, f3: vk.VK_F3, f4: vk.VK_F4,
  f5: vk.VK_F5, f6: vk.VK_F6, f7: vk.VK_F7, f8: vk.VK_F8, f9: vk.VK_F9, f10: vk.VK_F10, f11: vk.VK_F11,
  f12: vk.VK_F12, f13: vk.VK_F13, f14: vk.VK_F14, f15: vk.VK_F15, f16: vk.VK_F16, f17: vk.VK_F17,
  f18: vk.VK_F18, f19: vk.VK_F19, f20: vk.VK_F20, f21: vk.VK_F21, f22: vk.VK_F22, f23: vk.VK_F23,
  f24: vk.VK_F24, numpad0: vk.VK_NUMPAD0, numpad1: vk.VK_NUMPAD1, numpad2: vk.VK_NUMPAD2,
  numpad3: vk.VK_NUMPAD3, numpad4: vk.VK_NUMPAD4, numpad5: vk.VK_NUMPAD5, numpad6: vk.VK_NUMPAD6,
  numpad7: vk.VK_NUMPAD7, numpad8: vk.VK_NUMPAD8, numpad9: vk.VK_NUMPAD9, add: vk.VK_ADD,
  subtract: vk.VK_SUBTRACT, multiply: vk.VK_MULTIPLY, divide: vk.VK_DIVIDE, decimal: vk.VK_DECIMAL,
  volumeup: vk.VK_VOLUME_UP, volumedown: vk.VK_VOLUME_DOWN, volumemute: vk.VK_VOLUME_MUTE,
  playpause: vk.VK_MEDIA_PLAY_PAUSE, nexttrack: vk.VK_MEDIA_NEXT_TRACK,
  previoustrack: vk.VK_MEDIA_PREV_TRACK, browserback: vk.VK_BROWSER_BACK,
  browserforward: vk.VK_BROWSER_FORWARD,
};

/**
 * Keys whose scan code has the E0 prefix. Without it an arrow is the keypad's, and with Num Lock on Windows then
 * lifts Shift around it.
 */
// deno-fmt-ignore
export const EXTENDED_CODES: ReadonlySet<number> = new Set([
  vk.VK_DELETE, vk.VK_INSERT, vk.VK_HOME, vk.VK_END, vk.VK_PRIOR, vk.VK_NEXT, vk.VK_LEFT, vk.VK_RIGHT,
  vk.VK_UP, vk.VK_DOWN, vk.VK_APPS, vk.VK_LWIN, vk.VK_SNAPSHOT, vk.VK_NUMLOCK, vk.VK_DIVIDE,
  vk.VK_VOLUME_UP, vk.VK_VOLUME_DOWN, vk.VK_VOLUME_MUTE, vk.VK_MEDIA_PLAY_PAUSE, vk.VK_MEDIA_NEXT_TRACK,
  vk.VK_MEDIA_PREV_TRACK, vk.VK_BROWSER_BACK, vk.VK_BROWSER_FORWARD,
]);

/** The punctuation keys of the US layout: the virtual key, then its character without and with Shift. */
export const US_PUNCTUATION: readonly (readonly [number, string, string])[] = [
  [vk.VK_OEM_1, ";", ":"],
  [vk.VK_OEM_2, "/", "?"],
  [vk.VK_OEM_3, "`", "~"],
  [vk.VK_OEM_4, "[", "{"],
  [vk.VK_OEM_5, "\\", "|"],
  [vk.VK_OEM_6, "]", "}"],
  [vk.VK_OEM_7, "'", '"'],
  [vk.VK_OEM_PLUS, "=", "+"],
  [vk.VK_OEM_MINUS, "-", "_"],
  [vk.VK_OEM_COMMA, ",", "<"],
  [vk.VK_OEM_PERIOD, ".", ">"],
];

/** A virtual key that Windows leaves unassigned. */
export const UNASSIGNED_CODE = 0xe8;

/** `VK_NONAME`, a virtual key that does nothing and that no keyboard has. */
export const NO_NAME_CODE = 0xfc;
