/** Tells whether a terminal showed what was typed into it. One that asks for a password does not. */

/** `reacted` is a single key that changed the screen in some other way, as a pager's keys do. */
export type Echo = "echoed" | "masked" | "reacted" | "none";

/** Characters at the end of a text that are looked for. Its start may have scrolled off. */
const TAIL = 40;

/** The window classes of terminals whose text cannot be read. */
const UNREADABLE = /^(PuTTY|KiTTY|mintty|VTWin32|VirtualConsoleClass|org\.wezfurlong\.wezterm)$/;

/** Whether a window of that class is a terminal whose echo cannot be seen. */
export function isUnreadableTerminal(className: string): boolean {
  return UNREADABLE.test(className);
}

/** Lines wrap anywhere, and `choice` echoes a capital. */
function squeezed(text: string): string {
  return text.replace(/\s+/g, "").toLowerCase();
}

/** What the lines in view `after` the text was typed say of it, given those `before`. */
export function echoOf(text: string, before: readonly string[], after: readonly string[]): Echo {
  const [typed, was, now] = [squeezed(text), squeezed(before.join("")), squeezed(after.join(""))];
  const tail = typed.slice(-TAIL);
  if (typed === "") return "echoed";
  if (now === was) return "none";
  const grew = (part: string | RegExp): boolean => now.split(part).length > was.split(part).length;
  if (grew(tail) || now.endsWith(squeezed(before.at(-1) ?? "") + typed)) return "echoed";
  // A prompt can mask with any character, which it then repeats at the end of its line.
  const added = now.startsWith(was) ? now.slice(was.length) : "";
  const isMask = /^(.)\1*$/u.test(added) && added.length <= 2 * typed.length && !typed.startsWith(added);
  if (isMask || grew(/[*•●]/)) return "masked";
  return [...text].length === 1 ? "reacted" : "none";
}

/** Those of the pasted lines that are nowhere in a terminal's whole text. */
export function linesMissingFrom(buffer: string, lines: readonly string[]): string[] {
  const shown = squeezed(buffer);
  return lines.filter((line) => !shown.includes(squeezed(line)));
}
