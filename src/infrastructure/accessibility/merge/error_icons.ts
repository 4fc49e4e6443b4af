/**
 * The icons of a Windows Forms `ErrorProvider`. All the icons in one container are a single window, shaped by a
 * region, and nothing but an icon's place says which control it is about. .NET Framework tells no text.
 */
import {
  CreateRectRgn,
  DeleteObject,
  GetRegionData,
  RGNDATAHEADER,
} from "../../../../ffi/generated/gdi32.ts";
import {
  GA_ROOT,
  GetAncestor,
  GetWindowRgn,
  WS_CHILD,
  WS_VISIBLE,
} from "../../../../ffi/generated/user32.ts";
import { isGreenMark } from "../../../domain/changes/alarms.ts";
import { enclosing, overlaps, pointIn, type Rect } from "../../../domain/geometry.ts";
import type { Element } from "../../../domain/tree/element.ts";
import { WindowPixels } from "../../desktop/screen/window_pixels.ts";
import { outerBounds } from "../../desktop/windows/bounds.ts";
import { block } from "../../system/readers/progress.ts";
import { childWindows, classOf, parentOf, styleOf } from "../messages/facts.ts";
import { kindNamed } from "../messages/kinds.ts";
import { childrenOfWindow } from "../uia/source/source.ts";

/** A little more than the time for which a blinking icon is out of its window's region, by default. */
const BLINK_MS = 300;
const BLINK_POLL_MS = 30;

/** Pixels that an icon measures at most, and that a program may leave between it and its control. */
const LARGEST_ICON = 48;
const LARGEST_GAP = 48;

interface Icon {
  readonly bounds: Rect;
  readonly text: string;
}

/** Whether the window holds error icons. Every control, unlike it, has styles that clip. */
export function isErrorWindow(window: number): boolean {
  return styleOf(window) === (WS_VISIBLE | WS_CHILD) && /^WindowsForms\d+\.Window\./.test(classOf(window));
}

/** The rectangles of which a window's region is made, on the screen. */
function regionOf(window: number): Rect[] {
  const region = CreateRectRgn(0, 0, 0, 0);
  try {
    GetWindowRgn(window, region);
    const data = new Uint8Array(RGNDATAHEADER.size + 0x10000);
    if (!GetRegionData(region, data.length, data)) return [];
    const edges = new Int32Array(data.buffer, RGNDATAHEADER.size);
    const { x, y } = outerBounds(window);
    return Array.from({ length: RGNDATAHEADER.read(data).nCount }, (_, index) => {
      const [left = 0, top = 0, right = 0, bottom = 0] = edges.subarray(index * 4);
      return { x: x + left, y: y + top, width: right - left, height: bottom - top };
    });
  } finally {
    DeleteObject(region);
  }
}

/** The bounds of each group of rectangles that touch. */
function shapesOf(rects: readonly Rect[]): Rect[] {
  let shapes: Rect[] = [];
  for (const rect of rects) {
    const around = { x: rect.x - 1, y: rect.y - 1, width: rect.width + 2, height: rect.height + 2 };
    const { touching = [], apart = [] } = Object.groupBy(
      shapes,
      (shape) => overlaps(shape, around) ? "touching" : "apart",
    );
    shapes = [...apart, enclosing([rect, ...touching])];
  }
  return shapes;
}

/** Where a window's icons lie. Neighbours blink in turn, so it is watched until it changes or a blink has passed. */
function iconPlaces(window: number): Rect[] {
  const bounds = outerBounds(window);
  if (bounds.width === bounds.height && bounds.width <= LARGEST_ICON) return [bounds];
  const first = regionOf(window);
  let second = first;
  for (let waited = 0; waited < BLINK_MS && second.length === first.length; waited += BLINK_POLL_MS) {
    block(BLINK_POLL_MS);
    second = regionOf(window);
  }
  return shapesOf([...first, ...second]);
}

/** Those of a window's icons that are not seen to be a green tick. One that shows nothing may only have blinked off. */
function withoutTicks(window: number, icons: readonly Icon[]): readonly Icon[] {
  if (icons.length === 0) return icons;
  using pixels = new WindowPixels(GetAncestor(window, GA_ROOT));
  const isBlank = ({ bounds }: Icon): boolean => new Set(pixels.within(bounds)).size === 1;
  let [rest, blank] = [icons, icons];
  for (let waited = 0;; waited += BLINK_POLL_MS) {
    rest = rest.filter(({ bounds }) => !isGreenMark(pixels.within(bounds)));
    blank = blank.filter(isBlank);
    if (blank.length === 0 || waited >= BLINK_MS) return rest;
    block(BLINK_POLL_MS);
    pixels.update(outerBounds(window));
  }
}

function iconsOf(window: number, described: readonly Element[]): Icon[] {
  return described.length > 0
    ? described.map(({ bounds, name }) => ({ bounds, text: name }))
    : iconPlaces(window).map((bounds) => ({ bounds, text: "" }));
}

/** How far an icon is from a place where the control would have it. The right side is the default, and wins a tie. */
function distance(icon: Rect, control: Rect): number {
  const { y } = pointIn(icon);
  if (y < control.y || y > control.y + control.height) return Infinity;
  const right = control.x + control.width;
  const isInsideRightEnd = icon.x + icon.width <= right && right - icon.x <= LARGEST_GAP;
  return Math.min(
    Math.abs(icon.x - right),
    Math.abs(control.x - icon.x - icon.width) + 2,
    isInsideRightEnd ? 3 : Infinity,
  );
}

/** The control beside the error window that an icon is about. A caption is taken only if no field is near. */
function controlOf(errorWindow: number, icon: Rect): number | undefined {
  const near = childWindows(parentOf(errorWindow)).filter((window) => !isErrorWindow(window))
    .map((window) => ({ window, gap: distance(icon, outerBounds(window)) }))
    .filter(({ gap }) => gap <= LARGEST_GAP)
    .toSorted((a, b) => a.gap - b.gap)
    .map(({ window }) => window);
  return near.find((window) => kindNamed(classOf(window)) !== "static") ?? near[0];
}

/** Marks, in place, the controls that have an error icon. A window of icons that says nothing is left out. */
export function markErrorIcons(parent: Element): void {
  const silent = new Set<Element>();
  for (const child of parent.children) {
    if (child.handle === undefined || !isErrorWindow(child.handle)) {
      markErrorIcons(child);
      continue;
    }
    for (const { bounds, text } of withoutTicks(child.handle, iconsOf(child.handle, child.children))) {
      const control = controlOf(child.handle, bounds);
      const element = control && parent.children.find(({ handle }) => handle === control);
      if (element) element.invalid ??= { text };
    }
    if (child.children.length === 0) silent.add(child);
  }
  if (silent.size > 0) parent.children = parent.children.filter((child) => !silent.has(child));
}

/** What an error icon beside the control says, if there is one. `time` is in milliseconds. */
export function errorIconOf(control: number, time: number): Element["invalid"] {
  if (!classOf(control).startsWith("WindowsForms") || !(styleOf(control) & WS_CHILD)) return undefined;
  for (const window of childWindows(parentOf(control)).filter(isErrorWindow)) {
    const own = iconsOf(window, childrenOfWindow({ window, time }))
      .filter(({ bounds }) => controlOf(window, bounds) === control);
    const [icon] = withoutTicks(window, own);
    if (icon) return { text: icon.text };
  }
}
