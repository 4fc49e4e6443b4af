import { DeskError } from "../../../../domain/errors.ts";
import type { TableSource } from "../../../../domain/table/source.ts";
import type { NativeElement } from "../client/decode.ts";

/** A table whose `at` gives the elements on the way from it to the place. What scrolling back may unbuild is virtual. */
export type NativeTable = TableSource<NativeElement[]>;

/** The error for a row that would have to be scrolled to, where nothing may scroll. */
export function needsScrolling(row: number): DeskError {
  return new DeskError(
    "denied",
    `Row ${row + 1} is built only when it is scrolled to, which --read-only forbids. Read the rows in view.`,
  );
}
