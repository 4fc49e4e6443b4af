import type { Capability } from "../domain/ports/sandbox.ts";

/** Text in a call that can end up in a password field. */
export interface EnteredText {
  /** The argument that holds it, and the member of the result that repeats it, if one does. */
  readonly argument: string;
  /** `keys` and `secret` name the text rather than being it, and what goes to the `clipboard` can be pasted anywhere. */
  readonly as: "text" | "keys" | "clipboard" | "secret";
  /** Whether part of it can go to a field that no service has looked at. */
  readonly wanders?: boolean;
  /** Whether it takes the place of what the field held. */
  readonly replaces?: boolean;
}

/** What a call enters that names a stored secret. */
export const NAMED_SECRET: EnteredText = { argument: "secret", as: "secret" };

/** How limits, redaction and records treat a tool. Nothing outside its definition knows it by name. */
export interface Policy<Args = Readonly<Record<string, unknown>>> {
  /** What it needs permissions for. */
  readonly needs?: Capability;
  /** Whether some of its calls write a file, so that the permission is kept for them. */
  readonly writes?: boolean;
  /** Whether it reaches what any program holds, so that `--allow-app` turns it off unless `--tools` names it. */
  readonly beyondWindows?: boolean;
  /** Whether its arguments go to any address, so that `--read-only` turns it off unless `--tools` names it. */
  readonly sendsOut?: boolean;
  /** Whether naming it in `--tools` gives back the chords that Windows itself answers. */
  readonly systemChords?: boolean;
  /** Its action that runs scripts in a page, with the arguments that only that takes. Fenced as `beyondWindows` is. */
  readonly pageScripts?: { readonly action: string; readonly arguments: readonly string[] };
  /** What is left of it under `--read-only`: the one action that only looks, or `whole` if its calls decide. */
  readonly readingPart?: "whole" | { readonly action: string; readonly description: string };
  /** Its own arguments that say what to open or run, and never hold text for a field. */
  readonly harmless?: readonly string[];
  /** Whether a recording holds it. By default it holds the calls that act. */
  readonly recorded?: boolean;
  /** Whether its `x` and `y` place a window, and not the pointer. */
  readonly placesWindow?: boolean;
  /** The arguments that a browser may be given as an address. */
  addresses?(args: Args): readonly (string | undefined)[];
  enters?(args: Args): EnteredText | undefined;
  /** Whether a recording leaves `window` as it was given, because it may name one that is not there yet. */
  keepsWindow?(args: Args): boolean;
}

/** The arguments that say where to act, in any tool. */
export const PLACE_ARGUMENTS: readonly string[] = "action window target to_target x y to_x to_y".split(" ");

/** How an argument is read, where that is not as plain text. */
export type Syntax = "code" | "selector" | "name" | "path" | "address";

/** Those arguments, in any tool. A spreadsheet's cell is escaped for each syntax, and never goes into `code`. */
export const SYNTAX: ReadonlyMap<string, Syntax> = new Map([
  ["command", "code"],
  ["script", "code"],
  ["keys", "code"],
  ["steps", "code"],
  ["target", "selector"],
  ["to_target", "selector"],
  ["window", "name"],
  ["path", "path"],
  ["url", "address"],
]);
