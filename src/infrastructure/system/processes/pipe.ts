import { Win32Error } from "../../../../ffi/errors.ts";
import * as win from "../../../../ffi/generated/kernel32.ts";
import { lastError } from "../../../../ffi/library.ts";
import type { Handle } from "../../../../ffi/memory.ts";
import { createEvent, signaled } from "./signaled.ts";

const BUFFER_SIZE = 64 * 1024;

/** How many transfers may finish at once before the event loop gets a turn. */
const LONGEST_STREAK = 16;

/** Our end of a pipe to or from a child. It does one read or write at a time. */
export class Pipe implements Disposable {
  readonly #handle: Handle;
  readonly #event = createEvent("manual");
  readonly #overlapped = win.OVERLAPPED.create({ hEvent: this.#event });
  /** The memory that Windows is using, which must not be collected meanwhile. */
  #inUse?: Uint8Array;
  #closed = false;
  #streak = 0;

  constructor(handle: Handle) {
    this.#handle = handle;
  }

  /** Fills the start of `buffer` and gives the count; 0 once the writers have gone or this end is closed. */
  async readInto(buffer: Uint8Array): Promise<number> {
    while (true) {
      const count = await this.#transfer(win.ReadFile, buffer);
      // A child's write of no bytes arrives as a read of none, and is not the end.
      if (count !== 0 || buffer.length === 0) return count ?? 0;
    }
  }

  /** Everything that is written, as it comes. */
  async *[Symbol.asyncIterator](): AsyncGenerator<Uint8Array<ArrayBuffer>> {
    const chunk = new Uint8Array(BUFFER_SIZE);
    for (let count; (count = await this.readInto(chunk)) > 0;) yield chunk.slice(0, count);
  }

  /** Resolves to whether all was written: false if the child has gone or this end is closed. */
  async write(bytes: Uint8Array): Promise<boolean> {
    for (let rest = bytes; rest.length > 0;) {
      const count = await this.#transfer(win.WriteFile, rest);
      if (count === undefined) return false;
      rest = rest.subarray(count);
    }
    return true;
  }

  /** Ends a waiting read or write. A child that reads this pipe sees the end of its input. */
  close(): void {
    if (this.#closed) return;
    this.#closed = true;
    if (this.#inUse) win.CancelIoEx(this.#handle, null);
    else this.#release();
  }

  [Symbol.dispose](): void {
    this.close();
  }

  async #transfer(start: typeof win.WriteFile, buffer: Uint8Array): Promise<number | undefined> {
    if (this.#closed) return undefined;
    if (this.#inUse) throw new Error("The pipe is already being read or written");
    const finished = start(this.#handle, buffer, buffer.length, null, this.#overlapped);
    if (!finished && lastError() !== win.ERROR_IO_PENDING) return undefined;
    this.#inUse = buffer;
    // A child that never stops writing must not keep timers from running.
    if (!finished || ++this.#streak % LONGEST_STREAK === 0) await signaled(this.#event);
    const count = win.GetOverlappedResult(this.#handle, this.#overlapped, false);
    this.#inUse = undefined;
    if (this.#closed) this.#release();
    return count;
  }

  #release(): void {
    win.CloseHandle(this.#handle);
    win.CloseHandle(this.#event);
  }
}

/** A new pipe that holds `size` unread bytes. The child's end is inheritable; close it once the child has it. */
export function createPipe(
  direction: "toChild" | "fromChild",
  size = BUFFER_SIZE,
): { ours: Pipe; theirs: Handle } {
  // Anonymous pipes cannot be used without blocking a thread. One instance means that nobody else can connect.
  const name = `\\\\.\\pipe\\deskhand-${crypto.randomUUID()}`;
  const [access, theirAccess] = direction === "toChild"
    ? [win.PIPE_ACCESS_OUTBOUND, win.GENERIC_READ + win.FILE_WRITE_ATTRIBUTES]
    : [win.PIPE_ACCESS_INBOUND, win.GENERIC_WRITE + win.FILE_READ_ATTRIBUTES];
  const mode = access | win.FILE_FLAG_OVERLAPPED | win.FILE_FLAG_FIRST_PIPE_INSTANCE;
  const handle = win.CreateNamedPipeW(
    name,
    mode,
    win.PIPE_REJECT_REMOTE_CLIENTS,
    1,
    size,
    size,
    0,
    null,
  );
  if (handle === win.INVALID_HANDLE_VALUE) throw new Win32Error("CreateNamedPipeW");
  using onFailure = new DisposableStack();
  const ours = onFailure.use(new Pipe(handle));
  const inheritable = win.SECURITY_ATTRIBUTES.create({
    nLength: win.SECURITY_ATTRIBUTES.size,
    bInheritHandle: 1,
  });
  const theirs = win.CreateFileW(name, theirAccess, 0, inheritable, win.OPEN_EXISTING, 0, 0);
  if (theirs === win.INVALID_HANDLE_VALUE) throw new Win32Error("CreateFileW");
  onFailure.move();
  return { ours, theirs };
}
