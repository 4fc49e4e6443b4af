/** The editor that a grid opens over a cell or a property. */
import { contains, pointIn } from "../../../../domain/geometry.ts";
import { poll } from "../../../../domain/time.ts";
import { roles } from "../../../../domain/tree/roles.ts";
import { unseen } from "../../../../domain/tree/view.ts";
import type { Session } from "../../../session.ts";
import type { ResolvedElement } from "../../../targeting/resolve.ts";

const EDITORS = roles("edit", "combobox", "checkbox", "spinner");

/** The editor that has the keyboard, if it lies over the cell. */
export async function editorOver(
  session: Session,
  target: ResolvedElement,
  { signal, milliseconds }: { signal: AbortSignal; milliseconds: number },
): Promise<ResolvedElement | undefined> {
  const { node, window } = target;
  const found = await poll(async () => {
    const focused = await session.tree.focused(window, signal);
    const { role, bounds, id } = focused?.element ?? node.element;
    return id !== node.element.id && EDITORS.has(role) &&
      contains(node.element.bounds, pointIn(bounds, 0.1)) &&
      focused;
  }, { milliseconds, signal });
  if (!found) return undefined;
  const element = { ...found.element, cell: undefined, focused: true };
  return { ...target, node: { ...unseen({ ...found, element }), visible: element.bounds, parent: node } };
}
