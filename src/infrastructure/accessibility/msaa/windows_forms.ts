/** Recognises the controls of Windows Forms that older versions describe better to MSAA than to UI Automation. */
import { LBS_OWNERDRAWFIXED, LBS_WANTKEYBOARDINPUT } from "../../../../ffi/generated/comctl32.ts";
import * as acc from "../../../../ffi/generated/oleacc.ts";
import { ExpiringMap } from "../core/expiring_map.ts";
import type { MessageSender } from "../core/message_sender.ts";
import { captionOf, classOf, styleOf } from "../messages/facts.ts";
import { accessibleIn, clientOf, optional, systemRoleOf } from "./accessible.ts";

/** A control, by the name of its class in Windows Forms. */
export type FormsControl = "CheckedListBox" | "DataGridView" | "PropertyGridView";

const CHECKED_LIST_STYLES = LBS_OWNERDRAWFIXED | LBS_WANTKEYBOARDINPUT;

const knownGrids = new ExpiringMap<boolean>(60_000);

/** Of all tables, only a `DataGridView` gives a group as its selection, even when nothing is selected. */
function isDataGridView(window: number, sender: MessageSender): boolean {
  const known = knownGrids.get(window);
  if (known !== undefined) return known;
  const table = clientOf(window, sender);
  const selection = table && systemRoleOf(table) === acc.ROLE_SYSTEM_TABLE &&
    accessibleIn(optional(() => table.object.get_accSelection()), table.object, sender);
  const isGrid = !!selection && systemRoleOf(selection) === acc.ROLE_SYSTEM_GROUPING;
  knownGrids.set(window, isGrid);
  return isGrid;
}

/** Which of them the window is, if any. */
export function formsControlOf(window: number, sender: MessageSender): FormsControl | undefined {
  const base = /^WindowsForms\d+\.([^.]+)/.exec(classOf(window))?.[1]?.toLowerCase();
  if (base === "listbox") {
    return (styleOf(window) & CHECKED_LIST_STYLES) === CHECKED_LIST_STYLES ? "CheckedListBox" : undefined;
  }
  if (base !== "window") return undefined;
  // That text is not translated.
  if (captionOf(window) === "PropertyGridView") return "PropertyGridView";
  return isDataGridView(window, sender) ? "DataGridView" : undefined;
}
