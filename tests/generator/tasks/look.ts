/** `state`: takes the labels of fields by where they are, and holds the names and values in their rows against the data. */
import { HIDDEN } from "../../../src/domain/text.ts";
import type { Box } from "../layout.ts";
import { type Field, fieldsOf, isCodeBox, KEY } from "../program.ts";
import type { Run } from "../run.ts";
import { means } from "../traits/values.ts";

interface Row {
  label?: number;
  role: string;
  name: string;
  value?: string;
  x?: number;
  y?: number;
  depth: number;
  states?: string[];
}

const PARTS_OF_CONTROLS = [
  "listitem",
  "treeitem",
  "scrollbar",
  "thumb",
  "text",
  "group",
  "pane",
  "tab",
  "window",
];

function isIn([left, top, width, height]: Box, { x = NaN, y = NaN }: Row): boolean {
  return x >= left && x < left + width && y >= top && y < top + height;
}

function captionIn({ name }: Row): string {
  return name.replace(/:$/, "");
}

/** What the row says that the field holds, if it is a kind of row that must say. */
function valueIn({ kind }: Field, { value, states = [] }: Row): string | undefined {
  if (kind === "check") return states.find((state) => state.endsWith("checked")) ?? "";
  if (["button", "password", "list", "tree", "radio"].includes(kind)) return undefined;
  const isUnknown = states.some((state) => state.includes("unknown") || state === "password") ||
    value === HIDDEN;
  return isUnknown ? undefined : states.find((state) => state.startsWith("value="))?.slice(6) ?? value ?? "";
}

function lookAtField(run: Run, field: Field, rows: Row[]): void {
  if (field.kind === "radio") {
    for (const { role, name, label } of rows) {
      if (role === "radiobutton") run.labels.set(`${field.id}.${name}`, `${label}`);
    }
    return;
  }
  const controls = rows.filter(({ role }) =>
    !PARTS_OF_CONTROLS.includes(role) && (role === "button") === (field.kind === "button")
  );
  const named = controls.filter((row) => captionIn(row) === field.caption);
  // Where parts overlap, a row in the field's place can be that of a field behind it.
  const overlaps = ["innerWindows", "stacked"].includes(run.program.parts?.arrangement ?? "");
  const row = overlaps ? named[0] : named[0] ?? controls[0];
  const twins = fieldsOf(run.program).filter(({ caption }) => caption === field.caption);
  if (!row || overlaps && field.caption && twins.length > 1 && named.length !== 1) return;
  run.labels.set(field.id, `${row.label}`);
  const other = fieldsOf(run.program).find(({ caption }) => caption && caption === captionIn(row));
  const isOneCode = isCodeBox(field) && other && isCodeBox(other);
  if (other && other.caption !== field.caption && !isOneCode) {
    return run.fault("wrong read", `${field.id} ("${field.caption}") is called "${row.name}"`);
  }
  const [shown, held = ""] = [valueIn(field, row), run.report.values[field.id]];
  if (
    shown !== undefined && shown !== run.spoiltTexts.get(field.id) &&
    !means({ kind: field.kind, masked: field.masked }, shown, held)
  ) {
    run.fault(
      "wrong read",
      `${field.id} holds ${JSON.stringify(held)}, and its row says ${JSON.stringify(shown)}`,
    );
  }
}

function lookAtTable(run: Run, rows: Row[]): void {
  const start = rows.findIndex(({ name }) => name === run.program.table?.caption);
  const end = rows.findIndex(({ depth }, at) => at > start && depth <= (rows[start]?.depth ?? 0));
  const inside = rows.slice(start + 1, end < 0 ? undefined : end).filter(({ label }) => label !== undefined);
  for (const { id, [KEY]: key = "" } of run.report.records) {
    const row = inside.find(({ name, value }) => name === key || value?.split(" | ").includes(key));
    if (!row) continue;
    run.labels.set(id, `${row.label}`);
    const button = inside.find(({ name, value, y = NaN }) =>
      [name, value].includes("Delete") && Math.abs(y - (row.y ?? NaN)) < 5
    );
    if (button) run.labels.set(`${id}.button`, `${button.label}`);
  }
}

export async function look(run: Run): Promise<void> {
  const { text, isError } = await run.call("state", { window: run.title, format: "json" });
  run.labels.clear();
  if (isError) return run.count(false);
  const rows: Row[] = JSON.parse(text).windows[0].rows;
  for (const [id, place] of Object.entries(run.report.places)) {
    lookAtField(run, run.field(id), rows.filter((row) => row.label !== undefined && isIn(place, row)));
  }
  if (run.program.table) lookAtTable(run, rows);
}
