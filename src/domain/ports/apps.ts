import type { App } from "../apps/installed.ts";

/** Installed programs, documents and URIs. */
export interface Apps {
  /** What `name` means. Throws `not_found` or `ambiguous`, with the near names, rather than guess. */
  find(name: string, signal: AbortSignal): Promise<App>;
  /** Starts it so that it outlives this server. Resolves to the process id, where there is one to know. */
  start(app: App, args: readonly string[], signal: AbortSignal): Promise<number | undefined>;
  /** Follows a process that `start` has just given the id of. The result says which of it and all that it started still run. */
  follow(pid: number): () => number[];
  /** Whether a policy makes this browser, such as `msedge.exe`, use the person's profile whichever it is told to use. */
  isProfileFixed(browser: string): boolean;
}
