/** Any grid that gives its cells by position through the Grid pattern: Excel's, a browser's, Qt's. */
import { ComError } from "../../../../../ffi/com.ts";
import type { IUIAutomationElement } from "../../../../../ffi/generated/uia.ts";
import { GridPattern } from "../../../../../ffi/generated/uia_patterns.ts";
import { pointIn } from "../../../../domain/geometry.ts";
import { type Cell, cellOf, UNKNOWN } from "../../../../domain/table/cell.ts";
import { firstColumns, joinedHeaders } from "../../../../domain/table/columns.ts";
import type { TablePlace, TableShape } from "../../../../domain/table/source.ts";
import { appearance } from "../../../../domain/tree/view.ts";
import { noteAnswer } from "../../../system/readers/progress.ts";
import { isGone, isTimeout, needed } from "../../core/failures.ts";
import type { UiaContext } from "../client/context.ts";
import type { NativeElement } from "../client/decode.ts";
import { Grid } from "../collections/grid.ts";
import { isCheaperByRow, RowCache } from "../collections/row_cache.ts";
import { hasQuirk } from "../quirks.ts";
import { descentInto } from "../tree/descent.ts";
import { ownContent, readContent } from "./contents.ts";
import type { NativeTable } from "./native_table.ts";

/** The headers on each level, by column. One that spans columns stands over each of them. */
function levelsOf(
  headers: readonly NativeElement[],
  columns: readonly (NativeElement | undefined)[],
): string[][] {
  const levels = Map.groupBy(headers.map(({ element }) => element), ({ bounds }) => bounds.y);
  return [...levels].sort(([a], [b]) => a - b).map(([, level]) =>
    columns.map((cell) => {
      const x = cell ? pointIn(cell.element.bounds).x : NaN;
      return level.find(({ bounds }) => x >= bounds.x && x < bounds.x + bounds.width)?.name ?? "";
    })
  );
}

export class PatternGrid implements NativeTable {
  protected readonly uia: UiaContext;
  protected readonly node: NativeElement;
  protected readonly grid: Grid;
  protected readonly pattern: GridPattern;
  /** Whether cells may be asked for their names. */
  protected readonly hasNames: boolean = true;
  #headerRows?: number;

  constructor(uia: UiaContext, node: NativeElement) {
    this.uia = uia;
    this.node = node;
    this.grid = new Grid(uia, node);
    this.pattern = needed(uia.pattern(node, GridPattern));
  }

  shape(): TableShape {
    const { rows, columns: width, headers } = this.grid;
    const firstRow = this.#firstRow();
    const top = headers.length > width
      ? firstColumns(width).map((column) => this.grid.cell({ row: firstRow, column }))
      : [];
    const names = top.some(Boolean)
      ? joinedHeaders(levelsOf(headers, top))
      : headers.map(({ element }) => element.name);
    return { rows: rows - firstRow, width, headers: names, numbering: { firstRow } };
  }

  rows(from: number, columns: readonly number[], _count: number): Generator<Cell[]> {
    return this.byPosition(from, columns);
  }

  /** The rows from that one on, each cell fetched through the Grid pattern. */
  protected *byPosition(from: number, columns: readonly number[]): Generator<Cell[]> {
    const { uia, grid, hasNames } = this;
    const { client } = uia;
    const byRows = !this.node.grid?.origin && isCheaperByRow({ wanted: columns.length, total: grid.columns })
      ? new RowCache(uia, this.pattern, hasNames ? client.rowContent : client.namelessRowContent)
      : undefined;
    for (let row = from + this.#firstRow(); row < grid.rows; row++) {
      const cells = columns.map((column) => {
        const cached = byRows?.cell(row, column);
        using cell = cached ? null : this.#itemAt(row, column);
        using filled = cell?.BuildUpdatedCache(hasNames ? client.content : client.namelessContent);
        noteAnswer();
        const own = cached ?? filled;
        return own ? this.cellIn(own) : undefined;
      });
      // A short row is empty where it lacks cells, but one that lacks them all has not been built.
      using first = cells.some((cell) => cell !== undefined) ? undefined : this.#itemAt(row, 0);
      yield cells.map((cell) => cell ?? (first === null ? UNKNOWN : ""));
    }
  }

  at({ row, column }: TablePlace): NativeElement[] | undefined {
    const cell = this.grid.cell({ row: row + this.#firstRow(), column: column ?? 0 });
    if (!cell || descentInto(this.node) === "cells") return cell && [cell];
    const holder = column === undefined ? this.uia.step(cell, "Parent") : undefined;
    if (holder && holder.element.id !== this.node.element.id) {
      holder.element.cell = undefined;
      return [holder];
    }
    cell.element.virtual = true;
    return [cell];
  }

  /** What a cell shows, given its cache. One that has neither a value nor a name may hold controls that do. */
  protected cellIn(filled: IUIAutomationElement): Cell {
    const own = ownContent(filled, { hasName: true });
    const isMute = own.value === undefined && own.name === "" && !own.toggle && !own.password;
    return cellOf(isMute && readContent(this.uia, filled) || own);
  }

  /** The first row of records. A browser counts the rows of headers among a grid's. */
  #firstRow(): number {
    if (this.#headerRows !== undefined) return this.#headerRows;
    const { grid } = this;
    const last = Math.max(-1, ...grid.headers.map(({ element }) => element.cell?.row ?? -1));
    const corner = last >= 0 && this.hasNames
      ? grid.cell({ row: last, column: grid.columns - 1 })?.element
      : undefined;
    const isHeader = corner && grid.headers.some(({ element }) => appearance(element) === appearance(corner));
    return this.#headerRows = isHeader ? last + 1 : 0;
  }

  #itemAt(row: number, column: number): IUIAutomationElement | null {
    const { origin } = this.grid;
    try {
      return this.pattern.GetItem(row + origin.row, column + origin.column);
    } catch (error) {
      const isMissing = error instanceof ComError && !isGone(error) && !isTimeout(error);
      if (isMissing && hasQuirk(this.node, "missingCells")) return null;
      throw error;
    }
  }
}
