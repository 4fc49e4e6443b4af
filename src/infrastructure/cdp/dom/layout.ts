import { DeskError } from "../../../domain/errors.ts";
import { hasArea, type Point } from "../../../domain/geometry.ts";
import { ifRefused, type Session } from "../connect/connection.ts";
import { pairLabels } from "./labels.ts";
import { summarise, withdrawUnreachable } from "./on_show.ts";
import { type PageNode, STYLES, type Surround } from "./page_node.ts";
import { findWidgets } from "./widgets.ts";
import { type DomSnapshot, type Placement, unpack, viewportWidth } from "./snapshot.ts";
import { unlessStuck } from "./stuck_frame.ts";
import type { Tab } from "../tabs/tab.ts";

/** The whole of a tab at one moment. */
export interface Layout {
  readonly document: PageNode;
  readonly nodes: ReadonlyMap<string, PageNode>;
  readonly title: string;
}

/** Gathers one layout from all of a tab's processes. */
class Survey {
  readonly nodes = new Map<string, PageNode>();
  readonly #tab: Tab;
  /** Screen pixels to one CSS pixel. */
  #density = 1;

  constructor(tab: Tab) {
    this.#tab = tab;
  }

  async top(): Promise<{ document?: PageNode; title: string }> {
    const { session } = this.#tab;
    const [{ visualViewport, cssVisualViewport }, { snapshot, epoch }] = await Promise.all([
      session.send("Page.getLayoutMetrics"),
      this.#capture(session),
    ]);
    this.#density = visualViewport.clientWidth / cssVisualViewport.clientWidth || 1;
    const document = await this.#process(snapshot, { session, epoch, x: 0, y: 0, scale: 1 });
    return { document, title: snapshot.strings[snapshot.documents[0]?.title ?? -1] ?? "" };
  }

  async #capture(session: Session): Promise<{ snapshot: DomSnapshot; epoch: number }> {
    const snapshot = await session.send("DOMSnapshot.captureSnapshot", {
      computedStyles: [...STYLES],
      includePaintOrder: true,
    });
    return { snapshot, epoch: this.#tab.frames.epochOf(session) };
  }

  #process(
    snapshot: DomSnapshot,
    at: Omit<Surround, "scrolled">,
  ): Promise<PageNode | undefined> {
    const { scrollOffsetX = 0, scrollOffsetY = 0 } = snapshot.documents[0] ?? {};
    const surround = {
      ...at,
      scrolled: { x: scrollOffsetX / this.#density, y: scrollOffsetY / this.#density },
    };
    return this.#document(snapshot, {
      index: 0,
      surround,
      origin: at,
      scale: at.scale / this.#density,
      owner: at.owner,
    });
  }

  async #document(snapshot: DomSnapshot, placement: Placement): Promise<PageNode | undefined> {
    const { nodes, frames } = unpack(snapshot, placement);
    for (const node of nodes) this.nodes.set(node.id, node);
    pairLabels(nodes);
    await withdrawUnreachable(nodes);
    const drawn = frames.filter(({ owner }) => hasArea(owner.bounds) && !owner.withdrawn);
    await Promise.all(drawn.map(({ owner, index }) => this.#frame(owner, snapshot, index).catch(ifRefused)));
    return nodes[0];
  }

  async #frame(owner: PageNode, outer: DomSnapshot, index: number | undefined): Promise<void> {
    const { surround, backendNodeId } = owner;
    const { model } = await surround.session.send("DOM.getBoxModel", { backendNodeId });
    const [left = 0, top = 0, right = 0] = model.content;
    const origin: Point = { x: surround.x + left * surround.scale, y: surround.y + top * surround.scale };
    const width = (right - left) * surround.scale;
    if (index !== undefined) {
      await this.#document(outer, {
        index,
        surround,
        origin,
        scale: width / viewportWidth(outer, index),
        owner,
      });
      return;
    }
    const { node } = await surround.session.send("DOM.describeNode", { backendNodeId });
    const session = this.#tab.frames.sessionOf(node.frameId);
    if (!session) return;
    const inner = await unlessStuck(this.#capture(session), owner);
    if (!inner) return;
    const scale = width / viewportWidth(inner.snapshot, 0) * this.#density;
    const at = { ...origin, session, epoch: inner.epoch, scale, owner };
    await unlessStuck(this.#process(inner.snapshot, at), owner, inner.snapshot.strings.length);
  }
}

/** Reads where everything in the tab is, with one snapshot for each of its processes. */
export async function readLayout(tab: Tab): Promise<Layout> {
  const survey = new Survey(tab);
  const { document, title } = await survey.top();
  if (!document) throw new DeskError("failed", "The tab has no document. Use browser goto.");
  summarise(document);
  findWidgets(survey.nodes.values());
  return { document, nodes: survey.nodes, title };
}
