import { required } from "../../../../ffi/com.ts";
import { ES_PASSWORD } from "../../../../ffi/generated/comctl32.ts";
import type { IUIAutomationCacheRequest, IUIAutomationElement } from "../../../../ffi/generated/uia.ts";
import * as id from "../../../../ffi/generated/uia_ids.ts";
import { SelectionPattern, TextPattern } from "../../../../ffi/generated/uia_patterns.ts";
import type { PlainVariant } from "../../../../ffi/variant.ts";
import { head } from "../../../domain/text.ts";
import { attempt } from "../core/failures.ts";
import { MessageSender } from "../core/message_sender.ts";
import { classOf, styleOf } from "../messages/facts.ts";
import { kindNamed } from "../messages/kinds.ts";
import { trackBar } from "../messages/simple_controls.ts";
import type { UiaContext } from "../uia/client/context.ts";
import { type CapturedElement, PATTERNS, PROPERTIES, type PropertyValue, WINDOW_STYLE } from "./format.ts";

/** Characters that are kept of a name, a value or a text. */
const LONGEST_TEXT = 4_000;

/** Milliseconds that a track bar gets to tell its range. */
const RANGE_MS = 1_500;

/** The cache request that {@link describe} needs an element to come with. */
export function captureRequest(uia: UiaContext): IUIAutomationCacheRequest {
  const { automation } = uia.client;
  const request = uia.own(required(automation.CreateCacheRequest()));
  request.put_TreeFilter(uia.own(automation.get_RawViewCondition()));
  const ofPatterns = PATTERNS.flatMap(({ offered, properties }) => [offered, ...Object.values(properties)]);
  for (const property of [...PROPERTIES, ...ofPatterns]) request.AddProperty(property);
  return request;
}

/** JSON has no NaN, which providers give for what they do not know. */
function storable(value: PlainVariant): PropertyValue | undefined {
  if (typeof value === "string") return head(value, LONGEST_TEXT);
  if (Array.isArray(value)) return value.map((item) => Number.isFinite(item) ? Number(item) : 0);
  return typeof value === "number" && !Number.isFinite(value) ? undefined : value;
}

/** Adds what the element holds, which takes requests of its own. `Text` and `SelectedName` are our additions. */
function addContent(uia: UiaContext, native: IUIAutomationElement, element: CapturedElement): void {
  const add = (pattern: number, Name: string, read: () => PlainVariant): void => {
    const offered = element.Patterns.find(({ Id }) => Id === pattern);
    const Value = offered && storable(attempt(read));
    if (Value !== undefined) offered?.Properties.push({ Name, Value });
  };
  const type = element.Properties[id.UIA_ControlTypePropertyId]?.Value;
  add(id.UIA_ValuePatternId, "Value", () => native.GetCurrentPropertyValue(id.UIA_ValueValuePropertyId));
  add(id.UIA_TextPatternId, "Text", () => {
    using range = uia.pattern({ native }, TextPattern)?.get_DocumentRange();
    return range?.GetText(LONGEST_TEXT);
  });
  // A closed drop-down's choice need not be among its children.
  if (type !== id.UIA_ComboBoxControlTypeId) return;
  add(id.UIA_SelectionPatternId, "SelectedName", () => {
    const [chosen] = uia.members(uia.pattern({ native }, SelectionPattern)?.GetCurrentSelection() ?? null);
    return chosen?.get_CurrentName();
  });
}

/** Adds the range of a track bar whose provider has none. Deskhand reads it by messages, which a replay cannot answer. */
function addRange(element: CapturedElement, handle: number): void {
  const Id = id.UIA_RangeValuePatternId;
  if (kindNamed(classOf(handle)) !== "trackbar" || element.Patterns.some((pattern) => pattern.Id === Id)) {
    return;
  }
  using sender = new MessageSender(RANGE_MS);
  const { value = 0, min = 0, max = 0 } = trackBar(handle, sender).element.range ?? {};
  const Properties = Object.entries({ Value: value, Minimum: min, Maximum: max }).map(([Name, Value]) => ({
    Name,
    Value,
  }));
  element.Patterns.push({ Name: "RangeValuePattern", Id, Properties });
}

/** One element without its children. Nothing is asked about what a password field holds. */
export function describe(uia: UiaContext, native: IUIAutomationElement): CapturedElement {
  const cached = (property: number): PropertyValue | undefined =>
    storable(native.GetCachedPropertyValueEx(property, true));
  const element: CapturedElement = {
    Properties: {},
    Patterns: PATTERNS.filter(({ offered }) => cached(offered)).map(({ name, id, properties }) => ({
      Name: name,
      Id: id,
      Properties: Object.entries(properties).flatMap(([Name, property]) => {
        const Value = cached(property);
        return Value === undefined ? [] : [{ Name, Value }];
      }),
    })),
    Children: [],
  };
  for (const Id of PROPERTIES) {
    const Value = cached(Id);
    if (Value !== undefined && Value !== "") element.Properties[Id] = { Id, Value };
  }
  const handle = Number(cached(id.UIA_NativeWindowHandlePropertyId) ?? 0);
  const style = handle && styleOf(handle);
  if (handle) element.PlatformProperties = { [WINDOW_STYLE]: { Id: WINDOW_STYLE, Value: style } };
  if (handle) addRange(element, handle);
  // An edit control of a class that UI Automation does not know is a pane, and its name can be its text.
  const mayBeDisguised = handle !== uia.window && (style & ES_PASSWORD) !== 0 &&
    cached(id.UIA_ControlTypePropertyId) === id.UIA_PaneControlTypeId;
  if (mayBeDisguised) delete element.Properties[id.UIA_NamePropertyId];
  else if (!cached(id.UIA_IsPasswordPropertyId)) addContent(uia, native, element);
  return element;
}
