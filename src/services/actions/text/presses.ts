/** Text as presses of the keys that type it, for programs that ignore or garble characters sent as themselves. */
import type { Chord } from "../../../domain/input/keys.ts";
import type { GuardedInput } from "../../guarded_input.ts";
import type { ResolvedTarget } from "../../targeting/resolve.ts";
import type { Method } from "./checks.ts";

const NAMED: Readonly<Record<string, Chord["key"]>> = { "\n": "enter", "\t": "tab", " ": "space" };

/** A chord for each character. */
export function pressesFor(text: string): Chord[] {
  return [...text].map((char) => ({ modifiers: [], key: NAMED[char] ?? { char, typed: true } }));
}

/** Sends one short burst of characters in the way that the method asks for. */
export async function sendBurst(
  input: GuardedInput,
  target: ResolvedTarget,
  text: string,
  method?: Method,
): Promise<void> {
  if (method !== "press") return await input.type(target, text);
  for (const chord of pressesFor(text)) await input.press(target, chord);
}
