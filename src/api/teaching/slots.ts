/** The places in a step where a row's cell may have gone. */
import { isTextField } from "../../domain/input/text_fields.ts";
import type { Query } from "../../domain/selectors/query.ts";
import { fitOfRow } from "../../domain/selectors/table_parts.ts";
import type { RowText } from "../../domain/table/row_key.ts";
import { describe, formatTarget, parseTarget, type Selector } from "../../domain/selectors/selector.ts";
import { isCell } from "../../domain/teaching/controls.ts";
import { quote } from "../../domain/text.ts";
import { COLLECTIONS, ITEMS } from "../../domain/tree/roles.ts";
import { cellText, headerOver, rowHolding, tableRows } from "../../domain/table/rows_in_view.ts";
import { type Node, outwards } from "../../domain/tree/view.ts";
import type { Arguments, ShownStep } from "./demonstration.ts";

/** Marks the start and the end of a column's name in a text that is to be a template. No name holds these. */
const [OPEN, CLOSE] = ["\ue000", "\ue001"];

/**
 * - `value`: what a field was given
 * - `tick`: whether a box was checked
 * - `choice`: the name of an item, a radio button or a row, which is likely to be data
 * - `command`: the name of a button, a tab or a menu's item, which is likely not to be
 * - `position`: the number of a row, which takes no column but is worth reporting
 */
export type SlotKind = "value" | "tick" | "password" | "choice" | "command" | "position";

/** One such place. */
export interface Slot {
  readonly step: ShownStep;
  /** Where in the step it is. Slots in the same place are different ways to fill it. */
  readonly place: string;
  readonly kind: SlotKind;
  readonly value: string;
  /** What a column for it might be called. */
  readonly names: readonly string[];
  /** What messages call it. */
  readonly called: string;
  /** Whether it is only another text by which its row could be named. */
  readonly spare?: boolean;
  /** The arguments with `text`, which holds {@link placeholder}s, in its place. */
  fill(args: Arguments, text: string): Arguments;
}

/** Stands for a column's cell in the text that a slot is filled with. */
export function placeholder(column: string): string {
  return `${OPEN}${encodeURIComponent(column)}${CLOSE}`;
}

/** The arguments with a column or a template in place of each text that holds placeholders. */
export function withReferences(args: Arguments): Arguments {
  const holder = new RegExp(`${OPEN}(.*?)${CLOSE}`, "g");
  return Object.fromEntries(
    Object.entries(args).map(([name, value]) => {
      if (typeof value !== "string" || !value.includes(OPEN)) return [name, value];
      const [first] = value.matchAll(holder);
      if (first?.[0] === value) return [name, { column: decodeURIComponent(first[1] ?? "") }];
      const escaped = value.replace(/[{}]/g, "$&$&");
      return [name, { template: escaped.replace(holder, (_, column) => `{${decodeURIComponent(column)}}`) }];
    }),
  );
}

/** The selector that an argument holds. Empty if it holds none. */
export function selectorIn(value: unknown): Selector {
  const parsed = typeof value === "string" ? parseTarget(value) : 0;
  return typeof parsed === "number" ? [] : parsed;
}

function headerOf(cell: Node): string | undefined {
  const row = rowHolding(cell);
  return row && headerOver(row, cell);
}

/** The names of the groups and lists around a node. */
function holdersOf(node: Node | undefined): string[] {
  return outwards(node?.parent).filter(({ element }) =>
    element.role === "group" || COLLECTIONS.has(element.role)
  )
    .map(({ element }) => element.name);
}

function fieldSlots(step: ShownStep): Slot[] {
  const { tool, arguments: args, target, password } = step;
  if (tool !== "set" && tool !== "type") return [];
  const last = selectorIn(args.target).at(-1);
  const name = (target && isCell(target) ? headerOf(target) : target?.element.name) ?? last?.name;
  const called = typeof args.target === "string"
    ? args.target
    : target
    ? describe(target.element)
    : "the typed text";
  const field = { step, place: "value", called, names: [name ?? ""] };
  const argument = tool === "set" ? "value" : "text";
  const fill: Slot["fill"] = ({ state: _, secret: _secret, ...rest }, text) => ({
    ...rest,
    [argument]: text,
    // What was typed into an empty field would be added to the last row's text in a full one.
    ...tool === "type" && target && isTextField(target.element) && !target.element.value && rest.target
      ? { clear: true }
      : {},
  });
  const value = args[argument];
  if (password) return [{ ...field, kind: "password", value: password.text ?? "", fill }];
  if (target?.element.role === "radiobutton") return [];
  if (args.state === "checked" || args.state === "unchecked") {
    return [{ ...field, kind: "tick", value: args.state, fill }];
  }
  return typeof value === "string" && (value !== "" || tool === "set")
    ? [{ ...field, kind: "value", value, fill }]
    : [];
}

/** The texts that tell the target's row from the others on show. */
function rowKeys(target: Node | undefined): RowText[] {
  const row = target && rowHolding(target);
  if (!row) return [];
  const others = tableRows(row.table).filter((other) => other !== row);
  return row.cells.map((cell) => ({ text: cellText(cell), column: headerOver(row, cell) || undefined }))
    .filter((key) =>
      key.text.trim() !== "" && !/^(un)?checked$/.test(key.text) &&
      !others.some((other) => fitOfRow(other, key))
    );
}

function selectorSlots(step: ShownStep, argument: string): Slot[] {
  const target = argument === "target" ? step.target : undefined;
  const selector = selectorIn(step.arguments[argument]);
  return selector.flatMap((query, at): Slot[] => {
    const { part, name } = query;
    const isLast = at === selector.length - 1;
    const role = query.role ?? (isLast ? target?.element.role : undefined);
    const own = { step, place: `${argument} ${at}`, called: formatTarget([query]), kind: "choice" } as const;
    const replacing = (make: (text: string) => Query): Slot["fill"] => (args, text) => ({
      ...args,
      [argument]: formatTarget(selectorIn(args[argument]).with(at, make(text))),
    });
    const byKey = ({ text, column }: RowText): Slot => ({
      ...own,
      value: text,
      names: typeof column === "string" ? [column] : [],
      fill: replacing((text) => ({ part: { kind: "row", key: { text, column } } })),
    });
    const spares = (used?: string): Slot[] =>
      rowKeys(target).filter(({ text }) => text !== used).map((key) => ({ ...byKey(key), spare: true }));
    if (part?.kind === "row") {
      const { key } = part;
      if (typeof key === "object") return [byKey(key), ...spares(key.text)];
      return key === "new"
        ? []
        : [{ ...own, kind: "position", value: `${key}`, names: [], fill: (args) => args }, ...spares()];
    }
    if (part || name === undefined || (isLast && fieldSlots(step).length > 0)) return [];
    const slot = {
      ...own,
      value: name,
      names: holdersOf(target),
      fill: replacing((name) => ({ ...query, name })),
    };
    if (role !== undefined && ITEMS.has(role)) return [slot, ...isLast ? spares(name) : []];
    // An inner window's title with a number in it is one record's.
    if (role === "radiobutton" || (role === "window" && /\d/.test(name))) return [slot];
    return isLast ? [{ ...slot, kind: "command", names: [] }] : [];
  });
}

function pathSlots(step: ShownStep): Slot[] {
  const { path } = step.arguments;
  if (step.tool !== "menu" || typeof path !== "string") return [];
  const parts = path.split(/-?>|→/).map((part) => part.trim());
  const fill: Slot["fill"] = (args, text) => ({ ...args, path: parts.with(-1, text).join(" > ") });
  return [{
    step,
    place: "path",
    kind: "command",
    value: parts.at(-1) ?? "",
    names: [],
    called: `menu ${quote(path)}`,
    fill,
  }];
}

function addressSlots(step: ShownStep): Slot[] {
  const { url } = step.arguments;
  const fill: Slot["fill"] = (args, text) => ({ ...args, url: text });
  return typeof url === "string"
    ? [{ step, place: "url", kind: "value", value: url, names: [], called: "the address", fill }]
    : [];
}

/** Whether filling one of the slots leaves nothing to do for the other. */
export function isSamePlace(a: Slot, b: Slot): boolean {
  return a.step === b.step && a.place === b.place;
}

/** Every slot of a step. */
export function slotsOf(step: ShownStep): Slot[] {
  return [
    ...selectorSlots(step, "target"),
    ...selectorSlots(step, "to_target"),
    ...fieldSlots(step),
    ...pathSlots(step),
    ...addressSlots(step),
  ];
}

/** The same for two steps that differ only in what a cell could change. */
export function shapeOf(step: ShownStep): string {
  const slots = slotsOf(step).filter(({ kind, spare }) => kind !== "command" && !spare);
  const { window: _, clear: _clear, ...args } = slots.reduce(
    (args, slot) => slot.fill(args, "?"),
    step.arguments,
  );
  return JSON.stringify([step.tool, Object.entries(args).sort()]);
}
