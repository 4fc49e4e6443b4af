import type { TableSource } from "../../../domain/table/source.ts";
import type { Element, Locator, SourceName } from "../../../domain/tree/element.ts";
import type { Point } from "../../../domain/geometry.ts";
import type { Action } from "../../../domain/ports/tree.ts";
import type { MessageSender } from "./message_sender.ts";

/** The sources that stand in for UI Automation. Each describes one native window at a time. */
export type Fallback = Extract<SourceName, "msaa" | "win32">;

/** How an action ended; `undefined` if the control has no way to do it. */
export type ActionResult = "done" | "pending" | undefined;

/** What a control draws inside itself, by position. Its child windows are not among them. */
export interface ChildItems {
  readonly count: number;
  at(index: number): Control | undefined;
  /** The position of the first one in view, of the one at a point, and of one with exactly this name. */
  top?(): number;
  indexAt?(point: Point): number | undefined;
  indexOf?(name: string): number | undefined;
  /** A part's name, where that costs less than the part and nothing lies inside it. */
  nameAt?(index: number): string | undefined;
  /** The parts that are in view, where they are not one run. */
  inView?(): Control[];
}

/** A native window or a part of one, as a fallback sees it during one call. */
export interface Control {
  /** It comes without children. */
  readonly element: Element;
  readonly parts?: ChildItems;
  /** All of its text. Absent for a password. */
  text?(): string;
  perform?(action: Action): ActionResult;
  /** Whether a click at the point reaches it, where its bounds do not settle that. */
  isAt?(point: Point): boolean;
  /** The control as a table, where its parts are not its rows. `locator` stands for it. */
  table?(locator: Locator): TableSource;
}

/** What a fallback makes of a window; nothing if it sees no more than a blank area. */
export type Describe = (window: number, sender: MessageSender) => Control | undefined;

/** A native window's id. It is UI Automation's runtime id for it, so that a label outlasts a change of source. */
export function windowId(window: number): string {
  return `42.${window}`;
}

/** The native windows that an element is or lies in, from the inside out. Such a window's id starts with its handle. */
export function windowsAround(locator: Locator | undefined): number[] {
  const [, handle] = /^42\.(\d+)/.exec(locator?.id ?? "") ?? [];
  return locator ? [...handle ? [Number(handle)] : [], ...windowsAround(locator.parent)] : [];
}

/** The id of the part at `index`. The source is in it because two can describe parts of one window. */
export function partId({ id, source, handle }: Element, index: number): string {
  return handle === undefined ? `${id}/${index}` : `${id}/${source}/${index}`;
}

/** The window and the positions of the parts that an id leads through. */
export function parseId(id: string): { window: number; path: number[] } {
  const [own = "", , ...path] = id.split("/");
  return { window: Number(own.split(".")[1]), path: path.map(Number) };
}
