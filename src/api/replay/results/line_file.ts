import { DeskError, reasonOf } from "../../../domain/errors.ts";
import { delay } from "../../../domain/time.ts";
import { openRecord, writeAll } from "../../record_file.ts";

/** For how long a file that another process has open is tried again. Virus scanners and sync tools have one briefly. */
const IN_USE_MS = 3_000;
const RETRY_MS = 100;

/** Windows' errors for a file that is in use: access denied, a sharing violation and a lock violation. */
const IN_USE = /\(os error (5|32|33)\)/;

function unwritable(path: string, thrown: unknown): DeskError {
  const reason = reasonOf(thrown).replace(/\.? \(os error.*$/s, "");
  const advice = thrown instanceof Deno.errors.NotFound
    ? "Check the path"
    : "If Excel has it open, close it there";
  return new DeskError(
    "blocked",
    `Cannot write ${path} (${reason}), so no further row was begun. ${advice}, and run the same command again.`,
  );
}

/**
 * A file of lines that is whole whenever the process dies: it is replaced by a rename, and its last line by one
 * write. One process has it at a time. The lock is on a file beside it, since a lock on Windows keeps readers out too.
 */
export class LineFile implements Disposable {
  readonly #path: string;
  readonly #lock: Deno.FsFile;
  /** Open from one line to the next, so that no other program can take the file while its last line may change. */
  #held?: Deno.FsFile;
  /** Where the last line starts, and where the file ends. */
  #last = 0;
  #size = 0;

  constructor(path: string) {
    this.#path = path;
    try {
      this.#lock = openRecord(`${path}.lock`, { read: true, write: true });
    } catch (thrown) {
      throw unwritable(path, thrown);
    }
    if (this.#lock.tryLockSync(true)) return;
    this.#lock.close();
    throw new DeskError("blocked", `Another run is writing ${path}. Let it end, or stop it.`);
  }

  /** What it holds, which is nothing if it is new. Throws unless it can be written too. */
  read(): Promise<Uint8Array> {
    return this.#attempt(() => {
      openRecord(this.#path, { read: true, write: true }).close();
      return Deno.readFileSync(this.#path);
    });
  }

  /** Replaces all of it. `last` is the line that {@link replaceLast} will replace. */
  async replace(bytes: Uint8Array, last: Uint8Array): Promise<void> {
    this.#release();
    const draft = `${this.#path}.new`;
    try {
      await this.#attempt(() => {
        using file = openRecord(draft, { write: true, truncate: true });
        writeAll(file, bytes);
        writeAll(file, last);
        file.syncSync();
      });
      await this.#attempt(() => Deno.renameSync(draft, this.#path));
    } catch (thrown) {
      await Deno.remove(draft).catch(() => {});
      throw thrown;
    }
    [this.#last, this.#size] = [bytes.length, bytes.length + last.length];
  }

  /** Adds a line, which is on the disk when this resolves. */
  append(line: Uint8Array): Promise<void> {
    // An editor that saves by renaming leaves an open file without a name.
    this.#release();
    return this.#attempt(() => {
      const file = this.#hold();
      this.#last = this.#size;
      try {
        this.#write(file, line);
      } catch (thrown) {
        file.truncateSync(this.#last);
        throw thrown;
      }
    });
  }

  /** Replaces the last line. What is left of a longer one is covered with `blank` lines until it has been cut off. */
  replaceLast(line: Uint8Array, blank: Uint8Array): Promise<void> {
    return this.#attempt(() => {
      const file = this.#hold();
      const covering = new Uint8Array(Math.max(line.length, this.#size - this.#last));
      covering.set(line);
      for (let at = line.length; at < covering.length; at += blank.length) covering.set(blank, at);
      this.#write(file, covering);
      file.truncateSync(this.#size = this.#last + line.length);
    });
  }

  [Symbol.dispose](): void {
    this.#release();
    try {
      Deno.removeSync(`${this.#path}.lock`);
    } catch {
      // One that stays behind, as after a kill, is in nobody's way.
    }
    this.#lock.close();
  }

  #release(): void {
    this.#held?.close();
    this.#held = undefined;
  }

  #hold(): Deno.FsFile {
    const file = this.#held ??= Deno.openSync(this.#path, { read: true, write: true });
    const sizes = [file.statSync().size, Deno.statSync(this.#path).size];
    if (sizes.some((size) => size !== this.#size)) throw new Error("another program has changed it");
    return file;
  }

  #write(file: Deno.FsFile, bytes: Uint8Array): void {
    file.seekSync(this.#last, Deno.SeekMode.Start);
    writeAll(file, bytes);
    file.syncDataSync();
    this.#size = this.#last + bytes.length;
  }

  async #attempt<T>(work: () => T): Promise<T> {
    for (const until = performance.now() + IN_USE_MS;; await delay(RETRY_MS, new AbortController().signal)) {
      try {
        return work();
      } catch (thrown) {
        if (!IN_USE.test(reasonOf(thrown)) || performance.now() > until) throw unwritable(this.#path, thrown);
      }
    }
  }
}
