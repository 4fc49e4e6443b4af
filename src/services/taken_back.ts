/**
 * A program can put a control's old value back after the call that set it has answered, as when a server refuses it.
 * No reply has shown that change, so the next action tells of it.
 */
import { DeskError } from "../domain/errors.ts";
import { quote } from "../domain/text.ts";
import { meaningOf } from "../domain/tree/meaning.ts";
import { holdsFocus, type Node, type Snapshot } from "../domain/tree/view.ts";
import { shownValue } from "../domain/values/shown_value.ts";
import { mention } from "./results/rows.ts";
import type { Session } from "./session.ts";
import { sameNode } from "./targeting/labelled.ts";

/** Takes note that a control, which was as `before`, has been given a value. */
export function noteGiven(session: Session, before: Node, after: Node): void {
  const [old, shown] = [shownValue(before), shownValue(after)];
  if (old === undefined || shown === undefined || old === shown) return;
  session.given = [...session.given, { ...meaningOf(after), old, shown }];
}

/** Lets go of the values that a read no longer shows, because the client is told of that read. */
export function keepShown(session: Session, snapshot: Snapshot): void {
  session.given = session.given.filter((value) => {
    // A read of another window tells nothing of it.
    if (!snapshot.views.some(({ window }) => window.handle === value.locator.window)) return true;
    const node = sameNode(snapshot, value);
    return node && shownValue(node) === value.shown;
  });
}

/**
 * A sentence for each value that has been taken back, other than the target's own. If it `refuses`, it throws instead for a
 * control that still has the keyboard, so that nothing but the value can have led to that. Each value is told of once.
 */
export function takenBack(
  session: Session,
  { origin, node: target }: { origin: Snapshot; node?: Node },
  { refuses }: { refuses: boolean },
): string[] {
  const losses = session.given.flatMap((value) => {
    const node = sameNode(origin, value);
    if (!node || node.locator.id === target?.locator.id || shownValue(node) !== value.old) return [];
    const [shown, old] = [quote(value.shown, 80), quote(value.old, 80)];
    return [{
      node,
      text: `${mention(session, node)} was set to ${shown}, and has since gone back to ${old}`,
    }];
  });
  keepShown(session, origin);
  const last = refuses && losses.find(({ node }) => holdsFocus(node));
  if (last) {
    throw new DeskError("failed", `${last.text}, so no input was sent. Set it again, or repeat this call.`);
  }
  return losses.map(({ text }) => text);
}
