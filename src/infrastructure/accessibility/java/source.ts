import { GetMenu } from "../../../../ffi/generated/user32.ts";
import { DeskError, hasCode } from "../../../domain/errors.ts";
import type { MenuEntry } from "../../../domain/ports/tree.ts";
import { textOf } from "../../../domain/table/cell.ts";
import { readPage } from "../../../domain/table/page.ts";
import type { Element, Locator, Scan } from "../../../domain/tree/element.ts";
import { gone, needed } from "../core/failures.ts";
import type { ScanRequest, Source, WindowRequest } from "../core/source.ts";
import { fallback, withSender } from "../fallback/fallback.ts";
import { perform } from "./actions.ts";
import { Bridge } from "./bridge/bridge.ts";
import { connect } from "./bridge/connection.ts";
import { rootOf } from "./component.ts";
import { focusedComponent, noteFocusRequest } from "./focus.ts";
import { hit } from "./hit.ts";
import { locate, locateSame } from "./locate.ts";
import { closedMenus } from "./menu_bar.ts";
import { forgetLastRead, noteActionOn, scanWindow } from "./scan.ts";
import { reveal } from "./scrolling.ts";
import { Search } from "./search.ts";
import { tableSourceOf } from "./table_source.ts";

/** Does `work` through the bridge, or `otherwise` if the window cannot be read through it. */
function withBridge<T>(
  { window, time, parent }: WindowRequest & Pick<Locator, "parent">,
  work: (bridge: Bridge) => T,
  otherwise: (remedy: string) => T = () => {
    throw gone();
  },
): T {
  return withSender(time, (sender) => {
    const connection = connect(window, sender);
    if (typeof connection === "string") return otherwise(connection);
    try {
      return work(new Bridge(connection, window, sender, { passesThrough: parent !== undefined }));
    } catch (error) {
      // The last read may have led to an element that changed without looking different.
      if (hasCode(error, "stale")) forgetLastRead(window);
      throw error;
    }
  });
}

function withRemedy(element: Element, remedy: string): Element {
  const children = element.children.map((child) => withRemedy(child, remedy));
  return { ...element, children, remedy: element.opaque ? remedy : undefined };
}

function scan(request: ScanRequest): Scan {
  return withBridge(request, (bridge) => {
    const { root, ...rest } = scanWindow(bridge, request.scope);
    // An AWT menu bar is Windows' own.
    const native = GetMenu(request.window) ? fallback.scan(request).root.children : [];
    const bars = native.filter(({ role }) => role === "menubar");
    return { root: { ...root, children: [...bars, ...root.children] }, ...rest };
  }, (remedy) => {
    const { root, coverage } = fallback.scan(request);
    return { root: withRemedy(root, remedy), coverage };
  });
}

/** The menus of a Swing window, read while they are closed. */
export function swingMenuBar(request: WindowRequest): MenuEntry[] | undefined {
  return withBridge(request, (bridge) => closedMenus(rootOf(bridge)), () => undefined);
}

/** Swing and AWT windows, as the Java Access Bridge shows them. It runs in a reader that serves one program. */
export const javaSource: Source = {
  scan,

  focused: (request) =>
    withBridge(
      request,
      focusedComponent,
      () => undefined,
    ),

  inspect: ({ locator, time }) =>
    withBridge({ ...locator, time }, (bridge) => ({ ...locate(bridge, locator).element, children: [] })),

  search: ({ locator, time, ...what }) =>
    withBridge({ ...locator, time }, (bridge) => new Search(what).run(locate(bridge, locator), locator)),

  hit: ({ locator, time, points }) =>
    withBridge(
      { ...locator, time },
      (bridge) => hit(locateSame(bridge, locator, { withLayers: true }), points),
    ),

  perform: ({ locator, time, action }) =>
    withBridge({ ...locator, time }, (bridge) => {
      const found = locateSame(bridge, locator);
      noteActionOn(locator);
      if (action.kind === "focus") noteFocusRequest(locator);
      if (action.kind === "reveal") return reveal(found, () => locate(bridge, locator));
      // Unlike a person's input, the bridge gets through to a disabled control.
      if (found.element.disabled) {
        throw new DeskError("disabled", "The control is disabled. Call state to see why.");
      }
      return needed(perform(found, action) ?? null);
    }),

  readText: ({ locator, time, offset, limit }) =>
    withBridge({ ...locator, time }, (bridge) => {
      const { element: { password, cell }, component: { object, info }, part, isInside } = locate(
        bridge,
        locator,
      );
      if (!password && cell && part) {
        const words = textOf(part.table.content(cell)) ?? "";
        return { text: words.slice(offset, offset + limit), total: words.length };
      }
      const total = needed(
        info.hasText && !password && !part && !isInside ? bridge.textLength(object) : null,
      );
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
