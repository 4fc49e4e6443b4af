import type { Settings } from "../settings.ts";
import type { Environment } from "./environment.ts";
import type { Flag, Parsed } from "./flags.ts";
import type { Host } from "./host.ts";

/** A command line that has been understood. `words` are those after the command's name. */
export interface Request extends Parsed {
  readonly settings: Settings;
  readonly host: Host;
  readonly variable: Environment;
}

/** Something that `deskhand` can be told to do. */
export interface Command {
  /** Empty for the server. */
  readonly name: string;
  /** What help calls the words that can follow the name. */
  readonly words: readonly string[];
  readonly summary: string;
  /** Its own flags, besides those that every command takes. */
  readonly flags: readonly Flag[];
  /** Resolves to the exit code, or throws a `DeskError`. */
  run(request: Request): Promise<number>;
}
