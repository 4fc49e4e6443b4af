import { SetEvent } from "../../../../ffi/generated/kernel32.ts";
import { GetCursorPos } from "../../../../ffi/generated/user32.ts";
import { HOOK_ORDERS, HOOK_TIMES, type InputHooks, startInputHooks } from "../../../../ffi/input_hooks.ts";
import { DeskError } from "../../../domain/errors.ts";
import type { Point } from "../../../domain/geometry.ts";
import type { Gesture } from "../../../domain/input/gesture.ts";
import type { InputKind, Person, PersonWatch } from "../../../domain/ports/person.ts";
import { becomeDpiAware } from "../../system/dpi.ts";
import { createEvent } from "../../system/processes/signaled.ts";
import { gestureOf } from "./gestures.ts";

const ALL_KINDS: readonly InputKind[] = ["key", "button", "move", "modifier"];

function unwatchable(cause: string): DeskError {
  return new DeskError(
    "blocked",
    `Deskhand cannot tell when the person uses the keys or the mouse: ${cause}`,
  );
}

/**
 * The person's input, as low-level hooks see it. Nothing else tells it from injected input: `GetLastInputInfo`
 * counts both, and raw input names no device for a precision touchpad either.
 */
export class HookedPerson implements Person, Disposable {
  #hooks?: InputHooks;
  #watches = 0;
  #orders = 0;
  readonly #listeners = new Set<(gesture: Gesture) => void>();
  /** Those who wait for the hooks, by the number of their order. */
  readonly #waiting = new Map<number, PromiseWithResolvers<void>>();

  async watch(): Promise<PersonWatch> {
    const { times } = this.#hooks ??= this.#start();
    const start = performance.now();
    using watch = new DisposableStack();
    this.#watches++;
    watch.defer(() => void (--this.#watches === 0 && this.#order("unhook")));
    const hooked = Promise.withResolvers<void>();
    this.#waiting.set(this.#order(this.#listeners.size > 0 ? "report" : "hook"), hooked);
    await hooked.promise;
    return Object.assign(watch.move(), {
      lastInput(kinds = ALL_KINDS): number | undefined {
        const last = Math.max(...kinds.map((kind) => times[HOOK_TIMES[kind]] ?? 0));
        return last > start ? last : undefined;
      },
    });
  }

  async listen(listener: (gesture: Gesture) => void): Promise<Disposable> {
    using listening = new DisposableStack();
    this.#listeners.add(listener);
    listening.defer(() => this.#listeners.delete(listener));
    listening.use(await this.watch());
    return listening.move();
  }

  pointer(): Point | undefined {
    becomeDpiAware();
    return GetCursorPos();
  }

  [Symbol.dispose](): void {
    this.#order("quit");
    this.#hooks = undefined;
  }

  #start(): InputHooks {
    becomeDpiAware();
    const hooks = {
      changed: createEvent("automatic"),
      control: new Int32Array(new SharedArrayBuffer(2 * Int32Array.BYTES_PER_ELEMENT)),
      times: new Float64Array(new SharedArrayBuffer(ALL_KINDS.length * Float64Array.BYTES_PER_ELEMENT)),
    };
    startInputHooks(hooks, (news) => {
      if (news === "ended") return;
      if (news instanceof Error) {
        this.#hooks = undefined;
        this.#answer(this.#orders, unwatchable(news.message));
      } else if ("order" in news) {
        this.#answer(news.order, news.hooked ? undefined : unwatchable("Windows refused the hooks."));
      } else {
        const gesture = gestureOf(news);
        if (gesture) this.#listeners.forEach((listener) => listener(gesture));
      }
    });
    return hooks;
  }

  #order(what: keyof typeof HOOK_ORDERS): number {
    const order = ++this.#orders;
    if (!this.#hooks) return order;
    // The thread reads the number first, so it never gives a new number to an old order.
    Atomics.store(this.#hooks.control, 0, HOOK_ORDERS[what]);
    Atomics.store(this.#hooks.control, 1, order);
    SetEvent(this.#hooks.changed);
    return order;
  }

  /** Orders that come together get one answer, to the last of them. */
  #answer(last: number, failure?: DeskError): void {
    for (const [order, { resolve, reject }] of this.#waiting) {
      if (order > last) continue;
      this.#waiting.delete(order);
      if (failure) reject(failure);
      else resolve();
    }
  }
}
