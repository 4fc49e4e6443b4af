import * as id from "../../../../../ffi/generated/uia_ids.ts";
import {
  STATE_SYSTEM_CHECKED,
  STATE_SYSTEM_COLLAPSED,
  STATE_SYSTEM_EXPANDED,
} from "../../../../../ffi/generated/oleacc.ts";
import {
  LegacyIAccessiblePattern,
  SelectionPattern,
  TextPattern,
} from "../../../../../ffi/generated/uia_patterns.ts";
import { can } from "../../../../domain/tree/element.ts";
import { terminalLines } from "../../../../domain/content/terminal.ts";
import { LIMITS } from "../../../../domain/limits.ts";
import { roles } from "../../../../domain/tree/roles.ts";
import { Cached } from "../client/cached.ts";
import { type NativeElement, shortValue } from "../client/decode.ts";
import { chosenText } from "../collections/item_texts.ts";
import { hasQuirk } from "../quirks.ts";
import { attempt } from "../../core/failures.ts";
import type { UiaContext } from "../client/context.ts";

/** Controls whose value, if they offer one, only repeats their name or a state. */
const VALUELESS = roles(
  "window",
  "titlebar",
  "hyperlink",
  "scrollbar",
  "menuitem",
  "treeitem",
  "listitem",
  "tabitem",
);

/** The whole of the element's Value, if it has one. The same request tells whether the element is `invalid`. */
export function wholeValue(uia: UiaContext, node: NativeElement): string | undefined {
  const { native, element } = node;
  if (element.password || !can(element, "value")) return undefined;
  const isChecked = hasQuirk(node, "reportsValidity");
  using valued = native.BuildUpdatedCache(isChecked ? uia.client.checkedValue : uia.client.value);
  if (!valued) return undefined;
  const cached = new Cached(valued);
  if (isChecked && cached.boolean(id.UIA_IsDataValidForFormPropertyId) === false) {
    element.invalid = { text: element.hint?.text ?? "" };
  }
  return cached.string(id.UIA_ValueValuePropertyId);
}

/** What a field or a combo box shows. */
export function valueOf(uia: UiaContext, node: NativeElement): string | undefined {
  const { element } = node;
  const isField = element.role === "edit" || element.role === "document";
  // A document's Value is all of its text, where a row shows only the start.
  if (
    isField && can(element, "text") &&
    (element.role === "document" || element.multiline || !can(element, "value"))
  ) {
    using range = uia.pattern(node, TextPattern)?.get_DocumentRange();
    if (range) return range.GetText(LIMITS.shownText + 2);
  }
  if (element.role !== "combobox" || can(element, "value")) return wholeValue(uia, node);
  const selection = uia.pattern(node, SelectionPattern)?.GetCurrentSelection() ?? null;
  const [chosen] = uia.members(selection);
  return chosen ? chosenText(uia, node, chosen) : selection ? "" : undefined;
}

/** Older consoles give a range for each line, and newer ones a range for them all. */
function linesInView(uia: UiaContext, node: NativeElement): string[] {
  using ranges = uia.pattern(node, TextPattern)?.GetVisibleRanges();
  const texts = Array.from({ length: ranges?.get_Length() ?? 0 }, (_, index) => {
    using range = ranges?.GetElement(index);
    return range?.GetText(-1).replace(/\r?\n$/, "");
  });
  return terminalLines(texts.join("\n"));
}

function legacyState(uia: UiaContext, node: NativeElement): number {
  return uia.pattern(node, LegacyIAccessiblePattern)?.get_CurrentState() ?? 0;
}

/** Whether a property's parts are on show. Nothing if it has none. */
export function showsParts(uia: UiaContext, node: NativeElement): boolean | undefined {
  const state = legacyState(uia, node);
  return state & STATE_SYSTEM_EXPANDED ? true : state & STATE_SYSTEM_COLLAPSED ? false : undefined;
}

/** Reads the element's value, if it has one worth showing. A password's is never asked for. */
export function fillValue(uia: UiaContext, node: NativeElement): void {
  const { element } = node;
  if (element.entry === "property") element.expanded = attempt(() => showsParts(uia, node));
  if (hasQuirk(node, "tickInState")) {
    element.toggle = attempt(() => legacyState(uia, node) & STATE_SYSTEM_CHECKED ? "checked" : "unchecked");
  }
  if (element.password || element.value !== undefined || element.range) return;
  if (element.toggle && element.entry !== "dateParts") return;
  if (VALUELESS.has(element.role) || hasQuirk(node, "webPage")) return;
  if (element.lines) element.lines = attempt(() => linesInView(uia, node)) ?? [];
  else element.value = shortValue(attempt(() => valueOf(uia, node)));
}
