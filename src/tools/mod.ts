import { batch } from "./batch.ts";
import { browser } from "./browser.ts";
import { click } from "./click.ts";
import { clipboard } from "./clipboard.ts";
import { drag } from "./drag.ts";
import { find } from "./find.ts";
import { job } from "./job.ts";
import { launch } from "./launch.ts";
import { menu } from "./menu.ts";
import { move } from "./move.ts";
import { read } from "./read.ts";
import { scrape } from "./scrape.ts";
import { screenshot } from "./screenshot.ts";
import { scroll } from "./scroll.ts";
import { selectText } from "./select_text.ts";
import { set } from "./set.ts";
import { shell } from "./shell.ts";
import { shortcut } from "./shortcut.ts";
import { state } from "./state.ts";
import type { Tool } from "./tool.ts";
import { type } from "./type.ts";
import { wait } from "./wait.ts";
import { window } from "./window.ts";

const ALL = [
  state,
  screenshot,
  find,
  read,
  click,
  type,
  shortcut,
  scroll,
  move,
  drag,
  set,
  selectText,
  menu,
  wait,
  batch,
  job,
  launch,
  window,
  clipboard,
  shell,
  browser,
  scrape,
];

/** Every tool, in the order that clients list them. */
export const TOOLS: readonly Tool[] = ALL;

/** Any one of them, with its types. */
export type AnyTool = typeof ALL[number];

/** The name of one. */
export type ToolName = AnyTool["name"];
