/** The command line of `deno task fuzz`. */
import { tokenize } from "../../src/api/cli/std.ts";
import { type Content, seedsWith } from "./generate.ts";
import { GUARDS } from "./guards.ts";
import type { HostName } from "./program.ts";
import { TOOLKITS } from "./traits/toolkits.ts";

const VALUED = ["host", "from", "count", "seeds", "only", "with", "minutes", "shrink", "bundle", "without"];

export interface Options {
  /** Saved cases, which are played in place of the seeds. */
  files: string[];
  host: HostName;
  seeds: number[];
  only?: Content;
  minutes: number;
  /** How many smaller cases to try for each fault. */
  shrink: number;
  bundle?: string;
  /** A guard to take out of the bundle. */
  without?: string;
  /** Whether to take out each guard in turn, and play the case that must then fail. */
  guards: boolean;
  picture: boolean;
}

function refuse(message: string): never {
  console.error(message);
  Deno.exit(2);
}

export function parseOptions(args: string[]): Options {
  const tokens = tokenize(args, VALUED);
  const flags = new Map(tokens.flatMap((token) => "flag" in token ? [[token.flag, token.value]] : []));
  const unknown = flags.keys().find((name) => ![...VALUED, "picture", "guards"].includes(name));
  if (unknown) refuse(`There is no --${unknown}. docs/generator.md lists the flags.`);
  const number = (name: string, text: string): number =>
    /^\d+(\.\d+)?$/.test(text) ? Number(text) : refuse(`--${name} takes a number.`);
  const numberOr = (name: string, usual: number): number =>
    flags.has(name) ? number(name, flags.get(name) ?? "") : usual;
  const oneOf = <T extends string>(name: string, values: T[]): T | undefined =>
    flags.has(name)
      ? values.find((value) => value === flags.get(name)) ?? refuse(`--${name} takes ${values.join(", ")}.`)
      : undefined;
  const host = oneOf("host", Object.keys(TOOLKITS) as HostName[]) ?? "wpf";
  const only = oneOf("only", ["form", "table"]);
  const count = numberOr("count", 20);
  const seeds = flags.get("seeds")?.split(",").map((seed) => number("seeds", seed)) ??
    seedsWith(flags.get("with")?.split(",") ?? [], { host, only, from: numberOr("from", 1) }).take(count)
      .toArray();
  if (seeds.length === 0 && count > 0) refuse(`No ${host} program has all of those traits.`);
  return {
    files: tokens.flatMap((token) => "word" in token ? token.word : []),
    host,
    seeds,
    only,
    minutes: numberOr("minutes", Infinity),
    shrink: numberOr("shrink", 0),
    bundle: flags.get("bundle"),
    without: oneOf("without", Object.keys(GUARDS)),
    guards: flags.has("guards"),
    picture: flags.has("picture"),
  };
}
