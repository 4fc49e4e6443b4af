/** Makes docs/tools.md from the tools' definitions. `deno task generate` runs it. */
import { CLASSIC_TOOLS } from "../src/api/classic/table.ts";
import { STATUSES } from "../src/api/http/answers.ts";
import { ERROR_CODES, type ErrorCode } from "../src/domain/errors.ts";
import { MODIFIERS, NAMED_KEYS } from "../src/domain/input/keys.ts";
import { LIMITS } from "../src/domain/limits.ts";
import { INTERACTIVE, ROLES } from "../src/domain/tree/roles.ts";
import { TOOLS } from "../src/tools/mod.ts";
import type { JsonSchema } from "../src/tools/schema.ts";
import type { Effect, Tool } from "../src/tools/tool.ts";

const PROSE = new URL("tool_reference.md", import.meta.url);

const EFFECTS: Readonly<Record<Effect, string>> = {
  read: "only looks",
  input: "takes its turn at the desktop",
  change: "acts without the desktop",
};

const ERRORS: Readonly<Record<ErrorCode, string>> = {
  invalid: "The arguments are wrong",
  not_found: "No such element, window, program or file. Near matches are listed",
  ambiguous: "Several match. They are listed",
  stale: "The label's element or the window has gone, or the element has a new name",
  disabled: "The control is disabled or read-only",
  blocked: "A dialog or another window is in the way, or too many calls are waiting",
  unsupported: "The control cannot do that",
  not_responding: "The program does not answer. Other windows still work",
  elevated: "The program runs with higher rights, so Windows would drop the input",
  locked: "The session is locked or disconnected, or a secure prompt has the input",
  denied: "A limit forbids it, or the window is the client's own",
  paused: "The person pressed Ctrl+Alt+Shift+Backspace",
  timeout: "The call's time ran out",
  failed: "Anything else, such as text that did not arrive",
};

/** What the definitions leave unsaid to save tokens, by argument or by `tool.argument`. */
const MEANINGS: Readonly<Record<string, string>> = {
  "window": "See [Windows](#windows)",
  "x": "See [Points](#points)",
  "y": "See [Points](#points)",
  "offset": "Where to go on, as the last reply said",
  "to_x": "Where to drop",
  "to_y": "Where to drop",
  "state.max_elements": "Rows at most",
  "find.limit": "Rows at most",
  "click.count": "2 is a double click; 3 at most",
  "shortcut.keys": "See [Keys](#keys)",
  "shortcut.repeat": "Times to press them",
  "window.x": "The visible frame's left edge, for `move`",
  "window.y": "Its top edge",
  "read.limit": "Characters or rows at most",
  "select_text.occurrence": "Which of several, counted from 1",
  "wait.until": "Default `visible`",
  "batch.steps": "`arguments` is an object, or one as JSON text",
  "browser.url": "For `open` and `goto`",
  "shell.cwd": "The folder to run in",
};

function table(headers: readonly string[], rows: readonly (readonly string[])[]): string {
  return [headers, headers.map(() => "---"), ...rows]
    .map((cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`).join("\n");
}

function code(words: Iterable<string>): string {
  return [...words].map((word) => `\`${word}\``).join(", ");
}

function typeOf({ type, enum: options, items, properties }: JsonSchema): string {
  if (options) return code(options);
  if (items) return `list of ${typeOf(items)}`;
  return properties ? `\`{${Object.keys(properties).join(", ")}}\`` : type;
}

function section({ name, description, effect, openWorld, schema }: Tool): string {
  const rows = Object.entries(schema.properties ?? {}).map(([argument, property]) => [
    code([argument]),
    typeOf(property),
    schema.required?.includes(argument)
      ? "required"
      : property.default === undefined
      ? ""
      : code([`${property.default}`]),
    property.description ?? MEANINGS[`${name}.${argument}`] ?? MEANINGS[argument] ?? "",
  ]);
  const nature = `It ${EFFECTS[effect]}${openWorld ? ", and can reach beyond this machine" : ""}.`;
  return [`### ${name}`, `${description} ${nature}`, table(["Argument", "Type", "Default", "Meaning"], rows)]
    .join("\n\n");
}

/** Each limit with the comment that stands above it in the source. */
async function limits(): Promise<string> {
  const source = await Deno.readTextFile(new URL("../src/domain/limits.ts", import.meta.url));
  const rows = Object.entries(LIMITS).map(([name, value]) => {
    const [, comment] = new RegExp(String.raw`/\*\* (.+?)\.? \*/\s+${name}:`).exec(source) ?? [];
    if (!comment) throw new Error(`LIMITS.${name} needs a comment of one line, for the reference`);
    return [value.toLocaleString("en"), comment];
  });
  return table(["Limit", "On"], rows);
}

async function formatted(markdown: string): Promise<string> {
  const formatter = new Deno.Command(Deno.execPath(), {
    args: ["fmt", "--ext", "md", "-"],
    cwd: new URL("../", import.meta.url),
    stdin: "piped",
    stdout: "piped",
  }).spawn();
  const [{ success, stdout }] = await Promise.all([
    formatter.output(),
    new Blob([markdown]).stream().pipeTo(formatter.stdin),
  ]);
  if (!success) throw new Error("deno fmt could not format the reference");
  return new TextDecoder().decode(stdout);
}

/** The reference's path and contents: the prose of tool_reference.md, with each `{{part}}` filled in. */
export default async function toolReference(): Promise<Map<string, string>> {
  const parts: Readonly<Record<string, string>> = {
    ...Object.fromEntries(Object.entries(LIMITS).map(([name, value]) => [name, value.toLocaleString("en")])),
    contents: TOOLS.map(({ name }) => `[${name}](#${name})`).join(", "),
    tools: TOOLS.map(section).join("\n\n"),
    roles: code(ROLES.toSorted()),
    interactive: code(INTERACTIVE),
    modifiers: code(MODIFIERS),
    keys: code(NAMED_KEYS),
    errors: table(
      ["Code", "Means", "HTTP"],
      ERROR_CODES.map((name) => [code([name]), ERRORS[name], `${STATUSES[name]}`]),
    ),
    limits: await limits(),
    classic: table(
      ["Tool", "Arguments", "Runs", "Does"],
      CLASSIC_TOOLS.map(({ name, schema, tool, description }) => [
        code([name]),
        code(Object.keys(schema.properties ?? {})),
        code([tool]),
        description,
      ]),
    ),
  };
  const page = (await Deno.readTextFile(PROSE)).replace(/\{\{(\w+)\}\}/g, (_, name: string) => {
    if (parts[name] === undefined) throw new Error(`tool_reference.md asks for an unknown part, ${name}`);
    return parts[name];
  });
  return new Map([["docs/tools.md", await formatted(page)]]);
}
