/** Chooses the fields of a program, and their traits. */
import { type Field, type FieldKind, type Objection, TYPED } from "../program.ts";
import type { Random } from "../random.ts";
import type { Toolkit } from "./toolkits.ts";
import { goodValue } from "./values.ts";
import { BUTTONS, CAPTIONS, NAMES } from "./words.ts";

const OBJECTIONS: Objection[] = ["dialog", "revert", "icon", "message", "hold"];

/** What makes a control of this kind differ from others of it. */
function traitsOfKind(random: Random, kind: FieldKind, { has }: Toolkit): Partial<Field> {
  switch (kind) {
    case "text":
      return random.pick<Partial<Field>>([
        {},
        {},
        {},
        { upperCase: true },
        { digitsOnly: true },
        { limit: 4, advances: random.trait(60) },
        { completions: ["Joan Hill", "Porto", "Smith, J."] },
        has.includes("masks") ? { masked: true } : {},
        { readOnly: random.trait(50) },
      ]);
    case "password":
      return random.chance(30) ? { limit: 4, advances: true } : {};
    case "decimal":
      return { cents: random.perhaps(50, ["typing", "leaving"]) };
    case "spinner":
      return { range: random.pick([[0, 100], [1, 200], [-9e15, 9e15]]) };
    case "slider":
      return { range: random.pick([[0, 100], [1, 200]]) };
    case "radio":
      return { options: random.some(3, ["Post", "Post (fast)", "Courier", "Collect", "None"]) };
    case "combo":
    case "list":
      return { options: random.some(random.pick([3, 6, 20]), NAMES), objects: random.trait(35) };
    case "editableCombo":
      return { options: random.some(5, NAMES) };
    case "tree":
      return { options: ["Europe > Porto", "Europe > North", "Asia > North", "Asia > East > Osaka"] };
    default:
      return {};
  }
}

function refusal(random: Random, field: Field): Field["refuses"] {
  const { kind, value, options } = field;
  if (["password", "notes", "tree", "date"].includes(kind) || field.stores === "late") return undefined;
  const refused = kind === "check"
    ? value === "checked" ? "unchecked" : "checked"
    : options?.find((option) => option !== value) ?? goodValue(random, field);
  // A refusal that came at each key would also stop every longer value that starts like this one.
  if (refused === value || /^\d$/.test(refused)) return undefined;
  return { value: refused, by: random.pick(OBJECTIONS) };
}

function someField(random: Random, toolkit: Toolkit, id: string, caption: string): Field {
  const kind = random.pick(toolkit.kinds);
  const traits = { id, kind, caption, ...traitsOfKind(random, kind, toolkit) };
  const field: Field = { ...traits, value: goodValue(random, traits) };
  const isBindable = !["password", "radio", "tree"].includes(kind) && !field.cents;
  field.stores = random.perhaps(
    70,
    toolkit.storings.filter((when) => isBindable || !when.startsWith("bound")),
  );
  field.named = random.perhaps(50, ["linked", "accessible"]);
  field.disabled = random.trait(3);
  field.refuses = random.chance(35) ? refusal(random, field) : undefined;
  // Such a field is never validated itself, so it must have nothing to check or to store when it is left.
  const needsNoValidation = !field.stores && !field.refuses && ["text", "check", "combo"].includes(kind);
  field.skipsValidation = toolkit.has.includes("skipsValidation") && needsNoValidation
    ? random.trait(50)
    : undefined;
  if (toolkit.has.includes("ticks") && field.refuses?.by === "icon") field.ticks = random.trait(40);
  return field;
}

/** Like boxes on one line under one caption, as for a card number. */
function splitCode(random: Random, caption: string): Field[] {
  const [advances, isFilled] = [random.trait(60), random.chance(50)];
  return Array.from({ length: random.between(2, 4) }, (_, at) => ({
    id: `box${at}`,
    kind: "text",
    caption: at === 0 ? caption : "",
    value: isFilled ? random.digits(4) : "",
    limit: 4,
    advances,
  }));
}

/** Makes some fields depend on others. */
function entangle(random: Random, fields: Field[], spareCaption: string): void {
  const [first, second] = random.some(2, fields);
  if (!first || !second) return;
  if (random.chance(35) && first.stores !== "late" && second.kind !== "password") first.resets = second.id;
  else if (first.kind === "check") second.enabledBy = first.id;
  const plain = fields.find((field) =>
    TYPED.includes(field.kind) && field.caption && !field.stores?.startsWith("bound") && field !== first &&
    field !== second
  );
  if (plain && random.chance(30)) {
    plain.alternate = { id: `${plain.id}b`, caption: spareCaption, value: goodValue(random, plain) };
  }
}

/** `count` fields, shared out among so many parts. Two parts may use one caption. */
export function someFields(random: Random, toolkit: Toolkit, count: number, parts: number): Field[] {
  const [codeCaption = "", spareCaption = "", ...captions] = random.some(count + 2, CAPTIONS);
  const fields = captions.map((caption, at) => someField(random, toolkit, `f${at}`, caption));
  for (const [at, field] of fields.entries()) field.part = parts > 0 ? at % parts : undefined;
  const [first, second] = fields;
  if (first && second && parts > 1 && random.chance(40)) second.caption = first.caption;
  if (count > 0 && random.chance(15)) {
    fields.push(...splitCode(random, codeCaption).map((box) => ({ ...box, part: first?.part })));
  }
  entangle(random, fields, spareCaption);
  return fields;
}

/** A button that submits, and some that could be taken for it or for each other. Beside a table there is room for fewer. */
export function someButtons(random: Random, { has }: Toolkit, hasTable: boolean): Field[] {
  const button = (id: string, caption: string): Field => ({ id, kind: "button", caption, value: "0" });
  const [one = "", other = "", third = ""] = random.some(3, BUTTONS);
  const alternate = random.chance(40) ? { id: "b0b", caption: third, value: "0" } : undefined;
  const skipsValidation = has.includes("skipsValidation") ? random.trait(40) : undefined;
  const idle = skipsValidation && !hasTable && random.chance(50) ? ["Help", "About", "Preview"] : [];
  return [
    { ...button("b0", one), alternate, skipsValidation },
    ...idle.map((caption, at) => ({ ...button(`idle${at}`, caption), skipsValidation })),
    { ...button("save", "Save"), does: "submit" },
    ...random.chance(40) ? [{ ...button("b1", other), disabled: random.trait(20) }] : [],
    ...random.chance(12) ? [{ ...button("apply", "Apply"), does: "warn" as const }, button("ok", "OK")] : [],
  ];
}
