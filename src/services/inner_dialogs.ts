/**
 * The rule for new dialogs, for those that are no windows: a page draws them inside its own. What lies behind one
 * cannot be read, so a selector is held against the window as it was before the dialog came.
 */
import { DeskError } from "../domain/errors.ts";
import { isTextField } from "../domain/input/text_fields.ts";
import { pick } from "../domain/selectors/matching.ts";
import { describe, leadingLabel, parseTarget } from "../domain/selectors/selector.ts";
import { quote } from "../domain/text.ts";
import { type Node, nodeAt, type Snapshot, subtree, type View } from "../domain/tree/view.ts";
import type { Window } from "../domain/windows/window.ts";
import type { Call, Place } from "./call.ts";
import type { StepRunner } from "./step_runner.ts";

/** For each list of steps, its windows as they were when they last had no dialog that the steps had not addressed. */
const reckonedWith = new WeakMap<StepRunner, Map<number, View>>();

function viewIn(snapshot: Snapshot | undefined, { handle }: Window): View | undefined {
  return snapshot?.views.find(({ window }) => window.handle === handle);
}

/** The topmost modal dialog in the view that was not there before, on the same page. */
function newModal(before: View | undefined, now: View | undefined): Node | undefined {
  if (!before || before.nodes[1]?.locator.id !== now?.nodes[1]?.locator.id) return undefined;
  return now?.nodes.findLast(({ element, locator }) =>
    element.modal && !nodeAt({ views: [before] }, locator)
  );
}

/** Whether the target means something in the view with the dialog, and nothing in the one before it. */
function isMeantFor(target: string, { before, now }: { before: View; now: View }): boolean {
  const parsed = parseTarget(target);
  if (typeof parsed === "number" || leadingLabel(target) !== undefined) return true;
  return pick(parsed, [before]).length === 0 && pick(parsed, [now]).length > 0;
}

/** `window "Delete", which says "Are you sure?"` */
function called(dialog: Node): string {
  const texts = subtree(dialog).filter(({ element }) => element.role === "text").map(({ element }) =>
    element.name
  );
  return `${describe(dialog.element)}${texts.length > 0 ? `, which says ${quote(texts.join(" "))}` : ""}`;
}

/** Throws if a dialog has come up in the window that the call's author has not seen, and the call is not meant for it. */
export function guardInnerDialogs(
  { window, snapshot, earlier, node }: {
    window: Window;
    snapshot: Snapshot;
    earlier?: Snapshot;
    node?: Node;
  },
  { target, x }: Place,
  { steps }: Call,
): void {
  const known = steps && reckonedWith.getOrInsert(steps, new Map());
  const [before, now] = [known?.get(window.handle) ?? viewIn(earlier, window), viewIn(snapshot, window)];
  const dialog = newModal(before, now);
  if (before && now && dialog) {
    // Keys that go to a field of the dialog, as to a command palette, answer no question unseen.
    const takesText = (field: Node): boolean => !!field.element.focused && isTextField(field.element);
    const isAddressed = target === undefined
      ? x === undefined && subtree(dialog).some(takesText)
      : !node || !subtree(dialog).includes(node) || isMeantFor(target, { before, now });
    if (!isAddressed) {
      throw new DeskError(
        "blocked",
        `A dialog has opened, ${called(dialog)}, so no input was sent. ` +
          `Deal with it, or name it in the target: window > button "OK".`,
      );
    }
  }
  if (now && now.nodes.length > 0) known?.set(window.handle, now);
}

/** Throws if the page has answered a value with a dialog, unless the next step goes on there. */
export function checkNotQuestioned(
  window: Window,
  { before, after }: { before: Snapshot; after: Snapshot },
  { steps }: Call,
): void {
  const [was, now] = [viewIn(before, window), viewIn(after, window)];
  const dialog = newModal(was, now);
  const next = steps?.next?.place?.target;
  if (!was || !now || !dialog || (next !== undefined && isMeantFor(next, { before: was, now }))) return;
  throw new DeskError(
    "failed",
    `The page answered with a dialog, ${
      called(dialog)
    }, and may not have taken the input. Deal with it, then check.`,
  );
}
