import { DeskError } from "../../../domain/errors.ts";
import { Call, type CallOptions } from "./call.ts";
import type { Progress } from "./frames.ts";
import type { Handlers, Reader } from "./reader.ts";
import { ReaderProcess } from "./reader_process.ts";

/** The most readers that run at once. */
export const MOST_READERS = 4;

/** Milliseconds that a call waits behind another before a new reader is started: about what a start costs. */
export const QUEUE_WAIT_MS = 200;

/** Milliseconds that a reader has to start in. A first start compiles the source, under a virus scanner. */
export const START_LIMIT = 30_000;

/** Milliseconds that a reader gets, past its own time, to answer with what it has. */
export const MARGIN = 350;

type Timer = ReturnType<typeof setTimeout>;

interface Member {
  readonly reader: Reader;
  /** A reader is `aside` when it has been busy for longer than {@link QUEUE_WAIT_MS}. */
  state: "starting" | "idle" | "busy" | "aside";
  call?: Call;
  timer?: Timer;
}

/**
 * Runs calls that may block in reader processes. One reader serves them all, so that its caches are hit, until it
 * is stuck: then another takes over, and the first is killed at its call's deadline.
 *
 * A call's clock measures the program's silence. It runs while the call is with a reader, or waits behind a read of
 * the same window, and at no other time.
 */
export class ReaderPool<H extends Handlers> implements Disposable {
  readonly #start: () => Reader;
  #members: Member[] = [];
  #queue: Call[] = [];
  /** Each call that is queued or running, with its clocks and its listener for an abort. */
  readonly #open = new Map<Call, { timer?: Timer; limit?: Timer; abort(): void }>();
  #disposed = false;

  /** `entry` is the main module's URL, or a function that starts a reader. */
  constructor(entry: string | URL | (() => Reader)) {
    this.#start = typeof entry === "function" ? entry : () => new ReaderProcess(entry);
  }

  /** Starts a reader ahead of the first call. A failure is left for that call to report. */
  warm(): void {
    if (this.#members.length === 0 && !this.#disposed) this.#add();
  }

  /** Calls a handler. An aborted call rejects at once, and its reader is left to finish or to meet the deadline. */
  call<Name extends keyof H & string>(
    name: Name,
    args: Parameters<H[Name]>[0],
    options: CallOptions,
  ): Promise<ReturnType<H[Name]>> {
    const { signal } = options;
    if (signal?.aborted) return Promise.reject(signal.reason);
    if (this.#disposed) return Promise.reject(closing());
    const call = new Call<ReturnType<H[Name]>>({ name, args }, options);
    const abort = (): void => {
      call.fail(signal?.reason);
      if (this.#queue.includes(call)) this.#close(call);
      this.#dispatch();
    };
    signal?.addEventListener("abort", abort);
    this.#open.set(call, { abort });
    this.#queue.push(call);
    this.#dispatch();
    for (const { call: ahead } of this.#members) {
      if (ahead && this.#behind(ahead).includes(call)) this.#startClock(call);
    }
    return call.result;
  }

  /** Kills every reader and fails every call. */
  [Symbol.dispose](): void {
    this.#disposed = true;
    for (const call of this.#open.keys()) this.#close(call, closing());
    for (const member of this.#members) this.#remove(member);
  }

  #dispatch(): void {
    for (const member of this.#in("idle")) {
      if (!member.reader.running) this.#remove(member);
      else this.#serve(member);
    }
    // The newest stays: it took over, so it has what was read last.
    for (const surplus of this.#in("idle").slice(0, -1)) this.#remove(surplus);
    if (!this.#next() || this.#in("aside").length < this.#members.length) return;
    if (this.#members.length >= MOST_READERS) {
      const unwanted = this.#members.find(({ call }) => call?.options.signal?.aborted && !call.options.acts);
      if (!unwanted?.call) return;
      this.#close(unwanted.call);
      this.#remove(unwanted);
    }
    this.#add();
  }

  /** The queued calls that wait for the same window as this read does. */
  #behind({ options: { window, acts } }: Call): Call[] {
    return window === undefined || acts ? [] : this.#queue.filter(({ options }) => options.window === window);
  }

  #startClock(call: Call, silence = 0): void {
    const open = this.#open.get(call);
    const wait = Math.max(call.options.timeout, silence);
    if (open) open.timer ??= setTimeout(() => this.#expire(call), wait);
  }

  #progress(call: Call, { silence }: Progress): void {
    for (const waiting of [...call.options.limit === undefined ? [] : [call], ...this.#behind(call)]) {
      this.#stopClock(waiting);
      this.#startClock(waiting, silence && silence + MARGIN);
    }
  }

  #stopClock(call: Call): void {
    const open = this.#open.get(call);
    clearTimeout(open?.timer);
    delete open?.timer;
  }

  #in(state: Member["state"]): Member[] {
    return this.#members.filter((member) => member.state === state);
  }

  /** The first queued call that would not just get stuck on a window that already holds a reader. */
  #next(): Call | undefined {
    const stuck = this.#in("aside").flatMap(({ call }) =>
      call?.options.acts ? [] : call?.options.window ?? []
    );
    return this.#queue.find(({ options: { window } }) => window === undefined || !stuck.includes(window));
  }

  async #add(): Promise<void> {
    let member: Member | undefined;
    try {
      const started: Member = member = { reader: this.#start(), state: "starting" };
      this.#members.push(member);
      member.timer = setTimeout(() => started.reader[Symbol.dispose](), START_LIMIT);
      await member.reader.ready;
      clearTimeout(member.timer);
      member.state = "idle";
    } catch (error) {
      if (member) this.#remove(member);
      const call = this.#next();
      if (call && !call.claimRetry()) this.#close(call, call.lost(error));
    }
    this.#dispatch();
  }

  async #serve(member: Member): Promise<void> {
    const call = this.#next();
    if (!call) return;
    this.#queue = this.#queue.filter((other) => other !== call);
    member.call = call;
    member.state = "busy";
    member.timer = setTimeout(() => {
      member.state = "aside";
      this.#dispatch();
    }, QUEUE_WAIT_MS);
    const { limit, timeout } = call.options;
    const open = this.#open.get(call);
    if (open && limit !== undefined) open.limit ??= setTimeout(() => this.#expire(call), limit + timeout);
    for (const waiting of [call, ...this.#behind(call)]) this.#startClock(waiting);
    // A call that comes later must not be given what was read before it was made.
    const answered = [call, ...this.#queue.filter((other) => call.answers(other))];
    try {
      const reply = await call.sendTo(member.reader, (progress) => this.#progress(call, progress));
      clearTimeout(member.timer);
      member.call = undefined;
      member.state = "idle";
      for (const done of answered.filter((other) => other === call || this.#queue.includes(other))) {
        done.settle(reply);
        this.#close(done);
      }
      if (reply.error?.code !== "not_responding") this.#behind(call).forEach((next) => this.#stopClock(next));
    } catch (error) {
      this.#remove(member);
      if (this.#open.has(call) && call.claimRetry()) this.#retry(call);
      else this.#close(call, call.lost(error));
    }
    this.#dispatch();
  }

  #retry(call: Call): void {
    for (const waiting of [call, ...this.#behind(call)]) this.#stopClock(waiting);
    this.#queue.unshift(call);
  }

  #expire(call: Call): void {
    this.#close(call, call.late());
    const member = this.#members.find((member) => member.call === call);
    if (!member) return;
    this.#remove(member);
    this.#dispatch();
    this.warm();
  }

  #close(call: Call, error?: DeskError): void {
    if (error) call.fail(error);
    this.#stopClock(call);
    const open = this.#open.get(call);
    clearTimeout(open?.limit);
    if (open) call.options.signal?.removeEventListener("abort", open.abort);
    this.#open.delete(call);
    this.#queue = this.#queue.filter((other) => other !== call);
  }

  #remove(member: Member): void {
    clearTimeout(member.timer);
    member.reader[Symbol.dispose]();
    this.#members = this.#members.filter((other) => other !== member);
  }
}

function closing(): DeskError {
  return new DeskError("failed", "Deskhand is shutting down. Start it again.");
}
