/** "Books", an invoicing program on the fake machine, and a folder in which to run jobs on it. */
import { parse } from "csv-parse/sync";
import { assemble } from "../../src/api/assemble.ts";
import { runJob } from "../../src/api/replay/jobs/run_job.ts";
import { DEFAULT_SETTINGS } from "../../src/api/settings.ts";
import { fakeMachine, fakeWindow } from "./fake_machine.ts";
import { tempFolder } from "./temp.ts";
import { virtualClock } from "./virtual_clock.ts";

const field = (name, more = {}) => ({ role: "edit", name, value: "", abilities: ["value"], ...more });

/**
 * Post stores the form in `ledger`, empties it and says "Posted N" in the status bar. Add line puts Item among the
 * invoice's lines. Find shows the stored invoice that has the number in the form. Discard empties the form.
 * A test changes how it behaves through `onPost`, `onFind`, `sticky` and `defaults`.
 */
export class Books {
  readonly machine = fakeMachine([]);
  readonly ledger = [];
  /** Fields that Post does not empty, and what an empty form holds. */
  sticky = [];
  defaults = {};
  starts = 0;
  needsSignIn = false;
  onPost = (invoice) => this.accept(invoice);
  onFind = (invoice) => this.fill(invoice);
  #lines = [];
  #handles = 0;
  #main;
  #answer;

  constructor() {
    const { machine } = this;
    const { input, tree } = machine.surface;
    const [click, press, perform] = [input.click, input.press, tree.perform];
    input.click = async (...args) => {
      await click(...args);
      this.#pressed(machine.events.findLast(({ kind }) => kind === "click").on);
    };
    input.press = async (window, chord) => {
      await press(window, chord);
      // `set` empties a field by selecting all of it and deleting that.
      const field = this.#main.root.children.find(({ focused, value }) => focused && value);
      if (field && /^(delete|backspace)$/.test(chord.key)) field.value = "";
    };
    tree.perform = async (locator, action) => {
      const result = await perform(locator, action);
      if (action.kind === "setRange") machine.element(locator.name).range.value = action.value;
      return result;
    };
    machine.apps.start = () => Promise.resolve(this.start());
    this.start();
  }

  get isRunning(): boolean {
    return this.machine.windows.includes(this.#main);
  }

  /** Gives its process id. */
  start(): number {
    this.starts++;
    const window = { handle: ++this.#handles, title: "Books", program: "books.exe", focused: true };
    this.#main = fakeWindow({ ...window, bounds: { x: 0, y: 0, width: 400, height: 600 } }, [
      field("No"),
      field("Customer"),
      field("Note"),
      field("Item"),
      field("Due", { entry: "dateText" }),
      field("PIN", { password: true, value: undefined }),
      { role: "spinner", name: "Amount", range: { value: 0, min: -1e9, max: 1e9 } },
      { role: "checkbox", name: "Paid", toggle: "unchecked" },
      ...["Post", "Add line", "Find", "Discard", ...this.needsSignIn ? ["Sign in"] : []].map((name) => ({
        role: "button",
        name,
      })),
      { role: "text", name: "Ready", automationId: "status" },
    ]);
    this.machine.windows.unshift(this.#main);
    this.clear([]);
    return window.handle;
  }

  die(): void {
    this.machine.windows.length = 0;
  }

  control(name: string) {
    return this.#main.root.children.find((one) => one.name === name || one.automationId === name);
  }

  say(text: string): void {
    this.control("status").name = text;
  }

  clear(kept = this.sticky): void {
    this.#lines = [];
    const empty = {
      No: "",
      Customer: "",
      Note: "",
      Item: "",
      Due: "",
      Amount: 0,
      Paid: false,
      ...this.defaults,
    };
    this.fill(Object.fromEntries(Object.entries(empty).filter(([name]) => !kept.includes(name))));
  }

  fill(invoice = {}): void {
    for (const [name, value] of Object.entries(invoice)) {
      const control = this.control(name);
      if (control?.range) control.range.value = value;
      else if (control?.toggle) control.toggle = value ? "checked" : "unchecked";
      else if (control) control.value = value;
    }
  }

  accept(invoice, message = `Posted ${this.ledger.length + 1}`): void {
    this.ledger.push(invoice);
    this.clear();
    this.say(message);
  }

  /** Runs `work` after so many seconds, unless the program has died. Meanwhile Post is disabled, if it is `busy`. */
  later(seconds: number, work: () => void, { busy = false } = {}): void {
    const [main, post] = [this.#main, this.control("Post")];
    post.disabled = busy;
    setTimeout(() => {
      post.disabled = false;
      if (this.machine.windows.includes(main)) work();
    }, seconds * 1_000);
  }

  /** Opens a modal dialog with the button OK, which closes it and runs `then`. */
  ask(title: string, text: string, then = () => {}): void {
    const main = this.#main;
    const { handle: owner, pid } = main.window;
    const bounds = { x: 500, y: 0, width: 300, height: 200 };
    const window = {
      handle: ++this.#handles,
      title,
      program: "books.exe",
      owner,
      pid,
      bounds,
      focused: true,
    };
    main.window = { ...main.window, focused: false, disabled: true };
    this.machine.windows.unshift(
      fakeWindow(window, [{ role: "text", name: text }, { role: "button", name: "OK" }]),
    );
    this.#answer = () => {
      this.machine.windows.splice(0, Infinity, main);
      main.window = { ...main.window, focused: true, disabled: false };
      then();
    };
  }

  #pressed(button: string): void {
    const text = (name) => this.control(name).value;
    const { children } = this.#main.root;
    if (button === "OK") this.#answer();
    if (button === "Discard") this.clear([]);
    if (button === "Sign in") children.splice(children.indexOf(this.control(button)), 1);
    if (button === "Find") this.onFind(this.ledger.find(({ No }) => No === text("No")));
    if (button === "Add line") {
      this.#lines.push(text("Item"));
      this.fill({ Item: "" });
    }
    if (button !== "Post" || this.control("Post").disabled || this.control("Sign in")) return;
    this.onPost({
      ...Object.fromEntries(["No", "Customer", "Note", "Due"].map((name) => [name, text(name)])),
      Amount: this.control("Amount").range.value,
      Paid: this.control("Paid").toggle === "checked",
      lines: this.#lines,
    });
  }
}

/** Steps for Books. */
export const STEP = {
  set: (name, more = {}) => ({
    tool: "set",
    arguments: { window: "Books", target: `"${name}"`, value: { column: name } },
    ...more,
  }),
  click: (name, more = {}) => ({
    tool: "click",
    arguments: { window: "Books", target: `button "${name}"` },
    ...more,
  }),
  posted: (timeout = 10) => ({
    tool: "wait",
    arguments: { target: "#status", text: "Posted", timeout },
    save: "Said",
  }),
  ok: (window) => ({ tool: "click", arguments: { window, target: 'button "OK"' } }),
};

/** Books, with time that passes at once, and a folder with `job.json` and `rows.csv`. */
export async function office(job: object, rows: string) {
  const folder = await tempFolder();
  const clock = virtualClock();
  const books = new Books();
  const setJob = (next) => folder.file("job.json", JSON.stringify({ version: 3, ...next }, null, 1));
  const setRows = (text) => folder.file("rows.csv", text);
  const request = { path: setJob(job).path, each: setRows(rows).path };
  const resultsPath = folder.file("rows.results.csv").path;
  const results = () =>
    parse(Deno.readTextFileSync(resultsPath), {
      bom: true,
      columns: true,
      skip_empty_lines: true,
      record_delimiter: ["\r\n", "\n"],
      delimiter: [",", ";"],
    });
  return {
    books,
    folder,
    request,
    resultsPath,
    setJob,
    setRows,
    results,
    statuses: () => results().map(({ status }) => status),
    /** The stored invoices, each as these of its members. */
    stored: (...names) => books.ledger.map((invoice) => names.map((name) => invoice[name]).join(" ")),
    /** Each run is a process of its own, as far as Deskhand's memory goes. */
    run(options = {}, control = {}) {
      const { machine } = books;
      const { person, overlays } = machine;
      const stage = {
        router: assemble(machine, DEFAULT_SETTINGS),
        environment() {},
        paused: () => false,
        person,
        overlays,
      };
      return runJob(stage, { ...request, ...options }, control);
    },
    async [Symbol.asyncDispose]() {
      clock[Symbol.dispose]();
      await folder[Symbol.asyncDispose]();
    },
  };
}
