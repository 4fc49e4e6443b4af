/** Goes through a table that builds only the rows and columns near its view, by scrolling it. */
import { DeskError } from "../../../domain/errors.ts";
import { enclosing } from "../../../domain/geometry.ts";
import { poll } from "../../../domain/time.ts";
import type { Layout } from "../dom/layout.ts";
import { ancestorsOf, type PageNode } from "../dom/page_node.ts";
import { count, countedRows, type Numbering, numberingOf, scrollersOf } from "./numbering.ts";
import { Scroller } from "./scroller.ts";
import { type Row, type Table, tableAt } from "./structure.ts";

/** How long a table gets to build its rows after a scroll, and to fetch those that come from a server. */
export const BUILD_MS = 400;
export const FETCH_MS = 2_500;
/** How many jumps may miss a numbered row. Each one is aimed by the rows that the last has built. */
const MOST_JUMPS = 12;
/** A blank of so many rows after the last one can be padding. A longer one stands for rows that did not come. */
const PADDING_ROWS = 3;

/** What a walk needs of its tab. */
export interface Surroundings {
  /** Reads the page anew. */
  readonly layout: () => Promise<Layout>;
  /** Whether a read may scroll, there and back. */
  readonly mayScroll: boolean;
  readonly signal: AbortSignal;
}

/** Whether a table of unknown length, which scrolls no further, ends before that row. */
function endsBefore(index: number, { indexes, total, isEstimated, isExact }: Numbering): boolean {
  const built = (indexes.at(-1) ?? -1) + 1;
  return isEstimated && isExact && index >= built && total <= built + PADDING_ROWS;
}

function outOfReach(index: number, { indexes, total, isEstimated }: Numbering): DeskError {
  const [first = 0, last = 0] = [indexes[0], indexes.at(-1)];
  const rows = `rows ${first + 1}-${last + 1} of ${isEstimated ? "about " : ""}${total}`;
  return new DeskError(
    "blocked",
    `The page has ${rows}, and scrolling does not bring row ${
      index + 1
    }. Turn its page, or give offset ${first}.`,
  );
}

/** One table during one request. */
export class TableWalk {
  table: Table;
  hasScrolled = false;
  readonly #page: Surroundings;
  readonly #scrollers = new Map<"x" | "y", Scroller | undefined>();

  constructor(table: Table, page: Surroundings) {
    this.table = table;
    this.#page = page;
  }

  get numbering(): Numbering {
    return numberingOf(this.table);
  }

  /** The row of that index, if it is built. */
  row(index: number): Row | undefined {
    const { rows, indexes, isExact } = this.numbering;
    if (!isExact) return undefined;
    const guess = index - (indexes[0] ?? 0);
    return rows[indexes[guess] === index ? guess : indexes.indexOf(index)];
  }

  async scroller(axis: "x" | "y"): Promise<Scroller | undefined> {
    if (!this.#scrollers.has(axis)) {
      this.#scrollers.set(axis, await Scroller.among(scrollersOf(this.table, axis), axis));
    }
    return this.#scrollers.get(axis);
  }

  /** Reads the table again until it passes the test or the time is up. Resolves to whether it has passed. */
  async await(test: () => boolean, milliseconds: number): Promise<boolean> {
    const { layout, signal } = this.#page;
    return await poll(async () => {
      const node = (await layout()).nodes.get(this.table.node.id);
      const table = node && tableAt(node);
      if (!table) throw new DeskError("stale", "The table went away while it was being read. Call state.");
      this.table = table;
      return test();
    }, { milliseconds, tries: 2, signal }) ?? false;
  }

  /** Scrolls along an axis, and waits for the table to pass the test. Resolves to whether it has moved. */
  async scrollTo(axis: "x" | "y", position: number, test: () => boolean): Promise<boolean> {
    if (!this.#page.mayScroll) {
      throw new DeskError(
        "denied",
        "The page builds only what is near the view, and --read-only forbids scrolling there.",
      );
    }
    const moved = await (await this.scroller(axis))?.scrollTo(position) ?? false;
    this.hasScrolled ||= moved;
    if (moved) await this.await(test, BUILD_MS);
    return moved;
  }

  /** Has the page build a row. Resolves to nothing if the table ends before it, and throws if it cannot get there. */
  async reach(index: number, isLate: () => boolean = () => false): Promise<Row | undefined> {
    const known = countedRows(this.table);
    count(this.table, this.numbering);
    for (let jumps = 1; !this.row(index); jumps++) {
      const { total, isEstimated } = this.numbering;
      if (!isEstimated && index >= total) return undefined;
      if (isLate()) {
        throw new DeskError(
          "timeout",
          `Time ran out on the way to row ${index + 1}. Read it again to go on.`,
        );
      }
      if (jumps > MOST_JUMPS) throw outOfReach(index, this.numbering);
      if (!await this.#jumpTowards(index)) {
        if (endsBefore(index, this.numbering)) return undefined;
        throw outOfReach(index, this.numbering);
      }
      const counted = known.length;
      count(this.table, this.numbering);
      // A table without numbers is counted view by view, and a view that adds to the count is no miss.
      if (known.length > counted) jumps = 0;
    }
    return this.row(index);
  }

  /** Scrolls back to where the table was found. */
  async restore(): Promise<void> {
    for (const scroller of this.#scrollers.values()) await scroller?.restore();
  }

  /** Scrolls towards a row. Resolves to whether the view has moved, or the page has built other rows. */
  async #jumpTowards(index: number): Promise<boolean> {
    const built = (): string => `${this.numbering.indexes} ${this.numbering.isExact}`;
    const was = built();
    const hasChanged = (): boolean => built() !== was && this.numbering.rows.length > 0;
    if (await this.scrollTo("y", await this.#positionOf(index), hasChanged)) return true;
    return await this.await(hasChanged, this.numbering.isEstimated ? BUILD_MS : FETCH_MS);
  }

  /** Where the scroller has to be for the row, or else the nearest one that has been counted, to be first in view. */
  async #positionOf(index: number): Promise<number> {
    const scroller = await this.scroller("y");
    if (!scroller) return 0;
    const { rows, indexes, top, isExact } = this.numbering;
    const box = rows[0] && ancestorsOf(rows[0].nodes[0]).find(({ id }) => id === scroller.box.id) ||
      scroller.box;
    const isInBox = (node: PageNode): boolean => ancestorsOf(node).includes(box);
    const header = enclosing(
      this.table.headers.filter(({ nodes }) => isInBox(nodes[0])).map(({ bounds }) => bounds),
    );
    const showing = (y: number): number => scroller.position + y - box.bounds.y - header.height;
    if (top !== undefined) {
      const known = countedRows(this.table);
      const nearest = known[Math.min(index, known.length - 1)];
      // If the rows there are no longer the ones that were counted, counting starts again.
      if (
        !isExact && nearest && Math.abs(showing(top + nearest.offset) - scroller.position) < box.bounds.height
      ) known.length = 0;
      return nearest && known.length > 0 ? showing(top + nearest.offset) : 0;
    }
    // A grid can keep the row that has the keyboard, far from the others.
    const inView = rows.filter(({ nodes }) => nodes[0].inView);
    const near = inView.length > 0 ? inView : rows;
    const [first] = near;
    if (!first) return scroller.position;
    const height = enclosing(near.map(({ bounds }) => bounds)).height / near.length;
    return showing(first.bounds.y + (index - (indexes[rows.indexOf(first)] ?? 0)) * height);
  }
}
