import { useMenu } from "../services/actions/menu/menu.ts";
import { name, target, window } from "./common.ts";
import { presentMenu } from "./present/actions.ts";
import { defineTool } from "./tool.ts";

/** The `menu` tool. */
export const menu = defineTool({
  name: "menu",
  description:
    "Run a menu, ribbon or toolbar command in one call; with target, from that element's context menu. " +
    "A path that ends at a submenu, or no path, lists it.",
  input: {
    path: name.describe("File > Save As"),
    find: name.describe("Only list the paths of commands whose names hold this"),
    target,
    window,
  },
  effect: "input",
  policy: { harmless: ["path", "find"] },
  run: ({ path = "", find, ...where }, { session }, call) =>
    useMenu(
      session,
      where,
      { path: path.split(/-?>|→/).map((part) => part.trim()).filter(Boolean), find },
      call,
    ),
  present: presentMenu,
});
