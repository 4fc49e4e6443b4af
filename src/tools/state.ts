import { z } from "zod";
import { LIMITS } from "../domain/limits.ts";
import { type Picture, picturedState } from "../services/queries/screenshot.ts";
import { state as readState } from "../services/queries/state.ts";
import type { State } from "../services/results/state.ts";
import { offset, target, window } from "./common.ts";
import { presentPicture, presentState, presentStateAsJson } from "./present/state.ts";
import { defineTool } from "./tool.ts";

/** The `state` tool. */
export const state = defineTool({
  name: "state",
  description: "List what a window shows, with its open menus and dialogs, as rows: " +
    '[label] role "name" (x,y) states. Start here; actions then report their own changes. ' +
    "target narrows it to one part.",
  input: {
    window: window.describe(
      "Id (w2), part of a title, program, taskbar, start or desktop. Default: last used",
    ),
    target: target.describe('Label (12) or selector: button "Save", "Save", #id, group "A" > edit "B"'),
    screenshot: z.boolean().optional().describe("Add a picture with numbered boxes"),
    max_elements: z.int().min(1).default(LIMITS.rows),
    offset,
    format: z.enum(["text", "json"]).default("text"),
  },
  effect: "read",
  run: (args, { session }, call): Promise<State & { picture?: Picture }> =>
    (args.screenshot ? picturedState : readState)(session, args, { ...args, limit: args.max_elements }, call),
  present(data, { format }) {
    const picture = data.picture && presentPicture(data.picture);
    const json = (notice?: string): string => presentStateAsJson(data, { picture: picture?.text, notice });
    if (format === "json") return { ...picture, text: json(), withNotice: json };
    return picture ? { ...picture, text: `${presentState(data)}\n${picture.text}` } : presentState(data);
  },
});
