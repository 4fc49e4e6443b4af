/** Elements and windows as the plain data of a result. Labels and window ids are given out here. */
import { hasArea, type Point } from "../../domain/geometry.ts";
import { describe, formatTarget } from "../../domain/selectors/selector.ts";
import { quote } from "../../domain/text.ts";
import { clickPoint } from "../../domain/tree/click_points.ts";
import type { Element, Properties } from "../../domain/tree/element.ts";
import { deservesLabel } from "../../domain/tree/relevance.ts";
import type { Node } from "../../domain/tree/view.ts";
import type { Window } from "../../domain/windows/window.ts";
import type { Session } from "../session.ts";
import { type CellPlace, placeOf } from "./cell_place.ts";
import { type TableLine, tableLineAt } from "./table_lines.ts";

/** What it takes to name things to the model. */
export type Names = Pick<Session, "labels" | "ids" | "reported" | "compactRows">;

/** Which element. */
export interface ElementRef extends Pick<Element, "role" | "name" | "automationId"> {
  readonly label?: number;
  /** Where it lies in a table, as the steps `row` and `cell` would name that. */
  readonly place?: CellPlace;
}

/** All that is told of an element. */
export interface Row extends ElementRef, Properties {
  /** Where a click lands, if it has a label and is in view. */
  readonly point?: Point;
  readonly offscreen?: boolean;
  /** How many rows hold it. */
  readonly depth?: number;
  /** Present under `--rows compact`: the line of a table that it starts, or whether it is part of an earlier one. */
  readonly compact?: { readonly line?: TableLine; readonly folded?: boolean };
}

/** Which window. */
export interface WindowRef {
  readonly id: string;
  readonly title: string;
}

/** All that is told of a window. */
export interface WindowRow extends WindowRef, Omit<Window, "handle" | "owner" | "className" | "pid"> {
  /** The id of the window that it belongs to. */
  readonly owner?: string;
}

/** The node's label, if it is the kind that has one. What was found off screen always has: it has no point. */
export function labelOf({ labels }: Names, node: Node): number | undefined {
  const due = deservesLabel(node.element) || (!hasArea(node.visible) && !node.element.disabled);
  return due ? labels.give(node) : undefined;
}

/** The element, with a label only if it already has one. */
export function elementRef({ labels }: Names, node: Node): ElementRef {
  const { role, name, automationId } = node.element;
  return { label: labels.peek(node), role, name, automationId, place: placeOf(node) };
}

/** The node's row. */
export function rowOf(names: Names, node: Node): Row {
  const { source: _source, id: _id, handle: _handle, abilities: _can, children: _, ...told } = node.element;
  const label = labelOf(names, node);
  const offscreen = !hasArea(node.visible) || undefined;
  const point = label === undefined || offscreen ? undefined : clickPoint(node);
  const row = { label, ...told, point, offscreen, depth: node.depth };
  if (!names.compactRows) return row;
  const line = tableLineAt(node);
  if (typeof line !== "object") return { ...row, compact: { folded: line === "folded" || undefined } };
  return { ...row, label: line.isHeader ? label : names.labels.give(node), compact: { line } };
}

/** The window's id and title. */
export function windowRef({ ids }: Names, { handle, title }: Window): WindowRef {
  return { id: ids.give(handle), title };
}

/** The window's row. */
export function windowRow({ ids }: Names, window: Window): WindowRow {
  const { handle, owner: ownerHandle, className: _className, pid: _pid, ...told } = window;
  // An owner gets its id first, as it came first.
  const owner = ownerHandle === undefined ? undefined : ids.give(ownerHandle);
  return { id: ids.give(handle), ...told, owner };
}

/** The rows of those windows that can be switched to. */
export function windowRows(names: Names, windows: readonly Window[]): WindowRow[] {
  return windows.filter(({ kind }) => kind !== "popup").map((window) => windowRow(names, window));
}

/** `[7] button "Save"`, or `[8] cell "Qty" in row "Name" = "Zoe"` */
export function formatElement({ label, place, ...element }: ElementRef): string {
  const own = place?.column === undefined
    ? describe(element)
    : formatTarget([{ part: { kind: "cell", key: place.column } }]);
  const row = place ? ` in ${formatTarget([{ part: { kind: "row", key: place.row } }])}` : "";
  return `${label === undefined ? "" : `[${label}] `}${own}${row}`;
}

/** `w2 "Untitled - Notepad"` */
export function formatWindow({ id, title }: WindowRef): string {
  return `${id} ${quote(title, 100)}`;
}

/** What an error calls an element or a window. */
export function mention(names: Names, subject: Node | Window): string {
  return "element" in subject
    ? formatElement(elementRef(names, subject))
    : formatWindow(windowRef(names, subject));
}
