/** Completes what UI Automation has described with what the other sources know of the same controls. */
import { hasCode } from "../../../domain/errors.ts";
import type { Element, Locator } from "../../../domain/tree/element.ts";
import { roles } from "../../../domain/tree/roles.ts";
import { windowsAround } from "../core/control.ts";
import type { MessageSender } from "../core/message_sender.ts";
import type { WindowRequest } from "../core/source.ts";
import { withSender } from "../fallback/fallback.ts";
import { completeByMessages } from "./standard_controls.ts";
import { completeStripItems } from "./tool_strips.ts";

const STRIPS = roles("menu", "toolbar");

function completeUnder(element: Element, top: number, sender: MessageSender): void {
  const { role, handle: strip, children } = element;
  try {
    completeByMessages(element, sender);
    if (strip && STRIPS.has(role)) completeStripItems(children, { strip, top }, sender);
  } catch (error) {
    if (!hasCode(error, "stale")) throw error;
  }
  for (const child of children) completeUnder(child, top, sender);
}

/** Completes a window's tree in place. Returns false if its program stopped answering first. */
export function completeTree(root: Element, { window, time }: WindowRequest): boolean {
  try {
    withSender(time, (sender) => completeUnder(root, window, sender));
    return true;
  } catch (error) {
    if (!hasCode(error, "not_responding")) throw error;
    return false;
  }
}

/** Completes, in place, one element that was read by itself. `time` is in milliseconds. */
export function completeElement(element: Element, locator: Locator, time: number): void {
  withSender(time, (sender) => {
    completeByMessages(element, sender);
    const [strip] = locator.parent && STRIPS.has(locator.parent.role) ? windowsAround(locator.parent) : [];
    if (strip) completeStripItems([element], { strip, top: locator.window }, sender);
  });
}
