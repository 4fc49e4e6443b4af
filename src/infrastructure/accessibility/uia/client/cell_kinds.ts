/** The kinds of a `DataGridView`'s cells, which MSAA does not tell. */
import * as id from "../../../../../ffi/generated/uia_ids.ts";
import type { Role } from "../../../../domain/tree/roles.ts";
import { Cached } from "./cached.ts";
import type { UiaContext } from "./context.ts";

/** The role of a cell. */
export type CellKind = Extract<Role, "button" | "checkbox" | "combobox" | "dataitem" | "hyperlink" | "image">;

/** From .NET Framework 4.7.2 on a cell has a control type. Before that, its help text names its class. */
const KINDS: readonly (readonly [CellKind, number, string])[] = [
  ["button", id.UIA_ButtonControlTypeId, "DataGridViewButtonCell"],
  ["checkbox", id.UIA_CheckBoxControlTypeId, "DataGridViewCheckBoxCell"],
  ["combobox", id.UIA_ComboBoxControlTypeId, "DataGridViewComboBoxCell"],
  ["hyperlink", id.UIA_HyperlinkControlTypeId, "DataGridViewLinkCell"],
  ["image", id.UIA_ImageControlTypeId, "DataGridViewImageCell"],
];

/** The kinds in one row of the grid that is the call's window. No bounds are asked for: the row may be far from view. */
export function cellKinds(uia: UiaContext, skipped: number): CellKind[] {
  const { walker, kinds } = uia.client;
  let row = uia.own(walker.GetFirstChildElementBuildCache(uia.root().native, kinds));
  const isWindow = (): boolean => !!row && !!new Cached(row).number(id.UIA_NativeWindowHandlePropertyId);
  for (let left = skipped; row && (isWindow() || left-- > 0);) {
    row = uia.own(walker.GetNextSiblingElementBuildCache(row, kinds));
  }
  return uia.members(row?.GetCachedChildren() ?? null).map((cell) => {
    const cached = new Cached(cell);
    const [type, help] = [
      cached.number(id.UIA_ControlTypePropertyId),
      cached.string(id.UIA_HelpTextPropertyId),
    ];
    return KINDS.find(([, own, name]) => type === own || help?.includes(name))?.[0] ?? "dataitem";
  });
}
