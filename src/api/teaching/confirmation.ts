/** The program's own word that it took a row, as a step that waits for it. */
import { changesBetween } from "../../domain/changes/changes.ts";
import { tellingChanges } from "../../domain/jobs/reaction.ts";
import { formatTarget } from "../../domain/selectors/selector.ts";
import { controlAround } from "../../domain/teaching/controls.ts";
import { COLLECTIONS } from "../../domain/tree/roles.ts";
import { type Node, outwards, type Snapshot } from "../../domain/tree/view.ts";
import { withHandle } from "../../domain/windows/window.ts";
import { elementName } from "../replay/lasting_names.ts";
import { windowName } from "../replay/window_names.ts";
import { fillsField, type ShownStep } from "./demonstration.ts";
import { steadyPart, varies } from "./steady_texts.ts";

function wordsOf({ element }: Node): string {
  return element.value || element.name;
}

/** Whether it is a line of the program's own, and not a caption, a field or a row of data. */
function isMessage(node: Node): boolean {
  const isText = node.element.role === "text" ||
    outwards(node).some(({ element }) => element.role === "statusbar");
  return isText && !controlAround(node) &&
    !outwards(node).some(({ element }) => COLLECTIONS.has(element.role)) &&
    // Work that is still going on.
    !/(…|\.\.\.)$/.test(wordsOf(node));
}

/** A wait for the one message that came between two snapshots. Several are a new page, which confirms nothing. */
function waitFor(before: Snapshot, after: Snapshot, values: readonly string[]): ShownStep | undefined {
  const old = before.views.flatMap(({ nodes }) => nodes).map((node) => wordsOf(node).toLowerCase());
  const news = changesBetween(before, after).flatMap((change) => {
    if ((change.kind !== "added" && change.kind !== "changed") || !isMessage(change.node)) return [];
    const { node } = change;
    const text = steadyPart(wordsOf(node), values);
    const bar = outwards(node).find(({ element }) => element.role === "statusbar");
    return text && !old.some((said) => said.includes(text.toLowerCase())) ? [{ node, text, bar }] : [];
  });
  const { node, text, bar } = news.find(({ bar }) => bar) ?? (news.length === 1 ? news[0] : undefined) ?? {};
  const window = withHandle(after.windows, node ? node.locator.window : undefined);
  if (!node || !window) return undefined;
  // The same words will still stand there after the next row, and need another change to show that they are new.
  if (
    !varies(wordsOf(node), values) &&
    tellingChanges(before, after).every((change) =>
      "node" in change && change.node.locator.id === node.locator.id
    )
  ) {
    return undefined;
  }
  const { role, automationId, name } = node.element;
  const named = bar ? elementName(bar, { window, snapshot: after }).selector : undefined;
  // A whole name cannot be a part of a refusal, as "saved" is of "Not saved".
  const isWhole = name === wordsOf(node) && !varies(name, values);
  const place = isWhole ? { target: formatTarget([{ role, name }]) } : {
    target: bar?.element.name ? "statusbar" : named ?? (automationId && formatTarget([{ automationId }])),
    text,
  };
  return { tool: "wait", arguments: { window: windowName(window, after.windows), ...place } };
}

/**
 * The steps, with a wait after each command that follows the last value and brought a message. Steps that have a wait
 * there, or that answer a dialog which the command opened, are left as they are.
 */
export function withConfirmation(
  steps: readonly ShownStep[],
  { end, values }: { end?: Snapshot; values: readonly string[] },
): ShownStep[] {
  const last = steps.findLastIndex(fillsField);
  if (steps.slice(last + 1).some(({ tool }, at) => tool === "wait" && at > 0)) return [...steps];
  return steps.flatMap((step, at) => {
    const after = at === steps.length - 1 ? end : steps[at + 1]?.before;
    const wait = at > last && step.tool !== "wait" && step.before && after &&
      waitFor(step.before, after, values);
    return wait ? [step, wait] : [step];
  });
}
