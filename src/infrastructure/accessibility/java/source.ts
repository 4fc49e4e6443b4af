import { GetMenu } from "../../../../ffi/generated/user32.ts";
import { DeskError } from "../../../domain/errors.ts";
import { textOf } from "../../../domain/table/cell.ts";
import { readPage } from "../../../domain/table/page.ts";
import type { Element, Scan } from "../../../domain/tree/element.ts";
import { gone, needed } from "../core/failures.ts";
import type { Source, WindowRequest } from "../core/source.ts";
import { fallback, withSender } from "../fallback/fallback.ts";
import { perform } from "./actions.ts";
import { Bridge } from "./bridge/bridge.ts";
import { connect } from "./bridge/connection.ts";
import { focusIn } from "./focus.ts";
import { hit } from "./hit.ts";
import { locate, locateSame } from "./locate.ts";
import { reveal } from "./scrolling.ts";
import { Search } from "./search.ts";
import { tableSourceOf } from "./table_source.ts";
import { forgetReads, scanUnlessUnchanged } from "./unchanged.ts";

/** Does `work` through the bridge, or `otherwise` if the window cannot be read through it. */
function withBridge<T>(
  { window, time }: WindowRequest,
  work: (bridge: Bridge) => T,
  otherwise: (remedy: string) => T = () => {
    throw gone();
  },
): T {
  return withSender(time, (sender) => {
    const connection = connect(window, sender);
    return typeof connection === "string"
      ? otherwise(connection)
      : work(new Bridge(connection, window, sender));
  });
}

function withRemedy(element: Element, remedy: string): Element {
  const children = element.children.map((child) => withRemedy(child, remedy));
  return { ...element, children, remedy: element.opaque ? remedy : undefined };
}

function scan(request: WindowRequest): Scan {
  return withBridge(request, (bridge) => {
    const { root, coverage } = scanUnlessUnchanged(bridge);
    // An AWT menu bar is Windows' own.
    const native = GetMenu(request.window) ? fallback.scan(request).root.children : [];
    const bars = native.filter(({ role }) => role === "menubar");
    return { root: { ...root, children: [...bars, ...root.children] }, coverage };
  }, (remedy) => {
    const { root, coverage } = fallback.scan(request);
    return { root: withRemedy(root, remedy), coverage };
  });
}

/** Swing and AWT windows, as the Java Access Bridge shows them. It runs in a reader that serves one program. */
export const javaSource: Source = {
  scan,

  focused: (request) => withBridge(request, focusIn, () => undefined),

  inspect: ({ locator, time }) =>
    withBridge({ ...locator, time }, (bridge) => ({ ...locate(bridge, locator).element, children: [] })),

  search: ({ locator, time, ...what }) =>
    withBridge({ ...locator, time }, (bridge) => new Search(what).run(locate(bridge, locator), locator)),

  hit: ({ locator, time, points }) =>
    withBridge({ ...locator, time }, (bridge) => hit(locateSame(bridge, locator), points)),

  perform: ({ locator, time, action }) =>
    withBridge({ ...locator, time }, (bridge) => {
      const found = locateSame(bridge, locator);
      forgetReads(locator.window);
      if (action.kind === "reveal") return reveal(found, () => locate(bridge, locator));
      // Unlike a person's input, the bridge gets through to a disabled control.
      if (found.element.disabled) {
        throw new DeskError("disabled", "The control is disabled. Call state to see why.");
      }
      return needed(perform(found, action) ?? null);
    }),

  readText: ({ locator, time, offset, limit }) =>
    withBridge({ ...locator, time }, (bridge) => {
      const { element: { password, cell }, component: { object, info }, part } = locate(bridge, locator);
      if (!password && cell && part) {
        const words = textOf(part.table.content(cell)) ?? "";
        return { text: words.slice(offset, offset + limit), total: words.length };
      }
      const total = needed(info.hasText && !password && !part ? bridge.textLength(object) : null);
      return { text: bridge.text(object, offset, Math.min(offset + limit, total)), total };
    }),

  readTable: ({ locator, time, ...request }) =>
    withBridge(
      { ...locator, time },
      (bridge) =>
        readPage(tableSourceOf(locate(bridge, locator).component, locator), request, () => bridge.late),
    ),

  tableElement: ({ locator, time, ...place }) =>
    withBridge(
      { ...locator, time },
      (bridge) => tableSourceOf(locate(bridge, locator).component, locator).at(place),
    ),
};
