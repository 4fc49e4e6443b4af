/** A title or a message can hold what was entered, or a number that the next row will not get. */
import { formatTarget } from "../../domain/selectors/selector.ts";
import { asWords } from "./binding.ts";
import type { Arguments, ShownStep } from "./demonstration.ts";
import { selectorIn } from "./slots.ts";

/** Whether the text holds a number, or one of this row's `values`. */
export function varies(text: string, values: readonly string[]): boolean {
  return /\d/.test(text) || values.some((value) => asWords(value).test(text));
}

/** The longest part of a text that the next row will show too: one with no number in it, and none of this row's `values`. */
export function steadyPart(text: string, values: readonly string[]): string | undefined {
  const cut = values.toSorted((a, b) => b.length - a.length)
    .reduce((rest, value) => rest.replace(asWords(value), "\n"), text).replace(/\S*\d\S*/g, "\n");
  const parts = cut.split("\n").map((part) => part.replace(/^[^\p{L}]+|[^\p{L}]+$/gu, ""));
  const [longest = ""] = parts.sort((a, b) => b.length - a.length);
  return longest.length >= 3 || /\p{Ideographic}{2}/u.test(longest) ? longest : undefined;
}

/** A wait for a message by its whole name becomes one for its steady part, wherever that message is. */
function messageAwaited({ target, arguments: args }: ShownStep, values: readonly string[]): Arguments {
  const selector = selectorIn(args.target);
  const { name, role = target?.element.role } = selector.at(-1) ?? {};
  if (role !== "text" || name === undefined || !varies(name, values)) return {};
  const last = { role, automationId: target?.element.automationId };
  const text = steadyPart(name, values);
  return text ? { target: formatTarget(selector.with(-1, last)), text } : {};
}

/** The step's arguments, with the steady part of a title or an awaited text in place of the whole. */
export function withSteadyTexts(step: ShownStep, values: readonly string[]): Arguments {
  const { tool, window, arguments: args } = step;
  const steady = (name: string): Arguments => {
    const text = args[name];
    return typeof text === "string" && varies(text, values)
      ? { [name]: steadyPart(text, values) ?? text }
      : {};
  };
  const isTitle = window?.owner !== undefined || window?.title === args.window;
  return {
    ...args,
    ...isTitle && steady("window"),
    ...tool === "wait" && { ...messageAwaited(step, values), ...steady("text") },
  };
}
