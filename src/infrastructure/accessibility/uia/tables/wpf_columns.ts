/** The columns of a WPF `DataGrid`. It counts those that are hidden, and in the order in which they were added. */
import { GridPattern, TablePattern } from "../../../../../ffi/generated/uia_patterns.ts";
import { hasArea } from "../../../../domain/geometry.ts";
import { firstColumns } from "../../../../domain/table/columns.ts";
import { outOfTime } from "../../../../domain/table/page.ts";
import { block } from "../../../system/readers/progress.ts";
import { ExpiringMap } from "../../core/expiring_map.ts";
import { attempt } from "../../core/failures.ts";
import { noteScrollAcross } from "../actions/scrolling.ts";
import type { UiaContext } from "../client/context.ts";
import type { NativeElement } from "../client/decode.ts";
import { Grid } from "../collections/grid.ts";

/** A column that is shown. */
export interface Column {
  /** The grid's own index of it. */
  readonly index: number;
  readonly header: string;
}

/** What scrolling across a grid found. */
interface Survey {
  /** How many columns it counted then. */
  readonly width: number;
  readonly columns: Column[];
  /** Whether those in view stood in another order than they were added in. */
  readonly isReordered: boolean;
}

/** For each window, the surveys of its grids. */
const scrolledTo = new ExpiringMap<Map<string, Survey>>(120_000);

/** Milliseconds to wait for a header after each try at scrolling to it. One that never comes is hidden. */
const HEADER_MS = [10, 20, 150, 600];

function isBuilt(header: NativeElement | undefined): header is NativeElement {
  return header !== undefined && hasArea(header.element.bounds);
}

/** Columns from left to right or, in a grid most of whose columns run the other way, from right to left. */
function inDisplayOrder(headers: readonly (NativeElement | undefined)[]): Column[] {
  const built = headers.flatMap((header, index) =>
    isBuilt(header) ? [{ index, header: header.element.name, x: header.element.bounds.x }] : []
  );
  const rising = built.filter(({ x }, at) => x > (built[at - 1]?.x ?? Infinity)).length;
  const direction = rising * 2 >= built.length - 1 ? 1 : -1;
  return built.sort((a, b) => (a.x - b.x) * direction).map(({ index, header }) => ({ index, header }));
}

function placesAmong(known: readonly Column[], inView: readonly Column[]): number[] {
  return inView.map((own) =>
    known.findIndex(({ index, header }) => index === own.index && header === own.header)
  );
}

/** Whether the places follow one another. Frozen columns stand apart. */
function standTogether(places: readonly number[]): boolean {
  const gaps = places.filter((place, at) => place !== (places[at - 1] ?? place - 1) + 1);
  return gaps.length === 0 || (gaps.length === 1 && places[0] === 0);
}

/** Whether the survey has all the columns in view and, as far as their order tells, no other among them. */
function stillHolds({ columns, isReordered }: Survey, inView: readonly Column[]): boolean {
  const places = placesAmong(columns, inView);
  return !places.includes(-1) && (isReordered || standTogether(places));
}

/** The columns that are shown. A header that is not built is scrolled to; the caller scrolls back. */
export function shownColumns(uia: UiaContext, node: NativeElement): Column[] {
  const { rows, columns: width, headers: all } = new Grid(uia, node);
  if (all.length > 0 && all.every(isBuilt)) return inDisplayOrder(all);
  const natives = uia.members(
    attempt(() => uia.pattern(node, TablePattern)?.GetCurrentColumnHeaders()) ?? null,
  );
  if (natives.length === 0) return firstColumns(width).map((index) => ({ index, header: "" }));
  const headers = natives.map((native) => attempt(() => uia.read(native)));
  const inView = inDisplayOrder(headers);
  // Where all columns fit, one that is not built is hidden.
  if (!node.element.scroll?.horizontal) return inView;
  const known = scrolledTo.get(uia.window) ?? new Map<string, Survey>();
  const last = known.get(node.element.id);
  if (last?.width === width && stillHolds(last, inView)) return last.columns;
  const mayScroll = !uia.readOnly && rows > 0;
  const row = Math.round((rows - 1) * (node.element.scroll.vertical?.position ?? 0) / 100);
  const found = natives.flatMap((native, index): Column[] => {
    const own = inView.find((column) => column.index === index);
    if (own || !mayScroll) return [own ?? { index, header: "" }];
    const look = (): Column[] => {
      const header = attempt(() => uia.read(native));
      return isBuilt(header) ? [{ index, header: header.element.name }] : [];
    };
    // Scrolling to a column further on builds a screenful at once.
    const ahead = Math.min(index + Math.max(0, inView.length - 2), width - 1);
    for (const [tries, pause] of HEADER_MS.entries()) {
      const built = look();
      if (built.length > 0) return built;
      if (uia.late) throw outOfTime(row);
      noteScrollAcross(node);
      using _cell = attempt(() => uia.pattern(node, GridPattern)?.GetItem(row, tries === 0 ? ahead : index));
      block(pause);
    }
    return look();
  });
  // Headers that were never built together cannot be put in order.
  const columns = found.length === inView.length ? inView : found;
  const isReordered = !standTogether(placesAmong(columns, inView));
  if (mayScroll) scrolledTo.set(uia.window, known.set(node.element.id, { width, columns, isReordered }));
  return columns;
}
