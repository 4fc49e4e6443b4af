import type { IUIAutomationElement } from "../../../../../ffi/generated/uia.ts";
import * as id from "../../../../../ffi/generated/uia_ids.ts";
import { ItemContainerPattern } from "../../../../../ffi/generated/uia_patterns.ts";
import { hasArea, NO_AREA } from "../../../../domain/geometry.ts";
import type { Role } from "../../../../domain/tree/roles.ts";
import type { NativeElement } from "../client/decode.ts";
import { attempt } from "../../core/failures.ts";
import type { UiaContext } from "../client/context.ts";
import { noteAnswer } from "../../../system/readers/progress.ts";
import { isByPlace } from "../client/identity.ts";

/** Which of a list's items to go through. */
export interface ItemRange {
  /** Only those with exactly this name, which the list finds by itself. */
  readonly name?: string;
  readonly after?: NativeElement;
}

/** A list's items through its ItemContainer pattern, built or not. Each is borrowed until the next. */
export function* itemsOf(
  uia: UiaContext,
  list: Pick<NativeElement, "native">,
  { name, after }: ItemRange = {},
): Generator<IUIAutomationElement> {
  const container = uia.pattern(list, ItemContainerPattern);
  let item = after?.native.retain() ?? null;
  try {
    while (container && !uia.late) {
      using previous = item;
      item = attempt(() =>
        container.FindItemByProperty(previous, name === undefined ? 0 : id.UIA_NamePropertyId, name)
      ) ?? null;
      if (!item) {
        return;
      }
      noteAnswer();
      yield item;
    }
  } finally {
    item?.[Symbol.dispose]();
  }
}

/** What a list's items are, for those that will not say. */
export function itemRole({ element: { role }, grid }: NativeElement): Role {
  return role === "tree" || role === "treeitem" ? "treeitem" : grid ? "dataitem" : "listitem";
}

/** Reads an item, which may refuse everything but its name until it is built. */
export function readItem(uia: UiaContext, native: IUIAutomationElement, usual: Role): NativeElement {
  const node = attempt(() => uia.read(native));
  if (node && hasArea(node.element.bounds) && !node.element.offscreen) return node;
  const name = node?.element.name || attempt(() => native.get_CurrentName()) || "";
  const known = (node && !isByPlace(node.key) && node.key) ||
    attempt(() => native.GetRuntimeId().join(".")) ||
    `item/${name}`;
  return {
    key: known,
    className: "",
    framework: node?.framework ?? "",
    native: node?.native ?? uia.own(native.retain()),
    element: {
      source: "uia",
      id: known,
      role: node && node.element.role !== "custom" ? node.element.role : usual,
      name,
      bounds: node?.element.bounds ?? NO_AREA,
      offscreen: true,
      selected: node?.element.selected,
      virtual: true,
      bound: node?.element.bound,
      children: [],
    },
  };
}
