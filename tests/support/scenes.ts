/** Elements, windows and views made of plain data, for tests of the domain. */
import type { Element } from "../../src/domain/tree/element.ts";
import type { Rect } from "../../src/domain/geometry.ts";
import { Labels } from "../../src/domain/tree/labels.ts";
import { type Snapshot, type View, viewOf } from "../../src/domain/tree/view.ts";
import type { Window } from "../../src/domain/windows/window.ts";
import { WindowIds } from "../../src/domain/windows/window_ids.ts";
import type { Names } from "../../src/services/results/rows.ts";

let made = 0;

/** A rectangle. */
export function rect(x: number, y: number, width = 100, height = 20): Rect {
  return { x, y, width, height };
}

/** An element with an id of its own. */
export function element(role: Element["role"], name: string, more: Partial<Element> = {}): Element {
  return { source: "uia", id: String(++made), role, name, bounds: rect(10, 10), children: [], ...more };
}

/** An 800x600 window of shop.exe. */
export function window(more: Partial<Window> = {}): Window {
  const plain = {
    handle: 1,
    kind: "window",
    title: "Shop",
    program: "shop.exe",
    pid: 1,
    className: "",
  } as const;
  return { ...plain, bounds: rect(0, 0, 800, 600), placement: "normal", focused: false, ...more };
}

/** The view of a window that holds these elements. */
export function view(children: Element[], own = window(), screens = [rect(0, 0, 1920, 1080)]): View {
  const root = element("window", own.title, { bounds: own.bounds, children });
  return viewOf(own, { root, coverage: "whole" }, { screens, taken: new Set() });
}

/** The snapshot of a desktop that has only these windows. */
export function snapshot(...views: View[]): Snapshot {
  return { views, windows: views.map(({ window }) => window) };
}

/** Labels and window ids that start from 1. */
export function freshNames(): Names {
  return { labels: new Labels(), ids: new WindowIds(), reported: new Set() };
}
