/** Works out which nodes a person can see and reach. */
import { formatRect, hasArea, intersection, overlaps } from "../../../domain/geometry.ts";
import { ifRefused } from "../connect/connection.ts";
import { isOpaque } from "./colors.ts";
import { ancestorsOf, isControl, isVisible, nodesUnder, type PageNode } from "./page_node.ts";
import { callOn } from "./script.ts";

/** The share of the viewport that a backdrop covers at least. Scroll bars take the rest. */
const BACKDROP_SHARE = 0.94;
/** How many layers that fill the viewport are examined, from the top down. */
const MOST_LAYERS = 4;

const IS_TINTED = `function () {
  const { backgroundColor, backdropFilter } = getComputedStyle(this);
  return !/^rgba\\(.*, 0\\)$/.test(backgroundColor) || backdropFilter !== "none";
}`;

function takesPointer(node: PageNode): boolean {
  return node.style?.["pointer-events"] !== "none";
}

/** Whether the node is a layer over the whole of its document's viewport. */
export function fillsViewport(node: PageNode): boolean {
  const floats = node.style?.position === "fixed" || node.style?.position === "absolute";
  if (!floats || node.tag === "#text" || !isVisible(node) || node.faint || !takesPointer(node)) return false;
  const viewport = ancestorsOf(node).find(({ tag }) => tag === "#document")?.bounds ?? node.clip;
  const { width, height } = intersection(intersection(node.bounds, node.clip), viewport);
  return width * height >= viewport.width * viewport.height * BACKDROP_SHARE;
}

function isDialog(node: PageNode): boolean {
  return /dialog$/.test(node.attributes.role ?? node.tag) && isVisible(node);
}

/**
 * The topmost layer that shuts a person out of the page: it fills the viewport, takes the pointer, and has something
 * to read on it. A clear layer with no dialog in it only catches the click that closes a menu.
 */
async function backdropAmong(nodes: readonly PageNode[]): Promise<PageNode | undefined> {
  const layers = nodes.filter(fillsViewport)
    .sort((a, b) => b.paintOrder - a.paintOrder).slice(0, MOST_LAYERS);
  for (const layer of layers) {
    const content = nodes.filter((node) =>
      (node.text.trim() !== "" || node.tag === "iframe") && isVisible(node) && !node.faint
    );
    const isOver = ({ paintOrder }: PageNode): boolean => paintOrder >= layer.paintOrder;
    if (content.every(isOver) || !content.some(isOver)) continue;
    if (nodesUnder(layer).some(isDialog) || await callOn<boolean>(layer, IS_TINTED).catch(ifRefused)) {
      return layer;
    }
  }
}

/** Whether the node is in a panel that was closed by making it transparent and deaf to the pointer. */
function isFadedOut(node: PageNode): boolean {
  // A styled check box is hidden that way too, and is worked through its label.
  return node.faint && !takesPointer(node) && node.parent?.faint === true;
}

/** The pages that lie exactly under an opaque sibling, with all that they hold. */
function coveredPages(nodes: readonly PageNode[]): Set<PageNode> {
  const isPage = (node: PageNode): boolean =>
    node.children.length > 0 && isVisible(node) && hasArea(node.bounds);
  return new Set(
    nodes.filter(({ children }) => children.length > 1).flatMap(({ children }) =>
      [...Map.groupBy(children.filter(isPage), ({ bounds }) => formatRect(bounds)).values()].flatMap(
        (stack) => {
          const front = stack.findLast((page) =>
            stack.every(({ paintOrder }) => paintOrder <= page.paintOrder)
          );
          return front && isOpaque(front)
            ? stack.filter((page) => page !== front).flatMap((page) => nodesUnder(page))
            : [];
        },
      )
    ),
  );
}

/** Marks those nodes of one document that lie behind a modal layer or another page, or in a panel that has faded out. */
export async function withdrawUnreachable(nodes: readonly PageNode[]): Promise<void> {
  const backdrop = await backdropAmong(nodes);
  const holders = new Set(backdrop ? ancestorsOf(backdrop) : []);
  const covered = coveredPages(nodes);
  for (const node of nodes) {
    if (!node.style) continue;
    const isBehind = backdrop && node.paintOrder < backdrop.paintOrder && !holders.has(node);
    if (isBehind || covered.has(node) || isFadedOut(node)) node.withdrawn = true;
  }
}

/** Works out what each node holds, from the leaves up. */
export function summarise(node: PageNode): void {
  node.drawn = (node.style !== undefined && !node.withdrawn) || node.tag === "#document";
  node.inView = node.drawn &&
    (overlaps(node.bounds, node.clip) ||
      (node.label !== undefined && overlaps(node.label.bounds, node.label.clip)));
  for (const child of node.children) {
    summarise(child);
    node.drawn ||= child.drawn;
    node.inView ||= child.inView;
    node.holdsControls ||= child.holdsControls || (child.drawn && isControl(child));
  }
}
