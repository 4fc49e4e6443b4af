/** What `doctor --full` does in Windows' own programs. Controls go by id or by our own text, so any language will do. */
import type { Verdict } from "./finding.ts";

const { existsSync } = await import("node:fs");
const { join } = await import("node:path");

/** What a task works with. */
export interface Workbench {
  /** An empty folder of the task's own. */
  readonly folder: string;
  /** A word that is in no title of the person's. It is the folder's name. */
  readonly mark: string;
  /** Starts the task's program, with these arguments, and takes its new window. */
  open(...args: string[]): Promise<void>;
  /** Calls a tool on that window, and throws if it fails. Resolves to the result's data. */
  use(tool: string, args: Record<string, unknown>): Promise<unknown>;
  /** Waits for the condition, and throws the complaint if it does not come true. */
  expect(condition: () => unknown, complaint: string): Promise<void>;
}

/** Something real to do in one program. */
export interface Task {
  readonly name: string;
  /** What it does, for the person to read first. */
  readonly plan: string;
  /** What `launch` is given. */
  readonly app: string;
  /** The program of one that has a single instance, in which the person may be at work. Others have the mark in their title. */
  readonly program?: RegExp;
  /** Whether the window's title must have the mark. */
  readonly marked?: boolean;
  /** Keys that leave nothing of ours behind in the window, pressed before it is closed. */
  readonly leave?: string;
  /** Resolves to what was seen. */
  run(bench: Workbench): Promise<Verdict>;
}

const TEXT = "Deskhand typed this: Grüße, Київ, 0123456789.";

const notepad: Task = {
  name: "Notepad",
  plan: "type a line into a new file and save it",
  app: "notepad.exe",
  program: /^notepad\.exe$/i,
  marked: true,
  // Windows 11's Notepad would open our tab again the next time.
  leave: "ctrl+s ctrl+w",
  async run({ folder, mark, open, use, expect }) {
    const file = join(folder, `${mark}.txt`);
    await Deno.writeTextFile(file, "\ufeff");
    await open(file);
    await use("type", { text: TEXT, method: "keys" });
    await use("shortcut", { keys: "ctrl+s" });
    await expect(
      async () => (await Deno.readTextFile(file)).replace("\ufeff", "") === TEXT,
      "The file lacks the text",
    );
    return "The saved file holds what was typed";
  },
};

const explorer: Task = {
  name: "Explorer",
  plan: "rename a file",
  app: "explorer.exe",
  marked: true,
  async run({ folder, open, use, expect }) {
    await Deno.writeTextFile(join(folder, "before"), "");
    await open(folder);
    // The click gives the list the keyboard, even if it falls between two columns and selects nothing.
    await use("click", { target: "before" });
    await use("set", { target: "before", state: "selected" });
    await use("shortcut", { keys: "f2" });
    await use("type", { text: "after", enter: true });
    await expect(() => existsSync(join(folder, "after")), "The file does not have its new name");
    return "The file has its new name on disk";
  },
};

const calculator: Task = {
  name: "Calculator",
  plan: "multiply two numbers",
  app: "Microsoft.WindowsCalculator_8wekyb3d8bbwe!App",
  program: /^Calculator(App)?\.exe$/i,
  async run({ open, use, expect }) {
    await open();
    await use("wait", { target: "#TogglePaneButton" });
    // It starts in its last mode. A converter or a graph has no display, and a programmer's may not be decimal.
    const shows = (target: string): Promise<boolean> =>
      use("wait", { target, seconds: 3 }).then(() => true, () => false);
    if (!await shows("#CalculatorResults") || !await shows("#squareRootButton")) {
      return { status: "skip", detail: "It was left in a mode other than Standard or Scientific" };
    }
    for (const id of ["num3", "num7", "multiply", "num9", "equal"]) {
      await use("click", { target: `#${id}Button` });
    }
    const shown = async (): Promise<string> =>
      JSON.stringify(await use("read", { target: "#CalculatorResults" }));
    await expect(async () => /\b333\b/.test(await shown()), "The display does not show the product");
    return "The display shows 37 times 9";
  },
};

const settings: Task = {
  name: "Settings",
  plan: "find this computer's name on the About page",
  app: "ms-settings:about",
  program: /^SystemSettings\.exe$/i,
  async run({ open, use }) {
    await open();
    await use("wait", { target: JSON.stringify(Deno.hostname()), seconds: 10 });
    return "It shows the name that Windows gives";
  },
};

const edge: Task = {
  name: "Edge",
  plan: "fill in and send a form that is served from this process, in a new profile",
  app: "msedge.exe",
  marked: true,
  async run({ folder, mark, open, use, expect }) {
    const page =
      `<meta charset="utf-8"><title>${mark}</title><form><label>Note <input name="note"></label><button>Send`;
    let sent: string | null = null;
    await using site = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, ({ url }) => {
      sent ??= new URL(url).searchParams.get("note");
      return new Response(page, { headers: { "content-type": "text/html", connection: "close" } });
    });
    const unsigned = ["--no-first-run", "--disable-sync", "--disable-features=msImplicitSignin"];
    await open(`--user-data-dir=${folder}`, ...unsigned, `http://127.0.0.1:${site.addr.port}/`);
    await use("wait", { target: 'edit "Note"' });
    await use("type", { target: 'edit "Note"', text: TEXT });
    await use("click", { target: 'button "Send"' });
    await expect(() => sent === TEXT, "The form did not arrive with the text");
    return "The form arrived with what was typed";
  },
};

/** Every task, in the order in which they run. */
export const TASKS: readonly Task[] = [notepad, explorer, calculator, settings, edge];
