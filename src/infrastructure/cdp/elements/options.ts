import { can, type Element } from "../../../domain/tree/element.ts";
import { DeskError } from "../../../domain/errors.ts";
import { nearNames } from "../../../domain/near_names.ts";
import { sameName } from "../../../domain/plain_name.ts";
import { listed, quote } from "../../../domain/text.ts";
import { poll } from "../../../domain/time.ts";
import type { PageNode } from "../dom/page_node.ts";
import { CHOOSE, OPTIONS, SET_VALUE } from "../dom/page_scripts.ts";
import { callOn } from "../dom/script.ts";
import { CREATE, SEARCH } from "../dom/select_scripts.ts";

/** How long a search may take to show its options, which can come from a server. */
const SEARCH_MS = 2_500;

/** An element with its node. */
export interface Subject {
  readonly node: PageNode;
  readonly element: Element;
}

interface Option {
  readonly name: string;
  readonly value?: string;
  readonly disabled: boolean;
}

/** The options of a `<select>`, or of a page's own combo box while it is open. */
export function optionsOf(node: PageNode): Promise<Option[]> {
  return callOn(node, OPTIONS);
}

/** Chooses the option if it is among `options`. Resolves to whether it was. */
async function pick(
  { node, element }: Subject,
  wanted: string,
  options: readonly Option[],
): Promise<boolean> {
  const option = options.find(({ name }) => name === wanted) ??
    options.find(({ name }) => sameName(name, wanted)) ??
    options.find(({ value }) => value === wanted);
  if (!option) return false;
  if (option.disabled) {
    throw new DeskError("disabled", `The option ${quote(option.name)} is disabled. Choose another.`);
  }
  return await callOn<boolean>(node, CHOOSE, option, element.expanded);
}

/** A widget with a search field lists only its first options, or none, until it is given a text. */
async function pickBySearch(subject: Subject, wanted: string): Promise<boolean> {
  const { node } = subject;
  if (!await callOn<boolean>(node, SEARCH, wanted)) return false;
  const found = async (): Promise<boolean> => await pick(subject, wanted, await optionsOf(node));
  const patience = { milliseconds: SEARCH_MS, signal: new AbortController().signal };
  if (await poll(found, patience) || await callOn<boolean>(node, CREATE)) return true;
  await callOn(node, SEARCH, "");
  return false;
}

/** Chooses an option by name or value. A combo box that takes any text gets that instead. */
export async function choose(subject: Subject, wanted: string): Promise<void> {
  const { node, element } = subject;
  const options = await optionsOf(node);
  if (await pick(subject, wanted, options)) return;
  if (node.widget?.replaces) {
    if (await pickBySearch(subject, wanted)) return;
  } else if (can(element, "text") && !element.readOnly) return await callOn(node, SET_VALUE, wanted);
  else if (options.length === 0) {
    throw new DeskError("unsupported", "It cannot show its options without real input. Use click or type.");
  }
  const names = options.map(({ name }) => name);
  const likely = [...new Set([...nearNames(wanted, names), ...names])];
  const advice = likely.length > 0
    ? `Choose from ${listed(likely)}.`
    : "Type a part of it to see what there is.";
  throw new DeskError("not_found", `There is no option ${quote(wanted)}. ${advice}`);
}
