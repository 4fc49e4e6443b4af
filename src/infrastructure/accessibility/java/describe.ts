import { formatRect, NO_AREA } from "../../../domain/geometry.ts";
import { LIMITS } from "../../../domain/limits.ts";
import type { Element, ScrollAxis } from "../../../domain/tree/element.ts";
import { ITEMS } from "../../../domain/tree/roles.ts";
import { outerBounds } from "../../desktop/windows/bounds.ts";
import { captionOf, childWindows } from "../messages/facts.ts";
import type { Bridge, JavaObject } from "./bridge/bridge.ts";
import { childAt, type Component } from "./component.ts";
import { linksIn } from "./links.ts";
import { chosenIn, rendered, toggleOf, wordsOf } from "./renderers.ts";
import { placeInStrip } from "./tab_strip.ts";

/** What a text pane gives as its description if it has none. */
const MEDIA_TYPE = /^text\/\w+$/;

/** The start of a field's text. */
export function shownText(bridge: Bridge, object: JavaObject): string {
  return bridge.text(object, 0, Math.min(bridge.textLength(object), LIMITS.shownText + 2));
}

function axisOf(
  start: number,
  length: number,
  viewStart: number,
  viewLength: number,
): ScrollAxis | undefined {
  // A view can be a grid line longer than its viewport.
  if (length <= viewLength + 1) return undefined;
  return { position: (viewStart - start) * 100 / (length - viewLength), view: viewLength * 100 / length };
}

/** What a viewport shows is described with the viewport's bounds, as the thing that scrolls. */
function scrolling({ parent, info: { bounds: all } }: Component): Partial<Element> {
  if (parent?.info.role !== "viewport") return {};
  const { bounds } = parent.info;
  const horizontal = axisOf(all.x, all.width, bounds.x, bounds.width);
  const vertical = axisOf(all.y, all.height, bounds.y, bounds.height);
  return { bounds, scroll: horizontal || vertical ? { horizontal, vertical } : undefined };
}

/** The field of a combo box that takes any text, or of a spinner. */
export function fieldOf(component: Component): Component | undefined {
  // A combo box's first child is its drop-down.
  for (let index = component.info.childCount - 1; index >= Number(component.role === "combobox"); index--) {
    const child = childAt(component, index);
    const field = child?.role === "pane" ? fieldOf(child) : child;
    if (field?.role === "edit") return field;
  }
}

/** An AWT check box keeps its caption only in its native window. */
function nativeCaption({ bridge, info }: Component): string {
  const own = (window: number): number | undefined =>
    formatRect(outerBounds(window)) === formatRect(info.bounds)
      ? window
      : childWindows(window).map(own).find(Boolean);
  const found = own(bridge.window);
  return found ? captionOf(found) : "";
}

/** What is particular to the component's role. */
function particulars(component: Component): Partial<Element> {
  const { bridge, object, info, role, parent } = component;
  const { states } = info;
  const isChecked = states.has("checked");
  switch (role) {
    case "button":
      return info.role === "toggle button" ? { toggle: toggleOf(info) } : { abilities: ["invoke"] };
    case "text":
      // A label that is only an icon.
      return info.name === "" && info.description !== "" ? { role: "image" } : {};
    case "hyperlink":
      return { abilities: ["invoke"] };
    case "checkbox":
      return { name: info.name || nativeCaption(component), toggle: toggleOf(info) };
    case "radiobutton":
      return { selected: isChecked };
    case "menuitem":
      if (info.role === "menu") return { expanded: isChecked };
      return {
        toggle: info.role === "menu item" ? undefined : toggleOf(info),
        focused: states.has("armed") || undefined,
        abilities: ["invoke"],
      };
    case "menu":
      return { expanded: true };
    case "tab":
      // A strip without a name takes that of its open tab.
      return { name: info.name === bridge.quickName(bridge.selected(object)) ? "" : info.name };
    case "tabitem":
      return {
        ...placeInStrip(component),
        selected: states.has("selected"),
        // A tab repeats the states of its strip.
        focused: undefined,
        // The bridge does not reach a component that stands in for the title.
        opaque: !info.name && !info.description || undefined,
      };
    case "listitem":
    case "treeitem": {
      const name = role === "listitem" ? wordsOf(rendered(component)) : info.name;
      return {
        name,
        opaque: !name && !info.description && info.role !== "label" || undefined,
        selected: states.has("selected"),
        toggle: info.role === "check box" ? toggleOf(info) : undefined,
        expanded: states.has("expandable") ? states.has("expanded") : undefined,
      };
    }
    case "edit":
    case "document": {
      const password = info.role === "password text";
      return {
        value: password || !info.hasText ? undefined : shownText(bridge, object),
        password: password || undefined,
        readOnly: !states.has("editable") || undefined,
        multiline: role === "document",
        abilities: ["value", "text"],
        children: linksIn(component),
      };
    }
    case "combobox":
    case "spinner": {
      // AWT's own drop-down tells neither its items nor its choice.
      if (role === "combobox" && info.childCount === 0) return { opaque: true };
      const field = fieldOf(component);
      const inner = field && elementOf(field);
      return {
        value: inner ? inner.value : role === "combobox" ? wordsOf(chosenIn(component)) : undefined,
        expanded: role === "combobox" ? states.has("expanded") : undefined,
        abilities: inner && ["value"],
        entry: role === "spinner" && inner && !inner.readOnly ? "typed" : undefined,
        children: inner ? [inner] : [],
      };
    }
    case "slider":
    case "progressbar":
      return { range: bridge.range(object) };
    case "table":
      return { abilities: ["grid"] };
    case "window":
      return parent ? { innerWindow: true } : { handle: bridge.window };
    default:
      return {};
  }
}

/** An item whose renderer says nothing has no states of its own. */
function isEnabled({ info, role, parent }: Component): boolean {
  return ITEMS.has(role) && info.role === "unknown" && parent
    ? isEnabled(parent)
    : info.states.has("enabled");
}

/** The component as an element. Its only children are a text's links, and the field of a combo box or spinner. */
export function elementOf(component: Component): Element {
  const { id, role, info: { name, description, states, bounds } } = component;
  const isShowing = states.has("showing");
  return {
    source: "java",
    id,
    role,
    name,
    // Swing gives a tooltip as the description.
    hint: description && description !== name && !MEDIA_TYPE.test(description)
      ? { text: description }
      : undefined,
    // An item that is scrolled away still knows where it is.
    bounds: isShowing || ITEMS.has(role) ? bounds : NO_AREA,
    disabled: !isEnabled(component) || undefined,
    offscreen: !isShowing || undefined,
    focused: states.has("focused") || undefined,
    children: [],
    ...scrolling(component),
    ...particulars(component),
  };
}
