/** Windows Forms before .NET 8, most of which reaches UI Automation only through Windows' MSAA proxy. */
import type { IUIAutomationElement } from "../../../../../ffi/generated/uia.ts";
import { UIA_ProviderDescriptionPropertyId } from "../../../../../ffi/generated/uia_ids.ts";
import { windowId } from "../../core/control.ts";
import { ExpiringMap } from "../../core/expiring_map.ts";
import { attempt } from "../../core/failures.ts";
import { MessageSender } from "../../core/message_sender.ts";
import { formsControlOf } from "../../msaa/windows_forms.ts";
import { hasQuirk } from "../quirks.ts";
import type { UiaContext } from "./context.ts";
import type { NativeElement } from "./decode.ts";

/** Milliseconds that a control gets to say what it is. */
const ANSWER_MS = 1_500;

const bridgedWindows = new ExpiringMap<boolean>(600_000);
const leftToMsaa = new ExpiringMap<true>(600_000);

function isBridged(window: number, element: () => IUIAutomationElement): boolean {
  const known = bridgedWindows.get(window);
  if (known !== undefined) return known;
  const providers = attempt(() => element().GetCurrentPropertyValue(UIA_ProviderDescriptionPropertyId));
  const bridged = typeof providers === "string" && providers.includes("MSAA Proxy");
  bridgedWindows.set(window, bridged);
  return bridged;
}

/** Whether the call's window has no provider of its own. */
export function isWindowBridged(uia: UiaContext): boolean {
  return isBridged(uia.window, () => uia.root().native);
}

function isBetterInMsaa(uia: UiaContext, node: NativeElement, window: number): boolean {
  const { role } = node.element;
  if (role === "datagrid" && !isWindowBridged(uia)) return false;
  using sender = new MessageSender(ANSWER_MS);
  const control = formsControlOf(window, sender);
  if (control === "CheckedListBox") return isBridged(window, () => node.native);
  return control === "DataGridView" || (control === "PropertyGridView" && !node.grid);
}

/** Makes a control that MSAA is to describe an empty pane, which is not looked into and which the merge then fills. */
export function leaveToMsaa(uia: UiaContext, node: NativeElement): void {
  const { element } = node;
  if (element.handle === undefined || !hasQuirk(node, "oldOnesLeftToMsaa")) return;
  if (!isBetterInMsaa(uia, node, element.handle)) return;
  Object.assign(element, {
    id: windowId(element.handle),
    role: "pane",
    abilities: undefined,
    scroll: undefined,
  });
  Object.assign(node, { grid: undefined, isLeftToMsaa: true });
  leftToMsaa.set(element.handle, true);
}

/** Whether an earlier read has left the window to MSAA. */
export function wasLeftToMsaa(window: number): boolean {
  return leftToMsaa.get(window) ?? false;
}
