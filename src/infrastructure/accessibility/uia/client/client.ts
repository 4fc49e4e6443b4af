import { createInstance, required } from "../../../../../ffi/com.ts";
import {
  CLSID_CUIAutomation8,
  IUIAutomation2,
  type IUIAutomationCacheRequest,
  type IUIAutomationTreeWalker,
} from "../../../../../ffi/generated/uia.ts";
import * as id from "../../../../../ffi/generated/uia_ids.ts";
import { type Contents, propertiesFor } from "./decode.ts";

/** A cache request, and what `decode` will find in the cache that it fills. */
export interface CacheRequest extends Contents {
  readonly native: IUIAutomationCacheRequest;
}

/** The UI Automation client and the cache requests that every read uses. They live as long as the reader. */
export interface Client {
  readonly automation: IUIAutomation2;
  /** The control view: the content view drops Chromium's controls. */
  readonly walker: IUIAutomationTreeWalker;
  /** One element; with its children; with its whole subtree. */
  readonly element: CacheRequest;
  readonly children: CacheRequest;
  readonly subtree: CacheRequest;
  /** A grid's cell or row with values. Elsewhere a value is asked for only once it is known to be no password. */
  readonly cell: CacheRequest;
  readonly cells: CacheRequest;
  /** The same as their namesakes, with fewer properties. */
  readonly brief: Readonly<Record<"children" | "subtree" | "cells", CacheRequest>>;
  /** For what is, or may turn out to be, part of a `DataGridView`. */
  readonly nameless: CacheRequest;
  readonly namelessCell: CacheRequest;
  /** A row with its cells, in full and with only what they show; each with names and without. */
  readonly row: CacheRequest;
  readonly namelessRow: CacheRequest;
  readonly rowContent: IUIAutomationCacheRequest;
  readonly namelessRowContent: IUIAutomationCacheRequest;
  /** Only the places and values of a row's cells; of one cell. */
  readonly placedValues: IUIAutomationCacheRequest;
  readonly placedValue: IUIAutomationCacheRequest;
  /** Only the names and types of an element's children, those that are hidden or mere ornament included. */
  readonly texts: IUIAutomationCacheRequest;
  /** Only the types, help texts and windows of an element and its children. */
  readonly kinds: IUIAutomationCacheRequest;
  /** Only a value; the same with whether it is valid; only an item's place in its list. */
  readonly value: IUIAutomationCacheRequest;
  readonly checkedValue: IUIAutomationCacheRequest;
  readonly position: IUIAutomationCacheRequest;
  /** Only what a cell shows; the same without its name. */
  readonly content: IUIAutomationCacheRequest;
  readonly namelessContent: IUIAutomationCacheRequest;
  /** The same of an element and of all the controls under it, hidden or not, with their places. */
  readonly contents: IUIAutomationCacheRequest;
}

function createClient(): Client {
  const automation = createInstance(CLSID_CUIAutomation8, IUIAutomation2);
  automation.put_AutoSetFocus(false);
  using controlView = automation.get_ControlViewCondition();
  const only = (properties: readonly number[], scope = 0): IUIAutomationCacheRequest => {
    const made = required(automation.CreateCacheRequest());
    for (const property of properties) made.AddProperty(property);
    made.put_TreeScope(id.TreeScope_Element | scope);
    made.put_TreeFilter(controlView);
    return made;
  };
  const request = (contents: Contents, scope = 0): CacheRequest => ({
    ...contents,
    native: only(propertiesFor(contents), scope),
  });
  // WPF keeps a TextBlock of a control's template out of the control view, though it may be all that the control shows.
  using isText = automation.CreatePropertyCondition(id.UIA_ControlTypePropertyId, id.UIA_TextControlTypeId);
  using isWpf = automation.CreatePropertyCondition(id.UIA_FrameworkIdPropertyId, "WPF");
  using wpfText = automation.CreateAndCondition(isText, isWpf);
  using withWpfText = automation.CreateOrCondition(controlView, wpfText);
  const children = (contents: Contents): CacheRequest => {
    const made = request(contents, id.TreeScope_Children);
    made.native.put_TreeFilter(withWpfText);
    return made;
  };
  const column = id.UIA_GridItemColumnPropertyId;
  const row = (how: Contents): CacheRequest => {
    const contents = { ...how, withValue: true, brief: true };
    return {
      ...contents,
      native: only([...new Set([...propertiesFor(contents), column])], id.TreeScope_Children),
    };
  };
  const content = [
    id.UIA_ValueValuePropertyId,
    id.UIA_IsPasswordPropertyId,
    id.UIA_ToggleToggleStatePropertyId,
    id.UIA_ControlTypePropertyId,
  ];
  const placed = [id.UIA_ValueValuePropertyId, id.UIA_GridItemRowPropertyId, column];
  const kind = [id.UIA_NamePropertyId, id.UIA_ControlTypePropertyId];
  const texts = only(kind, id.TreeScope_Children);
  const contents = only([
    ...content,
    column,
    id.UIA_NamePropertyId,
    id.UIA_BoundingRectanglePropertyId,
    id.UIA_IsOffscreenPropertyId,
    id.UIA_SelectionItemIsSelectedPropertyId,
  ], id.TreeScope_Subtree);
  using everything = automation.CreateTrueCondition();
  for (const request of [texts, contents]) request.put_TreeFilter(everything);
  return {
    automation,
    texts,
    walker: required(automation.get_ControlViewWalker()),
    element: request({}),
    children: children({}),
    subtree: request({}, id.TreeScope_Subtree),
    cell: request({ withValue: true }),
    cells: request({ withValue: true }, id.TreeScope_Subtree),
    brief: {
      children: children({ brief: true }),
      subtree: request({ brief: true }, id.TreeScope_Subtree),
      cells: request({ brief: true, withValue: true }, id.TreeScope_Subtree),
    },
    nameless: request({ nameless: true }),
    namelessCell: request({ nameless: true, withValue: true }),
    row: row({}),
    namelessRow: row({ nameless: true }),
    rowContent: only([...content, column, id.UIA_NamePropertyId], id.TreeScope_Children),
    namelessRowContent: only([...content, column], id.TreeScope_Children),
    placedValues: only(placed, id.TreeScope_Children),
    placedValue: only(placed),
    value: only([id.UIA_ValueValuePropertyId]),
    kinds: only(
      [id.UIA_ControlTypePropertyId, id.UIA_HelpTextPropertyId, id.UIA_NativeWindowHandlePropertyId],
      id.TreeScope_Children,
    ),
    checkedValue: only([id.UIA_ValueValuePropertyId, id.UIA_IsDataValidForFormPropertyId]),
    position: only([id.UIA_PositionInSetPropertyId, id.UIA_SizeOfSetPropertyId]),
    content: only([...content, id.UIA_NamePropertyId]),
    namelessContent: only(content),
    contents,
  };
}

let shared: Client | undefined;

/** This process's client, made on first use. */
export function client(): Client {
  return shared ??= createClient();
}
