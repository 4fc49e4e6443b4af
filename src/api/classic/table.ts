import { z } from "zod";
import { demand } from "../../tools/common.ts";
import { classic, type ClassicTool } from "./definition.ts";
import { stateTables } from "./state_tables.ts";
import { typeAt } from "./typing.ts";

/** Pages in a turn of the wheel: three lines, of the fifteen or so that a list shows. */
const TURN = 0.2;

/** Prompts written for Python also say `(10, 20)`, which arrives as a list of that one text. */
function numbersIn(value: unknown): unknown {
  const [only, ...rest] = Array.isArray(value) ? value : [];
  return typeof only === "string" && rest.length === 0 ? only.match(/-?\d+(\.\d+)?/g)?.map(Number) : value;
}

const pair = z.preprocess(
  numbersIn,
  z.array(z.number()).refine(({ length }) => length === 2, "give two numbers"),
);
const loc = pair.transform(([x = 0, y = 0]) => ({ x, y })).describe("[x, y]");
const size = pair.transform(([width, height]) => ({ width, height })).describe("[width, height]");
const app = z.string().describe("The program, or part of its window's title");

/** The names and arguments that existing prompts use, each over a real tool. */
export const CLASSIC_TOOLS: readonly ClassicTool[] = [
  classic({
    name: "State-Tool",
    tool: "state",
    description:
      "List the focused and open apps, and the interactive, informative and scrollable elements in " +
      "front with their coordinates.",
    input: { use_vision: z.boolean().default(false).describe("Add a picture with numbered boxes") },
    run: ({ use_vision }, forward) => stateTables(use_vision, forward),
  }),
  classic({
    name: "Click-Tool",
    tool: "click",
    description: "Click at a point.",
    input: {
      loc,
      button: z.enum(["left", "right", "middle"]).default("left"),
      clicks: z.int().min(1).max(3).default(1),
    },
    as: ({ loc, button, clicks }) => ({ ...loc, button, count: clicks }),
  }),
  classic({
    name: "Type-Tool",
    tool: "type",
    description: "Click at a point and type literal text there; without loc, type at the caret.",
    input: {
      loc: loc.optional(),
      text: z.string(),
      clear: z.boolean().optional().describe("Replace the field's text"),
      press_enter: z.boolean().optional(),
    },
    run: typeAt,
  }),
  classic({
    name: "Scroll-Tool",
    tool: "scroll",
    description: "Scroll what is at a point, or without loc the window's main area.",
    input: {
      loc: loc.optional(),
      type: z.enum(["vertical", "horizontal"]).optional(),
      direction: z.enum(["up", "down", "left", "right"]).optional().describe("Default: down, or right"),
      wheel_times: z.int().min(1).max(1_000).default(1),
    },
    as({ loc, type, direction = type === "horizontal" ? "right" : "down", wheel_times }) {
      const axis = direction === "up" || direction === "down" ? "vertical" : "horizontal";
      demand(!type || type === axis, `${direction} is not ${type}. Change type or direction.`);
      return { ...loc, direction, amount: wheel_times * TURN };
    },
  }),
  classic({
    name: "Drag-Tool",
    tool: "drag",
    description: "Drag from one point and drop at another.",
    input: { from_loc: loc, to_loc: loc },
    as: ({ from_loc, to_loc }) => ({ ...from_loc, to_x: to_loc.x, to_y: to_loc.y }),
  }),
  classic({
    name: "Move-Tool",
    tool: "move",
    description: "Move the pointer to a point.",
    input: { to_loc: loc },
    as: ({ to_loc }) => ({ ...to_loc }),
  }),
  classic({
    name: "Shortcut-Tool",
    tool: "shortcut",
    description: "Press keys together.",
    input: { shortcut: z.array(z.string()).min(1).describe('["ctrl", "s"], or "ctrl+s"') },
    as: ({ shortcut }) => ({ keys: shortcut.join("+") }),
  }),
  classic({
    name: "Key-Tool",
    tool: "shortcut",
    description: "Press one key, such as enter, escape, tab, down or f5.",
    input: { key: z.string() },
    as: ({ key }) => ({ keys: key }),
  }),
  classic({
    name: "Wait-Tool",
    tool: "wait",
    description: "Wait. Ends early if a dialog opens.",
    input: { duration: z.number().min(0).describe("Seconds") },
    as: ({ duration }) => ({ seconds: duration }),
  }),
  classic({
    name: "Launch-Tool",
    tool: "launch",
    description: "Start a program by its Start-menu name.",
    input: { name: z.string() },
    as: ({ name }) => ({ name }),
  }),
  classic({
    name: "Switch-Tool",
    tool: "window",
    description: "Bring an open app to the front.",
    input: { name: app.trim().min(1) },
    as: ({ name }) => ({ action: "focus", window: name }),
  }),
  classic({
    name: "Resize-Tool",
    tool: "window",
    description: "Resize or move an app's window; without name, the one last used.",
    input: { name: app.optional(), size: size.optional(), loc: loc.optional() },
    as({ name, size, loc }) {
      demand(size ?? loc, "Give size, loc or both.");
      return { action: "move", window: name, ...size, ...loc };
    },
  }),
  classic({
    name: "Clipboard-Tool",
    tool: "clipboard",
    description: "copy puts text on the clipboard; paste returns what is on it.",
    input: { mode: z.enum(["copy", "paste"]), text: z.string().optional() },
    as({ mode, text }) {
      demand(mode === "paste" || text !== undefined, "copy needs text.");
      return mode === "copy" ? { action: "set", text } : { action: "get" };
    },
  }),
  classic({
    name: "Shell-Tool",
    tool: "shell",
    description: "Run a PowerShell command; returns exit code, output and errors.",
    input: { command: z.string() },
    as: ({ command }) => ({ command }),
  }),
  classic({
    name: "Scrape-Tool",
    tool: "scrape",
    description: "Fetch a public web page as Markdown.",
    input: { url: z.string() },
    as: ({ url }) => ({ url }),
  }),
];
