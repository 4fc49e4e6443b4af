import * as win from "../../../../ffi/generated/user32.ts";
import { lastError } from "../../../../ffi/library.ts";
import type { Handle } from "../../../../ffi/memory.ts";
import { DeskError } from "../../../domain/errors.ts";
import type { Point } from "../../../domain/geometry.ts";
import type { Button } from "../../../domain/input/pointer.ts";
import { toAbsolute } from "./absolute.ts";
import { EXTENDED_CODES } from "./key_codes.ts";
import type { KeyEvent } from "./key_plan.ts";

/** One `INPUT` for `SendInput`. */
export type InputEvent = Partial<win.INPUT>;

/** Mouse input that does nothing. */
export const EMPTY_EVENT: InputEvent = { type: win.INPUT_MOUSE };

const BUTTON_FLAGS = {
  left: { down: win.MOUSEEVENTF_LEFTDOWN, up: win.MOUSEEVENTF_LEFTUP },
  right: { down: win.MOUSEEVENTF_RIGHTDOWN, up: win.MOUSEEVENTF_RIGHTUP },
  middle: { down: win.MOUSEEVENTF_MIDDLEDOWN, up: win.MOUSEEVENTF_MIDDLEUP },
};

const SWAPPED = { left: "right", right: "left", middle: "middle" } as const;

/** A key event with its scan code, which browsers, games and remote desktops go by. */
export function keyEvent(event: KeyEvent, layout: Handle): InputEvent {
  const up = event.down ? 0 : win.KEYEVENTF_KEYUP;
  if ("unit" in event) {
    return { type: win.INPUT_KEYBOARD, "ki.wScan": event.unit, "ki.dwFlags": up | win.KEYEVENTF_UNICODE };
  }
  return {
    type: win.INPUT_KEYBOARD,
    "ki.wVk": event.code,
    "ki.wScan": win.MapVirtualKeyExW(event.code, win.MAPVK_VK_TO_VSC, layout),
    "ki.dwFlags": up | (EXTENDED_CODES.has(event.code) ? win.KEYEVENTF_EXTENDEDKEY : 0),
  };
}

/** A move to a pixel, by the monitors as they are now. */
export function moveEvent(point: Point): InputEvent {
  const { x, y } = toAbsolute(point, {
    x: win.GetSystemMetrics(win.SM_XVIRTUALSCREEN),
    y: win.GetSystemMetrics(win.SM_YVIRTUALSCREEN),
    width: win.GetSystemMetrics(win.SM_CXVIRTUALSCREEN),
    height: win.GetSystemMetrics(win.SM_CYVIRTUALSCREEN),
  });
  const flags = win.MOUSEEVENTF_MOVE | win.MOUSEEVENTF_ABSOLUTE | win.MOUSEEVENTF_VIRTUALDESK;
  return { type: win.INPUT_MOUSE, "mi.dx": x, "mi.dy": y, "mi.dwFlags": flags };
}

/** A button's press and release. Windows takes these for the physical buttons, and swaps them if asked to. */
export function buttonEvents(button: Button): [down: InputEvent, up: InputEvent] {
  const { down, up } = BUTTON_FLAGS[win.GetSystemMetrics(win.SM_SWAPBUTTON) ? SWAPPED[button] : button];
  return [{ type: win.INPUT_MOUSE, "mi.dwFlags": down }, { type: win.INPUT_MOUSE, "mi.dwFlags": up }];
}

/** An event for each notch, since some programs ignore an event's size. Positive is right and down. */
export function wheelEvents({ x, y }: Point): InputEvent[] {
  const turn = (flags: number, notches: number): InputEvent[] =>
    Array.from({ length: Math.abs(notches) }, () => ({
      type: win.INPUT_MOUSE,
      "mi.mouseData": Math.sign(notches) * win.WHEEL_DELTA,
      "mi.dwFlags": flags,
    }));
  return [...turn(win.MOUSEEVENTF_WHEEL, -y), ...turn(win.MOUSEEVENTF_HWHEEL, x)];
}

/** Sends events with no other input between them. Gives how many Windows took. */
export function trySend(events: readonly InputEvent[]): number {
  return events.length === 0 ? 0 : win.SendInput(events.length, win.INPUT.array(events), win.INPUT.size);
}

function isRelease(event: InputEvent): boolean {
  return ((event["ki.dwFlags"] ?? 0) & win.KEYEVENTF_KEYUP) !== 0 ||
    Object.values(BUTTON_FLAGS).some(({ up }) => (up & (event["mi.dwFlags"] ?? 0)) !== 0);
}

/** Sends events, and throws `blocked` unless Windows takes them all. */
export function send(events: readonly InputEvent[]): void {
  const taken = trySend(events);
  if (taken === events.length) return;
  const reason = `Windows took ${taken} of ${events.length} input events (error ${lastError()})`;
  if (taken > 0) trySend(events.slice(taken).filter(isRelease));
  throw new DeskError(
    "blocked",
    `${reason}. Check that the desktop is unlocked and in view, then call state.`,
  );
}
