import type { MenuEntry } from "../../domain/ports/tree.ts";
import { focusWindow } from "./uia/source/source.ts";
import { menuBarOf } from "./messages/menu_bar.ts";
import { mergedSource } from "./merge/merged_source.ts";
import { swingMenuBar } from "./java/source.ts";
import { javaWindowSource } from "./merge/java_window.ts";
import type { WindowRequest } from "./core/source.ts";

/** What a reader does for the `Tree` port. */
export const treeHandlers = {
  ...mergedSource,
  focusWindow,
  menuBar: ({ window }: WindowRequest & { anyToolkit?: boolean }): MenuEntry[] | undefined =>
    menuBarOf(window),
};

/** The same, in a reader that serves one Java program. No other loads the Access Bridge. */
export const javaHandlers: typeof treeHandlers = {
  ...treeHandlers,
  ...javaWindowSource,
  menuBar: (request) => menuBarOf(request.window) ?? (request.anyToolkit ? swingMenuBar(request) : undefined),
};
