/** What the items of a list show, where their names are only those of their data objects. */
import type { IUIAutomationElement } from "../../../../../ffi/generated/uia.ts";
import * as id from "../../../../../ffi/generated/uia_ids.ts";
import { VirtualizedItemPattern } from "../../../../../ffi/generated/uia_patterns.ts";
import { can } from "../../../../domain/tree/element.ts";
import { isObjectName, isWord, shownName } from "../../../../domain/tree/object_names.ts";
import { ExpiringMap } from "../../core/expiring_map.ts";
import { attempt } from "../../core/failures.ts";
import { Cached } from "../client/cached.ts";
import type { UiaContext } from "../client/context.ts";
import type { NativeElement } from "../client/decode.ts";
import { hasQuirk } from "../quirks.ts";
import { itemsOf } from "./items.ts";

const TEXTS = new Set([id.UIA_TextControlTypeId, id.UIA_CheckBoxControlTypeId]);
const WRAPPERS = new Set([id.UIA_CustomControlTypeId, id.UIA_GroupControlTypeId, id.UIA_PaneControlTypeId]);

/** Levels of wrappers that a template is taken to have at most. */
const DEEPEST = 4;

/** Times that an item is asked for its texts. Its template is applied some time after it has been built. */
const TRIES = 4;

/** For each list of a window, the name that its first two items share, or nothing. */
const sharedNames = new ExpiringMap<Map<string, string>>(60_000);

function sharedName(uia: UiaContext, list: NativeElement): string {
  const lists = sharedNames.get(uia.window) ?? new Map<string, string>();
  const known = lists.get(list.element.id);
  if (known !== undefined) return known;
  const [first = "", second] = itemsOf(uia, list).take(2).map((item) =>
    attempt(() => item.get_CurrentName())
  );
  const shared = first === second ? first : "";
  if (second !== undefined) sharedNames.set(uia.window, lists.set(list.element.id, shared));
  return shared;
}

/** Whether an item of the list that has this name is named after its data object. */
export function namesObject(uia: UiaContext, list: NativeElement, name: string): boolean {
  const item = { ...list, element: { ...list.element, role: "listitem" as const } };
  if (!hasQuirk(item, "namedByObject")) return false;
  const isShared = isWord(name) && can(list.element, "items") && sharedName(uia, list) === name;
  return isObjectName(name, { isShared });
}

/** The texts in an item. One that has not been built has none. */
export function textsOf(uia: UiaContext, item: IUIAutomationElement, depth = 0): string[] {
  using filled = attempt(() => item.BuildUpdatedCache(uia.client.texts));
  return uia.members(filled?.GetCachedChildren() ?? null).flatMap((child) => {
    const cached = new Cached(child);
    const [type = 0, name = ""] = [
      cached.number(id.UIA_ControlTypePropertyId),
      cached.string(id.UIA_NamePropertyId),
    ];
    if (TEXTS.has(type) && name.trim() !== "") return [name];
    return (WRAPPERS.has(type) || TEXTS.has(type)) && depth < DEEPEST ? textsOf(uia, child, depth + 1) : [];
  });
}

/** The same, building the item if need be, which scrolls its list. Nothing if that is not allowed. */
export function builtTexts(uia: UiaContext, item: IUIAutomationElement): string[] | undefined {
  let texts = textsOf(uia, item);
  if (texts.length > 0) return texts;
  using unbuilt = attempt(() => item.pattern(VirtualizedItemPattern));
  if (!unbuilt) return [];
  if (uia.readOnly) return undefined;
  for (let tries = 0; tries < TRIES && texts.length === 0; tries++) {
    attempt(() => unbuilt.Realize());
    texts = textsOf(uia, item);
  }
  return texts;
}

/** What the chosen item of a combo box shows. Nothing if it is named after its object and has never been built. */
export function chosenText(
  uia: UiaContext,
  box: NativeElement,
  item: IUIAutomationElement,
): string | undefined {
  const name = item.get_CurrentName();
  return namesObject(uia, box, name) ? shownName(name, textsOf(uia, item)) : name;
}
