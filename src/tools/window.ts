import { z } from "zod";
import { closeWindow, focusWindow, moveWindow, placeWindow } from "../services/actions/arrange.ts";
import { closeInnerWindow, focusInnerWindow, innerWindowNamed } from "../services/actions/inner_windows.ts";
import { desktop } from "../services/queries/state.ts";
import { coordinate, demand, window as named } from "./common.ts";
import { presentArranged, presentClosed, presentRaised } from "./present/actions.ts";
import { presentDesktop } from "./present/state.ts";
import { defineTool } from "./tool.ts";

const PLACEMENTS = { minimize: "minimized", maximize: "maximized", restore: "normal" } as const;

const size = z.int().min(1).max(32_000).optional();

/** The `window` tool. */
export const window = defineTool({
  name: "window",
  description: "List or manage windows. move also resizes. Input focuses its window by itself.",
  input: {
    action: z.enum(["list", "focus", "minimize", "maximize", "restore", "move", "close"]),
    window: named,
    x: coordinate.optional(),
    y: coordinate.optional(),
    width: size,
    height: size,
  },
  effect: "input",
  effectOf: ({ action }) => action === "list" ? "read" : "input",
  policy: {
    readingPart: { action: "list", description: "List the windows and monitors." },
    placesWindow: true,
  },
  check: ({ action, x, y, width, height }) =>
    demand(
      action !== "move" || (x ?? y ?? width ?? height) !== undefined,
      "move needs x, y, width or height.",
    ),
  async run({ action, window, ...bounds }, { session }, call) {
    if (action === "list") return await desktop(session);
    if (action === "move") return await moveWindow(session, { window }, bounds, call);
    const inner = await innerWindowNamed(session, window);
    if (inner && action === "focus") return await focusInnerWindow(session, inner, call);
    if (inner && action === "close") return await closeInnerWindow(session, inner, call);
    if (action === "focus") return await focusWindow(session, { window }, call);
    if (action === "close") return await closeWindow(session, { window }, call);
    return await placeWindow(session, { window }, PLACEMENTS[action], call);
  },
  present: (data) =>
    "monitors" in data
      ? presentDesktop(data)
      : "closed" in data
      ? presentClosed(data)
      : "raised" in data
      ? presentRaised(data)
      : presentArranged(data),
});
