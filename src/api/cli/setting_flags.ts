import { LIMITS } from "../../domain/limits.ts";
import { didYouMean, nearNames } from "../../domain/near_names.ts";
import { word } from "../../domain/text.ts";
import { TOOLS } from "../../tools/mod.ts";
import { LOG_LEVELS } from "../log.ts";
import { DEFAULT_SETTINGS as DEFAULTS, type Settings } from "../settings.ts";
import { type Flag, isOn, type Parsed, usage } from "./flags.ts";

/** Looks up a variable. */
export type Environment = (name: string) => string | undefined;

/** The settings that take something away from the model, or put it on record. */
const RESTRAINTS = ["read-only", "tools", "exclude-tools", "allow-app", "deny-app", "audit"];

/** Flags that every command takes. */
export const COMMON_FLAGS: readonly Flag[] = [
  { name: "read-only", help: "Offer only what looks and changes nothing" },
  { name: "tools", value: "A,B", repeats: true, help: "Offer only these tools" },
  { name: "exclude-tools", value: "A,B", repeats: true, help: "Leave these tools out" },
  { name: "allow-app", value: "X", repeats: true, help: "See and operate only these programs" },
  { name: "deny-app", value: "X", repeats: true, help: "Never see or operate these programs" },
  { name: "audit", value: "FILE", help: "Append one line of JSON for each call" },
  { name: "record", value: "FILE", help: "Write the actions that succeed as steps for `run`" },
  {
    name: "read-timeout",
    value: "SECONDS",
    help: `How long one read of a window may go on; default ${LIMITS.readSeconds}`,
  },
  { name: "cdp", value: "URL", help: "Attach to the browser that listens at this DevTools address" },
  { name: "allow-private-urls", help: "Let `scrape` fetch from this machine and its local network" },
  { name: "picture-size", value: "PIXELS", help: "A picture's longer side at most" },
  { name: "rows", value: "compact", help: "Rows without points, and one line for each row of a table" },
  { name: "tool-names", value: "classic", help: "Offer State-Tool, Click-Tool and the like instead" },
  { name: "log-level", value: "L", help: `${LOG_LEVELS.join(", ")}; default ${DEFAULTS.logLevel}` },
];

/** Flags of the HTTP server. */
export const HTTP_FLAGS: readonly Flag[] = [
  { name: "http", help: "Serve MCP and REST over HTTP instead of stdio" },
  { name: "host", value: "H", help: `The address to listen on; default ${DEFAULTS.host}` },
  { name: "port", value: "N", help: `Default ${DEFAULTS.port}; 0 takes any free port` },
  { name: "token", value: "T", help: "The bearer token; by default a new one is made and shown" },
];

/** The variable that stands for a flag. */
export function variableOf(flag: string): string {
  return `DESKHAND_${flag.toUpperCase().replaceAll("-", "_")}`;
}

/** What was said for one setting, and by which flag or variable. */
interface Said {
  readonly source: string;
  readonly value: string;
}

function text({ source, value }: Said): string {
  if (value.trim() === "") throw usage(`${source} is empty. Give it a value, or leave it out.`);
  return value.trim();
}

/**
 * However it is written: with commas, semicolons or line breaks, in quotes that `cmd` left in, or as a JSON list.
 * An empty list is refused: taken for no list, it would lift the limit that was meant.
 */
function items(said: Said): string[] {
  const found = said.value.trim().replace(/^(?:\[(.*)\]|@?\((.*)\))$/s, "$1$2").split(/[,;|\t\r\n，、]/)
    .map((item) => item.replace(/^[\s"'“”‘’]+|[\s"'“”‘’]+$/g, "")).filter(Boolean);
  return found.length > 0 ? found : [text({ ...said, value: "" })];
}

function choice<T extends string>(said: Said, options: readonly T[]): T {
  const wanted = text(said).toLowerCase();
  const found = options.find((option) => option === wanted);
  if (found) return found;
  const hint = didYouMean(wanted, options);
  throw usage(`${said.source} does not know ${word(said.value)}.${hint} Use ${options.join(", ")}.`);
}

/** PowerShell hands an unquoted `a,b` to a script as `a b`, and no tool has a space in its name. */
function toolNames(said: Said): string[] {
  const names = TOOLS.map(({ name }) => name);
  return items(said).flatMap((item) => item.split(/\s+/)).map((value) => choice({ ...said, value }, names));
}

/** A name with spaces is one program's or, from PowerShell, several. To deny both is safe; to allow both is not. */
function deniedApps(said: Said): string[] {
  return apps(said).flatMap((item) =>
    /[\\/]/.test(item) ? [item] : [...new Set([item, ...item.split(/\s+/)])]
  );
}

function apps(said: Said): string[] {
  const found = items(said);
  const pattern = found.find((item) => /[*?]/.test(item));
  if (pattern) throw usage(`${said.source} takes no wildcard, as in ${word(pattern)}. Name each program.`);
  return found;
}

function port(said: Said): number {
  if (/^\d+$/.test(text(said)) && Number(said.value) <= 65_535) return Number(said.value);
  throw usage(`${said.source} must be a whole number from 0 to 65535.`);
}

function pixels(said: Said): number {
  if (/^\d+$/.test(text(said)) && Number(said.value) >= 100 && Number(said.value) <= 8_000) {
    return Number(said.value);
  }
  throw usage(`${said.source} must be a whole number from 100 to 8000.`);
}

function seconds(said: Said): number {
  const value = /^\d+(\.\d+)?$/.test(text(said)) ? Number(said.value) : NaN;
  if (value >= 1 && value <= 600) return value;
  throw usage(`${said.source} must be a number of seconds from 1 to 600.`);
}

function token(said: Said): string {
  if (/^[!-~]+$/.test(text(said))) return text(said);
  throw usage(`${said.source} must fit in a header: use ASCII letters, digits and signs, with no space.`);
}

/** The settings of a command line. A flag overrides its variable, except that what either forbids stays forbidden. */
export function settingsOf({ values }: Parsed, environment: Environment): Settings {
  const flagged = (name: string): Said[] =>
    (values.get(name) ?? []).map((value) => ({ source: `--${name}`, value }));
  // Clients' forms pass an empty variable for a field that was left blank.
  const inherited = (name: string): Said[] => {
    const value = environment(variableOf(name));
    return value?.trim() ? [{ source: variableOf(name), value }] : [];
  };
  const either = (name: string): Said[] => values.has(name) ? flagged(name) : inherited(name);
  const both = (name: string): Said[] => [...inherited(name), ...flagged(name)];
  const one = <T>(name: string, read: (said: Said) => T): T | undefined => either(name).map(read)[0];
  const on = ({ value, source }: Said): boolean => isOn(value, source);
  const tools = either("tools").flatMap(toolNames);
  return {
    readOnly: both("read-only").map(on).includes(true),
    tools: tools.length > 0 ? tools : undefined,
    excludeTools: both("exclude-tools").flatMap(toolNames),
    allowApps: either("allow-app").flatMap(apps),
    denyApps: both("deny-app").flatMap(deniedApps),
    audit: one("audit", text),
    record: one("record", text),
    readTimeout: one("read-timeout", seconds),
    cdp: one("cdp", text),
    allowPrivateUrls: one("allow-private-urls", on) ?? DEFAULTS.allowPrivateUrls,
    pictureSize: one("picture-size", pixels),
    rows: one("rows", (said) => choice(said, ["full", "compact"])),
    toolNames: one("tool-names", (said) => choice(said, ["default", "classic"])) ?? DEFAULTS.toolNames,
    logLevel: one("log-level", (said) => choice(said, LOG_LEVELS)) ?? DEFAULTS.logLevel,
    http: one("http", on) ?? DEFAULTS.http,
    host: one("host", text) ?? DEFAULTS.host,
    port: one("port", port) ?? DEFAULTS.port,
    token: one("token", token),
  };
}

/** The flags that give a stdio server these settings. */
export function flagsOf(settings: Settings): string[] {
  const changed = (key: "toolNames" | "logLevel"): string | false =>
    settings[key] !== DEFAULTS[key] && settings[key];
  const values: Record<string, string | boolean | undefined> = {
    "read-only": settings.readOnly,
    "tools": settings.tools?.join(),
    "exclude-tools": settings.excludeTools.join(),
    "allow-app": settings.allowApps.join(),
    "deny-app": settings.denyApps.join(),
    "audit": settings.audit,
    "record": settings.record,
    "read-timeout": settings.readTimeout?.toString(),
    "cdp": settings.cdp,
    "allow-private-urls": settings.allowPrivateUrls,
    "picture-size": settings.pictureSize?.toString(),
    rows: settings.rows,
    "tool-names": changed("toolNames"),
    "log-level": changed("logLevel"),
  };
  return Object.entries(values).flatMap(([name, value]) =>
    value === true ? [`--${name}`] : value ? [`--${name}`, value] : []
  );
}

/** A warning for each of `names` that is nearly a setting's variable. Throws if that setting is a limit. */
export function checkSpelling(names: readonly string[]): string[] {
  const prefix = variableOf("");
  const known = [...COMMON_FLAGS, ...HTTP_FLAGS].map(({ name }) => variableOf(name).slice(prefix.length));
  return names.map((name) => name.toUpperCase()).filter((name) => name.startsWith(prefix)).flatMap((name) => {
    const rest = name.slice(prefix.length);
    const [near] = known.includes(rest) ? [] : nearNames(rest, known);
    if (RESTRAINTS.map(variableOf).includes(prefix + near)) {
      throw usage(`${name} is no setting. Rename it to ${prefix}${near}, or remove it.`);
    }
    return near ? [`${name} is no setting, and is ignored. Did you mean ${prefix}${near}?`] : [];
  });
}
