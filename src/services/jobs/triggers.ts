import {
  lacks,
  needsElements,
  newSightings,
  type Scene,
  type Sighting,
  sightings,
  type Sought,
} from "../../domain/jobs/scene.ts";
import { withHandle } from "../../domain/windows/window.ts";
import type { Session } from "../session.ts";
import { listWindows } from "../window_list.ts";
import type { ProgramWatch } from "./program_watch.ts";

/** An entry of `on` whose condition has come true, and the text and window that made it so. */
export interface Trigger {
  readonly index: number;
  readonly text?: string;
  readonly window?: number;
}

/** Tells when a condition of `on` comes true. A message that is left from the last record has not come. */
export class Triggers {
  readonly conditions: readonly Sought[];
  readonly #watch: ProgramWatch;
  /** What each has been seen to match, and has been dealt with. */
  #known: Sighting[][] = [];

  constructor(watch: ProgramWatch, conditions: readonly Sought[]) {
    this.#watch = watch;
    this.conditions = conditions;
  }

  /** Takes what is on show as old, but for dialogs, which are in the way however old. */
  async start(session: Session, { anew, signal }: { anew?: boolean; signal: AbortSignal }): Promise<void> {
    const scene = await this.#scene(session, { anew, signal });
    this.#known = this.conditions.map((sought) =>
      sightings(scene, sought).filter(({ window, node }) => node && !withHandle(scene.windows, window)?.owner)
    );
  }

  /** Forgets what has gone, so that it counts when it comes again. */
  readonly observe = (scene: Scene): void => {
    this.#known = this.conditions.map((sought, index) =>
      this.#known[index]?.filter((seen) => !lacks(scene, sought, [seen])) ?? []
    );
  };

  /** Whether {@link take} would find one in this scene. */
  isDue(scene: Scene): boolean {
    return this.conditions.some((_, index) => this.#fresh(scene, index).length > 0);
  }

  /** The first that has come true. It is not given again while it stays so. */
  async take(
    session: Session,
    options: { anew?: boolean; signal: AbortSignal },
  ): Promise<Trigger | undefined> {
    const scene = await this.#scene(session, options);
    this.observe(scene);
    for (const [index, sought] of this.conditions.entries()) {
      const [first] = this.#fresh(scene, index);
      if (!first) continue;
      this.#known[index] = sightings(scene, sought);
      return { index, text: textOf(first), window: first.window };
    }
  }

  /** Those that are true, and have been since before the record began. */
  standing(): Trigger[] {
    return this.#known.flatMap(([first], index) => first?.node ? [{ index, text: textOf(first) }] : []);
  }

  #fresh(scene: Scene, index: number): Sighting[] {
    return newSightings(sightings(scene, this.conditions[index] ?? {}), this.#known[index] ?? []);
  }

  async #scene(session: Session, options: { anew?: boolean; signal: AbortSignal }): Promise<Scene> {
    const sought = this.conditions;
    if (sought.some(needsElements)) return await this.#watch.scene(session, { ...options, sought });
    return { views: [], windows: await listWindows(session) };
  }
}

function textOf({ node }: Sighting): string | undefined {
  return node && (node.element.value || node.element.name);
}
