import { DeskError } from "../errors.ts";
import type { Part, Query } from "./query.ts";
import { roleNamed } from "../tree/roles.ts";
import { head, quote } from "../text.ts";
import type { Element } from "../tree/element.ts";

/** Queries that narrow one another: each is looked for somewhere under the one before. */
export type Selector = readonly Query[];

/** What a tool acts on: a label or a selector. */
export type Target = number | Selector;

// No two neighbouring parts of a pattern may both take white space, or a long run of it would take quadratic time.
const QUOTED = String.raw`"(?:[^"\\]|\\.)*"|'[^']*'`;
const JOINT = String.raw`(>\s*|$)`;
const STEP = new RegExp(
  String.raw`^(?:([A-Za-z]+)\s*)?(?:(${QUOTED})\s*)?(?:#(${QUOTED}|[^\s"'>]+)\s*)?${JOINT}`,
  "s",
);
const PART_STEP = new RegExp(
  String.raw`^(row|cell)(?:\s*(${QUOTED})|\s+(\d+|new))\s*(?:=\s*(${QUOTED})\s*)?${JOINT}`,
  "is",
);
const LABEL_STEP = /^\[(\d+)\]\s*>\s*/;
const BARE_STEP = new RegExp(String.raw`^([^">]+)${JOINT}`, "s");

function unquote(text: string): string {
  if (!/^["']/.test(text)) return text;
  if (text.startsWith("'")) return text.slice(1, -1);
  try {
    return JSON.parse(text);
  } catch {
    // A path with single backslashes is not JSON, but its meaning is plain.
    return text.slice(1, -1);
  }
}

/** What `row` or `cell` says with a quoted `name` or a bare `word`, and perhaps the `text` after an equals sign. */
function partOf(kind: string, { name, word, text }: Record<string, string | undefined>): Part | undefined {
  const isRow = kind.toLowerCase() === "row";
  if (word?.toLowerCase() === "new") {
    return isRow && text === undefined ? { kind: "row", key: "new" } : undefined;
  }
  const key = name === undefined ? Number(word) : unquote(name);
  if (!isRow) return text === undefined ? { kind: "cell", key } : undefined;
  if (text !== undefined) return { kind: "row", key: { text: unquote(text), column: key } };
  return { kind: "row", key: typeof key === "number" ? key : { text: key } };
}

/** The first step of `text`, how long it is, and whether a `>` follows. */
function firstStep(text: string): { query: Query; length: number; more: boolean } | undefined {
  const [step, kind = "", quoted, word, value, partJoint] = PART_STEP.exec(text) ?? [];
  if (step) {
    const part = partOf(kind, { name: quoted, word, text: value });
    return part && { query: { part }, length: step.length, more: partJoint !== "" };
  }
  const [whole, first, name, id, joint] = STEP.exec(text) ?? [];
  const role = first === undefined ? undefined : roleNamed(first);
  // Alone, only lower case is a role: `Edit` and `Table` are common captions.
  const structured = (name ?? id) === undefined ? role !== undefined && role === first : !first || role;
  if (whole && structured) {
    const query: Query = {};
    if (role) query.role = role;
    if (name !== undefined) query.name = unquote(name);
    if (id !== undefined) query.automationId = unquote(id);
    return { query, length: whole.length, more: joint !== "" };
  }
  const [bare, words, bareJoint] = BARE_STEP.exec(text) ?? [];
  return bare
    ? { query: { name: words?.trimEnd() }, length: bare.length, more: bareJoint !== "" }
    : undefined;
}

function steps(text: string): Query[] | undefined {
  const queries: Query[] = [];
  for (let rest = text, step = firstStep(rest); step; step = firstStep(rest)) {
    queries.push(step.query);
    if (!step.more) return queries;
    rest = rest.slice(step.length);
  }
}

/** Reads a `target` argument. */
export function parseTarget(text: string): Target {
  const trimmed = text.trim();
  const [, label] = /^\[?(\d+)\]?$/.exec(trimmed) ?? [];
  if (label !== undefined) return Number(label);
  const [start = "", first] = LABEL_STEP.exec(trimmed) ?? [];
  const selector = steps(trimmed.slice(start.length));
  if (selector) return first === undefined ? selector : [{ label: Number(first) }, ...selector];
  // Captions such as `Next >` hold the chain's sign.
  if (trimmed !== "" && !trimmed.includes('"')) return [{ name: trimmed }];
  throw new DeskError(
    "invalid",
    `Cannot read the target ${quote(text)}. Write a label (12) or a selector: button "Save", "Save", ` +
      `button, #id, or a chain such as group "Delivery" > edit "City".`,
  );
}

/** The label that the target is, or that its chain starts with. */
export function leadingLabel(text: string): number | undefined {
  const target = parseTarget(text);
  return typeof target === "number" ? target : target[0]?.label;
}

/** `#id`, quoted if need be. */
export function formatId(id: string): string {
  return `#${/^[\p{L}\p{N}_.:$-]+$/u.test(id) ? id : quote(id, Infinity)}`;
}

function formatKey(key: string | number): string {
  return typeof key === "number" ? String(key) : quote(key, Infinity);
}

function formatPart({ kind, key }: Part): string {
  if (kind === "cell") return `cell ${formatKey(key)}`;
  if (typeof key !== "object") return `row ${key}`;
  return `row ${key.column === undefined ? "" : `${formatKey(key.column)} = `}${formatKey(key.text)}`;
}

function formatStep({ role, name, automationId, part, label }: Query): string {
  if (label !== undefined) return `[${label}]`;
  if (part) return formatPart(part);
  return [
    role,
    name === undefined ? undefined : quote(name, Infinity),
    automationId === undefined ? undefined : formatId(automationId),
  ].filter(Boolean).join(" ");
}

/** A target as {@link parseTarget} reads it. */
export function formatTarget(target: Target): string {
  return typeof target === "number" ? String(target) : target.map(formatStep).join(" > ");
}

/** `button "Save"`, or `edit #city` if it has no name. */
export function describe(
  { role, name, automationId }: Pick<Element, "role" | "name" | "automationId">,
): string {
  if (name.trim() !== "") return `${role} ${quote(name)}`;
  return automationId ? `${role} ${formatId(head(automationId, 80))}` : role;
}
