/** The traits that differ between toolkits. A host must build all that its row lists. */
import type { Arrangement, Column, FieldKind, HostName, Storing, Table } from "../program.ts";

export interface Toolkit {
  /** A kind that is listed twice is twice as common. */
  kinds: FieldKind[];
  storings: Storing[];
  arrangements: Arrangement[];
  tableStyles: Table["style"][];
  sources: NonNullable<Table["source"]>[];
  templates: NonNullable<Column["template"]>[];
  cellObjections: NonNullable<Column["refuses"]>["by"][];
  has: ("masks" | "skipsValidation" | "ticks" | "groups" | "newRow" | "contextMenu")[];
}

const KINDS: FieldKind[] = [
  ...["text", "text", "text", "text", "notes", "password", "integer", "integer", "decimal"] as const,
  ...["slider", "check", "check", "radio", "combo", "combo", "editableCombo", "list"] as const,
];
const ARRANGEMENTS: Arrangement[] = ["groups", "tabs", "pages", "stacked", "scrolling"];

export const TOOLKITS: Record<HostName, Toolkit> = {
  wpf: {
    kinds: [...KINDS, "date", "tree"],
    storings: ["leave", "bound", "bound", "boundOnChange", "byHand", "late"],
    arrangements: ARRANGEMENTS,
    tableStyles: ["grid", "grid", "grid", "list", "cards"],
    sources: ["objects"],
    templates: ["editor", "live", "wrapped"],
    cellObjections: ["dialog", "revert", "hold", "row"],
    has: ["groups", "newRow", "contextMenu"],
  },
  winforms: {
    kinds: [...KINDS, "spinner", "spinner", "date", "tree"],
    storings: ["leave", "bound", "bound", "boundOnChange", "byHand", "late"],
    arrangements: [...ARRANGEMENTS, "innerWindows"],
    tableStyles: ["grid", "grid", "grid", "list"],
    sources: ["objects", "virtual"],
    templates: [],
    cellObjections: ["dialog", "revert", "hold", "row", "constraint"],
    has: ["masks", "skipsValidation", "ticks", "newRow", "contextMenu"],
  },
  swing: {
    kinds: [...KINDS, "spinner", "spinner", "tree"],
    storings: ["leave", "leave", "byHand", "late"],
    arrangements: ["groups", "tabs", "pages", "scrolling", "innerWindows"],
    tableStyles: ["grid"],
    sources: [],
    templates: [],
    cellObjections: ["dialog", "revert", "hold"],
    has: ["masks", "contextMenu"],
  },
  web: {
    kinds: [...KINDS, "spinner", "date"],
    storings: ["leave", "leave", "late"],
    arrangements: ARRANGEMENTS,
    tableStyles: ["grid", "grid", "list"],
    sources: ["objects"],
    templates: [],
    cellObjections: ["dialog", "revert", "hold"],
    has: [],
  },
};
