import type { JsonSchema } from "../../tools/schema.ts";
import type { Tool } from "../../tools/tool.ts";
import { type Flag, type Parsed, usage } from "./flags.ts";

/** The definitions offer labels and window ids, which a single call cannot use. */
const HELP: Readonly<Record<string, string>> = {
  target: 'A selector: button "Save", "Save", #id, group "A" > edit "B"',
  to_target: "A selector",
  window: "Part of a title, a program, taskbar, start or desktop",
};

function flagName(argument: string): string {
  return argument.replaceAll("_", "-");
}

function placeholder({ type, items }: JsonSchema): string | undefined {
  if (items) return items.properties?.x ? "X,Y" : placeholder(items);
  return {
    string: "TEXT",
    number: "N",
    integer: "N",
    object: "JSON",
    array: "JSON",
    boolean: undefined,
  }[type];
}

/** A flag for each of a tool's arguments. */
export function flagsOfTool({ schema }: Tool): Flag[] {
  return Object.entries(schema.properties ?? {}).map(([name, property]) => ({
    name: flagName(name),
    value: placeholder(property),
    repeats: property.type === "array",
    help: [
      HELP[name] ?? property.description,
      property.enum && `One of ${property.enum.join(", ")}`,
      property.default !== undefined && `Default ${property.default}`,
      property.type === "array" && "Repeat it, or give a JSON list",
      schema.required?.includes(name) && "Required",
    ].filter(Boolean).join(". "),
  }));
}

/** Values stay text for the router to coerce, except that a point can be written `10,20`. */
function valueOf(given: readonly string[], { items }: JsonSchema): unknown {
  const isPoint = (text: string): boolean => items?.type === "object" && /^[-\d. ]+,[-\d. ]+$/.test(text);
  const all = given.map((text) => isPoint(text) ? text.split(",") : text);
  return all.length === 1 && typeof all[0] === "string" ? all[0] : all;
}

/** The arguments on a command line. Bare words fill those of the tool's `words` that no flag has given, in order. */
export function argumentsOf(
  { name, schema, words: bare }: Tool,
  { words, values }: Parsed,
): Record<string, unknown> {
  const open = bare.filter((argument) => !values.has(flagName(argument)));
  if (words.length > open.length) {
    throw usage(`${name} was given a word too many. Put quotes around a value that has spaces.`);
  }
  return Object.fromEntries(
    Object.entries(schema.properties ?? {}).flatMap(([argument, property]) => {
      const word = words[open.indexOf(argument)];
      const given = word === undefined ? values.get(flagName(argument)) : [word];
      return given ? [[argument, valueOf(given, property)]] : [];
    }),
  );
}
