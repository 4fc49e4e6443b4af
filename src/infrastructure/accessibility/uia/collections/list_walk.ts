import type { IUIAutomationElement } from "../../../../../ffi/generated/uia.ts";
import { can, type Element } from "../../../../domain/tree/element.ts";
import { isInView } from "../../../../domain/tree/visibility.ts";
import { scrollTo } from "../actions/scrolling.ts";
import type { UiaContext } from "../client/context.ts";
import type { NativeElement } from "../client/decode.ts";
import { itemsOf } from "./items.ts";
import { rowsInView } from "./rows_in_view.ts";
import { viewportOf } from "./viewport.ts";

/** Items that are stepped over to reach a place. Further than that, the list is scrolled there. */
const NEAR = 200;

/** The first item in view and, where the list tells them exactly, its index and the list's length. */
interface ScrollPlace {
  readonly top?: NativeElement;
  readonly exact?: { readonly index: number; readonly total: number };
}

function scrollPlace(uia: UiaContext, list: NativeElement): ScrollPlace {
  const area = list.element.bounds;
  const children = viewportOf(uia, list, area).children.map(({ node }) => node);
  const rows = rowsInView(uia, list, { children, area });
  const top = children.find(({ element }) =>
    isItem(element) && element.role !== "group" && isInView(element, area)
  );
  // An item in a group counts itself among the group's.
  const isExact = rows && !rows.estimated && top && !children.some(({ element }) => element.role === "group");
  const group = top ? undefined : children.find(({ element }) => element.role === "group");
  if (group) return { top: scrollPlace(uia, group).top };
  return { top, exact: isExact ? { index: rows.first - 1, total: rows.total } : undefined };
}

function isItem({ role }: Element): boolean {
  return role !== "scrollbar" && role !== "header";
}

/** A list's items after `after`, or from its start. */
function* itemsAfter(
  uia: UiaContext,
  list: NativeElement,
  after?: NativeElement,
): Generator<IUIAutomationElement> {
  if (can(list.element, "items")) return yield* itemsOf(uia, list, { after });
  let node = after ? uia.step(after, "NextSibling") : uia.step(list, "FirstChild");
  for (; node && !uia.late; node = uia.step(node, "NextSibling")) {
    if (node.element.role === "group") yield* itemsAfter(uia, node);
    else if (isItem(node.element)) yield node.native;
  }
}

/** Goes through a list's items. The caller scrolls the list back. */
export class ListWalk {
  readonly #uia: UiaContext;
  readonly #list: NativeElement;
  #start?: ScrollPlace;

  constructor(uia: UiaContext, list: NativeElement) {
    this.#uia = uia;
    this.#list = list;
  }

  /** The list's length, if it tells it. */
  get total(): number | undefined {
    return this.#place.exact?.total;
  }

  /** The first item in view. */
  get top(): NativeElement | undefined {
    return this.#place.top;
  }

  get #place(): ScrollPlace {
    return this.#start ??= scrollPlace(this.#uia, this.#list);
  }

  /** The items from an index on, each borrowed until the next. */
  *from(offset: number): Generator<IUIAutomationElement> {
    const [uia, list] = [this.#uia, this.#list];
    let { top, exact } = offset > 0 ? this.#place : {};
    const axis = list.element.scroll?.vertical;
    if (
      exact && axis && !uia.readOnly && offset > NEAR &&
      !(exact.index < offset && offset - exact.index <= NEAR)
    ) {
      const scrollable = exact.total * (1 - axis.view / 100);
      scrollTo(uia, list, { down: Math.min(100, (offset - NEAR / 4) / scrollable * 100) });
      ({ top, exact } = scrollPlace(uia, uia.read(list.native)));
    }
    const start = exact && exact.index < offset ? exact.index : undefined;
    let index = start ?? -1;
    for (const item of itemsAfter(uia, list, start === undefined ? undefined : top)) {
      if (++index >= offset) yield item;
    }
  }
}
