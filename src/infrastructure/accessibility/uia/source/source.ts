import type { Element } from "../../../../domain/tree/element.ts";
import type { Source, WindowRequest } from "../../core/source.ts";
import { perform } from "../actions/perform.ts";
import { explained } from "../../core/failures.ts";
import { focused } from "./focus.ts";
import { locate, locateSame } from "./locate.ts";
import { hit } from "./hit_test.ts";
import { scan } from "../tree/scan.ts";
import { search } from "./search.ts";
import { UiaContext } from "../client/context.ts";
import { readTable, tableElement } from "../tables/mod.ts";
import { readText } from "../content/text_reading.ts";
import { markSubmenu } from "../tree/submenus.ts";
import { fillValue } from "../tree/values.ts";
import { correctSelection, isListBoxItem } from "../client/control_messages.ts";
import { isWindowBridged } from "../client/old_forms.ts";
import { type CellKind, cellKinds } from "../client/cell_kinds.ts";

function within<T>(
  window: number,
  milliseconds: number,
  work: (uia: UiaContext) => T,
  readOnly?: boolean,
): T {
  try {
    using uia = new UiaContext(window, milliseconds, { readOnly });
    return work(uia);
  } catch (error) {
    throw explained(error);
  }
}

/** Windows as UI Automation shows them. */
export const uiaSource: Source = {
  scan: ({ window, time, scope }) => within(window, time, (uia) => scan(uia, scope)),

  focused: ({ window, time }) => within(window, time, focused),

  inspect: ({ locator, time, readOnly }) =>
    within(locator.window, time, (uia) => {
      const node = locate(uia, locator);
      fillValue(uia, node);
      markSubmenu(uia, node, locator.parent);
      const list = isListBoxItem(node) && uia.step(node, "Parent");
      if (list) correctSelection(list, node);
      return node.element;
    }, readOnly),

  search: ({ locator, time, readOnly, ...what }) =>
    within(
      locator.window,
      time,
      (uia) => search(uia, { node: locate(uia, locator), locator }, what),
      readOnly,
    ),

  hit: ({ locator, time, points }) =>
    within(
      locator.window,
      time,
      (uia) => hit(uia, locateSame(uia, locator), { points, locator }),
    ),

  perform: ({ locator, time, action }) =>
    within(locator.window, time, (uia) => perform(uia, locateSame(uia, locator), action)),

  readText: ({ locator, time, readOnly, ...span }) =>
    within(locator.window, time, (uia) => readText(uia, locate(uia, locator), span), readOnly),

  readTable: ({ locator, time, readOnly, ...span }) =>
    within(locator.window, time, (uia) => readTable(uia, locate(uia, locator), span), readOnly),

  tableElement: ({ locator, time, readOnly, ...place }) =>
    within(
      locator.window,
      time,
      (uia) => tableElement(uia, { node: locate(uia, locator), locator }, place),
      readOnly,
    ),
};

/** Gives a window the focus. */
export function focusWindow({ window, time }: WindowRequest): void {
  within(window, time, (uia) => uia.root().native.SetFocus());
}

/** The children of a native window, of which nothing is kept. */
export function childrenOfWindow({ window, time }: WindowRequest): Element[] {
  return within(window, time, (uia) => {
    const { children } = uia.client;
    return uia.cachedChildren(uia.read(uia.root().native, children), children).map(({ element }) => element);
  });
}

/** Whether UI Automation knows the window only through MSAA. */
export function isBridged({ window, time }: WindowRequest): boolean {
  return within(window, time, isWindowBridged);
}

/** What kind of cell each child of a `DataGridView`'s row is. `skipped` rows come before the one that is asked. */
export function cellKindsOf({ window, time }: WindowRequest, skipped: number): CellKind[] {
  return within(window, time, (uia) => cellKinds(uia, skipped));
}
