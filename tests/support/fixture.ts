/** The programs in `tests/fixtures/`, and the line to them that does not go through the product. */
import { join } from "node:path";
import { fixtureHost } from "./fixture_host.ts";
import { type ProgramOptions, windowsPath } from "./platform.ts";
import { linesOf, spawnWindows } from "./programs.ts";
import { until, type WaitOptions, within } from "./until.ts";

/** Something that a fixture recorded. Its header comment lists the kinds and their fields. */
export interface FixtureEvent {
  event: string;
  [field: string]: unknown;
}

/** An event's kind, some of its fields, or a test of it. */
export type EventFilter = string | Partial<FixtureEvent> | ((event: FixtureEvent) => boolean);

/** A running fixture. It ends when it is disposed of or when the test process ends, even if it is frozen. */
export interface Fixture extends AsyncDisposable {
  title: string;
  /** Its process id and its window's handle, as Windows programs see them. */
  pid: number;
  handle: number;
  exited: Promise<unknown>;
  /** Evaluates PowerShell on the UI thread, once pending input is handled. Write `,@(...)` to be sure of a list. */
  ask<T = unknown>(powershell: string): Promise<T>;
  /** The events since the last `clear` or `reset`, once pending input is handled. */
  events(filter?: EventFilter): Promise<FixtureEvent[]>;
  /** The first such event since the last `clear` or `reset`. This works while the fixture is frozen, too. */
  waitFor(filter: EventFilter, options?: WaitOptions): Promise<FixtureEvent>;
  /** Forgets the events so far. */
  clear(): Promise<void>;
  /** Closes its dialogs, builds its controls anew, puts its window back in front, and forgets the events. */
  reset(): Promise<void>;
  /** Its visible, enabled elements of the 17 interactive types, by its own account. */
  interactive(): Promise<{ role: string; name: string }[]>;
  dispose(): Promise<void>;
}

function matcher(filter: EventFilter = {}): (event: FixtureEvent) => boolean {
  if (typeof filter === "function") return filter;
  const fields = Object.entries(typeof filter === "string" ? { event: filter } : filter);
  return (event) => fields.every(([name, value]) => JSON.stringify(event[name]) === JSON.stringify(value));
}

/** `text` as a PowerShell string. PowerShell takes the typographic single quotes for quotes as well. */
export function psString(text: string): string {
  return `'${text.replace(/['\u2018-\u201b]/g, "$&$&")}'`;
}

/** Starts `tests/fixtures/NAME.ps1` with parameters such as `{ Rows: 100 }`, and waits until it is on screen. */
export async function openFixture(
  name: string,
  parameters: Record<string, string | number> | string[] = {},
  options: ProgramOptions = {},
): Promise<Fixture> {
  const { host, folder, env } = await fixtureHost(options);
  const script = windowsPath(join(folder, `${name}.ps1`));
  const args = Array.isArray(parameters)
    ? parameters
    : Object.entries(parameters).flatMap(([key, value]) => [`-${key}`, String(value)]);
  const child = await spawnWindows(
    host,
    ["-NoProfile", "-NonInteractive", "-STA", "-ExecutionPolicy", "Bypass", "-File", script, ...args],
    // Profile-guided compilation would keep a core busy for a second after each start.
    { ...options, env: { DOTNET_TieredPGO: "0", ...env, ...options.env, DESKHAND_FIXTURE_DRIVEN: "1" } },
  );
  const input = child.stdin.getWriter();
  const errors = new Response(child.stderr).text();
  const answers = new Map<number, (answer: { value?: unknown; error?: string }) => void>();
  const ready = Promise.withResolvers<Pick<Fixture, "title" | "pid" | "handle">>();
  let recorded: FixtureEvent[] = [];
  let running = true;

  const exited = (async () => {
    for await (const line of linesOf(child.stdout)) {
      if (!line.startsWith("{")) continue;
      const message = JSON.parse(line);
      if (message.event) recorded.push(message);
      else if (message.ready) ready.resolve(message.ready);
      else answers.get(message.answer)?.(message);
    }
    running = false;
    await child.status;
  })();
  const whileRunning = <T>(promise: Promise<T>, what: string): Promise<T> => {
    const gone = exited.then(async (): Promise<never> => {
      throw new Error(`The fixture ${name} ended before ${what}.\n${await errors}`);
    });
    return within(Promise.race([promise, gone]), { seconds: 90, what: `${what} (fixture ${name})` });
  };

  const ask = async <T>(powershell: string): Promise<T> => {
    const answer = Promise.withResolvers<{ value?: unknown; error?: string }>();
    const id = answers.size;
    answers.set(id, answer.resolve);
    const encoder = new TextEncoder();
    // A failed write means that the fixture has ended, which `whileRunning` reports with the reason.
    input.write(encoder.encode(`${id} ${encoder.encode(powershell).toBase64()}\n`)).catch(() => {});
    const { value, error } = await whileRunning(answer.promise, `its answer to ${powershell.slice(0, 200)}`);
    if (error) {
      throw new Error(`The fixture ${name} could not evaluate ${powershell.slice(0, 200)}: ${error}`);
    }
    return value as T;
  };
  const events: Fixture["events"] = async (filter) => {
    await ask("$null").catch((error) => running ? Promise.reject(error) : undefined);
    return recorded.filter(matcher(filter));
  };
  const clear = async (): Promise<void> => {
    await events();
    recorded = [];
  };
  const dispose = async (): Promise<void> => {
    await input.close().catch(() => {});
    await within(exited, { seconds: 60, what: `the fixture ${name} to end` });
  };
  return {
    ...await whileRunning(ready.promise, "its window"),
    exited,
    ask,
    events,
    clear,
    waitFor: (filter, options) =>
      until(() => recorded.find(matcher(filter)), {
        what: () => `${Deno.inspect(filter)}; the last events were ${JSON.stringify(recorded.slice(-10))}`,
        ...options,
      }),
    reset: () => ask("Close-Dialogs").then(() => ask("Reset-Fixture")).then(clear),
    interactive: () => ask(",@(Get-Interactive)"),
    dispose,
    [Symbol.asyncDispose]: dispose,
  };
}
