/**
 * One read of a Java window. To describe a component, the bridge takes some twenty turns of Java's event queue, so the
 * walk asks only about those that look different from how they did at the last read.
 */
import { hasCode } from "../../../domain/errors.ts";
import { enclosing, formatRect, hasArea, overlaps, type Rect } from "../../../domain/geometry.ts";
import { LIMITS } from "../../../domain/limits.ts";
import type { Element } from "../../../domain/tree/element.ts";
import { roles } from "../../../domain/tree/roles.ts";
import type { WindowPixels } from "../../desktop/screen/window_pixels.ts";
import { itemsInView, shownChildren } from "./children.ts";
import { childAt, type Component, isLayered, type Known, recalled, unscrolled } from "./component.ts";
import { elementOf } from "./describe.ts";
import { drawingIn, drawnArea } from "./drawings.ts";
import type { Repaints } from "./repaints.ts";
import { Table } from "./table.ts";

const ITEM_HOLDERS = roles("list", "tree", "treeitem");

/** The tiles that a blinking caret changes. No popup or inner window is as small. */
const CARET_TILES = 8;

/** What a read found of one component. */
export interface Reading extends Known {
  /** The component itself, without its parts. */
  readonly own: Element;
  readonly parts: readonly Reading[];
  /** Where it draws something that no part accounts for. */
  readonly drawn?: Rect;
  /** Where it and its parts paint. */
  readonly area: Rect;
  /** What it comes to in the tree. A panel that only arranges gives way to its children. */
  readonly elements: readonly Element[];
}

/** What a walk goes by. */
export interface Clues {
  readonly pixels: WindowPixels;
  readonly repaints: Repaints;
  /** The ids of the elements that are read again however they look. Without them, everything is. */
  readonly suspects?: readonly string[];
  /** Whether a popup counts as hiding all that its window has beneath it. */
  readonly menusOnly?: boolean;
}

function isPopup({ elements: [first] }: Reading): boolean {
  return first?.role === "menu" || first?.role === "tooltip";
}

/** Whether a new child can cover an old one, so that only asking for all of them tells what is there. */
function stacksChildren(component: Pick<Known, "role" | "info">): boolean {
  return isLayered(component) || component.role === "window" || component.info.role === "root pane";
}

/** Whether a component is of the kind that it was, and where it was. */
export function isInSamePlace(now: Known, was: Known): boolean {
  return now.info.role === was.info.role &&
    now.info.states.has("showing") === was.info.states.has("showing") &&
    formatRect(now.info.bounds) === formatRect(was.info.bounds);
}

function holdsFocus({ focused, role, children }: Element): boolean {
  return (focused === true && role !== "menuitem") || children.some(holdsFocus);
}

/** Whether a panel only arranges. Its controls then stand beside the captions that a neighbouring panel holds. */
function isWrapper({ info }: Component, { role, name, scroll, opaque, children }: Element): boolean {
  if (role !== "pane" || name || scroll || opaque) return false;
  const texts = children.filter((child) => child.role === "text").length;
  const isColumn = texts === children.length ||
    (texts === 0 && children.every((child) => child.role !== "pane"));
  return children.length <= 1 || info.role === "scroll pane" || (isColumn && !stacksChildren({ role, info }));
}

function assembled(component: Component, own: Element, parts: readonly Reading[], drawn?: Rect): Reading {
  const { id, index, info, role } = component;
  const children = [...own.children, ...parts.flatMap(({ elements }) => elements)];
  const isAllDrawn = drawn !== undefined && parts.length === 0;
  if (drawn && !isAllDrawn) children.push(drawingIn(component, drawn));
  const element = { ...own, opaque: own.opaque || isAllDrawn || undefined, children };
  const elements = isWrapper(component, element) ? children : [element];
  // A tab's page and a branch's items lie outside it, and a table's header above it.
  const area = enclosing([
    unscrolled(component),
    ...role === "table" ? [own.bounds] : [],
    ...parts.map(({ area }) => area),
  ]);
  return { id, index, info, role, own, parts, drawn, area, elements };
}

/** Reads components, taking from their last readings whatever cannot have changed. */
export class Walk {
  /** Why something is missing. */
  partial?: string;
  /** Whether anything was taken from the last read. */
  reused = false;
  /** Where something was read that the next read may take from this one. */
  readonly news: Rect[] = [];
  /** The id of the component that has the keyboard. */
  focus?: string;
  /** The ids of the popups and of the open drop-downs. */
  readonly open: string[] = [];
  readonly #clues: Clues;
  readonly #inFront: Rect[] = [];
  #inPopup = false;
  #count = 0;

  constructor(clues: Clues) {
    this.#clues = clues;
  }

  /** Reads a component that Java has just described. `was` is the last reading of its id. */
  read(component: Component, was?: Reading): Reading | undefined {
    const { role, bridge } = component;
    if (++this.#count > LIMITS.scan) this.partial = "it has too many elements; use find";
    if (bridge.late) this.partial ??= "it takes too long to read";
    if (bridge.late || this.#count > LIMITS.scan) return undefined;
    // These are asked about at every read.
    const isAlwaysRead = stacksChildren(component) || component.parent?.info.role === "layered pane" ||
      (role !== "table" && this.#clues.suspects?.includes(component.id));
    try {
      const own = role === "table"
        ? new Table(component).whole(this.#unchangedRows(component, was))
        : elementOf(component);
      if (!isAlwaysRead) this.news.push(own.bounds);
      if (holdsFocus(own)) this.focus = component.id;
      if (role === "combobox" && own.expanded) this.open.push(component.id);
      const isAsItWas = was && isInSamePlace(component, was) &&
        component.info.childCount === was.info.childCount &&
        own.expanded === was.own.expanded && own.selected === was.own.selected;
      const kept = isAsItWas ? this.#keptParts(component, was) : undefined;
      if (kept) return assembled(component, { ...own, rows: own.rows ?? was?.own.rows }, kept, was?.drawn);
      return this.#withFreshParts(component, own, was);
    } catch (error) {
      if (!hasCode(error, "stale")) throw error;
      this.partial ??= "it changed while it was read";
    }
  }

  #withFreshParts(component: Component, own: Element, was?: Reading): Reading {
    const { role, info } = component;
    if (role === "table" || (!hasArea(unscrolled(component)) && role !== "tabitem" && role !== "treeitem")) {
      return assembled(component, own, []);
    }
    const earlier = new Map(was?.parts.map((part) => [part.id, part]));
    const readAll = (children: readonly Component[]): Reading[] =>
      children.flatMap((child) => this.read(child, earlier.get(child.id)) ?? []);
    if (ITEM_HOLDERS.has(role)) {
      const items = own.expanded === false ? [] : itemsInView(component);
      if (role !== "list") return assembled(component, own, readAll(items));
      const [first, last] = [items.at(0), items.at(-1)];
      const rows = first && last && items.length < info.childCount
        ? { first: first.index + 1, last: last.index + 1, total: info.childCount }
        : undefined;
      // The items of AWT's own list have neither words nor places.
      const opaque = (info.childCount > 0 && !first) || undefined;
      return assembled(component, { ...own, rows, opaque }, readAll(items));
    }
    const children = shownChildren(component);
    if (isLayered(component)) return assembled(component, own, this.#layers(children, earlier));
    const drawn = drawnArea(component, {
      children: children.map(({ info }) => info.bounds),
      sight: { pixels: this.#clues.pixels, inFront: this.#inFront },
      wasDrawn: was && was.drawn !== undefined,
    });
    return assembled(component, own, readAll(children), drawn);
  }

  /** Reads layers from the front, so that each knows what hides it. They come, and go back, from the back. */
  #layers(layers: readonly Component[], earlier: ReadonlyMap<string, Reading>): Reading[] {
    const [depth, wasInPopup] = [this.#inFront.length, this.#inPopup];
    const readings = layers.toReversed().flatMap((layer) => {
      const was = earlier.get(layer.id);
      this.#inPopup = wasInPopup || (was !== undefined && isPopup(was));
      const reading = this.read(layer, was);
      if (!reading) return [];
      if (isPopup(reading)) {
        this.open.push(layer.id);
        this.#clues.repaints.hide(this.#clues.menusOnly ? layer.bridge.root.info.bounds : layer.info.bounds);
      }
      if (isPopup(reading) || layer.role === "window") this.#inFront.push(layer.info.bounds);
      return [reading];
    });
    this.#inFront.length = depth;
    this.#inPopup = wasInPopup;
    return readings.reverse();
  }

  /** Gives those rows of a table's last reading that look the same. A selected one may be open for editing. */
  #unchangedRows(table: Component, was?: Reading): (id: string) => Element | undefined {
    const { suspects } = this.#clues;
    const isAsItWas = suspects && was && isInSamePlace(table, was) &&
      table.info.childCount === was.info.childCount;
    const rows = new Map(isAsItWas ? was.own.children.map((row) => [row.id, row]) : []);
    return (id) => {
      const row = rows.get(id);
      const isSuspect = suspects?.some((other) => `${other}/`.startsWith(`${id}/`));
      if (!row || row.selected || isSuspect || this.#repainted({ area: row.bounds }).length > 0) {
        return undefined;
      }
      this.reused = true;
      return row;
    };
  }

  #repainted({ area }: Pick<Reading, "area">): Rect[] {
    return this.#clues.repaints.within(area, { inPopup: this.#inPopup });
  }

  /** The parts as they are now, if they are the same ones in the same places and nothing was painted between them. */
  #keptParts(component: Component, was: Reading): Reading[] | undefined {
    if (!this.#clues.suspects || was.parts.length === 0) return undefined;
    const repainted = this.#repainted(was);
    if (stacksChildren(component) && (repainted.length > CARET_TILES || was.parts.some(isPopup))) {
      return undefined;
    }
    const isInPart = (tile: Rect): boolean => was.parts.some(({ area }) => overlaps(area, tile));
    if (!repainted.every(isInPart)) return undefined;
    const parts: Reading[] = [];
    for (const part of was.parts) {
      const now = this.#again(component, part);
      if (!now) return undefined;
      parts.push(now);
    }
    return parts;
  }

  /** A part as it is now. Nothing if it has moved or has another name, since its neighbours may then be others too. */
  #again(parent: Component, was: Reading): Reading | undefined {
    const { suspects = [] } = this.#clues;
    const isSuspect = suspects.includes(was.id);
    const holdsSuspect = isSuspect || suspects.some((id) => id.startsWith(`${was.id}/`));
    if (!holdsSuspect && this.#repainted(was).length === 0) {
      this.reused = true;
      return was;
    }
    // A panel has no state of its own, so Java need not be asked about it on the way to its parts.
    if (was.role === "pane" && !isSuspect) {
      const panel = recalled(parent, was);
      const parts = this.#keptParts(panel, was);
      if (parts) return assembled(panel, { ...was.own, focused: undefined }, parts, was.drawn);
    }
    const now = childAt(parent, was.index);
    return now && isInSamePlace(now, was) && now.info.name === was.info.name
      ? this.read({ ...now, id: was.id }, was)
      : undefined;
  }
}
