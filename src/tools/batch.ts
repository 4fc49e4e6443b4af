import { z } from "zod";
import { DeskError, toDeskError } from "../domain/errors.ts";
import { LIMITS } from "../domain/limits.ts";
import { word } from "../domain/text.ts";
import { runBatch, type Step } from "../services/actions/batch.ts";
import { demand, seconds } from "./common.ts";
import { presentBatch } from "./present/batch.ts";
import { type Context, defineTool } from "./tool.ts";

/** Clients reject an object with no declared members, so `arguments` is declared as JSON text; both are taken. */
const step = z.object({
  tool: z.string(),
  arguments: z.preprocess((value) => typeof value === "string" ? value : JSON.stringify(value), z.string())
    .optional().describe("JSON object"),
});

function planned(steps: readonly z.output<typeof step>[], { plan }: Context): Step[] {
  return steps.map(({ tool, arguments: args }, index) => {
    try {
      demand(tool !== "batch", "A batch cannot hold a batch. List its steps here.");
      return plan(tool, args || undefined);
    } catch (thrown) {
      const { code, message } = toDeskError(thrown);
      throw new DeskError(code, `Step ${index + 1} (${word(tool)}) is at fault, so no step ran. ${message}`);
    }
  });
}

/** The `batch` tool. */
export const batch = defineTool({
  name: "batch",
  description:
    "Run several tool calls in order, with one report: the cheapest way through a form. Selectors " +
    "resolve as each step is reached. Stops at a failure, or at a new dialog unless the next step names it as " +
    "window or targets something in it.",
  input: {
    steps: z.array(step).min(1).max(LIMITS.steps),
    timeout: seconds.positive().default(LIMITS.defaultSeconds).describe("Seconds"),
  },
  effect: "input",
  effectOf: ({ steps }, context) => planned(steps, context).every(({ reads }) => reads) ? "read" : "input",
  policy: { readingPart: "whole", recorded: false },
  seconds: ({ timeout }) => timeout,
  run: ({ steps, timeout }, context, call) =>
    runBatch(context.session, planned(steps, context), timeout, call),
  present: presentBatch,
});
