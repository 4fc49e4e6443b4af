import type { PageNode } from "../dom/page_node.ts";
import { callOn } from "../dom/script.ts";

/**
 * Scrolls to a position, if one is given, and waits until the box has stopped changing: a grid builds its rows first
 * and what is in them some frames later. Returns the position, and how far the box can scroll.
 */
const SCROLL_TO = `async function (axis, to) {
  const box = this.scrollingElement ?? this;
  const [side, at, all, view] = axis === "x" ? ["left", "scrollLeft", "scrollWidth", "clientWidth"] : ["top", "scrollTop", "scrollHeight", "clientHeight"];
  const from = box[at];
  if (to !== undefined) box.scrollTo({ [side]: to, behavior: "instant" });
  if (box[at] !== from) {
    let quiet = 0;
    const observer = new MutationObserver(() => quiet = 0);
    observer.observe(box, { subtree: true, childList: true, characterData: true });
    for (let frames = 0; frames < 20 && quiet++ < 2; frames++) {
      await new Promise((done) => (requestAnimationFrame(done), setTimeout(done, 200)));
    }
    observer.disconnect();
  }
  return { position: box[at], range: box[all] - box[view] };
}`;

interface Extent {
  readonly position: number;
  readonly range: number;
}

/** A box that scrolls along one axis. */
export class Scroller {
  readonly box: PageNode;
  readonly #axis: "x" | "y";
  readonly #start: number;
  #extent: Extent;

  private constructor(box: PageNode, axis: "x" | "y", extent: Extent) {
    this.box = box;
    this.#axis = axis;
    this.#extent = extent;
    this.#start = extent.position;
  }

  /** The first of the boxes that has anything to scroll. */
  static async among(boxes: readonly PageNode[], axis: "x" | "y"): Promise<Scroller | undefined> {
    for (const box of boxes) {
      const extent = await callOn<Extent>(box, SCROLL_TO, axis);
      if (extent.range > 1) return new Scroller(box, axis, extent);
    }
  }

  get position(): number {
    return this.#extent.position;
  }

  /** The size of all that it holds. */
  get length(): number {
    return this.#extent.range + (this.#axis === "x" ? this.box.bounds.width : this.box.bounds.height);
  }

  /** Resolves to whether it has moved. */
  async scrollTo(position: number): Promise<boolean> {
    const from = this.position;
    this.#extent = await callOn<Extent>(this.box, SCROLL_TO, this.#axis, position);
    return Math.abs(this.position - from) >= 1;
  }

  /** Goes back to where it was found. */
  async restore(): Promise<void> {
    if (this.position !== this.#start) await this.scrollTo(this.#start);
  }
}
