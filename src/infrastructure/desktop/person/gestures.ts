import * as win from "../../../../ffi/generated/user32.ts";
import * as vk from "../../../../ffi/generated/virtual_keys.ts";
import type { HookEvent } from "../../../../ffi/input_hooks.ts";
import type { Handle } from "../../../../ffi/memory.ts";
import type { Gesture } from "../../../domain/input/gesture.ts";
import { type Key, type Modifier, MODIFIERS, NAMED_KEYS } from "../../../domain/input/keys.ts";
import { KEY_CODES } from "../input/key_codes.ts";
import { layoutHandleOf } from "../input/layout.ts";

const MODIFIER_KEYS: Readonly<Record<Modifier, readonly number[]>> = {
  ctrl: [vk.VK_CONTROL, vk.VK_LCONTROL, vk.VK_RCONTROL],
  alt: [vk.VK_MENU, vk.VK_LMENU, vk.VK_RMENU],
  shift: [vk.VK_SHIFT, vk.VK_LSHIFT, vk.VK_RSHIFT],
  win: [vk.VK_LWIN, vk.VK_RWIN],
};

const BUTTONS = [
  { button: "left", press: win.WM_LBUTTONDOWN, release: win.WM_LBUTTONUP },
  { button: "right", press: win.WM_RBUTTONDOWN, release: win.WM_RBUTTONUP },
  { button: "middle", press: win.WM_MBUTTONDOWN, release: win.WM_MBUTTONUP },
] as const;

function modifiersAmong(codes: readonly number[]): Modifier[] {
  return MODIFIERS.filter((name) => MODIFIER_KEYS[name].some((code) => codes.includes(code)));
}

/** A letter's or digit's virtual key is its ASCII code under every layout. A key with no character gets an empty one. */
function keyOf(code: number, window: Handle): Key {
  const named = NAMED_KEYS.find((name) => KEY_CODES[name] === code);
  if (named) return named;
  const isPlain = /[0-9A-Z]/.test(String.fromCharCode(code));
  const unit = isPlain
    ? code
    : win.MapVirtualKeyExW(code, win.MAPVK_VK_TO_CHAR, layoutHandleOf(window)) & 0xffff;
  return { char: unit ? String.fromCharCode(unit).toLowerCase() : "" };
}

/** What a hook saw, in the domain's words. Nothing for the mouse's side buttons. */
export function gestureOf({ input, held, ...addressed }: HookEvent): Gesture | undefined {
  if ("key" in input) {
    const key = modifiersAmong([input.key]).length > 0 ? undefined : keyOf(input.key, addressed.window);
    return { ...addressed, kind: "key", chord: { modifiers: modifiersAmong([...held, input.key]), key } };
  }
  const { message, ...point } = input;
  if (message === win.WM_MOUSEWHEEL || message === win.WM_MOUSEHWHEEL) return { ...addressed, kind: "wheel" };
  const { button, press } = BUTTONS.find(({ press, release }) => message === press || message === release) ??
    {};
  const kind = message === press ? "press" : "release";
  return button && { ...addressed, kind, button, point, modifiers: modifiersAmong(held) };
}
