import { GetWindowLongW, GWL_EXSTYLE, WS_EX_CONTROLPARENT } from "../../../../ffi/generated/user32.ts";
import type { Element } from "../../../domain/tree/element.ts";
import { hasCode } from "../../../domain/errors.ts";
import { formatRect, hasArea, intersection, overlaps, type Rect } from "../../../domain/geometry.ts";
import { LIMITS } from "../../../domain/limits.ts";
import { COLLECTIONS, COMPOUNDS } from "../../../domain/tree/roles.ts";
import { explained } from "../core/failures.ts";
import { pane } from "../messages/describe.ts";
import { childWindows, classOf, clientBounds } from "../messages/facts.ts";
import { frame } from "../messages/menus.ts";
import { outerBounds } from "../../desktop/windows/bounds.ts";
import { noteAnswer } from "../../system/readers/progress.ts";
import { type Control, windowId } from "../core/control.ts";
import { describe } from "./describers.ts";
import { ruleFor } from "./order.ts";
import { partsInView } from "./parts_in_view.ts";
import type { MessageSender } from "../core/message_sender.ts";

/** Levels that are read. */
export const DEEPEST = 100;

/** Pixels that a control, and an empty container, must measure each way to count as opaque: less is a rule or a gap. */
const LEAST_OPAQUE = { control: 10, container: 20 };

/** The id of the element that stands for a top-level window's inside, where that is opaque. */
export function insideId(window: number): string {
  return `${windowId(window)}/inside`;
}

/** Whether a window of which nothing could be read may well be showing something. */
export function isOpaque(window: number): boolean {
  const { width, height } = clientBounds(window);
  const isContainer = (GetWindowLongW(window, GWL_EXSTYLE) & WS_EX_CONTROLPARENT) !== 0;
  return Math.min(width, height) >= LEAST_OPAQUE[isContainer ? "container" : "control"] &&
    !ruleFor(classOf(window)).blank &&
    childWindows(window).length === 0;
}

/** The element for the opaque inside of a top-level window. */
export function inside(window: number): Element {
  const bounds = clientBounds(window);
  return {
    source: "win32",
    id: insideId(window),
    role: "pane",
    name: "",
    bounds,
    opaque: true,
    children: [],
  };
}

function mark({ role, bounds }: Element): string {
  return role + formatRect(bounds);
}

/** One read through the fallbacks. It follows the native windows, and has each described by the source that suits it. */
export class WindowWalk {
  /** Why some of it is missing, as a clause. */
  partial?: string;
  readonly #sender: MessageSender;
  readonly #taken: ReadonlySet<number>;
  /** The parts read so far. A program can list a child window's control among its own parts. */
  readonly #parts = new Set<string>();
  #count = 0;

  /** `taken` are the windows that UI Automation has described. */
  constructor(sender: MessageSender, taken: ReadonlySet<number> = new Set()) {
    this.#sender = sender;
    this.#taken = taken;
  }

  /** A top-level window. */
  whole(window: number): Element {
    const own = describe(window, this.#sender);
    const isControl = own?.element.source === "win32" || own?.element.role === "menu";
    const root = this.#filled(isControl ? own : frame(window, this.#sender), outerBounds(window), 0);
    if (!isControl) root.children.push(...this.#contents(window, own));
    return root;
  }

  /** What lies in a top-level window's client area. */
  contents(window: number): Element[] {
    return this.#guarded(() => this.#contents(window, describe(window, this.#sender))) ?? [];
  }

  /** A child window, with what lies in it. */
  child(window: number, clip: Rect, depth = 0): Element | undefined {
    return this.#guarded(() => {
      const own = describe(window, this.#sender);
      if (own && this.#parts.has(mark(own.element))) return undefined;
      const element = this.#filled(own ?? pane(window, this.#sender), clip, depth);
      if (!COMPOUNDS.has(element.role)) element.children.push(...this.#children(window, clip, depth));
      if (!own && isOpaque(window)) element.opaque = true;
      const [only, ...others] = element.children;
      // A field in a wrapper of its own belongs beside its label.
      return !own && !element.name && only && others.length === 0 && !element.scroll ? only : element;
    });
  }

  #contents(window: number, own: Control | undefined): Element[] {
    const area = clientBounds(window);
    const parts = own ? this.#filled(own, area, 0).children : [];
    if (parts.length === 0 && isOpaque(window)) return [inside(window)];
    return [...parts, ...this.#children(window, area, 0)];
  }

  #children(window: number, clip: Rect, depth: number): Element[] {
    const area = intersection(clip, clientBounds(window));
    return childWindows(window)
      .filter((child) => !this.#taken.has(child) && overlaps(outerBounds(child), area))
      .flatMap((child) => this.#goesOn(depth) && this.child(child, area, depth + 1) || []);
  }

  /** The control's element, with those of its parts that are in view. */
  #filled({ element, parts }: Control, clip: Rect, depth: number): Element {
    this.#count++;
    noteAnswer();
    if (!parts || (COMPOUNDS.has(element.role) && !element.expanded) || !this.#goesOn(depth)) return element;
    const isList = COLLECTIONS.has(element.role);
    const area = isList && hasArea(element.bounds) ? intersection(clip, element.bounds) : clip;
    if (parts.inView) {
      element.children.push(...parts.inView().map((part) => this.#filled(part, area, depth + 1)));
      if (element.children.some(({ focused }) => focused)) element.focused = undefined;
      return this.#goesOn(depth) ? element : { ...element, unread: true };
    }
    const shown = partsInView(parts, area, () => !this.#goesOn(depth));
    if (!shown) this.partial ??= "the rows in view of a long list were not reached; use find or read";
    for (const { control } of shown ?? []) {
      control.element.disabled ??= element.disabled;
      const part = this.#guarded(() => this.#filled(control, area, depth + 1));
      if (part) element.children.push(part);
      if (part && part.role !== "pane") this.#parts.add(mark(part));
    }
    const [first, last] = [shown?.at(0), shown?.at(-1)];
    if (isList && element.role !== "tree" && first && last && last.index - first.index + 1 < parts.count) {
      element.rows = { first: first.index + 1, last: last.index + 1, total: parts.count };
    }
    if (element.children.some(({ focused }) => focused)) element.focused = undefined;
    return element;
  }

  #goesOn(depth: number): boolean {
    const reason = this.#sender.late
      ? "it takes too long to read"
      : this.#count > LIMITS.scan
      ? "it has too many elements; use find"
      : depth >= DEEPEST && `it is nested more than ${DEEPEST} levels deep`;
    if (reason) this.partial ??= reason;
    return !reason;
  }

  /** A branch that has died is dropped in silence; one that fails is dropped with a note. */
  #guarded<T>(read: () => T): T | undefined {
    try {
      return read();
    } catch (thrown) {
      const error = explained(thrown);
      if (hasCode(error, "not_responding")) this.partial ??= "the program stopped answering";
      else if (hasCode(error, "failed", "elevated", "unsupported")) {
        this.partial ??= "the program failed to describe a part of it";
      } else if (!hasCode(error, "stale")) throw error;
    }
  }
}
