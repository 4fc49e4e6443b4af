/** A plain list, as a table of one column, or of two if its items have check boxes. */
import type { IUIAutomationElement } from "../../../../../ffi/generated/uia.ts";
import { UIA_ToggleToggleStatePropertyId } from "../../../../../ffi/generated/uia_ids.ts";
import { VirtualizedItemPattern } from "../../../../../ffi/generated/uia_patterns.ts";
import { hasArea } from "../../../../domain/geometry.ts";
import { type Cell, joined, piecesIn, tickCell, tickOf, UNKNOWN } from "../../../../domain/table/cell.ts";
import { listShape, type TablePlace, type TableShape } from "../../../../domain/table/source.ts";
import { attempt } from "../../core/failures.ts";
import { provokeLayout } from "../actions/scrolling.ts";
import type { UiaContext } from "../client/context.ts";
import { type NativeElement, TOGGLES } from "../client/decode.ts";
import { namesObject } from "../collections/item_texts.ts";
import { itemRole, readItem } from "../collections/items.ts";
import { ListWalk } from "../collections/list_walk.ts";
import { hasStrays, type PlacedContent, readContent, RENEWAL_MS } from "./contents.ts";
import { type NativeTable, needsScrolling } from "./native_table.ts";

export class List implements NativeTable {
  readonly #uia: UiaContext;
  readonly #list: NativeElement;
  readonly #walk: ListWalk;
  #ticks?: "own" | "inside" | "none";

  constructor(uia: UiaContext, list: NativeElement) {
    this.#uia = uia;
    this.#list = list;
    this.#walk = new ListWalk(uia, list);
  }

  shape(): TableShape {
    return listShape(this.#walk.total, { hasTicks: this.#whereTicksAre() !== "none" });
  }

  *rows(from: number, columns: readonly number[]): Generator<Cell[]> {
    const ticks = columns.includes(1) ? this.#whereTicksAre() : "none";
    let row = from;
    for (const item of this.#walk.from(from)) {
      const name = attempt(() => item.get_CurrentName());
      const isObject = name === "" || namesObject(this.#uia, this.#list, name ?? "");
      const pieces = isObject || ticks === "inside" ? this.#piecesOf(item, row) : [];
      const box = this.#whereTicksAre() === "inside" ? pieces.find(tickOf) : undefined;
      const rest = pieces.filter((piece) => piece !== box);
      const text = isObject && rest.length > 0 && !rest.includes(name ?? "")
        ? joined(rest, " | ")
        : name ?? UNKNOWN;
      const tick = ticks === "own" ? this.#ownTick(item) : box ?? "";
      yield columns.map((column) => column === 0 ? text : tick);
      row++;
    }
  }

  at({ row }: TablePlace): NativeElement[] | undefined {
    for (const native of this.#walk.from(row)) {
      const item = readItem(this.#uia, native, itemRole(this.#list));
      item.element.virtual ||= item.element.bound;
      return [item];
    }
  }

  /** Whether items are check boxes themselves or hold one, going by the first one in view. */
  #whereTicksAre(): "own" | "inside" | "none" {
    if (this.#ticks) return this.#ticks;
    const { top } = this.#walk;
    if (top?.element.toggle) return this.#ticks = "own";
    const content = top?.element.bound ? readContent(this.#uia, top.native) : undefined;
    return this.#ticks = content && piecesIn(content).some(tickOf) ? "inside" : "none";
  }

  #ownTick(item: IUIAutomationElement): Cell {
    const state = attempt(() => item.GetCurrentPropertyValueEx(UIA_ToggleToggleStatePropertyId, true));
    const tick = TOGGLES[typeof state === "number" ? state : -1];
    return tick ? tickCell(tick) : UNKNOWN;
  }

  /** What the controls in an item show. It is built if need be, which scrolls the list. */
  #piecesOf(item: IUIAutomationElement, row: number): Cell[] {
    const uia = this.#uia;
    const isSound = (content?: PlacedContent): boolean =>
      !!content && hasArea(content.bounds) && content.children.length > 0 && !hasStrays(content);
    let content = readContent(uia, item);
    using unbuilt = isSound(content) ? null : attempt(() => item.pattern(VirtualizedItemPattern));
    if (unbuilt && uia.readOnly) throw needsScrolling(row);
    // A template is applied some time after its item has been built, and a stale list of controls is renewed by a layout.
    for (const pause of [undefined, undefined, ...RENEWAL_MS]) {
      const isBare = !unbuilt && content !== undefined && !hasStrays(content);
      if (isSound(content) || isBare) break;
      attempt(() => unbuilt?.Realize());
      if (pause !== undefined && !uia.readOnly) attempt(() => provokeLayout(uia, this.#list, pause));
      content = readContent(uia, item);
    }
    if (!content || hasStrays(content) || (unbuilt && content.children.length === 0)) return [UNKNOWN];
    // What an item's buttons say is the same in every row, and no part of its text.
    return piecesIn({
      ...content,
      name: "",
      children: content.children.filter(({ role }) => role !== "button"),
    });
  }
}
