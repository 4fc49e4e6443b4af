/** The values of a step that come from elsewhere: `{"env"}`, `{"column"}` and `{"template"}`. */
import { DeskError } from "../../../domain/errors.ts";
import { listed } from "../../../domain/text.ts";
import { isRecord, parsedJson } from "../../../tools/arguments.ts";
import { SYNTAX } from "../../../tools/policy.ts";
import { type Cells, columnVariable, variablesIn } from "../columns.ts";
import { fillTemplate, parseTemplate, type Template } from "./templates.ts";

/** Only these can be named, so that a steps file from elsewhere cannot type out the person's other variables. */
const SECRET = /^DESKHAND_SECRET_\w+$/;

/** Where the values come from. */
export interface Sources {
  readonly cells: Cells;
  /** The value of a variable that holds a password. */
  secret(name: string): string | undefined;
}

function invalid(message: string): DeskError {
  return new DeskError("invalid", message);
}

/** The arguments with `change` applied to each value, to each item of a list, and to those of a batch's steps. */
function mapValues(args: unknown, change: (value: unknown, argument: string) => unknown): unknown {
  const given = typeof args === "string" ? parsedJson(args) : args;
  if (!isRecord(given)) return args;
  const map = (value: unknown, argument: string): unknown => {
    if (Array.isArray(value)) return value.map((item) => map(item, argument));
    if (argument !== "steps" || !isRecord(value) || !("tool" in value)) return change(value, argument);
    return { ...value, arguments: mapValues(value.arguments, change) };
  };
  return Object.fromEntries(
    Object.entries(given).map(([argument, value]) => [argument, map(value, argument)]),
  );
}

function templateOf(value: unknown): Template | undefined {
  if (!isRecord(value) || !("column" in value || "template" in value)) return undefined;
  const { column, template } = value;
  if (Object.keys(value).length === 1) {
    if (typeof template === "string") return parseTemplate(template);
    if (typeof column === "string" || typeof column === "number") {
      return { parts: ["", ""], columns: [`${column}`] };
    }
  }
  throw invalid('Write {"column": "Name"} or {"template": "Dear {Name}"}, with nothing else in the braces.');
}

function secretNamed(name: unknown, { secret }: Sources): string {
  if (typeof name !== "string" || !SECRET.test(name)) {
    throw invalid('"env" must name a variable that starts with DESKHAND_SECRET_.');
  }
  const value = secret(name);
  if (value) return value;
  throw invalid(`It needs a secret. Set the variable ${name} to it.`);
}

/** The columns that a step's arguments name, and the variables of columns that its scripts mention. */
export function referencesIn(args: unknown): { columns: string[]; variables: string[] } {
  const columns: string[] = [];
  const variables: string[] = [];
  mapValues(args, (value, argument) => {
    columns.push(...templateOf(value)?.columns ?? []);
    if (SYNTAX.get(argument) === "code" && typeof value === "string") variables.push(...variablesIn(value));
  });
  return { columns, variables };
}

/** The column whose cell, and nothing else, a value is. */
export function soleColumn(value: unknown): string | undefined {
  const { parts = [], columns: [column, other] = [] } = templateOf(value) ?? {};
  return other === undefined && parts.join("") === "" ? column : undefined;
}

/** A step's arguments as an object, however they were written. */
export function argumentsOf(written: unknown): Record<string, unknown> {
  const given = typeof written === "string" ? parsedJson(written) : written;
  return isRecord(given) ? given : {};
}

/** Throws `invalid` unless each variable is that of exactly one column. */
export function requireVariables(variables: readonly string[], { columns }: Cells): void {
  const known = columns.map(columnVariable);
  for (const variable of variables) {
    const meant = columns.filter((_, at) => known[at] === variable);
    if (meant.length > 1) throw invalid(`${variable} could mean any of ${listed(meant)}. Rename one.`);
    if (meant.length === 0) {
      throw invalid(
        `No column has the variable ${variable}. ${
          known.length > 0 ? `There are ${known.join(", ")}.` : "Give the rows with --each."
        }`,
      );
    }
  }
}

/** A step's arguments with every reference replaced by its value. */
export function resolved(args: unknown, sources: Sources): unknown {
  return mapValues(args, (value, argument) => {
    if (isRecord(value) && "env" in value) return secretNamed(value.env, sources);
    const template = templateOf(value);
    if (!template) return value;
    const syntax = SYNTAX.get(argument);
    if (syntax === "code") {
      throw invalid(
        `${argument} takes no column or template, because a cell must never be run. A script finds the cell in ` +
          `${columnVariable(template.columns[0] ?? "name")}; for keys, use type.`,
      );
    }
    return fillTemplate(template, template.columns.map((column) => sources.cells.get(column)), syntax);
  });
}
