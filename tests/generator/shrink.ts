/** Makes a failing case smaller, for as long as it fails in the same way. */
import type { Case } from "./generate.ts";
import { KEY, type Program } from "./program.ts";
import type { Step } from "./steps.ts";

/** The members that every field, column, table and program has. All others are traits. */
const ESSENTIAL = [
  "id",
  "kind",
  "caption",
  "value",
  "options",
  "range",
  "part",
  "does",
  "header",
  "style",
  "columns",
  "records",
  "fields",
  "table",
  "parts",
];

/** The ids of the fields, records and columns that the steps name. */
function namedIds(steps: readonly Step[]): Set<string> {
  const ids = steps.flatMap((step) => [
    ...step.do === "fill" ? step.entries.map(({ field }) => field) : [],
    ...step.do === "addRow" ? step.cells.map(({ column }) => column) : [],
    ...step.do === "delete" ? ["remove", "delete"] : step.do === "overrun" ? ["ok"] : [],
    ...Object.entries(step).flatMap(([name, id]) =>
      ["field", "record", "column", "rival"].includes(name) ? [`${id}`] : []
    ),
  ]);
  return new Set([...ids, "save", KEY]);
}

/** Whether everything that the steps and the traits refer to is there. */
export function isWhole({ program: { fields, table, parts }, steps }: Case): boolean {
  const ids = [
    ...fields,
    ...fields.map(({ alternate }) => alternate),
    ...table?.columns ?? [],
    ...table?.records ?? [],
  ].map((each) => each?.id);
  const references = [
    ...fields.flatMap(({ resets, enabledBy }) => [resets, enabledBy]),
    table?.sortedBy,
    table?.groupedBy,
  ];
  return [...namedIds(steps), ...references].every((id) =>
    !id || ids.includes(id) || ["remove", "delete", KEY].includes(id)
  ) &&
    fields[0]?.caption !== "" &&
    steps.every((step) =>
      step.do === "turn"
        ? parts
        : step.do === "swap"
        ? fields.find(({ id }) => id === step.field)?.alternate
        : step.do === "delete" && step.with === "menu"
        ? table?.menu
        : step.do === "addRow"
        ? table?.newRow
        : table || !["filter", "readTable", "missRow"].includes(step.do)
    );
}

function without<T extends object>(owner: T, names: string[]): T {
  return Object.fromEntries(Object.entries(owner).filter(([name]) => !names.includes(name))) as T;
}

/** The owner with none of its traits, and then without each one. */
function plainer<T extends object>(owner: T): T[] {
  const traits = Object.keys(owner).filter((name) => !ESSENTIAL.includes(name));
  return [...traits.length > 1 ? [traits] : [], ...traits.map((name) => [name])].map((names) =>
    without(owner, names)
  );
}

/** The list with only what is named, and then with plainer items. */
function smallerLists<T extends { id: string }>(items: T[], named: Set<string>): T[][] {
  const spare = items.filter(({ id }) => !named.has(id));
  const halves = spare.length > 1 ? [spare.slice(spare.length / 2), spare.slice(0, spare.length / 2)] : [];
  return [...spare.length > 0 ? [spare] : [], ...halves].map((dropped) =>
    items.filter((item) => !dropped.includes(item))
  );
}

function plainerItems<T extends object>(items: T[]): T[][] {
  return items.flatMap((item, at) => plainer(item).map((plain) => items.with(at, plain)));
}

/** Smaller programs, the biggest cuts first. */
function* smallerPrograms(program: Program, named: Set<string>): Generator<Program> {
  const { fields, table, parts } = program;
  if (table) {
    yield {
      ...without(program, ["table"]),
      fields: fields.filter(({ does }) => does !== "deleteRow"),
    };
  }
  for (const fewer of smallerLists(fields, named)) yield { ...program, fields: fewer };
  yield* plainer(program);
  if (parts) {
    yield {
      ...without(program, ["parts"]),
      fields: fields.map((field) => without(field, ["part"])),
    };
  }
  if (table) {
    for (const plain of plainer(table)) yield { ...program, table: plain };
    for (const columns of [...smallerLists(table.columns, named), ...plainerItems(table.columns)]) {
      const gone = table.columns.map(({ id }) => id).filter((id) =>
        !columns.some((column) => column.id === id)
      );
      yield {
        ...program,
        table: { ...table, columns, records: table.records.map((record) => without(record, gone)) },
      };
    }
    for (const records of smallerLists(table.records, named)) {
      if (records.length > 0) yield { ...program, table: { ...table, records } };
    }
  }
  for (const plain of plainerItems(fields)) yield { ...program, fields: plain };
}

/** Smaller cases. The last step is the one that failed, and stays. */
function* smallerCases(subject: Case): Generator<Case> {
  const { steps, program } = subject;
  for (const kept of [1, 2, 3, 4]) if (kept < steps.length) yield { ...subject, steps: steps.slice(-kept) };
  for (const at of steps.slice(0, -1).keys()) yield { ...subject, steps: steps.toSpliced(at, 1) };
  for (const smaller of smallerPrograms(program, namedIds(steps))) yield { ...subject, program: smaller };
}

/** What the cut from one case to the next took away, so that a cut which failed is not tried again. */
function cutBetween(larger: unknown, smaller: unknown): string[] {
  if (Array.isArray(larger) && Array.isArray(smaller) && larger.length !== smaller.length) {
    return larger.filter((item) => !smaller.includes(item)).map((item) => item.id ?? JSON.stringify(item));
  }
  if (typeof larger !== "object" || larger === null || larger === smaller) return [];
  return Object.entries(larger).flatMap(([name, member]) => {
    const other = (smaller as Record<string, unknown>)[name];
    return other === undefined
      ? [name]
      : cutBetween(member, other).map((cut) => `${member.id ?? name}.${cut}`);
  });
}

/** The smallest case that `fails` was seen to hold for, within so many tries. */
export async function shrink(
  subject: Case,
  fails: (smaller: Case) => Promise<boolean>,
  tries: number,
): Promise<Case> {
  const tried = new Set<string>();
  const isNew = (smaller: Case): boolean =>
    isWhole(smaller) && !tried.has(cutBetween(subject, smaller).join());
  for (let next; tries-- > 0 && (next = smallerCases(subject).find(isNew));) {
    if (await fails(next)) subject = next;
    else tried.add(cutBetween(subject, next).join());
  }
  return subject;
}
