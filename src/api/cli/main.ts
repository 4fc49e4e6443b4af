import { DeskError } from "../../domain/errors.ts";
import { didYouMean } from "../../domain/near_names.ts";
import { word } from "../../domain/text.ts";
import { setLogLevel } from "../log.ts";
import { VERSION } from "../version.ts";
import type { Command } from "./command.ts";
import { namedCommands, SERVER } from "./commands/mod.ts";
import { environmentOf } from "./environment.ts";
import { firstWord, type Flag, parseFlags, switched, usage } from "./flags.ts";
import type { Host } from "./host.ts";
import { exitCodeOf, report } from "./report.ts";
import { COMMON_FLAGS, settingsOf } from "./setting_flags.ts";
import { EXIT, out } from "./terminal.ts";

const ASKING: readonly Flag[] = [{ name: "help", help: "Show help" }, {
  name: "version",
  help: "Show the version",
}];

/** Other ways to ask: as a first word, and as Windows' own commands are asked. */
function respelt(args: readonly string[]): readonly string[] {
  const [first, ...rest] = args;
  if (first === "help" || first === "version") return [...rest, `--${first}`];
  return args.length <= 2 && args.at(-1) === "/?" ? [...args.slice(0, -1), "--help"] : args;
}

function commandOf(args: readonly string[]): Command {
  const known = [...COMMON_FLAGS, ...SERVER.flags];
  const name = firstWord(args, known);
  if (name === undefined) return SERVER;
  const commands = namedCommands();
  const command = commands.find((one) => one.name === name.toLowerCase().replaceAll("-", "_"));
  if (command) return command;
  // The word may be the value of a mistyped flag, which is then the better thing to be told of.
  parseFlags(args.slice(0, args.indexOf(name) + 1), [...known, ...ASKING]);
  const hint = didYouMean(name, commands.map((one) => one.name));
  throw usage(`There is no command or tool ${word(name)}.${hint} See deskhand --help.`);
}

async function dispatch(args: readonly string[], host: Host): Promise<number> {
  const command = commandOf(args);
  const parsed = parseFlags(args, [...command.flags, ...COMMON_FLAGS, ...ASKING]);
  if (switched(parsed, "help") || switched(parsed, "version")) {
    out.print(switched(parsed, "help") ? (await import("./help.ts")).helpFor(command) : VERSION);
    return EXIT.ok;
  }
  const words = parsed.words.slice(1);
  if (words.length > command.words.length) {
    throw usage(
      `${command.name} was given a word too many. Put quotes around a value that has spaces, ` +
        `or see deskhand ${command.name} --help.`,
    );
  }
  const variable = environmentOf(host);
  const settings = settingsOf(parsed, variable);
  setLogLevel(settings.logLevel);
  return await command.run({ ...parsed, words, settings, host, variable });
}

/** Does what the command line says, and resolves to the exit code. */
export async function runCommandLine(args: readonly string[], host: Host): Promise<number> {
  try {
    return await dispatch(respelt(args), host);
  } catch (thrown) {
    if (!(thrown instanceof DeskError)) throw thrown;
    const { code, message } = thrown;
    await report({ code, text: `${code}: ${message}` }, { json: args.includes("--json") });
    return exitCodeOf(code);
  }
}
