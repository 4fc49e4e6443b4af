/** Arguments that several tools share. The server's instructions explain `target` and `window` once for all. */
import { z } from "zod";
import { DeskError } from "../domain/errors.ts";
import { parseModifiers } from "../domain/input/key_parser.ts";
import type { Button, ButtonPress } from "../domain/input/pointer.ts";
import { LIMITS } from "../domain/limits.ts";
import { parseTarget } from "../domain/selectors/selector.ts";
import type { Place } from "../services/call.ts";

/** Text that names something. Some clients send an empty string for an argument that was left out. */
export const name = z.string().max(4_000).transform((text) => text.trim() === "" ? undefined : text)
  .optional();

function checked(text: string): string {
  parseTarget(text);
  return text;
}

/** A label or a selector that must be given. */
export const requiredTarget = z.string().max(4_000).transform(checked).describe("Label or selector");

/** A label or a selector. */
export const target = name.transform((text) => text && checked(text)).optional().describe(
  "Label or selector",
);

/** A window's id, title or program. */
export const window = name;

/** A pixel's column or row. Models that scale a picture's points come up with fractions. */
export const coordinate = z.number().min(-1e6).max(1e6).transform(Math.round);

/** Where the pointer goes. */
export const place = {
  target,
  x: coordinate.optional(),
  y: coordinate.optional(),
  picture: name.describe("Id of the picture whose pixels x,y are"),
  window,
};

/** What is held during a click or drag. */
export const press = {
  button: z.enum(["left", "right", "middle"]).default("left"),
  modifiers: z.preprocess((value) => Array.isArray(value) ? value.join("+") : value, z.string()).optional()
    .describe("e.g. ctrl+shift"),
};

/** The arguments of {@link press}, understood. */
export function pressOf({ button, modifiers }: { button: Button; modifiers?: string }): ButtonPress {
  return { button, modifiers: parseModifiers(modifiers) };
}

/** Text to put somewhere. */
export const text = z.string().max(LIMITS.text);

/** The name of a stored secret, in place of such text. */
export const secret = name.describe("Name of a password that the person has stored");

/** A place in something long, counted from 0. */
export const offset = z.int().min(0).default(0);

/** A length of time. */
export const seconds = z.number().min(0).max(LIMITS.seconds);

/** Throws `invalid` with the advice unless the arguments are as they must be. */
export function demand(condition: unknown, advice: string): asserts condition {
  if (!condition) throw new DeskError("invalid", advice);
}

/** Throws unless the place is either a target or a whole point. `prefix` is that of the arguments' names. */
export function checkPlace({ target, x, y }: Place, prefix = ""): void {
  const given = [x, y].filter((coordinate) => coordinate !== undefined).length;
  demand(
    given === (target === undefined ? 2 : 0),
    `Give either ${prefix}target, or both ${prefix}x and ${prefix}y.`,
  );
}
