import { DeskError } from "../../domain/errors.ts";
import type { Surface } from "../../domain/ports/surface.ts";
import type { Browser } from "../../domain/ports/web.ts";
import type { Window } from "../../domain/windows/window.ts";
import type { BrowserOptions } from "./connect/endpoint.ts";
import type { Web } from "./web.ts";

export type { BrowserOptions };

/** The desktop and a browser's tabs as one surface. Disposing lets go of the browser, which keeps running. */
export interface Combined extends Disposable {
  readonly surface: Surface;
  readonly browser: Browser;
}

/** The protocol does not say which program a tab is in, or that it is the client. That program's window does. */
function ownedBy(tab: Window, windows: readonly Window[]): Window {
  const frame = windows.find(({ pid }) => pid === tab.pid && pid !== 0);
  return frame ? { ...tab, program: frame.program, client: frame.client } : tab;
}

/** Adds tabs to `desktop`. The protocol's code is loaded only once there is a browser to speak to. */
export function withBrowser(desktop: Surface, options: BrowserOptions): Combined {
  let web: Web | undefined;
  let loading: Promise<Web> | undefined;
  const load = (): Promise<Web> => loading ??= import("./web.ts").then((it) => web = it.createWeb(options));
  const at = (handle = 0): Surface => {
    if (handle >= 0) return desktop;
    if (web) return web.surface;
    throw new DeskError("not_found", "There is no such tab. Use browser open.");
  };
  if (options.url !== undefined) load();

  const surface: Surface = {
    windows: {
      list: async () => {
        const tabs = loading?.then(({ surface }) => surface.windows.list()) ?? [];
        const [own, pages] = await Promise.all([desktop.windows.list(), tabs]);
        return [...own, ...pages.map((tab) => ownedBy(tab, own))];
      },
      childrenOf: (frame) => at(frame.handle).windows.childrenOf?.(frame) ?? [],
      exitCodeOf: (pid) => desktop.windows.exitCodeOf?.(pid),
      monitors: () => desktop.windows.monitors(),
      at: (point, near) => at(near?.handle).windows.at(point, near),
      hasFocus: (window) => at(window.handle).windows.hasFocus(window),
      focus: (window) => at(window.handle).windows.focus(window),
      place: (window, placement) => at(window.handle).windows.place(window, placement),
      move: (window, bounds) => at(window.handle).windows.move(window, bounds),
      close: (window) => at(window.handle).windows.close(window),
      checkReachable: (window) => at(window?.handle).windows.checkReachable(window),
    },
    tree: {
      scan: (window, signal, scope) => at(window.handle).tree.scan(window, signal, scope),
      inspect: (locator, signal) => at(locator.window).tree.inspect(locator, signal),
      focused: (window, signal) => at(window.handle).tree.focused(window, signal),
      search: (root, what, signal) => at(root.window).tree.search(root, what, signal),
      hit: (locator, points, signal) => at(locator.window).tree.hit(locator, points, signal),
      perform: (locator, action, signal) => at(locator.window).tree.perform(locator, action, signal),
      readText: (locator, span, signal) => at(locator.window).tree.readText(locator, span, signal),
      readTable: (locator, span, signal) => at(locator.window).tree.readTable(locator, span, signal),
      tableElement: (table, place, signal) => at(table.window).tree.tableElement(table, place, signal),
      menuBar: (window, ...rest) => at(window.handle).tree.menuBar(window, ...rest),
    },
    input: {
      move: (window, point) => at(window.handle).input.move(window, point),
      click: (window, point, how) => at(window.handle).input.click(window, point, how),
      pressDelay: (window, point, button) => at(window.handle).input.pressDelay?.(window, point, button) ?? 0,
      drag: (window, path, how) => at(window.handle).input.drag(window, path, how),
      wheel: (window, point, notches) => at(window.handle).input.wheel(window, point, notches),
      checkChords: (window, chords) => at(window?.handle).input.checkChords(window, chords),
      press: (window, chord) => at(window?.handle).input.press(window, chord),
      type: (window, text) => at(window.handle).input.type(window, text),
      releaseAll: () => desktop.input.releaseAll(),
    },
    screen: { capture: (shot, signal) => at(shot.windows?.[0]?.handle).screen.capture(shot, signal) },
  };

  const browser: Browser = {
    checkAttached: async (signal) => {
      if (loading) return (await loading).browser.checkAttached(signal);
      throw new DeskError(
        "not_found",
        "No browser is attached. Use browser open, or start Deskhand with --cdp and a browser's address.",
      );
    },
    open: async (url, signal) => (await load()).browser.open(url, signal),
    goto: async (tab, url, signal) => (await load()).browser.goto(tab, url, signal),
    back: async (tab, signal) => (await load()).browser.back(tab, signal),
    evaluate: async (tab, script, signal) => (await load()).browser.evaluate(tab, script, signal),
    takeNews: () => web?.browser.takeNews() ?? [],
    troubleSince: (window, start) => window < 0 && web?.browser.troubleSince(window, start) || { errors: [] },
    holdRow: async (key, signal) => key.window < 0 ? await web?.browser.holdRow(key, signal) : undefined,
  };

  return { surface, browser, [Symbol.dispose]: () => web?.close() };
}
