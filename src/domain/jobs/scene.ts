/** What a program shows at one moment, and what a job looks for in it. */
import { hasArea } from "../geometry.ts";
import { pick } from "../selectors/matching.ts";
import { parseTarget } from "../selectors/selector.ts";
import { type Node, type Snapshot, subtree, type View } from "../tree/view.ts";
import { familyOf, withHandle } from "../windows/window.ts";
import { windowsNamed } from "../windows/window_match.ts";

/** A snapshot, with the whole text of the elements whose value it cuts short, by their ids. */
export interface Scene extends Snapshot {
  readonly longTexts?: ReadonlyMap<string, string>;
}

/** What is looked for, in the words of the `wait` tool. With `until` as `read`, it is whatever the target holds. */
export interface Sought {
  readonly window?: string;
  readonly target?: string;
  readonly text?: string;
  readonly until?: "visible" | "gone" | "enabled" | "focused" | "read";
}

/** One place where it is so. Two sightings with the same `text` show the same thing. */
export interface Sighting {
  readonly text: string;
  readonly window?: number;
  readonly node?: Node;
}

const TIME_OF_DAY = /(?<![\d.:])\d\d?(?::\d\d(?::\d\d)?|\.\d\d\.\d\d)(?![\d:]|\.\d)/g;

/** An element's text without any time of day, unless it is a field. A clock that ticks is no answer to anything. */
export function withoutClock({ element: { role } }: Node, text: string): string {
  return role === "edit" || role === "document" ? text : text.replace(TIME_OF_DAY, "");
}

function fold(text: string): string {
  return text.normalize().replace(/\s+/g, " ").toLowerCase();
}

/** Whether it takes more than the list of windows to tell. */
export function needsElements({ target, text, until }: Sought): boolean {
  return target !== undefined || text !== undefined || until === "read";
}

/** Whether all that the window shows is in the view. */
export function isWhole({ partial, nodes }: View): boolean {
  return !partial && nodes.length > 0 && !nodes.some(({ element }) => element.unread);
}

/** The views of the named window and its dialogs, or all of them. */
export function viewsFor({ views, windows }: Snapshot, name: string | undefined): View[] {
  const family = name === undefined
    ? windows
    : windowsNamed(name, windows).flatMap((one) => familyOf(one, windows));
  return views.filter(({ window }) => withHandle(family, window.handle));
}

/** The elements on show that a selector means. */
export function picked(views: readonly View[], target: string): Node[] {
  const selector = parseTarget(target);
  return typeof selector === "number" ? [] : pick(selector, views);
}

function ownText({ element }: Node, { longTexts }: Scene): string {
  const { id, name, value, lines = [], toggle, range, password } = element;
  if (password) return name;
  return [name, longTexts?.get(id) ?? value, toggle, range?.value, ...lines].filter((part) =>
    part !== undefined
  )
    .join("\n");
}

function shownUnder(root: Node): Node[] {
  return subtree(root).filter((node) => hasArea(node.visible));
}

function windowSightings({ windows }: Scene, { window: name = "", until }: Sought): Sighting[] {
  return windowsNamed(name, windows)
    .filter(({ disabled, focused }) => until === "enabled" ? !disabled : until !== "focused" || focused)
    .map(({ handle }) => ({ text: `${handle}`, window: handle }));
}

function elementSightings(scene: Scene, { window, target, text, until }: Sought): Sighting[] {
  const views = viewsFor(scene, window);
  const roots = target === undefined
    ? views.flatMap(({ nodes }) => nodes.slice(0, 1))
    : picked(views, target);
  const nodes = text === undefined
    ? roots
    : roots.flatMap(shownUnder).filter((node) => fold(ownText(node, scene)).includes(fold(text)));
  const meets = (node: Node): boolean =>
    until === "enabled"
      ? !node.element.disabled
      : until !== "focused" || subtree(node).some(({ element }) => element.focused);
  return nodes.filter(meets).map((node) => ({
    text: (text === undefined ? shownUnder(node) : [node]).map((inner) =>
      withoutClock(inner, ownText(inner, scene))
    ).join("\n"),
    window: node.locator.window,
    node,
  }));
}

/** Where the scene shows what is sought. */
export function sightings(scene: Scene, sought: Sought): Sighting[] {
  const found = needsElements(sought) ? elementSightings(scene, sought) : windowSightings(scene, sought);
  if (sought.until !== "gone") return found;
  const isSure = !needsElements(sought) || viewsFor(scene, sought.window).every(isWhole);
  return found.length === 0 && isSure ? [{ text: "" }] : [];
}

/** Those of `now` that were not among `before`. A text that shows once more than it did is new. */
export function newSightings(now: readonly Sighting[], before: readonly Sighting[]): Sighting[] {
  const old = Map.groupBy(before, ({ text }) => text);
  return now.filter(({ text }) => !old.get(text)?.pop());
}

/** Whether the scene proves that none of these sightings is on show: their windows were read whole, or have closed. */
export function lacks(scene: Scene, sought: Sought, seen: readonly Sighting[]): boolean {
  const isKnown = ({ window, node }: Sighting): boolean =>
    !node || !withHandle(scene.windows, window) ||
    scene.views.some((view) => view.window.handle === window && isWhole(view));
  const texts = new Set(seen.map(({ text }) => text));
  return seen.every(isKnown) && !sightings(scene, sought).some(({ text }) => texts.has(text));
}
