import { ignoring } from "../../domain/errors.ts";
import { Reaction, TAKES_NO_INPUT } from "../../domain/jobs/reaction.ts";
import { isWhole, needsElements, type Scene, type Sought, viewsFor } from "../../domain/jobs/scene.ts";
import { LIMITS } from "../../domain/limits.ts";
import type { Snapshot } from "../../domain/tree/view.ts";
import { familyOf, ownerChain, type Window, withHandle } from "../../domain/windows/window.ts";
import { topmost, windowsNamed } from "../../domain/windows/window_match.ts";
import type { Where } from "../call.ts";
import type { Session } from "../session.ts";
import { currentWindow } from "../targeting/windows.ts";
import { readWindows } from "../tree_service.ts";
import { listWindows } from "../window_list.ts";

/** For so long after a step, what it read last stands for the present. */
const SCENE_HOLDS_MS = 100;

/** What to read. */
export interface SceneOptions {
  /** What will be looked for. Its windows are read, besides those of the program in use. */
  readonly sought?: readonly Sought[];
  /** Whether to read even if a step has only just done so. */
  readonly anew?: boolean;
  readonly signal: AbortSignal;
}

/** Follows a program through the steps of a job. Where it can, it uses what the steps have read themselves. */
export class ProgramWatch {
  /** The program's answer to the commands since the last value, if a step is going to ask for it. */
  reaction?: Reaction;
  /** What was seen last. */
  last?: Scene;
  /** Each hears of every scene. */
  readonly listeners: Set<(scene: Scene) => void> = new Set();
  /** Signs of work that the program has kept at rest, as a Save button stays disabled until the next edit. */
  readonly #lasting = new Set<string>();
  #lastAt = 0;
  #taken?: Snapshot;
  /** The main window that was last in use. */
  #home?: Window;

  /** Takes in what a step has read. */
  afterStep(session: Session): void {
    const { lastSnapshot } = session;
    if (!lastSnapshot || lastSnapshot === this.#taken) return void (this.#lastAt = 0);
    this.#take(this.#taken = lastSnapshot);
    const window = currentWindow(session, lastSnapshot.windows);
    if (window) this.#home = ownerChain(window, lastSnapshot.windows).at(-1);
  }

  /** The main window in use, or another of its program. Nothing if the program has gone, or none was used yet. */
  home(all: readonly Window[]): Window | undefined {
    const home = this.#home;
    if (!home) return undefined;
    return withHandle(all, home.handle) ??
      all.findLast(({ pid, kind, owner }) =>
        pid === home.pid && kind === "window" && home.kind === "window" && !owner
      );
  }

  isGone(all: readonly Window[]): boolean {
    return this.#home !== undefined && !this.home(all);
  }

  /** Forgets the program, once it is known to have gone. */
  forget(): void {
    this.#home = this.last = this.reaction = undefined;
  }

  /** How the program stands now. */
  async scene(session: Session, { sought = [], anew, signal }: SceneOptions): Promise<Scene> {
    const all = await listWindows(session);
    const windows = this.#windowsToRead(session, all, sought);
    const { last } = this;
    const isRead = ({ handle, kind, disabled }: Window): boolean =>
      kind === "popup" ||
      !!last?.views.some((view) =>
        view.window.handle === handle && view.window.disabled === disabled && isWhole(view)
      );
    const reuses = last && !anew && performance.now() - this.#lastAt < SCENE_HOLDS_MS &&
      windows.every(isRead);
    const snapshot = reuses
      ? {
        ...last,
        windows: all,
        views: last.views.filter(({ window }) => withHandle(windows, window.handle)),
      }
      : this.#taken = await readWindows(session, windows, { all, signal });
    const scene = { ...snapshot, longTexts: await longTexts(session, snapshot, { sought, signal }) };
    if (reuses) this.last = scene;
    else this.#take(scene);
    return scene;
  }

  /** Takes note that input follows, to `place` if it has one. `starts` is whether it asks something new of the program. */
  async mark(
    session: Session,
    { place, starts, ...options }: SceneOptions & { place?: Where; starts: boolean },
  ): Promise<void> {
    const all = await listWindows(session);
    const [window, rival] = place?.window === undefined
      ? [currentWindow(session, all) ?? (place && !this.#home ? topmost(all) : undefined)]
      : windowsNamed(place.window, all);
    if (window && !rival) this.#home = ownerChain(window, all).at(-1);
    const scene = await this.scene(session, options);
    if (starts || !this.reaction) this.reaction = new Reaction(scene);
    else this.reaction.renew(scene);
  }

  /** Whether the program is still at work on the last command. */
  isAtWork(scene: Scene): boolean {
    return !!this.reaction?.signsOfWork(scene).some((sign) => !this.#lasting.has(sign));
  }

  /** Takes the signs of work that are on show as how the program looks at rest, unless it takes no input. */
  acceptSigns(): void {
    const signs = this.last && this.reaction?.signsOfWork(this.last);
    for (const sign of signs ?? []) if (sign !== TAKES_NO_INPUT) this.#lasting.add(sign);
  }

  /** The dialogs of the program that have opened since the first command. */
  newDialogs(all: readonly Window[]): Window[] {
    const [home, origin] = [this.home(all), this.reaction?.origin];
    if (!home || !origin) return [];
    const family = familyOf(home, all);
    return all.filter((window) =>
      window.kind === "window" && window.title !== "" && !withHandle(origin.windows, window.handle) &&
      (family.includes(window) || (window.pid === home.pid && !!home.disabled))
    );
  }

  #take(scene: Scene): void {
    [this.last, this.#lastAt] = [scene, performance.now()];
    this.reaction?.observe(scene);
    for (const listener of this.listeners) listener(scene);
  }

  #windowsToRead(session: Session, all: readonly Window[], sought: readonly Sought[]): Window[] {
    const named = sought.flatMap((one) =>
      one.window && needsElements(one) ? windowsNamed(one.window, all) : []
    );
    const inUse = [this.home(all) ?? [], currentWindow(session, all) ?? [], this.newDialogs(all)].flat();
    const roots = [...inUse, ...named].flatMap((window) => ownerChain(window, all).slice(-1));
    return [...new Set(roots.flatMap((root) => familyOf(root, all)))];
  }
}

/** A snapshot keeps only the start of a log or a document, and a text may be sought further on. */
async function longTexts(
  { tree }: Session,
  snapshot: Snapshot,
  { sought = [], signal }: SceneOptions,
): Promise<Map<string, string>> {
  const views = new Set(
    sought.flatMap(({ window, text, until }) => text || until === "read" ? viewsFor(snapshot, window) : []),
  );
  const texts = new Map<string, string>();
  for (const { element, locator } of [...views].flatMap(({ nodes }) => nodes)) {
    const { id, role, value = "", password, children } = element;
    if (password || (value.length < LIMITS.shownText && (role !== "document" || children.length > 0))) {
      continue;
    }
    const page = await tree.readText(locator, { offset: 0, limit: LIMITS.text }, signal)
      .catch(ignoring("unsupported", "stale", "not_responding"));
    if (page) texts.set(id, page.text);
  }
  return texts;
}
