/** Keeps what a password manager has copied out of the fields that would show it. */
import { DeskError, ignoring } from "../../../domain/errors.ts";
import { mayPaste } from "../../../domain/input/entered_text.ts";
import type { Chord } from "../../../domain/input/keys.ts";
import type { Window } from "../../../domain/windows/window.ts";
import type { Session } from "../../session.ts";
import { isMasked } from "./stored_secret.ts";

/** Throws if the chord would paste private contents, unless a password field has the keyboard. */
export async function checkPaste(
  { clipboard, tree }: Session,
  window: Window,
  chord: Chord,
  signal: AbortSignal,
): Promise<void> {
  if (!mayPaste(chord) || await clipboard.privateText(signal) === undefined) return;
  const focused = await tree.focused(window, signal).catch(ignoring("stale", "unsupported"));
  if (isMasked(focused?.element)) return;
  throw new DeskError(
    "denied",
    "The clipboard holds something that its program marked as private, so it was not pasted. " +
      "It goes only into a password field: focus one, or ask the person.",
  );
}
