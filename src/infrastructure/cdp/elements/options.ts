/** The options of a `<select>`, and of the open list of a page's own combo box. */
import { DeskError } from "../../../domain/errors.ts";
import { nearNames } from "../../../domain/near_names.ts";
import { folded } from "../../../domain/data_text.ts";
import { matches, type Query } from "../../../domain/selectors/query.ts";
import { listed, quote } from "../../../domain/text.ts";
import type { Element } from "../../../domain/tree/element.ts";
import { readFacts } from "../dom/facts.ts";
import { isShownText, nodesUnder, type PageNode, squeeze } from "../dom/page_node.ts";
import { CHOOSE, OPTIONS } from "../dom/page_scripts.ts";
import { callOn } from "../dom/script.ts";
import { describe } from "./describe.ts";
import { nameOf } from "./names.ts";

interface Option {
  readonly name: string;
  readonly value: string;
  readonly disabled: boolean;
}

/** The options of a `<select>`. */
export function optionsOf(select: PageNode): Promise<Option[]> {
  return callOn(select, OPTIONS);
}

/** Chooses an option of a `<select>` by its name or value. */
export async function choose(select: PageNode, wanted: string, { isOpen = false }): Promise<void> {
  const options = await optionsOf(select);
  const [option, ...rivals] = [
    options.filter(({ name }) => name === wanted),
    options.filter(({ name }) => folded(name) === folded(wanted)),
    options.filter(({ value }) => value === wanted),
  ].find(({ length }) => length > 0) ?? [];
  if (option && rivals.some(({ value }) => value !== option.value)) {
    const values = listed([option, ...rivals].map(({ value }) => value));
    throw new DeskError(
      "ambiguous",
      `Several options are called ${quote(wanted)}. Give the value of one: ${values}.`,
    );
  }
  if (option?.disabled) {
    throw new DeskError("disabled", `The option ${quote(option.name)} is disabled. Choose another.`);
  }
  if (option && await callOn<boolean>(select, CHOOSE, option, isOpen)) return;
  const names = options.map(({ name }) => name);
  const likely = [...new Set([...nearNames(wanted, names), ...names])];
  throw new DeskError("not_found", `There is no option ${quote(wanted)}. Choose from ${listed(likely)}.`);
}

/** An option that has a second line, such as an address under a name, also answers to its first. */
function firstLineOf(option: PageNode): string {
  const texts = nodesUnder(option).filter((it) => isShownText(it) && squeeze(it.text) !== "");
  const line = texts.filter(({ bounds }) =>
    Math.abs(bounds.y - (texts[0]?.bounds.y ?? 0)) < bounds.height / 2
  );
  return squeeze(line.map(({ text }) => text).join(""));
}

/** Those of a list's or a tree's items that the query asks for. */
export async function findOptions(
  options: readonly PageNode[],
  query: Query,
  limit: number,
): Promise<Element[]> {
  const test = matches(query);
  const blank = { role: options[0]?.attributes.role ?? "option", name: "", states: {}, hidden: false };
  const passes = (name: (option: PageNode) => string): PageNode[] =>
    options.filter((option) => test({ ...describe(option, blank), name: name(option) }));
  const named = passes((option) => nameOf(option, { ...blank, name: option.attributes["aria-label"] ?? "" }));
  const found = (named.length > 0 ? named : passes(firstLineOf)).slice(0, limit);
  const facts = await readFacts(found);
  return found.flatMap((option) => {
    const own = facts.get(option);
    return own ? [describe(option, own)] : [];
  });
}
