import { type Change, changesBetween, substance } from "../changes/changes.ts";
import { roles } from "../tree/roles.ts";
import { type Node, rowsOf, type View } from "../tree/view.ts";
import { blockerOf, withHandle } from "../windows/window.ts";
import {
  lacks,
  newSightings,
  type Scene,
  type Sighting,
  sightings,
  type Sought,
  withoutClock,
} from "./scene.ts";

/** Scenes that are kept to tell whether a text has gone and come again. */
const MOST_SCENES = 20;

/** What changes with any input, or with none. */
const INCIDENTAL = roles("progressbar", "tooltip", "menuitem", "scrollbar");

/** How programs in any language end a message about work that goes on. */
const ONGOING = /(…|\.\.\.)\s*$/;

const MESSAGES = roles("text", "statusbar");

/** The sign of work of a window that is frozen, or disabled with no dialog. */
export const TAKES_NO_INPUT = "takes no input";

function isTelling(change: Change): boolean {
  if (!("node" in change) || change.kind === "moved" || INCIDENTAL.has(change.node.element.role)) {
    return false;
  }
  return change.kind !== "changed" ||
    withoutClock(change.was, substance(change.was)) !== withoutClock(change.node, substance(change.node));
}

/** What differs in the windows that both scenes have read, apart from the focus, menus and clocks. */
export function tellingChanges(before: Scene, now: Scene): Change[] {
  const views = now.views.filter(({ window, nodes }) => window.kind !== "popup" && nodes.length > 0);
  return changesBetween({ ...before, views: before.views.filter(({ nodes }) => nodes.length > 0) }, {
    ...now,
    views,
  })
    .filter(isTelling);
}

function wordsOf({ element }: Node): string {
  return MESSAGES.has(element.role) ? (element.name || element.value || "").trim() : "";
}

/** Whether a dialog asks or tells something, as opposed to one that shows progress and goes by itself. */
export function awaitsPerson(view: View): boolean {
  const rows = rowsOf(view);
  return rows.length > 0 &&
    !rows.some((node) => node.element.role === "progressbar" || ONGOING.test(wordsOf(node)));
}

/** The texts that are new in a window that both scenes have read, and the complaints about its fields. */
export function newWords(before: Scene, now: Scene): string[] {
  const nodes = tellingChanges(before, now).flatMap((change) => {
    if (change.kind === "added") return [change.node];
    return change.kind === "changed" && wordsOf(change.was) !== wordsOf(change.node) ? [change.node] : [];
  });
  const inTable = (node?: Node): boolean =>
    !!node && (!!node.element.rows || !!node.element.cell || inTable(node.parent));
  return [...complaints(before, now), ...nodes.filter((node) => !inTable(node)).map(wordsOf)].filter(Boolean);
}

/** What the program says of the fields that it has marked as wrong since `before`, where they hold something. */
export function complaints(before: Scene, now: Scene): string[] {
  const nodesOf = ({ views }: Scene): Node[] => views.flatMap(({ nodes }) => nodes);
  const known = new Map(nodesOf(before).map(({ element }) => [element.id, element]));
  return nodesOf(now).flatMap(({ element: { id, name, value, invalid } }) => {
    const was = known.get(id);
    // A form that has been emptied for the next record marks its required fields.
    return invalid && was && !was.invalid && was.value === value
      ? [invalid.text || `${name} is marked as invalid.`]
      : [];
  });
}

/** How a program has answered a command, and those that went with it, as far as it has been watched. */
export class Reaction {
  /** How things stood before the first command. */
  readonly origin: Scene;
  /** When the last command was given, by `performance.now()`. */
  since: number = performance.now();
  /** Whether the program has shown anything since then, and whether it was seen to be at work. */
  reacted = false;
  worked = false;
  /** How things stood before the last command. */
  before: Scene;
  readonly #scenes: Scene[] = [];

  constructor(origin: Scene) {
    this.origin = this.before = origin;
  }

  /** Takes note that another command follows, such as the answer to a question. */
  renew(before: Scene): void {
    [this.before, this.since, this.reacted] = [before, performance.now(), false];
  }

  observe(now: Scene): void {
    // A dialog that has come and been answered is not the program's doing any longer.
    const closed = this.origin.views.some(({ window: { handle, kind } }) =>
      kind === "window" && withHandle(this.before.windows, handle) && !withHandle(now.windows, handle)
    );
    this.reacted ||= closed || tellingChanges(this.before, now).length > 0;
    this.worked ||= this.signsOfWork(now).length > 0;
    const last = this.#scenes.at(-1);
    const differs = !last || last.windows.length !== now.windows.length ||
      tellingChanges(last, now).length > 0;
    if (differs && this.#scenes.push(now) > MOST_SCENES) this.#scenes.splice(1, 1);
  }

  /** What shows that the program is still at work, each under a name that lasts from record to record. */
  signsOfWork(now: Scene): string[] {
    return now.views.flatMap((view) => {
      const { window } = view;
      const was = this.origin.views.find((other) => other.window.handle === window.handle);
      if (window.hung || (view.partial && view.nodes.length === 0)) return [TAKES_NO_INPUT];
      if (window.disabled) {
        return blockerOf(window, now.windows) || was?.window.disabled ? [] : [TAKES_NO_INPUT];
      }
      if (!was) return [];
      const before = new Map(rowsOf(was).map((node) => [node.element.id, node]));
      return rowsOf(view).flatMap((node) => {
        const { id, role, name, automationId, disabled } = node.element;
        const old = before.get(id);
        const isSign = (disabled && old && !old.element.disabled) || (role === "progressbar" && !old) ||
          (ONGOING.test(wordsOf(node)) && (!old || wordsOf(old) !== wordsOf(node)));
        return isSign ? [`${role} ${automationId || name}`] : [];
      });
    });
  }

  /** Where the scene shows what is sought, apart from what has stood there ever since the first command. */
  fresh(now: Scene, sought: Sought): Sighting[] {
    const [found, stood] = [sightings(now, sought), sightings(this.origin, sought)];
    const fresh = newSightings(found, stood);
    if (fresh.length > 0 || found.length === 0) return fresh;
    return this.#scenes.some((scene) => lacks(scene, sought, found)) ? found : [];
  }
}
