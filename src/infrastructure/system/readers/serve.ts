import { enterApartment } from "../../../../ffi/com.ts";
import { COINIT_MULTITHREADED } from "../../../../ffi/generated/ole32.ts";
import { toDeskError } from "../../../domain/errors.ts";
import { becomeDpiAware } from "../dpi.ts";
import { bodyFor, decodeFrame, encodeFrame, HEADER_SIZE, type Reply, type Request } from "./frames.ts";
import { beginCall } from "./progress.ts";
import type { Handlers } from "./reader.ts";

/** Milliseconds that a program which sends a message to an idle reader's window waits at most. */
const PUMP_EVERY = 50;

/** Whether the buffer could be filled before the input ended. */
function fill(buffer: Uint8Array): boolean {
  for (let filled = 0; filled < buffer.length;) {
    const count = Deno.stdin.readSync(buffer.subarray(filled));
    if (count === null) return false;
    filled += count;
  }
  return true;
}

/** The next request. `filled` bytes of its header may have been read already. */
function receive(header = new Uint8Array(HEADER_SIZE), filled = 0): Request | undefined {
  if (!fill(header.subarray(filled))) return undefined;
  const body = bodyFor(header);
  return fill(body.json) && fill(body.binary) ? decodeFrame<Request>(body) : undefined;
}

function send(frame: readonly Uint8Array[]): void {
  for (const part of frame) {
    for (let sent = 0; sent < part.length;) sent += Deno.stdout.writeSync(part.subarray(sent));
  }
}

function answer(handlers: Handlers, { name, args, limit }: Request): Uint8Array[] {
  beginCall(limit, (progress) => send(encodeFrame(progress)));
  try {
    const handler = Object.hasOwn(handlers, name) ? handlers[name] : undefined;
    if (!handler) throw new Error(`The reader has no handler named ${name}`);
    return encodeFrame({ value: Reflect.apply(handler, handlers, [args]) });
  } catch (thrown) {
    const { code, message } = toDeskError(thrown);
    return encodeFrame({ error: { code, message } } satisfies Reply<never>);
  }
}

function announce(): void {
  becomeDpiAware();
  enterApartment(COINIT_MULTITHREADED);
  send(encodeFrame({ value: undefined }));
}

/**
 * Makes this process a reader: answers calls one at a time, on this thread, and exits when its input closes.
 * The event loop never runs, so handlers can use neither promises nor timers.
 */
export function serveReader(handlers: Handlers): never {
  announce();
  for (let request; (request = receive());) send(answer(handlers, request));
  Deno.exit();
}

/** Makes this process a reader that answers one call, to nobody: the process that started it may have gone. */
export function serveOnce(handlers: Handlers): never {
  const request = receive();
  if (request) answer(handlers, request);
  Deno.exit();
}

/** As {@link serveReader}, for a reader that owns a window: `pump` takes its messages between calls. */
export async function servePumpingReader(handlers: Handlers, pump: () => void): Promise<never> {
  announce();
  setInterval(pump, PUMP_EVERY);
  while (true) {
    const header = new Uint8Array(HEADER_SIZE);
    const request = receive(header, await Deno.stdin.read(header) ?? 0);
    if (!request) Deno.exit();
    send(answer(handlers, request));
  }
}
