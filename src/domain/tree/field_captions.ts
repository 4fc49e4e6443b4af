/**
 * Which text is the caption of which field. A text between two fields could be either's, so the side on which captions
 * stand is worked out as a person does it: from where the other fields have theirs.
 */
import { hasArea, type Rect } from "../geometry.ts";
import type { Element } from "./element.ts";

/** A text longer than this is a paragraph, not a caption. */
export const LONGEST_CAPTION = 80;

const SIDES = ["left", "right", "above", "below"] as const;
type Side = typeof SIDES[number];

const RIGHT_TO_LEFT = /[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}]/u;

/** A text near a field, and the pixels between them. */
interface Candidate {
  readonly text: Element;
  readonly gap: number;
}

/** A field with the nearest text on each side. */
type Surrounded = { readonly field: Element } & Partial<Record<Side, Candidate>>;

/** How far `text` is from `field`, if it stands on that side of it as a caption would. */
function gapOn(side: Side, field: Rect, text: Rect): number | undefined {
  const line = text.height;
  const [fieldEnd, textEnd] = [field.x + field.width, text.x + text.width];
  if (side === "left" || side === "right") {
    const middle = text.y + line / 2;
    const onFirstLine = middle >= field.y && middle <= field.y + Math.min(field.height, line * 2);
    const gap = side === "left" ? field.x - textEnd : text.x - fieldEnd;
    const isOnSide = side === "left" ? text.x < field.x : textEnd > fieldEnd;
    return onFirstLine && isOnSide && gap > -line && gap < line * 10 ? gap : undefined;
  }
  const gap = side === "above" ? field.y - text.y - line : text.y - field.y - field.height;
  const offset = Math.min(Math.abs(text.x - field.x), Math.abs(textEnd - fieldEnd));
  // One that is centred or set flush right must be the field's own, and not a heading that is as wide as the form.
  const isAligned = Math.abs(text.x - field.x) <= line ||
    (text.x >= field.x && (offset <= line || Math.abs(text.x + textEnd - field.x - fieldEnd) <= line));
  return isAligned && gap > -line / 3 && gap < line ? gap : undefined;
}

function surround(field: Element, texts: readonly Element[]): Surrounded {
  const nearest: Partial<Record<Side, Candidate>> = {};
  for (const text of texts) {
    for (const side of SIDES) {
      const gap = gapOn(side, field.bounds, text.bounds);
      if (gap !== undefined && gap < (nearest[side]?.gap ?? Infinity)) nearest[side] = { text, gap };
    }
  }
  return { field, ...nearest };
}

/** What stands under a list or a document is its status, unless the form has more captions under its fields. */
function withoutStatusLines(all: readonly Surrounded[]): Surrounded[] {
  const isTall = ({ field, below }: Surrounded): boolean =>
    field.bounds.height > (below?.text.bounds.height ?? Infinity) * 3;
  const isWorded = ({ below }: Surrounded): boolean => /^\p{L}/u.test(below?.text.name ?? "");
  const hasCaptionsBelow =
    all.filter((one) => isWorded(one) && !one.left && !one.right && !isNearerAbove(one)).length > 1;
  return all.map((one) =>
    isTall(one) && !(hasCaptionsBelow && isWorded(one)) ? { ...one, below: undefined } : one
  );
}

function isNearerAbove({ above, below }: Surrounded): boolean {
  return !!above && !!below && above.gap <= below.gap;
}

/** How many different texts stand on that side of the fields. */
function votesFor(side: Side, fields: readonly Surrounded[]): number {
  return new Set(fields.flatMap((field) => field[side]?.text ?? [])).size;
}

/** The texts that stand between two of the fields: on the `usual` side of one, and on the `other` side of another. */
function disputed(
  fields: readonly Surrounded[],
  [usual, other]: readonly [Side, Side],
): { text: Element; isNearerOther: boolean }[] {
  const gaps = new Map(fields.flatMap(({ [other]: near }) => near ? [[near.text, near.gap] as const] : []));
  return fields.flatMap(({ [usual]: near }) => {
    const gap = near && gaps.get(near.text);
    return near && gap !== undefined ? [{ text: near.text, isNearerOther: gap * 2 + 4 < near.gap }] : [];
  });
}

function endsWithColon({ name }: Element): boolean {
  return /[:：]\s*$/.test(name);
}

/** The side on which the fields of one line have their captions, if not above or below. Nothing if there is a doubt. */
function sideOfLine(line: readonly Surrounded[], lead: number): "left" | "right" | undefined {
  const [left, right] = [votesFor("left", line), votesFor("right", line)];
  const after = line.flatMap(({ right }) => right?.text ?? []);
  if (left > right || right === 0) return "left";
  if (after.some(({ name }) => RIGHT_TO_LEFT.test(name)) || lead < 0) return "right";
  // A text with a colon is the caption of what follows it, though that may be no field.
  if (right > left) return right > 1 || !after.some(endsWithColon) ? "right" : "left";
  const between = disputed(line, ["left", "right"]);
  const isInDoubt = lead === 0 &&
    between.some(({ text, isNearerOther }) => isNearerOther && !endsWithColon(text));
  return isInDoubt ? undefined : "left";
}

/** Whether the form's captions stand above their fields or below, where they stand on neither side. */
function verticalSide(all: readonly Surrounded[]): "above" | "below" {
  const [above, below] = [votesFor("above", all), votesFor("below", all)];
  const between = disputed(all, ["above", "below"]);
  const areNearerBelow = between.length > 0 && between.every(({ isNearerOther }) => isNearerOther);
  return below > above || (below === above && areNearerBelow) ? "below" : "above";
}

function linesOf(all: readonly Surrounded[]): Surrounded[][] {
  const lines: Surrounded[][] = [];
  for (const one of all.toSorted((a, b) => a.field.bounds.y - b.field.bounds.y)) {
    const line = lines.at(-1);
    const { y = -Infinity, height = 0 } = line?.[0]?.field.bounds ?? {};
    if (line && one.field.bounds.y - y < Math.min(height, one.field.bounds.height) / 2) line.push(one);
    else lines.push([one]);
  }
  return lines;
}

/** The caption of each of `fields` that has one beyond doubt among `texts`. */
export function captionsOf(fields: readonly Element[], texts: readonly Element[]): Map<Element, Element> {
  const short = texts.filter(({ name, bounds }) =>
    name.trim() !== "" && name.length <= LONGEST_CAPTION && hasArea(bounds)
  );
  const all = short.length === 0 ? [] : withoutStatusLines(fields.map((field) => surround(field, short)));
  const [left, right] = [votesFor("left", all), votesFor("right", all)];
  const vertical = verticalSide(all);
  const choices = linesOf(all).map((line) => {
    const across = sideOfLine(line, left - right);
    const margin = across === undefined ? -1 : votesFor(across, line) - votesFor(vertical, line);
    // A text to the right can be a unit, so it gives way to one above unless the rest of the form is like it.
    const acrossLeads = margin > 0 ||
      (margin === 0 && (across === "left" || right > votesFor(vertical, all)));
    const order = acrossLeads ? [across, vertical] : [vertical, across];
    return {
      line,
      first: order[0],
      second: order[1] === "left" || order[1] === "above" ? order[1] : undefined,
    };
  });
  const captions = new Map<Element, Element>();
  const sideOfText = new Map<Element, Side>();
  for (const turn of ["first", "second"] as const) {
    for (const { line, [turn]: side } of choices) {
      for (const one of line) {
        const text = side && one[side]?.text;
        // The boxes of a telephone number share one caption, but no text is a caption in two directions.
        if (!side || !text || captions.has(one.field) || sideOfText.getOrInsert(text, side) !== side) {
          continue;
        }
        const sharer = line.find(({ field }) => captions.get(field) === text)?.field;
        if (!sharer || sharer.role === one.field.role) captions.set(one.field, text);
      }
    }
  }
  return captions;
}
