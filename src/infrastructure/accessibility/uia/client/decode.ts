import { ES_MULTILINE } from "../../../../../ffi/generated/comctl32.ts";
import { GetWindowLongW, GWL_STYLE } from "../../../../../ffi/generated/user32.ts";
import type { IUIAutomationElement } from "../../../../../ffi/generated/uia.ts";
import * as id from "../../../../../ffi/generated/uia_ids.ts";
import { type Ability, can, type Element, type ScrollAxis } from "../../../../domain/tree/element.ts";
import { LIMITS } from "../../../../domain/limits.ts";
import { ROLES } from "../../../../domain/tree/roles.ts";
import { head } from "../../../../domain/text.ts";
import { Cached } from "./cached.ts";
import { keyByPlace } from "./identity.ts";

/** An element that has been read, with its COM object and what only this source cares about. */
export interface NativeElement {
  readonly native: IUIAutomationElement;
  readonly element: Element;
  /** Equal for two reads of one element within a call, whatever id it is given later. See `identity.ts`. */
  readonly key: string;
  readonly className: string;
  readonly framework: string;
  /** Whether a sibling has its role and its name, so that only what is inside tells them apart. */
  hasTwin?: boolean;
  /** `origin` is the item of the Grid pattern that counts as the first cell, where that is not (0,0). */
  grid?: { readonly rows: number; readonly columns: number; readonly origin?: Element["cell"] };
  /** Whether MSAA describes it, so that nothing in it is to be asked for here. */
  readonly isLeftToMsaa?: boolean;
}

/** Characters of a name that are kept. A web page's paragraph is a name too. */
const LONGEST_NAME = 4_000;

const ABILITIES: readonly (readonly [Ability, number])[] = [
  ["invoke", id.UIA_IsInvokePatternAvailablePropertyId],
  ["text", id.UIA_IsTextPatternAvailablePropertyId],
  ["items", id.UIA_IsItemContainerPatternAvailablePropertyId],
];

/** The numbers of a range, a scroll position and a grid. */
const MEASURES: readonly number[] = [
  id.UIA_RangeValueValuePropertyId,
  id.UIA_RangeValueMinimumPropertyId,
  id.UIA_RangeValueMaximumPropertyId,
  id.UIA_ScrollVerticalScrollPercentPropertyId,
  id.UIA_ScrollVerticalViewSizePropertyId,
  id.UIA_ScrollHorizontalScrollPercentPropertyId,
  id.UIA_ScrollHorizontalViewSizePropertyId,
  id.UIA_GridRowCountPropertyId,
  id.UIA_GridColumnCountPropertyId,
];

/** What is always read. A pattern's property also tells whether the pattern is there. */
const PROPERTIES: readonly number[] = [
  id.UIA_RuntimeIdPropertyId,
  id.UIA_ControlTypePropertyId,
  id.UIA_AutomationIdPropertyId,
  id.UIA_ClassNamePropertyId,
  id.UIA_FrameworkIdPropertyId,
  id.UIA_NativeWindowHandlePropertyId,
  id.UIA_BoundingRectanglePropertyId,
  id.UIA_IsEnabledPropertyId,
  id.UIA_IsOffscreenPropertyId,
  id.UIA_HasKeyboardFocusPropertyId,
  id.UIA_IsPasswordPropertyId,
  ...ABILITIES.map(([, property]) => property),
  id.UIA_ValueIsReadOnlyPropertyId,
  id.UIA_ToggleToggleStatePropertyId,
  id.UIA_SelectionItemIsSelectedPropertyId,
  id.UIA_ExpandCollapseExpandCollapseStatePropertyId,
  ...MEASURES,
];

/** How a cache differs from the usual one. */
export interface Contents {
  readonly withValue?: boolean;
  /** Without the name and the place in a grid. */
  readonly nameless?: boolean;
  /** Without the {@link DETAILS}. */
  readonly brief?: boolean;
}

/** What only containers, ranges and the tops of windows have a use for. */
const DETAILS: ReadonlySet<number> = new Set([
  id.UIA_FrameworkIdPropertyId,
  id.UIA_IsItemContainerPatternAvailablePropertyId,
  ...MEASURES,
]);

/** Whether reading the element without the {@link DETAILS} would have lost anything. */
export function hasDetails({ element, grid, framework }: NativeElement, parent: NativeElement): boolean {
  return !!(grid || element.range || element.scroll) || can(element, "items") ||
    framework !== parent.framework;
}

/** Whether the cache says where an element lies in a grid. A brief one does only for a grid's own cells. */
function hasPlace({ withValue, nameless, brief }: Contents): boolean {
  return !nameless && (!brief || withValue === true);
}

/** What to cache for {@link decode}. */
export function propertiesFor(contents: Contents): number[] {
  const { withValue, nameless, brief } = contents;
  return [
    ...PROPERTIES.filter((property) => !(brief && DETAILS.has(property))),
    ...nameless ? [] : [id.UIA_NamePropertyId, id.UIA_HelpTextPropertyId],
    ...hasPlace(contents) ? [id.UIA_GridItemRowPropertyId, id.UIA_GridItemColumnPropertyId] : [],
    ...withValue ? [id.UIA_ValueValuePropertyId] : [],
  ];
}

/** Toggle states by their numbers. */
export const TOGGLES: Readonly<Record<number, Element["toggle"]>> = {
  [id.ToggleState_Off]: "unchecked",
  [id.ToggleState_On]: "checked",
  [id.ToggleState_Indeterminate]: "mixed",
};

/** A value cut to what a row shows, and enough more to tell that it goes on. */
export function shortValue(value: string | undefined): string | undefined {
  return value && head(value, LIMITS.shownText + 2);
}

function scrollOf(cached: Cached): Element["scroll"] {
  const axis = (position: number | undefined, size: number): ScrollAxis | undefined => {
    const view = position === undefined || position < 0 ? 100 : cached.number(size) ?? 100;
    return position !== undefined && view < 100 ? { position, view } : undefined;
  };
  const down = cached.number(id.UIA_ScrollVerticalScrollPercentPropertyId);
  return down === undefined ? undefined : {
    vertical: axis(down, id.UIA_ScrollVerticalViewSizePropertyId),
    horizontal: axis(
      cached.number(id.UIA_ScrollHorizontalScrollPercentPropertyId),
      id.UIA_ScrollHorizontalViewSizePropertyId,
    ),
  };
}

function patternStates(cached: Cached, contents: Contents): Partial<Element> {
  const expansion = cached.number(id.UIA_ExpandCollapseExpandCollapseStatePropertyId);
  const amount = cached.number(id.UIA_RangeValueValuePropertyId);
  const row = hasPlace(contents) ? cached.number(id.UIA_GridItemRowPropertyId) : undefined;
  return {
    toggle: TOGGLES[cached.number(id.UIA_ToggleToggleStatePropertyId) ?? -1],
    selected: cached.boolean(id.UIA_SelectionItemIsSelectedPropertyId),
    expanded: expansion === undefined || expansion === id.ExpandCollapseState_LeafNode
      ? undefined
      : expansion !== id.ExpandCollapseState_Collapsed,
    range: amount === undefined ? undefined : {
      value: amount,
      min: cached.number(id.UIA_RangeValueMinimumPropertyId) ?? 0,
      max: cached.number(id.UIA_RangeValueMaximumPropertyId) ?? 0,
    },
    scroll: scrollOf(cached),
    cell: row === undefined
      ? undefined
      : { row, column: cached.number(id.UIA_GridItemColumnPropertyId) ?? 0 },
  };
}

/** Turns an element's cache into plain data, without a single call to its program. */
export function decode(
  native: IUIAutomationElement,
  contents: Contents,
  parent?: NativeElement,
): NativeElement {
  const cached = new Cached(native, contents.brief ? DETAILS : undefined);
  const [x = 0, y = 0, width = 0, height = 0] = cached.numbers(id.UIA_BoundingRectanglePropertyId).map(
    Math.round,
  );
  const className = cached.string(id.UIA_ClassNamePropertyId) ?? "";
  const handle = cached.number(id.UIA_NativeWindowHandlePropertyId) || undefined;
  const automationId = cached.string(id.UIA_AutomationIdPropertyId) || undefined;
  const password = cached.boolean(id.UIA_IsPasswordPropertyId) || undefined;
  const readOnly = cached.boolean(id.UIA_ValueIsReadOnlyPropertyId);
  const help = contents.nameless ? undefined : shortValue(cached.string(id.UIA_HelpTextPropertyId)?.trim());
  const rows = cached.number(id.UIA_GridRowCountPropertyId);
  const abilities = ABILITIES.filter(([, property]) => cached.boolean(property)).map(([ability]) => ability);
  if (readOnly !== undefined) abilities.push("value");
  if (rows !== undefined) abilities.push("grid");
  const role = ROLES[(cached.number(id.UIA_ControlTypePropertyId) ?? 0) - id.UIA_ButtonControlTypeId] ??
    "custom";
  const bounds = { x, y, width, height };
  const key = cached.numbers(id.UIA_RuntimeIdPropertyId).join(".") || keyByPlace(role, bounds);
  const element: Element = {
    source: "uia",
    id: key,
    role,
    name: contents.nameless ? "" : head(cached.string(id.UIA_NamePropertyId) ?? "", LONGEST_NAME),
    // A control with no id of its own is given its handle, which differs from run to run.
    automationId: automationId === String(handle) ? undefined : automationId,
    handle,
    bounds,
    disabled: cached.boolean(id.UIA_IsEnabledPropertyId) === false || undefined,
    offscreen: cached.boolean(id.UIA_IsOffscreenPropertyId) || undefined,
    focused: cached.boolean(id.UIA_HasKeyboardFocusPropertyId) || undefined,
    password,
    value: contents.withValue && !password
      ? shortValue(cached.string(id.UIA_ValueValuePropertyId))
      : undefined,
    hint: help ? { text: help } : undefined,
    readOnly: readOnly || undefined,
    multiline: handle && /edit/i.test(className)
      ? (GetWindowLongW(handle, GWL_STYLE) & ES_MULTILINE) !== 0
      : undefined,
    ...patternStates(cached, contents),
    abilities: abilities.length > 0 ? abilities : undefined,
    children: [],
  };
  const grid = rows === undefined
    ? undefined
    : { rows, columns: cached.number(id.UIA_GridColumnCountPropertyId) ?? 0 };
  return {
    native,
    element,
    key,
    className,
    framework: cached.string(id.UIA_FrameworkIdPropertyId) ?? (contents.brief && parent?.framework || ""),
    grid,
  };
}
