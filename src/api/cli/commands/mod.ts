/** Every command. What one does is imported only when it runs, so that the server does not wait for the rest. */
import { TOOLS } from "../../../tools/mod.ts";
import type { Tool } from "../../../tools/tool.ts";
import type { Command } from "../command.ts";
import type { Flag } from "../flags.ts";
import { serve } from "./serve.ts";
import { HTTP_FLAGS } from "../setting_flags.ts";
import { flagsOfTool } from "../tool_flags.ts";

const PRINT: Flag = { name: "print", help: "Show what would change, and change nothing" };
const OUT: Flag = {
  name: "out",
  value: "FILE",
  help: "Where a picture goes; by default a new deskhand-N.png here",
};

function json(help: string): Flag {
  return { name: "json", help };
}

/** What runs when no command is named. */
export const SERVER: Command = {
  name: "",
  words: [],
  summary: "Serve MCP on stdio, as a client starts it",
  flags: HTTP_FLAGS,
  run: serve,
};

/** The commands that are not tools. */
export const OWN_COMMANDS: readonly Command[] = [
  {
    name: "run",
    words: ["FILE"],
    summary: "Run a JSON list of steps, such as --record writes: once, or for each row of a spreadsheet",
    flags: [
      { name: "each", value: "FILE", help: "Run the steps for each row of this .xlsx or CSV file" },
      { name: "sheet", value: "NAME", help: "The workbook's sheet, if several have data" },
      {
        name: "results",
        value: "FILE",
        help: "What became of each row, so that none is done twice. By default beside the rows",
      },
      { name: "dry-run", help: "Show the rows as they are understood, and touch no program" },
      { name: "limit", value: "N", help: "Do at most this many rows" },
      { name: "retry", help: "Also do the rows that failed" },
      { name: "encoding", value: "NAME", help: "The rows' legacy code page, such as windows-1252" },
      json("Print one line of JSON for each step, or each row"),
    ],
    run: async (request) => (await import("./run.ts")).run(request),
  },
  {
    name: "secret",
    words: ["set|list|remove", "NAME"],
    summary: "Store a password, from a hidden prompt or stdin, for `set` and `type` to enter by its name",
    flags: [{ name: "app", value: "X", help: "The program, or the address of the site, that it is for" }],
    run: async (request) => (await import("./secret.ts")).secret(request),
  },
  {
    name: "teach",
    words: ["FILE"],
    summary: "Watch you enter one row in a program, and write the job that enters the others",
    flags: [
      { name: "window", value: "WINDOW", help: "The program to watch: a title, part of one, or its name" },
      { name: "each", value: "FILE", help: "The workbook or CSV file that the row comes from" },
      { name: "sheet", value: "NAME", help: "The workbook's sheet, if several have data" },
      { name: "encoding", value: "NAME", help: "The rows' legacy code page, such as windows-1252" },
      { name: "key", value: "COLUMN", repeats: true, help: "A column that says who a record is" },
      { name: "results", value: "FILE", help: "Where the row is marked as done, if not beside the sheet" },
    ],
    run: async (request) => (await import("./teach.ts")).teach(request),
  },
  {
    name: "pick",
    words: [],
    summary: "Outline what the pointer is on, and print its selector when Ctrl is pressed",
    flags: [json("Print the window and the selector as JSON")],
    run: async (request) => (await import("./pick.ts")).pick(request),
  },
  {
    name: "install",
    words: ["CLIENT"],
    summary: "Add Deskhand to a client, with the flags given",
    flags: [PRINT],
    run: async (request) => (await import("./setup.ts")).setUp("install", request),
  },
  {
    name: "uninstall",
    words: ["CLIENT"],
    summary: "Take Deskhand out of a client",
    flags: [PRINT],
    run: async (request) => (await import("./setup.ts")).setUp("uninstall", request),
  },
  {
    name: "doctor",
    words: [],
    summary: "Check that everything works here, and say how to mend what does not",
    flags: [
      { name: "full", help: "Also do a real task in Notepad, Explorer, Calculator, Settings and Edge" },
      {
        name: "report",
        value: "FILE",
        help: "Save the findings, and anonymized captures of windows that failed",
      },
      json("Print the findings as JSON"),
    ],
    run: async (request) => (await import("./doctor.ts")).doctor(request),
  },
  {
    name: "capture",
    words: [],
    summary: "Save a window's raw tree, for a report of a window that reads wrongly",
    flags: [
      { name: "window", value: "WINDOW", help: "A title, part of one, or a program" },
      { name: "out", value: "FILE", help: "Where the snapshot goes" },
      { name: "anonymize", help: "Replace every name and value" },
    ],
    run: async (request) => (await import("./capture.ts")).capture(request),
  },
];

function commandOf(tool: Tool): Command {
  return {
    name: tool.name,
    summary: tool.description,
    words: tool.words.map((name) => name.toUpperCase()),
    flags: [...flagsOfTool(tool), json("Print the result as JSON"), OUT],
    run: async (request) => (await import("./call.ts")).callOnce(tool, request),
  };
}

/** Every command that has a name: those above, and one for each tool. */
export function namedCommands(): Command[] {
  return [...OWN_COMMANDS, ...TOOLS.map(commandOf)];
}
