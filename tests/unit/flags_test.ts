import * as fc from "fast-check";
import { parseFlags } from "../../src/api/cli/flags.ts";
import {
  checkSpelling,
  COMMON_FLAGS,
  flagsOf,
  HTTP_FLAGS,
  settingsOf,
} from "../../src/api/cli/setting_flags.ts";
import { argumentsOf, flagsOfTool } from "../../src/api/cli/tool_flags.ts";
import { namedCommands } from "../../src/api/cli/commands/mod.ts";
import { DEFAULT_SETTINGS } from "../../src/api/settings.ts";
import { TOOLS } from "../../src/tools/mod.ts";
import { assert } from "../support/assert.ts";

const settings = (args: string[], env: Record<string, string> = {}) =>
  settingsOf(parseFlags(args, [...COMMON_FLAGS, ...HTTP_FLAGS]), (name) => env[name]);
const plain = (value: unknown) => JSON.parse(JSON.stringify(value));

function argumentsFor(name: string, ...args: string[]) {
  const [tool] = TOOLS.filter((known) => known.name === name);
  return argumentsOf(tool, parseFlags(args, flagsOfTool(tool)));
}

Deno.test("no flags and blank variables give the defaults", () => {
  assert.deepEqual(plain(settings([], { DESKHAND_TOOLS: "", DESKHAND_PORT: " " })), DEFAULT_SETTINGS);
});

Deno.test("every flag has a variable with the same effect", () => {
  const samples: Record<string, string> = {
    "tools": "state,click",
    "exclude-tools": "shell",
    "read-timeout": "2.5",
    "tool-names": "classic",
    "log-level": "debug",
    "picture-size": "800",
    "port": "0",
    "rows": "compact",
  };
  for (const { name, value } of [...COMMON_FLAGS, ...HTTP_FLAGS]) {
    const given = value ? samples[name] ?? "sample" : "true";
    const flagged = settings([`--${name}=${given}`]);
    assert.notDeepEqual(plain(flagged), DEFAULT_SETTINGS, name);
    assert.deepEqual(
      settings([], { [`DESKHAND_${name.toUpperCase().replaceAll("-", "_")}`]: given }),
      flagged,
    );
  }
});

Deno.test("--read-timeout takes seconds within bounds, and goes into an installed entry", () => {
  assert.deepEqual(flagsOf(settings(["--read-timeout", "90"])), ["--read-timeout", "90"]);
  for (const bad of ["0", "0.5", "601", "ten", "1e2", "5s", "Infinity"]) {
    assert.throws(() => settings([`--read-timeout=${bad}`]), /from 1 to 600/, bad);
  }
});

Deno.test("lists can be repeated or separated by commas", () => {
  const { tools, allowApps } = settings([
    "--tools",
    "state, Find",
    "--tools=read wait",
    "--allow-app",
    "My App,excel",
  ]);
  assert.deepEqual(tools, ["state", "find", "read", "wait"]);
  assert.deepEqual(allowApps, ["My App", "excel"]);
});

Deno.test("a flag overrides its variable, but what a variable forbids stays forbidden", () => {
  const env = { DESKHAND_PORT: "1", DESKHAND_DENY_APP: "keepass", DESKHAND_READ_ONLY: "1" };
  const { port, denyApps, readOnly } = settings(
    ["--port", "2", "--deny-app", "mail", "--read-only=false"],
    env,
  );
  assert.deepEqual({ port, denyApps, readOnly }, { port: 2, denyApps: ["keepass", "mail"], readOnly: true });
});

Deno.test("a mistake is an error that names the next step, never a limit lifted", () => {
  const mistakes: [string[], RegExp][] = [
    [["--raed-only"], /Did you mean --read-only\?/],
    [["-read-only"], /two dashes/],
    [["--tools", "clik"], /Did you mean click\?/],
    [["--exclude-tools", "powershell"], /Use state, /],
    [["--allow-app", ""], /--allow-app is empty/],
    [["--allow-app", " , "], /--allow-app is empty/],
    [["--audit", "--read-only"], /--audit needs a value/],
    [["--deny-app"], /--deny-app needs a value/],
    [["--port", "1", "--port", "2"], /given twice/],
    [["--port", "65536"], /0 to 65535/],
    [["--read-only=maybe"], /true or false/],
    [["--log-level", "loud"], /Use error, warn, info, debug/],
  ];
  for (const [args, message] of mistakes) assert.throws(() => settings(args), { code: "invalid", message });
  assert.throws(() => settings([], { DESKHAND_READ_ONLY: "ja" }), /DESKHAND_READ_ONLY must be true or false/);
  assert.throws(
    () => settings(["--token", "my secret"]),
    (error: Error) => !error.message.includes("secret"),
  );
});

Deno.test("a variable that is nearly a setting is pointed out, and one that is nearly a limit is refused", () => {
  const names = ["DESKHAND_LOGLEVEL", "DESKHAND_READ_ONLY", "DESKHAND_SECRET_1", "DESKHAND_TEST_EXE", "PATH"];
  assert.deepEqual(checkSpelling(names), [
    "DESKHAND_LOGLEVEL is no setting, and is ignored. Did you mean DESKHAND_LOG_LEVEL?",
  ]);
  for (const name of ["DESKHAND_READONLY", "deskhand_deny_apps", "DESKHAND_ALLOW_APPS", "DESKHAND_TOOL"]) {
    assert.throws(() => checkSpelling([name]), { code: "invalid" });
  }
});

Deno.test("the flags that install passes on give the same settings", () => {
  const all = [
    "--read-only",
    "--tools=state,find",
    "--exclude-tools=find",
    "--allow-app=a b",
    "--deny-app=c",
  ];
  const more = [
    "--picture-size=800",
    "--rows=compact",
    "--audit=a",
    "--record=r",
    "--read-timeout=30",
    "--cdp=c",
    "--allow-private-urls",
    "--tool-names=classic",
    "--log-level=info",
  ];
  assert.equal(all.length + more.length, COMMON_FLAGS.length);
  fc.assert(
    fc.property(
      fc.subarray([...all, ...more]),
      (args) => assert.deepEqual(settings(flagsOf(settings(args))), settings(args)),
    ),
    { seed: 1, numRuns: 50 },
  );
});

Deno.test("no command has a flag that clashes with another", () => {
  for (const { name, flags } of namedCommands()) {
    const names = [...flags, ...COMMON_FLAGS, ...HTTP_FLAGS].map((flag) => flag.name);
    assert.equal(new Set([...names, "help", "version"]).size, names.length + 2, name);
  }
});

Deno.test("a tool's flags become its arguments", () => {
  assert.deepEqual(argumentsFor("click", "--x", "-1920", "--y=-5", "--background"), {
    x: "-1920",
    y: "-5",
    background: "true",
  });
  assert.deepEqual(argumentsFor("drag", "--to_x", "1", "--to-y", "2", "--via", "-3,4"), {
    to_x: "1",
    to_y: "2",
    via: [["-3", "4"]],
  });
  assert.deepEqual(argumentsFor("launch", "edge", "--args=--new", "--args", "a,b"), {
    name: "edge",
    args: ["--new", "a,b"],
  });
  assert.deepEqual(argumentsFor("type", "--", "--text"), { text: "--text" });
  assert.deepEqual(argumentsFor("type", "--text", ""), { text: "" });
  assert.throws(() => argumentsFor("type", "--text", "two", "words"), /Put quotes/);
});
