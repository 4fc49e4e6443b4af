/**
 * Spares a window that has not changed its reading, in which each component costs Java some twenty turns of its event
 * queue. Swing paints what it changes, so the last read stands while every pixel does and the same control has the focus.
 */
import { overlaps } from "../../../domain/geometry.ts";
import type { Element, Scan } from "../../../domain/tree/element.ts";
import { WindowPixels } from "../../desktop/screen/window_pixels.ts";
import { ExpiringMap } from "../core/expiring_map.ts";
import type { Bridge } from "./bridge/bridge.ts";
import { ancestry, type Component, rootOf } from "./component.ts";
import { scanFrom } from "./scan.ts";

/** Milliseconds that a read is trusted for, which bounds how long a change that paints nothing goes unseen. */
const LIFETIME = 5_000;

/** Reads that are kept of one window. A blinking caret gives it two looks. */
const LOOKS = 2;

interface Kept {
  readonly look: string;
  readonly root: Element;
  /** The positions that lead to the focused component. A field whose caret has blinked off looks like any other. */
  readonly focus?: readonly number[];
  readonly until: number;
}

const kept = new ExpiringMap<Kept[]>(LIFETIME);

function lookOf({ window, root: { info } }: Bridge): string | undefined {
  using pixels = new WindowPixels(window);
  const digest = pixels.digest(info.bounds);
  return digest && `${digest} ${[...info.states]} ${info.name}`;
}

function keepsFocus(bridge: Bridge, { focus }: Kept): boolean {
  if (!focus) return !bridge.root.info.states.has("active");
  const object = focus.reduce((parent, index) => parent && bridge.child(parent, index), bridge.root.object);
  return object !== 0 && bridge.info(object).states.has("focused");
}

/** Whether a popup or an inner window hides something, whose changes would not show. */
function hasCover({ role, children }: Element): boolean {
  const windows = children.filter((child) => child.role === "window");
  return role === "menu" || children.some(hasCover) ||
    windows.some((one) => children.some((other) => other !== one && overlaps(one.bounds, other.bounds)));
}

function pathTo(component: Component): number[] {
  return ancestry(component).slice(0, -1).map(({ index }) => index).reverse();
}

/** Has the window read afresh the next time. */
export function forgetReads(window: number): void {
  kept.delete(window);
}

/** What is in view in the window: as it was last read if nothing has changed, else as it is read now. */
export function scanUnlessUnchanged(bridge: Bridge): Scan {
  const look = lookOf(bridge);
  const earlier = (kept.get(bridge.window) ?? []).filter(({ until }) => until > performance.now());
  const same = earlier.find((read) => read.look === look);
  if (same && keepsFocus(bridge, same)) return { root: same.root, coverage: "whole" };
  const { root, coverage, focused } = scanFrom(rootOf(bridge));
  const isSteady = look !== undefined && coverage === "whole" && !hasCover(root) && lookOf(bridge) === look;
  const fresh = isSteady
    ? [{ look, root, focus: focused && pathTo(focused), until: performance.now() + LIFETIME }]
    : [];
  kept.set(bridge.window, [...fresh, ...earlier.filter((read) => read !== same)].slice(0, LOOKS));
  return { root, coverage };
}
