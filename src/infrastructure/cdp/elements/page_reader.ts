import { wholeUnless } from "../../../domain/coverage.ts";
import {
  type Element,
  type Located,
  type Locator,
  locatorOf,
  type Scan,
} from "../../../domain/tree/element.ts";
import { DeskError, hasCode } from "../../../domain/errors.ts";
import { LIMITS } from "../../../domain/limits.ts";
import { quote } from "../../../domain/text.ts";
import { delay } from "../../../domain/time.ts";
import { ifRefused, Refusal } from "../connect/connection.ts";
import { readFacts } from "../dom/facts.ts";
import { type Layout, readLayout } from "../dom/layout.ts";
import { plainElement } from "./describe.ts";
import { fieldsIn } from "../tables/cells.ts";
import { gridAt, innerScrollers, rowAround } from "./grid_outline.ts";
import { outline } from "./outline.ts";
import { ancestorsOf, isFormatting, nodesUnder, type PageNode } from "../dom/page_node.ts";
import { ACTIVE } from "../dom/page_scripts.ts";
import { nodeFrom } from "../dom/script.ts";
import { flatten } from "./search.ts";
import type { Tab } from "../tabs/tab.ts";

/** How long after a navigation began a read still waits for the new document. */
const LOAD_MS = 5_000;
/** How long after our input an animation counts as its effect, and how long its last frame takes to be drawn. */
const REACTION_MS = 1_000;
const FRAME_MS = 20;
/** How long one layout serves for a field that is being typed in, and how soon after a key it is asked about. */
const TYPING_MS = 5_000;
const KEY_MS = 700;
const ROOT_ID = "tab";

/** An element as it is now. For a run of text, `node` is the element that holds it. */
export interface Resolved {
  readonly layout: Layout;
  readonly node: PageNode;
  readonly element: Element;
}

/** The error for an element that is no longer there. */
export function gone({ role, name }: Locator): DeskError {
  return new DeskError("stale", `The ${role} ${quote(name)} is no longer on the page. Call state.`);
}

/** Some libraries hide the whole page while a list or menu is open, and with it the control that has opened it. */
function hidesBehindItsPopup({ style, attributes }: PageNode): boolean {
  return style !== undefined && attributes["aria-expanded"] === "true" &&
    (attributes.role === "combobox" || "aria-haspopup" in attributes);
}

/** The other nodes whose facts the node's element needs: the boxes that scroll a grid, and the fields of a cell. */
function partsAskedWith(node: PageNode): PageNode[] {
  const grid = gridAt(node);
  if (grid) return innerScrollers(grid);
  return rowAround(node)?.row.cells.includes(node) ? fieldsIn(node) : [];
}

/** Reads one tab's elements. */
export class PageReader {
  readonly #tab: Tab;
  #recent?: { layout: Layout; began: number; until: number };
  /** The plain text field that was last resolved, which typing alone leaves where it is. */
  #field?: { layout: Layout; node: PageNode; at: number };
  #shown: Element[] = [];

  constructor(tab: Tab) {
    this.#tab = tab;
  }

  /** The tab as it was last scanned. A page that is waiting on a dialog or a server still looks so. */
  get lastSeen(): Element {
    const { title: name, viewport: bounds } = this.#tab;
    return { source: "cdp", id: ROOT_ID, role: "window", name, bounds, children: this.#shown };
  }

  /** Runs `work` once the page has arrived, and again if a navigation pulled the page from under it. */
  async read<T>(work: () => Promise<T>, signal: AbortSignal, milliseconds?: number): Promise<T> {
    const tab = this.#tab;
    for (let tries = 1;; tries++) {
      await tab.loaded(LOAD_MS, signal);
      const epoch = tab.frames.epochOf(tab.session);
      const outcome = await tab.ask(work, signal, tab.loading === "requested" ? 500 : milliseconds)
        .then((value) => ({ value }), (error) => tries < 3 ? ifRefused(error) : Promise.reject(error));
      if (outcome && (tries === 3 || epoch === tab.frames.epochOf(tab.session))) return outcome.value;
    }
  }

  async scan(signal: AbortSignal): Promise<Scan> {
    const tab = this.#tab;
    const loading = "the page is still loading";
    try {
      const { elements, partial } = await this.read(() => this.#inView(), signal);
      this.#shown = elements;
      return { root: this.lastSeen, coverage: wholeUnless(tab.loading ? loading : partial) };
    } catch (error) {
      if (hasCode(error, "blocked")) return { root: this.lastSeen, coverage: "whole" };
      if (hasCode(error, "not_responding") && tab.loading) {
        return { root: this.lastSeen, coverage: { partial: loading } };
      }
      throw error;
    }
  }

  /** A layout no older than it took to read, so that a huge page is not read again for each step of an action. */
  layout(): Promise<Layout> {
    const recent = this.#recent;
    const { touched, typed, frames, session } = this.#tab;
    const fresh = recent && performance.now() < recent.until && recent.began > Math.max(touched, typed) &&
      recent.layout.document.surround.epoch === frames.epochOf(session);
    return fresh ? Promise.resolve(recent.layout) : this.#readLayout();
  }

  /** A new layout, during a read that scrolls. It serves no later read, since the view goes back. */
  layoutAfterScroll(): Promise<Layout> {
    this.#recent = undefined;
    return readLayout(this.#tab);
  }

  /** Finds the element again, whatever its name has become. The tab's own element resolves to the document. */
  async resolve(locator: Locator): Promise<Resolved> {
    const layout = this.#layoutOfField(locator) ?? await this.layout();
    if (locator.id === ROOT_ID) {
      return { layout, node: layout.document, element: { ...this.lastSeen, children: [] } };
    }
    const own = layout.nodes.get(locator.id);
    const node = own?.tag === "#text" ? ancestorsOf(own).find((above) => !isFormatting(above)) : own;
    const elements = node?.drawn
      ? outline(node, { facts: await readFacts([node, ...partsAskedWith(node)]) })
      : [];
    const element = [...elements, ...elements.flatMap(({ children }) => children)].find(({ id }) =>
      id === locator.id
    );
    if (node && !element && hidesBehindItsPopup(node)) {
      return {
        layout,
        node,
        element: { ...plainElement(node, locator.role, locator.name), expanded: true, offscreen: true },
      };
    }
    if (!node || element?.role !== locator.role) throw gone(locator);
    if (
      layout !== this.#field?.layout && /^(input|textarea)$/.test(node.tag) && !node.widget && element.focused
    ) {
      const field = this.#field = { layout, node, at: performance.now() };
      Deno.unrefTimer(setTimeout(() => this.#field === field && (this.#field = undefined), TYPING_MS));
    }
    return { layout, node, element: { ...element, children: [] } };
  }

  /** The same, but only if it still has its name. */
  async resolveSame(locator: Locator): Promise<Resolved> {
    const resolved = await this.resolve(locator);
    const { name } = resolved.element;
    // Some editors put the caret's position in their name, and some selects their choice.
    if (locator.id === ROOT_ID || name === locator.name || resolved.node.widget) {
      return resolved;
    }
    throw new DeskError(
      "stale",
      `The ${locator.role} ${quote(locator.name)} is now ${quote(name)}. Call state.`,
    );
  }

  /** What has the keyboard; the document, if no control does. */
  async focused(): Promise<Located | undefined> {
    const { nodes, document } = await this.layout();
    let active = document;
    // The first child of a frame or of a shadow host lies in the tree inside it, which has a focus of its own.
    for (let probe: PageNode | undefined = document; probe; probe = active.children[0]) {
      const next: PageNode | undefined = nodes.get(await nodeFrom(probe, ACTIVE).catch(ifRefused) ?? "");
      if (!next || !ancestorsOf(next).includes(active)) break;
      active = next;
    }
    active = ancestorsOf(active).find(({ widget }) => widget?.search === active) ?? active;
    const chain = [active, ...ancestorsOf(active)];
    const root = {
      ...this.lastSeen,
      children: outline(document, { facts: await readFacts(chain), inView: true }),
    };
    const located = flatten(root, locatorOf(root, this.#tab.handle));
    return located.find(({ element }) => element.id === active.id) ??
      located.findLast(({ element }) => element.role === "document");
  }

  /** A field is asked about after every key. That must not cost a layout of the whole page each time. */
  #layoutOfField({ id }: Locator): Layout | undefined {
    const field = this.#field;
    const { touched, typed } = this.#tab;
    const isTyping = field && typed > field.at && performance.now() - typed < KEY_MS;
    return isTyping && field.node.id === id && touched < field.at ? field.layout : undefined;
  }

  /** What our input has set moving is read where it comes to rest. */
  async #readLayout({ mayWait } = { mayWait: true }): Promise<Layout> {
    const began = performance.now();
    const layout = await readLayout(this.#tab);
    const moving = mayWait && began - this.#tab.touched < REACTION_MS &&
      this.#tab.animations.endOf(began, (id) => {
        const node = layout.nodes.get(`${layout.document.surround.epoch}.${id}`);
        return node !== undefined && node.tag !== "label" &&
          nodesUnder(node).some(({ text }) => text.trim() !== "");
      });
    if (moving) {
      await delay(Math.max(0, moving + FRAME_MS - performance.now()), AbortSignal.any([]));
      return await this.#readLayout({ mayWait: false });
    }
    const cost = performance.now() - began;
    this.#recent = { layout, began, until: began + 2 * cost };
    Deno.unrefTimer(setTimeout(() => this.#recent?.layout === layout && (this.#recent = undefined), cost));
    this.#tab.viewport = layout.document.bounds;
    if (layout.title) this.#tab.title = layout.title;
    return layout;
  }

  async #inView(): Promise<{ elements: Element[]; partial?: string }> {
    const { document } = await this.#readLayout();
    const nodes = nodesUnder(document, ({ inView }) => inView);
    const asked = nodes.filter((node) => node.tag !== "#text" && !isFormatting(node));
    const facts = await readFacts(asked.slice(0, LIMITS.scan));
    if (!facts.has(document)) throw new Refusal("The page changed while it was being read.");
    const gaps: [boolean, string][] = [
      [asked.length > LIMITS.scan, "the page has too many elements in view"],
      [nodes.some(({ opaque }) => opaque), "a frame did not answer"],
      [
        asked.some((node) => node.tag === "select" && facts.get(node)?.states.expanded),
        "the open list lies outside the page; use set with an option's name, or read to list them",
      ],
    ];
    const partial = gaps.find(([applies]) => applies)?.[1];
    return { elements: outline(document, { facts, inView: true }), partial };
  }
}
