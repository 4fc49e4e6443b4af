import type { Locator } from "./element.ts";
import { DeskError } from "../errors.ts";
import { type Meaning, meaningOf, stillMeans } from "./meaning.ts";
import { isEditOf, type RecordMark } from "./records.ts";
import type { Node } from "./view.ts";

/** Labels kept at most. The ones shown longest ago go first, and then answer `stale`. */
const CAPACITY = 20_000;

/** Ids get reused and list rows recycled, so a new role or name makes a new element. */
function identity({ window, source, id, role, name }: Locator): string {
  return `${window} ${source} ${id} ${role} ${name}`;
}

/** The numbers by which a model names elements. A label goes with what its row showed, and no number is given twice. */
export class Labels {
  readonly #byIdentity = new Map<string, number>();
  readonly #labelled = new Map<number, Meaning>();
  #last = 0;

  /** How many labels are kept. */
  get size(): number {
    return this.#labelled.size;
  }

  /** The node's label, new if it has none yet. */
  give(node: Node): number {
    const label = this.peek(node) ?? ++this.#last;
    this.bind(label, node);
    for (const [oldest] of this.#labelled) {
      if (this.#labelled.size <= CAPACITY) break;
      this.#drop(oldest);
    }
    return label;
  }

  /** The node's label, if it has been given one while it meant the same. */
  peek(node: Node): number | undefined {
    const label = this.#byIdentity.get(identity(node.locator));
    const meaning = this.#labelled.get(label ?? 0);
    return meaning && stillMeans(node, meaning) ? label : undefined;
  }

  /** Makes the label stand for this node. */
  bind(label: number, node: Node): void {
    const old = this.#labelled.get(label);
    const { locator, caption = old?.caption, sections = old?.sections, record = old?.record } = meaningOf(
      node,
    );
    this.#drop(label);
    this.#byIdentity.set(identity(node.locator), label);
    this.#labelled.set(label, { locator, caption, sections, record });
  }

  /** Hands the label of an item that was virtual on to the element that was built for it. */
  carry(from: Node, to: Node): void {
    const label = this.peek(from);
    if (label !== undefined && this.peek(to) === undefined) this.bind(label, to);
  }

  /** Keeps the labels of a row that has been edited. `nodes` are those of its window afterwards. */
  followEdit(row: RecordMark, nodes: readonly Node[]): void {
    for (const node of nodes) {
      const label = this.#byIdentity.get(identity(node.locator));
      const record = this.#labelled.get(label ?? 0)?.record;
      if (label && record?.neighbours === row.neighbours && isEditOf(node, row)) this.bind(label, node);
    }
  }

  /** What the label stands for. */
  lookUp(label: number): Meaning {
    const labelled = this.#labelled.get(label);
    if (labelled) return labelled;
    throw label >= 1 && label <= this.#last
      ? new DeskError("stale", `[${label}] is gone, so nothing was done. Call state for the present labels.`)
      : new DeskError(
        "not_found",
        `No element has the label ${label}. Call state for the labels; to name a caption, quote it: "${label}".`,
      );
  }

  /** The way to the label's element. */
  locate(label: number): Locator {
    return this.lookUp(label).locator;
  }

  /** The elements of the window that have had a label, apart from those in rows. */
  controlsOf(window: number): Locator[] {
    return [...this.#labelled.values()].flatMap(({ locator, record }) =>
      locator.window === window && !record ? [locator] : []
    );
  }

  /** Drops the labels of a window that has closed. */
  forget(window: number): void {
    for (const [label, { locator }] of this.#labelled) if (locator.window === window) this.#drop(label);
  }

  #drop(label: number): void {
    const locator = this.#labelled.get(label)?.locator;
    this.#labelled.delete(label);
    if (locator && this.#byIdentity.get(identity(locator)) === label) {
      this.#byIdentity.delete(identity(locator));
    }
  }
}
