/**
 * The MSAA objects of a `DataGridView`: its children are a row of headers and the rows, whose children are a header
 * and the cells. Unlike its Grid pattern they leave out what is hidden, and follow the order of display.
 */
import * as acc from "../../../../ffi/generated/oleacc.ts";
import type { Tick } from "../../../domain/table/cell.ts";
import type { MessageSender } from "../core/message_sender.ts";
import { withoutNullText } from "../core/null_text.ts";
import { type Accessible, accessibleIn, optional, stateOf, systemRoleOf } from "./accessible.ts";

/** Whether the grid says that none of the row, cell or header is in view. This is safe to ask of any. */
export function isOffscreen(part: Accessible): boolean {
  return (stateOf(part) & acc.STATE_SYSTEM_OFFSCREEN) !== 0;
}

/** A check box cell's value is a Boolean or a `CheckState`, and neither is translated. */
export function tickOfText(text: string | undefined): Tick {
  return text === "True" || text === "Checked" ? "checked" : text === "Indeterminate" ? "mixed" : "unchecked";
}

function valueOf(part: Accessible | undefined): string | undefined {
  return part && optional(() => part.object.get_accValue(part.child));
}

/** One grid during one call. Rows and columns count from 0. */
export class GridObjects {
  readonly object: acc.IAccessible;
  /** With the new row. */
  readonly rows: number;
  readonly columns: number;
  readonly hasRowHeaders: boolean;
  readonly #sender: MessageSender;
  readonly #top?: acc.IAccessible;
  /** The child id of the first cell in a row. */
  readonly #firstCell: number;
  readonly #children = new Map<number, acc.IAccessible | undefined>();
  #headers?: string[];

  constructor(object: acc.IAccessible, sender: MessageSender) {
    this.object = object;
    this.#sender = sender;
    let count = optional(() => object.get_accChildCount()) ?? 0;
    // The scroll bars come last.
    for (let bars = 0; bars < 2 && count > 0; bars++) {
      if (systemRoleOf({ object, child: count }) !== acc.ROLE_SYSTEM_ROW) count--;
    }
    const first = count > 0 ? this.#child(1) : undefined;
    const width = optional(() => first?.get_accChildCount()) ?? 0;
    const isTop = first && systemRoleOf({ object: first, child: width }) === acc.ROLE_SYSTEM_COLUMNHEADER;
    this.#top = isTop ? first : undefined;
    this.rows = count - Number(!!isTop);
    this.hasRowHeaders = this.#startsWithHeader();
    this.#firstCell = this.hasRowHeaders ? 2 : 1;
    this.columns = Math.max(0, width - this.#firstCell + 1);
  }

  /** The text of each column's header, if headers are shown. */
  get headers(): string[] {
    const top = this.#top;
    return this.#headers ??= Array.from(
      { length: top ? this.columns : 0 },
      (_, column) => optional(() => top?.get_accName(this.#firstCell + column)) ?? "",
    );
  }

  get hasColumnHeaders(): boolean {
    return this.#top !== undefined;
  }

  header(column: number): Accessible | undefined {
    return this.#top && { object: this.#top, child: this.#firstCell + column };
  }

  row(row: number): Accessible {
    return { object: this.object, child: row + (this.#top ? 2 : 1) };
  }

  cell(row: number, column: number): Accessible | undefined {
    const object = this.#rowObject(row);
    return object && { object, child: this.#firstCell + column };
  }

  /** Whether the row is the one that takes a new record. Its value is a translated "(Create New)". */
  isNewRow(row: number): boolean {
    const whole = row === this.rows - 1 ? valueOf(this.row(row)) ?? "" : "";
    return /^[(（][^;]*[)）]$/.test(whole) && whole !== valueOf(this.cell(row, 0));
  }

  /**
   * What each cell of the row shows; nothing for one that does not answer. A row's value is its cells' values joined
   * by semicolons, which saves a call for each unless one holds a semicolon itself.
   */
  texts(row: number): (string | undefined)[] {
    const joined = valueOf(this.row(row))?.split(";") ?? [];
    const values = joined.length === this.columns && !this.isNewRow(row)
      ? joined
      : Array.from({ length: this.columns }, (_, column) => valueOf(this.cell(row, column)));
    return values.map((value) => value && withoutNullText(value));
  }

  #rowObject(row: number): acc.IAccessible | undefined {
    return this.#child(this.row(row).child);
  }

  #child(child: number): acc.IAccessible | undefined {
    if (!this.#children.has(child)) {
      const found = optional(() => this.object.get_accChild(child)) ?? undefined;
      this.#children.set(child, accessibleIn(found, this.object, this.#sender)?.object);
    }
    return this.#children.get(child);
  }

  #startsWithHeader(): boolean {
    const [row, top] = [this.rows > 0 ? this.#rowObject(0) : undefined, this.#top];
    if (row) return systemRoleOf({ object: row, child: 1 }) === acc.ROLE_SYSTEM_ROWHEADER;
    // A column's header has its text for a value, and the corner has none.
    return !!top && optional(() => top.get_accValue(1)) !== optional(() => top.get_accName(1));
  }
}
