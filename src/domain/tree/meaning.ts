/** What an element was to the person who saw it. A program can give the same control another meaning at any time. */
import type { Locator } from "./element.ts";
import { belongsTo, expectRecord, type RecordMark, recordOf } from "./records.ts";
import { ITEMS, roles } from "./roles.ts";
import type { Node } from "./view.ts";

/** Containers whose name says what the controls in them are about. */
const SECTIONS = roles("group", "tabitem", "pane");

/** An element as it was shown. */
export interface Meaning {
  readonly locator: Locator;
  /** The name that it took from a caption. */
  readonly caption?: string;
  /** The names of the groups and pages around it. */
  readonly sections?: string;
  /** The record that it belonged to. */
  readonly record?: RecordMark;
}

const expectedMeanings = new WeakMap<Node, Meaning>();

/** A count, or a mark of unsaved changes, does not change what a name means: `Items (3)*`, `Notes (12/200)`. */
function withoutCounts(name: string): string {
  return name.replace(/\([\d\s/]+\)|\*/g, "").trim();
}

/** An item's or a cell's name is a part of its record, which can be edited. */
function captionOf({ element: { role, name, cell }, locator }: Node): string | undefined {
  return name === "" || name === locator.name || cell || ITEMS.has(role) ? undefined : withoutCounts(name);
}

function sectionsAround({ parent }: Node): string {
  if (!parent?.parent) return "";
  const { role, name } = parent.element;
  const own = SECTIONS.has(role) ? withoutCounts(name) : "";
  return own === "" ? sectionsAround(parent) : `${sectionsAround(parent)}/${own}`;
}

/** What the node means now. */
export function meaningOf(node: Node): Meaning {
  return {
    caption: captionOf(node),
    sections: node.parent && sectionsAround(node),
    ...expectedMeanings.get(node),
    locator: node.locator,
    record: recordOf(node),
  };
}

/** Takes a node that is in no view, and so has nothing beside it to tell by, to mean this until it is seen. */
export function expectMeaning(node: Node, meaning: Meaning): Node {
  expectedMeanings.set(node, meaning);
  return expectRecord(node, meaning.record);
}

/** Whether the node has the same caption and stands in the same section. A caption can be scrolled out of view. */
export function isCalledTheSame(node: Node, { caption, sections }: Meaning): boolean {
  const now = meaningOf(node);
  const agree = (a?: string, b?: string): boolean => a === undefined || b === undefined || a === b;
  return agree(caption, now.caption) && agree(sections, now.sections);
}

/** Whether the node, which is the same control, still means the same. */
export function stillMeans(node: Node, meaning: Meaning): boolean {
  return isCalledTheSame(node, meaning) && (!meaning.record || belongsTo(node, meaning.record));
}
