/** A machine made of plain data, for testing what lies above the ports on any system. */
import { setImmediate as tick } from "node:timers/promises";
import type { Element, Located, Locator } from "../../src/domain/tree/element.ts";
import { locatorOf } from "../../src/domain/tree/element.ts";
import { DeskError } from "../../src/domain/errors.ts";
import { contains, type Point } from "../../src/domain/geometry.ts";
import { formatChord } from "../../src/domain/input/keys.ts";
import type { Machine } from "../../src/domain/ports/machine.ts";
import type { Tree } from "../../src/domain/ports/tree.ts";
import { matches } from "../../src/domain/selectors/query.ts";
import type { Window } from "../../src/domain/windows/window.ts";
import { FakeOverlays, FakePerson } from "./fake_person.ts";

/** A window with its elements. Tests can change both at any time. */
export interface FakeWindow {
  window: Window;
  root: Element;
}

/** Something that reached a port: `kind` is the method, such as `click`, `type`, `perform` or `shell`. */
export type FakeEvent = { kind: string } & Record<string, unknown>;

/** A {@link Machine} whose ports can be replaced or wrapped, method by method. */
export interface FakeMachine extends Machine {
  /** Topmost first. */
  readonly windows: FakeWindow[];
  readonly events: FakeEvent[];
  readonly person: FakePerson;
  readonly overlays: FakeOverlays;
  /** The element with this name, in any window. */
  element(name: string): Element;
}

const PIXEL = Uint8Array.fromBase64(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg==",
);

/** A 400x400 window, further right the higher its handle, with its controls in a column. */
export function fakeWindow(
  window: Partial<Window> & Pick<Window, "handle" | "title" | "program">,
  controls: (Partial<Element> & Pick<Element, "role" | "name">)[],
): FakeWindow {
  const bounds = window.bounds ?? { x: (window.handle - 1) * 400, y: 0, width: 400, height: 400 };
  const children = controls.map((control, at): Element => ({
    source: "uia",
    id: `${window.handle}.${at}`,
    bounds: { x: bounds.x + 10, y: bounds.y + 10 + at * 30, width: 100, height: 20 },
    children: [],
    ...control,
  }));
  const plain = { kind: "window", className: "Fake", placement: "normal", focused: false } as const;
  return {
    window: { ...plain, pid: window.handle, bounds, ...window },
    root: { source: "uia", id: `${window.handle}`, role: "window", name: window.title, bounds, children },
  };
}

/** "Shop" of shop.exe, in front, and "Vault" of vault.exe. */
export function sampleWindows(): FakeWindow[] {
  return [
    fakeWindow({ handle: 1, title: "Shop", program: "shop.exe", focused: true }, [
      { role: "edit", name: "City", value: "", abilities: ["value"] },
      { role: "edit", name: "PIN", password: true, abilities: ["value"] },
      { role: "checkbox", name: "Gift wrap", toggle: "unchecked" },
      { role: "button", name: "Save", abilities: ["invoke"] },
      { role: "text", name: "Arrives in 3 days" },
      { role: "list", name: "Products", scroll: { vertical: { position: 0, view: 10 } } },
    ]),
    fakeWindow({ handle: 2, title: "Vault", program: "vault.exe" }, [
      { role: "button", name: "Unlock", abilities: ["invoke"] },
    ]),
  ];
}

function walk(element: Element, parent: Locator | number): Located[] {
  const locator = locatorOf(element, parent);
  return [{ element, locator }, ...element.children.flatMap((child) => walk(child, locator))];
}

/** Clicks focus and toggle, typing fills the focused field, and the shell echoes its command. */
export function fakeMachine(windows: FakeWindow[] = sampleWindows()): FakeMachine {
  const events: FakeEvent[] = [];
  let clipboard: { text?: string; files?: readonly string[] } = {};
  const secrets = new Map();
  const keyOf = ({ name, app }) => `${name}@${app}`.toLowerCase();
  let selected: Element | undefined;
  // Yields, as a real port does, so that calls which are not kept apart do interleave.
  const note = async (kind: string, details: object = {}): Promise<void> => {
    events.push({ kind, ...details });
    await tick();
  };
  const all = (handle?: number): Located[] =>
    windows.filter(({ window }) => (handle ?? window.handle) === window.handle)
      .flatMap(({ window, root }) => walk(root, window.handle));
  const find = (locator: Locator): Element => {
    const found = all(locator.window).find(({ element }) => element.id === locator.id);
    if (!found) throw new DeskError("stale", "The element is gone. Call state.");
    return found.element;
  };
  const under = (window: Window, point: Point): Element | undefined =>
    all(window.handle).findLast(({ element }) => contains(element.bounds, point))?.element;
  const focus = (wanted?: Element): void =>
    all().forEach(({ element }) => element.focused = element === wanted);
  const toggle = (element?: Element): void => {
    if (element?.toggle) element.toggle = element.toggle === "checked" ? "unchecked" : "checked";
  };
  const change = (handle: number, changes: Partial<Window>): void =>
    windows.filter(({ window }) => window.handle === handle)
      .forEach((entry) => entry.window = { ...entry.window, ...changes });
  const later = <T>(give: () => T): Promise<T> => Promise.try(() => structuredClone(give()));
  const unsupported = (): Promise<never> =>
    Promise.reject(new DeskError("unsupported", "The fake machine cannot do that."));

  const tree: Tree = {
    scan: ({ handle }) => later(() => ({ root: all(handle)[0].element, coverage: "whole" })),
    inspect: (locator) => later(() => ({ ...find(locator), children: [] })),
    focused: ({ handle }) => later(() => all(handle).find(({ element }) => element.focused)),
    search: (root, { query, limit }) =>
      later(() => ({
        matches: walk(find(root), root.parent ?? root.window).slice(1)
          .filter(({ element }) => matches(query)(element)).slice(0, limit)
          .map(({ element, locator }) => ({ element: { ...element, children: [] }, locator })),
        coverage: "whole",
      })),
    hit: (_locator, [point]) => later(() => ({ point })),
    async perform(locator, action) {
      const element = find(locator);
      await note("perform", { on: element.name, action });
      if (action.kind === "toggle") toggle(element);
      if (action.kind === "focus") focus(element);
      if (action.kind === "setValue" && !element.password) element.value = action.value;
      if (action.kind === "scroll" && element.scroll?.vertical) {
        element.scroll.vertical.position += action.pages * 10;
      }
      selected = action.kind === "selectAll" ? element : undefined;
      return "done";
    },
    readText: (locator, { offset, limit }) =>
      later(() => {
        const text = find(locator).value ?? "";
        return { text: text.slice(offset, offset + limit), total: text.length };
      }),
    readTable: unsupported,
    tableElement: unsupported,
    menuBar: () => later(() => undefined),
  };
  return {
    windows,
    events,
    element: (name) => all().filter(({ element }) => element.name === name)[0].element,
    surface: {
      tree,
      windows: {
        list: () => later(() => windows.map(({ window }) => window)),
        monitors: () => [{ bounds: { x: 0, y: 0, width: 1920, height: 1080 }, primary: true }],
        at: (point) =>
          later(() => windows.find(({ window }) => contains(window.bounds, point))?.window.handle),
        hasFocus: ({ handle }) =>
          later(() => windows.some(({ window }) => window.handle === handle && window.focused)),
        focus: ({ handle }) =>
          later(() => {
            windows.forEach(({ window }) => change(window.handle, { focused: window.handle === handle }));
            windows.sort((a, b) => Number(b.window.focused) - Number(a.window.focused));
            return true;
          }),
        place: ({ handle }, placement) => later(() => change(handle, { placement })),
        move: ({ handle }, bounds) => later(() => change(handle, { bounds })),
        close: ({ handle }) =>
          later(() => void windows.splice(windows.findIndex(({ window }) => window.handle === handle), 1)),
        checkReachable() {},
      },
      input: {
        move: ({ title }, point) => note("move", { window: title, ...point }),
        async click(window, point, { button, count }) {
          const element = under(window, point);
          await note("click", { window: window.title, on: element?.name, ...point, button, count });
          focus(element);
          toggle(element);
        },
        drag: ({ title }, path) => note("drag", { window: title, path }),
        wheel: ({ title }, point, notches) => note("wheel", { window: title, ...point, notches }),
        checkChords() {},
        press: (window, chord) => note("press", { window: window?.title, keys: formatChord(chord) }),
        async type({ handle, title }, text) {
          const field = all(handle).find(({ element }) => element.focused)?.element;
          await note("type", { window: title, on: field?.name, text });
          if (field?.value !== undefined) field.value = (field === selected ? "" : field.value) + text;
          selected = undefined;
        },
        releaseAll() {},
      },
      screen: {
        capture: (shot) =>
          note("capture", { shot }).then(() => ({ data: PIXEL, mimeType: "image/png", width: 1, height: 1 })),
      },
    },
    pixels: {
      tiles: (area) => later(() => ({ area, hashes: [] })),
      reds: (area) => later(() => ({ area, mask: new Uint8Array() })),
    },
    apps: {
      find: (name) => later(() => ({ name, kind: "program", target: `${name}.exe`, program: `${name}.exe` })),
      async start({ name, target }, args) {
        await note("start", { name, args });
        const handle = Math.max(0, ...windows.map(({ window }) => window.handle)) + 1;
        windows.unshift(
          fakeWindow({ handle, title: name, program: target }, [{ role: "button", name: "OK" }]),
        );
        return handle;
      },
      isProfileFixed: () => false,
      follow: (pid) => () => windows.some(({ window }) => window.pid === pid) ? [pid] : [],
    },
    clipboard: {
      get: () => later(() => clipboard),
      set: (contents) => note("clipboard", clipboard = contents),
      privateText: () => later(() => undefined),
      borrow: () => later(() => undefined),
    },
    files: { vacant: (path) => later(() => path), create: (path, text) => note("file", { path, text }) },
    secretStore: {
      list: () => [...secrets.values()],
      save: (secret) => void secrets.set(keyOf(secret), secret),
      remove: (key) => void secrets.delete(keyOf(key)),
    },
    shell: {
      run: ({ command }) =>
        note("shell", { command }).then(() => ({ output: command, errors: "", exitCode: 0 })),
    },
    browser: {
      checkAttached: unsupported,
      open: unsupported,
      goto: unsupported,
      back: unsupported,
      evaluate: unsupported,
      takeNews: () => [],
      troubleSince: () => ({ errors: [] }),
      holdRow: () => Promise.resolve(undefined),
    },
    scraper: { fetch: (url) => note("scrape", { url }).then(() => ({ url, markdown: `# Page at ${url}` })) },
    person: new FakePerson(),
    overlays: new FakeOverlays(),
    interlock: { acquire: () => Promise.resolve(new DisposableStack()), paused: () => false },
    warm() {},
    [Symbol.dispose]: () => void events.push({ kind: "dispose" }),
  };
}
