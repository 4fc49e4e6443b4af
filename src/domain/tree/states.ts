import type { Properties } from "./element.ts";
import { formatRect } from "../geometry.ts";
import { sameName } from "../plain_name.ts";
import { quote } from "../text.ts";

function tidy(number: number): number {
  return Number(number.toPrecision(10));
}

function contents({ role, name, value, password, range, expanded, toggle }: Properties): string[] {
  if (password || role === "scrollbar" || role === "hyperlink") return [];
  if (range && role === "progressbar") {
    const span = range.max - range.min;
    return span > 0 ? [`${Math.round((range.value - range.min) / span * 100)}%`] : [];
  }
  if (range) return [`value=${tidy(range.value)}`, `range=${tidy(range.min)}..${tidy(range.max)}`];
  // With no word of its value, a drop-down would pass for empty.
  if (role === "combobox" && value === undefined && expanded === false && !toggle) return ["value=<unknown>"];
  const repeatsName = value === name && role !== "edit";
  return value && !repeatsName ? [`value=${quote(value)}`] : [];
}

/** A field's hint. That of another control only explains its name. */
function hintOf({ role, name, value, hint }: Properties): string[] {
  const isField = role === "edit" || role === "combobox" || role === "spinner";
  return isField && hint && !sameName(hint.text, name) && hint.text !== value
    ? [`hint=${quote(hint.text)}`]
    : [];
}

/** Which part of a scrolling element is in view. */
export function extent({ rows, scroll }: Pick<Properties, "rows" | "scroll">): string[] {
  const parts: string[] = [];
  if (rows) parts.push(`rows ${rows.first}-${rows.last} of ${rows.estimated ? "about " : ""}${rows.total}`);
  else if (scroll?.vertical) parts.push(`scroll-y=${Math.round(scroll.vertical.position)}%`);
  if (scroll?.horizontal) parts.push(`scroll-x=${Math.round(scroll.horizontal.position)}%`);
  return parts;
}

/** What a row says after the element's role, name and point. */
export function statesOf(element: Properties): string[] {
  const flags = [
    element.toggle,
    element.selected && "selected",
    element.expanded !== undefined && (element.expanded ? "expanded" : "collapsed"),
    element.password && "password",
    element.role === "edit" && element.readOnly && "readonly",
    element.disabled && "disabled",
    element.invalid && (element.invalid.text === "" ? "invalid" : `invalid=${quote(element.invalid.text)}`),
    element.opaque && `opaque ${formatRect(element.bounds)}`,
    element.focused && "focused",
    element.remedy && `(${element.remedy})`,
  ];
  return [
    ...contents(element),
    ...hintOf(element),
    ...extent(element),
    ...flags.filter((flag) => typeof flag === "string"),
  ];
}
