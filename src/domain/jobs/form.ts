/** The controls of a form, as a job that fills them needs to know them. */
import { hasArea } from "../geometry.ts";
import { isTextField } from "../input/text_fields.ts";
import { roles } from "../tree/roles.ts";
import type { Node } from "../tree/view.ts";
import { isNumber } from "../values/same_value.ts";
import { shownValue } from "../values/shown_value.ts";
import { tellingChanges } from "./reaction.ts";
import type { Scene } from "./scene.ts";

const INPUTS = roles("edit", "document", "combobox", "checkbox", "radiobutton", "spinner", "slider");

/** What a control takes. A `choice` takes one of its options, by its text. */
export type ControlKind = "text" | "date" | "number" | "tick" | "choice";

/** A control's kind, and what it holds if that can be seen. */
export interface Control {
  readonly kind: ControlKind;
  readonly value?: string;
}

function kindOf(node: Node): ControlKind {
  const { role, entry, toggle, range, value = "", cell } = node.element;
  if (
    role === "calendar" || entry === "dateParts" || [entry, node.parent?.element.entry].includes("dateText")
  ) {
    return "date";
  }
  if (role === "combobox") return "choice";
  if (toggle || role === "radiobutton") return "tick";
  if (range || (role === "spinner" && (value === "" || isNumber(value)))) return "number";
  return isTextField(node.element) || cell || entry === "property" ? "text" : "choice";
}

export function controlOf(node: Node): Control {
  return { kind: kindOf(node), value: shownValue(node) };
}

/** Whether a control with this value holds nothing. */
export function isEmpty(value: string): boolean {
  return value.trim() === "" || value === "unchecked";
}

/** The controls on show that hold a value. */
export function inputsOf({ views }: Scene): Node[] {
  return views.flatMap(({ nodes }) => nodes).filter(({ element, visible }) =>
    hasArea(visible) && (INPUTS.has(element.role) || element.entry?.startsWith("date"))
  );
}

/**
 * What a person has done to a form while a job held.
 * - `edited`: changed some of its values
 * - `used`: made the program react, or close or empty the form, as saving it would
 * - `moved`: only put the keyboard elsewhere
 */
export type Interference = "edited" | "used" | "moved";

export function interference(before: Scene, now: Scene): Interference | undefined {
  const valuesOf = (scene: Scene): Map<string, string | undefined> =>
    new Map(inputsOf(scene).map((node) => [node.element.id, shownValue(node)]));
  const [was, is] = [valuesOf(before), valuesOf(now)];
  const changed = [...was].filter(([id, value]) => !is.has(id) || is.get(id) !== value);
  if (changed.some(([id, value]) => !isEmpty(value ?? "") && isEmpty(is.get(id) ?? ""))) return "used";
  if (changed.length > 0) return "edited";
  const changes = tellingChanges(before, now);
  if (
    changes.some((change) =>
      change.kind !== "changed" || change.was.element.name !== change.node.element.name
    )
  ) {
    return "used";
  }
  const focusOf = ({ views }: Scene): string | undefined =>
    views.flatMap(({ nodes }) => nodes).findLast(({ element }) => element.focused)?.element.id;
  return focusOf(before) === focusOf(now) ? undefined : "moved";
}
