/** Finds out whether a page or the browser objects to a field's value, and in what words. */
import type { Element } from "../../../domain/tree/element.ts";
import { ancestorsOf, type PageNode, squeeze } from "./page_node.ts";
import { callOn } from "./script.ts";

const CONSTRAINTS = ["required", "pattern", "min", "max", "minlength", "step"];
/** How many levels above a field the class that colours it is looked for. */
const CLASS_LEVELS = 3;

/**
 * Returns the message, which can be empty, or nothing if the field is in order. The browser's own verdict counts
 * only once the person has edited the field or tried to send its form.
 */
const OBJECTION = `function (hasErrorClass) {
  const isRed = (color) => {
    const [red, green, blue, alpha = 1] = color.match(/[\\d.]+/g).map(Number);
    return color.startsWith("rgb") && alpha > 0.3 && red > 140 && green < red * 0.45 && blue < red * 0.55;
  };
  const shown = (nodes) => nodes.filter((it) => it?.checkVisibility({ visibilityProperty: true }) && it.innerText?.trim());
  const referred = (name) => shown((this.getAttribute(name) ?? "").split(/\\s+/).map((id) => this.getRootNode().getElementById(id)));
  const wrappers = [];
  for (let it = this.parentElement; it && wrappers.length < 4; it = it.parentElement) {
    if ([...it.querySelectorAll("input, select, textarea")].some((other) => other !== this && other.tabIndex >= 0 && other.checkVisibility())) break;
    wrappers.push(it);
  }
  const near = wrappers.length > 0 ? [...wrappers.at(-1).querySelectorAll("*")] : [this.nextElementSibling];
  const red = shown(near).filter((it) =>
    it.childElementCount === 0 && !it.closest("label, legend, button, a") && /\\p{L}/u.test(it.innerText) && isRed(getComputedStyle(it).color)
  );
  const words = [referred("aria-errormessage"), red, referred("aria-describedby")].find(({ length }) => length > 0) ?? [];
  const text = words.map((it) => it.innerText).join(" ");
  if (this.matches(":user-invalid")) return this.validationMessage;
  if (/^(true|grammar|spelling)$/.test(this.ariaInvalid)) return text;
  const hasRedFrame = [this, ...wrappers].map((it) => getComputedStyle(it))
    .some((style) => style.borderBottomWidth !== "0px" && isRed(style.borderBottomColor));
  return hasErrorClass && (hasRedFrame || red.length > 0) ? text : undefined;
}`;

function isField({ tag, attributes, widget }: PageNode): boolean {
  return /^(input|select|textarea)$/.test(tag) || widget !== undefined || "aria-invalid" in attributes;
}

/** The objection to a field. The page is asked only if the markup or the accessibility tree gives cause. */
export async function objectionTo(node: PageNode, isFlagged: boolean): Promise<Element["invalid"]> {
  if (!isField(node)) return undefined;
  const hasErrorClass = [node, ...ancestorsOf(node).slice(0, CLASS_LEVELS)]
    .some(({ attributes }) => /invalid|error|danger/i.test(attributes.class ?? ""));
  if (!isFlagged && !hasErrorClass && !CONSTRAINTS.some((name) => name in node.attributes)) return undefined;
  const text = await callOn<string | undefined>(node, OBJECTION, hasErrorClass);
  return text === undefined ? undefined : { text: squeeze(text) };
}
