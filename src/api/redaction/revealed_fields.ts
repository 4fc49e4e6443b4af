import { DeskError, ignoring } from "../../domain/errors.ts";
import { hasArea, type Point, type Rect } from "../../domain/geometry.ts";
import { wrapsField } from "../../domain/input/text_fields.ts";
import type { Screen, Shot } from "../../domain/ports/screen.ts";
import type { Surface } from "../../domain/ports/surface.ts";
import type { Tree } from "../../domain/ports/tree.ts";
import { setNewest } from "../../domain/recent.ts";
import { isField, perceivedChildren } from "../../domain/tree/captions.ts";
import type { Element, Locator } from "../../domain/tree/element.ts";
import {
  isCalledPassword,
  isPasswordCaption,
  isSameField,
  type Sighting,
} from "../../domain/tree/password_signs.ts";
import type { Window } from "../../domain/windows/window.ts";
import { intercept } from "./intercept.ts";
import type { Destination } from "./secrets.ts";

/** Windows whose password fields are remembered, and fields in each. The oldest are forgotten first. */
const MOST_WINDOWS = 200;
const MOST_FIELDS = 50;

/** What is known of the password fields of one window, by id. */
interface Known {
  /** The fields that have hidden their text at some time. */
  readonly masked: Map<string, Sighting>;
  /** The fields that showed a password when they were last read, and where. */
  readonly revealed: Map<string, Rect>;
}

/** Hears a value that was dropped, with its process and the other texts of its window if it was found in a scan. */
type OnShown = (password: string, around?: Destination) => void;

/** A field that was found in a scan. */
interface Field {
  readonly element: Element;
  readonly sighting: Sighting;
  /** Whether it is part of a control such as a combo box, which no program shows in place of a password. */
  readonly isPart: boolean;
}

function isOneLineField({ role, cell, multiline }: Element): boolean {
  return role === "edit" && !cell && !multiline;
}

/** The names and values under `parent`, but for those of the field. */
function textsBeside(field: Element, parent: Element): string[] {
  if (parent === field) return [];
  return [parent.name, parent.value ?? "", ...parent.children.flatMap((child) => textsBeside(field, child))];
}

/** The fields under `parent`, outside tables. Unless `all` are wanted, only where something suggests a password. */
function fieldsUnder(parent: Element, scan: { origin: Point; all: boolean; page: string }): Field[] {
  const { children } = parent;
  const suggests = (child: Element): boolean =>
    child.role === "text" ? isPasswordCaption(child.name) : !!child.password || isCalledPassword(child);
  const inner = children.filter((child) => child.children.length > 0 && child.role !== "dataitem")
    .flatMap((child) =>
      fieldsUnder(child, child.role === "tabitem" ? { ...scan, page: scan.page + child.name } : scan)
    );
  if (!children.some(isOneLineField) || !(scan.all || children.some(suggests))) return inner;
  const named = new Map(perceivedChildren(parent, []).map(({ id, name }) => [id, name]));
  const texts = children.filter(({ role }) => role === "text");
  const [neighbours, first] = [texts.map(({ name }) => name).join("\n"), texts[0]?.bounds];
  // One switch can show a password and its repetition, so another password field tells the page only by its caption.
  const tellsPage = ({ id, password }: Element): boolean =>
    !password || texts.some(({ name }) => name !== "" && name === named.get(id));
  const companions = children.filter((child) => isField(child) && !child.offscreen && tellsPage(child))
    .map(({ id, password }) => ({ id, name: named.get(id) ?? "", password }));
  const own = children.filter(isOneLineField).map((element): Field => {
    const { id, automationId, bounds } = element;
    const from = ({ x, y }: Point): Rect => ({ ...bounds, x: bounds.x - x, y: bounds.y - y });
    const sighting = {
      id,
      name: named.get(id) ?? element.name,
      automationId,
      place: from(scan.origin),
      neighbours,
      offset: first && hasArea(first) ? from(first) : undefined,
      page: scan.page,
      companions,
    };
    return { element, sighting, isPart: wrapsField(parent) };
  });
  return [...own, ...inner];
}

/** Keeps a password field one while it shows its text: its value is dropped, and pictures have it painted over. */
export class RevealedFields {
  /** The ports to give the services. */
  readonly tree: Tree;
  readonly screen: Screen;
  readonly #surface: Surface;
  readonly #onShown: OnShown;
  readonly #windows = new Map<number, Known>();

  /** `onShown` hears each value that is dropped, since the program may show it elsewhere too. */
  constructor(surface: Surface, onShown: OnShown) {
    const { tree, screen } = this.#surface = surface;
    this.#onShown = onShown;
    this.tree = intercept(tree, {
      scan: async (window, ...rest) => {
        const scan = await tree.scan(window, ...rest);
        this.#markAll(window, scan.root);
        return scan;
      },
      inspect: async (locator, signal) => this.#markOne(await tree.inspect(locator, signal), locator),
      focused: async (...args) => {
        const found = await tree.focused(...args);
        if (found) this.#markOne(found.element, found.locator);
        return found;
      },
      search: async (...args) => {
        const findings = await tree.search(...args);
        for (const { element, locator } of findings.matches) this.#markOne(element, locator);
        return findings;
      },
      readText: async (locator, ...rest) => {
        if (!this.#windows.get(locator.window)?.revealed.has(locator.id)) {
          return await tree.readText(locator, ...rest);
        }
        throw new DeskError("unsupported", "A password is never read. Set it anew if need be.");
      },
    });
    this.screen = {
      capture: async (shot, signal) =>
        await screen.capture({ ...shot, passwords: await this.#placesIn(shot, signal) }, signal),
    };
  }

  #knownIn(window: number): Known {
    const known = this.#windows.get(window) ?? { masked: new Map(), revealed: new Map() };
    return setNewest(this.#windows, window, known, MOST_WINDOWS);
  }

  #markAll({ handle, pid }: Window, root: Element): void {
    const known = this.#windows.get(handle);
    const fields = fieldsUnder(root, { origin: root.bounds, all: !!known, page: "" });
    const masked = fields.filter(({ element }) => element.password && !element.revealed);
    for (const { element, sighting } of masked) {
      const { masked: seen, revealed } = this.#knownIn(handle);
      revealed.delete(element.id);
      // A field that has given way to its twin has no place, and the twin is known by the place that it had.
      if (!element.offscreen || !seen.has(element.id)) setNewest(seen, element.id, sighting, MOST_FIELDS);
    }
    const onShow = new Set(masked.flatMap(({ element }) => element.offscreen ? [] : element.id));
    const gone = [...this.#windows.get(handle)?.masked.values() ?? []].filter(({ id }) => !onShow.has(id));
    for (const field of fields) {
      const { element, sighting, isPart } = field;
      if (masked.includes(field)) continue;
      const isPassword = element.revealed || isCalledPassword(sighting) ||
        (!isPart && gone.some((was) => isSameField(was, sighting)));
      if (isPassword) this.#mark(element, handle, { pid, texts: textsBeside(element, root) });
      else known?.revealed.delete(element.id);
    }
  }

  /** An element that was read by itself, without its caption and its neighbours. */
  #markOne(element: Element, locator: Locator): Element {
    if ((element.password && !element.revealed) || !isOneLineField(element)) return element;
    const known = this.#windows.get(locator.window);
    const isPassword = element.revealed || known?.revealed.has(element.id) || isCalledPassword(element) ||
      known?.masked.values().some((was) =>
        (was.id === element.id || was.automationId === (element.automationId || null)) &&
        isSameField(was, element)
      );
    if (isPassword) this.#mark(element, locator.window);
    return element;
  }

  #mark(element: Element, window: number, around?: Destination): void {
    const { name, value } = element;
    // An empty field can show its caption as a cue.
    if (value && value !== name && !isPasswordCaption(value)) this.#onShown(value, around);
    delete element.value;
    element.password = element.revealed = true;
    element.children = element.children.filter(({ role }) => role === "button");
    setNewest(this.#knownIn(window).revealed, element.id, element.bounds, MOST_FIELDS);
  }

  /** Where the picture would show a password now. A field may have been switched since it was last read. */
  async #placesIn({ windows }: Shot, signal: AbortSignal): Promise<Rect[]> {
    if (this.#windows.size === 0) return [];
    const pictured = windows ?? (await this.#surface.windows.list()).filter(({ kind }) => kind !== "tab");
    const places: Rect[] = [];
    for (const window of pictured) {
      const known = this.#windows.get(window.handle);
      if (!known || window.placement === "minimized") continue;
      const scan = !window.hung && await this.tree.scan(window, signal).catch(
        ignoring("stale", "not_responding", "failed", "unsupported", "blocked", "elevated"),
      );
      const shown = (element: Element): Rect[] =>
        element.revealed && !element.offscreen ? [element.bounds] : element.children.flatMap(shown);
      places.push(...scan ? shown(scan.root) : known.revealed.values());
    }
    return places;
  }
}
