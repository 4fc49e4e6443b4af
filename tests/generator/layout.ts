/** Gives every control of a program its place, so that a host only has to make them. */
import { type Arrangement, type Field, isPaged, type Program, type Table } from "./program.ts";

/** Left, top, width and height, within the control's part or window. */
export type Box = [number, number, number, number];

export interface PlacedField extends Field {
  box: Box;
  /** The room for a sentence that refuses a value. */
  messageBox: Box;
  /** Absent for a control that shows its own caption. */
  captionBox?: Box;
}

/** What a host builds. */
export interface Plan extends Omit<Program, "fields" | "parts" | "table"> {
  title: string;
  size: [number, number];
  fields: PlacedField[];
  arrangement?: Arrangement;
  /** What holds the parts. */
  area: Box;
  /** `box` lies in the area. `button` lies on the window, and turns to the part. */
  parts: { title: string; box: Box; button: Box }[];
  table?: Table & { box: Box };
  /** Whether a caption is made after its field, as it is read after it. */
  captionsFollow: boolean;
}

const [MARGIN, LINE, FIELD_WIDTH, CAPTION_WIDTH, MESSAGE_WIDTH, CODE_BOX_WIDTH] = [12, 24, 180, 84, 84, 40];
const HEIGHTS: Partial<Record<Field["kind"], number>> = {
  notes: 48,
  list: 72,
  tree: 96,
  radio: 92,
  slider: 30,
};
const [TABLE_WIDTH, TABLE_HEIGHT, SCROLLING_HEIGHT] = [560, 230, 170];

/** Places fields in lines, from `top` down. Gives the room that they take. */
function placeFields(
  program: Program,
  fields: Field[],
  top: number,
): { placed: PlacedField[]; size: [number, number] } {
  const { captions, twoColumns, rightToLeft } = program;
  const isBeside = captions === undefined || captions === "after";
  const cellWidth = FIELD_WIDTH + MESSAGE_WIDTH + (isBeside ? CAPTION_WIDTH : 0) + MARGIN;
  const width = MARGIN + cellWidth * (twoColumns ? 2 : 1);
  const placed: PlacedField[] = [];
  let [cells, bottom] = [0, top];
  for (const [at, field] of fields.entries()) {
    const before = placed.at(-1);
    if (field.caption === "" && before) {
      const [x, y] = before.box;
      placed.push({
        ...field,
        box: [x + CODE_BOX_WIDTH + 6, y, CODE_BOX_WIDTH, LINE],
        messageBox: before.messageBox,
      });
      continue;
    }
    const column = twoColumns ? cells++ % 2 : 0;
    if (column === 0) top = bottom;
    const left = MARGIN + column * cellWidth;
    const height = HEIGHTS[field.kind] ?? LINE;
    const [x, y] = [captions ? left : left + CAPTION_WIDTH, captions === "above" ? top + 18 : top];
    const captionBox: Box = captions === "after" ? [x + FIELD_WIDTH + 4, y + 4, CAPTION_WIDTH - 8, 16] : [
      left,
      { above: top, below: y + height + 1, before: y + 4 }[captions ?? "before"],
      CAPTION_WIDTH - 4,
      16,
    ];
    placed.push({
      ...field,
      box: [x, y, fields[at + 1]?.caption === "" ? CODE_BOX_WIDTH : FIELD_WIDTH, height],
      messageBox: [left + cellWidth - MARGIN - MESSAGE_WIDTH + 20, y + 4, MESSAGE_WIDTH - 20, 16],
      captionBox: ["check", "radio"].includes(field.kind) ? undefined : captionBox,
    });
    bottom = Math.max(bottom, top + height + (isBeside ? 10 : 34));
  }
  if (rightToLeft) {
    const boxes = new Set(placed.flatMap(({ box, messageBox, captionBox }) => [box, messageBox, captionBox]));
    for (const box of boxes) if (box) box[0] = width - box[0] - box[2];
  }
  return { placed, size: [width, bottom + 4] };
}

function placeForm(program: Program): Pick<Plan, "fields" | "area" | "parts"> {
  const inputs = program.fields.filter(({ kind }) => kind !== "button");
  if (!program.parts) {
    const { placed, size } = placeFields(program, inputs, MARGIN);
    return { fields: placed, area: [0, 0, inputs.length > 0 ? size[0] : 0, size[1]], parts: [] };
  }
  const { arrangement, titles } = program.parts;
  const forms = titles.map((_, part) =>
    placeFields(program, inputs.filter((field) => field.part === part), 22)
  );
  const width = forms[0]?.size[0] ?? 0;
  const tallest = Math.max(...forms.map(({ size }) => size[1]));
  let bottom = 0;
  const parts = forms.map(({ size }, at) => {
    const box: Box = isPaged(program)
      ? [0, 0, width, tallest]
      : arrangement === "innerWindows"
      ? [at * 30, at * 40, width + 16, tallest + 40]
      : [0, bottom, width, size[1]];
    bottom = box[1] + box[3] + 6;
    return { title: titles[at] ?? "", box, button: [MARGIN + at * 110, 6, 104, LINE] as Box };
  });
  const height = arrangement === "scrolling" ? SCROLLING_HEIGHT : bottom + 30;
  return { fields: forms.flatMap(({ placed }) => placed), area: [MARGIN, 36, width + 56, height], parts };
}

/** The form is on the left. The buttons are on its right, with the table under them. */
export function layOut(program: Program, title: string): Plan {
  const { fields, area, parts } = placeForm(program);
  const left = area[0] + area[2] + MARGIN;
  const { table } = program;
  const buttons = program.fields.filter(({ kind }) => kind === "button").map((button, at): PlacedField => {
    const box: Box = table ? [left + at * 92, MARGIN, 86, LINE] : [left, MARGIN + at * 32, 86, LINE];
    return { ...button, box, messageBox: box };
  });
  return {
    ...program,
    title,
    size: [left + (table ? TABLE_WIDTH : 110) + MARGIN, Math.max(area[1] + area[3], 48 + TABLE_HEIGHT) + 36],
    fields: [...fields, ...buttons],
    arrangement: program.parts?.arrangement,
    area,
    parts,
    table: table && { ...table, box: [left, 48, TABLE_WIDTH, TABLE_HEIGHT] },
    captionsFollow: program.captions === "after" || program.captions === "below",
  };
}
