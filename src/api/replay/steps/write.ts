/** Writes a steps file for people to read and edit: one line for each call of a tool. */
import { isRecord } from "../../../tools/arguments.ts";
import { type Job, VERSION } from "./format.ts";

/** The members that hold steps or entries of `on`. */
const LISTS = new Set(["before", "steps", "on", "recover", "then", "else", "lines"]);

function membersOf(object: object): [string, unknown][] {
  return Object.entries(object).filter(([, value]) => value !== undefined && typeof value !== "function");
}

function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(", ")}]`;
  if (!isRecord(value)) return JSON.stringify(value);
  const members = membersOf(value).map(([name, inner]) => `${JSON.stringify(name)}: ${inline(inner)}`);
  return members.length === 0 ? "{}" : `{ ${members.join(", ")} }`;
}

function block(brackets: string, items: readonly string[]): string {
  if (items.length === 0) return brackets;
  return `${brackets[0]}\n${items.join(",\n").replace(/(?<=^|\n)/g, "  ")}\n${brackets[1]}`;
}

function outline(value: unknown): string {
  if (!isRecord(value) || "tool" in value) return inline(value);
  return block(
    "{}",
    membersOf(value).map(([name, inner]) => {
      const isList = LISTS.has(name) && Array.isArray(inner);
      return `${JSON.stringify(name)}: ${isList ? block("[]", inner.map(outline)) : inline(inner)}`;
    }),
  );
}

/** The text of a steps file. */
export function formatJob({ key, columns, commits, blank, before, steps, on, recover }: Job): string {
  return `${outline({ version: VERSION, key, columns, commits, blank, before, steps, on, recover })}\n`;
}
