import type { Coverage } from "../coverage.ts";
import type { Rect } from "../geometry.ts";
import type { Role } from "./roles.ts";

/** Which technology an element was read through. Only that source can find it again. */
export type SourceName = "uia" | "msaa" | "win32" | "java" | "cdp";

/**
 * What an element can do without real input, beyond what its states imply.
 * - `leave`: gives up the keyboard when it is asked to, with no other control taking it
 * - `notify`: runs the program's own handlers when it is toggled or selected, as a click would
 * - `paste`: takes a value as it would a paste, so that it can be undone and counts as a change
 * - `suggest`: may open a list some time after text was typed into it
 */
export type Ability =
  | "invoke"
  | "value"
  | "text"
  | "grid"
  | "items"
  | "leave"
  | "notify"
  | "paste"
  | "suggest";

/**
 * How a person enters a value where the control's type does not tell.
 * - `dateText`: types a date into the field inside it, which takes ISO 8601
 * - `dateParts`: goes from one part of a date or time to the next with the arrow keys
 * - `cells`, `boundCells`: in this grid, opens a cell's editor, as `table/editing.ts` tells
 * - `property`: clicks the right half of this row, which opens an editor
 * - `ariaCells`: in this grid, opens a cell's editor with F2 or Enter and commits it with Enter
 * - `list`: clicks it and then an option of the list that opens. A search under it finds them, wherever that lies
 * - `whole`: uses a picker that no source can see, so it is given its value through its interface
 * - `editor`: pastes, because this code editor indents and completes what is typed. Reading it moves its caret
 * - `number`: types a number, and nothing else will do
 * - `typed`: types it into this spinner's field, whether it is a number, a date or one of its items
 * - `expander`: clicks this icon to open and close the item that it is in
 * - `arrowKeys`: opens and closes this item with Right and Left
 */
export type EntryMethod =
  | "ariaCells"
  | "list"
  | "whole"
  | "editor"
  | "number"
  | "typed"
  | "expander"
  | "arrowKeys"
  | "dateText"
  | "dateParts"
  | "cells"
  | "boundCells"
  | "property";

/** One axis of something that scrolls, in percent. */
export interface ScrollAxis {
  /** 0 at the start, 100 at the end. */
  position: number;
  /** How much of the content is in view. */
  view: number;
}

/** A control as plain data, the same from every source. An absent state is one the control does not have. */
export interface Element {
  source: SourceName;
  /** Unique within the window while the control lives; may be reused afterwards. */
  id: string;
  role: Role;
  name: string;
  /** Whether its name is that of a label which lies in another container, and so may be another field's. */
  nameIsRemote?: boolean;
  automationId?: string;
  /** Its native window, if it is one. */
  handle?: number;
  bounds: Rect;
  disabled?: boolean;
  offscreen?: boolean;
  focused?: boolean;
  /** Its value is never read. */
  password?: boolean;
  /** A password field that shows its text on the screen. */
  revealed?: boolean;
  /** For a password field on a web page, the origin of its own frame. */
  origin?: string;
  /** Text, or the chosen option. Sources cut it a little past `LIMITS.shownText`; `Tree.readText` has it all. */
  value?: string;
  /** Its tooltip or help text, which is where many programs put a validation message. */
  hint?: { text: string };
  /** The program marks its value as wrong. `text` is the program's own words, and is empty if it gives none. */
  invalid?: { text: string };
  /** A text that is written in red, or a field with a red frame, where the source knows the colours. */
  red?: boolean;
  /** What is chosen in a combo box whose own text is only a search. */
  chosen?: string[];
  readOnly?: boolean;
  /** Whether a text field takes line breaks, where the source can tell. */
  multiline?: boolean;
  /** How many characters a password field takes, where the source can tell. Any other field can be read back. */
  maxLength?: number;
  entry?: EntryMethod;
  toggle?: "checked" | "unchecked" | "mixed";
  /** Present on whatever can be selected, radio buttons included. */
  selected?: boolean;
  expanded?: boolean;
  range?: { value: number; min: number; max: number };
  /** An axis is present only if there is something to scroll along it. */
  scroll?: { horizontal?: ScrollAxis; vertical?: ScrollAxis };
  /** Which items of a collection are in view, counted from 1. */
  rows?: { first: number; last: number; total: number; estimated?: boolean };
  /** Where a cell lies in its grid, counted from 0. */
  cell?: { row: number; column: number };
  /** A cell that gets no row, since its item's row shows what it holds. */
  folded?: boolean;
  /** A collection whose items can be seen outside its bounds. */
  overflows?: boolean;
  /** A title bar that is the program's own, with more in it than the system's buttons. */
  holdsControls?: boolean;
  /** A cell whose text is added to by typing, not replaced, and whose editor F2 opens. */
  opensByKey?: boolean;
  /** An item that its list has not built yet: it has a name and little else. */
  virtual?: boolean;
  /** An item that is named by its data object's string, unless its program says otherwise. */
  bound?: boolean;
  /** A dialog that is drawn inside its window, and shuts off the rest of that. */
  modal?: boolean;
  /** A toolbar's button that takes a second Escape after its drop-down has closed. Until then it swallows all keys. */
  keepsKeyboard?: boolean;
  /** A tab that is scrolled out of its strip, which comes into view only by being selected. */
  showsWhenSelected?: boolean;
  /** A window that its program draws inside another. A click on its border raises it, and Ctrl+F4 closes it. */
  innerWindow?: boolean;
  /** A text field that a plain panel can cover without a trace in the tree. It takes the keyboard all the same. */
  coverIsUnreported?: boolean;
  /** An area that no source can see into. */
  opaque?: boolean;
  /** What would let a source see into it, as a clause. */
  remedy?: string;
  /** A console's or terminal's lines in view, in place of a value. Empty until its value has been read. */
  lines?: string[];
  /** A read that was cut short, or was of one part, did not get to its value and its children. */
  unread?: boolean;
  abilities?: Ability[];
  children: Element[];
}

/** What can be told of an element to someone who cannot act on it. */
export type Properties = Omit<Element, "source" | "id" | "handle" | "entry" | "abilities" | "children">;

/** What is on show in a window. */
export interface Scan {
  root: Element;
  coverage: Coverage;
  /** Whether parts that look the same as at the last read were taken from it. */
  reused?: boolean;
  /** Whether the program is known to have drawn all its changes before the read, and none during it. */
  atRest?: boolean;
}

/** All that a source needs to find an element again, in any process. */
export interface Locator extends Pick<Element, "source" | "id" | "role" | "name" | "cell" | "virtual"> {
  /** The handle of the top-level window or tab. */
  window: number;
  /** Absent for the window's own element. */
  parent?: Locator;
}

/** An element with the way back to it. */
export interface Located {
  element: Element;
  locator: Locator;
}

/** The locator of `element`, which lies under `parent` or is the root of the window with that handle. */
export function locatorOf(element: Element, parent: Locator | number): Locator {
  const { source, id, role, name, cell, virtual } = element;
  return typeof parent === "number"
    ? { window: parent, source, id, role, name }
    : { window: parent.window, source, id, role, name, cell, virtual, parent };
}

/** The ids of an element and of its ancestors, from the inside out. */
export function idsOf(locator: Locator | undefined): string[] {
  return locator ? [locator.id, ...idsOf(locator.parent)] : [];
}

/** Whether the element offers `ability`. */
export function can(element: Element, ability: Ability): boolean {
  return element.abilities?.includes(ability) ?? false;
}

/** Whether there is anything to scroll in the element. */
export function scrolls(element: Element): boolean {
  return element.scroll?.vertical !== undefined || element.scroll?.horizontal !== undefined;
}
