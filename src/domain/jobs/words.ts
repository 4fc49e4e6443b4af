/** What a program has said, for the message of a record. */
import { newWords } from "./reaction.ts";
import type { Scene } from "./scene.ts";
import { rowsOf } from "../tree/view.ts";
import { withHandle } from "../windows/window.ts";

/** Texts of a window that a message takes. */
const MOST_TEXTS = 5;

/** What the dialogs say that have opened since `before`, or else the texts that are new in the other windows. */
export function programWords(before: Scene, now: Scene): string {
  const said = now.views.flatMap((view) => {
    const { kind, handle, owner, title, disabled } = view.window;
    const isForm = view.nodes.some(({ element }) => element.role === "edit" && !element.readOnly);
    const isMain = owner === undefined && view === now.views[0];
    if (kind !== "window" || disabled || isForm || isMain || withHandle(before.windows, handle)) return [];
    const texts = rowsOf(view).filter(({ element }) => ["text", "edit"].includes(element.role))
      .map(({ element }) => element.value || element.name);
    return texts.length > 0 ? texts : [title];
  });
  return [...new Set(said.length > 0 ? said : newWords(before, now))].slice(0, MOST_TEXTS).join(" ");
}
