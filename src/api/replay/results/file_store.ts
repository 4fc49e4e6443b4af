import { encodeText } from "../../../domain/content/text_file.ts";
import { DeskError } from "../../../domain/errors.ts";
import { readFile } from "../../files.ts";
import { textOfCsv } from "../sheets/csv.ts";
import { LineFile } from "./line_file.ts";
import { entryLines, headerLine, parseResults, type Results } from "./results_csv.ts";
import { concealed, type Entry, type ResultsStore, type StoreOptions } from "./store.ts";

/** Results in a CSV file, for one run at a time. A record has one line, and only the last line is changed in place. */
export class FileStore implements ResultsStore {
  readonly name: string;
  readonly shared = false;
  readonly #file?: LineFile;
  readonly #options: StoreOptions;
  readonly #shape: Omit<Results, "entries">;
  /** In the order of their lines. */
  #entries = new Map<string | symbol, Entry>();
  /** The id of the file's last line, once this run has written the file. */
  #lastId?: string | symbol;
  /**
   * Failed entries that are out of the file while a retry goes on, so that each needs no rewrite of its own. A kill
   * loses them, which only makes their records due.
   */
  #setAside?: Map<string | symbol, Entry>;

  private constructor(name: string, options: StoreOptions, results: Results, file?: LineFile) {
    this.name = name;
    this.#file = file;
    this.#options = options;
    this.#shape = {
      columns: results.columns,
      separator: results.separator ?? options.separator ?? listSeparator(),
    };
    this.#take(results.entries);
  }

  /** Throws if another run has the file, or if it is no results file. */
  static async open(path: string, options: StoreOptions): Promise<FileStore> {
    using stack = new DisposableStack();
    const file = options.readOnly ? undefined : stack.use(new LineFile(path));
    const bytes = file ? await file.read() : await exists(path) ? await readFile(path) : new Uint8Array();
    const results = parseResults(path, textOfCsv(path, bytes, options.encoding), options);
    stack.move();
    return new FileStore(path, options, results, file);
  }

  load(): Promise<readonly Entry[]> {
    return Promise.resolve([...this.#entries.values(), ...this.#setAside?.values() ?? []]);
  }

  async claim(entry: Entry, replacing?: Entry): Promise<boolean> {
    const present = this.#entries.get(entry.id) ?? this.#setAside?.get(entry.id);
    if (present && (present.status !== replacing?.status || present.time !== replacing.time)) return false;
    if (this.#entries.has(entry.id)) {
      const failed = [...this.#entries].filter(([id, { status }]) => status === "failed" || id === entry.id);
      this.#setAside = new Map([...this.#setAside ?? [], ...failed]);
      for (const [id] of failed) this.#entries.delete(id);
      this.#lastId = undefined;
    }
    if (this.#lastId === undefined) await this.#writeAll();
    await this.#writable().append(this.#lines([entry]));
    this.#entries.set(this.#lastId = entry.id, entry);
    this.#setAside?.delete(entry.id);
    return true;
  }

  async update(entry: Entry): Promise<void> {
    this.#entries.delete(entry.id);
    this.#entries.set(entry.id, entry);
    if (this.#lastId !== entry.id) return await this.#writeAll();
    await this.#writable().replaceLast(this.#lines([entry]), this.#encode("\n"));
  }

  async release(id: string, replaced?: Entry): Promise<void> {
    if (replaced) return await this.update(replaced);
    this.#entries.delete(id);
    await this.#writeAll();
  }

  async conceal(column: string): Promise<void> {
    await this.rewrite((await this.load()).map((entry) => concealed(entry, [column])));
  }

  async rewrite(entries: readonly Entry[]): Promise<void> {
    this.#take(entries);
    await this.#writeAll();
  }

  /** After a retry, puts the lines back in the sheet's order, with those of the records that it did not reach. */
  async [Symbol.asyncDispose](): Promise<void> {
    using _lock = this.#file;
    if (!this.#setAside) return;
    const sorted = (await this.load()).toSorted((a, b) => (a.row ?? 0) - (b.row ?? 0));
    // The file is as good as after a kill, and the run has its own ending to tell.
    await this.rewrite(sorted).catch(() => {});
  }

  /** A line with no id, or with that of another, is kept under a key of its own. */
  #take(entries: readonly Entry[]): void {
    this.#entries = new Map();
    this.#setAside = undefined;
    for (const entry of entries) {
      this.#entries.set(entry.id && !this.#entries.has(entry.id) ? entry.id : Symbol(), entry);
    }
  }

  async #writeAll(): Promise<void> {
    const entries = [...this.#entries.values()];
    await this.#writable().replace(
      this.#lines(entries.slice(0, -1), headerLine(this.#shape, this.#options)),
      this.#lines(entries.slice(-1)),
    );
    this.#lastId = [...this.#entries.keys()].at(-1) ?? Symbol();
  }

  #writable(): LineFile {
    if (!this.#file) throw new DeskError("denied", `${this.name} was opened only to be read.`);
    return this.#file;
  }

  #lines(entries: readonly Entry[], lead = ""): Uint8Array {
    return this.#encode(lead + entryLines({ ...this.#shape, entries }));
  }

  /** Excel splits a `.csv` at tabs only if it is UTF-16. */
  #encode(text: string): Uint8Array {
    const wide = this.#shape.separator === "\t" && /\.csv$/i.test(this.name);
    return encodeText(text, wide ? "utf-16le" : "utf-8");
  }
}

/** Where the comma is the decimal mark, Excel splits a `.csv` at semicolons. */
function listSeparator(): string {
  return (0.5).toLocaleString().includes(",") ? ";" : ",";
}

function exists(path: string): Promise<boolean> {
  return Deno.stat(path).then(() => true, (thrown) => !(thrown instanceof Deno.errors.NotFound));
}
