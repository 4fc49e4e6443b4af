/** The editor that a grid opens over a cell or a property. */
import { ignoring } from "../../../../domain/errors.ts";
import { contains, pointIn } from "../../../../domain/geometry.ts";
import { holdsRecords } from "../../../../domain/table/rows_in_view.ts";
import { poll } from "../../../../domain/time.ts";
import type { Element } from "../../../../domain/tree/element.ts";
import { roles } from "../../../../domain/tree/roles.ts";
import { outwards, unseen } from "../../../../domain/tree/view.ts";
import type { Session } from "../../../session.ts";
import { keyboardHolder } from "../../../targeting/focus.ts";
import type { ResolvedElement } from "../../../targeting/resolve.ts";

const EDITORS = roles("edit", "combobox", "checkbox", "spinner");

/** The editor that has the keyboard, if it lies over the cell. */
export async function editorOver(
  session: Session,
  target: ResolvedElement,
  { signal, milliseconds }: { signal: AbortSignal; milliseconds: number },
): Promise<ResolvedElement | undefined> {
  const { node } = target;
  const found = await poll(async () => {
    const focused = await keyboardHolder(session, target, signal);
    const { role, bounds, id } = focused?.element ?? node.element;
    if (id === node.element.id || !EDITORS.has(role)) return undefined;
    const isUnder = (cell: Element | undefined): boolean =>
      !!cell && contains(cell.bounds, pointIn(bounds, 0.1));
    // A grid scrolls to show all of a cell as it opens the editor.
    const table = outwards(node).find(holdsRecords)?.element.bounds;
    const mayHaveMoved = table !== undefined && contains(table, pointIn(bounds, 0.1));
    return (isUnder(node.element) ||
      (mayHaveMoved &&
        isUnder(await session.tree.inspect(node.locator, signal).catch(ignoring("stale", "unsupported"))))) &&
      focused;
  }, { milliseconds, signal });
  if (!found) return undefined;
  const element = { ...found.element, cell: undefined, focused: true };
  return { ...target, node: { ...unseen({ ...found, element }), visible: element.bounds, parent: node } };
}
