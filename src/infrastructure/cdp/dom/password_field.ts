/** Tells a page's password fields, which need not be of the type `password`. */
import type { Element } from "../../../domain/tree/element.ts";
import { isCalledPassword } from "../../../domain/tree/password_signs.ts";
import type { Session } from "../connect/connection.ts";
import type { PageNode } from "./page_node.ts";
import { callOn } from "./script.ts";

/** What an element says of itself if it holds a password. */
export type PasswordFacts = Pick<Element, "password" | "revealed" | "origin">;

interface Mask {
  readonly masked: boolean;
  readonly origin: string;
}

/** An expression: whether `this` draws its text as dots, by its type, by CSS or by a font made for that. */
export const IS_MASKED =
  `(this.type === "password" || (this.nodeType === Node.ELEMENT_NODE && (({ webkitTextSecurity, fontFamily }) =>
  /disc|circle|square/.test(webkitTextSecurity) || /^"?(text-security|dotsfont|password)/i.test(fontFamily)
)(getComputedStyle(this))))`;

const MASK_AND_ORIGIN = `function () { return { masked: ${IS_MASKED}, origin: self.origin }; }`;

const TAKES_TEXT = /^(|text|password|search|tel|number|email|url)$/i;

/** Whether the node is a field that could draw its text as dots. */
export function takesText({ tag, attributes }: PageNode): boolean {
  return tag === "input"
    ? TAKES_TEXT.test(attributes.type ?? "")
    : tag === "textarea" || "contenteditable" in attributes;
}

/** The ids and names of the fields that have been seen masked. Such a field stays a password field when it is switched. */
const onceMasked = new WeakMap<Session, Set<string>>();

/** How a field that {@link takesText} is drawn, and the origin of its own frame. */
export function askMask(node: PageNode): Promise<Mask> {
  return callOn(node, MASK_AND_ORIGIN);
}

/** What the field says of itself if it is a password field. `name` is its accessible name. */
export function passwordFacts(
  node: PageNode,
  { masked, origin }: Mask,
  name: string,
): PasswordFacts | undefined {
  const { id, surround: { session } } = node;
  const seen = onceMasked.get(session) ?? new Set();
  // One field can serve for the user's name and then for the password, under another caption.
  const key = `${id} ${name}`;
  if (masked) onceMasked.set(session, seen.add(key));
  if (!seen.has(key) && !isMeantForPassword(node, name)) return undefined;
  return { password: true, origin, ...!masked && { revealed: true } };
}

/** Whether a field that shows its text is meant for a password. */
function isMeantForPassword({ tag, attributes }: PageNode, name: string): boolean {
  const { id, autocomplete = "" } = attributes;
  // Pages also put `new-password` on plain fields, to keep the browser from completing them.
  return tag === "input" && (/\bcurrent-password\b/i.test(autocomplete) ||
    [id, attributes.name].some((automationId) => isCalledPassword({ name, automationId })));
}
