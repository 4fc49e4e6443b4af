/** Text that goes into a field of a row changes what the row shows, and not whose it is. */
import { isEditOf, recordOf } from "../../domain/tree/records.ts";
import { type Node, nodeAt, type Snapshot } from "../../domain/tree/view.ts";
import type { Session } from "../session.ts";

/**
 * The control as it is `after` an action, unless sorting has put another record in it. If it was given a text, the
 * labels of its row are kept.
 */
export function followEntry(
  { labels }: Session,
  { node, after, isText }: { node: Node; after: Snapshot; isText: boolean },
): Node | undefined {
  const row = isText ? recordOf(node) : undefined;
  if (row) labels.followEdit(row, after.views.flatMap(({ nodes }) => nodes));
  const now = nodeAt(after, node.locator);
  return now && (!row || isEditOf(now, row)) ? now : undefined;
}
