import { withNewlines } from "../text.ts";

/** Where typed text was meant to go in a field. */
export type Placement = "replace" | "append" | "caret";

/** What was typed into a field, and what the field held before. */
export interface Typing {
  readonly text: string;
  readonly before: string;
  readonly placement: Placement;
}

/** `formatted`: all of it is there, but the field changed its case or added to it. */
export type Arrival = "exact" | "formatted" | "lost";

/** How typed text fared, and what the field holds. */
export interface Verdict {
  readonly arrival: Arrival;
  readonly holds: string;
}

/** A document's text can end with paragraph marks that nobody typed. */
function reads(after: string, expected: string): boolean {
  return after.startsWith(expected) && /^\n*$/.test(after.slice(expected.length));
}

/** A mask puts its own separators in the place of the typed ones. */
function bare(text: string): string {
  return text.replace(/[\s()/.,:_-]/g, "").toLowerCase();
}

function sharedStart(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

function sharedEnd(a: string, b: string): number {
  let length = 0;
  while (length < Math.min(a.length, b.length) && a.at(-1 - length) === b.at(-1 - length)) length++;
  return length;
}

/** How many characters from the start of `part` occur in `whole` in order, ignoring case. */
function foundInOrder(part: string, whole: string): number {
  const wanted = [...part];
  let found = 0;
  for (const char of whole) if (char.toLowerCase() === wanted[found]?.toLowerCase()) found++;
  return found;
}

/** The part of `after` that the typing accounts for. */
export function typedPart({ before, placement }: Typing, after: string): string {
  if (placement === "replace") return after;
  const start = sharedStart(before, after);
  const end = placement === "append" ? 0 : sharedEnd(before.slice(start), after.slice(start));
  return after.slice(start, after.length - end);
}

function isExact({ text, before, placement }: Typing, after: string): boolean {
  if (placement === "replace") return reads(after, text);
  if (placement === "append") {
    return after !== before &&
      [before, before.replace(/\n$/, "")].some((start) => reads(after, start + text));
  }
  // At the caret: the old text's start, the new text, then the old text's end, less any selection between.
  const earliest = Math.max(0, after.length - text.length - sharedEnd(before, after));
  const at = after.indexOf(text, earliest);
  return after !== before && at !== -1 && at <= sharedStart(before, after) &&
    after.length - text.length <= before.length;
}

function normalised({ text, before, placement }: Typing): Typing {
  return { text: withNewlines(text), before: withNewlines(before), placement };
}

/** Whether the text arrived, judging by what the field holds now. */
export function judgeArrival(typed: Typing, holds: string): Arrival {
  const typing = normalised(typed);
  const after = withNewlines(holds);
  if (isExact(typing, after)) return "exact";
  if (typing.text === "") return /[\p{L}\p{N}]/u.test(after) ? "lost" : "formatted";
  const untouched = after === typing.before;
  if (untouched && typing.placement !== "replace") return "lost";
  const fresh = typedPart(typing, after);
  if (!untouched && foundInOrder(typing.text, fresh) === [...typing.text].length) return "formatted";
  const masked = fresh.length >= typing.text.length && bare(fresh) !== "" &&
    bare(fresh) === bare(typing.text);
  return masked ? "formatted" : "lost";
}

/** How many characters of the text did arrive: its start if it was cut short, or what a filter let through. */
export function arrivedCount(typed: Typing, holds: string): number {
  const typing = normalised(typed);
  const after = withNewlines(holds);
  if (after === typing.before) return 0;
  const fresh = typedPart(typing, after);
  return Math.max(foundInOrder(typing.text, fresh), foundInOrder(fresh, typing.text));
}

/** How many spaces and tabs came with a line break, if nothing else makes `after` differ from `before`. */
export function indentAdded(before: string, after: string): number {
  const added = typedPart({ text: "", before, placement: "caret" }, after);
  const grew = after.length - before.length === added.length;
  return grew && /^[ \t]*\n[ \t]*$/.test(added) ? added.length - 1 : 0;
}
