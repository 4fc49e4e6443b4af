import { WM_NULL } from "../../../../ffi/generated/user32.ts";
import { wholeUnless } from "../../../domain/coverage.ts";
import { readPage } from "../../../domain/table/page.ts";
import type { TableSource } from "../../../domain/table/source.ts";
import {
  type Element,
  type Located,
  type Locator,
  locatorOf,
  type Scan,
} from "../../../domain/tree/element.ts";
import { DeskError } from "../../../domain/errors.ts";
import { explained, needed } from "../core/failures.ts";
import { MessageSender } from "../core/message_sender.ts";
import type { Source, WindowRequest } from "../core/source.ts";
import { hit } from "./control_hit.ts";
import { ControlSearch } from "./control_search.ts";
import { ControlTable } from "./control_table.ts";
import { locate, locateSame } from "./describers.ts";
import { inside, insideId, WindowWalk } from "./window_walk.ts";

/** Does `work` within the time, and words what goes wrong. */
export function withSender<T>(milliseconds: number, work: (sender: MessageSender) => T): T {
  try {
    using sender = new MessageSender(milliseconds);
    return work(sender);
  } catch (error) {
    throw explained(error);
  }
}

/** Every element of a tree with its locator, in reading order. */
export function* everyElement(element: Element, parent: Locator | number): Generator<Located> {
  const locator = locatorOf(element, parent);
  yield { element, locator };
  for (const child of element.children) yield* everyElement(child, locator);
}

/** The innermost element of a tree that has the keyboard. An open menu has it in place of the window's field. */
export function focusedIn(root: Element, parent: Locator | number): Located | undefined {
  const focused = [...everyElement(root, parent)].filter(({ element }) => element.focused);
  const found = focused.find(({ element }) => element.role === "menuitem") ?? focused.at(-1);
  return found && { ...found, element: { ...found.element, children: [] } };
}

function isInside({ id, window }: Locator): boolean {
  return id === insideId(window);
}

function tableAt(locator: Locator, sender: MessageSender): TableSource {
  const { table, parts } = locate(locator, sender).control;
  return table?.(locator) ?? new ControlTable(needed(parts ?? null), locator);
}

function scan({ window, time }: WindowRequest): Scan {
  return withSender(time, (sender) => {
    sender.send(window, WM_NULL);
    const walk = new WindowWalk(sender);
    return { root: walk.whole(window), coverage: wholeUnless(walk.partial) };
  });
}

/** Windows as MSAA and window messages show them. A locator's source says which of the two finds it again. */
export const fallback: Source = {
  scan,

  focused: (request) => focusedIn(scan(request).root, request.window),

  inspect: ({ locator, time }) =>
    isInside(locator)
      ? inside(locator.window)
      : withSender(time, (sender) => locate(locator, sender).control.element),

  search: ({ locator, time, ...what }) =>
    withSender(time, (sender) => {
      const search = new ControlSearch(sender, what);
      if (!isInside(locator)) search.under(locate(locator, sender).control, locator);
      return search.finish();
    }),

  hit: ({ locator, time, points }) =>
    withSender(time, (sender) => {
      const { window } = locator;
      const found = isInside(locator)
        ? { control: { element: inside(window) }, window }
        : locateSame(locator, sender);
      return hit(found, points, sender);
    }),

  perform: ({ locator, time, action }) =>
    withSender(time, (sender) => {
      const control = isInside(locator) ? undefined : locateSame(locator, sender).control;
      // Unlike a person's input, a message gets through to a disabled control.
      if (control?.element.disabled && action.kind !== "reveal") {
        throw new DeskError("disabled", "The control is disabled. Call state to see why.");
      }
      return needed(control?.perform?.(action) ?? null);
    }),

  readText: ({ locator, time, offset, limit }) =>
    withSender(time, (sender) => {
      const text = needed(locate(locator, sender).control.text?.() ?? null);
      return { text: text.slice(offset, offset + limit), total: text.length };
    }),

  readTable: ({ locator, time, ...request }) =>
    withSender(time, (sender) => readPage(tableAt(locator, sender), request, () => sender.late)),

  tableElement: ({ locator, time, ...place }) =>
    withSender(time, (sender) => tableAt(locator, sender).at(place)),
};
