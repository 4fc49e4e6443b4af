/** What a program and its tasks are made of. */
import type { TempFolder } from "../support/temp.ts";
import type { Launch } from "./launch.ts";

/** What a task has to work with. */
export interface Desk {
  /** Calls a tool, which must succeed. Without `window`, the call is about the window last used. */
  call(tool: string, args?: Record<string, unknown>): Promise<string>;
  /** The program's own folder, where it saves. */
  readonly home: TempFolder;
  /** The text of a file there, once it passes the test. */
  saved(name: string, test: (text: string) => boolean): Promise<string>;
}

/** A program from Debian, and everyday tasks in it. Each goes on from the one before, and checks the program's files. */
export interface RealProgram extends Launch {
  /** A part of its main window's title, and something that is there once it is ready. */
  readonly window: string;
  readonly ready: string;
  readonly tasks: Readonly<Record<string, (desk: Desk) => Promise<void>>>;
}

/** The steps of a `batch`. */
export function steps(...all: [tool: string, args: Record<string, unknown>][]): Record<string, unknown> {
  return { steps: all.map(([tool, args]) => ({ tool, arguments: args })) };
}
