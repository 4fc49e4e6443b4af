/**
 * A small program, as the traits that it has. Every optional member is a trait: the program is plainer without it,
 * and the shrinker tries to take it away.
 */

export type HostName = "wpf" | "winforms" | "swing" | "web";

export type FieldKind =
  | "text"
  | "notes"
  | "password"
  | "integer"
  | "decimal"
  | "spinner"
  | "slider"
  | "date"
  | "check"
  | "radio"
  | "combo"
  | "editableCombo"
  | "list"
  | "tree"
  | "button";

/** How a program tells a person that it refuses a value. Each can be seen on the screen. */
export type Objection =
  /** A modal message, after which the old value is shown again. */
  | "dialog"
  /** The old value is shown again, without a word. */
  | "revert"
  /** An error icon or a red frame. */
  | "icon"
  /** A red sentence beside the field. */
  | "message"
  /** The icon, and the keyboard stays in the field. */
  | "hold";

/** When a control's value reaches the data. Without this trait, it does at every change. */
export type Storing =
  | "leave"
  /** By the toolkit's data binding, when the control is left. */
  | "bound"
  | "boundOnChange"
  /** From an event that only a person's keys and clicks raise. */
  | "byHand"
  /** A moment after the last change. */
  | "late";

/** A control and its datum. The datum of a button is the number of times that it was pressed. */
export interface Field {
  id: string;
  kind: FieldKind;
  /** Empty for a box that shares the caption of the one before it. */
  caption: string;
  value: string;
  /** Those of a tree are paths: `A > B`. */
  options?: string[];
  range?: [number, number];
  /** The index of its part. A field without one lies on the window itself. */
  part?: number;
  /** How accessibility learns the caption. Without this, the caption only stands beside the field. */
  named?: "linked" | "accessible";
  stores?: Storing;
  refuses?: { value: string; by: Objection };
  /** The most characters that it takes. */
  limit?: number;
  /** The keyboard moves to the next control once the limit is reached. */
  advances?: true;
  /** On a page, a password field that is of the type `text` and drawn as dots by CSS. */
  dots?: true;
  upperCase?: true;
  digitsOnly?: true;
  /** It takes six digits, and shows them as `123-456`. */
  masked?: true;
  /** What is typed is completed in place to the first of these that starts with it. */
  completions?: string[];
  /** Digits without a point count as cents: at every key, as on a till, or when the field is left. */
  cents?: "typing" | "leaving";
  /** The options are objects that the control shows by one member. */
  objects?: true;
  readOnly?: true;
  disabled?: true;
  /** Moving the keyboard here does not validate the field that had it. */
  skipsValidation?: true;
  /** A value that it takes gets a green tick, where a wrong one gets the error icon. */
  ticks?: true;
  /** The id of a field that goes back to its first value whenever this one changes. */
  resets?: string;
  /** The id of a check box that must be ticked for this field to be enabled. */
  enabledBy?: string;
  /** Another field, which the same control can be switched to serve. */
  alternate?: { id: string; caption: string; value: string };
  /** What a button does besides counting. Enter presses the one that submits. */
  does?: "submit" | "warn" | "deleteRow";
}

export interface Column {
  id: string;
  header: string;
  /** A `position` column numbers the rows as they are shown. A `button` deletes its row. */
  kind: "text" | "integer" | "check" | "choice" | "position" | "button";
  options?: string[];
  /** The data holds an option's index, and the cell shows its text. */
  keyed?: true;
  /** An editor on demand, a control that is always there, or text inside a control of the program's own. */
  template?: "editor" | "live" | "wrapped";
  readOnly?: true;
  hidden?: true;
  /** `row` objects only when the row is committed. `constraint` is a unique index. */
  refuses?: { value: string; by: "dialog" | "revert" | "hold" | "row" | "constraint" };
}

/** A record's cells, by column id. `id` is not shown. */
export type TableRecord = Record<string, string> & { id: string };

export interface Table {
  caption: string;
  /** An editable grid, a list with columns, or a list whose rows are panels of controls. */
  style: "grid" | "list" | "cards";
  /** The column with the id {@link KEY} tells records apart. */
  columns: Column[];
  records: TableRecord[];
  /** Where the rows come from. Without this, from the toolkit's usual table of data. */
  source?: "objects" | "virtual";
  sortedBy?: string;
  groupedBy?: string;
  /** The columns are shown in the opposite order to that in which they were made. */
  reordered?: true;
  newRow?: true;
  selectsRows?: true;
  /** A context menu whose Delete takes the current row. */
  menu?: true;
  /** Records that a timer puts at the top, one at a time. */
  feed?: { everyMs: number; records: TableRecord[] };
}

/** How the parts of a form share the window. */
export type Arrangement =
  | "groups"
  | "tabs"
  /** Buttons show one panel and hide the others. */
  | "pages"
  /** Buttons bring one opaque panel in front of the others. */
  | "stacked"
  /** Groups, in a panel that is too short for them. */
  | "scrolling"
  | "innerWindows";

export interface Program {
  fields: Field[];
  parts?: { arrangement: Arrangement; titles: string[] };
  table?: Table;
  /** Where captions stand. Without this, before their fields. */
  captions?: "above" | "after" | "below";
  /** All captions are made before the first field, so their order tells nothing. */
  captionsFirst?: true;
  colons?: true;
  rightToLeft?: true;
  twoColumns?: true;
  /** Controls have automation ids. */
  ids?: true;
  /** How long the program is busy whenever it stores something. */
  lagMs?: number;
}

/** The id of the column that tells records apart. */
export const KEY = "key";

/** The id under which the data counts how often the warning was answered with OK. */
export const WARNING = "warning";

/** The kinds whose control is a box of text. */
export const TYPED: readonly FieldKind[] = ["text", "notes", "password", "integer", "decimal"];

/** The program's fields, with those that share a control. */
export function fieldsOf({ fields }: Program): Field[] {
  return fields.flatMap((field) => field.alternate ? [field, { ...field, ...field.alternate }] : [field]);
}

/** Whether the field is one of several boxes under one caption, and so has no name of its own. */
export function isCodeBox({ id }: Pick<Field, "id">): boolean {
  return id.startsWith("box");
}

/** Whether only one part is on show at a time. */
export function isPaged({ parts }: Program): boolean {
  return parts !== undefined && ["tabs", "pages", "stacked"].includes(parts.arrangement);
}

/** Whether a person can change the column's cells. */
export function isEditable({ style }: Table, { kind, readOnly, hidden, template }: Column): boolean {
  return style !== "list" && !readOnly && !hidden && template !== "wrapped" && kind !== "position" &&
    kind !== "button";
}
