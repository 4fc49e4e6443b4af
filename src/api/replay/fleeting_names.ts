import { z } from "zod";
import { DeskError, toDeskError } from "../../domain/errors.ts";
import { leadingLabel } from "../../domain/selectors/selector.ts";
import { parseWindowId } from "../../domain/windows/window_ids.ts";
import { parseArguments } from "../../tools/arguments.ts";
import { TOOLS } from "../../tools/mod.ts";

const naming = z.object({
  target: z.string().optional(),
  to_target: z.string().optional(),
  window: z.string().optional(),
  steps: z.array(z.object({ tool: z.string(), arguments: z.unknown().optional() })).default([]),
});

/** The arguments that say where, of a call that has passed the router's check. */
function namesIn(name: string, args: unknown): z.output<typeof naming> {
  const schema = TOOLS.find((tool) => tool.name === name)?.schema ?? { type: "object" };
  return parseArguments(args || undefined, { name, parser: naming, schema });
}

/**
 * Throws `invalid` if a call that has passed the router's check names a label or a window id. This process would
 * give the same numbers to other things than the one that printed them did.
 */
export function requireLastingNames(name: string, args: unknown): void {
  const { target, to_target, window, steps } = namesIn(name, args);
  for (const text of [target, to_target]) {
    const label = text?.trim() && leadingLabel(text);
    if (typeof label !== "number") continue;
    throw new DeskError(
      "invalid",
      `${label} is a label, and labels last only as long as the server that gave them. ` +
        `Use a selector, such as button "Save", or '${label}' in quotes for a control of that name.`,
    );
  }
  if (window !== undefined && parseWindowId(window) !== undefined) {
    throw new DeskError(
      "invalid",
      `${window.trim()} is a window id, and ids last only as long as the server that gave them. ` +
        "Use part of the title, or the program's name.",
    );
  }
  for (const [index, step] of steps.entries()) {
    try {
      requireLastingNames(step.tool, step.arguments);
    } catch (thrown) {
      throw new DeskError(
        "invalid",
        `Step ${index + 1} is at fault, so no step ran. ${toDeskError(thrown).message}`,
      );
    }
  }
}
