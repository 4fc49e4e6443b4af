/** Finds what has the keyboard. The bridge's own request for that keeps an object that cannot be released. */
import { hasCode } from "../../../domain/errors.ts";
import type { Located, Locator } from "../../../domain/tree/element.ts";
import { roles } from "../../../domain/tree/roles.ts";
import { focusedIn } from "../fallback/fallback.ts";
import type { Bridge } from "./bridge/bridge.ts";
import { locateSame } from "./locate.ts";
import { scanWindow } from "./scan.ts";

/** Controls that keep the keyboard for themselves, where others pass it to a field, an item or a cell. */
const SIMPLE = roles("button", "checkbox", "radiobutton", "slider", "edit");

let lastAsked: Locator | undefined;

/** Takes note that the element has been asked to take the keyboard. */
export function noteFocusRequest(locator: Locator): void {
  lastAsked = SIMPLE.has(locator.role) ? locator : undefined;
}

/** The control that was last asked to take the keyboard, if it has it. That spares a read of the window. */
function lastAskedIfFocused(bridge: Bridge): Located | undefined {
  const locator = lastAsked;
  lastAsked = undefined;
  if (locator?.window !== bridge.window) return undefined;
  try {
    const { element } = locateSame(bridge, locator);
    return element.focused ? { element, locator } : undefined;
  } catch (error) {
    if (!hasCode(error, "stale")) throw error;
  }
}

/** The element that has the keyboard in the bridge's window. */
export function focusedComponent(bridge: Bridge): Located | undefined {
  return lastAskedIfFocused(bridge) ??
    focusedIn(scanWindow(bridge, { extent: "changed" }).root, bridge.window);
}
