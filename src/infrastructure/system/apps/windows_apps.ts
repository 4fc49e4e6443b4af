import { Win32Error } from "../../../../ffi/errors.ts";
import { ERROR_ACCESS_DENIED, ERROR_ELEVATION_REQUIRED } from "../../../../ffi/generated/kernel32.ts";
import { systemFolder } from "../../../../ffi/library.ts";
import { DeskError } from "../../../domain/errors.ts";
import { type App, type Installed, ownName } from "../../../domain/apps/installed.ts";
import type { Apps } from "../../../domain/ports/apps.ts";
import { quote } from "../../../domain/text.ts";
import { expandVariables, searchPathOf } from "../../../domain/apps/variables.ts";
import { userEnvironment } from "../environment.ts";
import { follow } from "../processes/process_info.ts";
import type { ReaderPool } from "../readers/pool.ts";
import { execute } from "./execute.ts";
import type { appHandlers } from "./handlers.ts";
import type { Execution, Opening } from "./plan.ts";
import { isProfileFixed } from "./registry.ts";

/** A first listing after sign-in reads every shortcut and package from disk. */
const TIMEOUT_MS = 20_000;
/** How long a listing serves for names that are spelt exactly. Any other name is matched against a new one. */
const FRESH_MS = 60_000;
/** The most that a command line holds, less room for the program's path. */
const LONGEST_ARGUMENTS = 32_000;
/** Failures that Explorer gets past: a job that keeps its processes, and a program that asks for elevation. */
const LEFT_TO_EXPLORER = [0, ERROR_ACCESS_DENIED, ERROR_ELEVATION_REQUIRED];

/** Without Explorer, this opens a document as the shell would, and in a process that can leave our job. */
function openerOf({ file, parameters, folder }: Opening): Execution {
  if (parameters === "") {
    return {
      file: `${systemFolder()}\\rundll32.exe`,
      parameters: `url.dll,FileProtocolHandler ${file}`,
      folder,
    };
  }
  throw new DeskError(
    "unsupported",
    `Explorer is not running, so ${quote(file)} cannot be given arguments. Launch its program by path.`,
  );
}

/** The programs, documents and URIs of this Windows. */
export class WindowsApps implements Apps {
  readonly #pool: Pick<ReaderPool<typeof appHandlers>, "call">;
  #listing?: { readonly installed: readonly Installed[]; readonly at: number };

  constructor(pool: Pick<ReaderPool<typeof appHandlers>, "call">) {
    this.#pool = pool;
  }

  async find(given: string, signal: AbortSignal): Promise<App> {
    // Explorer's "Copy as path" adds the quotes.
    const name = given.trim().replace(/^"([^"]+)"$/, "$1");
    if (name === "" || name.includes("\0")) {
      throw new DeskError(
        "invalid",
        `${quote(given)} is no name. Give a program's name, a full path or a URI.`,
      );
    }
    const options = { timeout: TIMEOUT_MS, signal };
    const variables = userEnvironment();
    const located = await this.#pool.call(
      "locateApp",
      { name, expanded: expandVariables(name, variables) },
      options,
    );
    if (located) return located;
    if (!this.#listing || !this.#knows(name)) {
      const installed = await this.#pool.call("listApps", searchPathOf(variables), options);
      this.#listing = { installed, at: performance.now() };
    }
    const { installed } = this.#listing;
    const { matchApp } = await import("../../../domain/apps/app_match.ts");
    return await this.#pool.call("identifyApp", matchApp(name, installed), options);
  }

  async start(app: App, args: readonly string[], signal: AbortSignal): Promise<number | undefined> {
    const options = { timeout: TIMEOUT_MS, signal };
    const variables = userEnvironment();
    const { opening, execution } = await this.#pool.call("planLaunch", { app, args, variables }, options);
    if (opening.parameters.length > LONGEST_ARGUMENTS) {
      throw new DeskError(
        "invalid",
        `The arguments are over ${LONGEST_ARGUMENTS} characters. Put them in a file.`,
      );
    }
    let tried = execution && await execute(execution, { variables, free: true, signal });
    if (!tried || (tried.pid === undefined && LEFT_TO_EXPLORER.includes(tried.error))) {
      if (await this.#pool.call("openInExplorer", opening, { ...options, acts: true })) return undefined;
      const direct = execution ?? openerOf(opening);
      if (!tried) tried = await execute(direct, { variables, free: true, signal });
      if (tried.pid === undefined) tried = await execute(direct, { variables, free: false, signal });
    }
    if (tried.pid !== undefined) return execution && tried.pid;
    const { message } = new Win32Error(`Starting ${quote(app.target)}`, tried.error);
    throw new DeskError("failed", `${message}. Check that it is a program that this account can run.`);
  }

  follow(pid: number): () => number[] {
    return follow(pid);
  }

  isProfileFixed(browser: string): boolean {
    return isProfileFixed(browser);
  }

  #knows(name: string): boolean {
    if (!this.#listing || performance.now() - this.#listing.at > FRESH_MS) return false;
    const wanted = name.toLowerCase();
    return this.#listing.installed.some((entry) =>
      entry.name.toLowerCase() === wanted || ownName(entry) === wanted
    );
  }
}
