/** Lists all that lies under an element, in view or not, for `read` of a tree or of a panel that scrolls. */
import { VirtualizedItemPattern } from "../../../../../ffi/generated/uia_patterns.ts";
import type { Gap } from "../../../../domain/coverage.ts";
import { EVERYWHERE } from "../../../../domain/geometry.ts";
import type { Findings } from "../../../../domain/ports/tree.ts";
import { can, type Located, type Locator, locatorOf } from "../../../../domain/tree/element.ts";
import { ITEMS } from "../../../../domain/tree/roles.ts";
import { attempt, isTimeout } from "../../core/failures.ts";
import { keepingPlace } from "../actions/scrolling.ts";
import type { UiaContext } from "../client/context.ts";
import type { NativeElement } from "../client/decode.ts";
import { itemsOf } from "../collections/items.ts";
import type { Child } from "../collections/viewport.ts";
import { childrenOf } from "../tree/children.ts";
import { descentInto, isForeign } from "../tree/descent.ts";
import { DEEPEST } from "../tree/scan.ts";
import { fillValue } from "../tree/values.ts";
import { Visited } from "../tree/visited.ts";

/** Times that an item is read after it was asked to be built. */
const BUILD_TRIES = 4;

const UNBUILT: Gap = { partial: "items that are built only when scrolled to were not read" };

/** One walk, depth first, so that an item which had to be built is read before it is unbuilt again. */
class Listing {
  readonly matches: Located[] = [];
  gap?: Gap;
  readonly #uia: UiaContext;
  readonly #limit: number;
  readonly #seen = new Visited();

  constructor(uia: UiaContext, limit: number) {
    this.#uia = uia;
    this.#limit = limit;
  }

  under(parent: Child, locator: Locator, depth: number): void {
    const uia = this.#uia;
    using _place = keepingPlace(uia, parent.node);
    for (const child of depth < DEEPEST ? this.#childrenOf(parent) : []) {
      const { element } = child.node;
      if (uia.late || this.matches.length >= this.#limit) break;
      if (element.role === "titlebar" || element.role === "scrollbar" || !this.#seen.admit(element)) continue;
      fillValue(uia, child.node);
      const own = locatorOf(element, locator);
      this.matches.push({ element, locator: own });
      if (!child.node.grid?.columns) attempt(() => this.under(child, own, depth + 1));
    }
  }

  *#childrenOf(parent: Child): Generator<Child> {
    const uia = this.#uia;
    const { node } = parent;
    const descent = descentInto(node);
    if (descent === "cells") return;
    if (parent.whole || descent !== "rows") {
      return yield* childrenOf(uia, parent, { descent, area: EVERYWHERE }).children;
    }
    const isClosed = node.element.role === "treeitem" && !node.element.expanded;
    const hasItems = can(node.element, "items") && !isClosed;
    for (
      let child = uia.step(node, "FirstChild"), at = 0;
      child;
      child = uia.step(child, "NextSibling"), at++
    ) {
      // What comes before the first item is the header of a branch or a group.
      if ((hasItems || isClosed) && ITEMS.has(child.element.role)) break;
      child.element.id ||= `${node.element.id}/${at}`;
      if (!isForeign(child, uia.window)) yield { node: child };
    }
    const met = new Set<string>();
    for (const native of hasItems ? itemsOf(uia, node) : []) {
      const item = this.#built(native);
      // A list takes equal items for one another, and would go round in a circle.
      if (item && met.has(item.element.id)) {
        return void (this.gap ??= { partial: "some equal items were not read" });
      }
      if (item) yield { node: item };
      else this.gap ??= UNBUILT;
      if (item) met.add(item.element.id);
    }
  }

  #built(native: NativeElement["native"]): NativeElement | undefined {
    const uia = this.#uia;
    using unbuilt = attempt(() => native.pattern(VirtualizedItemPattern));
    if (unbuilt && uia.readOnly) return undefined;
    for (let tries = 0; tries < BUILD_TRIES; tries++) {
      attempt(() => unbuilt?.Realize());
      const item = attempt(() => uia.read(native));
      if (item && (!unbuilt || item.element.bounds.height > 0)) return item;
    }
  }
}

/** Up to `limit` elements under the root, each after its parent. The cells of grids are left out. */
export function everythingUnder(
  uia: UiaContext,
  { node, locator }: { node: NativeElement; locator: Locator },
  limit: number,
): Findings {
  const listing = new Listing(uia, limit);
  try {
    listing.under({ node }, locator, 0);
  } catch (error) {
    if (!isTimeout(error)) throw error;
    listing.gap = { partial: "the program stopped answering" };
  }
  const coverage = uia.late ? { partial: "time ran out; read a part of it" } : listing.gap ?? "whole";
  return { matches: listing.matches, coverage };
}
