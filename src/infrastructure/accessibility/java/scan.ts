/** Reads a Java window, and remembers the read so that the next can leave out what has not changed. */
import { wholeUnless } from "../../../domain/coverage.ts";
import { enclosing, formatRect, hasArea, intersection } from "../../../domain/geometry.ts";
import { can, type Element, type Locator, type Scan } from "../../../domain/tree/element.ts";
import type { ScanScope } from "../../../domain/tree/scan_scope.ts";
import { WindowPixels } from "../../desktop/screen/window_pixels.ts";
import { ExpiringMap } from "../core/expiring_map.ts";
import type { Bridge } from "./bridge/bridge.ts";
import { rootOf } from "./component.ts";
import { elementOf } from "./describe.ts";
import { type Appearance, Repaints } from "./repaints.ts";
import { type Reading, Walk } from "./walk.ts";

/** How long a window's last read is kept while the window is not read again. */
const KEEP_MS = 300_000;

/** Components that are remembered to have had the keyboard. It returns to one of them after a menu or a dialog. */
const FOCUS_HISTORY = 4;

/** A window's last read. It holds no Java object. */
interface LastRead {
  readonly root: Reading;
  readonly appearance: Appearance;
  /** The ids of what had the keyboard, the latest first. */
  readonly focusHistory: readonly string[];
  /** Whether the window was active and yet nothing that the bridge lists had the keyboard. */
  readonly hidesFocus: boolean;
  /** The ids of what may change without looking different. */
  readonly suspects: string[];
}

const lastReads = new ExpiringMap<LastRead>(KEEP_MS);

/** Has the element read afresh the next time: what is done to it need not show. */
export function noteActionOn({ window, id }: Locator): void {
  lastReads.get(window)?.suspects.push(id);
}

/** What the window's last read found. */
export function lastReadingOf(window: number): Reading | undefined {
  return lastReads.get(window)?.root;
}

/** Has the whole window read afresh the next time. */
export function forgetLastRead(window: number): void {
  lastReads.delete(window);
}

/** A drop-down is both in its combo box and among the window's layers. The first stays. */
function withoutRepeatedMenus(element: Element, seen = new Set<string>()): Element {
  const children = element.children.flatMap((child) => {
    if (child.role !== "menu") return [withoutRepeatedMenus(child, seen)];
    const place = formatRect(child.bounds);
    if (seen.has(place)) return [];
    seen.add(place);
    return [child];
  });
  return { ...element, children };
}

function fieldsIn({ id, own, parts }: Reading): string[] {
  return can(own, "value") ? [id] : parts.flatMap(fieldsIn);
}

/** What is in view in the window. For an action, what looks as it did at the last read is taken from that. */
export function scanWindow(bridge: Bridge, { extent, target, menusOnly }: ScanScope = {}): Scan {
  const { window } = bridge;
  const root = rootOf(bridge);
  const last = lastReads.get(window);
  using pixels = new WindowPixels(window);
  const repaints = new Repaints(window, pixels, last?.appearance);
  const walkWith = (suspects?: readonly string[]): [Walk, Reading | undefined] => {
    const walk = new Walk({
      pixels,
      repaints,
      menusOnly,
      suspects: suspects && [...suspects, ...target ? [target.id] : []],
    });
    return [walk, walk.read(root, last?.root)];
  };
  const isActive = root.info.states.has("active");
  let [walk, reading]: [Walk?, Reading?] = [];
  if (last && extent === "changed" && repaints.canCompare) {
    // A field whose caret has blinked off looks like any other, so the focus is looked for until it is found.
    for (const likely of [[], last.focusHistory, fieldsIn(last.root)]) {
      [walk, reading] = walkWith([...last.suspects, ...likely]);
      if (!isActive || walk.focus) break;
    }
    if (isActive && !walk?.focus && !last.hidesFocus) walk = undefined;
  }
  if (!walk) [walk, reading] = walkWith();
  const { focus, partial, reused, open } = walk;
  const news = intersection(enclosing(walk.news), root.info.bounds);
  if (hasArea(news)) pixels.update(news);
  const after = hasArea(news) ? pixels.tiles() : undefined;
  if (reading && !partial) {
    const focusHistory = [...new Set([...focus ? [focus] : [], ...last?.focusHistory ?? []])];
    lastReads.set(window, {
      root: reading,
      appearance: repaints.appearance(after),
      focusHistory: focusHistory.slice(0, FOCUS_HISTORY),
      hidesFocus: isActive && !focus,
      // An open menu gives the keyboard back to what had it before.
      suspects: [...open, ...focusHistory.slice(0, open.length > 0 ? 2 : Number(!!focus))],
    });
  } else forgetLastRead(window);
  const element = reading?.elements[0] ?? elementOf(root);
  // The request about the window has waited in Java's event queue, behind all that Swing had yet to paint.
  const atRest = !partial && (!after || repaints.isSameAs(after));
  return { root: withoutRepeatedMenus(element), coverage: wholeUnless(partial), reused, atRest };
}
