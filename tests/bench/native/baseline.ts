/**
 * Other ways to read a window, on the product's bindings. Both baselines read what a row of `state` shows and no
 * more, and like any careful walk pass over what is off screen.
 */
import { ComError, required } from "../../../ffi/com.ts";
import type { IUIAutomationCacheRequest, IUIAutomationElement } from "../../../ffi/generated/uia.ts";
import * as id from "../../../ffi/generated/uia_ids.ts";
import { ItemContainerPattern } from "../../../ffi/generated/uia_patterns.ts";
import { INTERACTIVE, ROLES } from "../../../src/domain/tree/roles.ts";
import { client } from "../../../src/infrastructure/accessibility/uia/client/client.ts";

const OF_EVERY_ELEMENT = [
  id.UIA_NamePropertyId,
  id.UIA_AutomationIdPropertyId,
  id.UIA_BoundingRectanglePropertyId,
  id.UIA_IsEnabledPropertyId,
];

const OF_CONTROLS = [
  id.UIA_RuntimeIdPropertyId,
  id.UIA_HasKeyboardFocusPropertyId,
  id.UIA_IsPasswordPropertyId,
  id.UIA_ValueValuePropertyId,
  id.UIA_RangeValueValuePropertyId,
  id.UIA_ToggleToggleStatePropertyId,
  id.UIA_SelectionItemIsSelectedPropertyId,
  id.UIA_ExpandCollapseExpandCollapseStatePropertyId,
];

/** A custom type is a control if it can be invoked, and anything else may scroll. */
const OF_THE_REST = [id.UIA_IsInvokePatternAvailablePropertyId, id.UIA_ScrollVerticalScrollPercentPropertyId];

function walk(element: IUIAutomationElement, rows: string[]): void {
  const read = (property: number): unknown => {
    try {
      return element.GetCurrentPropertyValueEx(property, true);
    } catch (error) {
      if (!(error instanceof ComError)) throw error;
    }
  };
  if (read(id.UIA_IsOffscreenPropertyId)) return;
  const role = ROLES[Number(read(id.UIA_ControlTypePropertyId)) - id.UIA_ButtonControlTypeId] ?? "custom";
  const values = [...OF_EVERY_ELEMENT, ...INTERACTIVE.has(role) ? OF_CONTROLS : OF_THE_REST].map(read);
  rows.push([role, ...values.filter(Boolean)].join(" "));
  const { walker } = client();
  for (let next = walker.GetFirstChildElement(element); next;) {
    using child = next;
    walk(child, rows);
    next = walker.GetNextSiblingElement(child);
  }
}

/** A walk with one live read for each property, and for a pattern's state only where the type can have it. */
export function liveWalk({ window }: { window: number }): string[] {
  using root = required(client().automation.ElementFromHandle(window));
  const rows: string[] = [];
  walk(root, rows);
  return rows;
}

function cacheRequest(properties: readonly number[], scope: number): IUIAutomationCacheRequest {
  const request = required(client().automation.CreateCacheRequest());
  for (const property of properties) request.AddProperty(property);
  request.put_TreeScope(scope);
  return request;
}

/** A walk with one cached request for each element's children. */
export function cachedWalk({ window }: { window: number }): string[] {
  const { automation } = client();
  const properties = [
    id.UIA_IsOffscreenPropertyId,
    id.UIA_ControlTypePropertyId,
    ...OF_EVERY_ELEMENT,
    ...OF_CONTROLS,
    ...OF_THE_REST,
  ];
  using request = cacheRequest(properties, id.TreeScope_Element);
  using controls = automation.get_ControlViewCondition();
  const rows: string[] = [];
  const visit = (element: IUIAutomationElement): void => {
    const [offscreen, ...values] = properties.map((property) =>
      element.GetCachedPropertyValueEx(property, true)
    );
    if (offscreen) return;
    rows.push(values.filter(Boolean).join(" "));
    using children = element.FindAllBuildCache(id.TreeScope_Children, controls, request);
    for (let at = 0; children && at < children.get_Length(); at++) {
      using child = required(children.GetElement(at));
      visit(child);
    }
  };
  using root = required(automation.ElementFromHandleBuildCache(window, request));
  visit(root);
  return rows;
}

/** The 30 properties of the floor. They stay the same whatever a scan asks for. */
const FLOOR = [
  ...OF_EVERY_ELEMENT,
  ...OF_CONTROLS.filter((property) => property !== id.UIA_ValueValuePropertyId),
  ...OF_THE_REST,
  id.UIA_ControlTypePropertyId,
  id.UIA_ClassNamePropertyId,
  id.UIA_FrameworkIdPropertyId,
  id.UIA_NativeWindowHandlePropertyId,
  id.UIA_IsOffscreenPropertyId,
  id.UIA_IsTextPatternAvailablePropertyId,
  id.UIA_IsItemContainerPatternAvailablePropertyId,
  id.UIA_ValueIsReadOnlyPropertyId,
  id.UIA_RangeValueMinimumPropertyId,
  id.UIA_RangeValueMaximumPropertyId,
  id.UIA_ScrollVerticalViewSizePropertyId,
  id.UIA_ScrollHorizontalScrollPercentPropertyId,
  id.UIA_ScrollHorizontalViewSizePropertyId,
  id.UIA_GridRowCountPropertyId,
  id.UIA_GridColumnCountPropertyId,
  id.UIA_GridItemRowPropertyId,
  id.UIA_GridItemColumnPropertyId,
];

/** One request for the whole window, not decoded. */
export function floor({ window }: { window: number }): void {
  const { automation } = client();
  using request = cacheRequest(FLOOR, id.TreeScope_Subtree);
  automation.put_ConnectionTimeout(60_000);
  automation.put_TransactionTimeout(60_000);
  using _ = automation.ElementFromHandleBuildCache(window, request);
}

/** The first column of a WPF grid's rows, with the least that UI Automation allows: an item, then its cell. */
export function bareColumn({ window, name }: { window: number; name: string }): number {
  const { automation } = client();
  using request = cacheRequest([id.UIA_ValueValuePropertyId], id.TreeScope_Element);
  using root = required(automation.ElementFromHandle(window));
  using isNamed = required(automation.CreatePropertyCondition(id.UIA_NamePropertyId, name));
  using any = automation.CreateTrueCondition();
  using grid = required(root.FindFirstBuildCache(id.TreeScope_Children, isNamed, request));
  using items = required(grid.pattern(ItemContainerPattern));
  let rows = 0;
  for (let next = items.FindItemByProperty(null, 0, undefined); next; rows++) {
    using item = next;
    using _cell = item.FindFirstBuildCache(id.TreeScope_Children, any, request);
    next = items.FindItemByProperty(item, 0, undefined);
  }
  return rows;
}
