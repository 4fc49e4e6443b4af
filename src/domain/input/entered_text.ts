import { type Chord, formatChord } from "./keys.ts";

/** Stands for whatever the clipboard held. */
export const PASTE = Symbol("paste");

const KEYPAD: Readonly<Record<string, string>> = {
  space: " ",
  add: "+",
  subtract: "-",
  multiply: "*",
  divide: "/",
  decimal: ".",
};

/** What a chord puts into a field, if anything. What Shift makes of a key that is no letter depends on the layout. */
export function entered({ modifiers, key }: Chord): string | typeof PASTE | undefined {
  const held = modifiers.join("+");
  const char = typeof key === "object" ? key.char : key && (KEYPAD[key] ?? /^numpad(\d)$/.exec(key)?.[1]);
  if ((held === "ctrl" && char === "v") || (held === "shift" && key === "insert")) return PASTE;
  if (held === "shift") return char?.toUpperCase();
  // Ctrl+Alt is AltGr.
  return ["", "ctrl+alt", "ctrl+alt+shift"].includes(held) ? char : undefined;
}

/** Whether some program pastes on this chord: Ctrl+V with any other modifier, and under a layout that has no V. */
export function mayPaste({ modifiers, key }: Chord): boolean {
  if (key === "insert") return modifiers.includes("shift");
  return modifiers.includes("ctrl") && typeof key === "object" &&
    /^(v|[^\p{ASCII}\p{sc=Latin}])$/iu.test(key.char);
}

/** Whether the chord changes a field's text in place. Any other may move the focus. */
export function isTyping(chord: Chord): boolean {
  return entered(chord) !== undefined ||
    /^((ctrl\+|shift\+)?(backspace|delete)|ctrl\+[xyz])$/.test(formatChord(chord));
}
