/** A long-lived program that builds one plan after another, and tells what its data holds. */
import type { Box, Plan } from "../layout.ts";
import type { TableRecord } from "../program.ts";
import type { Disturbance } from "../steps.ts";
import { linesOf } from "../../support/programs.ts";
import { within } from "../../support/until.ts";

export type Command =
  | Disturbance
  /** Closes the last program's window, and opens this one's. */
  | { do: "build"; plan: Plan }
  | { do: "report" }
  /** Puts the text in the status line. */
  | { do: "say"; text: string }
  /** Switches a password field to show its text. */
  | { do: "unmask"; field: string }
  /** Moves the keyboard to the Save button, so that whatever was left in a control is stored. */
  | { do: "leave" }
  /** Cancels the dialogs and the open edits, and makes every control show the data. */
  | { do: "recover" };

/** The program's own account of itself. */
export interface Report {
  /** The data of the fields, by id. */
  values: Record<string, string>;
  /** The committed records, with those that a filter hides. */
  records: TableRecord[];
  /** The ids of the records that the table lists, in its order, and of those among them that are wholly in view. */
  listed: string[];
  inView: string[];
  /** Where the fields of the part in front are, in Deskhand's points. One that is scrolled away has a place too. */
  places: Record<string, Box>;
  dialogs: number;
  /** Whether it has yet to finish reacting. */
  busy: boolean;
  /** An exception in the host. */
  error?: string;
}

export interface Host extends AsyncDisposable {
  /** The debugging address of a host that is a browser. */
  browserUrl?: string;
  /** Carries out the command, and reports once pending input is handled. */
  ask(command: Command): Promise<Report>;
}

/** A host that takes each command as a line of JSON on stdin, answers likewise, and ends with its stdin. */
export function hostOnPipes(child: Deno.ChildProcess): Host {
  const errors = new Response(child.stderr).text();
  const input = child.stdin.getWriter();
  const lines = linesOf(child.stdout)[Symbol.asyncIterator]();
  return {
    async ask(command) {
      // A failed write means that the host has ended, which is reported below with the reason.
      input.write(new TextEncoder().encode(`${JSON.stringify(command)}\n`)).catch(() => {});
      // Before it builds its first program, a host compiles itself.
      const seconds = command.do === "build" ? 180 : 45;
      const { done, value } = await within(lines.next(), { seconds, what: `the host to ${command.do}` });
      if (done) throw new Error(`The host ended.\n${await errors}`);
      return JSON.parse(value);
    },
    async [Symbol.asyncDispose]() {
      await input.close().catch(() => {});
      await within(child.status, { seconds: 60, what: "the host to end" });
    },
  };
}
