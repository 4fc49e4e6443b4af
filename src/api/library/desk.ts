import type { Image } from "../../domain/content/picture.ts";
import { DeskError } from "../../domain/errors.ts";
import { type AnyTool, TOOLS } from "../../tools/mod.ts";
import { type Public, publicData } from "../../tools/present/data.ts";
import type { TypedTool } from "../../tools/tool.ts";
import { assemble } from "../assemble.ts";
import { environmentOf } from "../cli/environment.ts";
import { type Host, openMachine } from "../cli/host.ts";
import { setLogLevel } from "../log.ts";
import type { JobControl, JobReport, JobRequest } from "../replay/jobs/contract.ts";
import { type Options, settingsFrom } from "./options.ts";

type KeysOf<Union> = Union extends unknown ? keyof Union : never;

/** A union whose members can be read without narrowing it first: those of the other shapes are `undefined`. */
type Open<Data, All = Data> = Data extends unknown
  ? Data & { readonly [Name in Exclude<KeysOf<All>, keyof Data>]?: undefined }
  : never;

/** What a call that succeeded gives. */
export interface Answer<Data> {
  /** The reply that a model would get. */
  readonly text: string;
  readonly data: Data;
  readonly images: readonly Image[];
}

/** What can be added to a call. */
export interface Control {
  /** Cancels it. */
  readonly signal?: AbortSignal;
}

/** A target can be a row's label as it is. */
type WithLabels<Args> = {
  [Name in keyof Args]: Name extends `${string}target` ? Args[Name] | number : Args[Name];
};

type Method<Tool> = Tool extends TypedTool<string, infer Args, infer Data> ? (
    ...given: Partial<Args> extends Args ? [args?: WithLabels<Args>, control?: Control]
      : [args: WithLabels<Args>, control?: Control]
  ) => Promise<Answer<Open<Public<Data>>>>
  : never;

/** A method for each tool. A failure throws a `DeskError`. Disposing of it cancels its calls and ends its readers. */
export type Desk = { readonly [Tool in AnyTool as Tool["name"]]: Method<Tool> } & AsyncDisposable & {
  /** Runs a job as `deskhand run --each` does. It throws only if the job cannot begin; the report tells the rest. */
  run(request: JobRequest, control?: JobControl): Promise<JobReport>;
  close(): Promise<void>;
};

/** A desk on the host's machine. Unlike the server, it leaves the program's signals and permissions alone. */
export function openDesk(host: Pick<Host, "os" | "variables" | "open">, options: Options): Desk;
export function openDesk(host: Pick<Host, "os" | "variables" | "open">, options: Options): object {
  const environment = environmentOf(host);
  const settings = settingsFrom(options, environment);
  setLogLevel(settings.logLevel);
  const machine = openMachine(host, settings);
  const { sandbox } = machine;
  const router = assemble(
    {
      ...machine,
      sandbox: sandbox && { lacks: (need) => sandbox.lacks(need), keepOnly() {} },
    },
    settings,
    { environment },
  );
  machine.warm();
  const closing = new AbortController();
  const running = new Set<Promise<unknown>>();
  /** Runs work that closing the desk cancels and waits for. */
  const whileOpen = async <T>(work: (signal: AbortSignal) => Promise<T>, given?: AbortSignal): Promise<T> => {
    if (closing.signal.aborted) throw new DeskError("failed", "This desk has been closed. Open another.");
    const call = work(given ? AbortSignal.any([given, closing.signal]) : closing.signal);
    running.add(call);
    return await call.finally(() => running.delete(call));
  };
  const run = (request: JobRequest, control: JobControl = {}): Promise<JobReport> =>
    whileOpen(async (signal) => {
      const { runJob } = await import("../replay/jobs/run_job.ts");
      const { person, overlays, interlock } = machine;
      const stage = {
        router: router.fork(),
        environment,
        paused: () => interlock.paused(),
        person,
        overlays,
      };
      return await runJob(stage, request, { ...control, signal });
    }, control.signal);
  const methodOf =
    (name: string) => async (args?: unknown, { signal }: Control = {}): Promise<Answer<unknown>> => {
      const { code, text, data, images = [] } = await whileOpen(
        (signal) => router.call(name, args, { signal }),
        signal,
      );
      if (code) throw new DeskError(code, text.slice(`${code}: `.length));
      return { text, data: publicData(data), images };
    };
  const close = async (): Promise<void> => {
    closing.abort();
    await Promise.allSettled([...running, router.close()]);
    machine[Symbol.dispose]();
  };
  return {
    ...Object.fromEntries(TOOLS.map(({ name }) => [name, methodOf(name)])),
    run,
    close,
    [Symbol.asyncDispose]: close,
  };
}
