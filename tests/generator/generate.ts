/** From a seed to a program and what is done to it. */
import { join } from "node:path";
import { checkout } from "../rig/paths.ts";
import type { HostName, Program } from "./program.ts";
import { Random } from "./random.ts";
import { someSteps, type Step } from "./steps.ts";
import { someButtons, someFields } from "./traits/form.ts";
import { secretSteps, withDots } from "./traits/secrets.ts";
import { someTable } from "./traits/table.ts";
import { TOOLKITS } from "./traits/toolkits.ts";
import { PART_TITLES } from "./traits/words.ts";

const TASKS_PER_PROGRAM = 5;

/** After so many seeds in a row without some traits, no program is taken to have them. */
const MOST_SKIPPED = 5_000;

/** All that it takes to repeat a run. */
export interface Case {
  host: HostName;
  program: Program;
  steps: Step[];
}

/** The folder of the cases that have failed once, and are played as tests. */
export const KEPT = join(checkout, "tests/generator/kept");

export function readCase(path: string): Case {
  return JSON.parse(Deno.readTextFileSync(path));
}

/** What a program is made of. Without it, the seed decides. */
export type Content = "form" | "table";

export function someProgram(random: Random, host: HostName, only?: Content): Program {
  const toolkit = TOOLKITS[host];
  const hasTable = random.chance(45) ? only !== "form" : only === "table";
  const count = only === "table" ? 0 : hasTable ? random.between(0, 3) : random.between(3, 7);
  const arrangement = count > 2 ? random.perhaps(60, toolkit.arrangements) : undefined;
  const parts = arrangement && { arrangement, titles: random.some(2, PART_TITLES) };
  const fields = [
    ...someFields(random, toolkit, count, parts?.titles.length ?? 0),
    ...someButtons(random, toolkit, hasTable),
  ];
  if (hasTable) {
    fields.push({ id: "remove", kind: "button", caption: "Remove", value: "0", does: "deleteRow" });
  }
  return {
    fields,
    parts,
    table: hasTable ? someTable(random, toolkit) : undefined,
    captions: random.perhaps(40, ["above", "above", "after", "below"]),
    captionsFirst: random.trait(20),
    colons: random.trait(30),
    rightToLeft: random.trait(10),
    twoColumns: random.trait(35),
    ids: random.trait(50),
    lagMs: random.perhaps(12, [20, 80]),
  };
}

export function generate(host: HostName, seed: number, only?: Content): Case {
  const random = new Random(seed);
  const plain = someProgram(random, host, only);
  const steps = someSteps(random, plain, TASKS_PER_PROGRAM);
  const program = withDots(random, host, plain);
  // The round trip drops the traits that are absent.
  return JSON.parse(
    JSON.stringify({ host, program, steps: [...steps, ...secretSteps(random, host, program)] }),
  );
}

/** The seeds whose programs have all of these traits. A trait is the name of a member, or a text that one holds. */
export function* seedsWith(
  traits: readonly string[],
  { host, only, from }: { host: HostName; only?: Content; from: number },
): Generator<number> {
  for (let seed = from, last = from; seed - last < MOST_SKIPPED; seed++) {
    const program = JSON.stringify(generate(host, seed, only).program);
    if (traits.every((trait) => program.includes(JSON.stringify(trait)))) yield last = seed;
  }
}
