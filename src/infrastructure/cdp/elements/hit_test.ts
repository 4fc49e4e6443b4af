import { type Element, scrolls } from "../../../domain/tree/element.ts";
import { contains, hasArea, intersection, type Point, pointIn } from "../../../domain/geometry.ts";
import type { Hit } from "../../../domain/ports/tree.ts";
import { roles } from "../../../domain/tree/roles.ts";
import { ifRefused } from "../connect/connection.ts";
import { describe, plainElement } from "./describe.ts";
import { rowAround } from "./grid_outline.ts";
import { readFacts } from "../dom/facts.ts";
import type { Layout } from "../dom/layout.ts";
import { ancestorsOf, type PageNode, showsHand, textOf } from "../dom/page_node.ts";
import { RESERVE_CLICK } from "../dom/page_scripts.ts";
import { callOn } from "../dom/script.ts";

const HOLDERS = roles("group", "text", "dataitem", "headeritem");

const isOperable = ({ tag, attributes }: PageNode): boolean =>
  /^(a|button|input|select|textarea|label)$/.test(tag) ||
  /^(button|link|checkbox|switch)$/.test(attributes.role ?? "");

/** The node that a click at `point` would reach, looking into each process in turn. */
async function nodeAt(layout: Layout, point: Point, root: PageNode): Promise<PageNode | undefined> {
  const { session, epoch, x, y, scale, scrolled } = root.surround;
  const found = await session.send("DOM.getNodeForLocation", {
    x: Math.round((point.x - x) / scale + scrolled.x),
    y: Math.round((point.y - y) / scale + scrolled.y),
  }).catch(ifRefused);
  const node = layout.nodes.get(`${epoch}.${found?.backendNodeId}`);
  const inner = node?.children.find(({ surround }) => surround !== root.surround);
  return inner && contains(inner.bounds, point) ? await nodeAt(layout, point, inner) : node;
}

/** The box that is drawn in place of an input that it holds, as a slider's thumb is. */
function skinOf({ tag, bounds, parent }: PageNode): PageNode | undefined {
  const fits = parent && parent.bounds.width <= bounds.width + 4 && parent.bounds.height <= bounds.height + 4;
  return tag === "input" && fits && hasArea(parent.bounds) ? parent : undefined;
}

/** The whole of what lies over `target`: the banner, rather than a word on it. */
async function obstacleOf(cover: PageNode, target: PageNode): Promise<Element | undefined> {
  const shared = new Set(ancestorsOf(target));
  const layers = [cover, ...ancestorsOf(cover)].filter((node) => !shared.has(node));
  const facts = await readFacts(layers);
  const node = layers.findLast((layer) => facts.get(layer)?.name) ?? layers.at(-1);
  const known = node && facts.get(node);
  return node && (known?.name ? describe(node, known) : plainElement(node, "group", textOf(node)));
}

/** Tries `points`, then the middle of what shows of the element, for one where a click reaches `node`. */
export async function hitTest(
  { layout, node, element }: { layout: Layout; node: PageNode; element: Element },
  points: readonly Point[],
): Promise<Hit> {
  const box = node.widget?.box ?? skinOf(node) ?? node;
  const row = rowAround(node)?.row.nodes;
  const parts = row?.includes(node) ? row : [box];
  const shown = intersection(element.bounds, box.clip);
  let cover: PageNode | undefined;
  for (const point of hasArea(shown) ? [...points, pointIn(shown)] : points) {
    const reached = await nodeAt(layout, point, layout.document);
    if (!reached) continue;
    const chain = [reached, ...ancestorsOf(reached)];
    // A link in a label takes the click for itself.
    const viaLabel = chain.find(({ tag }) => tag === "label" || tag === "a")?.control === node;
    if (viaLabel) return { point };
    const between = chain.slice(0, Math.max(0, chain.findIndex((it) => parts.includes(it))));
    // A click on a row or a card must not press the button in it, nor one on a select remove one of its choices.
    const stolen = node.widget
      ? between.some((it) =>
        it !== node && !/^(input|textarea)$/.test(it.tag) &&
        (isOperable(it) || (showsHand(it) && textOf(it).length < 2))
      )
      : HOLDERS.has(element.role) && !scrolls(element) && between.some(isOperable);
    if (parts.some((part) => chain.includes(part)) && !stolen) {
      if (node.part === "option") await callOn(node, RESERVE_CLICK);
      return { point };
    }
    if (stolen) continue;
    cover ??= reached;
  }
  return { obstacle: cover && await obstacleOf(cover, node) };
}
