import { type Located, type Locator, locatorOf } from "../../../../domain/tree/element.ts";
import type { NativeElement } from "../client/decode.ts";
import { attempt } from "../../core/failures.ts";
import { keep } from "../client/element_store.ts";
import { isByPlace } from "../client/identity.ts";
import { focusAncestry } from "../client/navigation.ts";
import type { UiaContext } from "../client/context.ts";
import { visibleCells } from "../collections/visible_cells.ts";
import { hasQuirk } from "../quirks.ts";
import { childrenOf } from "../tree/children.ts";
import { isCollection } from "../tree/descent.ts";

/** Gives the elements of a chain that have no runtime ids the ids that a scan gives them. */
function identified(uia: UiaContext, chain: NativeElement[]): NativeElement[] {
  for (let index = chain.length - 2; index >= 0; index--) {
    const [node, parent] = [chain[index], chain[index + 1]];
    if (!node || !parent || !isByPlace(node.key)) continue;
    const descent = isCollection(parent) ? "rows" : "children";
    const { children } = childrenOf(uia, { node: parent }, { descent, area: parent.element.bounds });
    chain[index] = children.find((child) => child.node.key === node.key)?.node ?? node;
  }
  return chain;
}

/** The element with the keyboard, read in full, and its ancestors up to the call's window. */
function focusChain(uia: UiaContext): NativeElement[] | undefined {
  const [inner, ...outer] = focusAncestry(uia) ?? [];
  if (!inner) return undefined;
  const grid = outer.find((node) => hasQuirk(node, "slowRowNames"));
  if (!grid) return identified(uia, [uia.read(inner.native), ...outer]);
  // The box in which a cell is being edited is a window of its own.
  const own = inner.element.handle
    ? uia.read(inner.native)
    : visibleCells(uia, grid, grid.element.bounds)?.cells.find(({ element }) => element.focused);
  return own && [own, ...outer.slice(outer.indexOf(grid))];
}

/** The element that has the keyboard, if it lies in the call's window. */
export function focused(uia: UiaContext): Located | undefined {
  const chain = attempt(() => focusChain(uia)) ?? [];
  keep(uia.window, chain);
  let locator: Locator | undefined;
  for (const { element } of chain.toReversed()) locator = locatorOf(element, locator ?? uia.window);
  return chain[0] && locator && { element: chain[0].element, locator };
}
