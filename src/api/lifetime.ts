import { delay, unlessAborted } from "../domain/time.ts";
import { log } from "./log.ts";
import type { CallOptions, Result } from "./router.ts";
import { type Listing, type Toolbox, toolNamed } from "./toolbox.ts";

/** How long cancelled work gets to put back a borrowed clipboard or a field's old value: at least, and at most. */
const WIND_DOWN_MS = { least: 500, most: 1_500 };

/** Ctrl+C, Ctrl+Break and the closing of the console. */
const SIGNALS: readonly Deno.Signal[] = [
  "SIGINT",
  "SIGHUP",
  Deno.build.os === "windows" ? "SIGBREAK" : "SIGTERM",
];

/** A signal that aborts when the process is told to end, until the result is disposed of. */
export function onInterrupt(): Disposable & { readonly signal: AbortSignal } {
  const interrupted = new AbortController();
  const abort = (): void => interrupted.abort();
  for (const signal of SIGNALS) Deno.addSignalListener(signal, abort);
  return {
    signal: interrupted.signal,
    [Symbol.dispose]: () => SIGNALS.forEach((signal) => Deno.removeSignalListener(signal, abort)),
  };
}

/** A toolbox whose calls all end when the process is told to. Left to Deno, a signal would leave keys held. */
export class Lifetime implements Toolbox, AsyncDisposable {
  readonly tools: readonly Listing[];
  readonly instructions?: string;
  readonly #inner: Toolbox;
  readonly #running = new Set<AbortController>();
  readonly #end = Promise.withResolvers<void>();
  readonly #ending = new AbortController();
  /** Present once it has ended. */
  #woundDown?: Promise<unknown>;

  constructor(inner: Toolbox) {
    this.#inner = inner;
    this.tools = inner.tools;
    this.instructions = inner.instructions;
    for (const signal of SIGNALS) Deno.addSignalListener(signal, this.end);
  }

  /** Resolves on a signal, or on {@link end}. */
  get ended(): Promise<void> {
    return this.#end.promise;
  }

  /** Aborts when it ends. */
  get signal(): AbortSignal {
    return this.#ending.signal;
  }

  /** Whether it has ended. */
  get over(): boolean {
    return this.#woundDown !== undefined;
  }

  async call(name: string, args: unknown, options: CallOptions = {}): Promise<Result> {
    const start = performance.now();
    const stop = new AbortController();
    if (this.over) stop.abort();
    const signal = options.signal ? AbortSignal.any([options.signal, stop.signal]) : stop.signal;
    this.#running.add(stop);
    const result = await this.#inner.call(name, args, { ...options, signal });
    this.#running.delete(stop);
    const tool = toolNamed(name, this.tools)?.name ?? "an unknown tool";
    log.info(`${tool}: ${result.code ?? "ok"} in ${Math.round(performance.now() - start)} ms`);
    return result;
  }

  /** Cancels every call, and each that comes later. */
  readonly end = (): void => {
    this.#woundDown ??= this.#running.size === 0 ? Promise.resolve() : this.#windDown();
    for (const stop of this.#running) stop.abort();
    this.#ending.abort();
    this.#end.resolve();
  };

  async #windDown(): Promise<void> {
    const late = AbortSignal.timeout(WIND_DOWN_MS.most);
    const waits = Promise.all([delay(WIND_DOWN_MS.least, late), this.#inner.idle?.()]);
    await unlessAborted(waits, late).catch(() => {});
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.end();
    await this.#woundDown;
    for (const signal of SIGNALS) Deno.removeSignalListener(signal, this.end);
  }
}
