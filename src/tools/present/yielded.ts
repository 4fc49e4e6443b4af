/** What a call read, as the one text that a step's `save` keeps. */
import { DeskError } from "../../domain/errors.ts";
import type { Reading } from "../../services/queries/read.ts";
import type { Row } from "../../services/results/rows.ts";
import { parsedJson } from "../arguments.ts";

/** An element's value or, if it has none, its name. */
export function textOfRow(row: Row | undefined): string | undefined {
  const tick = row?.role === "radiobutton" ? (row.selected ? "checked" : "unchecked") : row?.toggle;
  return row && (row.value ?? tick ?? row.range?.value.toString() ?? row.name);
}

/** A text as it is, and a table with tabs between its cells. Part of either counts only if a `limit` asked for it. */
export function textOfReading(reading: Reading, limit: number | undefined): string {
  if (reading.more && limit === undefined) {
    throw new DeskError(
      "unsupported",
      "There is more to read than a cell holds. Give limit, or use save_to.",
    );
  }
  if ("rows" in reading && (reading.partial || reading.rows.some((row) => row.includes(null)))) {
    throw new DeskError(
      "failed",
      `Nothing was kept, for ${reading.partial ?? "some cells could not be read"}.`,
    );
  }
  return "rows" in reading ? reading.rows.map((row) => row.join("\t")).join("\n") : reading.text;
}

/** A script's value: a string without its quotes, and anything else as JSON. */
export function textOfJson(json: string): string | undefined {
  const value = parsedJson(json);
  return json === "undefined" ? undefined : typeof value === "string" ? value : json;
}
