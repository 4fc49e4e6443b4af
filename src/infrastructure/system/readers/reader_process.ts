import { HEAP_FLAG } from "../../../domain/limits.ts";
import type { ChildProcess } from "../processes/child_process.ts";
import { spawn } from "../processes/spawn.ts";
import {
  bodyFor,
  decodeFrame,
  encodeFrame,
  HEADER_SIZE,
  type Progress,
  type Reply,
  type Request,
} from "./frames.ts";
import type { Reader } from "./reader.ts";

/** The hidden subcommand that makes this program a reader. */
const SUBCOMMAND = "__reader";

/** With no configuration and no npm, a reader cannot spend time on the server's packages. */
const DENO_FLAGS = [
  "--allow-ffi",
  "--no-prompt",
  "--no-config",
  "--no-lock",
  "--no-npm",
  "--cached-only",
  "--quiet",
  HEAP_FLAG,
];

const STDERR_TAIL_SIZE = 500;

function spawnReader(entry: string | URL, kind: string | undefined, inputSize?: number): ChildProcess {
  const own = kind ? [SUBCOMMAND, kind] : [SUBCOMMAND];
  const args = Deno.build.standalone ? own : ["run", ...DENO_FLAGS, `${entry}`, ...own];
  return spawn(Deno.execPath(), { args, console: "none", inputSize });
}

/** Starts a reader that outlives this process to do one job, for which it gets `args` and gives no answer. */
export async function startLastingReader(
  entry: string | URL,
  job: "clipboard",
  args: unknown,
): Promise<ChildProcess> {
  const frame = encodeFrame({ name: job, args });
  // The pipe holds all of it, so this process need not wait for the other to start.
  const child = spawnReader(entry, job, frame.reduce((size, { length }) => size + length, 0));
  child.spareDescendants();
  for (const part of frame) await child.stdin.write(part);
  return child;
}

/** This same program, started again as a reader. */
export class ReaderProcess implements Reader {
  readonly ready: Promise<unknown>;
  readonly #child: ChildProcess;

  /** `entry` is the URL of the main module, whether that is source or a bundle. */
  constructor(entry: string | URL, kind?: "java") {
    this.#child = spawnReader(entry, kind);
    this.ready = this.#receive();
  }

  get running(): boolean {
    return this.#child.running;
  }

  async exchange<T>(request: Request, onProgress: (progress: Progress) => void): Promise<Reply<T>> {
    for (const part of encodeFrame(request)) await this.#child.stdin.write(part);
    while (true) {
      const message = await this.#receive<Progress | Reply<T>>();
      if (!("silence" in message)) return message;
      onProgress(message);
    }
  }

  [Symbol.dispose](): void {
    this.#child[Symbol.dispose]();
  }

  async #receive<T>(): Promise<T> {
    const header = new Uint8Array(HEADER_SIZE);
    await this.#fill(header);
    const body = bodyFor(header);
    await this.#fill(body.json);
    await this.#fill(body.binary);
    return decodeFrame(body);
  }

  async #fill(buffer: Uint8Array): Promise<void> {
    for (let filled = 0; filled < buffer.length;) {
      const count = await this.#child.stdout.readInto(buffer.subarray(filled));
      if (count === 0) throw new Error(await this.#stderrTail());
      filled += count;
    }
  }

  /** The start of what it wrote to stderr, which is where Deno explains a crash. */
  async #stderrTail(): Promise<string> {
    this.#child.kill();
    const bytes = new Uint8Array(STDERR_TAIL_SIZE);
    let filled = 0;
    for (let count; (count = await this.#child.stderr.readInto(bytes.subarray(filled))) > 0;) filled += count;
    // deno-lint-ignore no-control-regex
    return new TextDecoder().decode(bytes.subarray(0, filled)).replace(/\x1b\[[\d;]*m/g, "").trim();
  }
}
