import { z } from "zod";
import { DeskError } from "../domain/errors.ts";
import { LIMITS } from "../domain/limits.ts";
import { drag as dragAlong } from "../services/actions/drag.ts";
import { checkPlace, coordinate, place, press, pressOf, target } from "./common.ts";
import { presentDrag } from "./present/actions.ts";
import { defineTool } from "./tool.ts";

/** The `drag` tool. */
export const drag = defineTool({
  name: "drag",
  description: "Drag from an element or point and drop on another. For a slider, use set.",
  input: {
    ...place,
    to_target: target,
    drop: z.enum(["on", "before", "after"]).optional().describe("Side of to_target, to reorder"),
    to_x: coordinate.optional(),
    to_y: coordinate.optional(),
    via: z.array(z.object({ x: coordinate, y: coordinate })).max(LIMITS.via).optional().describe(
      "Points on the way",
    ),
    ...press,
  },
  effect: "input",
  check(args) {
    checkPlace(args);
    checkPlace({ target: args.to_target, x: args.to_x, y: args.to_y }, "to_");
    if (args.drop !== undefined && args.drop !== "on" && args.to_target === undefined) {
      throw new DeskError("invalid", "drop says which side of an element. Give to_target.");
    }
    pressOf(args);
  },
  run({ to_target, to_x, to_y, via = [], ...from }, { session }, call) {
    return dragAlong(
      session,
      { ...from, to: { target: to_target, x: to_x, y: to_y }, via },
      pressOf(from),
      call,
    );
  },
  present: (outcome, args) => presentDrag(outcome, pressOf(args)),
});
