import { ComError } from "../../../../../ffi/com.ts";
import { GetForegroundWindow } from "../../../../../ffi/generated/user32.ts";
import { wholeUnless } from "../../../../domain/coverage.ts";
import { EVERYWHERE, type Rect } from "../../../../domain/geometry.ts";
import { LIMITS } from "../../../../domain/limits.ts";
import { matches } from "../../../../domain/selectors/query.ts";
import { type Element, idsOf, type Scan } from "../../../../domain/tree/element.ts";
import type { ScanScope } from "../../../../domain/tree/scan_scope.ts";
import { clipWithin } from "../../../../domain/tree/visibility.ts";
import { untilLimit } from "../../../system/readers/progress.ts";
import { attempt, isGone, isTimeout } from "../../core/failures.ts";
import { provokeLayout } from "../actions/scrolling.ts";
import type { UiaContext } from "../client/context.ts";
import type { NativeElement } from "../client/decode.ts";
import { keepScanned } from "../client/element_store.ts";
import { focusAncestry } from "../client/navigation.ts";
import { rowsInView } from "../collections/rows_in_view.ts";
import { hasQuirk } from "../quirks.ts";
import { childrenOf } from "./children.ts";
import { descentInto, isCollection, mayShow } from "./descent.ts";
import { type Pending, ReadQueue } from "./read_queue.ts";
import { dropStrays } from "./recycled_rows.ts";
import { correctStacking, hideCoveredPages, noteStacking, renewStacking } from "./stacking.ts";
import { UnchangedParts } from "./unchanged_parts.ts";
import { fillValue } from "./values.ts";
import { Visited } from "./visited.ts";

/** Levels that are read. Web pages reach about half as deep. */
export const DEEPEST = 100;

/** Milliseconds for the window's own element. */
const FIRST_ANSWER = 1_200;

/** Milliseconds before the limit within which a request that timed out was cut off by it. */
const SLACK = 50;

const TOO_LONG = "it takes too long to read; give state a target, or use find";

/** The share of its time or of its elements after which a scan may be cut short, and so reads what matters first. */
const HURRY = 0.2;

/** Elements up to which a scan for one part reads the rest too, so that a small window is read whole. */
const SMALL_WINDOW = 150;

/** Milliseconds before each further read of a window whose cells list the wrong controls. */
const CATCHING_UP: readonly number[] = [15, 80, 300];

/** A collection, to be told which rows it shows once they have been read. */
interface Listing {
  readonly node: NativeElement;
  readonly children: NativeElement[];
  readonly area: Rect;
}

/** The ids of the element that has the keyboard and of its ancestors, if it lies in the call's window. */
function focusPath(uia: UiaContext): string[] {
  // Another window's program might be frozen.
  if (GetForegroundWindow() !== uia.window) return [];
  return attempt(() => focusAncestry(uia))?.map(({ element }) => element.id) ?? [];
}

function pathOf(pending: Pending | undefined): string[] {
  return pending ? [pending.node.element.id, ...pathOf(pending.parent)] : [];
}

/** One read of a window: container by container, breadth first, so that what is cut short is cut evenly. */
class Walk {
  readonly seen = new Visited();
  /** The elements that were read, as opposed to taken from the last read. */
  readonly nodes: NativeElement[] = [];
  /** Whether it has met pages that lie on one another. */
  isStacked = false;
  readonly #uia: UiaContext;
  readonly #scope: ScanScope;
  readonly #unchanged?: UnchangedParts;
  readonly #queue = new ReadQueue();
  readonly #listings: Listing[] = [];
  readonly #target: string[];
  readonly #isWanted?: (element: Element) => boolean;
  #focus?: string[];
  /** Whether the one part that is wanted has been found. */
  #narrowed = false;
  #hurried = false;
  #partial?: string;

  constructor(uia: UiaContext, scope: ScanScope, unchanged?: UnchangedParts) {
    this.#uia = uia;
    this.#scope = scope;
    this.#unchanged = unchanged;
    this.#target = idsOf(scope.target);
    this.#isWanted = scope.query && matches(scope.query);
  }

  /** Fills in the root's element. Returns why it is incomplete, if it is and was not meant to be. */
  run(root: NativeElement): string | undefined {
    const [uia, queue] = [this.#uia, this.#queue];
    const hurryAt = untilLimit() * (1 - HURRY);
    this.seen.admit(root.element);
    this.nodes.push(root);
    if (this.#scope.extent === "part" && this.#target.length > 0) this.#narrow(this.#target);
    let pending: Pending | undefined = { node: root, clip: root.element.bounds, depth: 0 };
    try {
      for (; pending; pending = queue.take()) {
        if (uia.late) return TOO_LONG;
        if (uia.count > LIMITS.scan && !pending.whole) return "it has too many elements; use find";
        uia.limitWait();
        const next = pending;
        this.#guarded(() => this.#visit(next));
        const isEnough = this.#narrowed && this.#scope.extent === "part" && !queue.hasPreferred;
        if (isEnough && uia.count > SMALL_WINDOW) break;
        if (!this.#hurried && (untilLimit() < hurryAt || uia.count > LIMITS.scan * HURRY)) this.#hurry();
      }
      pending = undefined;
      for (const { node, ...rest } of this.#listings) node.element.rows = rowsInView(uia, node, rest);
      return this.#partial;
    } catch (error) {
      if (!isTimeout(error)) throw error;
      return untilLimit() < SLACK ? TOO_LONG : "the program stopped answering";
    } finally {
      for (const { node } of [...pending ? [pending] : [], ...queue.remaining]) node.element.unread = true;
    }
  }

  #narrow(path: string[]): void {
    this.#narrowed = true;
    this.#queue.prefer(path);
  }

  /** The target and the focus are read with what stands beside them, where their captions and effects mostly are. */
  #hurry(): void {
    this.#hurried = true;
    if (this.#scope.extent === "part") return;
    this.#queue.preferPressing();
    for (const [, ...around] of [this.#target, this.#focus ??= focusPath(this.#uia)]) {
      this.#queue.prefer(around);
    }
  }

  /** Takes what lies under the element from the last read, if that is allowed and nothing there has changed. */
  #reuses({ node: { element }, whole }: Pending): boolean {
    if (this.#scope.extent !== "changed" || whole || !this.#unchanged?.has(element)) return false;
    // The keyboard can move to a control without a pixel changing.
    const live = [...this.#target, ...this.#focus ??= focusPath(this.#uia)];
    if (live.includes(element.id) || !this.#unchanged.fill(element)) return false;
    const admit = (inner: Element): void => {
      this.seen.admit(inner);
      inner.children.forEach(admit);
    };
    element.children.forEach(admit);
    return true;
  }

  /** A branch that has died is dropped in silence; one whose provider fails is dropped with a note. */
  #guarded(read: () => void): void {
    try {
      read();
    } catch (error) {
      if (!(error instanceof ComError) || isTimeout(error)) throw error;
      if (!isGone(error)) this.#partial ??= "the program failed to describe a part of it";
    }
  }

  #visit(pending: Pending): void {
    const { node, clip, depth } = pending;
    const { element } = node;
    fillValue(this.#uia, node);
    if (this.#reuses(pending)) return;
    if (depth >= DEEPEST) return void (this.#partial ??= `it is nested more than ${DEEPEST} levels deep`);
    const inner = clipWithin(element, clip);
    const area = inner ?? EVERYWHERE;
    const { children, lost, cut } = childrenOf(this.#uia, pending, {
      descent: descentInto(node, clip),
      area,
    });
    if (correctStacking(node, children, depth === 0)) this.isStacked = true;
    if (lost) {
      this.#partial ??= "the rows in view of a long list were not reached; focus the window and read again";
    }
    if (cut) {
      element.unread = true;
      this.#partial ??= "not all of the cells in view were read; use read, or name a cell";
    }
    if (isCollection(node)) this.#listings.push({ node, children: children.map(({ node }) => node), area });
    for (const child of children) {
      const { element: own } = child.node;
      if (!this.seen.admit(own)) continue;
      // A tree item that is scrolled away can have children that are not.
      if (!mayShow(own, inner) && !(own.role === "treeitem" && own.expanded)) {
        // Windows may have named a field in view after this label, which only its place can disprove.
        if (own.role === "text" && own.handle !== undefined) {
          element.children.push({ ...own, offscreen: true });
        }
        continue;
      }
      element.children.push(own);
      this.nodes.push(child.node);
      const next = { ...child, parent: pending, clip: inner, depth: depth + 1 };
      // A lone control's name may well come again elsewhere, and then the whole window has to show that.
      if (this.#isWanted?.(own) && own.role !== "text" && descentInto(child.node, inner) !== "none") {
        this.#narrow(pathOf(next));
      }
      this.#queue.add(next);
    }
  }
}

/** Reads what is in view in the call's window. */
export function scan(uia: UiaContext, scope: ScanScope = {}, [pause, ...pauses] = CATCHING_UP): Scan {
  // One element comes at once or not at all, and the fallbacks need the rest of the time.
  uia.limitWait(FIRST_ANSWER);
  renewStacking(uia.window);
  const root = uia.root();
  using unchanged = scope.extent === "part" ? undefined : new UnchangedParts(uia.window, root.element);
  const walk = new Walk(uia, scope, unchanged);
  const partial = walk.run(root);
  if (walk.isStacked && hasQuirk(root, "lastOnTop") && noteStacking(uia.window) && !partial) {
    return scan(uia, scope);
  }
  const stale = walk.nodes.filter((node) =>
    hasQuirk(node, "staleCells") && dropStrays(uia.window, node.element)
  );
  if (stale.length > 0 && pause !== undefined && !partial) {
    for (const grid of stale) attempt(() => provokeLayout(uia, grid, pause));
    return scan(uia, scope, pauses);
  }
  walk.nodes.forEach(hideCoveredPages);
  const reused = unchanged?.used || undefined;
  keepScanned(uia.window, walk.nodes, { isWhole: !reused && scope.extent !== "part" });
  if (partial) unchanged?.forget();
  else if (
    unchanged?.keep(root.element, (inner) => !inner.focused && !walk.seen.isShared(inner.id)) === false
  ) {
    return scan(uia, scope);
  }
  return { root: root.element, coverage: wholeUnless(partial), reused };
}
