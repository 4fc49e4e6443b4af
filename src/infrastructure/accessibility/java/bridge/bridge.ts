import * as jab from "../../../../../ffi/generated/access_bridge.ts";
import { WM_MOUSEMOVE } from "../../../../../ffi/generated/user32.ts";
import { fromWide, toWide } from "../../../../../ffi/memory.ts";
import { formatRect, hasArea, NO_AREA, type Point, type Rect } from "../../../../domain/geometry.ts";
import { outerBounds } from "../../../desktop/windows/bounds.ts";
import { gone } from "../../core/failures.ts";
import type { MessageSender } from "../../core/message_sender.ts";
import type { Connection } from "./connection.ts";
import { plainText } from "./html.ts";

/** A reference to an object in the Java program, which keeps it from being collected; 0 for none. */
export type JavaObject = number;

/** What an object says of itself. The role and the states are Java's own words, in English in every locale. */
export interface Info {
  readonly name: string;
  readonly description: string;
  readonly role: string;
  readonly states: ReadonlySet<string>;
  readonly index: number;
  readonly childCount: number;
  /** No area unless it is showing. */
  readonly bounds: Rect;
  readonly hasAction: boolean;
  readonly hasText: boolean;
}

/** The part of a call's time that is kept for releasing its objects, each of which takes a request. */
const RELEASING = 0.15;

/** Two of Windows' scalings differ by this share at the least; a smaller difference between two sizes is a border. */
const LEAST_RESCALING = 0.08;

/** Milliseconds after which an action that has not returned is taken to be showing a modal dialog. */
const MODAL = 1_000;

const infoBuffer = jab.AccessibleContextInfo.create();
const textBuffer = new Uint16Array(jab.MAX_BUFFER_SIZE);

/** Whether the program has been made to note where the pointer is. */
let knowsPointer = false;

/** Objects that could not be released while the program was inside an action. The next call releases them. */
const owed: JavaObject[] = [];

/** Panels that are held from one call to the next. Reaching one from its window takes two requests for each level. */
const MOST_HELD = 12;

/** Those panels by their ids, the most recently used last. */
const held = new Map<string, JavaObject>();

/** What the window that was last asked said of itself, and where it was then. */
let lastRoot: { place: string; info: Info } | undefined;

/** Now and then the bridge stops waiting for Java's event queue too soon, and a good request fails. */
function twice<T>(request: () => T): T {
  return request() || request();
}

/** One call's use of the Access Bridge, for one window. When it ends, it releases all that it read but a few panels. */
export class Bridge implements Disposable {
  readonly vm: number;
  readonly window: number;
  readonly sender: MessageSender;
  readonly root: { readonly object: JavaObject; readonly info: Info };
  readonly #owned: JavaObject[] = [];
  readonly #dropped: JavaObject[] = [];
  readonly #reserve: number;
  /** How Java's coordinates become the screen's: its window's corner in each, and the ratio of lengths. */
  #mapping = { from: { x: 0, y: 0 }, to: { x: 0, y: 0 }, scale: 1 };
  #stuck = false;

  /** A call that only passes through the window on its way to a component need not have Java describe it again. */
  constructor(
    { vm, root }: Connection,
    window: number,
    sender: MessageSender,
    { passesThrough = false } = {},
  ) {
    this.vm = vm;
    this.window = window;
    this.sender = sender;
    this.#reserve = sender.left * RELEASING;
    sender.own(this);
    this.own(root);
    const bounds = outerBounds(window);
    const place = `${window} ${formatRect(bounds)}`;
    if (!passesThrough || lastRoot?.place !== place) lastRoot = { place, info: this.info(root) };
    const { info } = lastRoot;
    // Before version 16 Java answers in its own scaled units, and Java 8 knows only the first monitor's scaling.
    const scale = bounds.width / info.bounds.width;
    if (hasArea(info.bounds) && Math.abs(scale - 1) > LEAST_RESCALING) {
      this.#mapping = { from: info.bounds, to: bounds, scale };
    }
    this.root = { object: root, info: { ...info, bounds } };
  }

  /** Whether it is time to stop asking and answer with what there is. */
  get late(): boolean {
    return this.sender.left < this.#reserve;
  }

  /** Keeps an object until the call ends. */
  own(object: JavaObject): JavaObject {
    if (object) this.#owned.push(object);
    return object;
  }

  /** Does `work`, and releases at once the objects that it got. */
  briefly<T>(work: () => T): T {
    const kept = this.#owned.length;
    try {
      return work();
    } finally {
      this.#release(kept);
    }
  }

  info(object: JavaObject): Info {
    if (!object || !twice(() => jab.getAccessibleContextInfo(this.vm, object, infoBuffer))) throw gone();
    const read = jab.AccessibleContextInfo.read(infoBuffer);
    return {
      name: plainText(fromWide(read.name)),
      description: plainText(fromWide(read.description)),
      role: fromWide(read.role_en_US),
      states: new Set(fromWide(read.states_en_US).split(",")),
      index: read.indexInParent,
      childCount: read.childrenCount,
      bounds: hasArea(read) ? this.#onScreen(read) : NO_AREA,
      hasAction: read.accessibleAction !== 0,
      hasText: read.accessibleText !== 0,
    };
  }

  /** The name, for a tenth of the cost of {@link info}. For an object without one, the bridge makes one up. */
  quickName(object: JavaObject): string {
    const known = object && jab.getVirtualAccessibleName(this.vm, object, textBuffer, jab.MAX_STRING_SIZE);
    return known ? plainText(fromWide(textBuffer)) : "";
  }

  child(object: JavaObject, index: number): JavaObject {
    return object && this.own(twice(() => jab.getAccessibleChildFromContext(this.vm, object, index)));
  }

  /** A panel that is held for later calls. `parent` is asked for only if it is not held yet. */
  heldChild(id: string, parent: () => JavaObject, index: number): JavaObject {
    const outer = held.has(id) ? 0 : parent();
    const object = held.get(id) ??
      (outer && twice(() => jab.getAccessibleChildFromContext(this.vm, outer, index)));
    held.delete(id);
    if (object) held.set(id, object);
    return object;
  }

  /** Lets go of a held panel when the call ends. Another may have taken its place. */
  letGo(id: string): void {
    const object = held.get(id);
    if (object) this.#dropped.push(object);
    held.delete(id);
  }

  parent(object: JavaObject): JavaObject {
    return this.own(jab.getAccessibleParentFromContext(this.vm, object));
  }

  /** Whether `outer` holds the object, at most so many levels above it. */
  isUnder(object: JavaObject, outer: JavaObject, levels: number): boolean {
    const found = this.parent(object);
    return found !== 0 &&
      (jab.isSameObject(this.vm, found, outer) || (levels > 1 && this.isUnder(found, outer, levels - 1)));
  }

  /** What Java has at a point, in whichever of its windows. */
  at({ x, y }: Point): JavaObject {
    const { from, to, scale } = this.#mapping;
    const [left, top] = [Math.round(from.x + (x - to.x) / scale), Math.round(from.y + (y - to.y) / scale)];
    const find = (): JavaObject =>
      this.own(jab.getAccessibleContextAt(this.vm, this.root.object, left, top) ?? 0);
    const found = find();
    if (found || knowsPointer) return found;
    // Java finds nothing until it has seen the pointer move once. Where that is, it asks Windows.
    knowsPointer = true;
    this.sender.send(this.window, WM_MOUSEMOVE);
    for (let tries = 0, again; tries < 50; tries++) if ((again = find())) return again;
    return 0;
  }

  /** The first of an object's selected children. */
  selected(object: JavaObject): JavaObject {
    return this.own(jab.getAccessibleSelectionFromContext(this.vm, object, 0));
  }

  /** Whether a label shows an image. Java does not tell of an icon that a program paints. */
  hasIcon(object: JavaObject): boolean {
    const icons = jab.AccessibleIcons.create();
    return jab.getAccessibleIcons(this.vm, object, icons) && jab.AccessibleIcons.read(icons).iconsCount > 0;
  }

  textLength(object: JavaObject): number {
    const info = jab.AccessibleTextInfo.create();
    if (!twice(() => jab.getAccessibleTextInfo(this.vm, object, info, 0, 0))) throw gone();
    return Math.max(0, jab.AccessibleTextInfo.read(info).charCount);
  }

  /** The characters from `start` up to `end`, which must not lie past the text's end. */
  text(object: JavaObject, start: number, end: number): string {
    const most = textBuffer.length - 1;
    let text = "";
    for (let from = start; from < end; from += most) {
      const last = Math.min(from + most, end) - 1;
      if (
        !twice(() => jab.getAccessibleTextRange(this.vm, object, from, last, textBuffer, textBuffer.length))
      ) {
        throw gone();
      }
      text += fromWide(textBuffer);
    }
    return text;
  }

  /** Where a character lies, in the screen's units. Where it is measured from differs between releases of Java. */
  characterBounds(object: JavaObject, index: number): Rect {
    const buffer = jab.AccessibleTextRectInfo.create();
    const isKnown = jab.getAccessibleTextRect(this.vm, object, buffer, index);
    return isKnown ? this.#onScreen(jab.AccessibleTextRectInfo.read(buffer)) : NO_AREA;
  }

  /** Where the corner of Java's own coordinates lies on the screen. */
  get origin(): Point {
    return this.#onScreen(NO_AREA);
  }

  /** Some of the links in a text, from the one of that number on. */
  links(object: JavaObject, first: number): { text: string; start: number; end: number }[] {
    const buffer = jab.AccessibleHypertextInfo.create();
    if (!jab.getAccessibleHypertextExt(this.vm, object, first, buffer)) return [];
    const { linkCount, links, accessibleHypertext } = jab.AccessibleHypertextInfo.read(buffer);
    this.own(accessibleHypertext);
    return Array.from({ length: Math.min(linkCount, jab.MAX_HYPERLINKS) }, (_, at) => {
      const link = jab.AccessibleHyperlinkInfo.read(links, at);
      this.own(link.accessibleHyperlink);
      return { text: fromWide(link.text), start: link.startIndex, end: link.endIndex };
    });
  }

  range(object: JavaObject): { value: number; min: number; max: number } | undefined {
    const [value = NaN, min = NaN, max = NaN] = [
      jab.getCurrentAccessibleValueFromContext,
      jab.getMinimumAccessibleValueFromContext,
      jab.getMaximumAccessibleValueFromContext,
    ].map((read) =>
      read(this.vm, object, textBuffer, jab.SHORT_STRING_SIZE) ? parseFloat(fromWide(textBuffer)) : NaN
    );
    return Number.isNaN(value + min + max) ? undefined : { value, min, max };
  }

  /** Does an object's action, given by position because the names are translated. Nothing if it has none there. */
  act(object: JavaObject, position: number, times = 1): "done" | "pending" | undefined {
    const offered = jab.AccessibleActions.create();
    if (!jab.getAccessibleActions(this.vm, object, offered)) return undefined;
    const { actionsCount, actionInfo } = jab.AccessibleActions.read(offered);
    if (position >= actionsCount) return undefined;
    const name = toWide(fromWide(jab.AccessibleActionInfo.read(actionInfo, position).name));
    const actions = jab.AccessibleActionInfo.array(Array(times).fill({ name: new Uint8Array(name.buffer) }));
    const toDo = jab.AccessibleActionsToDo.create({ actionsCount: times, actions });
    const started = performance.now();
    if (jab.doAccessibleActions(this.vm, object, toDo) !== undefined) return "done";
    this.#stuck = performance.now() - started > MODAL;
    return this.#stuck ? "pending" : undefined;
  }

  [Symbol.dispose](): void {
    for (const id of [...held.keys()].slice(0, -MOST_HELD)) this.letGo(id);
    this.#owned.push(...this.#dropped);
    this.#release(0);
  }

  #onScreen({ x, y, width, height }: Rect): Rect {
    const { from, to, scale } = this.#mapping;
    return {
      x: Math.round(to.x + (x - from.x) * scale),
      y: Math.round(to.y + (y - from.y) * scale),
      width: Math.round(width * scale),
      height: Math.round(height * scale),
    };
  }

  #release(kept: number): void {
    const objects = this.#owned.splice(kept);
    if (this.#stuck) owed.push(...objects);
    else for (const object of [...objects, ...owed.splice(0)]) jab.releaseJavaObject(this.vm, object);
  }
}
