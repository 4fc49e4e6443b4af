/** The person at a fake machine, and what it draws for them. */
import type { Point, Rect } from "../../src/domain/geometry.ts";
import type { Gesture } from "../../src/domain/input/gesture.ts";
import type { Outline, Overlays, Strip } from "../../src/domain/ports/overlays.ts";
import type { InputKind, Person, PersonWatch } from "../../src/domain/ports/person.ts";

/** Does nothing until a test calls `use`. */
export class FakePerson implements Person {
  /** For each watch that is open, when it last saw each kind of input. */
  readonly watches = new Set<Map<InputKind, number>>();
  /** A test calls these to make a gesture. */
  readonly listeners = new Set<(gesture: Gesture) => void>();
  position?: Point;

  /** Gives input now, or at a time by `performance.now()`. */
  use(kind: InputKind = "move", time = performance.now()): void {
    for (const seen of this.watches) seen.set(kind, time);
  }

  listen(listener: (gesture: Gesture) => void): Promise<Disposable> {
    this.listeners.add(listener);
    return Promise.resolve({ [Symbol.dispose]: () => void this.listeners.delete(listener) });
  }

  pointer(): Point | undefined {
    return this.position;
  }

  watch(): Promise<PersonWatch> {
    const seen = new Map<InputKind, number>();
    this.watches.add(seen);
    return Promise.resolve({
      lastInput(kinds = [...seen.keys()]) {
        const times = kinds.flatMap((kind) => seen.get(kind) ?? []);
        return times.length > 0 ? Math.max(...times) : undefined;
      },
      [Symbol.dispose]: () => void this.watches.delete(seen),
    });
  }
}

/** Keeps all that was shown. */
export class FakeOverlays implements Overlays {
  readonly texts: string[] = [];
  readonly outlines: (Rect | undefined)[] = [];
  /** How many have not been disposed of. */
  open = 0;

  strip(): Strip {
    this.open++;
    return { show: (text) => void this.texts.push(text), [Symbol.dispose]: () => void this.open-- };
  }

  outline(): Outline {
    this.open++;
    return { show: (bounds) => void this.outlines.push(bounds), [Symbol.dispose]: () => void this.open-- };
  }
}
