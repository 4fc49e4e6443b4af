/** Lets a person point at an element. */
import { formatChord } from "../../domain/input/keys.ts";
import { controlAround, nodeUnder } from "../../domain/teaching/controls.ts";
import { delay } from "../../domain/time.ts";
import { type Node, outwards, type Snapshot } from "../../domain/tree/view.ts";
import { familyOf, hostOf, type Window, withHandle } from "../../domain/windows/window.ts";
import type { Point } from "../../domain/geometry.ts";
import type { Session } from "../session.ts";
import { readWindows } from "../tree_service.ts";
import { listWindows } from "../window_list.ts";

const FOLLOW_EVERY_MS = 30;

/** How old a read can be and still serve for the outline. */
const FRESH_MS = 700;

/** An element that was pointed at, in the read that found it. */
export interface Picked {
  readonly node: Node;
  readonly window: Window;
  readonly snapshot: Snapshot;
}

/** Finds what lies under a point, reading its window no more often than it must. */
class Finder {
  readonly #session: Session;
  #last?: { readonly snapshot: Snapshot; readonly time: number };

  constructor(session: Session) {
    this.#session = session;
  }

  async at(
    point: Point,
    { since, signal }: { since: number; signal: AbortSignal },
  ): Promise<Picked | undefined> {
    const session = this.#session;
    const all = await listWindows(session);
    const window = withHandle(all, await session.windows.at(point));
    if (!window) return undefined;
    const isRead = this.#last?.snapshot.views.some((view) => view.window.handle === window.handle);
    if (!this.#last || !isRead || this.#last.time < since) {
      const snapshot = await readWindows(session, familyOf(hostOf(window, all), all), { all, signal });
      this.#last = { snapshot, time: performance.now() };
    }
    const { snapshot } = this.#last;
    const under = nodeUnder(snapshot, window.handle, point);
    const node = under && (controlAround(under) ?? outwards(under).find(({ depth }) => depth !== undefined));
    return node && { node, window, snapshot };
  }
}

/** Outlines what the pointer is on, and resolves to that when Ctrl is pressed there. */
export async function pickElement(
  session: Session,
  { signal, onReady }: { signal: AbortSignal; onReady(): void },
): Promise<Picked> {
  const { person, overlays } = session;
  const finder = new Finder(session);
  const presses: { point?: Point; time: number }[] = [];
  using outline = overlays.outline();
  using _listening = await person.listen((gesture) => {
    if (gesture.kind === "key" && formatChord(gesture.chord) === "ctrl") {
      presses.push({ point: person.pointer(), time: gesture.time });
    }
  });
  onReady();
  while (true) {
    const press = presses.shift();
    const point = press?.point ?? person.pointer();
    const found = point &&
      await finder.at(point, { since: press?.time ?? performance.now() - FRESH_MS, signal });
    if (press && found) return found;
    outline.show(found?.node.visible);
    await delay(FOLLOW_EVERY_MS, signal);
  }
}
