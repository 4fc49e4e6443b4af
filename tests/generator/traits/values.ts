/** Values for fields and cells: which to try, which the program takes, and what its data then holds. */
import type { Column, Field } from "../program.ts";
import type { Random } from "../random.ts";
import { NEAR_MISSES, someDate, someSecret, someText } from "./words.ts";

const NUMERIC = ["integer", "decimal", "spinner", "slider"];

/** A value that the field takes, unless it happens to be the one that it refuses. */
export function goodValue(random: Random, field: Omit<Field, "value">): string {
  const { kind, options = [], limit } = field;
  switch (kind) {
    case "button":
      return "0";
    case "check":
      return random.pick(["checked", "unchecked"]);
    case "integer":
    case "spinner":
    case "slider":
      return String(random.between(1, 99));
    case "decimal":
      return `${random.between(1, 99)}.${random.pick(["25", "50", "99"])}`;
    case "date":
      return someDate(random);
    case "password":
      return someSecret(random).slice(0, limit);
    case "notes":
      return `${someText(random)}\n${someText(random)}`;
    case "editableCombo":
      return random.chance(50) ? random.pick(options) : someText(random);
    case "text":
      if (field.masked) return `${random.digits(3)}-${random.digits(3)}`;
      if (field.digitsOnly || limit) return random.digits(limit ?? 5);
      return field.upperCase ? someText(random).toUpperCase() : someText(random);
    default:
      return random.pick(options);
  }
}

function nearMisses(options: readonly string[] = []): string[] {
  return options.flatMap((option) => NEAR_MISSES[option] ?? []);
}

/** Values that the field's traits make hard to get right, or impossible. */
export function hardValues(random: Random, field: Field): string[] {
  const { kind, value, refuses, limit, completions = [] } = field;
  const isFreeText = kind === "text" && !field.masked && !field.digitsOnly && !limit;
  return [
    refuses && [refuses.value, refuses.value, refuses.value],
    limit && (kind === "password" ? someSecret(random) : random.digits(limit + 3)),
    isFreeText && ["", value.toUpperCase(), value.toLowerCase(), value],
    completions.map((completion) => completion.slice(0, 2)),
    kind === "editableCombo" && field.options?.map((option) => option.slice(0, 2)),
    field.digitsOnly && "12a4",
    field.masked && [random.digits(6), random.digits(8)],
    kind === "integer" && ["2.5", "many", "0"],
    kind === "decimal" && ["375", "0.5"],
    (kind === "spinner" || kind === "slider") && ["250", "0", String(Number(value) + 1)],
    (kind === "combo" || kind === "list") && nearMisses(field.options),
  ].flat().filter((value) => typeof value === "string");
}

/** Whether a person who enters the value as it is gets it into the data. */
export function takes(field: Field, value: string): boolean {
  const { kind, options, range, limit = Infinity } = field;
  if (field.readOnly || field.refuses?.value === value || value.length > limit) return false;
  if (range) return /^\d+$/.test(value) && Number(value) >= range[0] && Number(value) <= range[1];
  if (field.masked) return /^\d{3}-?\d{3}$/.test(value);
  if (field.digitsOnly || kind === "integer") return /^\d+$/.test(value);
  if (field.cents) return (field.cents === "typing" ? /\.\d\d$/ : /\./).test(value);
  return kind === "editableCombo" || !options || options.includes(value);
}

/** Whether `held`, from the data or from a read, means the same as `value`. */
export function means(
  field: Pick<Field, "kind" | "masked" | "upperCase">,
  held: string,
  value: string,
): boolean {
  if (NUMERIC.includes(field.kind)) return held !== "" && Number(held) === Number(value);
  if (field.kind === "date") return held === value || Date.parse(`${held} UTC`) === Date.parse(value);
  // A mask shows a mark in each place that is still empty.
  if (field.masked) return held.replace(/-|_/g, "") === value.replace(/-|_/g, "");
  return held.replaceAll("\r\n", "\n") === (field.upperCase ? value.toUpperCase() : value);
}

/** The field that behaves as the column's cells do. */
export function asField({ id, header, kind, options, refuses }: Column): Field {
  return {
    id,
    caption: header,
    kind: kind === "choice" ? "combo" : kind === "position" ? "integer" : kind,
    value: "Some text",
    options,
    refuses: refuses && { value: refuses.value, by: "revert" },
  };
}
