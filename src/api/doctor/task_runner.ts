import { hasCode, ignoring } from "../../domain/errors.ts";
import type { Diagnostics } from "../../domain/ports/diagnostics.ts";
import type { Machine } from "../../domain/ports/machine.ts";
import { poll } from "../../domain/time.ts";
import type { Window } from "../../domain/windows/window.ts";
import type { Router } from "../router.ts";
import { type Finding, perform } from "./finding.ts";
import { type Task, TASKS, type Workbench } from "./tasks.ts";

const { basename } = await import("node:path");

/** Seconds for one task: a program's first start can be slow. */
const TASK_SECONDS = 90;
/** Milliseconds for a result to show, a window to come or go, and a program to let go of its files. */
const WAIT = 10_000;

const REMEDY =
  "Leave the mouse and keyboard alone and try again. If it still fails, report it with --report FILE.";

/** What the tasks run on. */
export interface TaskHost {
  readonly machine: Machine;
  readonly diagnostics: Diagnostics;
  readonly router: Router;
}

/** What `--full` will do, for the person to read before it starts. */
export const PLAN: string = [
  "After its checks, doctor will open these programs, where they are installed, and in each:",
  ...TASKS.map(({ name, plan }) => `  ${name.padEnd(11)} ${plan}`),
  "It works in a temporary folder, changes no setting, leaves your windows alone, and closes what it opens.",
  "Leave the mouse and keyboard alone until it ends. Ctrl+Alt+Shift+Backspace stops it.",
].join("\n");

function eventually<T>(
  ask: () => Promise<T | undefined | false>,
  signal = new AbortController().signal,
): Promise<T | undefined> {
  return poll(ask, { milliseconds: WAIT, signal });
}

/** One run of a task. It acts only on a window that was not there before and is the task's by its program or title. */
class TaskRun {
  readonly #host: TaskHost;
  readonly #task: Task;
  readonly #folder: string;
  readonly #before: ReadonlySet<number>;

  constructor(host: TaskHost, task: Task, { folder, before }: { folder: string; before: readonly Window[] }) {
    this.#host = host;
    this.#task = task;
    this.#folder = folder;
    this.#before = new Set(before.map(({ handle }) => handle));
  }

  workbench(signal: AbortSignal): Workbench {
    const expect: Workbench["expect"] = async (condition, complaint) => {
      if (!await eventually(async () => Boolean(await condition()), signal)) throw new Error(complaint);
    };
    return {
      folder: this.#folder,
      mark: basename(this.#folder),
      expect,
      use: (tool, args) => this.#use(tool, args, signal),
      open: async (...args) => {
        await this.#call("launch", { name: this.#task.app, args }, signal);
        await expect(() => this.#window(), "No new window of it came");
      },
    };
  }

  /** The anonymized tree of the window, if it is there and can be read. */
  async capture(): Promise<unknown> {
    const window = await this.#window();
    const taken = window &&
      await this.#host.diagnostics.capture(window, { anonymize: true }).catch(() => undefined);
    return taken && JSON.parse(taken.snapshot);
  }

  /** Closes the window, and resolves to whether it has gone. */
  async close(): Promise<boolean> {
    const window = await this.#window();
    if (!window) return true;
    const { windows } = this.#host.machine.surface;
    const isGone = async (): Promise<boolean> =>
      !(await windows.list()).some(({ handle }) => handle === window.handle);
    if (this.#task.leave) await this.#use("shortcut", { keys: this.#task.leave }).catch(() => {});
    if (!await isGone()) await windows.close(window).catch(ignoring("elevated"));
    return await eventually(isGone) ?? false;
  }

  async #window(): Promise<Window | undefined> {
    const { program, marked } = this.#task;
    return (await this.#host.machine.surface.windows.list()).find((window) =>
      window.kind === "window" && window.owner === undefined && !this.#before.has(window.handle) &&
      (!marked || window.title.includes(basename(this.#folder))) && (program?.test(window.program) ?? true)
    );
  }

  async #use(tool: string, args: Record<string, unknown>, signal?: AbortSignal): Promise<unknown> {
    const window = await this.#window();
    if (!window) throw new Error("Its window has gone");
    return await this.#call(tool, {
      ...args,
      window: this.#task.marked ? basename(this.#folder) : window.program,
    }, signal);
  }

  async #call(tool: string, args: Record<string, unknown>, signal?: AbortSignal): Promise<unknown> {
    const { failure, data } = await this.#host.router.call(tool, args, { signal });
    if (!failure) return data;
    // Text from the screen is always in quotes. It can be the person's, and this line is for sharing.
    const said = failure.message.replace(/\n.*/s, "").replace(/"(\\.|[^"\\])*"?/g, '"…"');
    throw new Error(`${tool} answered ${failure.code}: ${said}`);
  }
}

async function whySkipped(
  { machine, router }: TaskHost,
  task: Task,
  signal: AbortSignal,
): Promise<string | undefined> {
  if (machine.interlock.paused()) return "Paused";
  try {
    router.check("launch", { name: task.app });
    await machine.apps.find(task.app, signal);
  } catch (error) {
    if (hasCode(error, "denied")) return "The launch tool is off";
    if (hasCode(error, "not_found", "unsupported")) return "Not installed";
  }
  if (machine.apps.isProfileFixed(task.app)) {
    return "The policy UserDataDir would make it use your own profile";
  }
  const isOpen = (await machine.surface.windows.list()).some(({ program }) => task.program?.test(program));
  return isOpen ? "You have it open, and your window is not touched. Close it to have it tried" : undefined;
}

async function* tryTask(host: TaskHost, task: Task, signal: AbortSignal): AsyncGenerator<Finding> {
  const skipped = await whySkipped(host, task, signal);
  if (skipped) return yield { check: task.name, status: "skip", detail: skipped };
  const folder = await Deno.realPath(await Deno.makeTempDir({ prefix: "deskhand-" }));
  const run = new TaskRun(host, task, { folder, before: await host.machine.surface.windows.list() });
  const check = { name: task.name, remedy: REMEDY, seconds: TASK_SECONDS };
  const finding = await perform({ ...check, run: (signal) => task.run(run.workbench(signal)) }, signal);
  const capture = finding.status === "fail" && !signal.aborted ? await run.capture() : undefined;
  const isTidy = await run.close() &&
    await eventually(() => Deno.remove(folder, { recursive: true }).then(() => true, () => false));
  yield { ...finding, capture };
  if (isTidy) return;
  const remedy = `Close it without saving, and delete ${folder}.`;
  yield { check: task.name, status: "warn", detail: "It did not close, or still holds its files", remedy };
}

/** A finding for each task, as it ends. */
export async function* tryPrograms(host: TaskHost, signal: AbortSignal): AsyncGenerator<Finding> {
  for (const task of TASKS) if (!signal.aborted) yield* tryTask(host, task, signal);
}
