/** Does a program's tasks through MCP, and counts what they cost. */
import { encode } from "gpt-tokenizer";
import { textOrEmpty } from "../rig/steps.ts";
import { type Server, type TempFolder, tempFolder, until } from "../support/mod.ts";
import { launch } from "./launch.ts";
import type { Desk, RealProgram } from "./tasks.ts";

/** How long a program gets to show its main window. */
const START_SECONDS = 90;

/** How one task went. */
export interface Result {
  readonly task: string;
  readonly calls: number;
  readonly failedCalls: number;
  /** Those of the arguments and the replies. */
  readonly tokens: number;
  readonly seconds: number;
  /** Why it failed, if it did. */
  readonly failure?: string;
}

/** A program that is ready for its tasks. Disposing of it ends it and removes its files. */
export async function openReady(
  program: RealProgram,
  server: Pick<Server, "call">,
): Promise<AsyncDisposable & { home: TempFolder }> {
  await using stack = new AsyncDisposableStack();
  const home = stack.use(await tempFolder());
  stack.use(await launch(program, home));
  const ready = { window: program.window, target: program.ready, timeout: 15 };
  await until(async () => !(await server.call("wait", ready)).isError, { seconds: START_SECONDS });
  return Object.assign(stack.move(), { home });
}

async function doTask(
  server: Server,
  home: TempFolder,
  task: string,
  work: RealProgram["tasks"][string],
): Promise<Result> {
  const counts = { calls: 0, failedCalls: 0, tokens: 0 };
  const desk: Desk = {
    home,
    async call(tool, args = {}) {
      const { text, isError } = await server.call(tool, args, { timeout: 300_000 });
      counts.calls++;
      counts.failedCalls += Number(isError);
      counts.tokens += encode(JSON.stringify(args) + text).length;
      if (isError) throw new Error(`${tool} ${JSON.stringify(args)} answered:\n${text}`);
      return text;
    },
    async saved(name, test) {
      const text = (): string => textOrEmpty(home.file(name).path);
      await until(() => test(text())).catch(() => {
        throw new Error(`${name} is not as it should be:\n${text().slice(0, 3_000)}`);
      });
      return text();
    },
  };
  const start = performance.now();
  const failure = await work(desk).then(
    () => undefined,
    async (error: unknown) => `${error}\n${(await server.call("state")).text}`,
  );
  return { task, ...counts, seconds: (performance.now() - start) / 1000, failure };
}

/** The result of a task that could not be begun. */
export function untried(task: string, failure: string): Result {
  return { task, calls: 0, failedCalls: 0, tokens: 0, seconds: 0, failure };
}

/** Starts the program and does its tasks in turn. One that fails ends the rest, which build on it. */
export async function doTasks(program: RealProgram, server: Server): Promise<Result[]> {
  await using running = await openReady(program, server);
  const results: Result[] = [];
  for (const [task, work] of Object.entries(program.tasks)) {
    results.push(
      results.some(({ failure }) => failure)
        ? untried(task, "The task before it failed.")
        : await doTask(server, running.home, task, work),
    );
  }
  return results;
}
