/** Windows Forms names a field after the label before it in the tab order, even one that lies in another group. */
import { isField } from "../../../domain/tree/captions.ts";
import type { Element } from "../../../domain/tree/element.ts";
import { plainName } from "../../../domain/plain_name.ts";
import { captionOf, childWindows, classOf } from "../messages/facts.ts";
import { kindNamed } from "../messages/kinds.ts";

function labelsUnder(window: number): string[] {
  return childWindows(window, { withHidden: true }).flatMap((child) =>
    kindNamed(classOf(child)) === "static" ? [plainName(captionOf(child))] : labelsUnder(child)
  );
}

/** The classic fields that have labels beside them, and the name of none of those. */
function suspectsUnder({ children }: Element): Element[] {
  const labels = children.filter(({ role }) => role === "text").map(({ name }) => name);
  const isSuspect = (field: Element): boolean =>
    field.handle !== undefined && isField(field) && field.name !== "" && !labels.includes(field.name);
  return [...labels.length > 0 ? children.filter(isSuspect) : [], ...children.flatMap(suspectsUnder)];
}

/** Marks such fields, in place. The labels are asked of the windows, since they can be scrolled away or hidden. */
export function markRemoteNames(root: Element, window: number): void {
  const suspects = suspectsUnder(root);
  const labels = new Set(suspects.length > 0 ? labelsUnder(window) : []);
  for (const field of suspects) if (labels.has(plainName(field.name))) field.nameIsRemote = true;
}
