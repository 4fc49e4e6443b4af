import { z } from "zod";
import { pause, WAIT_SECONDS, waitForElement, waitForWindow } from "../services/queries/wait.ts";
import { demand, name, seconds, target, window } from "./common.ts";
import { presentWaited } from "./present/wait.ts";
import { textOfRow } from "./present/yielded.ts";
import { defineTool } from "./tool.ts";

/** The `wait` tool. */
export const wait = defineTool({
  name: "wait",
  description:
    "Wait until an element, or with no target a window, is visible, gone, enabled or focused; or for " +
    "seconds. Ends early if a dialog opens. Actions already wait for quick reactions.",
  input: {
    seconds: seconds.optional(),
    target,
    window,
    text: name.describe("Text that it must hold"),
    until: z.enum(["visible", "gone", "enabled", "focused"]).optional(),
    timeout: seconds.optional().describe(`Seconds; default ${WAIT_SECONDS}`),
  },
  effect: "read",
  policy: {
    recorded: true,
    keepsWindow: ({ window, target, text }) => window !== undefined || !(target ?? text),
  },
  seconds: (args) => args.timeout ?? args.seconds ?? WAIT_SECONDS,
  check: ({ seconds, target, window, until, text }) =>
    demand(
      (target ?? window ?? text) || (seconds !== undefined && !until),
      "Give seconds, or a target, text or window to wait for.",
    ),
  run({ seconds, target, window, text, ...args }, { session }, call) {
    const condition = {
      until: args.until ?? "visible",
      timeout: args.timeout ?? seconds ?? WAIT_SECONDS,
      text,
    };
    if (target ?? text) return waitForElement(session, { target, window }, condition, call);
    if (window && (args.until || seconds === undefined)) {
      return waitForWindow(session, window, condition, call);
    }
    return pause(session, { window }, seconds ?? 0, call);
  },
  yields: ({ row }) => textOfRow(row),
  fellShort: ({ ending }, { target, text }) =>
    (target ?? text) !== undefined && ["window_closed", "dialog_opened"].includes(ending),
  present: presentWaited,
});
